"""Captain Holly, Holly the Bold and Holly-rah are all Holly, who may be "the Captain" or "Hol" too."""

import re
from functools import cache

from gm_assistant.narration.family.sentences import listed
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.details import RANK, detail
from gm_assistant.warren.graph import Warren

_PET_ENDINGS = ("", "y", "ie", "sy", "sie", "ers", "o", "s")
_SHORTEST_STEM = 3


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


def by_title_alone(title: str, warren: Warren) -> list[RabbitId]:
    """Those who may be "the Major": by a word of a name, or else by rank."""
    named = (one for name in warren.names() if title in name and title in name.split() for one in warren.named(name))
    ranked = (one for one in warren.noted(RANK) if title in fold(detail(warren, one, RANK)).split()[:2])
    return list(dict.fromkeys(named)) or list(ranked)


def by_short_name(key: str, warren: Warren) -> list[RabbitId]:
    """Those for whom it may be a pet name: "waff" or "waffy" for Waffles."""
    stems = {key.removesuffix(ending) for ending in _PET_ENDINGS}
    stems |= {re.sub(r"(.)\1$", r"\1", stem) for stem in stems}
    openings = tuple(stem for stem in stems if len(stem) >= _SHORTEST_STEM)
    near = (name for name in warren.names() if key[:_SHORTEST_STEM] in name) if openings else ()
    fitting = (name for name in near if untitled(name).startswith(openings))
    return list(dict.fromkeys(one for name in fitting for one in warren.named(name)))
