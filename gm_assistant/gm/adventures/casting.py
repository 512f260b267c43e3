"""Finding rabbits for an adventure's parts, from the warren's own where it can."""

from collections.abc import Mapping, Sequence

from gm_assistant.content.adventure import HOME, Adventure, Character
from gm_assistant.gm import faces
from gm_assistant.gm.lives import traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Noted, SexSet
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


def _is_the_players(voice: Voice, rabbit: RabbitId) -> bool:
    """Their mate, their sweetheart, or a rabbit whom they once played."""
    warren = voice.warren
    mated = residents.mate_of(warren, rabbit) in voice.play.table.sheets
    return bool(mated or warren.notes(rabbit, residents.COURTED) or warren.notes(rabbit, "legend"))


def _could_be(voice: Voice, part: Character, rabbit: RabbitId, kin: RabbitId | None, *, fated: bool) -> bool:
    """Whether the part squares with what is known of their life. The chief is the chief, whatever that is."""
    warren, age, old = voice.warren, residents.age(voice.warren, rabbit), part.is_old
    watched = (litter := warren.litter(rabbit)) is not None and litter.born  # from its birth
    least = residents.AGES["greying" if old and watched else "grown"] if old or (part.seasoned and watched) else 0
    unfit = (
        age < least,
        (fated or old or part.seasoned) and _is_the_players(voice, rabbit),
        part.single and residents.mate_of(warren, rabbit),
        part.age == "kit" and kin and kin not in warren.parents(rabbit),
    )
    return part.role == folk.CHIEF or not any(unfit)


def _newcomer(voice: Voice, part: Character, taken: Sequence[Member], kin: RabbitId | None) -> RabbitId:
    """One who has always lived here, and has not been heard of until now."""
    play, beside = voice.play, [one.rabbit for one in taken if one.rabbit]
    rabbit = traits.add(voice, part.sex or play.chance.choice(SEXES, "sex"), beside, kit=part.age == "kit")
    parent = kin and kin not in play.table.sheets and part.age == "kit" and not voice.warren.rabbit(kin).kit
    play.emit(*([ParentSet(rabbit, kin)] if kin and parent else []))
    play.emit(*[Noted(rabbit, residents.YEARS, "old" if part.is_old else "grown")] * (part.is_old or part.seasoned))
    traits.endow(voice, rabbit)
    return rabbit


def _resident(voice: Voice, part: Character, taken: Sequence[Member], reserved: set[str], *, fated: bool) -> RabbitId:
    """A part with no role goes to the young before the old, and leaves alone the roles that others want.

    One that is `fated` may leave, die or bear a litter.
    """
    warren, play = voice.warren, voice.play
    kin = next((one.rabbit for one in taken if one.id == part.kin), None)
    close = residents.those_close(warren, kin) if kin else {}

    def fit(one: RabbitId) -> tuple[bool, ...]:
        role, aged = folk.latest(warren, one, "role"), residents.age(warren, one) >= residents.AGES["greying"]
        young = residents.age(warren, one) < residents.AGES["grown"] and not (part.role or part.seasoned)
        spared = not _is_the_players(voice, one)
        return role == part.role, close.get(one) in _KINDRED, spared, role not in reserved, aged == part.is_old, young

    if candidates := [one for one in _candidates(voice, part, taken) if _could_be(voice, part, one, kin, fated=fated)]:
        best = max(map(fit, candidates))
        rabbit = play.chance.choice([one for one in candidates if fit(one) == best], f"cast {part.id}")
    else:
        rabbit = _newcomer(voice, part, taken, kin)
    if part.role and (part.role != folk.CHIEF or not residents.chief(voice)):
        faces.role_of(voice, rabbit, part.role)
    return rabbit


def ties(voice: Voice, tale: Tale) -> str:
    """What those whom the opening names are to the player's rabbit, and who stands in for it as chief."""
    me, warren = tale.quest.hero.rabbit, voice.warren
    named = [one.rabbit for one in tale.named_in(*tale.parts(tale.beat.text)) if one.rabbit] if me else []
    close = residents.those_close(warren, me) if me else {}
    told = (
        f"{voice.play.name(one)} is your {warren.close_kinship(one, me) or close[one]}."
        for one in named
        if me and close.get(one) in _KINDRED
    )
    deputies = (tale.member(part.id) for part in tale.adventure.cast if part.role == folk.CHIEF and part.is_resident)
    deputy = next((one.name for one in deputies if me and residents.chief(voice) == me), "")
    return " ".join([*told, *[voice.aside("adventure.deputy", npc=deputy)] * bool(deputy)])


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
            names = {part.id, *(one.id for one in adventure.cast if part.id in one.same_as.values())}
            fated = any(names & {*one.leaves, *one.dies, *one.bears} for one in adventure.outcomes)
            rabbit = (given or {}).get(part.id) or _resident(voice, part, taken, reserved, fated=fated)
            if voice.warren.rabbit(rabbit).sex is None and not voice.warren.rabbit(rabbit).unsexed:
                play.emit(SexSet(rabbit, part.sex or play.chance.choice(SEXES, "sex")))
            record = voice.warren.rabbit(rabbit)
            taken.append(Member(part.id, record.name, place, record.sex, record.id))
    truth = play.chance.choice([truth.id for truth in adventure.truths], "truth")
    return Quest(
        adventure.title, truth, taken[0], voice.setting.home.name, tuple(taken[1:]), moved=play.moment.position
    )
