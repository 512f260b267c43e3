"""The campaign format, one migration for each version. A released migration never changes."""

from sqlite_utils import Database, Migrations

from gm_assistant.campaign.editions import Editions
from gm_assistant.campaign.file import FORMAT_VERSIONS, MIGRATION_SET
from gm_assistant.campaign.format_1.content import content_played_with
from gm_assistant.campaign.format_1.converting import convert_turns

MIGRATIONS = Migrations(MIGRATION_SET)
# SQLite uses a partial index only for a query that repeats its condition.
CLOSES_A_CHAPTER = """instr(events, '"type":"chapter_closed"')"""


@MIGRATIONS(name=FORMAT_VERSIONS[0])
def _event_log(db: Database) -> None:
    turn = {
        "id": int,
        "position": int,
        "kind": str,
        "line": str,
        "reply": str,
        "seed": int,
        "inputs": str,
        "events": str,
        "changed": int,
        "lineage": int,
        "adds": str,
        "drops": str,
        "saved_at": str,
    }
    db.table("turns").create(turn, pk="id").enable_fts(
        ["line", "reply"], create_triggers=True, tokenize="porter unicode61"
    )
    db.execute(f"CREATE INDEX chapter_ends ON turns (position) WHERE {CLOSES_A_CHAPTER}")
    to_turn = [("turn", "turns", "id")]
    story = db.table("story").create(
        {"position": int, "turn": int, "changed": int, "lineage": int}, pk="position", foreign_keys=to_turn
    )
    story.create_index(["changed", "position"])
    story.create_index(["lineage", "position"])
    db.table("steps").create({"turn": int, "undone": int}, pk="turn", foreign_keys=to_turn).create_index(["undone"])
    db.table("snapshots").create({"position": int, "shape": int, "state": bytes}, pk="position")
    db.table("glance").create({"id": int, "glance": str}, pk="id")
    db.execute("PRAGMA user_version = 1")


@MIGRATIONS(name=FORMAT_VERSIONS[1])
def _stable_content(db: Database) -> None:
    db.table("editions").create({"position": int, "files": str}, pk="position")
    db.table("content_files").create({"digest": str, "text": bytes}, pk="digest")
    # A turn's line and reply never change, so the text index need not follow the rewriting of its events.
    db.execute("DROP TRIGGER turns_au")
    if db.execute("SELECT 1 FROM turns LIMIT 1").fetchall():
        content = content_played_with()
        Editions(db).keep(0, content)
        convert_turns(db, content)
    db.execute("DELETE FROM snapshots")
    # A line that changed nothing was no step for undo.
    db.execute(
        "INSERT OR IGNORE INTO steps (turn, undone) SELECT id, 0 FROM story JOIN turns ON id = story.position "
        "WHERE NOT turns.changed AND kind != 'setup'"
    )
    db.execute("PRAGMA user_version = 2")
