"""The family records, and their trees."""

from collections.abc import Iterable

from msgspec.structs import replace

from gm_assistant.game.handlers.declarations import refuse_a_players_death
from gm_assistant.game.handlers.home import take_a_death, to_be_mourned
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import DrawTree, Kinship
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.table_events import Asked, Settled
from gm_assistant.views.family import label
from gm_assistant.views.replies import question_text
from gm_assistant.views.tree_text import tree_text

_MOST_NAMESAKES = 30


def _follow_up(turn: Turn, prompt: str, namesakes: Iterable[tuple[RabbitId, str]], act: Act) -> None:
    """With no namesakes to choose from, it asks for words."""
    options = tuple(Option(rabbit, described) for rabbit, described in namesakes)
    kind = "choice" if options else "text"
    question = Question("namesake", prompt, options, kind, lasts="turn", act=act, turn=turn.moment.position)  # type: ignore[arg-type]
    if turn.timeline.log.file.read_only:
        turn.tell(question_text(question))
    else:
        turn.take(Asked(question))


def _settle(turn: Turn, question: Question | None) -> None:
    turn.take(*[Settled(question.key)] if question else [])


def ask_about_doubts(turn: Turn, question: Question | None) -> None:
    if question and not turn.timeline.log.file.read_only:
        turn.take(Asked(replace(question, turn=turn.moment.position)))


def kinship(turn: Turn, intent: Kinship) -> None:
    from gm_assistant.views.family_reply import family_reply

    reply = family_reply(turn.world.kin, intent.outcome, turn.world.kin.names_in(intent.words))
    turn.kind = "told" if turn.kind == "story" and not turn.inputs else turn.kind
    _settle(turn, intent.settles)
    if reply.kind in ("which", "unfinished"):
        _follow_up(turn, reply.text, reply.namesakes, Act("family", targets=intent.chosen, words=intent.words))
    elif dying := [e.rabbit for e in reply.events if isinstance(e, Died) and e.rabbit in turn.world.table.sheets]:
        refuse_a_players_death(turn, dying[0])
    elif (mourned := to_be_mourned(turn, reply.events)) and list(reply.events) == [Died(mourned[0])]:
        take_a_death(turn, Died(mourned[0]))
    else:
        turn.line = intent.words if intent.settles else turn.line
        if not turn.take(*reply.events, instead=reply.text):
            raise turn.play.refusals[0]
        turn.take(*[Act("gm.mourn", targets=mourned)] * bool(mourned))
        turn.reply.answer = reply.answer
        if reply.kind in ("told", "answered") or reply.named:
            turn.conversation.asked = reply.asked
        turn.conversation.note_named(*reversed(reply.named))
        turn.conversation.last_named = reply.named or turn.conversation.last_named
        turn.conversation.thread = reply.thread or turn.conversation.thread
        ask_about_doubts(turn, reply.doubting)


def draw_tree(turn: Turn, intent: DrawTree) -> None:
    kin, rabbits = turn.world.kin, intent.rabbits
    turn.kind = "command"
    _settle(turn, intent.settles)
    if len(rabbits) > 1:
        latest = f" These are the latest of {len(rabbits):,}." * (len(rabbits) > _MOST_NAMESAKES)
        namesakes = ((rabbit, label(kin, rabbit)) for rabbit in rabbits[-_MOST_NAMESAKES:])
        _follow_up(
            turn, f"Which {kin.name(rabbits[0])}?{latest}", namesakes, Act("tree", subject=intent.direction or "")
        )
    else:
        turn.tell(tree_text(kin, next(iter(rabbits), None), intent.direction, turn.reply.width))
        turn.conversation.note_named(*rabbits)
