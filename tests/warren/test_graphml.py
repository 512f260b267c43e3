import networkx as nx

from gm_assistant.warren.graphml import to_graphml
from tests.warrens import HOSTILE_NAMES, oak_bank, one_litter


def test_rabbits_and_ties_are_read_back():
    graph = nx.parse_graphml(to_graphml(oak_bank()))
    hazel, fern = graph.nodes["hazel"], graph.nodes["fern"]
    assert (hazel["name"], hazel["sex"], hazel["alive"], hazel["cause"]) == ("Hazel", "buck", False, "the fox")
    assert fern["litter"] == graph.nodes["sedge"]["litter"] != graph.nodes["pip"]["litter"]
    assert "sex" not in graph.nodes["sedge"]
    assert {(source, kind) for source, _, kind in graph.in_edges("burr", data="kind")} == {
        ("clover", "mother"),
        ("hazel", "father"),
        ("rówan", "rival"),
    }


def test_names_stay_text():
    graph = nx.parse_graphml(to_graphml(one_litter(HOSTILE_NAMES)))
    assert tuple(name for _, name in graph.nodes(data="name")) == HOSTILE_NAMES
