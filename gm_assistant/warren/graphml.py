"""The warren as GraphML, for Gephi, yEd, Cytoscape or networkx."""

import io
from itertools import count

import networkx as nx

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren import details
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.terms import sexed


def to_graphml(warren: Warren) -> str:
    """An edge says that its source is the `kind` of its target: mother, father, killer, mate, rival and so on."""
    graph: nx.MultiDiGraph[RabbitId] = nx.MultiDiGraph()
    everyone = warren.everyone()
    graph.add_nodes_from((rabbit, _attributes(warren, rabbit)) for rabbit in everyone)

    def link(source: RabbitId, target: RabbitId, **attributes: object) -> None:
        graph.add_edge(source, target, key=f"e{next(edge_ids)}", **_known(attributes))

    edge_ids = count()
    for rabbit in everyone:
        for parent in warren.parents(rabbit):
            link(parent, rabbit, kind=sexed(warren.rabbit(parent).sex, "mother", "father", "parent"))
        for tie in warren.ties(rabbit):
            if tie.own:
                link(tie.other, rabbit, kind=tie.kind, began=tie.chapter, ended=tie.ended)
        if (killer := warren.life(rabbit).killer) and killer in warren:
            link(killer, rabbit, kind="killer")
    written = io.BytesIO()
    nx.write_graphml_xml(graph, written, named_key_ids=True)
    return written.getvalue().decode()


def _attributes(warren: Warren, rabbit: RabbitId) -> dict[str, object]:
    record, life, litter = warren.rabbit(rabbit), warren.life(rabbit), warren.litter(rabbit)
    return _known(
        {
            "name": record.name,
            "label": record.name,
            "sex": record.sex,
            "alive": record.alive,
            "played": record.played,
            "litter": litter.id if litter else None,
            "entered": life.entered,
            "departed": life.departed,
            "died": life.died,
            "cause": life.cause or None,
            "origin": life.origin or None,
            "aliases": "; ".join(warren.aliases(rabbit)) or None,
            **{topic.replace(" ", "_"): details.noted(warren, rabbit, topic) or None for topic in details.DETAILS},
        }
    )


def _known(attributes: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in attributes.items() if value is not None}
