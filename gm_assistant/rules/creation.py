"""Starting a campaign, and making a player's rabbit."""

from itertools import count
from typing import get_args

from msgspec.structs import replace

from gm_assistant.rules.acts import YES_OR_NO, Act, Option, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.company import add_rabbit
from gm_assistant.rules.dice import STAT_SPREAD, STATS, Stat
from gm_assistant.rules.lineage import SEXES, Bonded, LittermatesFound, PlayedSet, RabbitAdded, Sex, SexSet
from gm_assistant.rules.moves.growth import move_question, spend_retire_hold, suggested, take_move, unclaimed
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.table import Mode
from gm_assistant.rules.table_events import Joined, ModeSet, Remarked
from gm_assistant.rules.welcome import INVITATIONS, MODE_PROMPT

MAX_RABBITS = 32  # one for each Character move
READY_MADE = "ready-made"
GIFT = "gift"  # the topic of the note that names the stat that a rabbit was born best at
MODE_QUESTION = Question(
    "mode",
    MODE_PROMPT,
    unlisted=options(solo="solo", table="table", family="family"),
    default="solo",
    lasts="turn",
)


def _welcome(play: Play, act: Act) -> None:
    mode: Mode = next(mode for mode in get_args(Mode) if mode == play.choose(act, MODE_QUESTION))
    play.emit(ModeSet(mode))
    if mode == "solo":
        play.perform(Act("new"))
    else:
        play.emit(Remarked(INVITATIONS[mode]))


def _stats(play: Play, act: Act, rabbit: RabbitId) -> dict[Stat, int]:
    """Those given as numbers; then the best for the gifts named or born with, and the worst for the flaws."""
    stats = {stat: int(act.answer(stat)) for stat in STATS if stat in act.answers}
    left = [value for value in STAT_SPREAD if value not in stats.values()]
    if len(left) + len(stats) != len(STATS):
        raise Refused("Stats are +2, +1, 0 and -1, each used once among Strong, Swift, Steady and Shrewd.")
    gifts, flaws = (*act.answers.get("gifts", ()), *play.kin.notes(rabbit, GIFT)[-1:]), act.answers.get("flaws", ())

    def rank(stat: Stat) -> int:
        return gifts.index(stat) - 10 if stat in gifts else 10 - flaws.index(stat) if stat in flaws else 0

    unset = [stat for stat in STATS if stat not in stats]
    play.chance.shuffle(unset)
    stats |= dict(zip(sorted(unset, key=rank), left, strict=True))
    return {stat: stats[stat] for stat in STATS}


def _unpaired(play: Play, player: str) -> RabbitId | None:
    sheet = play.table.sheets.get(play.table.owner("quite-the-pair") or "")
    waiting = sheet and "quite-the-pair" in sheet.usable_moves and not sheet.partner and player in ("", sheet.player)
    return sheet.rabbit if sheet and waiting else None


def _partner_in_doubt(play: Play, act: Act) -> RabbitId | None:
    """At a table, the next rabbit may be the second of a pair, or another player's."""
    spoken_for = act.answer("player") or play.table.vacancies
    return _unpaired(play, "") if play.has_human_gm and not spoken_for else None


def _player(play: Play, act: Act) -> str:
    if player := act.answer("player") or next(iter(play.table.vacancies), ""):
        return player
    if (partner := _unpaired(play, "")) and (act.answer("pair") == "yes" or not play.has_human_gm):
        return play.table.sheets[partner].player
    return next(str(n) for n in count(1) if not play.has_human_gm or str(n) not in play.table.players)


def _ask_who(play: Play, act: Act) -> str:
    heirs = tuple(Option(heir, play.name(heir)) for heir in act.answers.get("heirs", ()))
    prompt = "Describe your next rabbit, or play one of the family:" if heirs else INVITATIONS["solo"]
    anyone = (Option(READY_MADE, "ready-made"),)
    question = Question("name", prompt, heirs, "newcomer", unlisted=anyone, default=READY_MADE, lasts="always")
    return play.choose(act, question)


def _refuse_if_a_parent(play: Play, rabbit: RabbitId) -> None:
    """A mother cannot turn out to be a buck."""
    known = play.kin.rabbit(rabbit)
    if play.kin.children(rabbit) or any(rabbit in (one.doe, one.buck) for one in play.kin.pregnancies()):
        raise Refused(f"{known.name} is a {known.sex}, and a parent. Play that {known.name}, or use another name.")


def _enter_warren(play: Play, act: Act, name: str) -> RabbitId:
    """A grown NPC of that name, or a new rabbit."""
    sex: Sex | None = next((sex for sex in SEXES if sex == act.answer("sex")), None)
    if name == READY_MADE:
        name, sex = play.fresh_names(1)[0], sex or play.chance.choice(SEXES)
    namesakes = [name] if name in play.kin else play.kin.named(name)
    living = [rabbit for rabbit in map(play.kin.rabbit, namesakes) if rabbit.alive]
    if any(rabbit.id in play.table.sheets for rabbit in living):
        raise Refused(f"{living[0].name} is already in play. Choose another name.")
    known = next((rabbit for rabbit in reversed(living) if sex is None or rabbit.sex in (None, sex)), None)
    if known is None and living and play.table.vacancies and not play.has_human_gm:
        known = living[-1]  # an heir, whose sex was drawn at birth and may never have been told
        _refuse_if_a_parent(play, known.id)
    if known is None:
        return add_rabbit(play, RabbitAdded(play.mint(), name, sex))
    if sex and sex != known.sex:
        play.emit(SexSet(known.id, sex))
    if play.can_skip_ahead() and (known.kit or play.has_run_its_course()):
        play.perform(Act("chapter.close"))
    if play.kin.rabbit(known.id).kit:
        raise Refused(f"{known.name} is still a kit, and will be grown next chapter.")
    return known.id


def _new_rabbit(play: Play, act: Act) -> None:
    if len(play.table.sheets) >= MAX_RABBITS or not unclaimed(play):
        raise Refused("Every Character move is claimed, so there is no room for another rabbit.")
    name = _ask_who(play, act)
    play.withdraw([question for question in play.table.questions if question.kind == "newcomer"][:1])
    player, partner = _player(play, act), _partner_in_doubt(play, act)
    allowed = play.table.vacancies.get(player, 1)
    rabbit = _enter_warren(play, act, name)
    play.emit(PlayedSet(rabbit, True), Joined(rabbit, player, _stats(play, act, rabbit), _unpaired(play, player)))
    for littermate in act.targets:
        play.emit(LittermatesFound(play.mint(), (rabbit, littermate)), Bonded(rabbit, littermate, "littermate"))
    moves = act.answers.get("move", ())
    for number, slug in enumerate(moves):
        if number >= allowed and play.table.retire_hold.get(player):
            spend_retire_hold(play, player)
        elif number >= allowed:
            play.limit(act, "A rabbit starts with one Character move, and gains more with Advance.")
        take_move(play, act, rabbit, slug)
    if partner:
        # Asked last, so that a rabbit who would be refused is refused at once.
        who = "this rabbit" if name == READY_MADE else play.name(rabbit)
        prompt = f"Is {who} the second of {play.name(partner)}'s pair, with the same player?"
        play.need(act, Question("pair", prompt, YES_OR_NO, lasts="always"))
    if len(moves) < allowed:
        play.perform(Act("new.move", rabbit, subject=str(allowed - len(moves)), cues=act.cues))


def _starting_move(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    if not (shown := suggested(play, sheet.rabbit, act.cues)[:3]):
        return
    prompt = f"{play.name(sheet.rabbit)}'s Character move (/moves shows all):"
    take_move(play, act, sheet.rabbit, play.choose(act, move_question(play, prompt, shown, default=shown[0].slug)))
    if (owed := int(act.subject) - 1) > 0:
        play.perform(replace(act, subject=str(owed), answers={}))


def _restate_sex(play: Play, act: Act) -> None:
    rabbit = play.kin.rabbit(play.sheet(act).rabbit)
    _refuse_if_a_parent(play, rabbit.id)
    play.emit(*(SexSet(rabbit.id, sex) for sex in SEXES if sex == act.answer("sex")))
    play.emit(Remarked(f"{rabbit.name} is a {act.answer('sex')}, then."))


BOOK = Book.of(
    procedures={"new.sex": _restate_sex, "welcome": _welcome, "new": _new_rabbit, "new.move": _starting_move}
)
