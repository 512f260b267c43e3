"""Deeds run together as prose that can be read aloud."""

from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from gm_assistant.content.filling import touches_on
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import capitalised
from gm_assistant.world import memories
from gm_assistant.world.deeds import Deed
from gm_assistant.world.scene import Staged

_PRONOUNS = {"doe": "she", "buck": "he"}
_MOST_PRONOUNS_RUNNING = 2
_MOST_IN_A_PAIR = 4  # rabbits of a deed, among whom its two doers are looked for
_FIRST, _SECOND = ("I", "me", "my"), ("you", "you", "your")
_BEFORE_A_SUBJECT = ("before", "after", "when", "while", "that", "until", "and", "but")


def _doer(state: Staged, deed: Deed) -> tuple[RabbitId, str] | None:
    """The one rabbit whose name opens it, and the rest of its words."""
    for rabbit in (one for one in deed.rabbits if one in state.kin):
        rest = deed.text.removeprefix(f"{state.kin.rabbit(rabbit).name} ")
        if rest != deed.text and rest[:1].islower() and not rest.startswith("and "):
            return rabbit, rest
    return None


def _pair(state: Staged, deed: Deed) -> tuple[set[str], str] | None:
    """The two names that open it, and the rest of its words."""
    names = [state.kin.rabbit(one).name for one in deed.rabbits if one in state.kin]
    for one, other in permutations(names[:_MOST_IN_A_PAIR], 2):
        if deed.text.startswith(opening := f"{one} and {other} "):
            return {one, other}, deed.text.removeprefix(opening)
    return None


def _could_be_another(state: Staged, rabbit: RabbitId, before: Deed) -> bool:
    others = (state.kin.rabbit(one) for one in before.rabbits if one != rabbit and one in state.kin)
    sex = state.kin.rabbit(rabbit).sex
    return any(other.sex in (sex, None) and touches_on(before.text, (other.name,)) for other in others)


def recounted(state: Staged, deeds: Sequence[Deed]) -> str:
    """A name or a place that has just been said gives way to "she" or "there"."""
    sentences, running = [], 0
    for before, deed in zip((None, *deeds), deeds, strict=False):
        text, doer, last = deed.text, _doer(state, deed), before and _doer(state, before)
        pronoun = _PRONOUNS.get(state.kin.rabbit(doer[0]).sex or "") if doer else None
        same = before and doer and last and doer[0] == last[0] and not _could_be_another(state, doer[0], before)
        running = running + 1 if same and pronoun and running < _MOST_PRONOUNS_RUNNING else 0
        if running and doer:
            text = f"{pronoun} {doer[1]}"
        if before and (pair := _pair(state, deed)) and pair[0] == (_pair(state, before) or (None,))[0]:
            text = f"they {pair[1]}"
        if before and deed.place and deed.place in before.text:
            text = text.replace(f" at {deed.place}", " there", 1)
        sentences.append(capitalised(text))
    return " ".join(sentences)


def _in_person(text: str, name: str, forms: tuple[str, str, str]) -> str:
    """With "I", "me" and "my" for the name, or the like. A deed has no other pronoun for its hero."""
    doer, done_to, owner = forms
    first, joined, rest = text.partition(" and ")
    if first == name and forms == _FIRST and rest[:1].isupper():
        other, _, rest = rest.partition(" ")
        text = f"{other}{joined}{name} {rest}"
    before, found, after = f" {text}".partition(f" {name}")
    if not found or after[:1].isalpha():
        return text
    last, owning = "".join(before.split()[-1:]), after.startswith("'s")
    form = doer if not last or (last in _BEFORE_A_SUBJECT and after[:1] == " ") else done_to
    after = after.replace(" was ", " were ", 1) if forms == _SECOND and after.startswith(" was ") else after
    return f"{before} {owner + after[2:] if owning else form + after}".strip()


def as_spoken(state: Staged, deeds: Sequence[Deed], teller: RabbitId, hearer: RabbitId | None) -> str:
    """As one rabbit would tell them to another."""
    for rabbit, forms in ((teller, _FIRST), (hearer, _SECOND)):
        name = state.kin.rabbit(rabbit).name if rabbit else None
        deeds = [replace(deed, text=_in_person(deed.text, name, forms)) if name else deed for deed in deeds]
    return recounted(state, deeds)


def famous_for(state: Staged, rabbit: RabbitId, count: int = 1) -> str:
    """Its finest deeds, as sentences that begin by naming it, or "" if it has none: "what her grandmother did"."""
    return recounted(state, memories.finest(state, rabbit, count))


def life_of(state: Staged, rabbit: RabbitId, count: int) -> str:
    """Its finest deeds, and its end if it has had one."""
    ending = memories.ending(state, rabbit)
    return recounted(state, [*memories.finest(state, rabbit, count), *filter(None, [ending])])


def words_for(state: Staged, rabbit: RabbitId) -> str:
    """The epitaph that the players gave it, if they did, and it is still welcome."""
    return "".join(words for words in state.kin.notes(rabbit, "epitaph")[-1:] if memories.is_welcome(state, words))


def epitaph(state: Staged, rabbit: RabbitId) -> str:
    """The players' own words, or else its finest deed: "Vetch, who outran the fox at the orchard." """
    if words := words_for(state, rabbit):
        return words
    for deed in memories.finest(state, rabbit, 1):
        doer = _doer(state, deed)
        one_subject = doer and doer[0] == rabbit and not doer[1].partition(", and ")[2][:1].isupper()
        return f"{state.kin.rabbit(rabbit).name}, who {doer[1]}" if doer and one_subject else deed.text
    return ""


def remembered(words: str) -> str:
    """An epitaph as a sentence of its own, or "" for none."""
    return f'{"The last of it was told so" if words.startswith("I ") else "It is remembered"}: "{words}"' * bool(words)
