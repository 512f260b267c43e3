"""A line's kinds and slots as others see them: in characters, with the rabbits that they are about."""

from dataclasses import replace

from spacy.tokens import Doc

from gm_assistant.narration.names import closest_name
from gm_assistant.narration.pipeline.actors import actors
from gm_assistant.narration.pipeline.notes import Person, Stretch, Who, notes_on
from gm_assistant.narration.readings import Extent, Passage, Slot

_PERSONS = {
    **dict.fromkeys(("everyone", "everybody", "all", "each", "y'all", "we", "us"), Person.ALL),
    **dict.fromkeys(("both", "two"), Person.BOTH),
    **dict.fromkeys(("they", "them", "their"), Person.THEY),
    **dict.fromkeys(("you", "your", "yourself"), Person.YOU),
    **dict.fromkeys(("she", "her"), Person.SHE),
    **dict.fromkeys(("he", "him", "his"), Person.HE),
    **dict.fromkeys(("i", "me", "my", "myself"), Person.SPEAKER),
}
_SURELY_THE_SPEAKER = 0.6


def extent_of(doc: Doc, words: Stretch) -> Extent:
    span = doc[words.start : words.end]
    return Extent(span.start_char, span.end_char)


def _typed(doc: Doc, extent: Extent) -> str:
    return notes_on(doc).as_typed[extent.start : extent.end]


def slots_in(doc: Doc, words: Stretch) -> tuple[Slot, ...]:
    found = ((role.role, extent_of(doc, role)) for role in notes_on(doc).roles if role.overlaps(words))
    return tuple(Slot(extent.start, extent.end, role, _typed(doc, extent)) for role, extent in found)


def _named_by(doc: Doc, words: Stretch) -> list[str | None]:
    """The players' rabbits that some words mean: by name, by their player's name, or by a pronoun."""
    notes = notes_on(doc)
    if named := [m for m in notes.mentions if words.start <= m.at < words.end]:
        return [mention.name for mention in named if mention.is_pc]
    tokens = doc[words.start : words.end]
    by_player = {pc.player: pc.name for pc in reversed(notes.cast.pcs) if not pc.player.isdigit()}
    if player := closest_name(tokens.text, by_player):
        return [by_player[player]]
    said = {token.lower_ for token in tokens}
    person = next((person for word, person in _PERSONS.items() if word in said), None)
    return list(actors(Who(person), notes, words.start)) if person else []


def _rabbits(doc: Doc, words: Stretch) -> tuple[str, ...]:
    """Those in its `who` slots, or else its subject."""
    notes = notes_on(doc)
    slots = [role for role in notes.roles if role.role == "who" and role.overlaps(words)]
    by_name = [slot for slot in slots if any(slot.start <= mention.at < slot.end for mention in notes.mentions)]
    slots = [slot for slot in slots if not (by_name and doc[slot.start : slot.end].text.lower() in ("each", "both"))]
    meant = [_named_by(doc, slot) for slot in slots]
    if not slots:
        subject = notes.clause_at(words.start).who
        inside = (m.name for m in notes.mentions if m.is_pc and words.start <= m.at < words.end)
        stated = subject.person not in (Person.OTHER, Person.UNSTATED)
        meant = [list(actors(subject, notes, words.start) if stated else inside)]
    return tuple(dict.fromkeys(name for names in meant for name in names if name))


def passages(doc: Doc) -> tuple[Passage, ...]:
    found = ((words, extent_of(doc, words)) for words in notes_on(doc).tagged)
    return tuple(
        Passage(at.start, at.end, _typed(doc, at), words.chances, slots_in(doc, words), _rabbits(doc, words))
        for words, at in found
    )


def note_the_speakers(doc: Doc) -> None:
    """After "Maya here" or "Maya:", the line's "I" is Maya's rabbit."""
    notes = notes_on(doc)
    notes.speakers = [(sum(token.idx < start for token in doc), name) for start, name in notes.cast.voices]
    for words in notes.tagged if not notes.speakers else ():
        if words.chances.get("speaker", 0) > _SURELY_THE_SPEAKER and len(named := _rabbits(doc, words)) == 1:
            notes.speakers.append((words.start, named[0]))
    if notes.speakers:
        notes.cast = replace(notes.cast, speaker=notes.speakers[0][1], addressed=None)
