"""What a rabbit tells of its own want, fear, work or past, when it is asked more."""

from gm_assistant.content.folk import FACETS
from gm_assistant.content.schema import Wording
from gm_assistant.gm import faces, offhand, wishes
from gm_assistant.gm.talkers import Talker
from gm_assistant.world.remarks import Remark


def _written(talker: Talker, topic: str, facet: str) -> Wording | None:
    voice = talker.voice
    if topic == "want" and facet == "why":
        return voice.library.folk.want(talker.recalls(topic)).why
    if topic == "want" and facet == "how" and not wishes.wish_of(voice, talker.rabbit):
        return talker.line("want.met")
    return voice.library.folk.particulars_of(talker.recalls(topic)).get(facet)


def _untold(talker: Talker, topic: str) -> str:
    untold = (one for one in FACETS if _written(talker, topic, one) and not talker.has_said(f"{topic} {one}"))
    return next(untold, "")


def answer(talker: Talker, remark: Remark) -> None:
    """With "more" for its facet, they go on to whatever they have not yet told."""
    topic, facet = remark.own
    facet = (_untold(talker, topic) or "all") if facet == "more" else facet
    if facet == "what" and talker.has_said(f"{topic} what"):
        facet = _untold(talker, topic) or facet
    again = facet in FACETS and not talker.first_time(f"{topic} {facet}")
    other = talker.always(f"{topic} concerns", lambda: offhand.somebody(talker, remark))
    written = _written(talker, topic, facet)
    told = talker.own(written, other=other) if written else ""
    if not told and facet in FACETS:
        told = talker.always(f"{topic} {facet}", lambda: talker.line(f"own.{facet}", other=other))
    talker.says(talker.line("own.again") * again, told or talker.line(f"own.{facet}"), habit=False)
    faces.note_talk(talker.voice, matter=topic)
