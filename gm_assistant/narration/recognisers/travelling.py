"""Going on with a journey, following somebody, and who comes on the way or goes another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rulings.grammar import Step
from gm_assistant.narration.rulings.parts import doings, somebody
from gm_assistant.narration.whereabouts import where_is
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold, straighten
from gm_assistant.world import whereabouts
from gm_assistant.world.remarks import ALONE, EVERYBODY, WE, Party

_OVER_TALK, _OUTRIGHT = 1.2, 2.0  # scores


def _says(phrase: str, text: str) -> re.Match[str] | None:
    return phrasing("scene", "travelling", phrase).search(fold(text))


def _npcs_in(context: Context, text: str) -> list[RabbitId]:
    named = (one for one in context.kin.names_in(text) if one not in context.table.sheets)
    return [
        one
        for one in named
        if context.kin.rabbit(one).alive and not re.search(rf"(?i)\b(the|some) {re.escape(context.name(one))}", text)
    ]


def _after(context: Context, step: Step) -> i.Go | None:
    """To follow one who has left is to go where they are, and to follow a companion is to go on."""
    whom = (step.thing or step.where[1]).partition(" and ")[0]
    if place := where_is(context, whom):
        return i.Go(place) if context.scene.setting.place(place) else None
    party, stage = somebody(context, whom), context.stage
    leading = party and (party.rabbit in stage.talk.along or party.name in stage.talk.tagging_along)
    elsewhere = stage.heading or (stage.errand and stage.errand.unfinished and stage.errand.goal != stage.place_name)
    return i.Go() if leading and elsewhere else None


def onward(line: Line) -> Iterator[Claim]:
    """However much else the sentence has to say."""
    context = line.context
    if (line.reading.decision == "act" and line.reading.moves) or gazetteer.place_in(
        context.scene, line.text, elsewhere=True
    ):
        return
    for step in (step for doing in doings(line) for step in doing.steps):
        words = step.words.partition(",")[0]
        going = i.Go() if _says("onward", words) else _after(context, step) if _says("following", words) else None
        if going and (start := line.text.lower().find(words.lower())) >= 0:
            sentence = next(one for one in line.sentences if one.end() > start)
            spoken = line.text.rfind('"', sentence.start(), start)
            end = start + len(words) if '"' in line.text[start : sentence.end()] else sentence.end()
            yield Claim((going,), Extent(max(sentence.start(), spoken + 1), end), _OVER_TALK, "pattern")
            return


def time_to_go(line: Line) -> Iterator[Claim]:
    if line.context.in_a_solo_scene and not line.text.endswith("?") and (found := _says("time_to_go", line.text)):
        yield line.whole(i.Go(line.context.scene.setting.home.name * bool(found["back"])))


def where_asked(line: Line) -> Iterator[Claim]:
    """The record answers, unless they are lost."""
    context, stage = line.context, line.context.stage
    if not context.in_a_solo_scene or '"' in straighten(line.text):
        return
    if found := _says("where_is", line.text):
        who = found["who"] or found["who_2"]
        rabbit = next((one for one in _npcs_in(context, who) if fold(context.name(one)) == who), None)
        placed = rabbit and whereabouts.place_of(stage, rabbit) and not whereabouts.is_lost(stage, rabbit)
        yield from [line.whole(i.Ask("whereabouts", rabbit=rabbit))] * bool(placed)
    if (
        _says("roll_call", line.text)
        and not stage.at_home
        and (stage.talk.along or any(one.waiting for one in stage.posts.values()))
    ):
        yield line.whole(i.Ask("whereabouts"))


def _going_after(line: Line, leaving: Step) -> i.Go | None:
    steps = [step for doing in doings(line) for step in doing.steps]
    last = steps[-1] if steps[-1] != leaving and '"' not in line.text and not line.reading.moves else None
    place = gazetteer.place_in(line.context.scene, last.words, elsewhere=True) if last else None
    return i.Go(place.name) if place else None


def parting(line: Line) -> Iterator[Claim]:
    """ "We split up", "I send Tansy on to the pond", and "I leave Tansy here and go to the pond"."""
    context = line.context
    for step in (step for doing in doings(line) for step in doing.steps) if context.scene.company else ():
        party = somebody(context, step.thing) if step.verb == "send" and not step.purpose else None
        place = gazetteer.place_in(context.scene, step.rest, elsewhere=True) if party else None
        if party and party.rabbit in context.scene.company and place and len(doings(line)[0].steps) == 1:
            yield line.whole(i.ComesOrGoes(party, False, to=place.name), score=_OVER_TALK)
        elif step.verb == "leave" and _npcs_in(context, step.rest) and (onward := _going_after(line, step)):
            yield line.whole(onward, score=_OUTRIGHT)
        elif _says("parting", step.words) and context.stage.talk.along and len(line.sentences) == 1:
            yield line.whole(
                i.ComesOrGoes(Party(name=ALONE), False, along=True), i.Colour(mood="parted"), score=_OVER_TALK
            )


def thought_along(line: Line) -> Iterator[Claim]:
    """ "I thought that Tansy was with me" puts it right."""
    context = line.context
    for sentence in line.sentences[:4] if context.in_a_solo_scene and '"' not in straighten(line.text) else ():
        if found := _says("thought_along", sentence[0]):
            who = next(filter(None, found.groupdict().values()))
            rabbits = _npcs_in(context, who) or _left_behind(context) * bool(_says("the_others", who))
            if rabbits:
                joining = (i.ComesOrGoes(Party("rabbit", one), True, along=True, after_all=True) for one in rabbits)
                yield line.whole(*joining, score=_OUTRIGHT)
                return


def _left_behind(context: Context) -> list[RabbitId]:
    """Those who were spoken with at the last place."""
    stage = context.stage
    lately = (one for one in context.recent if one not in context.table.sheets and context.kin.rabbit(one).alive)
    left = [one for one in lately if whereabouts.place_of(stage, one) == stage.came_from]
    return left or list(stage.talk.along)


def _named(line: Line, told: str) -> Iterator[i.ComesOrGoes]:
    """Those who are said to come, and to stay."""
    context, coming = line.context, False
    for rabbit in _npcs_in(context, told):
        before, _, after = told.partition(fold(context.name(rabbit)))
        listed = coming and before.split()[-1:] in (
            ["and"],
            *([fold(context.name(one))] for one in _npcs_in(context, before)),
        )
        if _says("before_staying", before) and rabbit in context.scene.company:
            yield i.ComesOrGoes(Party("rabbit", rabbit), False, along=True)
        elif coming := bool(listed or _says("before_coming", before) or _says("after_coming", after)):
            at_hand = whereabouts.is_about(context.kin, context.stage, rabbit)
            yield from [i.ComesOrGoes(Party("rabbit", rabbit), True, along=True)] * (
                at_hand and rabbit not in context.stage.talk.along
            )
    talk = context.stage.talk
    for animal in (one for one in talk.creatures if one not in talk.tagging_along):
        before, found, after = told.partition(fold(talk.names.get(animal, f"the {animal}")))
        if found and (_says("before_coming", before) or _says("after_coming", after)):
            yield i.ComesOrGoes(Party("creature", name=animal), True, along=True)


def with_the_company(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """A journey is preceded by whoever its words bring along, or leave."""
    context = line.context
    going = (
        one
        for one in found
        if isinstance(one, i.Go) or (isinstance(one, i.MakeMove) and one.act.to and one.act.move in ("bolt", "sneak"))
    )
    if not context.in_a_solo_scene or (journey := next(going, None)) is None:
        return list(found)
    told = fold(" ".join(straighten(line.text).split('"')[::2]))
    already = {one.who for one in found if isinstance(one, i.ComesOrGoes)}
    company = [one for one in _named(line, told) if one.who not in already]
    sort = next((sort for sort in (ALONE, EVERYBODY, WE) if _says(sort, told)), "")
    if (
        sort
        and not (sort == WE and (company or already or _npcs_in(context, told)))
        and not (company and sort == EVERYBODY and "together" in told)
    ):
        company.append(i.ComesOrGoes(Party(name=sort), sort != ALONE, along=True))
    at, leaving = found.index(journey), _says("at_an_hour", told)
    if isinstance(journey, i.Go) and leaving and not journey.hour and not any(isinstance(one, i.Wait) for one in found):
        journey = replace(journey, hour=gazetteer.hour_in(leaving[0]))
    return [*found[:at], *company, journey, *found[at + 1 :]]
