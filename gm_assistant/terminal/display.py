"""How the REPL looks. Colour only repeats what the words say, and prompt_toolkit drops it under NO_COLOR."""

import re
import shutil
from collections.abc import Callable

from prompt_toolkit import print_formatted_text
from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import FormattedText, StyleAndTextTuples
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.styles import Style

from gm_assistant.game.reply import Glance
from gm_assistant.secrecy import secret_begins
from gm_assistant.views.layout import WIDTH, shorten, wrap

STYLE = Style.from_dict(
    {
        "prompt": "ansigreen bold",
        "roll": "bold",
        "trouble": "ansired",
        "count": "ansiyellow",
        "option": "ansicyan bold",
        "command": "ansicyan",
    }
)
_HIGHLIGHTS = re.compile(
    r"(?P<roll>^[^:\n]{1,60}, [A-Z][\w ]{1,30}(?=: (?:\d|chosen|a miss))|(?<== )-?\d+)|(?P<trouble>\bMiss\.|panicked!)|"
    r"(?P<count>\bPanic \d+/\d+|\bHold \d)|(?P<option>(?:^|(?<=[:,?] ))\d{1,2}(?= [A-Za-z]))|"
    r"(?P<command>(?<![\w/\[<])/[a-z][\w-]*)",
    re.MULTILINE,
)
_LEAST_ROOM = 24  # columns, for what the last line was taken for
PROMPT: StyleAndTextTuples = [("class:prompt", "> ")]


def reply_width() -> int:
    return min(shutil.get_terminal_size().columns, WIDTH)


def show(text: str, width: int) -> None:
    text, end = wrap(text, width), 0
    fragments: StyleAndTextTuples = []
    for found in _HIGHLIGHTS.finditer(text):
        fragments += [("", text[end : found.start()]), (f"class:{found.lastgroup}", found[0])]
        end = found.end()
    if text:
        print_formatted_text(FormattedText([*fragments, ("", text[end:])]), style=STYLE)


def toolbar(glance: Glance, *extras: str) -> str:
    width = get_app().output.get_size().columns - 1
    lines = [" | ".join([*filter(None, extras), *glance.status]) or "/help lists commands. Ctrl-D leaves."]
    taken_for, instead = glance.last_line
    if taken_for:
        room = width - len(instead) - 2
        lines.append(f"{shorten(taken_for, room)} {instead}" if room >= _LEAST_ROOM else taken_for)
    if glance.question:
        lines.append(f"? {glance.question}")
    return "\n".join(shorten(f" {line}", width) for line in lines)


def starred(line: str, masked: bool) -> str:
    """Stars for all of a masked answer, and for whatever follows `/secret` or `secret:`."""
    begins = 0 if masked else secret_begins(line)
    if begins is None:
        return line
    begins += not masked and line[begins : begins + 1] == " "
    return line[:begins].ljust(len(line), "*")


class HideSecrets(Processor):
    def __init__(self, is_masked: Callable[[], bool]) -> None:
        self._is_masked = is_masked

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        text = transformation_input.document.lines[transformation_input.lineno]
        shown = starred(text, self._is_masked())
        return Transformation(transformation_input.fragments if shown == text else [("", shown)])
