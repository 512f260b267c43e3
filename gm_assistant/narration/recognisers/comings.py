"""NPCs and harmless creatures whom the player brings on, takes along, sends off or names."""

import re
from collections.abc import Iterator

from gm_assistant.narration import gazetteer, parties
from gm_assistant.narration.intents import ComesOrGoes, NameIs
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world.remarks import Party

_SOMEBODY = ("declare.arrives", "declare.leaves", "declare.fact", "none")
_LONGEST_OPENING = 5  # words
_TAKEN_AS_READ = Extent(-1, 0)  # it comes first, and takes no words from the journey that implies it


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


def _companion(line: Line, words: str) -> Party | None:
    context = line.context
    party = parties.party_in(context, words) if words not in listed("pronouns") else None
    if party and party.rabbit:
        return party if party.rabbit not in context.table.sheets and context.kin.rabbit(party.rabbit).alive else None
    return party if party and party.sort == "creature" and parties.is_here(context, party) else None


def coming_too(line: Line) -> Iterator[Claim]:
    """ "Tansy comes with me", and "Tansy and I set off"."""
    context = line.context
    for sentence in line.sentences if context.solo and context.stage.place else ():
        said = fold(sentence[0])
        if (
            "?" in sentence[0]
            or straighten(line.text).count('"', 0, sentence.start() + 1) % 2
            or gazetteer.says("hedged", said)
        ):
            continue
        found = phrasing("speech", "phrases", "coming_too").search(said)
        subject = said[: found.start()].split() if found else []
        told = (found and subject and not found[0].startswith(("come ", "join ", "follow "))) or subject[-1:] == ["has"]
        if told and len(subject) <= _LONGEST_OPENING and listed("negations").isdisjoint(subject):
            if party := _companion(line, " ".join(subject)):
                yield claim_on(Extent(*sentence.span()), 1.2, ComesOrGoes(party, True, along=True))
        elif line.chance("go") > 0.5 and line.chance("speak", "speak-plainly") < 0.5:
            for pair in phrasing("speech", "phrases", "together").finditer(said):
                party = _companion(line, pair["a"] or pair["b"] or pair["c"])
                if (
                    party
                    and party.rabbit not in context.stage.talk.along
                    and party.name not in context.stage.talk.tagging_along
                ):
                    yield claim_on(_TAKEN_AS_READ, 1.0, ComesOrGoes(party, True, along=True))
                    return


def _name_after(passage: Passage, found: re.Match[str]) -> str:
    after = found.string[found.end() :].split()
    after = after[: next((at for at, word in enumerate(after) if word in listed("joiners")), None)]
    name = " ".join(after) if len(after) <= 2 else passage.slot("name")
    asking = "?" in passage.words or parties.has("open", found.string) or "ask" in found.string.split()
    wordy = after[:1] and after[0] in (*listed("determiners"), "over", "back", "to", "here", "out", "again", "for")
    return "" if asking or wordy or passage.chance("speak.ask") > 0.5 else name.strip(" .\"'").title()[:MAX_NAME]


def _creature_named(line: Line, passage: Passage) -> NameIs | None:
    context, found = line.context, phrasing("speech", "phrases", "naming_a_creature").search(fold(passage.words))
    if not found or not (name := _name_after(passage, found)):
        return None
    party = (
        parties.party_in(context, gazetteer.bare(whom))
        if (whom := found["whom"] or found["whose"] or found["who"]).count(" ")
        else None
    )
    if " " not in whom:
        party = parties.whoever(context)
        party = (
            parties.glimpsed(context) if party.sort == "anyone" and not parties.has("a_friend", line.text) else party
        )
    return NameIs(name, creature=party.name) if party and party.sort == "creature" else None


def named(line: Line) -> Iterator[Claim]:
    """A creature can be named so; or a stranger, one who was a stranger just now, or one who is brought along."""
    context, stage = line.context, line.context.stage
    along = parties.has("coming_too", line.text) or parties.has("a_friend", line.text)
    nameless = stage.stranger or stage.talk.unnamed or along or line.chance("declare.arrives") > 0.3
    for passage in line.reading.passages if context.solo and stage.place else ():
        found = phrasing("speech", "phrases", "naming").search(fold(passage.words))
        if naming := _creature_named(line, passage):
            yield claim_on(passage, 1.0, naming)
        elif nameless and found and (name := _name_after(passage, found)) and not (along and context.kin.named(name)):
            naming = NameIs(name, parties.sex_in(found[0]), along=along)
            yield line.whole(naming) if along else claim_on(passage, 1.0, naming)
