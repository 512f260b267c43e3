"""Who is chief next."""

from gm_assistant.gm import deeds
from gm_assistant.gm.home import founding, hearth
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import residents
from gm_assistant.world.residents import AGES, AILING


def succeed(voice: Voice, outgoing: RabbitId) -> str:
    """The one with most friends and kin, of those who are fit for it. Empty if there is nobody."""
    warren = voice.warren

    def claim(rabbit: RabbitId) -> tuple[bool, int]:
        fit = AGES["young"] <= residents.age(warren, rabbit) < AGES["old"] and not warren.notes(rabbit, AILING)
        return fit, sum(-1 if tie == "rival" else 1 for tie in residents.those_close(warren, rabbit).values())

    heir = max((one for one in residents.residents(voice) if one != outgoing), key=claim, default=None)
    if heir is None:
        return ""
    founding.make_chief(voice, heir)
    name = voice.play.name
    deeds.remember(voice, "home", f"{name(heir)} became chief after {name(outgoing)}.", [heir, outgoing])
    table = "steps-down" if warren.rabbit(outgoing).alive else "succeeds"
    return hearth.spread(voice, hearth.line(voice, f"lives.chief.{table}", heir, outgoing), [heir, outgoing])
