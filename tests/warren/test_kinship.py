"""Kinship and inbreeding, against slow methods that list every path."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.pedigrees import grow, pedigree
from gm_assistant.rules.lineage import LitterBorn, LittermatesFound, RabbitAdded
from gm_assistant.warren import inbreeding as wright
from gm_assistant.warren.events import ParentSet, TieMade
from gm_assistant.warren.kinship import blood_ties
from gm_assistant.warren.relatives import lineage_sizes, relatives
from gm_assistant.warren.terms import blood_term

warrens = st.builds(
    lambda size, generations, **options: grow(pedigree(size * generations, generations, **options)),
    st.integers(2, 6),
    st.integers(2, 6),
    seed=st.integers(0, 10_000),
    overlap=st.integers(1, 3),
    newcomers=st.sampled_from([0, 0.3]),
    unknown=st.sampled_from([0, 0.3]),
)
quick = settings(max_examples=60, deadline=None, derandomize=True)


def paths_up(warren, rabbit):
    return [(rabbit,)] + [(rabbit, *path) for parent in warren.parents(rabbit) for path in paths_up(warren, parent)]


def separate_paths(warren, rabbit, other):
    for left, right in product(paths_up(warren, rabbit), paths_up(warren, other)):
        if left[-1] == right[-1] and len({*left, *right}) == len(left) + len(right) - 1:
            yield left, right


def slow_kinship(warren, rabbit, other):
    return sum(
        Fraction(1, 2 ** (len(left) + len(right) - 1)) * (1 + slow_inbreeding(warren, left[-1]))
        for left, right in separate_paths(warren, rabbit, other)
    )


def slow_inbreeding(warren, rabbit):
    parents = warren.parents(rabbit)
    return slow_kinship(warren, *parents) if len(parents) == 2 else 0


def slow_ties(warren, rabbit, other):
    def same_parents(one, two):
        return one in warren.littermates(two) or (warren.parents(one) == warren.parents(two) and warren.father(one))

    found = set()
    for left, right in separate_paths(warren, rabbit, other):
        line, other_line = left[:-1], right[:-1]
        if not (line and other_line):
            found.add((line, other_line, False))
        else:
            found.add((line, other_line, not same_parents(line[-1], other_line[-1])))
    return found


@quick
@given(warrens, st.data())
def test_ties_agree_with_listing_every_path(warren, data):
    for _ in range(4):
        rabbit, other = data.draw(st.permutations(warren.everyone()))[:2]
        expected = slow_ties(warren, rabbit, other)
        ties = blood_ties(warren, rabbit, other, most=1000)
        kinds = Counter((len(line), len(other_line), half) for line, other_line, half in expected)
        assert {(len(tie.line), len(tie.other_line), tie.half): tie.times for tie in ties} == kinds
        assert all((tie.line, tie.other_line, tie.half) in expected for tie in ties)
        halvings = [len(t.line) + len(t.other_line) - bool(t.line and t.other_line and not t.half) for t in ties]
        assert halvings == sorted(halvings)
        assert blood_ties(warren, rabbit, other) == ties[:5]
        assert (other in relatives(warren, rabbit)) == bool(ties)


@quick
@given(warrens, st.data())
def test_inbreeding_agrees_with_wrights_paths(warren, data):
    pair = tuple(data.draw(st.permutations(warren.everyone()))[:2])
    assert wright.litter_inbreeding(warren, [pair]) == {pair: slow_kinship(warren, *pair)}
    assert wright.inbreeding(warren, warren.everyone()) == {
        rabbit: slow_inbreeding(warren, rabbit) for rabbit in warren.everyone()
    }


@quick
@given(warrens)
def test_lineage_sizes_agree_with_one_rabbit_at_a_time(warren):
    living = set(warren.living())
    for lineage, kin in [
        ("ancestor", warren.ancestors),
        ("descendant", warren.descendants),
        ("relative", lambda rabbit: relatives(warren, rabbit)),
    ]:
        assert lineage_sizes(warren, lineage, living) == {one: len(kin(one) & living) for one in warren.everyone()}


def test_a_warren_too_wide_for_one_table_gets_the_same_figures(monkeypatch):
    warren = grow(pedigree(120, 6, overlap=2))
    whole = wright.inbreeding(warren, warren.everyone())
    monkeypatch.setattr(wright, "_WIDEST_TABLE", 12)
    assert wright.inbreeding(warren, warren.everyone()) == whole


def test_brother_sister_lines_follow_the_textbook_series_to_any_depth():
    warren = grow(pedigree(0, 0))
    for generation in range(1500):
        pair = (f"doe{generation}", f"buck{generation}")
        warren.apply(RabbitAdded(pair[0], "Doe", "doe"))
        warren.apply(RabbitAdded(pair[1], "Buck", "buck"))
        if generation:
            warren.apply(LitterBorn(str(generation), pair, f"doe{generation - 1}", f"buck{generation - 1}"))
    figures = wright.inbreeding(warren, warren.everyone())
    assert [figures[f"doe{generation}"] for generation in range(1, 6)] == [0, 0.25, 0.375, 0.5, 0.59375]
    assert figures["doe1499"] == pytest.approx(1)
    assert [tie.term for tie in blood_ties(warren, "doe1499", "buck1499", 2)] == ["sister", "double first cousin"]
    assert blood_ties(warren, "doe0", "buck1499")[0].term == "1497th great-grandmother"


def test_told_siblings_are_kin_without_any_recorded_parent():
    warren = grow(RabbitAdded(name, name, "doe") for name in ["Ivy", "Rue", "Pip", "Sloe"])
    for event in [
        LittermatesFound("l", ("Ivy", "Rue")),
        ParentSet("Pip", "Ivy"),
        TieMade("Sloe", "Rue", "half-sibling"),
    ]:
        warren.apply(event)
    assert [tie.term for tie in blood_ties(warren, "Rue", "Pip")] == ["aunt"]
    assert [tie.term for tie in blood_ties(warren, "Pip", "Sloe")] == ["half-niece"]


@pytest.mark.parametrize(
    ("arguments", "term"),
    [
        ((0, 4, "buck"), "great-great-grandfather"),
        ((2, 0, None), "grandkit"),
        ((1, 3, "doe", True), "half-great-aunt"),
        ((2, 1, None), "niece or nephew"),
        ((2, 2, "doe", False, 2), "double first cousin"),
        ((5, 3, "doe", True), "half second cousin twice removed"),
        ((13, 22, None), "12th cousin 9 times removed"),
    ],
)
def test_terms(arguments, term):
    assert blood_term(*arguments) == term
