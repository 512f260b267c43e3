"""Hearing an answer: by number, by label, or in the player's own words. In doubt, a line is no answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA

from gm_assistant.narration.answers.mentions import Mention, mentions_in
from gm_assistant.narration.answers.numbers import numbers_in
from gm_assistant.narration.answers.text import AnswerText, grammar, telling_words
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.lexicon import intents, stem
from gm_assistant.rules.acts import Question
from gm_assistant.text import fold

LONGEST_ANSWER = 400
_SHORT = 8  # words
_IN_PART = 0.5
_OF_MOVES = ("move", "reading")  # questions whose options are so unlike story that naming one is choosing it


@dataclass(frozen=True)
class Choice:
    """`share` is how much of the line the answer accounts for. With a `problem`, it is a wrong answer."""

    picks: tuple[str, ...] = ()
    share: float = 1.0
    problem: str = ""

    @property
    def plain(self) -> bool:
        """The line can hardly be anything but this answer."""
        return self.share == 1


def counted(keys: Sequence[str], question: Question, share: float = 1.0) -> Choice:
    picks = tuple(dict.fromkeys(keys))
    if len(picks) == question.picks:
        return Choice(picks, share)
    wanted = "just one" if question.picks == 1 else f"{question.picks} different ones in one line, as in: 1, 2 and 4"
    return Choice(picks, share, f"Choose {wanted}.")


def _by_number(numbers: list[int], question: Question) -> Choice:
    if question.kind in ("number", "secret"):
        allowed = [option.key for option in question.options]
        if len(numbers) == 1 and (not allowed or str(numbers[0]) in allowed):
            return Choice((str(numbers[0]),))
        return Choice(problem=f"Give one number{': ' + ', '.join(allowed) if allowed else ''}.")
    if question.picks > 1 and len(numbers) == 1:
        numbers = [int(digit) for digit in str(numbers[0])]
    listed = question.options or question.unlisted
    if len(numbers) == 1 and numbers[0] > len(listed) and any(option.key == str(numbers[0]) for option in listed):
        return Choice((str(numbers[0]),))
    if not all(1 <= number <= len(listed) for number in numbers):
        return Choice(problem=f"The choices run from 1 to {len(listed)}.")
    return counted([listed[number - 1].key for number in numbers], question)


def _number_chosen(said: AnswerText, question: Question) -> Choice | None:
    """As in "we each take 2" and "the lower", but not "there are 5 crows"."""
    ordered = sorted(option.key for option in question.options)
    if ordered and (said.says("lower") != said.says("higher")):
        return Choice((ordered[0 if said.says("lower") else -1],), _IN_PART)
    for found in re.finditer(r"\b\w+\b( panic| kits)?", said.text):
        number = number_of(found[0].split()[0])
        if number is not None and (found[1] or grammar("choosing").search(said.before(found.start()))):
            return Choice((str(number),), _IN_PART)
    return None


def _share(said: AnswerText, mentions: Sequence[Mention]) -> float:
    rest = said.text
    for mention in mentions:
        rest = rest[: mention.start] + " " * (mention.end - mention.start) + rest[mention.end :]
    for kind in ("all_but", "negation", "choosing"):
        rest = grammar(kind).sub("", rest)
    return 1 - len(telling_words(rest)) / max(len(telling_words(said.text)), 1)


def _narrowed(keys: list[str], question: Question) -> list[str]:
    """Of too many: Panic that is bought, since the scar is asked for next, or else those that were listed."""
    keys = [key for key in keys if key != "none"] or keys  # the "no" of "no, that was Sneak"
    bought = [key for key in keys if key.startswith("buy-") and key != "buy-0"]
    listed = [key for key in keys if any(option.key == key for option in question.options)]
    return bought[:1] or (listed if len(listed) == question.picks else keys)


def _by_wording(said: AnswerText, question: Question, overheard: bool) -> Choice | None:
    found = mentions_in(said, question)
    share = _share(said, found)

    def counts(mention: Mention) -> bool:
        if share == 1 or (overheard and question.key != "scar"):
            return True
        if question.key in _OF_MOVES and mention.named and len({one.key for one in found if one.named}) == 1:
            before = said.before(mention.start)
            a_noun = before.split()[-1:] in (["a"], ["an"]) and question.key == "move"
            a_noun = a_noun and not grammar("being_one").search(before)
            return not (a_noun or mention.key in ("yes", "none")) or said.singles_out(mention.start, mention.end)
        if question.key == "scar" and len({one.key for one in found}) == 1 and grammar("losing_it").search(said.text):
            return True
        about = overheard or question.key == "attention" or said.is_about_the_chooser(mention.start, mention.end)
        if grammar("reply").fullmatch(said.text, mention.start, mention.end):
            about = about and AnswerText.of(said.text[mention.end :]).concerns_the_chooser()
        return about and (not mention.named or said.singles_out(mention.start, mention.end))

    leaving_out = grammar("all_but").search(said.text) if question.picks > 1 else None
    the_rest = leaving_out and said.says("the_rest") and len({mention.key for mention in found}) == 1
    if leaving_out and (the_rest or leaving_out[0].startswith(("all", "every", "any"))):
        found = [mention for mention in found if the_rest or mention.start >= leaving_out.end()][:1]
        return counted([one.key for one in question.options if one.key != found[0].key], question) if found else None
    meant = [mention for mention in found if counts(mention)]
    keys = list(dict.fromkeys(mention.key for mention in meant))
    others = [option.key for option in question.options if option.key not in keys]
    if (
        question.picks > 1
        and len(keys) == 1
        and said.says("all_but")
        and (meant[0].named or said.denies(meant[0].start))
    ):
        return counted(others, question, share)
    if question.picks > 1 and len(keys) == question.picks:
        return counted(keys, question, share)
    wanted = [mention.key for mention in meant if not said.denies(mention.start)]
    if not wanted and 0 < len(grammar("negation").findall(said.text)) < len(keys) and not said.says("listing"):
        wanted = keys[-1:]  # in "not the panic, er, the winded one", the one "not" is spent on the first
    if wanted:
        return counted(_narrowed(list(dict.fromkeys(wanted)), question), question, share)
    either_or = meant and len(others) == question.picks == 1 and (len(keys) > 1 or not meant[0].named)
    return counted(others, question, share) if either_or else None


def _by_spelling(said: AnswerText, question: Question) -> Choice | None:
    typed = " ".join(telling_words(said.text))
    labels = {fold(option.label): option.key for option in (*question.options, *question.unlisted)}
    near = {
        key for label, key in labels.items() if OSA.distance(typed, label) <= len(typed) // 5 and typed[:1] == label[:1]
    }
    return (
        counted(list(near), question)
        if len(near) == 1 and typed.removesuffix("s") not in labels and typed not in labels
        else None
    )


def _by_shared_words(said: AnswerText, question: Question) -> Choice | None:
    """For options that the GM has just made up."""

    def stems(text: str) -> set[str]:
        return {stem(word) for word in telling_words(text) if len(word) > 2}

    known = intents("choices")
    if question.key == "adventure":  # `recognisers/closing.py` knows its deeds from their prices
        return None
    if any(option.key in known["described"] or option.key in known["moves"] for option in question.options):
        return None
    words = stems(grammar("assenting").sub("", said.text)) | {
        word for word in telling_words(said.text)[:1] if len(word) == 1
    }  # "x" is a verb
    shared = sorted(((len(words & stems(fold(option.label))), option.key) for option in question.options), reverse=True)
    if not shared or not shared[0][0] or (shared[1:] and shared[1][0] == shared[0][0]):
        return None
    # One word in common is chance, unless the line has no other: "I'll be right back".
    if 2 * shared[0][0] < len(words) or shared[0][0] == 1 < len(words):
        return None
    return counted([shared[0][1]], question, shared[0][0] / len(words))


def could_answer(line: str, question: Question) -> bool:
    """Not if it is table talk, a question back, or a move that shares an option's name: "I bolt" scars nothing."""
    said = AnswerText.of(line[:LONGEST_ANSWER])
    asks = question.key != "attention" and (line.endswith("?") or said.says("question") or said.says("aside"))
    acts = question.key == "scar" and re.fullmatch(
        r"(?:i|we|he|she) (?:bolt|sneak|help|hinder|pay|speak|resist)s?\b.*", said.text
    )
    return len(line) <= LONGEST_ANSWER and not (asks or acts)


def _as_restated(line: str, question: Question) -> Choice | None:
    """One answer, "no, actually", and another."""
    joint = max(grammar("restating").finditer(said := fold(line)), key=re.Match.end, default=None)
    first = hear_choice(said[: joint.start()], question) if joint and joint.start() else None
    if not (joint and first and first.plain) or (joint[0] == "no " and not re.search(r"(?i)\bno[,.]|\d", line)):
        return None  # "no scar no panic" takes nothing back
    words = said[joint.end() :].split()
    ever_shorter = (hear_choice(" ".join(words[:end]), question) for end in range(min(len(words), _SHORT), 0, -1))
    second = next((one for one in ever_shorter if one and one.plain and not one.problem), None)
    return second and replace(second, share=1 if len(words) <= _SHORT else _IN_PART)


def hear_choice(line: str, question: Question) -> Choice | None:
    if not could_answer(line.rstrip("?"), question):
        return None
    if restated := _as_restated(line, question):
        return restated
    said, count = AnswerText.of(line), len(question.options or question.unlisted)
    signed = re.search(r"\b(?:plus|minus) \d", said.text)
    labels = (fold(option.label.partition(" (")[0]) for option in question.options)
    quoted = any(" " in label and label in fold(line) for label in labels)  # "leave her two" is no number
    if (count or question.kind == "number") and not (signed or quoted) and (numbers := numbers_in(line, count)):
        by_number = _by_number(numbers, question)
        # Struggle's "make it 10" is no option's number.
        return (by_number.problem and question.key == "struggle" and _by_wording(said, question, False)) or by_number
    if not could_answer(line.rstrip("?") if said.says("hedging") else line, question):
        return None
    if question.kind == "number" or question.key == "toll":
        return None if signed else _number_chosen(said, question)
    choice = _by_wording(said, question, False) or _by_spelling(said, question) or _by_shared_words(said, question)
    return choice if choice and (choice.plain or question.kind == "choice") else None


def secret_pick_in(line: str, question: Question) -> Choice | None:
    """The one number in a line, whatever else it says. It is `plain` if the line puts it as a choice."""
    if line.endswith("?"):
        return None
    said = AnswerText.of(line[:LONGEST_ANSWER])
    if worded := _by_wording(said, question, False):
        return replace(worded, share=1)
    words = re.sub(r"\b(?:this|that) one\b", "", said.text).split()
    numbers = [number for word in words if (number := number_of(word)) is not None]
    return replace(_by_number(numbers, question), share=_IN_PART) if len(numbers) == 1 else None


def overhear_choice(line: str, question: Question) -> Choice | None:
    """An answer given in passing, in the line that led to the question."""
    said = AnswerText.of(line[-LONGEST_ANSWER:])
    if question.kind == "number":
        numbers = re.findall(r"\b\d{1,8}\b", said.text)
        return Choice((numbers[0],)) if len(numbers) == 1 else None
    return _by_wording(said, question, True)
