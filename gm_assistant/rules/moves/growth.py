"""Advance and Retire: gaining Character moves, and handing them on."""

from collections.abc import Sequence

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Answers, Option, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, Move, Terms
from gm_assistant.rules.dice import STATS, Stat
from gm_assistant.rules.lineage import Died, Noted, PlayedSet
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.sheet_events import AdvanceUsed, MoveTaken
from gm_assistant.rules.table_events import Recorded, Remarked, Retired, RetireHoldSet

_HEIRS_OFFERED = 4
_SHORTEST_EPITAPH = 3
_MOVES_OFFERED = 4
_SUGGESTED_FOR: dict[Stat, tuple[str, ...]] = {
    "strong": ("tooth-and-claw", "thumper", "engineer"),
    "swift": ("squirmy", "swift-runner", "swift-warning"),
    "steady": ("composed", "conviction", "dead-eyes"),
    "shrewd": ("ace-in-the-hole", "seer", "sense-of-space"),
}


def unclaimed(play: Play) -> list[Move]:
    return [move for move in play.book.of_kind("character") if play.table.owner(move.slug) is None]


def suggested(play: Play, rabbit: RabbitId, first: Sequence[str] = ()) -> list[Move]:
    """Every unclaimed move, beginning with those that suit its best stats."""
    stats, free = play.table.sheets[rabbit].stats, unclaimed(play)
    best, second, *_ = sorted(STATS, key=lambda stat: -stats[stat])
    slugs = (*first, *_SUGGESTED_FOR[best][:2], *_SUGGESTED_FOR[second], *_SUGGESTED_FOR[best])
    fitting = (play.book.moves[slug] for slug in slugs if slug in play.book.moves)
    return list({move.slug: move for move in (*fitting, *free) if move in free}.values())


def move_question(play: Play, prompt: str, shown: list[Move], default: str | None = None) -> Question:
    others = (move for move in play.book.moves.values() if move not in shown)
    return Question(
        "move",
        prompt,
        tuple(Option(move.slug, move.name) for move in shown),
        unlisted=tuple(Option(move.slug, move.name) for move in others),
        default=default,
        overheard=True,
        lasts="always",
    )


def take_move(play: Play, act: Act, rabbit: RabbitId, slug: str) -> None:
    move = play.book.moves.get(slug)
    if move is None or move.kind != "character":
        raise Refused(f"{play.book.name(slug)} is not a Character move. /moves lists them.")
    if owner := play.table.owner(slug):
        raise Refused(f"{move.name} is already {play.name(owner)}'s. No two rabbits share a Character move.")
    play.emit(MoveTaken(rabbit, slug))
    if move.on_taking:
        play.perform(Act("move.taken", rabbit, subject=slug, answers=act.answers))


def _on_taking(play: Play, act: Act) -> None:
    on_taking = play.book.moves[act.subject].on_taking
    assert on_taking is not None
    on_taking(play, act)


def _a_few_explained(play: Play, rabbit: RabbitId, prompt: str) -> Question:
    """A solo player has no book to hand. Any other move can still be named."""
    shown = suggested(play, rabbit)[:_MOVES_OFFERED]
    explained = tuple(Option(move.slug, f"{move.name} (when {move.trigger})") for move in shown)
    return replace(
        move_question(play, f"{prompt} /moves shows all, or you can skip it. Stats never rise.", shown),
        options=explained,
    )


def _choose_and_take(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    if not unclaimed(play):
        raise Refused("Every Character move is claimed.")
    prompt = f"Which Character move does {play.name(rabbit)} take?"
    whole = move_question(play, prompt, unclaimed(play))
    question = whole if play.has_human_gm else _a_few_explained(play, rabbit, prompt)
    take_move(play, act, rabbit, play.choose(act, question))


def _advance(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    if "hold" in act.cues:
        _bequeath(play, act)
        return
    if sheet.advanced:
        who = "The pair have" if sheet.partner else f"{play.name(sheet.rabbit)} has"
        hold = " /bequeath spends Retire's hold on a move." if any(play.table.retire_hold.values()) else ""
        raise Refused(f"{who} already advanced this chapter.{hold}")
    _choose_and_take(play, act)
    _use_advance(play, act)


def _use_advance(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    pair = [rabbit for rabbit in (sheet.rabbit, sheet.partner) if rabbit]
    play.emit(*map(AdvanceUsed, pair))
    play.withdraw([q for q in play.table.questions if q.act.move == "advance" and q.rabbit in pair])
    if play.table.open_question("checklist", None):
        play.later(Act("chapter.end"))  # so that it lists who is left


def _skip_advance(play: Play, act: Act) -> None:
    play.emit(Remarked(f"{play.name(play.sheet(act).rabbit)} takes no Advance this chapter."))
    _use_advance(play, act)


def spend_retire_hold(play: Play, player: str) -> None:
    play.emit(RetireHoldSet(player, play.table.retire_hold[player] - 1))


def _bequeath(play: Play, act: Act) -> None:
    """Spends a player's Retire hold on any rabbit: the player named, the rabbit's own, or the only one with any."""
    act = play.with_actor(act)
    holders = [player for player, hold in play.table.retire_hold.items() if hold]
    if not holders:
        raise Refused("Nobody has hold from Retire.")
    player = act.answer("player") or (play.sheet(act).player if play.sheet(act).player in holders else "")
    if not player:
        whose = Question("player", "Whose hold?", tuple(Option(holder, f"player {holder}") for holder in holders))
        player = holders[0] if len(holders) == 1 else play.choose(act, whose)
    if player not in holders:
        raise Refused(f"Player {player} has no hold from Retire.")
    _choose_and_take(play, act)
    spend_retire_hold(play, player)


def _retire(play: Play, act: Act) -> None:
    """The rabbit leaves play at once. How, and what is remembered, can be told after, or left unsaid."""
    sheet = play.sheet(act)
    partner = play.table.sheets.get(sheet.partner or "")
    replaced = partner is None or "quite-the-pair" in partner.usable_moves
    successor_moves = play.terms(act, Terms()).successor_moves if replaced else 0
    tolls = play.table.open_questions("toll", sheet.rabbit)
    play.emit(Retired(sheet.rabbit, sheet.player, successor_moves), PlayedSet(sheet.rabbit, False))
    for toll in tolls:
        if (loser := toll.act.targets[0]) in play.table.sheets:
            play.perform(Act(toll.act.move, loser, answers=toll.act.answers))
    play.emit(RetireHoldSet(sheet.player, play.table.retire_hold.get(sheet.player, 0) + 1))
    told = len(act.words.split()) >= _SHORTEST_EPITAPH
    answers: Answers = {"player": (sheet.player,), **({"epitaph": (act.words,)} if told else {})}
    answers |= {key: act.answers[key] for key in ("fate", "cause", "heir", "sex") if key in act.answers}
    play.perform(Act("retire.fate", subject=sheet.rabbit, answers=answers))


def _meet_fate(play: Play, act: Act) -> None:
    fates = options(dies="dies", lives="lives on as an NPC")
    question = Question("fate", f"How does {play.name(act.subject)}'s story end?", fates, overheard=True, lasts="turn")
    if not play.table.gentle and play.choose(act, question) == "dies":
        play.emit(Died(act.subject, act.answer("cause") or play.cause_of_death(act.subject, unseen=False)))
    play.then(act, "retire.epitaph")


def _write_epitaph(play: Play, act: Act) -> None:
    rabbit, player = act.subject, act.answer("player")
    prompt = f"How is {play.name(rabbit)} remembered?"
    unsaid = (Option("unsaid", "leave it unsaid"),)
    epitaph = play.choose(act, Question("epitaph", prompt, unsaid, kind="text", default="unsaid", lasts="turn"))
    if epitaph != "unsaid":
        play.emit(Noted(rabbit, "epitaph", epitaph))
        play.emit(Recorded(rabbit, "retire", f"{play.name(rabbit)} is remembered: {epitaph}"))
    if player in play.table.vacancies and play.is_npc(chosen := act.answer("heir")):
        play.perform(Act("new", answers={"player": (player,), "name": (chosen,), "sex": act.answers.get("sex", ())}))
    elif player in play.table.vacancies:
        kin = map(play.kin.rabbit, play.heirs_of(rabbit))
        heirs = tuple(heir.id for heir in kin if not heir.played and (play.can_skip_ahead() or not heir.kit))[
            :_HEIRS_OFFERED
        ]
        play.perform(Act("new", answers={"player": (player,), "heirs": heirs}))


BOOK = Book.of(
    Move(
        "Retire",
        "special",
        "your rabbit dies, or steps out of the story",
        _retire,
        rule="Tell how it ends, and play another. You hold 1: /bequeath spends it to give any rabbit a Character move.",
        works_despite=("panic", "absence"),
        personal=True,
        quotes=True,
    ),
    Move(
        "Advance",
        "special",
        "your rabbit comes into something new",
        _advance,
        rule="Take a Character move that nobody has. Once a chapter, and by its end at the latest.",
        personal=True,
    ),
    procedures={
        "move.taken": _on_taking,
        "retire.fate": _meet_fate,
        "retire.epitaph": _write_epitaph,
        "bequeath": _bequeath,
        "skip-advance": _skip_advance,
    },
)
