import pytest

from tests.playing import a


@pytest.fixture
def solo(start):
    """A solo campaign with Sorrel on stage, and then the lines given."""
    return lambda *lines, seed=1: start(a(), *lines, mode="solo", seed=seed)


@pytest.fixture
def content(tmp_path):
    """The folder for the user's own content files."""
    (tmp_path / "content").mkdir()
    return tmp_path / "content"
