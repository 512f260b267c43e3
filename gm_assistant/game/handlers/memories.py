"""Questions about what has happened. They change nothing, and tell only what the players have lived through."""

from gm_assistant.game.history.recalling import story_so_far
from gm_assistant.game.turn import Turn
from gm_assistant.gm import portraits, recounting
from gm_assistant.gm.adventures.own_goals import PATTERNS
from gm_assistant.narration.intents import Recall
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.views import recap
from gm_assistant.views.family import roll_call, story
from gm_assistant.warren.terms import sexed
from gm_assistant.world import memories, residents
from gm_assistant.world.inquiries import declared_of

_IN_A_LIFE, _IN_A_MATTER, _TOGETHER, _MOST_OWED = 4, 5, 2, 5  # deeds, or threads
_MOST_KIN = 3
_PLEDGES = ("promise", "debt", "vow")


def _threads(turn: Turn, rabbit: RabbitId | None, kinds: tuple[str, ...] = ()) -> list[str]:
    threads = (
        one for one in turn.world.stage.threads if rabbit in (None, one.rabbit) and one.kind in (kinds or one.kind)
    )
    return [text for one in threads if (text := recap.as_open(turn.world, one))][-_MOST_OWED:]


def _promises(turn: Turn, rabbit: RabbitId | None) -> str:
    rabbit = None if rabbit in turn.world.table.sheets else rabbit
    deeds = memories.deeds_of(turn.world, rabbit) if rabbit else memories.recent_deeds(turn.world)
    kept = recounting.recounted(turn.world, [deed for deed in deeds if deed.kind == "kept"][-_TOGETHER:])
    nothing = f"You owe {turn.name(rabbit)} nothing." if rabbit else "You owe nothing to anybody, so far."
    nothing = nothing if len(turn.world.table.sheets) == 1 else "No promise or debt is on record."
    return " ".join(_threads(turn, rabbit, _PLEDGES)) or f"{nothing} {kept}".strip()


def _tie_to_the_players(turn: Turn, rabbit: RabbitId) -> str:
    kin, table = turn.world.kin, turn.world.table
    for player in (one for one in table.sheets if one != rabbit):
        if tie := "mate" if rabbit in kin.mates(player) else kin.close_kinship(rabbit, player):
            whose = "your" if len(table.sheets) == 1 and table.mode == "solo" else f"{turn.name(player)}'s"
            return f"{turn.name(rabbit)} {'is' if kin.rabbit(rabbit).alive else 'was'} {whose} {tie}."
    return ""


def _kin_of(turn: Turn, rabbit: RabbitId) -> str:
    """Its nearest, other than the players' own."""
    kin, sex = turn.world.kin, turn.world.kin.rabbit(rabbit).sex
    near = {
        "mate": kin.mates(rabbit)[-1:],
        sexed(sex, "mother", "father", "parent"): kin.children(rabbit),
        sexed(sex, "daughter", "son", "kit"): kin.parents(rabbit),
        sexed(sex, "sister", "brother", "sibling"): kin.siblings(rabbit),
        "rival": kin.tied(rabbit, "rival"),
    }
    others = {tie: [one for one in its if one not in turn.world.table.sheets] for tie, its in near.items()}
    ties = [f"{tie} to {roll_call(kin, its, _MOST_KIN)}" for tie, its in others.items() if its]
    return f"{sexed(sex, 'She', 'He', turn.name(rabbit))} is {', and '.join(ties[:2])}." * bool(ties)


def _who(turn: Turn, rabbit: RabbitId) -> str:
    world, kin = turn.world, turn.world.kin
    met = turn.play.is_npc(rabbit) and world.table.mode == "solo"
    sketch = portraits.portrait(turn.voice, rabbit) if met else story(kin, rabbit)
    tie = _tie_to_the_players(turn, rabbit)
    deeds = memories.best(
        [d for d in memories.deeds_of(world, rabbit) if rabbit not in d.dead and d.kind != "promise"], _TOGETHER
    )
    retired = bool(kin.notes(rabbit, "legend")) and rabbit not in world.table.sheets  # what it declared says "you"
    parts = [
        sketch,
        _kin_of(turn, rabbit) * met,
        tie * (tie.rpartition(" ")[2].rstrip(".") not in sketch.lower()),
        *reversed(declared_of(world.stage, *kin.name(rabbit).casefold().split())[: 0 if retired else 2]),
        recounting.recounted(world, deeds),
        *_threads(turn, rabbit)[-1:],
    ]
    return " ".join(dict.fromkeys(filter(None, parts)))


def _of_a_rabbit(turn: Turn, about: str, rabbit: RabbitId) -> str:
    world, name = turn.world, turn.name(rabbit)
    epitaph, ending = recounting.epitaph(world, rabbit), memories.ending(world, rabbit)
    remembered = recounting.remembered(epitaph)
    untold = f"Nothing is told of {name}{' yet' * world.kin.rabbit(rabbit).alive}."
    match about:
        case "who":
            return _who(turn, rabbit)
        case "died" if ending:
            when = f"That was in chapter {ending.chapter}." * (ending.chapter != world.table.chapter)
            return " ".join(filter(None, [ending.text, when, remembered]))
        case "mourned":
            close = listing(map(turn.name, list(residents.those_close(world.kin, rabbit))[:_MOST_KIN]))
            return f"The whole warren misses {name}{f', and nobody more than {close}' * bool(close)}."
        case "remembered":
            return remembered or untold
    return recounting.life_of(world, rabbit, _IN_A_LIFE) or f"{untold} {story(world.kin, rabbit)}"


def _answer(turn: Turn, intent: Recall) -> str:
    world = turn.world
    match intent.about:
        case "promises":
            return _promises(turn, intent.rabbit)
        case "deed" if intent.deed:
            return intent.deed.text
        case "adventure" if intent.deed:
            return recounting.recounted(world, memories.in_short(world, intent.deed))
        case "open":
            return recap.still_open(world, world.stage.loose_ends) or "Nothing is left open."
        case "chapter" if intent.chapter > world.table.chapter:
            return f"This is only chapter {world.table.chapter}."
        case "chapter":
            deeds = [deed for deed in memories.known_deeds(world) if deed.chapter == intent.chapter]
            titles = [title for title, when in world.stage.saga.played.items() if when == intent.chapter][-1:]
            heading = "".join(
                f"{one}. " for one in titles if deeds and one not in PATTERNS and memories.is_welcome(world, one)
            )
            return heading + (recap.told(world, deeds, _IN_A_MATTER) or f"Nothing is told of chapter {intent.chapter}.")
        case "matter":
            foe, place = intent.foe, intent.place
            deeds = [d for d in memories.known_deeds(world) if foe in d.text and place in ("", d.place)]
            return recap.told(world, deeds, _IN_A_MATTER) or "Nothing is told of that."
    if intent.rabbit:
        return _of_a_rabbit(turn, intent.about, intent.rabbit)
    return story_so_far(turn, only_lately=intent.about == "last")


def recall(turn: Turn, intent: Recall) -> None:
    turn.tell(_answer(turn, intent))
    if intent.rabbit:
        turn.conversation.note_named(intent.rabbit)
        turn.conversation.last_named = (intent.rabbit,)
