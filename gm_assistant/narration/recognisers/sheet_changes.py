"""The Panic and the forward that a table's narration gives, takes or sets."""

from collections.abc import Iterator

from gm_assistant.narration.dice import number_of, throws_in
from gm_assistant.narration.intents import (
    Befalls,
    Command,
    Effect,
    Intent,
    Trouble,
)
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.telling import Told, claim_of
from gm_assistant.rules.base import RabbitId

_PLAIN, _OUTRIGHT = 0.95, 1.1  # what a phrasing is worth by itself


def _panic_in(one: Told, last: Befalls | None) -> tuple[Effect, int] | None:
    """After one clause has given Panic, the next may leave the word out: "and Wick, take two"."""
    giving = pattern("panic").search(one.text) or (pattern("more_panic").search(one.text) if last else None)
    if giving is None or has("no_panic", one.text) or has("denial", one.text[: giving.start()]):
        return None
    counted = pattern("amount").search(one.text, giving.start())
    amount = number_of(counted[0]) or 2 if counted else 1  # "a couple"
    if has("easing", one.text):
        return "panic-down", amount
    return ("panic-up" if last is None or has("raising", one.text) else last.effect), amount


def given_to(line: Line, one: Told) -> tuple[RabbitId, ...]:
    sentence = line.script.sentence_at(one.start)
    everyone = (each for each in line.companies if each.overlaps(sentence) and each.vocative and not each.by_name)
    named = (each.rabbits for each in (*(each for each in line.companies if each.overlaps(one)), *everyone))
    return tuple(rabbit for rabbit in next(named, one.subject or one.you) if rabbit in line.context.table.sheets)


def _outright(one: Told, *intents: Intent) -> Iterator[Claim]:
    if intents and one.real and not has("denial", one.text.replace("no panic", "")):
        yield Claim(intents, one.words, _OUTRIGHT, "pattern")


def _is_an_npcs(line: Line, one: Told) -> bool:
    for_a_player = has("to_you", one.text) or any(each.overlaps(one) for each in line.companies)
    return one.text.startswith("NPC") and not for_a_player


def panic(line: Line, told: list[Told]) -> Iterator[Claim]:
    context, last = line.context, None
    missed = tuple(q.rabbit for q in context.table.questions if q.key == "gm-move" and q.rabbit)[:1]
    for one in told:
        of_panic = has("the_panic", line.script.text[: one.start])
        if setting := pattern("panic_set").search(one.text) or (of_panic and pattern("set_too").search(one.text)):
            level = number_of(next(filter(None, setting.groups()), "0")) or 0
            commands = (Command("panic", f"{context.name(rabbit)} {level}") for rabbit in given_to(line, one))
            yield from _outright(one, *commands)
        elif (change := _panic_in(one, last)) and not _is_an_npcs(line, one):
            named = [each for each in line.companies if each.overlaps(one) and _is_theirs(line, one, each.start)]
            own = tuple(filter(None, [context.me])) if has("i_do", one.text) else ()
            everyone = named[0].rabbits if named and named[0].by_name else named[-1].rabbits if named else ()
            by_name = next((each.rabbits for each in line.companies if each.by_name and len(each.rabbits) > 1), ())
            by_name = by_name or tuple(sheet.rabbit for sheet in context.table.present if not named)
            each_of = by_name if has("each", one.text) and not (named and named[0].by_name) else ()
            subject = tuple(rabbit for rabbit in one.subject if rabbit in context.table.sheets)
            told_of = subject if not has("to_you", one.text) and (has("theirs", one.text) or not one.you) else ()
            rabbits = own or each_of or everyone or told_of or one.you or missed or tuple(filter(None, [context.me]))
            last = Befalls(change[0], rabbits, change[1], words=line.text)
            yield claim_of(line, [one], _PLAIN, ("declare.panic",), last)


def _is_theirs(line: Line, one: Told, at: int) -> bool:
    """Not so the Wick of "take 1 Panic for seeing Wick go down"."""
    return not has("a_cause", line.script.text[one.start : at])


def forward(line: Line, told: list[Told]) -> Iterator[Claim]:
    """A GM who says so after advice or a warning only confirms what the move has given."""
    context, confirming = line.context, has("given_by_a_move", line.script.text)

    rolling = has("call_mark", line.script.text.replace(" roll", "")) or line.reading.moves or any(throws_in(line.text))
    waiting = (
        () if rolling else tuple(one.rabbit for one in context.table.questions if one.kind == "dice" and one.rabbit)
    )

    def giving(rabbit: RabbitId, amount: str) -> Intent:
        name, booked = context.name(rabbit), any(each.scope for each in context.table.sheets[rabbit].forwards)
        if confirming and booked and amount == "1":
            return Trouble(f"{name} has that +1 forward already.")
        return Command("forward", f"{name} {amount}")

    for one in told:
        bonus = pattern("giving_a_bonus").search(one.text) if waiting and not one.voice else None
        if found := pattern("giving_forward").search(one.text) or bonus:
            amount = f"{'-' * (found['sign'] == 'minus')}{number_of(found['amount'])}"
            rabbits = given_to(line, one) if found is not bonus or line.companies else waiting[:1]
            yield from _outright(one, *(giving(rabbit, amount) for rabbit in rabbits))
