"""Fitting a line's speech to the rest of it: one answer from each hearer, and any plea aimed at whoever hears it."""

from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import retelling
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.intents import Ask, Consult, Doubt, Intent, MakeMove, Speak
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech.parties import has, is_here, whoever
from gm_assistant.narration.speech.remarks import pledge_in
from gm_assistant.rules.acts import Act
from gm_assistant.world.folk import THEIR_WANT
from gm_assistant.world.remarks import PLEDGE, Party, Remark
from gm_assistant.world.whereabouts import is_about

PLEAD = "plead"  # the manner of a remark that only says whom a plea is for
CALL = "call"  # the matter of a name that is called, with nothing said
_WEIGHTS = {
    "ask": 0.5,
    "order": 0.45,
    "promise": 0.3,
    "bargain": 0.3,
    "insult": 0.2,
    "court": 0.6,
    "farewell": 0.2,
    "greet": -0.3,
    "thank": -0.1,
}


def weight_of(remark: Remark) -> float:
    """How much it calls for an answer."""
    telling = bool(remark.matter not in ("", "thing", CALL) or remark.saying or "open" in remark.cues)
    manner = "tell" if remark.manner == "order" and not remark.matter else remark.manner
    manner = "ask" if remark.form == "request?" else manner
    telling = telling or (remark.form == "bid" and len(remark.frame.terms) > 1) or bool(remark.tone)
    return _WEIGHTS.get(manner, 0.0) + 0.2 * telling + 0.4 * (THEIR_WANT in remark.cues)


def is_a_plea(intent: Intent, *, doubted: bool = False) -> bool:
    if isinstance(intent, Doubt):
        return doubted and intent.question.default == "speak-plainly"
    return isinstance(intent, MakeMove) and intent.act.move == "speak-plainly"


def _aimed(act: Act, to: Party) -> Act:
    """An owl that is only spoken of is not the one who is pleaded with."""
    cues = tuple(cue for cue in act.cues if cue != "beast")
    if to.sort == "creature":
        return structs.replace(act, targets=(), subject=to.name, foe="", cues=(*cues, "beast"))
    foe = to.name if to.sort == "threat" else ""
    return structs.replace(act, targets=tuple(filter(None, [to.rabbit])), subject=foe, foe=foe, cues=cues)


def _pleaded(intent: Intent, to: Party) -> Intent:
    """With somebody there who might refuse, there is no doubt that it is a move."""
    if isinstance(intent, Doubt) and is_a_plea(intent, doubted=True) and (acts := intent.question.options[0].acts):
        intent = MakeMove(acts[0], acts[0].words)
    return replace(intent, act=_aimed(intent.act, to)) if isinstance(intent, MakeMove) and is_a_plea(intent) else intent


def to_who_is_here(intent: Intent, context: Context) -> Intent:
    """With somebody here to be talked round, a rabbit or a beast that is not is only part of the argument."""
    threat = context.stage.threat
    if not (isinstance(intent, MakeMove) and is_a_plea(intent) and context.solo):
        return intent
    listener, kin, stage = whoever(context), context.kin, context.stage
    away = [one for one in intent.act.targets if one not in context.table.sheets and not is_about(kin, stage, one)]
    if away and is_here(context, listener) and has("to_the_listener", intent.act.words):
        return replace(intent, act=_aimed(intent.act, listener))
    if not (threat and threat.is_animal):
        return intent
    aim = intent.act.foe or intent.act.subject
    absent = aim and not (intent.act.targets or context.scene.on_stage(aim) or aim in context.stage.talk.creatures)
    return replace(intent, act=_aimed(intent.act, Party("threat", name=threat.name))) if absent else intent


def with_its_pledge(intent: Intent, line: Line) -> Intent:
    """A plea that promises something is held to it, if it is granted."""
    if not (isinstance(intent, MakeMove) and is_a_plea(intent) and line.context.solo):
        return intent
    promising = (one[0] for one in line.sentences if has("promising", one[0]) and not has("exacting", one[0]))
    pledge = retelling.with_names(line.context, pledge_in(take_dice(next(promising, ""))[0]))
    return replace(
        intent, act=structs.replace(intent.act, cues=(*intent.act.cues, *[f"{PLEDGE}{pledge}"] * bool(pledge)))
    )


def _is_in_passing(remark: Remark) -> bool:
    idle = remark.manner in ("tell", "order") and not (
        remark.matter or remark.saying or remark.labour not in ("", "refraining") or THEIR_WANT in remark.cues
    )
    return idle or remark.matter == CALL or remark.to.sort == "nobody"


def one_speech(found: list[Intent]) -> list[Intent]:
    """If it is a plea, the dice answer it. Words to nobody, or of no account, get no answer beside a deed."""
    said = [one for one in found if isinstance(one, Speak)]
    if hearer := next((one.remark.to for one in said if one.remark.manner == PLEAD), None):
        first = next((one for one in found if is_a_plea(one)), None) or next(
            (one for one in found if is_a_plea(one, doubted=True)), None
        )
        found = [
            _pleaded(one, hearer)
            for one in found
            if one is first or not isinstance(one, Doubt) or not is_a_plea(one, doubted=True)
        ]
    pleads = any(map(is_a_plea, found))
    busy = any(not isinstance(one, Speak | Doubt) for one in found)
    heard = [one for one in said if one.remark.manner != PLEAD and not (busy and _is_in_passing(one.remark))]
    kept = None if pleads else max(heard, key=lambda one: weight_of(one.remark), default=None)

    each = {one.remark.to: one for one in heard if kept and kept.remark.to.rabbit and one.remark.to.rabbit}
    others = [
        one for to, one in each.items() if kept and to != kept.remark.to and one.remark.manner in ("order", "ask")
    ]
    after = found[found.index(kept) :] if kept and kept.remark.manner == "ask" else []

    def stands(one: Intent) -> bool:
        if isinstance(one, Ask | Consult):
            return one not in after  # it was put to them too
        if isinstance(one, Doubt) and (kept or pleads):
            return one.question.default == "speak-plainly" and not pleads and not (kept and kept.remark.saying)
        return not isinstance(one, Speak) or any(one is answered for answered in (kept, *others))

    return list(filter(stands, found))
