"""Rabbits in rows and columns: spreadsheets, pasted tables and outlines."""
