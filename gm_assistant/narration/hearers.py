"""Who hears the speech in a line."""

from collections.abc import Sequence

from gm_assistant.narration import gazetteer, parties
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.utterances import Utterance
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk
from gm_assistant.world.remarks import Party


def gone_to(context: Context, passage: Passage) -> Party | None:
    words = passage.slot("to")
    party = (
        parties.party_in(context, words)
        if words and fold(words) not in listed("pronouns") and len(words.split()) <= 4
        else None
    )
    at_hand = party and (party.sort in ("rabbit", "role", "stranger") or parties.is_here(context, party))
    return party if party and at_hand and party.sort != "threat" and "'s" not in straighten(words) else None


def _beside(line: Line, speech: Sequence[Utterance]) -> Party | None:
    """Whoever the narration around the speech is about, if they could hear it."""
    context, unsaid = line.context, straighten(line.text)
    for said in speech:
        unsaid = unsaid.replace(said.words if said.reported else said.passage.words, " ")
    if not fold(unsaid):
        return None
    named = [Party("rabbit", one) for one in context.kin.names_in(unsaid) if one not in context.table.sheets]
    animal, threat = parties.animal_named(context, unsaid), gazetteer.threat_here(context.scene, unsaid)
    others = [Party("creature", name=animal), *([Party("threat", name=threat.name)] if threat else [])]
    at_home = [
        one
        for one in named
        if context.stage.at_home and one.rabbit and folk.is_about(context.kin, context.stage, one.rabbit)
    ]
    here = (one for one in (*named, *others) if one in at_home or parties.is_here(context, one))
    talking = (one for one in here if parties.can_talk(context, one))
    return next(talking, None) or next(filter(None, (gone_to(context, one) for one in line.reading.passages)), None)


def hearer_of(line: Line, speech: Sequence[Utterance]) -> Party:
    """A name comes before the narration, and that before a "friend" or a "her"."""
    context, called = line.context, [said.whom for said in speech if said.whom]
    vague = [whom for whom in called if fold(whom) in listed("pronouns") or parties.is_a_form_of_address(whom)]
    if named := next((whom for whom in called if whom not in vague), ""):
        return parties.addressee(context, named)
    usual = parties.addressee(context, next(iter(vague), ""))
    if usual.sort in ("parent", "nobody") or any(parties.has("parent", whom) for whom in vague):
        return usual
    threat = context.stage.threat
    pressed = Party("threat", name=threat.name) if threat and line.chance("speak-plainly") > 0.5 else None
    to = _beside(line, speech) or (pressed if pressed and parties.can_talk(context, pressed) else usual)
    direct = any(parties.has("you", said.words) or "?" in said.words for said in speech)
    hailed = called or direct or any(parties.has("hailing", said.words) for said in speech)
    if to.sort == "threat" and not (
        hailed or pressed or context.stage.talk.parley or parties.has("bargaining", line.text)
    ):
        return Party("nobody")  # muttered
    return (parties.glimpsed(context) or to) if to.sort == "anyone" and hailed and not context.stage.at_home else to
