"""Scenes, threats, decks, GM moves and the oracle."""
