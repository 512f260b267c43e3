"""The language of family: statements that record a warren, and questions about it."""
