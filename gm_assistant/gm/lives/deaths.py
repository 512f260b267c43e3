"""A death has a cause, is mourned, and puts one question to the player."""

from gm_assistant.content import library
from gm_assistant.gm import company, deeds, faces
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import succession, traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Died, Noted
from gm_assistant.text import capitalised
from gm_assistant.world import folk, residents
from gm_assistant.world.home import Loss

DEATH = library.DEATH
MOURNED, REMEMBERED, RECALLED = "mourned by", "remembered", "recalled in chapter"
_ANSWERED_BY = "remembered by"
OLD_AGE, WANDERING = "old age", "wandering off"
_MOST_RECALLS = 2
_LATELY = 6


def natural_cause(voice: Voice, rabbit: RabbitId) -> str:
    """Of a death that nobody saw."""
    if voice.play.table.gentle:
        return WANDERING
    if residents.age(voice.warren, rabbit) >= residents.AGES["old"]:
        return OLD_AGE
    season = "winter" if "winter" in voice.setting.tags else "green"
    causes = [*traits.written(voice, "lives.causes"), *traits.written(voice, f"lives.causes.{season}")]
    return voice.play.chance.choice(causes or [OLD_AGE], "cause")


def die(voice: Voice, rabbit: RabbitId, cause: str = "") -> None:
    """Any NPC. The `cause` is "the fox", "a snare", "drowning" or "hunger". In gentle play they go away instead."""
    voice.play.emit(Died(rabbit, cause if cause and not voice.play.table.gentle else natural_cause(voice, rabbit)))
    mourn(voice, rabbit, with_cause=not cause)


def cause_at_hand(voice: Voice) -> str:
    """The threat that is here, if there is one."""
    return f"the {voice.stage.threat.name}" if voice.stage.threat else ""


def cause_for(voice: Voice, rabbit: RabbitId) -> str:
    """Of a player's rabbit, when the player has not said. At a table it is left to them."""
    worn_out = OLD_AGE if residents.age(voice.warren, rabbit) >= residents.AGES["greying"] else "exhaustion"
    return cause_at_hand(voice) or ("" if voice.play.has_human_gm else worn_out)


def declared(voice: Voice, act: Act) -> None:
    """The player has said that the target dies, perhaps with the cause as the subject."""
    die(voice, act.targets[0], act.subject or cause_at_hand(voice))


def recorded(voice: Voice, act: Act) -> None:
    """The family records already have the targets' deaths."""
    for rabbit in act.targets:
        mourn(voice, rabbit)


def how_it_ended(voice: Voice, rabbit: RabbitId) -> str:
    """A sentence that stands alone."""
    name, life = voice.play.name(rabbit), voice.warren.life(rabbit)
    cause = voice.play.name(life.killer) if life.killer else life.cause
    if voice.play.table.gentle or cause == WANDERING:
        return f"{name} went away, and did not come back."
    if life.killer or cause.startswith(("the ", "a ", "an ")):
        return f"{name} was killed by {cause}."
    return f"{name} drowned." if cause == "drowning" else f"{name} died of {cause}." if cause else f"{name} died."


def _grief(voice: Voice, rabbit: RabbitId) -> str:
    """That of the NPC who was closest, if they are by to hear of it."""
    close, warren = residents.those_close(voice.warren, rabbit), voice.warren
    mourners = [one for one in close if voice.play.is_npc(one)]
    out_here = rabbit in (voice.stage.face, *voice.stage.others) or warren.rabbit(rabbit).outsider
    at_home = voice.stage.at_home or not (out_here or warren.notes(rabbit, "legend"))
    by = [one for one in mourners if one in voice.company or (at_home and not warren.rabbit(one).outsider)]
    voice.play.emit(Noted(rabbit, MOURNED, ", ".join(map(voice.play.name, close)) or "the warren"))
    if by:
        return hearth.line(voice, f"lives.grief.{close[by[0]]}", by[0], rabbit)
    if mourners:
        hearth.change(voice, unmourned=rabbit)
        return hearth.line(voice, "lives.grief.afar", mourners[0], rabbit)
    return hearth.line(voice, "lives.grief.stranger" if warren.rabbit(rabbit).outsider else "lives.grief", None, rabbit)


def break_the_news(voice: Voice) -> RabbitId | None:
    """On coming home without somebody. Returns whoever was waiting for them."""
    gone, about = voice.stage.home.unmourned, residents.at_home(voice)
    hearth.change(voice, unmourned=None)
    if gone is None or gone not in voice.warren or voice.warren.rabbit(gone).alive or not voice.welcome([DEATH]):
        return None
    close = residents.those_close(voice.warren, gone)
    if mourner := next((one for one in close if one in about), None):
        faces.turn_to(voice, mourner)
        told = (hearth.line(voice, table, mourner, gone) for table in ("lives.waited", f"lives.grief.{close[mourner]}"))
        voice.tell(voice.again(" ".join(told), [DEATH]), apart=True)
    return mourner


def _dearness(voice: Voice, rabbit: RabbitId) -> tuple[bool, int]:
    close = residents.those_close(voice.warren, rabbit)
    return any(player in close for player in voice.play.table.sheets), folk.regard(voice.warren, rabbit)


def mourn(voice: Voice, rabbit: RabbitId, *, with_cause: bool = False, asking: bool = True) -> None:
    """Once only, for one who has just died. `with_cause` tells how, where nothing else has."""
    warren, loss = voice.warren, voice.stage.home.loss
    if warren.notes(rabbit, MOURNED):
        return
    company.release(voice, rabbit)
    ending = voice.again(how_it_ended(voice, rabbit), [DEATH])
    deeds.remember(voice, "death", ending, [rabbit])
    hearth.spread(voice, ending, [rabbit])
    cause = warren.life(rabbit).cause
    table = "lives.end.age" if cause == OLD_AGE else "lives.end"
    how = hearth.line(voice, table, rabbit, words=cause) if with_cause and cause != WANDERING else ""
    voice.tell(voice.again(how, [DEATH]), _grief(voice, rabbit))
    if not warren.rabbit(rabbit).outsider and hearth.once_a_chapter(voice, DEATH):
        hearth.shift(voice, crowding=-1)
    if folk.latest(warren, rabbit, "role") == folk.CHIEF and voice.stage.home.founded and not residents.chief(voice):
        voice.tell(succession.succeed(voice, rabbit))
    asking = asking and voice.welcome([DEATH])
    if asking and (loss is None or loss.question or _dearness(voice, rabbit) > _dearness(voice, loss.rabbit)):
        hearth.change(voice, loss=Loss(rabbit))


def put_the_question(voice: Voice) -> None:
    """One, however many have died. It comes last in the reply."""
    loss = voice.stage.home.loss
    if loss and not loss.question and voice.play.table.sheets and voice.play.table.closing != "ready":
        dear, regard = _dearness(voice, loss.rabbit)
        sort = "dear" if dear or regard >= folk.FOND else "sore" if regard < 0 else "known"
        question = hearth.line(voice, f"lives.question.{sort}", loss.rabbit)
        hearth.change(voice, loss=Loss(loss.rabbit, question, voice.play.moment.position) if question else None)
        voice.tell(voice.again(question, [DEATH]), apart=True)


def keep_the_answer(voice: Voice, act: Act) -> None:
    """With no words, it is left unsaid."""
    if (loss := voice.stage.home.loss) is None:
        return
    hearth.change(voice, loss=None)
    voice.play.emit(*[Noted(loss.rabbit, REMEMBERED, act.words)] * bool(act.words))
    voice.play.emit(*(Noted(loss.rabbit, _ANSWERED_BY, voice.play.name(one)) for one in voice.play.table.sheets))
    voice.tell(hearth.line(voice, "lives.kept" if act.words else "lives.unsaid", loss.rabbit), apart=True)


def memory_of(voice: Voice, rabbit: RabbitId) -> str:
    """The player's own answer, as a sentence."""
    answer = folk.latest(voice.warren, rabbit, REMEMBERED)
    if not (answer and voice.may_mention(answer) and voice.welcome([DEATH])):
        return ""
    return capitalised(answer if answer.endswith((".", "!")) else f"{answer}.")


def _recall(voice: Voice, rabbit: RabbitId) -> str:
    """It comes back unbidden, though never twice in a chapter, and not for ever."""
    memory, chapter = memory_of(voice, rabbit), str(voice.play.table.chapter)
    before = voice.warren.notes(rabbit, RECALLED)
    if not memory or chapter in before or len(before) >= _MOST_RECALLS:
        return ""
    voice.play.emit(Noted(rabbit, RECALLED, chapter))
    return f'{hearth.line(voice, "lives.memory", rabbit)} "{memory}"'


def recall(voice: Voice) -> str:
    """Of those lately lost, the one who has been least thought of. The words come back only to whoever gave them."""
    playing = {*map(voice.play.name, voice.play.table.sheets)}
    gone = [
        one for one in voice.warren.noted(REMEMBERED)[-_LATELY:] if playing & {*voice.warren.notes(one, _ANSWERED_BY)}
    ]
    rabbit = min(gone, key=lambda one: len(voice.warren.notes(one, RECALLED)), default=None)
    return _recall(voice, rabbit) if rabbit else ""
