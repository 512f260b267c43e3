"""A GM's file of notes. Its headings, lists and tables say what each part is; what they do not is kept as a note."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import structs

from gm_assistant.narration.context import Context
from gm_assistant.narration.prep import jottings, names, subjects, wording
from gm_assistant.narration.prep.blocks import (
    BOLD,
    LONGEST_NAME,
    UNDER_ANY_HEADING,
    all_text,
    inline_text,
    paragraphs,
    plain_text,
    units_of,
)
from gm_assistant.text import MAX_NAME, clean, fold, straighten
from gm_assistant.world.prep import SUBJECTS, Entry, Jotting, Sort

_HIDDEN = re.compile(r"<!--(.*?)(?:-->|\Z)|%%(.*?)%%|<details>(.*?)(?:</details>|\Z)|\|\|([^|\n]+)\|\|", re.DOTALL)
_NAMED = re.compile(
    rf"{BOLD}(?P<bold>[^{BOLD}]+){BOLD}(?P<after>.*)|(?P<plain>[^:.!?—(]{{1,60}}?)(?P<rest>(?::|—| -+ | \().*)"
)
_A_LABEL = re.compile(rf"(?<=\w[.;)]) {BOLD}?([\w' ]{{1,20}}){BOLD}?:{BOLD}? ")
_INDENTED_LIST = re.compile(r"^(\w[^\n.]{0,40}?):?\n((?:[ \t]+\w.*\n)+)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w -]+:.*\n|\s+.*\n)+?)---\n")


@dataclass(frozen=True)
class _Section:
    level: int = 0
    sort: Sort | None = None
    subject: Entry | None = None
    secret: bool = False
    title: str = ""  # one that says nothing that we know of
    field: str = ""  # such as "Wants", under a subject


class _Reader:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.found: list[Jotting] = []
        self._met: dict[str, Entry] = {}
        self._titles: list[Entry] = []
        self._title: Entry | None = None  # the subject that a top heading names

    def unused_titles(self) -> list[Entry]:
        """Headings with words that nothing else has kept."""
        entries = (entry for one in self.found for entry in (one.subject, *one.notes) if entry)
        kept = {word for entry in entries for word in fold(entry.text).split()}
        return [
            one
            for one in self._titles
            if any(word not in kept and not jottings.sort_headed(word) for word in fold(one.text).split())
        ]

    def _add(self, told: list[Jotting]) -> None:
        for jotting in told:
            if subject := jotting.subject:
                subject = self._met.get(names.forms(subject.text)[0], subject)
                self._met |= {form: self._met.get(form, subject) for form in names.forms(subject.text)}
            self.found.append(structs.replace(jotting, subject=subject))

    def _subject(self, name: str, told: str, section: _Section, *, marked: bool) -> Entry | None:
        """Outside a section of subjects, a name needs to be `marked` as one, or to be told of as one."""
        name = name.strip(" :.-—")
        if (
            not fold(name)
            or "?" in name
            or (section.sort == "place" and ", " in name)
            or len(name) > MAX_NAME
            or len(name.split()) > LONGEST_NAME
            or jottings.is_a_field(name)
            or re.match(r"(?:session|week|chapter|episode|part|act|scene) (?:\d+|[IVX]+)$", name, re.IGNORECASE)
        ):
            return None
        if known := self._met.get(fold(name).removeprefix("the ")):
            return known
        hint, name = section.sort if section.sort in SUBJECTS else None, re.sub("^The ", "the ", name)
        name = name.title() if hint == "rabbit" and name.islower() and " " not in name else name
        is_a_name = subjects.name_opening(name, surely=False) == name
        kind = subjects.kind_told(self.context, name, told, hint)
        if hint == "warren" and not (marked and not kind and "warren" not in self._met):
            hint = None
        if not (hint or ((is_a_name or marked) and (kind or (is_a_name and wording.find("somebody", told))))):
            return None
        if hint == "rabbit" and not (is_a_name or len(name.split()) <= 2):
            return None
        subject = subjects.new_subject(self.context, name, kind, told, hint)
        return (
            structs.replace(subject, secret=True)
            if section.secret and not (subject.number or subject.rabbit)
            else subject
        )

    def _titled(self, title: str, told: str, above: _Section, level: int) -> _Section:
        """The section that a heading opens."""
        hush = bool(wording.find("hush", title) or wording.find("secret_heading", title))
        bare = re.sub(
            r"^[\W\d_]+|[\s:]+$", "", re.sub(r"[(\[](?:secret|hidden|spoiler|gm only)[)\]]", "", title, flags=re.I)
        )
        name, *more = re.split(r"\s*(?:[:,(—]| - )\s*", bare, maxsplit=1)
        sort = jottings.sort_headed(name)
        listed = above.sort in SUBJECTS and above.sort != "warren" and not above.subject
        if listed and len(name.split()) > 1 and subjects.name_opening(name, surely=False) and not name.endswith("s"):
            sort, hush = None, bool(wording.find("hush", title))  # "The Hidden Place" is one of the places
        section = replace(above, level=level, secret=above.secret or hush, title="", field="")
        if (
            not (sort and len(bare.split()) <= 2)
            and not jottings.is_a_field(bare)
            and fold(wording.without("secret_heading", bare))
        ):
            self._titles.append(jottings.note("fact", bare, secret=section.secret))
        if above.subject and above.subject.sort != "warren" and (hush or jottings.is_a_field(name)):
            return replace(section, field=name)
        if sort == "warren" or (sort in SUBJECTS and more and not name.endswith("s")):
            given = self._subject(more[0].strip(")"), told, replace(section, sort=sort), marked=True) if more else None
            subject = (
                subjects.new_subject(self.context, more[0].strip(")"), ("warren", ""), "", sort)
                if more and sort == "warren"
                else given
            )
            self._add([Jotting(subject)] if subject else [])
            return replace(section, sort=sort, subject=subject)
        if sort or (hush and not (listed and fold(wording.without("secret_heading", name)))):
            section = replace(section, sort=sort or above.sort, subject=None)
            self._keep("".join(more).rstrip(")") if len("".join(more).split()) > 2 else "", section)
            return section
        if subject := self._subject(name, f"{''.join(more).rstrip(')')}. {told}".lstrip(". "), section, marked=True):
            self._add([Jotting(subject)])
            section, self._title = replace(section, subject=subject), subject if level == 1 else self._title
            self._keep("".join(more).rstrip(")"), section)
            return section
        return (
            replace(section, title=bare if level > 1 or not told else "", subject=None)
            if not above.subject
            else replace(section, field=bare)
        )

    def _keep(self, text: str, section: _Section) -> None:
        if not fold(text):
            return
        secret, label = section.secret, re.match(r"\[?!?([\w' ]{1,30})[:\]]\s*(.+)", text)
        if label and wording.find("secret_heading", label[1]):
            text, secret = label[2], True
        words = fold(text).split()
        opening = (self._met.get(" ".join(words[:length])) for length in (3, 2, 1))
        of_the_title = section.subject and section.subject is self._title
        if (of_the_title or not section.subject) and secret and (other := next(filter(None, opening), None)):
            section = replace(section, subject=other, field="")
        if section.subject:
            text = (
                f"{section.field}: {text}"
                if section.field and not wording.find("secret_heading", section.field)
                else text
            )
            self._add(jottings.read(self.context, text, "fact", about=section.subject, secret=secret))
            return
        asks = text.endswith("?") and section.sort in (None, "note", "fact") and len(wording.sentences(text)) == 1
        hint: Sort | None = "question" if asks else None if section.sort == "warren" else section.sort
        for jotting in jottings.read(self.context, text, hint, secret=secret):
            if not jotting.subject and all(one.sort == "fact" for one in jotting.notes):
                jotting = self._unplaced(jotting, section)
            self._add([jotting])

    def _unplaced(self, jotting: Jotting, section: _Section) -> Jotting:
        if section.sort == "warren":
            ours = next((one for one in self._met.values() if one.sort == "warren"), None)
            return structs.replace(jotting, subject=ours or names.the_warren(self.context))
        titled = f"{section.title}: " * bool(section.title)
        notes = (jottings.note("note", titled + one.text, secret=one.secret) for one in jotting.notes)
        return Jotting(notes=tuple(notes))

    def _line(self, marked: str, section: _Section, below: str = "") -> _Section:
        """Keeps a paragraph or an item, and gives the section for whatever is nested under it."""
        marked = re.sub(r"^\s*(?:\[[ xX]\]|[•·▪◦])\s*", "", marked)
        labels = (one for one in _A_LABEL.finditer(marked) if wording.find("secret_heading", one[1]))
        if label := next(labels, None):  # only what follows it is secret
            section = self._line(marked[: label.start()], section, below)
            self._keep(plain_text(marked[label.end() :]), replace(section, secret=True))
            return section
        text, found = plain_text(marked), _NAMED.fullmatch(straighten(" ".join(marked.split())))
        name = plain_text((found["bold"] or found["plain"]) if found else text)
        rest = plain_text(found["after"] or found["rest"] or "") if found else ""
        among_subjects = section.sort in SUBJECTS and section.sort != "warren"
        if below and not fold(rest) and len(name.split()) <= LONGEST_NAME and not text.endswith((".", "?")):
            return self._titled(name, below, section, section.level)
        fresh = not section.subject or (section.level == UNDER_ANY_HEADING and found and found["bold"])
        if fresh and section.sort in (None, "fact", "note", *SUBJECTS) and not jottings.label_on(text):
            short = len(text.split()) <= 3 and not text.endswith(".") and "," not in text
            runs_on = rest[:1].islower() or rest.startswith("'")
            told = re.sub(r"^\(([^)]*)\)\s*[-—:]*\s*", r"\1. ", rest.lstrip(" :,-—")).strip()
            hush = replace(section, secret=section.secret or bool(wording.find("hush", text)))
            if (found or (among_subjects and short)) and (
                subject := self._subject(name, f"{told} {below}", hush, marked=bool(found and found["bold"]))
            ):
                self._add([Jotting(subject)])
                section = replace(hush, subject=subject)
                self._keep(text if runs_on else told, section)
                return section
        before = len(self.found)
        self._keep(text, section)
        last = self.found[-1] if len(self.found) > before else Jotting()
        hidden = bool(last.notes) and all(one.secret for one in last.notes)
        return replace(section, subject=section.subject or last.subject, secret=section.secret or hidden)

    def _table(self, table: SyntaxTreeNode, section: _Section) -> None:
        head, *rows = ([all_text(cell) for cell in row.children] for row in table.walk() if row.type == "tr")
        key = next((at for at, title in enumerate(head) if fold(title) in ("name", "who")), 0)
        key = (
            key + 1
            if fold(head[key]) in ("", "no") and len(head) > 1 and all(row[0].isdecimal() for row in rows)
            else key
        )
        section = replace(section, sort=jottings.sort_headed(head[key]) or section.sort)
        for row in rows:
            cells = [
                (title, cell)
                for at, (title, cell) in enumerate(zip(head, row, strict=False))
                if at != key and fold(cell)
            ]
            hidden = [cell for title, cell in cells if wording.find("secret_heading", title)]
            shown = [(title, cell) for title, cell in cells if not wording.find("secret_heading", title)]
            told = ", ".join(cell for _, cell in shown) + " who wants" * any("want" in fold(title) for title in head)
            listed = section.sort in (None, "fact", "note", *SUBJECTS)
            subject = self._subject(row[key], told, section, marked=True) if listed else None
            own = replace(section, subject=subject or section.subject)
            if subject:
                self._add([Jotting(subject)])
            labelled = [f"{title}: {cell}" if title else cell for title, cell in shown]
            for text in labelled if subject else ["; ".join([row[key], *labelled])]:
                self._keep(text, own)
            for cell in hidden:
                self._keep(cell if subject else f"{row[key]}: {cell}", replace(own, secret=True))

    def _item(self, item: SyntaxTreeNode, section: _Section) -> None:
        first, *nested = item.children or [item]
        if first.type != "paragraph":
            self.blocks(item.children, section)
            return
        line, *more = paragraphs(inline_text(first)) or [""]
        inner = self._line(line, section, " ".join([*map(plain_text, more), *map(all_text, nested)]))
        for each in more:
            self._line(each, inner)
        self.blocks(nested, replace(inner, level=0))

    def blocks(self, nodes: list[SyntaxTreeNode], outer: _Section) -> None:
        stack = [outer]
        units = list(units_of(nodes))
        for at, (level, unit) in enumerate(units):
            section = stack[-1]
            if level and isinstance(unit, str):
                # A bare name in bold stays within the bold heading that lists it.
                opens_a_list = (
                    jottings.sort_headed(plain_text(unit)) or wording.find("secret_heading", unit) or not unit
                )
                level += level == UNDER_ANY_HEADING and not (
                    opens_a_list and not jottings.is_a_field(plain_text(unit).rstrip(":"))
                )
                while len(stack) > 1 and stack[-1].level >= level:
                    stack.pop()
                following = takewhile(lambda each: not each[0], units[at + 1 : at + 4])
                told = " ".join(plain_text(each) if isinstance(each, str) else all_text(each) for _, each in following)
                has_parts = at + 1 < len(units) and units[at + 1][0] > level
                stack += [self._titled(plain_text(unit), told or "." * has_parts, stack[-1], level)] if unit else []
            elif isinstance(unit, str):
                if section.level > UNDER_ANY_HEADING + 1 and not jottings.is_a_field(
                    plain_text(unit).partition(":")[0]
                ):
                    section = stack[-2]
                    stack.pop()
                inner = self._line(unit, section)
                if inner.subject and not section.subject:
                    stack.append(replace(inner, level=UNDER_ANY_HEADING + 2))
            elif unit.type == "table":
                self._table(unit, section if section.level <= UNDER_ANY_HEADING + 1 else stack[-2])
            elif unit.type == "blockquote":
                hush = bool(wording.find("secret_heading", all_text(unit)[:25]))
                self.blocks(unit.children, replace(section, secret=section.secret or hush))
            elif unit.type.endswith("_list"):
                for item in unit.children:
                    is_own = section.level <= UNDER_ANY_HEADING + 1 or not _opens_with_a_name(item)
                    self._item(item, section if is_own else stack[-2])


def _opens_with_a_name(item: SyntaxTreeNode) -> bool:
    text = all_text(item)
    found = re.match(r"([^:—]{1,40}?)(?::|—| - | \(| is )", text)
    return bool(
        found and found[1][0].isupper() and not jottings.is_a_field(found[1]) and fold(found[1]) not in names.PRONOUNS
    )


def _with_bullets(found: re.Match[str]) -> str:
    """In plain text, the lines that are indented under a few words are a list."""
    return f"{found[1]}:\n" + "".join(f"- {line.strip()}\n" for line in found[2].splitlines())


def jottings_in(context: Context, text: str) -> list[Jotting]:
    """Whatever Markdown would hide, such as a comment or a spoiler, is a secret."""
    text = "".join(f"{line.rstrip()}\n" for line in text.lstrip("\ufeff").splitlines())
    hidden = [clean(re.sub(r"</?\w+>", " ", "".join(found))) for found in _HIDDEN.findall(text)]
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    reader = _Reader(context)
    front, body = _FRONT_MATTER.match(text), _FRONT_MATTER.sub("", text)
    body = _INDENTED_LIST.sub(_with_bullets, _HIDDEN.sub("", body))
    reader.blocks(SyntaxTreeNode(parser.parse(body)).children, _Section())
    notes = [jottings.note("fact", clean(front[1]))] if front and fold(front[1]) else []
    notes += reader.unused_titles()
    notes += (jottings.note("note", one, secret=True) for one in hidden if fold(one))
    return [*reader.found, *[Jotting(notes=tuple(notes))] * bool(notes)]
