import pytest

from gm_assistant.content.library import added_folder, library, read_again

GOSHAWK = """
threats:
  - {name: goshawk, also: [blue darter], kind: predator, intent: to strike, steps: [One., Two., Three., Four.]}
predators: [Wolverine]
creatures: [wombat]
"""


@pytest.fixture
def add_content():
    def add():
        added_folder().mkdir()
        (added_folder() / "mine.yaml").write_text(GOSHAWK)
        read_again()

    return add


def test_animals_are_the_creatures_and_the_threats_that_are_animals(add_content):
    add_content()
    assert library().predators >= {"fox", "vixen", "barn owl", "ferret", "wolf", "goshawk", "blue darter", "wolverine"}
    assert library().animals - library().predators >= {"mouse", "sheep", "wombat"}
    assert library().animals.isdisjoint({"farmer", "tractor", "fog", "plague", "rogue buck", "ferreter"})


@pytest.mark.parametrize(
    "line",
    [
        "The goshawk got Pip",
        "A blue darter took Pip",
        "Wolverines got Pip",
        "Pip died when the goshawk attacked",
        "Pip died when the barn owl attacked",
        "The wolves got Pip",
    ],
)
def test_a_predator_added_during_play_can_be_blamed_for_a_death(start, add_content, line):
    game = start("/new Zinnia doe swift=+2 move=squirmy", "Pip is a buck", mode="solo").game
    add_content()
    game.say(line)
    assert game.say("Who was killed by a predator?").answer["rabbits"] == ["Pip"]


def test_a_harmless_creature_kills_nobody(start, add_content):
    add_content()
    game = start("/new Zinnia doe swift=+2 move=squirmy", "Pip is a buck", "The wombat got Pip", mode="solo").game
    assert game.say("Is Pip alive?").answer["yes"]
