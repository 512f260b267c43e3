"""All the content in play: our own files, and any that the user has added."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_config_path

from gm_assistant.content import adventure_shelf
from gm_assistant.content.adventure_check import mistakes_in
from gm_assistant.content.folk import Census
from gm_assistant.content.nouns import Nouns
from gm_assistant.content.pack import Pack
from gm_assistant.content.parsing import line_of_table, parse, read_text
from gm_assistant.content.schema import Effect, Line, Plan, Saying, Setting, Threat, Want, WrittenThing, as_line
from gm_assistant.content.trouble import Trouble
from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean, fold

FIRST_SETTING = "downland farm"
LIFE_TOPICS = BIRTHS, COURTSHIP, DEATH = "births", "courtship", "death"  # the residents can do without these
_OURS = Path(__file__).parent / "packs"
_ADDED = "added/"
RETIRED_TABLES = frozenset({"aside.asked", "aside.chat", "aside.searching", "aside.sulk"})  # a file may still have them


@dataclass(frozen=True)
class GmCard:
    effect: Effect
    after: tuple[str, ...]
    line: Line


class Library:
    """Each kind of content is parsed when first wanted. The user's comes last, and replaces ours of the same name."""

    def __init__(self, files: Mapping[str, str], mistakes: Sequence[str] = ()) -> None:
        self.files = files  # the text of each, by name
        self.mistakes = list(mistakes)  # one for each of the user's files that had to be left out
        self.added_files = {name: text for name, text in files.items() if name.startswith(_ADDED)}

    @cached_property
    def manifest(self) -> str:
        """Each file's digest, as JSON."""
        return json.dumps({name: hashlib.sha256(text.encode()).hexdigest()[:16] for name, text in self.files.items()})

    def _packs(self, key: str) -> Iterator[Pack]:
        for name, text in self.files.items():
            if name in self.added_files:
                with suppress(GmAssistantError):  # a campaign's copy of a file may be older than the schema
                    yield parse(text, name)
            elif not name.startswith(adventure_shelf.FOLDER) and f"\n{key}:" in f"\n{text}":
                yield parse(text, name)

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return {fold(setting.name): setting for pack in self._packs("settings") for setting in pack.settings}

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return {fold(threat.name): threat for pack in self._packs("threats") for threat in pack.threats}

    @cached_property
    def predators(self) -> frozenset[str]:
        """The animals that kill rabbits, folded and singular."""
        hunting = (threat for threat in self.threats.values() if threat.kind == "predator")
        names = [name for threat in hunting for name in (threat.name, *threat.also)]
        names += (name for pack in self._packs("predators") for name in pack.predators)
        return frozenset(map(fold, names)) - {""}

    @cached_property
    def animals(self) -> frozenset[str]:
        """Every animal but the rabbit, folded and singular."""
        others = {fold(name) for pack in self._packs("creatures") for name in pack.creatures}
        return self.predators | (others - {""})

    @cached_property
    def wants(self) -> list[Want]:
        return [want for pack in self._packs("wants") for want in pack.wants]

    @cached_property
    def adventures(self) -> adventure_shelf.Shelf:
        ours = {name: text for name, text in self.files.items() if name.startswith(adventure_shelf.FOLDER)}
        return adventure_shelf.Shelf(ours | self.added_files)

    @cached_property
    def troubles(self) -> dict[str, Trouble]:
        """By setting."""
        return {trouble.setting: trouble for pack in self._packs("troubles") for trouble in pack.troubles}

    @cached_property
    def nouns(self) -> Nouns:
        """An old campaign's content may have no kinds of thing."""
        kinds = [kind for pack in self._packs("kinds") for kind in pack.kinds]
        return Nouns(kinds, self.animals) if any(kind.name == "thing" for kind in kinds) else our_library().nouns

    @cached_property
    def things(self) -> dict[str, dict[str, WrittenThing]]:
        """By "setting/place", and then by name."""
        things: dict[str, dict[str, WrittenThing]] = {}
        for pack in self._packs("things"):
            for setting, places in pack.things.items():
                for place, written in places.items():
                    things.setdefault(f"{setting}/{place}".lower(), {}).update({one.name: one for one in written})
        return things

    @cached_property
    def plans(self) -> list[Plan]:
        return list({plan.name: plan for pack in self._packs("plans") for plan in pack.plans}.values())

    @cached_property
    def folk(self) -> Census:
        """An old campaign's content may have only the user's."""
        ours = () if self is our_library() else our_library().folk.written
        return Census([*ours, *(pack.folk for pack in self._packs("folk"))])

    @cached_property
    def sayings(self) -> dict[str, dict[str, Saying]]:
        """By set, and then by name. An old campaign's content may have only the user's."""
        sayings = {} if self is our_library() else {name: dict(each) for name, each in our_library().sayings.items()}
        for pack in self._packs("sayings"):
            for name, each in pack.sayings.items():
                sayings.setdefault(name, {}).update(each)
        return sayings

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(clean(name) for pack in self._packs("names") for name in pack.names))

    @cached_property
    def moves(self) -> list[GmCard]:
        return [
            GmCard(
                group.effect, group.after, replace(line, fits=group.fits + line.fits, topics=group.topics + line.topics)
            )
            for pack in self._packs("moves")
            for group in pack.moves
            for line in map(as_line, group.lines)
        ]

    @cached_property
    def tables(self) -> dict[str, list[Line]]:
        tables: dict[str, list[Line]] = {}
        for pack in self._packs("tables"):
            for name, lines in pack.tables.items():
                tables.setdefault(name, []).extend(map(as_line, lines))
        return tables

    @cached_property
    def topics(self) -> set[str]:
        """All that can be kept out of a game."""
        wants = (*self.wants, *(want for setting in self.settings.values() for want in setting.wants))
        tagged: tuple[Threat | Want | Line, ...] = (*self.threats.values(), *wants, *(card.line for card in self.moves))
        told = (*(one.topics for one in self.adventures.headings), *(one.topics for one in self.troubles.values()))
        return {*LIFE_TOPICS} | {topic for each in tagged for topic in each.topics}.union(*told)

    def has_table(self, name: str) -> bool:
        return name in self.tables or name in our_library().tables

    def table(self, name: str) -> list[Line]:
        """An old campaign's content may lack a table that the GM has since come to use."""
        return self.tables.get(name) or our_library().tables[name]

    @cached_property
    def _threats_by_any_name(self) -> dict[str, Threat]:
        return {fold(name): threat for threat in reversed(self.threats.values()) for name in threat.also} | self.threats

    def threat_called(self, name: str) -> Threat | None:
        return self._threats_by_any_name.get(fold(name))

    def setting(self, name: str) -> Setting:
        """A campaign outlives the file that its setting came from."""
        return self.settings.get(fold(name)) or self.settings[FIRST_SETTING]


@cache
def our_library() -> Library:
    paths = sorted(_OURS.rglob("*.yaml"))
    return Library({path.relative_to(_OURS.parent).as_posix(): read_text(path) for path in paths})


def checked_text(path: Path) -> str:
    text = read_text(path)
    if unknown := next(
        (name for name in parse(text, path).tables if name not in {*our_library().tables, *RETIRED_TABLES}), None
    ):
        mistake = f"line {line_of_table(text, unknown)} (tables): There is no table called {unknown}."
        raise GmAssistantError(clean(f"{path}, {mistake}"))
    return text


def _check_adventure(content: Library, text: str, path: Path) -> None:
    """Only the whole library can tell whether its places and threats exist."""
    adventure = parse(text, path).adventure
    for setting in adventure.settings if adventure else ():
        telling = adventure_shelf.retold(text, str(path), setting)
        if found := mistakes_in(telling, content) if telling else []:
            raise GmAssistantError(clean(f"{path}, {found[0]} `gm-assistant check` lists every fault."))


@cache
def _library_in(chosen_folder: str | None) -> Library:
    files, mistakes = dict(our_library().files), []
    for path in sorted(path for path in added_folder().glob("*") if path.suffix.lower() in (".yaml", ".yml")):
        try:
            files[_ADDED + path.name] = checked_text(path)
        except GmAssistantError as mistake:
            mistakes.append(str(mistake))
    if not mistakes and files == our_library().files:
        return our_library()
    whole = Library(dict(files))
    for name, text in whole.added_files.items():
        try:
            _check_adventure(whole, text, added_folder() / name.removeprefix(_ADDED))
        except GmAssistantError as mistake:
            mistakes.append(str(mistake))
            del files[name]
    return Library(files, mistakes)


def added_folder() -> Path:
    return Path(os.environ.get("GM_ASSISTANT_CONTENT") or user_config_path("gm-assistant", appauthor=False) / "content")


def read_again() -> None:
    _library_in.cache_clear()


def library() -> Library:
    return _library_in(os.environ.get("GM_ASSISTANT_CONTENT"))
