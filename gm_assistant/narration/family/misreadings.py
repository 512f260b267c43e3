"""Parses that account for every word of a statement, but are surely not what was meant."""

from collections.abc import Sequence
from itertools import pairwise

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import Names
from gm_assistant.narration.family.nodes import Node, NotFollowedError


def check_joints(names: Names, statement: Node) -> None:
    for before, clause in pairwise(statement.all("clause")):
        if before.end == clause.start and clause.tag == "mention" and _is_leftover(names, clause):
            raise NotFollowedError


def check_clause(names: Names, subject: Node, predicates: Sequence[Node]) -> None:
    wordlike = subject.tag == "named" and is_mere_word(names, subject) and predicates[0].tag == "is"
    if wordlike or any(_is_misattached(names, *pair) for pair in pairwise(predicates)):
        raise NotFollowedError


def _is_leftover(names: Names, clause: Node) -> bool:
    """Whether it says too little to be a clause of its own, with nothing to part it from the one before."""
    words = names.sentence.words[clause.start : clause.end]
    return not any(word.key in grammar().words["be"] | grammar().words["have"] for word in words)


def _is_misattached(names: Names, before: Node, predicate: Node) -> bool:
    """In "Rowan had Pip, in another litter", it is not Rowan who is in it."""
    first = names.sentence.words[predicate.start]
    return before.tag == "has" and predicate.tag == "is_now" and first.key in ("in", "from", "one")


def is_mere_word(names: Names, name: Node) -> bool:
    """In "Hazel is a buck with one white ear", nobody is called White Ear."""
    words = names.sentence.words
    return words[0].capital and not words[name.one("name").start].capital and not names.candidates(name)
