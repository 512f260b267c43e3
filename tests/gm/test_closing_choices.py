import pytest

from tests.playing import flat, rolls

FORD = """
adventure:
  title: The Ford
  setting: downland farm
  shape: errand
  small: true
  aim: the ford
  about: The brook is rising.
  cast: [{id: nurse, role: nurse}]
  truths: [{id: rain, text: It rained.}]
  beats:
    - id: bank
      at: home
      text: "{nurse} is on the wrong side of the brook."
      task: Decide.
      ask: What do you do?
      ways:
        - {id: swim, do: swim across, move: bolt, price: a soaking, text: You are over., to: out}
        - {id: plank, do: push a plank over, price: the woodpile, text: It holds., to: out}
        - {id: wait, do: wait for the brook to fall, price: a cold night, text: It falls by dawn., to: out}
  chosen_by:
    swim: [I dive in, into the water, I jump in and paddle over, I dive for the far side]
    plank: [make a bridge, I shove a board out for a bridge, a board will bridge it]
    wait: [sit tight till morning, I stay put and let it drop, we sit it out until morning]
  endings:
    - {id: out, result: won, deed: "{hero} got over the brook."}
    - {id: abandoned, result: lost, deed: "{hero} gave up."}
"""


@pytest.fixture
def ford(content, solo):
    (content / "ford.yaml").write_text(FORD)
    return solo("/adventure the ford")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("ok we bridge it with that board", "It holds."),
        ('"I won\'t dive into that water. We sit here until morning."', "It falls by dawn."),
        ('"Is it deep? No matter." I dive in and paddle, rolled 6 and 6', "You are over."),
    ],
)
def test_a_choice_is_made_in_the_players_own_words(ford, line, told):
    assert told in flat(ford.say(line))


@pytest.mark.parametrize("line", ["could a board make a bridge?", "I feel sick", "I sniff the water", "I am so cold"])
def test_asking_or_hesitating_chooses_nothing(ford, line):
    reply = ford.say(line)
    assert reply.waiting and "your choice" not in reply.text


def test_words_that_fit_two_ways_are_asked_about(ford):
    reply = ford.say("I dive under a board")
    assert "Is that your choice, to swim across?" in flat(reply) and not rolls(reply)
    assert "3 wait for the brook" in flat(ford.say("no"))
    ford.say("I dive under a board")
    assert rolls(ford.say("yes"))
