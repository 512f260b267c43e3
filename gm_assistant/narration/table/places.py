"""The place that a GM's words put the rabbits in: one of the GM's own, one of the setting's, or a new one."""

import re

from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Go
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.prep import names, wording
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.wider_nouns import kind_by_meaning
from gm_assistant.text import MAX_NAME, fold

_LONGEST_NAME = 4  # words


def _ground(noun: str) -> tuple[str, ...]:
    """Empty if it does not sound like a place."""
    by_meaning = intents("table")["grounds"].get(kind_by_meaning(noun), ())
    return gazetteer.ground_of(noun) or tuple(by_meaning) or ("open",) * bool(wording.find("a_place", noun))


def sounds_like_a_place(noun: str) -> bool:
    return bool(_ground(noun))


def _noun(words: str, after: str) -> str:
    """The marsh of "the edge of the marsh", and all of a name that was cut short."""
    more = re.match(r" (\w+)\b(?!')", after)
    rest = f"{words} {more[1]}" if more and _ground(fold(more[1])) and not has("no_place", more[1]) else words
    part = pattern("a_part_of").match(whole := fold(re.split(r"[,.;:!?]", words + after)[0]))
    return gazetteer.bare(pattern("after_a_place").sub("", whole[part.end() + 1 :]) if part else rest)


def _ones_own(context: Context, noun: str) -> Go | None:
    prep, stage = context.stage.prep, context.stage
    home = names.the_warren(context)
    if home.number and (noun in ("home", "warren") or noun in names.forms(home.text)):
        return Go(home.text, ("home", "under") if noun == "warren" else ("home", "open"))
    places = [*(one.text for one in prep.shown("place")), *stage.country]
    exact = [name for name in places if noun in names.forms(name)]
    ending = {name for name in places if names.forms(name)[0].endswith(f" {noun}")}
    name = (
        exact[0] if exact else ending.pop() if len(ending) == 1 and not gazetteer.is_local(context.scene, noun) else ""
    )
    return Go(name, _ground(gazetteer.bare(name)) or ("open",)) if name else None


def _of_the_setting(context: Context, words: str, noun: str) -> Go | None:
    """The GM's "old mill field" is not our "far field", nor is somebody's burrow the warren."""
    scene = context.scene
    place = gazetteer.place_in(scene, noun)
    if not place and (slip := gazetteer.place_misspelt(scene, noun)):
        return Go(slip.name)
    called = place and (noun == "home" or gazetteer.is_called(place, noun)) and not has("somebodys", fold(words))
    return Go(place.name) if place and called and not things.is_a_thing_here(context, words, place) else None


def place_told(context: Context, words: str, after: str = "", *, any_noun: bool = False) -> Go | None:
    """`after` is the rest of the line. What does not sound like a place is one only with `any_noun`."""
    noun = _noun(words, after)
    if known := _ones_own(context, noun) or _of_the_setting(context, words, noun):
        return known
    if noun == "underground":
        return Go("a hole in the ground", ("under",))
    fits = 0 < len(noun.split()) <= _LONGEST_NAME and len(noun) < MAX_NAME - 4
    if not fits or things.has("no_name", noun) or has("no_place", noun) or gazetteer.is_local(context.scene, noun):
        return None
    if context.kin.names_in(noun) and not _ground(noun):
        return None
    written = re.sub(r"^(?:in|on)?to |^in ", "", words)
    name = written if written[:1].isupper() and fold(written) == noun else f"the {noun}"  # "Gorse's burrow"
    return Go(name, _ground(noun) or ("open",)) if _ground(noun) or any_noun else None
