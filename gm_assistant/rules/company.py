"""Who else a move concerns."""

from gm_assistant.rules.acts import YES_OR_NO, Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import RabbitAdded
from gm_assistant.rules.play import Play, Refused
from gm_assistant.text import MAX_NAME


def companions(play: Play, act: Act) -> list[RabbitId]:
    """The other players' rabbits who are with the actor."""
    sheet = play.sheet(act)
    others = (other for other in play.table.present if other.rabbit != sheet.rabbit)
    return [other.rabbit for other in others if not (sheet.apart or other.apart)]


def addressed(play: Play, act: Act) -> list[RabbitId]:
    """The companions named, or all of them. An NPC who is named may only be spoken of, and shuts nobody out."""
    named = [target for target in act.targets if target in play.table.sheets]
    return [rabbit for rabbit in companions(play, act) if not named or rabbit in named]


def _as_options(play: Play, rabbits: list[RabbitId]) -> tuple[Option, ...]:
    return tuple(Option(rabbit, play.name(rabbit)) for rabbit in rabbits)


def other_player_rabbit(play: Play, act: Act, prompt: str, *, nearby: bool = True) -> RabbitId:
    actor = play.sheet(act).rabbit
    others = [sheet.rabbit for sheet in play.table.present if sheet.rabbit != actor]
    if act.targets:
        target = act.targets[0]
    elif len(others) > 1:
        target = play.choose(act, Question("whom", prompt, _as_options(play, others), lasts="turn"))
    else:
        target = next(iter(others), actor)
    if target in play.table.sheets and play.table.sheets[target].presumed_dead:
        raise Refused(f"{play.name(target)} is presumed dead.")
    if target not in others:
        raise Refused(f"{play.book.name(act.move)} needs another player's rabbit.")
    if nearby and target not in companions(play, act):
        play.limit(act, f"{play.name(actor)} and {play.name(target)} are apart.")
    return target


def short_name(name: str) -> str:
    if len(name) > MAX_NAME:
        raise Refused(f"A name can be up to {MAX_NAME} characters long.")
    return name


def add_rabbit(play: Play, added: RabbitAdded) -> RabbitId:
    short_name(added.name)
    play.emit(added)
    return added.rabbit


def any_other_rabbit(play: Play, act: Act, prompt: str) -> RabbitId:
    """A living rabbit, a player's or not. A name that nobody has brings a new rabbit into the warren."""
    actor = play.sheet(act).rabbit
    question = Question("whom", prompt, _as_options(play, companions(play, act)), kind="rabbit", lasts="turn")
    other = act.targets[0] if act.targets else act.subject or play.choose(act, question)
    if other not in play.kin:
        return add_rabbit(play, RabbitAdded(play.mint(), other))
    if other == actor:
        raise Refused(f"{play.book.name(act.move)} takes two rabbits.")
    if not play.kin.rabbit(other).alive:
        raise Refused(f"{play.name(other)} is dead.")
    if other in play.table.sheets and play.table.sheets[other].presumed_dead:
        raise Refused(f"{play.name(other)} is presumed dead.")
    return other


def confirmed(play: Play, act: Act, key: str, prompt: str) -> bool:
    return "insist" in act.cues or play.choose(act, Question(key, prompt, YES_OR_NO)) == "yes"


def secret_picks(play: Play, act: Act, other: RabbitId, prompt: str, choices: tuple[Option, ...]) -> tuple[str, str]:
    """What the actor and the other each choose unseen. Chance chooses for a rabbit with no person of its own."""
    sheet = play.sheet(act)
    other_sheet = play.table.sheets.get(other)
    other_has_chooser = other_sheet.player != sheet.player if other_sheet else play.has_human_gm
    by_chance = play.chance.choice([choice.key for choice in choices])
    choosers = (sheet.rabbit, other) if other_has_chooser else (sheet.rabbit,)
    picks = play.need(act, Question("secret", prompt, choices, kind="secret", choosers=choosers))
    return picks[0], picks[1] if len(picks) > 1 else by_chance


def said(play: Play, act: Act, key: str, prompt: str) -> str:
    """Words for the record: those of the line, or else asked for."""
    return act.answer(key) or act.words or play.choose(act, Question(key, prompt, kind="text"))
