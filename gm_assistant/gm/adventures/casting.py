"""Finding rabbits for an adventure's parts, from the warren's own where it can."""

from collections.abc import Mapping, Sequence

from gm_assistant.content.adventure import HOME, Adventure, Character
from gm_assistant.gm import faces
from gm_assistant.gm.lives import traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, SexSet
from gm_assistant.warren.events import ParentSet
from gm_assistant.world import folk, residents
from gm_assistant.world.quest import Member, Quest
from gm_assistant.world.tale import Tale

_LATELY = 40
_KINDRED = ("mate", "child", "parent", "sibling")


def hero(voice: Voice) -> Member:
    """With nobody in play, the story is the whole warren's."""
    sheet = next(iter(voice.play.table.present), None)
    record = voice.warren.rabbit(sheet.rabbit) if sheet else None
    return Member("hero", record.name, sex=record.sex, rabbit=record.id) if record else Member("hero", "Somebody")


def _candidates(voice: Voice, part: Character, taken: Sequence[Member]) -> list[RabbitId]:
    warren, used = voice.warren, {one.rabbit for one in taken}
    kits = (one for one in warren.living()[-_LATELY:] if warren.rabbit(one).kit and residents.lives_at_home(voice, one))
    pool = kits if part.age == "kit" else residents.residents(voice)
    free = [one for one in pool if one not in used and (part.sex is None or warren.rabbit(one).sex == part.sex)]
    if part.role == folk.CHIEF:
        return [chief] if (chief := residents.chief(voice)) and voice.play.is_npc(chief) and chief not in used else free
    return [one for one in free if one != residents.chief(voice) and (part.role or one not in voice.stage.talk.along)]


def _resident(voice: Voice, part: Character, taken: Sequence[Member], reserved: set[str], *, lost: bool) -> RabbitId:
    """A part with no role goes to the young before the old, and leaves alone the roles that others want.

    One that may be `lost` to the warren is kept from the player's sweetheart, and from their former rabbits.
    """
    warren, play = voice.warren, voice.play
    kin = next((one.rabbit for one in taken if one.id == part.kin), None)
    close = residents.those_close(warren, kin) if kin else {}

    def fit(one: RabbitId) -> tuple[bool, ...]:
        role, aged = folk.latest(warren, one, "role"), residents.age(warren, one) >= residents.AGES["greying"]
        young = residents.age(warren, one) < residents.AGES["grown"]
        kindred = close.get(one) in _KINDRED
        sweetheart = residents.mate_of(warren, one) in play.table.sheets or warren.notes(one, residents.COURTED)
        dear = lost and (sweetheart or warren.notes(one, "legend"))
        suited = not dear and not (part.age == "old" and (young or warren.life(one).entered > 1))
        suited = suited and not (part.single and residents.mate_of(warren, one))
        suited = suited and not (part.seasoned and young and (litter := warren.litter(one)) and litter.born)
        old = part.role == "elder" or part.age == "old"
        return suited, role == part.role, kindred, role not in reserved, aged == old, young and not part.role

    if candidates := _candidates(voice, part, taken):
        best = max(map(fit, candidates))
        rabbit = play.chance.choice([one for one in candidates if fit(one) == best], f"cast {part.id}")
    else:
        beside = [one.rabbit for one in taken if one.rabbit]
        rabbit = traits.add(voice, part.sex or play.chance.choice(SEXES, "sex"), beside, kit=part.age == "kit")
        parent = kin and kin not in play.table.sheets and part.age == "kit" and not warren.rabbit(kin).kit
        play.emit(*([ParentSet(rabbit, kin)] if kin and parent else []))
        traits.endow(voice, rabbit)
    if part.role and (part.role != folk.CHIEF or not residents.chief(voice)):
        faces.role_of(voice, rabbit, part.role)
    if warren.rabbit(rabbit).sex is None and not warren.rabbit(rabbit).unsexed:
        play.emit(SexSet(rabbit, part.sex or play.chance.choice(SEXES, "sex")))
    return rabbit


def ties(voice: Voice, tale: Tale) -> str:
    """What those whom the opening names are to the player's rabbit."""
    me, warren = tale.quest.hero.rabbit, voice.warren
    named = [one.rabbit for one in tale.named_in(*tale.parts(tale.beat.text)) if one.rabbit] if me else []
    close = residents.those_close(warren, me) if me else {}
    told = (
        f"{voice.play.name(one)} is your {warren.close_kinship(one, me) or close[one]}."
        for one in named
        if me and close.get(one) in _KINDRED
    )
    return " ".join(told)


def cast(voice: Voice, adventure: Adventure, given: Mapping[str, RabbitId] | None = None) -> Quest:
    """A truth, and somebody for each part. Residents who are lacking are added to the warren. Nothing is told."""
    play, taken = voice.play, [hero(voice)]
    reserved = {part.role for part in adventure.cast if part.role}
    parts = [part for part in adventure.cast if not part.same_as]
    for part in sorted(parts, key=lambda part: part.role != folk.CHIEF):
        place = voice.setting.home.name if part.starts_at == HOME else part.starts_at
        if part.animal:
            taken.append(Member(part.id, f"the {part.animal}", place, part.sex, animal=part.animal.lower()))
        elif part.looks and part.id not in (given or {}):
            sex = part.sex or play.chance.choice(SEXES, "sex")
            name = traits.uncommon_name(voice, sex, [one.name for one in taken])
            taken.append(
                Member(part.id, name if all(one.name != name for one in taken) else f"Grey {name}", place, sex)
            )
        else:
            lost = any(part.id in (*one.leaves, *one.dies) for one in adventure.outcomes)
            rabbit = (given or {}).get(part.id) or _resident(voice, part, taken, reserved, lost=lost)
            record = voice.warren.rabbit(rabbit)
            taken.append(Member(part.id, record.name, place, record.sex, record.id))
    truth = play.chance.choice([truth.id for truth in adventure.truths], "truth")
    return Quest(
        adventure.title, truth, taken[0], voice.setting.home.name, tuple(taken[1:]), moved=play.moment.position
    )
