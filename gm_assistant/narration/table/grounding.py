"""Reading whatever was heard to happen against its clause: who says it, of whom, and whether it is so."""

from collections.abc import Sequence
from dataclasses import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import Befalls, Dies, Go, HourComes, ThreatMoves, Trouble
from gm_assistant.narration.line import NARRATED, Claim, Line
from gm_assistant.narration.table.places import sounds_like_a_place
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.telling import Told
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import Rolled
from gm_assistant.text import listing


def tells_the_hour(told: Told) -> bool:
    """A deadline does not, and nor does the dark of a barn."""
    indoors = has("in_the_dark", told.sentence) and "dark" in told.text.split() and not has("hour", told.text)
    return not (indoors or has("no_hour", told.text) or has("a_deadline", told.text))


def _movers(line: Line, told: Told) -> set[RabbitId]:
    """Those who are singled out as going. It is empty for "you", "we" and "they"."""
    if has("all_of_you", told.sentence) or has("all_of_us", told.sentence) or has("we", told.opening):
        return set()
    sentence = line.script.sentence_at(told.start)
    named = (one for one in line.companies if one.vocative and one.by_name and one.overlaps(sentence))
    called = [one for one in named if one.start < told.end or one.end >= sentence.end - len(" .")]
    subject = told.subject or (called[-1].rabbits if called and has("to_you", told.opening) else ())
    subject = subject or told.you * (has("alone", told.sentence) and has("to_you", told.opening))
    joining = [line.context.me] * has("with_me", told.sentence)
    return {rabbit for rabbit in (*subject, *joining) if rabbit and rabbit in line.context.table.sheets}


def _is_only_a_spot(line: Line, told: Told, going: Go) -> bool:
    """Within one of the GM's own places, a new one must sound like a place, and be none of its parts."""
    stage, noun = line.context.stage, going.place.split()[-1]
    here = stage.prep.called(stage.place_name)
    if not going.ground or going.place in stage.country or stage.prep.called(going.place):
        return False
    if not here:
        return not sounds_like_a_place(noun) and any(
            noun in one[0] for one in pattern("a_landmark").finditer(told.text)
        )
    beside = any(noun in found[0].split() for found in pattern("beside_a_thing").finditer(told.sentence))
    a_part = any(gazetteer.shares_a_thing(noun, one.text) for one in stage.prep.told_of(here))
    together = has("all_of_you", told.sentence) or has("cutting_to", told.sentence) or going.hour
    return beside or a_part or not (together or sounds_like_a_place(noun))


def _journey(line: Line, told: Told, claim: Claim, going: Go) -> Claim | None:
    """The scene goes with most of the rabbits. It follows fewer only if that leaves nobody in trouble."""
    context, movers = line.context, _movers(line, told)
    together = [sheet.rabbit for sheet in context.table.present if not sheet.apart]
    left = tuple(rabbit for rabbit in together if rabbit not in movers)
    rolled = {one.rabbit for one in context.last_events if isinstance(one, Rolled)}
    new = going.ground and not (going.place in context.stage.country or context.stage.prep.called(going.place))
    if new and len(rolled) == 1 < len(together) and not movers and has("only_you", told.sentence):
        return None  # it tells how one rabbit's roll went
    if not (movers and left) or has("leading_them", told.sentence):
        return claim
    if 2 * len(left) < len(together):
        return replace(claim, intents=(replace(going, left=left),))
    if has("going_alone", told.sentence):
        return replace(claim, intents=(Befalls("apart", tuple(sorted(movers)), words=line.text),))
    return None if context.stage.threat or len(left) == len(together) else claim


def _befalling(line: Line, told: Told, claim: Claim, befalls: Befalls) -> Claim | None:
    """The reader guesses at "you", where the line may have said who is spoken to."""
    unnamed = not any(one.overlaps(told) for one in line.companies)
    if claim.source != NARRATED and told.you and unnamed and has("to_you", told.text):
        befalls = replace(befalls, rabbits=told.you)
    by_a_player = told.voice or (befalls.effect == "freed" and has("i_do", told.sentence) and line.context.addressed)
    of_another = by_a_player and befalls.effect in ("held", "freed") and by_a_player not in befalls.rabbits
    of_nobody = unnamed and not (has("whom", told.text) or has("to_you", told.text) or has("person", told.opening))
    danger = line.context.stage.threat or any(one.key == "gm-move" for one in line.context.table.questions)
    by_nothing = unnamed and not (danger or befalls.by or has("to_you", told.sentence))
    unseized = has("not_quite_held", told.text) or (of_nobody and not told.subject)
    missed = befalls.effect == "held" and (unseized or (by_nothing and not has("a_trap", told.sentence)))
    back = befalls.effect == "apart" and has("regrouping", told.text)
    return None if of_another or missed or back else replace(claim, intents=(befalls,))


def _of_whom(line: Line, told: Told, claim: Claim) -> Claim:
    """Nobody dies by a pronoun that could be either of two."""
    script, kin = line.script, line.context.kin
    sex = "doe" if has("of_a_doe", told.text) else "buck" if has("of_a_buck", told.text) else None
    named = [one for one in script.named(script.text[: told.end]) if kin.rabbit(one).sex in (sex, None)]
    if script.named(told.text) or len(named) < 2 or sex is None:
        return claim
    names = [kin.name(one) for one in named]
    return replace(claim, intents=(Trouble(f'Who dies, {listing(names, "or")}? Say "{names[0]} dies".'),))


def _is_only_its_remains(line: Line, told: Told) -> bool:
    remains = (found[0] for found in pattern("remains").finditer(told.sentence))
    return has("only_traces", told.sentence) or any(gazetteer.threat_in(line.context.scene, one) for one in remains)


def _is_only_a_landmark(line: Line, name: str) -> bool:
    """As in "you shelter behind the tractor"."""
    rest = pattern("a_landmark").sub("", line.script.text)
    return rest != line.script.text and name not in (
        gazetteer.threat_in(line.context.scene, rest),
        gazetteer.animal_in(rest),
    )


def grounded(line: Line, clauses: Sequence[Told], claim: Claim) -> Claim | None:
    """As its clause has it, if it stands at all. What a player says of a threat, or of another's death, is talk."""
    told = max(clauses, key=lambda one: one.words.shared_with(claim.extent), default=None)
    if told is None or not told.words.overlaps(claim.extent):
        return claim
    intent = claim.intents[0]
    if isinstance(intent, Go):
        return None if intent.place and _is_only_a_spot(line, told, intent) else _journey(line, told, claim, intent)
    if not any(one.real for one in clauses if one.words.overlaps(claim.extent)):
        return None
    match intent:
        case Befalls("held", by="") if not has("a_trap", told.sentence):
            holder = next((one.threat for one in reversed(clauses) if one.threat and one.start <= told.start), "")
            return _befalling(line, told, claim, replace(intent, by=holder))
        case Befalls():
            return _befalling(line, told, claim, intent)
        case Dies(rabbit):
            of_another = rabbit in line.context.table.sheets and told.voice not in (None, rabbit)
            unmeant = has("seeking_consent", line.script.text) or has("feigning", told.text)
            return None if of_another or unmeant else _of_whom(line, told, claim)
        case ThreatMoves(name):
            absent = (
                _is_only_its_remains(line, told)
                or _is_only_a_landmark(line, name)
                or (has("a_habit", told.text) and not has("to_you", told.sentence))
            )
            another = gazetteer.animal_in(line.text) not in ("", name) and not gazetteer.threat_in(
                line.context.scene, line.text
            )
            return (
                None
                if told.voice
                or (another and not told.threat)
                or (absent and not gazetteer.threat_here(line.context.scene, name))
                else claim
            )
        case HourComes():
            return claim if tells_the_hour(told) else None
    return claim
