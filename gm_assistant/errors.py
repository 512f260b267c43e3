"""The one kind of error that users see."""


class GmAssistantError(Exception):
    """Something could not be done. The message names the cause, in words meant for a player."""
