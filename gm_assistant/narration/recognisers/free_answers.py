"""Answers that are no choice among options: a secret pick, a name, or words for the record."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration import move_writing, talk
from gm_assistant.narration.answers.choices import (
    Choice,
    could_answer,
    secret_pick_in,
)
from gm_assistant.narration.answers.text import telling_words
from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.intents import Choose, Command, Throw, Trouble
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.answers import FOLLOW_UP, choosing, fresh_move
from gm_assistant.narration.recognisers.ideas import deed_in
from gm_assistant.narration.table.company import clauses
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.voices import own_words
from gm_assistant.rules.acts import Question
from gm_assistant.rules.dice import STATS
from gm_assistant.text import fold, straighten

_ANSWERED_IN_A_WORD = ("name", "species", "predator", "words")
_SURELY_ASKING, _SURELY_CHATTER, _LIKELY_CHATTER = 0.8, 0.97, 0.6
_LONGEST_NAME = 4  # words


def _secret_pick(line: Line, question: Question) -> Iterator[Claim]:
    """Unless it is another move, a line typed unseen may give away a pick, and is never kept."""
    context, pick = line.context, secret_pick_in(line.text, question)
    if not fresh_move(line, question) or (pick and pick.plain):
        chooser = question.choosers[context.half_picked == question]
        in_turn = context.kin.names_in(" ".join(line.text.split()[:2]))[:1] in ([], [chooser])
        choice = pick if pick and in_turn else Choice(problem="I heard no pick, and kept nothing.")
        yield line.whole(choosing(question, choice), score=2)


def _name_in(text: str) -> str:
    """That of "Let's call it Set A Wire", or the capitals in a longer remark."""
    name = re.sub(phrasing("talk", "framing", "name").pattern, "", straighten(text), flags=re.IGNORECASE).strip(" ,:")
    name = re.split(r"(?<=[.!]) ", name)[0] if name != text else name
    titled = re.findall(r"(?<=[a-z,:.!] )[A-Z][a-z]+(?: [A-Z][a-z]*)+", name)
    return titled[-1] if titled and len(name.split()) > _LONGEST_NAME else name or text


def _words_in(text: str) -> str:
    told = telling_words(phrasing("talk", "framing", "words").sub("", fold(text)))
    return " ".join(word for word in told if word not in ("says", "said")) or text


def _words_given(line: Line) -> list[str]:
    """Each stands alone or after its giver. Amid other talk, only one that is plainly given counts."""
    script, spoken = line.script, list[tuple[str, bool]]()
    for part in clauses(script, []):
        at = script.in_line(part.start, part.end)
        said = [one for one in script.words if at.start <= one.start < at.end]
        text = " ".join(
            fold(line.text[one.start : one.end]) if one.text.startswith(("QUOTE", "NPC")) else one.text for one in said
        )
        bare = " ".join(pattern("around_a_word").sub("", text).split())
        if bare and not has("about_the_words", text):
            spoken.append((bare, has("giving_a_word", text)))
    if len(spoken) == 1 and (spoken[0][1] or len(spoken[0][0].split()) in (1, len(line.context.table.players) + 1)):
        listed = spoken[0][0].split()
        return listed if len(listed) != 2 and telling_words(spoken[0][0]) == listed else []
    alone = all(" " not in word for word, _ in spoken)
    return [word for word, given in spoken if " " not in word and (alone or given) and telling_words(word)]


def _for_a_vision(line: Line, question: Question) -> Iterator[Claim]:
    """At a table, words come with their givers' names and amid talk. The Seer may not wait for the last of them."""
    given, own = question.act.answers["given"], own_words(line.script, line.text)
    if len(given) > 1 and all(word in line.folded for word in given) and len(own.split()) > 2 * len(given):
        yield line.whole(Choose(question, (own,), ("vision",)), score=1.2)
        return
    if (words := _words_given(line)) and "?" not in line.text:
        yield line.whole(Choose(question, (" ".join(words),)), score=1.2)


def _unframed(line: Line, question: Question) -> str:
    if question.key == "words":
        return _words_in(line.text)
    if question.key == "name":
        return _name_in(own_words(line.script, line.text))
    if line.context.solo:
        return line.text
    text = re.sub(r"^[A-Z][a-z]+: ", "", own_words(line.script, line.text))  # whether or not the speaker is known
    return move_writing.epitaph_in(text) if question.key == "epitaph" else text


def _is_table_talk(line: Line, question: Question) -> bool:
    """Play goes on at a table while a question stands, and so does talk."""
    said = pattern("a_label").sub("", line.script.text, count=1).strip(" ,.:-")
    if question.key == "vision" or has("a_reaction", said) or has("only_dice", said):
        return True
    if question.key == "outcomes":
        return ";" not in line.text
    if question.key == "name" and len(said.split()) > _LONGEST_NAME:
        return True
    return line.chance("chatter") > (_SURELY_CHATTER if len(said.split()) <= _LONGEST_NAME else _LIKELY_CHATTER)


def early_dice(line: Line) -> Iterator[Claim]:
    """Dice that are thrown before Innovate has its trigger wait for it."""
    table, question = line.context.table, line.context.table.question
    early = question and question.key == "trigger" and not table.awaits_dice and has("only_dice", line.script.text)
    thrown = next(throws_in(line.text, expected=True), None) if early else None
    if thrown and thrown.dice:
        yield line.whole(Throw(thrown.dice, question=question), Trouble("Those dice are kept for it."))


def writing_a_move(line: Line) -> Iterator[Claim]:
    """A name or a stat that is plainly given, and outcomes that come before the move has its name or its stat."""
    question = line.context.table.question
    if question is None or question.act.move not in ("innovate.name", "innovate.stat") or "?" in line.text:
        return
    words = own_words(line.script, line.text)
    stats = [stat for stat in STATS if stat in line.folded.split()] if question.key == "stat" else []
    if len(stats) == 1 and has("giving_its_stat", line.script.text) and not line.companies[1:]:
        yield line.whole(Choose(question, (stats[0],)))
    elif len(move_writing.outcomes_in(words)) > 1 and _name_in(words) == words:
        yield line.whole(Trouble("Its outcomes come last.", remind=True))
    elif (
        question.key == "name" and _name_in(words) != words and phrasing("talk", "framing", "name").match(words.lower())
    ):
        yield line.whole(move_writing.named(question, _name_in(words)))


def renamed(line: Line) -> Iterator[Claim]:
    """Straight after a move is named: "no, call it Rafting"."""
    question = line.context.table.question
    naming = question and question.act.move == "innovate.stat" and _name_in(line.text) != line.text
    last = next(line.context.past(), None) if naming and talk.objects(line.text) else None
    if last and any(getattr(one, "key", "") == "name" for one in last.inputs):
        yield replace(line.whole(Command("undo")), rest=line.text)


def given(line: Line) -> Iterator[Claim]:
    """A secret pick, or words for the record."""
    question, text = line.context.table.question, line.text
    if question and question.kind == "secret":
        yield from _secret_pick(line, question)
    elif question and question.kind == "text" and question.key != FOLLOW_UP and not text.endswith("?"):
        if question.key == "words" and line.script.text:
            yield from _for_a_vision(line, question)
            return
        if question.key == "outcomes" and (written := move_writing.outcomes(line.context, question, text)):
            yield line.whole(written, score=2)
            return
        marked = text.startswith(('"', "“")) or (question.key == "trigger" and line.folded.startswith("when "))
        marked |= question.key == "name" and _unframed(line, question) != own_words(line.script, text)
        marked |= question.key == "epitaph" and not line.context.solo and move_writing.epitaph_in(text) != text
        vision = question.key == "vision" and any(fold(word) in line.folded for word in question.act.answers["given"])
        aside = question.key in _ANSWERED_IN_A_WORD and not could_answer(text, question)
        aside |= line.chance("ask") > _SURELY_ASKING
        aside |= not line.context.solo and _is_table_talk(line, question)
        aside |= line.context.solo and question.key in ("name", "outcomes") and ";" not in text and bool(deed_in(line))
        if marked or vision or not (aside or fresh_move(line, question)):
            words = _unframed(line, question)
            answer = move_writing.named(question, words) if question.key == "name" else Choose(question, (words,))
            yield line.whole(answer, score=1.2 if marked or vision else 0.85)
