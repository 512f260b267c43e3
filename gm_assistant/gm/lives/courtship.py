"""Winning an NPC takes three scenes, and they may say no."""

from collections.abc import Collection

from gm_assistant.content.folk import Manner
from gm_assistant.content.library import COURTSHIP
from gm_assistant.gm import deeds, faces, threads
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import traits
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Noted, Sex, SexSet
from gm_assistant.warren.events import JoinedWarren, TieMade
from gm_assistant.world import folk, residents, whereabouts
from gm_assistant.world.events import TimeSet
from gm_assistant.world.remarks import LATER
from gm_assistant.world.residents import COURTED

_SCENES = 3
_CHANCE_OF_PRIDE = 0.25
_PROOF = 2  # the regard that the proud ask for: one good turn, besides the courting
_HEART, _PUT_OFF = "heart", "put off"


def is_welcome(voice: Voice) -> bool:
    return voice.welcome([COURTSHIP]) and not voice.play.table.gentle


def _refusal(voice: Voice, suitor: RabbitId, rabbit: RabbitId) -> tuple[str, RabbitId | None]:
    """Why they will not be courted, and whom that concerns. It is empty if they will."""
    warren = voice.warren
    if not is_welcome(voice) or warren.rabbit(rabbit).kit or warren.rabbit(suitor).kit:
        return "friends", None
    if warren.close_kinship(suitor, rabbit):
        return "kin", None
    if folk.regard(warren, rabbit) < 0 or (suitor in warren.tied(rabbit, "rival") and not folk.regard(warren, rabbit)):
        return "sore", None
    for reason, mate in (("taken", residents.mate_of(warren, rabbit)), ("yours", residents.mate_of(warren, suitor))):
        if mate and mate not in (suitor, rabbit):
            return reason, mate
    return "old" if residents.age(warren, rabbit) >= residents.AGES["old"] else "", None


def would_listen(voice: Voice, suitor: RabbitId, rabbit: RabbitId) -> bool:
    return not _refusal(voice, suitor, rabbit)[0] and not residents.mate_of(voice.warren, rabbit)


def sweetheart(voice: Voice, suitor: RabbitId) -> RabbitId | None:
    """The latest who has been courted, or else brought on as a suitor, and may yet be won."""
    courted = reversed([*residents.noticed_by(voice.warren, suitor), *residents.sweethearts(voice.warren, suitor)])
    return next((one for one in courted if voice.play.is_npc(one) and would_listen(voice, suitor, one)), None)


def likely_sex(voice: Voice, suitor: RabbitId, wished: Collection[str] = ()) -> Sex:
    return min(SEXES, key=lambda sex: (sex not in wished, sex == voice.warren.rabbit(suitor).sex))


def is_won(voice: Voice, suitor: RabbitId, rabbit: RabbitId) -> bool:
    return rabbit in voice.warren.tied(suitor, "mate") and folk.regard(voice.warren, rabbit) >= 0


def wants_kits(voice: Voice, suitor: RabbitId, rabbit: RabbitId) -> bool:
    """One who has been courted and won does not leave it to chance."""
    return is_won(voice, suitor, rabbit) and bool(voice.warren.notes(rabbit, COURTED))


def _own_words(talker: Talker, step: int) -> str:
    wooed = talker.speech.wooed if isinstance(talker.speech, Manner) else ()
    own = talker.own(wooed[step]) if step < len(wooed) else ""
    return own or hearth.line(talker.voice, f"lives.court.{step + 1}")


def _is_too_proud(talker: Talker) -> bool:
    def drawn() -> str:
        return "proud" if talker.voice.play.chance.fraction("pride") < _CHANCE_OF_PRIDE else "open"

    return talker.always(_HEART, drawn) == "proud" and talker.regard < _PROOF


def pair(voice: Voice, suitor: RabbitId, rabbit: RabbitId) -> None:
    both = [suitor, rabbit]
    voice.play.emit(TieMade(suitor, rabbit, "mate"), *[JoinedWarren(rabbit)] * voice.warren.rabbit(rabbit).outsider)
    for vow in (one for one in threads.threads_with(voice, rabbit) if one.kind == "vow"):
        threads.close_thread(voice, vow)
    news = voice.again(f"{voice.play.name(suitor)} and {voice.play.name(rabbit)} became mates.", [COURTSHIP])
    deeds.remember(voice, "courtship", hearth.spread(voice, news, both), both)


def _show(voice: Voice, suitor: RabbitId, rabbit: RabbitId, cues: Collection[str]) -> None:
    """As a courtship begins. A sex that was only drawn gives way to the one that the player has spoken of."""
    warren, quest = voice.warren, voice.stage.quest
    if voice.play.name(suitor) in warren.notes(rabbit, residents.NOTICED):
        return
    settled = (
        warren.children(rabbit) or warren.mates(rabbit) or (quest and rabbit in (one.rabbit for one in quest.cast))
    )
    spoken_of = next((sex for sex in SEXES if sex in cues), None)
    sex = warren.rabbit(rabbit).sex if settled else spoken_of or warren.rabbit(rabbit).sex
    if sex is None or sex != warren.rabbit(rabbit).sex:
        voice.play.emit(SexSet(rabbit, sex or likely_sex(voice, suitor)))
        traits.keep_looks_true(voice, rabbit)
    voice.play.emit(Noted(rabbit, residents.NOTICED, voice.play.name(suitor)))
    voice.tell(traits.sketch(voice, rabbit), apart=True)


def _meet_again(talker: Talker, rabbit: RabbitId, cues: Collection[str]) -> bool:
    """At home and at leisure, a suitor is put off only once. After that the story goes on to their next meeting."""
    voice, warren = talker.voice, talker.voice.warren
    last = len(warren.notes(rabbit, COURTED)) >= _SCENES - 1
    at_leisure = voice.stage.at_home and not (voice.stage.threat or voice.stage.quest)
    if not (at_leisure and (last or LATER in cues or talker.recalls(_PUT_OFF))):
        talker.notes(_PUT_OFF, "once")
        talker.says(hearth.line(voice, "lives.court.again"))
        later = "dawn" if voice.stage.time in ("dusk", "night") else "dusk"
        table = "lives.court.later.home" if at_leisure else "lives.court.later"
        voice.advise(voice.aside(table, None, words=later, **hearth.blanks_for(voice, rabbit)))
        return False
    voice.play.emit(TimeSet("dawn" if last else "dusk", announced=False))
    voice.tell(hearth.line(voice, f"lives.court.tryst.{voice.stage.time}", rabbit), apart=True)
    return True


def _advance(talker: Talker, suitor: RabbitId, rabbit: RabbitId) -> None:
    voice, me = talker.voice, talker.voice.play.name(suitor)
    step = min(voice.warren.notes(rabbit, COURTED).count(me), _SCENES - 1)
    if step == _SCENES - 1 and _is_too_proud(talker):
        proof = hearth.line(voice, "lives.court.proof", words=faces.wanting(voice, rabbit))
        talker.says(proof if folk.want_of(voice.warren, rabbit) else hearth.line(voice, "lives.court.unsure"))
        voice.advise(voice.aside("lives.suit.proof", None, **hearth.blanks_for(voice, rabbit)))
        return
    hearth.change(voice, wooed=(*voice.stage.home.wooed, rabbit))
    voice.play.emit(Noted(rabbit, COURTED, me))
    talker.says(voice.again(_own_words(talker, step), [COURTSHIP]), plainly=True)
    if step:
        talker.feels("favour", "came courting")
    else:
        deeds.remember(voice, "courtship", f"{me} began to court {talker.name}.", [suitor, rabbit])
    if step == _SCENES - 1:
        pair(voice, suitor, rabbit)
    voice.tell(hearth.line(voice, f"lives.court.after.{step + 1}", rabbit))


def court(talker: Talker, cues: Collection[str] = ()) -> None:
    """It counts once, until time has passed."""
    voice, suitor, rabbit = talker.voice, talker.me, talker.rabbit
    reason, other = _refusal(voice, suitor, rabbit) if suitor and rabbit else ("friends", None)
    if suitor and rabbit and is_won(voice, suitor, rabbit):
        talker.says(hearth.line(voice, "lives.court.mate"))
    elif reason or not (suitor and rabbit):
        unwilling = talker.speech.unwilling if isinstance(talker.speech, Manner) and reason != "friends" else ""
        why = hearth.line(voice, f"lives.court.{reason}", other, words=talker.last_deed(["grudge"]))
        talker.says(talker.own(unwilling) if unwilling and talker.first_time("refused") else "", why, plainly=True)
    elif rabbit not in voice.stage.home.wooed or _meet_again(talker, rabbit, cues):
        _show(voice, suitor, rabbit, cues)
        _advance(talker, suitor, rabbit)


def how_it_stands(voice: Voice, suitor: RabbitId, rabbit: RabbitId | None = None) -> str:
    """With that rabbit, or else with the suitor's mate or latest sweetheart. It is empty if there is nobody."""
    warren = voice.warren
    rabbit = rabbit or residents.mate_of(warren, suitor) or next(reversed(residents.sweethearts(warren, suitor)), None)
    if rabbit is None:
        return ""
    reason, other = _refusal(voice, suitor, rabbit)
    steps = min(warren.notes(rabbit, COURTED).count(voice.play.name(suitor)), _SCENES - 1)
    if folk.latest(warren, rabbit, _HEART) == "proud" and folk.regard(warren, rabbit) < _PROOF:
        reason = reason or "proof"
    state = "mate" if residents.mate_of(warren, suitor) == rabbit else reason or str(steps)
    return voice.aside(f"lives.suit.{state}", None, **hearth.blanks_for(voice, rabbit, other))


def consents(voice: Voice, rabbit: RabbitId) -> bool:
    """To the Mate move. One who is not won yet takes it as courting, and answers."""
    suitor = voice.rabbits[0]
    if not whereabouts.is_about(voice.warren, voice.stage, rabbit):
        voice.tell(f"{voice.play.name(rabbit)} is not here to be asked.", apart=True)
        return False
    if not is_won(voice, suitor, rabbit):
        faces.turn_to(voice, rabbit)
        court(Talker.of(voice, rabbit))
    return is_won(voice, suitor, rabbit)
