"""The campaign file: an append-only log of turns."""
