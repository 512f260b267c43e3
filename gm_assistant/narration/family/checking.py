"""Answers a question of yes or no, with its reason."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from gm_assistant.narration.family import breeding
from gm_assistant.narration.family.answers import Fates, Inbreeding, Kinship, Listing, Verdict
from gm_assistant.narration.family.names import Names
from gm_assistant.narration.family.nodes import Node, NotFollowedError, as_noun
from gm_assistant.narration.family.predicates import Judge
from gm_assistant.narration.family.relations import TIES, Relation
from gm_assistant.narration.family.selecting import QUANTITY
from gm_assistant.narration.family.traits import RANKS, is_superlative
from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.inbreeding import inbreeding
from gm_assistant.warren.relatives import Rabbits


class Checker:
    def __init__(self, warren: Warren, names: Names, judge: Judge) -> None:
        self._warren, self._names, self._judge = warren, names, judge
        self._select = judge.select

    def check(self, question: Node) -> Verdict:
        verdict = self._verdict(question)
        unsure = isinstance(verdict.because, Kinship) and any(tie.half is None for tie in verdict.because.blood)
        of_degree = any({role, node.tag} & {"half", "full"} for role, node in question.walk())
        return replace(verdict, yes=None) if unsure and of_degree else verdict

    def _verdict(self, question: Node) -> Verdict:
        question.only("who", "where", "any", "echoed", "tag", "weak")
        who = as_noun(question.one("who"))
        some = question.has("any") or who.has("any", "or") or (who.tag == "noun" and who.has("indefinite"))
        subjects = self._select.rabbits(who)
        if not subjects and not some:
            return Verdict(False, Listing(())) if question.anywhere("recorded") else Verdict(None)
        if question.anywhere("recorded") and who.has("of") and not question.anywhere("not"):
            return Verdict(True, Listing(tuple(subjects)))
        predicates = question.all("where")
        self._select.checking = True
        if len(predicates) == 1 and (special := self._check_together(who, subjects, predicates[0], some)):
            return special

        def passing() -> Rabbits:
            found = set(self._warren.everyone() if any(map(is_superlative, predicates)) else subjects)
            for predicate in predicates:
                found = self._judge.keep(found, self._with_living_mate(predicate))
            return found.intersection(subjects)

        def holds(found: Rabbits) -> bool:
            return bool(found) if some else len(found) == len(subjects)

        found = passing()
        if self._select.traits.met_unsexed and holds(found) != holds(self._select.traits.leniently(passing)):
            return Verdict(None)
        if some:
            return Verdict(bool(found), Listing(tuple(self._warren.by_age(found))) if found else None)
        return Verdict(
            holds(found) and self._nobody_else(predicates, subjects), self._reason(who, subjects, predicates)
        )

    def _with_living_mate(self, predicate: Node) -> Node:
        """A widow had a mate, but does not have one."""
        what = predicate.get("what")
        if predicate.tag != "has" or not what or what.tag != "noun" or not what.has("indefinite") or what.has("trait"):
            return predicate
        if [(kin.kind, kin.tense) for kin in self._select.relations(what)] != [("mate", "")]:
            return predicate
        return predicate.without("what").plus("what", what.plus("trait", Node("living", what.start, what.start)))

    def _nobody_else(self, predicates: Sequence[Node], subjects: Sequence[RabbitId]) -> bool:
        nouns = (as_noun(node) for predicate in predicates for role, node in predicate.walk() if role == "what")
        return all(self._select.noun(noun) <= set(subjects) for noun in nouns if noun.has("only") and noun.has("of"))

    def _reason(
        self, who: Node, subjects: Sequence[RabbitId], predicates: Sequence[Node]
    ) -> Kinship | Fates | Listing | Inbreeding | None:
        if "inbred" in (part.tag for _, part in predicates[0].walk()):
            return Inbreeding(tuple(subjects), tuple(inbreeding(self._warren, subjects).values()))
        if any(not self._warren.rabbit(one).alive for one in subjects) and not predicates[0].anywhere("head"):
            return Fates(tuple(subjects))
        others = [one for one in self._names.named if one not in subjects]
        if len(subjects) == len(predicates) == 1 and predicates[0].tag == "has" and not others:
            return self._had(who, subjects[0], predicates[0])
        if any(role == "kin" and part.tag == "killer" for role, part in predicates[0].walk()):
            victims = Listing(tuple(self._warren.victims(subjects[0]))) if len(subjects) == 1 else None
            return Fates(tuple(others)) if others else victims
        if not predicates[0].anywhere("head") and not (others and predicates[0].anywhere("name", "of", "with")):
            unclear = predicates[0].anywhere("not") or any(one not in self._names.named for one in subjects)
            return Fates(tuple(subjects)) if unclear else None
        if len(subjects) == len(others) == 1 and not predicates[0].anywhere("than", "killer"):
            return breeding.kinship(self._warren, subjects[0], others[0], most=1)
        return None

    def _had(self, who: Node, rabbit: RabbitId, having: Node) -> Listing | None:
        """The daughters, after "does Hazel have any daughters?"."""
        whats = having.all("what")
        if len(whats) != 1 or whats[0].tag != "noun" or whats[0].has("of", "unknown", "common", "names"):
            return None
        kin = self._select.relations(whats[0])
        traits = set(whats[0].tags("trait"))
        if not kin or kin[0].kind == "rabbit" or having.has("with") or traits.intersection(RANKS):
            return None
        if traits & {"older", "younger"}:
            return Listing(tuple(self._warren.by_age(self._select.noun(whats[0].without(*QUANTITY).plus("of", who)))))
        return Listing(
            tuple(self._warren.by_age(self._select.narrow(whats[0], self._select.related(kin, rabbit), kin)))
        )

    def _check_together(self, who: Node, subjects: list[RabbitId], predicate: Node, some: bool) -> Verdict | None:
        """Questions about how the subjects stand to one another, and about age."""
        negated = predicate.has("not") or predicate.tag == "negated"
        inner = predicate.all("state", "act")[0] if predicate.tag in ("is_now", "negated") else predicate
        if inner.tag not in ("is", "has") or len(inner.all("what")) != 1:
            return None
        noun = as_noun(inner.one("what"))
        kin = self._select.relations(noun) if noun.tag == "noun" else []
        if kin and kin[0].kind in ("elder", "junior"):
            yes = self._older(subjects, self._select.rabbits(noun.one("of")), kin[0].kind == "junior")
        elif not kin or some or len(subjects) < 2 or noun.has("of", "than", "with"):
            return None
        elif inner.tag == "has":
            each = any(word.key in ("both", "each") for word in self._names.sentence.words)
            if each and kin[0].offspring and subjects[0] not in self._warren.mates(subjects[1]):
                return None
            noun = noun.plus("common", *inner.all("common"))
            if not self._select.joint(noun.plus("of", who), kin[0], subjects):
                return None
            yes = self._have_together(who, subjects, noun, kin)
        elif kin[0].kind == "rabbit" or not (kin[0].mutual or (len(kin) == len(subjects) == 2 and not kin[0].plural)):
            return None
        elif set(noun.tags("trait")) <= {"full", "former", "maternal", "paternal"}:
            yes = self._are_together(subjects, noun, kin)
        else:
            raise NotFollowedError
        because: Kinship | Listing | None = None
        if inner.tag == "has" and kin[0].offspring and not noun.has("common"):
            because = Listing(tuple(self._warren.by_age(self._select.noun(noun.without(*QUANTITY).plus("of", who)))))
        elif len(subjects) == 2:
            because = breeding.kinship(self._warren, subjects[0], subjects[1], most=1)
        return Verdict(None if yes is None else yes != negated, because)

    def _older(self, subjects: list[RabbitId], others: list[RabbitId], reverse: bool) -> bool | None:
        if len(subjects) != 1 or len(others) != 1:
            raise NotFollowedError
        first, second = (others[0], subjects[0]) if reverse else (subjects[0], others[0])
        if self._select.traits.older(first, second):
            return True
        return False if self._select.traits.older(second, first) else None

    def _are_together(self, subjects: list[RabbitId], noun: Node, kin: list[Relation]) -> bool | None:
        self._select.check(noun)
        related = self._select.related
        if all(each.mutual for each in kin) and len({each.kind for each in kin}) == 1:
            still = any(word.key in ("still", "currently", "now") for word in self._names.sentence.words)
            unsexed = [replace(each, plural=True, sex=None, tense="current" if still else each.tense) for each in kin]
            pairs, by_blood = combinations(subjects, 2), kin[0].kind not in TIES
            if not all(
                one in related(unsexed, two) and (by_blood or two in related(unsexed, one)) for one, two in pairs
            ):
                return False
            sexes = [self._warren.rabbit(one).sex for one in subjects]
            wanted = {each.sex for each in kin}
            return True if None in wanted else None if None in sexes else set(sexes) == wanted
        if len(kin) == len(subjects) == 2:
            orders = (subjects, subjects[::-1])
            return any(one in related(kin[:1], two) and two in related(kin[1:], one) for one, two in orders)
        raise NotFollowedError

    def _have_together(self, who: Node, subjects: list[RabbitId], noun: Node, kin: list[Relation]) -> bool | None:
        owned = noun.without(*QUANTITY).plus("of", who)
        if noun.has("common") and kin[0].kind == "litter":
            return set(subjects[1:]) <= set(self._warren.littermates(subjects[0]))
        if kin[0].offspring:
            if who.tag != "group" or len(subjects) != 2:
                return bool(self._select.noun(noun.plus("of", who)))
            with_other = noun.without("common").plus("with", who.all("item")[-1])
            return bool(self._judge.keep({subjects[0]}, Node("has", noun.start, noun.end).plus("what", with_other)))
        if noun.has(*QUANTITY):
            raise NotFollowedError
        shared = self._select.noun(owned)
        if kin[0].steps == (1, 0) and (kin[0].plural or len(kin) > 1) and not noun.has("any"):
            return all(self._warren.full_siblings(subjects[0], one) for one in subjects[1:])
        if not shared and kin[0].steps == (1, 0) and set(subjects) <= set(self._warren.brood(subjects[0])):
            return True
        return bool(shared)
