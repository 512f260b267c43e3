"""Rewriting the built-in content must leave campaigns their decks, their bans and their whereabouts."""

from collections import defaultdict

import pytest
from msgspec.structs import asdict
from rapidfuzz import fuzz, process

from gm_assistant.campaign.format_1.content import released_content
from gm_assistant.content.library import RETIRED_TABLES, Library, library
from gm_assistant.content.schema import Line, as_line

_ALIKE = 80
_THREAT_LINES = ("intent", "steps", "omens", "signs", "seizes", "still", "sway", "demands", "leaves")


def flattened(wordings):
    if isinstance(wordings, str | Line):
        return [as_line(wordings)]
    return [
        line for part in (wordings.values() if isinstance(wordings, dict) else wordings) for line in flattened(part)
    ]


def lines_in(content):
    settings = content.settings.values()
    return flattened(
        [
            [card.line for card in content.moves],
            content.tables,
            [*content.folk.manners, *content.folk.wants],
            [want.line for want in (*content.wants, *(want for setting in settings for want in setting.wants))],
            [place.looks for setting in settings for place in setting.places],
            [[asdict(threat)[part] for part in _THREAT_LINES] for threat in content.threats.values()],
        ]
    )


def lost_ids(released, now):
    """Each line that reads like a released one but has dropped its id, with the id to give it."""
    old, new = ({line.key: line.text for line in lines_in(content)} for content in (released, now))
    strangers = [text for key, text in new.items() if key not in old]
    gone = {key: text for key, text in old.items() if key not in new}
    alike = (
        (process.extractOne(text, strangers, scorer=fuzz.ratio, score_cutoff=_ALIKE), key) for key, text in gone.items()
    )
    return [f"id: {key}  for  {found[0]}" for found, key in alike if found]


@pytest.fixture
def released():
    return Library(released_content())


def test_a_reworded_line_keeps_its_id(released):
    assert lost_ids(released, library()) == []


def test_a_dropped_id_is_noticed(released):
    reworded = Library({name: text.replace("roof sags,", "roof bellies,") for name, text in released.files.items()})
    assert len(lost_ids(released, reworded)) == 1


def test_no_two_lines_share_an_id():
    texts = defaultdict(set)
    for line in lines_in(library()):
        texts[line.key].add(line.text)
    assert [alike for alike in texts.values() if len(alike) > 1] == []


def test_released_names_and_topics_still_mean_something(released):
    now = library()
    for name, setting in released.settings.items():
        assert {place.name for place in setting.places} <= {place.name for place in now.settings[name].places}
    assert all(set(threat.topics) <= set(now.threats[name].topics) for name, threat in released.threats.items())
    topics = {line.key: set(line.topics) for line in lines_in(now)}
    assert [
        line.text for line in lines_in(released) if not topics.get(line.key, {*line.topics}) >= {*line.topics}
    ] == []
    assert released.topics <= now.topics


def test_a_file_may_still_add_to_any_released_table(released):
    assert set(released.tables) <= {*library().tables, *RETIRED_TABLES}
