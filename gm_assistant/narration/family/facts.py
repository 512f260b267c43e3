"""What it records to call a rabbit something: a doe, dead, Fern's kit, Ash's rival."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import TYPE_CHECKING

from gm_assistant.narration.family.happenings import circumstances
from gm_assistant.narration.family.nodes import Node, NotFollowedError, RefusedError
from gm_assistant.narration.family.relations import KIT, PARENT, SIBLING, TIES, Relation, members, relations
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Conceived
from gm_assistant.warren import events
from gm_assistant.warren.events import SIBLING_TIES
from gm_assistant.warren.ledger import OTHER_SEX

if TYPE_CHECKING:
    from gm_assistant.narration.family.telling import Teller

_COLOUR = {"young", "old", "new", "founder", "orphan", "older", "younger", "latest", "only-kit"}
_COLOUR |= {"full", "current", "former", "maternal", "paternal", "common", "childless", "unmated", "mated"}
_SIZES = ("biggest", "smallest", "oldest", "youngest")
_UNTELLABLE = {"most", "fewest", "fewer", "over", "under", "atleast", "atmost", "except", "among", "none"}
_UNTELLABLE |= {"any", "than"}


class Facts:
    def __init__(self, teller: Teller) -> None:
        self._teller = teller
        self._warren = teller.warren
        self._recorder = teller.recorder

    def owners(self, noun: Node, kin: Sequence[Relation], besides: Sequence[RabbitId] = ()) -> list[RabbitId]:
        teller = self._teller
        parental = bool(kin) and kin[0].steps == PARENT
        if not noun.has("of"):
            return teller.names.topic() if parental and not noun.has("indefinite") else []
        want = "kits" if parental or (kin and kin[0].kind in ("littermate", "sibling")) else "couple"
        return [one for owner in noun.all("of") for one in teller.owners(owner, want, besides)]

    def describe(
        self, rabbits: Sequence[RabbitId], noun: Node, denial: str = "", owners: Sequence[RabbitId] | None = None
    ) -> None:
        if noun.tag != "noun" or noun.has(*_UNTELLABLE) or (noun.has("names") and owners is None and not denial):
            raise NotFollowedError
        kin = relations(noun, self._teller.names.sentence)
        if not kin and (noun.tags("trait") in ([], ["dead"]) or noun.has("of")):
            raise NotFollowedError
        if self._teller.births.awaited and kin and kin[0].steps == PARENT and noun.tags("of") in ([], ["they"]):
            self._teller.births.add_parents(rabbits, kin[0].sex if len(kin) == 1 else None)
            return
        words = self._teller.names.sentence.words
        bare = not noun.has("indefinite", "definite", "of", "names")
        if noun.has("guessed") and bare and words[noun.start - 1].key not in ("are", "were", "both", "all"):
            raise NotFollowedError
        if (
            noun.has("guessed")
            and kin
            and not (kin[0].kind in ("rabbit", "friend", "best-friend", "rival") or kin[0].offspring)
        ):
            raise NotFollowedError
        mate = noun.get("of") if kin and kin[0].kind == "mate" and owners is None else None
        if mate and mate.tag == "named" and mate.anywhere("past"):
            # In "mated with Sorrel, who had Tansy", the mating must come first, to give Tansy her father.
            self.describe(rabbits, noun.without("of").plus("of", mate.without("where")), denial)
            self._teller.rabbits(mate)
            return
        own = any(word.key == "own" for word in words[noun.start : noun.end])
        if owners is None:
            owners = rabbits if own and noun.tags("of") in (["she"], ["he"]) else self.owners(noun, kin, rabbits)
        owners = [one for one in owners if noun.has("of") or one not in rabbits]
        if "former" in noun.tags("trait"):
            denial = "ended"
        if len(kin) == len(rabbits) == 2 and not kin[0].plural and kin[0].sex != kin[1].sex:
            self._describe_pair(rabbits, kin, owners, noun, denial)
        else:
            sexes = {each.kind: {other.sex for other in kin if other.kind == each.kind} for each in kin}
            for relation in kin:
                relation = relation if len(sexes[relation.kind]) == 1 else replace(relation, sex=None)
                self._relate(rabbits, relation, owners, noun, denial)
        if not denial:
            self.qualify(rabbits, noun)

    def _describe_pair(
        self, pair: Sequence[RabbitId], kin: Sequence[Relation], owners: Sequence[RabbitId], noun: Node, denial: str
    ) -> None:
        """ "Mother and father", "brother and sister": in that order, unless a known sex says otherwise."""
        if any(self._warren.rabbit(one).sex not in (None, each.sex) for one, each in zip(pair, kin, strict=True)):
            pair = pair[::-1]
        unordered = kin[0].mutual and not any(self._warren.rabbit(one).sex for one in pair)
        for one, other, relation in zip(pair, pair[::-1], kin, strict=True):
            among = owners if noun.has("of") or kin[0].kind == kin[1].kind == "parent" else [other]
            relation = replace(relation, sex=None) if unordered else relation
            self._relate([one], relation, [] if relation.kind == "rabbit" else among, noun, denial)

    def qualify(self, rabbits: Sequence[RabbitId], noun: Node) -> None:
        if noun.has(*_UNTELLABLE):
            raise NotFollowedError
        for trait in noun.tags("trait"):
            if trait not in _COLOUR:
                self.trait(rabbits, trait)
        for predicate in noun.all("where"):
            self._teller.affirm(rabbits, predicate)

    def trait(self, rabbits: Sequence[RabbitId], trait: str, denial: str = "") -> None:
        recorder = self._recorder
        if denial:
            opposites = {"living": "dead", "dead": "living", "doe": "buck", "buck": "doe", "young": "grown"}
            opposites["grown"] = "young"
            trait, recorder.correcting = opposites.get(trait, ""), True
        if trait == "pregnant" and len(rabbits) == 2:  # said of a couple, it is the doe who is
            rabbits = [one for one in rabbits if self._warren.rabbit(one).sex != "buck"] or rabbits
        for rabbit in rabbits:
            record = self._warren.rabbit(rabbit)
            if trait in ("doe", "buck"):
                recorder.sex(rabbit, "doe" if trait == "doe" else "buck")
            elif trait == "dead":
                recorder.death(rabbit)
            elif trait == "living":
                recorder.life(rabbit)
            elif trait == "grown" and record.kit:
                recorder.record(events.KitSet(rabbit, kit=False))
            elif trait == "outsider" and not self._warren.life(rabbit).arrived:
                recorder.record(events.JoinedWarren(rabbit))
            elif trait == "pregnant" and all(each.doe != rabbit for each in self._warren.pregnancies()):
                recorder.sex(rabbit, "doe")
                recorder.record(Conceived(rabbit))
            elif trait not in ("grown", "outsider", "pregnant", "old", "young", "founder", *_SIZES):
                raise NotFollowedError
        known = recorder.added.isdisjoint(rabbits)
        revived = trait == "living" and recorder.correcting and bool(recorder.events)
        self._teller.sure |= (
            trait in ("doe", "buck", "outsider") or revived or (known and trait in ("dead", "pregnant"))
        )

    def _relate(
        self, rabbits: Sequence[RabbitId], relation: Relation, owners: Sequence[RabbitId], noun: Node, denial: str
    ) -> None:
        teller, recorder = self._teller, self._recorder
        bred = noun.has("with", "sire", "dam")
        if relation.kind == "rabbit" and not (bred or noun.has("of")):
            if relation.sex:
                self.trait(rabbits, relation.sex, denial)
            return
        if relation.kind == "rabbit":
            if noun.has("with") and not noun.has("by", "of"):
                raise NotFollowedError
            relation = replace(relation, kind="kit", steps=KIT)
        for rabbit in rabbits if not denial else ():
            self.imply_sex(rabbit, relation)
        first_person = any(owner.tag == "me" for owner in noun.all("of")) and relation.kind in ("friend", "rival")
        teller.sure |= bool(owners or bred or len(rabbits) > 1) and not (first_person and recorder.added)
        if relation.offspring:
            self._offspring(rabbits, relation, owners, noun, denial)
        elif relation.steps == PARENT and not relation.marriage and owners:
            for parent in rabbits if denial else ():
                recorder.not_parent(owners, parent)
            if not denial:
                record = recorder.litter if noun.has("together") else recorder.parents
                record(owners, [*rabbits, *teller.births.other_parents(noun)])
        elif relation.kind == "killer" and owners and len(rabbits) == 1 and not denial:
            for victim in owners:
                recorder.death(victim, killer=rabbits[0])
                circumstances(teller, victim, noun)
        elif (relation.kind == "littermate" or (relation.steps == SIBLING and noun.has("together"))) and (
            owners or len(rabbits) > 1
        ):
            if not denial:
                recorder.litter([*rabbits, *owners], teller.births.other_parents(noun))
            elif not set(self._warren.littermates(rabbits[0])).isdisjoint([*rabbits, *owners]):
                recorder.not_littermate(rabbits[0])
        elif relation.steps == SIBLING and (bred or noun.has("through")) and not denial:
            shared = [one for node in noun.all("through") for one in teller.rabbits(node)]
            recorder.parents([*rabbits, *owners], [*shared, *teller.births.other_parents(noun)])
        elif bred or noun.has("through"):
            raise NotFollowedError
        elif owners or (relation.mutual and len(rabbits) > 1):
            for rabbit, owner in product(rabbits, owners) if owners else combinations(rabbits, 2):
                self._tie(rabbit, relation, owner, denial, mutual=not owners or (relation.plural and len(rabbits) == 1))
        else:
            raise NotFollowedError

    def imply_sex(self, rabbit: RabbitId, relation: Relation) -> None:
        """Records the sex that a word such as "aunt" implies. A known buck is refused as a mother."""
        known = self._warren.rabbit(rabbit).sex
        if (
            relation.steps == PARENT
            and relation.sex
            and known == OTHER_SEX[relation.sex]
            and not self._recorder.correcting
        ):
            role = "mother" if relation.sex == "doe" else "father"
            raise RefusedError(f"{self._warren.name(rabbit)} is a {known}, so cannot be a {role}.")
        self._recorder.sex(rabbit, relation.sex)

    def _offspring(
        self, kits: Sequence[RabbitId], relation: Relation, owners: Sequence[RabbitId], noun: Node, denial: str
    ) -> None:
        recorder, warren = self._recorder, self._warren
        parents = list(dict.fromkeys([*owners, *self._teller.births.other_parents(noun)]))
        if not parents and (relation.kind == "litter" or noun.has("together")) and len(kits) > 1 and not denial:
            recorder.litter(kits)
        elif not parents:
            if relation.kind == "litter":
                raise NotFollowedError
            self._teller.sure |= bool(relation.sex)
            for kit in (one for one in kits if not relation.sex and warren.rabbit(one).kit == bool(denial)):
                recorder.record(events.KitSet(kit, not denial))
        elif denial:
            for parent in parents:
                recorder.not_parent(kits, parent)
        elif relation.kind == "litter" and noun.has("within"):
            self._join_litter(kits, relation, parents)
        elif noun.has("born", "together") or relation.kind == "litter":
            recorder.litter(kits, parents)
        else:
            recorder.parents(kits, parents)
        for kit in kits if not denial else ():
            recorder.date(kit, "entered", self._teller.select.chapter(noun))

    def _join_litter(self, kits: Sequence[RabbitId], relation: Relation, owners: Sequence[RabbitId]) -> None:
        """ "In Nettle's litter" is with her littermates, if she has had no litter of her own."""
        warren = self._warren
        if len(owners) == 1 and not relation.nth and not warren.children(owners[0]):
            return self._recorder.litter([*kits, *owners])
        known = members(warren, replace(relation, partners=tuple(owners[1:])), owners[0]) - set(kits)
        if len({litter.id for one in known if (litter := warren.litter(one))}) > 1:
            raise NotFollowedError("Say which litter, or name a littermate.")
        return self._recorder.litter([*warren.by_age(known), *kits], owners)

    def _tie(self, rabbit: RabbitId, relation: Relation, owner: RabbitId, denial: str, mutual: bool) -> None:
        recorder, warren = self._recorder, self._warren
        if relation.kind in TIES:
            kind = TIES[relation.kind]
            if denial:
                kind = "best-friend" if kind == "friend" and rabbit in warren.tied(owner, "best-friend") else kind
                return recorder.untie(owner, rabbit, kind, mistaken=denial == "mistaken")
            recorder.tie(owner, rabbit, kind)
            return recorder.tie(rabbit, owner, kind) if mutual else None
        if relation.steps == SIBLING and not relation.marriage:
            if not denial:
                return recorder.siblings(rabbit, owner, relation.half)
            if told := [kind for kind in SIBLING_TIES if owner in warren.tied(rabbit, kind)]:
                for kind in told:
                    recorder.untie(rabbit, owner, kind, mistaken=True)
                return None
        if relation.kind in ("elder", "junior"):
            raise NotFollowedError
        if (rabbit in members(warren, relation, owner)) != bool(denial):
            return None
        through = {"doe": warren.mother, "buck": warren.father}[relation.side](owner) if relation.side else None
        through = through or self._only_gap(owner, relation)
        if through and relation.steps == (2, 0) and not denial:
            return recorder.parents([through], [rabbit])
        if through and relation.steps == (2, 1) and not denial:
            return recorder.siblings(rabbit, through, relation.half)
        both = f"{warren.name(rabbit)} and {warren.name(owner)}"
        sided = relation.steps in ((2, 0), (2, 1)) and not relation.side and warren.parents(owner)
        hint = ', or add "maternal" or "paternal"' if sided else ""
        raise RefusedError(f"I work that out from parents, so tell me whose kits connect {both}{hint}.")

    def _only_gap(self, owner: RabbitId, relation: Relation) -> RabbitId | None:
        """The one parent who could be a new grandparent's kit, when the other's place is filled."""
        parents = self._warren.parents(owner)
        if relation.steps != (2, 0) or relation.side or relation.marriage or len(parents) < 2:
            return None
        above = {parent: [self._warren.rabbit(one).sex for one in self._warren.parents(parent)] for parent in parents}
        gaps = [one for one, sexes in above.items() if len(sexes) < 2 and not (relation.sex and relation.sex in sexes)]
        return gaps[0] if len(gaps) == 1 else None
