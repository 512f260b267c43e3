"""The spaCy components that annotate a line."""
