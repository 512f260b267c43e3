"""Giving a solo warren its name, its customs and its residents."""

from collections.abc import Sequence

from gm_assistant.gm import faces
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import quarrels, traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Bonded, LittermatesFound, Noted, Sex
from gm_assistant.warren.events import JoinedWarren, ParentSet, TieMade
from gm_assistant.world import folk, residents
from gm_assistant.world.residents import YEARS
from gm_assistant.world.statements import Statement
from gm_assistant.world.whereabouts import Placed

_FEWEST, _MOST = 6, 8
_CUSTOMS, _MOST_CUSTOMS = 2, 12
_QUARRELS = 2
_ROLES = ("sentry", "digger", "forager", "healer", "nurse", "scout", "storyteller", "runner")
# The households of a new warren, in the order that places are filled: each one's years, sex and part.
_PLACES: tuple[tuple[str, Sex | None, str], ...] = (
    ("greying", None, "chief"),
    ("old", None, "elder"),
    ("grown", "doe", "mother"),
    ("grown", "buck", "father"),
    ("young", "doe", "daughter"),
    ("young", "buck", "son"),
    ("young", "buck", "heir"),
    ("young", "doe", "heiress"),
)
_DESCENTS = (
    *(("mother", "elder"), ("heir", "chief"), ("heiress", "chief")),
    *((kit, parent) for kit in ("daughter", "son") for parent in ("mother", "father")),
)


def _newcomers(voice: Voice, count: int, *, with_chief: bool) -> dict[str, RabbitId]:
    """By their parts. They are two families: the chief's, and another."""
    play, parts = voice.play, dict[str, RabbitId]()
    for years, sex, part in _PLACES[not with_chief :][:count]:
        parts[part] = traits.add(voice, sex or play.chance.choice(SEXES, "sex"), list(parts.values()))
        play.emit(Noted(parts[part], YEARS, years))
    play.emit(*(ParentSet(parts[kit], parts[parent]) for kit, parent in _DESCENTS if {kit, parent} <= set(parts)))
    if "father" in parts:
        play.emit(Bonded(parts["mother"], parts["father"], "mate"), Bonded(parts["father"], parts["mother"], "mate"))
    for pair in (("daughter", "son"), ("heir", "heiress")):
        if set(pair) <= set(parts):
            play.emit(LittermatesFound(play.mint(), tuple(parts[part] for part in pair)))
    if {"chief", "elder"} <= set(parts):
        play.emit(TieMade(parts["chief"], parts["elder"], "friend"))
    return parts


def give_roles(voice: Voice, rabbits: Sequence[RabbitId]) -> None:
    """Those that nobody has come first, and of those a sentry's."""
    for rabbit in rabbits:
        if not voice.warren.notes(rabbit, "role"):
            vacant = [role for role in _ROLES if not folk.holder_of(voice.warren, role)] or list(_ROLES)
            unwatched = not folk.holder_of(voice.warren, "sentry")
            faces.role_of(voice, rabbit, "sentry" if unwatched else voice.play.chance.choice(vacant, "role"))


def newcomer(voice: Voice, sex: Sex) -> RabbitId:
    rabbit = traits.add(voice, sex, residents.residents(voice))
    voice.play.emit(JoinedWarren(rabbit))
    traits.endow(voice, rabbit)
    give_roles(voice, [rabbit])
    return rabbit


def make_chief(voice: Voice, rabbit: RabbitId) -> None:
    """Whoever was chief becomes an elder."""
    if (before := residents.chief(voice)) != rabbit:
        voice.play.emit(*([Noted(before, "role", "elder")] if before else []), Noted(rabbit, "role", folk.CHIEF))
        hearth.change(voice, chief_since=voice.play.table.chapter * voice.stage.home.founded)


def keep_custom(voice: Voice, custom: str) -> None:
    """The player's own come before ours."""
    hearth.change(voice, customs=tuple(dict.fromkeys((custom, *voice.stage.home.customs)))[:_MOST_CUSTOMS])


def found(voice: Voice) -> bool:
    """Whatever the warren lacks, and says nothing. Returns whether it had not been founded before."""
    home, play = voice.stage.home, voice.play
    if home.founded:
        return False
    settled = residents.residents(voice)[:_MOST]
    if settled and play.table.chapter > 1 and not residents.chief(voice):
        make_chief(voice, settled[0])
    leaderless = residents.chief(voice) is None
    wanted = max(play.chance.randint(_FEWEST, _MOST) - len(settled), leaderless)
    parts = _newcomers(voice, wanted, with_chief=leaderless)
    play.emit(*(Noted(parts[part], "role", part) for part in (folk.CHIEF, "elder") if part in parts))
    everyone = [*parts.values(), *settled]
    give_roles(voice, play.chance.sample(everyone, len(everyone), "roles"))
    for rabbit in everyone:
        faces.trait(voice, rabbit, "manner")
    for rabbit in parts.values():
        traits.endow(voice, rabbit)
        play.emit(Placed(rabbit, voice.setting.home.name))
    for _ in range(_QUARRELS):
        quarrels.begin(voice, everyone if play.table.chapter > 1 else list(parts.values()))
    customs = (*home.customs, *(hearth.line(voice, "home.customs") for _ in range(_CUSTOMS - len(home.customs))))
    name = home.name or play.chance.choice(traits.written(voice, "home.names.warren"), "warren")
    season = "winter" if "winter" in voice.setting.tags else home.season
    hearth.change(voice, founded=True, name=name, customs=tuple(filter(None, customs)), season=season)
    voice.topics()  # nothing was told, so /x has nothing of this to ban
    return True


def introduction(voice: Voice) -> str:
    return hearth.line(voice, "home.introduction")


def take_up(voice: Voice, statement: Statement) -> None:
    """What the player says of the warren stands, before it is founded or after."""
    hearth.change(voice, name=statement.warren or voice.stage.home.name)
    if statement.custom:
        keep_custom(voice, statement.custom)
