from gm_assistant.rules.catalog import RULES
from tests.rules.moves_page import PAGE, fresh_page


def test_the_page_of_moves_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == fresh_page(), "docs/moves.md is stale. Regenerate it: python -m tests.rules.moves_page"
    assert all(f"| {move.name} |" in page for move in RULES.moves.values())
