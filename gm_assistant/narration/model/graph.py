"""Building the encoder as an 8-bit ONNX graph, from the pretrained weights with our adapter merged into them."""

from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from gm_assistant.narration.model import base_model
from gm_assistant.narration.model.base_model import FIRST_POSITION, HEADS, LAYERS, MOST_PIECES, NORM_EPSILON, WIDTH

Arrays = dict[str, NDArray[np.float32]]
_BLOCK = 64
_MOST_WEIGHT = 63  # with larger ones, sums overflow on processors that have AVX2 but not VNNI
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]])] * (_BLOCK.bit_length() - 1))
_ROTATION = (_HADAMARD / _BLOCK**0.5).astype(np.float32)


class _Builder:
    def __init__(self, base: Arrays, adapter: Arrays) -> None:
        self.base, self.adapter = base, adapter
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value, order="C"), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def embed(self) -> str:
        table, scales = _quantised(self.base["embeddings.word_embeddings.weight"])
        rows = self.op("Cast", self.op("Gather", table, "ids"), to=TensorProto.FLOAT)
        words = self.op("Mul", rows, self.op("Gather", scales, "ids"))
        positions = self.base["embeddings.position_embeddings.weight"][FIRST_POSITION : FIRST_POSITION + MOST_PIECES]
        return self.norm(words, self.first_rows(positions, axis=0), "embeddings")

    def first_rows(self, table: str | NDArray[Any], axis: int) -> str:
        """As many rows of a table as there are pieces."""
        return self.op("Slice", table, np.array([0]), self.op("Shape", "ids", start=1), np.array([axis]))

    def distance_bias(self) -> str:
        buckets = self.first_rows(self.first_rows(base_model.distance_buckets(), axis=0), axis=1)
        return self.op("Gather", self.base["encoder.relative_attention_bias.weight"].T, buckets, axis=1)

    def layer(self, state: str, layer: int, distance_bias: str) -> str:
        qkv = self.op("Reshape", self.linear(state, layer, "qkv"), np.array([-1, 3, HEADS, WIDTH // HEADS]))
        heads = self.op("Transpose", qkv, perm=[1, 2, 0, 3])
        query, key, value = (self.op("Gather", heads, np.array(part)) for part in range(3))
        scores = self.op("FusedMatMul", query, key, domain="com.microsoft", transB=1, alpha=(WIDTH // HEADS) ** -0.5)
        attended = self.op("MatMul", self.op("Softmax", self.op("Add", scores, distance_bias), axis=-1), value)
        joined = self.op("Reshape", self.op("Transpose", attended, perm=[1, 0, 2]), np.array([1, -1, WIDTH]))
        state = self.norm(state, self.linear(joined, layer, "out"), f"encoder.layer.{layer}.attention")
        wide = self.op("Gelu", self.linear(state, layer, "up"), domain="com.microsoft")
        return self.norm(state, self.linear(wide, layer, "down"), f"encoder.layer.{layer}.output")

    def linear(self, state: str, layer: int, matrix: str) -> str:
        weight, bias = (base_model.linear(self.base, layer, matrix, part) for part in ("weight", "bias"))
        if f"adapters.{layer}_{matrix}.a" in self.adapter:
            a, b = (self.adapter[f"adapters.{layer}_{matrix}.{part}"].astype(np.float32) for part in "ab")
            weight = weight + (a @ b).T
        # A few outliers would use up all 8 bits. Turning both sides by the same rotation spreads them, and cancels out.
        outputs, inputs = weight.shape
        blocks = self.op("MatMul", self.op("Reshape", state, np.array([-1, _BLOCK])), _ROTATION)
        turned = self.op("Reshape", blocks, np.array([1, -1, inputs]))
        whole, scales = _quantised((weight.reshape(-1, _BLOCK) @ _ROTATION).reshape(outputs, inputs), _MOST_WEIGHT)
        sizes = self.op("ReduceMax", self.op("Abs", turned), axes=[-1])
        evened = self.op("Div", turned, sizes)
        product = self.op("DynamicQuantizeMatMul", evened, whole.T, scales.ravel(), domain="com.microsoft")
        return self.op("Add", self.op("Mul", product, sizes), bias)

    def norm(self, state: str, change: str, name: str) -> str:
        weight, bias = self.base[f"{name}.LayerNorm.weight"], self.base[f"{name}.LayerNorm.bias"]
        return self.op("LayerNormalization", self.op("Add", state, change), weight, bias, epsilon=NORM_EPSILON)


def _quantised(values: NDArray[np.float32], most: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-8) / np.float32(most)
    return np.round(values / scales).astype(np.int8), scales


def write_graph(base: Arrays, adapter: Arrays, path: Path) -> None:
    builder = _Builder(base, adapter)
    state, distance_bias = builder.embed(), builder.distance_bias()
    for layer in range(LAYERS):
        state = builder.layer(state, layer, distance_bias)
    inputs = [helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "pieces"])]
    outputs = [helper.make_tensor_value_info(state, TensorProto.FLOAT, [1, "pieces", WIDTH])]
    graph = helper.make_graph(builder.nodes, "encoder", inputs, outputs, builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
    # Weights in a file of their own are mapped into memory, not parsed and copied.
    onnx.save(model, path, save_as_external_data=True, location="weights.bin")
