"""Captain Holly, Holly the Bold and Holly-rah are all Holly."""

import re
from functools import cache

from gm_assistant.narration.family.sentences import listed
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren


@cache
def _trimmings() -> re.Pattern[str]:
    titles = "|".join(listed("honours") | listed("kin_titles"))
    return re.compile(rf"^(?:(?:{titles}) )+(?=\w)|(?<=\w) (?:the (?!younger|second|third)\w+(?: \w+)?|rah)$")


def untitled(name: str) -> str:
    """Folded."""
    return _trimmings().sub("", fold(name))


def by_another_title(name: str, warren: Warren) -> list[RabbitId]:
    """Those with the same name, but for titles, if only one name in the records is so."""
    plain = untitled(name)
    if rabbits := warren.named(plain):
        return list(rabbits)
    alike = [known for known in warren.names() if plain in known and untitled(known) == plain]
    return list(warren.named(alike[0])) if len(alike) == 1 and plain == fold(name) else []
