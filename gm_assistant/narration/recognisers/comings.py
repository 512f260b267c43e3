"""NPCs and harmless creatures whom the player brings on, sends off or names."""

import re
from collections.abc import Iterator

from gm_assistant.narration import gazetteer, parties
from gm_assistant.narration.intents import ComesOrGoes, NameIs
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.readings import Passage
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world.remarks import Party

_SOMEBODY = ("declare.arrives", "declare.leaves", "declare.fact", "none")
_LONGEST_OPENING = 5  # words


def _newly_seen(line: Line, passage: Passage) -> str:
    """Such as "a lame old doe" or "a mouse", when the clause opens with one."""
    said = fold(passage.words).split()
    if parties.has("somebody", passage.words):
        return "a stranger"
    if not parties.has("newly_seen", passage.words) or '"' in straighten(line.text) or line.text.endswith("?"):
        return ""
    if re.match(r"(?:\S+ ){1,2}\w+'s ", straighten(passage.words)):
        return ""  # a heron's feather is no heron
    openings = (" ".join(said[:end]) for end in range(2, min(len(said), _LONGEST_OPENING + 1)))
    return next((o for o in openings if gazetteer.says("a_rabbit", o) or parties.animal_named(line.context, o)), "")


def _party(line: Line, passage: Passage, words: str, comes: bool) -> Party | None:
    context = line.context
    party = parties.party_in(context, words) if words else None
    called = re.search(r"\b(?:called|named) (\w+)", passage.words)
    if comes and called and (party is None or party.sort != "creature"):
        if rabbit := parties.rabbit_named(context, called[1]):
            return Party("rabbit", rabbit) if rabbit not in context.table.sheets else None
        return Party("name", name=called[1].title()[:MAX_NAME], sex=parties.sex_in(words))
    if comes and party and party.sort in ("rabbit", "stranger") and parties.has("newly_seen", words):
        return parties.stranger(words)
    if comes and party is None and words.istitle() and len(words.split()) == 1:
        return Party("stranger") if parties.has("everyone", words) else Party("name", name=words[:MAX_NAME])
    known = party and party.sort not in ("threat", "anyone") and party.rabbit not in context.table.sheets
    return party if known else None


def declared(line: Line) -> Iterator[Claim]:
    for passage in line.reading.passages if line.context.solo else ():
        chance = passage.chance("declare.arrives", "declare.leaves")
        seen = _newly_seen(line, passage)
        comes = passage.chance("declare.leaves") <= max(passage.chance("declare.arrives"), 0.3 * bool(seen))
        if (seen or chance > 0.15) and (party := _party(line, passage, seen or passage.slot("who"), comes)):
            library = line.context.scene.library
            talks = party.name not in library.predators or party.name in library.folk.tongues
            harmless = seen and talks and not parties.has("attacking", passage.words)
            score = (
                passage.chance(*_SOMEBODY, *["declare.threat"] * bool(harmless)) if seen or chance > 0.35 else chance
            )
            yield claim_on(passage, score, ComesOrGoes(party, comes))


def named(line: Line) -> Iterator[Claim]:
    """Only a stranger can be named so, or one who was a stranger a moment ago."""
    context, stage = line.context, line.context.stage
    if not context.solo or not (stage.stranger or stage.talk.unnamed or line.chance("declare.arrives") > 0.3):
        return
    for passage in line.reading.passages:
        said = fold(passage.words)
        if (found := phrasing("speech", "phrases", "naming").search(said)) and not passage.chance("speak.ask") > 0.5:
            after = said[found.end() :].split()
            name = passage.slot("name") or (" ".join(after) if len(after) <= 2 else "")
            if fold(name) and "?" not in passage.words and not parties.has("open", said) and "ask" not in said.split():
                yield claim_on(passage, 1.0, NameIs(name.strip(" .\"'").title()[:MAX_NAME], parties.sex_in(found[0])))
