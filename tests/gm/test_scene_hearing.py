import pytest

from gm_assistant.narration.scene import Statement, statements
from tests.playing import a, b, c, of_type


def heard(line):
    return statements(line, ["fox", "stoat", "owl", "tractor", "fog", "rat"], ["Sorrel", "Old Moss"])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a stoat comes out of the wall", [Statement("threat", "stoat", "closer")]),
        ("Suddenly a big red FOX lunges!", [Statement("threat", "fox", "close")]),
        ("There’s an owl in the distance", [Statement("threat", "owl", "far")]),
        ("A stoat is watching from the wall", [Statement("threat", "stoat", "closer")]),
        ("fog rolls in", [Statement("threat", "fog", "closer")]),
        ("some rats appear", [Statement("threat", "rat", "closer")]),
        ("the fox gives up and trots off", [Statement("threat", "fox", "gone")]),
        ("A tractor scares the stoat away", [Statement("threat", "stoat", "gone")]),
        ("Sorrel and Old Moss take two Panic", [Statement("panic_up", "", "2", ("sorrel", "old moss"))]),
        ("everyone loses 1 panic", [Statement("panic_down", "", "1", ("all",))]),
        ("the fox pins Sorrel", [Statement("held", "fox", "", ("sorrel",))]),
        ("Sorrel is caught in a snare", [Statement("held", "", "", ("sorrel",))]),
        ("Night falls.", [Statement("hour", "night")]),
        ("we head for the orchard and eat", [Statement("journey", "the orchard")]),
        ("ok let's go", [Statement("onward")]),
        ("Off we go!", [Statement("onward")]),
        ("I take a deep breath and carry on", [Statement("onward")]),
        ("we trudge through the snow towards the goal", [Statement("onward")]),
        ("I hop along", [Statement("onward")]),
        ("Sorrel lollops on towards the pond", [Statement("journey", "the pond", "stroll")]),
        ("I go back the way I came", [Statement("journey", "home")]),
        ("we carry the parsley home", [Statement("journey", "home")]),
        ("we wait until dark", [Statement("wait", "dark")]),
        (
            "It's dawn, and you are at the edge of the lane",
            [Statement("hour", "dawn", "quietly"), Statement("journey", "the lane")],
        ),
    ],
)
def test_what_is_heard(line, expected):
    assert heard(line) == expected


@pytest.mark.parametrize(
    "line",
    [
        "If a fox comes we run",
        "I remember when a stoat came out of the wall",
        "No fox comes",
        'Sorrel says "a fox is coming"',
        "is a fox coming?",
        "The fox sniffs the air",
        "I hope the owl leaves",
        "Tomorrow we go to the orchard",
        "I get the idea",
        "I could eat first and carry on",
        "sorry, the fox is coming in",
        "Sorrel would take 1 Panic",
        "qwzx plmk",
    ],
)
def test_what_is_not(line):
    assert heard(line) == []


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
    "line",
    [
        "/threat fox 9",
        "/threat gone",
        "/threat fox reveal",
        "/threat " + "x" * 99,
        "/place ,",
        "/legend Nobody",
        "/npc Sorrel",
        "/setting moon",
        "/avoid !",
        "/map",
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(start, line):
    reply = start(a()).say(line)
    assert reply.text and reply.events == []


def test_spotlight(start):
    s = start(a(), b(), c(), "/bolt Wick, rolled 6 and 6", "/bolt Sorrel, rolled 6 and 6")
    assert s.say("/spotlight").text == "Waiting longest: Old Moss (yet to act), then Wick, then Sorrel."
