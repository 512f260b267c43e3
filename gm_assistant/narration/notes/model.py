"""The model of notes in numpy: it tags the mentions in a sentence, and scores each one and each pair."""

import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.model.pieces import load_tokenizer
from gm_assistant.narration.notes.labels import LINKS, PRONOUNS, RANKS, TAGS, TRAITS
from gm_assistant.narration.notes.shape import (
    CHECKSUM,
    FARTHEST,
    HEADS,
    LAYERS,
    MATRICES,
    MIDDLE_LAYER,
    WIDTH,
    Shown,
    Speller,
)

Floats = NDArray[np.float32]

# A name that is missed leaves its facts to whoever was spoken of last; one that is doubtful is only asked about.
_EAGERNESS = np.array([2 if tag == "name" else 1 for tag in TAGS], np.float32)
_STRIP = 32  # columns
_HALF, _ONE_NAME = 0.5, 0.97
_SLANG = (
    "um",
    "uh",
    "er",
    "erm",
    "ok",
    "okay",
    "oh",
    "yeah",
    "dunno",
    "idk",
    "lol",
    "btw",
    "obvs",
    "tho",
    "rip",
    "im",
    "aka",
)
_A_RABBIT_CALLED = re.compile(
    r"\b(?:rabbit|doe|buck)(?: from the [a-z]+)? (?:called|named)$|\b(?:call(?:s|ed|ing)?|named) (?:him|her)$"
)
_HONORIFICS = ("mr", "mrs", "ms")
_NO_NAMES = STOP_WORDS.union(_SLANG) - {"will", "may"} | {"sure", "yep", "fine", "nope"}


@dataclass(frozen=True)
class Mention:
    """Words `start` to `end`. Its kind is name, reference, detail, or sentence for whoever is meant but not named."""

    kind: str
    start: int
    end: int
    chance: float = 1


@dataclass(frozen=True)
class Scores:
    mentions: tuple[Mention, ...]
    traits: Floats
    links: Floats

    def trait(self, label: str, mention: int) -> float:
        return float(self.traits[mention, TRAITS.index(label)])

    def link(self, label: str) -> Floats:
        return self.links[:, :, LINKS.index(label)]

    def without_the_unsaid(self) -> "Scores":
        """But for the names of kits whose birth was told."""
        links, naming = self.links.copy(), LINKS.index("naming")
        links[0], links[:, 0] = 0, 0
        links[0, :, naming] = self.links[0, :, naming]
        return Scores(self.mentions, self.traits, links)

    def correcting(self) -> "Scores":
        traits = self.traits.copy()
        traits[0, TRAITS.index("fix")] = 1
        return Scores(self.mentions, traits, self.links)

    def parted(self, pronoun: int, name: int) -> "Scores":
        """Without the deaths and killings that the name has only because the pronoun was taken to mean it."""
        traits, links, dead = self.traits.copy(), self.links.copy(), TRAITS.index("dead")
        traits[name, dead] *= traits[pronoun, dead] < _HALF
        killings = links[:, :, LINKS.index("kill")]
        for table in (killings, killings.T):
            table[name] *= table[pronoun] < _HALF
        return Scores(self.mentions, traits, links)


def _sigmoid(values: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values), np.float32)


def _gelu(values: Floats) -> Floats:
    return np.asarray(0.5 * values * (1 + np.tanh(values * (0.7978846 + 0.0356774 * values * values))), np.float32)


def _softmax(values: Floats) -> Floats:
    raised = np.exp(values - values.max(-1, keepdims=True))
    return np.asarray(raised / raised.sum(-1, keepdims=True), np.float32)


def _standardised(values: Floats, epsilon: float) -> Floats:
    share = np.full((values.shape[-1], 1), 1 / values.shape[-1], np.float32)
    centred = values - values @ share
    return np.asarray(centred / np.sqrt((centred * centred) @ share + epsilon), np.float32)


def _in_strips(weight: Floats) -> Floats:
    """BLAS multiplies a small matrix where it lies, but first copies a large one, which takes as long again."""
    outputs, inputs = weight.shape
    return np.ascontiguousarray(weight.reshape(-1, math.gcd(outputs, _STRIP), inputs).transpose(0, 2, 1))


class NotesModel:
    """Mirrors `training/network.py`."""

    def __init__(self, tokenizer: Path, parameters: Path, ours: Path) -> None:
        self._weights: dict[str, Floats] = {name: value.astype(np.float32) for name, value in load_file(ours).items()}
        try:
            self._speller = Speller(load_tokenizer(str(tokenizer)))
            self._adapt(load_file(parameters))
        except Exception as error:  # neither library has an error class of its own
            raise GmAssistantError(
                f"The model of family notes in {parameters.parent} is damaged, or is another."
            ) from error
        self.read = lru_cache(maxsize=64)(self._read)

    def _adapt(self, base: dict[str, Floats]) -> None:
        weights, checksum = self._weights, 0
        for name in sorted(base):
            if name.startswith(("embeddings.", "encoder.")) and name.endswith((".weight", ".bias")):
                checksum = zlib.crc32(base[name].data, checksum)
        if checksum != CHECKSUM:
            raise ValueError("These are other weights.")
        weights |= {name: value for name, value in base.items() if "LayerNorm" in name or "_embeddings" in name}
        for layer in range(LAYERS):
            for matrix, names in MATRICES.items():
                a, b, bias = (weights.pop(f"adapters.{layer}_{matrix}_{part}") for part in ("a", "b", "bias"))
                weight = np.concatenate([base.pop(f"encoder.layer.{layer}.{name}.weight") for name in names])
                weights |= {f"{layer}_{matrix}.weight": weight + b @ a, f"{layer}_{matrix}.bias": bias}
        for name in [name for name in weights if name.endswith(".weight") and name.count(".") == 1]:
            weights[name] = _in_strips(weights[name])

    def _linear(self, state: Floats, name: str) -> Floats:
        strips = state @ self._weights[f"{name}.weight"]
        return strips.transpose(1, 0, 2).reshape(len(state), -1) + self._weights[f"{name}.bias"]

    def _norm(self, state: Floats, name: str) -> Floats:
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return _standardised(state, 1e-12) * weight + bias

    def _encode(self, shown: Shown) -> Floats:
        word, place, kind = (
            self._weights[f"embeddings.{part}_embeddings.weight"] for part in ("word", "position", "token_type")
        )
        state = self._norm(word[shown.ids] + place[: len(shown.ids)] + kind[0], "embeddings")
        state, states = state + self._weights["shapes"][shown.shapes], []
        for layer in range(LAYERS):
            heads = self._linear(state, f"{layer}_qkv").reshape(len(state), 3, HEADS, -1).transpose(1, 2, 0, 3)
            query, key, value = np.ascontiguousarray(heads)
            attended = _softmax(query @ key.transpose(0, 2, 1) * (WIDTH // HEADS) ** -0.5) @ value
            change = self._linear(attended.transpose(1, 0, 2).reshape(-1, WIDTH), f"{layer}_out")
            state = self._norm(state + change, f"encoder.layer.{layer}.attention.output")
            change = self._linear(_gelu(self._linear(state, f"{layer}_up")), f"{layer}_down")
            state = self._norm(state + change, f"encoder.layer.{layer}.output")
            states.append(state)
        return self._linear(np.concatenate([states[MIDDLE_LAYER], state], -1), "narrow")

    def _lstm(self, words: Floats, name: str) -> Floats:
        into, again, bias, other_bias = (
            self._weights[f"{name}.{part}_l0"] for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        hidden = cell = np.zeros(again.shape[1], np.float32)
        outputs = []
        for given in words @ into.T + bias + other_bias:
            gates = (given + again @ hidden).reshape(4, -1)
            admit, keep, _, show = _sigmoid(gates)
            cell = keep * cell + admit * np.tanh(gates[2])
            hidden = show * np.tanh(cell)
            outputs.append(hidden)
        return np.array(outputs)

    def _read(self, words: tuple[str, ...], known: tuple[str, ...]) -> Scores:
        shown = self._speller.show(words, known)
        share = (np.arange(len(words) + 1)[:, None] == shown.words).astype(np.float32)
        states = share / share.sum(-1, keepdims=True) @ self._encode(shown)
        both_ways = np.concatenate([self._lstm(states, "onward"), self._lstm(states[::-1], "backward")[::-1]], -1)
        states = _standardised(states + both_ways, 1e-5)
        alone = _gelu(self._linear(states, "word"))
        mentions = _mentions(words, known, _softmax(self._linear(alone[1:], "tags")))
        places = np.array([mention.start + 1 for mention in mentions])
        return Scores(mentions, _sigmoid(self._linear(alone[places], "traits")), self._links(states, places))

    def _links(self, states: Floats, places: NDArray[np.int64]) -> Floats:
        first, second, left, right, between = np.split(self._linear(states, "sides"), 5, -1)
        total, order = between.cumsum(0)[places], np.arange(len(places))
        mean = (total[None] - total[:, None]) / np.sqrt(np.abs(places - places[:, None]).clip(1))[..., None]
        apart = (order - order[:, None]).clip(-FARTHEST, FARTHEST)
        apart[0, 1:], apart[1:, 0] = FARTHEST, -FARTHEST
        summed = _gelu(first[places, None] + second[places] + mean + self._weights["apart"][apart + FARTHEST])
        pairs = np.concatenate([summed, left[places, None] * right[places]], -1).reshape(len(places) ** 2, -1)
        logits = self._linear(_gelu(self._linear(pairs, "pair")), "links")
        return _sigmoid(logits).reshape(len(places), len(places), -1)


def _is_no_name(word: str, place: int) -> bool:
    return word == "The" or (word.lower() in _NO_NAMES and (word.islower() or not place or len(word) == 1))


def _is_introduced(words: Sequence[str], place: int) -> bool:
    return words[place].istitle() and bool(_A_RABBIT_CALLED.search(" ".join(words[max(0, place - 6) : place])))


def _is_a_title(words: Sequence[str], place: int) -> bool:
    """As in "she bit the Captain", but not "she is the Captain" or "the Captain of the Owsla"."""
    before, after = words[max(0, place - 2) : place], "".join(words[place + 1 : place + 2])
    alone = list(before[1:]) == ["the"] and before[0] not in ("is", "was", "'s", "became", "now", ",", "as", "(")
    return words[place].istitle() and words[place].lower() in RANKS and alone and not (after == "of" or after.istitle())


def _is_surname(words: Sequence[str], place: int, chances: Floats) -> bool:
    """Two capitalised names side by side are one, unless they are in a list without commas."""
    following = place + 1 < len(words) and (words[place + 1] == "and" or chances[place + 1, 0] < _HALF)
    capitals = words[place].istitle() and words[place - 1].istitle() and words[place] != words[place - 1]
    commas = any(word == "," and chances[at - 1, 0] < _HALF for at, word in enumerate(words[:place]))
    return capitals and (commas or not following)


def _mentions(words: Sequence[str], known: Sequence[str], chances: Floats) -> tuple[Mention, ...]:
    found = [Mention("sentence", -1, -1)]
    capitals = sum(word.istitle() and len(word) > 1 for word in words[1:]) > 1  # then a name would have one
    for place, word in enumerate(words):
        likeliest = TAGS[int((chances[place] * _EAGERNESS).argmax())]
        likeliest = "" if capitals and word.islower() and likeliest == "name" else likeliest
        following = "".join(words[place + 1 : place + 2])
        named = following.isalpha() and (known[place + 1] or chances[place + 1, 0] < _HALF)
        styling = word.lower() in RANKS and (following.istitle() or named)
        likeliest = "" if styling else likeliest
        tag = (
            "name"
            if known[place] or " " in word or _is_introduced(words, place)
            else "reference"
            if word.lower() in PRONOUNS or _is_a_title(words, place)
            else likeliest
        )
        kind, last = tag.rstrip("+"), found[-1]
        # In a list without capitals or commas, two names are likelier than one of two words.
        apart = kind == "name" and word.islower() and chances[place].max() < _ONE_NAME
        joined = (tag.endswith("+") and not apart and word != words[place - 1]) or (
            tag == "name" and _is_surname(words, place, chances)
        )
        if tag.startswith("name") and place and words[place - 1].lower() in _HONORIFICS and not known[place]:
            found[len(found) - (last.end == place) :] = [
                Mention(kind, place - 1, place + 1, float(1 - chances[place, 0]))
            ]
        elif joined and (last.kind, last.end) == (kind, place) and not (known[place] or known[place - 1]):
            found[-1] = Mention(kind, last.start, place + 1, last.chance)
        elif kind and word[0].isalnum() and not (kind == "name" and _is_no_name(word, place) and not known[place]):
            sure = known[place] or " " in word or _is_introduced(words, place)
            sure = sure or _is_a_title(words, place)
            chance = 1 if sure else sum(chances[place, at] for at, each in enumerate(TAGS) if kind in each)
            found.append(Mention(kind, place, place + 1, float(chance)))
    return tuple(found)
