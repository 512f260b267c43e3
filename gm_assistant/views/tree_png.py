"""The picture of the warren as a PNG, for a group chat."""

from resvg_py import svg_to_bytes

from gm_assistant.errors import GmAssistantError
from gm_assistant.views.tree_svg import picture
from gm_assistant.warren.graph import Warren

LONGEST_SIDE = 8_192  # pixels, with names 13 pixels tall
MOST_RABBITS = 2_000
_KEPT_BY_CHATS = 4_096  # a longer side is usually shrunk
_CLOSEST = 3.0
_INSTEAD = "Export it as .html or .svg, which can be zoomed."


def _rendered(svg: str, zoom: float = 1.0) -> bytes:
    return bytes(svg_to_bytes(svg_string=svg, zoom=zoom))


def tree_png(warren: Warren, title: str) -> bytes:
    if len(warren.pedigree) > MOST_RABBITS:
        raise GmAssistantError(
            f"A PNG holds {MOST_RABBITS:,} rabbits at most, and this tree has {len(warren.pedigree):,}. {_INSTEAD}"
        )
    svg, width, height = picture(warren, title)
    if max(width, height) > LONGEST_SIDE:
        raise GmAssistantError(
            f"With names that can be read, this tree is {width:,} by {height:,} pixels, "
            f"and a PNG may be {LONGEST_SIDE:,} a side. {_INSTEAD}"
        )
    if _rendered(picture(Warren(), "x")[0]) == _rendered(picture(Warren(), "o")[0]):
        raise GmAssistantError(f"This machine has no font to draw names with, such as DejaVu Sans or Arial. {_INSTEAD}")
    return _rendered(svg, min(max(_KEPT_BY_CHATS / max(width, height), 1.0), _CLOSEST))
