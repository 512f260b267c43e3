import pytest


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
