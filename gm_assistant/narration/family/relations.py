"""What a word for kin means, with its prefixes and the phrases that narrow it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import cast

from gm_assistant.narration.family.nodes import Node, NotFollowedError
from gm_assistant.narration.family.sentences import Sentence
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex
from gm_assistant.warren import relatives
from gm_assistant.warren.events import TieKind
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.kinship import blood_ties
from gm_assistant.warren.relatives import Rabbits

TIES: dict[str, TieKind] = {"mate": "mate", "best-friend": "best-friend", "friend": "friend", "rival": "rival"}
PARENT, KIT, SIBLING = (1, 0), (0, 1), (1, 1)

_STEPS = {"parent": PARENT, "kit": KIT, "sibling": SIBLING, "aunt": (2, 1), "niece": (1, 2), "cousin": (2, 2)}
_STEPS |= {"by-sire": KIT, "by-dam": KIT}
_INVERSES = {"ancestor": "descendant", "killer": "victim", "elder": "junior"}
_INVERSES |= {inverse: kind for kind, inverse in _INVERSES.items()}
_PLURALS = {"children", "offspring", "young", "progeny", "issue", "kin", "family", "posterity", "ancestry"}
_DEEPEST = 200


@dataclass(frozen=True)
class Relation:
    """`steps` go up from the owner and down again, for blood kin of a fixed distance. `tense` applies to ties."""

    kind: str
    sex: Sex | None = None
    steps: tuple[int, int] | None = None
    half: bool | None = None
    double: bool = False
    marriage: str = ""
    nth: int | None = None
    plural: bool = False
    side: Sex | None = None
    tense: str = ""
    as_told: bool = False  # not one who only had kits with it
    chapter: int | None = None
    partners: tuple[RabbitId, ...] = ()

    @property
    def offspring(self) -> bool:
        return (self.steps == KIT and not self.marriage) or self.kind == "litter"

    @property
    def descending(self) -> bool:
        return self.kind in ("litter", "descendant") or bool(self.steps and not self.steps[0])

    @property
    def mutual(self) -> bool:
        return self.kind in (*TIES, "sibling", "cousin", "littermate", "relative", "stranger")

    def inverse(self) -> Relation:
        if self.kind in ("litter", "rabbit") or self.side or self.partners:
            raise NotFollowedError
        steps = (self.steps[1], self.steps[0]) if self.steps else None
        sex = cast(Sex | None, {"by-sire": "buck", "by-dam": "doe"}.get(self.kind))
        return replace(self, kind=_INVERSES.get(self.kind, self.kind), sex=sex, steps=steps)


def relations(noun: Node, sentence: Sentence) -> list[Relation]:
    """One for each head of the noun, as in "aunts and uncles"."""
    traits = {*noun.tags("trait"), *(role for role, _ in noun.slots)}
    found = [_relation(head, sentence) for head in noun.all("head")]
    if _means_mate(noun, sentence):
        found = [replace(found[0], kind="mate")]
    elif noun.has("of") and found[:1] and _word(noun.one("head"), sentence) in ("twins", "triplets"):
        found = [replace(found[0], kind="litter", plural=False)]
    side: Sex | None = "doe" if "maternal" in traits else "buck" if "paternal" in traits else None
    tense = next((tense for tense in ("former", "current", "ever") if tense in traits), "")
    nth = noun.number("nth") or (
        -1 if "latest" in traits or ("closest" in traits and found[:1] and found[0].kind == "litter") else None
    )
    if (
        len(found) == 2
        and found[0].steps
        and found[1].steps
        and found[1].plural
        and not noun.all("head")[1].has("half", "grand", "great")
    ):
        shared = noun.all("head")[0].slots[:-1]
        if found[0].kind == found[1].kind and found[0].sex != found[1].sex and not noun.all("head")[0].has("grand"):
            head = noun.all("head")[1]
            found[1] = _relation(head._replace(slots=shared + head.slots), sentence)
    return [
        replace(
            each,
            half=each.half or "half" in traits or (False if "full" in traits else each.half),
            side=side,
            tense=tense or each.tense,
            nth=each.nth or nth,
        )
        for each in found
    ]


def _means_mate(noun: Node, sentence: Sentence) -> bool:
    """ "Bramble's doe" is his mate, though "Bramble's does" and "Bramble's youngest doe" are his kits."""
    if len(noun.all("head")) != 1 or noun.has("indefinite", "trait", "with", "number"):
        return False
    head = noun.one("head")
    owned = head.start > 0 and sentence.words[head.start - 1].key in ("'s", "his", "her")
    return owned and "group" not in noun.tags("of") and _word(head, sentence) in ("doe", "buck")


def _word(head: Node, sentence: Sentence) -> str:
    return " ".join(word.key for word in sentence.words[head.start : head.end])


def _relation(head: Node, sentence: Sentence) -> Relation:
    word = head.one("kin")
    kind, _, sex = word.tag.partition(" ")
    last = sentence.words[word.end - 1].key
    relation = Relation(
        kind,
        cast(Sex | None, sex or None),
        half=True if head.has("half") else False if head.has("full") else None,
        double=head.has("double"),
        marriage="in-law" if head.has("inlaw") else next((kind for kind in ("step", "foster") if head.has(kind)), ""),
        plural=last in _PLURALS or (last.endswith("s") and last not in ("sis", "nemesis", "ancestress")),
        tense="ever" if word.has("ever") else "",
    )
    degree, removed = head.number("degree"), head.number("removed") or 0
    greats = len(head.all("great")) + (head.number("greats") or 0)
    if degree and greats == 1:
        greats, degree = degree, None
    further = greats + len(head.all("grand"))
    if kind not in _STEPS:
        if (further and kind != "rabbit") or removed or relation.half or relation.double or relation.marriage:
            raise NotFollowedError
        return replace(relation, nth=degree)
    up, down = _STEPS[kind]
    if kind == "cousin":
        up, down, degree = (degree or 1) + 1, (degree or 1) + 1 + removed, None
    lineal = not (up and down)
    if (
        (further and kind in ("cousin", "sibling"))
        or (removed and kind != "cousin")
        or max(up, down, further) > _DEEPEST
    ):
        raise NotFollowedError
    if lineal and ((greats and not head.has("grand")) or relation.half or relation.double):
        raise NotFollowedError
    return replace(relation, steps=(up + further * (up > down), down + further * (down > up)), nth=degree)


def members(warren: Warren, relation: Relation, owner: RabbitId) -> Rabbits:
    """Everyone so related to the owner, whatever their sex."""
    if relation.offspring and (relation.kind == "litter" or relation.nth):
        return {kit for kits in litters(warren, relation, owner) for kit in kits}
    if relation.kind in TIES:
        return set(_tied(warren, relation, owner))
    if relation.nth:
        raise NotFollowedError
    found = _kin(warren, relation, owner)
    if relation.side:
        found &= _side(warren, relation, owner)
    for partner in relation.partners:
        if not relation.descending:
            raise NotFollowedError
        found &= _kin(warren, relation, partner) if partner != owner else set()
    return found


def litters(warren: Warren, relation: Relation, owner: RabbitId) -> list[tuple[RabbitId, ...]]:
    """Kits of no recorded litter count as one for each other parent who has no recorded litter with the owner."""
    found = [
        (set(warren.parents(each.kits[0]) if each.kits else each.bearers), each.kits) for each in warren.litters(owner)
    ]
    loose: dict[frozenset[RabbitId], tuple[RabbitId, ...]] = {}
    for kit in warren.children(owner):
        if not warren.litter(kit):
            couple = frozenset(warren.parents(kit))
            loose[couple] = (*loose.get(couple, ()), kit)
    found += [(set(couple), kits) for couple, kits in loose.items() if all(couple != known for known, _ in found)]
    if owner in relation.partners:
        return []
    wanted = [kits for parents, kits in found if parents.issuperset(relation.partners)]
    return (
        wanted if relation.nth is None else wanted[-1:] if relation.nth < 0 else wanted[relation.nth - 1 : relation.nth]
    )


def _kin(warren: Warren, relation: Relation, owner: RabbitId) -> Rabbits:
    if relation.steps:
        return _by_marriage(warren, relation, owner) if relation.marriage else _blood(warren, relation, owner)
    match relation.kind:
        case "littermate":
            return set(warren.littermates(owner))
        case "ancestor":
            told = relatives.told_kin(warren, owner, "grandparent")
            return told | warren.ancestors(owner, *told)
        case "descendant":
            told = relatives.told_kin(warren, owner, "grandkit")
            return told | warren.descendants(owner, *told)
        case "relative":
            return relatives.relatives(warren, owner)
        case "stranger":
            return set(warren.everyone()) - relatives.relatives(warren, owner) - {owner}
        case "co-parent":
            return set(warren.co_parents(owner))
        case "killer":
            return {killer} if (killer := warren.life(owner).killer) and killer in warren else set()
        case "victim":
            return set(warren.victims(owner))
    raise NotFollowedError


def _blood(warren: Warren, relation: Relation, owner: RabbitId) -> Rabbits:
    assert relation.steps
    up, down = relation.steps
    found: Rabbits = set()
    for steps in {(up, down), (down, up)} if relation.kind == "cousin" else {(up, down)}:
        kin = relatives.blood(warren, owner, *steps, relation.half)
        found |= {one for one in kin if _twice_over(warren, owner, one, steps)} if relation.double else kin
    for kind, steps in relatives.TOLD_STEPS.items():
        if steps == relation.steps and relation.half is None and not relation.double:
            found |= relatives.told_kin(warren, owner, kind)
    return found


def _twice_over(warren: Warren, rabbit: RabbitId, other: RabbitId, steps: tuple[int, int]) -> bool:
    ties = blood_ties(warren, rabbit, other, most=sum(steps) ** 2)
    return sum(tie.times for tie in ties if (len(tie.line), len(tie.other_line)) == steps) > 1


def _by_marriage(warren: Warren, relation: Relation, owner: RabbitId) -> Rabbits:
    assert relation.steps
    up, down = relation.steps
    if relation.marriage == "foster":
        return relatives.fostered(warren, owner, relation.steps)
    own = _blood(warren, relation, owner)
    their_mates = {mate for one in own for mate in warren.mates(one)}
    mates_own = {one for mate in warren.mates(owner) for one in _blood(warren, relation, mate)}
    if relation.marriage == "step" and up == down:
        parents = {mate for parent in warren.parents(owner) for mate in warren.mates(parent)}
        found = relatives.below(warren, parents, 1) if relation.steps == SIBLING else set()
    elif up == down:
        found = their_mates | mates_own
    else:
        through_own_kin = (up > down) == (relation.marriage == "step" or bool(up and down))
        found = their_mates if through_own_kin else mates_own
    return (found - own - {owner}) | relatives.tied_as(warren, owner, relation.marriage, relation.steps)


def _side(warren: Warren, relation: Relation, owner: RabbitId) -> Rabbits:
    parent = warren.mother(owner) if relation.side == "doe" else warren.father(owner)
    if relation.descending or not (relation.steps or relation.kind in ("ancestor", "relative")):
        raise NotFollowedError
    if not parent:
        return set()
    if relation.steps:
        return relatives.blood(warren, parent, relation.steps[0] - 1, relation.steps[1])
    return {parent} | _kin(warren, relation, parent)


def _tied(warren: Warren, relation: Relation, owner: RabbitId) -> list[RabbitId]:
    kind = TIES[relation.kind]
    kinds = (kind, "best-friend") if kind == "friend" else (kind,)
    ties = [tie for tie in warren.ties(owner) if tie.kind in kinds]
    told = [tie.other for tie in ties]
    by_kits = [mate for mate in warren.co_parents(owner) if mate not in told] if kind == "mate" else []
    by_kits = [] if relation.as_told else by_kits
    if relation.chapter is not None:
        return relatives.partners(warren, owner, kind, relation.chapter)
    if relation.tense == "ever" and not relation.nth:
        return told + by_kits
    if kind in ("friend", "rival") and not relation.nth:
        return [tie.other for tie in ties if (tie.ended is None) != (relation.tense == "former")]
    standing = relatives.partners(warren, owner, kind)
    latest = standing[-1:] or by_kits
    if relation.nth:
        if by_kits and len(told + by_kits) > 1:
            raise NotFollowedError("The order of those matings is not recorded.")
        return (told + by_kits)[-1:] if relation.nth < 0 else (told + by_kits)[relation.nth - 1 : relation.nth]
    if relation.tense == "former":
        return [one for one in told + by_kits if one not in latest]
    if relation.plural and relation.tense != "current":
        return told + by_kits if relation.tense == "past" else standing + by_kits
    return latest or (told[-1:] if relation.tense == "past" else [])
