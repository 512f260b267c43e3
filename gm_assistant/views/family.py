"""Telling namesakes apart, and a rabbit's short story."""

from collections.abc import Iterator, Sequence

from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren import details
from gm_assistant.warren.events import FOSTER_AND_STEP, UNLINKED_KIN
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.relatives import partners
from gm_assistant.warren.terms import ordinal, sexed, tie_term

MOST_LISTED = 40
_MOST_COMPARED = 20
_STORY_TOPICS = ("want", "scar", "epitaph")
_DETAIL_TITLES = {details.ALIAS: "Also called"} | {topic: topic.capitalize() for topic in details.DETAILS}


def describe(warren: Warren, rabbit: RabbitId) -> str:
    """The name, with just enough to tell it from any namesake: "Hazel, Fern's kit"."""
    name = warren.name(rabbit)
    namesakes = warren.named(name)
    if len(namesakes) < 2 or rabbit not in namesakes:
        return name
    numbered = f"the {ordinal(namesakes.index(rabbit) + 1)}"
    if len(namesakes) > _MOST_COMPARED:
        return f"{name}, {next(_marks(warren, rabbit))}, {numbered}"
    taken = {mark for other in namesakes if other != rabbit for mark in _marks(warren, other)}
    mark = next((mark for mark in _marks(warren, rabbit) if mark not in taken), None)
    return f"{name}, {mark}" if mark else f"{name} {numbered}"


def _marks(warren: Warren, rabbit: RabbitId) -> Iterator[str]:
    record = warren.rabbit(rabbit)
    yield from (f"{warren.name(parent)}'s kit" for parent in warren.parents(rabbit))
    for kit in warren.children(rabbit)[:1]:
        yield f"{warren.name(kit)}'s {sexed(record.sex, 'mother', 'father', 'parent')}"
    yield from (f"{warren.name(mate)}'s mate" for mate in warren.tied(rabbit, "mate")[-1:])
    yield from (f"{warren.name(other)}'s littermate" for other in warren.littermates(rabbit)[:1])
    if record.sex:
        yield f"the {record.sex}"
    if warren.life(rabbit).arrived:
        yield "the newcomer"
    yield "who is alive" if record.alive else "who is dead"


def label(warren: Warren, rabbit: RabbitId) -> str:
    """As `describe`, in a form that can stand in a list: "Hazel (Fern's kit)"."""
    name, described = warren.name(rabbit), describe(warren, rabbit)
    return f"{name} ({described.removeprefix(f'{name}, ')})" if described.startswith(f"{name}, ") else described


def shortened(labels: Sequence[str], total: int) -> str:
    return listing([*labels, f"{total - len(labels):,} more"] if total > len(labels) else labels)


def roll_call(warren: Warren, rabbits: Sequence[RabbitId], most: int = MOST_LISTED) -> str:
    return shortened([label(warren, rabbit) for rabbit in rabbits[:most]], len(rabbits))


def fate(warren: Warren, rabbit: RabbitId) -> str:
    """ "is alive", or how it died, to follow the name."""
    life = warren.life(rabbit)
    if life.died is None:
        return "is alive" if life.departed is None else "is alive, and has left the warren"
    if life.killer:
        how = f"was killed by {label(warren, life.killer)}"
    elif life.cause == "drowning":
        how = "drowned"
    elif life.cause.startswith(("the ", "a ", "an ")):
        how = f"was killed by {life.cause}"
    else:
        how = f"died of {life.cause}" if life.cause else "died"
    return " ".join([how, *warren.notes(rabbit, "death")[-1:]]) + _chapter(warren, life.died)


def _chapter(warren: Warren, chapter: int) -> str:
    return f" in chapter {chapter}" if warren.chapter > 1 else ""


def particulars(warren: Warren, rabbit: RabbitId) -> Iterator[str]:
    """Its other names and its details, each without a full stop."""
    for topic, title in _DETAIL_TITLES.items():
        text = details.detail(warren, rabbit, topic)
        if topic != details.HOME or text != warren.life(rabbit).origin:
            yield from (f"{title}: {line.rstrip('.')}" for line in text.splitlines())


def story(warren: Warren, rabbit: RabbitId) -> str:
    """A few sentences: origins, ties, kits and fate."""
    record, life = warren.rabbit(rabbit), warren.life(rabbit)
    kind = f"{record.sex or 'rabbit'}{' kit' * record.kit}".replace("rabbit kit", "kit")
    opening = f"{record.name} {'is' if record.alive else 'was'} a {kind}"
    if parents := warren.parents(rabbit):
        opening += f", born to {roll_call(warren, parents)}{_chapter(warren, life.entered)}"
    if life.arrived:
        opening += f", who came from {life.origin or 'outside the warren'}{_chapter(warren, life.entered)}"
    sentences = [opening, *particulars(warren, rabbit)]
    for title, rabbits in (
        ("Littermate", warren.littermates(rabbit)),
        ("Mate", warren.mates(rabbit)),
        ("Kit", warren.children(rabbit)),
        ("Best friend", partners(warren, rabbit, "best-friend")[-1:]),
        ("Friend", warren.tied(rabbit, "friend")),
        ("Rival", warren.tied(rabbit, "rival")),
        ("Victim", warren.victims(rabbit)),
    ):
        if rabbits:
            sentences.append(f"{title}{'s' * (len(rabbits) > 1)}: {roll_call(warren, rabbits, 12)}")
    for tie in warren.ties(rabbit):
        if tie.kind in (*FOSTER_AND_STEP, *UNLINKED_KIN) and tie.ended is None:
            title = tie_term(tie.kind, warren.rabbit(tie.other).sex).capitalize()
            sentences.append(f"{title}: {label(warren, tie.other)}")
    for topic in _STORY_TOPICS:
        sentences += [f"{topic.capitalize()}: {text.rstrip('.')}" for text in warren.notes(rabbit, topic)]
    if any(each.doe == rabbit for each in warren.pregnancies()):
        sentences.append("She is expecting a litter")
    if life.died or life.departed:
        sentences.append(f"{sexed(record.sex, 'She', 'He', record.name)} {fate(warren, rabbit)}")
    return " ".join(f"{sentence}." for sentence in sentences)
