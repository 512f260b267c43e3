"""Coming home: somebody meets you, and the chief asks how it went."""

from msgspec.structs import replace

from gm_assistant.content.filling import spoken
from gm_assistant.gm import deeds, faces, things
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import deaths
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.play import Refused
from gm_assistant.world import folk, residents, scenery
from gm_assistant.world.events import ThreatGone
from gm_assistant.world.home import Outcome, Report
from gm_assistant.world.tale import tale_told
from gm_assistant.world.things import GONE, Thing


def _outcome(voice: Voice) -> Outcome:
    errand = voice.stage.errand
    return "unfinished" if errand is None or errand.unfinished else "lost" if errand.phase == "lost" else "won"


def _stayed_at_home(voice: Voice) -> list[RabbitId]:
    """Not those who were out with the players, or had a part in the adventure somewhere else."""
    errand = voice.stage.errand
    quest = voice.stage.quest or (errand.told if errand and "came home" not in voice.stage.home.done else None)
    out = {one.rabbit for one in quest.cast if one.place != quest.home} if quest else set()
    return [one for one in residents.at_home(voice) if one not in out]


def _meet(voice: Voice) -> RabbitId | None:
    """The nearest and dearest are first up the run."""
    warren, sheets = voice.warren, voice.play.table.sheets
    about = [one for one in _stayed_at_home(voice) if one != residents.chief(voice)]
    ties = {one: tie for me in sheets for one, tie in residents.those_close(warren, me).items() if one in about}
    weights = {one: 1.0 + 3 * (one in ties) + 2 * abs(folk.regard(warren, one)) for one in about}
    if not weights:
        return None
    rabbit = voice.play.chance.weighted(weights, "greeter")
    regard, tie = folk.regard(warren, rabbit), ties.get(rabbit, "")
    mood = "sore" if regard < 0 or tie == "rival" else "mate" if tie == "mate" else "fond" if tie or regard else "plain"
    faces.turn_to(voice, rabbit)
    role = voice.library.nouns.with_article(faces.role_of(voice, rabbit))
    voice.tell(hearth.line(voice, f"home.met.{mood}", rabbit, words=role), apart=True)
    return rabbit


def _is_wholesome(voice: Voice, thing: Thing) -> bool:
    return scenery.properties(voice, thing) & {"food", "dangerous"} == {"food"}


def share(voice: Voice, thing: Thing) -> None:
    """Food that has been brought in from outside. It betters the warren's fortunes once a chapter."""
    if not _is_wholesome(voice, thing) or f"/{voice.stage.place_name}/".lower() in thing.key.lower():
        return
    things.change(voice, replace(thing, holder=None, place=voice.stage.place_name), GONE)
    voice.tell(hearth.line(voice, "home.shared", words=thing.the))
    if hearth.once_a_chapter(voice, "food"):
        deeds.remember(voice, "home", f"{hearth.blanks_for(voice, None)['you']} brought {thing.the} home to share.")
        voice.tell(hearth.shift(voice, food=1))


def share_what_is_carried(voice: Voice, act: Act) -> None:
    thing = scenery.carried_by(voice, act.actor)
    if thing:
        share(voice, thing)
    if thing is None or scenery.carried_by(voice, act.actor):
        raise Refused("Only good food from outside is any gain to the warren.")


def _bring_in(voice: Voice, outcome: Outcome) -> None:
    """Food is shared, unless it may yet be needed or has been promised. What an adventure gave, its ending uses."""
    tale = tale_told(voice)
    prizes = {one.gives for one in tale.adventure.outcomes} if tale else set()
    for sheet in voice.play.table.present:
        if (thing := scenery.carried_by(voice, sheet.rabbit)) and thing.name in prizes:
            things.change(voice, replace(thing, holder=None, place=voice.stage.place_name), GONE)
        elif thing and _is_wholesome(voice, thing):
            noun = voice.library.nouns.noun_in(thing.name)
            if outcome == "unfinished" or any(noun in thread.terms for thread in voice.stage.threads):
                voice.tell(hearth.line(voice, "home.coveted", words=thing.the))
            else:
                share(voice, thing)


def _hunter_behind(voice: Voice) -> str:
    """One that was walked away from, and not shaken off."""
    left = (event.name for event in voice.play.events if isinstance(event, ThreatGone) and not event.announced)
    entries = ((name, voice.entry_called(name)) for name in left if name in voice.stage.home.met)
    return next((name for name, entry in entries if entry and entry.kind == "predator"), "")


def homecoming(voice: Voice, outcome: Outcome | None = None, matter: str = "", *, asking: bool = True) -> None:
    """On arriving at home. The `outcome` and the `matter` ("the new grazing") are by default the errand's.

    There is no `asking` how it went while the story has other business at home.
    """
    home, errand, chief = voice.stage.home, voice.stage.errand, residents.chief(voice)
    if not home.founded:
        return
    greeter = deaths.break_the_news(voice) or _meet(voice)
    outcome = outcome or _outcome(voice)
    _bring_in(voice, outcome)
    voice.tell(deaths.recall(voice))
    if hunter := _hunter_behind(voice):
        deeds.remember(voice, "home", f"The {hunter} followed the trail home to {home.name}.")
        voice.tell(hearth.line(voice, "home.followed", threat=f"the {hunter}"), hearth.shift(voice, safety=-1))
    listener = chief if chief in _stayed_at_home(voice) else greeter
    if outcome != "unfinished":
        hearth.once_a_chapter(voice, "came home")
    threat = hunter or next((name for name in reversed(home.met) if voice.may_mention(name)), "")
    hearth.change(voice, met=() if asking else home.met)
    if asking and listener and (f"reported {outcome}" not in home.done or threat):
        matter = matter or (errand.aim if errand else "the country round about")
        hearth.change(voice, report=Report(listener, outcome, matter, threat))
        faces.turn_to(voice, listener)
        chiefs = "home.asks.early" if outcome == "unfinished" else "home.asks"
        others = "home.asks.own" if chief in voice.play.table.sheets else "home.asks.anybody"
        table = chiefs if listener == chief else others
        question = hearth.line(voice, table, listener)
        title = ", the chief" * (listener == chief and voice.play.table.chapter == 1)
        voice.tell(spoken(question, f"says {voice.play.name(listener)}{title}") if question else "", apart=True)
