"""There is enough written, and whatever a description names can be examined."""

import re

import pytest

from benchmarks.solo import UNGENTLE
from gm_assistant.content.library import library
from gm_assistant.content.schema import Handled, as_line
from gm_assistant.narration.wider_nouns import kind_by_meaning
from tests.playing import a, flat

SETTINGS = list(library().settings.values())
PLACES = [(setting, place) for setting in SETTINGS for place in setting.places]
VERBS = [field for field in Handled.__struct_fields__ if field not in ("name", "properties", "fits", "topics")]
# What follows an article in some description, and is nothing that could be looked at.
NO_THINGS = {
    *(
        "it",
        "them",
        "one",
        "other",
        "little",
        "hundred",
        "dozen",
        "deal",
        "size",
        "big",
        "open",
        "dry",
        "lower",
        "place",
    ),
    *(
        "time",
        "day",
        "night",
        "week",
        "winter",
        "while",
        "often",
        "parish",
        "down",
        "miles",
        "idea",
        "reason",
        "answer",
    ),
    *("warning", "chase", "dare", "crime", "jump", "hop", "hurry", "walk", "move", "fight", "fall", "stamp", "digging"),
    *("storyteller", "shepherd", "scout", "nestful", "cut", "bruise", "pulse", "mild", "wrong", "tied"),
}
PHRASE = re.compile(r"\b(?:an?|the|some|every|each) ((?:[\w'-]+ ?){1,4})", re.IGNORECASE)


def written(setting, place):
    return library().things[f"{setting.name}/{place.name}".lower()]


def descriptions():
    content = library()
    for setting, place in PLACES:
        yield from (*place.looks, place.refuge, *(f"the {noun}" for noun in place.has))
        yield from (thing.look for thing in written(setting, place).values())
    yield from (want.found for want in (*content.wants, *(want for setting in SETTINGS for want in setting.wants)))
    yield from (omen for threat in content.threats.values() for omen in threat.omens)


def unknown_phrases(text):
    known = {word for threat in library().threats.values() for word in (threat.name, *threat.also)} | NO_THINGS
    phrases = (found[1].lower().replace("'s", "").split() for found in PHRASE.finditer(text))
    return [" ".join(words) for words in phrases if not any(w in known or library().nouns.kind_of(w) for w in words)]


def test_every_noun_in_a_description_has_a_kind():
    assert [phrase for line in descriptions() for phrase in unknown_phrases(as_line(line).text)] == []


def test_that_check_can_fail():
    assert unknown_phrases("Grass, and a zorb.") == ["zorb"]


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.name)
def test_what_a_place_is_said_to_have_is_there(start, setting):
    s, nouns = start(a(), f"/setting {setting.name}", mode="solo"), library().nouns
    for place in setting.places:
        s.say(f"/place {place.name}")
        words = {word for look in place.looks for word in re.findall(r"[a-z]+", as_line(look).text.lower())}
        doubtful = [word for word in words if nouns.lineage(nouns.kind_of(word))[0].fits]
        denied = [word for word in doubtful if "no sign of any" in flat(s.say(f"examine the {word}"))]
        assert [word for word in denied if not library().threat_called(nouns.singular(word))] == []


def test_there_are_enough_kinds_and_nouns():
    nouns = library().nouns
    assert len(nouns.kinds) >= 40
    assert len(nouns.known) >= 1_000
    assert all(kind.like in nouns.kinds for kind in nouns.kinds.values())


def test_every_place_has_five_things_and_one_hidden_in_them():
    for setting, place in PLACES:
        things = written(setting, place)
        assert sum(not thing.hidden for thing in things.values()) >= 5
        assert {thing.hidden for thing in things.values()} - {None} <= set(things)
        assert any(thing.hidden for thing in things.values())
        assert place.refuge.partition(" ")[2] in things
        assert all(
            (thing.kind or library().nouns.kind_of(thing.name)) in library().nouns.kinds for thing in things.values()
        )


def test_a_kinds_lines_name_the_thing_and_are_gentle():
    lines = [
        as_line(line).text for kind in library().nouns.kinds.values() for verb in VERBS for line in kind.lines(verb)
    ]
    assert [line for line in lines if "{thing}" not in line or UNGENTLE.search(line)] == []


def test_every_omen_leaves_a_sign_with_a_clue_that_does_not_name_it():
    for threat in library().threats.values():
        assert all(as_line(omen).sign != "sign" for omen in threat.omens)
        assert threat.looks
        assert threat.name not in threat.clue.lower() or threat.name == "human"


@pytest.mark.parametrize(("noun", "kind"), [("gazebo", "building"), ("ospreys", "bird"), ("old spanner", "tool")])
def test_an_unlisted_noun_finds_its_kind_by_meaning(noun, kind):
    assert (library().nouns.kind_of(noun), kind_by_meaning(noun)) == ("", kind)
