"""Keeping the GM's prep, changing it, and giving it back."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from gm_assistant.game.turn import Turn
from gm_assistant.gm import faces
from gm_assistant.narration.intents import Amend, LookUp, Prepare
from gm_assistant.rules.lineage import RabbitAdded, SexSet
from gm_assistant.rules.play import Refused
from gm_assistant.views import prep as views
from gm_assistant.views.layout import sentence, shorten
from gm_assistant.warren.events import AliasAdded
from gm_assistant.world.prep import MAX_ENTRIES, SUBJECTS, Entry, Jotting, Sort
from gm_assistant.world.prep_events import PrepKept, PrepStruck

_MOST_IN_PASSING = 300


def _store(turn: Turn, entry: Entry) -> Entry:
    prep = turn.world.stage.prep
    if not entry.number:
        if len(prep.subjects) + len(prep.notes) >= MAX_ENTRIES:
            raise Refused(f"Prep holds up to {MAX_ENTRIES:,} entries, so none of that was kept. /prep drop makes room.")
        entry = replace(entry, number=prep.count + 1, chapter=turn.world.table.chapter)
    turn.take(PrepKept(entry))
    return entry


def _in_the_records(turn: Turn, subject: Entry) -> Entry:
    """A rabbit who is no secret joins the family records, though not the scene."""
    kin = turn.world.kin
    if subject.sort != "rabbit" or subject.secret:
        return subject
    rabbit = (
        subject.rabbit if subject.rabbit and subject.rabbit in kin else next(reversed(kin.named(subject.text)), None)
    )
    if rabbit is None:
        rabbit = turn.play.mint()
        turn.take(RabbitAdded(rabbit, subject.text, subject.sex))
        turn.take(*[AliasAdded(rabbit, subject.untitled)] * bool(subject.untitled and not kin.named(subject.untitled)))
    elif subject.sex and not kin.rabbit(rabbit).sex and not kin.objection(SexSet(rabbit, subject.sex)):
        turn.take(SexSet(rabbit, subject.sex))
    return replace(subject, rabbit=rabbit)


def _subject_for(turn: Turn, jotting: Jotting, subject: Entry) -> Entry:
    """As it is to be kept. A secret one comes into the open only by being revealed."""
    prep = turn.world.stage.prep
    alike = (one for one in prep.subjects if one.sort == subject.sort == "warren")
    known = prep.numbered(subject.number) if subject.number else prep.called(subject.text) or next(alike, None)
    if known:
        told_openly = any(not note.secret for note in jotting.notes) and not subject.number
        name = subject.text if subject.number or known.sort == "warren" else known.text
        known = replace(known, sort=subject.sort) if subject.number else known
        subject = replace(known, text=name, sex=known.sex or subject.sex, secret=known.secret and not told_openly)
    return _in_the_records(turn, subject)


def keep(turn: Turn, jottings: Sequence[Jotting]) -> list[Entry]:
    """What is new. Anything that is kept already is passed over, so a file of notes can be read again."""
    kept, known = [], {(note.about, note.text) for note in turn.world.stage.prep.notes}
    turn.reply.private = turn.reply.private or any(jotting.has_secrets for jotting in jottings)
    for jotting in jottings:
        subject = _subject_for(turn, jotting, jotting.subject) if jotting.subject else None
        if subject and subject not in turn.world.stage.prep.subjects:
            kept.append(subject := _store(turn, subject))
        for old in jotting.outdated:
            turn.take(PrepKept(old) if old.text else PrepStruck(old.number))
        for note in jotting.notes:
            note = replace(note, about=subject.number, secret=note.secret or subject.secret) if subject else note
            if (note.about, note.text) not in known:
                known.add((note.about, note.text))
                kept.append(_store(turn, note))
        if subject:
            _have_in_hand(turn, subject)
    return kept


def _have_in_hand(turn: Turn, subject: Entry) -> None:
    turn.conversation.prep_topic = (subject.number, turn.moment.position)
    turn.conversation.note_named(*filter(None, [subject.rabbit]))


def prepare(turn: Turn, intent: Prepare) -> None:
    if intent.forward:
        turn.take(*(PrepKept(jotting.subject) for jotting in intent.jottings if jotting.subject))
    elif intent.jottings:
        before, alone = turn.world.stage.prep, not turn.inputs
        kept = keep(turn, intent.jottings)
        if intent.quietly:
            passing = turn.world.stage.prep.shown("fact")
            turn.take(*(PrepStruck(old.number) for old in passing[:-_MOST_IN_PASSING]))
        else:
            turn.tell(views.kept_text(kept, before, turn.world.stage.prep, turn.world.kin))
        if turn.reply.private or (alone and not intent.quietly):
            turn.kind = "command"  # it is no part of the chronicle until it comes into play


def recall(turn: Turn, intent: LookUp) -> None:
    stage, kin, subject = turn.world.stage, turn.world.kin, intent.subject
    shown = [*intent.found]
    portrayed = subject and (subject.number or all(one.sort == "note" for one in intent.found))
    if intent.missing:
        turn.tell(f"Nothing is kept on {intent.missing}.")
    elif intent.listing == "all":
        turn.tell(views.overview(stage.prep, kin))
        shown = stage.prep.shown(*SUBJECTS)
    elif intent.listing:
        turn.tell(views.listed(stage, cast(Sort, intent.listing), kin, intent.page))
        shown = stage.prep.shown(cast(Sort, intent.listing))
    elif subject and portrayed:
        turn.tell(views.portrait(stage.prep, subject, kin, intent.facet))
        _have_in_hand(turn, subject)
        shown = [subject, *stage.prep.told_of(subject), *shown] if subject.number else shown
    if not (intent.facet and subject and subject.number):
        also = "Also: " * bool(portrayed)
        turn.tell("\n".join(also + views.line_for(stage.prep, entry, kin) for entry in intent.found))
    fields = ("number", "sort", "text", "about")
    turn.reply.answer = {"prep": [{field: getattr(entry, field) for field in fields} for entry in shown]}


def _fill(turn: Turn, subject: Entry, facets: Sequence[str]) -> None:
    """Asked for one trait, it draws afresh. Asked for the rest, it leaves whatever the GM has given."""
    prep = turn.world.stage.prep
    given = {facet for note in prep.told_of(subject) for facet in note.facets} if subject.number else set()
    wanted = [facet for facet in facets if len(facets) == 1 or facet not in given]
    if not wanted:
        raise Refused(f"You have given {subject.text} a manner, a want and a fear already.")
    drawn = {facet: faces.drawn_trait(turn.voice, facet) for facet in wanted}
    notes = (
        Entry("fact", views.TRAIT_LINES[facet].format(trait), facets={facet: trait}) for facet, trait in drawn.items()
    )
    kept = keep(turn, [Jotting(subject, tuple(notes))])
    told = " ".join(entry.text for entry in kept if entry.about)
    turn.tell("Kept: a secret." if subject.secret else f"{subject.text}: {told}")


def _briefly(entry: Entry) -> str:
    return sentence(f"secret {entry.number}" if entry.secret else shorten(entry.text, 120))


def _mark(turn: Turn, entry: Entry, *, secret: bool) -> None:
    prep = turn.world.stage.prep
    if secret:
        for one in (entry, *prep.told_of(entry)):
            _store(turn, replace(one, secret=True))
        turn.tell(f"Entry {entry.number} is secret from now on. What has been shown or saved already stays so.")
        return
    owner = prep.numbered(entry.about) if entry.about else None
    told = prep.told_of(entry, secret=True)
    for one in (*filter(None, [owner]), entry, *told):
        if one.secret:
            _store(turn, _in_the_records(turn, replace(one, secret=False)))
    now = turn.world.stage.prep
    turn.tell("\n".join(f"Revealed: {views.line_for(now, one, turn.world.kin)}" for one in told or [entry]))


def amend(turn: Turn, intent: Amend) -> None:
    turn.kind, (entry, *others) = "command", intent.entries
    if others:
        choices = views.numbered(turn.world.stage.prep, intent.entries, turn.world.kin)
        command = "drop" if intent.change == "strike" else intent.change
        turn.tell("\n".join([f"Which one? Give its number, as in: /prep {command} {entry.number}", *choices]))
    elif intent.change == "fill":
        _fill(turn, entry, intent.facets)
    elif intent.change == "strike":
        turn.take(PrepStruck(entry.number))
        still = [f"{entry.text} is still in the family tree."] * bool(entry.rabbit and not entry.secret)
        turn.tell(" ".join([f"{'Closed' if entry.sort == 'question' else 'Struck out'}: {_briefly(entry)}", *still]))
    elif intent.change == "introduce":
        _store(turn, _in_the_records(turn, replace(entry, secret=False)))
    elif intent.change == "edit":
        turn.reply.private = entry.secret
        _store(turn, entry)
        turn.tell(f"Changed to: {_briefly(entry)}")
    else:
        _mark(turn, entry, secret=intent.change == "hide")
