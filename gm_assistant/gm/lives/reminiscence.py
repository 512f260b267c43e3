"""A resident tells of old times, from the deeds that are kept."""

from collections.abc import Sequence

from gm_assistant.gm import faces, recounting
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import deaths
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import memories
from gm_assistant.world.deeds import Deed

_TOLD_AT_ONCE, _KEPT_IN_MIND = 2, 6
_JUST_BEFORE = 2  # turns


def _untold(talker: Talker, deeds: Sequence[Deed]) -> list[Deed]:
    """Asked again, they go on to something else."""
    fresh = [deed for deed in deeds if not talker.has_said(deed.text)] or deeds
    chosen = memories.best(fresh, _TOLD_AT_ONCE, memories.credit)
    for deed in chosen:
        talker.first_time(deed.text)
    return chosen


def _scarring(life: Sequence[Deed]) -> list[Deed]:
    """The latest scar, with whatever was being done at the time."""
    scars = [deed for deed in life if deed.kind == "scar"][-1:]
    then = [deed for deed in life for scar in scars if deed != scar and 0 <= scar.turn - deed.turn <= _JUST_BEFORE]
    return [*then[-1:], *scars]


def _deeds(talker: Talker, act: Act, hero: RabbitId | None) -> list[Deed]:
    state = talker.voice.state
    if hero is None:
        asked = next((deed for deed in memories.adventuring(state) if deed.text == act.subject), None)
        return memories.in_short(state, asked) if asked else []
    if "courtship" in act.cues:
        return [deed for deed in memories.deeds_of(state, hero) if deed.kind == "courtship"][-_TOLD_AT_ONCE:]
    if "scar" in act.cues:
        return _scarring(memories.deeds_of(state, hero))
    return _untold(talker, memories.exploits(state, hero, _KEPT_IN_MIND))


def tell(voice: Voice, act: Act) -> None:
    """The targets are who is asked, and whose life it is. With only the first, the subject is an adventure's deed."""
    teller, hero = act.targets[0], next(iter(act.targets[1:]), None)
    faces.turn_to(voice, teller)
    talker = Talker.of(voice, teller)
    deeds = _deeds(talker, act, hero)
    told = recounting.as_spoken(voice.state, deeds, teller, talker.me)
    own = any(deed.text.startswith(talker.name) for deed in deeds)
    sort = "courting" if "courtship" in act.cues else "own" if own else "life" if hero else "matter"
    before, after = (hearth.line(voice, f"lives.old-times.{sort}.{part}", hero) for part in ("before", "after"))
    kept = deaths.memory_of(voice, hero) if hero else ""
    after = f"{hearth.line(voice, 'lives.memory.spoken', hero)} {kept}" if kept else after
    talker.says(before, voice.again(told, (topic for deed in deeds for topic in deed.topics)), after, plainly=True)


def echo(voice: Voice) -> str:
    """How an earlier adventure ended, as the warren still talks of it. Each comes up once."""
    talked_of = voice.stage.home.talked_of
    ends = [one for one in memories.endings(voice.state) if talked_of < one.chapter < voice.play.table.chapter]
    if not ends:
        return ""
    hearth.change(voice, talked_of=ends[-1].chapter)
    return f"{hearth.line(voice, 'lives.old-times.echo')} {voice.again(ends[-1].text, ends[-1].topics)}"
