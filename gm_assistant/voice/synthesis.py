"""Text to sound, with Piper. Piper is under the GPL, so nothing else imports it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from piper import PiperVoice

from gm_assistant.downloads import Progress, Published
from gm_assistant.model_cache import kept
from gm_assistant.voice.audio import Audio

DEFAULT_VOICE = "en_US-ljspeech-medium"
_VOICES = Published("reading voice", "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")


class Synthesiser:
    def __init__(self, voice: str = DEFAULT_VOICE, progress: Progress = lambda step: None) -> None:
        def fetch(folder: Path) -> None:
            for file in (f"{voice}.onnx.json", f"{voice}.onnx"):
                published = f"en/{voice.replace('-', '/')}/{file}"
                shutil.copyfile(_VOICES.file(published, progress), folder / file)

        self._piper = PiperVoice.load(kept(f"piper-{voice}-{_VOICES.revision[:8]}", fetch) / f"{voice}.onnx")
        self.rate: int = self._piper.config.sample_rate

    def sentences(self, text: str) -> Iterator[Audio]:
        return (chunk.audio_float_array for chunk in self._piper.synthesize(text))
