"""Matching words to the sayings of the content packs, by meaning and by shared words."""
