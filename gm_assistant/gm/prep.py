"""Drawing on the GM's own material, for offers and ideas. It never tells a secret, or says what is true."""

from typing import NamedTuple

from gm_assistant.gm import threats
from gm_assistant.gm.threads import welcome_ones
from gm_assistant.gm.voice import Voice
from gm_assistant.world.prep import Entry

_MOST_IN_THE_DECK = 12  # of each sort, the latest


class Lead(NamedTuple):
    """`sort` names its tables of lines. A beast's `threat` is the animal that it would bring on."""

    sort: str
    name: str = ""
    matter: str = ""
    threat: str = ""


def _of_rabbit(voice: Voice, subject: Entry) -> Lead | None:
    if not (subject.rabbit and voice.play.is_npc(subject.rabbit)):
        return None
    want, here = voice.stage.prep.facet(subject, "want"), subject.rabbit in voice.company
    return Lead(f"{'wanting' if want else 'rabbit'}{'.here' * here}", voice.play.name(subject.rabbit), want)


def _of_beast(voice: Voice, subject: Entry) -> Lead | None:
    entry = voice.entry_called(subject.animal)
    hunts = entry is not None or subject.animal in voice.library.predators
    if not hunts:
        return Lead("rabbit", subject.text)
    comes = not voice.stage.threat and (threats.belongs(voice, entry) if entry else "under" not in voice.tags())
    return Lead("beast", subject.text, threat=subject.animal) if comes else None


def _lead(voice: Voice, entry: Entry) -> Lead | None:
    match entry.sort:
        case "rabbit":
            return _of_rabbit(voice, entry)
        case "animal":
            return _of_beast(voice, entry)
        case "place":
            return Lead("place", entry.text) if entry.text not in voice.stage.country else None
        case "custom":
            return Lead("custom", matter=entry.text) if voice.stage.at_home or voice.company else None
        case "next" if entry.chapter < voice.play.table.chapter - 1:
            return None
    return Lead(entry.sort, matter=entry.text)


def _leads(voice: Voice, weights: dict[str, float]) -> dict[str, tuple[Lead, float]]:
    prep = voice.stage.prep
    entries = (
        entry
        for sort in ("rabbit", "animal", "place", "custom", "question", "clue", "next")
        for entry in prep.shown(sort)[-_MOST_IN_THE_DECK:]
    )
    leads = {str(entry.number): _lead(voice, entry) for entry in entries}
    leads |= {f"thread {at}": Lead("question", matter=one.text) for at, one in enumerate(welcome_ones(voice))}
    return {
        card: (lead, weights[lead.sort])
        for card, lead in leads.items()
        if lead and lead.sort in weights and voice.may_mention(" ".join(lead[1:]))
    }


def _drawn(voice: Voice, purpose: str, weights: dict[str, float], count: int) -> list[tuple[str, Lead]]:
    """Each is of another sort, and is worded."""
    leads, drawn = _leads(voice, weights), list[tuple[str, Lead]]()
    while leads and len(drawn) < count:
        lead = leads[voice.draw(f"prep.{purpose}", {card: weight for card, (_, weight) in leads.items()})][0]
        words = lead.matter.rstrip(".")
        drawn.append((voice.say(f"prep.{purpose}.{lead.sort}", None, npc=lead.name, words=words), lead))
        leads = {card: each for card, each in leads.items() if each[0].sort != lead.sort}
    return [(text, lead) for text, lead in drawn if text]


def offer(voice: Voice) -> tuple[str, Lead] | None:
    """For a miss. While a threat is close, only those who are here have a part."""
    weights = {"wanting.here": 4.0, "rabbit.here": 2.0}
    if not (voice.stage.threat and voice.stage.threat.pressing):
        weights |= {"beast": 4.0, "wanting": 2.0, "question": 1.0, "custom": 1.0, "rabbit": 1.0}
    return next(iter(_drawn(voice, "miss", weights, 1)), None)


def ideas(voice: Voice, count: int) -> list[str]:
    weights = {"next": 12.0, "wanting.here": 4.0, "wanting": 3.0, "beast": 3.0, "question": 3.0, "clue": 2.0}
    weights |= {"rabbit": 1.0, "place": 1.0, "custom": 1.0}
    return [text.rstrip(".") for text, _ in _drawn(voice, "idea", weights, count)]
