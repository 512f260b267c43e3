"""Rabbits, dice, moves and events. Pure: no I/O, clock or randomness of its own."""
