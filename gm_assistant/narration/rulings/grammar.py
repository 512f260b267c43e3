"""Taking a sentence of doing apart: its steps, and for each the verb, the thing, where, with what, and what for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from gm_assistant.content.nouns import Nouns
from gm_assistant.narration.lexicon import intents, phrase_finder, spelt_out, stem, words
from gm_assistant.text import fold, straighten

OTHER = "other"  # the family of verbs that are for other recognisers
_LONGEST = 400  # characters
_NOT_SAID = re.compile(r'"[^"]*"?|\([^)]*\)?')
_SENTENCE = re.compile(r"[^.!?;:\s][^.!?;:]*[.!?;:]*")
_JOINT = re.compile(r"(?i)(?:,? (?:and then|and|then|but|before)|,) ")
_BY_THE_WAY = re.compile(r", (?:very |rather |ever so )?\w+ly,(?= )")
_UNDER_WAY = re.compile(r"(?i)\b(?:start|begin|try|set about) (\w+ing)\b")
_STATES = ("loose", "free", "open", "shut", "closed", "flat", "upright", "clean", "dry")  # or else adjectives
_ONLY_WAYS = {"along", "through", "across", "round", "around", "about", "home"}  # before a noun
_OBJECTS = ("it", "them", "him", "her", "one", "myself", "ourselves", "everyone", "everything")

has = phrase_finder("deeds")


@dataclass(frozen=True)
class Purpose:
    form: str  # as in intents/deeds.yaml
    words: str


@dataclass(frozen=True)
class Step:
    """ "Wedge a flint under the stone with my nose" has the `thing` "a flint", and two `places`."""

    verb: str
    family: str
    rest: str  # all that follows the verb, short of the purpose
    thing: str = ""
    taker: str = ""  # "her", of "give her the wool"
    particle: str = ""
    places: tuple[tuple[str, str], ...] = ()  # each preposition, and what follows it
    purpose: Purpose | None = None

    @property
    def words(self) -> str:
        return f"{self.verb} {self.rest}".strip()

    @property
    def means(self) -> str:
        return next((what for link, what in self.places if link in ("with", "using")), "")

    @property
    def where(self) -> tuple[str, str]:
        idle = ("with", "using", "like", "until", "without", "before", "after", "while", "for", "as", "where")
        return next((place for place in self.places if place[0] not in idle and place[1]), ("", ""))


@dataclass(frozen=True)
class Doing:
    subject: str  # empty for an order, as to a parser
    steps: tuple[Step, ...]

    @property
    def purpose(self) -> Purpose | None:
        return next(
            (
                step.purpose
                for step in reversed(self.steps)
                if step.purpose and (step.family != OTHER or step.verb == "keep")
            ),
            None,
        )


@cache
def _families() -> dict[str, str]:
    return {verb: family for family, verbs in reversed(intents("deeds")["verbs"].items()) for verb in verbs}


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(intents("deeds")[name])


@cache
def _pattern(section: str, key: str, shape: str = r"\b(?:{})\b") -> re.Pattern[str]:
    """For words as they were typed."""
    return re.compile(shape.format("|".join(map(spelt_out, intents("deeds")[section][key]))), re.I)


def _after(phrase: str, text: str) -> str:
    return _pattern("phrases", phrase, r"^(?:(?:{}),? )*").sub("", text)


def _opens_a_thing(word: str) -> bool:
    return word in words("determiners") or word in _OBJECTS or word in ("two", "three", "more", "all", "each")


def _verb_at(text: str, nouns: Nouns, *, inflected: bool = False, sure: bool = False) -> str:
    """The verb that the words open with. One that is also a noun must be `sure`, or be followed as a verb is."""
    first, second, *_ = [*text.lower().replace(",", " ").split(), "", ""]
    verb = first if first in _families() or not inflected else stem(first)
    followed = _opens_a_thing(second) or second in _listed("particles") or text.partition(" ")[2][:1].isupper()
    followed |= _families().get(verb) in (OTHER, "step", "still") and second in {"", *_listed("prepositions")}
    return verb if verb in _families() and (sure or followed or not nouns.kind_of(first)) else ""


def _purpose_in(clause: str, nouns: Nouns) -> tuple[str, Purpose | None]:
    """The clause without it, and the purpose."""
    found = []
    for order, form in enumerate(intents("deeds")["forms"]):
        for hit in _pattern("forms", form).finditer(clause):
            rest = clause[hit.end() :].strip()
            rest = _after("leading", rest) if form == "to" else rest
            aim = rest.lower().partition(" ")[0]
            is_a_verb = (aim in _listed("aims") or _verb_at(rest, nouns)) and aim not in ("back", "one")
            if hit.start() and (form != "to" or is_a_verb) and (rest or form == "in-case"):
                found.append((hit.start(), -hit.end(), order, Purpose(form, rest)))
    if not found:
        return clause, None
    firm = [one for one in found if one[3].form != "for"]
    start, *_, purpose = min(firm or found, key=lambda one: one[:3])
    return clause[:start].strip(" ,"), purpose if purpose.form != "because" else None


def _turned(family: str, links: Sequence[str]) -> str:
    rows = intents("deeds")["turns"]
    return next((to for of, by, to in rows if family in of.split() and {*by.split()} & {*links}), family)


def _parts(said: list[str]) -> Iterator[tuple[str, str]]:
    """The thing, with no link, and then each preposition or particle with what follows it."""
    link, run = "", list[str]()
    for word, after in zip(said, [*said[1:], ""], strict=False):
        low, after = word.lower(), after.lower()
        adjective = bool(run) and (run[-1].lower() in words("determiners") or run[-1].endswith("'s"))
        adjective = adjective and run[-1].lower() not in ("that", "this", "some")
        adjective |= bool(run) and low == "back" and run[0].lower() in ("my", "our", "his", "their")
        adjective |= low in _STATES and bool(after) and not (after in _listed("prepositions") or _opens_a_thing(after))
        if (low in _listed("prepositions") or low in _listed("particles")) and not adjective:
            yield link, " ".join(run)
            link, run = low, []
        elif run or low != "of":
            run.append(word)
    yield link, " ".join(run)


def _particles_of(verb: str) -> frozenset[str]:
    """Those that may come between it and its thing."""
    through = frozenset(["through"] * (_families().get(verb) == "pull"))
    return through | (_listed("particles") | {"at"}) - _ONLY_WAYS - (
        set() if verb in _listed("take_in_and_on") else {"in", "on"}
    )


def _step(verb: str, rest: str, purpose: Purpose | None) -> Step:
    idiom = _pattern("phrases", "idiom", r"(?:{})(?:\b|$)").match(fold(f"{verb} {rest}") + " ")
    family = (
        "sound"
        if has("hailing", f"{verb} {rest}")
        else OTHER
        if idiom
        else "use"
        if verb == "use"
        else _families().get(verb, "")
    )
    plain = _pattern("phrases", "manner").sub("", rest.partition(",")[0] if "ing " in rest.partition(",")[2] else rest)
    (_, thing), *places = _parts(plain.replace(",", "").split())
    particle = ""
    if not thing and places and (places[0][0] in _particles_of(verb) or family == "sound"):
        (particle, thing), *places = places
    particle = next((link for link, what in places if not what and link in _listed("particles")), particle)
    said, taker = thing.split(), ""
    second = next(
        (at for at, word in enumerate(said) if at and word.lower() in ("a", "an", "the", "some", "my", "half")), 0
    )
    if (
        second
        and said[second - 1].lower() not in ("of", "and", "all", "half")
        and family in ("give", "fetch", "make", "throw")
    ):
        taker, thing = " ".join(said[:second]), " ".join(said[second:])
    if verb == "give" and taker and (doing := stem(thing.rpartition(" ")[2].lower())) in _listed("strokes"):
        return replace(_step(doing, taker, purpose), verb=verb, rest=rest)
    links = [particle, *(link for link, _ in places)]
    tipped = family in ("push", "pull") and particle in ("over", "down") and not any(what for _, what in places)
    if family == "push" and (sent := {link for link, what in places if what} & {"down", "at"}):
        family = "throw" if verb in ("kick", "roll", "knock", "send", "hit") else "place" if "down" in sent else family
    if verb in ("run", "make", "walk") and particle == "off" and (loot := dict(places).get("with")):
        return Step(verb, "fetch", rest, loot, purpose=purpose)
    if verb in ("stretch", "run", "string") and thing and {"across", "between"} & set(links):
        family = "place"
    if verb == "prop" and particle == "up":
        family = "prop"
    offered = (taker and family in ("fetch", "throw")) or (verb == "hold" and "out" in links)
    family = "fell" if tipped else "give" if offered else _turned(family, links)
    if family == "make" and (made := next((what for link, what in places if link == "into"), "")):
        thing, places = made, [("with", thing)]
    return Step(verb, family, rest, thing, taker, particle, tuple(one for one in places if one[1]), purpose)


def _at_work(text: str, nouns: Nouns) -> str:
    """ "Tugging up the pegs", as "tug up the pegs". Nothing, unless it is work on a thing that is known."""
    first, _, rest = text.partition(" ")
    verb = stem(first.lower()) if first.endswith("ing") else ""
    step = _step(verb, rest, None) if verb in _families() and verb not in _listed("speaking") else None
    known = step and any(nouns.kind_of(word) not in ("", "body", "notion") for word in step.thing.split()[1:4])
    working = step and step.family in _listed("wrought") and step.thing.startswith(("the ", "a ", "some "))
    return f"{verb} {rest}" if working and known else ""


def _clauses(text: str, nouns: Nouns, inflected: bool) -> Iterator[str]:
    """Each from its verb on. A purpose runs on over a bare "and"."""
    start = 0
    for joint in _JOINT.finditer(text):
        if joint.start() < start:
            continue
        again = re.match(r"(?i)(?:I|we) ", text[joint.end() :])
        rest = _after("leading", text[joint.end() + (again.end() if again else 0) :])
        purpose = _purpose_in(text[start : joint.start()], nouns)[1]
        if joint[0] == ", " and not (again or purpose) and (work := _at_work(rest, nouns)):
            yield text[start : joint.start()]
            yield from _clauses(work, nouns, inflected)
            return
        runs_on = purpose and purpose.form in ("so", "to", "in-case") and joint[0].lower() == " and " and not again
        runs_on = runs_on or (
            joint[0] == ", "
            and not again
            and rest.lower().partition(" ")[0] in _STATES
            and not _opens_a_thing([*rest.split(), "", ""][1])
        )
        if not runs_on and _verb_at(rest, nouns, inflected=inflected, sure=bool(again) or "then" in joint[0]):
            yield text[start : joint.start()]
            start = len(text) - len(rest)
    yield text[start:]


def _steps(text: str, nouns: Nouns, inflected: bool) -> Iterator[Step]:
    for clause in _clauses(text, nouns, inflected):
        said, purpose = _purpose_in(clause, nouns)
        said = _pattern("phrases", "aside", "{}").sub("", said)
        verb, rest = _verb_at(said, nouns, inflected=inflected, sure=True), said.partition(" ")[2].strip(" ,")
        rest *= not said.partition(" ")[0].endswith(",")
        if verb == "use" and purpose and purpose.form == "to" and _verb_at(purpose.words, nouns, sure=True):
            used = next(_steps(purpose.words, nouns, False))
            if used.family not in (OTHER, "sign", "still", "step") and rest.lower() not in _OBJECTS:
                yield replace(used, rest=f"{used.rest} with {rest}", places=(*used.places, ("with", rest)))
                continue
        yield _step(verb or said.partition(" ")[0].lower(), rest, purpose)


def _as_a_verb(begun: re.Match[str]) -> str:
    """ "Start tearing" is "tear"."""
    verb = stem(begun[1].lower())
    return verb if verb in _families() else begun[0]


def _doing(sentence: str, nouns: Nouns, names: tuple[str, ...]) -> Doing | None:
    sentence = _pattern("phrases", "about_to", r"(?:{})\b").sub("", sentence, count=1)
    sentence = _UNDER_WAY.sub(_as_a_verb, _BY_THE_WAY.sub("", sentence))
    unknown: Doing | None = None  # whose verb is not listed
    own = "".join(f"|{re.escape(name)}" for name in names)
    for subject in _pattern("phrases", "subject", rf"\b(?:{{}}{own}) ").finditer(sentence):
        who, rest = subject[0].strip(), _after("leading", sentence[subject.end() :])
        if " and " in who and not re.match(
            r"(?i)me and|(?:the \w+|(?-i:[A-Z])\w+|\w+(?= and \w+$))(?:, \w+)? and", who
        ):
            who = who.rpartition(" ")[2]
        before, inflected = sentence[: subject.start()], who.lower() in map(str.lower, names)
        follows = unknown is not None and before.lower().endswith(" so ")
        if follows or not _pattern("phrases", "subordinate", r"\b(?:{})").search(before):
            if _verb_at(rest, nouns, inflected=inflected, sure=True) and (
                not unknown or follows or before.endswith(", ")
            ):
                return Doing(who, tuple(_steps(rest, nouns, inflected)))
            unknown = unknown or (None if inflected else Doing(who, tuple(_steps(rest, nouns, False))))
    if unknown:
        return unknown
    order = _after("leading", _after("opening", sentence))
    is_told = re.match(r"\S+ (?:is|are|was|were|has|have|of)\b", order)
    return Doing("", tuple(_steps(order, nouns, False))) if _verb_at(order, nouns, sure=True) and not is_told else None


@lru_cache(maxsize=16)
def doings_in(text: str, nouns: Nouns, names: tuple[str, ...] = ()) -> tuple[Doing, ...]:
    """One for each sentence that tells of the player, or of a rabbit with one of the `names`, doing something."""
    told = _NOT_SAID.sub(".", _pattern("phrases", "chuckle").sub("", straighten(text))) if len(text) <= _LONGEST else ""
    sentences = (" ".join(one.rstrip(".!;:").split()) for one in _SENTENCE.findall(told) if "?" not in one)
    return tuple(filter(None, (_doing(sentence, nouns, names) for sentence in sentences)))
