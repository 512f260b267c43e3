from dataclasses import replace

from gm_assistant.narration.readings import Cast, PlayerRabbit

NETTLE = PlayerRabbit("Nettle", frozenset({"seer", "tooth-and-claw"}), "doe")
CAMPION = PlayerRabbit("Campion", frozenset({"storyteller"}), "buck")
MALLOW = PlayerRabbit("Mallow", sex="doe")
TABLE = Cast((NETTLE, CAMPION, MALLOW), ("Old Moss", "the fox"), recently_named=("Mallow", "Campion"))


def spoken_by(speaker, **changes):
    return replace(TABLE, speaker=speaker, **changes)


def heard(reading):
    """A reading in short: "bolt Nettle; help Mallow>Campion", "none" or "ask"."""
    if reading.decision != "act":
        return reading.decision
    return "; ".join(f"{m.move} {m.actor}" + (f">{m.target}" if m.target else "") for m in reading.moves)
