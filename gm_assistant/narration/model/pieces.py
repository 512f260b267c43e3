"""What the encoder is shown: word pieces, after who speaks and the scene, with names masked by role."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from spacy.tokens import Doc, Token
from tokenizers import Tokenizer

from gm_assistant.narration.pipeline.mentions import is_described
from gm_assistant.narration.pipeline.notes import Notes, Person, Stretch, notes_on
from gm_assistant.narration.spelling import mended

# Each is one piece. First names stand for players' rabbits and surnames for NPCs, so the model can tell them apart.
_PC_STAND_INS = ("alex", "sam", "jamie", "casey", "robin", "jesse")
_NPC_STAND_INS = ("smith", "jones", "wilson", "davies")
_LONGEST_WORD = 48


@dataclass(frozen=True)
class Pieces:
    opening: list[int]
    ids: list[int]
    spans: list[tuple[int, int]]  # for each spaCy token, its pieces. "do" and "n't" share one
    closing: list[int]


def load_tokenizer(path: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(path)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True
    return tokenizer


def to_pieces(doc: Doc, tokenizer: Tokenizer) -> Pieces:
    notes = notes_on(doc)
    stand_ins, teller = _stand_ins(notes), _teller(notes)
    if teller != "player" and _opens_with_the_party(doc):
        stand_ins[0] = "you"
    text, extents = "", []
    for token in doc:
        word = stand_ins.get(token.i) or _shown(token, tokenizer)
        extents.append((len(text), len(text) + len(word)))
        text += word + token.whitespace_
    encoded = tokenizer.encode(text, add_special_tokens=False)
    first, *speaker, last = tokenizer.encode(" ".join([teller, *notes.cast.scene]).replace(":", " ") + ":").ids
    starts, ends = [start for start, _ in encoded.offsets], [end for _, end in encoded.offsets]
    spans = [(bisect_right(ends, start), bisect_left(starts, end)) for start, end in extents]
    return Pieces([first, *speaker], encoded.ids, spans, [last])


def _opens_with_the_party(doc: Doc) -> bool:
    """Whether a line starts with a "they" that, in a game under way, means the players' rabbits."""
    cast = notes_on(doc).cast
    under_way = len(cast.pcs) > 1 and bool(cast.recently_named)
    return under_way and doc[0].lower_ == "they" and not any(token.lower_ in ("you", "your") for token in doc)


def _shown(token: Token, tokenizer: Tokenizer) -> str:
    word = token.lower_[:_LONGEST_WORD]
    if word in _PC_STAND_INS:
        return "peter"
    part_of_a_word = not token.whitespace_ and token.i + 1 < len(token.doc) and not token.nbor().is_punct
    roots = (word, word.removesuffix("s"), word.removesuffix("ed"), word.removesuffix("ing"))
    known = any(tokenizer.token_to_id(root) is not None for root in roots if root == word or len(root) > 3)
    return word if known or part_of_a_word or token.is_title else mended(word)


def _teller(notes: Notes) -> str:
    """With no speaker set, a line about "I" alone still comes from a player."""
    if notes.cast.at_a_table:
        return "table"
    subjects = {clause.who.person for clause in notes.clauses} - {Person.UNSTATED}
    return "narrator" if notes.cast.speaker is None and subjects != {Person.SPEAKER} else "player"


def _stand_ins(notes: Notes) -> dict[int, str]:
    stand_ins: dict[int, str] = {}
    for is_pc, pool in ((True, _PC_STAND_INS), (False, _NPC_STAND_INS)):
        mentions = [m for m in notes.mentions if m.is_pc == is_pc and (is_pc or not is_described(m.name))]
        order = list(dict.fromkeys(mention.name for mention in mentions))
        stand_ins |= {mention.at: pool[order.index(mention.name) % len(pool)] for mention in mentions}
    return stand_ins


def places(words: Stretch, notes: Notes) -> list[int]:
    """Where each mention stands: first, second or further before some words, within them, or after."""
    before = sum(mention.at < words.start for mention in notes.mentions)
    within = sum(words.start <= mention.at < words.end for mention in notes.mentions)
    after = len(notes.mentions) - before - within
    return [
        *(min(rank, 3) for rank in reversed(range(before))),
        *(4 + min(rank, 1) for rank in range(within)),
        *(6 + min(rank, 1) for rank in range(after)),
    ]
