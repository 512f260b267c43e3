"""Settings, threats and lines as data: their schema, their loader and our own packs."""
