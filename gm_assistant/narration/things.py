"""Finding the thing that some words name: one that is here, one that could be, or one that is not."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gm_assistant.content.nouns import PLAIN, PORTION, Nouns, core_of
from gm_assistant.content.schema import Place, Wording, as_line
from gm_assistant.narration import gazetteer, mentions
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, phrase_finder, phrasing
from gm_assistant.narration.wider_nouns import kind_by_meaning
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world import scenery
from gm_assistant.world.errands import want_at_hand, want_of
from gm_assistant.world.events import ErrandSet, GmMove, OracleAnswered, Told
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Menace
from gm_assistant.world.things import SIGN, Named, Thing

_LONGEST_NAME = 5  # words
_TURNS_REMEMBERED = 8
_NOTION = "notion"
_NO_NOUNS = (PORTION, _NOTION, "body", "")  # kinds that say little about what a phrase is of
_SHORTEST_TYPO = 5
_OF_A_PLANT = ("leaf", "plant", "herb", "stalk")

has = phrase_finder("things")


def name_in(words: str) -> str:
    """As the GM would say it after "the": "tuft of wool" from "a tuft of wool to take home"."""
    said = " ".join(re.findall(r"[^\W_]+(?:['-][^\W_]+)*", straighten(words).lower()))
    said = re.sub(
        r"^(?:at |to )?(?:the (?:place|spot) )?where (.+?) (?:was|were|is|are|lay|lies|stood|happened)$", r"\1", said
    )
    while (shorter := phrasing("things", "phrases", "before").sub("", said)) != said:
        said = shorter
    first, _, rest = said.partition(" ")
    said = f"{first} {phrasing('things', 'phrases', 'after').sub('', rest)}".strip()
    return said if len(said.split()) <= _LONGEST_NAME else " ".join(said.split()[: len(core_of(said))][-2:])


def _core(name: str) -> str:
    return " ".join(name.split()[: len(core_of(name))])


def _roots(nouns: Nouns, text: str) -> list[str]:
    return [nouns.singular(word) for word in fold(text).split()]


@lru_cache(maxsize=1_000)
def _heads(nouns: Nouns, name: str) -> frozenset[str]:
    own = set() if nouns.is_portion(name) and " of " in name else set(map(nouns.singular, core_of(name)[-1:]))
    return frozenset(own | {nouns.noun_in(name)}) - {""}


@lru_cache(maxsize=2)  # each line has a scene of its own, which stays as it is while the line is read
def _in_reach(scene: Scene, actor: RabbitId | None) -> list[tuple[Thing, tuple[str, ...]]]:
    """Each with all its names. What is carried comes first, and then any sign."""
    here = sorted(scenery.things_here(scene), key=lambda thing: SIGN not in thing.marks)
    entries = scenery.entries_of(scene, (*filter(None, [scenery.carried_by(scene, actor)]), *here))
    return [(thing, (thing.name, *(entry.also if entry else ()))) for thing, entry in entries]


def _match(context: Context, name: str, actor: RabbitId | None) -> Thing | None:
    nouns, reach = context.scene.library.nouns, _in_reach(context.scene, actor)
    roots, heads = _roots(nouns, name), _heads(nouns, name)

    def fit(names: tuple[str, ...]) -> tuple[int, bool]:
        alike = [set(_roots(nouns, one)) for one in names if heads & _heads(nouns, one)]
        return max((1 + len(words & set(roots)) for words in alike), default=0), bool(heads & _heads(nouns, names[0]))

    where = " ".join(name.split()[len(core_of(name)) + 1 :])
    if where and nouns.kind_of(name) == "plant" and (plant := _match(context, name_in(where), actor)):
        return plant  # the leaf on the lettuce is no rhubarb leaf
    if nouns.kind_of(name) == "plant":  # nor is just any leaf
        reach = [(thing, names) for thing, names in reach if thing.kind != "bane" or name in names]
    if reach and fit((best := max(reach, key=lambda each: fit(each[1])))[1])[0]:
        return best[0]
    held = scenery.carried_by(context.scene, actor)
    if (
        held
        and nouns.noun_in(name) in _OF_A_PLANT
        and "plant" in (one.name for one in nouns.lineage(held.kind))
        and " " not in name
    ):
        return held
    kind, marked = nouns.kind_of(name), set(core_of(name)[:-1])
    alike = (
        thing for thing, _ in reach if marked & set(core_of(thing.name)[:-1]) and nouns.kind_of(thing.name) == kind
    )
    if kind and (same := next(alike, None)):
        return same  # the thorn hill is the thorn knoll
    want = want_of(context.scene)
    prize = next((thing for thing, _ in reach if want and thing.name == want.prize), None)
    if want and prize and heads & {*want.things}:
        return prize
    sign = next((thing for thing, _ in reach if SIGN in thing.marks), None)
    if sign and (
        nouns.noun_in(name) in _roots(nouns, sign.note)
        or has("any_sign", name)
        or nouns.kind_of(name) in ("tracks", "smell")
    ):
        return sign
    whole = name.partition(" of ")[2]
    is_part = nouns.is_portion(name) or nouns.kind_of(name) == "body"
    return _match(context, name_in(whole), actor) if whole and is_part else None


def _respelt(nouns: Nouns, name: str) -> str:
    """With its last word as the noun that it is a slip for, if it is no word at all."""
    from simplemma import is_known  # slow to load

    start, _, last = name.rpartition(" ")
    if len(last) < _SHORTEST_TYPO or nouns.kind_of(name) or kind_by_meaning(name) or is_known(last, lang="en"):
        return name
    plural = "s" * last.endswith("s")
    alike = [noun for noun in nouns.known if noun[0] == last[0]]
    found = process.extractOne(last.removesuffix("s"), alike, scorer=OSA.distance, score_cutoff=1 + (len(last) > 7))
    return f"{start} {found[0]}{plural}".strip() if found else name


def _described(context: Context) -> Iterator[str]:
    """All that the GM has said, or may have said, of this place."""
    scene, errand = context.scene, context.stage.errand
    if place := scene.place:
        yield from (*(as_line(line).text for line in place.looks), *place.has, place.refuge, place.name, *place.also)
    for thing in scenery.things_here(scene):
        yield from (as_line(line).text for line in scenery.sources(scene, thing)[0].lines("look"))
    if errand and errand.goal == context.stage.place_name:
        yield errand.found
    for earlier in islice(context.past(), _TURNS_REMEMBERED):
        yield from (event.text for event in earlier.events if isinstance(event, Told | GmMove | OracleAnswered))


def _is_a_sight(context: Context, name: str) -> bool:
    """Whether the want says that it is here."""
    want = want_at_hand(context.scene)
    return want is not None and context.scene.library.nouns.noun_in(name) in want.sights


def _could_be_here(context: Context, name: str, kind: str) -> bool:
    scene, nouns = context.scene, context.scene.library.nouns
    heads, tags = _heads(nouns, name), scene.surroundings()
    if _is_a_sight(context, name) or not heads.isdisjoint(context.stage.talk.creatures):
        return True
    if mentions.is_elsewhere(context, name, heads) and not gazetteer.is_local(scene, name):
        return False
    cast = context.stage.quest.cast if context.stage.quest else ()
    if any(one.animal in heads and not one.is_at(context.stage.place_name) for one in cast):
        return False
    if has("somebody", name) or not scene.may_mention(name) or context.stage.rules_out(*heads):
        return False
    if any(
        heads & _heads(nouns, hidden.name) and nouns.kind_of(name) == "pipe" for hidden, _ in scenery.hidden_here(scene)
    ):
        return False
    if scene.entry_called(name) or scene.entry_called(nouns.noun_in(name)):
        return False  # a threat is here only if it is on the stage
    fitting = all(tags & set(need.split("|")) for need in nouns.lineage(kind)[0].fits)
    return fitting or _tells_of(nouns, name, _described(context))


def _last_named(context: Context) -> str:
    want = want_at_hand(context.scene)
    for earlier in islice(context.past(), _TURNS_REMEMBERED):
        if want and want.things and any(isinstance(event, ErrandSet) for event in earlier.events):
            return want.things[0]
        shown = [event.thing.name for event in earlier.events if isinstance(event, scenery.ThingSet)]
        if names := shown or [act.thing for act in earlier.inputs if isinstance(act, Act) and act.thing]:
            return names[-1]
    return ""


def _tells_of(nouns: Nouns, name: str, lines: Iterable[Wording]) -> bool:
    return any(_heads(nouns, name) & set(_roots(nouns, as_line(line).text)) for line in lines)


def threat_telling_of(context: Context, name: str) -> Menace | None:
    """The threat that brought it into the story: the trapper's sack, or the vole that has the gripe."""
    scene = context.scene
    for threat in scene.stage.seen:
        entry = scene.entry(threat)
        steps = (one for step in entry.steps[: threat.step] for one in (step if isinstance(step, tuple) else [step]))
        if _tells_of(scene.library.nouns, name, [*steps, *filter(None, [entry.looks])]):
            return threat
    return None


def _whole_of(context: Context, name: str) -> str:
    """The thing that hides something, if its description names this."""
    scene = context.scene
    hiders = {hider for _, hider in scenery.hidden_here(scene)}
    entries = (entry for entry in scenery.written_at(scene, scene.stage.place_name) if entry.name in hiders)
    nouns = scene.library.nouns
    told = name.split()[:-1] if nouns.kind_of(name) == PLAIN else [name]  # "the leafy thing" goes by its adjective
    return next((one.name for one in entries if any(_tells_of(nouns, word, one.lines("look")) for word in told)), "")


def thing_meant(context: Context, words: str, actor: RabbitId | None = None) -> Named | None:
    """None if the words are for no thing: "a little", "the other half", "a promise"."""
    nouns = context.scene.library.nouns
    name = _last_named(context) if has("pronoun", words) or has("pronoun", name_in(words)) else name_in(words)
    if not name or len(name) > MAX_NAME or has("everything", name) or has("no_name", name):
        return None
    for spelling in (name, name := _respelt(nouns, name)):
        if thing := _match(context, spelling, actor or context.me):
            return Named(thing.name, thing.kind, name if " of " in name else _core(name))
    if nouns.kind_of(name) == "body" and (whole := name.partition(" of ")[2]):
        return thing_meant(context, whole, actor)
    if not nouns.is_portion(name):
        name = _core(name)
    kind = nouns.kind_of(name) or kind_by_meaning(name) or PLAIN
    described = kind in (PLAIN, PORTION) and _tells_of(nouns, name, _described(context))
    if kind == _NOTION or (kind == PORTION and not described):
        return None
    threat = threat_telling_of(context, name) if "alive" in nouns.lineage(kind)[0].properties else None
    kind = "sufferer" if threat and threat.kind == "sickness" else kind
    unheard_of = kind == PLAIN and not (described or nouns.kind_of(name))
    whole, told = mentions.in_a_prop(context, _heads(nouns, name))
    if whole and not (kind in ("body", "rabbits") or context.scene.entry_called(name) or has("somebody", name)):
        return Named(name, kind, name, part_of=whole, told=told)
    return Named(name, kind, name, unheard_of or not _could_be_here(context, name, kind), _whole_of(context, name))


def thing_in(context: Context, text: str, actor: RabbitId | None = None) -> Named | None:
    """The first thing that is here, of those that a whole clause names."""
    nouns = context.scene.library.nouns
    said = f" {' '.join(_roots(nouns, text))} "
    found = [
        (at + len(form), -len(form), order, thing)
        for order, (thing, names) in enumerate(_in_reach(context.scene, actor or context.me))
        for name in names
        for form in (" ".join(_roots(nouns, name)), *_heads(nouns, name))
        if (at := said.find(f" {form} ")) >= 0
    ]
    thing = min(found, key=lambda each: each[:3])[3] if found else None
    return Named.of(thing) if thing else None


def noun_in(context: Context, text: str) -> str:
    """The first known noun that follows an article, for a clause whose slot was not found."""
    nouns = context.scene.library.nouns
    phrases = re.findall(r"\b(?:the|a|an|some) (?=(\w+(?: \w+)?))", fold(text))
    named = (one for phrase in phrases for one in (name_in(phrase), phrase.split()[0]))
    return next((name for name in named if nouns.kind_of(name) not in _NO_NOUNS), "")


def lone_noun(context: Context, text: str) -> str:
    """A line such as "carrots" is about that thing. "Drink" is an order."""
    word = fold(text)
    is_a_verb = any(phrasing("things", "verbs", verb).match(word) for verb in intents("things")["verbs"])
    return word if word.isalpha() and not is_a_verb and context.scene.library.nouns.kind_of(word) else ""


def object_of(text: str, verb: str) -> str:
    """The words that follow a verb of intents/things.yaml, to the end of their clause."""
    found = phrasing("things", "verbs", verb).search(text.lower())
    return re.split(r"[.,;:!?()\"]", text[found.end() :])[0].strip() if found else ""


def studied(context: Context, words: str, actor: RabbitId | None) -> str:
    """The name of the thing that a move's words are about, if it is here or well could be."""
    if not context.solo or not context.stage.place or gazetteer.threat_here(context.scene, object_of(words, "sense")):
        return ""
    sought = object_of(words, "seek") or object_of(words, "sense").partition("for ")[2]
    tracking = context.scene.library.nouns.kind_of(name_in(sought)) == "tracks"
    if tracking and (trail := thing_meant(context, sought, actor)) and not trail.absent:
        return trail.name
    named = thing_meant(context, object_of(words, "sense"), actor)
    known = named and not named.absent and named.kind not in (*_NO_NOUNS, PLAIN)
    named = named if known else thing_in(context, words, actor)
    return named.name if named else ""


def subject_in(context: Context, story: str) -> str:
    """The thing that some story is about: one that can be picked up, if it names any."""
    nouns, said = context.scene.library.nouns, fold(story).split()
    known = [(word, nouns.lineage(kind)[0]) for word in said if (kind := nouns.kind_of(word)) not in _NO_NOUNS]
    solid = [(word, kind) for word, kind in known if not {"vague", "alive"} & set(kind.properties)]
    return next((word for word, kind in solid if "portable" in kind.properties), solid[0][0] if solid else "")


def is_at_hand(context: Context, named: Named) -> bool:
    """Whether going to it is no journey: it is here, or could be and is no sort of place."""
    if _is_a_sight(context, named.name):
        return True
    if scenery.thing_called(context.scene, named.name) or gazetteer.is_local(context.scene, named.said):
        return True
    return not (named.absent or named.kind in (PLAIN, "afar", "ground", "building") or gazetteer.ground_of(named.name))


def next_door(context: Context, name: str) -> Place | None:
    """The neighbouring place that is called so. A lane's own bank is not the home bank, but a shed is for going in."""
    scene = context.scene
    if scene.place and gazetteer.is_called(scene.place, name):
        return None
    called = (one for one in scene.setting.neighbours(scene.stage.place_name) if gazetteer.is_called(one, name))
    here = gazetteer.is_local(scene, name) or _match(context, name, None)
    return next((one for one in called if "indoors" in one.tags or not here), None)


def is_a_thing_here(context: Context, words: str, place: Place) -> bool:
    """Rather than the place that they bring to mind: "the field drain" is not the far field."""
    name = name_in(words)
    return context.solo and bool(name) and not gazetteer.is_called(place, name) and bool(_match(context, name, None))
