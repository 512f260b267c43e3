"""What somebody says is so."""

from gm_assistant.game.handlers import leftovers
from gm_assistant.game.handlers.doings import is_under_way
from gm_assistant.game.handlers.home import take_a_death
from gm_assistant.game.turn import Turn
from gm_assistant.gm import chapters
from gm_assistant.gm.misses import OFFER_QUESTION
from gm_assistant.narration.intents import Address, Befalls, Dies, HourComes, Plays, Retake, ThreatMoves
from gm_assistant.rules.acts import Act, Answer, Input
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.sheet_events import ApartSet
from gm_assistant.rules.table_events import PlayerNamed
from gm_assistant.views.scene import threat_status

_RELIEFS = ("rejoins", "freed", "panic-down")


def _answer_a_miss(turn: Turn, words: str, affected: tuple[RabbitId, ...] = ()) -> None:
    """Trouble that the GM narrates while offers stand is the GM's own move."""
    missed = [q.rabbit for q in turn.world.table.questions if q.key == OFFER_QUESTION]
    if missed and not any(isinstance(given, Act) and given.move == "gm.own-move" for given in turn.inputs):
        turn.take(Act("gm.own-move", next((one for one in missed if one in affected), missed[0]), words=words))


def threat_moves(turn: Turn, intent: ThreatMoves) -> None:
    voice = turn.voice
    threat = voice.on_stage(intent.name)
    seen = threat if threat in voice.stage.seen else None
    distance = intent.distance
    if distance == "about":
        distance = seen.distance if seen and seen.distance != "far" else "closer"
    if (seen.distance != distance and not (seen.holds and distance != "gone")) if seen else distance != "gone":
        _answer_a_miss(turn, intent.words)
        turn.take(Act("gm.threat", subject=intent.name, cues=(distance,)))
    elif is_under_way(turn):
        turn.tell(f"{threat_status(seen)}. {chapters.looming(voice, seen)}" if seen else "There is no sign of it now.")


def hour_comes(turn: Turn, intent: HourComes) -> None:
    if intent.hour != turn.world.stage.time:
        turn.take(Act("gm.time", subject=intent.hour))
    elif is_under_way(turn):
        turn.tell(f"It is {intent.hour}.")


def _panic(intent: Befalls, rabbit: RabbitId | None) -> Act:
    return Act("panic.adjust", rabbit, subject=f"{'+' if intent.effect == 'panic-up' else '-'}{intent.amount}")


def _effect(turn: Turn, intent: Befalls, rabbit: RabbitId) -> Input | None:
    sheet = turn.world.table.sheets[rabbit]
    match intent.effect:
        case "panic-up" | "panic-down":
            return _panic(intent, rabbit)
        case "scar":
            return Act("scar", rabbit)
        case "held" | "freed" if sheet.held != (intent.effect == "held"):
            return Act("gm.hold", rabbit, subject=intent.by, cues=(intent.effect,))
        case "apart" | "rejoins" if sheet.apart != (intent.effect == "apart") and len(turn.world.table.present) > 1:
            return ApartSet(rabbit, intent.effect == "apart")
    return None


def befalls(turn: Turn, intent: Befalls) -> None:
    playing = (rabbit for rabbit in intent.rabbits if rabbit in turn.world.table.sheets)
    inputs = [given for rabbit in playing if (given := _effect(turn, intent, rabbit))]
    if not intent.rabbits:
        inputs = [_panic(intent, None)]  # the rules ask whose it is
    if inputs and intent.effect not in _RELIEFS:
        _answer_a_miss(turn, intent.words, intent.rabbits)
    if not inputs and is_under_way(turn):
        turn.tell("That is how things stand.")
    if intent.effect == "held":
        leftovers.on_being_held(turn, intent.rabbits)
    turn.take(*inputs)
    turn.conversation.note_named(*intent.rabbits)


def refuse_a_players_death(turn: Turn, rabbit: RabbitId) -> None:
    name = turn.name(rabbit)
    turn.tell(f"{name} is a player's rabbit, and dies only by Retire: /retire {name}")


def dies(turn: Turn, intent: Dies) -> None:
    """A table that says so has decided, and the rabbit Retires."""
    if intent.rabbit not in turn.world.table.sheets:
        take_a_death(turn, Died(intent.rabbit, intent.cause))
    elif turn.play.has_human_gm:
        _answer_a_miss(turn, intent.words, (intent.rabbit,))
        turn.take(Act("retire", intent.rabbit))
        turn.take(*[Answer("fate", None, {"fate": ("dies",)})] * bool(turn.world.table.open_question("fate", None)))
    else:
        refuse_a_players_death(turn, intent.rabbit)


def address(turn: Turn, intent: Address) -> None:
    turn.journalled |= not turn.overheard
    turn.conversation.addressed = intent.rabbit


def plays(turn: Turn, intent: Plays) -> None:
    turn.kind = turn.kind if turn.inputs else "command"
    turn.take(PlayerNamed(intent.rabbit, intent.player), instead=f"{intent.player} plays {turn.name(intent.rabbit)}.")


def retake(turn: Turn, intent: Retake) -> None:
    """The story keeps the line itself, and not the word that turned it."""
    if intent.sort == "chatter":
        turn.tell("Only chatter, then.")
    else:
        turn.line = intent.words
