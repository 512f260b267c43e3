"""What the player can ask of an adventure: to sum it up, give it up, or take up another."""

from collections.abc import Callable

from msgspec.structs import replace

from gm_assistant.gm import threats
from gm_assistant.gm.adventures import choosing, own_goals, playing, pointers, troubles, ways, wondering
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.world.events import ErrandSet
from gm_assistant.world.tale import tale_of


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
    choosing.make_way(voice, for_good=act.move != "gm.adventure.start")
    if not choosing.begin(voice, act.subject):
        raise Refused("That adventure is no longer to be had.")


def _face_the_trouble(voice: Voice, act: Act) -> None:
    heading, quest = choosing.facing(voice), voice.stage.quest
    if heading is None:
        raise Refused(voice.aside("trouble.none"))
    if quest and quest.title == heading.title:
        _review(voice, act)
    elif own_goals.is_meant_for_now(voice, act, f"take on {heading.faces}"):
        _start(voice, replace(act, subject=heading.title))
    else:
        voice.tell(voice.say("adventure.later"))


PROCEDURES: dict[str, Callable[[Voice, Act], None]] = {
    "gm.adventure.way": _way,
    "gm.adventure.review": _review,
    "gm.adventure.wonder": wondering.wonder,
    "gm.adventure.move-on": _move_on,
    "gm.adventure.weigh": _weigh,
    "gm.adventure.give-up": _give_up,
    "gm.adventure.start": _start,
    "gm.adventure.trouble": _face_the_trouble,
    "gm.adventure.goal": own_goals.take_up,
}
