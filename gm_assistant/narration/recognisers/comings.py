"""NPCs and harmless creatures whom the player brings on, takes along, sends off or names."""

import re
from collections.abc import Iterator
from itertools import islice, product

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import ComesOrGoes, Declare, NameIs
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.speech import parties
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world.remarks import Party

_SOMEBODY = ("declare.arrives", "declare.leaves", "declare.fact", "none")
_LONGEST_OPENING = 5  # words
_MOST_SENTENCES = 6
_OVER_A_JOURNEY = 1.2  # a score
_OUTRIGHT = 2.0  # a name that is given is more than talk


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
            talks = parties.is_approachable(line.context, party.name)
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
    """ "Tansy comes with me"."""
    context = line.context
    for sentence in line.sentences if context.in_a_solo_scene else ():
        said = fold(sentence[0])
        if "?" in sentence[0] or line.is_quoted_at(sentence.start()) or gazetteer.says("hedged", said):
            continue
        found = phrasing("speech", "phrases", "coming_too").search(said)
        subject = said[: found.start()].split() if found else []
        told = (
            found and subject and ("and" in subject[1:-1] or not found[0].startswith(("come ", "join ", "follow ")))
        ) or subject[-1:] == ["has"]
        if told and len(subject) <= _LONGEST_OPENING and listed("negations").isdisjoint(subject):
            coming = filter(None, (_companion(line, one) for one in " ".join(subject).split(" and ")))
            if joining := [ComesOrGoes(party, True, along=True) for party in coming]:
                yield claim_on(Extent(*sentence.span()), _OVER_A_JOURNEY, *joining)


def _name_after(sentence: str, found: re.Match[str]) -> str:
    """The word or two that follow, as far as a comma or an "and"."""
    words = re.findall(r"[\w'’-]+[^\w\s]*", sentence)[len(found.string[: found.end()].split()) :]
    name: list[str] = []
    for word in words[:2]:
        follows = not name or word.istitle() or fold(name[0]) in (*listed("titles"), "mister", "captain", "sir")
        name += [word] * (follows and not parties.has("no_name", word))
        if not name or not word[-1].isalnum():
            break
    asking = sentence.rstrip("\"' ").endswith("?") or parties.has("open", found.string[: found.start()])
    asking = asking and not parties.has("asking_leave_to_name", sentence)
    return "" if asking or "ask" in found.string.split() else fold(" ".join(name)).title()[:MAX_NAME]


def _creature_named(line: Line, sentence: str) -> NameIs | None:
    context, found = line.context, phrasing("speech", "phrases", "naming_a_creature").search(fold(sentence))
    if not found or not (name := _name_after(sentence, found)):
        return None
    whom = found["whom"] or found["whose"] or found["who"]
    if whom in ("it", "its") and (found.start() > len("i am going to ") or len(line.sentences) > 1):
        return None  # it is likelier something else in the line
    party = parties.party_in(context, whom.removesuffix("s")) if " " in whom else parties.whoever(context)
    if " " not in whom and (animal := parties.animal_named(context, found.string[: found.start()])):
        return NameIs(name, creature=animal)
    if party and party.sort == "anyone" and not _speaks_of_a_friend(line):
        party = parties.glimpsed(context, turns=2)
    here = party and party.sort == "creature" and (" " in whom or parties.is_here(context, party))
    return NameIs(name, creature=party.name) if party and here else None


def _speaks_of_a_friend(line: Line) -> bool:
    """This line, or the last."""
    lines = (line.text, *(turn.line for turn in islice(line.context.past(), 1)))
    return parties.has("coming_too", line.text) or any(parties.has("a_friend", one) for one in lines)


def _renamed(line: Line) -> Iterator[Claim]:
    """A name that is given to somebody in the story may be a lie, so there it takes plainer words."""
    context = line.context
    if not (context.solo and context.me and len(context.table.sheets) == 1) or '"' in straighten(line.text):
        return
    denied = re.search(rf"\b(?:not|isnt|calling me) {re.escape(fold(context.name(context.me)))}\b", line.folded)
    unheard = not (parties.is_in_talk(context) or context.stage.stranger)
    forms = ["renaming", *["own_name"] * bool(denied or unheard), *["their_name"] * bool(denied)]
    for sentence, form in product(reversed(line.sentences[:_MOST_SENTENCES]), forms):
        found = phrasing("fiction", "phrases", form).search(fold(sentence[0]))
        name = _name_after(sentence[0].rstrip("?"), found) if found else ""
        written = name in line.text or (line.text.islower() and (denied or not (found and found[0] == "call me")))
        if name and written and not context.kin.named(name):
            yield line.whole(NameIs(name, own=context.me), score=_OUTRIGHT)
            return


def named(line: Line) -> Iterator[Claim]:
    """A creature can be named so; or a stranger, one who was a stranger just now, or one who is brought along."""
    context, stage = line.context, line.context.stage
    yield from _renamed(line)
    for sentence in line.sentences[:_MOST_SENTENCES] if context.in_a_solo_scene else ():
        if context.table.question and parties.has("call_it", sentence[0]):
            continue  # the name of a new move
        if parties.has("naming_a_place", sentence[0]):
            yield claim_on(Extent(*sentence.span()), _OUTRIGHT, Declare("name", sentence[0].rstrip("?")))
            continue
        found = phrasing("speech", "phrases", "naming").search(fold(sentence[0]))
        if naming := _creature_named(line, sentence[0]):
            yield claim_on(Extent(*sentence.span()), _OUTRIGHT, naming)
        elif found and (name := _name_after(sentence[0], found)) and not context.kin.named(name):
            if _speaks_of_a_friend(line):
                yield line.whole(NameIs(name, parties.sex_in(found[0]), along=True))
            elif stage.stranger or stage.talk.unnamed or line.chance("declare.arrives") > 0.3:
                yield claim_on(
                    Extent(*sentence.span()),
                    _OUTRIGHT if "you" in found[0] else 1.0,
                    NameIs(name, parties.sex_in(found[0])),
                )
