"""Reading what a player says is so: whom and what it is about, and whether it can stand."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from gm_assistant.content.nouns import is_plural
from gm_assistant.narration import gazetteer, home_words, retelling, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import spoken_of, terms_of
from gm_assistant.narration.lexicon import intents, keys_matching, phrase_finder, phrasing, spelt_out, wording
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.queries import contrary_of
from gm_assistant.rules.lineage import SEXES
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world import folk
from gm_assistant.world.inquiries import ANYTHING, Inquiry, bearing_on, declared_of, in_force, share
from gm_assistant.world.queries import verdict_on
from gm_assistant.world.stage import Fact, ThreadKind, key_of
from gm_assistant.world.statements import Doubt, Person, Statement

_MOST_READ = 8  # sentences
_MOST_KEPT = 4
_FIRST_PERSON = re.compile(r"\b(?:i|im|ive|ill|me|my|myself)\b")
_THE_SAME = 0.6  # the share of its words
_PASSING = ("weather", "wind")
_NAME = r"(?P<name>[A-Z][\w'-]+(?: [A-Z][\w'-]+)?)"

says = phrase_finder("fiction")


def _kin() -> str:
    return f"(?:{intents('fiction')['phrases']['kin'][0]})"


@cache
def _thread_cues() -> dict[ThreadKind, re.Pattern[str]]:
    threads = intents("fiction")["threads"].items()
    return {kind: wording(cue.replace("KIN", _kin()) for cue in cues) for kind, cues in threads}


def thread_in(text: str) -> ThreadKind | None:
    return next((kind for kind, cue in _thread_cues().items() if cue.search(fold(text))), None)


def _facets_in(text: str) -> tuple[str, ...]:
    return tuple(keys_matching("fiction", "facets", fold(text)))


def _person_in(text: str) -> Person | None:
    """As in "my lost brother Campion", "an old doe called Comfrey" and "Campion, my brother"."""
    what = rf"\b(?P<what>(?i:{_kin()}|doe|buck|rabbit|chief))"
    forms = (
        rf"{what}(?:'s name is| is called| is named|,? called|,? named| is|,)? {_NAME}",
        rf"{what}(?:'?s name is| is called| is named| called| named) (?P<name>[a-z]+)",
        rf"\b(?i:my) (?:\w+ )?{what} (?P<name>[a-z]+)(?<!ly)(?= (?:is|was|has|had|comes|came|went|lives|died|got)\b)",
        rf"{_NAME}(?:,| is) (?:my|our|your|her|his|the) (?:\w+ )?{what}",
    )
    found = next(filter(None, (re.search(form, text) for form in forms)), None)
    if found is None or not terms_of(found["name"]) or says("no_name", found["name"]):
        return None
    rules, said = intents("fiction"), (found["what"].lower(), *fold(text[: found.end()]).split()[-8:])
    sex = next((sex for word in said for sex in SEXES if word in rules["sexes"][sex] and word in (said[0], sex)), None)
    own = re.search(rf"\b(?:my|her|his|(?:have|got|^) ?an?) (?:\w+ ){{0,2}}{said[0]}s?\b", fold(text))
    name, tie = found["name"].removesuffix("'s").title()[:MAX_NAME], rules["ties"].get(said[0], "") if own else ""
    after = text[found.end() :]
    dead = says("has_died", after) or says("late", text)
    return Person(name, sex, tie, "dead" if dead else "here" if says("is_by", after) else "")


def _late(context: Context, sentence: str) -> Person | None:
    """One whom the player has brought into the story, and now says is dead."""
    rabbit, said = npc_in(context, sentence), fold(sentence)
    name = context.name(rabbit) if rabbit else ""
    own = rabbit and declared_of(context.stage, *terms_of(name)) and not context.kin.notes(rabbit, "role")
    return Person(name, None, "", "dead") if own and says("has_died", said.partition(fold(name))[2]) else None


def _thing_in(context: Context, sentence: str) -> str:
    """The subject, if it is a thing: "rusty bucket" in "there's a rusty bucket lying in the hedge"."""
    nouns = context.scene.library.nouns
    said = phrasing("fiction", "phrases", "existence").sub("", fold(sentence)).split()
    pointed = said[:1] and said[0] in ("the", "a", "an", "some", "no", "another")
    said = said[1:] if pointed else said
    breaks = (*listed("being"), *listed("pronouns"), *listed("joiners"), "in", "on", "at", "by", "under", "has", "here")
    head = said[: next((at for at, word in enumerate(said[:4]) if word in breaks), 4)]
    known = [at for at, word in enumerate(head) if nouns.singular(word) in nouns.known]
    if not known or not (pointed or says("existence", sentence) or says("placed", " ".join(said[known[0] + 1 :]))):
        return ""
    runs_on = [
        at
        for at in known
        if at == known[0] or (at - 1 in known and not (head[at].endswith(("s", "ing")) or is_plural(head[at - 1])))
    ]
    end = runs_on[-1] + 1
    return " ".join(said[: end + 2 * (said[end : end + 1] == ["of"] and nouns.is_portion(said[end - 1]))])


def _is_solid(context: Context, thing: str) -> bool:
    """Whether it can be brought into the scene: not the sky, a place or the rabbits."""
    nouns, place = context.scene.library.nouns, gazetteer.place_in(context.scene, thing)
    kind = nouns.lineage(nouns.kind_of(thing))
    afar = any(entry.name in ("afar", "rabbits", "body", "marvel") for entry in kind) and kind[0].name != "smell"
    return not afar and not (place and gazetteer.is_called(place, thing))


def _denied(sentence: str) -> tuple[str, ...]:
    negation = spelt_out(r"\b(?:$negations|no)\b(.*)")
    clauses = (re.search(negation, fold(part)) for part in retelling.CLAUSE_BREAK.split(sentence))
    return tuple(term for clause in clauses if clause for term in terms_of(clause[1]))


def _overreach(context: Context, sentence: str, threat: str = "") -> Doubt | None:
    errand, lately = context.stage.errand, not says("past", sentence)
    if says("unbeatable", sentence):
        return "boast"
    if lately and gazetteer.threat_here(context.scene, f"{threat} {sentence}") and says("beats_a_threat", sentence):
        return "threat"
    if lately and npc_in(context, sentence) and says("sways", sentence):
        return "sway"
    won = errand and errand.unfinished and says("has_won", sentence) and gazetteer.shares_a_thing(sentence, errand.aim)
    return "errand" if won else None


def _contradicted(context: Context, fact: Fact, sentence: str, person: Person | None) -> str:
    """What is known that it goes against, unless it tells of a change."""
    if says("changed", sentence):
        return ""
    chief = folk.holder_of(context.kin, folk.CHIEF) if person and "leader" in fact.facets else None
    chosen = any(one.declared and "leader" in one.facets for one in context.stage.facts)
    if chosen and chief and person and context.name(chief) != person.name and not says("past", sentence):
        return f"{context.name(chief)} is chief."
    born, terms = set(terms_of("born")), terms_of(sentence)
    asked = Inquiry("birth", terms_of(fact.subject), fact.subject)
    for known in bearing_on(context.stage, asked)[:1] if born <= set(terms) else ():
        if born <= set(known.terms) and set(terms) & set(known.terms) <= {*born, *asked.terms}:
            return known.text
    if says("past", sentence) or _FIRST_PERSON.search(fold(sentence)):
        return ""
    verdict = verdict_on(in_force(context.stage), terms, contrary_of(terms))
    if verdict is None or verdict[0] == (not fact.denied):
        return ""
    return verdict[1].text or "The oracle has said otherwise."


class _Subject(NamedTuple):
    name: str
    sort: str = ""  # as a statement has it
    thing: str = ""


def _subject(context: Context, sentence: str, me: str, last: str) -> _Subject:
    said, opening = fold(sentence), " ".join(sentence.replace("'s", "").split()[:4])
    if me and (sentence.startswith(me) or _FIRST_PERSON.match(said)) and not says("my_kin", said):
        return _Subject(me, "self")
    if named := context.kin.names_in(" ".join(opening.split()[:2])):
        return _Subject(context.name(named[0]), "self" if named[0] in context.table.sheets else "rabbit")
    if person := _person_in(sentence):
        return _Subject(person.name, "rabbit")
    place, head = context.scene.place, " ".join(said.split()[:2])
    if head == "this place" or (place and head.startswith("th") and gazetteer.place_in(context.scene, head) == place):
        return _Subject(context.stage.place_name, "place")
    refers = re.search(r"\b(?:s?he|her|him|it)\b", said)
    if threat := gazetteer.threat_in(context.scene, f"{opening} {last * bool(refers)}"):
        return _Subject(f"the {threat}", "threat" if context.scene.on_stage(threat) else "")
    if thing := _thing_in(context, sentence):
        sort = "thing" if not said.startswith("the ") else "state" if says("a_state", said) else "scene"
        solid = _is_solid(context, thing) and not says("past", said) and not _denied(sentence)
        here = things.thing_in(context, thing) if said.startswith("the ") else None
        return _Subject(f"the {thing}", sort * (solid or sort == "state"), (here.name if here else thing) * solid)
    return _Subject(me, "self") if _FIRST_PERSON.search(said) else _Subject("")


def _settled(context: Context, sentence: str) -> str:
    """The thread that the sentence puts an end to."""
    terms = terms_of(sentence)
    threads = context.stage.threads if says("settled", sentence) else ()
    best = max(threads, key=lambda one: (share(terms, (*one.terms, one.kind)), one.stirred), default=None)
    return best.text if best else ""


def _new_thread(context: Context, sentence: str, person: Person | None) -> ThreadKind | None:
    """The dead are not sought, and to speak of an open thread does not open another."""
    kind, terms = thread_in(sentence), terms_of(sentence)
    known = any(one.kind == kind and share(terms, one.terms) > _THE_SAME for one in context.stage.threads)
    return None if known or (kind == "search" and person and person.state) else kind


def _noun(context: Context, sentence: str, facets: tuple[str, ...]) -> str:
    """The name that it gives, or the known thing that it ends on. Nothing else of it is ever said back."""
    if "name" in facets:
        return retelling.name_given(sentence)[:MAX_NAME]
    nouns, phrase = context.scene.library.nouns, retelling.last_phrase(sentence)
    head = fold(phrase).rpartition(" ")[2]
    known = nouns.singular(head) in nouns.known or gazetteer.animal_in(head) or context.kin.names_in(head)
    return phrase if head and known and not _denied(sentence) else ""


def _statement(context: Context, sentence: str, me: str, last: str) -> Statement:
    """`last` is whoever "she" would be."""
    sentence = retelling.with_names(context, retelling.as_a_naming(sentence, last), me, last)
    subject, facets = _subject(context, sentence, me, last), _facets_in(sentence)
    person = _person_in(sentence) or _late(context, sentence)
    mine = bool(_FIRST_PERSON.search(fold(sentence)))
    whose = subject.sort in ("self", "rabbit") or says("past", sentence)
    passing = not whose and (subject.sort == "scene" or next(iter(facets), "") in _PASSING)
    local = not passing and (subject.sort == "place" or bool(subject.thing))
    speaker = me * (mine and len(context.table.sheets) > 1)
    terms = terms_of(f"{sentence} {subject.name} {me * mine}")
    fact = Fact(
        key_of(terms),
        True,
        place=context.stage.place_name * local,
        lasting=not (local or passing),
        text=retelling.quoted(sentence, speaker) if speaker else retelling.retold(sentence),
        terms=terms,
        facets=facets,
        subject=subject.name,
        declared=True,
        denied=_denied(sentence),
    )
    settles = _settled(context, sentence)
    thread = None if settles else _new_thread(context, sentence, person)
    against = "" if settles else _contradicted(context, fact, sentence, person)
    return Statement(
        fact,
        retelling.quoted(sentence, speaker),
        subject.sort,
        npc_in(context, sentence),
        person,
        subject.thing,
        thread,
        settles,
        "known" if against else _overreach(context, sentence, subject.name),
        against,
        _noun(context, sentence, facets),
        home_words.warren_named_in(sentence),
        retelling.as_a_sentence(sentence) * home_words.is_a_custom(sentence),
    )


def statements_of(context: Context, text: str, *, own: bool = False, newcomer: str = "") -> tuple[Statement, ...]:
    """One for each sentence. If they are of the player's `own` rabbit, so is "she". A `newcomer` is being made."""
    me, face = newcomer or (context.name(context.me) if context.me else ""), context.scene.face
    face = spoken_of(context, text, turns=1) or face
    last = context.name(face) if face and not (own or newcomer) else me
    statements: list[Statement] = []
    before = ""
    for preamble, sentence in islice(retelling.sentences(text), _MOST_READ):
        last = next((context.name(rabbit) for rabbit in context.kin.names_in(preamble)), last)
        if terms_of(sentence):
            statements.append(one := _statement(context, sentence, me, last))
            about = gazetteer.threat_here(context.scene, sentence)
            told_of = one.fact.subject if one.sort in ("self", "rabbit", "threat") else last
            last = one.person.name if one.person else f"the {about.name}" if about else told_of
            if one.thread == "past" and before:  # a secret or a blame is about what was just told
                statements[-1] = replace(one, quoted=retelling.quoted(f"{before} {sentence}"))
            before = sentence
    threaded = [at for at, one in enumerate(statements) if one.thread]
    statements = [replace(one, thread=None) if at in threaded[1:] else one for at, one in enumerate(statements)]
    telling = sorted(statements, key=lambda one: (not one.thread, not one.person, not one.fact.facets))
    return tuple(one for one in statements if one in telling[:_MOST_KEPT])


def is_of_what_was_declared(context: Context, question: str, inquiry: Inquiry | None) -> bool:
    """Whether it asks after the player's own fiction, of which an adventure knows nothing."""
    if inquiry and inquiry.facet not in ANYTHING and any(one.declared for one in bearing_on(context.stage, inquiry)):
        return True
    cast = {term for one in (context.stage.quest.cast if context.stage.quest else ()) for term in terms_of(one.name)}
    asked, named = set(terms_of(question)), set(terms_of(" ".join(map(context.name, context.kin.names_in(question)))))
    told = [set(fact.terms) for fact in in_force(context.stage) if fact.declared and fact.lasting]
    if named - cast:
        return any(named - cast <= terms for terms in told)
    return bool(_FIRST_PERSON.search(fold(question))) and any(asked and asked <= terms for terms in told)


def in_passing(statement: Statement) -> Statement:
    """Scenery, rather than news."""
    return replace(statement, sort=statement.sort or "scene")


def answering(context: Context, text: str, inquiry: Inquiry) -> Statement:
    """The player's answer to a question that was handed to them."""
    said = retelling.with_names(context, next((sentence for _, sentence in retelling.sentences(text)), text))
    terms = tuple(dict.fromkeys((*inquiry.terms, *terms_of(text))))
    facets, subject, told = (inquiry.facet,), inquiry.subject, retelling.retold(said)
    fact = Fact(inquiry.key, True, lasting=True, text=told, terms=terms, facets=facets, subject=subject, declared=True)
    person, thread, doubt = _person_in(text), thread_in(text), _overreach(context, text)
    noun = _noun(context, f"is {said}", ())
    return Statement(fact, retelling.quoted(text), "answer", person=person, thread=thread, doubt=doubt, noun=noun)
