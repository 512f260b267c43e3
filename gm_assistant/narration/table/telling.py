"""A GM's narration, clause by clause: what each is about, and how likely it is to be so, here and now."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import Intent
from gm_assistant.narration.labels import CALL
from gm_assistant.narration.line import NARRATED, Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.table.company import clauses, in_the_spotlight, spoken_to
from gm_assistant.narration.table.script import Part, has, pattern
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world.events import ThreatMoved

_A_SUBJECT = 4  # words
_NOT_NARRATION = (
    *("chatter", "mend", "ask", "oracle", "speak", "family.ask"),
    *("declare.prep", "declare.fact", "declare.backstory", "declare.name"),
)


@dataclass(frozen=True)
class Told(Part):
    """A clause. It has a `threat` or a `subject` if it names one, or runs on from a clause that did."""

    words: Extent  # in the line
    sentence: str
    threat: str
    subject: tuple[RabbitId, ...]
    you: tuple[RabbitId, ...]
    real: float
    opening: str  # the clause that gave it its subject
    voice: RabbitId | None  # whose player says it, if that is plain


def chance_over(line: Line, words: Extent, *kinds: str) -> float:
    """That the words, taken together, are of these kinds."""
    shares = [(words.shared_with(passage), passage.chance(*kinds)) for passage in line.passages_in(words)]
    return sum(share * chance for share, chance in shares) / (sum(share for share, _ in shares) or 1)


def _real(line: Line, clause: Part, sentence: Part) -> float:
    so_far = line.script.text[sentence.start : clause.end]
    reported = has("reporting", so_far) and not has("to_you", clause.text.replace("tells you", ""))
    if sentence.text.endswith("?") or has("supposing", so_far) or reported or has("elsewhen", sentence.text):
        return 0
    if line.context.taken_for == "scene":
        return 1
    # Talk of the room is much like narration, clause by clause, so all of the sentence is weighed too.
    words, whole = (line.script.in_line(part.start, part.end) for part in (clause, sentence))
    question = line.context.table.question
    answering = ["answer"] * bool(question and question.key != "gm-move")
    doubt = max(
        chance_over(line, words, *_NOT_NARRATION, *answering), 0.7 * chance_over(line, whole, "chatter", "mend.unsaid")
    )
    return 1 - doubt


def _threat_named(line: Line, clause: str) -> str:
    """Of two, it is the one that is driven off, and never the one that only says where."""
    scene, driving = line.context.scene, pattern("driving_off").search(clause)
    driven = gazetteer.threat_in(scene, clause[driving.start() :]) if driving else ""
    foremost = gazetteer.threat_in(scene, pattern("whereabouts").split(clause)[0])
    doing = gazetteer.animal_in(" ".join(clause.split()[:_A_SUBJECT])) if pattern("doer").match(clause) else ""
    doing *= any(one.animal == doing for one in scene.stage.prep.beasts()) or any(
        one.name == doing for one in scene.stage.seen
    )
    return "" if has("ones_own", clause) else driven or foremost or gazetteer.threat_in(scene, clause) or doing


def _opening_threat(line: Line, clause: str) -> str:
    """The "she" or "it" that a line opens with."""
    threat = line.context.stage.threat
    routed = any(question.key == "rout" for question in line.context.table.questions)
    lately = routed or any(isinstance(event, ThreatMoved) for event in line.context.last_events)
    about_it = lately or has("to_you", clause) or line.chance("declare.threat", "declare.held", "declare.freed") > 0.1
    return threat.name if threat and about_it else ""


def _voice(line: Line, sentence: Part) -> RabbitId | None:
    """Whoever has said who they are, for that sentence and for any in which they are still "I"."""
    script = line.script
    words = script.in_line(sentence.start, sentence.end)
    voice = next((one for one in reversed(announced(script)) if one.words.start < words.end), None)
    follows = voice and not fold(line.text[voice.words.end : words.start])
    return voice.rabbit if voice and (follows or has("myself", sentence.text)) else None


def _is_an_order(line: Line, words: Extent) -> bool:
    return any(slot.role == CALL and slot.overlaps(words) for one in line.passages_in(words) for slot in one.slots)


def told_in(line: Line) -> list[Told]:
    script, context = line.script, line.context
    told: list[Told] = []
    asides: list[Told] = []  # which only say who is spoken to
    threat, rabbits = "", tuple[RabbitId, ...]()  # whichever was last told of
    for extent in clauses(script, line.companies):
        clause, sentence = script.part(extent.start, extent.end), script.sentence_at(extent.start)
        words, doer = script.in_line(extent.start, extent.end), pattern("doer").match(clause.text)
        named, before = (
            _threat_named(line, clause.text),
            next((one for one in reversed(told) if one.start >= sentence.start and one not in asides), None),
        )
        about, subject = "", tuple[RabbitId, ...]()
        aside = any(one.vocative and one.shared_with(clause) >= len(clause.text) for one in line.companies)
        if before is None and told and len(told[-1].text.split()) <= 2:  # as after "Rats!"
            before = told[-1]
        if aside:
            pass
        elif doer is None:
            subject = before.subject if before else ()
            about = "" if subject else named or (before.threat if before and not _is_an_order(line, words) else "")
        elif has("we_or_i", doer[0]):
            subject = (context.me or "",)
        elif script.named(doer[0]):
            subject = rabbits = script.named(doer[0])
            threat = ""
        elif has("person", doer[0]) and rabbits and not threat:
            subject = rabbits
        elif named or not (has("pronoun", doer[0]) or has("a_part_of_it", clause.text)):
            about = named
        elif not has("something_else", clause.text):
            another = gazetteer.animal_in(script.text[: clause.start])  # which is no threat, and is "it"
            about = threat or ("" if another else _opening_threat(line, clause.text))
        threat = about or threat
        if has("dying", clause.text) and script.named(clause.text):
            threat, rabbits = "", script.named(clause.text)[-1:]
        you = spoken_to(script, line.companies, extent) or tuple(filter(None, [in_the_spotlight(context)]))
        real, voice = _real(line, clause, sentence), _voice(line, sentence)
        opening = before.opening if before and not doer and before.start >= sentence.start else clause.text
        told.append(
            Told(extent.start, extent.end, clause.text, words, sentence.text, about, subject, you, real, opening, voice)
        )
        asides += told[-1:] * aside
    return told


def claim_of(line: Line, told: Sequence[Told], worth: float, kinds: tuple[str, ...], intent: Intent) -> Claim:
    """The phrasing and the reader err apart, so what both hear is likelier than either makes it."""
    heard = max(chance_over(line, one.words, *kinds) for one in told)
    score = (1 - (1 - worth) * (1 - heard)) * max(one.real for one in told)
    extent = Extent(told[0].words.start, told[-1].words.end)
    return Claim((intent,), extent, max(score, heard * bool(score)), NARRATED)
