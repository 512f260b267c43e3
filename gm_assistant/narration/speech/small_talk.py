"""Taking what is said to an NPC for one of the sayings that they have answers to."""

from msgspec.structs import replace

from gm_assistant.narration.context import Context
from gm_assistant.narration.labels import KINDS
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings.likeness import CLOSELY, FAINTLY, SURELY, Likeness, groups_of
from gm_assistant.narration.sayings.shared_words import concordance_of
from gm_assistant.narration.speech.parties import has
from gm_assistant.world import folk
from gm_assistant.world.remarks import TALK, Remark

_BY_WORDS = 0.4  # the weight of shared words
_BY_WORDS_ALONE = 0.65  # their weight with no encoder
_OF_THE_OTHER_FORM = 0.1  # a question is less like a statement than its topic makes it
_NAMING = ("threat", "place", "rabbit", "role-holder", "name-of", "kin", "thing", "errand", "haunt")
_FAR_FETCHED = ("riddle?", "nonsense")
_OF_ANY_TOPIC = ("first-ever?", "have-you-ever?", "been-here?", "fly?")
_COUNSEL = ("advice", "safe-way", "timing", "ahead")
_OF_ANYWHERE = ("danger", "news", "errand", "food", "refuge", "omen", "here", "others", "more", "why")


def like_of(line: Line, words: Extent, *, asking: bool) -> Likeness:
    """The names of the sayings that are questions end in "?"."""
    library, fits = line.context.scene.library, line.reading.fits
    groups = groups_of(library, TALK)
    shared = concordance_of(groups).fits(line.text[words.start : words.end])
    meant, weight = (fits(words, groups), _BY_WORDS) if fits else ([0.0] * len(groups), _BY_WORDS_ALONE)
    cosine, name = max(
        (meaning + weight * wording - _OF_THE_OTHER_FORM * (name.endswith("?") != asking), name)
        for name, meaning, wording in zip(library.sayings[TALK], meant, shared, strict=True)
    )
    return Likeness(name, library.sayings[TALK][name].means, cosine) if cosine >= FAINTLY else Likeness()


def _is_better_read_as_it_stands(remark: Remark, like: Likeness, clause: str) -> bool:
    manner, _, matter = like.means.partition(".")
    if like.name in _FAR_FETCHED:
        return like.cosine < CLOSELY
    if manner == "unnamed":
        return bool(remark.matter)
    if remark.manner == "promise":
        return (has("promising", clause) or folk.THEIR_WANT in remark.cues) and matter != "kept"
    if remark.manner == "ask" and (matter in _COUNSEL or manner == "order"):
        return like.cosine < SURELY and remark.matter not in ("", "thing")
    if remark.manner == "ask" and remark.matter in _NAMING:
        elsewhere = remark.matter in ("threat", "place", "rabbit") and manner == "ask" and matter in _OF_ANYWHERE
        if remark.matter == "rabbit" and like.name == "story-of?":
            return not has("request", clause) and "like" not in clause.split()
        if remark.matter in ("place", "threat") and manner in ("", "own") and like.name in _OF_ANY_TOPIC:
            return True
        return elsewhere or like.cosine < (SURELY if remark.matter in ("thing", "kin") else CLOSELY)
    if remark.manner == "order" and remark.matter:
        return like.cosine < CLOSELY
    weighty = manner in {"insult", "court", "promise", "order"} - {remark.manner} or like.name in ("death", "reproach")
    guessed = remark.manner in ("tell", "order") or (remark.manner == "ask" and not remark.matter)
    return like.cosine < SURELY and (weighty or not guessed)


def as_it_means(context: Context, remark: Remark, like: Likeness, clause: str) -> Remark:
    if remark.manner == "promise" and like.means.startswith("order"):
        like = Likeness("volunteer", "", like.cosine)  # "I will keep watch"
    saying = context.scene.library.sayings[TALK].get(like.name)
    if not saying or not (saying.lines or saying.means) or like.means in ("plea", "gm"):
        return remark
    if _is_better_read_as_it_stands(remark, like, clause):
        return remark
    if like.name.endswith("?") and like.cosine >= CLOSELY + _OF_THE_OTHER_FORM:
        remark = replace(remark, cues=tuple(cue for cue in remark.cues if cue != folk.THEIR_WANT))
    manner, _, matter = like.means.partition(".")
    if f"speak.{manner}" not in KINDS:
        manner = "ask" if like.name.endswith("?") else "tell"
    return replace(remark, manner=manner, matter=matter, saying=like.name * bool(saying.lines))
