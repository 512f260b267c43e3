"""Turning a subject into rabbits, and finding whom a move is aimed at."""

from itertools import pairwise

from spacy.tokens import Doc

from gm_assistant.narration.labels import traits
from gm_assistant.narration.pipeline.notes import Mention, Notes, Person, Stretch, Who, notes_on

_SEXES = {Person.SHE: "doe", Person.HE: "buck"}
_OBJECTS = {"her": Person.SHE, "him": Person.HE, "his": Person.HE, "them": Person.THEY}


def actors(who: Who, notes: Notes, at: int) -> tuple[str | None, ...]:
    """The rabbits that a subject means at a token. One None when the line and the cast do not settle it."""
    cast = notes.cast
    everyone = tuple(pc.name for pc in cast.pcs)
    announced = (name for start, name in reversed(notes.speakers) if start <= at or start == notes.speakers[0][0])
    speaker = next(announced, None) or cast.addressed or cast.speaker or (everyone[0] if len(everyone) == 1 else None)
    match who.person:
        case Person.NAMED:
            return who.names
        case Person.SPEAKER:
            return _with_speaker(who.names, speaker, notes)
        case Person.ALL:
            return everyone or (None,)
        case Person.BOTH:
            in_line = (m.name for m in _spoken_of(notes))
            pair = tuple(dict.fromkeys(everyone if len(everyone) == 2 else (*in_line, *cast.recently_named)))[:2]
            return pair if len(pair) == 2 else (None,)
        case Person.THEY:
            named = tuple(dict.fromkeys(m.name for m in notes.mentions if m.is_pc and m.at < at))
            return named if len(named) > 1 else everyone or (None,)
        case Person.SHE | Person.HE:
            return (next(iter(referents(who.person, notes, at)), speaker),)
        case Person.YOU:
            before = [m.name for m in reversed(_spoken_of(notes)) if m.at < at]
            later = [m.name for m in _spoken_of(notes) if cast.at_a_table]
            likely = [*before, *later, cast.addressed, speaker, *cast.recently_named]
            return (next(filter(None, likely), None),)
        case _:
            return (speaker,)


def _spoken_of(notes: Notes) -> list[Mention]:
    """The players' rabbits that a line names, by their own names or by their players'."""
    return sorted((*(m for m in notes.mentions if m.is_pc), *notes.players), key=lambda mention: mention.at)


def called_on(who: Who, doc: Doc) -> Who:
    """Whom the GM asks for a roll. The GM's own "I" is nobody's rabbit."""
    notes = notes_on(doc)
    if who.person in (Person.ALL, Person.THEY):
        return who
    named = tuple(dict.fromkeys(m.name for m in _spoken_of(notes)))
    places = [m.at for m in _spoken_of(notes)]
    between = {doc[earlier + 1 : later].text for earlier, later in pairwise(places)}
    in_a_list = len(named) > 1 and between <= {",", "and", "&", ", and"}
    if in_a_list or (who.person is Person.BOTH and len(named) == 2):
        return Who(Person.NAMED, named)
    return who if who.person in (Person.NAMED, Person.BOTH) else Who(Person.YOU)


def _with_speaker(names: tuple[str, ...], speaker: str | None, notes: Notes) -> tuple[str | None, ...]:
    """In the order said: "Wick and I", but "me and Wick"."""
    others = tuple(name for name in names if name != speaker)
    first = next((m.at for m in notes.mentions if m.name in others), None)
    leads = first is None or notes.clause_at(first).verb_at == first + 1
    return (speaker, *others) if leads else (*others, speaker)


def referents(person: Person, notes: Notes, at: int) -> list[str]:
    """Who "she" or "he" may be, likeliest first."""
    cast = notes.cast
    fitting = [pc.name for pc in cast.pcs if pc.sex is None or pc.sex == _SEXES.get(person, pc.sex)]
    in_line = [m.name for m in reversed(notes.mentions) if m.at < at]
    named = [name for name in (*in_line, *cast.recently_named) if name in fitting]
    return named or (fitting if len(fitting) == 1 else [])


def target(doc: Doc, words: Stretch, move: str, actor: str | None, pointed_at: str | None) -> str | None:
    """Whom a move is aimed at: the encoder's choice if it fits the move, or else the nearest name that does."""
    aim = traits(move).aim
    if aim == "nobody":
        return None
    notes = notes_on(doc)
    pcs = {pc.name for pc in notes.cast.pcs}

    def fits(name: str | None) -> bool:
        if name is None or name == actor:
            return False
        if aim == "npc":
            return name not in pcs
        return name in pcs or aim == "rabbit" or traits(move).kind == "character"

    if fits(pointed_at):
        return pointed_at
    nearest = sorted(notes.mentions, key=lambda m: max(2 * (words.start - m.at), m.at - words.end + 1, 0))
    options: list[str | None] = [mention.name for mention in nearest]
    if aim != "npc":
        clause = doc[words.start : notes.clause_at(words.end - 1).end]
        for token in sorted(clause, key=lambda token: token.lower_ in ("her", "his", "my")):
            if token.lower_ in _OBJECTS:
                options += referents(_OBJECTS[token.lower_], notes, token.i)
            elif token.lower_ in ("me", "my", "i"):
                options.append(notes.cast.speaker)
    return next(filter(fits, options), None)
