"""Applying the written outcome of a move that the table has made."""

from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.company import companions
from gm_assistant.rules.effects import change_panic, tied_to
from gm_assistant.rules.play import Play
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.rules.written_outcomes import Effect, effects_in, is_conditional
from gm_assistant.text import listing

_Way = tuple[Effect, list[RabbitId]]


def _bearers(play: Play, act: Act, effect: Effect) -> list[RabbitId]:
    """Tied helpers copy Panic and bad forward, but no scar."""
    actor = play.sheet(act).rabbit
    if effect.whom in ("others", "everyone"):
        return [*[actor] * (effect.whom == "everyone"), *companions(play, act)]
    shared = effect.amount > 0 if effect.what == "panic" else effect.amount < 0
    return [actor, *(tied_to(play, act) if shared else ())]


def _apply(play: Play, move: str, effect: Effect, rabbits: list[RabbitId]) -> None:
    for rabbit in rabbits:
        if effect.what == "panic":
            change_panic(play, rabbit, effect.amount)
        elif effect.what == "forward":
            play.emit(ForwardTaken(rabbit, Forward(effect.amount, move)))
        else:
            play.perform(Act("scar", rabbit))


def _in_doubt(outcome: str) -> list[Effect]:
    return [effect for effect in effects_in(outcome) if effect.whom == "unclear" or is_conditional(outcome)]


def apply_outcome(play: Play, act: Act, move: str, outcome: str) -> None:
    """What is plain is applied. The table is asked about a choice, a condition or an unnamed rabbit."""
    doubtful = _in_doubt(outcome)
    for effect in effects_in(outcome):
        if effect not in doubtful:
            _apply(play, move, effect, _bearers(play, act, effect))
    if doubtful:
        play.perform(Act("innovate.effect", act.actor, subject=move, answers={"outcome": (outcome,)}, tied=act.tied))


def _ways(play: Play, act: Act, effect: Effect) -> list[_Way]:
    if effect.whom == "unclear":
        return [(effect, [rabbit]) for rabbit in (*companions(play, act), play.sheet(act).rabbit)]
    return [(effect, rabbits)] if (rabbits := _bearers(play, act, effect)) else []


def settle_effect(play: Play, act: Act) -> None:
    doubtful = _in_doubt(act.answer("outcome"))
    ways = [way for effect in doubtful for way in _ways(play, act, effect)]
    choices = {f"{effect} for {listing(map(play.name, rabbits))}": [(effect, rabbits)] for effect, rabbits in ways}
    if len(ways) == len(doubtful) > 1:
        choices["all of that"] = ways
    offered = (*(Option(label, label) for label in choices), Option("none", "none"))
    picked = play.choose(act, Question("effect", f"{play.book.name(act.subject)}: what applies?", offered))
    for effect, rabbits in choices.get(picked, ()):
        _apply(play, act.subject, effect, rabbits)
