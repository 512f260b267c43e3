"""Whisper's published weights, rewritten as an int8 CTranslate2 model without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from ctranslate2.specs.model_spec import index_spec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

# CTranslate2's name for each part of a layer, then the checkpoint's. Several projections are stacked into one.
_ENCODER_LAYER = {
    "self_attention/layer_norm": ["self_attn_layer_norm"],
    "self_attention/linear_0": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    "self_attention/linear_1": ["self_attn.out_proj"],
    "ffn/layer_norm": ["final_layer_norm"],
    "ffn/linear_0": ["fc1"],
    "ffn/linear_1": ["fc2"],
}
_DECODER_LAYER = _ENCODER_LAYER | {
    "attention/layer_norm": ["encoder_attn_layer_norm"],
    "attention/linear_0": ["encoder_attn.q_proj"],
    "attention/linear_1": ["encoder_attn.k_proj", "encoder_attn.v_proj"],
    "attention/linear_2": ["encoder_attn.out_proj"],
}


def convert(source: Path, target: Path) -> None:
    """Reads a checkpoint from one folder, and writes what faster-whisper loads into another."""
    shape = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        num_encoder_layers=shape["encoder_layers"],
        num_encoder_heads=shape["encoder_attention_heads"],
        num_decoder_layers=shape["decoder_layers"],
        num_decoder_heads=shape["decoder_attention_heads"],
    )
    _fill(spec, load_file(source / "model.safetensors"), shape)
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", shape["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _parts(shape: dict[str, Any]) -> dict[str, list[str]]:
    whole = ("encoder/conv1", "encoder/conv2", "encoder/layer_norm", "decoder/layer_norm")
    parts = {path: [f"model.{path.replace('/', '.')}"] for path in whole}
    for side, layout in (("encoder", _ENCODER_LAYER), ("decoder", _DECODER_LAYER)):
        for layer in range(shape[f"{side}_layers"]):
            for path, names in layout.items():
                parts[f"{side}/layer_{layer}/{path}"] = [f"model.{side}.layers.{layer}.{name}" for name in names]
    return parts


def _fill(spec: WhisperSpec, tensors: dict[str, NDArray[Any]], shape: dict[str, Any]) -> None:
    for path, names in _parts(shape).items():
        weights = [tensors[f"{name}.weight"] for name in names]
        # Keys have no bias.
        biases = [np.zeros_like(weights[0][:, 0]) if "k_proj" in name else tensors[f"{name}.bias"] for name in names]
        part = index_spec(spec, path)
        fields = ("gamma", "beta") if path.endswith("layer_norm") else ("weight", "bias")
        for field, pieces in zip(fields, (weights, biases), strict=True):
            setattr(part, field, np.concatenate(pieces))
    spec.encoder.position_encodings.encodings = tensors["model.encoder.embed_positions.weight"]
    spec.decoder.position_encodings.encodings = tensors["model.decoder.embed_positions.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = tensors["model.decoder.embed_tokens.weight"]


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    """Every token in order. Some tokenizers leave out the timestamps, which come last, 20 ms apart."""
    ids = Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    words = sorted(ids, key=ids.__getitem__)[: ids["<|notimestamps|>"] + 1]
    return words + [f"<|{step / 50:.2f}|>" for step in range(size - len(words))]
