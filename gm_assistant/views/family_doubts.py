"""Words for the facts of notes that wait to be accepted."""

from collections.abc import Sequence

from gm_assistant.narration.notes.thread import UNRECORDED, Doubt, Fact, Who
from gm_assistant.rules.acts import Option
from gm_assistant.text import listing
from gm_assistant.views.family import label
from gm_assistant.warren.graph import Warren

_LONGEST_QUOTE = 140
_SAYINGS = {
    "doe": "{0} is a doe",
    "buck": "{0} is a buck",
    "dead": "{0} is dead",
    "alive": "{0} is alive",
    "cause": "{0} died: {text}",
    "mate": "{0} and {1} are mates",
    "ex": "{0} and {1} were mates once",
    "notmate": "{0} and {1} are not mates",
    "sib": "{0} and {1} are siblings",
    "half": "{0} and {1} are half-siblings",
    "cousin": "{0} and {1} are cousins",
    "friend": "{0} and {1} are friends",
    "rival": "{0} and {1} are rivals",
    "same": "{0} and {1} are one rabbit",
    "best": "{0} is {1}'s best friend",
    "kill": "{0} killed {1}",
    "grand": "{0} is {1}'s grandparent",
    "uncle": "{0} is {1}'s aunt or uncle",
    "foster": "{0} fostered {1}",
    "step": "{0} is {1}'s step-parent",
    "notparent": "{0} is not a parent of {1}",
    "parent": "{0} had {1}",
    "litter": "{0} had a litter: {1}",
}


def _name(warren: Warren, who: Who) -> str:
    return label(warren, who) if who in warren else who.lstrip(UNRECORDED) if who[0] == UNRECORDED else "a rabbit"


def _saying(warren: Warren, fact: Fact) -> str:
    sides = (listing(_name(warren, who) for who in side) for side in (fact.first, fact.second))
    return (_SAYINGS[fact.label] if fact.first else "{1} are littermates").format(*sides, text=fact.text)


def quoted(words: str) -> str:
    return f'"{words[:_LONGEST_QUOTE].rstrip()}…"' if len(words) > _LONGEST_QUOTE else f'"{words.rstrip(".")}"'


def doubt_text(warren: Warren, doubt: Doubt) -> str:
    slip = f" Is {doubt.typed} a slip for {_name(warren, doubt.meant)}?" if doubt.typed else ""
    return f"{_saying(warren, doubt.fact)}, from {quoted(doubt.words)}.{slip} {doubt.reason}".rstrip()


def doubt_prompt(warren: Warren, doubts: Sequence[Doubt]) -> str:
    more = f" (1 of {len(doubts)})" if len(doubts) > 1 else ""
    return (
        f"Not sure{more}: {doubt_text(warren, doubts[0])} {'Change the records' if doubts[0].reason else 'Record it'}?"
    )


def doubt_options(doubts: Sequence[Doubt]) -> tuple[Option, ...]:
    labels = {"yes": "yes", "no": "no", "mend": "mend it"}
    labels |= {"new": "a new rabbit"} if doubts[0].typed else {}
    labels |= {"all": "yes to all", "none": "no to all"} if len(doubts) > 1 else {}
    return tuple(Option(value, words) for value, words in labels.items())
