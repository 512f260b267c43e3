"""Deciding between claims. This is the only place where one reading of a line outranks another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gm_assistant.narration import intents as i
from gm_assistant.narration import statements
from gm_assistant.narration.focus import stage_business, when_calm
from gm_assistant.narration.line import CALLED, NARRATED, Claim, Line, Recogniser, at_doubled_odds
from gm_assistant.narration.recognisers import adventure, colour
from gm_assistant.narration.recognisers.answers import for_them_all
from gm_assistant.narration.roster import CLOSED, OPEN
from gm_assistant.narration.rulings.parts import is_done_together, is_only_doing
from gm_assistant.narration.sayings.likeness import CLOSE_FITTING, SURELY
from gm_assistant.narration.speech import evidence
from gm_assistant.narration.speech.pleas import is_a_plea
from gm_assistant.narration.table.warrants import warranted
from gm_assistant.rules.lineage import RabbitAdded
from gm_assistant.world import scenery


class Standing(NamedTuple):
    needs: float  # the least score on which it is acted on: the more it costs to be wrong, the higher
    edge: float = 0.0  # added to its score against a rival


# These may give way to a saying, whose cosine is worth a score on this scale.
_SLIGHT, _QUESTIONS = i.Look | i.Handle | i.Speak | i.Declare, i.Ask | i.Consult
_HAPPENINGS = i.ThreatMoves | i.Befalls | i.HourComes | i.Dies | i.Go | i.Wait
_WORTHLESS, _CERTAIN, _MOST_WORTH = 0.25, 0.6, 0.88
_HARDLY, _OUTRIGHT, _BEYOND_DOUBT = 0.05, 0.65, 0.97
_USUAL, _A_CALL = Standing(0.5), Standing(0.55, 0.05)
_STANDINGS: dict[type[i.Intent], Standing] = {
    # These rewrite the past, teach, kill or spend.
    i.Rewrite: Standing(0.75, 0.1),
    i.Rethrow: Standing(0.75, 0.1),
    i.Dies: Standing(0.8),
    i.SpendHold: Standing(0.6, 0.3),
    i.Command: Standing(0.8),
    # These change the scene.
    i.Go: Standing(0.5),
    i.ThreatMoves: Standing(0.55),
    i.Befalls: Standing(0.6),
    i.ComesOrGoes: Standing(0.6),
    i.NameIs: Standing(0.5, 0.2),
    # An open question, and the family records, have the better claim to words that could be either.
    i.Choose: Standing(0.5, 0.2),
    i.NewRabbit: Standing(0.5, 0.05),
    i.Kinship: Standing(0.1, 0.15),
    i.Unsaid: Standing(0.5, 0.2),
    # The reader has already weighed its moves. A doubt gives way to anything that is understood.
    i.MakeMove: Standing(0.0, 0.05),
    i.Doubt: Standing(0.0, -0.15),
    # These change nothing.
    i.Look: Standing(0.35),
    i.Handle: Standing(0.35),
    i.Speak: Standing(0.35),
    i.Ask: Standing(0.3),
    i.Recall: Standing(0.3),
    i.Declare: Standing(0.4),
    i.Consult: Standing(0.42),
    i.Chatter: Standing(0.5, -0.1),
}


@dataclass(frozen=True)
class Verdict:
    """A claim that stands, and those on the same words that it beat."""

    claim: Claim
    beaten: list[Claim] = field(default_factory=list)


def _standing(claim: Claim) -> Standing:
    """A phrasing reads a distance or an amount better than the encoder does, and the name of a place worse."""
    standing = _A_CALL if claim.source == CALLED else _STANDINGS.get(type(claim.intents[0]), _USUAL)
    if claim.source == NARRATED:
        return standing._replace(edge=-0.3 if isinstance(claim.intents[0], i.Go) else 0.2)
    return standing


def _same_happening(one: Claim, other: Claim) -> bool:
    overlapping = one.extent.overlaps(other.extent)
    match one.intents[0], other.intents[0]:
        case i.ThreatMoves(name), i.ThreatMoves(other_name):
            return name == other_name or (overlapping and one.source != other.source)
        case (i.HourComes(), i.HourComes()) | (i.Go(), i.Go()):
            return overlapping or one.source != other.source
        case i.Befalls(effect), i.Befalls(other_effect):
            return overlapping and effect.startswith("panic") == other_effect.startswith("panic")
        case (i.Dies(), i.Dies() | i.ThreatMoves() | i.Befalls()) | (i.ThreatMoves() | i.Befalls(), i.Dies()):
            return overlapping
    return False


def _clash_at_a_table(one: Claim, other: Claim) -> bool | None:
    """The same words can turn to somebody, move the scene and call for a roll. None if the usual rule holds."""
    intents, sources = (one.intents[0], other.intents[0]), (one.source, other.source)
    moving, happening, turning, throwing, doubting = (
        sum(isinstance(intent, kind) for intent in intents)
        for kind in (i.MakeMove | i.Doubt, _HAPPENINGS, i.Address, i.Throw, i.Doubt)
    )
    booking = any(isinstance(intent, i.Command) and intent.name in ("forward", "panic") for intent in intents)
    if CALLED in sources and happening + turning + throwing + booking:
        return False
    if CALLED in sources and moving:
        return one.extent.overlaps(other.extent)
    if NARRATED in sources and happening == 2:
        return _same_happening(one, other)
    if NARRATED in sources and moving + throwing:
        told, made = (one, other) if one.source == NARRATED else (other, one)
        follows = made.extent.start > told.extent.start and made.score < _BEYOND_DOUBT
        its_deed = isinstance(told.intents[0], i.ThreatMoves) and moving and follows
        return bool(doubting or its_deed) and one.extent.overlaps(other.extent)
    asking = any(isinstance(intent, i.Command | i.LookUp) for intent in intents)
    return False if turning == 1 and moving + happening + throwing + asking else None


def _clash(one: Claim, other: Claim) -> bool:
    """Claims may share a ragged edge. Dice can stand inside a move, and moves inside each other."""
    if (at_a_table := _clash_at_a_table(one, other)) is not None:
        return at_a_table
    kinds = {type(one.intents[0]), type(other.intents[0])}
    one_attempt = adventure.SOURCE in (one.source, other.source) and i.Throw not in kinds
    if kinds <= {i.MakeMove, i.Doubt, i.Throw} and not one_attempt:
        return False
    shortest = min(claim.extent.end - claim.extent.start for claim in (one, other))
    return 2 * one.extent.shared_with(other.extent) >= shortest


def _corroborated(claims: list[Claim]) -> list[Claim]:
    """The encoder and a pattern err apart, so what both hear is likelier than either makes it.

    Where they pick different options, one that is plainly worded outranks one that is only implied.
    """
    patterns = [
        claim for claim in claims if claim.source == "pattern" and isinstance(claim.intents[0], i.Choose | i.Go)
    ]

    def backed(claim: Claim) -> Claim:
        kind = type(claim.intents[0])
        rivals = (one for one in patterns if isinstance(one.intents[0], kind) and _clash(claim, one))
        pattern = next(rivals, None) if claim.source == "learned" and claim.score < 1 else None
        if pattern and pattern.intents == claim.intents:
            return replace(claim, score=claim.score + pattern.score * (1 - claim.score))
        asked = [one.intents[0].question for one in (claim, pattern) if one and isinstance(one.intents[0], i.Choose)]
        overruled = pattern and len(asked) == 2 and asked[0] == asked[1] and pattern.score > _OUTRIGHT
        return replace(claim, score=claim.score / 2) if overruled else claim

    return [backed(claim) for claim in claims]


def _is_outweighed(claim: Claim, claims: list[Claim], line: Line) -> bool:
    """Dice that no roll waits for mean a move, and not a deed; and a trail is followed to the place that is named.

    Going to somebody at home, or up something that is here, is no journey.
    """
    intent = claim.intents[0]
    if isinstance(intent, i.Go) and not intent.place and line.context.stage.at_home and line.context.solo:
        later = (one.intents[0] for one in claims if one.extent.start > claim.extent.start and one.score > _OUTRIGHT)
        return any(isinstance(one, i.Speak) and one.remark.manner in ("ask", "tell") for one in later)
    if isinstance(intent, i.Go) and "climb" in line.folded.split()[:3] and " to " not in line.folded:
        climbs = (deed for one in claims if isinstance(deed := one.intents[0], i.Handle) and deed.verb == "climb")
        return any(deed.thing and scenery.thing_called(line.context.scene, deed.thing.name) for deed in climbs)
    if not isinstance(intent, i.Handle | i.Look | i.Scheme | i.Pursue):
        return False
    rivals = [one for one in claims if _clash(claim, one)]
    thrown = any(isinstance(one.intents[0], i.Throw) and one.score > _OUTRIGHT for one in claims)
    if thrown and not line.context.table.awaits_dice:
        return any(isinstance(one.intents[0], i.MakeMove | i.Doubt) for one in rivals)
    journeys = (going for one in rivals if isinstance(going := one.intents[0], i.Go))
    following = isinstance(intent, i.Handle) and intent.verb == "follow"
    in_peace = isinstance(intent, i.Scheme) and not line.context.stage.threat
    return (following or in_peace) and any(going.place and not going.ground for going in journeys)


def _is_only_asking(claim: Claim, claims: list[Claim], line: Line) -> bool:
    """An open question that is put to somebody chooses nothing, attempts nothing and reports nothing.

    Nor does one who is called by name die, or gain kin, by what is said to them.
    """
    if isinstance(claim.intents[0], i.Kinship | i.Dies) and (
        evidence.is_said_by_name(line) or evidence.is_aloud(line, claim)
    ):
        return any(isinstance(one.intents[0], i.Speak) for one in claims)
    intent = claim.intents[0]
    settles = claim.source == adventure.SOURCE or isinstance(intent, i.Choose | i.HomeLife)
    settles = settles and ('"' in line.text or evidence.is_said_by_name(line)) and not isinstance(intent, i.MakeMove)
    settles = settles or (is_a_plea(intent) and claim.source == "learned" and evidence.is_one_question(line))
    if not (line.context.solo and (settles or (isinstance(intent, i.Speak) and intent.remark.manner == "court"))):
        return False
    remarks = (one.intents[0].remark for one in claims if isinstance(one.intents[0], i.Speak) and _clash(claim, one))
    return any(one.to.sort in ("rabbit", "creature") and evidence.only_asks(one) for one in remarks)


def _is_for_the_gm(claim: Claim, claims: list[Claim], line: Line) -> bool:
    """Words that address nobody answer the GM, or ask a question for their hold, or are a cry on the way somewhere."""
    if not isinstance(claim.intents[0], i.Speak) or evidence.addresses_somebody(line):
        return False
    rivals = [one for one in claims if isinstance(one.intents[0], i.SpendHold | i.Choose) and _clash(claim, one)]
    if claim.intents[0].remark.manner == "tell" and len(claim.intents) == 1:
        rivals += [one for one in claims if isinstance(one.intents[0], i.Go) and one.extent.start >= claim.extent.end]
    return any(one.score >= _standing(one).needs for one in rivals)


def _is_done_and_not_said(claim: Claim, claims: list[Claim], line: Line) -> bool:
    """With a listener by, "I search the camp" is still a search, and no order to search it."""
    together = isinstance(claim.intents[0], i.Declare) and is_done_together(line)
    if not together and (not isinstance(claim.intents[0], i.Speak) or not is_only_doing(line)):
        return False
    deeds = (one for one in claims if isinstance(one.intents[0], i.MakeMove | i.Look | i.Handle | i.Go))
    return together or any(one.score > _OUTRIGHT and _clash(claim, one) for one in deeds)


def _is_a_figure_of_speech(claim: Claim, claims: list[Claim], line: Line) -> bool:
    """Amid play, the grammar of kinship can parse a remark about nobody: "I am out of breath"."""
    context, told = line.context, claim.intents[0]
    if not (isinstance(told, i.Kinship) and context.table.sheets and context.table.mode != "family"):
        return False
    if context.in_a_solo_scene and statements.says("of_no_kin", line.text) and not line.reading.named:
        return True
    adds = any(isinstance(event, RabbitAdded) for event in getattr(told.outcome, "events", ()))
    return adds and line.chance("family", "declare.backstory", "declare.death") < _HARDLY and not line.reading.named


# Each is shown a claim and all the line's claims, and can rule that one out whatever its score.
_VETOES = (_is_outweighed, _is_a_figure_of_speech, _is_only_asking, _is_for_the_gm, _is_done_and_not_said)


def _as_expected(claim: Claim, line: Line) -> Claim:
    """A GM who has been asked what a miss brings is twice as likely to be telling it."""
    question = line.context.table.question
    told = question and question.key == "gm-move" and isinstance(claim.intents[0], i.Befalls | i.ThreatMoves)
    return replace(claim, score=at_doubled_odds(claim.score)) if told and claim.score < 1 else claim


def _is_needless(move: i.MakeMove, line: Line) -> bool:
    """A game need not be an invention, nor pass the hours if there is no Panic to lose. A prayer presses nobody."""
    sheet = line.context.table.sheets.get(move.act.actor or "")
    idle = move.act.move == "relax" and sheet and not sheet.panic and not statements.says("resting", line.text)
    praying = move.act.move == "speak-plainly" and statements.says("praying", line.text)
    return bool(idle) or praying or move.act.move == "innovate"


def _is_only_colour(claim: Claim, line: Line) -> bool:
    """Whether its sentence is more like a small deed, a feeling or a remark than the claim is likely."""
    intent, context = claim.intents[0], line.context
    moving = isinstance(intent, i.Doubt) or (isinstance(intent, i.MakeMove) and _is_needless(intent, line))
    if not (context.solo and context.stage.place and (moving or isinstance(intent, _SLIGHT | _QUESTIONS))):
        return False
    if isinstance(intent, i.Look) and (intent.told or intent.creature):
        return False
    if isinstance(intent, i.Handle) and intent.firm and claim.score >= _OUTRIGHT:
        return False
    saying = colour.saying_about(line, claim.extent)
    if moving:
        needed = SURELY if isinstance(intent, i.Doubt) else CLOSE_FITTING
        return saying.cosine >= needed and not (context.stage.threat or line.chance("dice") > _USUAL.needs)
    if isinstance(intent, _QUESTIONS):
        return saying.cosine >= CLOSE_FITTING and saying.means in ("remark", "lost", "deed")
    if (isinstance(intent, i.Declare) and intent.statements) or (
        saying.means in colour.KEPT and not isinstance(intent, i.Speak)
    ):
        return False
    if isinstance(intent, i.Speak) and intent.remark.to.rabbit and (evidence.is_reported(line) or claim.score > 1):
        return False
    unheard = isinstance(intent, i.Speak) and intent.remark.to.sort == "anyone" and not context.stage.at_home
    worth = min(_MOST_WORTH, (saying.cosine - _WORTHLESS) / (_CERTAIN - _WORTHLESS))
    return (unheard and (bool(saying.name) or claim.score < _OUTRIGHT)) or worth > claim.score


def as_scene(line: Line) -> list[Claim]:
    """Of a line that is known to be narration, all that it may tell, however faintly."""
    claims = (claim for recognise in OPEN for claim in recognise(line) if isinstance(claim.intents[0], _HAPPENINGS))
    kept: list[Claim] = []
    for claim in sorted(claims, key=lambda claim: -claim.score):
        kept += [claim] * (not any(_clash(claim, other) for other in kept))
    return sorted(kept, key=lambda claim: claim.extent.start)


def _heard(recognisers: Iterable[Recogniser], line: Line) -> Iterator[Claim]:
    claims = (for_them_all(claim, line) for recognise in recognisers for claim in recognise(line))
    return filter(None, (warranted(claim, line) for claim in claims))


def closed_claim(line: Line) -> Claim | None:
    aloud = line.context.in_a_solo_scene and line.is_quoted_at(1) and evidence.talks_on(line)
    claims = _heard(CLOSED, line)
    return next((claim for claim in claims if not (aloud and isinstance(claim.intents[0], i.Command))), None)


def decide(line: Line) -> tuple[list[Verdict], list[Claim]]:
    """The open claims that stand, in the line's order; and those that had too little evidence and no rival."""
    claims = _corroborated([*_heard(OPEN, line)])
    fair = (one for one in claims if not any(vetoes(one, claims, line) for vetoes in _VETOES))
    claims = when_calm([_as_expected(one, line) for one in fair], line.context)
    verdicts: list[Verdict] = []
    unproven = []

    def strength(claim: Claim) -> tuple[bool, float]:
        return claim.score >= _standing(claim).needs, claim.score + _standing(claim).edge

    for claim in sorted(claims, key=strength, reverse=True):
        if winner := next((verdict for verdict in verdicts if _clash(verdict.claim, claim)), None):
            winner.beaten.extend([claim] * (claim.intents != winner.claim.intents))
        elif claim.score >= _standing(claim).needs:
            verdicts.append(Verdict(claim))
        else:
            unproven.append(claim)
    colourful = [verdict.claim for verdict in verdicts if _is_only_colour(verdict.claim, line)]
    verdicts, unproven = [verdict for verdict in verdicts if verdict.claim not in colourful], unproven + colourful
    main, incidental = stage_business([verdict.claim for verdict in verdicts], line.context)
    for verdict in verdicts:
        verdict.beaten.extend(incidental if verdict.claim is main else ())
    verdicts = [verdict for verdict in verdicts if verdict.claim not in incidental]
    return sorted(verdicts, key=lambda verdict: verdict.claim.extent.start), unproven
