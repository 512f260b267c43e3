"""Which deeds get a general ruling, and what each of their words stands for.

A written answer is for the plain verb on the very thing that was named. Anything richer is ruled on in the player's
own words, so that a reading that is unsure comes out general, and never as some other deed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from msgspec import structs

from gm_assistant.content.nouns import PLAIN, PORTION, core_of
from gm_assistant.narration import gazetteer, retelling, statements, things
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.deed_grammar import OTHER, Doing, Purpose, Step, doings_in, has
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Line
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.speech import parties
from gm_assistant.narration.thing_deeds import traits_of
from gm_assistant.narration.ways import matter_of, roots
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import Chose, Rolled
from gm_assistant.text import fold
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.events import GmMove, Told
from gm_assistant.world.quest import WAY
from gm_assistant.world.remarks import Party
from gm_assistant.world.rulings import BEYOND, BODILY, SHIFTING, Ruling
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import Named

_UNNAMED_SCHEMES = ("ruse", "precaution", "groundwork")  # whose lines could be of any deed
_NO_SAYING = ("deed", "shared-deed", "joint-deed", "narration", "unfollowed", "musing")
_ABOUT_A_THING = (
    "climb",
    "enter",
    "eat",
    "drink",
    "roll",
    "follow",
    "jump",
    "cross",
    "leave",
    "approach",
    "seek",
    "rest",
)
_PRONOUNS = ("it", "them", "one", "some", "that", "this", "those", "these")
_AT_REST = ("stand", "lie", "lean", "rest", "keep", "hold", "flatten", "stop", "hide")
_OFF = ("off", "from", "out")
_LONGEST_TOLD = 22  # words
_MOST_STEPS = 3
_LIKELY = 0.5
_LATELY = 3  # turns


@dataclass(frozen=True)
class _Meant:
    """What some words of a step stand for: a thing, somebody, or the doer's own body."""

    thing: Named | None = None
    party: Party | None = None
    own: bool = False
    here: str = ""  # the thing already here that it is, or is a part of


def doings(line: Line) -> tuple[Doing, ...]:
    context = line.context
    names = tuple(map(context.name, context.table.sheets))
    return doings_in(take_dice(line.text)[0], context.scene.library.nouns, names) if context.in_a_solo_scene else ()


def _somebody(context: Context, words: str) -> Party | None:
    """ "Tansy's paw" is Tansy. Clover is for eating, unless she is here and has no "the"."""
    owner, owns, part = words.partition("'s ")
    nouns, said = context.scene.library.nouns, fold(words).split()
    if said[:1] in (["his"], ["her"], ["its"], ["their"]) and (len(said) == 1 or nouns.kind_of(words) == "body"):
        return parties.party_in(context, {"his": "him", "its": "it", "their": "them"}.get(said[0], said[0]))
    if owns and nouns.kind_of(part) != "body" and not has("hurt", part):
        return None
    name = things.name_in(owner)
    is_a_thing = nouns.kind_of(name) and not traits_of(context, Named(name, nouns.kind_of(name), name)) & {"alive"}
    rabbit = parties.rabbit_named(context, name) if name and context.kin.names_in(name) else None
    if rabbit and (not is_a_thing or (rabbit in context.scene.company and fold(owner) == fold(name))):
        return Party("rabbit", rabbit)
    tale, one_kit = tale_of(context.scene), fold(name).endswith("kit")
    cast = (tale.member(one.id).rabbit for one in tale.adventure.cast if one.age == "kit") if tale and one_kit else ()
    if kit := next((one for one in cast if one in context.scene.company), None):
        return Party("rabbit", kit)
    if is_a_thing or said[0] in _PRONOUNS or has("others", words) or "other" in said:
        return None
    party = parties.party_in(context, owner)
    return party if party and (parties.is_here(context, party) or party.sort == "rabbit") else None


def _thing(context: Context, words: str) -> _Meant:
    """By the player's own name for it. One that only resembles something here is a thing of its own."""
    nouns, found = context.scene.library.nouns, things.thing_meant(context, words)
    if found is None:
        return _Meant()
    here = found.name if scenery.thing_called(context.scene, found.name, context.me) else found.part_of
    head = "".join(core_of(found.said)[-1:])
    contrast = phrasing("deeds", "phrases", "contrast").search(fold(found.said))
    if contrast and contrast[0] not in found.name and (tale := tale_of(context.scene)) and tale.prop(found.name):
        return _Meant(Named(found.said, nouns.kind_of(found.said) or PLAIN, found.said))
    if nouns.singular(head) in map(nouns.singular, core_of(found.name)[-1:]) or found.said == found.name:
        return _Meant(found, here=here)
    kind = nouns.kind_of(found.said) or PLAIN
    bit = nouns.is_portion(found.said) and "portable" not in nouns.lineage(kind)[0].properties
    return _Meant(Named(found.said, "small thing" if bit else kind, found.said), here=here)


def _meant(context: Context, words: str) -> _Meant:
    if not fold(words):
        return _Meant()
    if has("own", words):
        return _Meant(own=True)
    if party := _somebody(context, words):
        return _Meant(party=party)
    meant = _thing(context, words)
    unheard_of = meant.thing and meant.thing.kind in (PLAIN, "body") and not meant.here
    return _Meant(own=True) if unheard_of and things.has("my_own", words) else meant


def _with_antecedents(line: Line, steps: Sequence[Step]) -> list[Step]:
    """ "It" is the last thing that the line worked on, or else one that it has told of."""
    before = line.text[: max(0, line.text.lower().find(steps[0].words.lower()))]
    done, last = list[Step](), things.subject_in(line.context, before) if len(before.split()) > _MOST_STEPS else ""
    for step in steps:
        if fold(step.thing) in _PRONOUNS and last:
            step = replace(step, thing=last)
        elif step.thing and step.family != OTHER and not has("own", step.thing):
            last = step.thing
        done.append(step)
    return done


def _is_surely_a_thing(step: Step) -> bool:
    """An unknown word is one by its article, and by something being done with it."""
    article = fold(step.thing).partition(" ")[0] in listed("determiners")
    return article and bool(step.places or step.purpose or step.particle or step.family in ("fetch", "make"))


def _is_work(context: Context, step: Step) -> bool:
    """Whether it is done to something that a paw could touch."""
    if step.family in BEYOND:
        return True
    if step.family in (OTHER, "", *BODILY) or not step.thing:
        return False
    meant = _meant(context, step.thing)
    if meant.own or meant.party:
        return step.family in ("coat", "cover", "bind", "wet") or bool(meant.party and meant.party.sort != "threat")
    kind = meant.thing.kind if meant.thing else ""
    if step.thing.istitle() or (kind == PLAIN and not meant.here and not _is_surely_a_thing(step)):
        return False
    return has("others", step.thing) or kind not in ("", "afar", "sound", "smell", "light", "air", "shade", "body")


def _said(context: Context, words: str) -> str:
    return retelling.as_you(retelling.with_names(context, words))


def _in_full(context: Context, step: Step) -> str:
    """With the articles that an order leaves out."""
    said = step.words
    for name in (step.thing, *(what for _, what in step.places)):
        known = context.scene.library.nouns.kind_of(name) not in ("", "notion")
        if known and things.name_in(name) == name.lower() and not _somebody(context, name):
            article = "my" if context.scene.library.nouns.kind_of(name) == "body" else "the"
            said = re.sub(rf"(?<= )(?<!the ){re.escape(name)}\b", rf"{article} {name}", said, count=1)
    return said


def _told(context: Context, doing: Doing, steps: Sequence[Step]) -> str:
    """As many of the steps as are soon said, which end with the one that counts."""
    said = [_said(context, step.words if doing.subject else _in_full(context, step)) for step in steps[-_MOST_STEPS:]]
    while len(said) > 1 and len(" ".join(said).split()) > _LONGEST_TOLD:
        del said[0]
    if len(said[0].split()) > _LONGEST_TOLD:
        said = [retelling.CLAUSE_BREAK.split(said[0])[0].strip()]
    with_me = [context.name(one) for one in context.kin.names_in(doing.subject) if " and " in doing.subject]
    deeds = ", and ".join(filter(None, [", ".join(said[:-1]), said[-1]]))
    return retelling.as_a_sentence(f"{' and '.join(['you', *with_me[:1]])} {deeds}")


def _aim(context: Context, purpose: Purpose | None) -> tuple[str, str]:
    """The table that answers it, and its words as the GM would say them."""
    if purpose is None:
        return "", ""
    said, form = _said(context, retelling.CLAUSE_BREAK.split(purpose.words)[0].strip()), purpose.form
    if form == "for" and (party := parties.party_in(context, purpose.words)) and len(said.split()) <= 3:
        return "for-somebody" if party.sort != "threat" else form, said
    if has("too_much", said) and form in ("so", "to") and not has("denial", said):
        return "too-much", said
    topic = next(keys_matching("deeds", "topics", fold(purpose.words)), "")
    if topic and not has("denial", said):
        return topic, said
    if form == "to" and said.rpartition(" ")[2] in ("in", "on", "with", "under", "from"):
        return "to-use", said
    if form == "so" and {"can", "cant", "cannot", "wont"} & {*fold(said).split()[1:5]}:
        return "so-can", said
    return (form if said else "anyway") if len(said.split()) <= _LONGEST_TOLD else "anyway", said


def _family(context: Context, step: Step, thing: _Meant, where: _Meant) -> str:
    """What the step comes to, given what it is done to."""
    named, family = thing.thing, step.family
    if family in BEYOND:
        return family
    if family in BODILY:
        return "tend" if has("hurt", step.words) and family == "fond" else family
    if family == "place" and thing.own:
        return "still" if step.verb in ("rest", "lay", "lean", "tuck", "lower") else "other"
    party = thing.party or where.party
    if has("hurt", step.words) and (party or thing.own or where.own or has("others", step.thing)):
        return "tend"
    if family in ("clean", "clear", "shake", "fell", "fetch") and (thing.own or (where.own and step.where[0] in _OFF)):
        return "groom"
    if step.verb == "fill" and named and "portable" in traits_of(context, named):
        return "fill"
    if (
        step.verb in ("stuff", "jam", "cram", "pack")
        and step.where[0] == "in"
        and named
        and named.kind in ("stick", "stone")
    ):
        return "place"
    if family in ("coat", "cover", "bind", "wet", "place") and (thing.own or (where.own and named)):
        return "wear" if family in ("bind", "place") else "daub"
    if thing.party or has("others", step.thing):
        return next((sort for sort, families in intents("deeds")["to_somebody"].items() if family in families), "fond")
    if where.party and where.party.sort != "threat" and family in ("place", "bind", "coat", "scatter"):
        return "adorn" if step.where[0] in ("on", "onto", "round", "around", "over", "behind") else "place"
    solid = named and not context.scene.library.nouns.is_portion(named.said)
    noun = context.scene.library.nouns.noun_in(named.said) if named else ""
    fixed = noun and named and (named.kind in intents("deeds")["immovable"] or noun in intents("deeds")["fixed"])
    if solid and fixed and family in SHIFTING and not (noun == "gate" and family == "place"):
        return "too-heavy"
    if named and "alive" in traits_of(context, named) and family not in ("fetch", "give", "cover", "wrap"):
        return "herd" if named.kind == "rabbits" else family if family == "place" else "bother"
    if family == "fetch" and named and not traits_of(context, named) & {"portable", "loose", "wet"}:
        big = named.kind in ("log", "vessel", "box", "bale", "tool", "post", "furniture", "rock")
        return "fell" if big and step.particle else "lug" if big else family
    return family


def _otherwise(step: Step) -> str:
    sorts = intents("deeds")["otherwise"]
    if step.verb == "leave" or step.words.startswith("do not"):
        return "refrain" if step.rest else "other"
    return next((sort for sort in sorts if step.verb in sorts[sort]), "still" if step.verb in _AT_REST else "other")


def _ruling(line: Line, doing: Doing, steps: Sequence[Step], scheme: str) -> Ruling:
    context, main = line.context, _with_antecedents(line, steps)[-1]
    if main.family in BODILY or main.family in (OTHER, ""):
        main = replace(main, thing=main.thing or main.where[1])
    thing, where, means = (_meant(context, words) for words in (main.thing, main.where[1], main.means))
    if thing.own and main.verb in ("fill", "stuff", "cram") and means.thing:  # one's mouth
        main, thing = replace(main, family="fetch", verb="take"), means
    family = _family(context, main, thing, where) if main.family not in (OTHER, "") else _otherwise(main)
    aim, said = _aim(context, main.purpose or doing.purpose)
    aim = aim or {"measure": "fit", "test": "firm"}.get(
        main.verb, "beneath" * (family == "turn" and main.verb != "sort")
    )
    aim = aim or "memory" * bool(phrasing("deeds", "topics", "memory").search(fold(main.rest)))
    if any(has("hurt", step.words) and step.family in ("tend", "clean") for step in steps):
        family = "tend"
    elif main.verb in ("carry", "hold", "keep") and any(step.verb == "fill" for step in steps):
        family = "fill"
    parts = (thing, where, means, *(_meant(context, step.thing) for step in steps[:-1]))
    lacking = (one.thing for one in parts if one.thing and one.thing.absent and not one.here)
    made = family in ("make", "mark", *BEYOND) or any(step.family == "make" for step in steps)
    lack = next((one.name for one in lacking if one.kind in intents("deeds")["scarce"] and not made), "")
    party = next((one.party for one in parts if one.party), None)
    foe = gazetteer.threat_here(context.scene, line.text)
    hurried = main.family in ("throw", "sound", "sign", "still", "step") or main.verb in ("kick", "drop", "knock")
    parcel = f"parcel of {thing.thing.said}" if family == "wrap" and thing.thing else ""
    return Ruling(
        family,
        _told(context, doing, steps),
        Named(parcel, "small thing", parcel) if parcel else thing.thing,
        where=_said(context, " ".join(main.where)).strip(),
        other=where.thing.said if where.thing else "",
        means=means.thing,
        touches=tuple(dict.fromkeys(one.here for one in parts if one.here)),
        whom=party or Party(),
        aim=aim,
        aim_words=said,
        lacking=lack,
        scheme=scheme,
        at_the_threat=bool(foe or (party and party.sort == "threat")),
        quick=hurried,
    )


def _is_plain(context: Context, handle: i.Handle, steps: Sequence[Step]) -> bool:
    """Whether its written answer is to just what the line says."""
    named, nouns = handle.thing, context.scene.library.nouns
    if handle.sought or (handle.verb in ("give", "lend", "show") and any(step.family == "give" for step in steps)):
        return True
    own = [step for step in steps if phrasing("things", "verbs", handle.verb).match(step.words.lower())]
    if named and _somebody(context, named.said) and not steps[-1].thing.lower().startswith("the "):
        return False
    if handle.verb in _ABOUT_A_THING:
        return bool(own) and (own[-1] is steps[-1] or not _is_work(context, steps[-1]))
    if handle.verb == "take" and handle.whom and steps[-1].where[0] == "from":
        return True
    if len(steps) > 1 or not own or steps[0].purpose or (steps[0].places and handle.verb != "wear"):
        return False
    if named is None:
        return not steps[0].thing or bool(handle.threat)
    said = nouns.singular("".join(core_of(things.name_in(steps[0].thing))[-1:]))
    return fold(steps[0].thing) in _PRONOUNS or said in map(nouns.singular, core_of(named.name)) or named.absent


def _is_borne_out(line: Line, act: Act, steps: Sequence[Step]) -> bool:
    """Whether a line that is all work on things is the move that was heard in it."""
    context, purpose = line.context, steps[-1].purpose
    if act.dice or line.chance("dice") > _LIKELY or any(cue.startswith(WAY) for cue in act.cues):
        return True
    made = next((one for one in context.table.innovations if one.slug == act.move), None)
    if made:
        return stem(fold(made.trigger).split()[0]) in {step.verb for step in steps} or fold(made.name) in line.folded
    match act.move:
        case "innovate":
            return has("novel", line.text)
        case "pay-attention":
            return steps[-1].verb != "measure" and _aim(context, purpose)[0] not in (
                "telltale",
                "alarm",
                "way",
                "beneath",
                "depth",
                "flow",
                "fit",
            )
        case "sneak" | "bolt" | "resist-panic":
            meant = statements.says("nerve" if act.move == "resist-panic" else "stealth", line.text)
            return (context.stage.threat is not None or meant) and steps[-1].family not in BEYOND
        case "speak-plainly" | "relax":
            return steps[-1].family == "give" or '"' in line.text
        case "dig":
            return steps[-1].family in ("open", "make", "mark") or "dig" in line.folded
    return True


def _is_needless(line: Line, act: Act, *, doubted: bool = False) -> bool:
    """With nothing to fear or to win, going softly is no Sneak, a race is no Bolt, and a doubt is not worth asking."""
    context = line.context
    if act.move == "struggle" and line.chance("dice") < _LIKELY and not context.stage.threat:
        return True
    tale, here = tale_of(context.scene), context.stage.place_name
    at_stake = any(way.move == act.move and tale.place_of(way) == here for way in tale.open_ways) if tale else False
    if context.stage.threats or at_stake or at_the_goal(context.scene) or line.chance("dice") > _LIKELY or act.to:
        return False
    if act.move in ("sneak", "bolt", "resist-panic"):
        among_friends = (
            context.stage.at_home
            or '"' in line.text
            or any(one in context.scene.company for one in context.kin.names_in(line.text))
        )
        return (doubted or among_friends) and not has(act.move, line.text)
    return doubted and act.move in ("relax", "pay-attention", "innovate")


def _gives_way(line: Line, intent: i.Intent, steps: Sequence[Step], work: Sequence[Step]) -> bool:
    context, only_work = line.context, bool(work) and all(step.family != OTHER for step in steps)
    match intent:
        case i.Handle("approach") if steps[-1].verb in ("jump", "leap"):
            return True
        case i.Handle(thing=Named()) if not work and steps[-1].family not in BODILY:
            return False
        case i.Handle():
            return not _is_plain(context, intent, steps)
        case i.Colour(mood="organising" | "nobody-to-lead" | "proposal" | "plan" | "contingency"):
            return False
        case i.Colour(mood=mood) if not work:
            return mood in _NO_SAYING[:3] or (mood == "musing" and has("refraining", steps[-1].words))
        case i.Colour(mood=mood, sort=sort, tried=tried):
            terse = len(steps) == 1 and not (steps[0].purpose or steps[0].places) and work[0].family != "fetch"
            return not tried and (mood in _NO_SAYING or (sort != "deed" or not terse))
        case i.Scheme(saying):
            return bool(work) or (saying == "groundwork" and not context.stage.threat)
        case i.MakeMove(act, preface="") if _is_needless(line, act):
            return True
        case i.Doubt(question) if _is_needless(line, Act(question.default or ""), doubted=steps[-1].family != OTHER):
            return True
        case i.Go("") if steps[-1].verb == "follow" and (party := _meant(context, steps[-1].thing).party):
            return party.rabbit in context.scene.company
        case i.MakeMove(act, preface="") if only_work:
            return not _is_borne_out(line, act, steps)
        case i.Doubt(question) if only_work:
            return not (question.default and _is_borne_out(line, Act(question.default), steps))
        case i.Declare() | i.Look() | i.Ask() | i.Wait() | i.Consult() | i.Kinship():
            return only_work and len(line.sentences) == 1
        case i.Speak():
            return only_work and len(line.sentences) == 1 and '"' not in line.text and work[-1].family != "give"
        case i.Go(place):
            return only_work and not (place and gazetteer.place_in(context.scene, line.text, elsewhere=True))
    return False


def _gift(context: Context, step: Step, actor: RabbitId | None) -> i.Handle | None:
    """To somebody who is here. Food that is put in front of them is a gift too."""
    if step.family not in ("give", "place"):
        return None
    thing = _meant(context, step.thing).thing
    words = step.taker or step.where[1].removeprefix("front of ")
    taker = _somebody(context, words) if fold(words) else None
    served = thing and "food" in traits_of(context, thing) and step.where[0] in ("to", "at", "by", "beside", "in")
    if step.family == "place" and not (served and taker and taker.sort != "threat"):
        return None
    if not (thing and taker and parties.is_here(context, taker)):
        return None
    thing = structs.replace(thing, kind="small thing") if thing.kind in (PLAIN, PORTION) else thing
    verb = "show" if step.verb == "show" else "give"
    foe, creature = (taker.name * (taker.sort == sort) for sort in ("threat", "creature"))
    return i.Handle(verb, thing, actor, taker.rabbit, creature, foe)


def _matters(context: Context, work: Sequence[Step]) -> bool:
    """Whether it changes a thing, and so is more than the business that goes with words or a move."""
    meant = _meant(context, work[-1].thing) if work else _Meant()
    if meant.thing is None or "alive" in traits_of(context, meant.thing):
        return False
    held = scenery.carried_by(context.scene, context.me)
    return work[-1].family not in ("push", "pull", "probe") and not (
        held and work[-1].family == "fetch" and meant.here == held.name
    )


def _risk(context: Context, step: Step) -> str:
    """The move for meddling with what stings or snaps."""
    if context.stage.threat or step.family in (OTHER, "", "throw", "make", "mark", *BODILY, *BEYOND):
        return ""
    if has("stinging", step.thing) or (has("own", step.thing) and has("stinging", step.where[1])):
        return "bolt"
    at_it = _meant(context, step.where[1] if has("own", step.thing) else step.thing).thing
    return "resist-panic" * bool(at_it and at_it.kind == "trap" and not at_it.absent and not step.means)


def _is_addressed(doing: Doing) -> bool:
    return any({"you", "your", "youre"} & {*fold(step.words).split()} for step in doing.steps)


def _ruled(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """With a ruling in place of whatever would have answered some other deed than the one that was told."""
    context = line.context
    told = [one for one in doings(line) if one.subject or len(line.sentences) == 1]
    told = [one for one in told if one.subject or "," not in line.text.partition(" ")[0]]
    if any(isinstance(one, i.Rewrite | i.Rethrow | i.Unsaid) for one in found):
        return list(found)
    if not told or not context.table.sheets or context.scene.anyone_held or _is_addressed(told[-1]):
        return list(found)
    doing = next((one for one in reversed(told) if any(_is_work(context, step) for step in one.steps)), told[-1])
    steps, actor = _with_antecedents(line, doing.steps), find_player_rabbit(context, doing.subject) or context.me
    work = [step for step in steps if _is_work(context, step)]
    yielding = [one for one in found if _gives_way(line, one, steps, work)]
    settled = any(isinstance(one, i.MakeMove | i.Choose | i.Pursue) for one in found if one not in yielding)
    lent = any(isinstance(one, i.Handle) and one.verb == "lend" for one in found)
    if work and not (settled or lent) and (gift := _gift(context, work[-1], actor)):
        return [gift, *(one for one in found if one not in yielding and not isinstance(one, i.Handle | i.Colour))]
    only_said = (
        any(step.verb in ("tell", "say", "promise", "ask") for step in steps[: steps.index(work[-1])])
        if work
        else False
    )
    besides = [one for one in found if one not in yielding]
    if any(isinstance(one, i.Speak | i.MakeMove | i.Go | i.Colour) for one in besides) and (
        only_said or not _matters(context, work)
    ):
        return besides
    spoken = any(step.verb in intents("deeds")["speaking"] for step in steps)
    if not yielding or (not work and (spoken or not doing.subject)):
        return list(found)
    if work and has("a_craft", line.text) and not context.stage.threat:
        return [i.MakeMove(act_for(context, Deed("innovate", actor, words=line.text, narrated=True)))]
    last = steps.index(work[-1]) if work else len(steps) - 1
    unsaid = (step for step in doing.steps[: last + 1] if step.verb not in intents("deeds")["speaking"] or step in work)
    own = [step for step in unsaid if step.family != OTHER or len(found) == len(yielding)]
    scheme = next((one.saying for one in yielding if isinstance(one, i.Scheme)), "")
    ruling = _ruling(line, doing, own or doing.steps[-1:], "" if scheme in _UNNAMED_SCHEMES else scheme)
    first: i.Intent = i.Rule(ruling, actor)
    if not besides and not ruling.scheme and (risk := _risk(context, steps[last])):
        act = act_for(context, Deed(risk, actor, words=line.text, narrated=True))
        ruling = (
            structs.replace(ruling, family="stir")
            if risk == "bolt" and ruling.family in ("probe", "push", "shake")
            else ruling
        )
        first = i.MakeMove(ruling.riding_on(structs.replace(act, to="", thing="")), preface=f"ruling.risk.{risk}")
    return [first if one is yielding[0] else one for one in found if one is yielding[0] or one not in yielding]


def _sought(context: Context, words: str) -> Ruling | None:
    """What a search is for."""
    found = phrasing("deeds", "phrases", "searching_for").search(fold(words))
    name = things.name_in(phrasing("deeds", "phrases", "signs_of").sub("", found["what"]).strip()) if found else ""
    named = things.thing_meant(context, name) if name else None
    if named is None or named.kind in (PLAIN, PORTION) or "vague" in traits_of(context, named):
        return None
    harmless = not (
        named.absent or traits_of(context, named) & {"dangerous"} or gazetteer.threat_in(context.scene, name)
    )
    to_hand = harmless and found and not has("signs_of", found["what"]) and not context.kin.names_in(name)
    known = scenery.thing_called(context.scene, named.name, context.me)
    if (tale := tale_of(context.scene)) and {*roots(name)} & matter_of(tale):
        return None  # it is for the story to say
    return None if known else Ruling("found" if to_hand else "unfound", "", named)


def _with_its_deed(line: Line, move: i.MakeMove) -> i.MakeMove:
    """A search, a dig or a move of the player's own making carries what it is for, so that a hit can tell of that."""
    context, act, ruling = line.context, move.act, None
    steps = [step for doing in doings(line) for step in _with_antecedents(line, doing.steps)]
    if act.move == "pay-attention":
        ruling = _sought(context, act.words)
    elif act.move == "dig" and (dig := next((step for step in steps if step.verb == "dig"), None)):
        thing, (aim, said) = _meant(context, dig.thing).thing, _aim(context, dig.purpose)
        if dig.particle in ("up", "out") and thing and "cover" not in traits_of(context, thing):
            ruling = Ruling("unearth", "", thing, aim=aim, aim_words=said)
        elif not context.stage.threat and (not has("a_burrow", dig.words) or (aim and not has("a_burrow", said))):
            ruling = Ruling("delve", "", aim=aim, aim_words=said) if dig.rest else None
    elif any(one.slug == act.move for one in context.table.innovations):
        work = [step for step in steps if _is_work(context, step)]
        ruling = _ruling(line, doings(line)[-1], work, "") if work else None
    return replace(move, act=ruling.riding_on(act)) if ruling and not act.answer("ruling") else move


def _last_ruling(context: Context) -> Ruling | None:
    acts = (one for turn in islice(context.past(), _LATELY) for one in turn.inputs if isinstance(one, Act))
    ruling = next((Ruling.of(act) for act in acts if act.move == "gm.rule"), None)
    return ruling if ruling and ruling.family not in (*BEYOND, "too-heavy") and not ruling.lacking else None


def _afterwards(line: Line, asking: i.Intent) -> i.Intent:
    """Chance has no say in whether a deed was done, nor a table in what a roll has cost."""
    context = line.context
    if has("what_cost", line.text):
        rolled = (
            turn for turn in islice(context.past(), _LATELY) if any(isinstance(e, Rolled | Chose) for e in turn.events)
        )
        told = [one.text for turn in islice(rolled, 1) for one in turn.events if isinstance(one, Told | GmMove)]
        return i.Remind() if context.table.question else i.Repeat(" ".join(told)) if told else i.Colour(mood="no-cost")
    if not isinstance(asking, i.Consult) or not (ruling := _last_ruling(context)) or has("denial", asking.words):
        return asking
    deed, asked = {*roots(f"{ruling.told} {ruling.aim_words}")}, {*roots(asking.words)}
    result = {*roots(" ".join(intents("deeds")["results"]))}
    return i.Colour(mood="it-is-done") if asked and asked <= deed | result else asking


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    if not line.context.in_a_solo_scene:
        return list(found)

    def filled(intent: i.Intent) -> i.Intent:
        if isinstance(intent, i.MakeMove):
            return _with_its_deed(line, intent)
        return _afterwards(line, intent) if isinstance(intent, i.Ask | i.Consult) else intent

    return list(map(filled, _ruled(found, line)))
