"""Yes or no: from what is known if possible, and otherwise from the dice."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from gm_assistant.gm import country, faces, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Play
from gm_assistant.text import fold
from gm_assistant.world.events import FaceSet, FactSet, OracleAnswered, ThreatMoved
from gm_assistant.world.stage import Fact, key_of

Twist = Literal["and", "but", ""]

# The chance of a yes, in a hundred.
ODDS = {"very unlikely": 10, "unlikely": 25, "even": 50, "likely": 75, "very likely": 90}
_NEARNESS = {"close": ("close", "upon"), "near": ("near", "close", "upon"), "far": ("far",)}
_WHERE = {"far": "a good way off", "near": "about, but not yet close", "close": "close", "upon": "upon you"}
_PRESENCE = {
    "here",
    "around",
    "about",
    "nearby",
    "coming",
    "chasing",
    "after",
    "sight",
    "see",
    "smell",
    "hear",
}
_ABSENCE = {"gone", "left", "lost", "away"}
_DANGER = {"danger", "dangerous", "predator", "threat", "enemy", "trouble", "followed", "watched", "hunted"}
_COMPANY = {"anyone", "rabbit", "stranger"}
_HELD = ("held", "trapped", "stuck", "pinned")
_TRUTHFUL = ("truth", "honest", "truthful", "trust")
_UNTRUTHFUL = ("lying", "lie", "dishonest")
_GROUND = {"underground": "under", "indoors": "indoors", "inside": "indoors", "outside": "outdoors", "home": "home"}


@dataclass(frozen=True)
class Query:
    """A question, as its words that matter. `there` asks whether something exists; `ill` makes a yes bad news.

    `contrary` is the same question turned about: "gate shut" for "gate open". `where` asks where the rabbits are.
    """

    words: tuple[str, ...]
    there: bool = False
    negated: bool = False
    ill: bool = False
    contrary: tuple[str, ...] = ()
    where: bool = False

    @property
    def key(self) -> str:
        return key_of(set(self.words) - _PRESENCE or self.words)

    def as_act(self, question: str, odds: str) -> Act:
        cues = tuple(cue for cue in ("there", "negated", "ill") if getattr(self, cue))
        return Act("gm.oracle", words=question, subject=odds, cues=cues, answers={"words": self.words})


def consult(odds: str, fraction: float) -> tuple[bool, Twist]:
    """The surest fifth of each answer has an "and", and the narrowest third a "but"."""
    share, throw = ODDS[odds], fraction * 100
    yes = throw < share
    margin = (share - throw) / share if yes else (throw - share) / (100 - share)
    return yes, "and" if margin > 4 / 5 else "but" if margin < 1 / 3 else ""


def _singulars(*phrases: str) -> set[str]:
    return {word.removesuffix("s") for phrase in phrases for word in phrase.split()}


def _threat_asked_after(voice: Voice, query: Query) -> tuple[str, set[str]]:
    """The threat that the question names, and the rest of its words."""
    for word in query.words:
        for name in (word, word.removesuffix("s"), word.removesuffix("es")):
            if threats.on_stage(voice, name) or threats.entry_called(voice, name):
                return name, set(query.words) - {word}
    return "", set(query.words)


def _of_threats(voice: Voice, query: Query) -> tuple[bool, str] | None:
    name, rest = _threat_asked_after(voice, query)
    seen, threat, entry = voice.stage.threat, threats.on_stage(voice, name), threats.entry_called(voice, name)
    if not name:
        safe, unsafe = rest - _PRESENCE == {"safe"}, bool(rest & _DANGER) and _singulars(*rest) <= _DANGER | _PRESENCE
        return (unsafe, f"There is the {seen.name}.") if seen and (safe or unsafe) else None
    if not rest <= {*_PRESENCE, *_ABSENCE, *_NEARNESS, "behind", "followed", "hunted"}:
        return None
    if threat and threat.distance != "lurking":
        wanted = next((_NEARNESS[word] for word in rest if word in _NEARNESS), None)
        where = _WHERE[threat.distance]
        return threat.distance in wanted if wanted else not rest & _ABSENCE, f"The {threat.name} is {where}."
    if entry and not threat and not threats.belongs(voice, entry):
        return bool(rest & _ABSENCE), "Not in this place, at this hour."
    return (bool(rest & _ABSENCE), "There is no sign of it now.") if not threat and not query.there else None


def _of_the_scene(voice: Voice, query: Query) -> tuple[bool, str] | None:
    stage, words, tags = voice.stage, set(query.words) - _PRESENCE, voice.surroundings()
    only = next(iter(words)) if len(words) == 1 else ""
    if stage.time and not query.there and (time := country.time_in(only)):
        return time == stage.time or (only == "dark" and "under" in tags), f"It is {stage.time}."
    if stage.place and only in _GROUND and not query.there:
        return _GROUND[only] in tags, f"This is {stage.place_name}."
    if only in (*_HELD, "free") and len(voice.play.table.present) == 1:
        return voice.anyone_held != (only == "free"), ""
    if voice.face and (only in _COMPANY or only == "alone"):
        return only != "alone", f"{voice.play.name(voice.face)} is here."
    if stage.stranger and (only in _COMPANY or only == "alone"):
        return only != "alone", "There is the stranger."
    if stage.at_home and only in ("anyone", "rabbit", "alone"):
        return only != "alone", "The warren is all around you."
    place = voice.place
    if place and query.there and words and _singulars(*words) <= _singulars(*place.has, *set(place.tags) - {"open"}):
        return True, f"This is {place.name}, after all."
    return None


def _of_the_place(voice: Voice, query: Query) -> tuple[bool, str] | None:
    stage, words = voice.stage, set(query.words) - {"here", "reached", "arrived", "back"}
    if not (query.where and stage.place and words):
        return None
    names = {place.name: set(fold(" ".join((place.name, *place.also))).split()) for place in voice.setting.places}
    here = words <= names.get(stage.place_name, set(fold(stage.place_name).split()))
    return (here, f"This is {stage.place_name}.") if here or any(words <= name for name in names.values()) else None


def _of_a_rabbit(voice: Voice, query: Query) -> tuple[bool, str] | None:
    """Whether somebody is here, and for a player's rabbit whether they are held."""
    play = voice.play
    away = () if voice.stage.at_home else (rabbit for word in query.words for rabbit in play.kin.named(word))
    for rabbit in (*play.table.sheets, *filter(None, [voice.face]), *away):
        name, sheet = play.name(rabbit), play.table.sheets.get(rabbit)
        own = set(fold(name).split())
        if not own <= set(query.words):
            continue
        rest = set(query.words) - own
        if sheet and len(rest) == 1 and rest <= {*_HELD, "free"}:
            return sheet.held != (rest == {"free"}), f"{name} is {'held' if sheet.held else 'free'}."
        if rest <= {"here", "around", "nearby", "near", "gone", "left"}:
            here = not (sheet.apart or sheet.presumed_dead) if sheet else rabbit == voice.face
            return here == rest.isdisjoint(_ABSENCE), f"{name} is {'here' if here else 'not here'}."
    return None


def _of_the_errand(voice: Voice, query: Query) -> tuple[bool, str] | None:
    """Whether what the rabbits came for is here."""
    errand, words = voice.stage.errand, _singulars(*set(query.words) - _PRESENCE)
    sought = errand and words and words <= _singulars(fold(errand.aim).partition(" for ")[0])
    if errand and sought and errand.unfinished and "here" in query.words and not query.there:
        return errand.goal == voice.stage.place_name, f"The place for that is {errand.goal}."
    return None


def _remembered(voice: Voice, query: Query) -> tuple[bool, str] | None:
    here = {fact.key: fact for fact in voice.stage.facts if fact.place in ("", voice.stage.place_name)}
    if fact := here.get(query.key):
        return fact.yes, fact.twist
    fact = here.get(Query(query.contrary).key) if query.contrary else None
    return (not fact.yes, "") if fact else None


def _answer(yes: bool, query: Query, twist: str = "") -> str:
    if query.negated:
        return "no, it is the other way." if yes else "yes, it is as you say."
    return f"{'yes' if yes else 'no'}{twist or '.'}"


def already_known(voice: Voice, query: Query) -> tuple[bool, str] | None:
    """The answer and its wording, when no dice are needed."""
    sources = (_of_threats, _of_the_scene, _of_a_rabbit, _of_the_place, _of_the_errand)
    if known := next(filter(None, (source(voice, query) for source in sources)), None):
        return known[0] != query.negated, f"Known: {_answer(known[0], query)} {known[1]}".strip()
    if known := _remembered(voice, query):
        return known[0] != query.negated, f"Oracle, as before: {_answer(known[0], query, known[1])}"
    return None


def _foregone(voice: Voice, query: Query) -> bool | None:
    """What the GM knows and the players do not."""
    name, rest = _threat_asked_after(voice, query)
    stage, words = voice.stage, set(query.words) - _PRESENCE
    if name:
        return True if threats.on_stage(voice, name) and rest <= _PRESENCE else None
    if voice.play.table.mode == "solo" and (words == {"safe"} or (words and _singulars(*words) <= _DANGER)):
        return (stage.lurking is None) == (words == {"safe"})
    if voice.face and words & {*_TRUTHFUL, *_UNTRUTHFUL}:
        return faces.is_honest(voice, voice.face) == words.isdisjoint(_UNTRUTHFUL)
    if query.there and stage.place and words and _singulars(*words) <= _singulars(stage.place.refuge):
        return not stage.cut_off
    return None


def _make_it_so(voice: Voice, query: Query) -> None:
    name, rest = _threat_asked_after(voice, query)
    if name and rest <= _PRESENCE | set(_NEARNESS) and not voice.play.has_human_gm:
        distance = "near" if rest & {"near", "close"} else "far"
        voice.play.emit(ThreatMoved(replace(threats.called(voice, name), distance=distance, step=1)))
    elif set(query.words) - _PRESENCE <= _COMPANY and query.there and voice.play.table.mode == "solo":
        voice.play.emit(FaceSet(stranger=True))
        voice.tell(voice.say("strangers"), apart=True)


def ask(play: Play, act: Act) -> None:
    voice = Voice(play)
    query = Query(act.answers["words"], "there" in act.cues, "negated" in act.cues, "ill" in act.cues)
    yes, twist = consult(act.subject, play.chance.fraction("oracle"))
    if query.negated:
        yes = not yes
    if (foregone := _foregone(voice, query)) is not None:
        yes, twist = foregone, twist if query.there else ""
    ill = query.ill or bool(_threat_asked_after(voice, query)[0] and query.there)
    company = not set(query.words).isdisjoint(_COMPANY)
    sort = "ill." if ill else "" if not query.there else "company." if company else "there."
    rider = voice.say(f"{sort}{'yes' if yes else 'no'}.{twist}") if twist and not query.negated else ""
    rider = f", {twist} {rider[:1].lower() if rider.startswith('The ') else rider[:1]}{rider[1:]}" if rider else ""
    alive = ill or company
    play.emit(
        OracleAnswered(act.words, act.subject, yes != query.negated, _answer(yes, query, rider), voice.topics()),
        FactSet(Fact(query.key, yes, rider, voice.stage.place_name if query.there and not alive else "")),
    )
    if yes and query.words:
        _make_it_so(voice, query)
