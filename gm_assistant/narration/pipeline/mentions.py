"""Finding the cast's names in a line. Each becomes one token, whose lemma is @pc or @npc."""

from functools import cache, lru_cache

from spacy.language import Language
from spacy.tokens import Doc, Span

from gm_assistant.narration.labels import LABELS
from gm_assistant.narration.lexicon import pattern_verbs, stem, words
from gm_assistant.narration.names import name_distance
from gm_assistant.narration.pipeline.actors import referents
from gm_assistant.narration.pipeline.notes import Mention, Notes, Person, notes_on
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold

PC, NPC = "@pc", "@npc"
_BEFORE_A_VERB = frozenset({"i", "we", "he", "she", "they", "n't", "'ll", "na"})  # a rabbit may be called Dash
_BEFORE_A_PLANT = frozenset({"in", "through", "eat", "nibble", "munch", "fresh", "wild", "sweet", "tall", "dry", "wet"})


@Language.component("warren_names")
def find_names(doc: Doc) -> Doc:
    notes = notes_on(doc)
    pcs = tuple(pc.name for pc in notes.cast.pcs)
    found = _spans(doc, pcs, notes.cast.npcs)
    merged_away = 0
    with doc.retokenize() as retokenizer:
        for span, name in found:
            notes.mentions.append(Mention(span.start - merged_away, name, name in pcs))
            if len(span) > 1:
                merged_away += len(span) - 1
                retokenizer.merge(span)
    if pronoun := _opening_pronoun(doc, notes):
        notes.mentions.insert(0, pronoun)
    played = {fold(pc.player): pc.name for pc in reversed(notes.cast.pcs) if pc.player.isalpha()}
    for token in doc:
        token.lemma_ = stem(token.norm_)
        if notes.cast.at_a_table and fold(token.text) in played:
            notes.players.append(Mention(token.i, played[fold(token.text)], True))
    for mention in notes.mentions:
        doc[mention.at].lemma_ = PC if mention.is_pc else NPC
    return doc


def _opening_pronoun(doc: Doc, notes: Notes) -> Mention | None:
    """A GM's line that opens with "she" or "he" is about the last such rabbit named, unless it is told to "you"."""
    first = next((token for token in doc if not (token.lower_ in words("lead_ins") or token.text == ",")), None)
    if first is None or first.lower_ not in ("she", "he") or notes.cast.speaker:
        return None
    rabbits = referents(Person[first.text.upper()], notes, first.i)
    known = rabbits and (len(notes.cast.pcs) == 1 or rabbits[0] in notes.cast.recently_named)
    unrivalled = not any(token.lower_ in ("you", "your") for token in doc) and all(
        mention.name not in rabbits[:1] for mention in notes.mentions
    )
    return Mention(first.i, rabbits[0], True) if known and unrivalled else None


def _spans(doc: Doc, pcs: tuple[str, ...], npcs: tuple[str, ...]) -> list[tuple[Span, str]]:
    longest = 1 + max((len(name.replace("-", " - ").replace("'", " '").split()) for name in pcs + npcs), default=-1)
    most_letters = max(map(len, pcs + npcs), default=0) + longest + 2  # with stray spaces, and two slips
    keys = [fold(token.text) for token in doc]
    options = []
    for start in range(len(doc)):
        for end in range(start + 1, min(start + longest, len(doc)) + 1):
            if not keys[start] or not (keys[end - 1] or doc[end - 1].text in "-."):
                break
            key = " ".join(filter(None, keys[start:end]))
            if len(key) > most_letters:
                break
            match = _nearest(key, pcs, npcs) if keys[end - 1] else None
            if match and _used_as_name(doc[start:end], key, *match):
                options.append((int(match[0]), start - end if match[0] < 1 else match[0], start, end, match[1]))
    taken: set[int] = set()
    found = []
    for *_, start, end, name in sorted(options):
        if taken.isdisjoint(range(start, end)):
            span = _in_full(doc[start:end], taken, pcs + npcs) if name in pcs else doc[start:end]
            taken.update(range(span.start, span.end))
            found.append((span, name))
    return sorted(found, key=lambda pair: pair[0].start)


def _in_full(name: Span, taken: set[int], cast: tuple[str, ...]) -> Span:
    """With any title or surname: "Old Hazel", "Peter Cottontail". Left beside it, they read as somebody else."""
    doc, start, end = name.doc, name.start, name.end

    def is_loose(at: int) -> bool:
        capitals = 0 <= at < len(doc) and name[0].is_title and doc[at].is_title and len(doc[at]) > 2
        return capitals and at not in taken and doc[at].text not in cast

    start -= is_loose(start - 1) and doc[start - 1].lower_ in words("titles")
    end += is_loose(end) and stem(doc[end].lower_) not in _game_words() and not is_loose(end + 1)
    return doc[start:end]


@cache
def _game_words() -> frozenset[str]:
    """Those that players capitalise: "Sorrel Bolts"."""
    return frozenset(stem(name.partition("-")[0]) for name in (*LABELS, *words("stats"), "panic"))


@lru_cache(maxsize=20_000)
def _nearest(key: str, pcs: tuple[str, ...], npcs: tuple[str, ...]) -> tuple[float, str] | None:
    ranked = sorted(
        (distance, name not in pcs, name)
        for name in {*pcs, *npcs}
        if (distance := name_distance(key, name)) is not None
    )
    if not ranked or (len(ranked) > 1 and ranked[0][:2] == ranked[1][:2]):
        return None
    return ranked[0][0], ranked[0][2]


def _used_as_name(span: Span, key: str, distance: float, name: str) -> bool:
    """Rabbits are named after plants, and near misses are often plain words: "the clover", "wick" and "kick"."""
    before = span.doc[span.start - 1].lower_ if span.start else ""
    capital = span.text[0].isupper() and before not in ("", ".", "!", "?", '"')
    parts = key.split()
    if key in common_words() and (
        before in _BEFORE_A_VERB or (before in ("to", "you", "and") and _lacks_its_capital(span))
    ):
        return False
    if distance >= 1:
        plain = [part in common_words() for part in parts]
        misspelt = not any(plain) or (len(parts) > 1 and len(parts) == len(name.split()) and not all(plain))
        split_in_two = len(parts) == 2 and distance <= 2 and not all(plain) and min(map(len, parts)) > 2
        if not (misspelt or split_in_two or (capital and len(parts) == 1 and distance < 2)):
            return False
    if is_described(name) or (capital and distance < 1):
        return True
    return before not in (words("determiners") - {"that", "no"}) | _BEFORE_A_PLANT and not (before == "'s" and distance)


def _lacks_its_capital(span: Span) -> bool:
    """Whether words are in lower case, and could be a pattern's verb, in a line that otherwise uses capitals."""
    return span.text.islower() and not span.doc.text.islower() and stem(span.text) in pattern_verbs()


def is_described(name: str) -> bool:
    """Whether an NPC goes by a description, such as "the fox", which says more than a stand-in name would."""
    return name.lower().startswith(("the ", "a ", "an "))
