"""Which rabbits a predicate is true of."""

import operator
from collections.abc import Callable
from dataclasses import replace

from gm_assistant.narration.family.names import Names
from gm_assistant.narration.family.nodes import WHEN, Node, NotFollowedError, as_noun
from gm_assistant.narration.family.predators import predator_forms, predators_in
from gm_assistant.narration.family.relations import KIT, PARENT, Relation, litters, members
from gm_assistant.narration.family.selecting import QUANTITY, Selector
from gm_assistant.narration.family.sentences import Sentence, listed
from gm_assistant.narration.family.traits import RANKS, extreme
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren import relatives
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.relatives import Lineage, Rabbits

_TONE = ("weak", "lasting", "doubt", "bare", "seized", "past")
_LINEAGES: dict[str, Lineage] = {"ancestor": "ancestor", "descendant": "descendant", "relative": "relative"}
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "over": operator.gt,
    "more": operator.gt,
    "under": operator.lt,
    "fewer": operator.lt,
    "atleast": operator.ge,
    "atmost": operator.le,
}
_CAUSES = {"drowned": "drowning", "drown": "drowning", "drowns": "drowning", "starved": "starvation"}
_CAUSES |= {"froze": "the cold", "frozen": "the cold", "run": "a car", "shot": "a gun", "snared": "a snare"}
_CAUSES |= {"eaten": "a predator", "stillborn": "stillbirth", "poisoned": "poison"}
_SINGULARS = {"men": "man"}
_FEW = 20


def cause_of(node: Node, sentence: Sentence) -> str:
    if node.tag == "manner":
        return _CAUSES[sentence.words[node.start].key]
    text = sentence.text(node).lower().replace("the same ", "the ")
    return f"{'an' if text[0] in 'aeiou' else 'a'} {text}" if predator_forms().get(text) == text else text


def _gist(text: str) -> set[str]:
    words = set(fold(text).split()) - listed("small_words") - {"some", "that", "same", "another"}
    singulars = _SINGULARS | predator_forms()
    return {singulars.get(word, word.removesuffix("s")) for word in words}


class Judge:
    """`most` is the winning number, once a superlative has been counted."""

    def __init__(self, warren: Warren, names: Names) -> None:
        self.warren = warren
        self.select = Selector(warren, names, self.keep)
        self.most: int | None = None

    def keep(self, rabbits: Rabbits, node: Node) -> Rabbits:
        match node.tag:
            case "is_now" | "negated":
                node.only("state", "act", "not", "ended", "former", "correction", "now", *_TONE)
                inner = node.all("state", "act")[0]
                if node.has("former", "ended") and inner.tag not in ("trait", "here"):
                    raise NotFollowedError
                found = self.keep(rabbits, inner)
                return rabbits - found if node.has("not") or node.tag == "negated" else found
            case "is":
                return self._are(rabbits, node)
            case "has":
                found = self._have(rabbits, node)
                return rabbits - found if node.has("not") else found
            case "trait":
                node.only("trait", *WHEN, *_TONE)
                trait = node.one("trait").tag
                trait = {"older": "oldest", "younger": "youngest"}.get(trait, trait)
                if trait in RANKS and not node.has(*WHEN):
                    return self.select.traits.best(rabbits, trait)
                return self.select.traits.keep(rabbits, trait, self.select.chapter(node), node.has("ending"))
            case "here":
                node.only("living", "recorded", *WHEN, *_TONE)
                living = node.has("living", *WHEN)
                chapter = self.select.chapter(node)
                return self.select.traits.keep(rabbits, "living", chapter, node.has("ending")) if living else rabbits
            case "died":
                return self._died(rabbits, node)
            case "born" | "joined" | "left":
                return self._moved(rabbits, node)
        raise NotFollowedError

    def _are(self, rabbits: Rabbits, node: Node) -> Rabbits:
        what = as_noun(node.one("what"))
        if what.tag != "noun":
            return rabbits.intersection(self.select.rabbits(what))
        if what.has("none"):
            return rabbits - self.select.noun(what.without("none"), rabbits)
        return rabbits & self.select.noun(what.plus("within", *node.all("within")), rabbits)

    def _have(self, rabbits: Rabbits, node: Node) -> Rabbits:
        node.only("what", "with", "common", "not", "doe", "buck", "bred", *_TONE)
        if node.has("doe", "buck"):
            rabbits = self.select.traits.keep(rabbits, "doe" if node.has("doe") else "buck")
        if node.has("bred"):
            return {one for one in rabbits if self.warren.children(one)}
        found: Rabbits = set()
        for what in node.all("what"):
            either = what.has("or")
            first, *rest = what.all("item") or [what]
            mates = [
                first.without("with").plus("with", item) for item in rest if item.tag == "named" and first.has("with")
            ]
            for item in [first, *(mates or rest)]:
                noun = as_noun(item).plus("common", *node.all("common")).plus("with", *node.all("with"))
                kept = self._have_noun(rabbits, noun, bearing=node.has("doe"))
                rabbits, found = (rabbits, found | kept) if either else (kept, kept)
        return found

    def _have_noun(self, rabbits: Rabbits, noun: Node, bearing: bool) -> Rabbits:
        select = self.select
        if noun.tag != "noun" or (bearing and not any(each.offspring for each in select.relations(noun))):
            return rabbits & relatives.above(self.warren, select.rabbits(noun), 1)
        if noun.has("common") or "common" in noun.tags("trait"):
            return self._share(rabbits, noun)
        relations = self._counted_relations(noun)
        if noun.has("unknown"):
            either = not (relations[0].sex or relations[0].plural)
            return {one for one in rabbits if len(select.related(relations, one)) < 1 + either}
        if noun.has("names", "of"):
            owned = select.rabbits(noun.one("names")) if noun.has("names") else select.rabbits(noun)
            return self._own(rabbits, relations, owned, noun)
        ranks = set(RANKS).intersection(noun.tags("trait"))
        if ranks and relations[0].kind == "litter" and ranks <= {"biggest", "smallest"}:
            sizes = {one: list(map(len, self.litters(noun, relations, one))) for one in rabbits}
            pick = max if "biggest" in ranks else min
            return self._extreme({one: pick(each) for one, each in sizes.items() if each}, pick is max)
        if ranks == {"biggest"} and relations[0].kind == "relative":
            return self._extreme(self._counts(rabbits, noun.without("trait"), relations), highest=True)
        if ranks or {"closest", "older", "younger"}.intersection(noun.tags("trait")):
            return {one for one in rabbits if self._has_any(one, noun, relations, ranks)}
        rival = select.rabbits(noun.one("than")) if noun.has("than") else []
        counts = self._counts(rabbits | set(rival), noun, relations)
        if noun.has("most", "fewest") or (noun.has("more", "fewer") and not rival):
            return self._extreme(counts, noun.has("most", "more"))
        if len(rival) > 1 or bool(rival) != noun.has("more", "fewer", "asmany"):
            raise NotFollowedError
        compare = next((test for role, test in _COMPARISONS.items() if noun.has(role)), operator.eq)
        number = counts[rival[0]] if rival else 0 if noun.has("none") else noun.number("number")
        if number is None:
            return {one for one in rabbits if counts[one]}
        return {one for one in rabbits - set(rival) if compare(counts[one], number)}

    def _counted_relations(self, noun: Node) -> list[Relation]:
        found = self.select.relations(noun)
        if not found:
            raise NotFollowedError
        plural = noun.has("names", *QUANTITY)
        return [
            replace(each, kind="kit", steps=KIT)
            if each.kind == "rabbit"
            else replace(each, plural=plural or each.plural)
            for each in found
        ]

    def _has_any(self, rabbit: RabbitId, noun: Node, relations: list[Relation], ranks: set[str]) -> bool:
        if ranks or "closest" in noun.tags("trait") or noun.has(*QUANTITY):
            raise NotFollowedError
        kin = self.select.narrow(noun, self.select.related(relations, rabbit), relations)
        older = self.select.traits.older
        return any(older(one, rabbit) if "older" in noun.tags("trait") else older(rabbit, one) for one in kin)

    def _own(self, rabbits: Rabbits, relations: list[Relation], owned: list[RabbitId], noun: Node) -> Rabbits:
        """Who has these very rabbits as such kin: all of them if named, or any of "Ash's kits"."""
        select = self.select
        if relations[0].kind in _LINEAGES:
            noun.only("head", "names", "indefinite", "doe", "buck")
            return rabbits.intersection(*(members(self.warren, relations[0].inverse(), one) for one in owned))
        if noun.has("names"):
            select.check(noun.without("size"))
            if select.narrow(noun, set(owned), relations) != set(owned):
                return set()
            return {one for one in rabbits if select.related(relations, one).issuperset(owned)}
        rabbits = rabbits.difference(select.rabbits(noun.one("of")) if noun.one("of").tag == "named" else ())
        return {one for one in rabbits if not select.related(relations, one).isdisjoint(owned)}

    def _share(self, rabbits: Rabbits, noun: Node) -> Rabbits:
        others = [one for node in noun.all("than", "with", "of") for one in self.select.rabbits(node)]
        if len(others) != 1 or noun.has("where") or set(noun.tags("trait")) - {"common"}:
            raise NotFollowedError
        relations = self.select.relations(noun.without("with"))
        if not relations:
            raise NotFollowedError
        first = relations[0]
        if first.kind == "litter":
            return rabbits.intersection(self.warren.littermates(others[0]))
        if first.steps == PARENT and (first.plural or len(relations) > 1 or noun.has("number")) and not noun.has("any"):
            half = noun.number("number") == 1
            return rabbits & relatives.blood(self.warren, others[0], 1, 1, None if noun.has("atleast") else half)
        if noun.has(*QUANTITY):
            raise NotFollowedError
        theirs = self.select.related(relations, others[0])
        if first.kind == "ancestor":
            return rabbits & self.warren.descendants(*theirs) - set(others)
        back = (members(self.warren, replace(first.inverse(), plural=True), one) for one in theirs)
        return rabbits & set().union(*back) - set(others)

    def _counts(self, rabbits: Rabbits, noun: Node, relations: list[Relation]) -> dict[RabbitId, int]:
        select, first = self.select, relations[0]
        bare = noun.without("than", *QUANTITY)
        select.check(bare)
        if first.kind == "litter":
            return {one: len(self.litters(noun, relations, one)) for one in rabbits}
        if len(rabbits) <= _FEW:
            return {one: len(select.narrow(bare, select.related(relations, one), relations)) for one in rabbits}
        counted = select.narrow(bare, set(self.warren.everyone()), relations)
        if first.kind in _LINEAGES and relations == [Relation(first.kind, plural=first.plural, tense=first.tense)]:
            sizes = relatives.lineage_sizes(self.warren, _LINEAGES[first.kind], counted)
            return {one: sizes[one] for one in rabbits}
        return {one: len(select.related(relations, one) & counted) for one in rabbits}

    def litters(self, noun: Node, relations: list[Relation], owner: RabbitId) -> list[tuple[RabbitId, ...]]:
        if noun.has("where", "except") or set(noun.tags("trait")) - {"biggest", "smallest", "latest"}:
            raise NotFollowedError
        if any(each.sex for each in relations):
            raise NotFollowedError
        found = litters(self.warren, relations[0], owner)
        if chapter := self.select.chapter(noun):
            found = [kits for kits in found if kits and self.warren.life(kits[0]).entered == chapter]
        return [kits for kits in found if noun.number("size") in (None, len(kits))]

    def _extreme(self, counts: dict[RabbitId, int], highest: bool) -> Rabbits:
        found = extreme(counts, highest)
        self.most = counts[next(iter(found))] if found else None
        return found

    def _died(self, rabbits: Rabbits, node: Node) -> Rabbits:
        node.only("cause", "killer", "how", "violent", "fatal", *WHEN, *_TONE)
        warren, sentence = self.warren, self.select.names.sentence
        found = self._in_chapter({one for one in rabbits if warren.life(one).died}, node, "died")
        if killer := node.get("killer"):
            killers = self.select.rabbits(killer)
            found = {one for one in found if warren.life(one).killer in killers}
        for detail in node.all("cause", "how"):
            wanted = _gist(cause_of(detail, sentence))
            found = {one for one in found if self._died_so(one, wanted)}
        if node.has("violent"):
            natural = _gist(" ".join(listed("natural_deaths")))
            lives = {one: warren.life(one) for one in found}
            found = {
                one for one, life in lives.items() if life.killer or (life.cause and not _gist(life.cause) & natural)
            }
        return found

    def _died_so(self, rabbit: RabbitId, wanted: set[str]) -> bool:
        cause = self.warren.life(rabbit).cause
        if wanted & listed("any_predator"):
            return bool(predators_in(fold(cause)))
        return wanted <= _gist(" ".join([cause, *self.warren.notes(rabbit, "death")]))

    def _moved(self, rabbits: Rabbits, node: Node) -> Rabbits:
        node.only("origin", *WHEN, *_TONE)
        warren = self.warren
        if node.tag == "left":
            return self._in_chapter({one for one in rabbits if warren.life(one).departed}, node, "departed")
        incomers = self.select.traits.keep(rabbits, "outsider")
        if node.tag == "born":
            born = {one for one in rabbits - incomers if warren.parents(one) or warren.litter(one)}
            return self._in_chapter(born, node, "entered")
        origin = _gist(self.select.names.sentence.text(node.one("origin"))) if node.has("origin") else set()
        origin -= _gist(" ".join(listed("anywhere_else")))
        return self._in_chapter({one for one in incomers if origin <= _gist(warren.life(one).origin)}, node, "entered")

    def _in_chapter(self, rabbits: Rabbits, node: Node, milestone: str) -> Rabbits:
        chapter = self.select.chapter(node)
        if chapter is None:
            return rabbits
        compare = operator.le if node.has("ending") else operator.eq
        return {one for one in rabbits if compare(getattr(self.warren.life(one), milestone), chapter)}
