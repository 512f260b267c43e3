"""What NPCs know of the world. It is true, and is told the same way next time."""

from collections.abc import Callable

from gm_assistant.content.schema import TIMES, Place, Threat
from gm_assistant.gm import country, faces, things, threats
from gm_assistant.gm.home import telling
from gm_assistant.gm.talkers import Talker, once_a_scene
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.text import listing
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.events import FactSet
from gm_assistant.world.inquiries import declared_of
from gm_assistant.world.remarks import Remark
from gm_assistant.world.stage import Fact
from gm_assistant.world.things import Thing

_HOURS = frozenset({*TIMES, "light"})
_WORTH_TELLING = (
    "dangerous",
    "drink",
    "food",
    "smelly",
    "alive",
    "narrow",
    "cover",
    "noisy",
    "trail",
    "high",
    "diggable",
)


def _haunts(voice: Voice, entry: Threat, place: Place) -> bool:
    at_any_hour = voice.surroundings(place) | _HOURS
    return "home" not in place.tags and fits(entry.fits, at_any_hour) and voice.welcome(entry.topics, entry.harsh)


def haunt_of(voice: Voice, place: Place) -> str:
    """The threat that a place is known for. Once told of, it is the likeliest to be met there."""
    entries = voice.library.threats.values()
    likely = [entry.name for entry in entries if entry.kind in ("predator", "human") and _haunts(voice, entry, place)]
    known = threats.haunting(voice.stage, place.name)
    if known or not likely:
        return known if voice.may_mention(known) else ""
    name = voice.play.chance.choice(likely, "haunt")
    voice.play.emit(FactSet(Fact(threats.haunt_key(place.name), True, name, lasting=True)))
    return name


def warning_of(talker: Talker, place: Place) -> str:
    haunt = haunt_of(talker.voice, place)
    return talker.line("place.haunt", threat=f"the {haunt}") if haunt else ""


def _way_to(talker: Talker, place: Place) -> str:
    route = country.route_to(talker.voice, place.name)
    table = "place.far" if len(route) > 1 else "place.near" if route else "place.here"
    return talker.line(table, place=place.name, beyond=route[0].name if route else "")


def of_place(talker: Talker, name: str) -> str:
    place = talker.voice.setting.place(name)
    if place is None:
        return f"{talker.line('place.here')} {talker.line('place.refuge')}"
    if "home" in place.tags:
        return _way_to(talker, place)
    warning = warning_of(talker, place) if place != talker.voice.place else ""
    return " ".join(filter(None, [_way_to(talker, place), warning, talker.line("place.refuge", refuge=place.refuge)]))


def of_errand(talker: Talker) -> str:
    voice, errand = talker.voice, talker.voice.stage.errand
    if errand is None or not errand.unfinished:
        return talker.line("errand.done" if errand and errand.phase == "won" else "errand.none")
    goal = voice.setting.place(errand.goal)
    if at_the_goal(voice) or goal is None:
        return talker.line("errand.here")
    route = country.route_to(voice, goal.name)
    way = f"Go by {route[0].name}." if len(route) > 1 else ""
    return " ".join(filter(None, [talker.line("errand", place=goal.name), way, warning_of(talker, goal)]))


def how_to_foil(talker: Talker, entry: Threat) -> str:
    sort = "machine" if "machine" in entry.tags else entry.kind
    if sort in ("predator", "human"):
        return talker.line(f"threat.{entry.finds_by[0]}") if entry.finds_by else ""
    return talker.line(f"threat.{sort}")


def of_threat(talker: Talker, name: str, *, only_counsel: bool = False) -> str:
    voice = talker.voice
    here = voice.on_stage(name)
    entry = voice.entry(here) if here else voice.entry_called(name)
    if entry is None or not voice.welcome(entry.topics, entry.harsh):
        return ""
    names = {"threat": f"the {here.name if here else name}", "words": name}
    if only_counsel:
        news = f"{names['threat']}?"
    elif here:
        news = talker.line("threat.lurking" if here.distance == "lurking" else "threat.seen", **names)
    elif threats.belongs(voice, entry):
        news = talker.line("threat.comes", **names)
    else:
        known = (p.name for p in voice.setting.places if threats.haunting(voice.stage, p.name) == entry.name)
        favours = talker.line("threat.haunt", place=place) if (place := next(known, "")) else ""
        news = f"{talker.line('threat.never', **names)} {favours}".strip()
    return f"{news} {how_to_foil(talker, entry)}"


def of_its_hours(talker: Talker, name: str) -> str:
    voice, entry = talker.voice, talker.voice.entry_called(name)
    if entry is None or not voice.welcome(entry.topics, entry.harsh):
        return ""
    timing = [need for need in entry.fits if not _HOURS.isdisjoint(need.split("|"))]
    hours = [hour for hour in TIMES if fits(timing, {hour, *["light"] * (hour != "night")})]
    when = "any" if len(hours) in (0, len(TIMES)) else "light" if len(hours) == 3 and "night" not in hours else "some"
    news = talker.line(f"threat.hours.{when}", threat=f"the {name}", words=listing(hours, "or"))
    return f"{news} {how_to_foil(talker, entry)}"


def of_danger(talker: Talker) -> str:
    voice = talker.voice
    if threat := voice.stage.threat or voice.stage.lurking:
        return of_threat(talker, threat.name)
    haunt = haunt_of(voice, voice.place) if voice.place else ""
    return f"{talker.line('calm')} {f'But we do get the {haunt}.' if haunt else ''}".strip()


def of_its_danger(talker: Talker, place: Place) -> str:
    entry = talker.voice.entry_called(haunt_of(talker.voice, place))
    return f"{warning_of(talker, place)} {how_to_foil(talker, entry)}" if entry else talker.line("place.safe")


def _nearest(voice: Voice, will_do: Callable[[Thing], bool]) -> tuple[str, Thing] | None:
    """The nearest such thing, with the name of its place."""
    places = voice.setting.routes_from(voice.stage.place_name)
    return next(((place, one) for place in places for one in scenery.things_at(voice, place) if will_do(one)), None)


def where_there_is(talker: Talker, need: str) -> str:
    """ "Food" or "drink"."""
    voice = talker.voice
    if found := _nearest(voice, lambda one: scenery.properties(voice, one) & {need, "dangerous"} == {need}):
        place, thing = found
        return talker.line("food.here" if place == voice.stage.place_name else "food", words=thing.the, place=place)
    return talker.own(talker.speech.unsure)


def _thing_called(voice: Voice, name: str) -> Thing:
    nouns = voice.library.nouns
    alike = (thing for thing in scenery.things_here(voice) if nouns.noun_in(thing.name) == nouns.noun_in(name) != "")
    return next(alike, None) or scenery.new_thing(voice, name)


def _where_to_find(talker: Talker, thing: Thing) -> str:
    voice, noun_in = talker.voice, talker.voice.library.nouns.noun_in
    if found := _nearest(voice, lambda other: noun_in(other.name) == noun_in(thing.name)):
        place, _ = found
        return talker.line(
            "thing.here" if place == voice.stage.place_name else "thing.at", words=thing.the, place=place
        )
    return ""


def of_thing(talker: Talker, remark: Remark) -> str:
    """Empty if the question is not one that the sort of thing settles."""
    voice = talker.voice
    thing = _thing_called(voice, remark.inquiry.subject)
    if told := declared_of(voice.stage, *remark.inquiry.terms) if not remark.query else None:
        return told[0]
    if thing.cause and voice.entry_called(thing.cause):
        return of_threat(talker, thing.cause)
    if "whereabouts" in remark.cues and not remark.query:
        return _where_to_find(talker, thing)
    properties, wholesome = scenery.properties(voice, thing), "wholesome" in remark.cues
    if "open" in remark.cues or (remark.query and not (wholesome or "noxious" in remark.cues)):
        return ""
    if not remark.query and thing.name in [within for _, within in scenery.hidden_here(voice)]:
        return talker.line("hidden", words=thing.the)
    best = next((one for one in _WORTH_TELLING if one in properties), "plain")
    best = "rabbits" if thing.kind == "rabbits" else best
    if best == "plain" and thing not in scenery.things_here(voice):
        return ""
    verdict = f"{remark.replies[wholesome == ('dangerous' in properties)]}." if remark.query else ""
    return f"{verdict} {talker.line(f'thing.{best}', **things.blanks(thing))}".strip()


def hint(talker: Talker) -> str:
    hidden = scenery.hidden_here(talker.voice)
    return talker.line("hidden", words=f"the {hidden[0][1]}") if hidden else ""


def lore(talker: Talker) -> str:
    """What their role has taught them."""
    voice = talker.voice
    return talker.own(voice.library.folk.role(faces.role_of(voice, talker.rabbit)).knows) if talker.rabbit else ""


def of_home(talker: Talker) -> str:
    """What has lately happened there, or a quarrel. Each is told once a scene, whoever tells it."""
    voice = talker.voice
    return telling.gossip(voice, talker.rabbit, lambda what: once_a_scene(voice, what)) if talker.rabbit else ""


def news(talker: Talker) -> str:
    """The most useful thing that they have not yet said in this scene, if there is one."""
    stage = talker.voice.stage
    if stage.at_home and not (stage.threat or stage.lurking) and (talk := of_home(talker)):
        return talk
    items: dict[str, Callable[[], str]] = {
        "danger": lambda: of_danger(talker) if stage.threat or stage.lurking else "",
        "hidden": lambda: hint(talker),
        "errand": lambda: of_errand(talker) if stage.errand and stage.errand.unfinished else "",
        "lore": lambda: lore(talker),
    }
    return next(
        (told for item, tell in items.items() if once_a_scene(talker.voice, f"news of {item}") and (told := tell())), ""
    )


def afterthought(talker: Talker, remark: Remark) -> str:
    """A word of warning about whatever a question has touched on."""
    voice, inquiry = talker.voice, remark.inquiry
    entry, place = voice.entry_called(inquiry.threat), voice.setting.place(inquiry.place)
    if (
        remark.frame.seeks not in ("whether", "proposal")
        or "you" in remark.cues
        or not talker.first_time(f"warned of {inquiry.subject}")
    ):
        return ""
    if entry and entry.kind == "predator" and voice.welcome(entry.topics, entry.harsh):
        return how_to_foil(talker, entry)
    return warning_of(talker, place) if place and place != voice.place else ""
