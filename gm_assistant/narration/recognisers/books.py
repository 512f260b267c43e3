"""What a table asks of the bookkeeper: a sheet, a rule, or a hand. Questions about the story are the GM's to answer."""

from collections.abc import Iterator

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import Command, Explain
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.phrases import runs_of
from gm_assistant.narration.recognisers.rules_questions import rule_in
from gm_assistant.narration.table.script import has
from gm_assistant.rules.lineage import SEXES
from gm_assistant.rules.moves import attention

_SURELY_OF_THE_RULES, _PERHAPS = 0.8, 0.25
_HANDS = {
    "for_a_recap": "recap",
    "for_ideas": "next",
    "for_the_spotlight": "spotlight",
    "for_a_look": "look",
    "for_a_rabbit": "npc",
}


def _rule_asked(line: Line) -> Iterator[Claim]:
    """Players ask each other much, so this is only what surely asks about a move or a term by its name."""
    for passage, chance in line.unquoted("ask.rules"):
        runs = runs_of(passage.words.split(), 3)
        rules = (rule_in(line.context, words) for words in (passage.slot("topic", "move"), *runs))
        if chance > _SURELY_OF_THE_RULES and (rule := next((one for one in rules if one and one != "roll"), None)):
            yield claim_on(passage, chance, Explain(rule))


def _sheet_asked(line: Line) -> Iterator[Claim]:
    context, text = line.context, line.script.text
    if has("asking_for_hold", text):
        return
    named = [rabbit for rabbit in line.script.named(text) if rabbit in context.table.sheets]
    whose = named[:1] or [rabbit for rabbit in [context.me] if rabbit and has("myself", text)]
    for passage, chance in line.unquoted("ask.sheet") if has("on_a_sheet", text) and context.table.sheets else ():
        if chance > _PERHAPS:
            only_panic = "panic" in text.split() or not whose
            command = Command("panic") if only_panic else Command("sheet", context.name(whose[0]))
            yield claim_on(passage, 1 - line.chance("chatter") / 2, command)


def _is_of_the_scene(line: Line) -> bool:
    of_it = line.context.stage.threat and "the" not in line.folded.split()
    return (
        "how" not in line.folded.split()
        or bool(of_it)
        or gazetteer.threat_here(line.context.scene, line.text) is not None
    )


def asked(line: Line) -> Iterator[Claim]:
    text = line.script.text
    if text.endswith("?") or has("not_a_call", text) or has("how_much", text):
        yield from _rule_asked(line)
        yield from _sheet_asked(line)
    if has("for_the_questions", text) and line.context.table.holders(attention.SLUG):
        yield line.whole(Command("hold"), score=0.9)
    for key, command in _HANDS.items() if line.context.table.sheets and not line.context.table.awaits_dice else ():
        if has(key, text) and "QUOTE" not in text and (command != "look" or _is_of_the_scene(line)):
            sex = next((sex for sex in SEXES if sex in text.split() and command == "npc"), "")
            yield line.whole(Command(command, f"a {sex}" * bool(sex)), score=0.9)
