"""The GM's slash commands."""

import re

from gm_assistant.content.library import added_folder, read_again
from gm_assistant.content.schema import GROUNDS, TIMES
from gm_assistant.game.commands import prep
from gm_assistant.game.commands.command import Command
from gm_assistant.game.handlers.questions import what_now
from gm_assistant.game.handlers.things import look_around
from gm_assistant.game.turn import Turn
from gm_assistant.gm import legends
from gm_assistant.gm.voice import Voice
from gm_assistant.narration.gazetteer import ground_of, hour_in, place_in, says
from gm_assistant.narration.intents import Intent
from gm_assistant.narration.naming import find_exactly
from gm_assistant.narration.queries import consulting, take_odds
from gm_assistant.rules.acts import Act
from gm_assistant.rules.company import short_name
from gm_assistant.rules.lineage import SEXES
from gm_assistant.rules.play import Refused
from gm_assistant.text import MAX_NAME, fold, listing
from gm_assistant.views.scene import threat_status
from gm_assistant.views.scene_map import draw_map
from gm_assistant.world.queries import ODDS
from gm_assistant.world.stage import LAST_STEP

_MOST_PLACES = 40
_THREAT_CHANGES = ("far", "near", "close", "gone", "step", "reveal")


def _report_mistakes(turn: Turn) -> None:
    for mistake in turn.voice.library.mistakes:
        turn.tell(f"Left out: {mistake}")


def _look(turn: Turn, arguments: str) -> None:
    look_around(turn)


def _next(turn: Turn, arguments: str) -> None:
    what_now(turn)


def _oracle(turn: Turn, arguments: str) -> list[Intent]:
    return [consulting(turn.context(), *take_odds(arguments))]


def _map(turn: Turn, arguments: str) -> None:
    voice = turn.voice
    if not voice.stage.country:
        raise Refused("The map is empty. It grows as rabbits go places and dig; /place names the first.")
    paths = voice.setting.neighbours(voice.stage.place_name)
    turn.tell(draw_map(voice.stage, [place.name for place in paths if place.name not in voice.stage.country]))


def _threat(turn: Turn, arguments: str) -> list[Intent] | None:
    if told := prep.described(turn, arguments, "animal", but_not=_THREAT_CHANGES):
        return told
    _move_threat(turn, prep.with_the_animal(turn, arguments))
    return None


def _move_threat(turn: Turn, arguments: str) -> None:
    voice, words = turn.voice, fold(re.sub(rf"/\s*{LAST_STEP}\b", "", arguments)).split()
    _report_mistakes(turn)
    if not words:
        seen = [threat_status(t) + (f", and means {t.intent}." if t.intent else ".") for t in voice.stage.seen]
        turn.tell("\n".join(seen) or "Nothing has shown itself. /threat fox brings one on; /threat all lists them.")
        return
    if words == ["all"]:
        entries = voice.library.threats.values()
        turn.tell(f"{listing(entry.name for entry in entries if voice.welcome(entry.topics, entry.harsh))}.")
        return
    change = next((word for word in words if word in _THREAT_CHANGES), "")
    step = next((word for word in words if word.isdecimal()), "")
    name = " ".join(word for word in words if word not in (change, step, "the", "a", "an"))
    name = short_name(name or (voice.stage.threat.name if voice.stage.threat else ""))
    if not name:
        raise Refused("Which threat? As in: /threat fox near")
    if step and (len(step) > 1 or not 1 <= int(step) <= LAST_STEP):
        raise Refused(f"A threat's steps run from 1 to {LAST_STEP}.")
    here = next((threat.distance for threat in voice.stage.seen if threat.name == name), "near")
    change = here if not change or (step and change == "step") else change
    turn.take(Act("gm.threat", subject=name, cues=(change,), answers={"step": (step,)} if step else {}))


def _going_to(voice: Voice, name: str, details: str) -> Act:
    """A place of the setting, unless a ground is given or the name only mentions one."""
    ground = tuple(word for word in fold(details).replace("underground", "under").split() if word in GROUNDS)
    known = None if ground else place_in(voice, name)
    bare = fold(name).removeprefix("the ")
    if known and (len(bare.split()) == 1 or bare in map(fold, (known.name[4:], known.name, *known.also))):
        subject = known.name
    else:
        subject = short_name(name)
    return Act("gm.place", subject=subject, cues=ground[:1] or ground_of(name) or ("open",))


def _place(turn: Turn, arguments: str) -> None:
    voice = turn.voice
    if not fold(arguments):
        own = [place.text for place in voice.stage.prep.shown("place")]
        turn.tell(f"Your places: {listing(own[-_MOST_PLACES:])}." if own else "")
        turn.tell(f"Places in {voice.setting.name}: {listing(place.name for place in voice.setting.places)}.")
        return
    name, *details = (part.strip(" .") for part in re.split(r",| at (?=\w+$)", arguments))
    time = hour_in(" ".join(details)) or (hour_in(name) if len(name.split()) == 1 else None)
    if time:
        turn.take(Act("gm.time", subject=time, cues=("quietly",) if details else ()))
    if details or not time:
        if not fold(name):
            raise Refused("Name the place first, as in: /place the old mill, indoors, night")
        turn.take(_going_to(voice, name, " ".join(details)))


def begin_scene(turn: Turn, arguments: str) -> None:
    placed = bool(fold(arguments))
    if turn.take(Act("scene", cues=("placed",) if placed else ())) and placed:
        _place(turn, arguments)


def _setting(turn: Turn, arguments: str) -> None:
    read_again()
    voice = turn.voice
    _report_mistakes(turn)
    settings = voice.library.settings
    wanted = [setting for key, setting in settings.items() if fold(arguments) and fold(arguments) in key]
    if exact := settings.get(fold(arguments)) or (wanted[0] if len(wanted) == 1 else None):
        turn.take(Act("gm.setting", subject=exact.name))
        return
    if arguments:
        turn.tell(f"No one setting is called {arguments[:MAX_NAME]}.")
    for setting in settings.values():
        turn.tell(f"{setting.name}{' (in play)' if setting is voice.setting else ''}: {setting.about}".rstrip(": "))
    turn.tell(f"Add your own in {added_folder()}")


def _npc(turn: Turn, arguments: str) -> list[Intent] | None:
    if not (told := prep.described(turn, arguments, "rabbit")) and not prep.bring_on(turn, arguments):
        _drawn_npc(turn, arguments)
    return told


def _drawn_npc(turn: Turn, arguments: str) -> None:
    play, rabbit = turn.play, find_exactly(turn.context(), arguments) if arguments else None
    if rabbit is None:
        described = says("described", arguments)
        sex = tuple(sex for sex in SEXES if described and sex in fold(arguments).split())
        turn.take(Act("gm.npc", subject=short_name(arguments) if fold(arguments) and not described else "", cues=sex))
        return
    if not play.is_npc(rabbit):
        why = "a player's rabbit" if rabbit in play.table.sheets else "gone"
        raise Refused(f"{turn.name(rabbit)} is {why}.")
    turn.take(Act("gm.npc", targets=(rabbit,)))
    memories = [*play.kin.notes(rabbit, "favour")[-2:], *play.kin.notes(rabbit, "grudge")[-2:]]
    if memories:
        turn.tell(f"Remembers: {'; '.join(dict.fromkeys(memories))}.")


def _legend(turn: Turn, arguments: str) -> None:
    rabbit = find_exactly(turn.context(), arguments) if arguments else None
    if not arguments:
        turn.take(Act("gm.legend"))
    elif rabbit and (legend := legends.legend_of(turn.voice, rabbit)):
        turn.tell(legend)
    else:
        raise Refused(f"There is no legend of {arguments[:MAX_NAME]}. Legends are made of deeds.")


def _spotlight(turn: Turn, arguments: str) -> None:
    waiting = sorted(turn.world.table.present, key=lambda sheet: sheet.last_acted)
    if not waiting:
        raise Refused("Nobody has a rabbit yet.")
    names = [turn.name(sheet.rabbit) + ("" if sheet.last_acted else " (yet to act)") for sheet in waiting]
    turn.tell(f"Waiting longest: {', then '.join(names)}.")


def _ban(turn: Turn, arguments: str) -> None:
    voice = turn.voice
    topics = sorted(voice.library.topics)
    wanted = fold(arguments).removesuffix("s")
    if matching := tuple(
        topic for topic in topics if wanted and fold(topic).removesuffix("s") in (wanted, f"{wanted}e")
    ):
        turn.take(Act("gm.ban", answers={"topics": matching}))
        turn.tell(f"No more {listing(matching, 'or')}.")
    else:
        turn.tell(f"I can keep out: {listing((topic for topic in topics if topic not in voice.stage.banned), 'or')}.")


COMMANDS = (
    Command(
        "look", "", "show the place, its things and threats, who is here and the ways on", _look, aliases=("where",)
    ),
    Command("next", "", 'ask what happens now, as "what now?" does', _next),
    Command("oracle", "[ODDS] QUESTION", "answer yes or no", _oracle, tuple(ODDS)),
    Command("map", "", "draw the warren's country", _map),
    Command("threat", "[NAME] [CHANGE]", "show, bring on or move a threat", _threat, (*_THREAT_CHANGES, "all")),
    Command("place", "[NAME][, TIME]", "list the places, or go to one", _place, (*TIMES, *GROUNDS)),
    Command("setting", "[NAME]", "list the settings, or change to one", _setting),
    Command("npc", "[NAME]", "bring on a rabbit with a manner and a want", _npc),
    Command("legend", "[NAME]", "tell one of the warren's legends", _legend),
    Command("spotlight", "", "show who has waited longest to act", _spotlight),
    Command("avoid", "[TOPIC]", "keep a topic out of the game", _ban),
)
