"""Which clauses of a solo line are only stage business. A GM answers what a line is for, and lets the rest go by."""

from collections.abc import Sequence
from dataclasses import replace

from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.labels import ESCAPES
from gm_assistant.narration.line import Claim
from gm_assistant.narration.speech.pleas import PLEAD
from gm_assistant.world import scenery

_IDLE_VERBS = ("touch", "use", "approach")
_CARRYING = ("take", "give", "drop", "throw")
_SURELY = 0.85
_A_PLAN = 1.0  # a score that only the wording of a plan is given


def _is_idle(intent: i.Intent) -> bool:
    """Glancing at somebody, touching something, or going up to it."""
    if isinstance(intent, i.Look):
        return not intent.searching and intent.thing is None and not intent.threat
    return isinstance(intent, i.Handle) and intent.verb in _IDLE_VERBS and not intent.sought


def _is_made_up(intent: i.Intent, context: Context) -> bool:
    """Its thing is only a noun that the line happens to use."""
    if not isinstance(intent, i.Look | i.Handle) or intent.thing is None or intent.sought:
        return False
    carried = isinstance(intent, i.Handle) and intent.verb in _CARRYING
    return not carried and not scenery.thing_called(context.scene, intent.thing.name, intent.actor)


def _is_for_nobody(intent: i.Intent, context: Context) -> bool:
    """Words that are muttered, or said to somebody who is not here."""
    if not isinstance(intent, i.Speak):
        return False
    to = intent.remark.to
    at_home = to.rabbit and context.stage.at_home and context.kin.rabbit(to.rabbit).alive
    away = to.sort == "rabbit" and not (at_home or to.rabbit in context.scene.company)
    return away or to.sort in ("anyone", "threat", "thing", "name")


def _gives_way(claim: Claim, to: i.Intent, context: Context) -> bool:
    intent = claim.intents[0]
    if isinstance(to, i.Speak) and to.remark.manner == PLEAD:
        return False  # it only says who is to hear a plea
    if isinstance(intent, i.Doubt):
        urgent = context.stage.threat is not None and intent.question.default in ESCAPES
        return not urgent or isinstance(to, i.MakeMove)
    if isinstance(to, i.Choose) and to.question.key == "reading" and isinstance(intent, i.MakeMove):
        return to.picks[0] == intent.act.move or (to.picks[0] == "yes" and to.question.default == intent.act.move)
    if isinstance(to, i.Choose) and to.question.key == "demand":
        pleading = isinstance(intent, i.MakeMove) and intent.act.move == "speak-plainly"
        return pleading or isinstance(intent, i.Speak) or _is_idle(intent)
    if claim.score >= _A_PLAN and isinstance(intent, i.Handle):
        return False
    if isinstance(to, i.MakeMove) and to.act.move == "sneak" and intent == i.Wait(None):
        return True
    if isinstance(to, i.MakeMove) and (isinstance(intent, i.Look) or (to.act.move == "relax" and _is_eating(intent))):
        return True
    doubtful = _is_made_up(intent, context) and claim.score < _SURELY
    return _is_idle(intent) or doubtful or (_is_for_nobody(intent, context) and not isinstance(to, i.Speak))


def _is_eating(intent: i.Intent) -> bool:
    return isinstance(intent, i.Handle) and intent.verb in ("eat", "drink")


def _weight(claim: Claim, context: Context) -> tuple[int, bool, float]:
    intent = claim.intents[0]
    slight = isinstance(intent, i.Doubt) or _is_idle(intent) or _is_for_nobody(intent, context)
    rank = 2 * isinstance(intent, i.Choose) + isinstance(intent, i.MakeMove)
    return rank, not slight and not _is_made_up(intent, context), claim.score


def stage_business(claims: Sequence[Claim], context: Context) -> tuple[Claim | None, list[Claim]]:
    """The claim that matters most, and those that give way to it."""
    answered = i.Throw | i.Chatter | i.Unsaid | i.Address | i.Declare | i.Colour | i.ComesOrGoes
    telling = [claim for claim in claims if not isinstance(claim.intents[0], answered)]
    has_dice = any(isinstance(claim.intents[0], i.Throw) for claim in claims)
    if not (context.solo and context.stage.place) or len(telling) < 2:
        return None, []
    main = max(telling, key=lambda claim: _weight(claim, context))
    settled = (claim for claim in telling if not (has_dice and isinstance(claim.intents[0], i.Doubt)))
    return main, [claim for claim in settled if claim is not main and _gives_way(claim, main.intents[0], context)]


def when_calm(claims: Sequence[Claim], context: Context) -> list[Claim]:
    """With nothing to run or hide from, words that may be a move or something plainer are the plainer thing."""
    if not context.solo or context.stage.threat:
        return list(claims)
    flights = [
        claim
        for claim in claims
        if isinstance(doubt := claim.intents[0], i.Doubt) and doubt.question.default in ("bolt", "sneak")
    ]

    def calmed(claim: Claim) -> Claim:
        hurried = isinstance(claim.intents[0], i.Go) and any(claim.extent.overlaps(one.extent) for one in flights)
        if hurried:
            return replace(claim, score=max(claim.score, _SURELY))
        return replace(claim, score=claim.score / 2) if isinstance(claim.intents[0], i.Doubt) else claim

    return list(map(calmed, claims))
