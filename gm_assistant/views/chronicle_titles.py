"""A chapter's title: the one that it was given in play, or else one made from its best deed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gm_assistant.gm.recounting import recounted
from gm_assistant.rules.base import Event
from gm_assistant.rules.table_events import ChapterClosed
from gm_assistant.text import capitalised, listing
from gm_assistant.world import memories
from gm_assistant.world.deeds import WEIGHTS, Deed, with_deed
from gm_assistant.world.events import ChapterTitled, DeedDone, ErrandSet
from gm_assistant.world.scene import Staged

TITLING: tuple[type[Event], ...] = (ChapterClosed, ChapterTitled, DeedDone, ErrandSet)
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"})
_IN_A_SUMMARY = 3  # deeds


@dataclass(frozen=True)
class Heading:
    title: str = ""
    summary: str = ""


@dataclass
class _Makings:
    given: dict[str, int] = field(default_factory=dict)  # with the deeds done under each
    aims: list[str] = field(default_factory=list)
    deeds: tuple[Deed, ...] = ()


def _title_case(words: str) -> str:
    return capitalised(" ".join(word if word in _SMALL_WORDS else capitalised(word) for word in words.split()))


def _titles_for(state: Staged, deed: Deed) -> Iterator[str]:
    names = [state.kin.rabbit(one).name for one in deed.dead or deed.rabbits if one in state.kin]
    if deed.foe and deed.kind not in memories.PARTINGS:
        yield f"the {deed.foe} at {deed.place}" if deed.place else f"the {deed.foe}"
    match deed.kind, names:
        case "death", [name]:
            yield (f"farewell to {name}", f"the last of {name}", f"{name}'s going")[deed.chapter % 3]
        case "death", _:
            yield "a season of losses"
        case "retirement", [name, *_]:
            yield f"{name}'s last run"
        case "birth", [name, *_]:
            yield f"{name}'s litter"
        case "scar", [name, *_]:
            yield f"{name}'s scar"
        case "heir" | "feat", [name, *_]:
            yield f"{name}'s day"
        case "courtship" | "friend" | "meeting", [_, _, *_]:
            yield listing(names[:2])
        case "kept" | "promise", [_, other, *_]:
            yield f"keeping faith with {other}"
    if deed.place:
        yield deed.place


def _gathered(state: Staged, events: Iterable[Event]) -> dict[int, _Makings]:
    chapters: dict[int, _Makings] = {}
    number = 1
    for event in events:
        makings = chapters.setdefault(event.deed.chapter if isinstance(event, DeedDone) else number, _Makings())
        match event:
            case ChapterClosed():
                number = event.number + 1
            case ChapterTitled(title, topics) if memories.is_welcome(state, title, topics):
                makings.given[title] = 0
            case ErrandSet(errand) if errand and not makings.aims and memories.is_welcome(state, errand.aim):
                makings.aims.append(_title_case(errand.aim))
            case DeedDone(deed):
                makings.deeds = with_deed(makings.deeds, deed)
                for title in list(makings.given)[-1:]:
                    makings.given[title] += 1
    return chapters


def headings(state: Staged, events: Iterable[Event]) -> dict[int, Heading]:
    """By chapter. `state` is the campaign as it ends, and `events` need be only those of the kinds in `TITLING`."""
    found: dict[int, Heading] = {}
    used: set[str] = set()
    for number, makings in sorted(_gathered(state, events).items()):
        deeds = memories.retellable(state, makings.deeds)
        by_worth = sorted(deeds, key=lambda deed: (bool(deed.foe) * 2 + memories.credit(deed), deed.turn), reverse=True)
        made = [_title_case(title) for deed in by_worth for title in _titles_for(state, deed)]
        slight = all(deed.weight < WEIGHTS["escape"] for deed in deeds)
        choices = (*makings.aims, *made) if slight else (*made, *makings.aims)
        fresh = (title for title in choices if title not in used and memories.is_welcome(state, title))
        title = max(reversed(makings.given), key=makings.given.__getitem__, default="") or next(fresh, "")
        used.add(title)
        enough = len(deeds) >= _IN_A_SUMMARY
        found[number] = Heading(title, recounted(state, memories.best(deeds, _IN_A_SUMMARY)) * enough)
    return found
