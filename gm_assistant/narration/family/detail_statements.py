"""Single sentences that give a detail, another name, a merge, or kin who are not tied through recorded parents."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import cast

from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.family.detail_questions import is_a_time
from gm_assistant.narration.family.names import FamilyContext, is_slip
from gm_assistant.narration.family.nodes import NamesakesError, NotFollowedError, RefusedError
from gm_assistant.narration.family.recording import Recorder
from gm_assistant.narration.family.sentences import kin_words, listed
from gm_assistant.narration.family.wordings import compiled, pattern, slots
from gm_assistant.narration.lexicon import intents
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Noted, Sex
from gm_assistant.text import fold
from gm_assistant.warren import details, events, relatives
from gm_assistant.warren.graph import Warren

_FILE = "family_details"
_LIST = re.compile(r",? (?:and|&|or) |, ", re.IGNORECASE)
_PROPER = re.compile(r"(?:the )?[^\W\d_a-z][\w'-]*(?: (?:[^\W\d_a-z][\w'-]*|warren)){0,3}")
_PRONOUNS: dict[str, Sex] = {"she": "doe", "her": "doe", "he": "buck", "him": "buck"}
_OWNERS = re.compile(r"^(her|his) (?=\w+(?: \w+)?(?: is| was| are|:))", re.IGNORECASE)
_CLEARED = {"birth": details.BORN, "home": details.HOME, "notes": details.NOTE}
# Amid play the others are more likely narration, which the GM has its own ways with.
_PLAIN_AMID_PLAY = ("note", "cleared", "merge", "alias", "unalias", details.BORN, details.PLAYER, "tie", "fostering")
_LONGEST_TIME = 9

Said = Mapping[str, str]


def forms_in(sentence: str, strict: bool) -> Iterator[tuple[str, Said]]:
    """Each way in which the sentence may be such a statement."""
    sentence = _OWNERS.sub(lambda owner: "she's " if owner[1].lower() == "her" else "he's ", sentence)
    for kind, forms in intents(_FILE)["told"].items():
        for said in filter(None, (slots(compiled(form).fullmatch(sentence)) for form in forms)):
            if not strict or kind in _PLAIN_AMID_PLAY or "stated" in said:
                yield kind, said


class DetailTeller:
    """`named` are the rabbits spoken of so far, the latest subject first."""

    def __init__(self, warren: Warren, context: FamilyContext) -> None:
        self._warren, self._context = warren, context
        self.recorder = Recorder(warren, context.mint)
        self.named: list[RabbitId] = []
        self._named_before: list[RabbitId] = []  # this sentence, and so those whom a pronoun may mean
        self._chosen = list(context.chosen)

    def tell(self, sentence: str) -> bool:
        """Whether it was such a statement. If not, nothing is recorded."""
        correction = pattern(_FILE, "correcting").match(sentence)
        self.recorder.correcting, self._named_before = bool(correction), list(self.named)
        for kind, said in forms_in(sentence[correction.end() :] if correction else sentence, self._context.strict):
            mark, told, named = self._warren.mark(), len(self.recorder.events), list(self.named)
            try:
                self._record(kind, said)
                return True
            except NotFollowedError:
                self._warren.rewind(mark)
                del self.recorder.events[told:]
                self.named = named
        return False

    def _record(self, kind: str, said: Said) -> None:
        match kind:
            case "merge":
                self._merge(said)
            case "alias" | "unalias":
                self._alias(self._one(said["who"]), said["value"], adding=kind == "alias")
            case "tie" | "fostering":
                self._tie(said)
            case "cleared":
                topic = next((to for word, to in _CLEARED.items() if word in said["value"].lower()), said["value"])
                self._set(self._one(said["who"], new=False), topic.lower(), "")
            case _:
                value = self._value(kind, said)
                for rabbit in self._rabbits(said.get("who") or said["known"], new="who" in said):
                    self._detail(rabbit, kind, value, said)

    def _value(self, kind: str, said: Said) -> str:
        """It stops at words that are no such detail after all, or that say more than it would keep."""
        if stated := said.get("stated"):
            return stated
        if about := said.get("about"):
            of_family = not kin_words().union(listed("cues")).isdisjoint(fold(about).split())
            if of_family or not self._warren.names_in(about) or any(forms_in(about, strict=False)):
                raise NotFollowedError
            return about
        for name in filter(None, map(said.get, ("place", "player"))):
            plain = "player" in said and len(name.split()) == 1 and fold(name) not in STOP_WORDS
            if (
                not (_PROPER.fullmatch(name) or plain)
                or self._warren.named(name)
                or ("place" in said and is_a_time(name))
            ):
                raise NotFollowedError
        value = said.get("value") or said.get("place") or said["player"]
        if kind in (details.BORN, details.DEATH_DATE):
            unsure = pattern(_FILE, "unsure", r"\b{}\b").search(value) or len(value.split()) > _LONGEST_TIME
            if unsure or not is_a_time(value) or self._names_kin(value):
                raise NotFollowedError
            return re.sub(r"^(?:in|on) (?:the (?=\d))?", "", value, flags=re.IGNORECASE)
        if kind == details.LOOKS and (re.search(r"\b(?:her|his|their) (?:m|f|d)", value) or self._names_kin(value, 1)):
            raise NotFollowedError
        return f"{value} {said['feature']}" if "feature" in said else value

    def _names_kin(self, words: str, besides: int = 0) -> bool:
        kin = [word for word in fold(words).split() if word in kin_words() - listed("everyday_kin")]
        named = (self._warren.name(one) for one in self._warren.names_in(words))
        return len(kin) > besides or any(name in words and not is_a_time(name) for name in named)

    def _detail(self, rabbit: RabbitId, kind: str, value: str, said: Said) -> None:
        warren, recorder = self._warren, self.recorder
        if kind == "origin":
            if warren.life(rabbit).origin != value:
                recorder.record(events.JoinedWarren(rabbit, value))
            return
        if kind == details.DEATH_DATE:
            recorder.death(rabbit)
        if said.get("sex", "rabbit").lower() != "rabbit":
            recorder.sex(rabbit, cast(Sex, said["sex"].lower()))
        known = details.detail(warren, rabbit, kind)
        if kind == details.LOOKS and known and not (recorder.correcting or "stated" in said):
            value = known if value in known else f"{known}; {value}"
        if kind == details.RANK and "new" in said and re.match("chief|leader", value, re.IGNORECASE):
            for other in (one for one in warren.noted(kind) if one != rabbit):
                if fold(held := details.detail(warren, other, kind)).replace(" rabbit", "") == fold(value).replace(
                    " rabbit", ""
                ):
                    self._set(other, kind, f"former {held}")
        self._set(rabbit, kind, f"former {value}" if "lost" in said else value)

    def _set(self, rabbit: RabbitId, topic: str, text: str) -> None:
        held = details.plain_notes(self._warren, rabbit) if topic == details.NOTE and text else []
        if text not in (details.detail(self._warren, rabbit, topic), *held):
            self.recorder.record(Noted(rabbit, topic, text))

    def _alias(self, rabbit: RabbitId, names: str, adding: bool) -> None:
        warren = self._warren
        for name in (each.strip(" \"'") for each in _LIST.split(names)):
            name = name.title() if name.islower() else name
            if len(name.split()) > 4 or fold(name) in listed("never_names") or re.match("An? ", name):
                raise NotFollowedError
            held = fold(name) in map(fold, warren.all_names(rabbit))
            if not adding and fold(name) not in map(fold, warren.aliases(rabbit)):
                raise NotFollowedError
            if adding and not held and warren.named(name):
                merge = f"merge {name} into {warren.name(rabbit)}"
                raise RefusedError(f'{name} is recorded as another rabbit. If they are one, say "{merge}".')
            if adding != held:
                self.recorder.record((events.AliasAdded if adding else events.AliasRemoved)(rabbit, name))

    def _merge(self, said: Said) -> None:
        warren = self._warren
        names = (
            [said["both"].removesuffix("s")] * 2 if "both" in said else [said["who"], said.get("into") or said["other"]]
        )
        pair = list(warren.named(names[0]))
        if fold(names[0]) != fold(names[1]) or len(pair) != 2:
            known = [name for name in names if warren.named(name)]
            if len(known) == 1 and _PROPER.fullmatch(new := names[1 - names.index(known[0])]):
                self._alias(self._one(known[0]), new, adding=True)
                return
            pair = [self._one(name, new=False) for name in names]
        if "into" not in said or fold(names[0]) == fold(names[1]):
            pair = warren.by_age(pair)[::-1]
        rabbit, into = pair[::-1] if warren.rabbit(pair[0]).played else pair
        if rabbit != into:
            self.recorder.record(events.RabbitsMerged(rabbit, into))
        self.named = [into]

    def _tie(self, said: Said) -> None:
        kind, sex = _kin_meant(said.get("kin", "foster parent"))
        if "all" in said:
            others = self._rabbits(said["all"])
            pairs = list(combinations(others, 2))
        else:
            rabbits, others = self._rabbits(said["who"]), self._rabbits(said["other"])
            pairs = list(product(rabbits, others))
        for other in () if "not" in said else others:
            self.recorder.sex(other, sex)
        for rabbit, other in pairs:
            told = other in self._warren.tied(rabbit, kind)
            if "not" in said and not told:
                raise NotFollowedError
            if "not" in said:
                self.recorder.record(events.TieEnded(rabbit, other, kind, mistaken=True))
            elif "kin" not in said and other in self._warren.parents(rabbit):
                raise NotFollowedError
            elif not (told or relatives.is_by_blood(self._warren, rabbit, other, kind)):
                through = self._only_link(rabbit, other) if kind == "grandparent" else None
                self.recorder.record(
                    events.ParentSet(through, other) if through else events.TieMade(rabbit, other, kind)
                )

    def _only_link(self, rabbit: RabbitId, grandparent: RabbitId) -> RabbitId | None:
        """The one parent who could be the grandparent's kit, when the other's place is filled."""
        parents = self._warren.parents(rabbit)
        possible = [one for one in parents if not self._warren.objection(events.ParentSet(one, grandparent))]
        return possible[0] if len(parents) == 2 and len(possible) == 1 else None

    def _rabbits(self, words: str, new: bool = True) -> list[RabbitId]:
        names = [words] if self._warren.named(words) or " or " in words else _LIST.split(words)
        return [self._one(name, new) for name in names]

    def _one(self, name: str, new: bool = True) -> RabbitId:
        warren, context = self._warren, self._context
        if sex := _PRONOUNS.get(name.lower()):
            recent = (one for one in (*self._named_before, *context.recent) if one in warren)
            found = [one for one in recent if warren.rabbit(one).sex in (sex, None)][:1]
        elif "'s " in name and not warren.named(name):
            found = []
        else:
            found = list(warren.named(name)) or ([self._new(name.strip('"'))] if new else [])
        if not found:
            raise NotFollowedError
        if len(found) > 1:
            chosen = [one for one in self._chosen if one in found][:1]
            self._chosen = [one for one in self._chosen if one not in chosen]
            found = chosen or [one for one in found if one in context.present] or found
        if len(found) > 1:
            raise NamesakesError(found)
        self.named = list(dict.fromkeys([*found, *self.named]))
        return found[0]

    def _new(self, name: str) -> RabbitId:
        words = fold(name).split()
        ordinary = listed("never_names") | listed("not_names") | (kin_words() - listed("nouns_as_names"))
        if self._context.strict or not _PROPER.fullmatch(name) or not ordinary.isdisjoint(words):
            raise NotFollowedError
        if words[0] in STOP_WORDS or (len(words) > 1 and self._warren.names_in(name)):
            raise NotFollowedError
        if near := next((known for known in self._warren.names() if is_slip(fold(name), known)), None):
            meant = self._warren.name(self._warren.named(near)[0])
            raise RefusedError(
                f'I know no rabbit called {name}. Did you mean {meant}? If not, first say "{name} is a rabbit".'
            )
        return self.recorder.add(name)


def _kin_meant(word: str) -> tuple[events.TieKind, Sex | None]:
    word = word.lower()
    prefix = "step-" if word.startswith("step") else "foster-" if word.startswith(("foster", "adopt")) else ""
    prefix = prefix or "grand" * word.startswith("gran")
    for kind, sexes in intents(_FILE)["kin"].items():
        for sex, ending in sexes.items():
            if compiled(ending, "{}$").search(word):
                return cast(events.TieKind, prefix + kind), None if sex == "any" else sex
    raise NotFollowedError
