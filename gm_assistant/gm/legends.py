"""The warren's tales, which retired rabbits join."""

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Noted
from gm_assistant.rules.play import Play

_LATELY = 12


def legend(voice: Voice) -> str:
    """A tale of the warren: half the time, of a retired rabbit, if there is one."""
    play = voice.play
    retired = play.kin.noted("legend")[-_LATELY:]
    if not retired or play.chance.fraction("legend") < 0.5:
        return voice.say("legends")
    return legend_of(play, voice.draw("retired", dict.fromkeys(retired, 1.0)))


def legend_of(play: Play, rabbit: RabbitId) -> str:
    epitaphs = [f'It is remembered: "{epitaph}"' for epitaph in play.kin.notes(rabbit, "epitaph")[-1:]]
    return " ".join([play.kin.notes(rabbit, "legend")[-1], *epitaphs])


def join_the_legends(voice: Voice, rabbit: RabbitId) -> None:
    stage, name = voice.stage, voice.play.name(rabbit)
    deed = f"had a part in the matter of {stage.errand.aim}" if stage.errand else "ran with this warren"
    foe = f", and faced the {stage.threat.name}" if stage.threat else ""
    where = f" at {stage.place_name}" if foe and stage.place else ""
    voice.play.emit(Noted(rabbit, "legend", f"{name} {deed}{foe}{where}. {voice.say('legend.endings')}".strip()))
