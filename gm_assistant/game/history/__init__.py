"""The story so far: committing turns, replaying them, and taking them back."""
