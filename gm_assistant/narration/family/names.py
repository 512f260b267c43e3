"""Works out which rabbit a name or a pronoun means."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gm_assistant.narration.family.asked import Asked
from gm_assistant.narration.family.nodes import NamesakesError, Node, NotFollowedError, RefusedError, StrangerError
from gm_assistant.narration.family.sentences import Sentence
from gm_assistant.narration.family.titles import by_another_title
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

PRONOUN_SEX: dict[str, Sex] = {"she": "doe", "he": "buck"}
_AGES = {"old": "elder", "young": "junior", "little": "junior", "poor": ""}


@dataclass(frozen=True)
class FamilyContext:
    """`present` are preferred among namesakes. `recent` were named lately, latest first, for "she" and "her kits".

    `chosen` are the namesakes picked so far for this line. `strict` lets anything that may be narration pass.
    `last_named` are those that the last line about families named, for "they". `asked` is that line, if it asked.
    """

    mint: Callable[[], str]
    speaker: RabbitId | None = None
    present: tuple[RabbitId, ...] = ()
    recent: tuple[RabbitId, ...] = ()
    chosen: tuple[RabbitId, ...] = ()
    strict: bool = False
    last_named: tuple[RabbitId, ...] = ()
    asked: Asked | None = None
    players: Mapping[RabbitId, str] = field(default_factory=dict)

    @property
    def last_line(self) -> int | None:
        """How many of `recent` the last line named."""
        shared = min(len(self.last_named), len(self.recent))
        if shared and self.recent[:shared] == self.last_named[:shared]:
            return shared
        return 1 if len(self.recent) > 2 else None


class Names:
    """Follows one line, sentence by sentence, and remembers whom it has spoken of."""

    def __init__(self, warren: Warren, context: FamilyContext) -> None:
        self._warren = warren
        self._context = context
        self.asked = context.asked
        self._unused = [rabbit for rabbit in context.chosen if rabbit in warren]
        self._meant: dict[tuple[int, int], RabbitId] = {}
        self._history = [rabbit for rabbit in context.recent if rabbit in warren]
        self._earlier = self._history[: context.last_line]
        self._clause: list[RabbitId] = []
        self.sentence = Sentence((), asked=False)
        self.named: dict[RabbitId, None] = {}
        self.guesses: dict[str, RabbitId] = {}
        self.taken_as = ""
        self.antecedent: Sequence[RabbitId] = ()
        """The item before, in a list such as "Ash and his mate Fern"."""

    def begin(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self._meant = {}

    def end_clause(self, subjects: Sequence[RabbitId] = ()) -> None:
        """Pronouns now look to this clause first, and to its subject before the rest."""
        self._earlier = list(dict.fromkeys([*subjects, *self._clause])) or self._earlier
        self.asked = None
        self._history = list(dict.fromkeys([*self._earlier, *self._history]))
        self._clause = []

    def in_mind(self) -> list[RabbitId]:
        """Those of the last clause that this line named, its subject first."""
        return [rabbit for rabbit in self._history if rabbit in self.named]

    def forget(self, rabbit: RabbitId) -> None:
        for remembered in (self._clause, self._earlier, self._history):
            remembered[:] = [one for one in remembered if one != rabbit]

    def note(self, *rabbits: RabbitId) -> None:
        self._clause += rabbits
        self.named.update(dict.fromkeys(rabbits))

    def spelling(self, named: Node) -> str:
        """The name as it should be recorded."""
        text = self.sentence.text(named.one("name"))
        typed_plainly = text.islower() or not any(word.text != word.text.upper() for word in self.sentence.words)
        return " ".join(word.capitalize() for word in text.split()) if typed_plainly else text

    def candidates(self, named: Node, whole: bool = False) -> list[RabbitId]:
        """Unless the name is to be taken `whole`, "Old Bramble" and "young Hazel" may be plain Bramble and Hazel."""
        name = self.spelling(named)
        rabbits = list(self._warren.named(name))
        first, _, rest = fold(name).partition(" ")
        age = "elder" if named.has("elder") else "junior" if named.has("junior") else ""
        if not rabbits and not whole and first in _AGES:
            rabbits, age = list(self._warren.named(rest)), _AGES[first]
        if not rabbits and not whole:
            rabbits = [one for title in _AGES for one in self._warren.named(f"{title} {name}")]
            rabbits = rabbits or by_another_title(name, self._warren)
        if age and rabbits:
            line = [one for one in rabbits if self._warren.descendants(one).intersection(rabbits)] or rabbits[:1]
            return line[:1] if age == "elder" else [one for one in rabbits if one not in line][-1:] or rabbits
        return rabbits

    def pick(self, named: Node, rabbits: Sequence[RabbitId], same_as_before: bool) -> RabbitId:
        place = (named.start, named.one("name").end)
        if place not in self._meant:
            self._meant[place] = self._pick(rabbits, same_as_before)
        self.note(self._meant[place])
        return self._meant[place]

    def _pick(self, rabbits: Sequence[RabbitId], same_as_before: bool) -> RabbitId:
        if len(rabbits) == 1:
            return rabbits[0]
        spoken = [rabbit for rabbit in rabbits if rabbit in self.named]
        if same_as_before and len(spoken) == 1:
            return spoken[0]
        rabbits = [rabbit for rabbit in rabbits if rabbit not in spoken] or rabbits
        for rabbit in self._unused:
            if rabbit in rabbits:
                self._unused.remove(rabbit)
                return rabbit
        present = [rabbit for rabbit in rabbits if rabbit in self._context.present]
        if len(present or rabbits) == 1:
            return (present or rabbits)[0]
        raise NamesakesError(present or rabbits)

    def guess(self, named: Node) -> list[RabbitId]:
        """Those whose name this one is surely a slip for, or a part of."""
        name = self.spelling(named)
        key = fold(name)
        names = self._warren.names()
        near = [hit for hit, _, _ in process.extract(key, names, scorer=OSA.distance, score_cutoff=1 + (len(key) > 5))]
        sure = [hit for hit in near if is_slip(key, hit)] or [
            hit for hit in names if key in hit.split() or hit in key.split()[1:]
        ]
        if len(sure) == 1:
            self.guesses[name] = self._warren.named(sure[0])[0]
            return list(self._warren.named(sure[0]))
        hint = f" Did you mean {self._warren.name(self._warren.named((sure or near)[0])[0])}?" if sure or near else ""
        raise StrangerError(f"I know no rabbit called {name}.{hint}")

    def pronoun(self, word: str, want: str = "", besides: Sequence[RabbitId] = ()) -> list[RabbitId]:
        """ "They" may be a couple or their kits: `want` says which would make sense."""
        if word == "me":
            if self._context.speaker is None or self._context.speaker not in self._warren:
                raise RefusedError("I don't know which rabbit you are. Use a name, or choose one with /as.")
            found = [self._context.speaker]
        elif self.sentence.asked and self.asked and not self.asked.parts and not self.named:
            raise NotFollowedError("I lost the question before, so say which rabbit you mean.")
        elif word == "rest":
            spoken = [*self._clause, *self._earlier]
            mates = self._warren.littermates(spoken[0]) if spoken else []
            found = [one for one in mates if one not in spoken and not self._warren.rabbit(one).sex]
        elif word == "they" and self.asked and self.asked.they(want):
            found = list(self.asked.they(want))
        elif word == "they":
            found = (self.kits() if want == "kits" else self.couple() if want == "couple" else []) or self._earlier
        else:
            found = self._one(PRONOUN_SEX.get(word), want, besides)
        if not found:
            raise NotFollowedError("Say which rabbit you mean.")
        self.note(*found)
        return found

    def _one(self, sex: Sex | None, want: str, besides: Sequence[RabbitId]) -> list[RabbitId]:
        pool = (
            [*self.antecedent, *self._clause[:1], *self._history]
            if want == "owner"
            else [*self._history, *self._clause[:1]]
        )
        pool = [one for one in pool if one not in besides]
        fitting = [one for one in pool if not sex or self._warren.rabbit(one).sex in (sex, None)]
        if want == "unsexed" and len(kits := self.kits()) == 1 and not self._warren.rabbit(kits[0]).sex:
            return kits
        if want == "kits" and (kits := [kit for kit in self.kits() if kit in fitting]):
            return kits[:1]
        if fitting[:1] != pool[:1]:
            fitting = [one for one in fitting if self._warren.rabbit(one).sex] or fitting
        return fitting[:1]

    def kits(self) -> list[RabbitId]:
        """Those just spoken of whose parent was spoken of too."""
        spoken = list(dict.fromkeys([*self._clause, *self._earlier]))
        return [one for one in spoken if any(parent in spoken for parent in self._warren.parents(one))]

    def couple(self) -> list[RabbitId]:
        kits = self.kits()
        grown = [one for one in self._earlier if one not in kits]
        if len(grown) == 2 and grown[0] not in self._warren.siblings(grown[1]):
            return grown
        mated = ([one, mate] for one in grown[:1] for mate in self._warren.mates(one) if mate in self._history)
        parents = {tuple(self._warren.parents(one)) for one in self._earlier}
        if len(parents) == 1 and len(self._earlier) > 1 and (theirs := parents.pop()):
            return list(theirs)
        return next(mated, [])

    def topic(self) -> list[RabbitId]:
        """Whose father "the father" is."""
        return self.kits() or self._clause[:1] or self._earlier


def is_slip(typed: str, name: str) -> bool:
    """Two letters swapped, or one dropped or doubled. Tansy and Pansy, or Holly and Molly, are different rabbits."""
    if OSA.distance(typed, name) != 1 or typed[0] != name[0] or max(len(name), len(typed)) < 4:
        return False
    return set(typed) == set(name) or (len(typed) < len(name) > 4) or (len(name) > 5 and len(typed) == len(name))
