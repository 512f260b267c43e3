"""Deciding what was heard: from the notes on a line to a Reading."""

from dataclasses import dataclass, replace
from math import prod

import numpy as np
from spacy.tokens import Doc

from gm_assistant.narration.labels import CALL, CHARACTER_MOVES, INDEX, LABELS, NONE, title, traits
from gm_assistant.narration.lexicon import stems
from gm_assistant.narration.model.blend import Blend
from gm_assistant.narration.pipeline.actors import actors, called_on, target
from gm_assistant.narration.pipeline.notes import Floats, Notes, Person, Proposal, Ruling, Stretch, Who, notes_on
from gm_assistant.narration.pipeline.passages import extent_of, passages, slots_in
from gm_assistant.narration.pipeline.patterns import is_denied
from gm_assistant.narration.readings import Decision, HeardMove, PlayerRabbit, Reading
from gm_assistant.narration.spelling import is_noise
from gm_assistant.rules.catalog import RULES
from gm_assistant.text import straighten

_SURE_RULING = 0.85
_LONGEST_PLAIN_LINE = 20
_KNACKS = {move.slug for move in RULES.moves.values() if move.through}
_INVOKED = 0.2
_FOR_A_CALL = 0.8
_DOUBT_OF_PERFORMANCE = 8


@dataclass(frozen=True)
class _Call(Stretch):
    """The labels that one stretch of words may have, likeliest first, and their chances."""

    who: Who
    pointed_at: str | None
    ranked: tuple[tuple[str, float], ...]
    reason: str
    invokes: str = ""

    @property
    def move(self) -> str:
        return self.ranked[0][0]

    @property
    def chance(self) -> float:
        return self.ranked[0][1]


def judge(doc: Doc, blend: Blend) -> Reading:
    notes = notes_on(doc)
    calls = [_ruled(replace(ruling, who=_doer(ruling, doc)), notes) for ruling in notes.rulings]
    for proposal in notes.proposals:
        if not any(_settles(ruling, proposal, notes) for ruling in notes.rulings):
            calls.append(_weighed(replace(proposal, who=_doer(proposal, doc)), doc, blend))
    calls = _without_repeats(sorted(calls, key=lambda call: call.start), notes)
    named = tuple(dict.fromkeys(mention.name for mention in notes.mentions))
    if not calls:
        return Reading("none", named=named, passages=passages(doc))
    moves = tuple(move for call in calls if call.move != NONE for move in _heard(doc, call, call.move, call.chance))
    doubtful = min(calls, key=lambda call: call.chance)
    options = [(move, chance) for move, chance in doubtful.ranked if move != NONE][:2]
    candidates = tuple(_heard(doc, doubtful, move, chance)[0] for move, chance in options)
    confidence = prod(_sureness(call, notes) for call in calls) if moves else doubtful.chance
    decision: Decision
    noise = is_noise(token.lower_ for token in doc)
    if moves:
        decision = "act" if confidence >= (blend.plain_from if _is_plain(doc, calls) else blend.ask_below) else "ask"
    else:
        decision = "none" if confidence >= blend.quiet_above or not candidates or noise else "ask"
    shown = [call for call in calls if call.move != NONE or call is doubtful]
    evidence = tuple(_explain(doc, call) for call in shown)
    return Reading(decision, moves, candidates, confidence, named, evidence, passages(doc))


def _is_a_call(words: Stretch, notes: Notes) -> bool:
    by_the_gm = notes.cast.at_a_table and not notes.speakers
    return by_the_gm and any(role.role == CALL and role.overlaps(words) for role in notes.roles)


def _doer(words: Proposal | Ruling, doc: Doc) -> Who:
    """The names in a list are all called on, unless the move is made on one of them."""
    notes = notes_on(doc)
    aimed = any(traits(hit.move).aim != "nobody" for hit in notes.hits if hit.move != NONE)
    listed = words.who.person is Person.NAMED and aimed
    return called_on(words.who, doc) if _is_a_call(words, notes) and not listed else words.who


def _sureness(call: _Call, notes: Notes) -> float:
    """Persuasion that is performed, with no quotation marks, is much like other talk. The blend is too sure of it."""
    if call.move != NONE and _is_a_call(call, notes):  # a roll is surely meant, so the doubt is only over which
        return call.chance / (1 - dict(call.ranked).get(NONE, 0) * _FOR_A_CALL)
    performed = call.move == "speak-plainly" and not call.reason and '"' not in straighten(notes.as_typed)
    return float(call.chance**_DOUBT_OF_PERFORMANCE) if performed else call.chance


def _is_plain(doc: Doc, calls: list[_Call]) -> bool:
    """Whether the line is short, and a sure pattern with a stated subject bears out each of its moves."""
    notes = notes_on(doc)
    sure = [h for h in notes.hits if h.live and h.sure and notes.clause_at(h.start).who.person is not Person.UNSTATED]
    borne_out = (any(hit.move == call.move for hit in sure) for call in calls if call.move != NONE)
    return len(doc) <= _LONGEST_PLAIN_LINE and all(borne_out)


def _settles(ruling: Ruling, proposal: Proposal, notes: Notes) -> bool:
    """Whether a proposal lies mostly in the clauses that a ruling speaks for."""
    start, end = notes.clause_at(ruling.start).start, notes.clause_at(ruling.end - 1).end
    shared = min(end, proposal.end) - max(start, proposal.start)
    return 3 * shared > proposal.end - proposal.start


def _ruled(ruling: Ruling, notes: Notes) -> _Call:
    move, reason = ruling.move, ruling.reason
    owners = tuple(pc.name for pc in notes.cast.pcs if move in pc.moves)
    anybody = notes.cast.at_a_table and not (notes.speakers or notes.cast.addressed)
    if anybody and ruling.who == Who(Person.SPEAKER) and len(owners) == 1:
        ruling = replace(ruling, who=Who(Person.NAMED, owners))
    if move in CHARACTER_MOVES and not any(move in pc.moves for pc in _rabbits(ruling.who, notes, ruling.start)):
        move, reason = _instead_of(move), f"{title(move)} is not this rabbit's move"
    sure = ruling.confidence >= _SURE_RULING
    ranked = ((move, ruling.confidence),) if sure else ((move, 0.5), (NONE, 0.5))
    return _Call(ruling.start, ruling.end, ruling.who, None, ranked, reason)


def _instead_of(move: str) -> str:
    """A move that only changes another's terms is no deed, so its name does nothing for a rabbit without it."""
    return NONE if RULES.moves[move].through else RULES.moves[move].otherwise[0]


def _weighed(proposal: Proposal, doc: Doc, blend: Blend) -> _Call:
    notes = notes_on(doc)
    chances = blend.probabilities(proposal.evidence)
    owned = (move for pc in _rabbits(proposal.who, notes, proposal.start) for move in pc.moves if move in _KNACKS)
    invokes = next((move for move in owned if chances[INDEX[move]] > _INVOKED), "")
    chances = _in_context(chances, proposal, doc)
    ranked = tuple((LABELS[index], float(chances[index])) for index in np.argsort(-chances)[:4] if chances[index] > 0)
    matched = [f'"{doc[hit.start : hit.end]}"' for hit in notes.hits if hit.live and hit.overlaps(proposal)]
    reason = f"pattern {', '.join(matched)}" if matched else ""
    return _Call(proposal.start, proposal.end, proposal.who, proposal.target, ranked, reason, invokes)


def _rabbits(who: Who, notes: Notes, at: int) -> list[PlayerRabbit]:
    """Those who act, or everyone who might when that is not settled."""
    names = actors(who, notes, at)
    return [pc for pc in notes.cast.pcs if pc.name in names or None in names]


def _in_context(chances: Floats, proposal: Proposal, doc: Doc) -> Floats:
    """Move each label's chance to where the cast says that it belongs."""
    notes = notes_on(doc)
    rabbits = _rabbits(proposal.who, notes, proposal.start)

    def shift(source: str, *heirs: str) -> None:
        heir = max(heirs, key=lambda label: chances[INDEX[label]] + 0.1 * (label == heirs[0]))
        chances[INDEX[heir]] += chances[INDEX[source]]
        chances[INDEX[source]] = 0

    if rabbits and all(pc.held for pc in rabbits) and _thrashes(doc, proposal):
        for label in (NONE, "bolt", "ace-in-the-hole", "resist-panic", "dig", "hinder", "compete", "innovate"):
            shift(label, "struggle")
        if not any("tooth-and-claw" in pc.moves for pc in rabbits) or not _sure_of("tooth-and-claw", proposal):
            shift("tooth-and-claw", "struggle")
    for move in CHARACTER_MOVES:
        if move in _KNACKS or not any(move in pc.moves for pc in rabbits):
            shift(move, *RULES.moves[move].otherwise)
    for idiom in (hit for hit in notes.hits if hit.move == NONE and hit.end - hit.start > 2 and hit.overlaps(proposal)):
        if doc[idiom.start].lemma_ in INDEX:  # "I dig my heels in"
            shift(doc[idiom.start].lemma_, NONE)
    if _is_asked_of_another(doc, proposal):
        for label in set(LABELS) - {NONE, "speak-plainly", "leader-of-rabbits"}:
            shift(label, NONE)
    if _speaks_to_a_player(proposal, notes):
        shift("speak-plainly", "compete", "help", "hinder", NONE)
    if len(notes.cast.pcs) == 1:
        for label in ("help", "hinder", "compete"):
            shift(label, NONE)
    return chances


def _sure_of(move: str, proposal: Proposal) -> bool:
    return bool(proposal.evidence["sure"][INDEX[move]])


def _thrashes(doc: Doc, words: Stretch) -> bool:
    clause = notes_on(doc).clause_at(words.start)
    if clause.quoted or clause.supposed or clause.who.person is Person.OTHER:
        return False
    return any(
        token.lemma_ in stems("thrashing") and not is_denied(doc, clause, token.i)
        for token in doc[clause.verb_at : clause.end]
    )


def _is_asked_of_another(doc: Doc, words: Stretch) -> bool:
    """A player's "Can you see…?". At a table it may be the GM's call for a roll."""
    notes = notes_on(doc)
    clause = notes.clause_at(words.start)
    asking = doc[clause.start].norm_ in ("can", "could") and clause.who.person is Person.YOU
    return asking and bool(notes.cast.speaker) and not notes.cast.at_a_table


def _speaks_to_a_player(proposal: Proposal, notes: Notes) -> bool:
    """Whether a pattern of persuasion is followed at once by a player's rabbit, as in "I convince Wick"."""
    ends = {hit.end for hit in notes.hits if hit.move == "speak-plainly" and hit.sure and hit.overlaps(proposal)}
    return any(mention.is_pc and mention.at in ends for mention in notes.mentions)


def _without_repeats(calls: list[_Call], notes: Notes) -> list[_Call]:
    """One deed told in two clauses is one move, and doubt over whether it was told twice is no doubt at all."""
    kept: list[_Call] = []
    for call in calls:
        last = next((earlier for earlier in reversed(kept) if earlier.move != NONE), None)
        clause = notes.clause_at(call.start)
        one_speech = last and clause.quoted and clause.start <= last.start and call.move != NONE
        if last and one_speech and "speak-plainly" in (last.move, call.move) and last.move != call.move:
            kept[kept.index(last)] = last if last.move == "speak-plainly" else call
        elif last and last.move == call.move and _same_deed(last, call, notes):
            best = max(last, call, key=lambda told: told.chance)
            kept[kept.index(last)] = replace(best, pointed_at=last.pointed_at or call.pointed_at)
        else:
            kept.append(call)
    told = [call for call in kept if call.move != NONE]
    for index, call in enumerate(kept):
        if call.move == NONE:
            repeats = {other.move for other in told if _same_deed(other, call, notes)}
            chance = sum(chance for move, chance in call.ranked if move == NONE or move in repeats)
            others = (option for option in call.ranked[1:] if option[0] not in repeats)
            kept[index] = replace(call, ranked=((NONE, chance), *others))
    return kept


def _same_deed(first: _Call, second: _Call, notes: Notes) -> bool:
    if first.move == "time-goes-by" or traits(first.move).mutual:
        return True
    same_target = first.pointed_at == second.pointed_at or None in (first.pointed_at, second.pointed_at)
    earlier = {None, *actors(first.who, notes, first.start)}
    return same_target and earlier.issuperset(actors(second.who, notes, second.start))


def _heard(doc: Doc, call: _Call, move: str, chance: float) -> list[HeardMove]:
    notes = notes_on(doc)
    words, extent = _words(doc, call), extent_of(doc, call)
    slots = slots_in(doc, Stretch(notes.clause_at(call.start).start, notes.clause_at(call.end - 1).end))
    if move == "time-goes-by":
        return [HeardMove(move, None, None, words, chance, extent)]
    doers = actors(call.who, notes, call.start)
    held = [pc.name for pc in notes.cast.pcs if pc.held]
    if move == "struggle" and len(held) == len(doers) == 1 and call.who.person is not Person.NAMED:
        doers = (held[0],)
    pointed_at = call.pointed_at
    if traits(move).mutual and len(doers) > 1:
        first = notes.cast.speaker if notes.cast.speaker in doers else doers[0]
        doers, pointed_at = (first,), next(name for name in doers if name != first)
    if move in CHARACTER_MOVES:
        owners = [pc.name for pc in _rabbits(call.who, notes, call.start) if move in pc.moves]
        doers = tuple(name for name in doers if name in owners) or (owners[0] if len(owners) == 1 else None,)
    excused = {m.name for m in notes.mentions for r in notes.roles if r.role == "except" and r.start <= m.at < r.end}
    return [
        HeardMove(move, actor, target(doc, call, move, actor, pointed_at), words, chance, extent, slots, call.invokes)
        for actor in [actor for actor in doers if actor not in excused] or doers
    ]


def _words(doc: Doc, words: Stretch) -> str:
    notes = notes_on(doc)
    clauses = doc[notes.clause_at(words.start).start : notes.clause_at(words.end - 1).end]
    return notes.as_typed[clauses.start_char : clauses.end_char].strip(" ,;:")


def _explain(doc: Doc, call: _Call) -> str:
    chances = ", ".join(f"{title(move)} {chance:.0%}" for move, chance in call.ranked if chance >= 0.01)
    return f'"{_words(doc, call)}": {chances}' + (f" ({call.reason})" if call.reason else "")
