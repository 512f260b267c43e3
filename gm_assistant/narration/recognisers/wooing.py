"""Looking for a mate, and courting one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration.context import Context
from gm_assistant.narration.home_words import found, keys_found
from gm_assistant.narration.intents import Command, Doubt, HomeLife, Intent, MakeMove, Speak
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.home import OUTRIGHT, OVER_A_QUESTION, is_at_hand, is_told
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world import residents, whereabouts
from gm_assistant.world.remarks import LATER, Party, Remark

_MOSTLY = 0.6
_MEANT = "meant"  # the cue of courting that is more than a guess at the manner of some speech


def _has_another_move(line: Line) -> bool:
    reading = line.reading
    return reading.decision == "act" and any(one.move not in ("speak-plainly", "relax") for one in reading.moves)


def _beloved(context: Context) -> RabbitId | None:
    """The mate, or else whoever was last courted or brought on as a suitor."""
    me, kin = context.me, context.kin
    noticed = residents.noticed_by(kin, me) if me else []
    dear = (me and residents.mate_of(kin, me), *reversed(noticed))
    return next((one for one in dear if one and one not in context.table.sheets and kin.rabbit(one).alive), None)


def the_other(line: Line) -> RabbitId | None:
    """The NPC whom a line names. "Him", "her" or "you" is whoever is being talked to, or else the beloved."""
    context, face = line.context, line.context.scene.face
    if named := next((one for one in context.kin.names_in(line.text) if one not in context.table.sheets), None):
        return named
    if not (found("the_other", line.folded) or line.text[:1] in '"“') or re.search(r"\w [A-Z][a-z]", line.text):
        return None
    dear = _beloved(context)
    about = dear and whereabouts.is_about(context.kin, context.stage, dear)
    fits = dear and sexes_in(line) in ((), (context.kin.rabbit(dear).sex,))
    return dear if about and fits and not (face and parties.is_in_talk(context)) else face


def sexes_in(line: Line) -> tuple[str, ...]:
    """That of the other rabbit, if the words are of only one."""
    said = line.folded
    own = not set(line.context.kin.names_in(line.text)).isdisjoint(line.context.table.sheets)
    sexes = tuple(keys_found("wished" if own else "spoken_of", said)) or tuple(keys_found("wished", said))
    return sexes if len(sexes) == 1 else ()


def courts(context: Context, rabbit: RabbitId) -> Intent:
    return Speak(Remark("court", Party("rabbit", rabbit), cues=(_MEANT,)), context.me)


def _is_begun(context: Context, rabbit: RabbitId | None) -> bool:
    return bool(rabbit and rabbit == _beloved(context) and not residents.mate_of(context.kin, rabbit))


def is_free_to_court(context: Context, rabbit: RabbitId | None) -> bool:
    """At leisure, and with somebody who might be won, a hint is enough."""
    kin, me = context.kin, context.me
    if not (rabbit and me and context.stage.at_home) or context.stage.quest or kin.rabbit(rabbit).kit:
        return False
    return not (residents.mate_of(kin, me) or residents.mate_of(kin, rabbit) or kin.close_kinship(rabbit, me))


def _is_plainly_love(line: Line, rabbit: RabbitId | None) -> bool:
    worded = any(found(key, line.folded) for key in ("of_love", "courting", "proposing", "wanting_kits"))
    return worded or bool(rabbit and rabbit == _beloved(line.context))


def may_be_courting(line: Line, rabbit: RabbitId | None) -> bool:
    """With an adventure in hand, there must be a word of love, or a courtship already."""
    return _is_plainly_love(line, rabbit) or not line.context.stage.quest


def _is_another_meeting(line: Line) -> bool:
    return bool(
        found("once_more", line.folded) or (found("another_time", line.folded) and not line.context.stage.quest)
    )


def courting(line: Line) -> Iterator[Claim]:
    """Once a courtship has begun, any tenderness carries it on."""
    context = line.context
    if not (is_at_hand(line) and context.me) or '"' in line.text:
        return
    rabbit, role = the_other(line), parties.role_in(context, line.text)
    party = Party("rabbit", rabbit) if rabbit else parties.party_in(context, role) if role else None
    proposing = "?" not in line.text and found("proposing", line.folded)
    tender = found("tender", line.folded) and line.chance("speak.ask") < _MOSTLY
    again = _is_begun(context, rabbit) and "?" not in line.text and _is_another_meeting(line)
    hinted = is_free_to_court(context, rabbit) and found("declaring", line.folded)
    meant = is_told(line) and (hinted or found("courting", line.folded) or (_is_begun(context, rabbit) and tender))
    theirs = rabbit in context.kin.names_in(line.folded.partition(" ")[0]) and " and i " not in line.folded
    denied = listed("negations") & set(line.folded.replace("cant stop", "").split())
    if party and (proposing or meant or again) and not (theirs or denied or _has_another_move(line)):
        # A proposal is worded like any other question, and another day like any other.
        edge = bool(proposing or again or found("another_time", line.folded))
        yield line.whole(Speak(Remark("court", party, cues=(_MEANT,)), context.me), score=OUTRIGHT + edge)


def _hearer(line: Line, party: Party) -> Party:
    """At home, words for nobody in particular are for a sweetheart, and "him" may be a mate."""
    context, dear = line.context, _beloved(line.context)
    vague = party.sort == "anyone" or (party.sort == "stranger" and not (party.name or context.stage.stranger))
    meant = dear and the_other(line) == dear and (_is_begun(context, dear) or found("the_other", line.folded))
    return Party("rabbit", dear) if vague and meant and context.stage.at_home and not context.stage.quest else party


def _as_wooing(line: Line, remark: Remark) -> Remark:
    context, rabbit = line.context, remark.to.rabbit
    fond = _is_begun(context, rabbit) and any(found(key, line.folded) for key in ("endearing", "once_more"))
    hinted = is_free_to_court(context, rabbit) and found("declaring", line.folded)
    if remark.manner == "court" and not (hinted or _MEANT in remark.cues or _is_plainly_love(line, rabbit)):
        return structs.replace(remark, manner="tell")
    if remark.manner != "court" and not ((fond or hinted) and remark.manner not in ("insult", "farewell")):
        return remark
    cues = (*sexes_in(line), *[LATER] * bool(found("another_time", line.folded)))
    if remark.manner == "court" and not (fond or hinted):
        return structs.replace(remark, cues=(*remark.cues, *cues))
    return Remark("court", remark.to, cues=cues)


def completed(intents: Sequence[Intent], line: Line) -> list[Intent]:
    """Fond words to a sweetheart are courting. Any courting says when it is, and what sex it takes them for."""

    def wooing(speech: Speak) -> Speak:
        heard = structs.replace(speech.remark, to=_hearer(line, speech.remark.to))
        return replace(speech, remark=_as_wooing(line, heard))

    def taken(intent: Intent) -> Intent:
        dear = _beloved(line.context)
        if isinstance(intent, Doubt) and intent.question.options[0].key == "mate" and _is_begun(line.context, dear):
            return courts(line.context, dear) if dear and the_other(line) in (None, dear) else intent
        if isinstance(intent, MakeMove) and intent.act.move == "mate" and not intent.act.targets and dear:
            return replace(intent, act=structs.replace(intent.act, targets=(dear,)))
        return wooing(intent) if isinstance(intent, Speak) else intent

    return [taken(one) if is_at_hand(line) else one for one in intents]


def how_it_stands(line: Line) -> Iterator[Claim]:
    if is_at_hand(line) and '"' not in line.text and found("suit", line.folded) and (rabbit := the_other(line)):
        yield line.whole(HomeLife(Act("gm.suit", line.context.me, (rabbit,))), score=OVER_A_QUESTION)


def for_a_suitor(line: Line) -> Intent:
    """A question is answered, and a wish is met."""
    asking = is_asking(line.text) and not found("introducing", line.folded)
    wished = tuple(keys_found("wished", line.folded))
    return Command("home", "courting") if asking else HomeLife(Act("gm.suitor", line.context.me, cues=wished[-1:]))


def seeking(line: Line) -> Iterator[Claim]:
    context = line.context
    if not is_at_hand(line) or '"' in line.text or set(context.kin.names_in(line.text)) - set(context.table.sheets):
        return
    unmet = context.scene.face and context.scene.face == _beloved(context) and found("somebody_else", line.folded)
    for said in (fold(sentence[0]) for sentence in line.sentences):
        if (unmet or found("seeking_a_mate", said)) and listed("negations").isdisjoint(said.split()):
            yield line.whole(for_a_suitor(line), score=OVER_A_QUESTION)
