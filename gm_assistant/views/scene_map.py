"""The warren's country, drawn as the paths that lead from home."""

from collections.abc import Iterator

from gm_assistant.text import listing
from gm_assistant.world.stage import Stage

_DEEPEST_INDENT = 24


def _neighbours(stage: Stage, name: str) -> list[str]:
    return [other for other, site in stage.country.items() if name in site.paths or other in stage.country[name].paths]


def _branches(stage: Stage) -> dict[str, list[str]]:
    """Each place under the one that first reaches it. Places that no path reaches are under ""."""
    branches: dict[str, list[str]] = {"": []}
    for root in stage.country:
        frontier = [] if root in branches else [root]
        branches[""] += frontier
        branches |= {name: [] for name in frontier}
        for name in frontier:
            branches[name] = [other for other in _neighbours(stage, name) if other not in branches]
            branches |= {other: [] for other in branches[name]}
            frontier += branches[name]
    return branches


def _label(stage: Stage, name: str, drawn: list[str]) -> str:
    site, errand = stage.country[name], stage.errand
    also = [other for other in site.paths if other in stage.country and other not in drawn]
    notes = [
        f"{site.dug} {'burrow' if site.dug == 1 else 'burrows'} dug" if site.dug else "",
        site.haunt,
        errand.aim if errand and errand.goal == name else "",
        f"also to {listing(also)}" if also else "",
    ]
    noted = "; ".join(filter(None, notes))
    return name + (f" ({noted})" if noted else "") + ("  < here" if name == stage.place_name else "")


def _lines(stage: Stage, branches: dict[str, list[str]], name: str, parent: str, stem: str, fork: str) -> Iterator[str]:
    yield stem[:_DEEPEST_INDENT] + fork + _label(stage, name, [parent, *branches[name]])
    stem += {"├─ ": "│  ", "└─ ": "   ", "": ""}[fork]
    for branch in branches[name]:
        yield from _lines(stage, branches, branch, name, stem, "└─ " if branch == branches[name][-1] else "├─ ")


def draw_map(stage: Stage, unexplored: list[str]) -> str:
    branches = _branches(stage)
    lines = [line for root in branches[""] for line in _lines(stage, branches, root, "", "", "")]
    return "\n".join([*lines, *([f"Unexplored from here: {listing(unexplored)}."] if unexplored else [])])
