"""Finds the rabbits that a noun phrase picks out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from gm_assistant.narration.family.names import Names
from gm_assistant.narration.family.nodes import WHEN, Node, NotFollowedError, RefusedError, as_noun
from gm_assistant.narration.family.relations import KIT, PARENT, TIES, Relation, members, relations
from gm_assistant.narration.family.traits import RANKS, Traits
from gm_assistant.rules.base import RabbitId
from gm_assistant.warren import relatives
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.inbreeding import litter_inbreeding
from gm_assistant.warren.relatives import Rabbits

QUANTITY = ("number", "size", "none", "over", "under", "atleast", "atmost", "most", "fewest", "more", "fewer", "asmany")
_NOUN_PARTS = (
    *("head", "trait", "of", "among", "with", "sire", "dam", "names", "where", "except", "nth", "latest", "number"),
    *("maternal", "paternal", "common", "both", "between", "ever", "inverse", "born", "unsaid", "within", "else"),
    *("indefinite", "definite", "any", "apart", "half", "by", "abutting", "another", "elided", "only", "every", "all"),
    *("lost", "doe", "buck", "weak", "doubt", *WHEN),
)
_PAST = {"was", "were", "did", "had", "ever", "been"}
_OF_RELATION = {
    "full",
    "half",
    "maternal",
    "paternal",
    "former",
    "current",
    "common",
    "latest",
    "closest",
    "older",
    "younger",
}


class Selector:
    """`keep` filters rabbits by a predicate, for "the kits who died".

    While `checking` a claim in the past tense, any mate that a rabbit ever had "was" its mate.
    """

    def __init__(self, warren: Warren, names: Names, keep: Callable[[Rabbits, Node], Rabbits]) -> None:
        self.warren = warren
        self.names = names
        self.traits = Traits(warren)
        self._keep = keep
        self.checking = False
        self.passed: dict[RabbitId, None] = {}
        """Each who alone fitted a phrase."""
        self.meant: dict[tuple[int, int], list[RabbitId]] = {}
        """By the words of each name and pronoun."""

    def rabbits(self, node: Node, want: str = "") -> list[RabbitId]:
        match node.tag:
            case "named":
                self.meant[node.start, node.end] = [self._named(node)]
                return list(self.meant[node.start, node.end])
            case "group":
                if any(self._has_lost_its_owner(*pair) for pair in pairwise(node.all("item"))):
                    raise NotFollowedError
                return list(dict.fromkeys(one for item in node.all("item") for one in self.rabbits(item)))
            case "noun" if not node.has("definite") and self._is_unspecified(node):
                raise NotFollowedError
            case "noun" | "chain":
                found = self.warren.by_age(self.noun(as_noun(node)))
                self.passed.update(dict.fromkeys(found if len(found) == 1 else ()))
                return found
        # In "is Rue her mother?", "her" is anyone but Rue.
        beside = [rabbits[0] for (start, end), rabbits in self.meant.items() if (start, end) == (1, node.start)]
        found = self.names.pronoun(node.tag, want if node.tag == "they" else want or "owner", beside)
        self.meant[node.start, node.end] = found
        return found

    def _has_lost_its_owner(self, before: Node, item: Node) -> bool:
        """ "Her mother and father" must not be read as "her mother, and any father"."""
        ownerless = item.tag == "noun" and {role for role, _ in item.slots} <= {"head", "else", "trait"}
        return as_noun(before).has("of") and (ownerless or item.tag == "they")

    def _named(self, node: Node) -> RabbitId:
        candidates = self.names.candidates(node) or self.names.guess(node)
        fitting = set(candidates)
        for predicate in node.all("where"):
            fitting = self._keep(fitting, predicate)
        if not fitting:
            raise RefusedError(f"I know no {self.names.sentence.text(node).strip(' ,')}.")
        return self.names.pick(node, self.warren.by_age(fitting), same_as_before=False)

    def fitting(self, rabbits: Rabbits, predicate: Node) -> Rabbits:
        """Those of whom a description is already known to be true."""
        with suppress(NotFollowedError, RefusedError):
            return self._keep(rabbits, predicate)
        return set()

    def chapter(self, node: Node) -> int | None:
        chapter = (
            self.warren.chapter - node.has("last_chapter")
            if node.has("this_chapter", "last_chapter")
            else node.number("chapter")
        )
        if chapter is not None and not 1 <= chapter <= self.warren.chapter:
            raise RefusedError(f"There is no chapter {chapter} yet: this is chapter {self.warren.chapter}.")
        return chapter

    def relations(self, noun: Node) -> list[Relation]:
        partners = tuple(one for node in noun.all("with", "sire", "dam") for one in self.rabbits(node))
        past = any(word.key in _PAST for word in self.names.sentence.words)
        every = any(word.key in ("every", "each") for word in self.names.sentence.words[noun.start : noun.start + 1])
        found = []
        for relation in relations(noun, self.names.sentence):
            if relation.kind == "rabbit" and noun.has("of", "with", "sire", "dam"):
                if "closest" in noun.tags("trait"):
                    raise NotFollowedError
                relation = replace(relation, kind="kit", steps=KIT)
            if noun.has("inverse"):
                relation = replace(relation.inverse(), plural=True)
            if relation.kind in TIES:
                relation = replace(relation, tense=relation.tense or "past" * past, chapter=self.chapter(noun))
                relation = replace(relation, plural=relation.plural or every or (past and self.checking))
                relation = replace(relation, as_told=self.checking and relatives.records_mates(self.warren))
            elif relation.tense in ("former", "current") or (relation.half is False and relation.kind == "rabbit"):
                raise NotFollowedError
            if partners and not relation.descending:
                raise NotFollowedError
            found.append(replace(relation, partners=partners))
        return found

    def related(self, relations: list[Relation], owner: RabbitId) -> Rabbits:
        if {each.sex for each in relations} == {"doe", "buck"} and len({replace(e, sex=None) for e in relations}) == 1:
            relations = [replace(relations[0], sex=None)]
        return {one for each in relations for one in self.traits.of_sex(members(self.warren, each, owner), each.sex)}

    def noun(self, noun: Node, within: Rabbits | None = None) -> Rabbits:
        """`within` are the only rabbits that matter to the caller, and the field for a bare superlative."""
        self.check(noun)
        relations = self.relations(noun)
        if len(relations) > 1 and relations[0].kind == "litter":
            raise NotFollowedError
        owners = self.owners(noun, relations)
        if owners and relations and relations[0].kind == "litter" and noun.tags("with") in (["she"], ["he"]):
            return self.narrow(noun, set(self.warren.littermates(owners[0])), relations)
        if noun.has("apart") and not (owners and relations and relations[0].kind == "sibling"):
            raise NotFollowedError
        if among := noun.get("among"):
            found = self._ownerless(noun, relations, set(self.rabbits(among, "kits")))
        elif owners is None:
            found = self._ownerless(noun, relations, set(self.warren.everyone()) if within is None else within)
        elif not relations:
            raise NotFollowedError
        elif relations[0].kind == "litter" and self.checking and noun.has("within") and len(owners) == 1:
            born_with = [] if relations[0].nth or relations[0].partners else self.warren.littermates(owners[0])
            found = self._owned(noun, relations, owners).union(born_with)
        elif relations[0].kind == "litter" and self._own_litter(noun, relations[0], owners):
            found = self._litter_of(noun, owners[0])
        else:
            found = self._owned(noun, relations, owners)
        found = self._ranked(noun, self.narrow(noun, found, relations), owners or [])
        if noun.has("names") and not found:
            raise NotFollowedError
        return found

    def check(self, noun: Node) -> None:
        noun.only(*_NOUN_PARTS)

    def owners(self, noun: Node, relations: list[Relation]) -> list[RabbitId] | None:
        descending = bool(relations) and relations[0].descending
        if noun.has("of"):
            if any(self._is_unspecified(owner) for owner in noun.all("of")):
                raise NotFollowedError
            want = "couple" if descending else "kits" if relations and relations[0].plural else "owner"
            each = (self.rabbits(owner, want if owner.tag == "they" else "") for owner in noun.all("of"))
            return list(dict.fromkeys(one for rabbits in each for one in rabbits))
        if noun.has("definite") and not noun.has("trait", "where") and relations and relations[0].steps == PARENT:
            return None if relations[0].plural and relations[0].sex else self.names.topic() or None
        return None

    def _is_unspecified(self, node: Node) -> bool:
        """ "The doe", with nothing to say which."""
        if node.tag != "noun" or {role for role, _ in node.slots} - {"definite"} != {"head"}:
            return False
        relation = self.relations(node)[0]
        pointed = node.has("definite") or self.names.sentence.words[node.start].key in ("that", "this")
        return pointed and relation.kind == "rabbit" and not relation.plural

    def joint(self, noun: Node, relation: Relation, owners: list[RabbitId]) -> bool:
        """Whether "Fern and Ash's kits" are those of both, or of either."""
        whose = noun.one("of") if noun.has("of") else noun
        if (
            noun.has("common", "between")
            or {"common", "closest"} & set(noun.tags("trait"))
            or noun.has("every")
            or whose.has("both")
        ):
            return True
        if whose.has("or") or len(owners) < 2 or whose.tag not in ("group", "they", "chain", "noun"):
            return False
        if whose.tag in ("chain", "noun"):
            return relation.offspring and len(owners) == 2 and owners[0] in self.warren.co_parents(owners[1])
        sexes = [self.warren.rabbit(owner).sex for owner in owners]
        couple = len(owners) == 2 and (None in sexes or sexes[0] != sexes[1])
        return noun.has("both") or (relation.descending and couple)

    def _owned(self, noun: Node, relations: list[Relation], owners: list[RabbitId]) -> Rabbits:
        if owners and self.joint(noun, relations[0], owners):
            if relations[0].offspring:
                others = tuple(owners[1:])
                return self.related([replace(each, partners=each.partners + others) for each in relations], owners[0])
            return set.intersection(*(self.related(relations, owner) for owner in owners))
        found: Rabbits = set()
        for owner in owners:
            kin = self.related(relations, owner)
            for trait in {"older", "younger"}.intersection(noun.tags("trait")):
                kin = {one for one in kin if self.traits.older(*((one, owner) if trait == "older" else (owner, one)))}
            found |= kin.difference(self.warren.littermates(owner)) if noun.has("apart") else kin
        return found

    def _own_litter(self, noun: Node, relation: Relation, owners: list[RabbitId]) -> bool:
        """Whether "Poppy's litter" is the one that she was born in."""
        if (
            len(owners) != 1
            or relation.nth
            or relation.plural
            or relation.partners
            or not self.warren.litter(owners[0])
        ):
            return False
        if noun.has("trait") or not self.warren.children(owners[0]):
            return not noun.has("trait")
        if noun.has("else") or any(word.key in ("else", "rest", "other", "own") for word in self.names.sentence.words):
            return True
        if not noun.has("within") and not any(
            word.key in ("big", "size", "large") for word in self.names.sentence.words
        ):
            return False
        if self.warren.rabbit(owners[0]).sex == "buck" or len(self.warren.litters(owners[0])) > 1:
            return True
        self.names.taken_as = f"The litter that {self.warren.name(owners[0])} bore."
        return False

    def _litter_of(self, noun: Node, rabbit: RabbitId) -> Rabbits:
        counting = any(word.key in ("many", "big", "size", "large") for word in self.names.sentence.words)
        return {*self.warren.littermates(rabbit), *([rabbit] if counting and not noun.has("else") else [])}

    def _ownerless(self, noun: Node, relations: list[Relation], field: Rabbits) -> Rabbits:
        found = set() if relations else field
        for relation in relations:
            if relation.partners:
                kin = members(self.warren, replace(relation, partners=relation.partners[1:]), relation.partners[0])
            elif relation.kind == "rabbit" and not relation.nth:
                kin = field
            elif relation.kind == "litter":
                if self.names.sentence.words[noun.start].key in ("that", "this") and not relation.nth:
                    raise NotFollowedError("Say whose litter you mean.")
                kin = {kit for litter in self._all_litters(relation) for kit in litter}
            elif relation.kind == "kit" and relation.offspring and not (relation.sex or relation.nth):
                kin = self._kits(noun, field)
            elif relation.mutual and relation.kind not in TIES:
                raise NotFollowedError
            elif (
                relation.plural
                or noun.has("trait")
                or (noun.has("indefinite") and relation.kind not in TIES)
                or not noun.has("definite", "indefinite")
            ):
                inverse = relation.inverse()
                kin = {one for one in field if members(self.warren, inverse, one)}
            else:
                raise NotFollowedError
            found |= self.traits.of_sex(kin & field, relation.sex)
        return found

    def _all_litters(self, relation: Relation) -> list[tuple[RabbitId, ...]]:
        if relation.nth and relation.nth > 0:
            raise NotFollowedError
        return [litter.kits for litter in self.warren.litters()][-1 if relation.nth else 0 :]

    def _kits(self, noun: Node, field: Rabbits) -> Rabbits:
        """A bare "kit" is one who is still young, unless the sentence is about births or nobody is."""
        young = self.warren.young()
        about_births = any(word.key in ("born", "by", "of", "'s") for word in self.names.sentence.words)
        if noun.has("indefinite") or (young and not about_births):
            return set(young)
        return {one for one in field if self.warren.parents(one) or self.warren.litter(one)}

    def narrow(self, noun: Node, found: Rabbits, relations: list[Relation]) -> Rabbits:
        """Applies whatever holds of each rabbit by itself."""
        chapter = self.chapter(noun)
        traits = [trait for trait in noun.tags("trait") if trait not in _OF_RELATION and trait not in RANKS]
        if not relations and _OF_RELATION.intersection(noun.tags("trait")) - {"closest"}:
            raise NotFollowedError
        for trait in traits + ["dead"] * noun.has("lost"):
            found = self.traits.keep(found, trait, chapter, noun.has("ending"))
        if chapter and not {"living", "dead"}.intersection(traits) and not (relations and relations[0].kind in TIES):
            if relations and relations[0].offspring and not noun.has("ending"):
                found = {one for one in found if self.warren.life(one).entered == chapter}
            else:
                found = self.traits.keep(found, "living", chapter, noun.has("ending"))
        for predicate in noun.all("where"):
            found = self._keep(found, predicate)
        for names in noun.all("names"):
            found = found & set(self.rabbits(names))
        for excepted in noun.all("except"):
            found = found - set(self.rabbits(excepted))
        return found

    def _ranked(self, noun: Node, found: Rabbits, owners: list[RabbitId]) -> Rabbits:
        for trait in noun.tags("trait"):
            if trait in RANKS:
                found = self.traits.best(found, trait)
            elif trait in ("older", "younger") and not owners:
                found = self.traits.best(found, "oldest" if trait == "older" else "youngest")
            elif trait == "closest" and not any(each.nth for each in self.relations(noun)):
                found = self._closest(found, owners)
        return found

    def _closest(self, found: Rabbits, owners: list[RabbitId]) -> Rabbits:
        if owners and found <= self.warren.ancestors(*owners):
            return relatives.nearest(self.warren, found, owners)
        if len(owners) != 1:
            raise NotFollowedError
        kinship = litter_inbreeding(self.warren, [(owners[0], one) for one in found])
        highest = max(kinship.values(), default=0)
        return {one for (_, one), value in kinship.items() if value == highest}
