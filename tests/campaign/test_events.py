"""Every kind of event is saved, and shown or hidden, on purpose."""

from gm_assistant.game.history.codec import EVENT_KINDS
from gm_assistant.rules.base import Event
from gm_assistant.views import public

HIDDEN = {
    *("acted", "asked", "card_drawn", "chanced", "chapter_opened"),
    *("remarked", "settled", "topics_banned", "used_this_scene"),
}


def kinds_under(base):
    return {leaf for kind in base.__subclasses__() for leaf in kinds_under(kind) or {kind}}


def test_every_kind_of_event_is_in_the_codec():
    assert kinds_under(Event) == set(EVENT_KINDS)


def test_every_kind_of_event_is_listed_once_as_shown_or_hidden():
    listed = [*public.OPEN, *public.IN_PART, *public.SECRET, *HIDDEN]
    assert sorted(listed) == sorted(kind.__struct_config__.tag for kind in EVENT_KINDS)
