"""What every saved value is made of."""

import re

from msgspec import Struct

RabbitId = str


def _snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Value(Struct, frozen=True, omit_defaults=True):
    """A frozen value that can be saved as JSON."""


class Event(Value, frozen=True, tag_field="type", tag=_snake_case):
    """Something that happened. Its class name, field names and defaults are part of the campaign format."""
