"""Turning corpus lines into batches of arrays for the adapter."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from gm_assistant.narration.labels import NONE, SLOTS, traits
from gm_assistant.narration.model.base_model import MOST_NAMES, MOST_PIECES, TOKENIZER, UNNAMED_ACTORS, UNNAMED_TARGETS
from gm_assistant.narration.model.pieces import Pieces, load_tokenizer, places, to_pieces
from gm_assistant.narration.model.preparing import base_file
from gm_assistant.narration.pipeline.notes import Stretch, notes_on
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.adapter import Batch
from gm_assistant.narration.training.augment import augmented
from gm_assistant.narration.training.corpus import Line, Mark
from gm_assistant.narration.training.staging import NAMES, Staged, stage

_PIECES_PER_BATCH = 768
_MASKED = 0.03
_LOOSE_EDGE = 2  # writers differ by a word or two over where a mark begins and ends
_MOST_FAIR = 4
_LONGEST_MEANING = 24  # tokens

Example = dict[str, Any]  # one line's row of each array of a batch; "pointed" has a row for each of its moves


def batches(lines: list[Line], labels: Sequence[str], random: Random) -> list[Batch]:
    """One pass over the corpus, in batches of like length, so that little is padding."""
    reader = Reader(None)
    reader.nlp.select_pipes(enable=["warren_names", "warren_clauses"])
    tokenizer = load_tokenizer(str(base_file(TOKENIZER)))
    index = {label: at for at, label in enumerate(labels)}
    examples = [
        _example(stage(line, reader), tokenizer, index, random)
        for line in augmented(lines, random)
        if line.text.strip()
    ]
    random.shuffle(examples)
    groups: list[list[Example]] = [[]]
    for example in sorted((one for one in examples if len(one["ids"]) <= MOST_PIECES), key=lambda one: len(one["ids"])):
        if (len(groups[-1]) + 1) * len(example["ids"]) > _PIECES_PER_BATCH:
            groups.append([])
        groups[-1].append(example)
    random.shuffle(groups)
    return [_stacked(group) for group in groups]


def _stacked(examples: list[Example]) -> Batch:
    """Every row is padded with -1."""
    columns = defaultdict(list)
    for number, example in enumerate(examples):
        rows = [example, *({**move, "move_line": [number]} for move in example.pop("pointed"))]
        for name, values in (item for row in rows for item in row.items()):
            columns[name].append(np.array(values, np.int16))
    batch = {}
    for name, arrays in columns.items():
        batch[name] = np.full((len(arrays), max(1, *map(len, arrays)), *arrays[0].shape[1:]), -1, np.int16)
        for at, values in enumerate(arrays):
            batch[name][at, : len(values)] = values
    return batch


def _example(staged: Staged, tokenizer: Tokenizer, index: dict[str, int], random: Random) -> Example:
    pieces, parts = to_pieces(staged.doc, tokenizer), staged.parts
    lengths = {at: words.end - words.start for words, _ in staged.marks for at in range(words.start, words.end)}
    openings = {words.start for words, _ in staged.marks}
    meant = _some_words(staged, random)
    meant_pieces = pieces.ids[pieces.spans[meant.start][0] : pieces.spans[meant.end - 1][1]]
    doers = (one for one in staged.marks if one[1].kind == "move" and one[1].labels[0] != "time-goes-by")
    return {
        "ids": _masked(staged, pieces, lengths, tokenizer.token_to_id("<mask>") or 0, random),
        "spans": np.array(pieces.spans) + len(pieces.opening),
        "fair": _fair_labels(staged, index),
        "mark_length": [lengths.get(at, 0) for at in range(len(parts))],
        "slots": [SLOTS.index(part.slot) if part.complete else -1 for part in parts],
        "openings": [int(at in openings) if part.complete or part.mark else -1 for at, part in enumerate(parts)],
        "meant": [meant.start, meant.end],
        "meant_ids": [pieces.opening[0], *meant_pieces, *pieces.closing],
        "pointed": [_pointed(staged, words, mark) for words, mark in doers],
    }


def _masked(staged: Staged, pieces: Pieces, lengths: dict[int, int], mask: int, random: Random) -> list[int]:
    """Hiding a word of a long move now and then makes the model use the rest. Hiding others could change the label."""
    names = {mention.at for mention in notes_on(staged.doc).mentions}
    moving = (at for at, part in enumerate(staged.parts) if part.mark and part.mark.kind == "move")
    hidden = {pieces.spans[at][0] for at in moving if lengths[at] > 4 and at not in names and random.random() < _MASKED}
    return [*pieces.opening, *(mask if at in hidden else piece for at, piece in enumerate(pieces.ids)), *pieces.closing]


def _fair_labels(staged: Staged, index: dict[str, int]) -> list[list[int]]:
    """For each token. One past the last label stands for anything but a move."""
    fair = [
        [index[label] for label in part.mark.labels] if part.mark else [index[NONE] if part.complete else len(index)]
        for part in staged.parts
    ]
    for words, mark in staged.marks if len(staged.marks) == 1 else ():
        for at in range(max(words.start - 1, 0), min(words.end + _LOOSE_EDGE, len(fair))):
            if not staged.parts[at].mark and (mark.kind == "move" or staged.doc[at].is_punct):
                fair[at] += [index[label] for label in mark.labels if label != NONE]
    return [[*labels, *[-1] * _MOST_FAIR][:_MOST_FAIR] for labels in fair]


def _some_words(staged: Staged, random: Random) -> Stretch:
    """A mark, a slot or a clause, whose meaning is to be learned from the pretrained encoder."""
    runs = (
        list(run) for slot, run in groupby(range(len(staged.parts)), lambda at: staged.parts[at].slot) if slot != NONE
    )
    marks = [words for words, _ in staged.marks]
    words = random.choice(
        [*marks, *marks, *(Stretch(run[0], run[-1] + 1) for run in runs), *notes_on(staged.doc).clauses]
    )
    return Stretch(words.start, min(words.end, words.start + _LONGEST_MEANING))


def _pointed(staged: Staged, words: Stretch, mark: Mark) -> Example:
    """Who makes a move and on whom, among the unnamed choices and then the line's names."""
    notes = notes_on(staged.doc)
    names = list(dict.fromkeys(mention.name for mention in notes.mentions))
    acting = {role if role in UNNAMED_ACTORS else NAMES[role] for role in mark.actors}
    targets = (*UNNAMED_TARGETS, *names)
    target = mark.target if mark.target in UNNAMED_TARGETS else NAMES[mark.target]
    aimed = traits(mark.labels[0]).aim != "nobody"
    return {
        "move_words": [words.start, words.end],
        "mentions": [mention.at for mention in notes.mentions],
        "names": [names.index(mention.name) for mention in notes.mentions],
        "places": places(words, notes),
        "actors": [*(int(one in acting) for one in (*UNNAMED_ACTORS, *names)), *[-1] * (MOST_NAMES - len(names))],
        "target": [(targets.index(target) if target in targets else 0) if aimed else -1],
    }
