"""From the GM's words to entries. The words are kept as they were said; only their sort and subject are read."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from msgspec.structs import replace

from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.intents import Choose, Prepare
from gm_assistant.narration.prep import names, subjects, wording
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world.prep import SUBJECTS, Entry, Jotting, Sort

_LONGEST_HEADING = 12  # words
_LISTED: tuple[Sort, ...] = ("custom", "question", "clue", "next")
_ASKING = re.compile(r"(?:who|what|why|where|when|how|will|did|does|is|can)\b", re.IGNORECASE)


class Label(NamedTuple):
    """What the opening words say that the `body` is."""

    sort: Sort
    body: str
    doubtful: bool = False  # people say as much to each other


def sort_headed(heading: str) -> Sort | None:
    fits = (
        key
        for key in wording.keys("headings")
        for pattern in wording.patterns("headings", key)
        if _has(pattern, heading)
    )
    return cast(Sort | None, next(fits, None))


def _has(pattern: re.Pattern[str], text: str) -> bool:
    whole_words = (
        not text[: hit.start()][-1:].isalpha() and not text[hit.end() :][:1].isalpha() for hit in pattern.finditer(text)
    )
    return any(whole_words)


def is_a_field(words: str) -> bool:
    return any(pattern.fullmatch(words.strip()) for pattern in wording.patterns("fields"))


def label_on(text: str) -> Label | None:
    said = wording.without("lead", text)
    head = re.match(r"([^:.!?]{1,90}?)(?::| [-—]+ |—)\s*(\S.*)", text if text.lower().startswith("next") else said)
    told = (
        head
        and len(head[1].split()) > 2
        and wording.part("doing").fullmatch(head[1].split()[1])
        and head[1][0].isupper()
    )
    for section in ("openings", "doubtful_openings"):
        for sort in wording.keys(section):
            for pattern in wording.patterns(section, sort):
                found = pattern.match(text) or pattern.match(said)
                rest = found.string[found.end() :] if found else ""
                if (
                    found
                    and fold(rest)
                    and not (found[0] and rest[0].isalpha())
                    and not (head and ":" in rest.lstrip(" :")[: len(head[1]) - found.end() + 1])
                ):
                    whole = section != "openings" and sort == "question"
                    body = said if whole else rest.lstrip(" ,:;.!-—")
                    doubtful = section != "openings" and not (sort == "note" and rest[0] == ":")
                    return Label(cast(Sort, sort), body, doubtful)
        if (
            head
            and section == "openings"
            and len(head[1].split()) <= _LONGEST_HEADING
            and (headed := sort_headed(head[1]))
        ):
            if headed in ("note", "fact") and wording.find("narrating", head[1]):
                continue
            if headed in SUBJECTS and re.search(r" [A-Z][a-z]+[,']", head[1]):
                continue  # "Bryony, Comfrey's rival:" is no heading
            if wording.find("a_list_of_places", said) and headed == "place":
                return Label("place", said, bool(told))
            return Label(headed, head[2], bool(told or wording.find("doubtful_heading", head[1])))
    if head and head[0][head.end(1)] == ":" and wording.find("setting_aside", head[1]):
        return Label("question" if head[2].endswith("?") else "note", head[2], doubtful=True)
    return None


def _facets_in(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    for facet in wording.keys("facets"):
        found = next(filter(None, (pattern.search(text) for pattern in wording.patterns("facets", facet))), None)
        if found and not re.search(r"(?:n'?t|not|never|no longer)(?: \w+)? ?$", text[: found.start()]):
            yield facet, found


def note(sort: Sort, text: str, *, secret: bool = False, told_of: bool = False) -> Entry:
    text = wording.as_a_sentence(text, "?" if sort == "question" and _ASKING.match(text) else ".")
    facets = {facet: found["it"].strip(" ,") for facet, found in _facets_in(text)} if told_of else {}
    return Entry(sort, text, secret=secret, facets=facets, terms=terms_of(text))


def _outdated(context: Context, subject: Entry, notes: Sequence[Entry]) -> Iterator[Entry]:
    """ "Actually, she wants..." takes the old want out of what was said before."""
    changed = {facet for one in notes if not one.secret for facet, phrase in one.facets.items() if phrase}
    for old in context.stage.prep.told_of(subject) if subject.number else ():
        for facet, found in _facets_in(old.text):
            if facet in changed - {"role"} and found["it"]:
                left = old.text[: found.start()] + old.text[found.end() :]
                is_empty = set(terms_of(left)) <= set(terms_of(subject.text))
                cut = note(old.sort, "" if is_empty else left, told_of=True)
                yield replace(old, text=cut.text, facets=cut.facets, terms=cut.terms)
                break


def _public_and_secret(sentence: str) -> tuple[str, str]:
    """It is secret from the start of the clause that confides, unless it is being told to the players."""
    confided = wording.find("confiding", sentence)
    if confided is None or wording.find("done_to_the_players", sentence):
        return sentence, ""
    breaks = list(re.finditer(r"[,;(]| (?=(?:but|and|who|though)\b)", sentence[: confided.start() + 1]))
    at = breaks[-1].start() if breaks else 0
    return (
        (sentence[:at], wording.without("lead", sentence[at:].strip(" ,;()")))
        if len(sentence[:at].split()) > 2 or sentence[at] == "("
        else ("", sentence)
    )


def _places_listed(context: Context, text: str) -> list[Jotting]:
    found = wording.find("a_list_of_places", text)
    listed = re.split(r",? and |, |; ", found["names"].strip(" .")) if found else []
    if len(listed) < 2 or any(len(name) > MAX_NAME or "." in name for name in listed):
        return []
    named = (re.sub(r"^(?:an?|The) ", "the ", name.strip()) for name in listed)
    return [Jotting(subjects.new_subject(context, name, ("place", ""), "", "place")) for name in named if fold(name)]


def _spelt(context: Context, text: str, subject: Entry | None) -> str:
    """Speech comes with no capitals, so names are given theirs."""
    known = [*map(context.name, context.kin.names_in(text)), *([subject.text] if subject else [])]
    for name in known if text.islower() else ():
        text = re.sub(rf"\b{re.escape(name)}\b", name.replace("\\", r"\\"), text, flags=re.IGNORECASE)
    return text


def _is_only_a_name(sentence: str, subject: Entry) -> bool:
    return fold(sentence).removeprefix("the ") in names.forms(subject.text)


def _one_name_each(sentence: str) -> list[str]:
    """ "A dog called Fly, and a cat called Smut" tells of two."""
    found = wording.find("another_naming", sentence)
    return [found["first"], *_one_name_each(sentence[found.end() :])] if found else [sentence]


def _described(context: Context, text: str, hint: Sort | None, about: Entry | None, secret: bool) -> list[Jotting]:
    """Each sentence goes to the subject that it opens with or names, and else to that of the sentence before."""
    groups: list[tuple[Entry | None, list[Entry]]] = [(about, [])]
    loose: Sort = "note" if hint == "note" else "fact"
    for whole, said in ((one[0], part) for one in wording.sentences(text) for part in _one_name_each(one[0])):
        sentence = wording.without("idle_tail", wording.without("lead", said)) or said
        current, told = groups[-1]
        found = (
            None if about else subjects.subject_of(context, sentence, text, None if current and said == whole else hint)
        )
        subject = found.subject if found else None
        if not (subject or current) and (pronoun := wording.find("pronoun", sentence)):
            last, referent = names.last_told_of(context), names.referent(context, fold(pronoun[0]).split()[-1])
            subject = last if last and last == referent and not told else None
        aside = current and found and not found.named and found.subject.sort in ("place", "animal")
        if subject and not (aside and not subject.number) and (not current or subject.text != current.text):
            # What led up to a name was about its owner: "A doe creeps out. Her name is Vetch."
            leads_up = found and found.named and (not current or current.text == f"the {subject.animal}")
            groups[-1:] = [(subject, told)] if leads_up else [groups[-1], (subject, [])]
        current, told = groups[-1]
        if not (current and _is_only_a_name(sentence, current)):
            public, hidden = ("", sentence) if secret else _public_and_secret(sentence)
            parts = ((part, part is hidden) for part in (public, hidden) if part.strip())
            told += (note(loose, _spelt(context, part, current), secret=hush, told_of=True) for part, hush in parts)
            secret = secret or bool(hidden)
    revising = wording.find("revising", text)
    jottings = []
    for subject, told in groups:
        if subject and not (subject.number or subject.rabbit) and secret and all(one.secret for one in told):
            subject = replace(subject, secret=True)
        if subject or told:
            outdated = tuple(_outdated(context, subject, told)) if subject and revising else ()
            jottings.append(
                Jotting(
                    subject, tuple(told if subject else _joined(told, "note" if hint in SUBJECTS else loose)), outdated
                )
            )
    return jottings


def _joined(notes: Sequence[Entry], sort: Sort) -> Iterator[Entry]:
    for secret in (False, True):
        if texts := [one.text for one in notes if one.secret == secret]:
            yield note(sort, " ".join(texts), secret=secret)


def _unmarked(text: str) -> tuple[str, bool]:
    """Without the words that mark it all as secret, and whether there were any."""
    if not wording.find("hush", text):
        return text, False
    left = re.sub(r"\s*[,;:(-]*\s*\0\s*[,;:)-]*\s*", " ", wording.patterns("phrases", "hush")[0].sub("\0", text))
    left = re.sub(r"^(?:secret|hidden)\b", "", re.sub(r" +([.!])", r"\1", left).strip(), flags=re.IGNORECASE)
    return re.sub(r"\.{2}(?!\.)", ".", left).strip(" .,:") or text, True


def sort_by_cue(text: str) -> Sort | None:
    cues: dict[str, Sort] = {"a_custom": "custom", "a_mystery": "question"}
    return next((sort for phrase, sort in cues.items() if wording.find(phrase, text)), None)


def read(
    context: Context, text: str, hint: Sort | None = None, *, about: Entry | None = None, secret: bool = False
) -> list[Jotting]:
    """`hint` is the sort that it is, unless it is labelled as another. With `about`, it is all of that subject."""
    text, marked = _unmarked(text)
    secret = secret or marked
    label = None if about and is_a_field(text.partition(":")[0]) else label_on(text)
    if label and not (label.sort in ("note", "fact") and hint in _LISTED):
        hint, text = label.sort, re.sub(r"^(?:called|named) (?=[A-Z])", "", label.body)
        about = None if hint in (*_LISTED, *SUBJECTS) else about
        if hint == "note" and (inner := label_on(text)) and not inner.doubtful:
            hint, text = inner.sort, inner.body
    elif label and not label.doubtful:
        text = label.body
    if hint == "note" and not about and wording.find("for_next_time", text):
        hint = "next"
    if not about and hint not in (*_LISTED, "rabbit", "animal") and (places := _places_listed(context, text)):
        return [replace(one, subject=replace(one.subject, secret=secret)) for one in places if one.subject]
    if hint in (None, "fact", "note", "warren") and not about and sort_by_cue(text) == "custom":
        first = subjects.subject_of(context, wording.sentences(text)[0][0], text)
        hint = hint if first and (first.named or first.subject.sort in ("rabbit", "animal")) else "custom"
    if hint in _LISTED or (hint == "note" and not about and not _introduces(context, text)):
        public, hidden = ("", text) if secret else _public_and_secret(text)
        parts = ((part, part is hidden) for part in (public, hidden) if part.strip())
        return [Jotting(notes=tuple(note(hint or "note", _spelt(context, p, None), secret=hush) for p, hush in parts))]
    return _described(context, text, hint, about, secret)


def _introduces(context: Context, text: str) -> bool:
    """A note that names somebody new is kept with them, and as a note too."""
    found = subjects.subject_of(context, wording.sentences(text)[0][0], text)
    return bool(found and found.named and found.subject.sort != "thing")


def of_a_choice(context: Context, choice: Choose) -> list[Prepare]:
    """A demand of the GM's that is met, and a vision, are kept for the GM to bring back."""
    question, act = choice.question, choice.question.act
    if context.table.mode != "table" or question.rabbit is None:
        return []
    name, text = context.name(question.rabbit), ""
    if question.key == "demand" and choice.picks == ("accept",) and (terms := act.answer("terms")):
        text = f'{" ".join([name, "promised", *map(context.name, act.targets[:1])])}: "{terms}"'
    elif question.key == "vision" or "vision" in choice.cues:
        text = f"{name}'s vision: {choice.picks[0]}"
    return [Prepare((Jotting(notes=(note("note", text),)),), quietly=True)] if text else []
