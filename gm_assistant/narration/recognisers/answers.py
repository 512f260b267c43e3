"""Whether a line's wording answers one of the open questions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gm_assistant.narration import phrases, talk
from gm_assistant.narration.answers.choices import (
    LONGEST_ANSWER,
    Choice,
    could_answer,
    hear_choice,
)
from gm_assistant.narration.answers.text import AnswerText, grammar, telling_words
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import numbers_of
from gm_assistant.narration.intents import Choose, Intent, Remind, Trouble
from gm_assistant.narration.labels import LABELS, NONE, QUESTIONS
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_exactly, find_rabbit, player_rabbits_in
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rewrites import last_choice
from gm_assistant.rules.acts import Option, Question
from gm_assistant.text import fold, straighten

_SHORT_ANSWER, _LONG_ANSWER = 8, 25  # words
TURNS_BEFORE_STALE = 6
_SENTENCES_SEARCHED = 3
_A_RUN = 4  # words
_BEYOND_TALK = 1.3  # a score
_MOSTLY, _PLAINLY = 0.5, 0.6
_NO_ANSWERS = ("chatter", "ask", "oracle", "mend", "go", "look", "handle", "dice", "command", "wait")
FOLLOW_UP = "namesake"
_AFTER_A_NUMBER = r"(?:(?<=\b\d)|(?<=\bone|\btwo)|(?<=\bthree))"


def choosing(question: Question, choice: Choice, words: str = "") -> Intent:
    if choice.problem:
        return Trouble(choice.problem, private=question.kind == "secret", remind=True)
    cues = phrases.cues_in(words) if question.key == "attention" else ()
    return Choose(question, choice.picks, cues, words if question.key == "struggle" else "")


def as_the_chooser(context: Context, question: Question, text: str) -> str:
    """With "I" for the chooser's name."""
    if question.rabbit not in context.table.sheets or question.kind != "choice":
        return text
    player = context.table.sheets[question.rabbit].player
    name = "|".join(map(re.escape, (context.name(question.rabbit), *[player] * player.isalpha())))
    return re.sub(rf"\b(?:{name})(?:'s)?\b", "I", straighten(text), flags=re.IGNORECASE)


def _alike(context: Context, question: Question) -> list[Question]:
    return [one for one in context.table.questions if one.kind == "choice" and one.options == question.options]


def for_them_all(claim: Claim, line: Line) -> Claim:
    """ "We'll each take the Panic" answers for every rabbit who has that choice to make."""
    answer, *others = claim.intents
    if others or not (isinstance(answer, Choose) and grammar("together").search(line.folded)):
        return claim
    alike = _alike(line.context, answer.question) or [answer.question]
    return replace(claim, intents=tuple(replace(answer, question=one) for one in alike))


def questions_addressed(context: Context, text: str) -> list[tuple[Question, str]]:
    """Each open question, with the words as an answer to it. "Wick takes the panic" is for Wick's questions alone."""
    table, words = context.table, text.split()
    questions = [question for question in table.questions if question.key != FOLLOW_UP]
    if not (questions and words):
        return []
    if questions[0].kind == "secret" or grammar("reply").fullmatch(fold(text)):
        return [(questions[0], text)]
    if len(_alike(context, questions[0])) > 1 and grammar("together").search(fold(text)):
        return [(questions[0], grammar("together").sub("", fold(text)).strip() or text)]
    for length in (3, 2, 1):
        name = re.sub(r"['’](?:s|ll)$", "", " ".join(words[:length])) if len(words) > length else ""
        played = (one for one, sheet in table.sheets.items() if fold(sheet.player) == fold(name) and name.isalpha())
        rabbit = find_exactly(context, name) or next(played, None)
        if own := [question for question in questions if rabbit and question.rabbit == rabbit]:
            subject = [] if words[length - 1].endswith((",", ":")) else ["I"]
            return [(question, " ".join([*subject, *words[length:]])) for question in own]
    ending = re.match(r"([^.!]+?) for (\w+(?: \w+)?)(?:[.!]|$)", text[:LONGEST_ANSWER])
    rabbit = find_exactly(context, ending[2]) if ending else None
    if ending and rabbit and len(questions) > 1 and (own := [one for one in questions if one.rabbit == rabbit]):
        return [(question, ending[1]) for question in own]
    speaks = bool(context.me) and fold(words[0]) in ("i", "ill", "im", "id")
    in_order = sorted(questions, key=lambda question: (-question.turn, speaks and question.rabbit != context.me))
    return [(question, as_the_chooser(context, question, text)) for question in in_order]


def _asks_us_to_throw(line: Line) -> bool:
    clauses = re.split(r"[,.;!?]", line.text[: talk.LONGEST_REMARK])
    ours = line.context.solo or phrasing("talk", "dice", "diceless").search(line.folded)
    sorts = ("for_me", *["for_me_alone"] * bool(ours))
    asks = any(
        any(talk.matches(clause, "dice", sort)) for clause in (clauses if ours else [line.text]) for sort in sorts
    )
    by_name = phrasing("talk", "dice", "by_the_program").search(line.folded)
    return bool(asks or by_name) and not numbers_of(line.text.replace("this one", ""))


def default(line: Line) -> Iterator[Claim]:
    question = line.context.table.question
    if question and question.kind == "dice" and _asks_us_to_throw(line):
        yield line.whole(Choose(question, (), ("throw-for-us",)))
    elif not line.text:
        yield line.whole(Choose(question, (question.default,)) if question and question.default else Remind())


def _is_the_gms_own_move(line: Line, question: Question) -> bool:
    """After a miss, "Campion is held" is the GM's own telling, and "held" is a pick."""
    return question.key == "gm-move" and len(line.text.split()) > 2 and line.chance("declare") > _MOSTLY


def plain(line: Line) -> Iterator[Claim]:
    """A number, a label or a name, which needs no reader."""
    context = line.context
    for place, (question, text) in enumerate(questions_addressed(context, line.text)):
        choice = hear_choice(text, question)
        if choice and choice.plain and (place == 0 or not choice.problem) and not _is_the_gms_own_move(line, question):
            yield line.whole(choosing(question, choice, line.text))
        if (
            question is context.table.question
            and question.kind == "rabbit"
            and len(text.split()) <= 2
            and text[0].isalpha()
        ):
            name = text.partition(",")[0].strip(".!")
            known = find_rabbit(context, name) or next(iter(context.kin.names_in(text)), None)
            yield line.whole(Choose(question, (known or name.title(),)))


def each_their_own(line: Line) -> Iterator[Claim]:
    """ "Wick is winded, and Sorrel takes the panic"."""
    context = line.context
    asked = {context.name(q.rabbit): q for q in reversed(context.table.questions) if q.rabbit and q.kind == "choice"}
    if len(asked) < 2 or len(line.text) > LONGEST_ANSWER:
        return
    players = (sheet.player for sheet in context.table.sheets.values() if sheet.player.isalpha())
    names = "|".join(["I", *map(re.escape, (*asked, *players))])
    next_rabbit = rf"(?=(?:{names})\b|[\w ]{{1,30}} for (?:{names})\b)"
    parts = re.split(rf"(?:[,;.]\s(?:and\s)?|\sand\s|{_AFTER_A_NUMBER}\s){next_rabbit}", line.text, flags=re.IGNORECASE)
    addressed = [questions_addressed(context, part)[0] for part in parts if part]
    heard = [(question, choice) for question, text in addressed if (choice := hear_choice(text, question))]
    if len({question.rabbit for question, choice in heard if not choice.problem}) == len(parts) > 1:
        yield line.whole(*(choosing(question, choice) for question, choice in heard))


def whose_line(line: Line) -> Iterator[Claim]:
    """At "who?", a few words that name one player or one rabbit, and tell of no move."""
    context, question = line.context, line.context.table.question
    if not (question and question.key == "who" and turns_since(context, question) == 0):
        return
    named = player_rabbits_in(context, talk.affirmed(line.text))
    short = len(line.text.split()) <= _SHORT_ANSWER and not line.text.endswith("?")
    if short and len(named) == 1 and any(one.key == named[0] for one in question.options) and not line.reading.moves:
        yield line.whole(Choose(question, (named[0],)), score=_PLAINLY)


def likewise(line: Line) -> Iterator[Claim]:
    """ "Same for Wick", straight after another rabbit's answer to the same question."""
    context = line.context
    alike = context.table.question and grammar("likewise").fullmatch(line.folded)
    if alike and (last := last_choice(context)):
        _, answered, picks = last
        named = player_rabbits_in(context, line.text)
        same = [
            one for one in context.table.questions if one.key == answered.key and (not named or one.rabbit in named)
        ]
        offered = all({*picks} <= {option.key for option in one.options} for one in same)
        if offered and len(same) == max(len(named), 1):
            yield line.whole(*(Choose(one, picks) for one in same))


def turns_since(context: Context, question: Question) -> int:
    return sum(earlier.position > question.turn for earlier in islice(context.past(), TURNS_BEFORE_STALE))


def is_about_another(context: Context, question: Question, text: str) -> bool:
    """It names some other rabbit, and not the chooser."""
    chooser_speaks = re.search(r"\b(?:i|im|ill|id|me|my)\b", fold(text))
    for_the_gm = question.act.move.startswith("gm.") or question.key in ("rout", "deaths", "who", "whom", "move")
    return not (for_the_gm or chooser_speaks) and bool(set(context.kin.names_in(text)) - set(question.act.targets))


def fresh_move(line: Line, question: Question) -> float:
    """The chance that the line narrates some move other than the one that asks."""
    own = "advance" if question.key == "move" else question.act.move.partition(".")[0]
    reading = line.reading
    return max(
        (heard.confidence for heard in reading.moves if heard.move != own and reading.decision == "act"), default=0
    )


def _worded_score(line: Line, question: Question, choice: Choice) -> float:
    """The longer the line, and the older the question, the more of the line must be the answer."""
    # Fleeing a fight, and the move that a scar crosses off, sound like moves themselves.
    names_a_move = question.key in ("stand", "scar") or (question.key == "struggle" and "scar" in line.folded.split())
    stale = turns_since(line.context, question) >= TURNS_BEFORE_STALE
    terse = question.key in ("reading", "gm-move") or any(option.key == "yes" for option in question.options)
    too_long = len(line.text.split()) > (_SHORT_ANSWER if terse else _LONG_ANSWER)
    if stale or too_long or (fresh_move(line, question) and not names_a_move):
        return choice.share * (choice.share > _MOSTLY and not too_long)
    if question.key == "struggle" and any(heard.move == "struggle" for heard in line.reading.moves):
        return 1  # the same struggle goes on
    if question.key in QUESTIONS:
        others = line.chance(*_NO_ANSWERS, *(() if names_a_move else LABELS[1:]), "declare", "speak")
        return max(choice.share, 0.4 + 0.5 * line.chance("answer")) * (1 - others / 2) * 0.9
    return 0.9 - 0.5 * line.chance(*_NO_ANSWERS) * (1 - choice.share)


def worded(line: Line) -> Iterator[Claim]:
    """By the phrasings of choices.yaml, for the many questions that the encoder knows nothing of."""
    context = line.context
    for question, text in questions_addressed(context, line.text) if not line.text.endswith("?") else ():
        fits = question.kind in ("choice", "number") and not is_about_another(context, question, text)
        if fits and not _is_the_gms_own_move(line, question) and (choice := hear_choice(text, question)):
            rest = [p for p in line.reading.passages if p.chance("answer", NONE) < _MOSTLY]
            extent = Extent(
                0, rest[0].start if rest and rest[0].start and line.chance("answer") > _MOSTLY else len(line.text)
            )
            yield Claim(
                (choosing(question, choice, line.text),), extent, _worded_score(line, question, choice), "pattern"
            )
            return


def as_explained(line: Line) -> Iterator[Claim]:
    """ "Yes, that one", of the option that has just been asked about."""
    context, question = line.context, line.context.table.question
    offered = question and any(one.key == context.explained for one in (*question.options, *question.unlisted))
    if question and offered and not line.text.endswith("?") and grammar("that_one").search(line.folded):
        yield from [line.whole(Choose(question, (context.explained,)))] * (not grammar("negation").search(line.folded))


def in_a_sentence(line: Line) -> Iterator[Claim]:
    """One sentence is plainly the answer, and the rest is story."""
    context, sentences = line.context, line.sentences[:_SENTENCES_SEARCHED]
    opening = re.match(r"(?:[^, ]+ ){2,7}[^, ]+(?=,)", line.text)
    own = opening and (context.solo or player_rabbits_in(context, opening[0].partition(" ")[0]))
    for sentence in (*(sentences if len(sentences) > 1 else ()), *([opening] if opening and own else ())):
        for question, text in questions_addressed(context, sentence[0])[:1]:
            patience = TURNS_BEFORE_STALE if context.solo and fold(sentence[0]).isdigit() else 1
            fresh = question.kind == "choice" and turns_since(context, question) < patience
            choice = hear_choice(text, question) if fresh and not question.act.move.startswith("gm.") else None
            declining = choice and choice.picks == ("stay",) and "panic" in fold(line.text[sentence.end() :]).split()
            if choice and not (choice.problem or declining) and choice.share > _MOSTLY and sentence[0][-1] != "?":
                score = 0.8 * (1 - line.chance("chatter") * (not context.solo))
                yield Claim((choosing(question, choice, line.text),), Extent(*sentence.span()), score, "pattern")
                return


def _is_spelt_out(context: Context, sentence: str, option: Option) -> bool:
    """It names the option's rabbit, or has a run of its words, and does not deny it."""
    said, label = fold(sentence), fold(option.label.partition(" (")[0]).split()
    runs = (" ".join(label[start : start + _A_RUN]) for start in range(len(label) - _A_RUN + 1))
    quoted = any(len(telling_words(run)) > 1 and f" {run} " in f" {said} " for run in runs)
    denied = any(found[0] not in label for found in grammar("negation").finditer(said))
    return not denied and (quoted or option.key in context.kin.names_in(sentence))


def spelt_out(line: Line) -> Iterator[Claim]:
    """Straight after a solo player is asked, a statement that spells out just one option, whatever else it says."""
    context, question = line.context, line.context.table.question
    if not (context.solo and question and question.kind == "choice" and question.picks == 1):
        return
    if turns_since(context, question) or not could_answer(line.text, question) or '"' in straighten(line.text):
        return
    options = (*question.options, *question.unlisted)
    meant = [one for one in options if any(_is_spelt_out(context, said[0], one) for said in line.sentences)]
    doing = line.reading.decision == "act" or line.chance("speak", "look", "ask", "handle") > _MOSTLY
    if len(meant) == 1 and not doing:
        yield line.whole(Choose(question, (meant[0].key,)), score=_BEYOND_TALK)


def asked_for(line: Line) -> Iterator[Claim]:
    """ "Can I have Storyteller instead?"."""
    for sentence in line.sentences[:_SENTENCES_SEARCHED] if line.context.table.question else ():
        request = grammar("asking_for").match(said := fold(sentence[0]))
        for question, text in questions_addressed(line.context, f"I take{said[request.end() :]}") if request else ():
            choice = hear_choice(text, question) if question.kind == "choice" else None
            if choice and choice.plain and not choice.problem:
                yield line.whole(choosing(question, choice), score=0.9)
                return


def may_have_tried(line: Line) -> bool:
    """Whether a line that settled nothing could be a try at the question just asked."""
    context, question = line.context, line.context.table.question
    if (
        question is None
        or question.kind != "choice"
        or question.act.move.startswith("gm.")
        or question.key == FOLLOW_UP
    ):
        return False
    text = as_the_chooser(context, question, line.text)
    just_asked = turns_since(context, question) == 0 and line.chance("chatter") <= line.chance("answer")
    just_asked = just_asked and (not line.script.text or line.chance("answer") > _MOSTLY)
    return just_asked and could_answer(text, question) and AnswerText.of(text).concerns_the_chooser()
