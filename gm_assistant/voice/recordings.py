"""Audio files."""

from pathlib import Path

import av
from faster_whisper import decode_audio

from gm_assistant.errors import GmAssistantError
from gm_assistant.voice.audio import RATE, Audio


def read_recording(path: Path) -> Audio:
    # Given a name instead of an open file, FFmpeg would take "http:x.wav" for an address.
    with path.open("rb") as file:
        try:
            recording: Audio = decode_audio(file, RATE)
        except (av.FFmpegError, IndexError, ValueError) as error:
            raise GmAssistantError(f"{path} is not audio that can be read, such as WAV, FLAC, MP3 or Ogg.") from error
    return recording
