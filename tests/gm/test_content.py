import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct
from msgspec.structs import astuple

from benchmarks.solo import UNGENTLE
from gm_assistant.content.library import library, read_again
from gm_assistant.content.parsing import read_pack
from gm_assistant.content.schema import Kind, Line, Sense, Threat, as_line
from gm_assistant.errors import GmAssistantError
from gm_assistant.rules.catalog import RULES
from gm_assistant.world.decks import after_drawing, draw
from tests.playing import of_type

ROOT = Path(__file__).parents[2]
EXAMPLES = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/content.md").read_text("utf-8"), re.DOTALL)
HERON = "threats:\n  - name: heron\n    kind: predator\n    intent: to spear\n    steps: [One., Two., Three., Four.]\n"


def test_there_is_enough_of_everything():
    content = library()
    assert len(content.settings) >= 3
    assert all(len(setting.places) >= 12 and setting.wants for setting in content.settings.values())
    assert len(content.threats) >= 15
    assert {threat.kind for threat in content.threats.values()} == set(get_args(Kind))
    assert all(set(threat.signs) == set(get_args(Sense)) for threat in content.threats.values())
    assert len({card.line.text for card in content.moves}) == len(content.moves) >= 300
    assert len(content.names) >= 200


def test_no_line_is_cut_short_by_a_stray_comma():
    lines = [card.line for card in library().moves]
    for threat in library().threats.values():
        signs = (sign for signs in threat.signs.values() for sign in signs)
        lines += map(as_line, (*threat.omens, *threat.seizes, *threat.leaves, *threat.demands, *signs))
    assert [line.text for line in lines if not line.text.endswith((".", "?", "!", '"'))] == []


def gentle_wordings(content):
    match content:
        case Line():
            yield from [content.gentle or content.text] if content.gentle or not content.harsh else []
        case str():
            yield content
        case Threat(harsh=True):
            return
        case Struct():
            yield from gentle_wordings(astuple(content))
        case dict():
            yield from gentle_wordings(list(content.values()))
        case list() | tuple():
            yield from (text for part in content for text in gentle_wordings(part))


def test_every_table_and_move_has_gentle_words():
    ours = library()
    moves = [card.line for card in ours.moves if card.effect != "scar"]
    texts = gentle_wordings([ours.settings, ours.threats, ours.wants, ours.tables, moves])
    assert [text for text in texts if " " in text and (UNGENTLE.search(text) or "dead" in text.split())] == []


def test_moves_answer_only_moves_that_exist():
    assert all(RULES.find(move) for card in library().moves for move in card.after)


@given(st.integers(2, 40), st.integers(0, 999))
def test_a_deck_runs_out_before_it_repeats_and_never_repeats_at_once(size, seed):
    deck, chance, drawn = (), Random(seed), []
    for _ in range(3 * size):
        card, returned = draw(deck, {str(card): card + 1.0 for card in range(size)}, chance)
        deck = after_drawing(deck, card, returned)
        drawn.append(int(card))
    assert all(sorted(drawn[start : start + size]) == list(range(size)) for start in (0, size, 2 * size))
    assert all(drawn[index] != drawn[index + 1] for index in range(len(drawn) - 1))


def test_decks_carry_on_after_resuming(solo):
    s, legends = solo(), []
    for _ in library().tables["legends"]:
        legends.append(s.say("/legend").text)
        s.reopen()
    assert len(set(legends)) == len(legends)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HERON.replace("predator", "bird"), r"line 3 \(threats\[0\].kind\): Unknown value 'bird'"),
        (HERON.replace(", Four.", ""), r"line 5 \(threats\[0\].steps\): Expected a list of length >= 4"),
        (HERON + "    fits: [watr]\n", r"line 6 .*'watr' is not a tag.*water"),
        (HERON + "    omen: [Hush.]\n", r"line 6 .*Unknown key `omen`"),
        (HERON + '    still: "It sees {yuo}."\n', r"line 6 .*has a blank that is not one of \{you\}"),
        (HERON.replace("    intent: to spear\n", ""), r"line 2 .*Missing the key `intent`"),
        (HERON + "    sway: a: b\n", r"line 6: mapping values are not allowed"),
        ("- just a list", r"line 1: Expected keys and values, got a list"),
        ("x" * 1_000_001, "over the limit"),
    ],
    ids=range(9),
)
def test_a_mistake_is_reported_with_its_place(tmp_path, text, expected):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    with pytest.raises(GmAssistantError, match=rf"mine\.yaml.*{expected}"):
        read_pack(path)


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("leads: [the dunes]", "leads: [the dnues]", "no place called the dnues"),
        ("leads: [the dunes]", "leads: []", "Nothing leads from"),
        ("[under, home]", "[under]", "must have the tag home"),
        ("[under, home]", "[home]", "exactly one of open"),
    ],
)
def test_a_setting_must_hang_together(tmp_path, right, wrong, expected):
    path = tmp_path / "mine.yaml"
    path.write_text(EXAMPLES[1].replace(right, wrong))
    with pytest.raises(GmAssistantError, match=expected):
        read_pack(path)


def test_a_broken_file_is_named_and_play_goes_on(content, solo, capsys):
    (content / "broken.yaml").write_bytes(b"threats: \xff")
    (content / "tables.yaml").write_text("tables:\n  legnds: [A tale.]")
    s = solo()
    assert "broken.yaml" in capsys.readouterr().out
    assert "line 2 (tables): There is no table called legnds" in " ".join(s.say("/setting").text.split())
    assert of_type(s.say("/bolt, rolled 1 and 1"), "gm_move")


def test_the_documented_files_play_and_the_campaign_outlives_them(content, solo):
    for number, example in enumerate(EXAMPLES):
        (content / f"{number}.yaml").write_text("\ufeff" + example.replace("\n", "\r\n"), "utf-8", newline="")
    s = solo()
    assert library().mistakes == []
    assert "the dunes" in s.say("/setting salt marsh").text
    s.say("/threat harrier close")
    assert "A harrier" not in s.say("/pay-attention sight, rolled 6 and 6").text
    assert "long wings" in s.say("what is the greatest danger?").text.lower()

    for path in content.iterdir():
        path.unlink()
    read_again()
    s.reopen()
    assert "Harrier: close" in s.game.greeting
    assert of_type(s.say("/sneak, rolled 1 and 1"), "gm_move")
    assert of_type(s.say("/scene"), "arrived")


def test_keywords_may_be_in_any_case(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("threats: [{name: mink, kind: Predator, fits: [OPEN], intent: to eat, steps: [A., B., C., D.]}]")
    (mink,) = read_pack(path).threats
    assert (mink.kind, mink.fits) == ("predator", ("open",))
