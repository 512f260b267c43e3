"""The family tree as a web page that needs nothing else: pan, zoom, search, and each rabbit's story."""

import json
from collections.abc import Mapping
from html import escape

from gm_assistant.rules.base import RabbitId
from gm_assistant.views.family import label, story
from gm_assistant.views.tree_svg import asset, draw_warren, key_entries
from gm_assistant.views.tree_text import census
from gm_assistant.warren.graph import Warren

_SCRIPTS = ("tree_camera.js", "tree_family.js", "tree_search.js", "tree_viewer.js")


def tree_page(warren: Warren, title: str) -> str:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<style>{asset("tree_page.css")}</style>
</head>
<body>
<header><h1>{escape(title)}</h1><p>{census(warren)}</p></header>
{tree_viewer(warren)}
</body>
</html>
"""


def tree_viewer(warren: Warren, deeds: Mapping[RabbitId, str] | None = None) -> str:
    """A fragment for the body of any page. Outside itself it uses only the "/" key and the history's state."""
    if not warren.pedigree:
        return "<p>No rabbits are recorded yet.</p>"
    drawing, width, height = draw_warren(warren)
    numbers = {rabbit: number for number, rabbit in enumerate(warren.everyone())}
    rabbits = [
        {
            "name": warren.name(rabbit),
            "label": label(warren, rabbit),
            "story": "\n".join(filter(None, [story(warren, rabbit), deeds.get(rabbit, "") if deeds else ""])),
            "sex": warren.rabbit(rabbit).sex,
            "aliases": warren.aliases(rabbit),
            "mates": [numbers[mate] for mate in warren.mates(rabbit)],
            "parents": [numbers[parent] for parent in warren.parents(rabbit)],
        }
        for rabbit in numbers
    ]
    # With no "<" left in it, no name can end the script element.
    data = json.dumps({"width": width, "height": height, "rabbits": rabbits}).replace("<", "\\u003c")
    key = "".join(
        f'<svg class="warren-tree" width="{span}" height="20" viewBox="0 -10 {span} 20">{entry}</svg>'
        for entry, span in key_entries()
    )
    return f"""<div class="tree-viewer">
<style>{asset("tree_picture.css")}{asset("tree_viewer.css")}</style>
<div class="tree-tools">
<input class="tree-search" type="search" placeholder="Find a rabbit" aria-label="Find a rabbit" role="combobox"
 aria-expanded="false" autocomplete="off" spellcheck="false">
<ul class="tree-found" role="listbox" hidden></ul>
<button type="button" data-key="-" aria-label="Zoom out">−</button>
<button type="button" data-key="+" aria-label="Zoom in">+</button>
<button type="button" data-key="0" aria-label="Show the whole tree">Fit</button>
</div>
<div class="tree-stage">
<svg class="tree-canvas warren-tree" tabindex="0" role="application"
 aria-label="Family tree. Arrow keys move it, plus and minus zoom, and slash finds a rabbit.">
<g class="tree-scene">{drawing}</g>
<g class="tree-family"></g>
</svg>
<aside class="tree-story" aria-live="polite" hidden>
<button type="button" class="tree-close" data-key="Escape" aria-label="Close">×</button>
<h3></h3><button type="button" class="tree-toggle"></button><p></p><div class="tree-kin"></div>
</aside>
</div>
<div class="tree-key">{key}</div>
<script type="application/json" class="tree-data">{data}</script>
<script>(() => {{
"use strict";
{"".join(map(asset, _SCRIPTS))}treeViewer(document.currentScript.closest(".tree-viewer"));
}})();</script>
</div>"""
