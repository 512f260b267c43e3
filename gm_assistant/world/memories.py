"""Which deeds may be retold, and which are most worth it. Nothing here changes anything."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import DecodeError, json
from msgspec.structs import replace

from gm_assistant.content.filling import touches_on, with_names
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.deeds import DEED, Deed
from gm_assistant.world.scene import Staged

PARTINGS = ("death", "retirement")
_NO_CREDIT = {"set-out": 7, "lost": 7, "heir": 4, "panic": 3, "promise": 3, "scar": 2, "home": 1, "discovery": 1}
_MORE_OF_THE_SAME = 2  # taken off a deed's worth for each like it that is told already
_COURSE = ("set-out", "discovery", "turn", "choice", "won", "lost")  # of an adventure
_ENDS = ("won", "lost")
_NO_TALE = ("birth", "courtship", "heir", "set-out", "friend", "meeting", "promise")
_LIVES_RECALLED = 30


def is_welcome(state: Staged, text: str, topics: Iterable[str] = ()) -> bool:
    banned = state.stage.banned
    return not banned or (set(topics).isdisjoint(banned) and not touches_on(text, banned))


def _still_stands(state: Staged, deed: Deed) -> bool:
    kin = state.kin
    mistaken = any(one not in kin for one in (*deed.rabbits[:1], *deed.dead))
    if mistaken or any(kin.rabbit(one).alive for one in deed.dead):
        return False
    return not (deed.harsh and state.table.gentle) and is_welcome(state, deed.text, deed.topics)


def _as_now_named(state: Staged, deed: Deed) -> Deed:
    then = zip(deed.rabbits, deed.names, strict=False)
    changed = {old: new for one, old in then if one in state.kin and (new := state.kin.rabbit(one).name) != old}
    return replace(deed, text=with_names(deed.text, changed)) if changed else deed


def retellable(state: Staged, deeds: Iterable[Deed]) -> list[Deed]:
    """Those that still stand and are welcome, in order. A leaving that is told twice keeps its later telling."""
    standing = sorted((d for d in dict.fromkeys(deeds) if _still_stands(state, d)), key=lambda deed: deed.turn)
    last_word = {(one, deed.chapter): deed for deed in standing for one in deed.dead}

    def is_retold(deed: Deed) -> bool:
        gone = deed.dead or deed.rabbits[:1] * (deed.kind == "retirement")
        return bool(gone) and all(last_word.get((one, deed.chapter), deed) is not deed for one in gone)

    course = (deed for deed in standing if deed.kind in _COURSE)
    false_starts = {one for one, after in pairwise(course) if one.kind == after.kind == "set-out"}
    eventful = {deed.turn for deed in standing if deed.kind in _COURSE}  # these tell of a meeting in their own way
    needless = false_starts | {deed for deed in standing if deed.kind == "meeting" and deed.turn in eventful}
    return [_as_now_named(state, deed) for deed in standing if not (is_retold(deed) or deed in needless)]


@lru_cache(maxsize=1_024)
def _from_note(note: str) -> tuple[Deed, ...]:
    try:
        return (json.decode(note, type=Deed),)
    except DecodeError:  # somebody's own note, under the same topic
        return ()


def _for_life(state: Staged, rabbit: RabbitId) -> list[Deed]:
    return [deed for note in state.kin.notes(rabbit, DEED) for deed in _from_note(note)]


def recent_deeds(state: Staged) -> list[Deed]:
    return retellable(state, state.stage.deeds)


def known_deeds(state: Staged) -> list[Deed]:
    """With the older ones that rabbits are still remembered for."""
    lives = dict.fromkeys([*state.table.sheets, *state.kin.noted(DEED)[-_LIVES_RECALLED:]])
    return retellable(state, [*state.stage.deeds, *(deed for one in lives for deed in _for_life(state, one))])


def deeds_of(state: Staged, rabbit: RabbitId) -> list[Deed]:
    lately = (deed for deed in state.stage.deeds if rabbit in deed.rabbits)
    return retellable(state, [*lately, *_for_life(state, rabbit)])


def credit(deed: Deed) -> float:
    """Its worth in a rabbit's praise."""
    return deed.weight - _NO_CREDIT.get(deed.kind, 0)


def best(deeds: Sequence[Deed], count: int, worth: Callable[[Deed], float] = lambda deed: deed.weight) -> list[Deed]:
    """The most telling, with as little of the same as may be, in their own order. Of equals, the later."""
    left, chosen = dict(enumerate(deeds)), list[int]()
    told: Counter[object] = Counter()

    def marks(deed: Deed) -> list[object]:
        return [deed.kind, *[(deed.foe, deed.chapter)] * bool(deed.foe)]

    def value(place: int) -> tuple[float, int]:
        return worth(left[place]) - _MORE_OF_THE_SAME * sum(told[mark] for mark in marks(left[place])), place

    while left and len(chosen) < count:
        chosen.append(max(left, key=value))
        deed = left[chosen[-1]]
        told.update(marks(deed))
        left = {place: other for place, other in left.items() if other.text != deed.text}
    return [deeds[place] for place in sorted(chosen)]


def finest(state: Staged, rabbit: RabbitId, count: int) -> list[Deed]:
    """What a rabbit is best remembered for, leaving aside anybody's going."""
    name = state.kin.rabbit(rabbit).name
    its_own = [deed for deed in deeds_of(state, rabbit) if deed.kind not in PARTINGS and credit(deed) > 1]
    its_own = [deed for deed in its_own if deed.kind != "home" or name in deed.text]  # the rest is the warren's news
    return best(its_own, count, lambda deed: credit(deed) + deed.text.startswith(name) - 4 * (name not in deed.text))


def exploits(state: Staged, rabbit: RabbitId, count: int) -> list[Deed]:
    """Its own doings, that a kit would care to hear."""
    name, its_finest = state.kin.rabbit(rabbit).name, finest(state, rabbit, count + len(_NO_TALE))
    return best(
        [deed for deed in its_finest if deed.kind not in _NO_TALE and deed.text.startswith(name)], count, credit
    )


def adventuring(state: Staged) -> list[Deed]:
    return [deed for deed in known_deeds(state) if deed.kind in _COURSE]


def endings(state: Staged) -> list[Deed]:
    return [deed for deed in known_deeds(state) if deed.kind in _ENDS]


def in_short(state: Staged, deed: Deed) -> list[Deed]:
    """Its adventure: the deed itself or else the turn, and how it ended. If either is lacking, how it began."""
    course = [one for one in adventuring(state) if one.chapter == deed.chapter]
    begun = [one for one in course if one.kind == "set-out" and one.turn <= deed.turn][-1:]
    ended = [one for one in course if one.kind in _ENDS and one.turn >= deed.turn][:1]
    middle = [one for one in course if one.kind == "turn"][:1] if deed in (*begun, *ended) else [deed]
    told = (*middle, *ended) if middle and ended else (*begun, *middle, *ended)
    return [one for one in course if one in told]


def ending(state: Staged, rabbit: RabbitId) -> Deed | None:
    """Its own death, or else its retirement."""
    deeds = deeds_of(state, rabbit)
    deaths = [deed for deed in deeds if rabbit in deed.dead]
    retirements = [deed for deed in deeds if deed.kind == "retirement" and deed.rabbits[:1] == (rabbit,)]
    return next(reversed(deaths or retirements * (rabbit not in state.table.sheets)), None)
