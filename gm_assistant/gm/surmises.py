"""What NPCs answer when the world holds no answer. Whatever they say is so from then on."""

from msgspec.structs import replace

from gm_assistant.gm import answers, gossip, offhand, oracle
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.world.events import FactSet
from gm_assistant.world.queries import Query
from gm_assistant.world.remarks import IN_FULL, OWN_BUSINESS, Remark
from gm_assistant.world.stage import Fact

_READY_TO_SAY_YES = {"good": 9.0, "": 4.0, "bad": 0.5}  # against one for no, by the tone of a question about themselves
_LIKELY_SO = {"good": 0.9, "": 0.5, "bad": 0.15}  # by its tone: bad news is not made up in passing


def _is_so(voice: Voice, query: Query, tone: str) -> bool:
    """The oracle will say the same."""
    if known := oracle.already_known(voice, query):
        return known[0] != query.negated
    yes = voice.play.chance.fraction("hearsay") < _LIKELY_SO[tone] and query.topic != "company"
    yes = yes and bool(query.thing or not query.there)  # there would be nothing to say what
    voice.play.emit(FactSet(Fact(query.key, yes, place=voice.stage.place_name)))
    return yes


def yes_or_no(talker: Talker, remark: Remark, query: Query) -> str:
    if "either" in remark.cues:
        chosen = talker.voice.play.chance.choice
        return talker.always(
            f"asked {query.key}", lambda: talker.line("either", words=chosen(remark.replies, "either"))
        )
    if query.topic == "resident" and (known := oracle.already_known(talker.voice, query)):
        return known[1]
    if remark.form in ("request?", "leave?") and IN_FULL not in remark.cues:
        return ""
    if "recalling" in remark.cues:
        return talker.line("recalls")
    if remark.frame.subject in ("you", "yours") or ("you" in remark.cues and "opinion" not in remark.cues):
        odds = {"yes": _READY_TO_SAY_YES[remark.tone or "good" * (remark.frame.tense == "future")], "no": 1.0}
        if query.there and not query.thing:
            return talker.line("nothing-to-add")
        answer = talker.always(f"asked {query.key}", lambda: talker.voice.play.chance.weighted(odds, "own"))
        theirs = replace(remark, frame=replace(remark.frame, subject="you"))
        return offhand.yes_or_no(talker, theirs, yes=answer == "yes")
    backed = "opinion" in remark.cues and remark.frame.subject == "me" and remark.tone == "good" and talker.regard >= 0
    yes = backed or _is_so(talker.voice, query, remark.tone)
    if "opinion" in remark.cues:
        return talker.line("yes.opinion" if yes else "no.opinion")
    return offhand.yes_or_no(talker, remark, yes=yes)


def of_anything(talker: Talker, remark: Remark) -> str:
    """Empty if they have no more to go on than the form of the question."""
    if remark.frame.seeks in ("proposal", "tag", "denial") or (
        remark.form in ("tag?", "request?", "leave?") and {"either", IN_FULL}.isdisjoint(remark.cues)
    ):
        return ""
    if remark.query:
        return yes_or_no(talker, remark, remark.query)
    if "hearsay" in remark.cues and remark.frame.seeks == "whether":
        return talker.line("hearsay")
    bare = remark.form == "echo?" and not (remark.frame.seeks or remark.noun)
    if bare or ("you" in remark.cues and remark.form != "about" and "hearsay" not in remark.cues):
        return ""
    if remark.form == "echo?" and not remark.frame.seeks:  # "Tell me something"
        return gossip.news(talker)
    if remark.noun and talker.recalls(f"heard {remark.noun}"):
        return talker.line("heard", words=remark.noun)
    told = (
        answers.as_hearsay(talker.voice, remark.inquiry) if remark.inquiry.subject and "you" not in remark.cues else ""
    )
    told = told or offhand.drawn(talker, remark) or talker.line("own.no-more") * (OWN_BUSINESS in remark.cues)
    return told or f"{talker.echo(remark)} {talker.own(talker.speech.unsure)} {talker.line('ask-elsewhere')}"
