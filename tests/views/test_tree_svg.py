import re
from itertools import combinations
from xml.etree import ElementTree

from hypothesis import given

from benchmarks.pedigrees import grow
from gm_assistant.rules.lineage import LitterBorn, RabbitAdded
from gm_assistant.views.tree_svg import tree_svg
from gm_assistant.warren.graph import Warren
from tests.warrens import HOSTILE_NAMES, colony, oak_bank, one_litter, warrens


def shapes(picture, kind):
    return [shape for shape in picture.iter() if kind in shape.get("class", "").split()]


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def captions(picture):
    return [["".join(row.itertext()) for row in shapes(card, "rabbit")] for card in shapes(picture, "card")]


def check_geometry(warren):
    """Cards never overlap, and a line runs rightwards from each parent's row to the card of its kit."""
    picture, everyone = ElementTree.fromstring(tree_svg(warren)), warren.everyone()
    boxes, exits, entries = [], {}, {}
    for card in shapes(picture, "card"):
        (x, y), width, height = (
            numbers(card.get("transform")),
            float(card[0].get("width")),
            float(card[0].get("height")),
        )
        boxes.append((x, y - height / 2, x + width, y + height / 2))
        for row in shapes(card, "rabbit"):
            rabbit = everyone[int(row.get("data-rabbit"))]
            exits[rabbit], entries[rabbit] = (x + width, y + numbers(row.get("transform"))[1]), (x, y)
    assert len(shapes(picture, "rabbit")) == len(exits) == len(everyone)
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    assert min(min(box) for box in boxes) >= -1
    assert max(box[2] for box in boxes) < float(picture.get("width"))
    assert max(box[3] for box in boxes) < float(picture.get("height"))
    paths = [numbers(line.get("d")) for line in shapes(picture, "line") if line.get("data-parent")]
    for parent, kit in warren.pedigree.edges:
        ends = (*exits[parent], *entries[kit])
        assert ends[0] < ends[2]
        assert any(all(abs(a - b) <= 1 for a, b in zip(ends, path[:2] + path[-2:], strict=True)) for path in paths)


def test_litters_share_a_card_and_rabbits_are_marked():
    assert sorted(captions(ElementTree.fromstring(tree_svg(oak_bank())))) == [
        ["Burr", "Fern", "Sedge"],
        ["Clover"],
        ["Hazel †"],
        ["Pip ★", "Hazel"],
        ["Rówan"],
    ]


@given(warrens())
def test_any_small_warren_is_laid_out_soundly(warren):
    check_geometry(warren)


def test_three_hundred_rabbits_are_laid_out_soundly():
    check_geometry(colony(300, 8))


def test_one_buck_in_every_generation_does_not_swamp_the_layout():
    does = [RabbitAdded(f"d{number}", f"Doe {number}") for number in range(2000)]
    litters = [LitterBorn(f"l{number}", (f"d{number + 1}",), f"d{number}", "buck") for number in range(1999)]
    assert tree_svg(grow([RabbitAdded("buck", "Buck"), *does, *litters])).count("data-parent") == 2 * 1999


def test_names_stay_text():
    picture = ElementTree.fromstring(tree_svg(one_litter(HOSTILE_NAMES)))
    shown = [caption for card in captions(picture) for caption in card]
    assert [caption[:12] for caption in shown] == [name[:12] for name in HOSTILE_NAMES]
    assert not [shape for shape in picture.iter() if shape.tag.endswith(("script", "img"))]


def test_an_empty_warren_is_a_picture_too():
    assert "0 recorded" in "".join(ElementTree.fromstring(tree_svg(Warren())).itertext())
