"""The whole warren as one picture."""

from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Rabbit
from gm_assistant.text import clean
from gm_assistant.views.tree_layout import PADDING, ROW, Card, Line, lay_out
from gm_assistant.views.tree_text import census, columns, fitted
from gm_assistant.warren.graph import Warren

_MARGIN = 32
_KEY_TOP, _KEY_ROW = 66, 22
_NARROWEST = 420
_LETTER = 7.6  # the width of an average letter, in the widest of the usual fonts
_LONGEST_NAME = 28
_LONGEST_TITLE = 40
_SHAPES = {
    "doe": '<circle class="doe" cx="15" r="5"/>',
    "buck": '<rect class="buck" x="10.5" y="-4.5" width="9" height="9"/>',
    None: '<path class="unsexed" d="M15-5.5l5.5 5.5-5.5 5.5-5.5-5.5z"/>',
}
_KEY = (
    (_SHAPES["doe"], "doe"),
    (_SHAPES["buck"], "buck"),
    (_SHAPES[None], "sex unknown"),
    ('<path class="line doe" d="M2 0h19"/>', "mother"),
    ('<path class="line buck" d="M2 0h19"/>', "father"),
    ('<path class="line mate" d="M2 0h19"/>', "mates"),
    ('<rect class="box" x="3" y="-7" width="18" height="14" rx="4"/>', "litter"),
    ('<rect class="box loose" x="3" y="-7" width="18" height="14" rx="4"/>', "litter unknown"),
    ('<text x="13" y="4.5">†</text>', "dead"),
    ('<text x="9" y="4.5">★</text>', "a player's"),
)


def tree_svg(warren: Warren) -> str:
    return picture(warren)[0]


def picture(warren: Warren, title: str = "") -> tuple[str, int, int]:
    """A whole SVG file, and its width and height."""
    drawing, width, height = draw_warren(warren)
    heading = census(warren, fitted(clean(title), _LONGEST_TITLE))
    width = max(width, _NARROWEST, 1.7 * _LETTER * columns(heading))
    key, top = _key(width)
    width, height = round(width + 2 * _MARGIN), round(height + top + _MARGIN)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="warren-tree" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n<title>Family tree</title>\n<style>{asset("tree_picture.css")}</style>\n'
        f'<rect class="paper" width="{width}" height="{height}"/>\n'
        f'<text class="heading" x="{_MARGIN}" y="40">{escape(heading)}</text>\n{key}\n'
        f'<g transform="translate({_MARGIN} {top})">\n{drawing}\n</g>\n</svg>\n'
    )
    return svg, width, height


def asset(name: str) -> str:
    return files(__package__).joinpath("assets", name).read_text(encoding="utf-8")


def key_entries() -> Iterator[tuple[str, float]]:
    """Each sign with its meaning, drawn along y = 0, and its width."""
    for sign, meaning in _KEY:
        yield f'{sign}<text class="key" x="26" y="4">{meaning}</text>', round(38 + 6.8 * len(meaning))


def _key(room: float) -> tuple[str, int]:
    """In as many rows as it needs, and where the tree can begin below it."""
    entries, x, y = [], 0.0, _KEY_TOP
    for entry, width in key_entries():
        if x + width > room + _MARGIN:
            x, y = 0, y + _KEY_ROW
        entries.append(f'<g transform="translate({x + _MARGIN - 10:g} {y})">{entry}</g>')
        x += width
    return "".join(entries), y + _MARGIN


def draw_warren(warren: Warren) -> tuple[str, float, float]:
    """SVG elements, and their width and height. A rabbit is numbered by its place in `warren.everyone()`."""
    numbers = {rabbit: number for number, rabbit in enumerate(warren.everyone())}
    longest = max((columns(_caption(warren.rabbit(rabbit))) for rabbit in numbers), default=0)
    card_width = round(42 + _LETTER * max(longest, 6))
    layout = lay_out(warren, card_width)
    lines = (_line(warren, line, card_width, numbers) for line in layout.lines)
    cards = (_card(warren, card, card_width, numbers) for card in layout.cards)
    seats = {
        kit: (card.slot.x, card.slot.y + card.offset(row))
        for card in layout.cards
        for row, kit in enumerate(card.brood.kits)
    }
    couples = (_mating(seats[one], seats[mate], card_width) for one, mate in layout.couples)
    return "\n".join([*lines, *couples, *cards]), layout.width, layout.height


def _caption(rabbit: Rabbit) -> str:
    return fitted(clean(rabbit.name), _LONGEST_NAME) + " ★" * rabbit.played + " †" * (not rabbit.alive)


def _line(warren: Warren, line: Line, card_width: int, numbers: Mapping[RabbitId, int]) -> str:
    x, y = line.source.slot.x + card_width, line.source.slot.y + line.offset
    steps = [f"M{x:.0f} {y:.0f}"]
    for slot in (*line.lanes, line.target.slot):
        middle = (x + slot.x) / 2
        steps.append(f"C{middle:.0f} {y:.0f} {middle:.0f} {slot.y:.0f} {slot.x:.0f} {slot.y:.0f}")
        x, y = slot.x + card_width, slot.y
        if not slot.height:
            steps.append(f"H{x:.0f}")
    sex = warren.rabbit(line.parent).sex or "unsexed"
    ends = f'data-parent="{numbers[line.parent]}" data-kit="{numbers[line.target.brood.kits[0]]}"'
    return f'<path class="line {sex}" {ends} d="{"".join(steps)}"/>'


def _mating(seat: tuple[float, float], other: tuple[float, float], card_width: int) -> str:
    """Within a column it is a bow on the left."""
    (x, y), (far_x, far_y) = sorted((seat, other))
    start, bend = (x, x - 22) if x == far_x else (x + card_width, (x + card_width + far_x) / 2)
    curve = f"M{start:.0f} {y:.0f}C{bend:.0f} {y:.0f} {bend:.0f} {far_y:.0f} {far_x:.0f} {far_y:.0f}"
    return f'<path class="line mate" d="{curve}"/>'


def _card(warren: Warren, card: Card, width: int, numbers: Mapping[RabbitId, int]) -> str:
    slot = card.slot
    rows = []
    for row, kit in enumerate(card.brood.kits):
        rabbit = warren.rabbit(kit)
        classes = "rabbit" + " played" * rabbit.played + " dead" * (not rabbit.alive)
        rows.append(
            f'<g class="{classes}" data-rabbit="{numbers[kit]}" transform="translate(0 {card.offset(row):g})">'
            f'<rect class="row" x="{PADDING}" y="{-ROW // 2}" width="{width - 2 * PADDING}" height="{ROW}" rx="6"/>'
            f'{_SHAPES[rabbit.sex]}<text x="27" y="4.5">{escape(_caption(rabbit))}</text></g>'
        )
    return (
        f'<g class="card" transform="translate({slot.x:.0f} {slot.y:.0f})">'
        f'<rect class="box{" loose" * (not card.brood.litter)}" y="{-slot.height / 2:g}" width="{width}" '
        f'height="{slot.height:g}" rx="9"/>{"".join(rows)}</g>'
    )
