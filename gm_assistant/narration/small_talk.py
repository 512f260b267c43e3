"""Taking what is said to an NPC for one of the sayings that they have answers to."""

from msgspec.structs import replace

from gm_assistant.narration.context import Context
from gm_assistant.narration.line import Line
from gm_assistant.narration.parties import has
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings import CLOSE_FITTING, FITTING, Likeness, groups_of
from gm_assistant.world import folk
from gm_assistant.world.remarks import TALK, Remark

_FAINTLY = 0.36  # a fit that is better than no answer
_OF_THE_OTHER_FORM = 0.1  # a question is less like a statement than its topic makes it
_NAMING = ("threat", "place", "rabbit", "role-holder", "name-of", "kin", "thing", "errand", "haunt")
_COUNSEL = ("advice", "safe-way", "timing")
_OF_ANYWHERE = ("danger", "news", "errand", "food", "refuge", "omen", "here", "others", "more", "why")


def like_of(line: Line, words: Extent, *, asking: bool) -> Likeness:
    """The names of the sayings that are questions end in "?"."""
    library, fits = line.context.scene.library, line.reading.fits
    each = zip(library.sayings[TALK], fits(words, groups_of(library, TALK)), strict=True) if fits else ()
    cosine, name = max(
        ((fit - _OF_THE_OTHER_FORM * (name.endswith("?") != asking), name) for name, fit in each), default=(0, "")
    )
    return Likeness(name, library.sayings[TALK][name].means, cosine) if cosine >= _FAINTLY else Likeness()


def _is_better_read_as_it_stands(remark: Remark, like: Likeness, clause: str) -> bool:
    manner, _, matter = like.means.partition(".")
    if remark.manner == "promise":
        return (has("promising", clause) or folk.THEIR_WANT in remark.cues) and matter != "kept"
    if remark.manner == "ask" and remark.matter in _NAMING and matter not in _COUNSEL:
        elsewhere = remark.matter in ("threat", "place", "rabbit") and manner == "ask" and matter in _OF_ANYWHERE
        return elsewhere or like.cosine < (
            FITTING if "you" in remark.cues and remark.matter == "thing" else CLOSE_FITTING
        )
    if remark.manner in ("order", "ask") and remark.matter and matter not in _COUNSEL:
        return like.cosine < CLOSE_FITTING
    return like.cosine < FITTING and (
        remark.manner not in ("ask", "tell", "order") or manner in ("insult", "court", "promise")
    )


def as_it_means(context: Context, remark: Remark, like: Likeness, clause: str) -> Remark:
    saying = context.scene.library.sayings[TALK].get(like.name)
    if not saying or not (saying.lines or saying.means) or like.means in ("plea", "gm"):
        return remark
    if _is_better_read_as_it_stands(remark, like, clause):
        return remark
    manner, _, matter = like.means.partition(".")
    if manner in ("", "own", "kind", "then"):
        manner = "ask" if like.name.endswith("?") else "tell"
    return replace(remark, manner=manner, matter=matter, saying=like.name * bool(saying.lines))
