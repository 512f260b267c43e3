"""Format 1 saved a question for the oracle as its words that matter. Format 2 saves what they are about."""

import zlib
from collections.abc import Iterable

from gm_assistant.campaign.format_1.saved import Saved, Scene
from gm_assistant.content.library import Library
from gm_assistant.text import fold

_PRESENCE = {"here", "around", "about", "nearby", "coming", "chasing", "after", "sight", "see", "smell", "hear"}
_DISTANCES = ("close", "near", "far")
_DANGER = {"danger", "dangerous", "predator", "threat", "enemy", "trouble", "followed", "watched", "hunted"}
_COMPANY = {"anyone", "rabbit", "stranger"}
_TRUTHFUL = {"truth", "honest", "truthful", "trust"}
_UNTRUTHFUL = {"lying", "lie", "dishonest"}


def singulars(words: Iterable[str]) -> set[str]:
    return {word.removesuffix("s") for word in words}


def _threat_in(words: list[str], scene: Scene, content: Library) -> tuple[str, set[str]]:
    """The threat that they name, and the rest of them."""
    here = {fold(threat["name"]) for threat in scene.threats}
    for word in words:
        for name in (word, word.removesuffix("s"), word.removesuffix("es")):
            if name in here or content.threat_called(name):
                return name, set(words) - {word}
    return "", set(words)


def _topic(words: set[str], there: bool, scene: Scene) -> str:
    """Of those that bear on a throw of the dice. A question that the scene had settled was saved as no act."""
    if words == {"safe"} or (words and singulars(words) <= _DANGER):
        return "danger"
    if words & (_TRUTHFUL | _UNTRUTHFUL):
        return "honesty"
    if there and words and singulars(words) <= singulars(scene.refuge.split()):
        return "refuge"
    return "company" if words <= _COMPANY else "other"


def convert_query(act: Saved, scene: Scene, content: Library) -> None:
    words, cues = act["answers"]["words"], act.get("cues", [])
    telling, there = set(words) - _PRESENCE, "there" in cues
    threat, rest = _threat_in(words, scene, content)
    if threat:
        topic = "threat" if rest <= {*_PRESENCE, *_DISTANCES} else "other"
    else:
        topic = _topic(telling, there, scene) if words else "other"
    flags = {
        "inverted": telling == {"safe"} or (topic == "honesty" and telling & _UNTRUTHFUL),
        "there": there,
        "negated": "negated" in cues,
        "ill": "ill" in cues or (threat and there),
        "company": telling & _COMPANY,
    }
    key = f"{zlib.crc32(' '.join(sorted(telling or words)).encode()):x}"
    distance = next((distance for distance in _DISTANCES if distance in rest), "")
    act["cues"] = [flag for flag, holds in flags.items() if holds]
    act["answers"] = {"query": [key, topic, threat, distance]}
