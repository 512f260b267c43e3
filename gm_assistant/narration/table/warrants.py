"""What each costly act needs at a table, besides being likely.

A human GM sees in the toolbar that a line was passed over, and one word mends that. A wrong roll, journey or
correction must first be noticed. So a claim that lacks its warrant is dropped, or becomes a question.
"""

from dataclasses import replace
from itertools import islice

from gm_assistant.narration import gazetteer
from gm_assistant.narration import intents as i
from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.labels import CALL
from gm_assistant.narration.line import CALLED, Claim, Line
from gm_assistant.narration.prep import wording
from gm_assistant.narration.recognisers import waivers
from gm_assistant.narration.recognisers.calls import moves_named
from gm_assistant.narration.recognisers.moves import which_move
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.acts import Act, Answer
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.moves import attention
from gm_assistant.rules.table_events import AID_MOVES, Chose, Rolled
from gm_assistant.text import fold

_PLAINLY = 0.8
_FOR_GOOD = ("mate", "retire", "time-goes-by")
_JUST_NOW = 3  # turns


def _speaker(line: Line, claim: Claim) -> RabbitId | None:
    voices = announced(line.script)
    return next((one.rabbit for one in reversed(voices) if one.words.start < claim.extent.end), None)


def _sentence(line: Line, claim: Claim) -> str:
    """That of the script in which the claim ends."""
    script = line.script
    begun = (one for one in script.sentences if script.in_line(one.start, one.end).start < claim.extent.end)
    return next((one.text for one in reversed([*begun])), script.text)


def _is_of_the_story(line: Line) -> bool:
    """Whether it names anything that is only in the game."""
    context, unlabelled = line.context, line.text[max((one.words.end for one in announced(line.script)), default=0) :]
    named = context.kin.names_in(unlabelled) or gazetteer.threat_in(context.scene, line.text)
    return bool(named or wording.find("of_rabbits", line.text) or has("rabbitish", line.script.text))


def _is_plain(line: Line, claim: Claim, move: str) -> bool:
    return max((one.chance(move) for one in line.passages_in(claim.extent)), default=1.0) > _PLAINLY


def _is_of_the_room(line: Line, claim: Claim, move: str) -> bool:
    """Talk that has left the game stays out of it until something shows otherwise. So does a wish for a rest."""
    last, threat = line.context.last_line, line.context.stage.threat
    groundless = has("fetching_it", line.script.text) or (move == "bolt" and not (threat and threat.distance != "far"))
    plain = claim.source == CALLED or (_is_plain(line, claim, move) and not groundless)
    aside = last and last.of_the_room and not plain
    wishing = move == "relax" and has("wishing", _sentence(line, claim)) and not has("to_relax", line.script.text)
    return bool(aside or wishing) and not _is_of_the_story(line)


def _asked_about(line: Line, claim: Claim, acts: list[Act]) -> Claim:
    doubt = which_move(line.context, {acts[0].move: tuple(acts)}, "Is that a move?", acts[0].words)
    return replace(claim, intents=(doubt,))


def _helps_nobody(line: Line, act: Act) -> bool:
    """Help that names no player's rabbit needs one who is rolling, has just rolled, or is held."""
    context, script = line.context, line.script
    lately = any(isinstance(one, Rolled) for turn in islice(context.past(), _JUST_NOW) for one in turn.events)
    in_need = lately or context.table.awaits_dice or context.scene.anyone_held
    named = set(script.named(script.text)) & set(context.table.sheets) - {act.actor}
    return act.move in AID_MOVES and not (
        in_need or named or has("helping", script.text) or has("a_relative", script.text)
    )


def _rolling(line: Line, claim: Claim, acts: list[Act]) -> Claim | None:
    """A roll is called for by name, or is a player's own deed. What the GM tells a rabbit that it does is done.

    A bare "she" may be whoever else is there.
    """
    context, sentence, move = line.context, _sentence(line, claim), acts[0].move
    if has("call_mark", line.script.text) or any(throws_in(line.text)) or context.taken_for:
        return claim
    if any(slot.role == CALL for one in line.passages_in(claim.extent) for slot in one.slots):
        return claim if _is_plain(line, claim, move) or moves_named((move, *STATS), sentence) else None
    own = has("myself", sentence) or _speaker(line, claim) or has("we", sentence)
    told = has("you_are_told", sentence) or (move == "relax" and has("having_rested", sentence))
    if told and not (own or has("a_players_deed", sentence)):
        return None
    sex = context.kin.rabbit(acts[0].actor).sex if acts[0].actor else None
    if sex and has("he_does" if sex == "doe" else "she_does", fold(acts[0].words)) and not line.companies[1:]:
        return None
    of_her = not (own or line.companies) and has("opens_with_her", sentence)
    if _is_of_the_room(line, claim, move) or (of_her and (has("to_you", sentence) or "QUOTE" in line.script.text)):
        return None
    asking = has("wondering", sentence) or (move in _FOR_GOOD and sentence.endswith("?"))
    unsure = asking or (of_her and context.scene.face) or _helps_nobody(line, acts[0])
    return _asked_about(line, claim, acts) if unsure else claim


def _is_only_advice(line: Line, claim: Claim, act: Act) -> bool:
    """It is not for one player to call for another's roll, and a Character move is not urged on one who lacks it."""
    named, move = line.script.named(line.script.text), line.context.book.find(act.move)
    urged = named and act.actor not in (None, *named) and has("urging_somebody", line.script.text)
    advised = _speaker(line, claim) not in (None, act.actor) and has("advising", _sentence(line, claim))
    return advised or bool(urged and move and move.kind == "character")


def _may_travel(line: Line, claim: Claim) -> bool:
    """A player can take the party somewhere only by saying that it goes, and while nothing is upon it.

    What happens meanwhile, somewhere else, takes nobody there, and nor does an answer to Pay Attention.
    """
    threat, text = line.context.stage.threat, line.script.text
    answering = any(isinstance(one, Chose) and one.move == attention.SLUG for one in line.context.last_events)
    if (has("elsewhere", text) or (answering and not has("we_too", text))) and not (
        line.companies or has("to_you", text)
    ):
        return False
    said = has("we", _sentence(line, claim).rpartition(": ")[2]) or has("a_players_deed", line.script.text)
    return _speaker(line, claim) is None or (said and not (threat and threat.pressing))


def _may_rewrite(line: Line, claim: Claim, rewrite: i.Rewrite) -> bool:
    """A player has second thoughts about their own choice only. What the GM only offers corrects nothing."""
    speaker, named = _speaker(line, claim), line.script.named(line.script.text)
    choosers = {one.rabbit for one in rewrite.inputs[:1] if isinstance(one, Answer) and one.answers} - {None}
    if line.companies and any(waivers.amid_words(line)) and len(line.context.table.questions) > 1:
        return False  # it lets off one of the rolls that wait, and not all that were called for
    return (speaker is None or choosers <= {*named}) and not has("putting_it_to_them", line.script.text)


def _may_choose(line: Line, claim: Claim, choice: i.Choose) -> bool:
    """Talk of what a choice would bring does not make it, and a Struggle costs no Panic that nobody has spoken of."""
    sentence, question = _sentence(line, claim), choice.question
    if question.kind != "choice" or question.key in ("demand", "reading") or claim.score >= 1:
        return True
    advice = has("weighing_it", sentence) and not any(has(key, sentence) for key in ("myself", "pc", "preferring"))
    buying = question.key == "struggle" and any(pick.startswith("buy") for pick in choice.picks)
    paying = has("paying", line.script.text) or has("myself", sentence) or _speaker(line, claim)
    return not (advice or (buying and not paying))


def _may_prepare(line: Line, claim: Claim, prepare: i.Prepare) -> bool:
    """The prep is the GM's. A player adds to it only about a rabbit, or under a label, and never in passing."""
    subjects = (one.subject for one in prepare.jottings if one.subject)
    if (speaker := _speaker(line, claim)) and prepare.quietly and not prepare.forward:
        return speaker in line.context.kin.names_in(line.text)
    return speaker is None or all(one.sort == "rabbit" or one.number for one in subjects)


def warranted(claim: Claim, line: Line) -> Claim | None:
    if not line.script.text:
        return claim
    match claim.intents[0]:
        case i.MakeMove(act) if _is_only_advice(line, claim, act):
            return None
        case i.MakeMove() if claim.source == "learned":
            return _rolling(line, claim, [one.act for one in claim.intents if isinstance(one, i.MakeMove)])
        case i.Doubt(question) if question.default and _is_of_the_room(line, claim, question.default):
            return None
        case i.SpendHold(act):
            return claim if _speaker(line, claim) in (None, act.actor) else None
        case i.Recall() if claim.source == "learned" and not has("looking_back", line.script.text):
            return None
        case i.Command("undo") if claim.source == "learned":
            retort = has("a_retort", line.script.text) and not line.context.last_events
            return None if retort or has("only_revising", line.script.text) else claim
        case i.Befalls("scar") if has("an_old_scar", line.script.text):
            return None
        case i.LookUp(facet="secret") if line.context.addressed:
            return None
        case i.Go():
            return claim if _may_travel(line, claim) else None
        case i.Choose() as choice:
            return claim if _may_choose(line, claim, choice) else None
        case i.Rewrite() as rewrite:
            return claim if _may_rewrite(line, claim, rewrite) else None
        case i.Prepare() as prepare:
            return claim if _may_prepare(line, claim, prepare) else None
    return claim
