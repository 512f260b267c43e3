"""Reading a yes-or-no question: its odds, and what in the scene it is about."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import NUMBERS
from gm_assistant.narration.gazetteer import says
from gm_assistant.narration.inquiries import terms_of, threat_meant
from gm_assistant.narration.intents import Consult
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, spelt_out, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.restating import in_short, restated
from gm_assistant.narration.speech import parties
from gm_assistant.rules.lineage import SEXES
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world.queries import ODDS, Query, Topic
from gm_assistant.world.scenery import things_at, things_here
from gm_assistant.world.stage import key_of

_About = tuple[Topic, str, bool] | None  # the topic, its subject, and whether the question asks the opposite
_SENTENCE = re.compile(r"[^.!?\s][^.!?]*(?:[.!?]+ or [^.!?]*)?[.!?]*")
_MOST_QUESTIONS = 4
_ASIDE = r"[\s,.;:!?()\[\]—-]*(?:(?:it'?s|that'?s|but|though|i'd say|yes|odds)\b[\s,.:]*)*"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_COUNTS = {**NUMBERS, **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)}, "thousand": 1_000, "million": 10**6}
_COUNT = rf"[1-9]\d{{0,6}}|{'|'.join(list(_COUNTS)[1:])}"
_FIGURES = re.compile(
    rf"\b(?:an? )?(?P<part>{_COUNT})(?: ?%| ?per ?cent|(?: chances?)? (?:in|out of|(?P<to>to)) "
    rf"(?:an? )?(?P<other>{_COUNT})\b(?(to)(?= (?:on|against|odds))))(?: (?:chance|odds|on|(?P<against>against))\b)?",
    re.IGNORECASE,
)


def _odds_in_figures(text: str) -> str:
    """The nearest to "70%", "one in ten" or "three to one against"."""
    if not (found := _FIGURES.search(text)):
        return ""
    part, other = (_COUNTS.get(word.lower()) or int(word) for word in (found["part"], found["other"] or "100"))
    whole = part + other if found["to"] else other
    percent = 100 * (other if found["against"] and found["to"] else part) / max(whole, 1)
    return min(ODDS, key=lambda odds: abs(ODDS[odds] - percent))


def named_odds(text: str) -> str:
    """The odds that the longest phrase names, or else any that are given in figures."""
    said = fold(text)
    found = (
        (hit.end() - hit.start(), odds)
        for odds in intents("scene")["odds"]
        for hit in phrasing("scene", "odds", odds).finditer(said)
    )
    return max(found, default=(0, ""))[1] or _odds_in_figures(text)


@cache
def _odds_at_an_end() -> list[re.Pattern[str]]:
    named = (spelt_out(phrase) for each in intents("scene")["odds"].values() for phrase in each)
    phrases = "|".join([*named, _FIGURES.pattern])
    ends = (
        rf"^{_ASIDE}(?:{phrases})(?!\w){_ASIDE}",
        rf"(?:(?<=[?.!])|[,;(\[—-]){_ASIDE}\b(?:{phrases}){_ASIDE}$",
        r" (?:very )?(?:un)?likely$",
    )
    return [re.compile(end, re.IGNORECASE) for end in ends]


def take_odds(text: str) -> tuple[str, str]:
    """The question without named odds that come first or last, and those odds."""
    found = next(filter(None, (end.search(text) for end in _odds_at_an_end())), None)
    return (text[: found.start()] + text[found.end() :], named_odds(found[0])) if found else (text, "")


def is_yes_or_no(words: str) -> bool:
    return says("yes_or_no", take_odds(words)[0])


def clauses_asking(line: Line) -> list[Passage]:
    """The last few sentences. "X? or Y?" is one, and "where is it, and has it seen me?" is two."""
    found = []
    for sentence in _SENTENCE.finditer(line.text):
        joins = phrasing("scene", "phrases", "and_asks").finditer(sentence[0].lower())
        cuts = [0, *(at for join in joins for at in join.span()), len(sentence[0])]
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            found.append(Passage(sentence.start() + start, sentence.start() + end, sentence[0][start:end], {}))
    return found[-_MOST_QUESTIONS:]


def _turned_about(words: Sequence[str], pairs: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """With one word as its opposite, if just one has an opposite."""
    opposite = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    return tuple(opposite.get(word, word) for word in words) if sum(word in opposite for word in words) == 1 else ()


def contrary_of(terms: tuple[str, ...]) -> tuple[str, ...]:
    return _turned_about(terms, (terms_of(" ".join(pair)) for pair in intents("scene")["opposites"]))


def asked_after(context: Context, question: str) -> str:
    """The "old drain" of "is there an old drain under the lane?", if it is a thing."""
    found = re.search(r"\b(?:there|any|see|spot|find)(?: an?| any| some)? (.+)", fold(question))
    noun = gazetteer.bare(phrasing("scene", "phrases", "whereabouts").sub("", found[1])) if found else ""
    return noun if context.scene.library.nouns.kind_of(noun) and len(noun) < MAX_NAME else ""


def consulting(context: Context, question: str, odds: str) -> Consult:
    scene = intents("scene")
    idle, same = {"", *scene["idle"]}, scene["same"]
    words = [same.get(word, word) for word in fold(question).split() if same.get(word, word) not in idle]
    contrary = _turned_about(words, scene["opposites"])
    there, negated, ill = (says(phrase, question) for phrase in ("existence", "negated", "ill"))
    threat = gazetteer.threat_in(context.scene, " ".join(words))
    about: _About = (
        ("clear", "", False)
        if says("got_away", question) or (says("still_about", question) and not threat and not context.stage.threat)
        else ("resident", sort, False)
        if there and (sort := _resident_sought(context, question))
        else _of_a_threat(context, threat, {*words, *["gone"] * says("put_out", question)})
        if threat
        else _of_the_scene(context, set(words), there)
        or _of_a_companion(context, set(words))
        or _of_a_rabbit(context, words)
        or (_of_the_place(context, set(words)) if says("are_we_at", question) else None)
        or _of_what_is_here(context, set(words), there)
    )
    topic, subject, inverted = about or ("other", "", False)
    inverted = inverted or (topic == "clear" and says("still_about", question))
    thing = asked_after(context, question) if there and not threat else ""
    somebody = (
        phrasing("scene", "phrases", "somebody").search(re.split(r" (?:that|which|where|for) ", fold(question))[0])
        if there
        else None
    )
    stranger = parties.stranger(somebody[0]) if somebody else None
    company = not set(words).isdisjoint(_listed("company")) or bool(somebody)
    mine = context.name(context.me) if context.me and "my" in fold(question).split() else ""
    terms = ("later",) * says("future", question) + terms_of(
        " ".join([*(word for word in words if word not in _listed("presence")), mine])
    )
    distance = next((word for word in words if word in _listed("distance")), "")
    query = Query(
        key=_key(words),
        contrary=_key(contrary) if contrary else "",
        topic=topic,
        subject=subject,
        inverted=inverted,
        distance=distance,
        there=there,
        negated=negated,
        ill=ill or bool(threat and there),
        company=company,
        lasting=not there and says("lasting", question),
        terms=terms,
        opposed=contrary_of(terms),
        thing=(stranger.name if stranger else "") if company else thing,
        sex=stranger.sex or "" if stranger else "",
        told=() if negated else restated(context, question) or in_short(question),
        mood=next((mood for mood in ("future", "possible") if says(mood, question)), ""),
    )
    return Consult(query, odds or "even", question.strip())


def _listed(*topics: str) -> set[str]:
    return {word for topic in topics for word in intents("scene")["topics"][topic]}


def _key(words: Sequence[str]) -> str:
    return key_of(set(words) - _listed("presence") or words)


def _roots(*phrases: str) -> set[str]:
    return {stem(word) for phrase in phrases for word in fold(phrase).split()}


def _resident_sought(context: Context, question: str) -> str:
    """The role, the sex or "kit" of "is there a healer in the warren?"."""
    stage, said = context.stage, fold(question)
    if not (context.solo and stage.home.founded and (stage.at_home or "warren" in said.split())):
        return ""
    found = phrasing("scene", "phrases", "a_resident").fullmatch(said)
    skilled = next(keys_matching("scene", "skills", said), "") if says("somebody_who", said) else ""
    who = found["who"] if found else ""
    return (
        skilled
        or parties.role_in(context, stem(who))
        or "kit" * parties.has("young", who)
        or next((sex for sex in SEXES if who in (sex, f"{sex}s")), "")
    )


def _of_a_threat(context: Context, name: str, words: set[str]) -> _About:
    entry = context.scene.entry_called(name)
    own = _roots(name, *((entry.name, *entry.also) if entry else ()))
    rest = {word for word in words if stem(word) not in own}
    if rest - {"good", "truly"} <= _listed("presence", "absence", "distance", "pursuit"):
        return "threat", threat_meant(context, name), bool(rest & _listed("absence"))
    return None


def _of_the_scene(context: Context, words: set[str], there: bool) -> _About:
    words = words - _listed("presence")
    only = next(iter(words)) if len(words) == 1 else ""
    ground = intents("scene")["ground_asked"]
    if only == "safe" or (
        words and {word if word in _listed("danger") else stem(word) for word in words} <= _listed("danger")
    ):
        return "danger", "", only == "safe"
    if not there and only not in ("sun", "moon", "stars") and (hour := gazetteer.hour_in(only)):
        return "hour", "dark" if only == "dark" else hour, False
    if not there and only in ground:
        return "ground", ground[only], False
    if only in {*_listed("held"), "free"} and len(context.table.present) == 1:
        return "held", context.table.present[0].rabbit, only == "free"
    if only == "alone" or (words and words <= _listed("company")):
        return "company", only, only == "alone"
    if words & _listed("truthful", "untruthful"):
        return "honesty", "", bool(words & _listed("untruthful"))
    return None


def _of_a_companion(context: Context, words: set[str]) -> _About:
    """Whoever is here, and not held, is with you and whole."""
    talk = context.stage.talk
    creatures = (talk.names.get(one) or f"the {one}" for one in talk.creatures)
    names = [*map(context.name, context.scene.company), *creatures]
    for name in [*names, "everyone"] if names and not context.scene.anyone_held else ():
        rest = words - set(fold(name).split())
        if rest != words and rest <= _listed("presence", "welfare", "harm"):
            return "companion", name, bool(rest & _listed("harm"))
    return None


def _of_a_rabbit(context: Context, words: list[str]) -> _About:
    for rabbit in context.kin.names_in(" ".join(words)):
        rest = set(words) - set(fold(context.name(rabbit)).split())
        if rabbit in context.table.sheets and len(rest) == 1 and rest <= {*_listed("held"), "free"}:
            return "held", rabbit, rest == {"free"}
        if rest and rest <= _listed("living", "dying"):
            return "living", rabbit, rest <= _listed("dying")
        if rest <= {"here", "around", "nearby", "near", "gone", "left"}:
            return "rabbit", rabbit, bool(rest & _listed("absence"))
    return None


def _of_the_place(context: Context, words: set[str]) -> _About:
    words, here = words - _listed("arrival"), context.stage.place_name
    names = {here: here} | {place.name: " ".join((place.name, *place.also)) for place in context.scene.setting.places}
    for place in context.scene.setting.places:
        names[place.name] += "".join(f" {thing.name}" for thing in things_at(context.scene, place.name))
    meant = (name for name, said in names.items() if words and words <= set(fold(said).split()))
    return ("place", name, False) if (name := next(meant, "")) else None


def _of_what_is_here(context: Context, words: set[str], there: bool) -> _About:
    things, place, errand = _roots(*(words - _listed("presence"))), context.scene.place, context.stage.errand
    if not things:
        return None
    if there and place and things <= _roots(*place.has, *set(place.tags) - {"open"}):
        return "feature", "", False
    if there and any(things <= _roots(thing.name) for thing in things_here(context.scene) if not thing.note):
        return "feature", "", False
    if there and context.stage.place and things <= _roots(context.stage.place.refuge):
        return "refuge", "", False
    sought = errand and errand.unfinished and things <= _roots(fold(errand.aim).partition(" for ")[0])
    return (
        ("errand", "", False)
        if sought and "here" in words and not (there or gazetteer.animal_in(" ".join(words)))
        else None
    )
