"""Best Friend, Littermate and Mate."""

from gm_assistant.rules.acts import Act, Option, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, Move, Terms
from gm_assistant.rules.company import any_other_rabbit, confirmed, secret_picks
from gm_assistant.rules.lineage import Bonded, Conceived, LittermatesFound, Mated, Sex, SexSet
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.table_events import Recorded, Remarked

_ONE_SLOT = "You have +1 to Help or Hinder them, until another bond takes its place."
_FISTS = (Option("0", "empty paw"), Option("1", "a die"))


def refuse_if_gentle(play: Play) -> None:
    if play.table.gentle:
        raise Refused("In gentle play, new kits arrive with Time Goes By.")


def is_pregnant(play: Play, doe: RabbitId) -> bool:
    return any(pregnancy.doe == doe for pregnancy in play.kin.pregnancies())


def _best_friend(play: Play, act: Act) -> None:
    friend = any_other_rabbit(play, act, "Who is your best friend?")
    play.emit(Bonded(play.sheet(act).rabbit, friend, "best-friend"))


def _littermate(play: Play, act: Act) -> None:
    rabbit, other = play.sheet(act).rabbit, any_other_rabbit(play, act, "Who is your littermate?")
    if other not in play.kin.littermates(rabbit):
        found = LittermatesFound(play.mint(), (rabbit, other))
        if objection := play.kin.objection(found):
            raise Refused(objection)
        prompt = f"No shared litter is on record. Were {play.name(rabbit)} and {play.name(other)} born together?"
        if not confirmed(play, act, "born-together", prompt):
            play.emit(Remarked("Then it cannot be Littermate. Best Friend gives the same bond."))
            return
        play.emit(found)
    play.emit(Bonded(rabbit, other, "littermate"))


def _sex(play: Play, act: Act, rabbit: RabbitId, key: str) -> Sex:
    if known := play.kin.rabbit(rabbit).sex:
        return known
    question = Question(key, f"Is {play.name(rabbit)} a doe or a buck?", options(doe="doe", buck="buck"))
    sex: Sex = "doe" if play.choose(act, question) == "doe" else "buck"
    play.emit(SexSet(rabbit, sex))
    return sex


def _mate(play: Play, act: Act) -> None:
    refuse_if_gentle(play)
    rabbit, mate = play.sheet(act).rabbit, any_other_rabbit(play, act, "Mate with whom?")
    if not play.consents(act, mate):
        return
    if play.kin.rabbit(mate).kit:
        raise Refused(f"{play.name(mate)} is still a kit.")
    if kinship := play.kin.close_kinship(mate, rabbit):
        prompt = f"{play.name(mate)} is {play.name(rabbit)}'s {kinship}. Go on?"
        if not confirmed(play, act, "close-kin", prompt):
            play.emit(Remarked("They do not mate."))
            return
    if mate in play.table.sheets:
        play.perform(Act("panic.pass", mate))
    sexes = _sex(play, act, rabbit, "own-sex"), _sex(play, act, mate, "mate-sex")
    play.emit(Mated(rabbit, mate))
    for one, other in ((rabbit, mate), (mate, rabbit)):
        lasting = one in play.table.sheets and play.terms(Act("mate", one), Terms()).lasting
        play.emit(Bonded(one, other, "mate", lasting))
    play.withdraw([q for q in play.table.questions if q.act.move == "mate.fists" and q.rabbit in (rabbit, mate)])
    if sexes[0] == sexes[1]:
        if "secret" in act.answers or not play.has_human_gm:
            play.emit(Remarked(f"Both are {sexes[0]}s, so there is no litter. Kits take a doe and a buck."))
        return
    if is_pregnant(play, doe := rabbit if sexes[0] == "doe" else mate):
        play.emit(Remarked(f"{play.name(doe)} is pregnant already."))
    else:
        play.perform(Act("mate.fists", rabbit, (mate,), answers=act.answers))


def _open_fists(play: Play, act: Act) -> None:
    pair = play.sheet(act).rabbit, act.targets[0]
    doe, buck = pair if play.kin.rabbit(pair[0]).sex == "doe" else pair[::-1]
    fists = secret_picks(play, act, pair[1], "hide a die for kits, or none: 1 or 0", _FISTS)
    fists = (fists[0], "1") if play.wants_kits(*pair) else fists
    shown = ", ".join(
        f"{play.name(who)} {'a die' if fist == '1' else 'none'}" for who, fist in zip(pair, fists, strict=True)
    )
    conceives = fists == ("1", "1") and not is_pregnant(play, doe)
    play.emit(Recorded(pair[0], "mate", f"Paws open: {shown}." + ("" if conceives else " No kits this time.")))
    if conceives:
        play.emit(Conceived(doe, buck))


BOOK = Book.of(
    Move(
        "Best Friend",
        "special",
        "you tell a rabbit that they are your best friend",
        _best_friend,
        _ONE_SLOT,
        aim="rabbit",
        mutual=True,
    ),
    Move(
        "Littermate",
        "special",
        "you share early memories with a rabbit of your own litter",
        _littermate,
        _ONE_SLOT,
        aim="rabbit",
        mutual=True,
    ),
    Move(
        "Mate",
        "special",
        "you and a willing, grown rabbit mate",
        _mate,
        rule=f"{_ONE_SLOT} A doe and a buck each hide a die or none; two dice mean that she is pregnant.",
        aim="rabbit",
        mutual=True,
        secret_picks=True,
    ),
    procedures={"mate.fists": _open_fists},
)
