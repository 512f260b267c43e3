"""The shape of a long trouble, which moves on from chapter to chapter unless it is dealt with."""

from typing import Annotated

from msgspec import Meta

from gm_assistant.content.adventure import Change
from gm_assistant.content.schema import Name, Text, Wording, Written, WrittenThing

MOST_STEPS = 6


class Stride(Written, frozen=True):
    text: Wording  # told as the chapter opens
    stands: Text  # how things then stand, in one sentence that will do for a recap
    signs: dict[Name, WrittenThing] = {}  # by place. They stay until the trouble is settled
    food: Change = 0
    safety: Change = 0
    crowding: Change = 0


class Trouble(Written, frozen=True):
    """Its last step is how it ends if nobody deals with it."""

    name: Name
    setting: Name
    steps: Annotated[tuple[Stride, ...], Meta(min_length=2, max_length=MOST_STEPS)]
    also: tuple[Name, ...] = ()
    topics: tuple[Name, ...] = ()
