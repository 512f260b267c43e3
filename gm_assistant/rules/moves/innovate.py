"""Innovate, and the moves that it makes."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.book import Book, Move, slug_of
from gm_assistant.rules.dice import BAND_NAMES, STATS, Band, band_of
from gm_assistant.rules.moves.innovated import apply_outcome, settle_effect
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import roll, sharing
from gm_assistant.rules.table import Innovation
from gm_assistant.rules.table_events import MoveInnovated, Recorded, Remarked, TriggerForbidden
from gm_assistant.text import MAX_NAME, capitalised, fold

USUAL_OUTCOMES: dict[Band, str] = {"strong": "You do it.", "weak": "You do it, at a cost.", "miss": "It goes wrong."}
_KEEP = "keep"
_NAME_WORDS = 4


def _bare(trigger: str) -> str:
    return re.sub(r"^(when(ever)?\s+)?(you|i|we)\s+|^when\s+", "", trigger.strip(" .!\"'"), flags=re.IGNORECASE)


def _same(trigger: str, other: str) -> bool:
    return fold(_bare(trigger)).replace(" ", "") == fold(_bare(other)).replace(" ", "")


def _is_free(play: Play, name: str) -> bool:
    slug = slug_of(name)
    return bool(slug) and not play.book.find(slug) and slug not in play.book.procedures


def _working_name(play: Play, trigger: str) -> str:
    words = fold(trigger).split()
    if len(words) > _NAME_WORDS:
        words = [word for word in words if len(word) > 3][:2]
    name = " ".join(words).title()[:30].strip() or "New Trick"
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(play.book.moves) + 2))
    return next(candidate for candidate in numbered if _is_free(play, candidate))


def _innovate(play: Play, act: Act) -> None:
    question = Question("trigger", "What triggers the new move? When you...", kind="text")
    trigger = _bare(act.subject or play.choose(act, question))
    if not fold(trigger):
        raise Refused("Innovate needs a trigger, as in: /innovate float on a plank")
    if forbidden := next((failed for failed in play.table.forbidden if _same(trigger, failed)), None):
        raise Refused(f"That was tried, and is forbidden for ever: no rabbit can {forbidden}.")
    if known := next((move for move in play.table.innovations if _same(trigger, move.trigger)), None):
        play.then(act, known.slug)
        return
    rolled = roll(play, act)
    if rolled.band == "miss":
        play.emit(TriggerForbidden(trigger))
        return
    name = _working_name(play, trigger)
    play.emit(MoveInnovated(Innovation(slug_of(name), name, trigger, outcomes=USUAL_OUTCOMES)))
    answers = {**act.answers, **({"stat": (act.stat,)} if act.stat else {})}
    if "name" in answers:
        answers = {"stat": ("none",), "outcomes": (_KEEP,), **answers}
    naming = Act("innovate.name", act.actor, subject=slug_of(name), answers=answers, follows=rolled.result)
    play.perform(sharing(naming, rolled))


def _draft(play: Play, act: Act) -> Innovation:
    draft = next((move for move in play.table.innovations if move.slug == act.subject), None)
    if draft is None:
        raise Refused("That move is no longer being written.")
    return draft


def _name_it(play: Play, act: Act) -> None:
    draft = _draft(play, act)
    keep = (Option(_KEEP, f"keep {draft.name}"),)
    name = play.choose(act, Question("name", "What is the move called?", keep, kind="text", default=_KEEP))
    name = name.strip(" .!\"'")
    if name != _KEEP and slug_of(name) != draft.slug:
        if len(name) > MAX_NAME or not _is_free(play, name):
            raise Refused(f"A new move needs a name of its own, up to {MAX_NAME} characters long.")
        draft = replace(draft, slug=slug_of(name), name=name.title() if name.islower() else name)
        play.emit(MoveInnovated(draft, replaces=act.subject))
    play.then(replace(act, subject=draft.slug), "innovate.stat")


def _give_it_a_stat(play: Play, act: Act) -> None:
    draft = _draft(play, act)
    stats = (*(Option(stat, stat.title()) for stat in STATS), Option("none", "none"))
    picked = play.choose(act, Question("stat", f"Which stat does {draft.name} add?", stats, default="none"))
    if stat := next((stat for stat in STATS if stat == picked), None):
        play.emit(MoveInnovated(replace(draft, stat=stat), replaces=draft.slug), Remarked(f"It adds {stat.title()}."))
    play.then(act, "innovate.outcomes")


def _write_outcomes(play: Play, act: Act) -> None:
    draft = _draft(play, act)
    usual = (Option(_KEEP, "keep the usual: it works; it costs; it goes wrong"),)
    prompt = "What happens on 10+; on 7-9; on a miss? Put semicolons between them."
    written = play.choose(act, Question("outcomes", prompt, usual, kind="text", default=_KEEP))
    if written != _KEEP:
        parts = [part.strip(" .") for part in written.split(";")]
        outcomes = {band: f"{capitalised(part)}." for band, part in zip(BAND_NAMES, parts, strict=False) if part}
        draft = replace(draft, outcomes={**draft.outcomes, **outcomes})
        play.emit(MoveInnovated(draft, replaces=draft.slug))
    assert act.follows is not None
    outcome = draft.outcomes[band_of(act.follows.total)]
    play.emit(Recorded(act.actor, draft.slug, f"{draft.name}, first use, on the same {act.follows.total}: {outcome}"))
    apply_outcome(play, act, draft.slug, outcome)


def _as_move(made: Innovation) -> Move:
    def use(play: Play, act: Act) -> None:
        rolled = roll(play, act)
        apply_outcome(play, sharing(act, rolled), made.slug, made.outcomes.get(rolled.band, ""))

    name = made.name.replace("/", " ")
    return Move(name, "special", f"you {made.trigger}", use, stat=made.stat, outcomes=made.outcomes)


def as_book(innovations: Iterable[Innovation]) -> Book:
    return Book.of(*map(_as_move, innovations))


BOOK = Book.of(
    Move(
        "Innovate",
        "special",
        "you do what no rabbit has done",
        _innovate,
        rule="Name the deed, and roll with no stat. With 7+ it becomes a move for everyone, first used on that total. "
        "Miss, and no rabbit can ever do it.",
        outcomes={"strong": "Rabbits can do this.", "weak": "Rabbits can do this.", "miss": "It is beyond rabbits."},
        about="trigger",
    ),
    procedures={
        "innovate.name": _name_it,
        "innovate.stat": _give_it_a_stat,
        "innovate.outcomes": _write_outcomes,
        "innovate.effect": settle_effect,
    },
)
