"""How the residents' lives move on while time passes."""

from collections.abc import Callable
from itertools import product

from gm_assistant.content.adventure import GONE
from gm_assistant.content.library import COURTSHIP
from gm_assistant.gm import deeds
from gm_assistant.gm.home import founding, hearth
from gm_assistant.gm.lives import births, courtship, deaths, heritage, quarrels, reminiscence, succession
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Bonded, Noted
from gm_assistant.rules.table_events import ChapterClosed
from gm_assistant.warren.events import LeftWarren
from gm_assistant.world import residents
from gm_assistant.world.home import MOST_FORTUNE
from gm_assistant.world.residents import AGES, AILING, COURTED
from gm_assistant.world.whereabouts import Placed

_FEW, _MANY = 6, 14  # grown residents
_CHANCE_OF_AGEING = 0.7
_PAST_KITS = 10  # an age
_RESTED = 3  # chapters between a doe's litters


def _tell(voice: Voice, text: str, *rabbits: RabbitId) -> bool:
    voice.tell(hearth.spread(voice, text, rabbits))
    return bool(text)


def _aged(voice: Voice, least: int = 0, below: int = 1_000) -> list[RabbitId]:
    return [one for one in residents.at_home(voice) if least <= residents.age(voice.warren, one) < below]


def _quarrel(voice: Voice) -> bool:
    """One that has flared may mend."""
    standing, chance = quarrels.standing(voice), voice.play.chance
    if not standing or (len(standing) < quarrels.MOST and chance.fraction("fresh quarrel") < 0.25):
        fresh = quarrels.begin(voice, residents.at_home(voice))
        return fresh is not None and _tell(voice, quarrels.words_for(voice, "begins", fresh), *fresh.rabbits)
    quarrel = standing[chance.randint(0, len(standing) - 1)]
    mends = chance.fraction("mending") < 0.6 * quarrel.flared
    return _tell(voice, (quarrels.mend if mends else quarrels.flare)(voice, quarrel), *quarrel.rabbits)


def _pair(voice: Voice) -> bool:
    """Nobody whom a player is courting is taken."""
    warren = voice.warren
    free = [one for one in _aged(voice, AGES["young"], _PAST_KITS) if not residents.mate_of(warren, one)]
    free = [one for one in free if not (warren.notes(one, COURTED) or warren.notes(one, residents.NOTICED))]
    does, bucks = ([one for one in free if warren.rabbit(one).sex == sex] for sex in SEXES)
    pairs = ((doe, buck) for doe, buck in product(does, bucks) if buck not in warren.tied(doe, "rival"))
    pair = next((pair for pair in pairs if not warren.close_kinship(*pair)), None)
    if pair is None or not courtship.is_welcome(voice):
        return False
    voice.play.emit(Bonded(*pair, "mate"), Bonded(*pair[::-1], "mate"))
    return _tell(voice, voice.again(hearth.line(voice, "lives.pairs", *pair), [COURTSHIP]), *pair)


def _litter(voice: Voice) -> bool:
    warren, home = voice.warren, voice.stage.home
    room = home.food and home.crowding < MOST_FORTUNE and len(residents.residents(voice)) < _MANY
    if not (room and not warren.young() and not voice.play.table.gentle and births.is_welcome(voice)):
        return False
    for doe in _aged(voice, 1, _PAST_KITS):
        buck, litters = residents.mate_of(warren, doe), warren.litters(doe)
        rested = not any(one.born and warren.chapter - one.chapter < _RESTED for one in litters)
        if buck and voice.play.is_npc(buck) and (warren.rabbit(doe).sex, warren.rabbit(buck).sex) == SEXES and rested:
            births.to_residents(voice, doe, buck)
            return True
    return False


def _failing(voice: Voice) -> bool:
    """The old are seen to fail before they die, and a chief gives way first."""
    hale = (one for one in _aged(voice, AGES["old"]) if not voice.warren.notes(one, AILING))
    rabbit = max(hale, key=lambda one: residents.age(voice.warren, one), default=None)
    if rabbit and rabbit == residents.chief(voice):
        voice.tell(news := succession.succeed(voice, rabbit))
        return bool(news)
    if rabbit is None or not voice.welcome([deaths.DEATH]):
        return False
    voice.play.emit(Noted(rabbit, AILING, deaths.OLD_AGE))
    return _tell(voice, voice.again(hearth.line(voice, "lives.fails", rabbit), [deaths.DEATH]), rabbit)


def _end(voice: Voice) -> bool:
    ailing = [one for one in residents.at_home(voice) if voice.warren.notes(one, AILING)]
    if not (ailing and voice.welcome([deaths.DEATH])):
        return False
    deaths.die(voice, ailing[0])
    return True


def _arrival(voice: Voice) -> bool:
    if len(residents.residents(voice)) >= _FEW and voice.stage.home.crowding > 1:
        return False
    rabbit = founding.newcomer(voice, voice.play.chance.choice(SEXES, "sex"))
    hearth.shift(voice, crowding=1)
    return _tell(voice, hearth.line(voice, "lives.arrives", rabbit), rabbit)


def _departure(voice: Voice) -> bool:
    """Of a young rabbit whom nothing holds, from a warren that is packed or starving."""
    warren, home = voice.warren, voice.stage.home
    held = {one for player in voice.play.table.sheets for one in warren.dear_to(player)}
    held |= {*warren.noted(COURTED), *filter(None, (thread.rabbit for thread in voice.stage.threads))}
    held |= {one for deed in voice.stage.deeds if deed.chapter >= warren.chapter - 1 for one in deed.rabbits}
    held |= {*warren.noted(residents.NOTICED), *(parent for kit in warren.young() for parent in warren.parents(kit))}
    loose = [one for one in _aged(voice, 1, AGES["grown"]) if one not in held and not residents.mate_of(warren, one)]
    driven = (home.crowding == MOST_FORTUNE or not home.food) and len(residents.residents(voice)) > _FEW
    rabbit = hearth.any_of(voice, [one for one in loose if one != residents.chief(voice) and driven], "leaver")
    if rabbit is None:
        return False
    voice.play.emit(LeftWarren(rabbit), Placed(rabbit, GONE))
    hearth.shift(voice, crowding=-1)
    deeds.remember(voice, "home", f"{voice.play.name(rabbit)} left {home.name} to find a place elsewhere.", [rabbit])
    return _tell(voice, hearth.line(voice, "lives.leaves", rabbit), rabbit)


def _tale(voice: Voice) -> bool:
    young = [*_aged(voice, 0, AGES["young"] + 1), *voice.warren.young()[-_FEW:]]
    tale = next(filter(None, (heritage.tale_for(voice, one) for one in young if voice.play.is_npc(one))), "")
    voice.tell(tale)
    return bool(tale)


def _memory(voice: Voice) -> bool:
    voice.tell(memory := deaths.recall(voice))
    return bool(memory)


def _echo(voice: Voice) -> bool:
    voice.tell(echo := reminiscence.echo(voice))
    return bool(echo)


def _small_doings(voice: Voice) -> bool:
    about = residents.at_home(voice)
    pair = voice.play.chance.sample(about, 2, "doings") if len(about) > 1 else []
    return bool(pair) and _tell(voice, hearth.line(voice, "lives.doings", *pair), *pair)


# With its weight. Each tells of itself, and returns whether it could happen.
_HAPPENINGS: dict[str, tuple[Callable[[Voice], bool], float]] = {
    "quarrel": (_quarrel, 3),
    "pair": (_pair, 4),
    "litter": (_litter, 5),
    "arrival": (_arrival, 2),
    "departure": (_departure, 6),
    "tale": (_tale, 5),
    "memory": (_memory, 5),
    "echo": (_echo, 5),
    "doings": (_small_doings, 1.5),
}


def unfold(voice: Voice, count: int, *, gravely: bool) -> None:
    """So many things happen, each of a different sort. Only `gravely` does anybody age or leave.

    A single happening is a day's, and too little time for a match or a birth.
    """
    just_closed = any(isinstance(event, ChapterClosed) for event in voice.play.events)
    barred = (*["departure"] * (not gravely), *["echo"] * just_closed, *["pair", "litter", "arrival"] * (count == 1))
    weights = {name: weight for name, (_, weight) in _HAPPENINGS.items() if name not in barred}
    if gravely and voice.play.chance.fraction("ageing") < _CHANCE_OF_AGEING:
        count -= _end(voice) or _failing(voice)
    while count and weights:
        name = voice.play.chance.weighted(weights, "happening")
        del weights[name]
        count -= _HAPPENINGS[name][0](voice)
