"""Reading the GM's prep, from a line or from a file of notes, and questions about it."""
