"""Talk with NPCs, and their comings and goings."""

from msgspec.structs import replace

from gm_assistant.game.handlers.doings import is_under_way
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import ComesOrGoes, NameIs, Speak
from gm_assistant.rules.lineage import RabbitAdded, Renamed
from gm_assistant.world.events import FaceSet
from gm_assistant.world.remarks import Party, Remark


def speak(turn: Turn, intent: Speak) -> None:
    if is_under_way(turn):
        turn.take(intent.remark.as_act(intent.actor))


def comes_or_goes(turn: Turn, intent: ComesOrGoes) -> None:
    rabbit = intent.who.rabbit
    if turn.play.has_human_gm and not rabbit and intent.announced:
        rabbit = turn.play.mint()
        turn.take(RabbitAdded(rabbit, intent.who.name))
    if turn.play.has_human_gm and rabbit:
        turn.take(FaceSet(rabbit), *[FaceSet()] * (not intent.comes))
        turn.tell(f"{turn.name(rabbit)} is here." * intent.announced)
    elif is_under_way(turn):
        act = Remark("", intent.who).as_act(None)
        cues = ("along",) * intent.along + ("after-all",) * intent.after_all
        turn.take(replace(act, move="gm.comes" if intent.comes else "gm.goes", cues=cues, to=intent.to))


def name_is(turn: Turn, intent: NameIs) -> None:
    if intent.own:
        turn.take(Renamed(intent.own, intent.name), instead=f"{intent.name} it is, and not {turn.name(intent.own)}.")
        return
    whose = Party("creature" if intent.creature else "stranger", name=intent.creature, sex=intent.sex)
    act = Remark("", whose).as_act(None)
    turn.take(replace(act, move="gm.name", subject=intent.name, cues=("along",) * intent.along))
