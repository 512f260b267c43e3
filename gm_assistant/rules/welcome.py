"""A new campaign's first words. They show before anything else has loaded."""

MODE_PROMPT = "Playing solo, running a table, or keeping a family tree?"
INVITATIONS = {
    "solo": "Describe your rabbit (Bracken, a quick, clever doe), or press Enter for one.",
    "table": "Add each player's rabbit, as in: /new Nettle, a steady and shrewd doe\n"
    "Then narrate. /dice table lets the players roll their own.",
    "family": 'Tell me of the warren ("Hazel and Clover had Burr and Fern"), then ask about it.',
}


def first_words(mode: str | None) -> str:
    invitation = INVITATIONS[mode] if mode else MODE_PROMPT
    return f"The Warren. Narrate in plain words; commands start with a slash (/help).\n{invitation}"
