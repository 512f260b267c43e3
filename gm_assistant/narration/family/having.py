"""What it records that a rabbit has kin: two kits by Ash, a sister called Ivy, an unknown father."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING

from gm_assistant.narration.family.nodes import Node, NotFollowedError, RefusedError, as_noun, items
from gm_assistant.narration.family.relations import PARENT, Relation, relations
from gm_assistant.narration.family.sentences import listed
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex

if TYPE_CHECKING:
    from gm_assistant.narration.family.telling import Teller


def have(teller: Teller, rabbits: Sequence[RabbitId], predicate: Node) -> None:
    phrases = [item for what in predicate.all("what") for item in items(what)]
    if predicate.has("not") or not phrases:
        raise NotFollowedError
    sex: Sex | None = "doe" if predicate.has("doe") else "buck" if predicate.has("buck") else None
    for rabbit in rabbits if len(rabbits) == 1 else ():
        teller.facts.imply_sex(rabbit, Relation("parent", sex, PARENT))
    kits: list[Node] = []
    for phrase in phrases:
        kin = relations(phrase, teller.names.sentence) if phrase.tag == "noun" else []
        if phrase.has("unknown"):
            unknown_parent(teller, phrase, rabbits)
        elif phrase.has("none") and kin and not any(teller.select.related(kin, one) for one in rabbits):
            continue
        elif predicate.has("common") and kin and kin[0].kind == "litter" and len(rabbits) > 1:
            teller.recorder.litter(rabbits)
        elif phrase.tag == "named" or (kin and (kin[0].offspring or kin[0].kind == "rabbit")):
            kits.append(phrase.plus("with", *predicate.all("with")) if not kits else phrase)
        elif predicate.has("with") and kin and kin[0].kind == "littermate" and not kits:
            kits.append(phrase.plus("with", *predicate.all("with")).plus("together", phrase))
        elif phrase.has("names") and not phrase.has("of"):
            _have_kin(teller, rabbits, phrase)
        elif phrase.has("than", "with") and kin and kin[0].steps == PARENT:
            _share_parents(teller, rabbits, phrase, kin[0])
        else:
            raise NotFollowedError
    if kits:
        teller.sure |= any(kit.has("names") or kit.tag == "named" for kit in kits) and not _mere_having(teller, kits)
        by_several = sum(kit.has("with", "sire", "dam") for kit in kits) == len(kits) > 1
        for brood in [[kit] for kit in kits] if by_several and len(rabbits) == 1 else [kits]:
            teller.births.tell(rabbits, brood, born=predicate.has("past"))


def _mere_having(teller: Teller, phrases: Sequence[Node]) -> bool:
    """ "Wick had Sorrel", with no word of birth, may be a tussle."""
    only = phrases[0].get("names") if len(phrases) == 1 and phrases[0].has("unsaid") else None
    if not only or only.tag != "named" or phrases[0].has("with", "sire", "dam"):
        return False
    words = teller.names.sentence.words
    return words[only.start - 1].key in listed("handling") and bool(teller.names.candidates(only))


def _have_kin(teller: Teller, rabbits: Sequence[RabbitId], noun: Node) -> None:
    if len(rabbits) == 1 and noun.has("doe", "buck"):
        teller.recorder.sex(rabbits[0], "doe" if noun.has("doe") else "buck")
    teller.facts.describe(teller.rabbits(noun.one("names")), noun.plus("of", noun), owners=rabbits)


def _share_parents(teller: Teller, rabbits: Sequence[RabbitId], noun: Node, relation: Relation) -> None:
    others = [one for node in noun.all("than", "with") for one in teller.rabbits(node)]
    if relation.plural:
        for rabbit, other in product(rabbits, others):
            teller.recorder.siblings(rabbit, other, half=False)
    elif parents := {one for other in others for one in teller.select.related([relation], other)}:
        teller.recorder.parents(rabbits, teller.warren.by_age(parents))
    else:
        raise RefusedError("That parent is not recorded yet.")
    teller.sure = True


def unknown_parent(teller: Teller, noun: Node, rabbits: Sequence[RabbitId]) -> None:
    noun = as_noun(noun)
    kin = relations(noun, teller.names.sentence) if noun.tag == "noun" else []
    if not kin or kin[0].steps != PARENT or not (kits := rabbits or teller.facts.owners(noun, kin)):
        raise NotFollowedError
    for relation in kin:
        teller.recorder.unknown_parent(kits, relation.sex)
    teller.sure = True
