"""Questions for the GM that are an adventure's to answer, and not a table's or the oracle's."""

from gm_assistant.content.filling import blanks_in
from gm_assistant.narration import intents as i
from gm_assistant.narration import things, ways
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import OPEN_ENDED, spoken_of
from gm_assistant.narration.line import Line
from gm_assistant.narration.queries import named_odds
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import names_of, sayings_in, telling
from gm_assistant.narration.speech.cast import is_local, listening, member_named, of_the_matter
from gm_assistant.narration.speech.evidence import talks_on
from gm_assistant.narration.speech.relevance import (
    SURELY,
    TO_THE_POINT,
    best_answers,
    touches_a_secret,
)
from gm_assistant.narration.speech.stances import stance_for
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world.inquiries import Inquiry
from gm_assistant.world.quest import (
    ABOUT,
    ANSWER,
    AT_LARGE,
    CAST,
    IN_HAND,
    STANCE,
    cued,
)
from gm_assistant.world.remarks import Remark
from gm_assistant.world.scenery import things_here
from gm_assistant.world.tale import Tale

_IN_PASSING = 0.45  # of the words of a question for the oracle, that may be the adventure's too
_ALIKE = 2  # words shared
_OF_ITS_MAKING = ("count", "owner", "maker", "duration", "when", "why", "departure")  # which a table would make up
_BY_CHANCE = 2  # words that a question may share with a secret
_IN_PLAIN_SIGHT = (
    "resident",
    "companion",
    "clear",
    "hour",
    "place",
    "held",
    "company",
)  # topics of a yes-or-no question
_FOR_A_WITNESS = (*_OF_ITS_MAKING, "supposing", "fearing", "how", "either")
_OVER_THE_FAMILIAR = 0.1  # added to the score that is needed, where the GM has an answer of its own
_OF_THE_SCENE = ("word", "company", "here", "carrying", "recap", "rules", "sheet", "next", "goal", "self", "health")


def wonder(line: Line, *cues: str, of: RabbitId | None = None) -> i.Pursue:
    """The adventure's answer, from the GM or else `of` a rabbit."""
    return i.Pursue(Act("gm.adventure.wonder", line.context.me, (of,) if of else (), cues=cues))


def _is_wanted(line: Line, question: i.Consult) -> bool:
    """The oracle is asked by name, or given odds."""
    return question.odds != "even" or bool(named_odds(line.text)) or "oracle" in line.folded.split()


def _is_the_oracles(line: Line, tale: Tale, question: i.Ask | i.Consult) -> bool:
    """The scene settles it, or the oracle is asked for."""
    if isinstance(question, i.Ask):
        return False
    query = question.query
    its_own = (
        query.topic == "threat" and not line.context.stage.threat and {*roots(query.subject)} <= ways.matter_of(tale)
    )
    its_own = its_own or (not line.context.stage.threat and _is_at_large(line, tale, question))
    return _is_wanted(line, question) or not (its_own or query.topic in ("other", "living"))


def _is_at_large(line: Line, tale: Tale, question: i.Ask | i.Consult) -> bool:
    """Whether what anyone knows of its subject would do for an answer."""
    found = stance_for(line, tale, None, sayings_in(line)[0], local=True)
    if found is None:
        return False
    unmet = len(found.rest) * (1 - found.share)
    return unmet <= 1 + (found.named and (found.share > 0 or not isinstance(question, i.Consult))) + 2 * bool(
        found.named and found.subject.who
    )


def put_to_the_hearer(line: Line, tale: Tale, least: float) -> i.Speak | None:
    """In the midst of talk with one of the cast, if they have words of their own for it."""
    context, to = line.context, parties.whoever(line.context)
    member = listening(context, tale, to) if talks_on(line) and context.stage.quest else None
    cues = best_answers(line, tale, member, local=is_local(context, tale, to), least=least) if member else []
    if not (member and cues):
        return None
    held = {f"{ABOUT}{clue.id}" for clue, _ in tale.held_by(member, "ask", "press")}
    own = {f"{ANSWER}{n}" for n, answer in enumerate(tale.adventure.answers) if answer.by}
    theirs = cues[0] in held | own or cues[0].startswith(STANCE)
    return (
        i.Speak(Remark("ask", to, "errand", cues=(IN_HAND, *cues, f"{CAST}{member.id}")), context.me)
        if theirs
        else None
    )


def as_written(line: Line, tale: Tale, question: i.Ask | i.Consult) -> i.Intent | None:
    """A question for the GM that the adventure has an answer to. In the midst of talk, it may be the hearer's."""
    context = line.context
    about = question.about if isinstance(question, i.Ask) else ""
    if (
        (about in _OF_THE_SCENE and not (talks_on(line) and (about == "rules" or parties.sex_in(line.text))))
        or (about == "time" and not says("a_deadline", line.text))
        or _is_the_oracles(line, tale, question)
    ):
        return None
    if parties.has("open_ended", line.text) and len(telling(line.text)) < _ALIKE:
        return None
    familiar = about not in ("", "truth", "who-knows", "sign", "time")
    least = SURELY + _OVER_THE_FAMILIAR if familiar else SURELY if isinstance(question, i.Consult) else TO_THE_POINT
    if theirs := put_to_the_hearer(line, tale, least):
        return theirs
    cues = best_answers(line, tale, None, least=least, stances=_is_at_large(line, tale, question))
    if isinstance(question, i.Consult) and context.stage.quest and not (cues or question.query.there):
        thing = things.thing_in(context, line.text)
        cues = [] if thing and not tale.prop(thing.name) else touches_a_secret(line, tale)
    return wonder(line, *cues) if cues else None


def weighed(line: Line, tale: Tale) -> i.Intent | None:
    """A question of what would come of one of the ways, or whether one still holds, which chance must not answer."""
    done = (way for _, way in tale.adventure.ways if way.do and tale.is_spent(way) and says("lasting", line.text))
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    if step := next((way for way in done if {*roots(line.text)} - cast & {*roots(tale.phrase(way.do or ""))}), None):
        return i.Pursue(Act("gm.adventure.weigh", line.context.me, subject=step.id))
    heard = ways.Heard(frozenset(roots(line.text)), frozenset(), False, frozenset(), bool(tale.beat.ask))
    fits = {
        way.id: ways.fit(tale, way, heard) for way in tale.beat.ways if way.do and (tale.is_open(way) or way.locked)
    }
    best = max(fits, key=fits.__getitem__, default="")
    weighing = best and fits[best] >= 1 and says("weighing", line.text)
    return i.Pursue(Act("gm.adventure.weigh", line.context.me, subject=best)) if weighing else None


def _is_of_the_story(line: Line, tale: Tale, asked: Inquiry, cast: set[str]) -> bool:
    """Whether a table's answer, or a shrug, would be about what has been told or found."""
    said, thing = frozenset(roots(line.text)), things.thing_in(line.context, line.text)
    now = {root for part in (tale.beat.text, tale.beat.scene, tale.beat.task) for root in roots(tale.text(part))}
    if len(said & now - cast) >= _ALIKE and asked.facet in OPEN_ENDED and not asked.thing:
        return True
    if asked.facet in ("who", "what") and not asked.rabbit:
        return bool(said & cast) or (asked.facet == "who" and not asked.subject and bool(said))
    if asked.facet not in _OF_ITS_MAKING:
        return False
    told = (*(beat.text for beat in tale.adventure.beats if beat.id in tale.marks), *(one.fact for one in tale.known))
    story = {root for passage in told for root in roots(tale.text(passage))} & {*line.context.scene.library.nouns.known}
    vague = asked.facet in ("owner", "maker") or says("of_the_trouble", line.text)
    return bool(said & story - cast) or (vague and not thing)


def _of_the_scenery(context: Context, tale: Tale) -> frozenset[str]:
    """The roots of what is plainly here and is no prop. A question does not touch a secret by naming those."""
    about = (thing.name for thing in things_here(context.scene) if not tale.prop(thing.name))
    places = (place.name for place in context.scene.setting.places)
    threats = (threat.name for threat in context.stage.seen)
    return frozenset(root for name in (*about, *places, *threats) for root in roots(name))


def _bears_on_the_task(line: Line, tale: Tale) -> bool:
    """It asks after something that the task names, and that a clue is about."""
    sought = {root for clue, _ in tale.sources for word in clue.about for root in roots(word)}
    return bool(({*roots(line.text)} - names_of(tale)) & sought & {*roots(tale.text(tale.beat.task))})


def wondered(line: Line, tale: Tale, intent: i.Intent) -> i.Intent:
    """A question that only the adventure can answer goes to whoever is being talked to, or else is not guessed at."""
    context, said = line.context, frozenset(roots(line.text))
    said -= _of_the_scenery(context, tale) if isinstance(intent, i.Consult) else frozenset()
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    facts = {clue.id: {*roots(tale.text(clue.fact))} for clue in tale.adventure.clues}
    at_hand = {root for prop in tale.props for root in roots(prop.name)}
    crux = {*roots(tale.adventure.aim)} | (ways.matter_of(tale) - at_hand) & set().union(*facts.values())
    suspects = cast | {root for one in tale.adventure.cast for root in roots(one.role or "")}
    guess = not isinstance(intent, i.Ask) and bool(said & suspects) and not says("no_guess", line.text)
    shared = max([len((said - cast) & crux), *(len(said & own) for own in facts.values() if len(said & own) > 1)])
    secret = guess or shared > (max(len(said) * _IN_PASSING, len(said) > 1) if isinstance(intent, i.Consult) else 0)
    if isinstance(intent, i.Consult) and _is_wanted(line, intent):  # whoever gives odds wants the oracle, if it is safe
        secret = bool(guess and said & cast) or shared > _BY_CHANCE
    general = isinstance(intent, i.Ask) and intent.about not in ("", "truth", "who-knows", "sign")
    if isinstance(intent, i.Ask) and not intent.about and intent.inquiry:
        secret = secret or _is_of_the_story(line, tale, intent.inquiry, cast)
    if isinstance(intent, i.Ask) and intent.about != "company" and _bears_on_the_task(line, tale):
        general, secret = False, True  # the country's usual answer would give the task the lie
    asked = intent.inquiry if isinstance(intent, i.Ask) and not intent.about else None
    for_anybody = asked and asked.facet in _FOR_A_WITNESS and not (asked.thing or asked.rabbit or asked.place)
    listener = listening(context, tale, parties.whoever(context)) if talks_on(line) else None
    if (
        listener
        and isinstance(intent, i.Ask | i.Consult)
        and not general
        and (
            secret
            or for_anybody
            or says("open_ended", line.text)
            or says("going_back", line.text)
            or "you" in line.folded.split()
        )
    ):
        return of_the_matter(line, tale, i.Speak(Remark("ask", parties.whoever(context), "errand"), context.me))
    mistaken = isinstance(intent, i.Ask) and intent.about == "threat" and not context.stage.threat
    thing = None if (general and not mistaken) or guess else things.thing_in(context, line.text)
    if thing and tale.prop(thing.name, context.stage.place_name):
        unseen = tale.given_by(thing.name, "look")
        if (unseen and (secret or says("weighing", line.text))) or (
            isinstance(intent, i.Ask) and (unseen or not secret)
        ):
            return i.Look(thing)
    of_the_scenery = thing and not tale.prop(thing.name) and fold(thing.said).split()[-1] in line.folded.split()[:4]
    if general or not secret or (of_the_scenery and isinstance(intent, i.Consult)):
        return intent
    hidden = {one.id for one in tale.adventure.cast if one.same_as}
    naming = (clue.id for clue in tale.known if guess and hidden & {*blanks_in(" ".join(tale.parts(clue.fact)))})
    best = max(facts, key=lambda key: (len(said & facts[key]), key in tale.marks), default="")
    known = next(naming, best * (best in tale.marks and bool(said & facts[best] - cast) and said & cast <= facts[best]))
    return wonder(line, *[f"{ABOUT}{known}"] * bool(known))


def _is_told(intent: i.Pursue) -> bool:
    return any(cue.startswith((ANSWER, STANCE)) for cue in intent.act.cues)


def is_unanswered(intent: i.Intent) -> bool:
    return isinstance(intent, i.Pursue) and intent.act.move == "gm.adventure.wonder" and not _is_told(intent)


def _look_at_them(line: Line) -> i.Look | None:
    context = line.context
    rabbit = next(iter(context.kin.names_in(line.text)), None) or spoken_of(context, line.text)
    return i.Look(rabbit=rabbit, actor=context.me) if rabbit in context.scene.company else None


def asked_of_it(line: Line, tale: Tale, question: i.Ask | i.Consult) -> i.Intent:
    """What can be told comes before what can be looked at, and that before a word on where to find out."""
    in_sight = isinstance(question, i.Consult) and question.query.topic in _IN_PLAIN_SIGHT
    if says("of_myself", line.text) or (
        in_sight and not (says("how_they_fare", line.text) and _is_at_large(line, tale, question))
    ):
        return question
    if says("what_next", line.text):
        return i.Ask("next")
    if says("how_they_look", line.text) and (look := _look_at_them(line)):
        return look
    written = as_written(line, tale, question)
    known = {f"{ABOUT}{clue.id}" for clue in tale.known}
    unfound = isinstance(written, i.Pursue) and not (_is_told(written) or known & {*written.act.cues})
    general = isinstance(written, i.Pursue) and bool(cued(written.act.cues, STANCE))
    if written and not (unfound or general):
        return written
    if isinstance(question, i.Ask) and (
        question.about.startswith(("word", "flee", "friends", "foes"))
        or (question.about.startswith("having.") and not _bears_on_the_task(line, tale))
        or (question.about.startswith("threat") and line.context.stage.threat)
    ):
        return question
    if says("how_they_are", line.text) and not general and (look := _look_at_them(line)):
        return look
    doubted = isinstance(question, i.Consult) and question.query.topic == "honesty" and not _is_wanted(line, question)
    if doubted and (member := member_named(line.context, tale, line.text)):
        return wonder(line, f"{CAST}{member.id}")
    if says("how_it_stands", line.text) and not line.context.stage.threat:
        return wonder(line, AT_LARGE)
    otherwise = weighed(line, tale) or wondered(line, tale, question)
    seen = isinstance(otherwise, i.Look) and otherwise.thing and not tale.given_by(otherwise.thing.name, "look")
    fallen_short = otherwise is question or is_unanswered(otherwise) or (general and seen)
    return written if written and fallen_short else otherwise
