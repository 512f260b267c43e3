"""Statements of birth: gathers the parents and kits that they name, and tells a new kit from a known namesake."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gm_assistant.narration.family.nodes import Node, NotFollowedError, RefusedError, UnnamedKitsError, items
from gm_assistant.narration.family.relations import relations
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import RabbitAdded, Sex, SexSet
from gm_assistant.warren.events import LitterNumbered

if TYPE_CHECKING:
    from gm_assistant.narration.family.telling import Teller

_NAME_THEM = 'What are the kits called? Name them, as in "Nettle and Campion", and I will record the birth.'


class Births:
    """`awaited` is a birth told without names, which a later clause of the same line may give."""

    def __init__(self, teller: Teller) -> None:
        self._teller = teller
        self._warren = teller.warren
        self.awaited: tuple[list[RabbitId], Sex | None] | None = None
        self._awaited_since = 0
        self._awaited_count: int | None = None

    def finish(self) -> None:
        """In "Fern had two kits: Pip is a buck and Rue is a doe", the kits are those who are new."""
        if not self.awaited:
            return
        recorder = self._teller.recorder
        since = recorder.events[self._awaited_since :]
        kits = [event.rabbit for event in since if isinstance(event, RabbitAdded)]
        counted = len(kits) == self._awaited_count or (len(kits) > 1 and not self._awaited_count)
        if not (counted and self.awaited[0] and all(isinstance(event, RabbitAdded | SexSet) for event in since)):
            raise UnnamedKitsError(_NAME_THEM)
        recorder.litter(kits, self.awaited[0])

    def announced(self, subject: Node, predicate: Node) -> list[Node]:
        """The phrases that tell the birth in "Fern's litter has two kits" or "Fern's kits have arrived"."""
        kin = relations(subject, self._teller.names.sentence) if subject.tag == "noun" else []
        if not kin or not kin[0].offspring or subject.has("names"):
            return []
        state = predicate.get("state") or predicate
        if subject.has("of") and predicate.tag == "has" and kin[0].kind == "litter":
            return [subject, *items(predicate.one("what"))]
        if predicate.has("not") or not self._names_follow(predicate):
            return []
        together = any(role == "kin" and part.tag == "littermate" for role, part in state.walk())
        if subject.has("of") and (together or state.tag == "born" or (state.tag == "joined" and state.has("bare"))):
            return [subject]
        whats = state.all("what") if state.tag == "is" else []
        whose = [what for what in whats if what.has("sire", "dam") or what.tags("of") == ["group"]]
        return [subject.without("trait"), *whose] if whose and not whose[0].has("names") else []

    def add_parents(self, rabbits: Sequence[RabbitId], sex: Sex | None) -> None:
        """For "Fern had a litter, and Ash is the father: Pip and Rue"."""
        assert self.awaited
        for rabbit in rabbits:
            self._teller.recorder.sex(rabbit, sex)
        self.awaited = (list(dict.fromkeys([*self.awaited[0], *rabbits])), self.awaited[1])
        self._awaited_since = len(self._teller.recorder.events)

    def other_parents(self, noun: Node) -> list[RabbitId]:
        found = []
        roles: tuple[tuple[str, Sex | None], ...] = (("with", None), ("sire", "buck"), ("dam", "doe"))
        if any(map(self._describes_a_kit, noun.all("with", "sire", "dam"))):
            raise NotFollowedError
        for role, sex in roles:
            for parent in (one for node in noun.all(role) for one in self._teller.rabbits(node)):
                self._teller.recorder.sex(parent, sex)
                found.append(parent)
        return found

    def _describes_a_kit(self, parent: Node) -> bool:
        """In "a kit by Dock, a daughter called Fig", it is not Dock who is a daughter."""
        sentence = self._teller.names.sentence
        epithets = [part for role, part in parent.walk() if role == "what" and part.tag == "noun"]
        following = sentence.words[parent.end : parent.end + 1]
        christened = any(word.capital or word.key in ("called", "named") for word in following)
        return any(
            not each.has("of") and (christened or any(kin.offspring for kin in relations(each, sentence)))
            for each in epithets
        )

    def tell(self, parents: Sequence[RabbitId], phrases: Sequence[Node], born: bool) -> list[RabbitId]:
        """Records the kits that the phrases name. They are one litter if just `born`, or if it is called one."""
        teller = self._teller
        parents, phrases = list(parents), list(phrases)
        for noun in (phrase for phrase in phrases if phrase.tag == "noun"):
            parents += [
                one
                for owner in noun.all("of")
                if not (parents and owner.tag == "they")
                for one in teller.owners(owner, "couple")
            ]
            parents += self.other_parents(noun)
        nouns = [phrase for phrase in phrases if phrase.tag == "noun"]
        kin = [each for noun in nouns for each in relations(noun, teller.names.sentence)]
        named = self._named(phrases)
        if self.awaited and set(parents) <= set(self.awaited[0]):
            (parents, told_sex), born, self.awaited = self.awaited, True, None
            named = [(node, sex or told_sex) for node, sex in named]
        parents = self._with_mate_just_told(list(dict.fromkeys(parents)))
        teller.names.note(*parents)
        if not named:
            sexes = {each.sex for each in kin if each.kind != "litter"}
            self.awaited = (parents, sexes.pop() if len(sexes) == 1 else None)
            self._awaited_since = len(teller.recorder.events)
            self._awaited_count = next((count for noun in nouns if (count := self._counted(noun))), None)
            return []
        if not parents and len(named) < 2:
            raise NotFollowedError
        if len(parents) > 2:
            raise RefusedError("A kit has only two parents.")
        litters = [each for each in kin if each.kind == "litter"]
        if any(each.plural for each in litters) and len(named) > 1:
            raise NotFollowedError("Tell me one litter at a time.")
        together = (
            born or bool(litters) or any(noun.anywhere("together") or "new" in noun.tags("trait") for noun in nouns)
        )
        announced = together and (len(named) > 1 or not all(noun.has("unsaid") for noun in nouns))
        kits = self._kits(named, parents, announced, any(noun.has("another") for noun in nouns))
        for kit, (_, sex) in zip(kits, named, strict=True):
            teller.recorder.sex(kit, sex)
            teller.names.note(kit)
        if together:
            teller.recorder.litter(kits, parents)
        elif parents:
            teller.recorder.parents(kits, parents)
        teller.gloss([node for node, _ in named], kits)
        for noun in nouns:
            teller.facts.qualify(kits, noun)
            for kit in kits:
                teller.recorder.date(kit, "entered", teller.select.chapter(noun))
        if litters or any(noun.has("together") for noun in nouns):
            self._number(kits[0], parents, next((each.nth for each in kin if each.nth and each.nth > 0), None))
        return kits

    def _with_mate_just_told(self, parents: list[RabbitId]) -> list[RabbitId]:
        """In "Fern mated with Ash and had Nettle", Ash is the father."""
        matings = self._teller.recorder.matings
        if len(matings) == 1 and matings[0] > set(parents) and not self._teller.statement.anywhere("unknown"):
            return [*parents, *self._warren.by_age(matings[0].difference(parents))]
        return parents

    def _named(self, phrases: Sequence[Node]) -> list[tuple[Node, Sex | None]]:
        found: list[tuple[Node, Sex | None]] = []
        for phrase in phrases:
            if phrase.tag == "named":
                found.append((phrase, None))
            elif phrase.tag != "noun":
                raise NotFollowedError
            elif phrase.has("names") and "noun" in phrase.one("names").tags("item"):
                found += self._named(items(phrase.one("names")))
            elif phrase.has("names"):
                kin = relations(phrase, self._teller.names.sentence)
                names = items(phrase.one("names"))
                if any(name.tag != "named" for name in names):
                    raise NotFollowedError
                sexes = {each.sex for each in kin if each.kind != "litter"}
                told = self._counted(phrase)
                if told and told > len(names) and self._names_follow(phrase):
                    raise NotFollowedError
                if told and told < len(names):
                    if len(phrases) == 1:
                        raise RefusedError(f"You counted {told}, but named {len(names)}.")
                    sexes = set()
                found += [(name, next(iter(sexes)) if len(sexes) == 1 else None) for name in names]
        return found

    def _counted(self, noun: Node) -> int | None:
        kin = relations(noun, self._teller.names.sentence)
        if not kin or kin[0].kind == "litter":
            return noun.number("size")
        return noun.number("size") or noun.number("number") or int(noun.has("indefinite") and not kin[0].plural) or None

    def _names_follow(self, noun: Node) -> bool:
        """Whether new names come later in the sentence, which may well be the rest of the litter."""
        later = (part for _, part in self._teller.statement.walk() if part.tag == "named" and part.start >= noun.end)
        return any(not self._teller.names.candidates(name) for name in later)

    def _kits(
        self, named: Sequence[tuple[Node, Sex | None]], parents: Sequence[RabbitId], announced: bool, another: bool
    ) -> list[RabbitId]:
        """In an `announced` birth, a name that cannot mean a known rabbit is a new namesake's."""
        teller, names = self._teller, self._teller.names
        known = [names.candidates(node, whole=True) for node, _ in named]
        fitting = [
            [one for one in rabbits if self._could_be(one, parents, sex)]
            for rabbits, (_, sex) in zip(known, named, strict=True)
        ]
        if any(not rabbits for rabbits in known):
            fitting = [[one for one in each if not self._in_other_litter(one, fitting)] for each in fitting]
        contradiction = len(named) > 1 and all(known) and not any(fitting)
        kits = []
        for (node, _), rabbits, fits in zip(named, known, fitting, strict=True):
            junior = node.has("junior") and node.start and names.sentence.words[node.start].capital
            if junior and announced and not any(set(parents) & set(self._warren.parents(one)) for one in rabbits):
                kits.append(teller.recorder.add(names.spelling(node)))
            elif fits and not (another and len(named) == 1 and self._warren.parents(fits[0])):
                kits.append(names.pick(node, fits, same_as_before=True))
            elif rabbits and (not announced or contradiction or teller.recorder.correcting):
                kits.append(names.pick(node, rabbits, same_as_before=True))
            else:
                kits.append(teller.recorder.add(names.spelling(node)))
        if len(set(kits)) < len(kits):
            raise RefusedError("That names one kit twice.")
        return kits

    def _could_be(self, rabbit: RabbitId, parents: Sequence[RabbitId], sex: Sex | None) -> bool:
        warren = self._warren
        record, known = warren.rabbit(rabbit), warren.parents(rabbit)
        if rabbit in parents or (sex and record.sex not in (sex, None)):
            return False
        sexes = [warren.rabbit(one).sex for one in {*known, *parents}]
        if len(sexes) > 2 or (len(sexes) == 2 and sexes[0] and sexes[0] == sexes[1]):
            return False
        if not warren.descendants(rabbit).isdisjoint(parents):
            return False
        if set(known) & set(parents) or self._teller.recorder.added.issuperset(parents):
            return True
        remembered = not record.alive and warren.children(rabbit)
        return not (known or remembered or warren.life(rabbit).arrived) or not parents

    def _in_other_litter(self, rabbit: RabbitId, fitting: Sequence[Sequence[RabbitId]]) -> bool:
        """Whether it was born with littermates who go unnamed here, beside a name that is new."""
        litter = self._warren.litter(rabbit)
        listed = {one for each in fitting for one in each}
        return bool(litter and litter.born and not (set(litter.kits) <= listed and self._warren.rabbit(rabbit).alive))

    def _number(self, kit: RabbitId, parents: Sequence[RabbitId], number: int | None) -> None:
        if number and parents:
            theirs = [each for each in self._warren.litters(parents[0]) if each.kits]
            theirs = [each for each in theirs if set(parents) <= set(self._warren.parents(each.kits[0]))]
            if (number <= len(theirs) and kit not in theirs[number - 1].kits) or number > len(theirs):
                self._teller.recorder.record(LitterNumbered(kit, number))
