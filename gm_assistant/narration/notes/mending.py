"""What a sentence says again of another rabbit, or takes back, of the facts just before it."""

from collections.abc import Iterator

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import ASIDES, DEATHS, SEXES
from gm_assistant.narration.notes.slips import ALIKE
from gm_assistant.narration.notes.thread import UNRECORDED, Fact, Thread, Who
from gm_assistant.narration.notes.weighing import SURE


class Mender:
    """`beside` are all the facts of the sentence."""

    def __init__(self, thread: Thread, keeper: Keeper, beside: list[Fact]) -> None:
        self._thread, self._keeper, self._beside = thread, keeper, beside

    def spelt_out(self) -> Iterator[Fact]:
        """ "So did Pip" and "Fern, not Clover" become the facts that they stand for."""
        for fact in self._beside:
            if fact.label not in ("like", "instead") or fact.chance < SURE:
                yield fact
            else:
                yield from self._likewise(fact) if fact.label == "like" else self._instead(fact)

    def _likewise(self, fact: Fact) -> Iterator[Fact]:
        beside, model = self._beside, fact.second or self._thread.subject
        earlier = [each for each in (*beside, *self._thread.facts) if each.label not in ASIDES]
        earlier = [each for each in earlier if not fact.second or each in beside] or earlier
        for each in (each for each in earlier if model and model[0] in each.rabbits):
            if each.label == "litter" and not each.first and len(beside) > 1:
                yield replace(each, second=tuple(one for like in beside if like.label == "like" for one in like.first))
            elif len(model) == 1 or not each.second:
                yield each.swapped(model[0], fact.first[0])

    def _instead(self, fact: Fact) -> Iterator[Fact]:
        thread, keeper, meant = self._thread, self._keeper, fact.first[0]
        earlier = [each for each in thread.facts if each.label not in (*ASIDES, *SEXES)]
        told = [each for each in earlier if each.label != "notparent"]
        wrong = fact.second or self._misnamed(meant) or self._slip_for(meant, told)
        if not wrong:  # "Not Ash. It's Reed."
            yield from (Fact("parent", fact.first, each.second) for each in earlier if each.label == "notparent")
        elif wrong[0] in thread.newest and keeper.renamed(wrong[0], meant):
            yield Fact("rabbit", wrong[:1])
        else:
            for each in (each for each in earlier if wrong[0] in each.rabbits):
                keeper.retract(each, wrong[0])
                yield each.swapped(wrong[0], meant)

    def _misnamed(self, meant: Who) -> tuple[Who, ...]:
        """The new rabbit whose name was a slip for this one."""
        warren = self._keeper.warren
        names = {one: warren.name(one) for one in self._thread.newest if one in warren}
        near = process.extractOne(meant.lstrip(UNRECORDED), names, scorer=fuzz.ratio, score_cutoff=ALIKE)
        return (near[2],) if near else ()

    def _slip_for(self, meant: Who, facts: list[Fact]) -> tuple[Who, ...]:
        """The one rabbit of the last facts whom another of the same sex can stand for. A stranger did not die."""
        keeper, sex = self._keeper, self._keeper.sex(meant)
        facts = [fact for fact in facts if fact.label not in DEATHS or keeper.known(meant)]
        parts = (fact.first if fact.label in ("litter", "parent") else fact.rabbits for fact in facts)
        rabbits = {one for part in parts for one in part if not sex or keeper.sex(one) in (sex, None)}
        return tuple(rabbits) if len(rabbits) == 1 else ()

    def displace(self, fact: Fact) -> None:
        """A correction's mate takes the place of the one just told, and so does the victim of the same killer."""
        keeper = self._keeper
        rabbits = set(keeper.settled(fact.rabbits))
        if fact.label == "mate":
            rivals = (each for each in self._thread.lately if each.label == "mate")
            told = [set(keeper.settled(each.rabbits)) for each in self._beside if each.label == "mate"]
            for each in [each for each in rivals if rabbits.intersection(each.rabbits)][:1]:
                if set(each.rabbits) not in told and all(
                    keeper.warren.rabbit(one).alive for one in keeper.recorded(each.rabbits)
                ):
                    keeper.retract(each, each.first[0])
        elif fact.label in ("cause", "kill"):
            dying = keeper.settled(each.first[0] for each in self._beside if each.label == "dead")
            for each in self._thread.facts:
                if each.label == fact.label and _blamed(each) == _blamed(fact) and each.rabbits[-1] not in dying:
                    keeper.retract(each, each.rabbits[-1])


def _blamed(death: Fact) -> str:
    return death.first[0] if death.second else death.text.lower().rpartition(" ")[2]
