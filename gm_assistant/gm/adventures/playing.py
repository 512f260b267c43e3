"""Where an adventure comes into a turn: before an act, on a hit, and once the act is over."""

from collections.abc import Sequence

from msgspec.structs import replace

from gm_assistant.content.adventure import GONE, WITH_YOU, parts_of
from gm_assistant.gm import company, faces, meetings, orders
from gm_assistant.gm.adventures import asking, choosing, clues, outcomes, pointers, pressing, telling, ways
from gm_assistant.gm.adventures.casting import hero
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import Event
from gm_assistant.rules.table_events import Chose, Rolled, TimePassed
from gm_assistant.world.events import Arrived, ChapterTitled, ErrandSet, FaceSet, GmMove, TimeSet
from gm_assistant.world.leads import leads
from gm_assistant.world.quest import WAY, Member
from gm_assistant.world.rulings import Ruling
from gm_assistant.world.tale import EARLY, SEEN, QuestSet, Tale, tale_of

_BY_HAND = ("gm.place", "gm.time")  # these set the scene, and spend none of the story's time
_MOST_AT_ONCE = 12  # beats that follow by themselves, in case a file goes round in a circle


def answers_for(voice: Voice, tale: Tale, act: Act) -> bool:
    """Whether the adventure has answered one of the GM's acts in the GM's place."""
    shut_in = tale.beat.shut_in if tale.place(tale.beat.at) == voice.stage.place_name else None
    if shut_in and (act.move == "gm.travel" or act.to not in ("", voice.stage.place_name)):
        telling.tell(voice, shut_in)
        voice.advise(pointers.task_and_pointer(voice, tale))
        return True
    match act.move:
        case "gm.travel" if _is_choosing(voice, tale) and telling.mark(voice, f"walking-out:{tale.beat.id}"):
            voice.tell(voice.aside("adventure.walking-out"))
            outcomes.withdraw_choice(voice)
            return True
        case "gm.miss" if way := ways.attempted(tale, act):
            ways.miss(voice, tale, way, act.subject)
            return True
        case "gm.miss":
            return pressing.stand_firm(voice, tale, act)
        case "gm.speak":
            return asking.answer(voice, tale, act)
        case "gm.look":
            closely = "searching" in act.cues
            if tale.prop(act.answer("whole")) and not act.answer("told"):
                return clues.examine(voice, tale, act.answer("whole"), closely=True)
            return clues.examine(voice, tale, act.thing, closely=closely) or (
                closely and clues.bear_out(voice, tale, act.thing)
            )
        case "gm.handle" if act.cues[:1] == ("follow",) and tale.prop(act.thing, voice.stage.place_name):
            if not clues.examine(voice, tale, act.thing, closely=True):  # where it leads is for the story to say
                voice.advise(pointers.pointer(voice, tale))
            return True
        case "gm.handle":
            return clues.before_handling(voice, tale, act)
        case "gm.rule":
            return clues.before_a_ruling(voice, tale, Ruling.of(act))
        case "gm.what-now" if not voice.anyone_held and not pointers.is_harried(voice, tale):
            outcomes.withdraw_choice(voice)
            voice.advise(
                tale.text(tale.beat.task) if _is_choosing(voice, tale) else pointers.task_and_pointer(voice, tale)
            )
            return True
    return False


def _attend(voice: Voice, tale: Tale, act: Act) -> bool:
    """What was studied or sought is left to have its own answer, before anything else comes to light."""
    aimless = not (act.targets or act.subject or act.thing or act.answer("ruling"))
    return clues.notice(voice, tale, act) or (aimless and clues.come_upon(voice, tale))


def _after_attending(voice: Voice, tale: Tale, act: Act, events: Sequence[Event]) -> None:
    bands = {event.band for event in events if isinstance(event, Rolled)}
    fruitless = not any(isinstance(event, QuestSet) for event in events)
    if "miss" in bands:
        clues.examine(voice, tale, act.thing, closely=True)
    elif bands and fruitless and (act.thing or act.answer("ruling")) and not (act.foe or act.targets):
        clues.come_upon(voice, tale, instead=True)


def takes_the_hit(voice: Voice, tale: Tale, act: Act, event: Rolled | Chose) -> bool:
    if way := ways.attempted(tale, act):
        ways.hit(voice, tale, way, event)
        return True
    if not ways.settles(event):
        return False
    if event.move != "pay-attention":
        ways.keep_for_later(voice, tale, act)
    if event.move == "pay-attention":
        return not act.foe and _attend(voice, tale, act)
    if event.move == "dig":
        here = voice.stage.place_name
        lacking = (way for way in tale.beat.ways if way.move == "dig" and way.locked and tale.place_of(way) == here)
        aimless = () if act.thing or act.subject else lacking
        found = clues.examine(voice, tale, act.thing, closely=True) or any(
            clues.stumble_on(voice, tale, way) for way in aimless
        )
        tale = telling.in_hand(voice)
        if found and (way := ways.attempted(tale, ways.aimed(voice, tale, act))):
            ways.hit(voice, tale, way, event)
        return found
    ordering = any(order in act.cues for order in orders.ORDERS if order != "confide")
    return event.move == "speak-plainly" and not ordering and pressing.press(voice, tale, act)


def demand(voice: Voice, act: Act) -> str:
    tale = tale_of(voice)
    way = ways.attempted(tale, act) if tale else None
    return tale.text(way.demand) if tale and way else ""


def demanders(voice: Voice, act: Act) -> list[Member] | None:
    """Those of the cast who make the way's own demand, if it has one."""
    tale = tale_of(voice)
    way = ways.attempted(tale, act) if tale else None
    if not (tale and way and way.demand):
        return None
    return [
        *map(tale.member, way.folk),
        *tale.named_in(*(part.text.partition(" ")[0] for part in parts_of(way.demand))),
    ]


def _keep_up(voice: Voice) -> None:
    """With new names, deaths and successors, and with those who are along from the start."""
    play = voice.play
    telling.change(voice, hero=hero(voice) if play.table.present else telling.in_hand(voice).quest.hero)
    for member in telling.in_hand(voice).quest.cast:
        if member.rabbit:
            place = member.place if play.is_npc(member.rabbit) else GONE
            name = play.name(member.rabbit) if member.rabbit in play.kin else member.name
            telling.recast(voice, replace(member, name=name, place=place))
            if place == WITH_YOU and member.rabbit not in voice.stage.talk.along:
                company.take_along(voice, member.rabbit)


def _bring_on(voice: Voice) -> None:
    """Residents who are at home wait to be called for."""
    tale, here = telling.in_hand(voice), voice.stage.place_name
    for member in tale.quest.cast:
        written = tale.adventure.character(member.id)
        if not (written and member.is_at(here)) or (written.is_resident and member.place == tale.home):
            continue
        if member.animal and member.animal not in voice.stage.talk.creatures:
            meetings.creature_comes(voice, member.animal)
        rabbit = telling.rabbit_of(voice, member.id)
        if rabbit and rabbit not in voice.company and len(voice.company) < telling.ROOM:
            voice.play.emit(FaceSet(rabbit))
            faces.turn_to(voice, rabbit)
        clues.introduce(voice, telling.in_hand(voice), member)


def _go_on(voice: Voice) -> bool:
    """Tells what is here, and returns whether a way was then taken by itself."""
    tale, here = telling.in_hand(voice), voice.stage.place_name
    if done := next((way.to for way in tale.beat.ways if f"{EARLY}{way.id}" in tale.marks), None):
        voice.tell(voice.say("adventure.done-early"))
        outcomes.go_on_to(voice, done)
        return True
    if tale.place(tale.beat.at) == here and telling.mark(voice, f"{SEEN}{tale.beat.id}"):
        telling.tell(voice, tale.beat.scene)
        telling.got_somewhere(voice)
        outcomes.bring_threat(voice, tale.beat.threat)
    _bring_on(voice)
    clues.find(voice, telling.in_hand(voice).given_by(here, "arrive"))
    tale = telling.in_hand(voice)
    due = (way for way in tale.open_ways if not way.do and (not way.at or tale.place(way.at) == here))
    won = (way for way in tale.open_ways if f"{ways.WON}{way.id}" in tale.marks and tale.place_of(way) == here)
    if way := next(due, None) or next(won, None):
        ways.succeed(voice, tale, way)
    return way is not None


def _run_late(voice: Voice, tale: Tale) -> None:
    late, ticks = tale.beat.late, tale.quest.ticks + 1
    this_turn = {event.quest.ticks for event in voice.play.events if isinstance(event, QuestSet) and event.quest}
    if late and ticks <= late.after and late.after - 1 not in this_turn:  # a warning leaves a turn to act on it
        telling.change(voice, ticks=ticks)
        if ticks == late.after:
            outcomes.happen(voice, late)
        elif ticks == late.after - 1:
            telling.tell(voice, late.warning)


def _is_choosing(voice: Voice, tale: Tale) -> bool:
    return bool(tale.beat.ask) and tale.place(tale.beat.at) == voice.stage.place_name and bool(tale.open_ways)


def _put_the_choice(voice: Voice, tale: Tale) -> None:
    def option(key: str, do: str, price: str | None, move: str | None) -> Option:
        act = Act(move, cues=(f"{WAY}{key}",)) if move else Act("gm.adventure.way", subject=key)
        return Option(f"way-{key}", tale.phrase(f"{do} ({price})" if price else do), (act,))

    options = tuple(option(way.id, way.do, way.price, way.move) for way in tale.open_ways if way.do)
    if options and all(question.options != options for question in voice.play.table.questions):
        outcomes.withdraw_choice(voice)
        prompt = telling.word(voice, tale.beat.ask) or "Which?"
        voice.play.ask(Question(outcomes.CHOICE, prompt, options, act=Act("gm.adventure.way")))


def _point_the_way(voice: Voice, before: Tale | None, tale: Tale, *, trying: bool = False) -> None:
    """A way that the player is already `trying` is not suggested."""
    errand, found = voice.stage.errand, leads(voice, tale)
    goal = found[0].place if found else tale.home
    if errand and (errand.goal, errand.phase) != (goal, "seeking"):
        voice.play.emit(ErrandSet(replace(errand, goal=goal, phase="seeking")))
    if _is_choosing(voice, tale):
        _put_the_choice(voice, tale)
        return
    outcomes.withdraw_choice(voice)
    if before is None or (before.quest.title, before.quest.beat) != (tale.quest.title, tale.quest.beat):
        voice.advise(f"{telling.word(voice, tale.beat.task)} {pointers.way_on(voice, tale)}".strip())
    elif (fresh := pointers.opened_up(voice, before, tale)) and not trying:
        voice.advise(fresh)
    elif f"{SEEN}{tale.beat.id}" in tale.marks - before.marks and (not tale.beat.scene or (found and found[0].way)):
        voice.advise(pointers.pointer(voice, tale))


def _is_overtaken(voice: Voice, tale: Tale, events: Sequence[Event]) -> bool:
    """Weeks have gone by, or the player has become one of the cast. A goal of one's own can wait for weeks."""
    table = voice.play.table
    weeks = any(isinstance(event, TimePassed) for event in events) and not (table.closing or tale.quest.swaps)
    making = any(question.act.move.startswith("new") for question in table.questions)
    recast = any(one.rabbit in table.sheets for one in tale.quest.cast) and tale.beat is tale.adventure.beats[0]
    return weeks or (recast and not making)


def follow(voice: Voice, before: Tale | None, act: Act, events: Sequence[Event]) -> None:
    """After any act in solo play, of which these `events` came. The adventure stood as `before`."""
    if voice.stage.quest is None or not voice.play.table.sheets:
        return
    if (tale := tale_of(voice)) is None or not choosing.is_welcome(voice, tale.adventure):
        choosing.set_aside(voice)
        before = None
    elif act.move != "gm.adventure.move-on" and _is_overtaken(voice, tale, events):
        voice.play.later(Act("gm.adventure.move-on"))
        return
    elif act.move == "gm.handle" and act.cues[0] == "give":
        clues.after_a_gift(voice, tale, act)
    elif act.move == "gm.rule":
        clues.after_a_ruling(voice, tale, Ruling.of(act))
    elif act.move == "pay-attention":
        _after_attending(voice, tale, act, events)
    elif voice.play.table.innovations:
        ways.after_an_invention(voice, tale, act, events)
    if any(isinstance(event, ChapterTitled) for event in events):
        before = None
    if tale_of(voice):
        _keep_up(voice)
    slow = act.move not in _BY_HAND and any(isinstance(event, Arrived | TimeSet | GmMove) for event in events)
    for _ in range(_MOST_AT_ONCE):
        if (tale := tale_of(voice)) is None:
            return
        if not _go_on(voice):
            if not (slow and before and before.quest.beat == tale.quest.beat):
                break
            slow = False
            _run_late(voice, telling.in_hand(voice))
    if tale := tale_of(voice):
        tried = tale.way(act.subject) if act.move == "gm.adventure.way" else None
        _point_the_way(voice, before, tale, trying=bool(tried and tried.move and tale.is_open(tried)))
