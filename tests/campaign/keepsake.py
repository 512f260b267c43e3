"""Saves this version's fixture: `python -m tests.campaign.keepsake`. A released version's is never made again."""

import gzip
import json
import tempfile
from pathlib import Path

from gm_assistant import Game
from gm_assistant.campaign.file import FORMAT_VERSIONS
from gm_assistant.game.history.codec import EVENT_KINDS, decode_events

FIXTURES = Path(__file__).with_name("fixtures")


def whole_of(game):
    """What must come back from the file, in terms that do not depend on the program's insides."""
    names = game.names()
    sheets = {name: game.say(f"/sheet {name}").answer for name in names}
    parents = {name: (game.say(f"Who are {name}'s parents?").answer or {}).get("rabbits") for name in names}
    living = game.say("How many rabbits are alive?").answer["count"]
    return {"sheets": {name: sheet for name, sheet in sheets.items() if sheet}, "parents": parents, "living": living}


def main():
    path = Path(tempfile.mkdtemp()) / "keepsake.warren"
    with Game.open(path, new=True, mode="solo", seed=3) as game:
        for line in (FIXTURES / "script.txt").read_text("utf-8").splitlines():
            print(f"> {line}\n{game.say(line).text}")
        saved = {type(event) for entry in game.engine.timeline.log.story() for event in decode_events(entry.events)}
        if missing := sorted(kind.__name__ for kind in set(EVENT_KINDS) - saved):
            raise SystemExit(f"The script must lead to every kind of event. It lacks: {', '.join(missing)}")
        (FIXTURES / f"{FORMAT_VERSIONS[-1]}.json").write_text(json.dumps(whole_of(game), indent=1) + "\n", "utf-8")
    (FIXTURES / f"{FORMAT_VERSIONS[-1]}.warren.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))


if __name__ == "__main__":
    main()
