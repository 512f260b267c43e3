"""Asking after home, staying there, and what is said and done on coming back."""

import re
from collections.abc import Iterator

from gm_assistant.content.schema import TIMES
from gm_assistant.narration import gazetteer
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import number_of, take_dice
from gm_assistant.narration.home_words import found, is_a_custom, keys_fitting, keys_found, warren_named_in
from gm_assistant.narration.intents import Command, Declare, HomeLife, MakeMove, Wait
from gm_assistant.narration.line import TAKEN_AS_READ, Claim, Line, claim_on
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.topics import threat_spoken_of
from gm_assistant.narration.statements import statements_of
from gm_assistant.narration.ways import roots
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk, residents, scenery, whereabouts
from gm_assistant.world.home import Report
from gm_assistant.world.residents import lives_at_home
from gm_assistant.world.tale import tale_told

LONGEST = 400  # characters. A longer line is none of these
OUTRIGHT, OVER_A_QUESTION = 1.4, 2.5  # scores
_LONGEST_QUESTION = 100
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30}
A_FEW_DAYS = 3
_MOSTLY = 0.5
_AN_EXCLAMATION = 3  # words
_SOME_NEWS = 8
_AN_ACCOUNT = 3


def is_at_hand(line: Line) -> bool:
    context = line.context
    return context.solo and context.stage.home.founded and bool(context.table.sheets) and len(line.text) <= LONGEST


def is_told(line: Line) -> bool:
    return "?" not in line.text and not gazetteer.says("hedged", line.folded)


def _topic(line: Line, said: str) -> str | None:
    sections = ("asked", *["asked_there"] * line.context.stage.at_home)
    return next((topic for section in sections for topic in keys_fitting(section, said)), None)


def asked_together(line: Line) -> Iterator[Claim]:
    """Several questions, all about home."""
    if is_at_hand(line) and '"' not in line.text:
        parts = [fold(part) for part in re.split(r"[?.]|,? and (?=wh|how |is |are |do )", line.text) if fold(part)]
        topics = [_topic(line, part.removeprefix("and ")) for part in parts]
        if len(topics) > 1 and all(topics):
            yield line.whole(*(Command("home", topic or "") for topic in dict.fromkeys(topics)))


def asked(line: Line) -> Iterator[Claim]:
    if is_at_hand(line) and len(line.text) <= _LONGEST_QUESTION and '"' not in line.text:
        *before, question = (fold(sentence[0]) for sentence in line.sentences or [[""]])
        said = question if len(" ".join(before).split()) <= _AN_EXCLAMATION else line.folded
        said = said.removeprefix("so ").removeprefix("and ")
        if (topic := _topic(line, said)) is not None:
            yield line.whole(Command("home", topic))
        if found("asking_after", said) and _is_of_the_trouble(line):
            yield line.whole(Command("home", "trouble"))
        if len(line.sentences) > 1 and "courting" in keys_fitting("asked", fold(line.sentences[-1][0])):
            yield line.whole(Command("home", "courting"))
        if (asking := found("who_holds", said)) and (role := parties.role_in(line.context, asking["role"])):
            yield from [line.whole(Command("home", role))] * bool(folk.holder_of(line.context.kin, role))


def _length(said: str, *, at_home: bool) -> int:
    """In days, if the words are of time that passes."""
    span = found("passing", said, "days") or found("staying", said, "days")
    if span is None or (span["unit"] == "day" and not at_home):
        return A_FEW_DAYS * bool(at_home and found("a_while", said, "days"))
    number = number_of(span["count"] or "") or (A_FEW_DAYS if span["unit"].endswith("s") else 1)
    return number * _DAYS_IN[span["unit"].removesuffix("s")]


def days(line: Line) -> Iterator[Claim]:
    """Weeks that merely go by are Time Goes By, and so is a long stay."""
    for sentence in line.sentences if is_at_hand(line) and '"' not in line.text else ():
        said = fold(sentence[0])
        supposed = "?" in sentence[0] or found("not_days", said, "days") or "if" in said.split()
        length = 0 if supposed else _length(said, at_home=line.context.stage.at_home)
        if length > _DAYS_IN["fortnight"] and not line.reading.moves:
            yield Claim((HomeLife(Act("time-goes-by")),), Extent(*sentence.span()), OUTRIGHT, "pattern")
        elif 0 < length <= _DAYS_IN["fortnight"]:
            stay = Act("gm.stay", subject=str(length), cues=tuple(keys_found("work", said)))
            yield Claim((HomeLife(stay),), Extent(*sentence.span()), OUTRIGHT, "pattern")


def growing_up(line: Line) -> Iterator[Claim]:
    """Kits grow up between chapters."""
    context = line.context
    young = (
        context.me and is_at_hand(line) and set(residents.heirs(context.scene, context.me)) & set(context.kin.young())
    )
    if (
        young
        and is_told(line)
        and '"' not in line.text
        and found("growing_up", line.folded)
        and not context.table.closing
    ):
        yield line.whole(Command("chapter", "end"), score=OVER_A_QUESTION)


def to_bed(line: Line) -> Iterator[Claim]:
    """To sleep the night through at leisure is to let a day pass, which includes a Relax."""
    stage = line.context.stage
    if not (is_at_hand(line) and stage.at_home):
        return
    if found("overnight", line.folded) and is_told(line) and not (stage.quest or stage.threat):
        yield line.whole(HomeLife(Act("gm.stay", subject="1", until="dawn")), score=OUTRIGHT)
    elif found("overnight", line.folded) and is_told(line):
        yield line.whole(HomeLife(Act("relax", line.context.me, until="dawn")), score=OUTRIGHT)
    elif found("to_bed", line.folded):
        yield line.whole(HomeLife(Act("relax", line.context.me)), score=OUTRIGHT)


def later_on(line: Line) -> Iterator[Claim]:
    """At home, a line that opens with "the next morning" lets that time pass before somebody is sought out."""
    stage = line.context.stage
    when = found("later_on", line.folded) if is_at_hand(line) and stage.at_home and not stage.threat else None
    with_somebody = when and (line.context.kin.names_in(line.text) or {"him", "her"} & set(line.folded.split()))
    if when and with_somebody and not gazetteer.place_in(line.context.scene, line.text, elsewhere=True):
        hour, hours = gazetteer.hour_in(when["when"]), dict(zip(TIMES, (*TIMES[1:], TIMES[0]), strict=True))
        tomorrow = found("another_day", when["when"])
        if tomorrow or hour != stage.time or "later" in when["when"]:
            until = hours[stage.time or "dusk"] if hour in (None, stage.time) else hour
            a_day = HomeLife(Act("gm.stay", subject="1", until="" if hour in (None, "day") else hour or ""))
            yield Claim((a_day if tomorrow else Wait(until),), TAKEN_AS_READ, OUTRIGHT, "pattern")


def _is_of_the_trouble(line: Line) -> bool:
    """While it is being taken on, the adventure answers for it."""
    stage = line.context.stage
    course = stage.saga.course_in(line.context.scene.setting.name)
    faced = course and stage.quest and stage.errand and stage.errand.aim == course.name
    return bool(course and not faced and fold(course.name).split()[-1] in line.folded.split())


def asked_of_a_resident(line: Line) -> Iterator[Claim]:
    """By name, in one question or in "ask Tansy about..."."""
    context, said, text = line.context, line.folded, straighten(line.text)
    if not is_at_hand(line) or len(text) > _LONGEST_QUESTION or len(re.findall(r"[.!?]", text)) > 1:
        return
    asking = found("asking_of", said)
    called = re.search(r"^\"?([\w ]+),|, ([\w ]+)\?", text) if "?" in text else None
    whom = asking["whom"] if asking else (called[1] or called[2]) if called else None
    hearer = parties.party_in(context, whom) if whom else None
    rabbit = hearer.rabbit if hearer else context.scene.face if asking and not whom else None
    if rabbit and lives_at_home(context.scene, rabbit) and whereabouts.is_about(context.kin, context.stage, rabbit):
        topics = [*keys_found("hearsay", said), *["trouble"] * _is_of_the_trouble(line)]
        yield from (line.whole(HomeLife(Act("gm.hearsay", context.me, (rabbit,), subject=one))) for one in topics)


def _told(line: Line, report: Report, threat: str) -> list[str]:
    said = line.folded
    cues = [cue for cue in keys_found("report", said) if not (cue == "lie" and found("told_no_lie", said))]
    cues += ["success"] * bool(found("got_it", said) and gazetteer.shares_a_thing(said, report.matter))
    if "omission" in cues:
        return [cue for cue in cues if cue not in ("warning", "all", "silence")]
    return [*cues, *["warning"] * bool(threat and "safe" not in cues and "warning" not in cues)]


def _found_out(line: Line) -> str:
    """In the adventure that is just over, and how it ended."""
    tale = tale_told(line.context.scene)
    return (
        " ".join(
            tale.text(one) for one in (*(clue.fact for clue in tale.known), tale.ending and tale.ending.deed) if one
        )
        if tale
        else ""
    )


def _is_of_the_adventure(line: Line) -> bool:
    return len({*roots(line.text)} & {*roots(_found_out(line))}) >= _AN_ACCOUNT


def reported(line: Line) -> Iterator[Claim]:
    """While whoever asked has the floor, any news will do. After that it must be plainly told."""
    context, said, report = line.context, line.folded, line.context.stage.home.report
    if not (is_at_hand(line) and context.stage.at_home) or line.text.rstrip('"” ').endswith("?"):
        return
    lie = context.stage.home.lie
    if lie and found("confessing", said) and ('"' not in line.text or context.scene.face in (None, lie.listener)):
        yield line.whole(HomeLife(Act("gm.confess", context.me)), score=OUTRIGHT)
    if report is None or report.listener not in context.kin:
        return
    threat = threat_spoken_of(context, said)
    threat *= threat == report.threat or threat not in _found_out(line).lower()  # that one is part of the account
    cues = _told(line, report, threat)
    hailed = found("hearer", straighten(line.text).lower().lstrip('"'))
    hearers = context.kin.names_in(hailed["called"] or hailed["told"]) if hailed else []
    others = set(hearers) - {report.listener, *context.table.sheets}
    plainly = cues and (found("telling", said) or line.is_quoted_at(len(line.text) // 2))
    telling = found("of_the_trip", said) or {"silence", "omission"} & set(cues) or line.chance("speak.tell") > _MOSTLY
    addressed = context.kin.names_in(said.partition(" ")[0]) == [report.listener] or said.startswith("chief ")
    telling = telling or (addressed and len(said.split()) >= _SOME_NEWS - 2 and not line.reading.moves)
    stated = said.partition(" ")[0] != "i" and len(said.split()) >= _SOME_NEWS and line.chance("go", "handle") < _MOSTLY
    telling = telling or ((stated or _is_of_the_adventure(line)) and not line.reading.moves)
    telling = telling or any(len(speech.split()) >= _SOME_NEWS for speech in straighten(line.text).split('"')[1::2])
    if not others and (
        plainly or found("telling_the_chief", said) or (telling and context.scene.face == report.listener)
    ):
        yield line.whole(HomeLife(Act("gm.report", context.me, subject=threat, cues=tuple(cues))), score=OUTRIGHT)


def reported_outright(line: Line) -> Iterator[Claim]:
    report = line.context.stage.home.report
    if report and found("telling_the_chief", line.folded):
        yield from reported(line)


def shared(line: Line) -> Iterator[Claim]:
    context = line.context
    if is_at_hand(line) and context.stage.at_home and is_told(line) and found("sharing", line.folded):
        carried = scenery.carried_by(context.scene, context.me)
        if carried and "food" in scenery.properties(context.scene, carried) and not context.kin.names_in(line.text):
            yield line.whole(HomeLife(Act("gm.share", context.me)), score=OUTRIGHT)


def peacemaking(line: Line) -> Iterator[Claim]:
    """Talking one side of a quarrel round is Speak Plainly."""
    context = line.context
    if not (is_at_hand(line) and context.stage.at_home and found("peace", line.folded)) or line.text.endswith("?"):
        return
    at_odds = [one for quarrel in context.stage.home.quarrels for one in quarrel.rabbits]
    named = (*context.kin.names_in(line.text), context.scene.face)
    named += tuple(at_odds) * (not context.kin.names_in(line.text) and not context.stage.quest)
    if rabbit := next((one for one in named if one in at_odds and one not in context.table.sheets), None):
        words = take_dice(line.text)[0]
        act = act_for(context, Deed("speak-plainly", context.me, (rabbit,), words, True))
        yield from [claim_on(line.whole().extent, OUTRIGHT, MakeMove(act))] * (line.reading.decision != "act")


def declared(line: Line) -> Iterator[Claim]:
    """The warren's name, or one of its customs."""
    context = line.context
    if context.solo and context.table.sheets and len(line.text) <= LONGEST and "?" not in line.text:
        for sentence in line.sentences if '"' not in line.text[:1] else ():
            if warren_named_in(sentence[0]) or is_a_custom(sentence[0]):
                declare = Declare("fact", sentence[0], statements_of(context, sentence[0]))
                yield Claim((declare,), Extent(*sentence.span()), OUTRIGHT, "pattern")
