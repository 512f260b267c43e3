"""`gm-assistant transcribe`: a line for each audio file, as voice play would hear it."""

import sys
from argparse import Namespace

from gm_assistant.errors import GmAssistantError
from gm_assistant.terminal.voice_parts import spoken_commands
from gm_assistant.text import clean
from gm_assistant.voice.extras import needing
from gm_assistant.voice.models import model_folder


def run(args: Namespace) -> None:
    with needing("voice"):
        from gm_assistant.voice.lines import SAY_IT_AGAIN
        from gm_assistant.voice.recogniser import Recogniser
        from gm_assistant.voice.recordings import read_recording

    for path in args.audio:
        if not path.exists() or path.is_dir():
            raise GmAssistantError(f"There is no audio file at {path}.")
    names = [name for name in map(clean, args.names.split(",")) if name]
    recogniser = Recogniser(model_folder(args.model, lambda step: print(step, file=sys.stderr)))
    for path in args.audio:
        line = recogniser.hear_recording(read_recording(path), names, spoken_commands, dice=args.expect == "dice")
        if line is None:
            print(f"{path}: {SAY_IT_AGAIN}", file=sys.stderr)
        print(line or "", flush=True)
