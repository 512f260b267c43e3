"""What a campaign remembers beside the game itself: taught phrasings, and the GM's secrets."""

from msgspec.structs import replace

from gm_assistant.rules.base import Event, Value

MAX_LESSONS = 1_000


class Secret(Value, frozen=True):
    number: int
    text: str


class Notebook(Value, frozen=True):
    lessons: tuple[tuple[str, str | None], ...] = ()
    secrets: tuple[Secret, ...] = ()  # those not yet revealed
    secrets_kept: int = 0


class NotebookEvent(Event, frozen=True):
    def fold(self, notebook: Notebook) -> Notebook:
        raise NotImplementedError


class Taught(NotebookEvent, frozen=True):
    """`move` is None for "no roll". Of two lessons that are worded alike, the reader follows the later."""

    phrase: str
    move: str | None

    def fold(self, notebook: Notebook) -> Notebook:
        kept = [lesson for lesson in notebook.lessons if lesson[0] != self.phrase]
        return replace(notebook, lessons=(*kept, (self.phrase, self.move))[-MAX_LESSONS:])


class SecretKept(NotebookEvent, frozen=True):
    number: int
    text: str

    def fold(self, notebook: Notebook) -> Notebook:
        return replace(notebook, secrets=(*notebook.secrets, Secret(self.number, self.text)), secrets_kept=self.number)


class SecretRevealed(NotebookEvent, frozen=True):
    number: int
    text: str

    def fold(self, notebook: Notebook) -> Notebook:
        return replace(notebook, secrets=tuple(secret for secret in notebook.secrets if secret.number != self.number))
