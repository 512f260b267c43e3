"""Changes to the GM's prep. Customs and the warren's name are the home's too, and a threat takes its animal's name."""

from msgspec.structs import replace

from gm_assistant.world.prep import OUR_WARREN, SUBJECTS, Entry, Prep
from gm_assistant.world.stage import Stage, StageEvent


def _changed(stage: Stage, prep: Prep, old: Entry | None, new: Entry | None) -> Stage:
    home, threats = stage.home, stage.threats
    if old and old.sort == "custom":
        home = replace(home, customs=tuple(custom for custom in home.customs if custom != old.text))
    if old and old.sort == "warren" and old.text == home.name:
        home = replace(home, name="")
    if new and not new.secret and new.sort == "custom":
        home = replace(home, customs=(*home.customs, new.text))
    if new and not new.secret and new.sort == "warren" and new.text != OUR_WARREN:
        home = replace(home, name=new.text)
    if any(entry and entry.animal for entry in (old, new)):
        threats = tuple(replace(threat, title=prep.title_for(threat.name, threat.entry)) for threat in threats)
    return replace(stage, prep=prep, home=home, threats=threats)


def _without(entries: tuple[Entry, ...], number: int) -> tuple[Entry, ...]:
    return tuple(entry for entry in entries if entry.number != number)


class PrepKept(StageEvent, frozen=True):
    """It takes the place of any entry of the same number."""

    entry: Entry

    def fold(self, stage: Stage) -> Stage:
        prep, new = stage.prep, self.entry
        old = prep.numbered(new.number) if new.number <= prep.count else None
        subjects, notes = prep.subjects, prep.notes
        if old:
            subjects, notes = _without(subjects, old.number), _without(notes, old.number)
        subjects, notes = ((*subjects, new), notes) if new.sort in SUBJECTS else (subjects, (*notes, new))
        return _changed(stage, Prep(subjects, notes, max(prep.count, new.number)), old, new)


class PrepStruck(StageEvent, frozen=True):
    """A subject takes all that was told of it."""

    number: int

    def fold(self, stage: Stage) -> Stage:
        prep = stage.prep
        notes = tuple(note for note in prep.notes if self.number not in (note.number, note.about))
        left = Prep(_without(prep.subjects, self.number), notes, prep.count)
        return _changed(stage, left, prep.numbered(self.number), None)


def is_secret(event: object) -> bool:
    return isinstance(event, PrepKept) and event.entry.secret
