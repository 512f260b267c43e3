"""Ways of speaking that need no words: going up to somebody, calling them, tending them and showing them things."""

from collections.abc import Iterator

from msgspec.structs import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import Go, Speak
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.speech.hearers import addressee, gone_to
from gm_assistant.narration.speech.own_business import touches_want
from gm_assistant.narration.speech.remarks import remark_of
from gm_assistant.text import fold
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.remarks import Party, Remark

_OVER_A_MOVE = 1.1  # a score
_MOST_SENTENCES = 4


def _looked_for(line: Line, said: str) -> Party | None:
    context, found = line.context, phrasing("speech", "phrases", "looking_for").search(said)
    if not found or found["whom"] in listed("pronouns") or gazetteer.says("hedged", said[: found.start()]):
        return None
    rest = found["rest"].split()[:1]
    if (
        rest
        and rest[0] not in (*listed("joiners"), "to", "over", "in", "at", "again", "now")
        and ("call" in said or rest[0] in listed("determiners"))
    ):
        return None  # a naming, or "find Pip a corner"
    at_home = context.stage.at_home and parties.has("parent", found["whom"])
    party = addressee(context, found["whom"]) if at_home else parties.party_in(context, found["whom"])
    if party is None or party.sort in ("threat", "stranger") or gazetteer.place_in(context.scene, said):
        return None
    unfindable = party.rabbit and (
        party.rabbit in context.table.sheets or whereabouts.is_lost(context.stage, party.rabbit)
    )
    return None if unfindable or f"{fold(found['whom'])}'s" in line.text.lower() else party


def sought_out(line: Line) -> Iterator[Claim]:
    context = line.context
    for passage, chance in line.passages("go") if context.solo else ():
        if (party := gone_to(context, passage)) and not (party.rabbit in context.scene.company and line.reading.moves):
            place = whereabouts.known_to_be_at(context.kin, context.stage, party.rabbit) if party.rabbit else ""
            yield claim_on(passage, chance + 0.01, Go(place) if place else Speak(Remark("greet", party), context.me))
    for sentence in line.sentences[:_MOST_SENTENCES] if context.in_a_solo_scene and '"' not in line.text else ():
        party, asking = _looked_for(line, fold(sentence[0])), is_asking(sentence[0])
        party = (
            None if parties.has("and_asks", sentence[0]) and party and party.sort in ("rabbit", "creature") else party
        )
        if party and (not asking or (party.sort == "creature" and party.name in context.stage.talk.creatures)):
            yield claim_on(Extent(*sentence.span()), _OVER_A_MOVE, Speak(Remark("greet", party), context.me))


def tended(line: Line) -> Iterator[Claim]:
    """A hug, or seeing to what ails them."""
    context = line.context
    hug = phrasing("speech", "phrases", "a_hug").search(line.folded) if context.solo else None
    hug = None if parties.has("and_says", line.text) else hug
    named = (
        context.kin.names_in(line.folded[: hug.start()]) if hug and hug["whom"].strip() in listed("pronouns") else []
    )
    to = addressee(context, context.name(named[-1]) if named else hug["whom"].strip()) if hug else None
    if to and to.rabbit not in context.table.sheets:
        yield line.whole(Speak(Remark("tell", to, saying="touch"), context.me))
    for rabbit in context.scene.company if context.solo else ():
        want = folk.want_of(context.kin, rabbit)
        ails = want and "care" in context.scene.library.folk.want(want).met_by
        for passage, _ in line.passages("look", "handle", NONE) if ails else ():
            theirs = parties.sex_in(passage.words) or rabbit in context.kin.names_in(passage.words)
            if theirs and touches_want(context, rabbit, passage.words):
                remark = Remark("tell", Party("rabbit", rabbit), cues=(folk.THEIR_WANT,))
                yield claim_on(passage, 1.0, Speak(remark, context.me))


def shown(line: Line) -> Iterator[Claim]:
    """ "Show the feather to Tansy", or "show Tansy the feather"."""
    context = line.context
    for sentence in line.sentences[:_MOST_SENTENCES] if context.in_a_solo_scene else ():
        if not (found := phrasing("speech", "phrases", "showing").search(fold(sentence[0]))):
            continue
        thing, _, whom = found["rest"].partition(" to ")
        words = found["rest"].split()
        split = 2 if words[0] in listed("determiners") else 1
        for who, what in ((whom, thing), (" ".join(words[:split]), " ".join(words[split:]))):
            to = parties.party_in(context, who) if who and what and who not in ("me", "us") else None
            if to and to.rabbit not in context.table.sheets and not parties.rabbit_named(context, what.split()[0]):
                remark = remark_of(context, "tell", to, what, reported=True, clause=what)
                shows = (
                    replace(remark, matter="shown")
                    if remark.matter == "thing"
                    else Remark("tell", to, saying="pointing-out")
                )
                if context.stage.at_home and what.startswith("to "):
                    shows = Remark("tell", to, saying="home-offered")
                yield claim_on(Extent(*sentence.span()), _OVER_A_MOVE, Speak(shows, context.me))
                break
