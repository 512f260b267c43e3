"""Answers a parsed question, by its kind. Lists and counts are worked out here."""

from dataclasses import replace
from itertools import pairwise

from gm_assistant.narration.family import breeding
from gm_assistant.narration.family.answers import Answer, Fates, Listing, Story, Tally, Verdict
from gm_assistant.narration.family.asked import Asked, parts_of, remembered
from gm_assistant.narration.family.checking import Checker
from gm_assistant.narration.family.names import Names
from gm_assistant.narration.family.nodes import WHEN, Node, NotFollowedError, RefusedError, as_noun, dated
from gm_assistant.narration.family.predicates import Judge
from gm_assistant.narration.family.relations import Relation
from gm_assistant.narration.family.selecting import QUANTITY
from gm_assistant.narration.family.traits import is_superlative
from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren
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
                return Checker(self._warren, self._names, self._judge).check(question)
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

    def _list(self, question: Node) -> Listing | Story:
        who = question.get("who")
        if who and who.tag == "named" and not question.has("where"):
            return Story(tuple(self._subjects(question)))
        found, traits = self._matching(question), self._select.traits
        most, figure = self._judge.most, traits.inbreeding
        ranked = is_superlative(question)
        unsexed = (
            traits.leniently(lambda: self._matching(question)) - found if traits.met_unsexed and not ranked else ()
        )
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
