"""Small deeds, feelings and remarks to the GM, each known by the saying that it is most like."""

from gm_assistant.narration import gazetteer, parties, statements
from gm_assistant.narration.intents import Colour
from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.line import Line
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings import ALIKE, Likeness, saying_in
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.statements import Statement

KEPT = ("memory", "fact", "scene")  # what sayings mean that tell of something, rather than do or feel it
_AMONG, _DECOY = "colour", "none"
_MOST_SENTENCES = 6
_FOR_LENGTH, _FOR_THE_LAST_WORD, _FOR_A_DEED = 0.2, 0.03, 0.03


def mood_of(line: Line) -> str:
    """The plainest sayings, which need no model."""
    moods = intents("fiction")["moods"]
    return next((mood for mood in moods if phrasing("fiction", "moods", mood).search(line.folded)), "")


def saying_about(line: Line, words: Extent) -> Likeness:
    """That of the sentences in which the words stand."""
    around = [one for one in line.sentences if one.start() < words.end and words.start < one.end()]
    found = saying_in(line, _AMONG, Extent(around[0].start(), around[-1].end()) if around else None)
    return Likeness() if found.means == _DECOY else found


def chief_saying(line: Line, at_least: float = ALIKE) -> Likeness:
    """Of several sentences, a long one matters more than a short, the last than the first, and a deed than a thought."""
    extents = [Extent(*one.span()) for one in line.sentences[-_MOST_SENTENCES:]]
    whole = [(saying_in(line, _AMONG, None, at_least), Extent(0, len(line.text) // 2))] * (len(extents) != 1)
    found = [*((saying_in(line, _AMONG, words, at_least), words) for words in extents), *whole]

    def weight(each: tuple[Likeness, Extent]) -> float:
        saying, words = each
        share, last = (words.end - words.start) / len(line.text), words in extents[-1:]
        return saying.cosine + _FOR_LENGTH * share + _FOR_THE_LAST_WORD * last + _FOR_A_DEED * (saying.means == "deed")

    answerable = (each for each in found if each[0].name and each[0].means != _DECOY)
    return max(answerable, key=weight, default=(Likeness(),))[0]


def _companion(line: Line, saying: Likeness) -> RabbitId | None:
    """Who is by to take part. A deed that is done to somebody else is not theirs to answer."""
    context, scene = line.context, line.context.scene
    named = npc_in(context, line.text)
    if named and (named in scene.company or (context.stage.at_home and saying.means == "deed")):
        return named
    another = named or parties.animal_named(context, line.text) or gazetteer.threat_here(scene, line.text)
    another = another or statements.says("kin", line.text) or context.stage.talk.listener
    return None if saying.means == "fact" or (another and saying.means == "deed") else scene.face


def colour_of(line: Line, saying: Likeness, told: tuple[Statement, ...] = ()) -> Colour:
    kept = told if saying.means in KEPT else ()
    return Colour(mood=saying.name, sort=saying.means, rabbit=_companion(line, saying), statements=kept)
