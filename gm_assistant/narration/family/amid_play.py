"""Amid play, most lines are for the moves or the oracle. These tests say which are left to them."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from gm_assistant.narration.family.answers import Answer, Fates, Verdict
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.nodes import Node
from gm_assistant.narration.family.sentences import Sentence, kin_words, listed, mended
from gm_assistant.narration.family.telling import Teller
from gm_assistant.narration.family.traits import RANKS
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_LISTING = re.compile(r"(who ('s|is|are|was|were)|list|name|how many|which of|what relation|how ('s|is|are)) ")
_PLURALS = ("s", "offspring", "children", "progeny")
_ABOUT_SOMEONE = re.compile(r"who|(what|how).*\bto\b|.* what( to |$)")


def has_cue(line: str) -> bool:
    """A test cheap enough for every line of play."""
    words = fold(line)
    return (
        any(map(_is_cue, words.split())) or any(mark in line for mark in "(×†=♀♂") or bool(_ABOUT_SOMEONE.match(words))
    )


@lru_cache(maxsize=20_000)
def _is_cue(word: str) -> bool:
    return (
        word in _cues() or word[:-1] in kin_words() or word.startswith(("gran", "great", "half")) or bool(mended(word))
    )


@cache
def _cues() -> frozenset[str]:
    verbs = (grammar().words[rule] for rule in ("slay", "prey_on", "die", "bear", "drowning", "mourned"))
    return (kin_words().union(*verbs) - listed("small_words") - listed("not_cues")) | listed("cues")


def names_kin(sentence: Sentence) -> bool:
    kin = (kin_words() - grammar().words["sex_mark"] - listed("everyday_kin")) | listed("technical")
    return any(word.key in kin for word in sentence.words)


def is_about_family(sentence: Sentence, line: str, warren: Warren) -> bool:
    """Whether a line that could not be read was surely meant for the family records."""
    keys = [word.key for word in sentence.words]
    listing = bool(_LISTING.match(" ".join(keys) + " "))
    if (listing or sentence.asked) and not {"inbred", "inbreeding"}.isdisjoint(keys):
        return True
    if not warren.names_in(line) or any(key.endswith("ing") and key not in grammar().vocabulary for key in keys):
        return False
    scene = not listed("scene_words").isdisjoint(keys)
    if listing:
        return names_kin(sentence) and (not scene or not listed("technical").isdisjoint(keys))
    if sentence.asked:
        return "related" in keys or "descended" in keys
    ends_in_kin = names_kin(Sentence(sentence.words[-1:], asked=False))
    owned = "'s" in keys and ends_in_kin and keys[1:2] in (["is"], ["was"])
    return (owned and not scene) or " had a litter" in " ".join(keys)


def is_worded_as_play(sentence: Sentence, node: Node) -> bool:
    keys = {word.key for word in sentence.words}
    if node.tag == "statement":
        fatal = node.anywhere("fatal") or (node.anywhere("seized") and "died" in keys)
        return node.anywhere("weak") and not (fatal or node.anywhere("sure") or _gives_sex(node))
    settled = not keys.isdisjoint(("did", "'d", "has", "have", "still")) or (names_kin(sentence) and "does" not in keys)
    if node.has("weak") or (node.anywhere("weak") and not settled):
        return True
    parts = {part.tag for _, part in node.walk()}
    named = not parts.isdisjoint(("named", "me", "she", "he", "they"))
    if node.has("fragment"):
        if named:
            return (
                not sentence.asked
                and len(sentence.words) <= 3
                and "'s" in keys
                and not sentence.words[-1].key.endswith(_PLURALS)
            )
        return not (
            node.anywhere("most", "cause") or parts.intersection(RANKS) or (sentence.asked and node.anywhere("trait"))
        )
    if node.tag == "inbreeding":
        return "f" in keys and not names_kin(sentence) and "x" not in keys
    placed = any(part.tag == "here" and not part.has("chapter", "recorded", "living") for _, part in node.walk())
    if node.tag == "check":
        return placed or not (named or node.has("where"))
    return node.tag == "list" and not node.has("who") and (placed or (node.anywhere("bare") and "left" in parts))


def _gives_sex(statement: Node) -> bool:
    """Whether it opens as "Tom is a buck" does, whatever colour follows."""
    clause = statement.one("clause")
    if clause.tags("subject") != ["named"] or clause.tags("where")[:1] != ["is_now"]:
        return False
    kin = [part.tag for role, part in clause.one("where").walk() if role == "kin"]
    return kin[:1] in (["rabbit doe"], ["rabbit buck"])


def is_for_the_oracle(question: Node, answer: Answer, warren: Warren) -> bool:
    """The records say only that nothing has happened yet, which is no answer to "did the fox get Wick?"."""
    parts = {part.tag for _, part in question.walk()}
    match answer:
        case Fates(rabbits):
            return question.has("dead") and all(warren.rabbit(one).alive for one in rabbits)
        case Verdict(yes):
            return not yes and (question.anywhere("seized") or ("me" in parts and bool(parts & {"friend", "rival"})))
    return False


def is_narration(statements: Sequence[Node], teller: Teller, played: bool, refused: bool) -> bool:
    """`played` is whether a player's rabbit is among those named."""
    parts = [part for statement in statements for _, part in statement.walk()]
    tags = {part.tag for part in parts}
    if teller.unsure_name and (refused or "abutting" in tags):
        return True
    if played and "seized" in tags and "fatal" not in tags:
        return True
    gone_out = any(
        part.tag in ("left", "joined", "parted", "trait") and part.anywhere("doubt", "bare") for part in parts
    )
    if (played and gone_out) or ("me" in tags and (gone_out or "doubt" in tags)):
        return True
    if refused:
        return False
    return not teller.sure or (not teller.recorder.events and bool(tags & {"aside", "guessed"}))
