"""What the player can ask of an adventure: to sum it up, give it up, or make some other goal the chapter's."""

from collections.abc import Callable

from msgspec.structs import replace

from gm_assistant.gm import threads, threats
from gm_assistant.gm.adventures import asking, choosing, playing, pointers, troubles, ways
from gm_assistant.gm.lives import traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, LittermatesFound, RabbitAdded
from gm_assistant.rules.play import Refused
from gm_assistant.text import MAX_NAME
from gm_assistant.warren.events import ParentSet
from gm_assistant.world import folk, residents
from gm_assistant.world.events import ErrandSet
from gm_assistant.world.stage import Thread
from gm_assistant.world.tale import tale_of

PATTERNS = SEARCH, CAUSE, GOAL = "A Search", "A Cause", "A Goal"  # the titles that a player's own goal is fitted to
PLACES = ("FIRST PLACE", "SECOND PLACE", "LAST PLACE")


def _way(voice: Voice, act: Act) -> None:
    if (tale := tale_of(voice)) is None:
        raise Refused("The moment for that has gone.")
    ways.take(voice, tale, act)


def _review(voice: Voice, act: Act) -> None:
    tale, course = tale_of(voice), troubles.under_way(voice)
    for line in (pointers.review(voice, tale) if tale else voice.aside("adventure.none")).splitlines():
        voice.advise(line)
    if course and not (tale and tale.adventure.faces):
        voice.advise(
            f"{course.stands} {voice.aside('trouble.stands', None, words=course.loose_end, thing=course.name)}"
        )


def _weigh(voice: Voice, act: Act) -> None:
    """The subject is a way. Nothing is tried."""
    tale = tale_of(voice)
    if tale and (way := next((way for _, way in tale.adventure.ways if way.id == act.subject), None)):
        deed = tale.phrase(way.do or "")
        if tale.is_spent(way):
            voice.advise(voice.aside("adventure.weigh.done", None, words=deed))
        elif not tale.is_open(way):
            voice.advise(tale.text(way.locked) or voice.aside("adventure.locked"))
        elif way.price:
            voice.advise(voice.aside("adventure.weigh.price", None, words=deed, end=tale.phrase(way.price)))
        elif way.move:
            voice.advise(
                voice.aside("adventure.weigh.roll", None, words=deed, end=voice.play.book.moves[way.move].name)
            )
        else:
            voice.advise(voice.aside("adventure.weigh.sure", None, words=deed))


def _move_on(voice: Voice, act: Act) -> None:
    choosing.make_way(voice)
    choosing.begin_another(voice)
    playing.follow(voice, None, act, ())


def _give_up(voice: Voice, act: Act) -> None:
    threats.must_be_free(voice)
    errand = voice.stage.errand
    if errand is None or not errand.unfinished:
        raise Refused(voice.aside("adventure.nothing-to-give-up"))
    if voice.stage.quest:
        choosing.abandon(voice)
    else:
        voice.play.emit(ErrandSet(replace(errand, phase="lost")))
        voice.tell(voice.say("adventure.given-up"))


def _start(voice: Voice, act: Act) -> None:
    """The subject is a title."""
    threats.must_be_free(voice)
    choosing.make_way(voice)
    if not choosing.begin(voice, act.subject):
        raise Refused("That adventure is no longer to be had.")


def _is_meant_for_now(voice: Voice, act: Act, goal: str) -> bool:
    errand = voice.stage.errand
    if errand is None or not errand.unfinished or "instead" in act.cues:
        return True
    choices = options(now=f"{goal} now, and leave {errand.aim}", later="keep it for later")
    return (
        voice.play.choose(act, Question("goal", "Is that what this chapter is about?", choices, lasts="turn")) == "now"
    )


def _face_the_trouble(voice: Voice, act: Act) -> None:
    heading, quest = choosing.facing(voice), voice.stage.quest
    if heading is None:
        raise Refused(voice.aside("trouble.none"))
    if quest and quest.title == heading.title:
        _review(voice, act)
    elif _is_meant_for_now(voice, act, f"take on {heading.faces}"):
        _start(voice, replace(act, subject=heading.title))
    else:
        voice.tell(voice.say("adventure.later"))


def _places(voice: Voice, last: str) -> tuple[tuple[str, str], ...]:
    """Three on the way to somewhere far off, as far as the setting allows."""
    home, chance = voice.setting.home.name, voice.play.chance
    routes = {name: [stop.name for stop in way] for name, way in voice.setting.routes_from(home).items() if way}
    far = min(len(PLACES), max(map(len, routes.values())))
    way = routes.get(last) or routes[chance.choice([name for name in routes if len(routes[name]) == far], "goal")]
    return tuple(zip(PLACES, (way[0], way[len(way) // 2], way[-1]), strict=True))


def _relative(voice: Voice, act: Act) -> RabbitId:
    """The one who is sought is in the tree from now on, if they were not."""
    play, tie = voice.play, act.answer("tie")
    if act.targets:
        return act.targets[0]
    sex = next((sex for sex in SEXES if sex in act.cues), None) or play.chance.choice(SEXES, "sex")
    added = RabbitAdded(play.mint(), act.answer("name") or traits.uncommon_name(voice, sex), sex, outsider=True)
    play.emit(added)
    if act.actor and tie:
        lines = {"parent": ParentSet(act.actor, added.rabbit), "child": ParentSet(added.rabbit, act.actor)}
        event = lines.get(tie) or LittermatesFound(play.mint(), (act.actor, added.rabbit))
        play.emit(*[event] * (not play.kin.objection(event)))
    return added.rabbit


def pursue(voice: Voice, act: Act, sought: RabbitId | None = None, heading: str = "") -> bool:
    """The subject is the goal, to follow "to". Any thread that it takes up is closed.

    With the cue "cause" it needs the warren's consent, and with "chief" it is to lead it.
    """
    goal, leading = act.subject, folk.CHIEF in act.cues or residents.chief(voice) in voice.play.table.sheets
    for thread in voice.stage.threads:
        if (sought and thread.rabbit == sought and thread.kind == "search") or thread.text == f"You mean to {goal}.":
            threads.close_thread(voice, thread)
    aim = f"the search for {voice.play.name(sought)}" if sought else f"the vow to {goal}"
    words = {"THE AIM": aim if len(aim) <= MAX_NAME else "a long-held vow", "THE GOAL": goal}
    swaps = (*_places(voice, act.to), *words.items(), ("THE ROLE", folk.CHIEF if leading else "counsellor"))
    pattern = SEARCH if sought else CAUSE if {"cause", folk.CHIEF} & set(act.cues) else GOAL
    return choosing.begin(voice, pattern, swaps, {"sought": sought} if sought else {}, heading=heading)


def _own_goal(voice: Voice, act: Act) -> None:
    """The subject is the goal. With the cue "search", it is to find a rabbit."""
    threats.must_be_free(voice)
    now = _is_meant_for_now(voice, act, act.subject)
    sought = _relative(voice, act) if "search" in act.cues else None
    if now:
        choosing.make_way(voice)
        if not pursue(voice, act, sought):
            raise Refused("This campaign's content has no pattern for a goal of your own.")
    else:
        text = f"You mean to find {voice.play.name(sought)}." if sought else f"You mean to {act.subject}."
        if not (sought and any(one.kind == "search" for one in threads.threads_with(voice, sought))):
            threads.open_thread(
                voice, Thread(text, "search" if sought else "vow", sought, act.answers.get("terms", ()))
            )
        voice.tell(voice.say("adventure.later"), f"A thread: {text}")


def take_up_a_search(voice: Voice, heading: str) -> bool:
    """For a chapter that has no other adventure."""
    lost = (one.rabbit for one in threads.welcome_ones(voice) if one.kind == "search" and one.rabbit)
    sought = next((rabbit for rabbit in lost if voice.play.is_npc(rabbit)), None)
    return bool(sought) and pursue(voice, Act("", subject="find them"), sought, heading)


PROCEDURES: dict[str, Callable[[Voice, Act], None]] = {
    "gm.adventure.way": _way,
    "gm.adventure.review": _review,
    "gm.adventure.wonder": asking.wonder,
    "gm.adventure.move-on": _move_on,
    "gm.adventure.weigh": _weigh,
    "gm.adventure.give-up": _give_up,
    "gm.adventure.start": _start,
    "gm.adventure.trouble": _face_the_trouble,
    "gm.adventure.goal": _own_goal,
}
