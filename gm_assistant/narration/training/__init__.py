"""Rebuilding the reader's weights from corpora/. Needs the `train` extra."""
