"""Answers that the scene already holds. Nothing here changes it."""

from gm_assistant.content.nouns import PORTION
from gm_assistant.gm import country, looking, portraits, things, threads
from gm_assistant.gm.voice import Voice
from gm_assistant.text import capitalised, listing
from gm_assistant.world import scenery
from gm_assistant.world.errands import want_of
from gm_assistant.world.inquiries import ANYTHING, Inquiry
from gm_assistant.world.stage import Menace, Site
from gm_assistant.world.things import Thing

_HOW_FAR = {
    "far": "a good way off, toward {beyond}: a hundred hops, or more",
    "near": "near: thirty hops away, and not much in between",
    "close": "close: five or six bounds away",
    "upon": "upon you",
}
_SENSED_BY = {"smell": "smell", "looks": "look", "kind": "look", "about": "look", "what": "look"}
_NEEDING_IT = ("where", "distance", "inside", "behind", "under", "upon", "size", "height", "depth", "colour")
OF_A_SIGN = (*ANYTHING, "maker", "why", "startled", "departure", "presence", "leads", "smell", "looks", "kind", "which")
_MOST_LISTED = 4


def _having(voice: Voice, wanted: str) -> list[str]:
    return [thing.the for thing in scenery.things_here(voice) if wanted in scenery.properties(voice, thing)][
        :_MOST_LISTED
    ]


def way_to(voice: Voice, place: str) -> str:
    route = [] if place == voice.stage.place_name else [stop.name for stop in country.route_to(voice, place)]
    if len(route) > 1:
        return f"{capitalised(place)} is a fair way off, by {', then '.join(route[:-1])}."
    return f"{capitalised(place)} is the next place along from here." if route else f"This is {place}."


def how_far(voice: Voice, threat: Menace) -> str:
    return voice.word(f"{{threat}} is {_HOW_FAR[threat.distance]}.", threat)


def no_sign_of(voice: Voice, threat: str) -> str:
    if threat == voice.stage.country.get(voice.stage.place_name, Site()).haunt:
        return voice.aside("watch.went", None, words=threat)
    return voice.aside("watch.unseen" if voice.stage.lurking else "watch.gone", None, words=threat)


def _of_a_threat(voice: Voice, threat: Menace, facet: str) -> str:
    if facet in ("where", "distance", "fate"):
        return how_far(voice, threat)
    if facet == "count":
        many = f"watch.count.{threat.entry}"
        return voice.aside(many) if voice.library.has_table(many) else f"One {threat.name}, which is enough."
    return looking.at_a_threat(voice, threat) if facet in ("looks", "kind", *ANYTHING) else ""


def thing_of(voice: Voice, inquiry: Inquiry) -> Thing | None:
    """The one that is here, or else such a one as could be."""
    named = inquiry.thing
    if named is None or named.absent:
        return None
    return scenery.thing_called(voice, named.name, voice.play.table.me) or scenery.new_thing(
        voice, named.name, named.kind
    )


def _of_a_thing(voice: Voice, inquiry: Inquiry) -> str:
    thing, facet = thing_of(voice, inquiry), inquiry.facet
    if thing is None:
        missing = inquiry.thing and facet in _NEEDING_IT and set(inquiry.sorts).isdisjoint(("place", "folk", "beast"))
        return looking.absent(voice, inquiry.thing.name) if missing and inquiry.thing and not inquiry.place else ""
    if facet in ("freshness", "age") and thing.cause and voice.on_stage(thing.cause):
        return voice.aside("glance.fresh")
    if thing.cause and facet in OF_A_SIGN:
        return things.line_for(voice, thing, "look")
    if not {"scent", "sound", "folk", "human"}.isdisjoint(inquiry.sorts):
        return ""
    here = scenery.thing_called(voice, thing.name)
    if facet == "where" and here:
        return voice.word("{thing} {is} here, a few hops off.", None, **things.blanks(thing))
    made_up = facet in ANYTHING and not here and thing.kind == PORTION  # "what is the other half?"
    return things.line_for(voice, thing, _SENSED_BY[facet]) if facet in _SENSED_BY and not made_up else ""


def _of_a_place(voice: Voice, place: str, facet: str) -> str:
    entry = voice.setting.place(place)
    if facet in ("where", "distance"):
        return way_to(voice, place)
    if facet == "name":
        return f"Rabbits call it {place}, and nothing grander."
    if facet in ("leads", "behind") and (paths := [other.name for other in voice.setting.neighbours(place)]):
        return f"From {place}, paths lead to {listing(paths)}."
    if facet in ("looks", "about", "what", "inside") and entry:
        seen = listing([thing.the for thing in scenery.things_at(voice, place)][:_MOST_LISTED])
        return f"{capitalised(place)}. {voice.in_turn(entry.looks[:1])} It has {seen}."
    return ""


def _of_the_scene(voice: Voice, inquiry: Inquiry) -> str:
    stage = voice.stage
    match inquiry.facet:
        case "owed":
            return (
                " ".join(thread.text for thread in threads.in_order(voice)[:3]) or "You owe nothing to anybody, so far."
            )
        case "who" | "what" if not (inquiry.terms or inquiry.subject):
            return at_a_glance(voice, "danger") if stage.threats else voice.aside("glance.nobody")
        case "need" if want := want_of(voice):
            return voice.if_welcome(want.need)
        case "distance" if not inquiry.subject:
            return way_to(voice, country.destination(voice))
        case facet if facet in _NEEDING_IT and not (inquiry.terms or inquiry.subject):
            seen = listing([thing.the for thing in scenery.in_view(voice)][:_MOST_LISTED], "or")
            return f"Which do you mean: {seen}?" if seen else "Which do you mean?"
        case "cover" if stage.cut_off:
            return voice.word("You are cut off from {refuge}. The next cover is at {beyond}.")
        case "cover":
            return voice.word("The nearest cover is {refuge}, a short dash away.")
        case "weather" if storm := next((threat for threat in stage.seen if threat.kind == "weather"), None):
            return f"The {storm.name} is all the weather there is."
        case "food" if inquiry.place in ("", stage.place_name) and (food := _having(voice, "food")):
            return f"There is eating here: {listing(food)}."
        case "drink" if water := _having(voice, "drink"):
            return f"There is water here: {listing(water)}."
        case "drink":
            routes = voice.setting.routes_from(stage.place_name)
            wet = (name for name, route in routes.items() if route and "water" in route[-1].tags)
            return next((way_to(voice, name) for name in wet), "There is only the dew, and what is in the grass.")
    return ""


def answer(voice: Voice, inquiry: Inquiry) -> str:
    threat, facet = voice.on_stage(inquiry.threat), inquiry.facet
    if threat and threat in voice.stage.seen:
        return _of_a_threat(voice, threat, facet)
    if inquiry.threat and facet in ("where", "distance", "doing", "fate"):
        return no_sign_of(voice, inquiry.threat)
    if (
        inquiry.rabbit
        and facet in ("where", "distance")
        and inquiry.rabbit in (*voice.company, *voice.play.table.sheets)
    ):
        return f"{inquiry.subject} is here."
    if inquiry.rabbit and facet in ("where", "distance", "fate") and voice.play.is_npc(inquiry.rabbit):
        return portraits.whereabouts(voice, inquiry.rabbit)
    beast = inquiry.subject.removeprefix("the ")
    if facet in ("where", "distance", "fate") and beast in (*voice.stage.talk.creatures, *voice.stage.talk.names):
        name = voice.stage.talk.names.get(beast) or capitalised(inquiry.subject)
        return f"{name} {'is here, close by you' if beast in voice.stage.talk.creatures else 'stayed behind'}."
    if inquiry.rabbit and facet == "name":
        return f"{inquiry.subject}."
    if inquiry.rabbit in voice.company and facet in ("looks", "colour"):
        return looking.at_a_rabbit(voice, inquiry.rabbit)
    return (
        _of_the_scene(voice, inquiry)
        or (_of_a_place(voice, inquiry.place, facet) if "place" in inquiry.sorts else "")
        or _of_a_thing(voice, inquiry)
    )


def company(voice: Voice) -> str:
    table = voice.play.table
    playing = [voice.play.name(sheet.rabbit) for sheet in table.present if not sheet.apart and sheet.rabbit != table.me]
    others = listing([*playing, *portraits.present(voice)])
    here = f"With you: {others}." if others else "Nobody but you."
    about = "The rest of the warren is in earshot." if voice.stage.at_home else ""
    return " ".join(
        filter(None, [here, about, *(f"And there is the {threat.name}." for threat in voice.stage.seen[:1])])
    )


def at_a_glance(voice: Voice, question: str) -> str:
    """One of Pay Attention's questions, asked with no hold to spend."""
    stage = voice.stage
    if question == "flee":
        return _of_the_scene(voice, Inquiry("cover"))
    if question == "danger" and stage.threat:
        return how_far(voice, stage.threat)
    more = {"danger": ".lurking" * bool(stage.lurking), "still": ".threat" * bool(stage.threat)}.get(question, "")
    other = {"npc": f"the {stage.threat.name}"} if stage.threat and not voice.face else {}
    return voice.aside(f"glance.{question}{more}", None, **other)
