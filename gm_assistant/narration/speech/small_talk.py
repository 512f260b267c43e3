"""Taking what is said to an NPC for one of the sayings that they have answers to, or else for its gist."""

import math
import re
from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from gm_assistant.content.library import Library
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.labels import KINDS
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings.likeness import CLOSELY, FAINTLY, SURELY, Likeness, sorted_into
from gm_assistant.narration.speech.forms import Traits, telling_terms, traits_of
from gm_assistant.narration.speech.parties import has
from gm_assistant.text import fold
from gm_assistant.world import folk
from gm_assistant.world.remarks import GISTS, IN_FULL, SMALL_TALK, TALK, Remark

_BY_WORDS = 0.4  # the weight of shared words
_ALL_STRANGE = 0.07  # taken off the cosine of a question, if its saying has none of its terms
_OF_THE_OTHER_FORM = 0.1  # a question is less like a statement than its topic makes it
_OF_ANOTHER_TYPE = 0.08  # none of its examples seeks what the question does
_ANY_QUESTION = ("", "about", "tag", "denial")
_FOR_RARITY = (0.05, 0.025, 0.07, 0.06, 0.02, 0.02, 0.02, 0.02, 0.04)  # of each trait among a saying's examples
_TO_THE_POINT = 0.56  # a cosine, below which a saying's lines are likelier beside the point than its gist's
_OVER_THEIR_OWN_WORDS = 0.68  # the same, for a question that a plain yes or no would answer
_OVER_A_GIST = 0.16  # by which a saying must be the nearer, to be taken on less
_ROUGHLY = 0.33  # the least cosine with a gist
_FOR_A_SHARP_ONE = 0.36  # the same, for a question, or for one whose lines would jar if it were wrong
_FOR_A_LOOSE_ONE = 0.5  # the same, for a question whose grammar is a better guide to its answer
_PLAINLY = 0.33  # enough for a gist to outrank the wording of a question
_A_NAME = re.compile(r',? ?(?:\{npc\}|my friend)(?=\W*$)|^"?\{npc\},? ')
_NAMING = ("threat", "place", "rabbit", "role-holder", "name-of", "kin", "thing", "errand", "haunt")
_SHARP = ("threat", "accusing", "carry-word", "keep-quiet", "hurry", "stop-it")
_LOOSE = ("history?", "motive?", "feeling?", "supposing?")
_FAR_FETCHED = ("riddle?", "nonsense")
_OF_ANY_TOPIC = ("first-ever?", "have-you-ever?", "been-here?", "fly?")
_OF_A_SIGHTING = ("how-many?", "when-seen?", "which-way-went?")
_OF_TROUBLE = ("afraid", "grumble", "unequal", "trouble", "sad", "weary")  # "I am not afraid" is much like these
_COUNSEL = ("advice", "safe-way", "timing", "ahead")
_OF_ANYWHERE = ("danger", "news", "errand", "food", "refuge", "omen", "here", "others", "more", "why")
_OF_THE_WORLD = ("open?", "whether?")


@lru_cache(maxsize=8)
def traits_in(library: Library, among: str) -> dict[str, Counter[tuple[int, str | bool]]]:
    """How many of each saying's examples have each trait."""
    return {
        name: Counter(trait for example in saying.like for trait in enumerate(traits_of(_A_NAME.sub("", example))))
        for name, saying in library.sayings[among].items()
    }


@lru_cache(maxsize=1_024)
def _terms_in(examples: tuple[str, ...]) -> frozenset[str]:
    return frozenset(term for example in examples for term in terms_of(example))


def _likest(line: Line, among: str, words: Extent, traits: Traits, by_words: float) -> Likeness:
    """The names of the sayings that are questions end in "?"."""
    library = line.context.scene.library
    counts, asking = traits_in(library, among), str(traits[0]).endswith("?")
    terms = set(telling_terms(line.text[words.start : words.end])) if asking and by_words else set()

    def cost(name: str) -> float:
        size = len(library.sayings[among][name].like)
        shares = (min(1.0, 3 * (counts[name][trait] + 0.4) / size) for trait in enumerate(traits))
        rarity = -sum(weight * math.log(share) for weight, share in zip(_FOR_RARITY, shares, strict=True))
        strange = len(terms - _terms_in(library.sayings[among][name].like)) / max(len(terms), 1)
        unsought = traits[2] not in _ANY_QUESTION and not counts[name][2, traits[2]]
        return (
            _OF_ANOTHER_TYPE * unsought
            + rarity
            + _ALL_STRANGE * strange
            + _OF_THE_OTHER_FORM * (name.endswith("?") != asking)
        )

    return sorted_into(line, among, words, by_words=by_words, cost=cost)


def like_of(line: Line, words: Extent, traits: Traits) -> Likeness:
    """The `traits` are those of the words as they would be quoted."""
    like = _likest(line, TALK, words, traits, _BY_WORDS)
    return like if like.cosine >= FAINTLY else Likeness()


def gist_of(line: Line, words: Extent, traits: Traits) -> Likeness:
    gist = _likest(line, GISTS, words, traits, 0.0)
    least = _FOR_A_SHARP_ONE if gist.name in _SHARP or gist.name.endswith("?") else _ROUGHLY
    least = _FOR_A_LOOSE_ONE if gist.name in _LOOSE else least
    return gist if gist.cosine >= least else Likeness()


def _is_better_read_as_it_stands(remark: Remark, like: Likeness, gist: Likeness, clause: str) -> bool:
    manner, _, matter = like.means.partition(".")
    if remark.tone == "good" and like.name in _OF_TROUBLE and has("negated", clause):
        return True
    if like.name in _FAR_FETCHED:
        return like.cosine < CLOSELY
    if remark.matter in ("meaning", "safe-way") or (
        remark.saying and remark.manner == "tell" and remark.form == "request?"
    ):
        return True
    if manner == "unnamed":
        return bool(remark.matter)
    if (
        remark.manner == "ask"
        and remark.frame.subject == "they"
        and (manner == "own" or matter in ("likes", "fear", "age"))
    ):
        return True
    if (like.name in _OF_A_SIGHTING and remark.frame.tense != "past") or (
        like.name == "gift" and has("given_away", clause)
    ):
        return True
    if manner == "own" and remark.frame.seeks == "whether" and "you" not in remark.cues:
        return True
    if manner == "apologise" and has("condoling", clause):
        return True
    if manner == "court" and "us" in fold(clause).split():
        return True
    if remark.matter == "lore" or "recalling" in remark.cues:
        return True
    if manner == "order" and remark.manner == "ask" and remark.form not in ("request?", "leave?", "echo?"):
        return not has("willing", clause)
    if remark.task and (manner != "order" or remark.labour not in ("", "assist")):
        return like.cosine < CLOSELY + _OF_THE_OTHER_FORM * bool(remark.labour)
    if remark.manner == "promise" and (
        has("promising", clause)
        or has("a_commitment", remark.pledge and f"ill {remark.pledge}")
        or folk.THEIR_WANT in remark.cues
    ):
        return matter != "kept"
    if remark.manner == "ask" and (matter in _COUNSEL or manner == "order"):
        named = remark.matter not in ("", "thing")
        return like.cosine < (CLOSELY if named else SURELY)
    if remark.manner == "ask" and remark.matter in _NAMING:
        elsewhere = remark.matter in ("threat", "place", "rabbit") and manner == "ask" and matter in _OF_ANYWHERE
        if remark.matter == "rabbit" and like.name == "story-of?":
            return not has("request", clause) and "like" not in clause.split()
        if remark.matter in ("place", "threat") and manner in ("", "own") and like.name in _OF_ANY_TOPIC:
            return True
        return elsewhere or like.cosine < (_TO_THE_POINT if remark.matter in ("thing", "kin") else CLOSELY)
    if remark.manner == "order" and remark.matter:
        return like.cosine < CLOSELY
    of_the_world = manner == "ask" and matter in _OF_ANYWHERE and remark.manner == "ask"
    if IN_FULL in remark.cues and manner in ("", "own"):
        return like.cosine < _OVER_THEIR_OWN_WORDS
    unrivalled = (
        max(gist.cosine, _ROUGHLY) + _OVER_A_GIST < like.cosine and manner in ("", "kind") and remark.manner != "ask"
    )
    return like.cosine < (SURELY if of_the_world or unrivalled else _TO_THE_POINT)


def as_it_means(context: Context, remark: Remark, like: Likeness, gist: Likeness, clause: str) -> Remark:
    if remark.manner == "promise" and like.means.startswith("order"):
        like = Likeness("volunteer", "", like.cosine)  # "I will keep watch"
    elif remark.form == "will" and like.means.startswith("order") and not has("you", clause):
        return remark
    elif has("demanding_it", clause) and like.means in ("thank", "apologise"):
        like = Likeness(f"owed-{like.name}", "", like.cosine)
    elif has("rhetorical", clause):
        return replace(remark, manner="tell", matter="", saying="marvelling", cues=(*remark.cues, SMALL_TALK))
    saying = context.scene.library.sayings[TALK].get(like.name)
    if not saying or not (saying.lines or saying.means) or like.means in ("plea", "gm"):
        return remark
    if _is_better_read_as_it_stands(remark, like, gist, clause):
        return remark
    if like.name.endswith("?") and like.cosine >= CLOSELY + _OF_THE_OTHER_FORM:
        remark = replace(remark, cues=tuple(cue for cue in remark.cues if cue != folk.THEIR_WANT))
    close = like.cosine >= CLOSELY or like.means == "kind"
    if close and like.name not in intents("speech")["probing"] and (saying.lines or "company" in like.means):
        remark = replace(remark, cues=(*remark.cues, SMALL_TALK))
    manner, _, matter = like.means.partition(".")
    if f"speak.{manner}" not in KINDS:
        manner = "ask" if like.name.endswith("?") else "tell"
    return replace(remark, manner=manner, matter=matter, saying=like.name * bool(saying.lines), task="")


def with_its_gist(remark: Remark, gist: Likeness) -> Remark:
    """A question about the world is answered from the world, and one about its hearer is not, whatever it names."""
    if remark.tone == "good" and gist.name in _OF_TROUBLE:
        return remark
    if remark.manner != "ask":
        remark = replace(
            remark, cues=(*remark.cues, *[SMALL_TALK] * (gist.means == "kind" and gist.cosine >= _PLAINLY))
        )
        return replace(remark, gist=gist.name * (gist.means != "gm" and not gist.name.endswith("?")))
    if (
        remark.form == "echo?"
        and remark.matter in (*_NAMING, "")
        and "you" not in remark.cues
        and gist.name == "really?"
    ):
        return replace(remark, gist=gist.name, matter="")
    manner, _, matter = gist.means.partition(".")
    impersonal = remark.form in _OF_THE_WORLD or remark.form == "about" or remark.matter in _NAMING
    if (manner == "witness" and remark.frame.subject != "you") or (
        IN_FULL in remark.cues and (manner != "accuse" or gist.cosine < SURELY)
    ):
        return remark
    if manner in ("world", "gm") or (impersonal and gist.cosine < _PLAINLY) or not gist.name.endswith("?"):
        return remark
    if manner == "ask":
        return replace(remark, matter=remark.matter or matter)
    unnamed = remark.matter in ("thing", "place", "kin", "errand") and not impersonal
    return replace(remark, gist=gist.name, matter="" if unnamed else remark.matter)
