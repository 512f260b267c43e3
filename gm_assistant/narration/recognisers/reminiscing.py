"""Questions about old times, which the warren answers from what was really done."""

from collections import Counter
from collections.abc import Sequence

from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.ways import roots
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import memories, residents, whereabouts
from gm_assistant.world.deeds import Deed
from gm_assistant.world.tale import tale_of

_SURELY = 2  # words shared with a chapter's deeds, or deeds that share one word


def _has(key: str, line: Line) -> bool:
    return bool(phrasing("memories", "old_times", key).search(line.folded))


def _of_today(context: Context) -> set[str]:
    """The roots of whatever the scene or the adventure in hand is about."""
    tale, stage = tale_of(context.scene), context.stage
    names = [stage.place_name, stage.home.name, *(threat.name for threat in stage.seen), *stage.talk.creatures]
    if tale:
        names += [tale.adventure.aim, *(prop.name for prop in tale.adventure.things)]
        names += [*(one.name for one in tale.quest.cast), *(tale.text(clue.fact) for clue in tale.known)]
    return {*roots(" ".join(names))}


def _matter(line: Line, hearer: RabbitId | None) -> Deed | None:
    """The deed of an earlier adventure that the line has most in common with."""
    context, nouns = line.context, line.context.scene.library.nouns
    looking_back = _has("looking_back", line)
    named = (context.name(one) for one in (hearer, *context.table.sheets) if one)
    asked = {*roots(phrasing("memories", "old_times", "idle").sub("", line.folded))} - {*roots(" ".join(named))}
    asked -= _of_today(context) if tale_of(context.scene) or not looking_back else set()
    over = hearer is None and not context.stage.quest  # the cast have their own words for the one that is just over
    deeds = [deed for deed in memories.adventuring(context) if deed.chapter < context.table.chapter + over]
    shared = {deed: asked & {*roots(deed.text)} for deed in deeds}
    best = max(reversed(deeds), key=lambda deed: len(shared[deed]), default=None)
    if best is None or not shared[best]:
        return None
    told = Counter(root for deed in deeds if deed.chapter == best.chapter for root in shared[deed])
    subjects = [root for root in told if nouns.kind_of(root) or parties.animal_named(context, root)]
    central = any(told[root] >= _SURELY or looking_back for root in subjects)
    return best if (central or (looking_back and len(told) >= _SURELY)) and not _has("of_now", line) else None


def _spoken_of(line: Line, hearer: RabbitId) -> RabbitId | None:
    """Somebody who has died or retired, and is remembered for something."""
    context, kin = line.context, line.context.kin
    relatives = (
        parties.relative(context, one[0]) for one in phrasing("memories", "old_times", "kin").finditer(line.folded)
    )
    meant = (
        one for one in (*kin.names_in(line.text), *relatives) if one and one not in (hearer, *context.table.sheets)
    )
    gone = (one for one in meant if kin.notes(one, "legend") or not kin.rabbit(one).alive)
    return next((one for one in gone if memories.exploits(context, one, 1)), None)


def _put_to(line: Line, hearer: RabbitId) -> Act | None:
    context, act = line.context, Act("gm.reminisce", line.context.me, (hearer,))
    if _has("courting_days", line) and any(one.kind == "courtship" for one in memories.deeds_of(context, hearer)):
        return Act(act.move, act.actor, (hearer, hearer), cues=("courtship",))
    if _has("a_scar", line) and any(one.kind == "scar" for one in memories.deeds_of(context, hearer)):
        return Act(act.move, act.actor, (hearer, hearer), cues=("scar",))
    if deed := _matter(line, hearer):
        return Act(act.move, act.actor, act.targets, subject=deed.text)
    if _has("a_life", line) and (other := _spoken_of(line, hearer)):
        return Act(act.move, act.actor, (hearer, other))
    own = _has("own_life", line) and memories.exploits(context, hearer, 1)
    return Act(act.move, act.actor, (hearer, hearer)) if own else None


def _as_remembered(line: Line, intent: i.Intent) -> i.Intent:
    context = line.context
    if isinstance(intent, i.Ask | i.Consult) and _has("accounting", line) and (deed := _matter(line, None)):
        return i.Recall("adventure", deed=deed)
    hearer = intent.remark.to.rabbit if isinstance(intent, i.Speak) else None
    asking = isinstance(intent, i.Speak) and (intent.remark.manner == "ask" or _has("telling", line))
    at_hand = hearer and whereabouts.is_about(context.kin, context.stage, hearer) and not context.stage.threat
    act = (
        _put_to(line, hearer)
        if hearer and asking and at_hand and residents.lives_at_home(context.scene, hearer)
        else None
    )
    return i.HomeLife(act) if act else intent


def completed(intents: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    recalling = line.context.in_a_solo_scene and line.context.stage.deeds and not line.text.startswith("/")
    return [_as_remembered(line, one) if recalling else one for one in intents]
