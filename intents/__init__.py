"""Phrasings that the reader knows by pattern."""
