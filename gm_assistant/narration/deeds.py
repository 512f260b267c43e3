"""The one path from words to an act. Commands and narration differ only in how they fill a `Deed`."""

import re
from dataclasses import dataclass, field

from gm_assistant.narration import gazetteer, home_words, phrases, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.heirs import handing_over
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.speech.own_business import touches_want
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Stat
from gm_assistant.text import fold, straighten
from gm_assistant.world import whereabouts
from gm_assistant.world.folk import THEIR_WANT
from gm_assistant.world.home import ASKING, PEACE

_DONE_TO_THINGS = ("pay-attention", "dig", "bolt", "sneak")
_LEAVING = re.compile(r"\b(?:from|out of|clear of)\b.*?(?=\b(?:to|towards?|for|into)\b|$)")


@dataclass
class Deed:
    move: str
    actor: RabbitId | None = None
    targets: tuple[RabbitId, ...] = ()
    words: str = ""
    narrated: bool = False
    rest: str = ""  # of the line, where it may bear on this move
    stranger: str = ""  # a name that nobody has
    stat: Stat | None = None
    answers: Answers = field(default_factory=dict)
    cues: tuple[str, ...] = ()
    leaves: str = ""  # the words for a place that it goes away from


def _subject(context: Context, deed: Deed, words: str) -> str:
    move = context.book.made(deed.move)
    match move.about if move else "nothing":
        case "site":
            return phrases.site_in(words, narrated=deed.narrated)
        case "trigger":
            return (
                phrases.trigger_in(words, context.name(deed.actor) if deed.actor else "I") if deed.narrated else words
            )
        case "animal":
            free = words if not deed.narrated and move and not move.outcomes else ""
            return gazetteer.animal_in(f"{words} {deed.rest}") or fold(free).removeprefix("the ")
    return deed.stranger


def _is_only_the_name(words: str, move: str) -> bool:
    name = move.replace("-", " ")
    return bool(re.fullmatch(rf"(?:\w+ ){{0,4}}{re.escape(name)}s?(?: move)?", fold(words)))


def _cues(context: Context, deed: Deed, said: str) -> tuple[str, ...]:
    cues = [*phrases.cues_in(said), *deed.cues]
    if deed.narrated and context.table.mode != "table" and "demanded" in cues:
        cues.remove("demanded")
    if deed.narrated and "insist" in cues and not re.search(r"\binsist", fold(said)):
        cues.remove("insist")
    sheet = context.table.sheets.get(deed.actor or context.me or "")
    cues += [move for move in (sheet.moves if sheet else ()) if f" {move.replace('-', ' ')} " in f" {fold(said)} "]
    if context.solo and deed.move == "speak-plainly":
        cues += [THEIR_WANT] * touches_want(context, next(iter(deed.targets), context.scene.face), said)
        cues += [PEACE] * bool(home_words.found("peace", fold(said)))
    cues += [ASKING] * (context.solo and deed.narrated and deed.move == "mate")
    return tuple(dict.fromkeys(cues))


def _destination(context: Context, deed: Deed, words: str) -> str:
    heading = _LEAVING.sub("", fold(words).replace(fold(deed.leaves), "") if deed.leaves else fold(words))
    place = gazetteer.place_in(context.scene, phrasing("scene", "phrases", "ruling_out").sub("", heading))
    return place.name if place else ""


def _hearers(context: Context, deed: Deed) -> tuple[RabbitId, ...]:
    """A rabbit who is away, or is only spoken of inside the quotes, is not the one who is pressed."""
    if not (context.in_a_solo_scene and deed.narrated and deed.move == "speak-plainly"):
        return deed.targets
    at_hand = tuple(one for one in deed.targets if whereabouts.is_about(context.kin, context.stage, one))
    if '"' not in straighten(deed.words):
        return at_hand
    called = re.findall(r'(?:["!?.,] ?)(\w+)[,.!?]', straighten(deed.words))
    outside = " ".join([*straighten(deed.words).split('"')[::2], *called])
    return tuple(one for one in at_hand if one in (*context.scene.company, *context.kin.names_in(outside)))


def act_for(context: Context, deed: Deed) -> Act:
    said = f"{deed.words}. {deed.rest}" if deed.rest else deed.words
    words = "" if deed.narrated and _is_only_the_name(deed.words, deed.move) else deed.words.strip(" ,")
    answers = deed.answers
    if deed.move == "retire" and gazetteer.says("handing_over", said):  # which is no epitaph
        living = context.solo and not home_words.found("a_death", fold(said))
        words, answers = "", {**({"fate": ("lives",)} if living else {}), **answers, **handing_over(context, said)[1]}
    move, foe = context.book.made(deed.move), gazetteer.threat_here(context.scene, said)
    until = phrasing("scene", "phrases", "until").search(fold(said))
    return Act(
        deed.move,
        deed.actor,
        _hearers(context, deed),
        words,
        _subject(context, deed, words),
        _cues(context, deed, said),
        stat=deed.stat or phrases.stat_in(said),
        answers=answers,
        to=_destination(context, deed, words)
        if move and move.travels
        else sought(context, words)
        if not move or move.rolls
        else "",
        foe=foe.name if foe else "",
        thing=things.studied(context, words, deed.actor) if deed.move in _DONE_TO_THINGS else "",
        until=(gazetteer.hour_in(until[0]) or "") if until else "",
    )


def sought(context: Context, words: str) -> str:
    """The nearest place that some words name, or that has what they name."""
    scene = context.scene
    routes, named = scene.setting.routes_from(context.stage.place_name), gazetteer.place_in(scene, words)
    places = (
        p for p in scene.setting.places if p == named or gazetteer.shares_a_thing(words, " ".join((*p.has, *p.tags)))
    )
    return min((place.name for place in places), key=lambda name: len(routes.get(name, ())), default="")
