"""Reading an open question, or a bare topic: what it is after, and about what."""

import re
from functools import cache, lru_cache
from itertools import groupby, islice

from gm_assistant.content.nouns import PLAIN, is_plural
from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, spelt_out, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.spelling import mended
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world import folk
from gm_assistant.world.events import FaceSet, FactSet, OracleAnswered, ThreatMoved, Told
from gm_assistant.world.inquiries import GENERAL, Inquiry
from gm_assistant.world.scenery import ThingSet

_LONGEST = 30  # words; the rest of a longer question is not read
# Facets that say too little to overrule the sort of question that the encoder hears.
OPEN_ENDED = (
    *("", "about", "what", "who", "why", "when", "where", "how", "which", "news", "happened", "doing", "until", "want"),
    *("carrying", "count", "method", "choice", "degree", "looks", "visitor", "feeling", "presence", "leads", "cover"),
    *("reaction", "purpose"),
)
ALSO_TOLD = ("when", "how", "which", "where")  # words that may as well begin a statement
_OF_SOMETHING = ("behind", "under", "inside", "depth")
_LONGEST_SUBJECT = 6
_MYSELF = frozenset({"i", "me", "my", "myself", "im", "ive"})
_HERE = frozenset({"this place", "here", "the place"})
SEXED = {"he": "buck", "him": "buck", "his": "buck", "she": "doe", "her": "doe"}
_SOMEBODY = frozenset(SEXED)
_LATELY = 4  # turns
_SOMETHING = frozenset({"it", "its", "that", "this", "they", "them", "those", "these", "their", "there"})


@lru_cache(maxsize=1_024)
def terms_of(text: str) -> tuple[str, ...]:
    """The roots of the words that matter."""
    rules = intents("inquiries")
    idle, same = {*intents("scene")["idle"], *rules["unimportant"]}, rules["same"]
    said = (word for word in fold(re.sub(r"(?<=\w)['’]s\b", "", text)).split() if word not in idle)
    return tuple(dict.fromkeys(same.get(word) or same.get(stem(word), stem(word)) for word in said))


@cache
def _asks() -> list[tuple[str, re.Pattern[str]]]:
    rules = intents("inquiries")
    short = rules["short"] | {"X": "(?P<it>.+?)"}
    return [
        (facet, re.compile(re.sub(r"\b[A-Z]+\b(?!<)", lambda name: short[name[0]], spelt_out(pattern))))
        for facet, patterns in rules["asks"].items()
        for pattern in patterns
    ]


def _plainly(clause: str) -> str:
    """Without padding, stumbles or short forms."""
    spelt = intents("inquiries")["spelt"]
    before, within, after = (phrasing("inquiries", "padding", part).pattern for part in ("before", "within", "after"))
    said = [word for word, _ in groupby(re.sub(within, "", fold(clause)).split()[:_LONGEST])]
    said[1:2] = map(mended, said[1:2]) if said[:1] == ["how"] else said[1:2]
    return re.sub(rf"^(?:{before}(?: |$))+|(?: {after})+$", "", " ".join(spelt.get(word, word) for word in said))


@lru_cache(maxsize=64)
def _matched(question: str) -> tuple[str, dict[str, str]]:
    """By its first clause that says anything."""
    said = next(filter(None, map(_plainly, re.split(r"[,?;]", question))), "")
    found = ((facet, pattern.fullmatch(said)) for facet, pattern in _asks())
    return next(((facet, match.groupdict("")) for facet, match in found if match), ("", {}))


def facet_of(question: str) -> tuple[str, str]:
    """What it is after, or "" if it is no question; and what it is about, as it was written."""
    facet, parts = _matched(question)
    written = {fold(word): word for word in re.findall(r"[\w'’]+", question)}
    return facet, " ".join(written.get(word, word) for word in parts.get("it", "").split())


def _last_subject(context: Context) -> str:
    """What the last line was about, if it asked or told of anything."""
    for earlier in context.past():
        things = (event.thing.the for event in earlier.events if isinstance(event, ThingSet))
        facts = (event.fact.subject for event in earlier.events if isinstance(event, FactSet))
        handled = (f"the {act.thing}" for act in earlier.inputs if isinstance(act, Act) and act.thing)
        return next(filter(None, (*facts, *things, *handled)), "") or facet_of(earlier.line)[1]
    return ""


def _just_found(context: Context) -> bool:
    """Whether the oracle has just said yes, and brought nothing in."""
    events = context.last_events
    brought = any(isinstance(event, ThingSet | ThreatMoved | FaceSet) for event in events) or context.stage.threat
    return not brought and any(isinstance(event, OracleAnswered) and event.yes for event in events)


def threat_meant(context: Context, words: str) -> str:
    """The one that is named; or the one in sight, if that is "the man", or nothing else is named."""
    scene, seen = context.scene, context.stage.threat
    named = gazetteer.threat_in(scene, words)
    entry = scene.entry_called(named)
    if seen and entry and entry.name == entry.kind == seen.kind:
        return seen.name
    noun = things.noun_in(context, words)
    another = gazetteer.animal_in(words) or gazetteer.says("somebody_else", words)
    element = seen and seen.kind in ("weather", "sickness")
    return named or (seen.name if seen and not another and (element or not noun or gazetteer.says("it", words)) else "")


def is_of_the_errand(context: Context, words: str) -> bool:
    errand = context.stage.errand
    return errand is not None and gazetteer.shares_a_thing(words, errand.aim)


def spoken_of(context: Context, words: str, but: RabbitId | None = None, turns: int = _LATELY) -> RabbitId | None:
    """The rabbit lately named, by the player or to them, whom a "he" or a "she" in the words could be."""
    sex = next((SEXED[word] for word in fold(words).split() if word in SEXED), None)
    for earlier in islice(context.past(), turns) if sex else ():
        told = " ".join(event.text for event in earlier.events if isinstance(event, Told))
        for rabbit in (*context.kin.names_in(earlier.line), *context.kin.names_in(told)):
            if rabbit != but and rabbit not in context.table.sheets and context.kin.rabbit(rabbit).sex in (sex, None):
                return rabbit
    return None


def _somebody(context: Context, pronoun: str, hearer: RabbitId | None) -> RabbitId | None:
    """Whoever has the floor, unless they are spoken to or are of the other sex."""
    face = context.scene.face
    fits = face and face != hearer and context.kin.rabbit(face).sex in (SEXED[pronoun], None)
    return face if fits else spoken_of(context, pronoun, hearer)


def _meant(context: Context, subject: str, before: str, hearer: RabbitId | None) -> str:
    """With a pronoun as whatever it stands for."""
    said = fold(subject)
    if said in _MYSELF and context.me:
        return context.name(context.me)
    if pet := next((one for one, name in context.stage.talk.names.items() if fold(name) == said), ""):
        return f"the {pet}"
    if said in _HERE:
        return context.stage.place_name
    if said not in _SOMEBODY | _SOMETHING:
        return subject
    named = context.kin.names_in(before)
    if context.stage.stranger and not named and said in (*_SOMEBODY, "that", "this"):
        return f"the {context.stage.talk.looks or 'stranger'}"
    if said in _SOMEBODY and (rabbit := named[-1] if named else _somebody(context, said, hearer)):
        return context.name(rabbit)
    if said in _SOMEBODY and hearer and not context.stage.threat:
        return ""
    thing = things.thing_in(context, before) if before and context.stage.place else None
    noun = thing.name if thing and not context.kin.names_in(thing.name) else things.noun_in(context, before)
    threat = f"the {context.stage.threat.name}" if context.stage.threat else ""
    earlier = (f"the {noun}" * bool(noun), _last_subject(context), threat)
    return next((one for one in earlier if one and fold(one) not in _SOMEBODY | _SOMETHING), "")


def _sorts(context: Context, subject: str, rabbit: RabbitId | None, threat: str, kind: str) -> tuple[str, ...]:
    """What the subject is, most particular first."""
    scene, noun = context.scene, gazetteer.bare(subject)
    if rabbit:
        return ("self",) if rabbit in context.table.sheets else ("rabbit", "folk")
    sorts = [sort for sort in intents("inquiries")["sorts"] if _is_a(sort, f"the {noun}")]
    made = ["made"] * ("made" in sorts)
    sorts = [sort for sort in sorts if sort not in made]
    if entry := scene.entry_called(threat):
        by_kind = {"predator": "beast", "rival": "folk"}.get(entry.kind, entry.kind)
        sorts += [*entry.tags, *[by_kind] * ("machine" not in entry.tags)]
    sorts += ["beast"] * bool(gazetteer.animal_in(noun.rpartition(" ")[2]))
    if kind:
        lineage = scene.library.nouns.lineage(kind)
        sorts += [*(entry.name for entry in lineage[:-1]), *lineage[0].properties]
    place = gazetteer.place_in(scene, noun)
    if place and gazetteer.is_called(place, noun):
        sorts += [*["drink"] * ("water" in place.tags), "place"]
    return tuple(dict.fromkeys([*sorts, *made]))


def _is_a(sort: str, noun: str) -> bool:
    return any(found.end() == len(noun) for found in phrasing("inquiries", "sorts", sort).finditer(noun))


def _quoted(context: Context, subject: str) -> str:
    """With "the" for whatever pointed to it: "these ruts" gives "the ruts"."""
    first, _, rest = subject.removeprefix("all ").partition(" ")
    if not subject or context.kin.names_in(first):
        return subject
    if fold(first) in ("my", "our"):
        return f"your {rest}"
    pointing = fold(first) in listed("determiners") and rest
    as_it_is = first[0].isupper() or first in _SOMEBODY or (is_plural(subject) and gazetteer.animal_in(first))
    return f"the {rest}" if pointing else subject if as_it_is else f"the {subject}"


def inquiry_of(
    context: Context,
    words: str,
    topic: str = "",
    before: str = "",
    hearer: RabbitId | None = None,
    *,
    stated: bool = False,
) -> Inquiry:
    """From a question ("why did the others leave?") or a topic ("the pegs"). `before` is what led up to it.

    Words that are `stated` are a whole sentence, and so the name of no thing.
    """
    facet, asked = facet_of(words)
    if facet in ("what", "who", "kind") and fold(asked.rpartition(" ")[2]) in ("it", "that") and _just_found(context):
        return Inquiry("unseen", (str(context.position),))
    if facet in GENERAL:
        return Inquiry(facet)
    ragged = (
        topic and f"{fold(asked)} ".startswith(f"{fold(topic)} ") and gazetteer.bare(asked) != gazetteer.bare(topic)
    )
    asked = (
        topic if ragged and len(asked.split()) > _LONGEST_SUBJECT - 3 else " ".join(asked.split()[:_LONGEST_SUBJECT])
    )
    topic = "it" if facet in _OF_SOMETHING else topic
    subject = _meant(context, asked or topic or ("" if facet else words), before, hearer)
    about = subject if asked else f"{words} {subject}"
    mine = context.name(context.me) if context.me and _MYSELF & set(fold(about).split()) else ""
    terms = terms_of(f"{about} {mine}")
    whole = re.sub(r"['’]s$", "", subject)
    named = context.kin.names_in(whole) or context.kin.names_in(whole.removesuffix("s"))
    rabbit = next((one for one in named if len(terms_of(whole)) <= len(context.name(one).split())), None)
    role = fold(subject).removeprefix("the ").removeprefix("our ")
    rabbit = rabbit or (folk.holder_of(context.kin, role) if context.stage.home.founded and facet != "leader" else None)
    rabbit = None if facet == "who" and not asked else rabbit  # "who saw Tansy?" is not about Tansy
    subject = context.name(rabbit) if rabbit else _quoted(context, subject)[:MAX_NAME]
    place = gazetteer.place_in(context.scene, subject or words)
    threat = gazetteer.threat_in(context.scene, gazetteer.bare(subject))
    threat = threat and threat_meant(context, threat)
    thing = things.thing_meant(context, subject) if subject and context.stage.place and not (rabbit or stated) else None
    thing = thing if thing and thing.kind != PLAIN else None
    sorts = _sorts(context, subject, rabbit, threat, thing.kind if thing else "")
    terms = terms_of(subject) if rabbit and asked else terms
    return Inquiry(facet or "about", terms, subject, rabbit, threat, place.name if place else "", sorts, thing=thing)


def word_asked(context: Context, question: str, phrase: str = "defining") -> str:
    """The word of "what is a vole?", if the content says what it means."""
    library, found = context.scene.library, phrasing("inquiries", "phrases", phrase).fullmatch(_plainly(question))
    said = next(filter(None, found.groups()), "").split() if found else []
    forms = ("".join(said), "".join(said).removesuffix("s"), "".join(map(stem, said)), "".join(map(mended, said)))
    return next((form for form in forms if library.has_table(f"meaning.{form}")), "")


def lore_asked(context: Context, question: str) -> str:
    """What any rabbit knows of a kind of animal, as the content files it: "badger.eats"."""
    said, library = _plainly(question), context.scene.library
    animal = gazetteer.animal_in(said) or next((one for one in context.stage.talk.creatures if one in said), "")
    kind = (
        re.search(rf"\b(?:an? {animal}|{animal}e?s|(?<!the ){animal})\b", said)
        or stem(animal) not in said
        or not animal
    )
    if not animal and phrasing("inquiries", "phrases", "its_looks").fullmatch(said) and not context.stage.threat:
        animal, said = context.stage.talk.listener, "what is it"
    facet = next(keys_matching("inquiries", "lore", said), "") if animal and kind else ""
    key = f"{animal.replace(' ', '')}.{facet}".removesuffix(".is")
    return key if facet and library.has_table(f"meaning.{key}") else ""
