"""Reading what a player says is so: whom and what it is about, and whether it can stand."""

import re
from functools import cache
from itertools import pairwise

from msgspec.structs import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, phrasing, spelt_out, wording
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.queries import contrary_of
from gm_assistant.rules.lineage import SEXES
from gm_assistant.text import MAX_NAME, capitalised, fold, straighten
from gm_assistant.world.inquiries import Inquiry, bearing_on, in_force, share
from gm_assistant.world.queries import verdict_on
from gm_assistant.world.stage import Fact, ThreadKind, key_of
from gm_assistant.world.statements import Doubt, Person, Statement

_MOST_SENTENCES = 4
_LONGEST_FACT, _LONGEST_GIST = 240, 90
_FIRST_PERSON = re.compile(r"\b(?:i|im|ive|ill|me|my|myself)\b")
_CLAUSE_BREAK = re.compile(
    r"[,;:(]| - |—|\b(?:ever since|because|though|although|when|but|and (?=(?:s?he|i|you|your|it|they)\b))", re.I
)
_PASSING = ("weather", "wind")
_ONLY_ONE = ("leader", "birth")
_NAME = r"(?P<name>[A-Z][\w'-]+(?: [A-Z][\w'-]+)?)"


def says(phrase: str, text: str) -> bool:
    return bool(phrasing("fiction", "phrases", phrase).search(fold(text)))


def _kin() -> str:
    return f"(?:{intents('fiction')['phrases']['kin'][0]})"


@cache
def _thread_cues() -> dict[ThreadKind, re.Pattern[str]]:
    threads = intents("fiction")["threads"].items()
    return {kind: wording(cue.replace("KIN", _kin()) for cue in cues) for kind, cues in threads}


def thread_in(text: str) -> ThreadKind | None:
    return next((kind for kind, cue in _thread_cues().items() if cue.search(fold(text))), None)


def _facets_in(text: str) -> tuple[str, ...]:
    return tuple(f for f in intents("fiction")["facets"] if phrasing("fiction", "facets", f).search(fold(text)))


def _person_in(text: str) -> Person | None:
    """As in "my lost brother Campion", "an old doe called Comfrey" and "Campion, my brother"."""
    what = rf"\b(?P<what>(?i:{_kin()}|doe|buck|rabbit|chief))"
    forms = (
        rf"{what}(?:'s name is| is called| is named|,? called|,? named| is|,)? {_NAME}",
        rf"{what}(?:'?s name is| is called| is named| called| named) (?P<name>[a-z]+)",
        rf"{_NAME}(?:,| is) (?:my|our|your|her|his|the) (?:\w+ )?{what}",
    )
    found = next(filter(None, (re.search(form, text) for form in forms)), None)
    if found is None or not terms_of(found["name"]):
        return None
    rules, said = intents("fiction"), (found["what"].lower(), *fold(text[: found.end()]).split()[-8:])
    sex = next((sex for word in said for sex in SEXES if word in rules["sexes"][sex] and word in (said[0], sex)), None)
    own = re.search(rf"\b(?:my|her|his) (?:\w+ ){{0,2}}{said[0]}\b", fold(text))
    return Person(
        found["name"].removesuffix("'s").title()[:MAX_NAME], sex, rules["ties"].get(said[0], "") if own else ""
    )


@cache
def _first_person_words() -> re.Pattern[str]:
    return wording(sorted(intents("fiction")["turned"], key=len, reverse=True))


def turned(text: str) -> str:
    """With "you" for "I"."""
    swaps = intents("fiction")["turned"]
    return capitalised(re.sub(_first_person_words().pattern, lambda it: swaps[it[0].lower()], text, flags=re.I))


def _with_names(context: Context, text: str) -> str:
    names = [context.name(rabbit) for rabbit in context.kin.names_in(text)]
    for name in names:
        text = re.sub(rf"\b{re.escape(name)}\b", name.replace("\\", r"\\"), text, flags=re.I)
    return text


def _cut(text: str, most: int) -> str:
    return (text if len(text) <= most else text[:most].rpartition(" ")[0]).strip(' ,;:.!"')


def _gist(text: str, facet: str, thread: ThreadKind | None) -> str:
    """A short sentence whole. Of a long one, as far as the end of the clause that matters."""
    if len(text) <= _LONGEST_GIST * 2 // 3 or thread:
        return _cut(text, 2 * _LONGEST_GIST)
    cue = phrasing("fiction", "facets", facet)
    ends = (found.start() for found in _CLAUSE_BREAK.finditer(text) if len(text[: found.start()].split()) > 2)
    return _cut(
        text[: next((end for end in ends if not facet or cue.search(fold(text[:end]))), len(text))], 2 * _LONGEST_GIST
    )


def _thing_in(context: Context, sentence: str) -> str:
    """The subject, if it is a thing: "rusty bucket" in "there's a rusty bucket lying in the hedge"."""
    nouns = context.scene.library.nouns
    said = phrasing("fiction", "phrases", "existence").sub("", fold(sentence)).split()
    said = said[1:] if said and said[0] in listed("determiners") else said
    breaks = (*listed("being"), *listed("pronouns"), *listed("joiners"), "in", "on", "at", "by", "under", "has", "here")
    head = said[: next((at for at, word in enumerate(said[:4]) if word in breaks), 4)]
    known = [at for at, word in enumerate(head) if nouns.singular(word) in nouns.known]
    runs_on = [at for at in known if at == known[0] or (at - 1 in known and not head[at].endswith(("s", "ing")))]
    return " ".join(head[: runs_on[-1] + 1]) if known else ""


def _denied(sentence: str) -> tuple[str, ...]:
    clauses = (re.search(spelt_out(r"\b(?:$negations|no)\b(.*)"), fold(part)) for part in _CLAUSE_BREAK.split(sentence))
    return tuple(term for clause in clauses if clause for term in terms_of(clause[1]))


def _overreach(context: Context, sentence: str, threat: str) -> Doubt | None:
    errand, lately = context.stage.errand, not says("past", sentence)
    if says("unbeatable", sentence):
        return "boast"
    if threat and lately and gazetteer.threat_here(context.scene, threat) and says("beats_a_threat", sentence):
        return "threat"
    if lately and npc_in(context, sentence) and says("sways", sentence):
        return "sway"
    won = errand and errand.unfinished and says("has_won", sentence) and gazetteer.shares_a_thing(sentence, errand.aim)
    return "errand" if won else None


def _contradicted(context: Context, fact: Fact, sentence: str) -> str:
    """What is known that it goes against, unless it tells of a change."""
    if says("changed", sentence):
        return ""
    for facet in set(_ONLY_ONE).intersection(fact.facets):
        asked = Inquiry(facet, terms_of(fact.subject) if facet == "birth" else (), fact.subject)
        for known in bearing_on(context.stage, asked)[:1]:
            if (
                share(set(fact.terms) - {"chief", "bear", "warren", "call", "old", *asked.terms}, terms_of(known.text))
                == 0
            ):
                return known.text
    if says("past", sentence) or _FIRST_PERSON.search(fold(sentence)):
        return ""
    verdict = verdict_on(in_force(context.stage), fact.terms, contrary_of(fact.terms))
    if verdict is None or verdict[0] == (not fact.denied):
        return ""
    return verdict[1].text or "The oracle has said otherwise."


def _statement(context: Context, sentence: str, me: str, last: str, own: bool) -> Statement:
    """`last` is whoever "she" would be."""
    threat = gazetteer.threat_in(context.scene, " ".join(sentence.split()[:4]))
    sentence = (
        re.sub(r"^(?:s?he)\b('s)?", lambda it: last + " is" * bool(it[1]), sentence, flags=re.I) if last else sentence
    )
    threat = threat or gazetteer.threat_in(context.scene, last) * bool(
        re.search(r"\b(?:s?he|her|him|it)\b", fold(sentence))
    )
    sentence = _with_names(context, sentence)
    person, facets, thread = _person_in(sentence), _facets_in(sentence), thread_in(sentence)
    mine = bool(_FIRST_PERSON.search(fold(sentence)))
    opening = context.kin.names_in(" ".join(sentence.split()[:2]).replace("'s", ""))
    named = context.name(opening[0]) if opening else me if own and sentence.startswith(me) else ""
    thing = "" if named or person or threat else _thing_in(context, sentence)
    here = context.stage.place_name * bool(re.search(r"\bthis place\b|\bcall (?:it|this)\b", fold(sentence)))
    subject = (
        person.name
        if person and facets[:1] != ("birth",)
        else named or here or (f"the {threat or thing}" if threat or thing else "")
    )
    subject = subject or (me if mine or own else last)
    passing = bool(facets[:1]) and facets[0] in _PASSING and not (named or mine or says("past", sentence))
    local = bool(here or (thing and not mine and not says("past", sentence)))
    several = len(context.table.sheets) > 1 and mine
    text = (
        f'{me}: "{capitalised(_cut(sentence, _LONGEST_FACT))}."'
        if several
        else f"{turned(_cut(sentence, _LONGEST_FACT))}."
    )
    text = re.sub(r"^You (?:name|call) this place", "This place is called", text)
    text = re.sub(r"^You call (?:her|him|it)\b", f"{capitalised(subject)} is called", text) if threat or here else text
    terms = terms_of(f"{sentence} {subject} {me * mine}")
    fact = Fact(
        key_of(terms),
        True,
        place=context.stage.place_name * (local and not passing),
        lasting=not (local or passing),
        text=text,
        terms=terms,
        facets=facets,
        subject=subject,
        declared=True,
        denied=_denied(sentence),
    )
    sort = "threat" if threat else "self" if subject == me else "rabbit" if named or person else ""
    sort = sort or ("state" if thing and fold(sentence).startswith("the ") and says("a_state", sentence) else "")
    sort = sort or ("thing" if thing and (says("existence", sentence) or not fold(sentence).startswith("the ")) else "")
    settled = (t for t in context.stage.threads if says("settled", sentence))
    settles = max(
        settled, key=lambda t: (share(set(terms) - set(terms_of(me)), t.terms), t.kind in fold(sentence)), default=None
    )
    against = "" if settles else _contradicted(context, replace(fact, terms=terms_of(sentence)), sentence)
    return Statement(
        fact,
        _gist(text, next(iter(facets), ""), thread) if not several else text.removesuffix('."') + '"',
        sort,
        npc_in(context, sentence),
        person,
        thing if local and not passing and not fact.denied else "",
        None if settles else thread,
        settles.text if settles else "",
        "known" if against else _overreach(context, sentence, threat or gazetteer.threat_in(context.scene, sentence)),
        against,
    )


def statements_of(context: Context, text: str, newcomer: str = "") -> tuple[Statement, ...]:
    """One for each sentence. With a `newcomer`, they are of the rabbit of that name, who is only now being made."""
    me = newcomer or (context.name(context.me) if context.me else "")
    last = newcomer or (context.name(context.scene.face) if context.scene.face else "")
    statements = []
    for written in re.split(r"(?<=[.!?])\s+|[,;] and (?=s?he\b|I\b)|; ", straighten(text).strip()):
        preamble = re.match(intents("fiction")["phrases"]["preamble"][0], written, re.I)
        if preamble and (named := context.kin.names_in(preamble[0])):
            last = context.name(named[-1])
        sentence = written[preamble.end() if preamble else 0 :]
        if terms_of(sentence) and not sentence.endswith("?"):
            statements.append(_statement(context, sentence, me, last, bool(newcomer)))
            subject = statements[-1].fact.subject
            last = subject if statements[-1].sort in ("self", "rabbit", "threat") else last
    for at, (before, one) in enumerate(pairwise(statements), 1):
        if one.thread == "past":  # a secret or a blame is about what was just told
            statements[at] = replace(one, gist=f"{before.gist}. {one.gist}")
    telling = sorted(statements, key=lambda one: (not one.thread, not one.person, not one.fact.facets))[
        :_MOST_SENTENCES
    ]
    return tuple(one for one in statements if one in telling)


def in_passing(statement: Statement) -> Statement:
    """Scenery, rather than news."""
    return replace(statement, sort=statement.sort or "scene")


def answering(context: Context, text: str, inquiry: Inquiry) -> tuple[Statement, ...]:
    """The player's answer to a question that was handed to them."""
    told = f"{turned(_with_names(context, _cut(straighten(text), _LONGEST_FACT)))}."
    terms = tuple(dict.fromkeys((*inquiry.terms, *terms_of(text))))
    facets, subject = (inquiry.facet,), inquiry.subject
    fact = Fact(inquiry.key, True, lasting=True, text=told, terms=terms, facets=facets, subject=subject, declared=True)
    doubt = _overreach(context, text, gazetteer.threat_in(context.scene, text))
    return (
        Statement(fact, _gist(told, "", None), "answer", person=_person_in(text), thread=thread_in(text), doubt=doubt),
    )
