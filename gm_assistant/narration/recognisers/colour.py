"""Small deeds, feelings and remarks to the GM, each known by the saying that it is most like."""

import re

from gm_assistant.narration import gazetteer, statements
from gm_assistant.narration.intents import Colour
from gm_assistant.narration.lexicon import keys_matching, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings.likeness import (
    CLOSE_FITTING,
    CLOSELY,
    FAINTLY,
    FITTING,
    Likeness,
    sorted_into,
)
from gm_assistant.narration.speech import parties
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world.statements import Statement

KEPT = ("memory", "fact", "scene")  # what sayings mean that tell of something, rather than do or feel it
_DECOY = "none"  # what a saying means that is only there to draw off other words
_MOST_SENTENCES = 6
_SLIGHT = 0.25  # of the longest sentence
# Added to a sentence's cosine.
_FOR_LENGTH = 0.2  # times its share of the line
_FOR_THE_LAST_WORD = 0.03
_FOR_A_DEED = 0.03


def mood_of(line: Line) -> str:
    """The plainest sayings, which need no model."""
    return next(keys_matching("fiction", "moods", line.folded), "")


def remark_in(line: Line) -> str:
    """The remark to the GM that some words mark it as, whatever it goes on to be about."""
    return next(keys_matching("fiction", "remarks", line.folded), "")


def _saying(line: Line, words: Extent) -> Likeness:
    """Meanings follow the topic, so the grammar says whether it can be a deed, scenery or a remark."""
    said = fold(line.text[words.start : words.end])
    if named := npc_in(line.context, " ".join(said.split()[:1])):
        said = re.sub(rf"^{re.escape(fold(line.context.name(named)))}s?(?= (?:is|was|has|had|\w+s)\b)", "she", said)
    own, others = statements.says("of_oneself", said), statements.says("of_another", said)
    barred = {"scene": own, "deed": others and not own, "remark": statements.says("a_deed", said)}
    barred["remark"] |= line.is_quoted_at(words.end - 2)  # a rabbit's own words are not for the GM
    found = sorted_into(line, "colour", words, [sort for sort, bar in barred.items() if bar])
    return Likeness() if found.means == _DECOY else found


def saying_about(line: Line, words: Extent) -> Likeness:
    """That of the sentences in which the words stand."""
    around = [one for one in line.sentences if one.start() < words.end and words.start < one.end()]
    found = _saying(line, Extent(around[0].start(), around[-1].end())) if around else Likeness()
    return found if found.cosine >= FAINTLY else Likeness()


def chief_saying(line: Line, at_least: float = FITTING) -> Likeness:
    """Of several sentences, a long one matters more than a short, and the last more than the first."""
    extents = [Extent(*one.span()) for one in line.sentences[-_MOST_SENTENCES:]]
    whole = [(_saying(line, Extent(0, len(line.text))), Extent(0, len(line.text) // 2))] * (len(extents) != 1)
    found = [*((_saying(line, words), words) for words in extents), *whole]

    def weight(each: tuple[Likeness, Extent]) -> float:
        saying, words = each
        share, last = (words.end - words.start) / len(line.text), words in extents[-1:]
        return saying.cosine + _FOR_LENGTH * share + _FOR_THE_LAST_WORD * last + _FOR_A_DEED * (saying.means == "deed")

    slight = max(words.end - words.start for _, words in found) * _SLIGHT  # as "Good." is, before a plan
    answerable = (each for each in found if each[0].cosine >= at_least and each[1].end - each[1].start >= slight)
    return max(answerable, key=weight, default=(Likeness(),))[0]


def _companion(line: Line, saying: Likeness) -> RabbitId | None:
    """Who is by to take part. A deed that is done to somebody else is not theirs to answer."""
    context, scene = line.context, line.context.scene
    named = npc_in(context, line.text)
    if named and (named in scene.company or (context.stage.at_home and saying.means == "deed")):
        return named
    beast = parties.animal_named(context, line.text) or gazetteer.threat_here(scene, line.text)
    another = named or beast or statements.says("kin", line.text) or context.stage.talk.listener
    return None if saying.means == "fact" or (another and saying.means == "deed") else scene.face


def is_far_fetched(line: Line, saying: Likeness, deed: str) -> bool:
    """Meanings follow the topic, so a deed that is not much like a saying must at least share its verb."""
    examples = line.context.scene.library.sayings["colour"][saying.name].like
    verb = next((stem(word) for word in fold(deed).split()[1:] if not word.endswith("ly")), "")
    shared = any(verb in map(stem, fold(example).split()) for example in examples)
    if statements.says("a_purpose", deed):
        return saying.cosine < (CLOSE_FITTING if shared else CLOSELY)
    return not shared and saying.cosine < CLOSE_FITTING


def colour_of(line: Line, saying: Likeness, told: tuple[Statement, ...] = ()) -> Colour:
    kept = told if saying.means in KEPT else ()
    return Colour(mood=saying.name, sort=saying.means, rabbit=_companion(line, saying), statements=kept)
