"""The story so far, in a few sentences made from deeds, and what is still open."""

from collections.abc import Sequence
from itertools import groupby

from gm_assistant.gm.recounting import recounted
from gm_assistant.views.layout import sentence
from gm_assistant.views.prep import for_the_recap
from gm_assistant.views.scene import thread_text
from gm_assistant.world import memories
from gm_assistant.world.deeds import WEIGHTS, Deed
from gm_assistant.world.scene import Staged
from gm_assistant.world.stage import Thread

_ON_RESUMING, _IN_A_CHAPTER, _FROM_EARLIER = 4, 5, 4  # deeds
_ROOM_ON_RESUMING = 300  # characters
_THREADS_TOLD = 3
_FADING = 2.0  # how much more the last of some deeds is worth than the first
_OWED = ("promise", "debt")


def told(state: Staged, deeds: Sequence[Deed], count: int) -> str:
    """The best of them. The later count for a little more. A promise is told as still open, or else as kept.

    Of one party's arrivals and meetings, only the last is worth telling.
    """
    latest = {deed.rabbits: deed for deed in deeds if deed.kind == "meeting"}
    deeds = [d for d in deeds if d.kind != "promise" and (d.kind != "meeting" or latest[d.rabbits] is d)]
    lateness = {deed: place / len(deeds) for place, deed in enumerate(deeds)}
    return recounted(state, memories.best(deeds, count, lambda deed: deed.weight + _FADING * lateness[deed]))


def _latest(deeds: Sequence[Deed]) -> list[Deed]:
    """The last chapter's. One that has hardly begun is told with the one before."""
    last = deeds[-1].chapter if deeds else 0
    opening = max((deed.turn for deed in deeds if deed.chapter == last and deed.kind == "set-out"), default=-1)
    since = (deed for deed in deeds if deed.chapter == last and (deed.turn > opening or deed.kind == "set-out"))
    begun = sum(deed.weight >= WEIGHTS["home"] for deed in since) > 2
    before = max((deed.chapter for deed in deeds if deed.chapter < last), default=last)
    return [deed for deed in deeds if deed.chapter >= (last if begun else before)]


def last_time(state: Staged) -> str:
    return told(state, _latest(memories.recent_deeds(state)), _IN_A_CHAPTER)


def whole_story(state: Staged) -> list[str]:
    """A paragraph for long ago, if anything was, and one for lately."""
    deeds = memories.known_deeds(state)
    lately = _latest(deeds)
    chapters = [list(its) for _, its in groupby(deeds[: len(deeds) - len(lately)], lambda deed: deed.chapter)]
    each = max(1, _FROM_EARLIER // max(1, len(chapters)))  # so that one chapter does not crowd out the rest
    greatest = [deed for its in chapters for deed in memories.best(its, each)]
    earlier = recounted(state, memories.best(greatest, _FROM_EARLIER))
    latest = told(state, lately, _IN_A_CHAPTER)
    return [f"Earlier: {earlier}", f"Lately: {latest}"] if earlier else [latest] * bool(latest)


def as_open(state: Staged, thread: Thread) -> str:
    """Or "", if it is not to be spoken of. A search is told by who is sought."""
    if not memories.is_welcome(state, thread.text):
        return ""
    if thread.kind != "search" or not thread.rabbit or thread.rabbit not in state.kin:
        return thread_text(thread)
    sought, lead = state.kin.rabbit(thread.rabbit), f", and the signs point to {thread.lead}" * bool(thread.lead)
    return f"{sought.name} is still to be found{lead}." * (sought.alive and not sought.played)


def open_threads(state: Staged) -> list[str]:
    """What is owed comes first, and then the latest."""
    latest_first = reversed(state.stage.threads)
    threads = sorted(latest_first, key=lambda thread: thread.kind not in _OWED)
    return [text for thread in threads if (text := as_open(state, thread))]


def still_open(state: Staged, ends: Sequence[str] = ()) -> str:
    welcome = [end for end in ends if memories.is_welcome(state, end)]
    parts = [*map(sentence, welcome), *open_threads(state)[:_THREADS_TOLD]]
    return f"Still open: {' '.join(parts)}" * bool(parts)


def on_resuming(state: Staged) -> str:
    """Loose ends are left to the lines about the scene, which follow it."""
    deeds = _latest(memories.recent_deeds(state))
    tellings = (told(state, deeds, count) for count in range(_ON_RESUMING, 0, -1))
    story = next((text for text in tellings if len(text) <= _ROOM_ON_RESUMING), "")
    gms_part = for_the_recap(state.stage, state.table.chapter)
    return "\n".join(filter(None, [f"Last time: {story}" * bool(story), still_open(state), *gms_part]))
