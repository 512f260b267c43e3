"""Says back what a statement recorded, so that a misreading shows at once."""

from collections.abc import Iterator, Sequence

from gm_assistant.rules import lineage
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.text import listing
from gm_assistant.views.family import fate, label, roll_call
from gm_assistant.views.family_details import detail_sentence
from gm_assistant.warren import events
from gm_assistant.warren.details import DETAILS
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.terms import ordinal, sexed, tie_term

_PAIRS = {"best-friend": "best friends", "sibling": "full siblings"}


def echo(warren: Warren, told: Sequence[WarrenEvent], old_names: dict[RabbitId, str]) -> str:
    """`warren` has the events applied. `old_names` are from before them."""
    added = [event.rabbit for event in told if isinstance(event, lineage.RabbitAdded)]
    sexed_now = [event.rabbit for event in told if isinstance(event, lineage.SexSet)]
    sentences = list(dict.fromkeys(each for event in told for each in _facts(warren, event, old_names)))
    for sex in ("doe", "buck"):
        rabbits = [one for one in dict.fromkeys(sexed_now) if warren.rabbit(one).sex == sex and one not in added]
        if rabbits:
            sentences.append(f"{roll_call(warren, rabbits)} {f'is a {sex}' if len(rabbits) == 1 else f'are {sex}s'}")
    if added:
        sentences.append(f"New: {listing(_introduction(warren, rabbit) for rabbit in added)}")
    return " ".join(f"{sentence}." for sentence in sentences) or "That is already so in the records."


def _introduction(warren: Warren, rabbit: RabbitId) -> str:
    record = warren.rabbit(rabbit)
    another = "another " * (len(warren.named(record.name)) > 1)
    return f"{another}{record.name}{f' ({record.sex})' if record.sex else ''}"


def _facts(warren: Warren, event: WarrenEvent, old_names: dict[RabbitId, str]) -> Iterator[str]:
    name = label(warren, event.rabbit) if hasattr(event, "rabbit") else ""
    match event:
        case lineage.LitterBorn(_, (kit, *_)) | lineage.LittermatesFound(_, (kit, *_)) | events.ParentSet(kit):
            yield _birth(warren, kit)
        case lineage.Renamed(rabbit, new):
            yield f"{old_names.get(rabbit, 'The rabbit')} is now called {new}"
        case lineage.Bonded(rabbit, other, "mate") | lineage.Mated(rabbit, other):
            yield f"{roll_call(warren, warren.by_age([rabbit, other]))} are mates"
        case lineage.Bonded(rabbit, other, kind):
            mutual = warren.bond(other) == lineage.Bond(rabbit, kind)
            both = f"{roll_call(warren, warren.by_age([rabbit, other]))} are best friends"
            yield both if mutual else f"{label(warren, other)} is {name}'s best friend"
        case events.TieMade(rabbit, other, kind) if kind in events.CONVERSE and other in warren.tied(rabbit, kind):
            yield f"{label(warren, other)} is {name}'s {tie_term(kind, warren.rabbit(other).sex)}"
        case events.TieEnded(rabbit, other, kind, mistaken) if kind in events.CONVERSE:
            role = tie_term(kind, warren.rabbit(other).sex)
            yield f"{label(warren, other)} is {'not' if mistaken else 'no longer'} {name}'s {role}"
        case events.TieMade(rabbit, other, kind) if other in warren.tied(rabbit, kind):
            parents = roll_call(warren, warren.parents(rabbit)) if kind == "sibling" else ""
            yield f"{roll_call(warren, [rabbit, other])} are {_pair(kind)}{parents and f', born to {parents}'}"
        case events.TieEnded(rabbit, other, kind, mistaken):
            yield f"{roll_call(warren, [rabbit, other])} are {'not' if mistaken else 'no longer'} {_pair(kind)}"
        case lineage.Died(rabbit) | lineage.Noted(rabbit, "death") | events.MilestoneDated(rabbit, "died"):
            yield f"{name} {fate(warren, rabbit)}"
        case lineage.Conceived(doe):
            yield f"{label(warren, doe)} is expecting a litter"
        case events.ParentUnset(rabbit, parent):
            role = sexed(warren.rabbit(parent).sex, "mother", "father", "parent")
            kits = roll_call(warren, warren.by_age(warren.brood(rabbit)))
            yield f"{label(warren, parent)} is not the {role} of {kits}"
        case events.JoinedWarren(_, origin):
            yield f"{name} joined the warren{f' from {origin}' if origin else ''}"
        case events.MilestoneDated(_, milestone, chapter):
            yield f"{name} {'left in' if milestone == 'departed' else 'was there from'} chapter {chapter}"
        case events.KitSet(_, is_kit):
            yield f"{name} is {'a kit' if is_kit else 'grown'}"
        case events.LitterNumbered(_, number):
            yield f"It was the {ordinal(number)} litter"
        case events.LeftWarren():
            yield f"{name} left the warren"
        case events.DeathUnset():
            yield f"{name} is alive"
        case events.LitterUnset():
            yield f"{name} is not of that litter"
        case events.RabbitRemoved():
            yield f"{name} is struck from the records"
        case events.AliasAdded(_, alias):
            yield f"{name} is also called {alias}"
        case events.AliasRemoved(_, alias):
            yield f"{name} is no longer called {alias}"
        case events.RabbitsMerged(rabbit, into):
            yield f"{warren.name(rabbit)} and {warren.name(into)} are now one rabbit, {label(warren, into)}"
        case lineage.Noted(rabbit, topic, text) if topic in DETAILS:
            yield detail_sentence(warren, rabbit, topic, text)


def _pair(kind: str) -> str:
    return _PAIRS.get(kind, f"{kind}s")


def _birth(warren: Warren, kit: RabbitId) -> str:
    brood = warren.by_age(warren.brood(kit))
    kits, parents = roll_call(warren, brood), warren.parents(kit)
    litter = len(brood) > 1 and set(brood) == {kit, *warren.littermates(kit)}
    if not parents:
        return f"{kits} are littermates" if litter else f"{kits} was born"
    whose = roll_call(warren, parents)
    if litter:
        return f"{whose} had a litter: {kits}"
    word = sexed(warren.rabbit(kit).sex, "daughter", "son", "kit")
    return f"{kits} are kits of {whose}" if len(brood) > 1 else f"{kits} is the {word} of {whose}"
