"""The GM's secrets: typed unseen, and kept out of everything until revealed."""

from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Secret
from gm_assistant.rules.play import Refused
from gm_assistant.text import listing
from gm_assistant.world.notebook import SecretKept, SecretRevealed


def keep_secret(turn: Turn, text: str) -> None:
    turn.kind = "command"
    turn.conversation.awaiting_secret = not text
    if not text:
        turn.tell("Type the secret; it will not show. Enter alone cancels.")
        return
    turn.reply.private = True
    number = turn.world.notebook.secrets_kept + 1
    turn.take(SecretKept(number, text))
    turn.tell(f"Kept as secret {number}.")


def keep_typed_secret(turn: Turn, intent: Secret) -> None:
    if intent.text:
        keep_secret(turn, intent.text)
    else:
        turn.tell("No secret kept.")


def _reveal(turn: Turn, arguments: str) -> None:
    secrets = {str(secret.number): secret for secret in turn.world.notebook.secrets}
    if not secrets:
        raise Refused("No secrets are being kept.")
    wanted = arguments.lower().removeprefix("secret").strip() or (next(iter(secrets)) if len(secrets) == 1 else "")
    if wanted not in secrets:
        raise Refused(f"Which secret? Still kept: {listing(secrets)}.")
    turn.take(SecretRevealed(secrets[wanted].number, secrets[wanted].text))
    turn.tell(f"Secret {wanted}: {secrets[wanted].text}")


COMMANDS = (
    Command("secret", "", "keep a note, typed unseen", keep_secret),
    Command("reveal", "[N]", "show everyone a secret", _reveal),
)
