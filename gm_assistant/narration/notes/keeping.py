"""Records the facts of notes. The warren's constraints have the last word: what they refuse raises `RefusedError`."""

from collections.abc import Callable, Container, Iterable
from typing import cast

from gm_assistant.narration.family.nodes import RefusedError
from gm_assistant.narration.family.predators import predators_in
from gm_assistant.narration.family.recording import Recorder
from gm_assistant.narration.notes.thread import UNRECORDED, Fact, Who
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex
from gm_assistant.text import fold
from gm_assistant.warren import details, events, relatives
from gm_assistant.warren.events import TieKind
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.ledger import OTHER_SEX

_TIES: dict[str, TieKind] = {"mate": "mate", "best": "best-friend", "friend": "friend", "rival": "rival"}
_FAR_KIN: dict[str, TieKind] = {
    "grand": "grandparent",
    "uncle": "aunt-or-uncle",
    "cousin": "cousin",
    "foster": "foster-parent",
    "step": "step-parent",
}
_CAUSES = {"drowned": "drowning", "starved": "hunger", "froze": "the cold", "suffocated": "suffocation"}
_THINGS = ("car", "truck", "lorry", "tractor", "snare", "trap", "farmer", "flood", "fire", "road", "winter")
_ANOTHER = UNRECORDED * 2


class Keeper:
    def __init__(self, warren: Warren, mint: Callable[[], str], spared: Container[str]) -> None:
        self.warren, self._spared = warren, spared
        self.recorder = Recorder(warren, mint)
        self._namesakes: dict[Who, RabbitId] = {}

    def namesake(self, name: str) -> Who:
        """A new rabbit with a name that is taken."""
        self._namesakes.pop(_ANOTHER + name, None)
        return _ANOTHER + name

    def known(self, who: Who) -> RabbitId | None:
        if who.startswith(_ANOTHER):
            found = [self._namesakes.get(who, "")]
        else:
            found = list(self.warren.named(who[1:])) if who.startswith(UNRECORDED) else [who]
        return found[-1] if found and found[-1] in self.warren else None

    def settled(self, rabbits: Iterable[Who]) -> tuple[Who, ...]:
        """With ids for those who have been recorded by now, and without those who have been removed."""
        found = (self.known(who) or (who.startswith(UNRECORDED) and who) for who in rabbits)
        return tuple(dict.fromkeys(who for who in found if who))

    def recorded(self, rabbits: Iterable[Who]) -> list[RabbitId]:
        return [one for who in rabbits if (one := self.known(who))]

    def sex(self, who: Who) -> Sex | None:
        return self.warren.rabbit(rabbit).sex if (rabbit := self.known(who)) else None

    def _rabbit(self, who: Who) -> RabbitId:
        if rabbit := self.known(who):
            return rabbit
        if not who.startswith(UNRECORDED):
            raise RefusedError("That rabbit is no longer in the warren's records.")
        self._namesakes[who] = self.recorder.add(who.lstrip(UNRECORDED))
        return self._namesakes[who]

    def keep(self, fact: Fact, correcting: bool = False) -> None:
        """All of the fact, or none."""
        mark, told = self.warren.mark(), len(self.recorder.events)
        self.recorder.correcting = correcting and fact.label not in _TIES
        try:
            self._keep(fact)
        except RefusedError:
            self.warren.rewind(mark)
            del self.recorder.events[told:]
            raise

    def renamed(self, wrong: Who, meant: Who) -> bool:
        """Unless the name that was meant is another rabbit's."""
        if (rabbit := self.known(wrong)) and not self.known(meant):
            self.recorder.rename(rabbit, meant.lstrip(UNRECORDED))
        return bool(rabbit) and rabbit == self.known(meant)

    def retract(self, fact: Fact, wrong: Who) -> None:
        """Takes back what the fact said of one rabbit."""
        recorder, rabbit = self.recorder, self._rabbit(wrong)
        first, second = (list(map(self._rabbit, side)) for side in (fact.first, fact.second))
        recorder.correcting = True
        if fact.label in ("parent", "litter") and rabbit in first:
            recorder.not_parent(second, rabbit)
        elif fact.label in ("parent", "litter"):
            recorder.not_littermate(rabbit)
            for parent in first:
                recorder.not_parent([rabbit], parent)
        elif fact.label in _TIES:
            recorder.untie(second[0], first[0], _TIES[fact.label], mistaken=True)
        elif fact.label in ("dead", "cause", "kill"):
            recorder.life((second or first)[0])

    def _keep(self, fact: Fact) -> None:
        recorder, warren = self.recorder, self.warren
        if fact.label == "same":
            return self._alias(fact.first[0], fact.second[0])
        if fact.label in ("pronoun", "alive", "notparent", "notmate") and not all(map(self.known, fact.rabbits)):
            return None
        first, second = (list(map(self._rabbit, side)) for side in (fact.first, fact.second))
        if fact.label in ("dead", "cause", "kill") and (victim := (second or first)[0]) in self._spared:
            raise RefusedError(f"{warren.name(victim)} is a player's rabbit, and dies only in play.")
        match fact.label:
            case "litter":
                recorder.litter(second, first)
            case "parent":
                recorder.parents(second, first)
            case "notparent":
                recorder.not_parent(second, first[0])
            case "pronoun" if not warren.rabbit(first[0]).sex:
                recorder.sex(first[0], cast(Sex, fact.text))
            case _ if second:
                self._tie(fact.label, first[0], second[0])
            case _:
                self._trait(fact, first[0])
        return None

    def _alias(self, one: Who, other: Who) -> None:
        if self.known(other) and not self.known(one):
            one, other = other, one
        rabbit, twin = self._rabbit(one), self.known(other)
        if not twin:
            self.recorder.record(events.AliasAdded(rabbit, other.lstrip(UNRECORDED)))
        elif twin != rabbit and not self.recorder.correcting:
            raise RefusedError("They are recorded as two rabbits.")
        elif twin != rabbit:
            self.recorder.record(events.RabbitsMerged(twin, rabbit))

    def _tie(self, label: str, one: RabbitId, other: RabbitId) -> None:
        recorder, warren = self.recorder, self.warren
        if label in _TIES:
            recorder.tie(other, one, _TIES[label])
        elif label in ("ex", "notmate"):
            recorder.untie(one, other, "mate", mistaken=label == "notmate")
        elif label in ("sib", "half"):
            recorder.siblings(one, other, label == "half" or None)
        elif label == "kill":
            recorder.death(other, killer=one)
        elif label in _FAR_KIN:
            kind = _FAR_KIN[label]
            by_birth = relatives.is_by_blood(warren, other, one, kind) or one in warren.parents(other)
            if not (by_birth or one in warren.tied(other, kind)):
                recorder.record(events.TieMade(other, one, kind))

    def _trait(self, fact: Fact, rabbit: RabbitId) -> None:
        recorder, warren, life = self.recorder, self.warren, self.warren.life(rabbit)
        match fact.label:
            case "doe" | "buck":
                recorder.sex(rabbit, fact.label)
            case "only" if sex := warren.rabbit(rabbit).sex:
                for kit in (kit for kit in warren.littermates(rabbit) if not warren.rabbit(kit).sex):
                    recorder.sex(kit, OTHER_SEX[sex])
            case "cause" if recorder.correcting or not (life.cause or life.killer):
                recorder.death(rabbit, _cause(fact.text))
            case "dead":
                recorder.death(rabbit)
            case "alive":
                recorder.life(rabbit)
            case "origin" | "joined" if not (life.origin or (life.arrived and not fact.text)):
                recorder.record(events.JoinedWarren(rabbit, fact.text))
            case "left" if life.departed is None:
                recorder.record(events.LeftWarren(rabbit))
            case "rank" | "player":
                recorder.note(rabbit, details.RANK if fact.label == "rank" else details.PLAYER, fact.text)


def _cause(words: str) -> str:
    """As the records word it: "old age", "the fox"."""
    cause = words.lower().replace("that ", "the ", 1) if words.lower().startswith("that ") else words.lower()
    return f"the {cause}" if cause in (*_THINGS, *predators_in(fold(cause))) else _CAUSES.get(cause, cause)
