"""Who is where, and going from place to place."""

import re
from random import Random

import pytest

from gm_assistant.content.adventure import WITH_YOU
from gm_assistant.content.library import our_library
from gm_assistant.world import whereabouts
from gm_assistant.world.scene import Scene
from tests.playing import cast_as, flat, of_type, stage

LINES = (
    "{name} comes with me",
    "{name}, wait here",
    "ask {name} what is wrong",
    "I thought {name} was with me",
    "{name} and I go to {place}",
    "I lead them all to {place}",
    "we go to {place}",
    "I go to {place} alone",
    "I leave {name} here and go to {place}",
    "go on",
    "what now?",
    "I run for it, rolled 6 and 6",
)


def scene(s):
    return Scene(s.game.engine.world, our_library())


def names(s, rabbits):
    return {scene(s).warren.name(one) for one in rabbits}


@pytest.fixture
def settlers(solo, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Far Side")
    return solo()


@pytest.mark.parametrize(
    ("seed", "title"), [(1, "The Far Side"), (2, "Three False Alarms"), (3, "The Grey Doe"), (4, "none")]
)
def test_nobody_comes_goes_or_speaks_but_as_the_record_has_it(solo, monkeypatch, seed, title):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", title)
    s, chance = solo(seed=seed), Random(seed)
    for _ in range(30):
        before, warren, there = stage(s), scene(s).warren, names(s, scene(s).company)
        folk = [one for one in warren.living() if one not in s.game.engine.world.table.sheets]
        away = [one for one in folk if not whereabouts.is_about(warren, before, one)]
        place = chance.choice(scene(s).setting.neighbours(before.place_name)).name
        name = warren.name(chance.choice(scene(s).company or folk))
        reply = s.say(chance.choice(LINES).format(name=name, place=place))
        now, told, here = stage(s), flat(reply), names(s, scene(s).company)
        assert names(s, now.talk.along) <= here
        for member in now.quest.cast if now.quest else ():
            assert not member.rabbit or (member.place == WITH_YOU) == (member.rabbit in now.talk.along)
        assert not {*re.findall(r'" says (\w+)', told)} & names(s, away) - here
        if of_type(reply, "arrived") and not re.search("rest stay behind|You go alone", told):
            assert all(name in told for name in there - here)
        for threat in before.seen:
            assert threat.name in {one.name for one in now.threats} or threat.name in told.lower()


@pytest.mark.parametrize(
    "line", ["I lead them out toward the far field", "We set off for the far field", "off to the far field"]
)
def test_those_who_are_to_be_led_come(settlers, line):
    settlers.say(line)
    assert names(settlers, stage(settlers).talk.along) == {cast_as(settlers, one) for one in ("scout", "doe", "digger")}
    assert stage(settlers).quest.beat == "crossing"


def test_one_who_was_thought_to_be_along_is_unless_they_cannot_be(solo, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "Three False Alarms")
    s = solo()
    sentry, yearling = cast_as(s, "sentry"), cast_as(s, "yearling")
    assert sentry in flat(s.say("I go to the far field")) and not scene(s).company
    assert f"{yearling} could not come" in flat(s.say(f"Hang on, aren't {sentry} and {yearling} with me?"))
    assert names(s, scene(s).company) == {sentry}


@pytest.mark.parametrize(
    "line",
    [
        "I shake out my ears, and keep moving.",
        "At length we trudge on, the three of us.",
        "I follow Teasel",
        "There is nothing for us here, so I lead them onward.",
    ],
)
def test_a_journey_goes_on_however_that_is_put(solo, line):
    s = solo("/npc Teasel", "Teasel comes with me", "/place the home bank")
    s.say(line)
    assert not stage(s).at_home and "Teasel" in names(s, scene(s).company)


def test_known_and_quiet_ground_is_passed_in_a_sentence(solo):
    s = solo("/place the home bank", "go to the far field", "/place the far field", "go to the dew pond")
    s.say("/place the water meadow")
    assert "the dew pond and the far field" in flat(s.say("go home")) and stage(s).at_home


def test_where_anybody_is_comes_from_the_record(settlers):
    s, doe, chief = settlers, cast_as(settlers, "doe"), cast_as(settlers, "chief")
    s.say("we go to the far field")
    assert flat(s.say(f"where's {doe} now?")) == f"{doe} is here with you."
    assert "the home bank" in flat(s.say(f"is {chief} with us?"))
    assert "Nobody is missing" in flat(s.say("did we leave anybody behind?"))


def test_one_who_is_sent_ahead_is_there_and_one_who_is_left_stays(solo):
    s = solo("/place the far field", "/npc Teasel", "/npc Rue", "Teasel and Rue come with me")
    s.say("I send Teasel on to the dew pond", "I leave Rue here and go to the dew pond")
    assert names(s, scene(s).company) == {"Teasel"} and "Rue is at the far field" in flat(
        s.say("where are the others?")
    )
