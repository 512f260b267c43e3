"""Yes or no: from what is known if possible, and otherwise from the dice."""

from typing import Literal

from msgspec.structs import replace

from gm_assistant.gm import faces, portraits, things, threats
from gm_assistant.gm.talkers import line
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.lineage import SEXES
from gm_assistant.rules.play import Play
from gm_assistant.text import capitalised, listing
from gm_assistant.world import folk, residents
from gm_assistant.world.events import FactSet, OracleAnswered, ThreatMoved
from gm_assistant.world.inquiries import in_force
from gm_assistant.world.queries import ODDS, Query, verdict_on
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Fact

Twist = Literal["and", "but", ""]

_NEARNESS = {"close": ("close", "upon"), "near": ("near", "close", "upon"), "far": ("far",)}
_MOST_LOOKED_AT = 24
_WHERE = {"far": "a good way off", "near": "about, but not yet close", "close": "close", "upon": "upon you"}


def consult(odds: str, fraction: float) -> tuple[bool, Twist]:
    """The surest fifth of each answer has an "and", and the narrowest third a "but"."""
    share, throw = ODDS[odds], fraction * 100
    yes = throw < share
    margin = (share - throw) / share if yes else (throw - share) / (100 - share)
    return yes, "and" if margin > 4 / 5 else "but" if margin < 1 / 3 else ""


def _of_a_threat(scene: Scene, query: Query) -> tuple[bool, str] | None:
    threat, entry = scene.on_stage(query.subject), scene.entry_called(query.subject)
    if threat and threat.distance != "lurking":
        there = threat.distance in _NEARNESS[query.distance] if query.distance else not query.inverted
        return there, f"The {threat.name} is {_WHERE[threat.distance]}."
    if entry and not threat and not threats.belongs(scene, entry):
        return query.inverted, "Not in this place, at this hour."
    return (query.inverted, "There is no sign of it now.") if not threat and not query.there else None


def _of_the_residents(voice: Voice, sort: str) -> tuple[bool, str]:
    """By the records: its kits, or those of a role or a sex."""
    kin = voice.warren
    if sort == "kit":
        kits = [
            one
            for one in kin.living()[-_MOST_LOOKED_AT:]
            if kin.rabbit(one).kit and residents.lives_at_home(voice, one)
        ]
        return bool(kits), f"There is {listing(map(kin.name, kits))}." if kits else "None has been born this season."
    roles = {one: folk.latest(kin, one, "role") for one in residents.residents(voice)}
    if names := [kin.name(one) for one, role in roles.items() if sort in (role, kin.rabbit(one).sex)]:
        return True, f"For a {sort}, you want {listing(names, 'or')}.".replace(" a e", " an e")
    wisest = max(roles, key=lambda one: residents.age(kin, one), default=None)
    return False, f"The warren has no {sort}." + (
        f" {kin.name(wisest)} has seen the most, and might know." if wisest else ""
    )


def _of_the_scene(voice: Voice, query: Query) -> tuple[bool, str] | None:
    """Whether the topic holds, before any inversion."""
    play, stage, subject = voice.play, voice.stage, query.subject
    sheet = play.table.sheets.get(subject)
    match query.topic:
        case "danger" if stage.threat:
            return True, f"There is the {stage.threat.name}."
        case "clear":
            after = stage.threat
            return not after, f"The {after.name} is {_WHERE[after.distance]}." if after else "Nothing is after you now."
        case "hour" if stage.time:
            dark = stage.time == "night" or "under" in voice.surroundings()
            return dark if subject == "dark" else subject == stage.time, f"It is {stage.time}."
        case "ground" if stage.place:
            return subject in voice.surroundings(), f"This is {stage.place_name}."
        case "place" if stage.place:
            return subject == stage.place_name, f"This is {stage.place_name}."
        case "held" if sheet:
            return sheet.held, f"{play.name(subject)} is {'held' if sheet.held else 'free'}."
        case "company" if subject and (present := portraits.present(voice)):
            return True, f"With you: {listing(present)}."
        case "company" if subject in ("anyone", "rabbit", "alone") and stage.at_home:
            return True, "The warren is all around you."
        case "rabbit" | "living" if subject in play.kin and not play.kin.rabbit(subject).alive:
            return False, f"{play.name(subject)} is dead."
        case "living" if subject in voice.company or (sheet and not sheet.presumed_dead):
            return True, f"{play.name(subject)} is very much alive."
        case "rabbit" if sheet or subject in voice.company or not stage.at_home:
            here = not (sheet.apart or sheet.presumed_dead) if sheet else subject in voice.company
            return here, f"{play.name(subject)} is {'here' if here else 'not here'}."
        case "companion":
            return True, f"{capitalised(subject)} is here with you, and all in one piece."
        case "resident":
            return _of_the_residents(voice, subject)
        case "feature":
            return True, f"{query.told[0]}." if query.told else f"This is {stage.place_name}, after all."
        case "errand" if stage.errand:
            return stage.errand.goal == stage.place_name, f"The place for that is {stage.errand.goal}."
    return None


def _remembered(scene: Scene, query: Query) -> tuple[bool, str] | None:
    here = {fact.key: fact for fact in scene.stage.facts if fact.place in ("", scene.stage.place_name)}
    if fact := here.get(query.key):
        return fact.yes, fact.twist
    if fact := here.get(query.contrary):
        return not fact.yes, ""
    verdict = verdict_on(in_force(scene.stage), query.terms, query.opposed)
    return (verdict[0], "") if verdict else None


def _of_the_facts(scene: Scene, query: Query) -> tuple[bool, str] | None:
    """What the player has declared, or the GM has said of the weather."""
    verdict = verdict_on(in_force(scene.stage), query.terms, query.opposed)
    return (verdict[0], verdict[1].text) if verdict and verdict[1].text else None


def _answer(yes: bool, query: Query, twist: str = "") -> str:
    if query.negated:
        return "no, it is the other way." if yes else "yes, it is as you say."
    sentence = f". {query.told[not yes]}" if query.told else ""
    return f"{'yes' if yes else 'no'}{sentence}{twist or '.'}"


def _as_known(query: Query, yes: bool, why: str) -> tuple[bool, str]:
    return yes != query.negated, f"{capitalised(_answer(yes, replace(query, told=())))} {why}".strip()


def already_known(voice: Voice, query: Query) -> tuple[bool, str] | None:
    """The answer and its wording, when no dice are needed."""
    known = _of_the_scene(voice, query)
    known = (known[0] != query.inverted, known[1]) if known else None
    if known := _of_a_threat(voice, query) if query.topic == "threat" else known:
        return _as_known(query, *known)
    if known := _of_the_facts(voice, query):
        return _as_known(query, *known)
    if known := _remembered(voice, query):
        return known[0] != query.negated, f"Oracle, as before: {_answer(known[0], query, known[1])}"
    return None


def _foregone(voice: Voice, query: Query) -> bool | None:
    """What the GM knows and the players do not."""
    match query.topic:
        case "threat" if voice.on_stage(query.subject) and not (query.inverted or query.distance):
            return True
        case "danger" if voice.play.table.mode == "solo":
            return (voice.stage.lurking is not None) != query.inverted
        case "honesty" if voice.face:
            return faces.is_honest(voice, voice.face) != query.inverted
        case "refuge":
            return not voice.stage.cut_off
    return None


def _make_it_so(voice: Voice, query: Query, *, plain: bool) -> None:
    if query.topic == "threat" and not query.inverted and not voice.play.has_human_gm:
        distance = "near" if query.distance in ("near", "close") else "far"
        voice.play.emit(ThreatMoved(replace(threats.called(voice, query.subject), distance=distance, step=1)))
    elif query.thing and not query.company and voice.play.table.mode == "solo" and voice.stage.place:
        thing = things.bring(voice, query.thing)
        voice.tell(things.line_for(voice, thing, "look") if plain else "")
    elif (
        query.company
        and query.topic != "rabbit"
        and query.there
        and not query.inverted
        and voice.play.table.mode == "solo"
    ):
        faces.stranger_comes(voice, query.thing, next((sex for sex in SEXES if sex == query.sex), None))
        seen = line(voice, "comes.stranger", npc=f"the {query.thing}") if query.thing else voice.say("strangers")
        voice.tell(seen, apart=True)


def ask(play: Play, act: Act) -> None:
    voice, query = Voice(play), Query.of(act)
    yes, twist = consult(act.subject, play.chance.fraction("oracle"))
    if query.negated:
        yes = not yes
    if (foregone := _foregone(voice, query)) is not None:
        yes, twist = foregone, twist if query.there else ""
    ill, company, worded = query.ill, query.company, (query.told or query.there) and not query.negated
    sort = "ill" if ill else "company" if company and query.there else "there" if query.thing else query.mood
    rider = voice.say(f"{sort}.{'yes' if yes else 'no'}.{twist}".lstrip(".")) if twist and worded else ""
    rider = f", {twist} {rider[:1].lower() if rider.startswith('The ') else rider[:1]}{rider[1:]}" if rider else ""
    # A question saved in format 1 has no terms, and must come out as bare as it first did.
    if query.terms and not (rider or query.told or query.negated or play.has_human_gm):
        rider = ". " + voice.say(f"bare.{'there.' * query.there}{'yes' if yes else 'no'}")
    place = voice.stage.place_name if query.there and not (ill or company) else ""
    play.emit(
        OracleAnswered(act.words, act.subject, yes != query.negated, _answer(yes, query, rider), voice.topics()),
        FactSet(Fact(query.key, yes, rider, place, query.lasting, terms=query.terms)),
    )
    if query.topic == "danger" and voice.stage.lurking and not play.has_human_gm:
        voice.tell(voice.aside("glance.danger.lurking"))
    if yes:
        _make_it_so(voice, query, plain=not rider)
