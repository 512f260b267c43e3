"""Finding the saying that a question is. All short questions are much alike in meaning, so their words count too."""

from functools import lru_cache

from gm_assistant.content.library import Library
from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.sayings.likeness import ASKED_ALIKE, Likeness, saying_in
from gm_assistant.narration.spelling import mended
from gm_assistant.text import fold

_ALL_STRANGE = 0.3  # taken off a cosine if the saying has none of the question's terms
_ASKED_OTHERWISE = 0.14  # and if it has none of the words that ask
_CANDIDATES = 6


def _wording(text: str) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that matter, and the words that ask."""
    said, rules = " ".join(map(mended, fold(text).split())), intents("inquiries")
    spelt = " ".join(rules["spelt"].get(word, word) for word in said.split())
    return frozenset(terms_of(spelt)) - _slight(), frozenset(spelt.split()).intersection(rules["asking"])


@lru_cache(maxsize=1)
def _slight() -> frozenset[str]:
    return frozenset(terms_of(" ".join(intents("inquiries")["slight"])))


@lru_cache(maxsize=8)
def wordings_of(library: Library, among: str) -> dict[str, tuple[frozenset[str], frozenset[str]]]:
    return {name: _wording(" ".join(saying.like)) for name, saying in library.sayings[among].items()}


def _subjects(line: Line, words: str) -> dict[str, frozenset[str]]:
    """The terms that any question of a sort may have, by what its saying means."""
    scene, thing = line.context.scene, things.thing_in(line.context, words)
    threat = " ".join((gazetteer.threat_in(scene, words), "man"))
    places = " ".join(name for place in scene.setting.places for name in (place.name, *place.also))
    errand = scene.stage.errand.aim if scene.stage.errand else ""
    named = {
        "threat use advice flee": threat,
        "route safer arrival ways": f"{places} {threat}",
        "is sign having": f"{thing.name if thing else ''} {things.noun_in(line.context, words)}",
        "progress goal": f"{errand} {places}",
    }
    return {sort: frozenset(terms_of(said)) for sorts, said in named.items() for sort in sorts.split()}


def nearest(line: Line, among: str, question: Passage) -> Likeness:
    """Its cosine is less whatever the question's strange words cost."""
    library, likest = line.context.scene.library, line.reading.likest
    if likest is None:
        return Likeness()
    sayings, wordings, subjects = library.sayings[among], wordings_of(library, among), _subjects(line, question.words)
    terms, asking = _wording(question.words)
    terms -= set(terms_of(" ".join(map(line.context.name, line.context.kin.names_in(question.words)))))

    def cost(name: str) -> float:
        own = terms - subjects.get(sayings[name].means.partition(".")[0], frozenset())
        known, asked_by = wordings[name]
        otherwise = bool(asking) and asking.isdisjoint(asked_by)
        strange = len(own - known) / max(len(own), 1) / (2 if sayings[name].means == "none" else 1)
        return _ALL_STRANGE * strange + _ASKED_OTHERWISE * otherwise

    sharing = sorted((name for name in sayings if terms & wordings[name][0]), key=cost)[:_CANDIDATES]
    names = dict.fromkeys([saying_in(line, among, question, 0).name, *sharing])
    fit, name = max((likest(question, sayings[name].like)[1] - cost(name), name) for name in names if name)
    return Likeness(name, sayings[name].means, fit) if fit >= ASKED_ALIKE else Likeness()
