"""The chronicle as Markdown, with Obsidian's front matter and callouts."""

import json
import re
from collections.abc import Iterable, Iterator

from gm_assistant.text import listing
from gm_assistant.views.chronicle import Chronicle
from gm_assistant.views.chronicle_passages import Passage
from gm_assistant.views.chronicle_portraits import Portrait
from gm_assistant.views.family import label
from gm_assistant.views.tree_text import tree_text
from gm_assistant.warren.broods import broods
from gm_assistant.warren.graph import Warren

# Only what CommonMark, GitHub or Obsidian would act on, so that the file also reads well as it is.
_MARKUP = re.compile(
    r"""[\\`*_\[\]<>\#$~^|@]
    | &(?=\#?\w+;)                         # an entity
    | =(?==) | (?<==)= | %(?=%) | (?<=%)%  # a highlight, a comment
    | :(?=//|:) | (?<=www)\.               # a bare link, a field
    | ^[-+=]                               # a list, a rule
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"\d+(?=[.)](?: |$))")
_CALLOUTS = {"strong": "success", "weak": "warning", "miss": "failure", "": "note"}


def as_text(words: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", words.strip())
    number = _NUMBERED.match(escaped)
    return f"{number[0]}\\{escaped[number.end() :]}" if number else escaped


def _passage(passage: Passage, story_only: bool) -> str:
    text = as_text(passage.without_dice if story_only and passage.without_dice is not None else passage.text)
    match passage.voice:
        case "gm":
            return f"> {text}"
        case "event":
            return f"*{text}*"
        case "rules":
            return f"> [!{_CALLOUTS[passage.band]}] {text}"
    return text


def _facts(facts: dict[str, str]) -> str:
    return "\n".join(f"- **{as_text(title)}:** {as_text(value)}" for title, value in facts.items())


def _portrait(portrait: Portrait, story_only: bool) -> Iterator[str]:
    yield f"### {as_text(portrait.name)}"
    yield as_text(f"A {portrait.sex or 'rabbit'}. {portrait.fate}")
    if portrait.epitaph:
        yield f"> [!quote] Remembered\n> {as_text(portrait.epitaph)}"
    yield as_text(portrait.deeds)
    if not story_only:
        rows = (portrait.scores, [":-:"] * len(portrait.scores), portrait.scores.values())
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    yield _facts(portrait.kin if story_only else portrait.mechanics | portrait.kin)


def _family(warren: Warren) -> Iterator[str]:
    def names(rabbits: Iterable[str]) -> str:
        return as_text(listing(label(warren, one) + "†" * (not warren.rabbit(one).alive) for one in rabbits))

    drawing = tree_text(warren).removesuffix("(/tree NAME shows them)").rstrip()
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", drawing))])
    yield "## The family tree"
    yield f"{fence}text\n{drawing}\n{fence}"
    if families := broods(warren, warren.everyone()):
        yield "### Every litter"
        yield "\n".join(f"- {names(brood.parents) or 'Parents unknown'}: {names(brood.kits)}" for brood in families)


def _blocks(chronicle: Chronicle) -> Iterator[str]:
    properties = {
        "title": json.dumps(chronicle.title, ensure_ascii=False),
        "game": "The Warren",
        "chapters": chronicle.table.chapter,
        "began": chronicle.days[0],
        "played": chronicle.days[1],
        "tags": "[the-warren]",
    }
    yield "\n".join(["---", *(f"{name}: {value}" for name, value in properties.items()), "---"])
    yield f"# {as_text(chronicle.title)}"
    yield chronicle.summary
    for chapter in chronicle.chapters():
        title, summary = as_text(chapter.heading.title), as_text(chapter.heading.summary)
        yield f"## Chapter {chapter.number}{f': {title}' * bool(title)}"
        yield f"*{summary}*" * bool(summary)
        for scene in chapter.scenes:
            yield f"### {as_text(scene.title)}"
            yield from (_passage(passage, chronicle.story_only) for passage in scene.passages)
    if portraits := chronicle.portraits():
        yield "## The rabbits"
        for portrait in portraits:
            yield from _portrait(portrait, chronicle.story_only)
    if chronicle.kin.pedigree:
        yield from _family(chronicle.kin)


def chronicle_markdown(chronicle: Chronicle) -> Iterator[str]:
    blocks = filter(None, _blocks(chronicle))
    yield f"{next(blocks)}\n"
    yield from (f"\n{block}\n" for block in blocks)
