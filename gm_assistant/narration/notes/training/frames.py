"""Writes sentences about made-up families from the frames in `corpora/family`. Its README gives the notation."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random

_PART = re.compile(
    r"<(?P<rule>[a-z_]+)(?P<arguments>(?: [A-Z0])*)>|(?P<sign>[$%#])(?P<who>[A-Z])"
    r"|~(?P<gendered>[a-z]+)(?::(?P<whose>[A-Z0]))?|\*(?P<detail>[a-z_]+):(?P<it>[A-Z])"
    r"|\[\[(?P<span>[^]]*):(?P<what>[A-Z])\]\]|\[(?P<word>[^]]*):(?P<meant>[A-Z])\]"
)
_CHOICE = re.compile(r"\{([^{}]*)\}")
_FACT = re.compile(r"(\w+)\((\w)(?:,(\w))?\)|(\w)([>+~!:=])([\w,]+)")
_SIGNS = {">": "parent", "+": "mate", "~": "like"}
_SEXES = {"m": "buck", "f": "doe"}
_SIZES = {"K": (2, 2, 2, 3, 3, 3, 4, 5), "L": (2, 2, 3), "J": (2,), "P": (2,), "N": (1, 1, 1, 2, 2, 3), "O": (1, 2)}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven")
_HELD_OUT = 12


class ClashError(Exception):
    """The frames that were drawn contradict each other."""


@dataclass(eq=False)
class Role:
    """A rabbit, a group of them, or a detail such as a cause of death."""

    sizes: tuple[int, ...] = (1,)
    members: list["Role"] = field(default_factory=list)
    name: str = ""
    sex: str = ""


@dataclass(frozen=True)
class Said:
    role: Role
    tag: str
    start: int
    end: int


@dataclass(frozen=True)
class Told:
    """A fact, and the stretch of the text that tells it."""

    label: str
    roles: tuple[Role, ...]
    start: int
    end: int


@dataclass(frozen=True)
class Frame:
    weight: float
    text: str
    facts: str

    @cached_property
    def wordiness(self) -> int:
        """Next to none for a list of choices, such as of names."""
        return _CHOICE.sub("", self.text).count(" ")

    @property
    def held_out(self) -> bool:
        return bool(self.facts) and len(self.text) > 40 and zlib.crc32(self.text.encode()) % _HELD_OUT == 0


Rules = dict[str, tuple[str, list[Frame]]]


def load_rules(folder: Path) -> Rules:
    rules: Rules = {}
    frames: list[Frame] = []
    shared = ""
    for line in (line for path in sorted(folder.glob("*.txt")) for line in path.read_text("utf-8").splitlines()):
        if line.startswith(": "):
            name, _, parameters = line[2:].partition(" ")
            frames, shared = rules.setdefault(name, (parameters, []))[1], ""
        elif line.startswith("="):
            shared = line[1:]
        elif line and not line.startswith("# "):
            weighted = re.match(r"([\d.]+)\*(?: |$)", line)
            text, _, facts = line[weighted.end() if weighted else 0 :].partition(" => ")
            frames.append(Frame(float(weighted[1]) if weighted else 1, text, f"{shared} {facts}"))
    return rules


class Draft:
    """One sentence, with who is mentioned where and what is told of them."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        self._rules, self._chance = rules, chance
        self.text = ""
        self.unsaid = Role()
        self.said: list[Said] = []
        self.told: list[Told] = []
        self.frames: list[Frame] = []
        self._names: set[str] = set()

    def rabbits(self, role: Role) -> list[Role]:
        if not role.members and role.sizes != (1,):
            role.members = [Role() for _ in range(self._chance.choice(role.sizes))]
        return [one for member in role.members for one in self.rabbits(member)] or [role]

    def _draw(self, rule: str) -> Frame:
        frames = self._rules[rule][1]
        weights = None if rule.startswith("play") else [frame.weight for frame in frames]
        return self._chance.choices(frames, weights)[0]

    def _chosen(self, text: str) -> str:
        while "{" in text:
            text = _CHOICE.sub(lambda found: self._chance.choice(found[1].split("|")), text)
        return text

    def any_of(self, rule: str) -> str:
        """For a rule of bare words."""
        return self._chosen(self._draw(rule).text)

    def write(self, rule: str, *arguments: Role) -> None:
        frame = self._draw(rule)
        self.frames.append(frame)
        roles = {"0": self.unsaid, **dict(zip(self._rules[rule][0].split(), arguments, strict=False))}
        self.text += " "
        start = len(self.text)
        facts = list(self._facts(frame.facts, roles))
        self._words(self._chosen(frame.text), roles, facts)
        self.told += [Told(label, about, start, len(self.text)) for label, about in facts]
        self.text += " "

    def _facts(self, facts: str, roles: dict[str, Role]) -> Iterator[tuple[str, tuple[Role, ...]]]:
        parsed = sorted(_FACT.findall(facts), key=lambda fact: fact[4] != "=")
        for label, first, second, left, sign, right in parsed:
            one = _role(roles, first or left)
            if label:
                yield label, (one, _role(roles, second)) if second else (one,)
            elif sign == "=":
                if one.members or one.name or one.sex:
                    raise ClashError
                one.members = [_role(roles, letter) for letter in right.split(",")]
            elif sign == "!":
                sex = self._sex(_role(roles, right))
                yield self._sex(one, "doe" if sex == "buck" else "buck"), (one,)
            elif sign != ":":
                yield _SIGNS[sign], (one, _role(roles, right))
            elif right == "many":
                one.sizes = _SIZES["K"]
            elif right == "likewise":
                yield "like", (one, self.unsaid)
            else:
                yield self._sex(one, _SEXES[right]) if right in _SEXES else right, (one,)

    def _sex(self, role: Role, wanted: str = "") -> str:
        rabbits = self.rabbits(role)
        sex = wanted or next((one.sex for one in rabbits if one.sex), "") or self._chance.choice(("buck", "doe"))
        for one in rabbits:
            if one.sex not in ("", sex):
                raise ClashError
            one.sex = sex
        return sex

    def _words(
        self, text: str, roles: dict[str, Role], facts: list[tuple[str, tuple[Role, ...]]], it: str = ""
    ) -> None:
        done = 0
        for part in _PART.finditer(text):
            self.text += text[done : part.start()]
            done, start = part.end(), len(self.text)
            if part["rule"]:
                self.write(part["rule"], *(_role(roles, letter) for letter in part["arguments"].split()))
            elif part["sign"] == "#":
                count = len(self.rabbits(_role(roles, part["who"])))
                self.text += str(count) if self._chance.random() < 0.15 or count > 7 else _NUMBERS[count - 1]
            elif part["sign"]:
                self._list(_role(roles, part["who"]), part["sign"] == "$" and not text.startswith("'s", done))
            elif part["gendered"]:
                role = _role(roles, part["whose"] or it)
                words = self._draw(f"~{part['gendered']}").text.split("/")
                self.text += words[len(words) > 1 and self._sex(role) == "doe"]
                if part["gendered"] in ("he", "his", "him"):
                    self.said.append(Said(role, part["gendered"], start, len(self.text)))
                elif len(words) > 1:
                    facts.append((self._sex(role), (role,)))
            else:
                inside = f"<{part['detail']}>" if part["detail"] else part["span"] or part["word"]
                self._words(inside, roles, facts, part["meant"] or "")
                role = _role(roles, part["it"] or part["what"] or part["meant"])
                self.said.append(Said(role, "reference" if part["meant"] else "detail", start, len(self.text)))
        self.text += text[done:]

    def _list(self, role: Role, dressed: bool) -> None:
        rabbits, chance = self.rabbits(role), self._chance
        if len(rabbits) == 1 and dressed:
            return self.write("named", rabbits[0])
        marked = chance.choice((0, 0, 0, 0, 0, 0.4, 1)) if dressed else 0
        comma, last = chance.choices(
            [(",", "and"), (",", ", and"), (",", ","), ("and", "and"), (",", "&"), ("/", "/"), (";", ";")],
            [24, 4, 6, 1.5, 2, 0.4, 0.4],
        )[0]
        for place, rabbit in enumerate(rabbits):
            self.text += f" {last if place == len(rabbits) - 1 else comma} " if place else ""
            if chance.random() < marked:
                self.write("marked", rabbit)
            else:
                rabbit.name = rabbit.name or self.new_name()
                self.said.append(Said(rabbit, "name", len(self.text), len(self.text) + len(rabbit.name)))
                self.text += rabbit.name
        return None

    def new_name(self) -> str:
        name = self.any_of("coined" if self._chance.random() < 0.15 else "name")
        if name in self._names:
            return self.new_name()
        self._names.add(name)
        return name


def _role(roles: dict[str, Role], letter: str) -> Role:
    return roles.setdefault(letter, Role(_SIZES.get(letter, (1,))))
