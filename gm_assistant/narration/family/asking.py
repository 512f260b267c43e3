"""Answers a parsed question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from gm_assistant.narration.family import breeding
from gm_assistant.narration.family.answers import Answer, Fates, Inbreeding, Kinship, Listing, Story, Tally, Verdict
from gm_assistant.narration.family.asked import Asked, parts_of, remembered
from gm_assistant.narration.family.names import Names
from gm_assistant.narration.family.nodes import WHEN, Node, NotFollowedError, RefusedError, as_noun, dated
from gm_assistant.narration.family.predicates import Judge
from gm_assistant.narration.family.relations import TIES, Relation
from gm_assistant.narration.family.selecting import QUANTITY
from gm_assistant.narration.family.traits import RANKS
from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.inbreeding import inbreeding
from gm_assistant.warren.relatives import Rabbits


class Asker:
    def __init__(self, warren: Warren, names: Names) -> None:
        self._warren = warren
        self._names = names
        self._judge = Judge(warren, names)
        self._select = self._judge.select
        self._among: tuple[RabbitId, ...] = ()

    def asked(self, question: Node) -> Asked:
        """Its answer, with what a follow-up needs."""
        answer = self.answer(question)
        parts = parts_of(self._warren, self._names.sentence, question, self._select.meant)
        asked = remembered(parts, answer, self._warren, self._names.asked, self._select.passed)
        return replace(asked, among=self._among)

    def answer(self, question: Node) -> Answer:
        if question.anywhere("guessed"):
            raise NotFollowedError
        match question.tag:
            case "list":
                return self._list(question)
            case "count":
                return self._count(question)
            case "check":
                return self._check(question)
            case "story" if question.has("weak") and not self._names.candidates(question.one("who")):
                raise NotFollowedError
            case "story" | "sex":
                return Story(tuple(self._somebody(question)))
            case "fate":
                return Fates(tuple(self._somebody(question)))
            case "relate":
                return breeding.kinship(self._warren, *self._pair(question))
            case "related":
                tie = breeding.kinship(self._warren, *self._pair(question), most=1)
                return Verdict(bool(tie.blood or tie.unlinked), tie)
            case "survived":
                rabbits = tuple(self._somebody(question))
                return Verdict(all(self._warren.rabbit(one).alive for one in rabbits) or None, Fates(rabbits))
            case "inbreeding":
                return breeding.inbreeding_asked(self._select, question)
            case "safe":
                return self._safe(question)
            case "safe_pair":
                return breeding.safe_pair(self._warren, *self._pair(question))
            case _:
                return self._generations(question)

    def _subjects(self, question: Node) -> list[RabbitId]:
        return [one for who in question.all("who") for one in self._select.rabbits(who)]

    def _somebody(self, question: Node) -> list[RabbitId]:
        if not (rabbits := self._subjects(question)):
            raise RefusedError(f"The records do not show {self._names.sentence.text(question.one('who'))}.")
        return rabbits

    def _pair(self, question: Node) -> tuple[RabbitId, RabbitId]:
        return breeding.two(self._select, [*question.all("who"), *question.all("second")])

    def _matching(self, question: Node) -> Rabbits:
        question.only("who", "where", "among", "else", "size", "living", "fragment", "weak", "closest", *WHEN)
        who = question.get("who")
        if who and question.has("closest"):
            who = as_noun(who).plus("trait", question.one("closest"))
        if who and "named" in who.tags("item") and not question.has("where"):
            raise NotFollowedError
        for before, predicate in pairwise(question.all("where")):
            # "Who has a son and a daughter" must not be read as "who has a son, and is a daughter".
            if before.tag == "has" and self._names.sentence.words[predicate.start].key in ("a", "an", "the", "no"):
                raise NotFollowedError
        found = set(self._select.rabbits(who, "kits") if who else self._warren.everyone())
        if who and question.has("where") and not self._select.traits.lenient:
            self._among = tuple(found)
        for among in question.all("among"):
            found &= set(self._select.rabbits(among))
        if question.has("else") and self._names.asked and not question.anywhere("of"):
            found -= set(self._names.asked.found or self._names.asked.subjects)
        now = any(word.key in ("now", "currently", "today", "present") for word in self._names.sentence.words)
        if question.has("living") or (
            now and question.tag == "count" and not question.anywhere("trait", "of", "died", "act")
        ):
            found = self._select.traits.keep(found, "living")
        for predicate in question.all("where"):
            found = self._judge.keep(found, dated(self._with_owner(predicate, who), question))
        return found

    def _with_owner(self, predicate: Node, who: Node | None) -> Node:
        """In "which of Lily's siblings are littermates?", they are Lily's littermates."""
        subject, state = who and as_noun(who), predicate.get("state")
        if not (subject and subject.has("of") and subject.has("head") and state and state.tag == "is"):
            return predicate
        what = state.one("what")
        nouns = (subject, what)
        if what.tag != "noun" or what.has("of", "with") or not what.has("head"):
            return predicate
        if not all(self._select.relations(noun)[0].mutual for noun in nouns):
            return predicate
        return predicate.without("state").plus(
            "state", state.without("what").plus("what", what.plus("of", *subject.all("of")))
        )

    def _leniently(self, work: Callable[[], Rabbits]) -> Rabbits:
        """The same, if every rabbit of unknown sex were of the sex asked for."""
        self._select.traits.lenient = True
        try:
            return work()
        finally:
            self._select.traits.lenient = False

    def _list(self, question: Node) -> Listing | Story:
        who = question.get("who")
        if who and who.tag == "named" and not question.has("where"):
            return Story(tuple(self._subjects(question)))
        found, traits = self._matching(question), self._select.traits
        most, figure = self._judge.most, traits.inbreeding
        ranked = _is_superlative(question)
        unsexed = self._leniently(lambda: self._matching(question)) - found if traits.met_unsexed and not ranked else ()
        by_age = self._warren.by_age
        return Listing((*by_age(found),), (*by_age(unsexed),), False, most, figure, self._half_kin(question, found))

    def _half_kin(self, question: Node, found: Rabbits) -> frozenset[RabbitId]:
        """Who among "Fern's sisters" is only a half-sister."""
        for role, node in question.walk():
            noun = as_noun(node)
            if (
                role in ("who", "what")
                and noun.tag == "noun"
                and noun.has("of")
                and noun.has("head")
                and not noun.has(*QUANTITY)
            ):
                kin = self._select.relations(noun)
                if kin and all(
                    each.steps and min(each.steps) and each.half is None and not each.marriage for each in kin
                ):
                    plain = noun._replace(slots=tuple(slot for slot in noun.slots if slot[0] in ("of", "head")))
                    half, full = (
                        self._select.noun(plain.plus("trait", Node(degree, noun.start, noun.start)))
                        for degree in ("half", "full")
                    )
                    return frozenset(found & half - full)
        return frozenset()

    def _count(self, question: Node) -> Answer:
        who = question.get("who")
        noun = as_noun(who) if who else None
        kin = self._select.relations(noun) if noun and noun.tag == "noun" else []
        if noun and kin and kin[0].kind == "litter" and not question.has("size"):
            return self._count_litters(question, noun, kin)
        listing = self._list(question)
        if isinstance(listing, Story):
            raise NotFollowedError
        return replace(listing, counted=True)

    def _count_litters(self, question: Node, noun: Node, kin: list[Relation]) -> Tally:
        self._select.check(noun.without("size"))
        owners = self._select.owners(noun, kin)
        if owners and self._select.joint(noun, kin[0], owners):
            kin, owners = [replace(kin[0], partners=(*kin[0].partners, *owners[1:]))], owners[:1]
        every = self._warren.everyone() if owners is None else owners
        groups = [kits for owner in every for kits in self._judge.litters(noun, kin, owner)]
        if owners is None and not noun.has("size", "chapter", "with"):
            groups += [litter.kits for litter in self._warren.litters() if litter.kits]
        groups = [*dict.fromkeys(filter(None, groups)), *(kits for kits in groups if not kits and owners)]
        kits = {kit for group in groups for kit in group}
        for predicate in question.all("where"):
            if predicate.anywhere("cause", "trait", "killer") or predicate.tag == "died":
                raise NotFollowedError
            kits = self._judge.keep(kits, predicate)
            groups = [group for group in groups if kits.issuperset(group)]
        return Tally(len(groups), "litter", tuple(groups))

    def _check(self, question: Node) -> Verdict:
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
            found = set(self._warren.everyone() if any(map(_is_superlative, predicates)) else subjects)
            for predicate in predicates:
                found = self._judge.keep(found, predicate)
            return found.intersection(subjects)

        def holds(found: Rabbits) -> bool:
            return bool(found) if some else len(found) == len(subjects)

        found = passing()
        if self._select.traits.met_unsexed and holds(found) != holds(self._leniently(passing)):
            return Verdict(None)
        if some:
            return Verdict(bool(found), Listing(tuple(self._warren.by_age(found))) if found else None)
        return Verdict(holds(found) and self._nobody_else(predicates, subjects), self._reason(subjects, predicates))

    def _nobody_else(self, predicates: Sequence[Node], subjects: Sequence[RabbitId]) -> bool:
        nouns = (as_noun(node) for predicate in predicates for role, node in predicate.walk() if role == "what")
        return all(self._select.noun(noun) <= set(subjects) for noun in nouns if noun.has("only") and noun.has("of"))

    def _reason(
        self, subjects: Sequence[RabbitId], predicates: Sequence[Node]
    ) -> Kinship | Fates | Listing | Inbreeding | None:
        if "inbred" in (part.tag for _, part in predicates[0].walk()):
            return Inbreeding(tuple(subjects), tuple(inbreeding(self._warren, subjects).values()))
        if any(not self._warren.rabbit(one).alive for one in subjects) and not predicates[0].anywhere("head"):
            return Fates(tuple(subjects))
        others = [one for one in self._names.named if one not in subjects]
        if len(subjects) == len(predicates) == 1 and predicates[0].tag == "has" and not others:
            return self._had(subjects[0], predicates[0])
        if any(role == "kin" and part.tag == "killer" for role, part in predicates[0].walk()):
            victims = Listing(tuple(self._warren.victims(subjects[0]))) if len(subjects) == 1 else None
            return Fates(tuple(others)) if others else victims
        if not others and not predicates[0].anywhere("head"):
            return Fates(tuple(subjects)) if any(one not in self._names.named for one in subjects) else None
        if len(subjects) == len(others) == 1 and not predicates[0].anywhere("than", "killer"):
            return breeding.kinship(self._warren, subjects[0], others[0], most=1)
        return None

    def _had(self, rabbit: RabbitId, having: Node) -> Listing | None:
        """The daughters, after "does Hazel have any daughters?"."""
        whats = having.all("what")
        if len(whats) != 1 or whats[0].tag != "noun" or whats[0].has("of", "unknown", "common", "names"):
            return None
        kin = self._select.relations(whats[0])
        if (
            not kin
            or kin[0].kind == "rabbit"
            or having.has("with")
            or {"older", "younger", *RANKS} & {*whats[0].tags("trait")}
        ):
            return None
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

    def _safe(self, question: Node) -> Answer:
        rabbits = self._somebody(question)
        among = question.get("among")
        if len(rabbits) != 1:
            raise NotFollowedError
        field = self._select.rabbits(among) if among else self._warren.living()
        return breeding.safe_mates(self._warren, rabbits[0], field)

    def _generations(self, question: Node) -> Tally:
        warren = self._warren
        if not question.has("who"):
            return Tally(max(warren.generations(warren.everyone()).values(), default=-1) + 1, "generation")
        pair = self._pair(question)
        if steps := warren.generations_above(*pair) or warren.generations_above(*pair[::-1]):
            return Tally(steps, "generation")
        raise RefusedError(f"Neither {warren.name(pair[0])} nor {warren.name(pair[1])} descends from the other.")


def _is_superlative(node: Node) -> bool:
    comparing = node.anywhere("more", "fewer") and not node.anywhere("than")
    return comparing or node.anywhere("most", "fewest") or any(r == "trait" and n.tag in RANKS for r, n in node.walk())
