import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.playing import a


def found(session, words):
    return [(hit["chapter"], hit["text"]) for hit in session.say(f"/search {words}").answer["hits"]]


def test_hits_come_latest_first_with_their_chapter(start):
    s = start("The frost is hard.", "/chapter end", "1", "The sky is grey.", "The frosts are over.")
    assert s.say("/search frost").text == "Chapter 2: The frosts are over.\nChapter 1: The frost is hard."


def test_an_undone_chapter_end_no_longer_counts(start):
    s = start("/chapter end", "1", "/undo", "The frost is hard.")
    assert found(s, "frost") == [(1, "The frost is hard.")]


@pytest.mark.parametrize("words", ["Sorrel's", "SORREL’S", "half-dug", "cafe", "“old café”", "café half", "(old)*"])
def test_words_are_found_as_people_type_them(start, words):
    line = "Sorrel's scrape by the old café is half-dug."
    assert found(start(line, "The sky is grey."), words) == [(1, line)]


def test_a_quoted_phrase_keeps_its_order(start):
    s = start("The oak is old.", "The old oak is bare.")
    assert found(s, '"old oak"') == [(1, "The old oak is bare.")]


def test_replies_are_searched_and_a_corrected_turn_is_found_once(start):
    s = start(a(), "/bolt Sorrel, rolled 1 and 1", "the dice were 6 and 6")
    assert found(s, "miss") == []
    assert len(found(s, "bolt")) == 1


def test_undone_withdrawn_and_secret_things_are_not_found(start):
    s = start("Hazel and Clover had a litter: Ghostly", "/undo", "The sky is gruesome.", "/x", "/secret poisoned beans")
    assert [found(s, word) for word in ("ghostly", "gruesome", "poisoned", "unseen", "x")] == [[]] * 5
    s.say("/reveal")
    assert found(s, "poisoned") == [(1, "Secret 1: poisoned beans")]


def test_earlier_hits_come_by_the_page(start):
    s = start(*(f"The sky is grey on day {day}." for day in range(10)))
    assert s.say("/search grey").text.endswith("day 2.\nFor earlier ones: /search grey page 2")
    assert found(s, "grey page 2") == [(1, "The sky is grey on day 1."), (1, "The sky is grey on day 0.")]


def test_any_query_gets_a_plain_reply_and_changes_nothing(start):
    s = start("The sky is grey.")
    assert "up to 20 words" in s.say("/search " + "sky " * 21).text

    @given(st.lists(st.sampled_from([*"\"'*^:()-+{} _é兔🐇", "AND", "NOT", "NEAR", "line", "sky"]), max_size=8))
    def ask(pieces):
        reply = s.game.say(f"/search {''.join(pieces)}")
        assert reply.text.startswith(("Search for what?", "Nothing found", "Chapter 1: The sky is grey."))
        assert reply.events == []

    ask()
