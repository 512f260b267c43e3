"""Deeds that have no written answer: their grammar, what their words stand for, and the ruling that they get."""
