"""The learned reader of family notes."""
