"""An unofficial game master's assistant for The Warren."""
