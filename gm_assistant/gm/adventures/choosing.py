"""Which adventure a chapter has: one that home's fortunes call up, the long trouble, or the player's own goal."""

from collections.abc import Mapping

from msgspec.structs import replace

from gm_assistant.content.adventure import ABANDONED, GONE, WITH_YOU, Heading
from gm_assistant.content.adventure_shelf import is_wanted
from gm_assistant.gm import country, deeds, threats
from gm_assistant.gm.adventures import casting, outcomes, telling, troubles
from gm_assistant.gm.home import founding, hearth
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import residents
from gm_assistant.world.events import Arrived, ErrandSet, TimeSet
from gm_assistant.world.home import MOST_FORTUNE
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Errand
from gm_assistant.world.tale import QuestSet, SagaSet, tale_of
from gm_assistant.world.whereabouts import Placed

CHAPTERS_APART = 12  # before an adventure can come again
_CALLED_WEIGHT = 3.0
_CHAPTERS_TO_SETTLE = 4  # before a chief has a past
_OUT_OF_THE_QUESTION = 8  # calls against
_RETOLD_WEIGHT = 0.4


def _calls(scene: Scene) -> dict[str, int]:
    """How loud each is. That of a fortune's other extreme counts against."""
    home = scene.stage.home
    untried = home.chief_since and scene.state.table.chapter - home.chief_since < _CHAPTERS_TO_SETTLE
    unsettled = untried or residents.chief(scene) in scene.state.table.sheets
    calls: dict[str, int] = {home.season: 1, "old-chief": -_OUT_OF_THE_QUESTION * bool(unsettled)}
    levels = {("hunger", "plenty"): home.food, ("danger", "peace"): home.safety, ("few", "crowding"): home.crowding}
    for (low, high), level in levels.items():
        calls |= {low: MOST_FORTUNE // 2 - level, high: level - MOST_FORTUNE // 2}
    return calls


def is_welcome(scene: Scene, heading: Heading) -> bool:
    return scene.welcome((*heading.topics, f"#{heading.title}"), heading.harsh) and scene.may_mention(heading.title)


def on_offer(scene: Scene) -> list[Heading]:
    """Those that a chapter may draw."""
    shelf = scene.library.adventures
    suited = (one for one in shelf.suited_to(scene.setting.name) if is_wanted(one.title) and is_welcome(scene, one))
    return [heading for heading in suited if not shelf.touches_on(heading.title, scene.stage.banned)]


def facing(scene: Scene) -> Heading | None:
    """The adventure that takes on the long trouble."""
    course = troubles.under_way(scene)
    suited = scene.library.adventures.suited_to(scene.setting.name) if course else []
    return next((one for one in suited if course and one.faces == course.name and is_welcome(scene, one)), None)


def draw(voice: Voice) -> str:
    """A title, or nothing if all have been played lately. The long trouble comes to a head a step before its end."""
    chapter, played, calls = voice.play.table.chapter, voice.stage.saga.played, _calls(voice)
    fresh = [one for one in on_offer(voice) if chapter - played.get(one.title, -CHAPTERS_APART) >= CHAPTERS_APART]
    course, last_chance = troubles.under_way(voice), facing(voice)
    if course and last_chance and last_chance in fresh and course.step == course.steps - 1:
        return last_chance.title
    weights = {
        one.title: _CALLED_WEIGHT ** sum(calls.get(call, 0) for call in one.called_by)
        * (1.0 if one.setting == voice.setting.name else _RETOLD_WEIGHT)
        for one in fresh
        if not one.faces
    }
    return voice.play.chance.weighted(weights, "adventure") if weights else ""


def begin(
    voice: Voice,
    title: str,
    swaps: tuple[tuple[str, str], ...] = (),
    given: Mapping[str, RabbitId] | None = None,
    *,
    heading: str = "",
) -> bool:
    """At the place of its first beat. Returns whether there is such an adventure. `heading` goes before its title."""
    play, setting = voice.play, voice.setting
    if (adventure := voice.library.adventures.adventure(title, setting.name, swaps)) is None:
        return False
    founding.found(voice)
    first, chapter, saga = adventure.beats[0], play.table.chapter, voice.stage.saga
    play.emit(QuestSet(replace(casting.cast(voice, adventure, given), swaps=swaps)))
    for member in (one for one in telling.in_hand(voice).quest.cast if one.rabbit and one.place != WITH_YOU):
        play.emit(Placed(member.rabbit or "", member.place if member.place == setting.home.name else GONE))
    lately = {other: when for other, when in saga.played.items() if chapter - when < CHAPTERS_APART}
    start = setting.place(telling.in_hand(voice).place(first.at)) or setting.home
    play.emit(
        SagaSet(replace(saga, played={**lately, title: chapter})),
        ErrandSet(Errand(adventure.aim, start.name, "", "", "")),
    )
    threats.see_all_off(voice, announced=False)
    name = adventure.aim[0].upper() + adventure.aim[1:] if swaps else title
    voice.tell(heading, voice.again(f"{name}.", [f"#{title}", *adventure.topics]), apart=True)
    deeds.entitle(voice, name)
    if not swaps or heading or not voice.stage.place:
        start = setting.home if swaps else start
        way = [setting.home.name, *(stop.name for stop in setting.routes_from(setting.home.name)[start.name][:-1])]
        play.emit(TimeSet(first.hour or "dusk", announced=False), Arrived(country.spot_of(start), tuple(way)))
        voice.tell(country.heading_text(voice))
    outcomes.go_on_to(voice, first.id)
    voice.tell(casting.ties(voice, telling.in_hand(voice)) if voice.stage.quest and not swaps else "")
    return True


def abandon(voice: Voice, *, closing: bool = False) -> None:
    """The adventure in hand, if there is one, ends as it does when it is left. `closing` ends the chapter too."""
    if ending := tale.adventure.ending(ABANDONED) if (tale := tale_of(voice)) else None:
        outcomes.end(voice, ending, closing=closing)
    elif voice.stage.quest:
        outcomes.dismiss(voice)


def put_back(voice: Voice) -> None:
    """The adventure in hand comes to nothing, and can be drawn again."""
    if quest := voice.stage.quest:
        played = {title: when for title, when in voice.stage.saga.played.items() if title != quest.title}
        voice.play.emit(SagaSet(replace(voice.stage.saga, played=played)))
        outcomes.dismiss(voice)


def make_way(voice: Voice, *, for_good: bool = True) -> None:
    """For another. One that has hardly begun is seen to by others, or else put back, as the long trouble always is."""
    tale = tale_of(voice)
    if tale and tale.beat is tale.adventure.beats[0]:
        voice.tell(voice.say("adventure.left-to-others"))
        if for_good and not (tale.adventure.faces or tale.quest.swaps):
            news = voice.aside("adventure.seen-to", None, words=tale.adventure.aim, **hearth.blanks_for(voice, None))
            deeds.remember(voice, "home", hearth.spread(voice, news), residents.residents(voice)[:1])
            outcomes.dismiss(voice)
        else:
            put_back(voice)
    else:
        abandon(voice, closing=True)


def set_aside(voice: Voice) -> None:
    """One that is no longer welcome, or whose file has gone, gives way to another with nothing said of it."""
    outcomes.dismiss(voice)
    voice.advise(voice.aside("adventure.set-aside"))
    begin_another(voice)


def begin_another(voice: Voice) -> None:
    voice.play.emit(ErrandSet(None))
    if not begin(voice, draw(voice)):
        voice.advise(voice.aside("adventure.over.home" if voice.stage.at_home else "adventure.over.away"))
