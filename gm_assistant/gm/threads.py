"""The players' own unfinished business: promises, debts, vows and searches, and how it comes back."""

from msgspec.structs import replace

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import Joined
from gm_assistant.world.events import FaceSet, ThreadSet
from gm_assistant.world.inquiries import HandedOver, Inquiry
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Thread

_OWED = ("promise", "debt")
_CHANCE_ON_ARRIVING = 0.4


def open_thread(voice: Voice, thread: Thread) -> None:
    """It says nothing: the caller words it."""
    if all(other.text != thread.text for other in voice.stage.threads):
        voice.play.emit(ThreadSet(thread))


def close_thread(voice: Voice, thread: Thread) -> None:
    voice.play.emit(ThreadSet(thread, open=False))


def hand_down(voice: Voice, rabbit: RabbitId) -> None:
    """When the last rabbit in play retires."""
    name = voice.play.name(rabbit)
    heirs = {event.rabbit for event in voice.play.events if isinstance(event, Joined)}
    for thread in voice.stage.threads if heirs.issuperset(voice.play.table.sheets) else ():
        if not thread.left_by:
            voice.play.emit(ThreadSet(replace(thread, left_by=name)))


def keep_those_with(voice: Voice, term: str) -> None:
    kept = [thread for thread in voice.stage.threads if term in thread.terms]
    for thread in kept:
        close_thread(voice, thread)
    voice.tell("You have been as good as your word." * bool(kept))


def threads_with(scene: Scene, rabbit: RabbitId) -> list[Thread]:
    return [thread for thread in scene.stage.threads if thread.rabbit == rabbit]


def welcome_ones(scene: Scene) -> list[Thread]:
    return [thread for thread in scene.stage.threads if scene.may_mention(thread.text)]


def in_order(scene: Scene) -> list[Thread]:
    """What is owed comes first."""
    return sorted(welcome_ones(scene), key=lambda thread: thread.kind not in _OWED)


def _sought(voice: Voice, thread: Thread) -> RabbitId | None:
    rabbit = thread.rabbit
    return rabbit if thread.kind == "search" and rabbit and voice.play.is_npc(rabbit) else None


def _blanks(voice: Voice, thread: Thread) -> dict[str, str]:
    known = thread.rabbit and thread.rabbit in voice.play.kin
    name = voice.play.name(thread.rabbit) if thread.rabbit and known else "the one you lost"
    return {"words": thread.told, "npc": name, "beyond": thread.lead}


def lead_to(voice: Voice, inquiry: Inquiry) -> str:
    """Where somebody who is sought may be."""
    sought = (t for t in welcome_ones(voice) if t.kind == "search" and t.rabbit and t.rabbit == inquiry.rabbit)
    thread = next(sought, None) if inquiry.facet in ("where", "distance") else None
    if thread is None or thread.rabbit in voice.company or not _sought(voice, thread):
        return ""
    return voice.aside("thread.rumour", None, **_blanks(voice, thread)) if thread.lead else thread.told


def somewhere(voice: Voice) -> str:
    places = [place.name for place in voice.setting.places if place != voice.place and "home" not in place.tags]
    routes = voice.setting.routes_from(voice.stage.place_name)
    within_reach = [name for name in places if len(routes.get(name, ())) <= 2]
    return voice.play.chance.choice(within_reach or places or [voice.setting.home.name], "lead")


def stir(voice: Voice) -> str:
    """The thread that has lain longest comes back. The second time, one that is not owed points to a place."""
    thread = min(welcome_ones(voice), key=lambda thread: thread.stirred)
    rabbit, table = thread.rabbit, "stirs"
    searching = thread.kind == "search" and (rabbit is None or voice.play.is_npc(rabbit))
    if thread.kind in _OWED:
        owed_by_you = rabbit and voice.play.is_npc(rabbit) and not thread.left_by
        if owed_by_you and (voice.stage.at_home or rabbit in voice.company):
            voice.play.emit(FaceSet(rabbit))
            table = "claimed"
    elif thread.stirred and not thread.lead and (thread.terms or thread.kind != "past"):
        thread = replace(thread, lead=somewhere(voice))
        table = "lead" if searching else "points"
    elif searching:
        table = "rumour" if thread.lead else "trace"
    voice.play.emit(ThreadSet(replace(thread, stirred=thread.stirred + 1)))
    return voice.say(f"thread.{table}", None, **_blanks(voice, thread))


def _come_to_a_head(voice: Voice, thread: Thread) -> str:
    close_thread(voice, thread)
    if rabbit := _sought(voice, thread):
        voice.play.emit(FaceSet(rabbit))
        return voice.say("thread.found", None, **_blanks(voice, thread))
    voice.play.emit(HandedOver(Inquiry("fate", thread.terms)))
    return voice.say("thread.reckoning", None, **_blanks(voice, thread))


def on_arriving(voice: Voice, *, quiet: bool) -> str:
    """A thread that points here comes to a head. In a `quiet` scene, another may stir, but not in mid-adventure."""
    threads = welcome_ones(voice) if voice.play.table.mode == "solo" else []
    if due := next((thread for thread in threads if thread.lead == voice.stage.place_name), None):
        return _come_to_a_head(voice, due)
    stirs = threads and quiet and not voice.stage.quest and voice.play.chance.fraction("thread") < _CHANCE_ON_ARRIVING
    return stir(voice) if stirs else ""
