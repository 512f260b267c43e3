import pytest

from gm_assistant.rules.lineage import LitterBorn, RabbitAdded
from tests.playing import a


@pytest.fixture
def warren(start):
    names = {"hazel": "Hazel", "clover": "Clover", "fern": "Fern", "moss": "Old Moss", "pip": "Pip", "kit": "Hazel"}
    told = [
        *(RabbitAdded(rabbit, name) for rabbit, name in names.items()),
        LitterBorn("first", ("fern", "moss"), "clover", "hazel"),
        LitterBorn("second", ("pip", "kit"), "fern"),
    ]
    session = start(mode="family")
    session.game.take_turn("told", lambda turn: turn.take(*told))
    return session


@pytest.mark.parametrize(
    ("command", "others"),
    [
        (
            "/tree",
            [
                "/tree warren",
                "show the family tree",
                "Show me the whole warren's family tree!",
                "family tree",
                "tree",
                "can I see our family tree?",
                "draw a family tree of the warren",
                "what does the family tree look like?",
            ],
        ),
        (
            "/tree Fern",
            [
                "/TREE  férn",
                "/tree Fren",
                "/tree for Fern",
                "show me Fern’s family tree",
                "Fern's family tree, please",
                "show me ferns family tree",
                "draw the family tree for Fern",
                "show Fern's tree",
                "What's Fern's family tree?",
            ],
        ),
        (
            "/tree Old Moss ancestors",
            ["/tree ancestors of old moss", "/tree Moss, up", "draw Old Moss's ancestors", "show Old Moss' pedigree"],
        ),
        ("/tree Fern descendants", ["/tree Fern decendents", "draw the descendants of Fern"]),
    ],
)
def test_many_wordings_draw_one_tree(warren, command, others):
    drawing = warren.say(command)
    assert "└─" in drawing.text
    assert not drawing.events
    assert {line: warren.say(line).text for line in others} == dict.fromkeys(others, drawing.text)


def test_directions_differ(warren):
    assert "Pip" not in warren.say("/tree Fern ancestors").text
    assert "Clover" not in warren.say("/tree Fern descendants").text


@pytest.mark.parametrize("line", ["I see the tree", "the tree", "Sorrel's tree", "I draw a family tree in the dust"])
def test_trees_in_the_story_are_not_drawn(start, line):
    assert "recorded" not in start(a()).say(line).text


def test_namesakes_are_asked_about(warren):
    asked = warren.say("/tree Hazel")
    assert asked.waiting
    assert "2 Hazel (Fern's kit)" in asked.text
    assert "mother Fern" in warren.say("Fern's kit").text
    assert "litter with Clover" in warren.say("/tree Hazel", "1").text


def test_a_stranger_is_named_in_the_refusal(warren):
    assert "no rabbit called Quillon" in warren.say("/tree Quillon").text
    assert "no rabbit called Quillon." in warren.say("show me Quillon's family tree").text


def test_my_tree_is_the_speakers(start):
    assert start(a()).say("show my family tree").text == "Sorrel has no recorded parents or kits."


def test_an_empty_warren_says_how_to_begin(start):
    assert start(mode="family").say("/tree").text.startswith("No rabbits are recorded yet.")


def test_the_drawing_follows_the_terminals_width(warren):
    warren.game.width = 30
    lines = warren.say("/tree").text.splitlines()
    assert "  ├ Fern♀" in lines
    assert max(map(len, lines)) <= 30
