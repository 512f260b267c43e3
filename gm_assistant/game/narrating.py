"""From free narration to moves."""

from collections.abc import Sequence

from gm_assistant.game.acting import Deed, act_for, perform
from gm_assistant.game.naming import find_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.narration.dice import Throw
from gm_assistant.narration.readings import Cast, HeardMove, InnovatedMove, Lesson, PlayerRabbit, Reading
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import slug_of
from gm_assistant.rules.table_events import AID_MOVES, Asked
from gm_assistant.text import fold, listing

_FORBIDDEN = "forbidden-"
BONDS = ("best-friend", "littermate", "mate")
_WITHOUT_DICE = (*BONDS, "relax", "compete", "retire", "advance")
_NOT_NAMES = ("i", "im", "ill", "we", "you", "youre", "my", "the", "she", "he", "best", "friend", "mate", "littermate")


def cast_for(turn: Turn, text: str) -> Cast:
    table, kin = turn.world.table, turn.world.kin
    pcs = (
        PlayerRabbit(turn.name(rabbit), frozenset(sheet.usable_moves), kin.rabbit(rabbit).sex, sheet.held)
        for rabbit, sheet in table.sheets.items()
    )
    about = [*kin.names_in(text), *(rabbit for rabbit in turn.conversation.recent if rabbit in kin)]
    playing = {fold(turn.name(rabbit)) for rabbit in table.sheets}
    forbidden = (InnovatedMove(f"{_FORBIDDEN}{n}", trigger, trigger) for n, trigger in enumerate(table.forbidden))
    return Cast(
        tuple(pcs),
        tuple(name for name in dict.fromkeys(map(turn.name, about)) if fold(name) not in playing),
        turn.name(table.me) if table.me else None,
        tuple(turn.name(rabbit) for rabbit in turn.conversation.recent if rabbit in table.sheets),
        (*(InnovatedMove(move.slug, move.name, move.trigger) for move in table.innovations), *forbidden),
        tuple(Lesson(*lesson) for lesson in turn.world.notebook.lessons),
    )


def _stranger(turn: Turn, words: str) -> str:
    """The one capitalised name in the clause that nobody has: "Clover is my best friend"."""
    capitalised = [word.strip(',.!?"').removesuffix("'s") for word in words.split() if word[0].isupper()]
    names = [word for word in capitalised if fold(word) not in _NOT_NAMES and not find_rabbit(turn, word)]
    return names[0] if len(names) == 1 else ""


def _rolling(turn: Turn, helper: RabbitId | None, guess: RabbitId | None) -> tuple[RabbitId, ...]:
    """A "him" or a "her" who is helped is most likely whoever has a roll open."""
    rolling = [rabbit for rabbit in turn.world.table.open_rolls if rabbit != helper]
    return tuple(rolling) if len(rolling) == 1 and (guess is None or guess != turn.world.table.me) else ()


def deed_for(turn: Turn, heard: HeardMove, text: str, alone: bool) -> Deed:
    actor, target = (find_rabbit(turn, name) if name else None for name in (heard.actor, heard.target))
    words = heard.words or text
    named = turn.conversation.last_heard[1].named if turn.conversation.last_heard else ()
    deed = Deed(heard.move, actor, (target,) if target else (), words, narrated=True)
    if alone or heard.move == "time-goes-by":
        deed.context = text.replace(words, " ", 1).strip(" ,.")
    if heard.move.startswith(_FORBIDDEN):
        deed.move, deed.narrated = "innovate", False
        deed.words = turn.world.table.forbidden[int(heard.move.removeprefix(_FORBIDDEN))]
    elif heard.move in BONDS and not target:
        deed.stranger = _stranger(turn, words)
    elif heard.move in ("retire", "cocky") and alone:
        deed.words, deed.context = text, ""
    elif heard.move in AID_MOVES and turn.world.table.open_rolls and heard.target not in named:
        deed.targets = _rolling(turn, actor, target) or deed.targets
    elif heard.move == "tooth-and-claw" and not target:
        deed.targets = tuple(rabbit for rabbit in turn.world.kin.names_in(words) if rabbit != actor)[:1]
    return deed


def _hand_out(turn: Turn, throws: Sequence[Throw], deeds: Sequence[Deed], text: str) -> None:
    """Dice go to the rabbit named just before them; otherwise in order, or to the move that they follow."""
    rolling = [deed for deed in deeds if deed.move not in _WITHOUT_DICE]
    unclaimed = []
    for throw in throws:
        before = fold(text[: throw.start])
        named = (d for d in rolling if not d.throw and d.actor and before.endswith(fold(turn.name(d.actor))))
        if len(throws) > 1 and (deed := next(named, None)):
            deed.throw = throw
        else:
            unclaimed.append(throw)
    for place, throw in enumerate(unclaimed):
        left = [deed for deed in rolling if not deed.throw]
        passed = [deed for deed in left if text.find(deed.words) < throw.start]
        in_order = len(left) <= len(unclaimed) - place or len({deed.words for deed in left}) == 1
        if left:
            (left[0] if in_order or not passed else passed[-1]).throw = throw


def _deeds(turn: Turn, moves: Sequence[HeardMove], text: str, throws: Sequence[Throw]) -> list[Deed]:
    alone = len({heard.words for heard in moves}) == 1
    deeds = [deed_for(turn, heard, text, alone) for heard in moves]
    _hand_out(turn, throws, deeds, text)
    return deeds


def _ask_which(turn: Turn, reading: Reading, text: str, throws: Sequence[Throw]) -> None:
    choices: dict[str, Option] = {}
    candidates = reading.candidates or reading.moves[:1]
    doubtful = candidates[0].words
    sure = [heard for heard in reading.moves if heard.words != doubtful]
    for candidate in candidates:
        group = [h for h in reading.moves if h.words == doubtful and h.move == candidate.move] or [candidate]
        moves = sorted([*sure, *group], key=lambda heard: text.find(heard.words))
        deeds = _deeds(turn, moves, text, throws)
        label = listing(dict.fromkeys(turn.world.book.name(deed.move) for deed in deeds), "then")
        choices.setdefault(candidate.move, Option(candidate.move, label, tuple(act_for(turn, deed) for deed in deeds)))
    best = next(iter(choices.values()))
    others = (slug for slug in (*turn.world.book.moves, "hinder") if slug not in choices and not sure)
    actor = find_rabbit(turn, candidates[0].actor or "")
    dice = throws[0].dice if throws else None
    named = (Option(s, turn.world.book.name(s), (Act(s, actor, words=doubtful, dice=dice),)) for s in others)
    question = Question(
        "reading",
        "Is that a move?",
        (*choices.values(), Option("none", "no roll", ())),
        unlisted=(Option("yes", "yes", best.acts), *named),
        default=best.key,
        lasts="turn",
        act=Act("reading", words=doubtful if not sure else ""),
        turn=turn.moment.position,
    )
    turn.take(Asked(question))


def play_reading(turn: Turn, reading: Reading, text: str, throws: Sequence[Throw]) -> None:
    """Dice in the line settle any doubt that a move is meant."""
    if reading.decision == "act" or (reading.decision == "ask" and throws and reading.moves):
        perform(turn, _deeds(turn, reading.moves, text, throws))
    elif reading.decision == "ask" and (reading.candidates or reading.moves):
        _ask_which(turn, reading, text, throws)


def explain(turn: Turn, arguments: str) -> None:
    if turn.conversation.last_heard is None:
        turn.tell("I have heard no narration yet this session.")
        return
    line, reading = turn.conversation.last_heard
    heard = [
        f"{turn.world.book.name(slug_of(move.move))}{f' by {move.actor}' if move.actor else ''}"
        f'{f" on {move.target}" if move.target else ""}, {move.confidence:.0%} sure, from "{move.words}"'
        for move in reading.moves
    ]
    verdict = {"act": "", "ask": " Not sure enough, so I asked.", "none": f" No move, {reading.confidence:.0%} sure."}
    turn.tell("\n".join([f'You said: "{line}"{verdict[reading.decision]}', *heard, *reading.evidence]))
    turn.tell('If I was wrong, say "that was Sneak" or "no roll", and I will remember.')
    turn.answer = {
        "decision": reading.decision,
        "confidence": reading.confidence,
        "moves": [m.move for m in reading.moves],
    }
