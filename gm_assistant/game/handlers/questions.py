"""Questions for the GM."""

from gm_assistant.game.handlers.answers import still_waiting, still_waiting_now_and_then
from gm_assistant.game.handlers.doings import is_under_way
from gm_assistant.game.handlers.things import inventory, look_around
from gm_assistant.game.history.recalling import story_so_far
from gm_assistant.game.turn import Turn
from gm_assistant.gm import answers, asides, oracle, plain_sight, portraits
from gm_assistant.narration.intents import Ask, Consult, Repeat
from gm_assistant.rules.acts import Act
from gm_assistant.rules.terms import TERMS
from gm_assistant.world.inquiries import ANYTHING, Inquiry


def consult(turn: Turn, intent: Consult) -> None:
    if known := oracle.already_known(turn.voice, intent.query):
        turn.reply.answer, turn.journalled = {"yes": known[0]}, True
        turn.tell(known[1])
    else:
        turn.take(intent.query.as_act(intent.words, intent.odds))


def repeat(turn: Turn, intent: Repeat) -> None:
    turn.tell(intent.told)


def what_now(turn: Turn) -> None:
    turn.take(Act("gm.what-now" if turn.world.table.mode == "solo" and turn.world.stage.place else "gm.ideas"))


def _about_the_world(turn: Turn, intent: Ask) -> None:
    """What is known is free. Anything else spends Pay Attention's hold, if there is any and it is worth it."""
    voice, inquiry = turn.voice, intent.inquiry or Inquiry()
    if inquiry.rabbit and inquiry.facet in ANYTHING:
        turn.tell(" ".join([portraits.portrait(voice, inquiry.rabbit), answers.known(voice, inquiry)]).strip())
        return
    if voice.stage.stranger and inquiry.facet in ("who", "name") and "folk" in inquiry.sorts and not inquiry.rabbit:
        turn.take(Act("gm.npc"))
        return
    cues = ("insist",) if intent.insist else ("hold",) * bool(intent.holder)
    turn.take(Act("gm.answer", intent.holder, cues=cues, answers=inquiry.as_answers()))
    still_waiting_now_and_then(turn)


def _familiar(turn: Turn, means: str, inquiry: Inquiry) -> None:
    table = turn.world.table
    asker = table.me or next((sheet.rabbit for sheet in table.present), None)
    turn.take(Act("gm.know" if asker else "gm.answer", asker, subject=means, answers=inquiry.as_answers()))
    still_waiting_now_and_then(turn)


def ask(turn: Turn, intent: Ask) -> None:
    voice = turn.voice
    if intent.about == "word":
        turn.tell(voice.aside(f"meaning.{intent.topic}") or voice.aside("unknown.about"))
    if intent.about == "word" or not is_under_way(turn):
        turn.journalled = True
        return
    match intent.about:
        case "next":
            what_now(turn)
        case "time":
            turn.tell(voice.aside("glance.time"))
        case "recap":
            turn.tell(story_so_far(turn))
        case "company":
            turn.tell(plain_sight.company(voice))
        case "here":
            look_around(turn)
        case "ways":
            _familiar(
                turn,
                "route" if intent.place not in ("", voice.stage.place_name) else "ways",
                Inquiry(place=intent.place),
            )
        case "going":
            _familiar(turn, "going", intent.inquiry or Inquiry())
        case "story":
            turn.take(Act("gm.legend"))
        case "whereabouts":
            turn.tell(portraits.whereabouts(voice, intent.rabbit) if intent.rabbit else portraits.roll_call(voice))
        case "goal":
            turn.tell(asides.errand_so_far(voice))
        case "carrying":
            inventory(turn, intent.rabbit)
        case "advice" if turn.world.table.question and turn.world.table.question.kind == "choice":
            still_waiting(turn)
        case "advice":
            _familiar(turn, "advice", Inquiry())
        case "rules" | "sheet":
            turn.tell(f"Say what your rabbit does, and I will call for dice if it is risky. {TERMS['roll']}")
            turn.tell("Ask about any move or word by its name. /sheet shows your rabbit.")
        case "danger" | "still" | "flee" | "truth" | "wish" | "sway" | "who-knows":
            turn.tell(plain_sight.at_a_glance(voice, intent.about))
        case means if means != "sign" and not intent.insist and intent.inquiry and intent.inquiry.saying:
            _familiar(turn, means, intent.inquiry)
        case _:
            _about_the_world(turn, intent)
