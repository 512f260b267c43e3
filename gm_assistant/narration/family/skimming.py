"""Finds the question amid preambles, fillers and afterthoughts, but passes over no word that could change it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

from gm_assistant.narration.family.gist import gist, phrased
from gm_assistant.narration.family.marking import FILE, Mark, Marks, letters_of, marked, words_of
from gm_assistant.narration.family.wordings import pattern
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.spelling import common_words
from gm_assistant.warren.graph import Warren

_MOST_WORDS = 48
_MOST_CORES = 7


@dataclass(frozen=True)
class Wording:
    """It is `sure` if nothing but fillers was left out, and no word moved."""

    text: str
    sure: bool

    @property
    def shown(self) -> str:
        return "" if self.sure else f"{self.text[0].upper()}{self.text[1:]}?"


@dataclass(frozen=True)
class _Core:
    """`passed` are the letters of the words around it."""

    marks: Marks
    passed: str


@cache
def _shape(name: str) -> re.Pattern[str]:
    return re.compile(intents(FILE)["shapes"][name])


class Skimming:
    """`following` is whether the last line was a question, and `asking` whether this one plainly is."""

    def __init__(self, line: str, warren: Warren, *, following: bool, asking: bool) -> None:
        self._marks = marked(line, warren) if len(line.split()) <= _MOST_WORDS else []
        self._letters = letters_of(self._marks)
        self._following = following
        self._tagged = (asking or (following and line[-1:] != ".")) and bool(
            pattern(FILE, "tag", r"\w,? {}\W*$").search(words_of(self._marks))
        )
        self._asking = asking

    @cached_property
    def surely_asks(self) -> bool:
        """Though it has no question mark, and does not open as a question does."""
        in_place = self._following and _shape("asks_in_place").match(self._letters)
        return self._tagged or bool(in_place) or any(map(self._turns_to_ask, self._starts()))

    def _turns_to_ask(self, start: int) -> bool:
        before, core = self._letters[:start], self._marks[start:]
        if self._follows_its_topic(start):
            return "x" not in letters_of(core)
        if core[0].letter == "y" and before.rstrip(".")[-1:] not in ",&k" and "," in letters_of(core):
            return False  # more likely a sentence of notes
        if not (_shape("direct").match(self._letters, start) and self._after(start, len(self._marks))):
            return False
        if not _shape("weighty").search(before):
            return not self._describes(start)
        return self._marks[start - 1].text in ".!" and not _shape("fact").search(before)

    def _describes(self, start: int) -> bool:
        """Whether "who" or "which" only describes what comes before, as in "Ursula, who is Ivy's kit, died."."""
        before, core = self._letters[:start], self._marks[start:]
        if core[0].letter != "w" or not before.strip(".,&"):
            return False
        if before.endswith("?,") and (core[-1].text == "." or not self._following):
            return core[0].text == "which" or self._marks[start - 2].text not in common_words()
        noun = self._follows_a_noun(start) or (before.endswith("?") and "p" not in before and not self._following)
        return bool(noun) or words_of(core).startswith(("which is", "which was"))

    def _follows_its_topic(self, start: int) -> bool:
        """As the question does in "Pip's mother, who is her mate"."""
        lead, core = self._marks[:start], self._marks[start:]
        resumes = pattern(FILE, "resuming", r"{}\b").match(words_of(core))
        return bool(resumes) and "y" not in letters_of(lead) and bool(_about(core, _topic(lead)))

    @cached_property
    def has_a_topic(self) -> bool:
        """Word by word, the question would be read as describing it."""
        return any(self._follows_its_topic(at) for at in self._starts())

    def may_ask(self) -> bool:
        """It is a request, or a phrase with no verb, such as "Pip's sisters"."""
        return bool(_shape("request").match(self._letters)) or (self._following and self.is_a_label())

    def supposes(self) -> bool:
        return self._letters.lstrip(".,&").startswith("q")

    def is_a_label(self) -> bool:
        return _is_a_label(self._marks) and bool(re.search("[Ss].*[Kir]|[Kir].*N|N.*[Kir]|c", self._letters))

    def questions(self) -> Iterator[Wording]:
        """Plainer wordings of the line, the closest first."""
        return _wordings(self._cores(), "forms")

    def fragments(self) -> Iterator[Wording]:
        """The same, for a line that may follow on from the last question."""
        return _wordings((core for core in self._cores() if not _shape("weighty").search(core.passed)), "fragments")

    def _cores(self) -> Iterator[_Core]:
        letters = self._letters
        for start in sorted(self._starts(), key=self._follows_its_topic, reverse=True):
            for end in self._ends(start):
                core = self._after(start, end)
                asks = (
                    self._asking
                    or self.surely_asks
                    or _shape("opener").match(letters, start)
                    or _is_a_label(self._marks[start:])
                )
                if core and asks and (named := _about(core, _topic(self._marks[end:]))):
                    yield _Core(named, letters[:start] + letters[end:])
                elif core and asks and _may_follow(core, self._marks[end:]):
                    yield _Core(core, letters[:start] + letters[end:])

    def _starts(self) -> Iterator[int]:
        letters = self._letters
        for at, letter in enumerate(letters):
            before = letters[:at].rstrip(".")
            opens = bool(_shape("opener").match(letters, at)) and not _shape("unfinished").search(before)
            if letter == "y" and before[-1:] not in ",&k|" and self._marks[len(before) - 1].text != "but":
                opens = opens and self._inverts(at)
            reported = self._tagged and not _shape("weighty").search(before)  # "they say that ..., is that so?"
            wished = letter in "NSas" and (reported or _shape("wish").fullmatch(before))
            if letter not in ",." and (not before.strip(",") or before[-1] == "," or opens or wished):
                yield at

    def _inverts(self, at: int) -> bool:
        """Whether a verb such as "is" opens a question, though no mark comes before it."""
        before = self._letters[:at].rstrip(".")
        if _shape("asked_already").search(before) or self._follows_its_topic(at):
            return True
        expected = self._asking or self._following or self._marks[at].text in ("does", "did")
        return expected and not (
            _shape("weighty").search(before) or _shape("subject").search(before) or self._follows_a_noun(at)
        )

    def _follows_a_noun(self, at: int) -> bool:
        last = self._letters[at - 1]
        return last == "a" or (last == "?" and bool(pattern(FILE, "noun").search(words_of(self._marks[:at]))))

    def _ends(self, start: int) -> Iterator[int]:
        letters = self._letters
        yield len(letters)
        opened = _shape("opener").match(letters[start:].lstrip(".&"))
        for at in range(len(letters) - 1, start, -1):
            aside = (
                letters.startswith(("p", "j", "|", "qp"), at) or self._marks[at].text in intents(FILE)["turns"].split()
            )
            turns = aside or letters[at - 1 : at + 1] == "nN" or (opened and _shape("opener").match(letters, at))
            whole = _shape("finished").search(letters[start:at].rstrip("._"))
            if letters[at - 1] != "," and (letters[at] == "," or (whole and turns and letters[at + 1 :].strip(",."))):
                yield at

    def _after(self, start: int, end: int) -> Marks:
        """The words between, with any rabbit that the preamble names for them. Empty if the preamble must stay."""
        lead, core = self._marks[:start], self._marks[start:end]
        before, opens = letters_of(lead), bool(_shape("opener").match(self._letters, start))
        if before.rstrip(".,").endswith("|"):
            return ()
        if not _shape("weighty").search(before):
            personal = "p" in before or "k" in before
            loose = ("T" in before and not personal) or ("~" in before and not (opens or personal or "z" in before))
            loose = loose or bool(re.search("[whu][^,pk]*$", before))
            return () if loose or _may_narrow(lead, core) else core
        if letters_of(core).startswith("wx") and lead[-1].letter == "N":
            return ()  # "was it Ash who killed her"
        if opens and (topic := _topic(lead)) and ((named := _about(core, topic)) or "P" in letters_of(topic)):
            return named
        if not (opens and re.search("[KMirxdlfmt]", letters_of(core))):
            return ()
        if "q" not in before and (_shape("opener").match(before.lstrip(".,&_")) or not _shape("fact").search(before)):
            whole = re.search("[NS]", letters_of(core)) or not re.search("[NS]", before)
            return _about(core, _rabbits_in(lead)) or (core if whole else ())
        return core if _shape("concession").fullmatch(before) and _is_timeless(core) else ()


def _wordings(cores: Iterable[_Core], forms: str) -> Iterator[Wording]:
    """Each core in its own words, and only then each by its gist."""
    seen, gists = {""}, []
    for core in islice(cores, _MOST_CORES):
        sure = not core.passed.strip("_.zp,&k")
        bare = _without("filler", core.marks)
        barer = bare if _may_narrow(bare, bare) else _without("parenthesis", bare)
        gists.append((barer, core.marks))
        for marks, certain in ((core.marks, sure), (bare, sure), (barer, False)):
            if (text := words_of(marks)) not in seen:
                seen.add(text)
                yield Wording(text, certain)
    texts = (gist(barer, forms) or gist(whole, forms) for barer, whole in gists)
    yield from (Wording(text, sure=False) for text in texts if text not in seen)


def _is_a_label(marks: Marks) -> bool:
    return bool(marks) and not _shape("telling").search(letters_of(marks))


def _may_follow(core: Marks, rest: Marks) -> bool:
    """Whether the words after a question leave it as it is."""
    after, words = letters_of(rest).lstrip(",."), words_of(rest)
    whether = letters_of(core).lstrip(".&").startswith("y")
    if pattern(FILE, "tag", ", {}").fullmatch(f", {words}"):
        return True
    if not _shape("weighty").search(after):
        remark = bool(_shape("remark").search(after)) and not _shape("adverbial").match(after)
        remark = remark and not (rest[0].text in ("that", "who", "which") and rest[1:2] != [Mark("y", "'s")])
        remark = remark or bool(pattern(FILE, "reason", r"{}\b").match(words))
        return bool(remark) or not re.search("[?~nT]", after) or _is_timeless(core) or (whether and after[0] == "|")
    if whether and (after.startswith("|y") or words.startswith(("like", "as in"))):
        return True
    if words.startswith(("like wh", "like how", "as in")) and not re.search("[NS]", after):
        return True
    if re.match("&(?:y[nT]|[wh])[^NS]*$", after):
        return True  # a second question, which the answer to the first mostly settles
    if _shape("opinion").match(after):
        return "mean" not in words
    return bool(re.match("j[nT][^NS]*$", after)) and (_is_timeless(core) or whether)


def _may_narrow(words: Marks, core: Marks) -> bool:
    """As "at the ford" may narrow "who died", but cannot narrow "who is Pip's mother"."""
    letters = letters_of(words)
    placed = _shape("adverbial").search(letters) and not re.match(r"(?:\w+ )?for ", words_of(words))
    return bool(placed) and not (_is_timeless(core) or re.search("[pk]", letters))


def _is_timeless(core: Marks) -> bool:
    letters = letters_of(phrased(core))
    kin = [mark.text for mark in core if mark.letter == "K"]
    fixed = kin and all(map(pattern(FILE, "timeless").fullmatch, kin)) and not re.search("[dl]", letters_of(core))
    return bool(fixed or _shape("timeless").search(letters))


def _without(shape: str, marks: Marks) -> list[Mark]:
    left_out = {at for found in _shape(shape).finditer(letters_of(marks)) for at in range(*found.span())}
    return [mark for at, mark in enumerate(marks) if at not in left_out]


def _topic(lead: Marks) -> Marks:
    """The rabbit, or the two, if the words do no more than bring them up."""
    lead = lead[:-2] if words_of(lead).endswith(("that is", "i mean")) and lead[-1].letter != "," else lead
    topic = [mark for mark in phrased(lead) if mark.letter not in "&?~jht"]
    plain = re.fullmatch("[NP]|NN", letters_of(topic)) and not re.search(r"\?K|K\?|~K", letters_of(lead))
    return topic if plain else ()


def _rabbits_in(marks: Marks) -> Marks:
    owners = (Mark("N", mark.text[:-2]) if mark.letter == "S" else mark for mark in phrased(marks))
    return [mark for mark in owners if mark.letter in "NP"]


def _about(core: Marks, topic: Marks) -> Marks:
    """The question with the topic in place of its pronoun. Empty if it has none that fits."""
    for at, mark in enumerate(core):
        plural = mark.letter == "T" or mark.text == "their"
        fits = len(topic) == 1 + plural or letters_of(topic) == "P"
        if (
            fits
            and letters_of(core[at:]).rstrip(".,") != "s"
            and (mark.letter in "nsT" or (mark.text in ("that", "it") and core[at - 1].letter == "y"))
        ):
            *first, last = topic
            owner = Mark("S", f"{last.text}'s") if mark.letter == "s" else last
            return [*core[:at], *first, *[Mark("&", "and")] * len(first), owner, *core[at + 1 :]]
    return ()
