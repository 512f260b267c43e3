"""The `key=value` arguments of commands: `move=dominant influence=fear`, `births=3 deaths=1`, `name=Raft`."""

import re

from gm_assistant.narration import phrases
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed
from gm_assistant.narration.dice import Thrown, number_of, take_dice
from gm_assistant.narration.naming import find_move
from gm_assistant.rules.acts import Answers
from gm_assistant.rules.dice import BAND_NAMES, STATS
from gm_assistant.rules.moves.attention import SENSES
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold

CHARACTER_SETTINGS = ("move", "player", "dull", "keen", "influence")


def _sense(words: str) -> str:
    """The sense meant, so that "nose" is smell."""
    senses = [sense.key for sense in SENSES]
    return next((cue for cue in phrases.cues_in(words) if cue in senses), fold(words))


def character_settings(context: Context, settings: Answers) -> Answers:
    """The settings, with Character moves and their details as the rules know them."""
    known = dict(settings)
    named = [name.strip() for value in settings.get("move", ()) for name in re.split(r"[,+]", value) if name.strip()]
    if named:
        known["move"] = tuple(find_move(context.book, name) or name for name in named)
    for key, meaning in (("dull", _sense), ("keen", _sense), ("influence", fold), ("player", fold)):
        if key in settings:
            known[key] = (meaning(settings[key][0]),)
    return known


def _write_innovation(deed: Deed, settings: Answers) -> None:
    outcomes = [settings.pop(band, ("",))[0] for band in BAND_NAMES]
    if any(outcomes):
        deed.answers["outcomes"] = (";".join(outcomes),)
    deed.words = settings.pop("trigger", (deed.words,))[0]
    deed.answers |= {key: settings.pop(key) for key in ("name", "outcomes") if key in settings}


def _count_births_and_deaths(deed: Deed, settings: Answers, throws: list[Thrown]) -> None:
    births, deaths = (number_of(settings.pop(key, ("",))[0]) for key in ("births", "deaths"))
    if births is not None and deaths is not None and not throws:
        throws += take_dice(f"rolled {births} and {deaths}")[1]
    if deaths is not None:
        deed.words = f"{deaths} deaths"
    elif births is not None:
        deed.words = f"{births} births"


def apply_settings(context: Context, deed: Deed, settings: Answers, throws: list[Thrown]) -> None:
    settings = character_settings(context, settings)
    if deed.move == "innovate":
        _write_innovation(deed, settings)
    elif deed.move == "time-goes-by":
        _count_births_and_deaths(deed, settings, throws)
    if (stat := fold(settings.pop("stat", ("none",))[0])) != "none":
        deed.stat = next((known for known in STATS if known == stat), None)
        if deed.stat is None:
            raise Refused("The stats are Strong, Swift, Steady and Shrewd.")
    if "sense" in settings:
        deed.rest = settings.pop("sense")[0]
    if unknown := [key for key in settings if key not in CHARACTER_SETTINGS]:
        raise Refused(f"I don't know what to do with {unknown[0]}= here.")
    deed.answers |= settings
