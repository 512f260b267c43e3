"""Deaths and what follows: remembering, dying in one's own words, and going on as another rabbit."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.heirs import handing_over
from gm_assistant.narration.home_words import found, keys_found, written
from gm_assistant.narration.intents import Choose, Command, Dies, HomeLife, Intent, NewRabbit, Trouble
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_exactly, find_player_rabbit
from gm_assistant.narration.recognisers import kit_names
from gm_assistant.narration.recognisers.colour import mood_of
from gm_assistant.narration.recognisers.home import LONGEST, OUTRIGHT, is_at_hand, is_told
from gm_assistant.narration.speech import parties
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.creation import READY_MADE
from gm_assistant.rules.lineage import LitterBorn
from gm_assistant.rules.moves.generations import cause_cue
from gm_assistant.text import fold
from gm_assistant.world import folk, residents, whereabouts
from gm_assistant.world.home import HEIR

_STORY = (NONE, "declare", "answer", "family", "chatter", "speak")
_TURNS_TO_ANSWER, _TURNS_OF_GRIEF = 3, 6
_MOSTLY = 0.6
_KITS = {"daughter": "doe", "son": "buck"}
_A_CHOICE = 6  # words
_AN_ANSWER = 5  # words, where it might be only a deed: "I weep"
_CLAUSES = re.compile(r"[,;.]| (?:and|but) ")


def remembering(line: Line) -> Iterator[Claim]:
    """The answer to the one question that a death puts. After a turn or two, it must name them."""
    context, loss = line.context, line.context.stage.home.loss
    if not (is_at_hand(line) and loss and loss.question) or line.text.endswith("?"):
        return
    since = sum(turn.position > loss.turn for turn in islice(context.past(), _TURNS_TO_ANSWER))
    named = loss.rabbit in context.kin.names_in(line.text)
    if since >= _TURNS_TO_ANSWER or (since and not named and line.folded.partition(" ")[0] not in ("she", "he")):
        return
    if found("unsaid", line.folded):
        yield line.whole(HomeLife(Act("gm.remembered")), score=OUTRIGHT)
        return
    story = min((passage.chance(*_STORY) for passage in line.reading.passages), default=1.0)
    opens_so = found("remembering", line.folded) or context.kin.names_in(line.folded.partition(" ")[0]) == [loss.rabbit]
    elsewhere = gazetteer.threat_here(context.scene, line.text) or (context.kin.names_in(line.text) and not named)
    a_deed = line.folded.partition(" ")[0] in ("i", "we") and len(line.folded.split()) < _AN_ANSWER
    if (
        (opens_so or (story > _MOSTLY and not (elsewhere or a_deed)))
        and not mood_of(line)
        and line.chance("ask", "oracle") < _MOSTLY
    ):
        yield line.whole(HomeLife(Act("gm.remembered", words=line.text.strip('"“” '))), score=OUTRIGHT)


def grieving(line: Line) -> Iterator[Claim]:
    """With a mate, soon after kits of theirs were lost."""
    context, me = line.context, line.context.me
    mate = (
        residents.mate_of(context.kin, me) if me and is_at_hand(line) and found("for_the_kits", line.folded) else None
    )
    events = (event for turn in islice(context.past(), _TURNS_OF_GRIEF) for event in turn.events) if mate else ()
    lost = any(isinstance(one, LitterBorn) and one.lost and me in (one.mother, one.father) for one in events)
    others = set(context.kin.names_in(line.text)) - {me, mate}
    if (
        lost
        and mate
        and not (others or found("naming", line.folded))
        and whereabouts.is_about(context.kin, context.stage, mate)
    ):
        yield line.whole(HomeLife(Act("gm.grieve", me, (mate,))), score=OUTRIGHT + 1)


def _cause(context: Context, said: str) -> str:
    threat = gazetteer.threat_here(context.scene, said)
    name = threat.name if threat else gazetteer.threat_in(context.scene, said)
    plain = next(keys_found("causes", said), "")
    other = found("killed_by", said)
    return (plain or (other["cause"] if other else "")) if plain == "drowning" or not name else f"the {name}"


def dies(line: Line, rabbit: RabbitId) -> Intent:
    """The line is its epitaph, and may name its heir."""
    farewell, heir = handing_over(line.context, line.text)
    answers: Answers = {"fate": ("dies",), "cause": (_cause(line.context, line.folded),), **heir}
    return HomeLife(Act("retire", rabbit, words=farewell, answers=answers))


def stepping_down(context: Context, me: RabbitId, heir: RabbitId) -> Intent:
    """It is not asked about again, if that is the question already."""
    question = context.table.open_question(HEIR, me)
    if question and any(one.key == heir for one in (*question.options, *question.unlisted)):
        return Choose(question, (heir,))
    retiring = Act("retire", me, answers={"fate": ("lives",), "heir": (heir,)})
    asking = f"Retire {context.name(me)}, and go on as {context.name(heir)}?"
    return HomeLife(retiring, asking * (context.table.closing != "checklist"))


def next_generation(line: Line) -> Intent:
    skipping = line.context.table.closing == "checklist" or found("skipping_ahead", line.folded)
    answers: Answers = {"childless": ("skip",)} if skipping else {}
    return HomeLife(Act("gm.hand-on", line.context.me, cues=tuple(keys_found("sexes", line.folded)), answers=answers))


def handing_on(line: Line) -> Iterator[Claim]:
    """To a kit who is not named. A farewell is a Retire as it stands."""
    context, question = line.context, line.context.table.question
    kits = residents.heirs(context.scene, context.me) if question and question.key == HEIR and context.me else []
    if (
        question
        and "?" not in line.text
        and not (line.reading.moves or context.kin.names_in(line.text))
        and (kit := kit_names.described(context, line.text, kits, kits))
    ):
        yield line.whole(Choose(question, (kit,)), score=OUTRIGHT * (len(line.folded.split()) <= _A_CHOICE))
    elif (
        is_at_hand(line)
        and is_told(line)
        and all(found(key, line.folded) for key in ("skipping_ahead", "having_had_kits"))
    ):
        yield line.whole(HomeLife(Act("gm.skip-ahead", context.me)), score=OUTRIGHT + 1)
    elif is_at_hand(line) and '"' not in line.text and found("handing_on", line.folded):
        named = set(context.kin.names_in(line.text)) - set(context.table.sheets)
        put_off = not listed("negations").isdisjoint(line.folded.split())
        if not (named or put_off or any(dying(line))):
            yield line.whole(next_generation(line), score=OUTRIGHT + 1)


def dying(line: Line) -> Iterator[Claim]:
    """A player's rabbit. At a table only "I" can say so: the GM cannot kill a player's rabbit."""
    context = line.context
    if context.table.mode == "family" or len(line.text) > LONGEST or not context.table.sheets:
        return
    names = "|".join(re.escape(fold(context.name(one))) for one in context.table.sheets) * context.solo
    for sentence in line.sentences:
        said = fold(sentence[0])
        death = found("dying", said, names=names) if "?" not in sentence[0] else None
        if death is None or found("not_dying", said) or line.is_quoted_at(sentence.end() - 2):
            continue
        who = next(filter(None, death.groupdict().values()))
        if rabbit := find_player_rabbit(context, "i" if who == "im" else who):
            yield line.whole(dies(line, rabbit), score=OUTRIGHT)
            return


def resident_dying(line: Line) -> Iterator[Claim]:
    """By their role, or by name and with a cause. To be taken by a hunter that is not here may be no death."""
    context = line.context
    taken = found("resident_taken", line.folded) if not context.stage.threat else None
    if not (is_at_hand(line) and is_told(line) and (told := taken or found("resident_dies", line.folded))):
        return
    cause, named = _cause(context, line.folded), find_exactly(context, told["who"])
    rabbit = named or folk.holder_of(context.kin, parties.role_in(context, told["who"]) or told["who"])
    if not rabbit or rabbit in context.table.sheets or not context.kin.rabbit(rabbit).alive:
        return
    if taken and cause.startswith("the "):
        death = Act("gm.dies", targets=(rabbit,), subject=cause)
        yield line.whole(HomeLife(death, f"Is that the end of {context.name(rabbit)}?"), score=OUTRIGHT)
    elif not taken and (not named or (cause and len(line.sentences) == len(context.kin.names_in(line.text)) == 1)):
        yield line.whole(Dies(rabbit, cause, line.text), score=OUTRIGHT)


def _toll(context: Context, text: str, offered: Collection[RabbitId]) -> dict[RabbitId, str]:
    """Whoever is named and not spared, each with the cause that follows their name, or ends the list."""
    toll: dict[RabbitId, str] = {}
    for clause in _CLAUSES.split(text):
        role = parties.role_in(context, clause)
        named = context.kin.names_in(clause) or [*filter(None, [role and folk.holder_of(context.kin, role)])]
        if not found("spared", fold(clause)):
            toll |= {one: "" for one in named if one in offered}
            toll |= {one: _cause(context, fold(clause)) for one, cause in toll.items() if not cause}
    return toll


def taken_by_time(line: Line) -> Iterator[Claim]:
    """In any words, while Time Goes By asks who dies. Whoever is not named then is spared."""
    context, question = line.context, line.context.table.question
    if not (context.solo and question and question.key.startswith("taken-")) or {"?", '"'} & set(line.text):
        return
    toll = _toll(context, line.text, {one.key for one in (*question.options, *question.unlisted)})
    if toll and not found("to_the_living", line.folded):
        first, *others = toll
        causes = tuple(cause_cue(rabbit, cause) for rabbit, cause in toll.items() if cause)
        yield line.whole(Choose(question, (first,), causes, arguments=(*map(context.name, others), "nobody else")))


def _meant(context: Context, opening: re.Match[str]) -> RabbitId | None:
    """By name, or as "her daughter" or "the chief"."""
    rest = opening.string[opening.end() :]
    after = found("afterwards", rest)
    name = rest[: after.start()].strip() if after else rest
    if name:
        role = parties.role_in(context, name) if len(name.split()) == 1 else ""
        return find_exactly(context, name) or (folk.holder_of(context.kin, role) if role else None)
    gone = next(reversed(context.kin.noted("legend")), None)
    tie = opening[0].split()[-1]
    if tie == "chief" or gone is None:
        return residents.chief(context.scene) if tie == "chief" else None
    kin, close = context.kin, residents.those_close(context.kin, gone)
    fond = sorted(
        (one for one in residents.residents(context.scene) if folk.regard(kin, one) > 0),
        key=lambda one: -folk.regard(kin, one),
    )
    kits = [
        one for one in residents.heirs(context.scene, gone) if kin.rabbit(one).sex == _KITS.get(tie, "") or tie == "kit"
    ]
    related = kits[:: -1 if "youngest" in opening[0] else 1]
    related += [one for one in kin.living_kin(gone) if tie == kin.close_kinship(one, gone)]
    others = {"sweetheart": residents.sweethearts(kin, gone)[::-1], "friend": fond}.get(tie, [])
    return next(iter([*related, *(one for one in close if close[one] == tie), *others]), None)


def _lacking(context: Context, opening: re.Match[str]) -> list[Intent]:
    """A kit whom the records do not have is entered in them. A post that nobody holds is no name for a rabbit."""
    rest, tie = opening.string[opening.end() :], opening[0].split()[-1]
    gone = next(reversed(context.kin.noted("legend")), None)
    if tie in _KITS and gone and not rest:
        return [NewRabbit(Act("new", answers={"name": (READY_MADE,), "sex": (_KITS[tie],), "parent": (gone,)}))]
    role = parties.role_in(context, rest) if tie == "the" and len(rest.split()) == 1 else ""
    return [Trouble(f"The warren has no {role}."), Command("home", "residents")] * bool(role)


def going_on_as(context: Context, rabbit: RabbitId, player: str = "") -> list[Intent]:
    """A farewell that is still open is left unsaid."""
    table, name = context.table, context.name(rabbit)
    if not context.kin.rabbit(rabbit).alive:
        return [Trouble(f"{name} is {'gone' if table.gentle else 'dead'}. Choose a rabbit who is living.")]
    if context.me and not table.vacancies and context.solo:
        return [stepping_down(context, context.me, rabbit)]
    unsaid = [Choose(question, ("unsaid",)) for question in table.questions if question.key == "epitaph"]
    answers: Answers = {"name": (rabbit,), **({"player": (player,)} if player else {})}
    return [*unsaid, NewRabbit(Act("new", answers=answers))]


def taking_up(line: Line) -> Iterator[Claim]:
    context = line.context
    if context.table.mode == "family" or len(line.text) > LONGEST or not (context.table.vacancies or is_at_hand(line)):
        return
    opening = found("taking_up", line.folded)
    rabbit = _meant(context, opening) if opening else None
    outright = opening and {"play", "playing", "as"} & set(opening[0].split())
    if rabbit and rabbit not in context.table.sheets and (context.table.vacancies or outright):
        yield line.whole(*going_on_as(context, rabbit))
    elif outright and not (rabbit or context.table.vacancies) and (name := written("playing_as", 0).search(line.text)):
        yield line.whole(
            Trouble(f'Nobody here is called {name[1]}. Say "play the next generation" to see who there is.')
        )
    elif (
        opening and not rabbit and context.table.vacancies and context.solo and (lacking := _lacking(context, opening))
    ):
        yield line.whole(*lacking)
    elif context.table.vacancies and context.solo and found("who_to_play", line.folded):
        yield line.whole(Command("home", "residents"))
