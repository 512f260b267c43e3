import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gm_assistant.content.library import library
from gm_assistant.narration.spelling import common_words
from tests.home.conftest import Homely
from tests.playing import a, flat, of_type

FOX = ("/threat fox near", "/threat fox gone")


@pytest.mark.parametrize("seed", range(4))
def test_a_new_warren_is_a_community(warren, seed):
    w = warren(seed=seed)
    home = w.home
    names = [one["name"] for one in home["residents"]]
    assert home["name"] and len(home["customs"]) == 2 and home["chief"] == names[0]
    assert 6 <= len(names) <= 8 and len({one["role"] for one in home["residents"]}) == len(names)
    assert all(w.kin.dear_to(w.id(name)) and w.kin.notes(w.id(name), "manner") for name in names)
    assert home["quarrels"]
    for quarrel in home["quarrels"]:
        one, other = map(w.id, quarrel["rabbits"])
        assert other in w.kin.tied(one, "rival")
    assert all(name in w.say("/tree").text for name in names)


def test_residents_have_names_that_nobody_else_would_use():
    names = [line.text for sex in ("doe", "buck") for line in library().table(f"home.names.{sex}")]
    assert [name for name in names if name in library().names or name.lower() in common_words()] == []


def test_what_the_player_says_of_home_stands(warren, start):
    w = warren(
        "Our chief is an old doe called Comfrey.", "We call our warren Greenhollow", "We never eat the first clover."
    )
    assert (w.home["name"], w.home["chief"]) == ("Greenhollow", "Comfrey")
    assert "first clover" in w.home["customs"][0]
    assert [one["role"] for one in w.home["residents"]].count("chief") == 1
    early = Homely(start("I'm Vetch, a doe. Our warren is called Oakhanger. Our chief is Rowan.", "1", mode="solo"))
    assert (early.home["name"], early.home["chief"]) == ("Oakhanger", "Rowan")


def test_an_old_warren_is_founded_from_the_rabbits_that_it_has(start):
    told = ("Fern and Ash had a litter: Dock and Rue", "Burr is a buck", "/chapter end", "1")
    w = Homely(start(*told, "/mode solo", a(), mode="table"))
    names = [one["name"] for one in w.home["residents"]]
    assert {"Fern", "Ash", "Dock", "Rue", "Burr"} <= set(names) and 6 <= len(names) <= 8
    assert w.home["chief"] == "Fern"


def test_plain_questions_are_answered_from_home(warren):
    w = warren("/place home")
    home, elder = w.home, w.role("elder")
    expected = {
        "how are things at home?": "enough to eat",
        "who is the chief?": home["chief"],
        "who's in charge around here?": home["chief"],
        "what are our customs?": home["customs"][0],
        "who lives here?": elder,
        "who is the elder?": elder,
        "what's our warren called?": home["name"],
        "is anybody quarrelling?": home["quarrels"][0]["over"],
        "what's the mood in the warren these days?": "enough to eat",
        "does this warren of ours have a name?": home["name"],
        "what season is it?": "spring",
        "how old is the elder?": f"{elder} is very old",
        "talk to the sentry": f"says {w.role('sentry')}",
        "who could I court?": "You might court",
        f"ask {elder} about our customs": home["customs"][1].split(".")[0][5:],
    }
    assert [line for line, words in expected.items() if words not in flat(w.say(line))] == []
    assert "customs" in w.say("/home nonsense").text


def test_a_homecoming_is_a_scene_and_a_warning_makes_home_safer(warren):
    w = warren()
    reply = w.come_home(*FOX)
    assert len({event["rabbit"] for event in of_type(reply, "face_set")}) == 2
    assert f"says {w.home['chief']}" in flat(reply)
    for line in (
        "I warn them about the fox",
        '"There is a fox in the far field!"',
        "I tell her everything",
        "I tell the chief there were foxes",
    ):
        assert "fox" in flat(w.say(line)) and w.home["safety"] == 3
        w.say("/undo")
    for line in ("I say nothing", "I describe the journey, leaving out the fox", "I warn them about a badger"):
        assert f"says {w.home['chief']}" in flat(w.say(line)) and w.home["safety"] == 2
        w.say("/undo")


@pytest.mark.parametrize(("after", "found_out"), [((), True), (("I confess that I lied",), False)])
def test_a_lie_is_found_out_unless_it_is_owned_up_to(warren, after, found_out):
    w = warren()
    w.come_home(*FOX)
    w.say("I tell the chief that there is nothing to worry about", *after, "a day passes")
    assert bool(w.kin.notes(w.id(w.home["chief"]), "grudge")) == found_out
    assert w.home["safety"] == 2 - found_out


def test_what_you_do_changes_the_fortunes_once_a_chapter(warren):
    w = warren()
    for _ in range(2):
        w.come_home("take a dandelion")
        w.say("I share it with everyone")
        assert w.home["food"] == 3
    w.say("/dig rolled 6 and 6", "/dig rolled 6 and 6")
    assert w.home["crowding"] == 1


def test_a_hunter_that_is_walked_away_from_follows_you_home(warren):
    w = warren("/place home", "/place far field", "/threat fox far")
    reply = w.say("go home")
    assert "fox" in flat(reply) and w.home["safety"] == 1


def test_days_pass_only_at_home_and_are_talked_of(warren):
    w = warren("/place far field")
    assert "only at home" in w.say("a few days pass").text
    w.say("/place home", "I spend a week on watch")
    home = w.home
    assert home["safety"] == 3 and home["news"]
    bystander = next(one["name"] for one in home["residents"] if one["name"] not in home["news"][-1])
    assert home["news"][-1].split(".")[0][5:] in flat(w.say(f"greet {bystander}"))
    assert of_type(w.say("weeks go by, rolled 1 and 1", "nobody"), "time_passed")


def test_lives_move_on_over_the_chapters(warren):
    w = warren()
    first, elder, seasons = w.home["chief"], w.id(w.role("elder")), []
    for _ in range(7):
        w.end_chapter()
        seasons.append(w.home["season"])
    assert seasons[:4] == ["summer", "autumn", "spring", "summer"]
    assert w.kin.life(elder).cause == "old age"
    assert w.home["chief"] not in (first, None)
    assert any(litter.born for litter in w.kin.litters())
    before = w.home
    w.session.reopen()
    assert w.home == before


@pytest.mark.parametrize("safety", ["/avoid death", "/gentle"])
def test_nobody_is_said_to_die_when_that_is_not_wanted(warren, safety):
    w = warren(safety)
    told = " ".join(flat(w.end_chapter()) for _ in range(5)).split()
    assert {"dead.", "died", "failing,"}.isdisjoint(told)
    assert {w.kin.life(one).cause for one in w.kin.everyone()} <= {"", "wandering off"}


LIVING = (
    *("I stay home for a week", "a day passes", "/place far field", "/scene home", "I lie", "I warn them", "/gentle"),
    *("the chief dies", "{0} dies", "She was kind", "I court {1}", "I mate with {1}", "Pip and Dot", "I die"),
    *("I'll play {1}", "1", "weeks go by", "/x", "/home", "ask {1} about {0}", "/setting deep winter"),
)


@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(1, 99), st.lists(st.sampled_from(LIVING), min_size=12, max_size=12))
def test_any_life_at_home_is_told_whole_and_reopens_as_it_was(warren, seed, lines):
    w = warren("/place home", seed=seed)
    names = [one["name"] for one in w.home["residents"]]
    for line in lines:
        text = w.say(line.format(names[0], names[-1])).text
        assert text and "{" not in text
    before = w.home
    assert [one["role"] for one in before["residents"]].count("chief") <= 1
    w.session.reopen()
    assert w.home == before


def test_the_warrens_name_is_the_way_home(start):
    s, twin = (start(a(), "/scene the high down", mode="solo") for _ in range(2))
    assert s.say(f"I head for {s.game.engine.world.stage.home.name}").text == twin.say("I head for home").text


def test_who_is_single_may_follow_a_remark(start):
    s = start(a(), "/place home", mode="solo")
    assert s.say("Spring is here at last. Who is unmated?").text == s.say("who is single?").text


def test_handing_over_is_no_epitaph(start):
    reply = start(a(), mode="solo").say("Sorrel retires to a quiet life, and I would like to play as her niece", "2")
    assert "How is Sorrel remembered?" in reply.text
