"""Whom or what a sentence of prep is about."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, words
from gm_assistant.narration.prep import names, wording
from gm_assistant.rules.lineage import SEXES, Sex
from gm_assistant.text import MAX_NAME, capitalised, fold
from gm_assistant.world.prep import SUBJECTS, Entry, Sort

_WORD = re.compile(r"[^\W\d_][\w'-]*(?:(?<=\bMr)\.|(?<=\bMrs)\.|(?<=\bDr)\.|(?<=\bSt)\.)?")
_LONGEST_NAME = 5  # words
_LONGEST_READ = 300  # characters


class Found(NamedTuple):
    subject: Entry
    named: bool = False  # the sentence gives it its name
    said_of_it: str = ""  # what follows, if the sentence opens with it


def _is_plain(word: str) -> bool:
    said, kinds = fold(word), ("pronouns", "being", "joiners", "determiners", "lead_ins", "negations")
    return said in intents("prep")["no_name"] or any(said in words(kind) for kind in kinds)


def _opening_words(text: str) -> list[str]:
    """As far as the first punctuation."""
    found: list[str] = []
    for token in text.split(maxsplit=_LONGEST_NAME + 1)[: _LONGEST_NAME + 1]:
        word = _WORD.match(token)
        found += [word[0].rstrip("'")] if word else []
        if not word or found[-1] != token:
            break
    return found


def name_opening(text: str, *, surely: bool) -> str:
    """The name that the text opens with. Unless one `surely` does, it needs capitals."""
    said = _opening_words(text.lstrip(" \"'*,:"))
    article = said[:1] if said[:1] in (["the"], ["The"]) else []
    said, name = said[len(article) :], list[str]()
    for word, after in zip(said, [*said[1:], ""], strict=False):
        joins = bool(name) and word in ("of", "the") and (after[:1].isupper() or after == "the")
        is_a_word = _is_plain(word) and not (after[:1].isupper() and (surely or word == "One"))
        if not joins and (not word[0].isupper() or is_a_word):
            break
        name.append(word)
    while name[-1:] in (["of"], ["the"]):
        name.pop()
    if not name and surely:
        for word in said[:3]:
            titled = not name or wording.part("title").fullmatch(name[-1])
            ends = len(name) == 1 and (len(said) == 2 or _is_plain(said[2])) and not word.endswith(("s", "ing", "ed"))
            if (_is_plain(word) and word != "one") or not (titled or ends):
                break
            name.append(capitalised(word))
    whole = " ".join(["the"] * bool(article and name) + name)
    return whole if len(whole) <= MAX_NAME else ""


def sex_in(text: str) -> Sex | None:
    found = ((hit.start(), sex) for sex in SEXES if (hit := wording.find(sex, text)))
    return min(found, default=(0, None))[1]


def _noun_phrase(text: str) -> str:
    ends = wording.find("after_the_noun", text)
    return text[: ends.start()] if ends else text


def _is_a_place(context: Context, phrase: str) -> bool:
    place = gazetteer.place_in(context.scene, phrase)
    known = place is not None and gazetteer.is_called(place, gazetteer.bare(phrase))
    return bool(known or wording.find("a_place", phrase) or gazetteer.ground_of(phrase))


def _kind(context: Context, what: str) -> tuple[Sort, str] | None:
    """The sort of subject that a noun phrase tells of, with its animal."""
    if wording.find("our_warren", what.strip()):
        return "warren", ""
    what = re.sub(r"^[, ]*th(?:at|is) ", "", what, flags=re.IGNORECASE)
    for phrase in re.sub(r"\b\w+'s (?=\w)", "", _noun_phrase(what)).split(","):
        phrase = phrase.strip().removesuffix("'s")
        last = " ".join(phrase.split()[-2:])
        head = last.rpartition(" ")[2]
        head = intents("prep")["same_animal"].get(head, head)
        if wording.find("a_rabbit", head):
            return "rabbit", ""
        hunter = context.scene.entry_called(last) or context.scene.entry_called(head)
        if hunter and hunter.kind in ("predator", "human"):
            return "animal", fold(last if context.scene.entry_called(last) else head)
        if animal := gazetteer.animal_in(head):
            return "animal", animal
        if acting := re.match(r"((?:an?|the) (?:[\w-]+ ){0,3}?[\w-]+) \w+s\b ", f"{phrase} ", re.IGNORECASE):
            said = phrase.split()
            doers = (_kind(context, " ".join(said[:end])) for end in range(len(acting[1].split()), min(len(said), 6)))
            if doer := next((kind for kind in doers if kind and kind[0] != "place"), None):
                return doer
        if phrase and _is_a_place(context, phrase):
            return "place", ""
    return None


def _any_kind(context: Context, text: str) -> tuple[Sort, str] | None:
    """That of the first noun phrase that has one."""
    starts = re.finditer(r"\b(?:an?|the|this|that|our|their|your|one)\b|^|(?<=[,:(—-])", text[:_LONGEST_READ], re.I)
    return next(filter(None, (_kind(context, text[start.start() : start.start() + 80]) for start in starts)), None)


def _nearest_kind(context: Context, what: str) -> tuple[Sort, str] | None:
    """Of "the big predator here is a mink", or "in the barn there lives an owl", it is the last that is named."""
    *_, last = re.split(r"\b(?:is|was|there'?s|lives|are|ha(?:ve|s|d)|got|by) (?=(?:an?|this|one)\b)", what, flags=re.I)
    *others, own = re.split(r"\band (?=(?:an?|the)\b)", last)
    return _any_kind(context, own) if others else _any_kind(context, last) or _any_kind(context, what)


def new_subject(context: Context, name: str, kind: tuple[Sort, str] | None, told: str, hint: Sort | None) -> Entry:
    """`told` is all that is said of it. A subject that is known already stays as it is."""
    sort, animal = kind or (hint if hint in SUBJECTS else None, "")
    if (known := names.subject_called(context, name)) and (known.number or sort in (None, "rabbit", known.sort)):
        return replace(known, sort="warren") if (known.sort, sort) == ("place", "warren") else known
    if sort is None or (hint in ("place", "warren") and sort != "warren") or (hint == "rabbit" and sort == "place"):
        somebody = wording.find("somebody", told) and not name.startswith("the ")
        sort, animal = hint if hint in SUBJECTS else "rabbit" if somebody else "thing", ""
    if sort == "warren":
        return replace(names.the_warren(context), text=name)
    if sort == "animal" and not animal:
        animal = gazetteer.animal_in(name) or gazetteer.animal_in(told) or gazetteer.threat_in(context.scene, name)
    entry = context.scene.entry_called(animal) if animal else None
    sex = sex_in(told) if sort in ("rabbit", "animal") else None
    unnamed = context.stage.prep.called(f"the {animal}") if animal else None
    if name.lower() == f"the {animal}" or fold(name) == animal:
        name = f"the {animal}"
    number = unnamed.number if unnamed else 0
    subject = Entry(sort or "thing", name, number, animal=animal, threat=entry.name if entry else animal, sex=sex)
    return replace(subject, untitled=names.untitled(name)) if sort == "rabbit" else subject


def _by_naming(context: Context, sentence: str, whole: str, hint: Sort | None) -> Found | None:
    for section in ("namings", "introductions"):
        for pattern in wording.patterns(section):
            found, surely = pattern.match(sentence[:_LONGEST_READ]), section == "namings"
            if not found or sentence[found.end() :][:1] not in (" ", ",", ":"):
                continue
            name, after = name_opening(sentence[found.end() :], surely=surely), sentence[found.end() :]
            if not name or (name.endswith("'s") and not surely):
                continue
            what, rest = found["what"], after.partition(name.rpartition(" ")[2])[2]
            kind = ("warren", "") if re.search(r"\blive (?:in|at)$|^home is", what, re.I) else None
            first_warren = what.strip().endswith("warren") and not names.the_warren(context).number
            if (
                first_warren
                and re.search(r"\b(?:we|you|our|your)\b", what, re.I)
                and not wording.find("another_warren", what)
            ):
                kind = "warren", ""
            kind = kind or _nearest_kind(context, what)
            unsaid = set(fold(what).split()) <= {*names.PRONOUNS, *words("filler"), "that", "theres", "there"}
            if kind is None and (unsaid or surely or len(what.split()) <= 2):
                before = whole.partition(sentence)[0] if unsaid else ""
                apposed = (
                    _any_kind(context, rest)
                    if surely or re.match(r"(?:[,:]| ?[-—])? ?(?:an?|the|our)\b", rest)
                    else None
                )
                kind = (_nearest_kind(context, before) if before else None) or apposed
                kind = kind or (("rabbit", "") if wording.find("a_rabbit", before) else None)
                threat = context.stage.threat
                kind = kind or (_any_kind(context, whole.partition(sentence)[2]) if unsaid and surely else None)
                if kind is None and unsaid and surely and threat and threat.is_animal and not hint:
                    kind = None if context.scene.face or context.stage.stranger else ("animal", threat.name)
            if not (kind or surely) and name.startswith("the ") and re.search(r" (?:lies|stands|sits)$", what):
                kind = "place", ""
            if kind and kind[0] == "place" and re.search(r"\b(?:s?he|his|her|him)\b", what, re.IGNORECASE):
                kind = None
            met = hint in SUBJECTS or (unsaid and (context.stage.stranger or wording.find("going_on_about", whole)))
            presented = not surely and wording.find("presenting", sentence)
            if kind or presented or (surely and (met or (name[0] in after[:3] and not unsaid))):
                subject = new_subject(context, name, kind, whole, hint)  # type: ignore[arg-type]
                if surely or subject.rabbit not in context.table.sheets:
                    return Found(subject, True)
    return None


def _known_opening(context: Context, sentence: str) -> Found | None:
    opening = re.sub(wording.patterns("phrases", "before_the_subject")[0], "", sentence)
    said = _opening_words(opening)
    for length in range(len(said), 0, -1):
        whole = " ".join(said[:length])
        for name in dict.fromkeys((whole, re.sub(r"'[sd]$", "", whole))):
            if subject := names.subject_called(context, name):
                return Found(subject, False, re.sub(r"^(?:,| is(?: that)?)? s?he\b", "", opening[len(name) :]))
    return None


def _is_of_somebody(rest: str, whole: str, sentence: str) -> bool:
    following = whole.partition(sentence)[2].strip()
    titled = len(sentence.removesuffix(rest).split()) > 1 and wording.part("title").fullmatch(sentence.split()[0])
    return bool(titled or wording.find("somebody", rest) or re.match(r"s?he\b", following, re.IGNORECASE))


def _new_opening(context: Context, sentence: str, whole: str, hint: Sort | None) -> Found | None:
    """As in "Sedge is the captain", "Sedge, a captain" and "the old mill has a broken wheel"."""
    written = name_opening(sentence, surely=False).removesuffix("'s")
    common = wording.find("a_common_noun", sentence)
    name = written or ("" if common else name_opening(sentence, surely=True))
    if name and not any(fold(sheet.player) == fold(name) for sheet in context.table.sheets.values()):
        rest = sentence[len(name) :]
        telling = re.match(r"(?:'s| is| was|,|:| ?[-—(]| (?=the\b))\s*(.*)", rest)
        listed = rest.startswith(",") and wording.find("sexed", rest[:20])
        listed = listed or (bool(written and re.match(r":| ?[-—] ", rest)) and wording.find("a_rabbit", rest[:40]))
        if not (hint or listed) and not (
            telling and re.match(r"(?:an?|the|our|their|his|her|one|\w+'s)\b", telling[1], re.I)
        ):
            telling = None
        if not (hint or re.match(r"'s| is| was| ?[-—] ", rest) or wording.find("going_on_about", rest)):
            telling = None  # "Follow the fox" and "Overhead, a buzzard" name nobody
        kind = _kind(context, telling[1]) if telling else None
        kind = kind or (("place", "") if written and " " in name and _is_a_place(context, name) else None)
        personal = (written or hint) and wording.find("abiding", rest) and _is_of_somebody(rest, whole, sentence)
        if kind or personal or (hint in SUBJECTS and (written or telling)):
            kind = kind or (_any_kind(context, rest) if hint == "animal" else None)
            return Found(new_subject(context, name, kind, whole, hint), bool(telling), rest)
    if common:
        kind = _kind(context, common[1]) or (("place", "") if hint == "place" else None)
        if kind and kind[0] in ("place", "animal") and not any(map(_is_plain, common[1].split())):
            name, rest = f"the {kind[1] or common[1]}", sentence[common.end() :]
            return Found(new_subject(context, name, kind, whole, hint), False, rest)
    return None


def subject_of(context: Context, sentence: str, whole: str, hint: Sort | None = None) -> Found | None:
    """`whole` is all that was said with it, and `hint` the sort that its label or heading gives."""
    bare = sentence.strip(" .")
    if turned := wording.find("name_first", sentence):
        return _by_naming(context, f"{turned['what'] or turned['whose']} is called {turned['name']}", whole, hint)
    if wording.find("presenting", sentence):
        return _by_naming(context, sentence, whole, hint or "rabbit")
    if hint in SUBJECTS and whole.startswith(sentence) and wording.find("only_a_name", bare):
        name = name_opening(bare, surely=False) or re.sub("^(?:an?|The) ", "the ", bare)
        if fold(name) == fold(bare) or hint == "place":
            return Found(
                new_subject(context, name, kind_told(context, name, whole[len(sentence) :], hint), whole, hint), True
            )
    known = _known_opening(context, sentence)
    of_a_rabbit = known and known.subject.sort == "rabbit"
    opening = known or _new_opening(context, sentence, whole, hint)
    if of_a_rabbit or (opening and opening.named and not wording.find("our_warren", sentence)):
        return opening
    if known and known.subject.number and known.subject.text != names.the_warren(context).text:
        is_named = fold(sentence).removeprefix("the ").startswith(names.forms(known.subject.text))
        if is_named and known.subject.text != f"the {known.subject.animal}":
            return known
    return _by_naming(context, sentence, whole, hint) or opening


def kind_told(context: Context, name: str, told: str, hint: Sort | None) -> tuple[Sort, str] | None:
    """Of a subject whose name stands apart from what is `told` of it, as under a heading."""
    opening = re.sub(rf"^(?:{re.escape(name)}|s?he|it)?(?:'s| ?is| was)\b|^\w+: ", "", told.strip(), flags=re.I)
    by_name = _kind(context, name) if " " in name or hint == "animal" else None
    return _kind(context, opening) or by_name or (_any_kind(context, told) if hint == "animal" else None)
