"""Talk and questions, as the adventure in hand takes them, or the one that is just over."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers.ideas import deed_in
from gm_assistant.narration.recognisers.wondering import (
    as_written,
    asked_of_it,
    is_unanswered,
    put_to_the_hearer,
    weighed,
    wonder,
    wondered,
)
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import sayings_in
from gm_assistant.narration.speech.cast import listening, of_the_matter, to_a_creature
from gm_assistant.narration.speech.relevance import (
    SURELY,
    best_answers,
    finding_in,
)
from gm_assistant.narration.speech.stances import stance_for
from gm_assistant.narration.statements import is_of_what_was_declared
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.table_events import Remarked
from gm_assistant.world import whereabouts
from gm_assistant.world.quest import ABOUT, ANSWER, AT_LARGE, CAST, FOUND, IN_HAND, STANCE, cued
from gm_assistant.world.remarks import Party, Remark
from gm_assistant.world.tale import Tale, tale_of, tale_told


def _as_remembered(line: Line, tale: Tale, speak: i.Speak) -> i.Pursue | None:
    """Words about the adventure that is over, to a rabbit who is at hand."""
    context, rabbit = line.context, speak.remark.to.rabbit
    if not (
        rabbit and speak.remark.manner in ("ask", "tell") and whereabouts.is_about(context.kin, context.stage, rabbit)
    ):
        return None
    cues = best_answers(line, tale, tale.member_who_is(rabbit), least=SURELY)
    cues = [cue for cue in cues if cue.startswith((ANSWER, ABOUT, STANCE))]
    return wonder(line, *cues, of=rabbit) if cues else None


def _with_their_part(line: Line, tale: Tale, question: i.Recall | i.Kinship) -> list[i.Intent]:
    """Who one of the cast is, which the family's records hardly tell, and of an outsider not at all.

    In the midst of talk, what happened is for the hearer to tell.
    """
    if isinstance(question, i.Recall) and not question.rabbit and (theirs := put_to_the_hearer(line, tale, SURELY)):
        return [theirs]
    asked = says("who_they_are", line.text) and stance_for(line, tale, None, sayings_in(line)[0], local=True)
    written = tale.adventure.character(asked.subject.who or "") if asked else None
    if not (asked and written):
        return [question]
    part = wonder(line, *asked.cues)
    return [question, part] if written.is_resident and isinstance(question, i.Recall) else [part]


def _prompted(line: Line, tale: Tale) -> i.Speak | None:
    """A "go on" is for one who has just been seen to have more to say, unless the way on was pointed out."""
    context, to = line.context, parties.whoever(line.context)
    member = listening(context, tale, to) if parties.is_in_talk(context) and says("prompting", line.text) else None
    advised = any(isinstance(event, Remarked) for turn in islice(context.past(), 1) for event in turn.events)
    waiting = member and tale.held_by(member, "ask") and not advised
    return of_the_matter(line, tale, i.Speak(Remark("ask", to), context.me)) if waiting else None


def _as_news(line: Line, tale: Tale) -> i.Speak | None:
    """A report in the midst of it, on something that its hearer has their own view of."""
    report = line.context.stage.home.report
    member = tale.member_who_is(report.listener) if report else None
    each = (stance_for(line, tale, member, said, local=False) for said in sayings_in(line, member) if member)
    found = next((one for one in each if one and one.named), None)
    if not (member and found):
        return None
    cues = (IN_HAND, *found.cues, f"{CAST}{member.id}")
    return i.Speak(Remark("tell", Party("rabbit", member.rabbit), "errand", cues=cues), line.context.me)


def _studies(tale: Tale, intent: i.Intent) -> bool:
    looking = isinstance(intent, i.Look) and intent.thing and tale.prop(intent.thing.name)
    return bool(looking) or (
        isinstance(intent, i.MakeMove) and intent.act.move == "pay-attention" and bool(tale.prop(intent.act.thing))
    )


def _aim(intent: i.Intent) -> object:
    """What it comes to, if another part of the line may come to the same."""
    if isinstance(intent, i.Speak):
        return [cue for cue in intent.remark.cues if cue.startswith((ANSWER, ABOUT, STANCE))] or None
    if isinstance(intent, i.Look) and intent.thing:
        return intent.thing.name
    return intent if isinstance(intent, i.Pursue | i.Look) else None


def _afterwards(line: Line, tale: Tale, intent: i.Intent) -> i.Intent:
    if isinstance(intent, i.Speak):
        return _as_remembered(line, tale, intent) or intent
    if not isinstance(intent, i.Ask | i.Consult):
        return intent
    endings = (one for one in tale.adventure.endings if one.id in tale.marks)
    told = {root for one in endings for root in roots(tale.text(one.deed) + " " + tale.text(one.thread))}
    beasts = {root for one in tale.quest.cast if one.animal for root in roots(one.animal)}
    settled = told & beasts & {*roots(line.text)} and (isinstance(intent, i.Consult) or not intent.about)
    outcome = wonder(line, AT_LARGE) if settled else intent
    return as_written(line, tale, intent) or outcome


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """Talk, questions and searches, as the adventure in hand takes them."""
    tale = tale_of(line.context.scene) if line.context.in_a_solo_scene else None
    if line.text.startswith("/"):
        return list(found)
    if tale is None:
        told = tale_told(line.context.scene) if line.context.in_a_solo_scene else None
        return [_afterwards(line, told, one) if told else one for one in found]

    def taken(intent: i.Intent) -> i.Intent:
        match intent:
            case i.Ask("whereabouts"):
                return intent
            case i.Speak(remark) if remark.manner == "ask" and says("of_it", line.text):
                return of_the_matter(line, tale, replace(intent, remark=structs.replace(remark, matter="errand")))
            case i.Speak():
                return of_the_matter(line, tale, intent)
            case i.Go() | i.Ask() if len(found) == 1 and (prompted := _prompted(line, tale)):
                return prompted
            case i.Ask() | i.Consult() if not is_of_what_was_declared(
                line.context, line.text, getattr(intent, "inquiry", None)
            ):
                return asked_of_it(line, tale, intent)
            case i.Declare() | i.Colour() if says("suspecting", line.text) and len(found) == 1 and not deed_in(line):
                proven = tuple(f"{ABOUT}{clue}" for clue in cued(tuple(finding_in(line, tale, None)), FOUND))
                return wonder(line, *proven) if proven else wondered(line, tale, intent)
            case i.Declare() | i.Colour() | i.Scheme() if line.text.endswith("?") and len(found) == 1:
                return weighed(line, tale) or intent
            case i.HomeLife(act) if act.move == "gm.report":
                return _as_news(line, tale) or intent
            case i.Look(thing) if thing and tale.prop(thing.name) and says("searching", line.text):
                return replace(intent, searching=True)
        return intent

    if len(found) == 1 and isinstance(found[0], i.Recall | i.Kinship):
        return _with_their_part(line, tale, found[0])
    if list(found) == [i.Command("home", "food")] and (own := as_written(line, tale, i.Ask(""))):
        return [own]  # the story may have emptied the store
    meant = list(map(taken, to_a_creature(line, tale, found)))
    if any(_studies(tale, one) for one in meant):  # what is found will answer, and chance might contradict it
        meant = [one for one in meant if not (isinstance(one, i.Consult | i.Ask) or is_unanswered(one))]
    if any(isinstance(one, i.MakeMove | i.Go) for one in meant):  # it was only a cry on the way
        meant = [one for one in meant if not is_unanswered(one)]
    aims = list(map(_aim, meant))
    return [one for n, one in enumerate(meant) if aims[n] is None or aims[n] not in aims[:n]]
