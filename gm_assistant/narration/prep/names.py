"""Finding the GM's own subjects by name, and hearing a named animal as the animal that it is."""

import re
from functools import lru_cache

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import words
from gm_assistant.narration.naming import find_exactly
from gm_assistant.narration.prep import wording
from gm_assistant.rules.dice import STATS
from gm_assistant.text import fold
from gm_assistant.world.events import ThreatMoved
from gm_assistant.world.prep import OUR_WARREN, Entry

_LATELY = 3  # turns
_POSSESSIVE = re.compile(r"['’]s\b")
_SEXES = {"she": "doe", "her": "doe", "shes": "doe", "he": "buck", "him": "buck", "his": "buck", "hes": "buck"}
PRONOUNS = {*_SEXES, "it", "its", "they", "them"}


@lru_cache(maxsize=4_096)
def forms(name: str) -> tuple[str, ...]:
    """Folded, and in full first: "Old Redtooth" is "Redtooth" too, and "the old mill" is "mill"."""
    said = fold(name).removeprefix("the ").split()
    short = said[1:] if len(said) > 1 and wording.part("title").fullmatch(said[0]) else said
    before_an_epithet = said[: said.index("the")] if "the" in said[1:] else said
    return tuple(dict.fromkeys(" ".join(each) for each in (said, short, before_an_epithet) if each))


def untitled(name: str) -> str:
    """What "Dame Yarrow" or "Gorse the Bold" is called for short, if anything."""
    title, _, rest = name.partition(" ")
    short = rest if wording.part("title").fullmatch(title) else name.partition(" the ")[0]
    return short if short != name and short[:1].isupper() else ""


def of_rabbit(context: Context, rabbit: str) -> Entry:
    known = context.stage.prep.of_rabbit(rabbit)
    return known or Entry("rabbit", context.name(rabbit), sex=context.kin.rabbit(rabbit).sex, rabbit=rabbit)


def the_warren(context: Context) -> Entry:
    ours = (subject for subject in context.stage.prep.subjects if subject.sort == "warren")
    return next(ours, None) or Entry("warren", context.stage.home.name or OUR_WARREN)


def _of_animal(context: Context, animal: str) -> Entry | None:
    prep, entry = context.stage.prep, context.scene.entry_called(animal)
    return prep.called(prep.title_for(animal, entry.name if entry else animal) or f"the {animal}")


def subject_called(context: Context, name: str) -> Entry | None:
    """One that is in the prep, or any rabbit in the records."""
    said, subjects = fold(name).removeprefix("the "), context.stage.prep.subjects[::-1]
    if not said:
        return None
    if exact := next((one for one in subjects if said in forms(one.text)[:1]), None):
        return exact
    if rabbit := find_exactly(context, name):
        return of_rabbit(context, rabbit)
    if (found := wording.find("our_warren", name)) and found.end() == len(name):
        return the_warren(context)
    if short := next((one for one in subjects if said in forms(one.text)), None):
        return short
    rabbit = find_exactly(context, forms(name)[-1]) if not fold(name).startswith("the ") else None
    return of_rabbit(context, rabbit) if rabbit else _of_animal(context, said)


def last_told_of(context: Context) -> Entry | None:
    number, position = context.prep_topic
    return context.stage.prep.numbered(number) if number and context.position - position <= _LATELY else None


def referent(context: Context, pronoun: str) -> Entry | None:
    """Whoever "she" is: the subject in hand, an NPC who was lately named, or the animal that is here."""
    sex, threat = _SEXES.get(pronoun), context.stage.threat
    npcs = (one for one in (*context.recent[:1], context.scene.face) if one and one not in context.table.sheets)
    likely = [last_told_of(context), *(of_rabbit(context, one) for one in npcs if sex)]
    likely.append(_of_animal(context, threat.name) if threat else None)
    living = ("rabbit", "animal")
    return next((one for one in likely if one and (not sex or (one.sort in living and one.sex in (sex, None)))), None)


@lru_cache(maxsize=1_024)
def _written(name: str) -> re.Pattern[str]:
    spellings = [re.escape(name), *(r"[ -]".join(form.split()) for form in forms(name))]
    return re.compile(rf"(?:\b(?P<before>\w+) )??\b(?P<name>(?:the )?(?:{'|'.join(spellings)}))\b", re.IGNORECASE)


def beasts_in(context: Context, text: str) -> list[Entry]:
    said = f" {fold(_POSSESSIVE.sub('', text))} "
    named = (one for one in context.stage.prep.beasts() if any(f" {form} " in said for form in forms(one.text)))
    return [one for one in named if not context.kin.named(one.text)]


def _with_the_beast_in_hand(context: Context, text: str) -> str:
    """ "She" is the named animal that the last line was about, unless that line did something to a rabbit."""
    threat, found = (
        context.stage.threat,
        re.match(r"(?:(?:and|so|then|now),? )*(s?he)(?= \w+s\b)(?! (?:is|was|has)\b)", text, re.I),
    )
    beast = context.stage.prep.called(threat.title) if found and threat and threat.title else None
    if not (found and beast and beast.sex in (None, _SEXES[found[1].lower()])):
        return text
    last = context.last_events
    in_hand = last and all(isinstance(event, ThreatMoved) for event in last)
    return f"{text[: found.start(1)]}the {beast.animal}{text[found.end() :]}" if in_hand else text


def with_animals(context: Context, text: str) -> str:
    """ "Old Redtooth comes on" is read as "the vixen comes on", so she is heard wherever a vixen would be."""
    for beast in beasts_in(context, text):

        def animal(found: re.Match[str], beast: Entry = beast) -> str:
            before, name = found["before"] or "", found["name"]
            common = name.islower() and (before.lower() in words("determiners") - {"the", "that"} or " " not in name)
            spoken = found.string.islower() and before not in words("determiners")
            if (common and not spoken) or context.kin.named(name) or context.kin.named(f"{before} {name}"):
                return found[0]
            return f"{before} {'the' if found.start('name') else 'The'} {beast.animal}".lstrip()

        text = _written(beast.text).sub(animal, text)
    return _with_the_beast_in_hand(context, text)


def only_mentioned(context: Context, text: str) -> list[str]:
    """The names in it that the prep speaks of, and that are nobody's yet: the Vetch of "where is Vetch?"."""
    prep = context.stage.prep
    names = [name for name in re.findall(r"\b[A-Z][a-z]{2,}\b", text) if not context.kin.named(name)]
    taken = {word for one in prep.subjects for word in fold(one.text).split()} if names else set()
    taken |= {fold(player) for player in context.table.players}
    return [
        name
        for name in names
        if fold(name) not in taken
        and any(
            re.search(rf"(?<![A-Z])\b[a-z']+(?<!\bthe)(?<!\bat)(?<!\bin) {name}\b(?! [A-Z])", one.text)
            for one in prep.notes
        )
        and not (context.book.find(fold(name)) or fold(name) in (*STATS, "panic"))
    ]
