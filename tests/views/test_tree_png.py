"""The tree as a PNG."""

import struct

import pytest

from benchmarks.pedigrees import grow
from gm_assistant.errors import GmAssistantError
from gm_assistant.rules.lineage import RabbitAdded
from gm_assistant.views.tree_png import tree_png
from tests.warrens import HOSTILE_NAMES, one_litter


def size_of(png):
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", png[16:24])


def test_export_writes_a_picture_that_a_chat_will_keep_and_replaces_its_own(start):
    s = start("Hazel and Clover had a litter: Burr, Fern and Sedge")
    out = s.path.with_suffix(".png")
    s.say(f"/export {out}")
    first = out.read_bytes()
    assert 1000 < max(size_of(first)) <= 4096
    assert s.say("Rename Burr to Buzz", f"/export {out}").answer == {"path": str(out)}
    assert size_of(out.read_bytes()) == size_of(first) and out.read_bytes() != first


def test_any_names_are_drawn():
    assert size_of(tree_png(one_litter(HOSTILE_NAMES), HOSTILE_NAMES[1]))


def test_a_tree_past_the_limit_is_refused_with_what_to_do():
    with pytest.raises(GmAssistantError, match=r"2,000 rabbits at most.*\.html"):
        tree_png(grow(RabbitAdded(str(n), f"R{n}") for n in range(2001)), "Many")
    with pytest.raises(GmAssistantError, match=r"8,192 a side.*\.html"):
        tree_png(one_litter([f"R{n}" for n in range(400)]), "Tall")
