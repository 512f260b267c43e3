"""Pay Attention, and the Character moves that sharpen or widen it."""

from dataclasses import replace

from gm_assistant.rules.acts import Act, Answers, Option, Question, label_of, options
from gm_assistant.rules.book import Book, Change, Move, Procedure, Terms
from gm_assistant.rules.company import confirmed
from gm_assistant.rules.effects import require_hold, spend_hold
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import roll
from gm_assistant.rules.sheet import Forward, Sheet
from gm_assistant.rules.sheet_events import DetailSet, ForwardTaken, HoldSet
from gm_assistant.rules.table_events import Chose, Recorded
from gm_assistant.text import listing

SLUG = "pay-attention"
ASK = "pay-attention.ask"
SENSES = options(sight="sight", hearing="hearing", smell="smell", taste="taste", touch="touch")
QUESTIONS = options(
    danger="What is most dangerous here?",
    still="What if I keep still?",
    flee="Where could I run to?",
    truth="Are they being honest?",
    wish="What do they want from me?",
    sway="What would make them...?",
)
HUMANS = Option("humans", "Why would humans act so?")
FIND = Option("find", "Where should I look for...?")
WHO_KNOWS = Option("who-knows", "Who knows about...?")
_SENSE_THAT_UNLOCKS = {FIND.key: "sense-of-space", WHO_KNOWS.key: "sense-of-others"}
_UNLOCKED_BY = {"hutchwise": HUMANS, "sense-of-space": FIND, "sense-of-others": WHO_KNOWS}


def on_offer(play: Play, act: Act) -> Terms:
    """The senses that this rabbit has."""
    return play.terms(Act(ASK, act.actor), Terms(senses=SENSES))


def questions_for(sheet: Sheet) -> tuple[Option, ...]:
    return (*QUESTIONS, *(question for move, question in _UNLOCKED_BY.items() if move in sheet.usable_moves))


def _named_sense(play: Play, act: Act) -> str:
    details = play.sheet(act).details
    senses = {sense.key for sense in on_offer(play, act).senses}
    if "keen" in act.cues and details.get("keen") in senses:
        return details["keen"]
    return act.answer("sense") or next((cue for cue in act.cues if cue in senses), "")


def _dull_sense(play: Play, act: Act) -> str:
    sheet = play.sheet(act)
    return sheet.details.get("dull", "") if "dull-and-keen" in sheet.usable_moves else ""


def _refuse_dull_sense(play: Play, act: Act, sense: str) -> None:
    if sense and sense == _dull_sense(play, act):
        raise Refused(f"{play.name(play.sheet(act).rabbit)} can never Pay Attention by {sense}: that sense is dull.")


def _declares_keen(play: Play, act: Act) -> bool:
    sheet = play.sheet(act)
    return "dull-and-keen" in sheet.usable_moves and _named_sense(play, act) == sheet.details.get("keen")


def _pay_attention(play: Play, act: Act) -> None:
    sense = _named_sense(play, act)
    _refuse_dull_sense(play, act, sense)
    rolled = roll(play, act)
    play.withdraw([q for q in play.table.questions if q.act.move == ASK and q.rabbit == rolled.rabbit])
    play.emit(
        DetailSet(rolled.rabbit, "attending-by", sense),
        DetailSet(rolled.rabbit, "attending-only-by", sense if _declares_keen(play, act) else ""),
        DetailSet(rolled.rabbit, "attending-to", "humans" if "human" in act.cues else ""),
        HoldSet(rolled.rabbit, SLUG, 2 if rolled.band == "strong" else 1),
    )


def _sense_for(play: Play, act: Act, question: str) -> str:
    details = play.sheet(act).details
    sense = _SENSE_THAT_UNLOCKS.get(question) or _named_sense(play, act) or details.get("attending-by")
    if not sense:
        usable = tuple(s for s in on_offer(play, act).senses if s.key != _dull_sense(play, act))
        dull = tuple(s for s in SENSES if s not in usable)
        which = Question("sense", "Through which sense?", usable, unlisted=dull, default=usable[0].key, lasts="turn")
        sense = usable[0].key if "any-sense" in act.cues else play.choose(act, which)
    _refuse_dull_sense(play, act, sense)
    if details.get("attending-only-by", sense) != sense:
        raise Refused(f"That hold was earned by {details['attending-only-by']}, and is for that sense alone.")
    return sense


def _ask(play: Play, act: Act) -> None:
    act = play.with_actor(act)
    sheet = play.sheet(act)
    hold = require_hold(play, act, SLUG)
    if sheet.panicked:
        play.perform(Act("panic.pass", sheet.rabbit))
    questions = questions_for(sheet)
    prompt = f"{play.name(sheet.rabbit)} holds {hold}. Ask:"
    question = play.choose(act, Question("attention", prompt, questions, overheard=True, lasts="turn"))
    sense = _sense_for(play, act, question)
    watching_humans = play.human_present() or "attending-to" in sheet.details
    if question == HUMANS.key and not (watching_humans or confirmed(play, act, "human", "Is it a human you watch?")):
        return
    label = label_of(questions, question)
    play.emit(Chose(sheet.rabbit, SLUG, (question, sense), f'"{label}", by {sense.replace("-", " ")}'))
    if question == HUMANS.key:
        lore = list(play.human_lore())
        play.chance.shuffle(lore)
        play.perform(Act("hutchwise.believe", sheet.rabbit, answers={"lore": tuple(lore)}))
    else:
        answers: Answers = {"attention": (question,), "sense": (sense,)}
        play.perform(
            Act(
                "gm.reveal",
                sheet.rabbit,
                act.targets,
                act.words,
                act.subject,
                act.cues,
                answers=answers,
                to=act.to,
                foe=act.foe,
            )
        )
    pay_for_an_answer(play, act)


def pay_for_an_answer(play: Play, act: Act) -> None:
    require_hold(play, act, SLUG)
    play.emit(ForwardTaken(play.sheet(act).rabbit, Forward(1, SLUG, "answer")))
    spend_hold(play, act, SLUG)


def _believe(play: Play, act: Act) -> None:
    lore = tuple(Option(f"lore-{number}", text) for number, text in enumerate(act.answers["lore"]))
    picked = play.choose(act, Question("belief", "One is true and one is not. Which do you believe?", lore))
    rabbit = play.sheet(act).rabbit
    belief = label_of(lore, picked)
    play.emit(Recorded(rabbit, "hutchwise", f"{play.name(rabbit)} believes: {belief}"))


def _keen_upgrade(play: Play, act: Act, terms: Terms) -> Terms:
    return replace(terms, upgrades={"weak": "strong"}, because="Dull And Keen") if _declares_keen(play, act) else terms


def _fix_senses(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    dull = play.choose(act, Question("dull", f"Which of {play.name(rabbit)}'s senses is dull?", SENSES, lasts="always"))
    keen = play.choose(act, Question("keen", "And which is keen?", SENSES, lasts="always"))
    if not {dull, keen} <= {sense.key for sense in SENSES}:
        raise Refused(f"The senses are {listing(sense.key for sense in SENSES)}.")
    if keen == dull:
        raise Refused("The dull sense and the keen one must differ.")
    play.withdraw([q for key in ("dull", "keen") for q in play.table.open_questions(key, rabbit)])
    play.emit(DetailSet(rabbit, "dull", dull), DetailSet(rabbit, "keen", keen))
    play.emit(Recorded(rabbit, "dull-and-keen", f"Dull {dull}, keen {keen}."))


def _attend_keenly(play: Play, act: Act) -> None:
    if "keen" in play.sheet(act).details:
        cues = ("keen", *act.cues)
        play.perform(
            Act(SLUG, act.actor, words=act.words, cues=cues, dice=act.dice, told=act.told, to=act.to, foe=act.foe)
        )
    else:
        _fix_senses(play, act)


def _adding(sense: Option) -> Change:
    return lambda play, act, terms: replace(terms, senses=(*terms.senses, sense))


def _asking(question: Option, cue: str) -> Procedure:
    """Using such a move by name asks its question, after a roll for hold if there is none."""

    def ask(play: Play, act: Act) -> None:
        if not play.sheet(act).hold.get(SLUG) or act.dice:
            play.perform(Act(SLUG, act.actor, words=act.words, cues=(cue, *act.cues), dice=act.dice, told=act.told))
        if play.sheet(act).hold.get(SLUG):
            answers: Answers = {"attention": (question.key,), **({"human": ("yes",)} if "human" in act.cues else {})}
            play.perform(
                Act(ASK, act.actor, words=act.words, subject=act.words, cues=act.cues, answers=answers, to=act.to)
            )

    return ask


def _extra_sense(name: str, trigger: str, question: Option) -> Move:
    sense = Option(_SENSE_THAT_UNLOCKS[question.key], name.lower())
    rule = f'It is an extra sense for Pay Attention, and through it you may ask "{question.label}"'
    ask, changes = _asking(question, sense.key), {ASK: _adding(sense)}
    return Move(name, "character", trigger, ask, rule, changes=changes, rolls=True, otherwise=("none", SLUG))


BOOK = Book.of(
    Move(
        "Pay Attention",
        "basic",
        "you study something with one of your senses",
        _pay_attention,
        rule="Hold 2 on 10+, otherwise 1. Each hold buys one question through one sense, and +1 forward when you act "
        "on the answer. The hold lasts for the scene.",
        stat="shrewd",
        outcomes={"strong": "Little escapes you.", "weak": "You catch something.", "miss": "It leaves you exposed."},
        options=QUESTIONS,
        in_company=True,
    ),
    Move(
        "Dull And Keen",
        "character",
        "you Pay Attention with your keen sense",
        _attend_keenly,
        rule="A 7-9 counts as 10+, with hold for that sense alone. Your dull sense is no use at all.",
        changes={SLUG: _keen_upgrade},
        on_taking=_fix_senses,
        rolls=True,
    ),
    Move(
        "Hutchwise",
        "character",
        "you study humans, whose ways you learned in a hutch",
        _asking(HUMANS, "human"),
        rule=f'You may ask "{HUMANS.label}" You hear one true answer and one false, and pick which to believe.',
        rolls=True,
        otherwise=("pay-attention",),
    ),
    _extra_sense("Sense Of Space", "you draw on your knowledge of the country", FIND),
    _extra_sense("Sense Of Others", "you draw on knowing every rabbit around", WHO_KNOWS),
    procedures={ASK: _ask, "hutchwise.believe": _believe},
)
