"""Panic, forward, hold and scars: what moves do to a sheet."""

from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardSpent, ForwardTaken, HoldSet, PanicChanged, Scarred
from gm_assistant.rules.table_events import UsedThisScene

TIED = "fate tied"
OVERFLOW_QUESTION = "overflow"
STRUGGLE_QUESTION = "struggle"


def change_panic(play: Play, rabbit: RabbitId, amount: int, cause: str = "") -> None:
    sheet = play.table.sheets[rabbit]
    wanted = sheet.panic + amount
    overflowed = wanted > sheet.max_panic
    panic = min(max(wanted, 0), sheet.max_panic)
    play.emit(PanicChanged(rabbit, sheet.panic, panic, sheet.max_panic, cause, overflowed))
    if overflowed and not sheet.panicked:
        play.later(Act("gm.overflow", rabbit))
    elif amount < 0 and (episode := play.table.open_question(OVERFLOW_QUESTION, rabbit)):
        play.withdraw([episode])
    offer = play.table.open_question(STRUGGLE_QUESTION, rabbit)
    if offer and panic != sheet.panic:
        # How much Panic is left to spend has changed, and so have the options.
        play.withdraw([offer])
        play.later(offer.act)


def set_panic(play: Play, rabbit: RabbitId, panic: int, cause: str = "") -> None:
    change_panic(play, rabbit, panic - play.table.sheets[rabbit].panic, cause)


def recover(play: Play, act: Act) -> None:
    """Ends a panicked episode."""
    sheet = play.sheet(act)
    if sheet.panicked:
        set_panic(play, sheet.rabbit, sheet.max_panic - 1, "the panic passes")


def _let_panic_pass(play: Play, act: Act) -> None:
    """A panicked rabbit wants to act. That must wait for the GM, unless the GM has already told the episode."""
    episode = play.table.open_question(OVERFLOW_QUESTION, act.actor)
    if episode and episode.default is None:
        name = play.name(play.sheet(act).rabbit)
        raise Refused(f"{name} is panicked, and can only use Dead Eyes or Retire until the GM has told it.")
    recover(play, act)


def tied_to(play: Play, act: Act) -> list[RabbitId]:
    return [helper for helper in act.tied if helper in play.table.sheets]


def impose_panic(play: Play, act: Act, amount: int) -> None:
    change_panic(play, play.sheet(act).rabbit, amount)
    for helper in tied_to(play, act):
        change_panic(play, helper, amount, TIED)


def impose_forward(play: Play, act: Act, forward: Forward) -> None:
    play.emit(*(ForwardTaken(rabbit, forward) for rabbit in (play.sheet(act).rabbit, *tied_to(play, act))))


def renew_forward(play: Play, rabbit: RabbitId, forward: Forward) -> None:
    """Gives it in place of any unspent forward from the same move."""
    unspent = [old for old in play.table.sheets[rabbit].forwards if old.source == forward.source]
    play.emit(*(ForwardSpent(rabbit, old) for old in unspent), ForwardTaken(rabbit, forward))


def require_hold(play: Play, act: Act, move: str) -> int:
    sheet = play.sheet(act)
    if not sheet.hold.get(move):
        raise Refused(f"{play.name(sheet.rabbit)} has no hold from {play.book.name(move)}.")
    return sheet.hold[move]


def spend_hold(play: Play, act: Act, move: str) -> None:
    play.emit(HoldSet(play.sheet(act).rabbit, move, require_hold(play, act, move) - 1))


def once_a_scene(play: Play, act: Act, what: str, reason: str) -> None:
    if what in play.table.used_this_scene:
        play.limit(act, reason)
    else:
        play.emit(UsedThisScene(what))


def take_scar(play: Play, act: Act) -> None:
    act = play.with_actor(act)
    sheet = play.sheet(act)
    name = play.name(sheet.rabbit)
    candidates = [*play.book.of_kind("basic"), *(play.book.moves[slug] for slug in sheet.moves)]
    left = tuple(Option(move.slug, move.name) for move in candidates if move.slug not in sheet.scars)
    if not left:
        play.perform(Act("retire", sheet.rabbit, words="Too scarred to go on."))
        return
    others = tuple(Option(m.slug, m.name) for m in play.book.moves.values() if m.slug not in {o.key for o in left})
    prompt = f"{name} takes a scar. Cross off which move?"
    slug = play.choose(act, Question("scar", prompt, left, unlisted=others, overheard=True, lasts="always"))
    if slug not in {option.key for option in left}:
        raise Refused(f"A scar crosses off a basic move or a Character move that {name} can still use.")
    play.emit(Scarred(sheet.rabbit, slug))


def _adjust_panic(play: Play, act: Act) -> None:
    """By hand: "3" sets it, "+1" and "-1" change it."""
    act = play.with_actor(act)
    sheet = play.sheet(act)
    if act.subject[0] in "+-":
        change_panic(play, sheet.rabbit, int(act.subject))
    elif int(act.subject) > sheet.max_panic:
        raise Refused(f"{play.name(sheet.rabbit)}'s Panic runs from 0 to {sheet.max_panic}. To go past it, use +1.")
    else:
        set_panic(play, sheet.rabbit, int(act.subject), "set by hand")


def _adjust_forward(play: Play, act: Act) -> None:
    sheet = play.sheet(play.with_actor(act))
    if amount := int(act.subject):
        play.emit(ForwardTaken(sheet.rabbit, Forward(amount, f"turn {play.moment.position}")))
    else:
        play.emit(*(ForwardSpent(sheet.rabbit, forward) for forward in sheet.forwards))


BOOK = Book.of(
    procedures={
        "scar": take_scar,
        "panic.adjust": _adjust_panic,
        "panic.pass": _let_panic_pass,
        "panic.recover": recover,
        "forward.adjust": _adjust_forward,
    }
)
