"""The many ways to word an answer, dice, odds, a journey or a correction, and lines that only sound like one."""

import pytest

from tests.playing import a, b, c, effects, flat, of_type

WEAK_BOLT = "/bolt Sorrel, rolled 3 and 3"


@pytest.fixture
def table(start):
    return start(a(), b(), c(), "/place the lane, dusk", "/panic Sorrel 2", "/panic Wick 2", "/as Sorrel")


@pytest.fixture
def solo(start):
    return start(a(), "/place the far field", mode="solo")


@pytest.mark.parametrize(
    ("told", "line", "shown"),
    [
        ("/threat stoat near", "did I say stoat? Fox", "Fox: near"),
        ("/threat stoat near", "*fox", "Fox: near"),
        ("/threat stoat close", "too close, have it far off", "Stoat: far"),
        ("Night falls.", "dawn, rather", "Dawn, "),
        ("Night falls.", "no, it's still dusk", "Dusk, "),
        ("Night falls.", "oops, I jumped the gun there", "Dusk, "),
        ("/place the orchard", "wait, too soon", "lane"),
    ],
)
def test_the_scene_is_mended(table, told, line, shown):
    look = flat(table.say(told, line, "/look"))
    assert shown in look
    assert ("Stoat" in look) == ("Stoat" in shown)


def test_a_threat_that_is_struck_was_never_there(table):
    assert "Stoat" not in table.say("/threat stoat near", "scrap the stoat, wrong page", "/look").text


@pytest.mark.parametrize(
    ("told", "line", "panic"),
    [
        ("Wick takes 1 Panic.", "call it two", [2, 4]),
        ("Wick takes 1 Panic.", "sorry, I meant one off", [2, 1]),
        ("Wick takes 1 Panic.", "he has already marked that", [2, 2]),
        ("Everyone takes 1 Panic.", "sorry, just Wick", [2, 3]),
        ("Wick takes 1 Panic.", "Do we undo that? Nah, let it stand.", [2, 3]),
        ("Wick takes 1 Panic.", "No more than two of us can make next week", [2, 3]),
    ],
)
def test_panic_is_mended_or_left(table, told, line, panic):
    table.say(told, line)
    assert table.panic("Sorrel", "Wick") == panic


def test_several_lines_are_undone_and_one_is_put_back(table):
    table.say("Sorrel takes 1 Panic.", "Wick takes 1 Panic.", "undo the last two")
    assert table.panic("Sorrel", "Wick") == [2, 2]
    table.say("Wick takes 1 Panic.", "undo", "no, bring it back")
    assert table.panic("Sorrel", "Wick") == [2, 3]


@pytest.mark.parametrize(
    ("before", "line", "picks"),
    [
        ((WEAK_BOLT, "1"), "could I switch to the panic instead", "shaken"),
        ((WEAK_BOLT, "3"), "hang on no, can she be winded instead", "winded"),
        (("/dig Sorrel, rolled 3 and 4", "1"), "oh, I'd sooner it took ages", "slow"),
        (("/sneak Sorrel, rolled 4 and 4", "2"), "swap silent for no tracks", "trackless"),
    ],
)
def test_a_choice_is_changed(table, before, line, picks):
    assert f"chose {picks}" in effects(table.say(*before, line))


def test_a_scar_crosses_off_another_move(table):
    assert "Bolt restored, Sneak crossed off" in table.say("/scar Sorrel", "Bolt", "no not bolt, I meant sneak").text


@pytest.mark.parametrize("line", ["1, no wait, 2", "number too", "option 2 for him", "three. sorry, two. two."])
def test_a_number_is_restated_or_misheard(table, line):
    assert effects(table.say(WEAK_BOLT, line)) == ["chose winded"]


@pytest.mark.parametrize("lines", [["winded for both of us"], ["Sorrel is winded", "same for Wick"]])
def test_two_rabbits_choose_alike(table, lines):
    table.say(WEAK_BOLT, "/bolt Wick, rolled 3 and 4", *lines)
    assert all("Forward: -1" in table.say(f"/sheet {name}").text for name in ("Sorrel", "Wick"))


@pytest.mark.parametrize(
    ("line", "way"), [("He is rooted to the spot.", "fright"), ("Wick tears off across the field, blind", "flight")]
)
def test_the_gm_tells_how_panic_takes_a_rabbit(table, line, way):
    assert table.say("/panic Wick +4", line).text.startswith(f"{way.title()}.")


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        (["both dice landed on four"], 7),
        (["5 on each"], 9),
        (["3 and 4, -1 because it's so bright"], 5),
        (["2", "and the other one is a 6"], 7),
        (["3 and 4", "*5 and 5"], 9),
        (["3 and 4", "that three's a six"], 9),
        (["5 and 6", "oh, and knock two off that for the gravel"], 8),
    ],
)
def test_dice_are_told_and_retold(table, lines, total):
    assert effects(table.say("/dice table", "/sneak Sorrel", *lines))[0] == f"roll Sorrel sneak {total}"


def test_the_first_dice_go_to_the_roll_that_waits(table):
    reply = table.say("/dice table", "/bolt Wick", "six and six, and then Sorrel hides in the ditch, five and six")
    assert effects(reply) == ["roll Wick bolt 13", "roll Sorrel sneak 10"]


def test_we_throw_when_asked_but_not_when_the_gm_asks_a_player(table, solo):
    assert not effects(table.say("/dice table", "/bolt Sorrel", "go ahead and roll"))
    assert of_type(table.say("I've dropped my dice, you do it"), "rolled")
    assert of_type(solo.say("/dice table", "/dig", "go on and roll it"), "rolled")


def test_again_takes_its_own_dice(solo):
    assert effects(solo.say("/dig, rolled 6 and 6", "do that again, 5 and 5")) == ["roll Sorrel dig 11"]


def test_words_are_taken_back_within_a_line(table):
    assert not effects(table.say("I run for the hedge. only kidding"))
    assert effects(table.say("Sorrel digs, I mean Wick digs, 5 and 5")) == ["roll Wick dig 12"]


@pytest.mark.parametrize(
    ("words", "odds"),
    [("20%", "unlikely"), ("nine out of ten", "very likely"), ("ten to one against", "very unlikely")],
)
def test_odds_in_figures(solo, words, odds):
    assert effects(solo.say(f"Did the farmer plough this field last year? {words}")) == [f"oracle {odds}"]


@pytest.mark.parametrize("line", ["homewards", "could we head home now?", "time we were getting home"])
def test_ways_of_setting_out(solo, line):
    assert "go the home bank" in effects(solo.say(line))


def test_to_ask_the_way_is_not_to_go(solo):
    assert not of_type(solo.say("can we go home without crossing the road?"), "arrived")


@pytest.mark.parametrize(
    "line", ["sorry, back in two minutes", '"No, you are wrong," says Sorrel', "no, I have two cats"]
)
def test_talk_after_panic_does_not_change_its_amount_or_owner(table, line):
    table.say("Wick takes 1 Panic.", line)
    assert table.panic("Sorrel", "Wick") == [2, 3]


@pytest.mark.parametrize(
    ("told", "line", "gone"),
    [
        ("/threat fox near", "There's no fox, that's from my other game", "Fox"),
        ("/place the orchard", "We aren't at the orchard yet", "Dusk, the orchard"),
    ],
)
def test_what_is_denied_is_taken_back(table, told, line, gone):
    assert gone not in table.say(told, line, "/look").text


def test_the_move_and_its_rabbit_are_mended_at_once(table):
    reply = table.say("/bolt Sorrel, rolled 5 and 5", "No, that was Wick, and it was meant to be Sneak")
    assert effects(reply) == ["roll Wick sneak 9"]


@pytest.mark.parametrize(
    ("line", "chosen"),
    [
        ("the panic, no actually winded", ["chose winded"]),
        ("not the panic and not winded", ["chose astray"]),
        ("give me a second to decide", []),
    ],
)
def test_an_answer_is_weighed_aloud(table, line, chosen):
    assert effects(table.say(WEAK_BOLT, line)) == chosen


def test_each_clause_answers_for_the_rabbit_that_it_names(table):
    reply = table.say(WEAK_BOLT, "/bolt Wick, rolled 3 and 4", "Wick's out of breath and Sorrel's getting the panic")
    assert {"chose winded", "panic Sorrel +1"} <= {*effects(reply)}


@pytest.mark.parametrize("line", ["three-five", "one is a five and the other is a three", "not 6, 5. 5 and 3."])
def test_two_faces_however_put(table, line):
    assert effects(table.say("/dice table", "/dig Sorrel", line)) == ["roll Sorrel dig 9"]


def test_a_journey_that_names_no_place_goes_where_the_line_settled_on(solo):
    assert "go the home bank" in effects(solo.say("It will have to be the home bank. Off we go."))


def test_a_correction_may_go_on_to_give_its_reason(table):
    table.say("/dice table", "/bolt Sorrel", "Hold on, no roll yet, I want to hear what she says first")
    assert not table.say("/question").waiting
    table.say("/bolt Sorrel, rolled 2 and 3", "/aid Wick, Sorrel, shrewd, rolled 5 and 5")
    assert "roll Wick help 12" in effects(table.say("That should be with Strong, he is shoving her"))


def test_a_remark_on_forward_is_no_throw(table):
    reply = table.say("/bolt Sorrel, rolled 5 and 5", "Wait, her forward was counted twice, she should only have two")
    assert not of_type(reply, "rolled")


def test_the_rest_are_picked_by_naming_the_one_left_out(table):
    reply = table.say("/sneak Old Moss, rolled 5 and 5", "I don't mind about the noise, I'll have the other three")
    assert effects(reply) == ["chose cover downwind trackless"]


def test_a_hedged_answer_is_still_an_answer(table):
    assert effects(table.say(WEAK_BOLT, "I think winded?")) == ["chose winded"]


def test_a_terse_order_is_rolled_without_asking(solo):
    assert effects(solo.say("burrow beneath the thorns"))[0].startswith("roll Sorrel dig")


@pytest.mark.parametrize(
    "line",
    ["I have had enough of sheep. Back to the home bank.", "it's late so home it is", "I gotta check on the home bnak"],
)
def test_a_line_that_ends_on_a_place_goes_there(solo, line):
    assert "go the home bank" in effects(solo.say(line))


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("it was 6 and 5, I can't add up", 13),
        ("knock two off that roll", 8),
        ("that 8 was only the dice, no Swift", 10),
    ],
)
def test_the_last_roll_is_retold(table, line, total):
    given = "8 total" if "8" in line else "rolled 4 and 4"
    assert effects(table.say(f"/bolt Sorrel, {given}", line))[0] == f"roll Sorrel bolt {total}"


def test_the_option_that_is_left_is_chosen(table):
    reply = table.say(WEAK_BOLT, "I won't get lost and I don't want the panic, so the other one")
    assert effects(reply) == ["chose winded"]


def test_a_remark_makes_no_rabbits(table):
    assert not table.say("Wow, that gave me shivers.").events


def test_a_struggle_that_is_still_open_is_given_its_total(table):
    table.say("The fox grabs Wick", "/struggle Wick, rolled 3 and 3")
    assert "freed Wick" in effects(table.say("Wick's Struggle was eleven total"))


def test_a_forgotten_bonus_reaches_a_struggle_whose_dice_came_later(table):
    table.say("The fox grabs Wick", "/dice table", "/struggle Wick", "4 and 3")
    assert "freed Wick" in effects(table.say("oh, I forgot the plus one from Old Moss"))


def test_help_is_turned_to_another_after_its_dice(table):
    table.say("/bolt Old Moss, rolled 4 and 5", "/dice table", "/aid Wick, Sorrel, strong", "5 and 5")
    (aided,) = of_type(table.say("No, Wick was helping Old Moss"), "aided")
    assert (aided["aid"]["helper"], aided["rabbit"]) == ("Wick", "Old Moss")


def test_the_reason_for_a_correction_is_not_played_again(table):
    reply = table.say("/sneak Sorrel, rolled 6 and 6", "I'd call that Bolt rather than Sneak, she's running flat out")
    assert effects(reply) == ["roll Sorrel bolt 14"]


def test_a_misspelt_answer_makes_no_mother(table):
    assert not of_type(table.say(WEAK_BOLT, "im out of pufff"), "rabbit_added")


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("a three on each", 7),
        ("[2][6]", 9),
        ("nine nine with my Strong", 9),
        ("eight, but that's before my Strong", 9),
        ("a ten, Strong and all", 10),
    ],
)
def test_dice_with_their_arithmetic(table, line, total):
    assert effects(table.say("/dice table", "/dig Sorrel", line)) == [f"roll Sorrel dig {total}"]


def test_dice_that_are_remembered_are_not_thrown(table):
    assert not effects(table.say("/dice table", "/dig Sorrel", "Last week I got a 1 and a 2 on this"))


def test_a_move_that_is_named_with_its_dice_is_no_prep(table):
    reply = table.say(WEAK_BOLT, "Wick gives Sorrel a shove. That's Help with Strong, 6 and 6.")
    assert effects(reply)[0] == "roll Wick help 14"
    assert "Kept" not in reply.text


def test_a_place_that_is_ruled_out_is_not_run_to(solo):
    reply = solo.say("/threat fox near", "I run for it, anywhere except the barley, rolled 6 and 6")
    assert "go the barley" not in effects(reply)


def test_odds_may_be_weighed_before_the_question(solo):
    reply = solo.say("It sounds far-fetched, I know. Still, I must ask. Did a tractor overturn here?")
    assert effects(reply) == ["oracle unlikely"]


def test_why_not_is_a_yes(solo):
    reply = solo.say("/npc Osier", "/speak-plainly Sorrel, Osier, rolled 4 and 4", "oh why not, that sounds fair")
    assert effects(reply) == ["chose accept"]


def test_the_oracle_keeps_an_apostrophe(solo):
    assert "farmer's dog is" in flat(solo.say("Is the farmer's dog asleep?"))


@pytest.mark.parametrize("line", ["not the panic er the tired one", "the secnod one", "number to please"])
def test_an_answer_that_stumbles(table, line):
    assert effects(table.say(WEAK_BOLT, line)) == ["chose winded"]


def test_dice_that_are_hoped_for_are_not_thrown(table):
    assert not effects(table.say("/dice table", "/dig Sorrel", "Oh please, I want a five and a five now"))


def test_a_comparison_moves_no_panic(table):
    table.say("Wick takes 1 Panic.", "Sorrel is a good deal older than Wick")
    assert table.panic("Sorrel", "Wick") == [2, 3]


def test_a_calm_walk_in_prose_takes_no_nerve(solo):
    done = effects(solo.say("I have eaten well. I amble out across the barley with the sun in my eyes."))
    assert "go the barley" in done
    assert not any(one.startswith("roll") for one in done)


def test_i_mean_with_nothing_meant_mends_nothing(table):
    table.say("Wick takes 1 Panic.", "Sorrel is my favourite, by the way. Of the three, I mean.")
    assert table.panic("Sorrel", "Wick") == [2, 3]


@pytest.mark.parametrize("line", ["No roll yet.", "not just yet", "no dice for now"])
def test_a_doubtful_move_may_be_put_off(table, line):
    assert "2 no roll" in table.say("/as Sorrel", "I scrape about a little").text
    reply = table.say(line)
    assert reply.text.startswith("No roll.") and not reply.waiting
