"""Format 1's JSON, and as much of the state as converting it needs."""

from typing import Any, NamedTuple

Saved = dict[str, Any]

_MAX_THREATS = 4


class Scene(NamedTuple):
    setting: str = ""
    place: str = ""
    refuge: str = ""
    threats: tuple[Saved, ...] = ()

    def after(self, event: Saved) -> "Scene":
        match event["type"]:
            case "setting_chosen":
                return Scene(event["setting"])
            case "arrived":
                place = event["place"]
                return self._replace(place=place["name"], refuge=place.get("refuge", "the nearest cover"))
            case "threat_moved":
                threat = event["threat"]
                return self._replace(threats=(*self._threats_but(threat["name"]), threat)[-_MAX_THREATS:])
            case "threat_gone":
                return self._replace(threats=self._threats_but(event["name"]))
        return self

    def _threats_but(self, name: str) -> tuple[Saved, ...]:
        return tuple(threat for threat in self.threats if threat["name"] != name)
