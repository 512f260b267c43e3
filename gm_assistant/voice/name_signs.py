"""What the words around a gap say about whether a name stands in it."""

import re
from collections.abc import Container

from gm_assistant.text import fold

_GRAMMAR = """a an the my your his her its our their this that these those some any no not i me you he him she it we us
    they them im ill ive id youre who whose what which where when why how is are was were be been am do does did dont
    has have had will would can could shall should may might must and or but so if then than as of to in on at by for
    from with into out up down off over there here all both one two three four five six seven eight nine ten yes oh
    well okay sorry now everyone everybody anyone anybody someone somebody nobody still very"""
_GAME = """slash rolled undo redo time stoat warren burrow doe buck kit kits litter littermate littermates mate mates
    panic scar bolt sneak dig help hinder relax struggle mother father"""
NEVER_NAMES = frozenset(f"{_GRAMMAR} {_GAME}".split())

_KIN = (
    r"(?:great.|half.|grand)*(?:mother|father|parent|son|daughter|child|children|kit|kid|brother|sister|sibling|aunt"
    r"|uncle|niece|nephew|cousin|mate|littermate|litter|ancestor|descendant|tree|family|friend|dice)s?\b"
)
_THING_FOLLOWS = re.compile(
    r"\b(?:an?|the|my|your|its|our|their|some|any|i|we|eats?|nibbles?|(?:smells?|patch|field) of)\s+$", re.I
)
_NAME_FOLLOWS = re.compile(
    rf"(?:\b(?:{_KIN} of|related to|descended from|(?:mates?|mated|kits|litter) with|who killed|(?:how|where|inbred) is"
    rf"|I (?:ask|tell|warn|help|hinder)|many {_KIN} (?:does|did|has))"
    r"|^/(?:sheet|tree|as|panic|bolt|sneak|dig|aid),?)\s+$",
    re.I,
)
_NAME_PRECEDES = re.compile(
    rf"'s (?:\w+ )?{_KIN}|,? (?:(?:is|was) (?:a (?:buck|doe)\b|(?:the |an? |my |\w+'s ){_KIN})|(?:is |are )?related\b"
    rf"|(?:the|an?) {_KIN} of|are {_KIN}|ha(?:d|s|ve) \w+ (?:litter|kit)|mate[sd]? with|rolled\b|died\b"
    r"|(?:was |is )?(?:killed|born)\b|(?:still )?alive)",
    re.I,
)
BARE_POSSESSIVE = re.compile(rf"\b([^\W\d]{{3,}})s'?(?= {_KIN}(?! with))", re.I)
SOMEONES_KIN = re.compile(rf"\b[A-Z]\w+'s {_KIN}")
RUN_ON = re.compile(r"\b[A-Z][a-z]{5,}(?:s|born)\b(?= [a-z])")
_CLAUSE_OPENS = re.compile(r"(?:^|[.!?,:] |\b(?:and|but|so|then|while|when|as|before|after|until|if|that) )$", re.I)
_VERB_FOLLOWS = re.compile(r" (?:\w+(?:s|ed)|and|will|can|had|ran)\b")
_OBJECT_FOLLOWS = re.compile(
    r"(?:^(?:is|was|can|did|has)|\b(?:with|for|at|on|off|from|of|after|before|beside|behind|towards?|about|than|past"
    r"|(?:(?:run|go|goe|turn|speak|talk|lie|listen|whisper|call|shout)s?|back|next|close|over|up|it) to"
    r"|into|help|tell|ask|give|warn|follow|save|drag|push|pull|caught|\w{3,}(?:s|ed))) $",
    re.I,
)
_OBJECT_ENDS = re.compile(r"$|[.,!?']| (?:and|to|the|a|out|up|down|away|about|over|from|with|in|into|that|for|now)\b")
_NEW_NAME_FOLLOWS = re.compile(r"(?:\b(?:litter|kits?)[-:,]|\bnamed|\bbirth to|^/new)[^.!?]*$", re.I)
_NEW_NAME_MAY_FOLLOW = re.compile(r"\b(?:litter|kits?)\.|\bcalled|^/rename", re.I)


def _opens_a_sentence(before: str) -> bool:
    return not re.search(r"[\w,]\s*$", before)


def is_capitalised(before: str, words: str) -> bool:
    """Whether the recogniser took the words for a name."""
    return any(word.istitle() and word != "I" for word in words.split()[_opens_a_sentence(before) :])


def rules_out_a_name(before: str) -> bool:
    return bool(_THING_FOLLOWS.search(before))


def calls_for_a_name(before: str, after: str, name_words: Container[str]) -> bool:
    partners = re.findall(r"([A-Z]\w+) and $", before) + re.findall(r"^ and ([A-Z]\w+)", after)
    paired = any(fold(partner) in name_words for partner in partners)
    return paired or bool(_NAME_FOLLOWS.search(before) or _NAME_PRECEDES.match(after))


def is_an_object(before: str, name_words: Container[str]) -> bool:
    """Whether the gap follows "beside" or the like, or a rabbit and a verb."""
    actors = re.findall(r"([A-Z]\w+) \w{3,}s $", before)
    placed = re.search(r"\b(?:after|before|beside|behind|towards?|about|than|past) $", before)
    return bool(placed) or any(fold(actor) in name_words for actor in actors)


def may_act(before: str, after: str) -> bool:
    """Whether the gap is where a clause says who does something."""
    return bool(_CLAUSE_OPENS.search(before) and _VERB_FOLLOWS.match(after))


def may_be_acted_on(before: str, after: str) -> bool:
    """Whether the gap is the whole object of a verb or a preposition."""
    return bool(_OBJECT_FOLLOWS.search(before) and _OBJECT_ENDS.match(after))


def gives_a_name(before: str) -> bool:
    """Whether the gap is where a kit or a newcomer is named."""
    return bool(_NEW_NAME_FOLLOWS.search(before))


def introduces_a_name(before: str, after: str) -> bool:
    """Whether a name in the gap is likely to be one that the warren does not have yet."""
    return bool(_NEW_NAME_MAY_FOLLOW.search(before) or re.match(r",? (?:is )?a (?:buck|doe)\b", after))
