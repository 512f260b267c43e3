"""Reading what is said to somebody: its manner, and what it asks or tells."""

import re

from msgspec.structs import replace

from gm_assistant.narration import gazetteer, phrases, retelling
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import SEXED, inquiry_of, lore_asked
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.queries import consulting
from gm_assistant.narration.restating import alternatives, in_short
from gm_assistant.narration.speech.forms import (
    is_asking,
    question_in,
    telling_terms,
    tone_of,
    without_hedge,
    without_lead,
)
from gm_assistant.narration.speech.own_business import touches_want
from gm_assistant.narration.speech.parties import has
from gm_assistant.narration.speech.topics import (
    LONGEST_NOUN,
    SAID_BACK,
    as_before,
    noun_of,
    of_the_world,
    with_its_reach,
)
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.world import folk
from gm_assistant.world.remarks import Party, Remark

ORDERS = ("distract", "scout", "watch", "stay", "begone", "come-along")
_AS_ADDRESSED = {
    **dict.fromkeys(("he", "she", "him"), "you"),
    **dict.fromkeys(("his", "her", "its", "their"), "your"),
    **dict.fromkeys(("himself", "herself", "itself", "themselves"), "yourself"),
    **dict.fromkeys(("hes", "shes"), "youre"),
}
_PLEDGED = {**SAID_BACK, "your": "their", "you": "them", "we": "you", "i'll": "you would", "will": "would"}
_WORTH_A_THREAD = 4  # words, of a pledge that is not called a promise
_LONGEST_PLEDGE = 14  # words


def first_of(section: str, text: str) -> str:
    return next(keys_matching("speech", section, text), "")


def _short_answers(said: str) -> tuple[str, ...]:
    verb, subject = [*said.split(), "", ""][:2]
    forms = next((forms for verbs, forms in intents("speech")["short_answers"].items() if verb in verbs.split("|")), ())
    if subject == "you" and forms:
        return tuple(forms)
    return (in_short(said) if subject not in ("i", "we") else ()) or ("Yes", "No")


def _one_or_other(said: str) -> tuple[str, ...]:
    """Unless they are to pick, it may well be both."""
    return ("The first", "The second") if has("picking", said) else ("A little of both",)


def _wording_asks(said: str) -> str:
    """The matter that a stock wording asks after, unless the question goes on to be about something else."""
    rules, said = intents("speech"), re.split(r" or | when (?:we|i) ", said)[0]
    for matter in keys_matching("speech", "asked", said) if not has("a_task", said) else ():
        rest = telling_terms(phrasing("speech", "asked", matter).sub("", said))
        if len(rest) <= (matter not in rules["asked_exactly"]) + (matter in rules["asked_loosely"]) * len(rest):
            return matter
    return ""


def _question(context: Context, remark: Remark, words: str, said: str) -> Remark:
    said = question_in(words) if "," in words and has("setting_up", said) else said
    if has("opinion", said):
        said = f"whether {phrasing('speech', 'phrases', 'opinion').sub('', said).strip()}"
        cues = (cue for cue in remark.cues if cue != "you" or has("you", said))
        remark = replace(remark, cues=(*cues, "opinion"))
    indirect = has("indirect", said) and "," not in words
    if lore := lore_asked(context, words):
        return replace(remark, matter="lore", noun=lore)
    bare = without_lead(said if indirect else question_in(words if "," in words else said))
    if has("seeking_a_name", bare) or (
        has("open", " ".join(bare.split()[:2])) and not gazetteer.says("yes_or_no", bare)
    ):
        remark = replace(remark, cues=(*remark.cues, "open"))
    elif has("hearsay", bare):
        remark = replace(remark, cues=(*(cue for cue in remark.cues if cue != "you"), "hearsay"))
    elif (
        gazetteer.says("yes_or_no", bare)
        or indirect
        or (words.endswith("?") and not remark.noun and has("a_clause", bare))
    ):
        query = consulting(
            context, re.sub(r"^(?:whether|if) (there \w+)?", lambda m: "is there" * bool(m[1]), said), ""
        )
        either = ("either",) * (" or " in said and not said.endswith("or not"))
        options = alternatives(context, said) if either else ()
        plain = len(options) == 2 and not any(has("you", one) or has("the_speaker", one) for one in options)
        options = tuple(one for one in options if tone_of(one) != "bad") or options  # bad news is not made up
        replies = options if plain else _one_or_other(said) if either else _short_answers(said)
        remark = replace(remark, query=query.query, replies=replies, cues=remark.cues + either)
    worldly, matter = with_its_reach(context, of_the_world(context, remark, words, said), said), _wording_asks(said)
    personal = (
        "you" in remark.cues and not has("naming_it", said) and not worldly.matter and len(telling_terms(said)) < 2
    )
    matter = matter or intents("speech")["facets"].get(remark.inquiry.facet, "") * personal
    course = context.stage.saga.course_in(context.scene.setting.name)
    if not matter and course and course.stands and not course.over and gazetteer.shares_a_thing(said, course.name):
        return replace(remark, matter="trouble")
    about_there = matter == "danger" and not {"it", "there"}.isdisjoint(said.split()) and "here" not in said.split()
    if matter == "it" or (about_there and context.stage.talk.place and not worldly.matter):
        return as_before(context, remark)
    if (
        worldly.matter == "thing"
        and "you" in remark.cues
        and {"whereabouts", "wholesome", "noxious"}.isdisjoint(remark.cues)
    ):
        worldly = replace(worldly, matter="")
    if worldly.matter == "thing" and has("supposing", said):
        worldly = replace(worldly, matter="")
    general = matter in ("danger", "news", "advice", "errand", "food", "refuge", "omen", "secret")
    return (
        replace(remark, matter=matter) if matter and not (general and worldly.matter not in ("", "thing")) else worldly
    )


def pledge_in(words: str) -> str:
    """To follow "You promised Tansy"."""
    promised = re.sub(
        r"(?i)^(?:.*\b(?:promise|swear|vow|my word|count on me|cross my heart)\w*(?: you\b)?(?: that\b)?\W*)(?=\w)",
        "",
        words,
    )
    promised = re.split(r"(?i)[.!?]|,? i (?:promise|swear)|, (?:and|but|so) (?!i\b|i'll)", promised)[0].strip(" ,\"'")
    promised = re.sub(r"(?i)^(?:\w+,? ){0,2}?(?:i|we)(?:'ll| will| shall|ll)\b", "to", promised)
    promised = re.sub(r"(?i)^(?:\w+,? ){0,2}?(?:i|we) won'?t\b", "not to", promised)
    said = [_PLEDGED.get(word.lower(), word) for word in promised.split()]
    well_formed = len(said) > 1 and (said[0] in ("to", "not", *listed("determiners")) or "would" in said)
    return " ".join(said) if well_formed and len(said) <= _LONGEST_PLEDGE else ""


def is_of_the_hearer(context: Context, to: Party, words: str) -> bool:
    """Whether the "he" or "she" of reported words is whoever they were said to."""
    sex, said = context.kin.rabbit(to.rabbit).sex if to.rabbit else None, set(fold(words).split())
    of_another = sex and {SEXED[word] for word in said & SEXED.keys()} - {sex} and not has("own_mind", words)
    before = re.split(rf"\b(?:{'|'.join(SEXED)})\b", fold(words))[0]
    return not (of_another or set(context.kin.names_in(before)) - {to.rabbit})


def _as_addressed(context: Context, to: Party, words: str, reported: bool) -> str:
    """Folded, and in the second person: "what he wants" is "what you wants"."""
    said = fold(words)
    if to.rabbit:
        name = re.escape(fold(context.name(to.rabbit)))
        said = re.sub(rf"\b{name}\b", "yourself" if reported else "", said).strip()
    if not (reported and is_of_the_hearer(context, to, words)):
        return said
    pronouns = _AS_ADDRESSED | ({"it": "you"} if to.sort == "creature" else {})
    said = " ".join(pronouns.get(word, word) for word in re.sub(r"\bher$", "him", said).split())
    return said.replace("you is", "you are").replace("you has", "you have").replace("is you", "are you")


def _true_manner(manner: str, said: str, clause: str, reported: bool) -> str:
    """Closed forms outrank the manner that was learned."""
    shown, bids = first_of("manners", said), said.startswith("to ") if reported else has("bidding", said)
    if has("request", said):
        return "ask"
    if manner == "apologise" and has("condoling", clause):
        return "tell"
    if manner in ("apologise", "thank") and not reported and has("demanding_it", said):
        return "order"
    if manner in ("ask", "tell") and reported and said in ("", "about") and not first_of("told", fold(clause)):
        return "greet"
    if first_of("told", fold(clause)) in ("kept", "secret") or (
        manner in ("tell", "order") and reported and first_of("told", said) == "comfort"
    ):
        return "tell"
    if (
        not reported
        and manner in ("tell", "order")
        and has("pledging", clause)
        and has("promise_sign", phrasing("speech", "phrases", "pledging").sub("", said))
    ):
        return "promise"
    if not reported and manner in ("tell", "order") and has("a_commitment", said):
        return "promise"
    if not reported and manner in ("promise", "bargain") and not has(f"{manner}_sign", clause):
        return "tell"
    if manner == "order" and not reported and has("offering", said):
        return "promise"
    if has("exacting", said) or (
        bids and ((manner == "ask" and reported) or (manner == "tell" and (order_in(said) or " " not in said)))
    ):
        return "order"
    if (manner in ("tell", "thank") and shown in ("court", "insult")) or has("proposal", said):
        return "insult" if shown == "insult" else "court"
    asks = _wording_asks(said) and (manner == "greet" or is_asking(said)) and not order_in(clause)
    has_topic = manner == "greet" and reported and said.startswith("about ")
    return "ask" if has_topic or (asks and manner in ("greet", "order", "court")) else manner


def _statement(context: Context, remark: Remark, words: str, said: str, clause: str) -> Remark:
    remark = of_the_world(context, remark, words, said)
    told = first_of("told", said) or first_of("told", fold(clause))
    if told in intents("speech")["only_reported"] and words in clause and not has("reporting_it", clause):
        told = ""
    if context.me and re.search(rf"\b(?:im|i am) {re.escape(fold(context.name(context.me)))}\b", said):
        told = "my-name"
    if told in ("", "kept"):
        return replace(remark, matter=told or remark.matter)
    return replace(remark, matter="", saying=told)


def remark_of(context: Context, manner: str, to: Party, words: str, *, reported: bool, clause: str) -> Remark:
    """`words` are what is said or, if `reported`, what the `clause` says that it was about."""
    words = without_hedge(words)
    said = _as_addressed(context, to, words, reported)
    manner = _true_manner(manner, said, clause, reported)
    if has("request", said):
        said, reported = without_lead(said), True
    cues = [
        cue for cue in ("you", "recalling", "remedy", "when", "whereabouts", "wholesome", "noxious") if has(cue, said)
    ]
    cues += [folk.THEIR_WANT] * touches_want(context, to.rabbit, clause)
    topic = said[view.end() :].strip() if (view := phrasing("speech", "phrases", "their_view").search(said)) else ""
    noun = noun_of(context, topic or said, whole=reported or bool(topic))[:MAX_NAME]
    cues = [cue for cue in cues if cue != "you" or not topic or has("you", topic)]
    stated = manner != "ask" and not reported and len(said.split()) > LONGEST_NOUN
    inquiry = inquiry_of(
        context, re.sub(r"(?i)^about ", "", words), hearer=None if reported else to.rabbit, stated=stated
    )
    remark = Remark(manner, to, "", noun, inquiry, cues=tuple(cues))
    match manner:
        case "ask":
            return _question(context, remark, words, said)
        case "order":
            return replace(remark, matter=order_in(clause))
    remark = replace(remark, pledge=retelling.with_names(context, pledge_in(words)))
    if manner == "promise" and not has("promising", clause) and len(remark.pledge.split()) < _WORTH_A_THREAD:
        return replace(remark, pledge="")
    if manner in ("promise", "bargain"):
        return remark
    remark = _statement(context, remark, words, said, clause)
    in_passing = not reported and remark.matter in ("thing", "place", "errand", "kin", "role-holder")
    return replace(remark, matter="") if in_passing else remark


def order_in(clause: str) -> str:
    if has("proposing", clause):
        return "come-along" * has("follow_me", clause.partition(" let")[0])
    cues = phrases.cues_in(clause)
    follows = "follow" in map(stem, fold(clause).split())
    return next((order for order in ORDERS if order in cues), "come-along" * follows)
