"""Who travels with the players: taking them along, leaving them, and saying so."""

from collections.abc import Iterable

from msgspec.structs import replace

from gm_assistant.content.adventure import GONE, WITH_YOU
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.events import ErrandSet, FaceSet
from gm_assistant.world.quest import Member
from gm_assistant.world.tale import Tale, tale_of
from gm_assistant.world.whereabouts import MOST_ALONG, Placed

_MOST_NAMED = 3


def tell_of(voice: Voice, table: str, rabbits: Iterable[RabbitId]) -> None:
    if names := list(map(voice.play.name, rabbits)):
        voice.tell(voice.aside(f"company.{table}{'.several' * (len(names) > 1)}", npc=listing(names)), apart=True)


def seen_here(voice: Voice, rabbit: RabbitId) -> None:
    stage, post = voice.stage, voice.stage.posts.get(rabbit)
    moved = rabbit not in stage.talk.along and (post is None or post.place != stage.place_name)
    if moved and stage.place and not voice.play.has_human_gm:
        voice.play.emit(Placed(rabbit, stage.place_name))


def _is_needed_here(tale: Tale, member: Member) -> bool:
    """Whether the story is about them, or about where they are, just now."""
    parts = (key for way in tale.beat.ways if way.do and not tale.is_spent(way) for key in (*way.folk, *way.cast))
    in_the_scene = member.place == tale.place(tale.beat.at)
    return member.place != tale.home and (in_the_scene or any(tale.member(key) == member for key in parts))


def why_not(voice: Voice, rabbit: RabbitId) -> str:
    """Why they cannot come along."""
    stage, tale, name = voice.stage, tale_of(voice), voice.play.name(rabbit)
    member = whereabouts.in_the_cast(stage, rabbit)
    if rabbit in stage.talk.along or (member and WITH_YOU in (member.place, member.post)):
        return ""
    written = tale.adventure.character(member.id) if tale and member else None
    if tale and written and written.stays:
        return tale.text(written.stays)
    if tale and member and not member.post and _is_needed_here(tale, member):
        return voice.aside("company.needed", npc=name)
    if folk.regard(voice.play.kin, rabbit) < 0:
        return voice.aside("company.sore", npc=name)
    return voice.aside("company.full", npc=name) if len(stage.talk.along) >= MOST_ALONG else ""


def take_along(voice: Voice, rabbit: RabbitId) -> bool:
    """They go where the players go, from one chapter to the next; or it is told why not."""
    if reason := why_not(voice, rabbit):
        voice.tell(reason, apart=True)
    elif rabbit not in voice.stage.talk.along:
        voice.play.emit(
            Placed(rabbit, WITH_YOU), *[FaceSet(rabbit, voice.stage.stranger)] * (rabbit not in voice.company)
        )
    return not reason


def enlist(voice: Voice, rabbit: RabbitId) -> bool:
    """They come along, and keep a lookout for the rest of the errand."""
    if not take_along(voice, rabbit):
        return False
    errand = voice.stage.errand
    if errand and errand.phase in ("seeking", "found", "won") and errand.ally != rabbit:
        voice.play.emit(ErrandSet(replace(errand, ally=rabbit)))
    voice.tell(voice.say("ally.joins", npc=voice.play.name(rabbit)))
    return True


def ally(voice: Voice) -> RabbitId | None:
    """Whoever keeps a lookout on the errand. They leave if they come to bear a grudge."""
    errand = voice.stage.errand
    rabbit = errand.ally if errand and errand.phase != "home" else None
    return rabbit if rabbit and voice.play.is_npc(rabbit) and folk.regard(voice.play.kin, rabbit) >= 0 else None


def release(voice: Voice, rabbit: RabbitId) -> None:
    """They are still here, and go no further."""
    errand = voice.stage.errand
    if rabbit in voice.stage.talk.along or (errand and errand.ally == rabbit):
        voice.play.emit(Placed(rabbit, voice.stage.place_name))


def leave_waiting(voice: Voice, rabbit: RabbitId) -> None:
    voice.play.emit(Placed(rabbit, voice.stage.place_name, waiting=True))


def send_off(voice: Voice, rabbit: RabbitId) -> None:
    """One of the warren who is sent away abroad goes home."""
    homeward = not (voice.stage.at_home or voice.play.kin.rabbit(rabbit).outsider or voice.play.has_human_gm)
    voice.play.emit(Placed(rabbit, voice.setting.home.name if homeward else GONE))


def send_to(voice: Voice, rabbit: RabbitId, place: str) -> None:
    """To wait there. Those whom an adventure has given a part stick to it."""
    member, name = whereabouts.in_the_cast(voice.stage, rabbit), voice.play.name(rabbit)
    if member and WITH_YOU in (member.place, member.post) and member.post in ("", WITH_YOU):
        voice.tell(voice.aside("company.not-alone", npc=name))
    elif reason := why_not(voice, rabbit):
        voice.tell(reason)
    else:
        voice.play.emit(Placed(rabbit, place, waiting=place != voice.setting.home.name))
        voice.tell(voice.aside("company.sent", npc=name, words=place))


def _expected(voice: Voice) -> list[RabbitId]:
    """Those here whom the story has down for the journey, whether or not it has sent them off yet."""
    if (tale := tale_of(voice)) is None:
        return []
    due = (key for way in tale.beat.ways if not way.do for key, place in way.cast.items() if place == WITH_YOU)
    at_home = (one for one in map(tale.member, due) if one.place == tale.home)
    leaving_home = [one for one in at_home if not whereabouts.waits_at(voice.stage, one.rabbit or "")]
    members = (*leaving_home, *(one for one in tale.quest.cast if WITH_YOU in (one.place, one.post)))
    return [one.rabbit for one in members if one.rabbit and one.is_at(voice.stage.place_name)]


def _bring(voice: Voice, rabbits: Iterable[RabbitId]) -> None:
    new = [one for one in dict.fromkeys(rabbits) if one not in voice.stage.talk.along and voice.play.is_npc(one)]
    tell_of(voice, "comes", [one for one in new if take_along(voice, one)])


def gather(voice: Voice, *, everybody: bool) -> None:
    """ "We" are those who are along already, or else a friend who is by. `everybody` is all who are free to come."""
    kin, stage, expected = voice.play.kin, voice.stage, _expected(voice)
    free = [
        one
        for one in voice.company
        if not (why_not(voice, one) or folk.is_chief(kin, one) or whereabouts.waits_at(stage, one))
        and not (kin.rabbit(one).kit and stage.at_home)
    ]
    if not (expected or stage.talk.along):
        free = free if everybody else [one for one in free[:1] if folk.regard(kin, one) > 0 or stage.talk.matter]
    elif not everybody or (stage.at_home and expected):
        free = []
    _bring(voice, (*expected, *free))


def go_without(voice: Voice, rabbit: RabbitId | None) -> None:
    """By default, without anybody."""
    for one in [rabbit] if rabbit else dict.fromkeys((*voice.stage.talk.along, *_expected(voice))):
        leave_waiting(voice, one)


def set_out(voice: Voice) -> None:
    """Before any journey. Those of the warren who are left abroad with nothing to wait for make their own way home."""
    unwilling = [one for one in _expected(voice) if whereabouts.waits_at(voice.stage, one)]
    tell_of(voice, "not-left", [one for one in unwilling if take_along(voice, one)])
    _bring(voice, _expected(voice))
    stage, kin = voice.stage, voice.play.kin
    left = [one for one in voice.company if one not in stage.talk.along]
    astray = [
        one
        for one in left
        if not (stage.at_home or kin.rabbit(one).outsider)
        and not (whereabouts.waits_at(stage, one) or whereabouts.in_the_cast(stage, one))
    ]
    staying = [one for one in left if one not in astray]
    if len(staying) > _MOST_NAMED:
        voice.tell(voice.aside("company.rest-stay" if stage.talk.along else "company.alone"), apart=True)
    else:
        tell_of(voice, "stays", staying)
    tell_of(voice, "goes-home", astray)
    voice.play.emit(*(Placed(one, voice.setting.home.name) for one in astray))


def those_waiting(voice: Voice) -> None:
    """Brings on whoever was told to wait here."""
    here = voice.stage.place_name
    waiting = [one for one, post in voice.stage.posts.items() if post.waiting and post.place == here]
    waiting = list(filter(voice.play.is_npc, waiting))
    voice.play.emit(*(FaceSet(one) for one in waiting))
    tell_of(voice, "waited", waiting * (not voice.stage.at_home))
    for one in waiting:
        voice.play.emit(Placed(one, here if voice.stage.at_home else WITH_YOU))


def part_at_home(voice: Voice) -> None:
    """Those whom an adventure brought along go back to their own lives."""
    errand = voice.stage.errand
    for member in errand.told.cast if errand and errand.told else ():
        if member.rabbit and member.rabbit in voice.stage.talk.along:
            release(voice, member.rabbit)
