"""Which reading of a statement stands: the model's, or the grammar's for edits and for plain sentences."""

import re
from collections.abc import Sequence
from dataclasses import fields, replace

from gm_assistant.narration.family.hearing import Particulars
from gm_assistant.narration.family.reader import Heard, NotFollowed, Outcome, Refusal, Which
from gm_assistant.narration.notes.labels import HE, PRONOUNS, SEX_WORDS, SHE
from gm_assistant.narration.notes.naming import slips_for
from gm_assistant.narration.notes.reading import FromNotes
from gm_assistant.narration.notes.sentences import may_be_a_name, names_kin
from gm_assistant.narration.notes.thread import UNRECORDED, Thread
from gm_assistant.rules import lineage
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.text import fold
from gm_assistant.warren import events
from gm_assistant.warren.graph import Warren

_EDITS = (lineage.Renamed, events.RabbitRemoved, events.RabbitsMerged, events.AliasRemoved, events.LitterUnset)
_KINDS_OF_KIN = ("parent", "litter", "sib", "half", "mate")
_RETRACTED = ("parent", "mate", "dead")
_PLAIN = 14  # words
_A_STORY = 7  # words; with fewer, and no rabbit, a line is likelier a question gone wrong
_VERY_SURE = 0.9

Gist = set[tuple[str, ...]]


def tells_of_kin(notes: FromNotes) -> bool:
    """Amid play, nothing less is taken for notes."""
    return bool(notes.events) and any(f.label in _KINDS_OF_KIN and f.chance > _VERY_SURE for f in notes.facts)


def may_tell_of_kin(text: str, warren: Warren) -> bool:
    """Amid play, the model is spared a line that speaks of fewer than two rabbits."""
    words = fold(text).split()
    unknown = {word for word in re.findall(r"\w+", text) if may_be_a_name(word) and not warren.named(word)}
    spoken_of = len(set(warren.names_in(text))) + len(unknown) + len(PRONOUNS.intersection(words))
    return names_kin(words) and (spoken_of > 1 or not {"called", "named"}.isdisjoint(words) or ":" in text)


def is_plain(parsed: Heard, warren: Warren, text: str) -> bool:
    """Whether the model could add nothing: it is short, names everyone, and brings in no name that may be a slip."""
    words = fold(text).split()
    new = [fold(event.name) for event in parsed.events if isinstance(event, lineage.RabbitAdded)]
    doubtful = any(" " in name or slips_for(name, warren) for name in new) or (new and text.islower())
    return len(words) <= _PLAIN and PRONOUNS.isdisjoint(words) and not (doubtful or parsed.guesses)


def standing(parsed: Heard, thread: Thread) -> FromNotes:
    shared = {field.name: getattr(parsed, field.name) for field in fields(Heard)}
    return FromNotes(**shared, thread=thread, already_so=True)


def _gist(warren: Warren, told: Sequence[WarrenEvent]) -> Gist:
    """What the events make true of the rabbits that they touch, by name."""
    touched = {getattr(event, field, None) for event in told for field in ("rabbit", "other", "mate")}
    touched |= {one for event in told for field in ("kits", "rabbits") for one in getattr(event, field, ())}

    def facts() -> Gist:
        found: Gist = set()
        for one in (one for one in touched if one and one in warren):
            rabbit, name = warren.rabbit(one), fold(warren.name(one))
            found |= {("rabbit", name), *[("sex", name, rabbit.sex or "")] * bool(rabbit.sex)}
            found |= {("dead", name)} if not rabbit.alive else set()
            found |= {("cause", name)} if warren.life(one).cause or warren.life(one).killer else set()
            found |= {("parent", name, fold(warren.name(parent))) for parent in warren.parents(one)}
            found |= {("mate", name, fold(warren.name(mate))) for mate in warren.tied(one, "mate")}
        return found

    before, mark = facts(), warren.mark()
    try:
        for event in told:
            warren.apply(event)
        after = facts()
        return (after - before) | {("not", *fact) for fact in before - after if fact[0] in _RETRACTED}
    finally:
        warren.rewind(mark)


def _differ_in_who(grammar: Gist, model: Gist) -> bool:
    """Whether each gives the same kit, or mate, to another rabbit."""
    only = [{fact[:2] for fact in gist if fact[0] in ("parent", "mate")} for gist in (grammar - model, model - grammar)]
    return bool(only[0] & only[1])


def _differ_in_sex(grammar: Gist, model: Gist) -> bool:
    only = [{fact[1] for fact in gist if fact[0] == "sex"} for gist in (grammar - model, model - grammar)]
    return bool(only[0] & only[1])


def _agrees_with_doubts(grammar: Gist, notes: FromNotes, warren: Warren) -> bool:
    """Two readers who guess alike at a pronoun are believed."""
    doubted = (one for fact in (*notes.facts, *(doubt.fact for doubt in notes.doubts)) for one in fact.rabbits)
    names = {fold(warren.name(one) if one in warren else one.lstrip(UNRECORDED)) for one in doubted} | notes.names
    return all(names.issuperset(fact[1:]) for fact in grammar if fact[0] in _RETRACTED)


def _oversteps(grammar: Gist, model: Gist, notes: FromNotes) -> bool:
    """Whether the grammar makes a rabbit of a place, or lets a pronoun kill one whom the model does not."""
    dead = [{fact for fact in gist if fact[0] == "dead"} for gist in (grammar, model)]
    placed = any(fact[0] == "rabbit" and fact[1] in notes.thread.places for fact in grammar - model)
    return placed or bool(dead[1] and dead[0] - dead[1] and not notes.passed_over and not notes.doubts)


def _grammar_stands(parsed: Heard, notes: FromNotes, warren: Warren, text: str) -> bool:
    words = len(text.split())
    if any(isinstance(event, _EDITS) for event in parsed.events):
        return True
    if not parsed.events:
        return (words <= _PLAIN and not parsed.answer) or not notes.events
    if parsed.answer:
        return not notes.events  # it took the last words for a question
    grammar, model = _gist(warren, parsed.events), _gist(warren, notes.events)
    titled = {fact[1].rpartition(" ")[2]: fact[1] for fact in grammar if fact[0] == "rabbit"}
    if grammar == {tuple(titled.get(part, part) for part in fact) for fact in model}:
        return True
    resolved = any(fact.label == "pronoun" for fact in notes.facts) and notes.events and not notes.doubts
    both = not (HE.isdisjoint(fold(text).split()) or SHE.isdisjoint(fold(text).split()) or notes.doubts)
    if (
        (resolved or both)
        and SEX_WORDS.keys().isdisjoint(fold(text).split())
        and all(fact[0] == "sex" for fact in grammar ^ model)
    ):
        return False  # they differ over who "she" is, and only the model's reading was checked against the records
    if not PRONOUNS.isdisjoint(fold(text).split()) and _differ_in_who(grammar, model):
        return False
    if any(doubt.typed for doubt in notes.doubts) or notes.guesses:
        return False
    confident = not notes.doubts and all(fact.chance > _VERY_SURE for fact in notes.facts)
    guessing = any(not doubt.reason for doubt in notes.doubts) and not PRONOUNS.isdisjoint(fold(text).split())
    if notes.mends and notes.events and grammar != model:
        return False
    if guessing and not _agrees_with_doubts(grammar - model, notes, warren):
        return False
    if _oversteps(grammar, model, notes) or (not notes.doubts and _differ_in_sex(grammar, model)):
        return False
    new = {fact[1] for fact in grammar if fact[0] == "rabbit"}
    run_together = any(" " in name and set(name.split()) <= notes.names for name in new)
    kinds = [{fact[0] for fact in gist} for gist in (grammar, model)]
    unseen = {name for name in new if notes.names.isdisjoint((name, *name.split()))}
    unconfirmed = bool(kinds[0] - kinds[1] - {"rabbit", "sex", "cause"}) and bool(unseen or words > _PLAIN)
    # The model's silence counts against the grammar, but not where it knows that it has missed something.
    anchored = model or {name for fact in grammar if fact[0] != "sex" for name in fact[1:]} - new
    if notes.passed_over and anchored and model <= grammar and not notes.doubts:
        return True
    if run_together or unconfirmed or (unseen and text.islower() and kinds[0] == {"rabbit"}):
        return False
    if model <= grammar:
        return words <= _PLAIN or len(grammar - model) <= len(model)
    if words <= _PLAIN and new.intersection(fold(kit.lstrip(UNRECORDED)) for kit in notes.thread.assumed):
        return True  # the model's other parent is only a guess
    worded = not SEX_WORDS.keys().isdisjoint(fold(text).split())
    labels = {fact.label for fact in notes.facts}
    sexes = any(fact[0] == "sex" for fact in model - grammar) and ("pronoun" not in labels or worded)
    more = any(fact[0] in (*_RETRACTED, "cause", "not") for fact in model - grammar)
    more |= "only" in labels or (grammar < model and confident and (sexes or "kill" in labels))
    return words <= _PLAIN and not (more and (confident or grammar < model))


def _with_sexes(parsed: Heard, notes: FromNotes, warren: Warren) -> Heard:
    """The grammar takes no sex from "she was born in May"."""
    if notes.doubts or not parsed.events or parsed.answer or not any(fact.label == "pronoun" for fact in notes.facts):
        return parsed
    told = [fact[1:] for fact in _gist(warren, notes.events) if fact[0] == "sex"]
    added, mark = [], warren.mark()
    try:
        for event in parsed.events:
            warren.apply(event)
        for name, sex in sorted(told):
            for one in [one for one in warren.named(name)[-1:] if not warren.rabbit(one).sex]:
                if not warren.objection(sexed := lineage.SexSet(one, "doe" if sex == "doe" else "buck")):
                    warren.apply(sexed)
                    added.append(sexed)
    finally:
        warren.rewind(mark)
    return replace(parsed, events=(*parsed.events, *added))


def _by_the_grammars_names(thread: Thread, parsed: Heard) -> Thread:
    """The model's "Holly" is the grammar's "Captain Holly"."""
    added = (event.name for event in parsed.events if isinstance(event, lineage.RabbitAdded))
    whole = {UNRECORDED + word: UNRECORDED + name for name in added for word in name.split()}
    return thread.recast(lambda rabbits: tuple(dict.fromkeys(whole.get(one, one) for one in rabbits)))


def chosen(parsed: Outcome | None, notes: FromNotes, warren: Warren, text: str) -> Outcome | None:
    """None if neither makes anything of the line."""
    words = len(text.split())
    said = bool(notes.events or notes.doubts)
    match parsed:
        case Heard() if isinstance(parsed, Particulars) or _grammar_stands(parsed, notes, warren, text):
            return standing(_with_sexes(parsed, notes, warren), _by_the_grammars_names(notes.thread, parsed))
        case Which():
            return notes if notes.events and words > _PLAIN else parsed
        case Refusal():
            clashes = any(doubt.reason for doubt in notes.doubts)
            return notes if notes.events and (words > _PLAIN or not clashes) else parsed
        case NotFollowed(unfinished=True) if not said:
            return parsed
        case NotFollowed() | None if not (said or notes.names or notes.passed_over or words > _A_STORY):
            return notes if notes.awaits_names or notes.thread.mending else parsed
    return notes
