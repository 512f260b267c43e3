"""What a line says is so: of threats, the hour, the players' rabbits and everybody else."""

from collections.abc import Iterator
from itertools import islice
from typing import get_args

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.family.predators import is_harmless
from gm_assistant.narration.intents import (
    Befalls,
    Chatter,
    Dies,
    Effect,
    HourComes,
    ThreatMoves,
)
from gm_assistant.narration.lexicon import phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit, npc_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import MAX_NAME, fold

_PLAIN_DEEDS: dict[str, Effect | None] = {"seizing": "held", "releasing": "freed", "showing_itself": None}
_PLAIN = 1.0
_OF_A_PRONOUN = 0.7
_UNKNOWN_THREAT = 0.7  # how much less sure it is, when content does not know the name


def _threat(line: Line, passage: Passage, words: str) -> tuple[str, bool]:
    """Its name, and whether that is known. A pronoun is whatever the line last named, or else the nearest threat."""
    context, noun = line.context, gazetteer.bare(words)
    scene, nearest = context.scene, context.stage.threat
    if name := gazetteer.threat_in(scene, words) or gazetteer.animal_in(words):
        return name, True
    head = noun.rpartition(" ")[2]
    unnamed = (
        not head
        or "one" in noun.split()
        or head in listed("pronouns") | listed("determiners")
        or gazetteer.says("a_beast", noun)
    )
    unnamed |= noun.startswith("something")
    if unnamed or words.split()[-1][0].isupper():
        around = gazetteer.threat_in(scene, passage.words) or gazetteer.threat_in(scene, line.text[: passage.start])
        return around or (nearest.name if nearest else ""), True
    return head[:MAX_NAME], False


def _of_the_scene(line: Line) -> Iterator[Claim]:
    context = line.context
    if context.table.mode == "family":
        return
    for passage, real in line.told("declare.threat", "declare.arrives", "declare.leaves"):
        words, detail = passage.slot("threat", "who"), passage.detail("declare")
        name, known = _threat(line, passage, words)
        dangerous = detail.startswith("threat") or bool(gazetteer.threat_in(context.scene, words))
        if not name or not dangerous or npc_in(context, words):
            continue
        leaving = passage.chance("declare.threat-gone", "declare.leaves")
        coming = passage.chance("declare.threat", "declare.arrives", "declare.leaves") - leaving
        stated = (d for d in ("far", "close") if gazetteer.says(d, passage.words))
        heard = (d for d in ("far", "close") if detail.endswith(d))
        distance = "gone" if leaving > coming else next(stated, None) or next(heard, "about")
        distance = "closer" if distance == "about" and gazetteer.says("nearing", passage.words) else distance
        score = max(leaving, coming) * real / (leaving + coming) * (1 if known else _UNKNOWN_THREAT)
        yield claim_on(passage, score, ThreatMoves(name, distance, line.text))
    for passage, chance in line.told("declare.hour"):
        if hour := gazetteer.hour_in(passage.slot("hour")) or gazetteer.hour_in(passage.words):
            yield claim_on(passage, chance, HourComes(hour))


def _affected(context: Context, passage: Passage) -> tuple[RabbitId, ...]:
    """With nobody named, whoever has just missed."""
    if named := tuple(filter(None, (find_player_rabbit(context, name) for name in passage.rabbits))):
        missed = [q.rabbit for q in context.table.questions if q.key == "gm-move" and q.rabbit]
        by_pronoun = (
            not context.kin.names_in(passage.words) and len(named) == 1 and fold(passage.slot("who")) not in ("i", "me")
        )
        return tuple(missed[:1]) if missed and by_pronoun else named
    if passage.slot("who") and fold(passage.slot("who")) not in listed("pronouns"):
        return ()
    likely = (*(q.rabbit for q in context.table.questions if q.key == "gm-move"), context.me, *context.recent)
    return tuple(rabbit for rabbit in likely if rabbit and rabbit in context.table.sheets)[:1]


def _amount(passage: Passage) -> int:
    numbers = (number_of(word) for word in fold(passage.slot("amount")).split())
    return next(filter(None, numbers), 2 if "couple" in passage.slot("amount") else 1)


def _of_rabbits(line: Line) -> Iterator[Claim]:
    context = line.context
    for effect in get_args(Effect) if context.table.mode != "family" else ():
        for passage, chance in line.told(f"declare.{effect}"):
            named_outright = not effect.startswith("panic") or "pani" in line.folded
            if named_outright and (rabbits := _affected(context, passage)):
                by = _threat(line, passage, passage.slot("threat"))[0] if passage.slot("threat") else ""
                animal = by if by and (context.scene.on_stage(by) or gazetteer.threat_in(context.scene, by)) else ""
                # "She is stuck" may as well be said of the fox.
                vague = not (animal or context.solo or context.kin.names_in(line.text))
                chance *= _OF_A_PRONOUN if vague and fold(passage.slot("who")) in ("she", "he", "it") else 1
                yield claim_on(passage, chance, Befalls(effect, rabbits, _amount(passage), animal, line.text))
    for passage, chance in line.told("declare.death"):
        who = passage.slot("who")
        named = context.kin.names_in(line.text[: passage.end] if fold(who) in listed("pronouns") else who)
        if named and context.kin.rabbit(named[-1]).alive and not line.text.endswith("?"):
            cause = gazetteer.animal_in(passage.slot("threat"))
            if is_harmless(cause, fold(passage.words)):
                continue
            yield claim_on(passage, chance, Dies(named[-1], f"the {cause}" if cause else "", passage.words))


def _plainly_put(line: Line) -> Iterator[Claim]:
    """A sentence that is only a threat and what it does: "The fox pins Wick", "fog rolls in"."""
    context = line.context
    sentences = line.sentences if context.table.mode != "family" else ()
    for sentence in islice(sentences, MOST_OF_A_KIND):
        said, extent = fold(sentence[0]), Extent(*sentence.span())
        for phrase, effect in _PLAIN_DEEDS.items() if "?" not in sentence[0] and '"' not in line.text else ():
            verb = phrasing("scene", "phrases", phrase).search(said)
            subject = gazetteer.bare(said[: verb.start()]) if verb else ""
            name = gazetteer.threat_in(context.scene, subject) if subject else ""
            if not (verb and name and stem(subject) == stem(name)):
                continue
            if effect is None:
                yield Claim((ThreatMoves(name, "about", line.text),), extent, _PLAIN, "pattern")
            elif rabbit := find_player_rabbit(context, said[verb.end() :].strip()):
                yield Claim((Befalls(effect, (rabbit,), 1, name, line.text),), extent, _PLAIN, "pattern")


def declared(line: Line) -> Iterator[Claim]:
    for hear in (_of_the_scene, _of_rabbits, _plainly_put):
        yield from hear(line)


def chatter(line: Line) -> Iterator[Claim]:
    for passage, chance in line.passages("chatter"):
        yield claim_on(passage, chance, Chatter())
