"""Looking, and handling things."""

from msgspec.structs import replace

from gm_assistant.game.handlers.doings import is_under_way
from gm_assistant.game.turn import Turn
from gm_assistant.gm import asides, looking, plain_sight, portraits
from gm_assistant.gm.adventures import clues
from gm_assistant.gm.voice import Voice
from gm_assistant.narration.intents import Handle, Look, Rule, Scheme
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.views.scene import scene_recap, threat_status
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.things import Named

_GOES_WITHOUT_SAYING = {"eat": "food", "drink": "drink", "climb": "high", "enter": "cover", "gnaw": "gnawable"}
_MOST_NOTICED = 4
_GENTLE = ("touch", "use", "mark", "approach")
_LETTING_GO = ("drop", "put", "give", "lend", "throw", "bury", "plant", "hide", "show")


def look_around(turn: Turn) -> None:
    voice, table, stage = turn.voice, turn.world.table, turn.world.stage
    playing = [sheet for sheet in table.present if not sheet.apart]
    here = [turn.name(sheet.rabbit) + " (held)" * sheet.held for sheet in playing] + portraits.present(voice)
    paths = [place.name for place in voice.setting.neighbours(stage.place_name)]
    things = [thing.name for thing in scenery.in_view(voice)] if table.mode == "solo" else []
    whereabouts, *ends = scene_recap(stage, table) or ["No scene is set. Say where you are, or use /place."]
    seen = voice.place if table.mode == "solo" and not stage.threat else None
    lines = [
        f"{whereabouts} {voice.in_turn(seen.looks) if seen else ''}",
        looking.whereabouts(voice),
        *ends,
        f"Things: {', '.join(things)}." if things else "",
        " ".join([f"Here: {listing(here)}." if here else "", f"Paths lead to {listing(paths)}." if paths else ""]),
        " ".join(looking.carrying(voice, one.rabbit) for one in playing if scenery.carried_by(voice, one.rabbit)),
    ]
    turn.tell("\n".join(line.strip() for line in lines if line.strip()))
    turn.reply.answer = {
        "place": stage.place_name or None,
        "time": stage.time,
        "present": [*(turn.name(sheet.rabbit) for sheet in playing), *portraits.present(voice)],
        "things": things,
        "exits": paths,
        "threats": [{"name": one.name, "distance": one.distance, "step": one.step} for one in stage.seen],
    }


def inventory(turn: Turn, rabbit: RabbitId | None) -> None:
    table = turn.world.table
    asked_of = [rabbit] if rabbit else [sheet.rabbit for sheet in table.present]
    turn.tell(" ".join(looking.carrying(turn.voice, one) for one in asked_of))


def _act(move: str, actor: RabbitId | None, thing: Named, *cues: str) -> Act:
    answers: Answers = {"kind": (thing.kind,), "whole": (thing.part_of,), "told": (thing.told,)}
    return Act(move, actor, thing=thing.name, subject=thing.said, cues=cues, answers=answers)


def _at_a_rabbit(voice: Voice, rabbit: RabbitId) -> str:
    if rabbit in voice.play.table.sheets or rabbit in voice.company:
        return looking.at_a_rabbit(voice, rabbit)
    return portraits.portrait(voice, rabbit)


def _prospect(voice: Voice) -> str:
    stage, place = voice.stage, voice.place
    near = listing([thing.the for thing in scenery.in_view(voice)][:_MOST_NOTICED])
    paths, company = listing([one.name for one in voice.setting.neighbours(stage.place_name)]), portraits.present(voice)
    told = [
        f"{stage.whereabouts}. {voice.in_turn(place.looks) if place else ''}",
        voice.aside("thing.noticed", None, words=near) if near else "",
        f"With you: {listing(company)}." if company else "",
        f"Paths lead to {paths}." if paths else "",
        *(f"{threat_status(threat)}." for threat in stage.seen),
    ]
    return " ".join(one.strip() for one in told if one)


def look(turn: Turn, intent: Look) -> None:
    if not is_under_way(turn):
        return
    voice = turn.voice
    if threat := voice.on_stage(intent.threat):
        turn.tell(f"{looking.at_a_threat(voice, threat)} {threat_status(threat)}.")
    elif intent.told:
        turn.tell(voice.aside("thing.as-told", None, words=intent.told))
    elif intent.creature:
        turn.tell(
            f"{looking.at_a_creature(voice, intent.creature)} {clues.look_of(voice, animal=intent.creature)}".strip()
        )
    elif intent.rabbit or intent.stranger:
        turn.tell(_at_a_rabbit(voice, intent.rabbit) if intent.rabbit else looking.at_a_rabbit(voice, None))
        turn.tell(clues.look_of(voice, intent.rabbit) if intent.rabbit else "")
    elif place := voice.setting.place(intent.place):
        turn.tell(f"Not much of it can be seen from here. {plain_sight.way_to(voice, place.name)}")
    elif intent.thing is None and intent.in_prose:
        turn.tell(_prospect(voice))
    elif intent.thing is None:
        look_around(turn)
    elif intent.sought and not at_the_goal(voice):
        turn.tell(asides.errand_so_far(voice))
    elif intent.thing.absent:
        turn.tell(looking.absent(voice, intent.thing.name))
    else:
        turn.take(
            _act("gm.look", intent.actor, intent.thing, *["searching"] * intent.searching, *["sought"] * intent.sought)
        )


def _understood(voice: Voice, intent: Handle) -> Named | None:
    """The thing that a bare verb must mean: "drink" is of the water, and "drop" of what is carried."""
    if intent.verb == "leave":
        thing = scenery.thing_called(voice, voice.stage.nook)
    elif intent.verb in _LETTING_GO:
        thing = scenery.carried_by(voice, intent.actor)
    else:
        thing = scenery.having(voice, _GOES_WITHOUT_SAYING.get(intent.verb, ""), intent.actor)
    unasked_for = thing and intent.verb == "eat" and thing.kind == "hay"  # nobody eats a bed unless they say so
    return Named.of(thing) if thing and not unasked_for else None


def _with_no_thing(voice: Voice, intent: Handle) -> str:
    if intent.threat:
        return voice.aside("thing.on-a-threat", voice.on_stage(intent.threat))
    if intent.whom and intent.verb not in _LETTING_GO:
        here = intent.whom in (*voice.company, *voice.play.table.sheets)
        name = voice.play.name(intent.whom)
        return (
            voice.aside(f"thing.{'on' if intent.verb in _GENTLE else 'against'}-a-rabbit", None, words=name)
            if here
            else f"{name} is not here."
        )
    if intent.verb in _LETTING_GO and intent.actor:
        return looking.carrying(voice, intent.actor)
    if intent.verb == "eat":
        return voice.aside("aside.grazing")
    loose = [thing for thing in scenery.in_view(voice) if "portable" in scenery.properties(voice, thing)]
    near = loose if intent.verb in ("take", "all") else scenery.in_view(voice)
    offered = listing([thing.the for thing in near][:3], "or") or "whatever turns up"
    table = f"thing.bare.{intent.verb}"
    told = voice.aside(table if voice.library.has_table(table) else "thing.bare", None, words=offered)
    return f"{told} {asides.ways_on(voice)}" if intent.verb in ("compass", "leave") else told


def handle(turn: Turn, intent: Handle) -> None:
    """Gnawing a peg is no move, but where a peg is all that stands in the way, it calls for one."""
    if not is_under_way(turn):
        return
    voice = turn.voice
    aimed = intent.verb not in _LETTING_GO and (intent.threat or intent.whom)
    thing = intent.thing or (None if aimed else _understood(voice, intent))
    actor = intent.actor or next(iter(turn.world.table.sheets), None)
    if intent.sought and at_the_goal(voice) and not voice.anyone_held:
        turn.take(Act("gm.attempt", intent.actor, words=intent.words))
    elif intent.sought:
        turn.tell(asides.errand_so_far(voice))
    elif thing is None:
        turn.tell(_with_no_thing(voice, intent))
    elif thing.absent:
        turn.tell(looking.absent(voice, thing.name))
    else:
        act = _act("gm.handle", actor, thing, intent.verb)
        answers = {**act.answers, "other": (intent.other,)}
        turn.take(replace(act, targets=tuple(filter(None, [intent.whom])), foe=intent.threat, answers=answers))


def scheme(turn: Turn, intent: Scheme) -> None:
    if is_under_way(turn):
        actor = intent.actor or next(iter(turn.world.table.sheets), None)
        turn.take(Act("gm.scheme", actor, subject=intent.saying, answers={"deed": (intent.words,)}))


def rule(turn: Turn, intent: Rule) -> None:
    if is_under_way(turn):
        turn.take(intent.ruling.as_act(intent.actor or next(iter(turn.world.table.sheets), None)))
