"""Days at home, and the turn of the seasons between chapters."""

from gm_assistant.gm import country, threats
from gm_assistant.gm.home import founding, hearth, reports
from gm_assistant.gm.lives import births, happenings
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table_events import Joined, SceneBegan
from gm_assistant.world import residents
from gm_assistant.world.events import SceneCleared, TimeSet
from gm_assistant.world.home import Season

# Away from the snow, chapters are played from spring to autumn, and winter goes by between them.
_NEXT: dict[Season, Season] = {"spring": "summer", "summer": "autumn", "autumn": "spring", "winter": "spring"}
_WORK = {"foraging": {"food": 1}, "watching": {"safety": 1}, "digging": {"crowding": -1}}
_A_FEW, _A_WEEK = 3, 7  # days
_USUAL, _CROWDED = 2, 3


def stay(voice: Voice, act: Act) -> None:
    """The subject is the number of days, and a cue may be the work that they are spent on."""
    play, stage, days = voice.play, voice.stage, int(act.subject)
    if not stage.at_home:
        raise Refused('Days can pass only at home. Say "go home", or wait here for an hour such as dusk.')
    if stage.threat or voice.anyone_held:
        raise Refused(f"Not with the {stage.threat.name} here." if stage.threat else "Not while anyone is held.")
    threats.see_all_off(voice, announced=False)
    play.emit(SceneBegan(play.table.scene + 1), SceneCleared(), TimeSet(country.hour_named(act.until) or "dusk", False))
    work = next((cue for cue in act.cues if cue in _WORK), "")
    voice.tell(hearth.line(voice, f"home.days.{work or ('many' if days > 1 else 'one')}"), apart=True)
    for sheet in play.table.present:
        if sheet.panic and not work:
            play.perform(Act("relax", sheet.rabbit))
    if work and days >= _A_FEW and hearth.once_a_chapter(voice, work):
        voice.tell(hearth.shift(voice, **_WORK[work]))
    put_off = stage.errand is not None and stage.errand.unfinished
    if put_off and days >= _A_WEEK and hearth.once_a_chapter(voice, "idled"):
        voice.tell(hearth.line(voice, "home.idled"), hearth.shift(voice, food=-(work != "foraging")))
    voice.tell(reports.come_home_to_roost(voice))
    happenings.unfold(voice, 1 + (days >= _A_FEW) + (days >= _A_WEEK), gravely=days >= _A_FEW and not put_off)
    if days >= _A_FEW:
        births.come_due(voice)


def _weather_the_season(voice: Voice, season: Season) -> str:
    home = voice.stage.home
    lean = season == "spring" or (season == "winter" and voice.play.table.chapter % 2 == 0)
    food = (season == "summer") - lean - (home.crowding >= _CROWDED and not lean)
    safety = -1 if season == "autumn" and home.safety >= _USUAL else int(home.safety < _USUAL and season != "autumn")
    return hearth.shift(voice, food=food, safety=0 if home.untold else safety)  # that will have its own say


def between_chapters(voice: Voice) -> None:
    home = voice.stage.home
    if not home.founded:
        return
    season = "winter" if "winter" in voice.setting.tags else _NEXT[home.season]
    hearth.change(voice, season=season, done=(), met=(), unmourned=None, unnamed=())
    founding.give_roles(voice, residents.residents(voice))
    voice.tell(hearth.line(voice, f"home.season.{season}"), _weather_the_season(voice, season), apart=True)
    voice.tell(reports.come_home_to_roost(voice), apart=True)
    handing_on = any(isinstance(event, Joined) for event in voice.play.events)  # which is news enough
    happenings.unfold(voice, 2 - handing_on, gravely=True)
