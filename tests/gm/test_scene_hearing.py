import pytest

from tests.playing import a, b, c, effects, of_type


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a stoat comes out of the wall", ["threat stoat near"]),
        ("Suddenly a big red FOX lunges!", ["threat fox close"]),
        ("There’s a buzzard in the distance", ["threat buzzard far"]),
        ("A stoat is watching from the wall", ["threat stoat near"]),
        ("fog rolls in", ["threat fog near"]),
        ("some rats appear", ["threat rat near"]),
        ("the dog gives up and trots off", ["threat dog gone"]),
        ("Sorrel and Old Moss take two Panic", ["panic Sorrel +2", "panic Old Moss +2"]),
        ("everyone loses 1 panic", ["panic Sorrel -1", "panic Old Moss -1"]),
        ("the dog pins Sorrel", ["threat dog upon", "held Sorrel"]),
        ("Sorrel is caught in a snare", ["held Sorrel"]),
        ("Night falls.", ["time night", "threat dog gone"]),
        ("we head for the orchard and eat", ["go the orchard"]),
        ("It's dawn, and you are at the edge of the lane", ["time dawn", "go the sunken lane"]),
        ("You come out into the old mill yard.", ["go the old mill yard"]),
    ],
)
def test_what_is_heard_at_a_table(start, line, expected):
    s = start(a(), b(), "/place far field, day", "/threat dog near", "/panic Sorrel 1", "/panic Old Moss 1")
    assert effects(s.say(line)) == expected


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("go to orchard", "the orchard"),
        ("enter orchard", "the orchard"),
        ("farmyard", "the farmyard"),
        ("head for the orchrad", "the orchard"),
        ("Sorrel lollops on towards the orchard", "the orchard"),
        ("I leave the orchard behind me and make for the farmyard", "the farmyard"),
        ("I go back the way I came", "the farmyard"),
        ("we carry the parsley home", "the home bank"),
    ],
)
def test_journeys_in_solo_play(solo, line, place):
    assert f"go {place}" in effects(solo("/place the farmyard", "/place the sunken lane").say(line))


@pytest.mark.parametrize(
    "line", ["ok let's go", "Off we go!", "I take a deep breath and carry on", "we trudge on towards the goal"]
)
def test_going_on(solo, line):
    assert of_type(solo("/place the home bank").say(line), "arrived")


@pytest.mark.parametrize(
    "line",
    [
        "If a fox comes we run",
        "I remember when a stoat came out of the wall",
        "No fox comes",
        'Sorrel says "a fox is coming"',
        "is a fox coming?",
        "I hope the owl leaves",
        "Tomorrow we go to the orchard",
        "I get the idea",
        "I could eat first and carry on",
        "Sorrel would take 1 Panic",
        "qwzx plmk",
    ],
)
def test_what_is_not(start, line):
    reply = start(a(), b(), "/threat owl near").say(line)
    assert (reply.text, reply.events) == ("", [])


@pytest.mark.parametrize(
    "line",
    [
        "I am going to the kitchen",
        "going to the garage for more beer",
        "let's go home after this",
        "there's a cat on my character sheet",
        "there is a storm coming tonight",
        "a car is coming up the drive, must be the pizza",
    ],
)
def test_talk_of_the_room_is_no_part_of_the_scene(start, line):
    reply = start(a(), b()).say(line)
    assert (reply.text, reply.events) == ("", [])


@pytest.mark.parametrize("mode", ["table", "solo"])
def test_a_scene_begins_where_it_is_told_to(start, mode):
    s = start(a(), "/threat fox near", mode=mode)
    reply = s.say("/scene the orchard, night")
    assert [arrived["place"]["name"] for arrived in of_type(reply, "arrived")] == ["the orchard"]
    assert "Night, the orchard" in reply.text and of_type(reply, "scene_began")
    assert s.game.engine.world.stage.seen == []


def test_a_threat_goes_by_the_name_it_was_given(solo):
    s = solo("/place high down, day")
    assert "Eagle: near, 1/4" in s.say("An eagle circles overhead").text
    step = s.say("/threat eagle step").text + s.say("/threat eagle step").text
    assert "buzzard" not in step.lower() and "eagle" in step


def test_owls_do_not_follow_underground(start):
    s = start(a(), "/place far field, night", "/threat owl near", "/threat stoat near")
    assert [gone["name"] for gone in of_type(s.say("They go into the old sett"), "threat_gone")] == ["owl"]


def test_a_gm_can_hold_free_part_and_rejoin(start):
    s = start(a(), b(), c())
    sheets = lambda: list(s.game.engine.world.table.sheets.values())  # noqa: E731
    assert "Fox: upon you" in s.say("The fox pins Sorrel. Wick is cut off").text
    assert [(sheet.held, sheet.apart) for sheet in sheets()] == [(True, False), (False, False), (False, True)]
    s.say("The fox wanders off. Wick rejoins the others")
    assert not any(sheet.held or sheet.apart for sheet in sheets())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/threat fox 9", "from 1 to 4"),
        ("/threat gone", "Which threat?"),
        ("/threat fox reveal", "no fox here"),
        ("/threat " + "x" * 99, "up to 60 characters"),
        ("/place ,", "Places in downland farm"),
        ("/legend Nobody", "no legend of Nobody"),
        ("/npc Sorrel", "a player's rabbit"),
        ("/setting moon", "No one setting is called moon"),
        ("/avoid !", "I can keep out"),
        ("/map", "The map is empty"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(start, line, cause):
    reply = start(a()).say(line)
    assert cause in reply.text and reply.events == []


def test_spotlight(start):
    s = start(a(), b(), c(), "/bolt Wick, rolled 6 and 6", "/bolt Sorrel, rolled 6 and 6")
    assert s.say("/spotlight").text == "Waiting longest: Old Moss (yet to act), then Wick, then Sorrel."
