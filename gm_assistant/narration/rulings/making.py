"""Making a `Ruling` of a deed: what it comes to, what it is for, and how the GM says it back."""

import re
from collections.abc import Sequence

from gm_assistant.narration import gazetteer, retelling, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing
from gm_assistant.narration.rulings.grammar import OTHER, Purpose, Step, has
from gm_assistant.narration.rulings.parts import PRONOUNS, Meant, Told, somebody
from gm_assistant.narration.speech import parties
from gm_assistant.narration.thing_deeds import traits_of
from gm_assistant.text import fold
from gm_assistant.world.remarks import Party
from gm_assistant.world.rulings import BEYOND, BODILY, SHIFTING, Ruling
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import Named

_LONGEST_TOLD = 22  # words
_LONGEST_NAME = 3
_MOST_STEPS = 3
_ONLY_AFTER = {  # the families of deed that can have these purposes
    "telltale": ("place", "scatter", "clean", "mark", "heap", "make", "coat", "wet", "bind"),
    "beneath": ("turn", "push", "fell", "probe", "open", "place", "fetch", "clean", "lug", ""),
}
OWN_AIM, MESSAGE = "own", "message"  # purposes that are only said back
_UNASKED = {"measure": "fit", "test": "firm"}  # the purpose that a verb has in itself


def _sort_of(section: str, word: str, otherwise: str) -> str:
    return next((sort for sort, words in intents("deeds")[section].items() if word in words), otherwise)


def _said(context: Context, words: str) -> str:
    said = retelling.as_you(retelling.with_names(context, words))
    return re.sub(r"\b(can|won|don|doesn|isn)t\b", r"\1't", said)


def _in_full(context: Context, step: Step) -> str:
    """With the articles that an order leaves out."""
    said = step.words
    for name in (step.thing, *(what for _, what in step.places)):
        kind = context.scene.library.nouns.kind_of(name)
        if kind not in ("", "notion") and things.name_in(name) == name.lower() and not somebody(context, name):
            article = "my" if kind == "body" else "the"
            said = re.sub(rf"(?<= )(?<!the ){re.escape(name)}\b", lambda one: f"{article} {one[0]}", said, count=1)  # noqa: B023
    return said


def _retold(told: Told, steps: Sequence[Step]) -> str:
    """As many of the steps as are soon said, which end with the one that counts."""
    context, subject = told.context, told.doing.subject
    said = [_said(context, step.words if subject else _in_full(context, step)) for step in steps[-_MOST_STEPS:]]
    pronoun, named = told.doing.steps[0].thing, told.steps[0].thing
    if steps[0] is told.doing.steps[0] and pronoun in PRONOUNS and named != pronoun and len(steps) <= _MOST_STEPS:
        said[0] = re.sub(rf"\b{pronoun}\b", lambda _: f"the {named}", said[0], count=1)
    while len(said) > 1 and len(" ".join(said).split()) > _LONGEST_TOLD:
        del said[0]
    if len(said[0].split()) > _LONGEST_TOLD:
        said = [retelling.CLAUSE_BREAK.split(said[0])[0].strip()]
    with_me = [context.name(one) for one in context.kin.names_in(subject) if " and " in subject and one != context.me]
    deeds = ", and ".join(filter(None, [", ".join(said[:-1]), said[-1]]))
    return retelling.as_a_sentence(f"{' and '.join(['you', *with_me[:1]])} {deeds}")


def _is_an_effect(purpose: str) -> bool:
    """Whether it is something that the deed brings about, and not the next thing that the doer does."""
    verb = fold(purpose).partition(" ")[0]
    return verb in intents("deeds")["effects"] and not has("another_deed", purpose)


def aim_of(context: Context, purpose: Purpose | None, family: str = "") -> tuple[str, str]:
    """The table that answers it, and its words as the GM would say them."""
    if purpose is None or fold(purpose.words) in ("me", "myself", "us", "ourselves"):
        return "", ""
    said, form = _said(context, retelling.CLAUSE_BREAK.split(purpose.words)[0].strip()), purpose.form
    if form == "for" and len(said.split()) <= _LONGEST_NAME and (party := parties.party_in(context, purpose.words)):
        return "for-somebody" if party.sort != "threat" else form, said
    if not (has("denial", said) or has("a_message", fold(purpose.words))):
        topics = keys_matching("deeds", "topics", fold(purpose.words))
        if topic := next((one for one in topics if family in _ONLY_AFTER.get(one, (family,))), ""):
            return topic, said
        if has("too_much", said) and form in ("so", "to"):
            return "too-much", said
    if form in ("to", "so") and has("a_message", fold(purpose.words)):
        return MESSAGE, said
    if form == "to" and has("dangling", said) and family in ("fetch", "make", "wrap"):
        return "to-use", said
    if form == "to" and not _is_an_effect(said):
        return OWN_AIM, said
    if form == "so" and has("able", said):
        return "so-can", said
    return form if 0 < len(said.split()) <= _LONGEST_TOLD else "anyway", said


def _to_a_body(step: Step, thing: Meant, where: Meant) -> str:
    """What it comes to, if it is done to a rabbit."""
    family, several = step.family, has("others", step.thing)
    if has("hurt", step.words) and (thing.party or where.party or thing.own or where.own or several):
        return "tend"
    if family in ("clean", "clear", "shake", "fell", "fetch") and (thing.own or (where.own and has("off", step.rest))):
        return "groom"
    if step.verb == "rub" and not (step.means or step.where[0] not in ("", "against")) and (thing.own or thing.party):
        return "groom" if thing.own else "fond"
    if (thing.own and where.party and not step.means) or (thing.party and where.own and step.where[0] != "on"):
        return "fond"
    if family == "place" and where.own and has("in_the_mouth", step.where[1]):
        return "fetch"
    on_me = where.own and (step.where[0] in ("on", "onto", "over") or fold(step.where[1]) not in ("me", "us"))
    on_me = on_me and not (family == "cover" and step.where[0] == "behind")
    if (
        family in ("coat", "cover", "bind", "wet", "place")
        and (thing.own or on_me)
        and not (thing.party or several or step.verb in ("bury", "hide"))
    ):
        return "wear" if family in ("bind", "place") else "daub"
    if step.verb in ("bury", "hide") and thing.own:
        return "still"
    if step.verb == "bury" and (thing.party or several):
        return "burial"
    if step.verb in intents("deeds")["rough"] and (thing.party or (where.party and not step.thing)):
        return "rough"
    if where.party and family in ("clean", "clear") and not thing.party:
        return "fond"
    if where.party and family in ("stop", "wet") and not thing.party:
        return "tend"
    if thing.party or several:
        return _sort_of("to_somebody", family, "fond")
    if where.party and where.party.sort != "threat":
        worn = family in ("place", "bind", "coat", "scatter") and step.where[0] in intents("deeds")["worn"]
        return "adorn" if worn else "play" if family == "throw" and step.where[0] == "at" else ""
    return ""


def _to_a_thing(context: Context, step: Step, named: Named) -> str:
    data, nouns, traits, family = intents("deeds"), context.scene.library.nouns, traits_of(context, named), step.family
    noun = nouns.noun_in(named.said)
    if family == "stop" and "portable" in traits and not (step.where[0] or step.particle):
        return "fill" if step.means and step.verb == "fill" else "fetch" if step.verb == "pack" else family
    if family == "stop" and step.where[0] == "in" and named.kind in ("stick", "stone"):
        return "place"
    fixed = noun and not nouns.is_portion(named.said) and (named.kind in data["immovable"] or noun in data["fixed"])
    if step.verb in ("choose", "select", "find", "keep", "save") and "portable" not in traits:
        return "other"
    if fixed and family in SHIFTING and (noun, family) != ("gate", "place"):
        return "too-heavy"
    if family == "probe" and noun == "hole" and step.thing.lower().startswith(("a ", "an ")):
        return "open"
    grub = any(kind.name == "insect" for kind in nouns.lineage(named.kind))
    if "alive" in traits and family not in ("give", "cover", "wrap", *["fetch"] * grub):
        return "herd" if named.kind == "rabbits" else family if family == "place" else "bother"
    if family == "fetch" and named.kind in data["bulky"] and "portable" not in traits:
        return "fell" if step.particle else "lug"
    return "make" if family == "place" and named.kind == "trap" and step.verb in ("set", "lay") else family


def _family(told: Told, steps: Sequence[Step], thing: Meant, where: Meant) -> str:
    """What the last of the steps comes to, given what it is done to."""
    step = steps[-1]
    if any(has("hurt", one.words) and one.family in ("tend", "clean", "fond") for one in steps):
        return "tend"
    if step.family in ("coat", "bind", "place") and has("a_wound", step.where[1]):
        return "tend"
    if has("signing", step.words):
        return "sign"
    if step.verb == "lick" and thing.thing and "alive" not in traits_of(told.context, thing.thing):
        return "taste"
    if (
        step.verb in ("chew", "bite")
        and step.family == "pull"
        and thing.thing
        and "food" in traits_of(told.context, thing.thing)
    ):
        return "taste"
    if step.verb in ("pull", "pluck") and step.family == "fetch" and "fur" in step.thing.split():
        return "fetch"
    if has("scenting", step.words):
        return "scent"
    if step.family in (*BEYOND, *BODILY):
        return step.family
    if step.verb in intents("deeds")["rough"] and (thing.party or where.party) and step not in told.work:
        return "rough"
    if step not in told.work and has("about_the_warren", step.words):
        return "come-up" if has("going_up", step.words) else "go-down"
    if step not in told.work:
        return "refrain" if has("refraining", step.words) else _sort_of("otherwise", step.verb, "other")
    if step.family == "give" and has("several", step.taker or step.where[1]):
        return "share"
    if step.verb in ("gnaw", "chew", "bite", "cut") and step.family == "place":
        return "mark"
    if step.verb == "hold" and (len(steps) > 1 or step.rest != step.thing) and not thing.party:
        return "hold"
    if step.verb in ("carry", "hold", "bring") and any(one.verb in ("fill", "cup") for one in steps):
        return "fill"
    return _to_a_body(step, thing, where) or (
        _to_a_thing(told.context, step, thing.thing) if thing.thing else step.family
    )


def _named_in(context: Context, step: Step) -> tuple[str, ...]:
    """A thing of the story, in words that the grammar could not take apart."""
    named, tale = things.thing_in(context, step.rest), tale_of(context.scene)
    return (named.name,) if named and tale and tale.prop(named.name) else ()


def _onlooker(context: Context, words: str = "") -> Party:
    party = parties.party_in(context, words) if words else parties.whoever(context)
    return party if party and party.sort in ("rabbit", "creature") and parties.is_here(context, party) else Party()


def ruling_on(told: Told, which: Sequence[int], scheme: str = "") -> Ruling:
    """On some of its steps, of which the last is the one that counts."""
    context, steps = told.context, [told.steps[at] for at in which]
    main = steps[-1]
    thing, where, means = map(told.meant, (main.thing or main.where[1], main.where[1], main.means))
    if thing.own and main.verb in ("fill", "stuff", "cram") and means.thing:  # one's mouth
        thing, family = means, "fetch"
    else:
        family = _family(told, steps, thing, where)
    aim, said = aim_of(context, main.purpose or told.doing.purpose, family)
    aim *= aim not in ("for", "as", "against", "to-use") or main in told.work
    aim = aim or _UNASKED.get(
        main.verb, "beneath" * (family == "turn" and has("turning_over", main.words) and len(steps) == 1)
    )
    aim = aim or "memory" * bool(
        phrasing("deeds", "topics", "memory").search(fold(" ".join(step.words for step in steps)))
    )
    parts = (thing, where, means, *(told.meant(step.thing) for step in steps[:-1]))
    absent = (one.thing for one in parts if one.thing and one.thing.absent and not one.here)
    imagined = family in ("mark", *BEYOND) or any(step.family == "make" for step in steps)
    party = next((one.party for one in parts if one.party), Party())
    told_back = _retold(told, [told.doing.steps[at] for at in which])
    if (
        aim in (OWN_AIM, MESSAGE)
        and not has("cut_short", said)
        and len(f"{told_back} {said}".split()) <= _LONGEST_TOLD + 6
    ):
        told_back = f"{told_back[:-1]} {(main.purpose or told.doing.purpose or Purpose('to', '')).form} {said}."
    if aim == MESSAGE and main not in told.work:
        family, party = "sign", party if party.sort != "anyone" else _onlooker(context)
    if family in ("other", "sign") and party.sort == "anyone":
        named = (one for one in context.kin.names_in(main.words) if one in context.scene.company)
        party = Party("rabbit", rabbit) if (rabbit := next(named, None)) else party
    if aim == "for-somebody" and party.sort == "anyone" and (main.purpose or told.doing.purpose):
        party = _onlooker(context, said)
    parcel = f"parcel of {thing.thing.said}" if family == "wrap" and thing.thing else ""
    return Ruling(
        family,
        told_back,
        Named(parcel, "small thing", parcel) if parcel else thing.thing,
        where=_said(context, " ".join(main.where)).strip(),
        inside=main.where[0] in intents("deeds")["inward"] and not main.thing,
        means=means.thing,
        touches=tuple(dict.fromkeys(one.here for one in parts if one.here)) or _named_in(context, main),
        alters=thing.here if main in told.work and main.family != OTHER else "",
        whom=party,
        aim=aim,
        aim_words=said,
        lacking=next((one.name for one in absent if one.kind in intents("deeds")["scarce"] and not imagined), ""),
        scheme=scheme,
        at_the_threat=party.sort == "threat" or gazetteer.threat_here(context.scene, told.line.text) is not None,
        quick=bool({main.family, main.verb} & {*intents("deeds")["quick"]}),
    )
