"""Words for the facts of notes that wait to be accepted."""

from collections.abc import Iterable
from itertools import starmap

from gm_assistant.narration.notes.reading import FromNotes
from gm_assistant.narration.notes.reviewing import packed
from gm_assistant.narration.notes.thread import DOUBT, UNRECORDED, Doubt, Fact, Who
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.lineage import RabbitAdded
from gm_assistant.text import counted, listing
from gm_assistant.views.family import label
from gm_assistant.warren.graph import Warren

_LONGEST_QUOTE, _MOST_WAITING, _MOST_NAMED = 140, 200, 60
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


def _quoted(words: str) -> str:
    return f'"{words[:_LONGEST_QUOTE].rstrip()}…"' if len(words) > _LONGEST_QUOTE else f'"{words.rstrip(".")}"'


def _doubt_text(warren: Warren, doubt: Doubt) -> str:
    slip = f" Is {doubt.typed} a slip for {_name(warren, doubt.meant)}?" if doubt.typed else ""
    return f"{_saying(warren, doubt.fact)}, from {_quoted(doubt.words)}.{slip} {doubt.reason}".rstrip()


def _listed(heading: str, lines: Iterable[str]) -> str:
    items = "".join(f"\n- {line}" for line in lines)
    return items and heading + items


def later_doubts(warren: Warren, notes: FromNotes) -> str:
    """Those after the first, which its question shows."""
    later = () if notes.review else notes.doubts[1:]
    return _listed("To ask after this:", (_doubt_text(warren, doubt) for doubt in later))


def doubt_question(warren: Warren, notes: FromNotes) -> Question | None:
    doubts = notes.doubts[:_MOST_WAITING]
    act = Act("notes", subject=packed(doubts))
    if notes.review == "mend":
        return Question(DOUBT, "Say it as it should be.", kind="text", lasts="turn", act=act)
    if not doubts:
        return None
    labels = {"yes": "yes", "no": "no", "mend": "mend it"}
    labels |= {"new": "a new rabbit"} if doubts[0].typed else {}
    labels |= {"all": "yes to all", "none": "no to all"} if len(doubts) > 1 else {}
    more = f" (1 of {len(doubts)})" if len(doubts) > 1 else ""
    prompt = (
        f"Not sure{more}: {_doubt_text(warren, doubts[0])} {'Change the records' if doubts[0].reason else 'Record it'}?"
    )
    return Question(DOUBT, prompt, tuple(starmap(Option, labels.items())), lasts="turn", act=act)


def import_report(warren: Warren, notes: FromNotes) -> str:
    """`warren` has the events applied."""
    added = [event.rabbit for event in notes.events if isinstance(event, RabbitAdded)]
    named = f": {listing(map(warren.name, added))}" if 0 < len(added) <= _MOST_NAMED else ""
    if notes.events:
        summary = f"Imported the notes, with {counted(len(added), 'new rabbit')}{named}. /undo takes it all back."
    else:
        summary = "Nothing new was recorded." if notes.already_so or notes.doubts else "I found no family facts there."
    parts = (
        summary,
        *(f"Taking {typed} to be {warren.name(rabbit)}." for typed, rabbit in notes.guesses),
        _listed("Not recorded:", map(_quoted, notes.passed_over)),
        _listed("Not sure. Open the campaign to go through these:", (_doubt_text(warren, one) for one in notes.doubts)),
    )
    return "\n".join(filter(None, parts))
