"""Questions about the prep, and orders to change it."""

import re
from collections.abc import Iterator

from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.intents import Amend, LookUp
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.names import closest_name
from gm_assistant.narration.prep import jottings, names, wording
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world.prep import TRAITS, Entry, Sort

SURE, FAIRLY, PERHAPS = 2.2, 0.9, 0.55  # scores: above the family records, below them, and below most else
_FACETS = ("secret", "want", "fear", "looks", "manner")
_MOST_FOUND = 6
_LONGEST_QUESTION = 160  # characters


def _bare(text: str) -> tuple[str, bool]:
    """Folded and unpadded, and whether it opened with "tell me" or the like."""
    said = fold(wording.tidied(text))
    unled = wording.without("lead", said)
    said = wording.patterns("asks", "asking")[0].sub("", unled)
    requested = not wording.part("please").fullmatch(unled.removesuffix(said))
    for _ in range(2):
        said = wording.patterns("asks", "padding")[0].sub("", said)
    return said, requested


def is_a_request(text: str) -> bool:
    said, requested = _bare(text)
    cleft = re.match(r"what (?:\w+ ){1,3}(?:wants|fears)(?: \w+)? is\b", said)
    return (
        text.endswith("?") or requested or (not cleft and bool(wording.patterns("asks", "a_question")[0].match(said)))
    )


def subject_meant(context: Context, topic: str) -> Entry | None:
    if topic in names.PRONOUNS:
        return names.referent(context, topic)
    unowned = re.sub(r"(?:'s|s)$", "", topic)
    found = names.subject_called(context, topic) or names.subject_called(context, unowned)
    prep = context.stage.prep
    if found is None and len(topic) > 4:
        found = prep.called(closest_name(topic, [one.text for one in prep.subjects if one.text[0].isupper()]) or "")
    return found


def bearing_on(context: Context, topic: str, *, secret: bool = False, share: float = 1.0) -> list[Entry]:
    """The entries that have most of the words, if that is at least this share of them."""
    prep, asked = context.stage.prep, set(terms_of(topic))
    own = {one.number: asked.intersection(terms_of(one.text)) for one in prep.subjects if _may_share(one, topic)}
    scored = [
        (len(asked.intersection(one.terms) | own.get(one.about or one.number, set())), one)
        for one in prep.entries
        if one.secret == secret
    ]
    best = max((count for count, _ in scored), default=0)
    return [one for count, one in scored if count == best] if best and best >= share * len(asked) else []


def _may_share(subject: Entry, topic: str) -> bool:
    return any(word[:3] in topic.lower() for word in names.forms(subject.text)[0].split())


def of_topic(context: Context, topic: str, facet: str = "") -> LookUp | None:
    """What is kept on it, if anything is."""
    subject = subject_meant(context, topic)
    if subject and subject.secret:
        return None
    name = names.forms(subject.text)[-1] if subject else topic
    others = [
        one for one in bearing_on(context, name) if not subject or subject.number not in (one.number, one.about or None)
    ]
    if subject and not subject.number and subject.rabbit:  # a mention elsewhere does not say who they are
        loose = (one for one in others if one.sort in ("fact", "note") and not one.about)
        others = [one for one in loose if name in fold(one.text)[: len(name) + 30]]
    if subject and subject.sort == "warren" and not (subject.number or context.stage.home.name):
        subject = None
    if subject and not subject.number and not (subject.rabbit and (facet or others)) and subject.sort != "warren":
        return None
    if not subject and len(others) == 1 and others[0].sort in ("place", "thing"):
        return of_topic(context, fold(others[0].text), facet) if fold(others[0].text) != topic else None
    return LookUp(subject=subject, facet=facet, found=tuple(others[-_MOST_FOUND:])) if subject or others else None


def list_in(context: Context, said: str) -> Sort | str:
    """The list that is asked for, if the words say nothing else."""
    home = fold(context.stage.home.name)
    said = re.sub(rf"\b{re.escape(home)}s?\b", "warren", said) if home else said
    for sort in wording.keys("lists"):
        for pattern in wording.patterns("lists", sort):
            left, count = re.subn(rf"\b(?:{pattern.pattern})\b", "", said)
            if count and not wording.patterns("asks", "idle")[0].sub("", _less_other_lists(left)).strip():
                return sort
    return ""


def _less_other_lists(said: str) -> str:
    return re.sub(r"\b(?:notes?|questions?|open|threads|laws|rules|plans?)\b", "", said)


def _holding(context: Context, post: str) -> list[Entry]:
    """What says that a living rabbit has the post, in the order in which it was said."""
    prep = context.stage.prep
    recorded = {one.number: one.rabbit for one in prep.shown("rabbit") if one.rabbit and one.rabbit in context.kin}
    living = {number for number, rabbit in recorded.items() if context.kin.rabbit(rabbit).alive}
    ended = {
        one.about: one.number for one in prep.notes if post in one.text and wording.find("stepping_down", one.text)
    }
    told = (
        one for one in prep.notes if one.about in living and not one.secret and one.number > ended.get(one.about, 0)
    )
    return sorted((one for one in told if post in fold(one.facets.get("role", ""))), key=lambda one: one.number)


def _of_a_sort(context: Context, sort: Sort | None, topic: str) -> tuple[Entry, ...]:
    """Those of the sort that have most of the words, if they have any."""
    asked = set(terms_of(wording.patterns("asks", "idle")[0].sub("", topic)))
    shared = [(len(asked.intersection(one.terms)), one) for one in (context.stage.prep.shown(sort) if sort else ())]
    most = max((count for count, _ in shared), default=0)
    return tuple(one for count, one in shared if count == most and (most or not asked))[-_MOST_FOUND:]


def settled(context: Context, text: str) -> Iterator[Amend]:
    """ "Now we know who set the snares" closes that question."""
    said = set(terms_of(text))
    questions = context.stage.prep.shown("question") if wording.find("settling", text) else []
    shared = [(len(said.intersection(one.terms)), one) for one in questions]
    most, outright = max((count for count, _ in shared), default=0), wording.find("closing_a_question", text)
    alike = [one for count, one in shared if count == most > 0 and (outright or 2 * count > len(one.terms))]
    if len(alike) == 1:
        yield Amend("strike", (alike[0],))


def recalled(context: Context, text: str) -> Iterator[tuple[LookUp, float]]:
    """Readings of a sentence as a question about the prep, best first."""
    if len(text) > _LONGEST_QUESTION:
        return
    said, requested = _bare(text)
    asks = bool(wording.patterns("asks", "a_question")[0].match(said))
    if not (asks or requested or text.endswith("?")):
        return
    if (sort := list_in(context, said)) and said not in ("any questions", "questions", "is it open", "is that open"):
        yield LookUp(sort), SURE if context.stage.prep.count else FAIRLY
    for found in wording.fitting("asks", "of_a_sort", said):
        if entries := _of_a_sort(context, jottings.sort_headed(found["sort"]), found["topic"]):
            yield LookUp(found=entries), SURE
    for found in wording.fitting("asks", "of_the_past", said):
        kept = (one for one in context.stage.prep.shown("note") if wording.find(found.lastgroup or "", one.text))
        if entries := tuple(kept)[-_MOST_FOUND:]:
            yield LookUp(found=entries), SURE
    for found in wording.fitting("asks", "outright", said):
        yield of_topic(context, found["topic"]) or LookUp(missing=found["topic"][:MAX_NAME]), SURE
    posts = [found["post"] for found in wording.fitting("asks", "holder", said)]
    for post in posts or ["chief" for _ in wording.fitting("asks", "ruler", said)]:
        yield from ((LookUp(found=(one,)), SURE) for one in _holding(context, post)[-1:])
    if (opening := text.partition(", ")[0]) != text and asks:
        yield from recalled(context, f"{opening}?")
    if (closing := text.rpartition(", ")[2]) != text and not asks:
        yield from ((one, score) for one, score in recalled(context, closing) if score == SURE)
    for facet in _FACETS:
        for found in wording.fitting("asks", facet, said):
            if (recall := of_topic(context, found["topic"], facet)) and (subject := recall.subject):
                yield recall, SURE if subject.number else FAIRLY * (subject.rabbit not in context.table.sheets)
    topics = [found["topic"] for found in wording.fitting("asks", "topic", said)]
    recalls = [one for topic in (*topics, *[said] * (requested or not asks)) if (one := of_topic(context, topic))]
    for recall in sorted(recalls, key=lambda one: not one.subject):
        now = said.startswith("where") and recall.subject and recall.subject.sort in ("rabbit", "animal")
        yield recall, PERHAPS if now or not (asks or requested) else SURE if recall.subject else FAIRLY
    if requested and (npc := names.subject_called(context, said)) and not npc.number and npc.rabbit:
        yield LookUp(subject=npc), PERHAPS * (npc.rabbit not in context.table.sheets)
    if asks and len(terms_of(said)) > 1 and (found_ := bearing_on(context, said, share=0.66)):
        yield LookUp(found=tuple(found_[-_MOST_FOUND:])), PERHAPS


def entries_meant(context: Context, topic: str) -> list[Entry]:
    """By a number, a name, "that note" or "the custom about the moon"."""
    prep, topic = context.stage.prep, fold(topic)
    numbered = next(wording.fitting("changes", "numbered", topic), None)
    if numbered or (topic.isdecimal() and len(topic) < 7):
        return list(filter(None, [prep.numbered(int(numbered["number"] if numbered else topic))]))
    if that := next(wording.fitting("changes", "that", topic), None):
        sort = jottings.sort_headed(that["sort"] or "")
        latest = [
            one for one in prep.notes if sort in (one.sort, None) or (sort == "note" and one.sort in ("fact", "next"))
        ]
        if sort or not that["sort"]:
            return latest[-1:]
    if (subject := names.subject_called(context, topic)) and subject.number:
        return [subject]
    for found in wording.fitting("changes", "sorted", topic):
        sort = jottings.sort_headed(found["sort"])
        alike = [one for one in prep.notes if not one.secret and set(terms_of(found["topic"])) <= set(one.terms)]
        if terms_of(found["topic"]):
            return [one for one in alike if one.sort == sort] or alike
    return []


def amended(context: Context, text: str) -> Iterator[Amend]:
    """In plain words, only an order that speaks of the prep as such strikes anything out."""
    said = fold(
        re.sub(rf"^{wording.part('please').pattern}", "", wording.without("lead", wording.tidied(text)), flags=re.I)
    )
    if len(text) > _LONGEST_QUESTION:
        return
    for found in wording.fitting("changes", "fill", said):
        subject, facet = subject_meant(context, found["topic"]), found.groupdict().get("facet") or ""
        if subject and subject.sort == "rabbit" and subject.rabbit not in context.table.sheets:
            facets = (intents("prep")["same_facet"].get(facet, facet),) if facet else TRAITS
            yield Amend("fill", (subject,), facets=facets)
    for found in wording.fitting("changes", "reveal", said):
        topic = found["topic"] or found["number"]
        subject = subject_meant(context, topic)
        of_it = subject and (subject.secret or context.stage.prep.told_of(subject, secret=True))
        meant = [subject] if subject and of_it else [one for one in entries_meant(context, topic) if one.secret]
        if meant := meant or bearing_on(context, topic, secret=True):
            yield Amend("reveal", tuple(meant))
    for change in ("strike", "hide"):
        for found in wording.fitting("changes", change, said):
            topic = found["topic"]
            of_prep = found.groupdict().get("outright") or jottings.sort_headed(topic) in (
                "note",
                "custom",
                "question",
                "clue",
            )
            if (of_prep or change == "hide") and (entries := entries_meant(context, topic)):
                yield Amend(change, tuple(entries))
