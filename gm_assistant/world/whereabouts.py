"""Who is where. `Placed` is the only event that moves an NPC, and `place_of` reads what it has written."""

from msgspec.structs import replace

from gm_assistant.content.adventure import GONE, WITH_YOU
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Kin
from gm_assistant.world import folk
from gm_assistant.world.events import latest_of
from gm_assistant.world.quest import Member
from gm_assistant.world.stage import Post, Stage, StageEvent

MOST_ALONG = 6
_MOST_POSTS = 80


class Placed(StageEvent, frozen=True):
    """At a place, WITH_YOU, or GONE. One of an adventure's cast goes back to their part when the players let go."""

    rabbit: RabbitId
    place: str
    waiting: bool = False
    by_the_story: bool = False

    def fold(self, stage: Stage) -> Stage:
        rabbit, coming = self.rabbit, self.place == WITH_YOU
        along = (*[rabbit] * coming, *(one for one in stage.talk.along if one != rabbit))[:MOST_ALONG]
        post = Post(stage.place_name if coming else self.place, self.waiting)
        stage = replace(
            stage, talk=replace(stage.talk, along=along), posts=latest_of(stage.posts, rabbit, post, _MOST_POSTS)
        )
        if stage.errand and stage.errand.ally == rabbit and not coming:
            stage = replace(stage, errand=replace(stage.errand, ally=None))
        if stage.quest:
            stage = replace(stage, quest=replace(stage.quest, cast=tuple(map(self._recast, stage.quest.cast))))
        if self.place in (WITH_YOU, stage.place_name):
            return stage
        others = tuple(one for one in stage.others if one != rabbit)
        return replace(stage, face=None if stage.face == rabbit else stage.face, others=others)

    def _recast(self, member: Member) -> Member:
        if member.rabbit != self.rabbit:
            return member
        post = self.place if self.by_the_story else member.post or member.place
        place = self.place if self.place == WITH_YOU or self.waiting else post
        return replace(member, place=place, post=post * (post != place))


def in_the_cast(stage: Stage, rabbit: RabbitId) -> Member | None:
    return next((one for one in (stage.quest.cast if stage.quest else ()) if one.rabbit == rabbit), None)


def is_with_you(stage: Stage, rabbit: RabbitId) -> bool:
    return rabbit in (stage.face, *stage.others, *stage.talk.along)


def place_of(stage: Stage, rabbit: RabbitId) -> str:
    """A place, or GONE; or nothing, for one whom the story has never put anywhere."""
    if is_with_you(stage, rabbit):
        return stage.place_name
    if member := in_the_cast(stage, rabbit):
        return stage.place_name if member.place == WITH_YOU else member.place
    return post.place if (post := stage.posts.get(rabbit)) else ""


def waits_at(stage: Stage, rabbit: RabbitId) -> str:
    post = stage.posts.get(rabbit)
    return post.place if post and post.waiting else ""


def is_lost(stage: Stage, rabbit: RabbitId) -> bool:
    sought = any(thread.rabbit == rabbit and thread.kind == "search" for thread in stage.threads)
    sought = sought or (stage.quest is not None and stage.quest.keeps_away(rabbit, stage.place_name))
    return sought and not is_with_you(stage, rabbit)


def is_about(kin: Kin, stage: Stage, rabbit: RabbitId) -> bool:
    """Whether they are here, or near enough to come when called. One who is not known to be elsewhere is."""
    if not kin.rabbit(rabbit).alive or is_lost(stage, rabbit):
        return False
    place = place_of(stage, rabbit)
    if is_with_you(stage, rabbit) or in_the_cast(stage, rabbit) or waits_at(stage, rabbit):
        return place == stage.place_name
    if stage.at_home and not kin.rabbit(rabbit).outsider:
        return True
    if stage.at_home:
        return place in ("", stage.place_name) and folk.regard(kin, rabbit) >= 0
    return place == stage.place_name or (place in ("", stage.came_from) and not folk.is_chief(kin, rabbit))


def known_to_be_at(kin: Kin, stage: Stage, rabbit: RabbitId) -> str:
    """Some other place than this, where they were left and have stayed."""
    member, post = in_the_cast(stage, rabbit), stage.posts.get(rabbit)
    seen = member and stage.quest and member.place in (stage.quest.home, post.place if post else "")
    place = member.place if member and seen else waits_at(stage, rabbit)
    return "" if is_about(kin, stage, rabbit) or place == GONE or not kin.rabbit(rabbit).alive else place
