"""`/why`: each intent that was heard in a line, and what it beat."""

import re
from typing import Any

from gm_assistant.narration import intents as i
from gm_assistant.narration.line import Claim
from gm_assistant.narration.understanding import Understanding
from gm_assistant.rules.book import Book
from gm_assistant.rules.lineage import Kin
from gm_assistant.text import listing


def _kind(intent: i.Intent) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", " ", type(intent).__name__).lower()


def described(intent: i.Intent, kin: Kin, book: Book) -> str:
    def names(*rabbits: str | None) -> str:
        return listing(kin.rabbit(rabbit).name for rabbit in rabbits if rabbit and rabbit in kin)

    match intent:
        case i.MakeMove(act):
            by, on = names(act.actor), names(*act.targets)
            return (
                f"{book.name(act.move)}{f' by {by}' * bool(by)}{f' on {on}' * bool(on)}{f' to {act.to}' * bool(act.to)}"
            )
        case i.Doubt(question):
            return f"perhaps {question.options[0].label}"
        case i.Choose(question, picks):
            labels = {option.key: option.label for option in question.options}
            return f"the answer {listing(labels.get(pick, pick) for pick in picks)}"
        case i.Go(place):
            return f"going {f'to {place}' if place else 'on'}"
        case i.Consult(odds=odds):
            return f"a question for the oracle, {odds}"
        case i.ThreatMoves(name, distance):
            return f"the {name}" if distance == "about" else f"the {name}, {distance}"
        case i.Befalls(effect, rabbits):
            return f"{effect.replace('-', ' ')} for {names(*rabbits)}"
        case i.Look(thing) | i.Handle(thing=thing) if thing:
            return f"{getattr(intent, 'verb', 'look at')} {thing.name}"
        case i.HourComes(hour):
            return hour
        case i.Dies(rabbit):
            return f"{names(rabbit)} dies"
        case i.HomeLife(act) if act.move == "retire.epitaph":
            return "an epitaph"
        case i.ComesOrGoes(who) if intent.announced and not who.rabbit:
            return f"{who.name} comes"
        case i.ComesOrGoes(who, comes) if who.rabbit:
            return f"{names(who.rabbit)} {'comes' if comes else 'goes'}"
        case i.Address(rabbit):
            return f"{names(rabbit)}'s turn"
        case i.Plays(rabbit, player):
            return f"{player} plays {names(rabbit)}"
        case i.Trouble():
            return "something that I could not use"
        case i.Command(name):
            return f"/{name}"
    return {"throw": "dice", "kinship": "family", "rewrite": "a correction", "rethrow": "other dice"}.get(
        kind := _kind(intent), kind
    )


def _claim_text(claim: Claim, kin: Kin, book: Book) -> str:
    meant = listing(described(intent, kin, book) for intent in claim.intents)
    return f"{meant}, {min(claim.score, 1):.0%} sure ({claim.source})"


def explanation(understood: Understanding, kin: Kin, book: Book) -> str:
    lines = [f'You said: "{understood.line}"']
    for verdict in understood.verdicts:
        extent, beaten = verdict.claim.extent, [_claim_text(claim, kin, book) for claim in verdict.beaten]
        words = understood.line[extent.start : extent.end]
        source = f', from "{words}"' if words and words != understood.line else ""
        lines.append(
            f"{_claim_text(verdict.claim, kin, book)}{source}{'. It beat ' * bool(beaten)}{'; '.join(beaten)}."
        )
    lines += ["Only story, which changes nothing."] * (not understood.verdicts)
    lines += [f"Too unsure to act on: {_claim_text(claim, kin, book)}." for claim in understood.unproven]
    return "\n".join(
        [*(line[0].upper() + line[1:] for line in lines), *(understood.reading.evidence if understood.reading else ())]
    )


def explanation_json(understood: Understanding) -> dict[str, Any]:
    def entry(claim: Claim) -> dict[str, Any]:
        words = understood.line[claim.extent.start : claim.extent.end]
        return {"kind": _kind(claim.intents[0]), "words": words, "confidence": min(claim.score, 1)}

    reading = understood.reading
    return {
        "decision": reading.decision if reading else "none",
        "confidence": reading.confidence if reading else 1.0,
        "moves": [heard.move for heard in reading.moves] if reading else [],
        "intents": [entry(one.claim) | {"beat": [*map(entry, one.beaten)]} for one in understood.verdicts],
    }
