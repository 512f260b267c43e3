import os

import pytest

from gm_assistant.errors import GmAssistantError
from gm_assistant.model_cache import clear_unused, intact, kept
from tests.models.mishaps import damage

pytestmark = pytest.mark.usefixtures("cache")


def fill(folder):
    (folder / "weights").write_bytes(b"weights")


@pytest.mark.parametrize("file", ["weights", "checksums.json"])
@pytest.mark.parametrize("mishap", [damage, lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_damaged_folder_is_made_again(cache, file, mishap):
    mishap(kept("model", fill) / file)
    assert not intact("model")
    assert (kept("model", fill) / "weights").read_bytes() == b"weights"
    assert [path.name for path in cache.iterdir() if path.is_dir()] == ["model"]


def test_a_file_managers_droppings_are_no_damage():
    (kept("model", fill) / ".DS_Store").touch()
    assert intact("model")


def test_abandoned_drafts_are_cleared(cache):
    for draft in (".model.unfinished", ".model.unfinished-0123"):
        (cache / draft).mkdir(parents=True)
    kept("model", fill)
    assert not list(cache.glob("*unfinished*"))


def test_superseded_folders_go_unless_they_are_in_use(cache):
    for name in ("model-old", "model-used", "model-new", "other"):
        os.utime(kept(name, fill), (0, 0))
    intact("model-used")
    clear_unused("model-*", cache / "model-new")
    assert {path.name for path in cache.iterdir() if path.is_dir()} == {"model-used", "model-new", "other"}
    assert not list(cache.glob("*old*"))


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.touch()
    with pytest.raises(GmAssistantError, match="cannot be kept in"):
        kept("model", fill)


def test_an_interruption_leaves_nothing_half_made():
    def interrupted(folder):
        (folder / "half").touch()
        raise GmAssistantError("cut off")

    with pytest.raises(GmAssistantError):
        kept("model", interrupted)
    folder = kept("model", lambda folder: (folder / "whole").touch())
    assert sorted(file.name for file in folder.iterdir()) == ["checksums.json", "whole"]
