"""What a remark is about: a rabbit, a threat, a place or a thing, and how its hearer would name that."""

import re
from itertools import takewhile

from msgspec.structs import replace

from gm_assistant.content.nouns import is_plural
from gm_assistant.narration import gazetteer, retelling
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import inquiry_of, spoken_of, terms_of
from gm_assistant.narration.lexicon import intents, phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.speech.forms import (
    is_a_question,
    is_asking,
    telling_terms,
    without_lead,
)
from gm_assistant.narration.speech.parties import (
    animal_named,
    has,
    is_in_talk,
    party_in,
    relative,
    role_in,
)
from gm_assistant.text import MAX_NAME, capitalised, fold
from gm_assistant.world.remarks import PARTICULAR, Remark

SAID_BACK = {"my": "your", "our": "your", "your": "my", "me": "you", "us": "you", "i": "you", "myself": "yourself"}
LONGEST_NOUN = 4  # words


def noun_of(context: Context, topic: str, *, whole: bool) -> str:
    """A topic short enough to say back: the `whole` of it, or else the last thing that it names."""
    said = without_lead(topic).split()
    clause = {*listed("being"), *listed("pronouns"), *listed("joiners"), "whether", "youre", "im"} - {"my", "this"}
    if whole and 0 < len(said) <= LONGEST_NOUN and clause.isdisjoint(said) and not is_a_question(" ".join(said)):
        return " ".join(SAID_BACK.get(word, word) for word in said)
    nouns = context.scene.library.nouns
    for start in (at for at in reversed(range(len(said))) if said[at] in listed("determiners") - {"of", "that", "no"}):
        for end in range(start + 3, start + 1, -1):
            if end <= len(said) and nouns.singular(said[end - 1]) in nouns.known and not has("no_topic", said[end - 1]):
                opening = "the" if said[start] == "any" else SAID_BACK.get(said[start], said[start])
                return " ".join([opening, *said[start + 1 : end]])
    return ""


def taken_up(context: Context, topic: str, words: str) -> str:
    """What a hearer would say to show that they have heard: the topic, or else the new thing that the words name."""
    said, nouns = fold(re.sub(r"['’]s\b", " of", words)).split(), context.scene.library.nouns
    joins = (
        listed("determiners")
        | listed("joiners")
        | listed("pronouns")
        | listed("auxiliaries")
        | {"to", "in", "on", "at"}
    )

    def named(at: int) -> str:
        run = list(takewhile(lambda word: word not in joins, said[at + 1 : at + 3]))
        heads = [n for n, word in enumerate(run) if nouns.singular(word) in nouns.known and not word.endswith("ing")]
        whole = heads and said[at + 2 + heads[-1] :][:1] != ["of"] and not has("no_topic", run[heads[-1]])
        return " ".join([SAID_BACK.get(said[at], said[at]), *run[: heads[-1] + 1]]) if whole else ""

    openings = ("the", "my", "your") if is_asking(words) else ("a", "an")
    found = topic or next(filter(None, (named(at) for at, word in enumerate(said) if word in openings)), "")
    return f"{capitalised(retelling.with_names(context, found))}?" if found else ""


def _unknown_name(context: Context, words: str) -> str:
    """A capitalised word that opens no sentence, and that nobody is called."""
    names = re.findall(r"(?<=[a-z] )([A-Z][a-z]{2,})\b", re.sub(r"\bthe(?: [A-Z]\w+)+", "", words))
    names = [
        name for name in names if name not in context.stage.home.name and not context.kin.named(name.removesuffix("s"))
    ]
    return next((name for name in names if not context.kin.named(name) and not party_in(context, name)), "")


def _sought(aim: str) -> str:
    """The words that tell the errand from any other talk."""
    return " ".join(word for word in aim.partition(" for ")[0].split() if word not in ("rabbit", "warren", "new"))


def threat_spoken_of(context: Context, said: str) -> str:
    """Not the badger of "snore like a badger", nor a child who may be anybody's."""
    literal = phrasing("speech", "phrases", "a_figure").sub("", said)
    here = gazetteer.threat_here(context.scene, said)
    return here.name if here else gazetteer.threat_in(context.scene, literal)


def of_the_world(context: Context, remark: Remark, words: str, said: str) -> Remark:
    """With the rabbit, threat, place or thing that it is about."""
    scene, errand, nouns = context.scene, context.stage.errand, context.scene.library.nouns
    place = gazetteer.place_in(scene, remark.noun if "home" in said.split() else said)
    inquiry = replace(remark.inquiry, threat=threat_spoken_of(context, said), place=place.name if place else "")
    others = [one for one in context.kin.names_in(said) if one != remark.to.rabbit]
    described = party_in(context, remark.noun) if remark.noun and not has("a_relation", remark.noun) else None
    meant = described.rabbit if described and not is_plural(remark.noun) else None
    rabbit = next(iter(others), meant if meant != remark.to.rabbit else None)
    if not rabbit and (mine := phrasing("speech", "phrases", "my_kin").search(said)):
        rabbit = relative(context, mine[0])
        if rabbit is None or rabbit == remark.to.rabbit:
            return replace(remark, matter="kin", noun=f"your {mine[0].split()[-1]}")
    if not rabbit and (theirs := phrasing("speech", "phrases", "your_kin").search(said)):
        rabbit = relative(context, f"my {theirs['tie']}", remark.to.rabbit) if remark.to.rabbit else None
    rabbit = rabbit or (None if gazetteer.animal_in(said) else spoken_of(context, said, but=remark.to.rabbit))
    remark = replace(remark, inquiry=replace(inquiry, rabbit=rabbit))
    if rabbit:
        return replace(remark, matter="rabbit")
    if (
        role := role_in(context, said)
        if not (remark.query or inquiry.threat or "their" in said.split() or has("formerly", said))
        else ""
    ):
        return replace(remark, matter="role-holder", noun=role)
    if inquiry.threat:
        return replace(remark, matter="threat")
    if inquiry.place and inquiry.place != context.stage.place_name:
        return replace(remark, matter="place")
    if errand and errand.unfinished and gazetteer.shares_a_thing(said, _sought(errand.aim)):
        return replace(remark, matter="errand")
    if name := _unknown_name(context, words):
        return replace(remark, matter="name-of", noun=name[:MAX_NAME])
    if inquiry.place and gazetteer.place_in(context.scene, remark.noun):
        return replace(remark, matter="place")
    if nouns.kind_of(gazetteer.bare(remark.noun)) or animal_named(context, remark.noun):
        return replace(remark, matter="thing", inquiry=replace(remark.inquiry, subject=gazetteer.bare(remark.noun)))
    return remark


def as_before(context: Context, remark: Remark) -> Remark:
    """About the place last spoken of, or else whatever the last line was about."""
    talk, subject = context.stage.talk, fold(remark.inquiry.subject)
    if talk.place and is_in_talk(context):
        return replace(remark, matter="haunt", inquiry=replace(remark.inquiry, place=talk.place))
    remark = of_the_world(context, replace(remark, noun=subject), subject, subject)
    return remark if remark.matter else replace(remark, matter="omen" if context.stage.lurking else "more")


def with_its_reach(context: Context, remark: Remark, said: str) -> Remark:
    """ "Is the barn far?" is about the barn at large, and "who sleeps in the barn?" is not."""
    scene, inquiry, usual = context.scene, remark.inquiry, intents("speech")["at_large"]
    if remark.matter not in usual:
        return remark
    place, entry = scene.setting.place(inquiry.place), scene.entry_called(inquiry.threat)
    names = [context.name(inquiry.rabbit) if inquiry.rabbit else "", inquiry.threat, "home", context.stage.home.name]
    names += [name for one in (place, entry) if one for name in (one.name, *one.also)]
    names += [remark.noun] * (remark.matter == "role-holder")
    rest = set(telling_terms(said)) - set(terms_of(" ".join([*names, *usual[remark.matter], *usual["any"]])))
    thing = next((term for term in sorted(rest) if term in scene.library.nouns.known), "")
    if thing and remark.matter == "place" and (has("their_view", said) or said.startswith("about ")):
        thing = next((word for word in said.split() if stem(word) == thing), thing)  # "the pegs on the down"
        return replace(remark, matter="thing", noun=f"the {thing}", inquiry=inquiry_of(context, thing))
    rest |= (
        {"i", "we"} & set(said.split()) if remark.matter == "role-holder" and not has("whereabouts", said) else set()
    )
    viewed = has("their_view", said) and inquiry.rabbit and said.endswith(fold(names[0]))
    particular = (rest and not viewed) or has("supposing", said) or inquiry.facet in ("inside", "under", "count", "why")
    return replace(remark, cues=(*remark.cues, *[PARTICULAR] * bool(particular), *["tie"] * has("a_tie", said)))
