"""The fifty moves."""
