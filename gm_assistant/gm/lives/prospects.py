"""The next step towards another generation, offered wherever the story pauses."""

from typing import NamedTuple

from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import births, courtship
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Option
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import ClosingSet
from gm_assistant.world import residents
from gm_assistant.world.remarks import LATER, Party, Remark

_TILL_THE_BIRTH = "3"  # days


class Prospect(NamedTuple):
    name: str  # the end of its tables' names
    act: Act
    rabbit: RabbitId | None = None  # whom it concerns


def _of_a_family(voice: Voice, me: RabbitId) -> Prospect | None:
    warren = voice.warren
    mate, does = residents.mate_of(warren, me), {one.doe for one in warren.pregnancies()}
    if does & {me, mate}:
        birth = Act("birth-a-litter", me) if me in does else Act("gm.stay", subject=_TILL_THE_BIRTH)
        return Prospect("birth" if me in does else "waiting", birth, mate)
    if kits := residents.heirs(voice, me):
        return Prospect("heir", Act("gm.hand-on", me), kits[0])
    if not courtship.is_welcome(voice):
        return None
    if mate:
        return Prospect("family", Act("gm.family", me), mate) if births.is_welcome(voice) else None
    if sweetheart := courtship.sweetheart(voice, me):
        return Prospect("courting", Remark("court", Party("rabbit", sweetheart), cues=(LATER,)).as_act(me), sweetheart)
    return Prospect("single", Act("gm.suitor", me))


def prospect(voice: Voice) -> Prospect | None:
    me = next(iter(voice.play.table.sheets), None)
    return _of_a_family(voice, me) if me and voice.stage.home.founded else None


def _worded(voice: Voice, table: str, one: Prospect | None) -> str:
    return voice.aside(f"lives.{table}.{one.name}", None, **hearth.blanks_for(voice, one.rabbit)) if one else ""


def hint(voice: Voice) -> str:
    return _worded(voice, "next", prospect(voice))


def at_leisure(voice: Voice, table: str = "home.free") -> str:
    """What there is to do at home, once the chapter's business is over."""
    return f"{voice.aside(table)} {hint(voice)}".strip()


def at_the_chapters_end(voice: Voice) -> tuple[Option, ...]:
    """What may be done instead of closing it."""
    stage, one, me = voice.stage, prospect(voice), next(iter(voice.play.table.sheets), None)
    if not (me and stage.home.founded) or stage.threat:
        return ()
    ways = []
    if one and one.name != "heir" and stage.at_home and not stage.quest:
        ways.append(Option("linger", _worded(voice, "linger", one), (Act("gm.linger", me),)))
    label = voice.aside("lives.linger.heir" if one and one.name == "heir" else "lives.linger.skip")
    return Option("generation", label, (Act("gm.hand-on", me, answers={"childless": ("skip",)}),)), *ways


def keep_the_chapter_open(voice: Voice) -> None:
    voice.play.withdraw(voice.play.table.open_questions("checklist", None))
    voice.play.emit(*[ClosingSet(None)] * (voice.play.table.closing == "checklist"))


def linger(voice: Voice, act: Act) -> None:
    keep_the_chapter_open(voice)
    if one := prospect(voice):
        voice.play.perform(one.act)
