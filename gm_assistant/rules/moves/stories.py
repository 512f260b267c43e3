"""Character moves that live in the story: each runs its small procedure and records the result."""

from dataclasses import replace

from gm_assistant.rules.acts import Act, Option, Question, options
from gm_assistant.rules.book import Book, Move, Procedure, Terms
from gm_assistant.rules.company import confirmed, said
from gm_assistant.rules.effects import change_panic, require_hold, spend_hold
from gm_assistant.rules.lineage import Noted, RabbitAdded
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.sheet_events import BoastsSet, DetailSet, HoldSet, PresumedDeadSet, Scarred
from gm_assistant.rules.table_events import Recorded, Remarked
from gm_assistant.text import fold, listing

MAX_COCKY_HOLD = 3
MAX_BOASTS = 9
BLACK_RABBIT = "marked-by-the-black-rabbit"


def _record(play: Play, act: Act, move: str, text: str) -> None:
    rabbit = play.sheet(act).rabbit
    play.emit(Recorded(rabbit, move, f"{play.name(rabbit)}, {play.book.name(move)}: {text}"))


def _holding(amount: int) -> Procedure:
    def hold(play: Play, act: Act) -> None:
        play.emit(HoldSet(play.sheet(act).rabbit, act.subject, amount))

    return hold


def _charismatic(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    leader = f"follows {play.name(rabbit)}"
    named = [target for target in act.targets if target not in play.table.sheets]
    loyal = [npc for npc in play.kin.noted("follower") if leader in play.kin.notes(npc, "follower")]
    followers = [npc for npc in named or loyal if play.is_npc(npc)][:2]
    if not followers:
        found = [RabbitAdded(play.mint(), name) for name in play.fresh_names(play.chance.randint(1, 2))]
        play.emit(*found)
        followers = [added.rabbit for added in found]
    play.emit(*(Noted(npc, "follower", leader) for npc in followers if npc not in loyal))
    _record(play, act, "charismatic", f"{listing(map(play.name, followers))} will tag along, and do as told.")


def _circles_of_life(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    species = sheet.details.get("species")
    if species and act.subject and not _same_animal(play, species, act.subject):
        raise Refused(f"{play.name(sheet.rabbit)}'s Circles Of Life is already fixed: {species}.")
    if not species:
        question = Question("species", "With what other kind of animal do you have a history?", kind="text")
        species = act.subject or play.choose(act, question).strip(" .")
        if {"rabbit", "rabbits", "bunny", "bunnies"} & set(fold(species).split()):
            raise Refused("Circles Of Life needs an animal that is not a rabbit.")
        play.emit(DetailSet(sheet.rabbit, "species", species))
    _record(play, act, "circles-of-life", f"an old understanding ({species}).")


def _cocky(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    uses = options(boast="make a boast", came_true="a boast came true", remind="spend hold for -1 Panic")
    use = next((cue for cue in act.cues if cue in ("came-true", "remind")), "boast" if act.words else "")
    use = use or play.choose(act, Question("cocky", "Cocky:", uses))
    if use == "boast":
        boast = said(play, act, "boast", "What do you boast that you will do?")
        play.emit(BoastsSet(sheet.rabbit, (*sheet.boasts, boast)[-MAX_BOASTS:]))
        _record(play, act, "cocky", boast)
        play.emit(Remarked("If it comes true, say so, and hold 1."))
    elif use == "remind":
        spend_hold(play, act, "cocky")
        change_panic(play, sheet.rabbit, -1, "Cocky")
    elif not sheet.boasts:
        raise Refused(f"{play.name(sheet.rabbit)} has no boast waiting to come true.")
    else:
        which = Question("which-boast", "Which?", tuple(Option(boast, boast) for boast in dict.fromkeys(sheet.boasts)))
        proved = sheet.boasts[0] if len(which.options) == 1 else play.choose(act, which)
        play.emit(BoastsSet(sheet.rabbit, tuple(boast for boast in sheet.boasts if boast != proved)))
        _record(play, act, "cocky", f"it came true. {proved}")
        play.emit(HoldSet(sheet.rabbit, "cocky", min(sheet.hold.get("cocky", 0) + 1, MAX_COCKY_HOLD)))


def _arrive_as_emissary(play: Play, act: Act) -> None:
    _holding(3)(play, act)
    sheet = play.sheet(act)
    others = [player for player in play.table.players if player != sheet.player]
    prompts = [f"Player {player}, ask {play.name(sheet.rabbit)} about home. What is the answer?" for player in others]
    for prompt in prompts or [play.question_about_home()]:
        play.perform(Act("emissary.answer", act.actor, subject=prompt))


def _tell_of_home(play: Play, act: Act) -> None:
    _record(play, act, "emissary", play.choose(act, Question("home", act.subject, kind="text", lasts="roll")))


def _emissary(play: Play, act: Act) -> None:
    require_hold(play, act, "emissary")
    _record(play, act, "emissary", said(play, act, "secret-of-home", "What do you reveal of your home warren?"))
    spend_hold(play, act, "emissary")


def _gilded_cage(play: Play, act: Act) -> None:
    require_hold(play, act, "gilded-cage")
    if not (play.human_present() or "human" in act.cues or confirmed(play, act, "human", "Is there a human here?")):
        play.emit(Remarked("Gilded Cage must wait for a human."))
        return
    _record(play, act, "gilded-cage", said(play, act, "reason", "Why will this human take you in?"))
    spend_hold(play, act, "gilded-cage")


def _black_rabbit(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    if sheet.presumed_dead:
        play.emit(PresumedDeadSet(sheet.rabbit, False), Scarred(sheet.rabbit, BLACK_RABBIT))
        play.then(act, f"{BLACK_RABBIT}.tale")
    else:
        play.emit(PresumedDeadSet(sheet.rabbit, True))


def _tell_of_survival(play: Play, act: Act) -> None:
    tale = act.words or play.choose(act, Question("tale", "How did you survive?", kind="text", lasts="turn"))
    _record(play, act, BLACK_RABBIT, tale)


def _marked_for_death(play: Play, act: Act) -> None:
    wish = said(play, act, "remembered", "Everyone knows you will not last. How do you hope to be remembered?")
    play.emit(Noted(play.sheet(act).rabbit, "omen", wish))
    _record(play, act, "marked-for-death", wish)


def _second_starting_move(play: Play, act: Act, terms: Terms) -> Terms:
    return replace(terms, successor_moves=2)


def _not_scared_of_you(play: Play, act: Act) -> None:
    require_hold(play, act, "not-scared-of-you")
    question = Question("predator", "What kind of predator have you bested before?", kind="text")
    predator = act.subject or fold(play.choose(act, question)).removeprefix("the ").removeprefix("a ")
    play.emit(DetailSet(play.sheet(act).rabbit, "bested", predator))
    _record(play, act, "not-scared-of-you", f"never again a Resist Panic against the {predator}.")
    spend_hold(play, act, "not-scared-of-you")


def _animal(play: Play, name: str) -> set[str]:
    """The threat that the name means, or else the stems of its words."""
    words = fold(name).split()
    spellings = (part.removesuffix(plural) for part in (fold(name), *reversed(words)) for plural in ("", "s", "es"))
    kind = next(filter(None, map(play.kind_of, spellings)), None)
    return {kind} if kind else {word.removesuffix("s").removesuffix("e") for word in words}


def _same_animal(play: Play, one: str, other: str) -> bool:
    return not _animal(play, one).isdisjoint(_animal(play, other))


def _fearless(play: Play, act: Act, terms: Terms) -> Terms:
    bested = play.sheet(act).details.get("bested")
    faced = [act.subject] if act.subject else play.dangers()
    invoked = "not-scared-of-you" in act.cues
    if bested and (invoked or any(_same_animal(play, bested, danger) for danger in faced)):
        return replace(terms, certain=True, because="Not Scared Of You")
    return terms


def _quite_the_pair(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    if sheet.partner:
        raise Refused(f"{play.name(sheet.rabbit)} is already paired with {play.name(sheet.partner)}.")
    play.perform(Act("new", answers={"player": (sheet.player,)}))


def _invite_second_rabbit(play: Play, act: Act) -> None:
    play.emit(Remarked("The next rabbit that this player makes with /new is the second of the pair."))


def _seer(play: Play, act: Act) -> None:
    from_gm = [] if play.has_human_gm else play.vision_words(2)
    count = len(play.table.players) + play.has_human_gm
    prompt = f"A vision. One word from each of you, the GM too ({count} words):" if play.has_human_gm else ""
    prompt = prompt or f"A vision. I give {listing(from_gm)}. Add {'a word' if count == 1 else 'one word each'}:"
    play.perform(
        Act("seer.words", act.actor, subject=prompt, answers={"given": tuple(from_gm), "count": (str(count),)})
    )


def _gather_words(play: Play, act: Act) -> None:
    said = play.choose(act, Question("words", act.subject, kind="text"))
    if "vision" in act.cues:  # it was told before the last word came
        play.perform(Act("seer.vision", act.actor, answers={"given": act.answers["given"], "vision": (said,)}))
        return
    words = [word for word in fold(said).split() if word != "and"]
    given, missing = (*act.answers["given"], *words), int(act.answer("count")) - len(words)
    if missing > 0:
        answers = {"given": given, "count": (str(missing),)}
        play.perform(Act("seer.words", act.actor, subject=f"{missing} more:", answers=answers))
    else:
        play.perform(Act("seer.vision", act.actor, answers={"given": given}))


def _describe_vision(play: Play, act: Act) -> None:
    words = act.answers["given"]
    vision = play.choose(act, Question("vision", f"Describe the vision, using: {listing(words)}.", kind="text"))
    if missing := [word for word in words if fold(word) not in fold(vision)]:
        raise Refused(f"The vision leaves out {listing(missing)}. Tell it again.")
    _record(play, act, "seer", vision)


BOOK = Book.of(
    Move(
        "Charismatic",
        "character",
        "you want followers",
        _charismatic,
        "One or two NPC rabbits come, and obey.",
        otherwise=("none", "speak-plainly"),
    ),
    Move(
        "Circles Of Life",
        "character",
        "you call on an old tie with another kind of animal",
        _circles_of_life,
        rule="The first time, name the kind. It is fixed from then on.",
        about="animal",
        otherwise=("none", "speak-plainly"),
    ),
    Move(
        "Cocky",
        "character",
        "you boast of what you will do",
        _cocky,
        rule="If it comes true, hold 1, up to 3. Spend one to remind everyone of it and lose 1 Panic.",
        otherwise=("none", "speak-plainly"),
        quotes=True,
    ),
    Move(
        "Emissary",
        "character",
        "you give away a secret of the warren that sent you",
        _emissary,
        rule="At first, hold 3 and take one question about home from every other player. Each secret costs 1.",
        on_taking=_arrive_as_emissary,
    ),
    Move(
        "Gilded Cage",
        "character",
        "you meet a human who would keep you",
        _gilded_cage,
        rule="Spend your one hold, and say why they take you in.",
        on_taking=_holding(1),
    ),
    Move(
        "Marked By The Black Rabbit",
        "character",
        "everyone thinks you dead",
        _black_rabbit,
        rule="You are not. Come back when you like, hurt and with a tale to tell, and cross this move off.",
        works_despite=("absence",),
        otherwise=("none", "retire"),
    ),
    Move(
        "Marked For Death",
        "character",
        "your doomed rabbit's story ends",
        _marked_for_death,
        rule="Your next rabbit starts with a second Character move.",
        changes={"retire": _second_starting_move},
    ),
    Move(
        "Not Scared Of You",
        "character",
        "you meet a kind of predator that you have bested before",
        _not_scared_of_you,
        rule="Spend your one hold to name it. From then on, Resist Panic against that kind is a 10+ without dice.",
        changes={"resist-panic": _fearless},
        on_taking=_holding(1),
        about="animal",
        otherwise=("none", "resist-panic"),
    ),
    Move(
        "Quite The Pair",
        "character",
        "you want a second rabbit",
        _quite_the_pair,
        rule="Play both. They share one Advance each chapter.",
        on_taking=_invite_second_rabbit,
    ),
    Move(
        "Seer",
        "character",
        "you glimpse what is to come",
        _seer,
        rule="Everyone gives one word. Tell a vision that uses them all, and the GM works it into the story.",
    ),
    procedures={
        f"{BLACK_RABBIT}.tale": _tell_of_survival,
        "emissary.answer": _tell_of_home,
        "seer.words": _gather_words,
        "seer.vision": _describe_vision,
    },
)
