"""Home, lives and the shape of the story, in words that no phrasing has. Each is known by its saying."""

from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.home_words import found
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers import lives, parenthood, succession, wooing
from gm_assistant.narration.recognisers.home import A_FEW_DAYS, is_at_hand, is_told
from gm_assistant.narration.sayings.likeness import saying_in, sorted_into
from gm_assistant.narration.speech.evidence import is_said_by_name
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.ways import says
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world import residents

# The sum of the cosines with a saying's nearest example, and with the whole of it.
_ENOUGH, _WITH_A_REASON, _SURE = 1.15, 1.08, 1.32
_A_HINT, _A_SPOKEN_HINT = 1.1, 1.25  # of love, where there is room for it
_UNDER_A_PHRASING, _OVER_A_QUESTION = 1.38, 2.4  # scores
_PLAINLY_COURTING = 0.6  # with the whole saying, though the nearest example is of mere friendliness
_MOSTLY = 0.5
_SHORTEST = 2  # words
_TOPICS = ("how-kits", "food", "crowding", "customs", "residents", "quarrels", "friends", "trouble")
_WORK = ("foraging", "watching", "digging")
_ITS_OWN_MOVES = {
    "court": {"speak-plainly", "relax", "best-friend"},
    "courting": {"mate", "pay-attention"},
    "hand-over": {"retire", "time-goes-by"},
    "kits": {"speak-plainly", "mate", "birth-a-litter"},
    "birth": {"relax", "birth-a-litter"},
    **{means: {"relax", "sneak", "time-goes-by"} for means in ("days", "season")},
    **{work: {"dig", "innovate", "speak-plainly"} for work in _WORK},
    "die": {"retire", "relax"},
}


def _meaning(line: Line, words: Extent) -> tuple[float, str]:
    nearest, whole = saying_in(line, "home", words, at_least=0), sorted_into(line, "home", words)
    agreed = nearest.means == whole.means or (whole.means == "court" and whole.cosine >= _PLAINLY_COURTING)
    return (nearest.cosine + whole.cosine) * agreed, whole.means


def _of_love(line: Line, me: RabbitId, means: str, sureness: float) -> i.Intent | None:
    context, rabbit = line.context, wooing.the_other(line)
    begun = rabbit and rabbit in residents.sweethearts(context.kin, me)
    if (
        means == "court"
        and rabbit
        and wooing.may_be_courting(line, rabbit)
        and sureness >= (_WITH_A_REASON if begun else _ENOUGH)
    ):
        return wooing.courts(context, rabbit)
    if (
        means == "suit"
        and not (rabbit and context.kin.close_kinship(rabbit, me))
        and sureness >= (_ENOUGH if begun else _SURE)
        and (begun or "like" not in line.folded.split())
    ):
        return i.HomeLife(Act("gm.suit", me, (rabbit,) if rabbit else ()))
    return parenthood.for_kits(context, me, rabbit) if means == "kits" and sureness >= _WITH_A_REASON else None


def _stay(context: Context, work: str = "") -> i.Intent | None:
    return (
        i.HomeLife(Act("gm.stay", subject=str(A_FEW_DAYS), cues=(work,) * bool(work)))
        if context.stage.at_home
        else None
    )


def _birth(line: Line, me: RabbitId) -> i.Intent | None:
    """A mate's litter comes of itself, with the days."""
    context = line.context
    does = {one.doe for one in context.kin.pregnancies()}
    if me in does:
        unheard = line.reading.decision != "act" or not line.reading.moves
        return i.HomeLife(Act("birth-a-litter", me, words=line.text)) if unheard else None
    return _stay(context) if residents.mate_of(context.kin, me) in does else None


def _told(line: Line, me: RabbitId, means: str) -> i.Intent | None:
    context, errand = line.context, line.context.stage.errand
    aim = errand.aim if errand and errand.unfinished else ""
    match means:
        case "birth":
            return _birth(line, me)
        case "days":
            return _stay(context)
        case "season" if not context.table.closing:
            return i.HomeLife(Act("time-goes-by"), f"Let the weeks go by{f', and leave {aim}' * bool(aim)}?")
        case "give-up" if aim:
            return i.HomeLife(Act("gm.adventure.give-up", me), f"Give up {aim}? The story goes on without it.")
        case "die" if "chapter" in line.folded.split():
            return i.Command("chapter", "end")
        case "die":
            return replace(lives.dies(line, me), asking=f"Is this the end of {context.name(me)}?")
    return _stay(context, means) if means in _WORK else None


def _wished(line: Line, me: RabbitId, means: str) -> i.Intent | None:
    """It may be asked for as well as told."""
    context, errand = line.context, line.context.stage.errand
    match means:
        case "another":
            leaving = f"Leave {errand.aim}, and begin" if errand and errand.unfinished else "Begin"
            return i.HomeLife(Act("gm.adventure.move-on", me), f"{leaving} another adventure?")
        case "hand-over":
            return succession.next_generation(line)
        case "courting":
            return wooing.for_a_suitor(line)
        case "progress" if context.stage.quest:
            return i.Pursue(Act("gm.adventure.review", me))
    of_the_past = found("of_its_past", line.folded)
    return i.Command("home", means.removeprefix("how-")) if means in _TOPICS and not of_the_past else None


def _intent(line: Line, me: RabbitId, words: Extent) -> i.Intent | None:
    context, text = line.context, line.text[words.start : words.end]
    sureness, means = _meaning(line, words)
    hinted = means == "court" and sureness >= (_A_SPOKEN_HINT if '"' in line.text else _A_HINT)
    if hinted and wooing.is_free_to_court(context, rabbit := wooing.the_other(line)):
        plain = not (says("undone", text) or says("other_business", line.text) or found("grieving", line.folded))
        if rabbit and plain and {heard.move for heard in line.reading.moves} <= _ITS_OWN_MOVES[means]:
            return wooing.courts(context, rabbit)
    if sureness < _WITH_A_REASON or {heard.move for heard in line.reading.moves} - _ITS_OWN_MOVES.get(means, set()):
        return None
    denied = says("undone", text) and means not in ("give-up", "another", "die")
    unfond = means == "court" and ('"' in line.text or is_said_by_name(line)) and not says("fond", line.text)
    if unfond or found("grieving", line.folded) or (means in ("court", "kits") and says("other_business", line.text)):
        return None
    if means in ("court", "kits", "suit"):
        return None if denied else _of_love(line, me, means, sureness)
    to_another = '"' in line.text or (
        set(context.kin.names_in(fold(text).partition(" ")[0])) - {me} and means != "birth"
    )
    if to_another or sureness < (_WITH_A_REASON if means in ("give-up", "hand-over", "days", "courting") else _ENOUGH):
        return None
    telling = not (is_asking(text) or denied or gazetteer.says("hedged", text))
    return _wished(line, me, means) or (_told(line, me, means) if telling else None)


def heard(line: Line) -> Iterator[Claim]:
    """The whole line, or else its last sentence. With a threat at hand, a rabbit has other things to mean."""
    context, me = line.context, line.context.me
    if not (is_at_hand(line) and me) or context.stage.threat or len(line.folded.split()) < _SHORTEST:
        return
    if found("awaiting_kits", line.folded) and is_told(line) and (birth := _birth(line, me)):
        yield line.whole(birth, score=_OVER_A_QUESTION)
    whole, last = Extent(0, len(line.text)), Extent(*line.sentences[-1].span())
    if intent := _intent(line, me, whole) or (last != whole and _intent(line, me, last)):
        spoken = line.chance("speak") > _MOSTLY and not context.stage.quest
        asked = isinstance(intent, i.Command | i.Pursue) or is_asking(line.text)
        yield line.whole(intent, score=_OVER_A_QUESTION if spoken or asked else _UNDER_A_PHRASING, source="learned")
