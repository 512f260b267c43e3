"""The names of things: the kind that each is, and whether it is one, many or stuff."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from msgspec.structs import asdict, replace

from gm_assistant.content.schema import ThingKind
from gm_assistant.text import fold

PLAIN = "thing"
PORTION = "portion"  # the kind of "lump", "tuft" and "heap", which are whatever they are made of
_LINKS = frozenset({"of", "in", "on", "at", "by", "with", "from", "under", "behind", "between", "where", "over", "to"})
_ODD_PLURALS = {"mice": "mouse", "geese": "goose", "feet": "foot", "teeth": "tooth", "men": "man", "lice": "louse"}
_ALWAYS_PLURAL = frozenset({"cattle", "people", "sheep", "children", *_ODD_PLURALS})
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
_REMEMBERED = 4_000
_SHORTEST_TAIL = 4  # letters, for "fencepost" to be a post


def core_of(name: str) -> list[str]:
    """The words up to the noun: "old gap" of "old gap in the hedge"."""
    said = fold(name).split()
    return said[: next((at for at, word in enumerate(said) if at and word in _LINKS), len(said))]


def is_plural(name: str) -> bool:
    head = "".join(core_of(name)[-1:])
    return head in _ALWAYS_PLURAL or (head.endswith("s") and not head.endswith(("ss", "us", "is", "canvas", "gas")))


def _merged(old: ThingKind, new: ThingKind) -> ThingKind:
    given = {field: value for field, value in asdict(new).items() if value and (field, value) != ("like", PLAIN)}
    return replace(old, **given | {"nouns": old.nouns + new.nouns, "mass": old.mass + new.mass})


class Nouns:
    """A kind that is written twice has the nouns of both, and the later lines."""

    def __init__(self, kinds: Iterable[ThingKind], animals: Iterable[str] = ()) -> None:
        self.kinds: dict[str, ThingKind] = {}
        self.known = {animal.replace(" ", ""): "beast" for animal in animals}  # each noun, unspaced, and its kind
        self._mass: set[str] = set()
        self.singular = lru_cache(maxsize=_REMEMBERED)(self._singular)
        self.noun_in = lru_cache(maxsize=_REMEMBERED)(self._noun_in)
        for kind in kinds:
            name = kind.name.lower()
            self.kinds[name] = _merged(self.kinds[name], kind) if name in self.kinds else kind
            self.known |= {fold(noun).replace(" ", ""): name for noun in (*kind.nouns, *kind.mass)}
            self._mass |= {fold(noun).replace(" ", "") for noun in kind.mass}

    def _singular(self, word: str) -> str:
        """Of a known noun. Any other word is left as it is."""
        forms = (word.removesuffix(ending) + root for ending, root in _ENDINGS if word.endswith(ending))
        return next((form for form in (word, _ODD_PLURALS.get(word), *forms) if form in self.known), word)

    def _noun_in(self, name: str) -> str:
        """The known noun that a name comes down to: "wool" for "tuft of grey wool", and "" if there is none."""
        core = core_of(name)
        noun = next((noun for noun in map(self.singular, _readings(core, self.known)) if noun in self.known), "")
        rest = fold(name).split()[len(core) :]
        if rest[:1] == ["of"] and (self.known.get(noun) == PORTION or not (noun or rest[1:2] == ["the"])):
            return self.noun_in(" ".join(rest[1:]))
        return noun

    def kind_of(self, name: str) -> str:
        """Empty if the name has no known noun."""
        return self.known.get(self.noun_in(name), "")

    def lineage(self, kind: str) -> list[ThingKind]:
        """The kind, then those that it is like, down to the plainest."""
        found: list[ThingKind] = []
        while (entry := self.kinds.get(kind.lower(), self.kinds[PLAIN])) not in found:
            found.append(entry)
            kind = entry.like
        return found

    def is_portion(self, name: str) -> bool:
        core = core_of(name)
        return bool(core) and self.known.get(self.singular(core[-1])) == PORTION

    def is_mass(self, name: str) -> bool:
        return any("".join(core_of(name)[start:]) in self._mass for start in (-1, -2))

    def with_article(self, name: str) -> str:
        if is_plural(name) or self.is_mass(name):
            return f"some {name}"
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _readings(core: list[str], known: Container[str]) -> Iterator[str]:
    """Longest first: "cow parsley" before "parsley", and "mole hills" as "molehills"."""
    yield from ("".join(core[start:]) for start in range(len(core)))
    head = "".join(core[-1:])
    yield from (head[start:] for start in range(3, len(head) - _SHORTEST_TAIL + 1) if head[:start] in known)
