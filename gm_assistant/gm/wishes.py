"""What NPCs want: offering it, and meeting it."""

from gm_assistant.content.folk import Wish
from gm_assistant.gm import faces, threads
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Modifier
from gm_assistant.rules.lineage import Noted
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.world import folk

TOLD = "told their want"  # a note, so that they do not bring it up again


def wish_of(voice: Voice, rabbit: RabbitId | None) -> Wish | None:
    want = folk.want_of(voice.play.kin, rabbit) if rabbit else ""
    return voice.library.folk.want(want) if want else None


def in_own_words(talker: Talker, rabbit: RabbitId) -> str:
    faces.trait(talker.voice, rabbit, "want")
    talker.notes(TOLD, "yes")
    faces.note_talk(talker.voice, matter="want")
    if (wish := wish_of(talker.voice, rabbit)) is None:
        return talker.line("want.met")
    return talker.own(wish.says) if wish.says else talker.line("want", words=wish.text)


def grant(voice: Voice, rabbit: RabbitId) -> None:
    """It is over, with any promise of it, and they are your friend."""
    if wish := wish_of(voice, rabbit):
        talker = Talker.of(voice, rabbit)
        voice.play.emit(Noted(rabbit, "want met", wish.text))
        for deed in ("listened", "gave them their wish"):
            faces.remember(voice, rabbit, "favour", deed)
        for thread in threads.threads_with(voice, rabbit):
            if folk.THEIR_WANT in thread.terms:
                threads.close_thread(voice, thread)
        talker.says(talker.own(wish.thanks), plainly=True)
        voice.tell(f"{talker.name} wanted {wish.text}, and is your friend now.")


def grant_by(voice: Voice, way: str) -> None:
    """For everybody here whose want is met by a hit on this move, or by arriving."""
    for rabbit in voice.company:
        wish = wish_of(voice, rabbit)
        if wish and way in wish.met_by and fits(wish.fits, voice.surroundings()):
            grant(voice, rabbit)


def _worth(talker: Talker) -> str:
    """Why an offer of it counts, once a scene."""
    return f"what {talker.name} wants" if talker.first_time("offered") else ""


def offer(talker: Talker) -> None:
    if talker.me and (why := _worth(talker)):
        talker.voice.tell(f"That is {why}.")
        talker.voice.play.emit(ForwardTaken(talker.me, Forward(1, "offer", why)))


def sweetener(voice: Voice, act: Act) -> tuple[Modifier, ...]:
    """For a plea that has the offer in it."""
    rabbit = next(iter(act.targets), voice.face)
    if act.move != "speak-plainly" or folk.THEIR_WANT not in act.cues or not rabbit or not wish_of(voice, rabbit):
        return ()
    why = _worth(Talker.of(voice, rabbit))
    return (Modifier(1, f"forward ({why})"),) if why else ()
