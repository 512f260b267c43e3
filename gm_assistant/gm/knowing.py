"""Answering a question that is known by its meaning: from the world, or else with its saying's lines."""

from collections.abc import Callable

from gm_assistant.gm import answers, counsel, looking, plain_sight, threats, watching
from gm_assistant.gm.home import telling
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.text import listing
from gm_assistant.world import folk
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.inquiries import HandedOver, Inquiry, bearing_on

_MOST_NAMED = 8


def _who_you_are(voice: Voice, inquiry: Inquiry) -> str:
    rabbit = voice.rabbits[0]
    stats, sex = voice.play.table.sheets[rabbit].stats, voice.play.kin.rabbit(rabbit).sex or "rabbit"
    best = voice.aside(f"self.{max(stats, key=stats.__getitem__)}.max")
    worst = voice.aside(f"self.{min(stats, key=stats.__getitem__)}.min")
    who = f"You are {voice.play.name(rabbit)}, a {sex} of {voice.setting.home.name}: {best}, {worst}."
    return f"{who} {looking.at_a_rabbit(voice, rabbit)}"


def _health(voice: Voice, inquiry: Inquiry) -> str:
    sheet = voice.play.table.sheets[voice.rabbits[0]]
    body = "held" if sheet.held else "scarred" if sheet.scars else "whole"
    nerve = "calm" if not sheet.panic else "shaken" if 2 * sheet.panic <= sheet.max_panic else "frayed"
    return f"{voice.aside(f'self.{body}')} {voice.aside(f'self.{nerve}')} Panic {sheet.panic}/{sheet.max_panic}."


def _exposure(voice: Voice, inquiry: Inquiry) -> str:
    return f"{voice.aside('glance.exposure')} {plain_sight.at_a_glance(voice, 'flee')}"


def _ways(voice: Voice, inquiry: Inquiry) -> str:
    if threat := voice.stage.threat:
        return f"{plain_sight.at_a_glance(voice, 'flee')} {watching.tell_of(voice, threat, 'senses')}"
    paths = listing(place.name for place in voice.setting.neighbours(voice.stage.place_name))
    onward = "" if paths and at_the_goal(voice) else counsel.route(voice, Inquiry())
    return f"{f'Paths lead to {paths}.' * bool(paths)} {onward}".strip()


def _well_disposed(voice: Voice, sign: int) -> str:
    """Those who think well of the players, or else ill."""
    kin = voice.play.kin
    known = dict.fromkeys((*voice.stage.talk.along, *kin.noted("favour" if sign > 0 else "grudge")[-_MOST_NAMED:]))
    names = [
        voice.play.name(one)
        for one in known
        if voice.play.is_npc(one)
        and (folk.is_a_friend(kin, voice.stage, one) if sign > 0 else folk.regard(kin, one) < 0)
    ]
    return voice.aside(f"regard.{'friends' if sign > 0 else 'foes'}{'.none' * (not names)}", None, words=listing(names))


_FROM_THE_WORLD: dict[str, Callable[[Voice, Inquiry], str]] = {
    "advice": counsel.advice,
    "use": counsel.use,
    "hidden": counsel.hidden,
    "route": counsel.route,
    "safer": counsel.safer,
    "arrival": counsel.arrival,
    "progress": counsel.progress,
    "ways": _ways,
    "going": counsel.going,
    "self": _who_you_are,
    "health": _health,
    "exposure": _exposure,
    "friends": lambda voice, _: _well_disposed(voice, 1),
    "foes": lambda voice, _: _well_disposed(voice, -1),
}


def _written(voice: Voice, inquiry: Inquiry, means: str) -> str:
    """Lore is kept. Other lines follow the scene."""
    among, name = inquiry.saying
    if means not in ("lore", "local"):
        saying = voice.library.sayings[among].get(name)
        return (
            voice.in_turn(saying.lines, voice.on_stage(inquiry.threat) if means == "threat" else None) if saying else ""
        )
    kept = Inquiry(name, (name,), sorts=("folk",) * (means == "lore"))
    return answers.known(voice, kept) or answers.remember(
        voice, kept, voice.answer_to(among, name), voice.pending_topics
    )


def _answer(voice: Voice, inquiry: Inquiry, means: str) -> str:
    sort, _, what = means.partition(".")
    threat = voice.on_stage(inquiry.threat)
    match sort:
        case "threat" if threat is None or threat.distance == "lurking":
            return watching.by_repute(voice, threats.called(voice, inquiry.threat), what)
        case "threat" if threat:
            return ("" if what else _written(voice, inquiry, means)) or watching.tell_of(voice, threat, what)
        case "home" if voice.stage.home.founded and (told := telling.of_topic(voice, what)):
            return told
        case "having":
            return counsel.having(voice, what)
        case "is":
            return counsel.whether_it_is(voice, inquiry, what)
        case "facet":
            return answers.answer(voice, Inquiry(what, rabbit=inquiry.rabbit if what == "regard" else None))
        case _ if means in _FROM_THE_WORLD:
            return _FROM_THE_WORLD[means](voice, inquiry)
    facts = (fact for fact in bearing_on(voice.stage, inquiry) if fact.declared or means == "mine")
    declared = [fact for fact in facts if inquiry.facet in fact.facets]
    if declared:
        return voice.again(declared[0].text, declared[0].topics)
    if means == "mine":
        voice.play.emit(HandedOver(inquiry))
    return _written(voice, inquiry, means)


def respond(voice: Voice, act: Act) -> None:
    """What the question means is the act's subject. With nothing to say of that, it is answered as any other."""
    inquiry = Inquiry.of(act)
    if text := _answer(voice, inquiry, act.subject):
        voice.tell(text, apart=True)
    else:
        answers.respond(voice, act)
