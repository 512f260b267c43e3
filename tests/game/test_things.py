"""Things, plans and signs, as a solo player meets them."""

import pytest

from gm_assistant.world.scenery import MAX_THINGS, ThingSet
from gm_assistant.world.stage import Stage
from gm_assistant.world.things import Thing
from tests.playing import a, b, effects, flat, of_type, rolls


@pytest.fixture
def at(start):
    return lambda place, *lines: start(a(), "/place the high down", f"/place {place}, day", *lines, mode="solo")


@pytest.fixture
def warned(start, tmp_path):
    """In a setting where the only thing that can come is a lynx, whose omen has been given."""
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "lynx.yaml").write_text(LYNX)
    for seed in range(40):
        s = start(a(), mode="solo", seed=seed)
        if "spotted fur" in s.say("/look").answer["things"]:
            return s
    raise AssertionError("The lynx never came")


LYNX = """
threats:
  - {name: fox, kind: predator, fits: [under, open], intent: to wait, steps: [One., Two., Three., Four.]}
  - name: lynx
    kind: predator
    tags: [prowler]
    intent: to dine
    omens: [{text: Some spotted fur hangs on a thorn., sign: spotted fur}]
    clue: It climbs.
    steps: [A lynx yawns on a branch., Two., Three., Four.]
"""
BUOY = """
kinds:
  - {name: float, nouns: [dan buoy], properties: [portable], look: "{thing} bob{s}."}
things:
  downland farm:
    the dew pond:
      - {name: dan buoys}
      - {name: pearl, hidden: dan buoys, look: A pearl!}
"""


def test_look_lists_things_company_and_ways(at):
    reply = at("the sunken lane", "/npc Tansy", "/threat fox far").say("/look")
    assert "old wall, field gate" in flat(reply)
    assert reply.answer | {"things": reply.answer["things"][:2]} == {
        "place": "the sunken lane",
        "time": "day",
        "present": ["Sorrel", "Tansy"],
        "things": ["old wall", "field gate"],
        "exits": ["the home bank", "the orchard", "the farmyard"],
        "threats": [{"name": "fox", "distance": "far", "step": 1}],
    }
    assert "hazelnuts" not in str(reply.as_json())


@pytest.mark.parametrize(("typed", "word"), [("x wa", "wall"), ("eat cow p", "cow parsley"), ("go to orc", "orchard")])
def test_tab_completes_what_look_shows(at, typed, word):
    assert word in [offer[0] for offer in at("the sunken lane").game.completions(typed)]


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("examine the wall", "flint and crumbling mortar"),
        ("examine the ruts", "The ruts are"),
        ("examine the wheelbarow", "The wheelbarrow is"),
        ("examine the chaffinch", "The chaffinch"),
        ("examine the snow", "no sign of any snow"),
        ("look at the stranger", "no sign of any stranger"),
        ("eat a lettuce", "the kitchen garden"),
        ("take the gate", "fixed at both ends"),
        ("go to the gate", "five grey bars"),
        ("drink", "The puddles"),
    ],
)
def test_a_thing_answers_for_itself(at, line, holds):
    reply = at("the sunken lane").say(line)
    assert holds in flat(reply)
    assert effects(reply) == []


def test_a_rabbit_carries_one_thing_and_it_stays_where_it_is_left(at):
    s = at("the sunken lane", "take a flint", "/place the dew pond")
    assert flat(s.say("inventory")) == "You are carrying a flint."
    assert "the flint is put down" in flat(s.say("take the feather"))
    s.say("/place the orchard", "drop it", "/place the dew pond")
    s.reopen()
    things = s.say("/look").answer["things"]
    assert "flint" in things
    assert "heron's feather" not in things
    s.say("/place the orchard")
    assert "longer than a rabbit" in flat(s.say("examine the feather"))


def test_a_thing_is_handed_on_or_eaten(at):
    s = at("the kitchen garden", b(), "/as Sorrel", "take a carrot")
    assert "Old Moss is carrying a carrot" in flat(s.say("I give the carrot to Old Moss"))
    s.say("/as Old Moss", "eat the carrot")
    assert flat(s.say("inventory")) == "Sorrel is carrying nothing. Old Moss is carrying nothing."


def test_a_thing_is_carried_home(at):
    s = at("the sunken lane")
    assert "go the home bank" in effects(s.say("we carry a flint home"))
    assert "a flint" in s.say("inventory").text


def test_a_change_lasts_until_it_is_undone(at):
    s = at("the sunken lane", "gnaw the gate")
    assert "toothmarks" in flat(s.say("examine the gate"))
    s.say("/undo", "/undo")
    assert "toothmarks" not in flat(s.say("examine the gate"))


@pytest.mark.parametrize(("dice", "found"), [("4 4", True), ("1 1", False)])
def test_a_hit_turns_up_what_is_hidden(at, dice, found):
    s = at("the sunken lane")
    assert ("Hazelnuts" in s.say(f"/pay-attention search the wall, rolled {dice}").text) == found
    assert ("hazelnuts" in s.say("/look").answer["things"]) == found


def test_dung_helps_one_sneak_and_nothing_else(at):
    s = at("the far field")
    assert "+1 forward to Sneak" in flat(s.say("I roll in the dung"))
    assert "forward" not in flat(s.say("I roll in the dung"))
    s.say("/place the barley")
    assert rolls(s.say("/bolt 4 4"))[0][1] == 10
    assert "+1 forward (masked scent)" in flat(s.say("/sneak 4 4"))


def test_a_plan_that_is_no_use_says_why(at):
    reply = at("the far field", "/threat buzzard far").say("I roll in the dung")
    assert "does not hunt by nose" in flat(reply)
    assert not of_type(reply, "forward_taken")


@pytest.mark.parametrize(("threat", "holds"), [("fox", "Fox: gone"), ("stoat", "will not stop the stoat")])
def test_a_drain_stops_what_is_too_big_for_it(at, threat, holds):
    assert holds in flat(at("the barley", f"/threat {threat} near").say("enter the field drain"))


def test_a_drain_is_no_escape_if_it_is_invented_or_too_late(at):
    assert "gone" not in flat(at("the high down", "/threat fox near").say("enter the culvert"))
    assert "too close" in flat(at("the barley", "/threat fox close").say("enter the field drain"))


def test_a_thrown_stone_buys_distance(at):
    assert effects(at("the sunken lane", "/threat fox near").say("I throw a flint")) == ["threat fox far"]


def test_a_sign_gives_a_clue_and_then_its_cause(warned):
    looked = warned.say("examine the fur")
    assert "It climbs." in looked.text
    assert "lynx" not in str(looked.as_json()).lower()
    assert effects(warned.say("follow the fur")) == ["threat lynx far"]
    warned.say("/threat lynx gone")
    assert "meant the lynx" in flat(warned.say("examine the fur"))


def test_a_sniff_reads_a_sign(warned):
    assert "threat lynx far" in effects(warned.say("/pay-attention sniff the fur, rolled 5 5"))


def test_tracks_lead_to_what_made_them(at):
    s = at("the dew pond")
    told = flat(s.say("examine the footprints"))
    assert flat(s.say("examine the footprints")) == told
    s.say("follow the footprints")
    there = s.say("/look").answer
    assert there["place"] in told
    assert any(f"{thing}'s" in told for thing in there["things"])


def test_an_avoided_thing_is_not_there(at):
    s = at("the farmyard", "push the sheet of tin")
    assert "dog biscuit" in s.say("/look").answer["things"]
    s.say("/avoid dogs")
    assert "dog biscuit" not in s.say("/look").answer["things"]
    assert "dog" not in s.say("examine the kennel", "examine the dog biscuit").text


def test_a_content_file_adds_kinds_and_things(at, tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "buoy.yaml").write_text(BUOY)
    s = at("the dew pond")
    assert flat(s.say("examine the buoys")) == "The dan buoys bob."
    assert "A pearl!" in flat(s.say("push the buoys"))


def test_things_are_bounded_and_what_is_carried_is_kept():
    stage = ThingSet(Thing("first", "flint", "stone", holder="1.1")).fold(Stage())
    for number in range(2 * MAX_THINGS):
        stage = ThingSet(Thing(str(number), "twig", "stick", "the barley")).fold(stage)
    assert (len(stage.things), stage.things[0].name) == (MAX_THINGS, "flint")


@pytest.mark.parametrize("line", ["I give Tansy the apple to hold", "Tansy, would you mind this for me?"])
def test_a_companion_carries_a_thing_and_gives_it_back(at, line):
    s = at("the orchard", "take an apple", "/npc Tansy")
    assert flat(s.say(line)) == "Tansy is carrying an apple."
    assert flat(s.say("what has Tansy got?")) == "Tansy is carrying an apple."
    assert flat(s.say("I take the apple from Tansy", "inventory")) == "You are carrying an apple."
