"""Where campaigns live when the user names no file."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".warren"


def home() -> Path:
    folder = Path(os.environ.get("GM_ASSISTANT_HOME") or user_data_path("gm-assistant", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _recent_list() -> Path:
    return home() / "recent.txt"


def recent_campaigns() -> list[Path]:
    """Those that still exist, the last one played first."""
    listed = _recent_list().read_text("utf-8", "replace").splitlines() if _recent_list().exists() else []
    paths = dict.fromkeys([*map(Path, listed), *sorted(home().resolve().glob(f"*{SUFFIX}"), reverse=True)])
    return [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 - it also survives a garbled line


def remember(campaign: Path) -> None:
    paths = dict.fromkeys([campaign.resolve(), *recent_campaigns()])
    _recent_list().write_text("".join(f"{path}\n" for path in paths), "utf-8", "replace")


def unused_path() -> Path:
    paths = (home() / f"campaign-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())
