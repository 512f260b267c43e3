"""The warren's tales. Retired rabbits join them, and are told of by what they did."""

from gm_assistant.gm import recounting
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Noted
from gm_assistant.world import memories

_LATELY = 12
_DEEDS_TOLD = 3


def legend(voice: Voice) -> str:
    """A tale of the warren: half the time, of a retired rabbit, if there is one."""
    play = voice.play
    retired = play.kin.noted("legend")[-_LATELY:]
    if not retired or play.chance.fraction("legend") < 0.5:
        return voice.say("legends")
    return legend_of(voice, voice.draw("retired", dict.fromkeys(retired, 1.0)))


def legend_of(voice: Voice, rabbit: RabbitId) -> str:
    """Or "", if it is neither retired nor known for anything."""
    state, play = voice.state, voice.play
    life, ending = recounting.life_of(state, rabbit, _DEEDS_TOLD), play.kin.notes(rabbit, "legend")[-1:]
    if not (life or ending):
        return ""
    told = voice.again(life, (topic for deed in memories.finest(state, rabbit, _DEEDS_TOLD) for topic in deed.topics))
    words = recounting.words_for(state, rabbit)
    parts = [voice.aside("legend.openings", npc=play.name(rabbit)), told, *filter(voice.may_mention, ending)]
    return " ".join(filter(None, [*parts, recounting.remembered(words)]))


def join_the_legends(voice: Voice, rabbit: RabbitId) -> None:
    """The note is how the tale ends. The rest is made afresh at each telling, so that what is banned stays out."""
    voice.play.emit(Noted(rabbit, "legend", voice.say("legend.endings") or "So it is told."))


def find_words_for(voice: Voice, rabbit: RabbitId) -> None:
    """When the players leave the epitaph unsaid."""
    if epitaph := recounting.epitaph(voice.state, rabbit):
        voice.tell(voice.aside("legend.epitaph", words=epitaph), apart=True)
