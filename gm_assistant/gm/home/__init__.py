"""The home warren: its founding, its fortunes, and coming back to it."""
