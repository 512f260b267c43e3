"""Going on as the next generation, and skipping ahead until there is one."""

from gm_assistant.content.library import BIRTHS, COURTSHIP
from gm_assistant.gm import threats
from gm_assistant.gm.adventures import choosing, outcomes
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import births, courtship, family, prospects, suitors, traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Option, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES
from gm_assistant.rules.play import Refused
from gm_assistant.world import residents
from gm_assistant.world.events import ErrandSet, SceneCleared
from gm_assistant.world.home import HEIR

_OFFERED = 3
_LITTER = 3


def skip_ahead(voice: Voice, act: Act) -> None:
    """To a mate and a litter, as far as those are welcome, and otherwise to a foundling."""
    me = voice.play.sheet(act).rabbit
    threats.must_be_free(voice)
    if voice.stage.threat:
        raise Refused(f"Not with the {voice.stage.threat.name} here.")
    if voice.stage.errand and voice.stage.errand.unfinished:
        choosing.make_way(voice)
        voice.play.emit(ErrandSet(None))
    threats.see_all_off(voice, announced=False)
    outcomes.be_at(voice, voice.setting.home.name)
    voice.play.emit(SceneCleared())
    voice.tell(hearth.line(voice, "lives.skip"), apart=True)
    warren, mate = voice.warren, residents.mate_of(voice.warren, me)
    if mate is None and courtship.is_welcome(voice):
        mate = courtship.sweetheart(voice, me) or suitors.likeliest(voice, me)
        voice.tell(voice.again(hearth.line(voice, "lives.skip.mate", mate), [COURTSHIP]), traits.sketch(voice, mate))
        courtship.pair(voice, me, mate)
    by_sex = {warren.rabbit(one).sex: one for one in (me, mate) if one}
    carried = ((one.doe, one.buck) for one in warren.pregnancies() if one.doe in (me, mate))
    parents = next(carried, (by_sex["doe"], by_sex["buck"]) if set(by_sex) == set(SEXES) else None)
    if parents and births.is_welcome(voice) and not voice.play.table.gentle:
        voice.tell(voice.again(hearth.line(voice, "lives.skip.litter"), [BIRTHS]))
        births.to_residents(voice, *parents, _LITTER)
    else:
        family.foster(voice, me, family.foundling(voice))


def _retiring(me: RabbitId, heir: RabbitId | None = None) -> tuple[Act]:
    return (Act("retire", me, answers={"fate": ("lives",), **({"heir": (heir,)} if heir else {})}),)


def offer_the_heirs(voice: Voice, act: Act) -> None:
    """Those of the sex that is a cue come first."""
    me, warren = voice.play.sheet(act).rabbit, voice.warren
    kits = sorted(residents.heirs(voice, me), key=lambda kit: warren.rabbit(kit).sex not in act.cues)
    first, rest = kits[:_OFFERED], kits[_OFFERED:]
    ways = [Option(kit, f"{warren.name(kit)}, {traits.promise(voice, kit)}", _retiring(me, kit)) for kit in first]
    others = tuple(Option(kit, warren.name(kit), _retiring(me, kit)) for kit in rest)
    prompt = f"{warren.name(me)} will retire, and stay in the story. Whom do you play?"
    shown = (*ways, Option("none", "not yet", ()))
    voice.play.withdraw(voice.play.table.open_questions(HEIR, me))
    voice.play.ask(Question(HEIR, prompt, shown, unlisted=others, act=Act("gm.heirs", me)))


def hand_on(voice: Voice, act: Act) -> None:
    me = voice.play.sheet(act).rabbit
    if not residents.heirs(voice, me):
        skip = options(skip="skip ahead, to when there are kits to play")
        linger = [Option("linger", "play the family's beginnings out", (Act("gm.linger", me),))]
        at_ease = voice.stage.at_home and prospects.prospect(voice)
        other = Option("other", "retire now, and go on as another rabbit", _retiring(me))
        ways = (*skip, *linger * bool(at_ease), other, Option("none", "not yet", ()))
        voice.play.need(act, Question("childless", f"{voice.play.name(me)} has no kits yet.", ways, lasts="turn"))
        skip_ahead(voice, act)
    prospects.keep_the_chapter_open(voice)
    offer_the_heirs(voice, act)
