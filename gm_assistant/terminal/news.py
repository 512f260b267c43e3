"""What background loading has to say while the prompt is up."""

from prompt_toolkit.application import get_app

from gm_assistant.terminal.display import reply_width
from gm_assistant.views.layout import wrap


class News:
    def __init__(self) -> None:
        self.progress = ""

    def tell(self, message: str) -> None:
        print(wrap(message, reply_width()))

    def note_progress(self, step: str, play_goes_on: bool) -> None:
        """The first step is printed, and the rest go to the toolbar, out of the story's way. "" is the end."""
        if step and not self.progress:
            self.tell(f"{step}. {'You can play meanwhile' if play_goes_on else 'That takes a few seconds'}.")
        self.progress = step
        get_app().invalidate()
