"""Warrens for the tests of trees and exports."""

from hypothesis import strategies as st

from benchmarks.pedigrees import grow, pedigree
from gm_assistant.rules import lineage
from gm_assistant.warren import events
from gm_assistant.warren.graph import Warren

HOSTILE_NAMES = (
    "</script><script>window.hacked=1</script>",
    '<img src=x onerror="window.hacked=1">',
    "<!--<script> & ]]> &amp;",
    "AC/DC @I1@ @@",
    "Zoë 兔子兔子兔子兔子兔子兔子兔子兔子兔子兔子兔子兔子兔子",
)


def oak_bank():
    """Hazel and Clover's litter, and Fern's by an outsider. Ids are lower-case names; the younger Hazel is "kit"."""
    sexes = {"Hazel": "buck", "Clover": "doe", "Burr": "buck", "Fern": "doe", "Sedge": None, "Rówan": "buck"}
    return grow(
        [
            *(lineage.RabbitAdded(name.lower(), name, sex) for name, sex in sexes.items()),
            lineage.RabbitAdded("pip", "Pip", "doe"),
            lineage.RabbitAdded("kit", "Hazel", "doe"),
            lineage.LitterBorn("first", ("burr", "fern", "sedge"), "clover", "hazel"),
            lineage.LitterBorn("second", ("pip", "kit"), "fern", "rówan"),
            lineage.Died("hazel", "the fox"),
            lineage.PlayedSet("pip", True),
            events.TieMade("burr", "rówan", "rival"),
        ]
    )


def one_litter(names):
    kits = [lineage.RabbitAdded(f"k{number}", name) for number, name in enumerate(names)]
    litter = lineage.LitterBorn("litter", tuple(kit.rabbit for kit in kits[1:]), kits[0].rabbit)
    return grow([*kits, litter])


def colony(rabbits, generations):
    return grow(pedigree(rabbits, generations, seed=3, overlap=2, newcomers=0.2, unknown=0.1))


@st.composite
def warrens(draw):
    """Whatever a warren accepts of some random events. Every name is different."""
    ids = [f"r{number}" for number in range(draw(st.integers(1, 14)))]
    rabbit, warren = st.sampled_from(ids), Warren()
    for one in ids:
        warren.apply(lineage.RabbitAdded(one, f"N{one}x", draw(st.sampled_from(["doe", "buck", None]))))
    kits = st.lists(rabbit, min_size=1, max_size=3, unique=True).map(tuple)
    maybe = st.none() | rabbit
    event = st.one_of(
        st.builds(lineage.LitterBorn, st.uuids().map(str), kits, maybe, maybe, st.integers(0, 2)),
        st.builds(events.ParentSet, rabbit, rabbit),
        st.builds(events.TieMade, rabbit, rabbit, st.sampled_from(["sibling", "rival", "friend", "mate"])),
        st.builds(lineage.Died, rabbit, st.sampled_from(["", "the fox"]), maybe),
        st.builds(events.JoinedWarren, rabbit, st.sampled_from(["", "the farm"])),
    )
    for each in draw(st.lists(event, min_size=len(ids), max_size=30)):
        if not warren.objection(each):
            warren.apply(each)
    return warren
