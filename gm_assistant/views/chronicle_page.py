"""The chronicle as one HTML page that needs no other file."""

from collections.abc import Iterator
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from gm_assistant.views.chronicle import Chronicle
from gm_assistant.views.tree_page import tree_viewer


def chronicle_page(chronicle: Chronicle) -> Iterator[str]:
    source, style = (files(__package__).joinpath(f"chronicle.{kind}").read_text("utf-8") for kind in ("html", "css"))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    tree = tree_viewer(chronicle.warren) if chronicle.warren.pedigree else ""
    return environment.from_string(source).generate(chronicle=chronicle, style=style, tree=tree)
