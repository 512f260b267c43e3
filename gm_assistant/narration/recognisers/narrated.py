"""What a GM's narration does to the scene, by the phrasings of intents/table.yaml and the reader together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, dropwhile, groupby

from gm_assistant.content.schema import TIMES
from gm_assistant.narration import gazetteer
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.intents import (
    Befalls,
    ComesOrGoes,
    Dies,
    Go,
    HourComes,
    ThreatMoves,
)
from gm_assistant.narration.line import NARRATED, TAKEN_AS_READ, Claim, Line
from gm_assistant.narration.prep.names import beasts_in, only_mentioned
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers import arrivals, declarations, sheet_changes
from gm_assistant.narration.table.grounding import grounded, tells_the_hour
from gm_assistant.narration.table.places import place_told
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.telling import Told, chance_over, claim_of, told_in
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world.remarks import Party

_LIKELY, _POSSIBLE = 0.85, 0.45  # what a phrasing is worth by itself
_IN_FEET = {"in": 0.1, "ho": 2, "pa": 3, "st": 3, "ya": 3, "me": 3, "fe": 1, "fo": 1, "le": 2, "bo": 4}
_VAGUE_NUMBERS = {"a": 1, "few": 3, "couple": 2, "dozen": 12, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_DISTANCES = ("far", "close", "near", "upon", "gone")  # of two in a clause, the later counts
_CLOSE, _NEAR = 16, 130  # feet


def _measured(found: re.Match[str]) -> str:
    count = found["count"].split()[-1] if found["count"] != "couple of" else "couple"
    feet = (number_of(count) or _VAGUE_NUMBERS.get(count, 100)) * _IN_FEET[found["unit"][:2]]
    return "close" if feet <= _CLOSE else "near" if feet <= _NEAR else "far"


def _distance(told: Sequence[Told], now: str) -> str:
    """The last that is given. Coming on, and drawing off, count only where no distance is."""
    said = [one.text for one in told if one.real]
    measured = [_measured(found) for text in said for found in pattern("measure").finditer(text)]
    plain = [text for text in said if not has("denial", text)]
    stated = [key for text in said for key in _DISTANCES if has(key, text) and (text in plain or key == "near")]
    ends_coming_on = plain and has("coming_on", plain[-1]) and not has("drawing_off", plain[-1])
    lingers = has("lingering", " ".join(dropwhile(lambda text: not has("gone", text), said))) or (
        ends_coming_on and not has("gone", plain[-1])
    )
    if now and any(has("no_threat", text) for text in said):
        return "gone"
    if "gone" in stated and not lingers and (stated[-1] == "gone" or not measured):
        return "gone" if now else ""
    if distance := next(reversed([key for key in stated if key != "gone"] + measured), ""):
        if distance == now == "far" and any(has("coming_on", text) for text in plain):
            return "closer"
        return "upon" if distance == now == "close" and any(has("striking", text) for text in plain) else distance
    if now and not ends_coming_on and ("gone" in stated or any(has("drawing_off", text) for text in plain)):
        return "far" if now in ("near", "far") else "near"
    if any(has("coming_on", text) for text in plain):
        return "closer"
    shown = not now and plain and has("showing", told[-1].sentence)
    return ("far" if has("faintly", told[-1].sentence) else "about") if shown else ""


def _is_in_view(line: Line, one: Told) -> bool:
    """In a scene, whoever is told of as doing something now is there."""
    main = pattern("subordinating").split(one.text)[0]
    bare = one.text == one.opening and len(main.split()) == 1 and not one.sentence.endswith(f"{main} .")
    lasting = chance_over(line, one.words, "declare.fact", "declare.backstory", "declare.prep", "family") > _POSSIBLE
    absent = (
        bare
        or lasting
        or has("a_habit", one.sentence)
        or any(has(key, main) for key in ("denial", "not_here", "abiding"))
    )
    return bool(line.context.stage.place and one.real and not (absent or one.voice or "QUOTE" in one.text))


def _threats(line: Line, told: list[Told]) -> Iterator[Claim]:
    scene = line.context.scene
    for name in dict.fromkeys(one.threat for one in told if one.threat):
        own = [one for one in told if one.threat == name]
        here = next((threat.distance for threat in scene.stage.seen if threat.name == name), "")
        unveiled = not here and has("unveiling", own[0].text)  # "Far off, something moves. It is the owl"
        leading = [one for one in told if (unveiled or one.sentence == own[0].sentence) and one.end < own[0].start]
        own = [*(one for one in leading if not (one.threat or one.subject or has("no_part_of_it", one.text))), *own]
        prepped = any(name in (one.animal, one.threat) for one in beasts_in(line.context, line.written))
        if distance := _distance(own, here) or ("about" if prepped and not here and _is_in_view(line, own[-1]) else ""):
            entry = scene.entry_called(name)
            sweeping = entry and entry.kind == "weather" and has("sweeping_in", own[-1].sentence)
            alive = entry and (entry.kind == "predator" or (entry.kind == "human" and scene.stage.place))
            worth = _LIKELY if here or sweeping or alive or prepped else _POSSIBLE
            kinds = ("declare.threat", "declare.arrives", "declare.leaves")
            claim = claim_of(line, own, worth, kinds, ThreatMoves(name, distance, line.text))
            others = [one for one in told if one.subject and own[0].start < one.start < own[-1].start]
            yield replace(claim, extent=own[-1].words) if others else claim


def _meant(line: Line, one: Told, words: str) -> tuple[RabbitId, ...]:
    """A name, a "you", or the "her" of whoever was last told of."""
    script, sheets = line.script, line.context.table.sheets
    at = one.start + one.text.find(words)
    if company := next((each for each in line.companies if each.overlaps(Extent(at, at + len(words)))), None):
        return company.rabbits
    if has("to_you", words):
        return one.you
    lately = (rabbit for rabbit in line.context.recent if rabbit in sheets)
    return script.named(words) or one.subject or script.named(script.text[: one.start])[-1:] or tuple(lately)[:1]


def _whom(line: Line, one: Told, key: str) -> tuple[RabbitId, ...] | None:
    """Those to whom it happens, if it does. A phrasing's one group says who."""
    found = pattern(key).search(one.text)
    if found is None or has("denial", one.text[: found.end()].replace("cant", "")):
        return None
    words = next(filter(None, found.groups()), "")
    if has("person", words) and one.threat and one.text.startswith(words):
        return None
    return _meant(line, one, words)


def _holds(line: Line, told: list[Told]) -> Iterator[Claim]:
    table = line.context.table
    held = tuple(sheet.rabbit for sheet in table.present if sheet.held)
    for one in told:
        by_a_rabbit = one.subject and any(rabbit in table.sheets for rabbit in one.subject)
        seized = None if by_a_rabbit or has("myself", one.text) else _whom(line, one, "seizing")
        caught = seized if seized is not None else _whom(line, one, "being_held")
        if caught := tuple(rabbit for rabbit in caught or () if rabbit in table.sheets):
            by = one.threat or next((each.threat for each in told if each.threat and each.end < one.start), "")
            by = "" if has("a_trap", one.sentence) and not gazetteer.threat_in(line.context.scene, one.text) else by
            worth = _LIKELY if one.threat or seized is None else _POSSIBLE
            yield claim_of(line, [one], worth, ("declare.held",), Befalls("held", caught, 1, by, line.text))
        elif held and not has("myself", one.text) and (loosed := _whom(line, one, "freeing")) is not None:
            freed = tuple(rabbit for rabbit in loosed if rabbit in held) or (held if len(held) == 1 else ())
            if freed and not (one.subject and has("striving", one.sentence)):
                yield claim_of(line, [one], _LIKELY, ("declare.freed",), Befalls("freed", freed, words=line.text))


def _dying(line: Line, one: Told, held: tuple[RabbitId, ...]) -> tuple[RabbitId, ...]:
    """With nobody named, "she is dead" is of the only rabbit who is held, and so is "she is gone"."""
    script, found = line.script, pattern("dying").search(one.text)
    if script.named(script.text[: one.end]) and (named := _whom(line, one, "dying")):
        return named
    lost = has("lost_for_good", one.text) and has("condoling", script.text) and set(script.named(one.text)) <= set(held)
    unnamed = found and not script.named(one.text) and not gazetteer.threat_in(line.context.scene, line.text)
    sex = line.context.kin.rabbit(held[0]).sex if len(held) == 1 else None
    return held if sex and (lost or (unnamed and has(f"of_a_{sex}", one.text) and not has("denial", one.text))) else ()


def _deaths(line: Line, told: list[Told]) -> Iterator[Claim]:
    held = tuple(sheet.rabbit for sheet in line.context.table.present if sheet.held)
    for at, one in enumerate(told):
        dying = _dying(line, one, held)
        by_a_rabbit = one.subject and dying != one.subject and any(one.subject)
        for rabbit in dying if not has("myself", one.text) else ():
            if line.context.kin.rabbit(rabbit).alive and not (by_a_rabbit and not has("killing", one.text)):
                about = [one, *(after for after in told[at + 1 : at + 2] if has("gone_too", after.text))]
                cause = f"the {one.threat}" if one.threat else ""
                said = line.text[one.words.start : one.words.end]
                claim = claim_of(line, about, _LIKELY, ("declare.death", "retire"), Dies(rabbit, cause, said))
                yield replace(claim, score=claim.score**0.5) if rabbit in held else claim


def _hours(line: Line, told: list[Told]) -> Iterator[Claim]:
    travelling = line.chance("go") > 0.5
    for one in reversed([one for one in told if one.real]):
        hour = next((hour for hour in TIMES if has(f"at_{hour}", one.text)), None) or gazetteer.hour_in(one.text)
        plain = has("hour_told", one.text)
        if hour and (plain or has("hour_given", one.text)) and tells_the_hour(one):
            worth = _LIKELY if plain or travelling or has("to_you", one.sentence) else _POSSIBLE
            yield claim_of(line, [one], worth, ("declare.hour",), HourComes(hour))
            return


def _a_place_of_ones_own(line: Line, one: Told) -> Go | None:
    """However they all get into one that the GM has prepped, or the hour is said to be there, they are there."""
    for found in pattern("at_a_place").finditer(one.text):
        before = one.text[: found.start()].strip()
        setting = has("the_hour_there", before) or (has("all_of_you", before) and not has("passing", before))
        going = place_told(line.context, found["place"]) if setting else None
        if going and (line.context.stage.prep.called(going.place) or has("the_hour_there", before)):
            return going
    return None


def _partings(line: Line, told: list[Told]) -> Iterator[Claim]:
    apart = tuple(sheet.rabbit for sheet in line.context.table.present if sheet.apart)
    for one in told:
        if len(line.context.table.present) > 1 and (found := pattern("staying_behind").search(one.text)):
            parting = Befalls("apart", line.script.named(found[0]), words=line.text)
            yield claim_of(line, [replace(one, real=one.real**0.5)], _LIKELY, ("declare.apart",), parting)
        elif (
            has("losing_the_others", one.text)
            and not one.voice
            and (lost := sheet_changes.given_to(line, one)[:1] if one.subject else one.you)
        ):
            yield claim_of(line, [one], _LIKELY, ("declare.apart",), Befalls("apart", lost, words=line.text))
        elif apart and has("regrouping", one.text) and not has("denial", one.text):
            back = tuple(rabbit for rabbit in one.subject if rabbit in apart) or apart * (not one.threat)
            yield claim_of(
                line,
                [one],
                _LIKELY * bool(back),
                ("declare.rejoins",),
                Befalls("rejoins", back or apart, words=line.text),
            )


def _places(line: Line, told: list[Told]) -> Iterator[Claim]:
    scene = line.context.scene
    for _, group in groupby(told, lambda one: one.sentence):
        sentence = list(group)
        for one in sentence:
            runs_on = has("you_do", sentence[0].text) and not pattern("doer").match(one.text)
            found = pattern("arriving").search(f"you {one.text}" if runs_on else one.text)
            said = found["place"] if found else ""
            noun = pattern("after_a_place").sub("", said).strip()
            after = found.string[found.start("place") + len(noun) :] if found else ""
            going = place_told(line.context, noun, after) if noun else None
            if not (going := going or _a_place_of_ones_own(line, one)):
                continue
            together = has("all_of_you", one.sentence) or has("cutting_to", one.text) or has("the_hour_there", one.text)
            if going.place != scene.stage.place_name and not has("denial", one.text):
                yield claim_of(line, [one], _LIKELY if together else _POSSIBLE, ("go",), going)


def _comings(line: Line, told: list[Told]) -> Iterator[Claim]:
    """One of the GM's rabbits comes on, or goes. It costs nothing to be wrong that one is here."""
    context, script = line.context, line.script
    for one in told:
        shown = pattern("presenting").match(one.text) if "?" not in one.sentence else None
        seen = next(script.found("seen_there", one), None)
        rabbits = script.named(shown[0] if shown else seen[0] if seen else "") or one.subject * (
            not has("dying", one.text)
        )
        comes, goes = (chance_over(line, one.words, f"declare.{kind}") for kind in ("arrives", "leaves"))
        goes = max(goes, _LIKELY * (has("going_off", one.text) and not one.voice))
        here = (
            shown or has("coming_up", one.text) or (goes < _POSSIBLE and "NPC" in one.text and _is_in_view(line, one))
        )
        comes = _LIKELY if here else comes
        for rabbit in rabbits if max(comes, goes) > _POSSIBLE else ():
            npc = rabbit in context.kin and rabbit not in context.table.sheets and context.kin.rabbit(rabbit).alive
            if npc and (comes > goes) != (rabbit in context.scene.company):
                coming = ComesOrGoes(Party("rabbit", rabbit), comes > goes, announced=bool(shown))
                yield Claim((coming,), TAKEN_AS_READ, max(comes, goes) * bool(one.real), NARRATED)
        for name in only_mentioned(context, line.text[one.words.start : one.words.end]):
            if _is_in_view(line, one) and has("appearing", one.text.replace(fold(name), "NPC0")):
                yield Claim(
                    (ComesOrGoes(Party("rabbit", name=name), True, announced=True),), TAKEN_AS_READ, _LIKELY, NARRATED
                )


def happenings(line: Line) -> Iterator[Claim]:
    """All that the reader or a phrasing hears happen. At a table, it must also bear being read in its clause."""
    told = told_in(line)
    hearers = (
        _threats,
        _holds,
        sheet_changes.panic,
        _deaths,
        _hours,
        sheet_changes.forward,
        _partings,
        _places,
        _comings,
    )
    phrased = (hear(line, told) for hear in hearers if told and line.context.table.sheets)
    for claim in chain(declarations.declared(line), arrivals.journeys(line, told), *phrased):
        if claim.score and (kept := grounded(line, told, claim)):
            yield kept
