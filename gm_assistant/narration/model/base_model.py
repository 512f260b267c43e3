"""The pretrained encoder that our adapter fits, and the shape of our heads."""

import numpy as np
from numpy.typing import NDArray

REPOSITORY = "sentence-transformers/all-mpnet-base-v2"
REVISION = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
TOKENIZER, PARAMETERS = "tokenizer.json", "model.safetensors"
WEIGHTS_CHECKSUM = 0x53A229EC  # CRC-32 of the weights and biases that we use, so a copy saved afresh has the same

LAYERS, WIDTH, HEADS = 12, 768, 12
FIRST_POSITION = 2
NORM_EPSILON = 1e-5
MOST_PIECES = 256
GAIN = 5.0  # the last layer's vectors are so short that heads would learn from them slowly

# Who may act or be aimed at, apart from those that the line names.
UNNAMED_ACTORS = ("I", "ALL", "?")
UNNAMED_TARGETS = (None, "I")
MOST_NAMES = 6  # in a line of a corpus
PLACES = 8  # where a mention can stand, from the words of a move
POINTER_WIDTH = 48

# Each layer's four matrices, as the names under which the checkpoint keeps their parts.
MATRICES = {
    "qkv": ("attention.attn.q", "attention.attn.k", "attention.attn.v"),
    "out": ("attention.attn.o",),
    "up": ("intermediate.dense",),
    "down": ("output.dense",),
}


def linear(base: dict[str, NDArray[np.float32]], layer: int, matrix: str, part: str) -> NDArray[np.float32]:
    """The weight or the bias of one of a layer's matrices."""
    return np.concatenate([base[f"encoder.layer.{layer}.{name}.{part}"] for name in MATRICES[matrix]])


def distance_buckets() -> NDArray[np.int64]:
    """For each query and key position, the row of MPNet's table of relative attention biases."""
    positions = np.arange(MOST_PIECES)
    ahead = positions[None, :] - positions[:, None]
    far = np.abs(ahead)
    coarse = 8 + (np.log(np.maximum(far, 1) / 8) / np.log(128 / 8) * 8 + 1e-6).astype(np.int64)
    buckets: NDArray[np.int64] = 16 * (ahead > 0) + np.where(far < 8, far, np.minimum(coarse, 15))
    return buckets
