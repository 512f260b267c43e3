"""A goal of the player's own, fitted to the pattern that suits it."""

from gm_assistant.gm import threads, threats
from gm_assistant.gm.adventures import choosing
from gm_assistant.gm.lives import traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, LittermatesFound, RabbitAdded
from gm_assistant.rules.play import Refused
from gm_assistant.text import MAX_NAME
from gm_assistant.warren.events import ParentSet
from gm_assistant.warren.terms import sexed
from gm_assistant.world import folk, residents
from gm_assistant.world.quest import PRIZE
from gm_assistant.world.stage import Thread

SEARCH, RETURN, GOAL = "A Search", "A Return", "A Goal"
_BY_CUE = {folk.CHIEF: "A Cause", "foe": "A Foe", "founding": "A Founding", "cause": "A Cause", "journey": "A Journey"}
PATTERNS = (SEARCH, RETURN, GOAL, *dict.fromkeys(_BY_CUE.values()))  # their titles
PLACES = ("FIRST PLACE", "SECOND PLACE", "LAST PLACE")
_USUAL_FOE = "fox"
_VOWING = 4  # words: "the vow to see"
_BEFORE_A_PHRASE = ("from", "in", "at", "to", "for", "with", "by", "and", "that", "who", "before")


def is_meant_for_now(voice: Voice, act: Act, goal: str) -> bool:
    """It is asked if there is other business in hand, or if the goal was only "wished" for."""
    errand = voice.stage.errand
    leaving = f", and leave {errand.aim}" if errand and errand.unfinished else ""
    if "instead" in act.cues or not (leaving or "wished" in act.cues):
        return True
    choices = options(now=f"{goal} now{leaving}", later="keep it for later")
    asking = "Is that what this chapter is about?" if leaving else "Do you set about it?"
    return voice.play.choose(act, Question("goal", asking, choices, lasts="turn")) == "now"


def _places(voice: Voice, last: str) -> tuple[tuple[str, str], ...]:
    """Three on the way to somewhere far off. If that is near, the story goes round by others."""
    setting, chance = voice.setting, voice.play.chance
    routes = {name: [stop.name for stop in way] for name, way in setting.routes_from(setting.home.name).items() if way}
    far = min(len(PLACES), max(map(len, routes.values())))
    *before, end = routes.get(last) or routes[chance.choice([one for one in routes if len(routes[one]) == far], "goal")]
    nearest = (name for name in setting.routes_from(end) if name in routes and name not in (*before, end))
    way = [*before[:1], *before[1:][-1:], *nearest, end, end]
    return tuple(zip(PLACES, (*way[:2], end), strict=True))


def _as_ones_own(voice: Voice, goal: str) -> str:
    """For telling of the rabbit, and not to it: "avenge her brother"."""
    me = next(iter(voice.play.table.sheets), None)
    sex = voice.warren.rabbit(me).sex if me else None
    forms = {
        "your": ("her", "his", "their"),
        "you": ("her", "him", "them"),
        "yourself": ("herself", "himself", "itself"),
    }
    return " ".join(sexed(sex, *forms[word]) if word in forms else word for word in goal.split())


def _shortened(aim: str) -> str:
    """To the length of a name, by leaving off its last phrases."""
    words = aim.split()
    ends = (
        at for at in range(len(words), 0, -1) if at == len(words) or (at > _VOWING and words[at] in _BEFORE_A_PHRASE)
    )
    return next((short for at in ends if len(short := " ".join(words[:at])) <= MAX_NAME), "a long-held vow")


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

    A cue may say what sort it is. With "chief" it is to lead the warren.
    """
    goal, leading = act.subject, folk.CHIEF in act.cues or residents.chief(voice) in voice.play.table.sheets
    own = _as_ones_own(voice, goal)
    for thread in voice.stage.threads:
        vowed = thread.text.endswith((f"mean to {goal}.", f"means to {own}."))
        if vowed or (sought and thread.rabbit == sought and thread.kind == "search"):
            threads.close_thread(voice, thread)
    aim = f"the search for {voice.play.name(sought)}" if sought else f"the vow to {own}"
    words = {"THE AIM": aim, "SHORT AIM": _shortened(aim), "THE GOAL": goal, "ONES GOAL": own}
    words |= {"FOE": act.foe or _USUAL_FOE, **({PRIZE: act.thing} if act.thing else {})}
    swaps = (*_places(voice, act.to), *words.items(), ("THE ROLE", folk.CHIEF if leading else "counsellor"))
    pattern = SEARCH if sought else next((title for cue, title in _BY_CUE.items() if cue in act.cues), GOAL)
    if "return" in act.cues:
        pattern, sought = RETURN, act.targets[0]
    return choosing.begin(voice, pattern, swaps, {"sought": sought} if sought else {}, heading=heading)


def take_up(voice: Voice, act: Act) -> None:
    """The subject is the goal. With the cue "search", it is to find a rabbit. With "personal", it is between the
    player and the target, and needs no adventure.
    """
    if "personal" in act.cues:
        threads.open_thread(voice, Thread(f"You mean to {act.subject}.", "vow", act.targets[0]))
        voice.tell(voice.aside("adventure.personal", None, npc=voice.play.name(act.targets[0])))
        voice.tell(f"A thread: You mean to {act.subject}.", apart=True)
        return
    threats.must_be_free(voice)
    now = is_meant_for_now(voice, act, act.subject)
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
