"""Hearing each utterance as a remark, and choosing the one that is answered."""

from typing import NamedTuple

from msgspec.structs import replace

from gm_assistant.narration.labels import KINDS
from gm_assistant.narration.line import Line
from gm_assistant.narration.sayings.likeness import SURELY, Likeness
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.pleas import CALL, weight_of
from gm_assistant.narration.speech.remarks import first_of, is_asking, remark_of
from gm_assistant.narration.speech.small_talk import as_it_means, like_of
from gm_assistant.narration.speech.utterances import Utterance
from gm_assistant.text import fold
from gm_assistant.world.remarks import Party, Remark

SPEECH_KINDS = tuple(kind for kind in KINDS if kind.startswith("speak."))  # "speak" would take in Speak Plainly
_NEEDING_A_SIGN = ("court", "insult", "farewell", "thank", "apologise")


class Heard(NamedTuple):
    said: Utterance
    like: Likeness
    remark: Remark


def _manner(said: Utterance) -> str:
    passage = said.passage
    learned = (
        next(iter(passage.among(*SPEECH_KINDS))).removeprefix("speak.") if passage.chance(*SPEECH_KINDS) > 0.3 else ""
    )
    if learned in _NEEDING_A_SIGN and learned != first_of("manners", fold(passage.words)):
        learned = ""  # a saying may yet bear it out
    if not said.reported and (parties.has("civility", said.words) or not fold(said.words)):
        return first_of("manners", fold(said.words)) or "greet"
    if not said.reported and is_asking(said.words) and learned not in ("order", "bargain"):
        return "ask"
    if not said.reported and learned == "ask" and said.words.rstrip().endswith((".", "!")):
        return "tell"  # it was the next sentence that asked
    if said.manner not in ("", "tell", "ask") or (said.manner and learned in ("tell", "ask", "greet", "")):
        return said.manner
    return learned or said.manner or first_of("manners", fold(said.words)) or "tell"


def hear(line: Line, said: Utterance, to: Party) -> Heard:
    remark = remark_of(line.context, _manner(said), to, said.words, reported=said.reported, clause=said.passage.words)
    like = like_of(line, said.gist, asking=remark.manner == "ask") if fold(said.words) or said.reported else Likeness()
    remark = remark if fold(said.words) or said.reported else replace(remark, matter=CALL)
    return Heard(said, like, as_it_means(line.context, remark, like, said.passage.words))


def point_of(speech: list[Heard]) -> Heard:
    """The sentence that is answered. "The blind one?" only adds to the question before it."""

    def weight(one: Heard) -> float:
        fragment = one.remark.manner == "ask" and not one.said.reported and not is_asking(one.said.words.strip("?! "))
        length = len(fold(one.said.words).split())
        slight = (length < 3) + (length < 2) + (one.like.means == "gm")
        only_sworn = one.remark.manner == "promise" and not one.remark.pledge  # "You have my word"
        fit = SURELY if only_sworn else max(one.like.cosine, SURELY)
        return weight_of(one.remark) + fit - 0.4 * fragment - 0.25 * (slight + only_sworn)

    if len(speech) > 1 and speech[0].remark.saying == "joke-offered?":
        return speech[0]._replace(remark=Remark("tell", speech[0].remark.to, saying="joke"))
    return max(reversed(speech), key=weight)
