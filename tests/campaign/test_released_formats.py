"""A campaign saved by any released version opens whole."""

import gzip
import json

import pytest

from gm_assistant import Game
from gm_assistant.campaign.file import FORMAT_VERSIONS
from tests.campaign.keepsake import FIXTURES, whole_of

RELEASED = [version for version in FORMAT_VERSIONS if (FIXTURES / f"{version}.json").exists()]


@pytest.fixture
def opened(tmp_path, listeners):
    def open_fixture(version):
        path = tmp_path / f"{version}.warren"
        path.write_bytes(gzip.decompress((FIXTURES / f"{version}.warren.gz").read_bytes()))
        return Game.open(path, listeners=listeners)

    return open_fixture


@pytest.mark.parametrize("version", RELEASED)
def test_it_opens_whole_and_unwinds_to_its_start_and_back(opened, version, tmp_path):
    saved = json.loads((FIXTURES / f"{version}.json").read_text("utf-8"))

    def check(game):
        now = whole_of(game)
        assert (now["parents"], now["living"]) == (saved["parents"], saved["living"])
        assert all(now["sheets"][name].items() >= sheet.items() for name, sheet in saved["sheets"].items())

    with opened(version) as game:
        check(game)
        steps = 0
        while game.say("/undo").events:
            steps += 1
        assert game.names() == []
        for _ in range(steps):
            game.say("/redo")
        check(game)
        game.say(f"/export {tmp_path / 'story.md'}")
    assert "Sorrel" in (tmp_path / "story.md").read_text("utf-8")
