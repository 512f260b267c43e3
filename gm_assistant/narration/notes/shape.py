"""The pretrained encoder that the model of notes adapts, and what it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
CHECKSUM = 0x27D16A4D  # CRC-32 of the weights and biases that we use
LAYERS, WIDTH, HEADS, MIDDLE_LAYER = 6, 384, 12, 2
MATRICES = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "out": ("attention.output.dense",),
    "up": ("intermediate.dense",),
    "down": ("output.dense",),
}
FARTHEST = 16  # mentions apart, in either direction

_MOST_PIECES_A_WORD = 4
_OPEN, _CLOSE, _UNKNOWN = 101, 102, 100
# Each is one piece. A known rabbit is shown as one of these, so that a rabbit called Rush reads as well as any.
_STAND_INS = ("alex", "sam", "jamie", "casey", "robin", "jesse", "morgan", "taylor", "jordan", "riley", "quinn", "drew")
# The encoder has no piece for these signs, and would take them all for one.
_SIGNS = {"♂": "male", "♀": "female", "⚭": "♥", "❤": "♥", "✝": "†", "☠": "†", "💀": "†", "🪦": "†", "¦": "|"}
_PLAIN, _CAPITAL, _SHOUTED, _KNOWN = range(4)


@dataclass(frozen=True)
class Shown:
    """A sentence as pieces. Word 0 is the sentence itself."""

    ids: list[int]
    shapes: list[int]
    words: list[int]


class Speller:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._pieces: dict[str, list[int]] = {}

    def _spelt(self, word: str) -> list[int]:
        if word not in self._pieces:
            ids = self._tokenizer.encode(_SIGNS.get(word, word), add_special_tokens=False).ids
            self._pieces[word] = ids[:_MOST_PIECES_A_WORD] or [_UNKNOWN]
        return self._pieces[word]

    def show(self, words: Sequence[str], known: Sequence[str]) -> Shown:
        """`known` has, for each word that is a known rabbit's name, a key for that name."""
        ids, shapes, owners = [_OPEN], [_PLAIN], [0]
        order = list(dict.fromkeys(filter(None, known)))
        for place, (word, key) in enumerate(zip(words, known, strict=True), 1):
            pieces = self._spelt(_STAND_INS[order.index(key) % len(_STAND_INS)] if key else word.lower())
            shape = _SHOUTED if word.isupper() and len(word) > 1 else _CAPITAL if word[0].isupper() else _PLAIN
            ids += pieces
            shapes += [_KNOWN if key else shape] * len(pieces)
            owners += [place] * len(pieces)
        return Shown([*ids, _CLOSE], [*shapes, _PLAIN], [*owners, 0])
