"""The names that a player gives to a litter."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from string import capwords

from gm_assistant.narration.context import Context
from gm_assistant.narration.home_words import found, keys_found, written
from gm_assistant.narration.intents import HomeLife
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.colour import mood_of
from gm_assistant.narration.recognisers.home import LONGEST
from gm_assistant.narration.spelling import common_words
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.lineage import LitterBorn
from gm_assistant.text import capitalised, fold, straighten

_TURNS_TO_ANSWER, _LATELY = 3, 12  # turns
_LONGEST_NAME = 3  # words
_CAPITALISED = re.compile(r"[^\W\d_a-z][\w'-]*(?: [^\W\d_a-z][\w'-]*)*")
_CLAUSES = re.compile(r'[,;:.!?&"]|\b(?:and|but|then|plus)\b', re.IGNORECASE)


def _litters(context: Context, turns: int) -> Iterator[tuple[RabbitId, ...]]:
    events = (event for turn in islice(context.past(), turns) for event in reversed(turn.events))
    return (event.kits for event in events if isinstance(event, LitterBorn) and event.kits)


def _is_a_name(words: str) -> bool:
    said = fold(words).split()
    small = {*listed("pronouns"), *listed("determiners"), *listed("being"), *intents("home")["no_names"]}
    return 0 < len(said) <= (_LONGEST_NAME if words.istitle() else _LONGEST_NAME - 1) and small.isdisjoint(said)


def _is_everyday(context: Context, word: str) -> bool:
    """Rabbits are named for plants and things, however common."""
    library = context.scene.library
    return fold(word) in common_words() and not (
        library.nouns.noun_in(word) == fold(word) or capitalised(word) in library.names
    )


def _listed_in(text: str) -> tuple[tuple[str, ...], bool]:
    """The names that it begins with, and whether they are all of it."""
    parts = [part.strip(" \"'.!") for part in written("between_names").split(written("after_names").sub("", text))]
    names = tuple(capwords(part) if part.islower() else capitalised(part) for part in takewhile(_is_a_name, parts))
    return names, len(names) == len(parts)


def _as_a_bare_list(line: Line, kits: Sequence[RabbitId]) -> tuple[str, ...]:
    """With no capitals to go by, there must be one for each kit, or several that are no everyday words."""
    names, whole = _listed_in(line.text if "," in line.text or " and " in line.text else ", ".join(line.text.split()))
    rare = sum(not _is_everyday(line.context, name) for name in names)
    one_each = len(names) == len(kits) and ("," in line.text or " and " in line.text)
    several = len(names) > 1 and all(" " not in name for name in names) and (one_each or 2 * rare > len(names))
    return names if whole and several and not line.context.kin.names_in(line.text) and not mood_of(line) else ()


def _new_name_in(line: Line, clause: str, kits: Sequence[RabbitId], *, opening: bool, in_a_list: bool) -> str:
    """Its last capitalised words, if nothing has that name. A sentence's first word must be more than its capital."""
    context, name = line.context, ""
    taken = {*STATS, "panic", fold(context.stage.home.name), *(fold(move.name) for move in context.book.moves.values())}
    for run in _CAPITALISED.finditer(clause):
        words, after = run[0].split(), fold(clause[run.end() :])
        runs_on = after and not found("after_a_name", after)
        if opening and not (run.start() or in_a_list) and (runs_on or _is_everyday(context, words[0])):
            del words[0]
        said = " ".join(words[bool(words) and words[0] in map(context.name, kits) :])
        living = any(context.kin.rabbit(one).alive for one in context.kin.named(said))
        name = said if _is_a_name(said) and not living and fold(said) not in taken else name
    return name


def described(context: Context, clause: str, kits: Sequence[RabbitId], free: Sequence[RabbitId]) -> RabbitId | None:
    """By its present name, its place in the litter or its sex."""
    places = (int(key) for key in keys_found("ordinals", fold(clause)))
    sexes = list(keys_found("sexes", fold(clause)))
    meant = [*context.kin.names_in(clause), *(kits[place] for place in places if -len(kits) <= place < len(kits))]
    meant += [one for one in free if context.kin.rabbit(one).sex in sexes] or [*free[:1]] * bool(sexes)
    return next((one for one in meant if one in free), None)


def _amid_words(line: Line, kits: Sequence[RabbitId]) -> tuple[dict[RabbitId, str], bool]:
    """A name for each clause that has a new one, and whether any clause says which kit it is for."""
    text = written("a_kits_name").sub(lambda one: f"{one['before']}{capitalised(one['name'])}", straighten(line.text))
    text, placed, rest = written("in_honour").sub("", text), dict[RabbitId, str](), list[str]()
    for sentence in re.split(r'(?<=[.!?"])', text):
        clauses = [clause for part in _CLAUSES.split(sentence) if (clause := part.strip())]
        in_a_list = len(clauses) > 1 and all(clause.istitle() for clause in clauses)
        for at, clause in enumerate(clauses):
            if name := _new_name_in(line, clause, kits, opening=not at, in_a_list=in_a_list):
                kit = described(line.context, clause, kits, [one for one in kits if one not in placed])
                placed |= {kit: name} if kit else {}
                rest += [] if kit else [name]
    return placed | dict(zip((one for one in kits if one not in placed), rest, strict=False)), bool(placed)


def _christening(line: Line, kits: Sequence[RabbitId], names: Sequence[str]) -> HomeLife:
    """A single kit's sex was only drawn, and gives way to "him" or "her"."""
    sex = tuple(keys_found("called", line.folded))[:1] * (len(kits) == len(names) == 1)
    return HomeLife(Act("gm.name-kits", targets=tuple(kits), cues=sex, answers={"names": tuple(names)}))


def given(line: Line) -> Iterator[Claim]:
    """Just after the birth, any new names will do. Later, the line must speak of naming, and of kits."""
    context, text, unnamed = line.context, straighten(line.text), line.context.stage.home.unnamed
    in_play = context.table.mode != "family" and context.table.sheets
    if not in_play or len(text) > LONGEST or ("?" in text and not found("suggesting", line.folded)):
        return
    naming = found("naming", line.folded)
    newest = unnamed or (next(_litters(context, _LATELY), ()) if naming else ())
    if not (kits := tuple(kit for kit in newest if kit in context.kin)):
        return
    just_born = kits == unnamed and any(_litters(context, _TURNS_TO_ANSWER))
    listing = written("naming_kits").search(text) or (len(kits) == 1 and written("naming_the_kit").search(text))
    (names, whole), (placed, which) = _listed_in(listing["names"] if listing else ""), _amid_words(line, kits)
    only = [fold(name) for name in placed.values()] == [line.folded]
    of_kits = found("naming_one", line.folded) or (naming and set(context.kin.names_in(text)) & set(unnamed))
    if just_born and found("keeping_names", line.folded):
        yield line.whole(_christening(line, kits, ()))
    elif names and (whole or not placed):
        yield line.whole(_christening(line, kits, names))
    elif placed and ((just_born and (naming or which or only or len(placed) > 1)) or (of_kits and (which or names))):
        yield line.whole(_christening(line, list(placed), list(placed.values())))
    elif just_born and (names := _as_a_bare_list(line, kits)):
        yield line.whole(_christening(line, kits, names))
