"""What most often puts a false fact in the tree: a correction, a nickname, hearsay, and a name that is no rabbit's."""

import pytest

from tests.family.notes_scoring import recorded_facts

WARREN = "Clover and Fern are does. Ash, Bramble and Hazel are bucks."


def told(start, lines):
    """The facts that the lines add to the warren, each as one string."""
    session = start(WARREN, mode="family")
    before = recorded_facts(session.game.engine.world.kin)
    session.say(*lines.split(" / "))
    return {" ".join(fact) for fact in recorded_facts(session.game.engine.world.kin) - before}


@pytest.mark.parametrize(
    ("lines", "facts"),
    [
        ("Fern's mate is Ash. / That is wrong. Fern's mate is Bramble.", ["mates Bramble Fern"]),
        ("Fern's mate is Ash. / No, not Ash. Bramble is her mate.", ["mates Bramble Fern"]),
        (
            "Fern's mate is Ash. / Wait, I forgot, she also took Hazel as a mate.",
            ["mates Ash Fern", "mates Fern Hazel"],
        ),
        ("The owl took Hazel. / No, that was Ash.", ["dead Ash"]),
        ("The owl took Hazel. / Oh, sorry, and the owl got Ash too.", ["dead Ash", "dead Hazel"]),
        ("hazel got eaten by the fox / nvm he survived", []),
        ("Ash killed Hazel. / Sorry, it was Bramble who killed him.", ["dead Hazel"]),
        (
            "Oak is a doe and Ivy is a buck. / No, the other way round.",
            ["rabbit Oak", "rabbit Ivy", "buck Oak", "doe Ivy"],
        ),
        ("clover had a daughter called tilly / *tillie", ["rabbit Tillie", "doe Tillie", "parent Clover Tillie"]),
    ],
)
def test_a_correction_takes_the_place_of_what_it_mends(start, lines, facts):
    assert told(start, lines) == set(facts)


@pytest.mark.parametrize(
    "lines",
    [
        "bramble (bram) is the grumpy one / bram and clover got together",
        "we all just call bramble grumps btw / grumps n clover r mates",
        "Bramble goes by Thorn. / Thorn is Clover's mate.",
        "Bramble kept falling over, so he was Tumbles after that. / Tumbles and Clover are mates.",
    ],
)
def test_a_nickname_makes_no_second_rabbit(start, lines):
    assert told(start, lines) == {"mates Bramble Clover"}


@pytest.mark.parametrize(
    "line",
    [
        "Hazel keeps saying that he is Clover's son. He is lying.",
        "Fern says Ash is Hazel's father.",
        "Ash asked Clover to be his mate and she turned him down.",
        "Ash went over the weir and we gave him up for dead, but he came back.",
        "Ash was found by the stream.",
        "A weasel attacked Hazel and Fern.",
        "The old gull Parsnip joined us for the trip.",
    ],
)
def test_what_is_not_so_stays_out_of_the_tree(start, line):
    assert told(start, line) == set()


@pytest.mark.parametrize(
    ("lines", "fact"),
    [
        ("Ash is the chief. / Fern is a scout. / She is Hazel's mate.", "mates Fern Hazel"),
        ("Ivy is Clover's kit. She was born in September.", "doe Ivy"),
        ("Sprig is a foundling. Its parents are unknown.", "rabbit Sprig"),
        ("Fern had two mates. Ash was the first. Bramble was the second.", "mates Bramble Fern"),
        ("Fern and Ash have two sons and a daughter. The sons are Oak and Elm. The daughter is Ivy.", "parent Ash Ivy"),
    ],
)
def test_a_plain_statement_that_leans_on_the_last_is_kept(start, lines, fact):
    assert fact in told(start, lines)


def test_a_kit_may_be_named_only_by_whom_it_is_named_for(start):
    kin = start(WARREN, "Fern had a daughter by Ash and named her after Clover", mode="family").game.engine.world.kin
    assert [[kin.name(parent) for parent in sorted(kin.parents(one), key=kin.name)] for one in kin.named("Clover")] == [
        [],
        ["Ash", "Fern"],
    ]
