"""What an adventure has said of something that is no thing of its own: a latch on the hutch, or the vixen's leg."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from gm_assistant.narration.context import Context
from gm_assistant.text import fold
from gm_assistant.world.events import Arrived, GmMove, Told
from gm_assistant.world.leads import leads
from gm_assistant.world.tale import SEEN, Tale, tale_of

_TURNS_REMEMBERED = 8


def _sentence(context: Context, heads: Collection[str], texts: Iterable[str]) -> str:
    singular = context.scene.library.nouns.singular
    sentences = (one.strip() for text in texts for one in re.findall(r"[^.!?]+[.!?]", re.sub(r'"[^"]*"', ".", text)))
    whole = (one for one in sentences if one[:1].isupper() and one.count(" ") > 2)
    return next((one for one in whole if any(singular(word) in heads for word in fold(one).split())), "")


def _shown_by(tale: Tale, name: str) -> Iterator[str]:
    found = (one for clue in tale.known for one in clue.sources if one.means in ("look", "search") and one.of == name)
    return (tale.text(one.text) for one in found if tale.holds(one.when))


def in_a_prop(context: Context, heads: Collection[str]) -> tuple[str, str]:
    """The thing of the story here whose description names one of the nouns, and the sentence that does.
    There is no sentence if the thing has more to show about it.
    """
    tale = tale_of(context.scene)
    things = tale.things.get(context.stage.place_name, []) if tale else []
    for thing in sorted(things, key=lambda one: not (tale and f"{SEEN}{one.name}" in tale.marks)):
        if tale and (sentence := _sentence(context, heads, (str(thing.look), *_shown_by(tale, thing.name)))):
            unshown = [tale.text(one.text) for _, one in tale.given_by(thing.name, "look", "search")]
            more = unshown and (f"{SEEN}{thing.name}" not in tale.marks or _sentence(context, heads, unshown))
            return thing.name, "" if more else sentence
    return "", ""


def _narration(context: Context) -> Iterator[str]:
    for turn in islice(context.past(), _TURNS_REMEMBERED):
        yield from (one.text for one in turn.events if isinstance(one, Told | GmMove))
        if any(isinstance(event, Arrived) for event in turn.events):
            break
    tale = tale_of(context.scene)
    if tale and tale.place(tale.beat.at) == context.stage.place_name:
        yield from (tale.text(one) for one in (tale.beat.scene, tale.beat.text))


def lately(context: Context, heads: Collection[str]) -> str:
    """The last sentence of narration in this scene to name one of the nouns."""
    return _sentence(context, heads, _narration(context))


def is_elsewhere(context: Context, name: str, heads: Collection[str]) -> bool:
    """Whether it is one of the story's things that is at another place: by its whole name, or as the one pointed to."""
    scene, here = context.scene, context.stage.place_name
    if (tale := tale_of(scene)) is None:
        return False
    away = [one.name for one in tale.adventure.things if tale.place(one.at) != here]
    if " " in name and name in away:
        return True
    if not any(one.rpartition(" ")[2] in heads for one in away):
        return False
    wanted = (one for lead in leads(scene, tale) if lead.way and lead.place != here for one in lead.way.things)
    return any(one.rpartition(" ")[2] in heads for one in wanted)
