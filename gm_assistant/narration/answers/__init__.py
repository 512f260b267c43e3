"""Matching words to the options of a question."""
