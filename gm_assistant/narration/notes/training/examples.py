"""Turns drafted sentences into labelled examples, typed as carelessly as people type."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from gm_assistant.narration.notes.labels import HE, LINKS, MUTUAL, PRONOUNS, SHE, TAGS, TRAITS, WORD
from gm_assistant.narration.notes.training.frames import ClashError, Draft, Frame, Role, Rules, Said, Told

UNSURE = -1  # a label that the loss passes over
_MOST_WORDS = 58
_UNTRIED, _HARD, _HOPELESS = 0.6, 2, 4  # losses of one sentence
_FORGETTING, _LEAST_NEED = 0.4, 0.08
_SEXES = [TRAITS.index("doe"), TRAITS.index("buck")]
_SAME = LINKS.index("same")
_SHORT = {
    "and": ("n", "&", "+"),
    "are": ("r",),
    "with": ("w",),
    "is": ("s",),
    "because": ("cos",),
    "babies": ("babys",),
}
_UNFIT = re.compile(r"[{}<|~$#*.?!]|(?<!%)\b[A-Z][a-z]")
_OF_FAMILY = re.compile(
    r"\b(d[iy]e|dead|death|kill|kits?\b|kitten|litter|mate|mother|father|mum|dad|son|daughter|sister|brother|doe|buck|"
    r"born|birth|friend|aunt|uncle|cousin|gran|bab|chief|captain|girl|boy|twin|child|wife|husband)",
    re.IGNORECASE,
)


@dataclass
class Example:
    """Word 0, and mention 0, are the sentence itself."""

    words: list[str]
    known: list[str]
    tags: list[int]
    mentions: list[int]
    traits: NDArray[np.int8]
    links: NDArray[np.int8]
    frames: list[Frame]


class Practice:
    """Drafts are cheap and steps are dear, so frames that the model already reads well are mostly passed over."""

    def __init__(self) -> None:
        self._losses: dict[Frame, float] = {}

    def learn(self, example: Example, loss: float) -> None:
        for frame in example.frames:
            last = self._losses.get(frame, _UNTRIED)
            self._losses[frame] = last + _FORGETTING * (min(loss, _HOPELESS) - last)

    def need(self, frames: list[Frame]) -> float:
        """The chance that a draft is worth a place in a batch."""
        return max([_LEAST_NEED, *(self._losses.get(frame, _UNTRIED) / _HARD for frame in frames)])


def play_rules(folder: Path) -> Rules:
    """Lines of ordinary play from the move reader's corpus, which tell nothing of families, as frames.

    `play` is a sentence, and `play_deed` what a rabbit did.
    """
    lines = (line for path in sorted(folder.glob("*.txt")) for line in path.read_text("utf-8").splitlines())
    bare = (re.sub(r"^GM: |\|[^]]*\]|<[\w.-]+:|[][>]", "", line) for line in lines if line[:1] not in "#@")
    plain = {re.sub(r"\{([A-Z])\}", r"%\1", line.replace("’", "'")).strip(" .") for line in bare}
    named = sorted(
        re.sub("%N", "%D", line) for line in plain if 3 < len(line.split()) < 20 and not _UNFIT.search(line[1:])
    )
    named = [line for line in named if not _OF_FAMILY.search(line)]
    deeds = [line[3:] for line in named if re.match(r"%A [a-z]", line) and len(line.split()) < 15]
    sentences = [line for place, line in enumerate(named) if "%" in line or place % 4 == 0]
    return {
        "play": ("", [Frame(1, line[0].lower() + line[1:], "") for line in sentences]),
        "play_deed": ("A", [Frame(1, line, "") for line in deeds]),
    }


def examples(rules: Rules, seed: int, held_out: bool | None, practice: Practice | None = None) -> Iterator[Example]:
    """Without end. They use a held-out frame, or none, or any if `held_out` is None."""
    chance = Random(seed)
    while True:
        draft = Draft(rules, chance)
        with suppress(ClashError):
            draft.write("line")
            wanted = held_out in (None, any(frame.held_out for frame in draft.frames))
            wanted &= not practice or chance.random() < practice.need(_telling(draft))
            if wanted and len(WORD.findall(draft.text)) <= _MOST_WORDS:
                yield _labelled(draft, chance)


def _telling(draft: Draft) -> list[Frame]:
    """The frames that give a sentence its shape: the two with the most words of their own."""
    return sorted(draft.frames, key=lambda frame: frame.wordiness)[-2:]


def _typed(draft: Draft, chance: Random) -> tuple[list[tuple[str, str, Said | None]], set[Said]]:
    """Each word, its key if it is a known name, and its mention; and the names that have swallowed an "'s"."""
    style = chance.random()
    lower, unpunctuated, sloppy = style < 0.24, style < 0.13 or style > 0.83, 0.1 < style < 0.24
    opening = not unpunctuated and chance.random() < 0.85  # with a capital
    familiar = chance.choice((0, 0.2, 0.4, 0.6, 0.8, 1))
    known = {said.role: chance.random() < familiar for said in draft.said}
    typed: list[tuple[str, str, Said | None]] = []
    bare_s: set[Said] = set()
    for found in WORD.finditer(draft.text):
        word = found[0]
        said = next((said for said in draft.said if said.start < found.end() and found.start() < said.end), None)
        last, last_key, last_said = typed[-1] if typed else ("", "", None)
        key = said.role.name if said and said.tag == "name" and known[said.role] else ""
        if (key and said is last_said) or (unpunctuated and word in ',.;:-—()!"'):
            continue
        if word in ",.;:)!" and last == ",":
            typed.pop()
        elif word == "," and (not last or last in ".;:(-!"):
            continue
        if word == "'s" and last_said and last_said.tag == "name" and not last_key and lower and chance.random() < 0.5:
            typed[-1] = (f"{last}s", "", last_said)
            bare_s.add(last_said)
            continue
        if not said and sloppy:
            word = _slipped(word, chance)
        if unpunctuated and not (said and said is last_said) and word[0] != "'" and chance.random() < 0.035:
            stumble = word.lower() if not said and chance.random() < 0.25 else draft.any_of("stumble")
            typed += [(each.lower() if lower else each, "", None) for each in WORD.findall(stumble)]
        word = word[0].upper() + word[1:] if opening and not typed else word
        typed.append((word.lower() if lower else word, key, said))
    return typed or [("ok", "", None)], bare_s


def _slipped(word: str, chance: Random) -> str:
    if word in _SHORT and chance.random() < 0.15:
        return chance.choice(_SHORT[word])
    if len(word) > 4 and chance.random() < 0.06:
        at = chance.randrange(1, len(word) - 1)
        head, tail = word[:at], word[at:]
        return chance.choice((head + tail[1:], head + tail[0] + tail, head + tail[1] + tail[0] + tail[2:]))
    return word.replace("n't", "nt")


def _labelled(draft: Draft, chance: Random) -> Example:
    typed, bare_s = _typed(draft, chance)
    tags, places, said = [UNSURE], [0], [Said(draft.unsaid, "sentence", -9, -9)]
    for place, (word, _, mention) in enumerate(typed, 1):
        if not mention and word.lower() in PRONOUNS:
            mention = Said(Role(), "unlinked", -9, -9)
        tag = "" if not mention else mention.tag if mention.tag in ("name", "detail") else "reference"
        if mention and mention is said[-1]:
            tag = "" if tag == "reference" else f"{tag}+"
        elif mention:
            places.append(place)
            said.append(mention)
        tags.append(TAGS.index(tag))
    words = [word for word, _, _ in typed]
    labels = _Labels(draft, said, ["", *(words[place - 1].lower() for place in places[1:])])
    for told in draft.told:
        labels.tell(told)
    labels.traits[[said.index(each) for each in bare_s], TRAITS.index("bare_s")] = 1
    return Example(words, [key for _, key, _ in typed], tags, places, labels.traits, labels.links, _telling(draft))


class _Labels:
    """A fact is labelled on the mentions that tell it. Other mentions of the same rabbits are left unsure."""

    def __init__(self, draft: Draft, said: list[Said], words: list[str]) -> None:
        self._draft, self._said, self._words = draft, said, words
        self._who = [set(draft.rabbits(each.role)) for each in said]
        self.traits = np.zeros((len(said), len(TRAITS)), np.int8)
        self.links = np.zeros((len(said), len(said), len(LINKS)), np.int8)
        for place, word in enumerate(words):
            earlier = [other for other in range(1, place) if self._who[other] <= self._who[place]]
            if word in HE | SHE:
                self.traits[place, _SEXES] = UNSURE
            if said[place].tag in ("name", "detail") or earlier or word in ("him", "her"):
                value = UNSURE if said[place].tag == "name" else 1
                self.links[place, earlier, _SAME] = self.links[earlier, place, _SAME] = value
            elif word in PRONOUNS:
                self.links[place, :place, _SAME] = self.links[:place, place, _SAME] = UNSURE

    def _all(self, role: Role) -> list[int]:
        rabbits = set(self._draft.rabbits(role))
        return [place for place, who in enumerate(self._who) if who <= rabbits]

    def _anchors(self, role: Role, told: Told) -> list[int]:
        if role is self._draft.unsaid:
            return [0]
        said, everywhere = self._said, self._all(role)
        inside = [place for place in everywhere if told.start <= said[place].start < told.end]
        before = [place for place in everywhere if said[place].start < told.start]
        firm = [place for place in before if said[place].tag != "his" or said[place].end > told.start - 3]
        named = [place for place in inside if said[place].tag == "name"]
        pool = named + [place for place in inside if said[place].tag != "his"] or firm[::-1] or inside or everywhere
        chosen: list[int] = []
        for place in pool:
            if not any(self._who[place] & self._who[other] for other in chosen):
                chosen.append(place)
        return chosen

    def tell(self, told: Told) -> None:
        first, last = told.roles[0], told.roles[-1]
        if told.label in TRAITS:
            column = self.traits[:, TRAITS.index(told.label)]
            column[[place for place in self._all(first) if not column[place]]] = UNSURE
            column[self._anchors(first, told)] = 1
            return
        table = self.links[:, :, LINKS.index(told.label)]
        for pairs, value in (
            (product(self._all(first), self._all(last)), UNSURE),
            (product(self._anchors(first, told), self._anchors(last, told)), 1),
        ):
            for one, other in pairs:
                if one == other and one and len(self._who[one]) == 1:
                    continue
                for pair in ((one, other), (other, one))[: 1 + (told.label in MUTUAL)]:
                    table[pair] = 1 if table[pair] == 1 else value
