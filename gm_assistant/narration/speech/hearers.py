"""Who hears the speech in a line."""

import re
from collections.abc import Iterator, Sequence

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.remarks import first_of
from gm_assistant.narration.speech.utterances import Utterance, double_quoted
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.remarks import Party

_LONGEST_NAME = 4  # words


def _so_called(context: Context, words: str) -> Party:
    """ "Mother" is the player's own, and "old friend" is whoever is here."""
    own, usual = parties.relative(context, f"my {words}"), parties.whoever(context)
    if parties.has("my_kin", words) and not parties.has("parent", words) and own not in context.scene.company:
        about = own and whereabouts.is_about(context.kin, context.stage, own)
        return Party("rabbit", own) if about else Party("nobody", own, "absent")
    if parties.has("prayer", words):
        return Party("nobody", name="prayer")
    if own and (own in context.scene.company or (parties.has("parent", words) and context.stage.at_home)):
        return Party("rabbit", own)
    if own and not context.kin.rabbit(own).alive and not parties.is_in_talk(context):
        return Party("nobody", own)
    if not parties.has("parent", words):
        return usual
    if context.stage.talk.creatures and not (own or context.stage.at_home):
        return Party("creature", name=context.stage.talk.creatures[0])
    if context.stage.at_home:
        return Party("parent", name="mother" if parties.sex_in(words) == "doe" else "father")
    return (
        usual
        if not own and parties.is_in_talk(context) and usual.rabbit not in context.stage.talk.along
        else Party("nobody", name="absent")
    )


def addressee(context: Context, words: str) -> Party:
    """As `party_in`, for words that are surely whom something is said to."""
    if parties.is_a_form_of_address(words):
        return _so_called(context, words)
    if party := parties.party_in(context, words) if fold(words) else None:
        gone = party.rabbit and (
            not context.kin.rabbit(party.rabbit).alive or whereabouts.is_lost(context.stage, party.rabbit)
        )
        return Party("nobody", party.rabbit) if gone else party
    if not fold(words) or parties.has("everyone", words):
        return parties.whoever(context)
    noun = gazetteer.bare(words)
    if context.scene.library.nouns.kind_of(noun) and not words.istitle():
        return Party("thing", name=noun[:MAX_NAME])
    if any(thread.kind == "search" and noun in thread.terms for thread in context.stage.threads):
        return Party("nobody", name="absent")
    return (
        Party("name", name=words.strip(",.!?\"'").title()[:MAX_NAME])
        if len(words.split()) == 1
        else parties.whoever(context)
    )


def gone_to(context: Context, passage: Passage) -> Party | None:
    words = passage.slot("to")
    if fold(words) in ("", *listed("pronouns")) or len(words.split()) > _LONGEST_NAME or "'s" in straighten(words):
        return None
    party = parties.party_in(context, words)
    at_hand = party and (party.sort in ("rabbit", "role", "stranger") or parties.is_here(context, party))
    return party if party and at_hand and party.sort != "threat" else None


def _mentioned(context: Context, narration: str) -> Iterator[Party]:
    """Those whom it names, then those turned to by their posts, then those whom it describes, the last first."""
    for rabbit in context.kin.names_in(narration):
        name, about = re.escape(fold(context.name(rabbit))), whereabouts.is_about(context.kin, context.stage, rabbit)
        turned_to = re.search(rf"\b(?:turn\w* (?:\w+ )?to|beside) {name}\b", fold(narration))
        sought = context.stage.at_home or re.search(rf"\b(?:to|for) {name}", fold(narration))
        if rabbit in context.scene.company or (
            rabbit not in context.table.sheets and (turned_to or (sought and about))
        ):
            yield Party("rabbit", rabbit)
    for found in phrasing("speech", "phrases", "turned_to").finditer(fold(narration)):
        if parties.role_in(context, found["who"]) and (party := parties.party_in(context, found[0])):
            yield party
    for found in reversed(list(phrasing("speech", "phrases", "described").finditer(fold(narration)))):
        if party := parties.party_in(context, found[0]):
            yield party
    threat = gazetteer.threat_here(context.scene, narration)
    others = [
        Party("creature", name=parties.animal_named(context, narration)),
        Party("threat", name=threat.name if threat else ""),
    ]
    yield from (one for one in others if parties.is_here(context, one))


def _beside(line: Line, speech: Sequence[Utterance]) -> Party | None:
    """Whoever the narration around the speech is about, if they could hear it."""
    context, unsaid = line.context, double_quoted(line.text)
    for said in speech:
        unsaid = unsaid.replace(said.words if said.reported else said.passage.words, " ") if said.words else unsaid
    if not fold(unsaid):
        return None
    if parties.has("to_oneself", unsaid):
        return Party("nobody")
    talking = (one for one in _mentioned(context, unsaid) if parties.can_talk(context, one))
    return next(talking, None) or next(filter(None, (gone_to(context, one) for one in line.reading.passages)), None)


def _threat_addressed(line: Line) -> Party | None:
    """It is pleaded with, or is a rabbit who is met as a stranger is."""
    threat = line.context.stage.threat
    party = Party("threat", name=threat.name) if threat else None
    asked_who = (
        threat and threat.kind == "rival" and any(parties.has(one, line.text) for one in ("asking_who", "meeting"))
    )
    pleaded = line.chance("speak-plainly") > 0.5 and not (
        parties.has("coming_too", line.text) and threat and threat.kind != "rival"
    )
    return party if party and parties.can_talk(line.context, party) and (asked_who or pleaded) else None


def hearer_of(line: Line, speech: Sequence[Utterance]) -> Party:
    """A name comes before the narration, and that before a "friend" or a "her"."""
    context = line.context
    called = [said.whom for said in sorted(speech, key=lambda said: not said.reported) if said.whom]
    vague = [whom for whom in called if fold(whom) in listed("pronouns") or parties.is_a_form_of_address(whom)]
    if named := next((whom for whom in called if whom not in vague), ""):
        return addressee(context, named)
    usual, beside = addressee(context, next(iter(vague), "")), _beside(line, speech)
    settled = usual.sort in ("parent", "nobody") or any(parties.has("parent", whom) for whom in vague)
    if settled and not (beside and beside.sort in ("threat", "creature", "stranger")):
        return usual
    if beside or (beside := _threat_addressed(line)):
        return beside
    hailed = called or any(
        "?" in said.words or parties.has("you", said.words) or parties.has("hailing", said.words) for said in speech
    )
    if usual.sort == "threat" and not (hailed or context.stage.talk.parley or parties.has("bargaining", line.text)):
        return Party("nobody")  # muttered
    known = usual.rabbit in context.stage.talk.along or usual.name in context.stage.talk.tagging_along
    if not called and context.stage.at_home and context.stage.quest and parties.has("volunteers", line.text):
        return Party()  # the cast have their hands full
    others = [one for one in context.scene.company if one not in context.kin.names_in(line.text)]
    if usual.rabbit and not called and usual.rabbit not in others and others:  # they are spoken of
        return Party("rabbit", max(others, key=lambda one: folk.latest(context.kin, one, "role") == folk.CHIEF))
    staying = (one for one in context.scene.company if one not in context.stage.talk.along)
    if known and first_of("manners", line.folded) == "farewell" and (rabbit := next(staying, None)):
        return Party("rabbit", rabbit)
    if known and not called and parties.has("meeting", line.text):
        return parties.sought_here(context) or usual
    if usual.sort != "anyone" or not hailed or context.stage.at_home:
        return usual
    newly_seen = parties.stranger("rabbit") if parties.has("another_rabbit", line.text) else None
    return parties.sought_here(context) or newly_seen or parties.glimpsed(context) or usual
