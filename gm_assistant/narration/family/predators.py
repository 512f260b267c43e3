"""The predators that the content files name, as the family language speaks of them."""

from functools import lru_cache

from gm_assistant.content.library import library
from gm_assistant.narration.lexicon import intents

_CATCHING = frozenset({"got", "gets", "caught", "catches", "took", "takes", "found", "finds"})
_DYING = frozenset({"killed", "kills", "dead", "died", "dies", "death", "life"})


def _plural(name: str) -> str:
    if name.endswith(("s", "x", "ch", "sh")):
        return f"{name}es"
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name[:-1]}ves" if name.endswith("lf") else f"{name}s"


@lru_cache(maxsize=4)
def forms_of(predators: frozenset[str]) -> dict[str, str]:
    """The singular of each way to write one."""
    names = sorted(predators.union(intents("family_lists")["any_predator"].split()))
    return {_plural(name): name for name in names} | {name: name for name in names}


def predator_forms() -> dict[str, str]:
    return forms_of(library().predators)


def predators_in(words: str) -> set[str]:
    """In folded text. "The barn owl" names one, not two."""
    found = {form for form in predator_forms() if f" {form} " in f" {words} "}
    return {form for form in found if not any(f" {form} " in f" {other} " for other in found - {form})}


def is_harmless(animal: str, words: str) -> bool:
    """Nobody dies of embarrassment, and only a predator kills by getting or catching. In folded text."""
    blamed = words.partition(" of ")[2].split()
    if blamed and blamed[-1] in intents("family_lists")["figures_of_speech"].split():
        return True
    said = set(words.split())
    return bool(animal and said & _CATCHING) and not (said & _DYING or predators_in(words))
