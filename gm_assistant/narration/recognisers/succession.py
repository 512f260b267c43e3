"""Going on as another rabbit: an heir, or anybody who is known."""

import re
from collections.abc import Iterator

from gm_assistant.narration.context import Context
from gm_assistant.narration.home_words import found, keys_found, written
from gm_assistant.narration.intents import Choose, Command, HomeLife, Intent, NewRabbit, Trouble
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_exactly
from gm_assistant.narration.recognisers import kit_names
from gm_assistant.narration.recognisers.home import LONGEST, OUTRIGHT, OVER_A_QUESTION, is_at_hand, is_told
from gm_assistant.narration.recognisers.lives import dying
from gm_assistant.narration.speech import parties
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.creation import READY_MADE
from gm_assistant.text import fold
from gm_assistant.world import folk, residents
from gm_assistant.world.home import HEIR

_KITS = {"daughter": "doe", "son": "buck"}
_A_CHOICE = 6  # words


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
        yield line.whole(HomeLife(Act("gm.skip-ahead", context.me)), score=OVER_A_QUESTION)
    elif is_at_hand(line) and '"' not in line.text and found("handing_on", line.folded):
        named = set(context.kin.names_in(line.text)) - set(context.table.sheets)
        put_off = not listed("negations").isdisjoint(line.folded.split())
        if not (named or put_off or any(dying(line))):
            yield line.whole(next_generation(line), score=OVER_A_QUESTION)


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


def heir_named(line: Line) -> Iterator[Claim]:
    """Any words that name one kit answer the question of who goes on. At other times they must say that it is time."""
    context, me = line.context, line.context.me
    if not (is_at_hand(line) and me and is_told(line)) or '"' in line.text:
        return
    named = [one for one in context.kin.names_in(line.text) if one != me]
    if len(named) == 1 and named[0] in residents.heirs(context.scene, me):
        asked = context.table.open_question(HEIR, me) and not found("naming", line.folded)
        theirs = found("their_turn", line.folded, names=re.escape(fold(context.name(named[0]))))
        if (theirs or asked) and listed("negations").isdisjoint(line.folded.split()) and not any(dying(line)):
            yield line.whole(stepping_down(context, me, named[0]), score=OUTRIGHT)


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
