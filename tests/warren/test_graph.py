import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.pedigrees import grow
from gm_assistant.rules import lineage
from gm_assistant.warren import events

IDS = list("abcdefg")
rabbit = st.sampled_from(IDS)
some = st.lists(rabbit, min_size=1, max_size=3, unique=True).map(tuple)
litter = st.uuids().map(str)
tie = st.sampled_from(["mate", "best-friend", "friend", "rival", "sibling", "half-sibling"])
event = st.one_of(
    st.builds(lineage.Renamed, rabbit, st.sampled_from(["Hazel", "Old Moss"])),
    st.builds(lineage.SexSet, rabbit, st.sampled_from(["doe", "buck"])),
    st.builds(lineage.LitterBorn, litter, some, st.none() | rabbit, st.none() | rabbit),
    st.builds(lineage.LittermatesFound, litter, some),
    st.builds(lineage.Bonded, rabbit, rabbit, st.sampled_from(["mate", "best-friend", "littermate"]), st.booleans()),
    st.builds(lineage.Conceived, rabbit),
    st.builds(lineage.Died, rabbit, st.just(""), st.none() | rabbit),
    st.builds(lineage.Noted, rabbit, st.just("want"), st.just("clover")),
    st.builds(lineage.ChapterBegan, st.integers(2, 4)),
    st.builds(events.ParentSet, rabbit, rabbit),
    st.builds(events.ParentUnset, rabbit, rabbit),
    st.builds(events.TieMade, rabbit, rabbit, tie),
    st.builds(events.TieEnded, rabbit, rabbit, tie, st.booleans()),
    *(st.builds(kind, rabbit) for kind in (events.LitterUnset, events.DeathUnset, events.RabbitRemoved)),
)


def view(warren):
    each = (warren.rabbit, warren.life, warren.parents, warren.children, warren.litter, warren.ties, warren.bond)
    rabbits = [[look(one) for look in (*each, warren.lasting_mates, warren.victims)] for one in warren.everyone()]
    indexes = warren.named("hazel"), warren.noted("want"), warren.pregnancies(), sorted(warren.young())
    return warren.chapter, rabbits, warren.litters(), indexes


@settings(max_examples=150)
@given(st.lists(event, max_size=30))
def test_accepted_events_keep_a_sound_pedigree_and_rewind_exactly(told):
    warren = grow(lineage.RabbitAdded(one, "Hazel", kit=True) for one in IDS)
    past = []
    for each in told:
        if warren.objection(each) is None:
            past.append((warren.mark(), view(warren)))
            warren.apply(each)
    assert nx.is_directed_acyclic_graph(warren.pedigree)
    for one in warren.everyone():
        sexes = [warren.rabbit(parent).sex for parent in warren.parents(one)]
        assert len(sexes) < 2 or sexes in ([None, None], ["doe", "buck"])
        assert all(warren.parents(other) == warren.parents(one) for other in warren.littermates(one))
    for mark, seen in reversed(past):
        warren.rewind(mark)
        assert view(warren) == seen


def test_names_in_a_line_prefer_the_longest_and_ignore_case_accents_and_possessives():
    warren = grow(lineage.RabbitAdded(name, name) for name in ["Moss", "Old Moss", "Éloïse", "Fern"])
    assert warren.names_in("OLD MOSS’s kit follows eloise") == ["Old Moss", "Éloïse"]
    assert warren.names_in("Moss, not the ferns") == ["Moss"]
