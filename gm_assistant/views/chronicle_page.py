"""The chronicle as one HTML page that needs no other file."""

from collections.abc import Iterator

from jinja2 import Environment, StrictUndefined

from gm_assistant.views.chronicle import Chronicle
from gm_assistant.views.tree_page import tree_viewer
from gm_assistant.views.tree_svg import asset


def chronicle_page(chronicle: Chronicle) -> Iterator[str]:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(asset("chronicle.html"))
    tree = tree_viewer(chronicle.kin, chronicle.lives()) if chronicle.kin.pedigree else ""
    return template.generate(chronicle=chronicle, style=asset("chronicle.css"), script=asset("chronicle.js"), tree=tree)
