from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.labels import CHARACTER_MOVES, OPEN_TO_ALL, title
from gm_assistant.narration.readings import Cast, PlayerRabbit
from tests.narration.casts import CAMPION, MALLOW, NETTLE, TABLE, heard, spoken_by


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("I run for the hedge", "bolt Mallow"),
        ("  i  RUN for the hedge!\r\n", "bolt Mallow"),
        ("I dig", "dig Mallow"),
        ("I hide", "sneak Mallow"),
        ("I look around", "pay-attention Mallow"),
        ("I sit up and sniff the wind", "pay-attention Mallow"),
        ("I creep away from the ditch", "sneak Mallow"),
        ("I steel myself and step into the open", "resist-panic Mallow"),
        ("I kick and twist to get loose", "struggle Mallow"),
        ("I dash through the gap", "bolt Mallow"),
        ("I lie up under the roots and groom until moonrise", "relax Mallow"),
        ("I’d like to sneak past the dog", "sneak Mallow"),
        ("Can I dig under the fence?", "dig Mallow"),
        ("We run for the wood", "bolt Mallow"),
        ("I help campoin up the bank", "help Mallow>Campion"),
        ("I convince Moss to let us in", "speak-plainly Mallow>Old Moss"),
        ("I try to persuade the fox to let us go", "speak-plainly Mallow>the fox"),
        ("Nettle and I run for the hedge", "bolt Nettle; bolt Mallow"),
        ("I sniff the air, then run for the hedge", "pay-attention Mallow; bolt Mallow"),
        ("I don't run, I hide", "sneak Mallow"),
        ("I mate with Campion", "mate Mallow>Campion"),
    ],
)
def test_a_players_plain_line_is_acted_on(any_reader, line, wanted):
    assert heard(any_reader.read(line, spoken_by("Mallow"))) == wanted


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("Nettle runs for the hedge", "bolt Nettle"),
        ("NÉTTLE runs for the hedge", "bolt Nettle"),
        ("I run for the hedge", "bolt None"),
        (
            "There's no cover at all, and all three of you have to cross the open lane",
            "resist-panic Nettle; resist-panic Campion; resist-panic Mallow",
        ),
        ("The stoat pours out of the wall, close behind you. Campion runs for the gate", "bolt Campion"),
        ("hang on, Nettle stands her ground and shouts him the way. Steady", "help Nettle>Campion"),
        ("She digs under the gate", "dig Mallow"),
        ("He digs under the gate", "dig Campion"),
        ("He hides", "sneak Campion"),
        ("She helps Nettle", "help Mallow>Nettle"),
        ("You run for the gate", "bolt Mallow"),
        ("You both run for the gate", "bolt Mallow; bolt Campion"),
        ("They get home and all rest in the burrow", "relax Nettle; relax Campion; relax Mallow"),
        ("Everyone runs", "bolt Nettle; bolt Campion; bolt Mallow"),
        ("Nettle runs and Campion hides", "bolt Nettle; sneak Campion"),
        ("Nettle runs and Campion runs", "bolt Nettle; bolt Campion"),
        ("Campion and Old Moss run for the hedge", "bolt Campion"),
        (
            "Campion takes Swift Runner. Nobody retires. Weeks go by, 4 births and 2 deaths",
            "advance Campion; time-goes-by None",
        ),
    ],
)
def test_a_gms_plain_line_is_acted_on(any_reader, line, wanted):
    assert heard(any_reader.read(line, TABLE)) == wanted


@pytest.mark.parametrize(
    "line",
    [
        "",
        "j",
        "qwzx plmk",
        "...",
        "I don't run",
        "should I run?",
        "If it sees me I'll run",
        "The fox bolts",
        "Old Moss runs for the hedge",
        "I dig that idea",
        "How does Struggle work?",
        "What stat do I use for Bolt?",
        "Tomorrow I'll use Seer",
        "I don't use Seer",
        "is there a gap in the hedge?",
        "I nibble the mallow",
        "Wick hums [/] <b> & waits",
        "A tractor scares the stoat away",
    ],
)
@pytest.mark.parametrize("speaker", ["Nettle", None])
def test_a_line_with_no_move_is_left_alone(any_reader, line, speaker):
    assert heard(any_reader.read(line, spoken_by(speaker))) == "none"


@pytest.mark.parametrize("slug", [*OPEN_TO_ALL, *CHARACTER_MOVES])
def test_every_move_can_be_called_by_name(any_reader, slug):
    cast = Cast((PlayerRabbit("Sorrel", frozenset({slug})), MALLOW), speaker="Sorrel")
    for line in (f"I use {title(slug)}", f"sorrel uses {title(slug).lower()}."):
        reading = any_reader.read(line, cast)
        assert (reading.decision, [move.move for move in reading.moves]) == ("act", [slug])


def test_a_character_move_is_only_for_its_owner(any_reader):
    line = "I tell the kits a story about the first rabbit"
    assert heard(any_reader.read(line, spoken_by("Campion"))) == "storyteller Campion"
    assert heard(any_reader.read(line, spoken_by("Mallow"))) == "none"
    assert heard(any_reader.read("I use Seer", spoken_by("Mallow"))) == "none"
    assert heard(any_reader.read("I survey the bank for a place to dig", spoken_by("Mallow"))) == "pay-attention Mallow"


@pytest.mark.parametrize("line", ["I run for the hedge", "You run for the hedge", "She runs for the hedge"])
def test_a_lone_rabbit_is_whoever_acts(any_reader, line):
    assert heard(any_reader.read(line, Cast((MALLOW,)))) == "bolt Mallow"


@pytest.mark.parametrize("line", ["I thrash", "I kick as hard as I can", "I twist and pull", "I fight"])
def test_a_held_rabbit_who_thrashes_is_struggling(any_reader, line):
    cast = spoken_by("Mallow", pcs=(NETTLE, CAMPION, replace(MALLOW, held=True)))
    assert heard(any_reader.read(line, cast)) == "struggle Mallow"
    assert heard(any_reader.read("I don't kick", cast)) == "none"


def test_persuading_a_player_is_never_speak_plainly(any_reader):
    reading = any_reader.read("I convince Campion to give me the carrot", spoken_by("Mallow"))
    assert "speak-plainly" not in [move.move for move in (*reading.moves, *reading.candidates)]


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("I'm not waiting to find out, I'm gone", "bolt Mallow"),
        (
            '"Please, Old Moss, let us shelter here tonight and we will be gone by dawn."',
            "speak-plainly Mallow>Old Moss",
        ),
        ("um so i guess i like go really really quietly along the the wall so it doesn't see me", "sneak Mallow"),
        ("The grass is wet and the light is going. " * 40 + "I sprint for the hedge.", "bolt Mallow"),
    ],
)
def test_the_encoder_hears_indirect_and_buried_moves(full_reader, line, wanted):
    assert heard(full_reader.read(line, spoken_by("Mallow"))) == wanted


def test_a_reading_says_what_was_heard_and_how_surely(any_reader):
    reading = any_reader.read("Old Moss sighs. Campion runs for the gate", TABLE)
    assert reading.named == ("Old Moss", "Campion")
    assert reading.moves[0].words == "Campion runs for the gate"
    assert any('"Campion runs for the gate": Bolt' in line and "%" in line for line in reading.evidence)


def test_a_line_past_the_limit_is_refused(light_reader):
    with pytest.raises(GmAssistantError, match="10,000"):
        light_reader.read("run " * 3000, TABLE)


WORDS = [
    "I",
    "Nettle",
    "moss",
    "and",
    "run",
    "help",
    "don't",
    '"',
    ",",
    ".",
    "?",
    "use",
    "Seer",
    "all",
    "you",
    "\udead",
]


@settings(max_examples=60)
@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)), st.booleans())
def test_any_text_gives_a_sound_reading(light_reader, full_reader, text, by_gm):
    for reader in (light_reader, full_reader):
        reading = reader.read(text, spoken_by(None if by_gm else "Nettle"))
        assert 0 <= reading.confidence <= 1.0001
        assert {move.actor for move in reading.moves} <= {"Nettle", "Campion", "Mallow", None}
        assert {"act": reading.moves, "ask": reading.candidates, "none": not reading.moves}[reading.decision]
