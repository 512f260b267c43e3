"""The blocks of a Markdown file as lines of text, with whatever serves as a heading marked as one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it.tree import SyntaxTreeNode

from gm_assistant.narration.prep import jottings
from gm_assistant.text import clean, straighten

BOLD = "\ue001"  # on each side of bold words
_MARGIN = 55  # no editor wraps a line that is shorter
LONGEST_NAME = 5  # words
UNDER_ANY_HEADING = 7  # the level of a line that serves as one


def inline_text(node: SyntaxTreeNode) -> str:
    match node.type:
        case "softbreak" | "hardbreak":
            return "\n"
        case "html_inline":
            return " " if re.match(r"</?(?:br|b|i|u|em|strong|span|p|div|summary)\b", node.content) else node.content
    inner = "".join(map(inline_text, node.children)) if node.children else node.content
    return {"strong": f"{BOLD}{inner}{BOLD}", "s": f"(struck out: {inner})"}.get(node.type, inner)


def plain_text(text: str) -> str:
    text = re.sub(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1", text.replace(BOLD, ""))
    return straighten(clean(re.sub(r"^\s*(?:\[[ xX]\]|[•·▪◦])\s*", "", text)))


def paragraphs(text: str) -> list[str]:
    """A line starts afresh if it has a label or a bullet, or if the one above was not cut short by a margin."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    found = lines[:1]
    for above, line in pairwise(lines):
        labelled = line[0] in f"{BOLD}•·▪◦" or re.match(r"[A-Z][^:.,]{0,30}(?::| [-—–] )", line)
        if labelled or above.endswith(":") or len(above) < _MARGIN - 15 * line[0].islower():
            found.append(line)
        else:
            found[-1] += f" {line}"
    return found


def all_text(node: SyntaxTreeNode) -> str:
    return plain_text(" ".join(inline_text(each) for each in node.walk() if each.type == "inline"))


def _serves_as_a_heading(line: str) -> bool:
    bare = plain_text(line)
    set_apart = re.fullmatch(rf"{BOLD}[^{BOLD}]+{BOLD}:?|[^.:?]+:|#+\w.*", line) or bare.isupper()
    short = len(bare.split()) <= LONGEST_NAME and not bare.endswith((".", "?", "!")) and ": " not in bare
    names_a_list = len(bare.split()) <= 2 and bare.endswith("s") and jottings.sort_headed(bare)
    return bool(short and (set_apart or names_a_list))


def units_of(nodes: list[SyntaxTreeNode]) -> Iterator[tuple[int, str | SyntaxTreeNode]]:
    """Each heading with its level, and with level 0 each paragraph, list, table and quotation."""
    for node in nodes:
        if node.type == "heading":
            *before, title = inline_text(node).split("\n")
            is_a_rule = node.markup == "-" and (bool(before) or title.endswith(".") or len(title.split()) > 8)
            yield from ((0, each) for each in paragraphs("\n".join([*before, title] if is_a_rule else before)))
            yield from [(int(node.tag[1]), title)] * (not is_a_rule)
        elif node.type in ("paragraph", "fence", "code_block", "html_block"):
            text = inline_text(node) if node.children else re.sub(r"</?\w+[^<>]*>", " ", node.content)
            lines = [(UNDER_ANY_HEADING * _serves_as_a_heading(each), each) for each in paragraphs(text)]
            yield from lines
            # A heading with its lines straight under it heads only those.
            if len(lines) > 2 and lines[0][0] and jottings.sort_headed(plain_text(lines[0][1])):
                yield UNDER_ANY_HEADING, ""
        elif node.type != "hr":
            yield 0, node
