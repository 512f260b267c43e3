"""Who there is to court, and bringing one of them on."""

from collections.abc import Collection

from gm_assistant.content.library import COURTSHIP
from gm_assistant.gm import faces
from gm_assistant.gm.home import founding, hearth
from gm_assistant.gm.lives import courtship, traits
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Noted
from gm_assistant.rules.play import Refused
from gm_assistant.world import folk, residents, whereabouts


def eligible(voice: Voice, suitor: RabbitId, wished: Collection[str] = ()) -> list[RabbitId]:
    """Those of the likelier sex first, and of those the fondest and the youngest."""
    warren, sex = voice.warren, courtship.likely_sex(voice, suitor, wished)
    return sorted(
        (one for one in residents.residents(voice) if courtship.would_listen(voice, suitor, one)),
        key=lambda one: (
            warren.rabbit(one).sex != sex,
            folk.regard(warren, one) < folk.FOND,
            residents.age(warren, one),
        ),
    )


def likeliest(voice: Voice, suitor: RabbitId, wished: Collection[str] = (), but: RabbitId | None = None) -> RabbitId:
    """If the warren has nobody of that sex, somebody comes to it."""
    warren, sex = voice.warren, courtship.likely_sex(voice, suitor, wished)
    free = (
        one for one in eligible(voice, suitor, wished) if one != but and whereabouts.is_about(warren, voice.stage, one)
    )
    if (rabbit := next(free, None)) and warren.rabbit(rabbit).sex == sex:
        return rabbit
    rabbit = founding.newcomer(voice, sex)
    voice.tell(hearth.spread(voice, hearth.line(voice, "lives.arrives", rabbit), [rabbit]), apart=True)
    return rabbit


def bring_a_suitor(voice: Voice, act: Act) -> None:
    """A cue may be their sex. To ask again is to ask for somebody else."""
    me = voice.play.sheet(act).rabbit
    if not courtship.is_welcome(voice):
        raise Refused(voice.aside("lives.suitor.unwelcome"))
    if residents.mate_of(voice.warren, me):
        raise Refused(courtship.how_it_stands(voice, me))
    if not voice.stage.at_home or voice.stage.threat:
        raise Refused(voice.aside("lives.suitor.later"))
    passed_over = voice.face if voice.face and voice.warren.notes(voice.face, residents.NOTICED) else None
    rabbit = likeliest(voice, me, act.cues, but=passed_over)
    faces.turn_to(voice, rabbit)
    noticed = voice.again(hearth.line(voice, "lives.suitor", rabbit), [COURTSHIP])
    voice.tell(noticed, traits.sketch(voice, rabbit), apart=True)
    voice.play.emit(Noted(rabbit, residents.NOTICED, voice.play.name(me)))
    Talker.of(voice, rabbit).says(hearth.line(voice, "lives.suitor.says"), plainly=True)
    voice.advise(voice.aside("lives.suitor.how", None, **hearth.blanks_for(voice, rabbit)))
