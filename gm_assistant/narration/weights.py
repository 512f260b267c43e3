"""Where our own trained weights are kept. `python -m gm_assistant.narration.training` rebuilds them."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("trained")
ADAPTER, LEXICAL, WORDS, BLENDS = "adapter.safetensors", "lexical.npz", "words.json", "blends.json"
MEANINGS = "meanings.safetensors"
