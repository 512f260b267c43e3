"""Residents fall out, flare up and make it up."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from gm_assistant.gm import deeds
from gm_assistant.gm.home import hearth
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren.events import TieEnded, TieMade
from gm_assistant.world import residents
from gm_assistant.world.home import Quarrel
from gm_assistant.world.scene import Scene

MOST = 3


def standing(scene: Scene) -> list[Quarrel]:
    """Those of which both sides still live at home, and are still rivals."""
    warren = scene.warren
    return [
        quarrel
        for quarrel in scene.stage.home.quarrels
        if all(one in warren and residents.lives_at_home(scene, one) for one in quarrel.rabbits)
        and quarrel.rabbits[1] in warren.tied(quarrel.rabbits[0], "rival")
        and scene.may_mention(quarrel.over)
    ]


def quarrel_of(scene: Scene, rabbit: RabbitId) -> Quarrel | None:
    return next((quarrel for quarrel in standing(scene) if rabbit in quarrel.rabbits), None)


def begin(voice: Voice, among: Sequence[RabbitId]) -> Quarrel | None:
    """Between two who have no other quarrel, and are not close. It says nothing."""
    free = [one for one in among if not quarrel_of(voice, one)]
    close = {one: residents.those_close(voice.warren, one) for one in free}
    pairs = {f"{one} {two}": (one, two) for one, two in combinations(free, 2) if two not in close[one]}
    if not pairs or len(standing(voice)) >= MOST or not (over := hearth.line(voice, "lives.quarrel.over")):
        return None
    quarrel = Quarrel(pairs[voice.play.chance.choice(list(pairs), "quarrel")], over)
    voice.play.emit(TieMade(*quarrel.rabbits, "rival"))
    hearth.change(voice, quarrels=(*standing(voice), quarrel))
    return quarrel


def words_for(voice: Voice, table: str, quarrel: Quarrel) -> str:
    return hearth.line(voice, f"lives.quarrel.{table}", *quarrel.rabbits, words=quarrel.over)


def flare(voice: Voice, quarrel: Quarrel) -> str:
    hotter = replace(quarrel, flared=quarrel.flared + 1)
    hearth.change(voice, quarrels=tuple(hotter if one == quarrel else one for one in standing(voice)))
    return words_for(voice, "flares", quarrel)


def mend(voice: Voice, quarrel: Quarrel) -> str:
    voice.play.emit(TieEnded(*quarrel.rabbits, "rival"), TieMade(*quarrel.rabbits, "friend"))
    hearth.change(voice, quarrels=tuple(standing(voice)))
    return words_for(voice, "mends", quarrel)


def as_told_by(voice: Voice, rabbit: RabbitId, quarrel: Quarrel) -> str:
    """In their own words, which differ if it is their own."""
    if rabbit not in quarrel.rabbits:
        return words_for(voice, "gossip", quarrel)
    other = next(one for one in quarrel.rabbits if one != rabbit)
    return hearth.line(voice, "lives.quarrel.own", other, words=quarrel.over)


def make_peace(voice: Voice, rabbit: RabbitId) -> None:
    """A player has talked one side round."""
    if quarrel := quarrel_of(voice, rabbit):
        both = listing(map(voice.play.name, quarrel.rabbits))
        voice.tell(hearth.spread(voice, mend(voice, quarrel), quarrel.rabbits), apart=True)
        deeds.remember(voice, "home", f"{hearth.blanks_for(voice, None)['you']} made peace between {both}.")
