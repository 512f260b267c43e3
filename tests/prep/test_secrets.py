"""Secret prep is in nothing that the players can see, until it is revealed."""

import json

import pytest

from gm_assistant.game.history.exporting import Export
from gm_assistant.secrecy import secret_begins


@pytest.mark.parametrize(
    "line",
    [
        "/prep secret Teasel leads the ferrets to the burrows",
        "/note secret the ferrets come on Sunday",
        "Teasel is secretly working for the ferrets.",
        "Teasel loves clover, but his secret is that he was raised with ferrets.",
        "Open question: who sent the ferrets? Don't tell the players.",
        "GM only: Nettle is a doe who keeps ferrets",
        "Custom: traitors are left for the ferrets (secret)",
    ],
)
def test_it_shows_nowhere_but_where_it_is_asked_for(table, tmp_path, line):
    table.say("/npc Teasel")
    kept = table.say(line)
    asked = ("Who is Teasel?", "What is Teasel hiding?", "/prep", "/prep Teasel", "/prep customs", "/recap", "/next")
    seen = [json.dumps(reply.as_json()) for reply in (kept, *map(table.game.say, (*asked, "/why", "/undo", "/redo")))]
    assert table.say("/search ferrets").answer["hits"] == []
    for name in ("log.jsonl", "story.md", "story.html"):
        table.say(f"/export {tmp_path / name}")
        seen.append((tmp_path / name).read_text("utf-8"))
    assert kept.private
    assert "ferret" not in " ".join([*seen, repr(table.game.glance)]).lower()

    assert "ferrets" in table.say("/prep secrets").text
    engine = table.game.engine
    Export(tmp_path / "all.jsonl", secrets=True).write(engine.timeline.log, engine.world)
    assert "ferrets" in (tmp_path / "all.jsonl").read_text("utf-8")


def test_it_is_hidden_while_it_is_typed():
    assert secret_begins("/prep secret the well is dry") == len("/prep secret")
    assert secret_begins("/prep secrets") is None


def test_a_secret_rabbit_is_in_no_tree_until_it_is_brought_on(table):
    table.say("/prep secret Nettle is a doe who spies for the other warren")
    assert "Nettle" not in table.game.names()
    assert table.say("/npc Nettle").text == "Nettle. The rest is secret."
    assert "Nettle" in table.game.names()
    assert "spies" in table.say("/prep reveal Nettle").text
    assert "spies" in table.say("Who is Nettle?").text
