"""Making a written line fit its moment: its blanks, and the name that a threat goes by."""

import re
from collections.abc import Mapping
from functools import lru_cache

from gm_assistant.text import capitalised, clean


def filled(text: str, blanks: Mapping[str, str]) -> str:
    def fill(blank: re.Match[str]) -> str:
        starts_sentence = re.search(r'(?:^|[.!?] |\." )"?$', blank.string[: blank.start()])
        return capitalised(blanks[blank[1]]) if starts_sentence else blanks[blank[1]]

    return clean(re.sub(r"\{([\w.-]+)\}", fill, text))


def renamed(text: str, old: str, new: str) -> str:
    def rename(found: re.Match[str]) -> str:
        article = ("an " if new[0] in "aeiou" else "a ") if found[1] else ""
        return capitalised(article + new) if found[0][0].isupper() else article + new

    return text if old == new else re.sub(rf"\b(an? )?{re.escape(old)}\b", rename, text, flags=re.IGNORECASE)


def with_names(text: str, names: Mapping[str, str]) -> str:
    """With each old name changed for its new one."""
    old = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{old})(?!\w)", lambda found: names[found[0]], text)


@lru_cache(maxsize=32)
def _naming(topics: tuple[str, ...]) -> re.Pattern[str]:
    stems = (re.sub(r"(?<=x)es$|s$", "", topic) for topic in topics if not topic.startswith("#"))
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, stems)) or '(?!)'})(?:e?s)?\b", re.IGNORECASE)


@lru_cache(maxsize=2_048)
def touches_on(text: str, topics: tuple[str, ...]) -> bool:
    """With foxes banned, even a legend may not mention a fox."""
    return bool(_naming(topics).search(text))


def spoken(text: str, attribution: str) -> str:
    """In quotes, with "says Tansy" after the first sentence."""
    first, *rest = re.split(r"(?<=[.!?]) ", text.replace('"', "'"), maxsplit=1)
    opening = f"{first[:-1]}," if first.endswith(".") else first
    return " ".join([f'"{capitalised(opening)}" {attribution}.', *(f'"{capitalised(more)}"' for more in rest)])


def blanks_in(text: str) -> list[str]:
    """Those that are names, and not pronouns."""
    return re.findall(r"\{([\w-]+)\}", text)


def without_mention(text: str, topics: tuple[str, ...]) -> str:
    """Less each sentence that touches on one of the topics."""
    if not (topics and touches_on(text, topics)):
        return text
    return " ".join(
        one for one in re.findall(r'.+?(?:[.!?]"?(?= [^a-z])|$)', text) if not touches_on(one, topics)
    ).strip()


def word_asked_in(demand: str) -> str:
    """The "that you will look first" of "Pip wants your word that you will look first"."""
    found = re.search(r"wants your word (that .*?)\.?$", demand)
    return found[1] if found else ""
