"""Where our own trained weights are kept."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("trained")
