"""What comes of giving somebody a thing."""

from collections.abc import Collection

from gm_assistant.gm import faces
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId


def receive(voice: Voice, whom: RabbitId | None, thing: str, properties: Collection[str] = ()) -> bool:
    """Tells how an NPC takes a thing ("carrot"), and returns whether they keep it. With no `whom`, whoever is here."""
    rabbit = whom or voice.face
    if rabbit is None or rabbit not in voice.company:
        voice.tell(f"{voice.play.name(rabbit)} is not here." if rabbit else "There is nobody here to take it.")
        return False
    faces.remember(voice, rabbit, "favour", f"gave the {thing}")
    voice.tell(f"{voice.play.name(rabbit)} takes the {thing}.")
    return True
