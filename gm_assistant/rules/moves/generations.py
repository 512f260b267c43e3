"""Birth A Litter and Time Goes By."""

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.effects import impose_panic, set_panic
from gm_assistant.rules.lineage import SEXES, Conceived, Died, LitterBorn, RabbitAdded
from gm_assistant.rules.moves.bonds import is_pregnant, refuse_if_gentle
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import dice_for, roll, sharing
from gm_assistant.rules.table_events import ClosingSet, Remarked, TimePassed

_NPC_LITTER = 4
_PAIRINGS_TRIED = 30
_NAMES_SHOWN = 8
_NAMES_UNDERSTOOD = 200


def cause_cue(rabbit: RabbitId, cause: str) -> str:
    return f"{rabbit} dies of {cause}"


def told_cause(act: Act, rabbit: RabbitId) -> str:
    """What the player has said that time takes them by."""
    opening = cause_cue(rabbit, "")
    return next((cue.removeprefix(opening) for cue in act.cues if cue.startswith(opening)), "")


def bear(play: Play, count: int, mother: RabbitId | None, father: RabbitId | None, lost: int = 0) -> None:
    kits = [RabbitAdded(play.mint(), name, play.chance.choice(SEXES), kit=True) for name in play.fresh_names(count)]
    play.emit(*kits, LitterBorn(play.mint(), tuple(kit.rabbit for kit in kits), mother, father, lost))


def bear_the_due(play: Play) -> None:
    """An NPC's litter comes of itself. A player's is a move."""
    for pregnancy in play.kin.pregnancies():
        if pregnancy.doe not in play.table.sheets:
            bear(play, _NPC_LITTER, pregnancy.doe, pregnancy.buck)


def _pregnancy(play: Play, act: Act) -> Conceived:
    """By the buck who is named, or else by her mate."""
    doe = play.sheet(act).rabbit
    bond = play.kin.bond(doe)
    likely = (*act.targets, *([bond.other] if bond and bond.kind == "mate" else []))
    return Conceived(doe, next((one for one in likely if play.kin.rabbit(one).sex == "buck"), None))


def _conceive(play: Play, act: Act) -> None:
    refuse_if_gentle(play)
    pregnancy = _pregnancy(play, act)
    if is_pregnant(play, pregnancy.doe):
        raise Refused(f"{play.name(pregnancy.doe)} is pregnant already.")
    fists = (question for question in play.table.questions if question.act.move == "mate.fists")
    play.withdraw([one for one in fists if pregnancy.doe in (one.rabbit, *one.act.targets)])
    play.emit(pregnancy)


def _birth(play: Play, act: Act) -> None:
    refuse_if_gentle(play)
    sheet = play.sheet(act)
    pregnancy = next((p for p in play.kin.pregnancies() if p.doe == sheet.rabbit), None)
    if pregnancy is None:
        reason = f"{play.name(sheet.rabbit)} is not pregnant."
        if not play.has_human_gm or play.kin.rabbit(sheet.rabbit).sex != "doe":
            raise Refused(reason)
        play.limit(act, f"{reason} Say so if she is.")
        pregnancy = _pregnancy(play, act)
    rolled = roll(play, act, minus_panic=True)
    born = max(rolled.total, 0)
    surviving = born // 3 if rolled.band == "miss" else born
    if rolled.band == "miss":
        checking = "Is everyone comfortable going on? " * play.has_human_gm
        play.emit(Remarked(f"This is a hard one. {checking}/x takes it back, no reason needed."))
    bear(play, surviving, sheet.rabbit, pregnancy.buck, lost=born - surviving)
    if rolled.band == "strong":
        set_panic(play, sheet.rabbit, sheet.max_panic)
    elif rolled.band == "weak":
        impose_panic(play, sharing(act, rolled), 2)


def _time_goes_by(play: Play, act: Act) -> None:
    act = replace(act, actor=None)
    dice = dice_for(play, act, f"{play.moment.position}:time")
    if len(dice.faces) != 2:
        raise Refused("Time Goes By needs both dice, as in: rolled 2 and 5.")
    play.withdraw(play.table.open_questions("checklist", None))  # this is one of its answers
    play.withdraw([one for one in play.table.questions if one.act.move == "time-goes-by.assign"])  # it passes only once
    play.then(replace(act, dice=dice), "time-goes-by.assign")


def _warren_npcs(play: Play) -> list[RabbitId]:
    rabbits = map(play.kin.rabbit, play.kin.living())
    return [rabbit.id for rabbit in rabbits if not rabbit.outsider and rabbit.id not in play.table.sheets]


def _unrelated_parents(play: Play, npcs: list[RabbitId]) -> tuple[RabbitId | None, RabbitId | None]:
    pregnant = {pregnancy.doe for pregnancy in play.kin.pregnancies()}
    spoken_for = {*pregnant, *(mate for player in play.table.sheets for mate in play.kin.mates(player))}
    grown = [rabbit for rabbit in map(play.kin.rabbit, npcs) if not rabbit.kit and rabbit.id not in spoken_for]
    does, bucks = ([rabbit.id for rabbit in grown if rabbit.sex == sex] for sex in SEXES)
    does, bucks = (play.chance.sample(some, min(len(some), _PAIRINGS_TRIED), "parents") for some in (does, bucks))
    mates = {one: bond.other for one in (*does, *bucks) if (bond := play.kin.bond(one)) and bond.kind == "mate"}
    tied = {doe: play.kin.dear_to(doe) for doe in does}  # and so friends or rivals, if they are not mates
    pairs = sorted(
        ((doe, buck) for doe in does for buck in bucks),
        key=lambda pair: (mates.get(pair[0]) != pair[1], sum(one in mates for one in pair), pair[1] in tied[pair[0]]),
    )
    return next((pair for pair in pairs if not play.kin.close_kinship(*pair)), (None, None))


def _those_who_matter(play: Play, npcs: list[RabbitId]) -> list[RabbitId]:
    """Those whom the story has touched come first, and the players' own last."""
    dear = {rabbit for player in play.table.sheets for rabbit in play.kin.dear_to(player)}
    met = play.npcs_in_the_story()
    return sorted(
        (npc for npc in npcs if npc in dear or npc in met or play.kin.has_a_story(npc)), key=dear.__contains__
    )


def _ask_who_goes(play: Play, act: Act, count: int, rabbits: list[RabbitId], unknown: list[RabbitId]) -> list[RabbitId]:
    """One at a time, until the die is met or the table spares the rest. It may leave the `unknown` to chance."""
    going: list[RabbitId] = []
    while len(going) < count and (left := [rabbit for rabbit in (*rabbits, *unknown) if rabbit not in going]):
        wanted = count - len(going)
        names = [Option(rabbit, play.name(rabbit)) for rabbit in left[:_NAMES_UNDERSTOOD]]
        everyone = [Option("all", "all of them")] if 1 < len(left) <= wanted else []
        untouched = [rabbit for rabbit in unknown if rabbit in left]
        chance = [Option("chance", "leave it to chance")] * bool(untouched)
        shown = (Option("none", "nobody else" if going else "nobody"), *names[:_NAMES_SHOWN], *everyone, *chance)
        fate = "leaves" if play.table.gentle else "dies"
        more = "" if unknown else " more, of those who matter to the story"
        prompt = f"Time would take {wanted}{more}. Who {fate}?"
        if not (play.has_human_gm or going):
            prompt = f"Time would take {wanted}, unless you spare them. Who {fate}? Tell it as you like."
        question = Question(f"taken-{len(going)}", prompt, shown, unlisted=tuple(names[_NAMES_SHOWN:]), default="none")
        picked = play.choose(act, question)
        if picked == "chance":
            return [*going, *play.chance.sample(untouched, min(wanted, len(untouched)), "deaths")]
        if picked not in left:
            return [*going, *left[:wanted]] if picked == "all" else going
        going.append(picked)
    return going


def _who_goes(play: Play, act: Act, count: int, npcs: list[RabbitId]) -> list[RabbitId]:
    """Those named, then by chance those whom the story has not touched, and only then, by asking, the rest.

    A table is asked about them all.
    """
    taken_before = (event.rabbit for event in play.moment.before if isinstance(event, Died))
    named = [rabbit for rabbit in dict.fromkeys([*act.targets, *taken_before]) if rabbit in npcs][:count]
    mattering = _those_who_matter(play, npcs)
    spoken_for = {*named, *mattering}
    others = [rabbit for rabbit in npcs if rabbit not in spoken_for]
    known = [one for one in mattering if one not in named]
    if play.has_human_gm:
        return [*named, *_ask_who_goes(play, act, count - len(named), known, others)]
    going = [*named, *play.chance.sample(others, min(count - len(named), len(others)), "deaths")]
    return [*going, *_ask_who_goes(play, act, count - len(going), known, [])]


def _assign_dice(play: Play, act: Act) -> None:
    assert act.dice is not None
    faces = act.dice.faces
    deaths = faces[0]
    if faces[0] != faces[1]:
        lost = "leavers" if play.table.gentle else "deaths"
        ways = tuple(Option(f"deaths-{d}", f"births {b} and {lost} {d}") for b, d in (faces, faces[::-1]))
        prompt = f"Time Goes By: {faces[0]} and {faces[1]}. Choose:"
        deaths = int(play.choose(act, Question("deaths", prompt, ways, overheard=True)).removeprefix("deaths-"))
    if deaths not in faces:
        raise Refused(f"The deaths must be one of the dice: {faces[0]} or {faces[1]}.")
    births = sum(faces) - deaths
    npcs = _warren_npcs(play)
    dying = _who_goes(play, act, deaths, npcs)
    play.emit(TimePassed(faces, births, len(dying), spared=min(deaths, len(npcs)) - len(dying)))
    play.emit(*(Died(rabbit, told_cause(act, rabbit) or play.cause_of_death(rabbit, unseen=True)) for rabbit in dying))
    if not play.has_human_gm:
        bear_the_due(play)
    bear(play, births, *_unrelated_parents(play, [rabbit for rabbit in npcs if rabbit not in dying]))
    if play.table.closing:
        play.emit(ClosingSet("ready"))


BOOK = Book.of(
    Move(
        "Birth A Litter",
        "special",
        "you give birth",
        _birth,
        rule="Roll and subtract your Panic: that many kits are born. On 10+ your Panic goes to its maximum. On 7-9 "
        "take 2 Panic. On a miss only a third survive.",
        outcomes={"strong": "A great litter.", "weak": "A good litter, hard won.", "miss": "It is too much."},
        personal=True,
    ),
    Move(
        "Time Goes By",
        "special",
        "the story skips ahead by weeks or more",
        _time_goes_by,
        rule="Roll two dice. The group picks one for births in the warren and the other for deaths among its NPCs.",
        needs_actor=False,
        rolls=True,
    ),
    procedures={"time-goes-by.assign": _assign_dice, "conceive": _conceive},
)
