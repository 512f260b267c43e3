"""Format 1's GM read an act's words each time it was resolved. In format 2, what it found there is in the act."""

import re
from collections import deque
from functools import lru_cache

from gm_assistant.campaign.format_1.queries import convert_query, singulars
from gm_assistant.campaign.format_1.saved import Saved, Scene
from gm_assistant.content.library import Library
from gm_assistant.content.schema import Setting
from gm_assistant.text import fold

_HOURS = {
    "dawn": ("dawn", "sunrise", "daybreak", "first light", "morning"),
    "day": ("day", "noon", "midday", "afternoon", "daylight"),
    "dusk": ("dusk", "sunset", "evening", "twilight", "sundown"),
    "night": ("night", "nightfall", "moonrise", "midnight", "dark"),
}
_CUES = {
    "speak-plainly": {
        "come-along": re.compile(
            r"\b(?:come (?:with|along|too)|join|guide|escort|(?:show|lead|take|help|with) (?:me|us))\b"
        ),
        "some-rabbit": re.compile(r"\b(?:stranger|(?:a|another|the|this|that)(?: \w+)? rabbit)\b"),
    },
    "storyteller": {"legend": re.compile("legend")},
}
_TRAVELLING = ("bolt", "sneak", "resist-panic", "ace-in-the-hole")
_SEEKING = ("pay-attention", "dull-and-keen", "sense-of-space")
_NEAREST_FIRST = ("upon", "close", "near", "far")
_PLEAS_REMEMBERED = 32


def _hour_in(words: str) -> str:
    said = f" {fold(words)} "
    return next((hour for hour, names in _HOURS.items() if any(f" {name} " in said for name in names)), "")


def _place_in(words: str, setting: Setting, place_name: str) -> str:
    here, said = setting.place(place_name), f" {words} "
    local = {*here.has, *fold(here.refuge).split()} if here else set()
    names = [(fold(place.name).removeprefix("the "), place) for place in setting.places]
    names += [(fold(name), p) for p in setting.places for name in p.also if p is here or name not in local]
    names.append(("home", setting.home))
    found = [(len(name), place is here, place.name) for name, place in names if f" {name} " in said]
    return max(found, key=lambda match: match[:2])[2] if found else ""


class Acts:
    """Changes acts in place. They must come in the order of the story, since a demand follows from its plea."""

    def __init__(self, content: Library) -> None:
        self._content = content
        self._pleas: deque[Saved] = deque(maxlen=_PLEAS_REMEMBERED)
        self._routes = lru_cache(None)(lambda setting, place: content.setting(setting).routes_from(place))

    def convert_question(self, question: Saved, scene: Scene) -> None:
        for option in (*question.get("options", ()), *question.get("unlisted", ())):
            for act in option.get("acts") or ():
                self.convert(act, scene)
        if "act" in question:
            self.convert(question["act"], scene)

    def convert(self, act: Saved, scene: Scene) -> None:
        match act["move"]:
            case "gm.oracle":
                convert_query(act, scene, self._content)
            case "gm.time" | "gm.wait":
                act["subject"] = _hour_in(act.get("subject", ""))
            case "speak-plainly.demand":
                # Its words are the GM's, and format 1 passed on nothing of the plea's.
                plea = next((plea for plea in self._pleas if plea.get("actor") in (None, act["actor"])), {})
                act |= {field: plea[field] for field in ("cues", "foe") if field in plea}
            case "gm.miss":
                act |= self._of_the_other_party(act, act.get("subject", ""), scene)
            case step if "words" in act and not step.startswith("gm."):
                move, words = step.partition(".")[0], fold(act["words"])
                until = words.partition(" until ")[2] or words.partition(" till ")[2]
                found = {"to": self._place(move, words, scene), "until": until and _hour_in(until)}
                act |= {field: value for field, value in found.items() if value}
                act |= self._of_the_other_party(act, move, scene)
        if act["move"] == "speak-plainly":
            self._pleas.appendleft(act)

    def _of_the_other_party(self, act: Saved, move: str, scene: Scene) -> Saved:
        words = fold(act.get("words", ""))
        cues = [cue for cue, pattern in _CUES.get(move, {}).items() if pattern.search(words)]
        foe = self._foe(f" {fold(act.get('subject', ''))} {words} ", scene)
        return ({"cues": [*act.get("cues", ()), *cues]} if cues else {}) | ({"foe": foe} if foe else {})

    def _foe(self, said: str, scene: Scene) -> str:
        seen = (threat for distance in _NEAREST_FIRST for threat in scene.threats if threat.get("distance") == distance)
        for threat in seen:
            entry = self._content.threat_called(threat["entry"])
            names = (threat["name"], threat["entry"], *(entry.also if entry else ()))
            if any(f" {fold(name)} " in said for name in names):
                return str(threat["name"])
        return ""

    def _place(self, move: str, words: str, scene: Scene) -> str:
        """Where it heads for, or the nearest place that it could be asking after."""
        if move not in (*_TRAVELLING, *_SEEKING):
            return ""
        setting = self._content.setting(scene.setting)
        named = _place_in(words, setting, scene.place)
        if move in _TRAVELLING:
            return named
        wanted, routes = singulars(words.split()), self._routes(scene.setting, scene.place)
        places = (p.name for p in setting.places if p.name == named or wanted & singulars((*p.has, *p.tags)))
        return min(places, key=lambda name: len(routes.get(name, ())), default="")
