import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from gm_assistant import downloads
from gm_assistant.downloads import Published
from gm_assistant.errors import GmAssistantError
from tests.hub import digest_of
from tests.models.mishaps import damage, until

MODEL = Published("model", "maker/model", "a" * 40)
FILES = {"weights": Random(1).randbytes(438_000), "config": b"{}"}


@pytest.fixture(autouse=True)
def published(hub, cache, monkeypatch):
    hub.files = FILES
    monkeypatch.setattr(downloads, "_PAUSES", (0.01,))


def fetched(name="weights"):
    path = MODEL.file(name, print)
    assert path.read_bytes() == FILES[name]
    assert not list(path.parent.glob("*.part"))
    return path


def leave_a_part(content):
    MODEL.folder.mkdir(parents=True)
    (MODEL.folder / "weights.part").write_bytes(content)


def test_a_killed_download_resumes_and_leaves_no_orphan(hub, tmp_path):
    hub.stall_at, part = 290_000, MODEL.folder / "weights.part"
    script = f"from gm_assistant.downloads import Published; {MODEL!r}.file('weights', print)"
    with subprocess.Popen([sys.executable, "-c", script]) as process:
        until(lambda: part.exists() and part.stat().st_size > 280_000)
        process.kill()
    hub.stall_at = None
    fetched()
    assert hub.starts[1] > 280_000
    assert sum(file.stat().st_size for file in tmp_path.rglob("*") if file.is_file()) < 439_000


def test_a_dropped_connection_is_taken_up_again(hub):
    hub.most_at_once = 100_000
    fetched()
    assert hub.starts == [0, 100_000, 200_000, 300_000, 400_000]


def test_when_nothing_more_comes_the_part_is_kept_for_next_time(hub):
    leave_a_part(FILES["weights"][:290_000])
    hub.most_at_once = 0
    with pytest.raises(GmAssistantError, match="could not be downloaded"):
        fetched()
    hub.most_at_once = None
    fetched()
    assert set(hub.starts) == {290_000}


@pytest.mark.parametrize("part", [bytes(1000), bytes(438_000), bytes(500_000), FILES["weights"]], ids=range(4))
def test_any_part_ends_as_the_right_file(part):
    leave_a_part(part)
    fetched()


def test_a_mirror_may_ignore_ranges(hub):
    leave_a_part(FILES["weights"][:290_000])
    hub.honours_ranges = False
    fetched()
    assert hub.starts == [0]


def test_a_file_that_arrives_damaged_is_not_kept(hub):
    hub.garbles = True
    with pytest.raises(GmAssistantError, match="arrived damaged"):
        fetched()
    hub.garbles = False
    fetched()


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_fetched_again_only_if_it_is_damaged(hub, name):
    path = fetched(name)
    fetched(name)
    assert len(hub.asked) == 1
    damage(path)
    fetched(name)


def test_two_launches_share_one_download(hub):
    with ThreadPoolExecutor() as pool:
        list(pool.map(fetched, ["weights"] * 2))
    assert hub.starts == [0]


@pytest.mark.parametrize(("linked", "damaged"), [(True, False), (False, False), (True, True), (False, True)])
def test_a_copy_in_the_hubs_own_cache_is_used_if_it_is_sound(hub, tmp_path, linked, damaged):
    copy = tmp_path / "hub/models--maker--model/snapshots" / MODEL.revision / "weights"
    copy.parent.mkdir(parents=True)
    if linked:
        copy.symlink_to(tmp_path / "hub" / digest_of(FILES["weights"]))
    copy.write_bytes(FILES["weights"])
    if damaged:
        damage(copy)
    fetched()
    assert (len(hub.asked), len(hub.starts)) == (damaged or not linked, damaged)
