"""Which of an adventure's ways a line attempts, by its words and its meaning together."""

import re
from collections.abc import Sequence

from gm_assistant.content.adventure import Way
from gm_assistant.narration import things, ways
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rulings.grammar import Step, doings_in
from gm_assistant.narration.rulings.parts import deed_told, doings
from gm_assistant.narration.speech.cast import (
    member_named,
)
from gm_assistant.narration.speech.evidence import is_said_by_name
from gm_assistant.narration.ways import roots, says
from gm_assistant.text import straighten
from gm_assistant.world.leads import is_still_possible
from gm_assistant.world.tale import Tale, tale_of

PLAINLY = 1.6  # a fit that has most of a way's own words
_UNLIKE, _ASKED_ALIKE, _ALIKE, _THE_SAME = 0.58, 0.5, 0.73, 0.86  # cosines with the nearest of a way's wordings
_WORD_FOR_WORD = 2.2
_LOOSELY = 0.68  # the cosine that is needed where only a noun is shared
_TELLING = ("tell", "ask", "say", "explain", "warn", "promise")
_FOR_WORDS = 0.15  # what a fit counts for, beside a cosine
_BY_ITS_MOVE = 0.4  # added to the fit of a way, when its own move is heard


def _is_ruled_out(line: Line, tale: Tale, way: Way, steps: Sequence[Step]) -> bool:
    """Whatever words it shares with the way, the line only talks of it, or is about another of the story's things."""
    context, question = line.context, line.context.table.question
    if not steps:
        return says("no_attempt", line.text) or bool(question and question.key == "demand")
    speaking = intents("deeds")["speaking"]
    said_too = (
        way.folk
        or way.move == "speak-plainly"
        or any(one.partition(" ")[0] in speaking for one in (way.do or "", *way.like))
    )
    if steps[0].verb in _TELLING and " then " not in line.folded and not said_too:
        return True
    own = {root for wording in (way.do or "", *way.like) for root in roots(tale.phrase(wording))}
    phrases = [words for step in steps for words in (step.thing, step.where[1]) if roots(words)]
    props = {words: one.name for words in phrases if (one := things.thing_in(context, words)) and tale.prop(one.name)}
    return bool(props and way.things) and not any(
        name in way.things or roots(words)[-1] in own for words, name in props.items()
    )


def _steps_in(line: Line) -> list[Step]:
    """Those that are told, or else those that are proposed aloud."""
    aloud = re.sub(r"(?i)\blet us\b", "we", straighten(line.text).replace('"', "")) if '"' in line.text else ""
    told = doings(line) or (one for one in doings_in(aloud, line.context.scene.library.nouns) if one.subject)
    return [step for doing in told for step in doing.steps]


def _likeness(line: Line, way: Way, words: Extent) -> float | None:
    """Of the line, or of one of its sentences. None if there is no encoder."""
    likest, sentences = line.reading.likest, [Extent(*one.span()) for one in line.sentences[:3] if "?" not in one[0]]
    return max(likest(one, way.examples)[1] for one in (words, *sentences * (len(sentences) > 1))) if likest else None


def _is_asked_of(line: Line, tale: Tale, way: Way) -> bool:
    """Whether the line bids or begs, by name, the one whom the way has to talk round."""
    called = member_named(line.context, tale, line.text) if is_said_by_name(line) or '"' in line.text else None
    bidding = line.chance("speak.order", "speak-plainly", "speak.bargain") > 0.3 and "?" not in line.text
    return bidding and way.move == "speak-plainly" and any(tale.member(one) == called for one in way.folk)


def _fit(line: Line, tale: Tale, way: Way, heard: ways.Heard, steps: Sequence[Step], like: float | None) -> float:
    """By its words, unless it means something else; or by its meaning, if it is a deed that could be this one."""
    fit, here = ways.fit(tale, way, heard), tale.place_of(way) == line.context.stage.place_name
    if ways.is_too_slight(tale, way, heard, steps) or ways.is_about_another(tale, way, steps):
        return 0.0
    idle = bool(steps) and (ways.is_idle(tale, way, steps) or says("ends_looking", line.text))
    if idle and fit < _WORD_FOR_WORD and way.move != "pay-attention":
        return 0.0
    if like is None or tale.is_spent(way):
        return fit * (fit > 1 or not tale.is_spent(way))
    if ways.leaves_out_whom(tale, way, heard, steps) and like < _ALIKE + 0.04 and len(steps) > 1:
        return 0.0
    if (
        here
        and not heard.props - {""}
        and like >= (_ASKED_ALIKE if tale.is_open(way) else _UNLIKE)
        and _is_asked_of(line, tale, way)
    ):
        return max(fit, PLAINLY + 0.4)
    if like < _THE_SAME - 0.06 and ways.is_other_work(tale, way, heard):
        return 0.0
    doing = steps and not (idle or (is_said_by_name(line) and '"' not in line.text))
    spoken = (
        '"' in line.text
        or line.chance("speak", "speak-plainly") > 0.3
        or any(step.verb in intents("deeds")["speaking"] for step in steps)
    )
    if way.move == "speak-plainly" and steps and not spoken and fit < PLAINLY:
        return 0.0
    enough = _UNLIKE + 0.05 if way.move in ("dig", "bolt") and line.chance(way.move) > 0.4 else _ALIKE
    enough += 0.04 * bool(way.to and not way.move)  # no roll warns of it
    by_meaning = (PLAINLY if like >= _THE_SAME else 1.0) if doing and here and like >= enough else 0.0
    borne_out = like >= (_UNLIKE if fit >= 1 else _LOOSELY) or (len(heard.roots) <= 2 and fit >= 1)
    return max(by_meaning, fit * (fit >= PLAINLY or borne_out))


def _heard(line: Line, words: str, steps: Sequence[Step]) -> ways.Heard:
    context, question = line.context, line.context.table.question
    moves = frozenset(one.move for one in line.reading.moves if line.reading.decision == "act")
    sensing = things.has("studying", words) or says("searching", words) or says("idly", words)
    working = not sensing and line.chance("speak", "look", "ask", "oracle", "declare", "pay-attention") < 0.5
    clauses = re.split(r"[.!;]| but ", re.sub(r"[^.!?]*\?", "", words))
    meant = frozenset(roots(" ".join(one for one in clauses if not says("undone", one))))
    places = frozenset(root for place in context.scene.setting.places for root in roots(place.name))
    choosing = bool(question and question.key == "adventure")
    props = frozenset(told.meant(step.thing).here for step in told.work) if (told := deed_told(line)) else frozenset()
    return ways.Heard(meant, moves, working, places, choosing, props, ways.sorts_of_work(steps))


def _candidates(line: Line, tale: Tale, words: str, heard: ways.Heard, steps: Sequence[Step]) -> list[Way]:
    known = [
        way for way in tale.beat.ways if way.do and (way.locked or tale.is_spent(way) or is_still_possible(tale, way))
    ]
    known += (way for way in tale.ways_out_of_turn if tale.place_of(way) == line.context.stage.place_name)
    known = [
        way for way in known if not (tale.is_open(way) if heard.choosing else _is_ruled_out(line, tale, way, steps))
    ]
    if says("only_looking", words):
        known = [way for way in known if any(says("only_looking", one or "") for one in (way.do, *way.like))]
    return known if heard.roots else []


def likeliest(line: Line, tale: Tale, words: str, extent: Extent) -> tuple[float, Way] | None:
    """With its fit. `words` are the line without its dice."""
    steps = _steps_in(line)
    heard, ranked = _heard(line, words, steps), []
    for way in _candidates(line, tale, words, heard, steps):
        like = None if heard.choosing else _likeness(line, way, extent)
        if fit := _fit(line, tale, way, heard, steps, like):
            by_words = fit + tale.is_open(way) * (0.05 + _BY_ITS_MOVE * (way.move in heard.moves))
            ranked.append(((like or 0) + _FOR_WORDS * by_words, fit, way))
    if '"' in line.text and doings(line):  # what is called out on the way does not outweigh the deed itself
        deeds = (each for each in ranked if each[1] >= 1 and each[2].move != "speak-plainly")
        ranked = [each for each in deeds if not ways.is_idle(tale, each[2], steps)] or ranked
    return max(ranked, key=lambda each: each[0])[1:] if ranked else None


def served_by(line: Line) -> Way | None:
    """The way whose work an invention would do. It must be about the task, and the way have no more to tell."""
    tale, here, said = tale_of(line.context.scene), line.context.stage.place_name, {*roots(line.text)}
    if tale is None or tale.beat.ask:
        return None
    plain = (
        way for way in tale.open_ways if way.do and way.to and not (way.folk or way.cast or way.clues or way.gives)
    )
    on_task = len(said & {*roots(tale.text(tale.beat.task))}) > 1
    apt = (way for way in plain if tale.place_of(way) == here and (on_task or said & ways.nouns_of(tale, way)))
    likes = ((_likeness(line, way, Extent(0, len(line.text))) or 0.0, way) for way in apt)
    like, way = max(likes, key=lambda each: each[0], default=(0.0, None))
    return way if like >= _ASKED_ALIKE else None
