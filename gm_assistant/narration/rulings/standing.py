"""What stands in place of the readings that give way: a ruling, a gift, a look, or the move that a risk calls for."""

from collections.abc import Sequence

from msgspec import structs

from gm_assistant.content.nouns import PLAIN, PORTION
from gm_assistant.narration import intents as i
from gm_assistant.narration import things
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.lexicon import intents, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.rulings.grammar import OTHER, Step, has
from gm_assistant.narration.rulings.making import ruling_on
from gm_assistant.narration.rulings.parts import Told, deed_told, doings, somebody
from gm_assistant.narration.rulings.riders import with_its_deed, with_its_outcome
from gm_assistant.narration.rulings.yielding import gives_way, is_hereabouts
from gm_assistant.narration.speech import parties
from gm_assistant.narration.thing_deeds import traits_of
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import scenery
from gm_assistant.world.rulings import BEYOND, BODILY
from gm_assistant.world.tale import tale_of

_UNNAMED_SCHEMES = ("ruse", "precaution", "groundwork")  # whose lines could be of any deed
_STUDYING = ("look", "examine", "inspect", "study", "search", "peer", "check", "sniff")
_TERSE = 4  # words


def _gift(told: Told, actor: RabbitId | None) -> i.Handle | None:
    """To somebody who is here. Food that is put in front of them is a gift too."""
    context, step = told.context, told.work[-1]
    thing = told.meant(step.thing).thing if step.family in ("give", "place") else None
    sent_to = next((what for link, what in step.places if link in ("to", "towards")), "")
    taker = somebody(context, step.taker or sent_to or step.where[1].removeprefix("front of ")) if thing else None
    if not (thing and taker and parties.is_here(context, taker)):
        return None
    served = "food" in traits_of(context, thing) and step.where[0] not in intents("deeds")["worn"]
    served |= has("presenting", step.words)
    if step.family == "place" and not (served and taker.sort != "threat"):
        return None
    thing = structs.replace(thing, kind="small thing") if thing.kind in (PLAIN, PORTION) else thing
    foe, creature = (taker.name * (taker.sort == sort) for sort in ("threat", "creature"))
    return i.Handle(
        "show" if step.verb == "show" or (step.verb == "hold" and "food" not in traits_of(context, thing)) else "give",
        thing,
        actor,
        taker.rabbit,
        creature,
        foe,
    )


def _going_in(told: Told, actor: RabbitId | None) -> i.Handle | None:
    """However a rabbit gets into something that would hold it, it is then inside."""
    step = told.steps[-1]
    link, what = step.where
    bodily = step not in told.work and (not step.thing or told.meant(step.thing).own)
    named = (
        told.meant(what).thing
        if bodily and link in intents("deeds")["inward"] and step.verb not in (*intents("deeds")["attending"], "dig")
        else None
    )
    roomy = named and traits_of(told.context, named) & {"cover", "narrow"}
    return i.Handle("enter", named, actor) if roomy and step.family not in ("fond", "sign", "play") else None


def _matters(told: Told) -> bool:
    """Whether it changes a thing, and so is more than the business that goes with words or a move."""
    if not told.work:
        return False
    step, held = told.work[-1], scenery.carried_by(told.context.scene, told.context.me)
    meant, only_said = told.meant(step.thing), any(map(told.is_spoken, told.steps[: told.steps.index(step)]))
    if only_said or meant.thing is None or "alive" in traits_of(told.context, meant.thing):
        return False
    if (tale := tale_of(told.context.scene)) and tale.given_by(meant.here, "look", "search"):
        return True
    return step.family not in ("push", "pull", "probe") and not (
        step.family == "fetch" and held and meant.here == held.name
    )


def _risk(told: Told) -> str:
    """The move for a craft, or for meddling with what stings or snaps."""
    step = told.steps[-1] if not told.work else told.work[-1]
    if told.context.stage.threat or step.family in (OTHER, "", "mark", *BODILY, *BEYOND):
        return ""
    if step.family == "throw":
        return "bolt" * (step.where[0] == "at" and has("stinging", step.where[1]))
    if told.work and has("a_craft", told.line.text):
        return "innovate"
    words = step.where[1] if has("own", step.thing) else step.thing
    thing, bare = told.meant(words).thing, not step.means or has("own", step.means)
    if step.family == "make" or step.verb in ("set", "lay"):
        return ""
    return "bolt" if has("stinging", words) else "resist-panic" * bool(thing and thing.kind == "trap" and bare)


def _attempt(told: Told, scheme: str, actor: RabbitId | None, *, alone: bool) -> i.Intent:
    """If it is not `alone`, the steps that other intents answer are left to them."""
    steps, line = told.steps, told.line
    last = steps.index(told.work[-1]) if told.work else len(steps) - 1
    which = [at for at in range(last) if not told.is_spoken(steps[at]) and (alone or steps[at].family != OTHER)]
    ruling = ruling_on(told, [*which, last], "" if scheme in _UNNAMED_SCHEMES else scheme)
    seen = things.thing_in(told.context, steps[-1].rest) if not told.work else None
    if seen and steps[-1].verb in _STUDYING:
        return i.Look(seen, actor=actor, searching=steps[-1].verb not in ("look", "peer"))
    if steps[-1].verb == "send" and ruling.whom.sort in ("rabbit", "creature"):
        return i.Rule(structs.replace(ruling, family="send", aim="", scheme="", touches=()), actor)
    if not (told.work or ruling.scheme) and (entering := _going_in(told, actor)):
        return entering
    if alone and steps[-1].verb in ("dig", "tunnel", "burrow"):
        return i.MakeMove(
            act_for(told.context, Deed("dig", actor, words=" ".join(one.words for one in steps), narrated=True))
        )
    if not (risk := _risk(told) * (alone and not ruling.scheme)):
        return i.Rule(ruling, actor)
    act = structs.replace(act_for(told.context, Deed(risk, actor, words=line.text, narrated=True)), to="", thing="")
    if risk == "bolt" and ruling.family in ("probe", "push", "shake", "throw", "sound"):
        ruling = structs.replace(ruling, family="stir")
    return i.MakeMove(act if risk == "innovate" else ruling.riding_on(act), preface=f"ruling.risk.{risk}")


def _is_no_deed(step: Step) -> bool:
    """It is past, or is not done, or goes on only in the head."""
    past = not step.family and stem(step.verb) != step.verb
    return past or (has("not_doing", step.words) and not has("refraining", step.words))


def _ruled(found: list[i.Intent], told: Told) -> list[i.Intent]:
    context = told.context
    actor = find_player_rabbit(context, told.doing.subject) or context.me
    yielding = [one for one in found if gives_way(told, one)]
    besides = [one for one in found if one not in yielding]
    if (
        told.steps[-1].verb == "send"
        and all(isinstance(one, i.Scheme | i.Colour) for one in found)
        and not context.stage.threat
    ):
        attempt = _attempt(told, "", actor, alone=True)
        return [attempt, *_looked_at(told, actor)] if told.meant(told.steps[-1].thing).party else found
    lent = any(isinstance(one, i.Handle) and one.verb == "lend" for one in found)
    settled = lent or any(isinstance(one, i.MakeMove | i.Choose | i.Pursue) for one in besides)
    if told.work and not settled and (gift := _gift(told, actor)):
        elsewhere = (one for one in besides if isinstance(one, i.Speak) and one.remark.to.rabbit != gift.whom)
        unneeded = [*elsewhere] * (len(context.kin.names_in(told.line.text)) < 2)
        return [gift, *(one for one in besides if not isinstance(one, i.Handle | i.Colour) and one not in unneeded)]
    if any(isinstance(one, i.Speak | i.MakeMove | i.Go | i.Colour) for one in besides) and not _matters(told):
        return besides
    misread = (
        told.doing.subject
        or told.steps[-1].verb == "follow"
        or is_hereabouts(told)
        or any(isinstance(one, i.Handle) for one in yielding)
    )
    if not yielding and besides and all(isinstance(one, i.Speak) for one in besides):
        return [_attempt(told, "", actor, alone=False), *besides]
    if not told.work and _is_no_deed(told.steps[-1]):
        return [i.Colour(mood="musing") if isinstance(one, i.Colour) and one in yielding else one for one in found]
    if not yielding or not (told.work or (misread and not any(map(told.is_spoken, told.steps)))):
        return found
    scheme = next((one.saying for one in yielding if isinstance(one, i.Scheme)), "")
    attempt = _attempt(told, scheme, actor, alone=not besides)
    ruled = [attempt if one is yielding[0] else one for one in found if one is yielding[0] or one not in yielding]
    return [*ruled, *_looked_at(told, actor)] if isinstance(attempt, i.Rule) else ruled


def _looked_at(told: Told, actor: RabbitId | None) -> list[i.Look]:
    """What the deed was done to get a sight of, or somebody was sent to."""
    purpose, last = told.doing.purpose, told.steps[-1]
    words = things.object_of(purpose.words, "look") if purpose and purpose.form == "to" else ""
    named = things.thing_in(told.context, last.rest if last.verb == "send" else words)
    return [i.Look(named, actor=actor, searching=last.verb == "send")] if named else []


def _gone_up_to(told: Told, found: list[i.Intent]) -> list[i.Look]:
    """A thing with something to show, which the rabbit goes to while it talks."""
    context, step, tale = told.context, told.steps[-1], tale_of(told.context.scene)
    only_talk = found and all(isinstance(one, i.Speak) for one in found) and not told.is_spoken(step)
    named = things.thing_in(context, step.rest) if tale and only_talk and told.doing.subject else None
    return [i.Look(named, actor=context.me)] if tale and named and tale.given_by(named.name, "look", "search") else []


def _one_look(found: list[i.Intent], line: Line) -> list[i.Intent]:
    """A question that goes with a look at one of the story's things is answered by a close look, not by chance."""
    context, asked = (
        line.context,
        [one for one in found if isinstance(one, i.Consult) or (isinstance(one, i.Ask) and not one.about)],
    )
    tale, looks = tale_of(context.scene), (step for doing in doings(line) for step in doing.steps)
    words = (
        next((step.rest for step in looks if step.verb in _STUDYING), "")
        if asked and "oracle" not in line.folded
        else ""
    )
    named = things.thing_in(context, words) if words else None
    if not (tale and named and tale.prop(named.name)):
        return found
    rest = [one for one in found if one not in asked and not isinstance(one, i.Look)]
    return (
        rest
        if any(isinstance(one, i.MakeMove | i.Rule) for one in rest)
        else [i.Look(named, actor=context.me, searching=True), *rest]
    )


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """With a ruling in place of whatever would have answered some other deed than the one that was told."""
    context, meant = line.context, list(found)
    mending = any(isinstance(one, i.Rewrite | i.Rethrow | i.Unsaid) for one in meant)
    if mending or not (context.in_a_solo_scene and context.table.sheets):
        return meant
    if (told := deed_told(line)) and not context.scene.anyone_held:
        meant = _ruled(meant, told)
    if len(line.text.split()) > _TERSE or has("a_direction", line.text):
        meant = [i.Look(in_prose=True) if one in (i.Look(), i.Look(actor=context.me)) else one for one in meant]
    meant = _one_look(meant, line)
    meant += _gone_up_to(told, meant) if told else ()
    return [with_its_outcome(line, with_its_deed(line, one) if isinstance(one, i.MakeMove) else one) for one in meant]
