"""Saying what to install, when voice is asked for without it."""

from collections.abc import Iterator
from contextlib import contextmanager

from gm_assistant.errors import GmAssistantError

_NEEDS = {
    "voice": 'Listening needs the voice extra: pip install ".[voice]"',
    "speech": 'Reading aloud needs the speech extra (Piper, which is GPL): pip install ".[speech]"',
}


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise GmAssistantError(_NEEDS[extra]) from error
