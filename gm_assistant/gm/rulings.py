"""The general ruling on a deed: why it cannot be done, or else how it goes, what it changes and what it is good for."""

from msgspec.structs import replace

from gm_assistant.content.nouns import PLAIN, PORTION
from gm_assistant.gm import country, handling, looking, plans, things
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import scenery, whereabouts
from gm_assistant.world.rulings import BEYOND, Ruling
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import CARRIED, GONE, HINTED, NAMED, Named, Thing

_MOVED = ("place", "heap", "scatter", "throw", "fell", "lug", "unearth")
_ALTERED = ("stop", "cover", "bind", "coat", "wet", "clean", "open", "break", "mark", "mend", "make", "shut", "prop")
_UNDOING = ("pull", "break", "open", "fell")  # which only one of its own ways does to a thing of the story
_KEPT = ("fetch", "give", "fill", "wrap")
_PERSONAL = ("tend", "fond", "play", "adorn", "tuck", "herd", "rouse", "sign")
_PLAN_VERBS = {
    "throw": "throw",
    "place": "drop",
    "fell": "push",
    "push": "push",
    "sound": "push",
    "shake": "push",
    "daub": "roll",
}
_TRICKS = (
    "place",
    "fell",
    "stop",
    "cover",
    "wear",
    "daub",
    "scatter",
    "sound",
)  # with danger by, they need no reason given
_SHOWS = {"probe": "touch", "taste": "eat", "watch": "look"}
_STANDING = (
    "wall",
    "building",
    "hole",
    "nest",
    "bridge",
    "fence",
    "slope",
    "ditch",
    "path",
    "molehill",
    "post",
    "trap",
)


def _blanks(voice: Voice, ruling: Ruling) -> dict[str, str]:
    whom = ruling.whom
    name = voice.play.name(whom.rabbit) if whom.rabbit else f"the {whom.name}" if whom.name else ""
    return {
        **(things.blanks(Thing("", ruling.thing.said, "")) if ruling.thing else {}),
        **({"npc": name} if name else {}),
        "words": ruling.where,
    }


def _line(voice: Voice, ruling: Ruling, *tables: str, **more: str) -> str:
    """From the first of the tables that there is."""
    table = next((one for one in tables if voice.library.has_table(f"ruling.{one}")), "")
    return voice.aside(f"ruling.{table}", None, **_blanks(voice, ruling) | more) if table else ""


def _is_to_be_won_round(voice: Voice, rabbit: RabbitId) -> bool:
    tale = tale_of(voice)
    return tale is not None and any(tale.member(one).rabbit == rabbit for way in tale.beat.ways for one in way.folk)


def _why_not(voice: Voice, ruling: Ruling) -> str:
    threat, rabbit = voice.stage.threat, ruling.whom.rabbit
    if ruling.family in (*BEYOND, "too-heavy"):
        return _line(voice, ruling, ruling.family)
    if ruling.lacking:
        return looking.absent(voice, ruling.lacking)
    near = rabbit in (*voice.company, *voice.play.table.sheets)
    if (
        rabbit
        and not near
        and ruling.family in _PERSONAL
        and not whereabouts.is_about(voice.warren, voice.stage, rabbit)
    ):
        return f"{voice.play.name(rabbit)} is not here."
    if rabbit and near and ruling.family == "herd" and _is_to_be_won_round(voice, rabbit):
        return voice.aside("thing.against-a-rabbit", None, words=voice.play.name(rabbit))
    hunted = threat and threat.pressing and "hunter" in voice.tags()
    return _line(voice, ruling, "no-time") if hunted and not (ruling.quick or ruling.scheme) else ""


def _by_the_thing(voice: Voice, ruling: Ruling) -> str:
    """A deed that changes nothing shows what the thing is like."""
    named, going_in = ruling.thing, ruling.inside and ruling.family in ("step", "still")
    verb = "enter" if going_in else "touch" if ruling.aim == "feel" else _SHOWS.get(ruling.family)
    if not (named and verb) or named.kind in (PLAIN, PORTION) or named.absent:
        return ""
    thing = scenery.thing_called(voice, named.name) or Thing("", named.name, named.kind)
    has = scenery.properties(voice, thing)
    return (
        "" if "vague" in has or (going_in and "cover" not in has) else things.line_for(voice, thing, verb, named.said)
    )


def _how_it_goes(voice: Voice, ruling: Ruling) -> str:
    """By what it is done to or with, where that has lines of its own."""
    family, named = ruling.family, ruling.thing
    if ruling.whom.sort not in ("anyone", "threat") and (shared := _line(voice, ruling, f"{family}.with")):
        return shared
    if family in ("other", "still") and voice.face and not (voice.stage.threat or ruling.inside):
        return _line(voice, ruling, f"{family}.seen")
    if own := _by_the_thing(voice, ruling):
        return own
    stuff = ruling.means if ruling.means and family in ("stop", "cover", "daub", "coat") else named
    kinds = [kind.name for kind in voice.library.nouns.lineage(stuff.kind)] if stuff else []
    if family in ("stop", "cover") and not ruling.means:
        kinds = []
    return _line(voice, ruling, *(f"{family}.{kind}" for kind in kinds), family)


def _leave_its_mark(voice: Voice, act: Act, ruling: Ruling) -> Thing | None:
    """What an adventure still needs stays where it is, and a piece of it is taken."""
    named, family, tale = ruling.thing, ruling.family, tale_of(voice)
    if named is None or family not in (*_MOVED, *_ALTERED, *_KEPT, "wear"):
        return scenery.thing_called(voice, named.name, act.actor) if named else None
    known = scenery.thing_called(voice, named.name, act.actor)
    thing = known or replace(things.fresh(voice, named.name, named.kind), marks=(NAMED,))
    if family in _KEPT or (family == "make" and named.kind not in _STANDING):
        if tale and tale.prop(thing.name) and not thing.holder:
            thing = things.fresh(voice, f"bit of {thing.name}", "small thing")
        return handling.pick_up(voice, act, thing, named.said)
    if family == "wear":
        return things.change(voice, replace(thing, holder=None), GONE) if thing.holder else thing
    if not known and ruling.touches and family not in _MOVED and family != "make":
        return thing  # a part of something, which a thing of its own would hide
    left = _line(voice, ruling, *[f"left.{family}.at"] * bool(ruling.where), f"left.{family}", "left")
    if family in _MOVED:
        part = thing if family in ("fell", "heap", "lug", "unearth") else handling.mouthful(voice, thing, named.said)
        lying = replace(part, holder=None, place=voice.stage.place_name, left=left)
        return things.change(voice, lying, *[CARRIED] * bool(thing.holder or family in ("fell", "unearth")))
    put_by = family == "cover" and thing.holder
    return things.change(
        voice,
        replace(thing, left=left, holder=None, place=voice.stage.place_name) if put_by else replace(thing, left=left),
    )


def _use_up(voice: Voice, act: Act, ruling: Ruling) -> None:
    held = scenery.carried_by(voice, act.actor)
    spent = (ruling.means, *[ruling.thing] * (ruling.family in ("daub", "tend", "adorn", "tuck")))
    consuming = ruling.family in ("stop", "cover", "bind", "coat", "daub", "tend", "adorn", "tuck", "make", "mend")
    if held and consuming and any(one and one.name == held.name for one in spent):
        things.change(voice, replace(held, holder=None), GONE)


def _earns(voice: Voice, act: Act, ruling: Ruling, thing: Thing | None) -> bool:
    """Whether a plan has told what comes of it. Only a deed that bears on some danger is worth a bonus."""
    threat, verb = voice.stage.threat, _PLAN_VERBS.get(ruling.family, "")
    if ruling.scheme:
        return plans.come_of(voice, ruling.scheme, ruling.told)
    stuff = ruling.means or ruling.thing if ruling.family == "daub" else None
    thing = Thing("", stuff.name, stuff.kind) if stuff else thing
    if thing and threat and verb and plans.try_out(voice, verb, thing):
        return True
    if (
        threat
        and (ruling.aim or ruling.at_the_threat or ruling.family in _TRICKS)
        and ruling.family not in ("tend", "fond", "adorn", "fetch")
    ):
        return plans.come_of(voice, "ruse" if voice.entry(threat).finds_by else "precaution", ruling.told)
    return False


def _what_it_is_good_for(voice: Voice, ruling: Ruling) -> str:
    tale = tale_of(voice)
    meddles = tale and ruling.family in ("stop", "mend", "open", "clean") and any(map(tale.prop, ruling.touches))
    if meddles and ruling.aim in ("", "to", "so", "so-can") and ruling.family == "stop":
        return _line(voice, ruling, "for.the-meantime")
    with_them = [f"for.{ruling.aim}.with"] * (ruling.whom.sort != "anyone")
    return _line(voice, ruling, *with_them, f"for.{ruling.aim}", words=ruling.aim_words) if ruling.aim else ""


def rule(voice: Voice, act: Act) -> None:
    ruling = Ruling.of(act)
    if refusal := _why_not(voice, ruling):
        voice.tell(refusal)
        return
    _carry_out(voice, act, ruling)


def _carry_out(voice: Voice, act: Act, ruling: Ruling) -> None:
    tale = tale_of(voice)
    if tale and tale.prop(ruling.alters) and ruling.family in _UNDOING and act.move == "gm.rule":
        voice.tell(ruling.told, _line(voice, ruling, "only-begun"), apart=True)
        return
    answered = ruling.family == "other" and ruling.aim not in ("", "own") and ruling.whom.sort == "anyone"
    plain = (ruling.is_a_test and ruling.aim != "feel") or ruling.at_the_threat or answered
    voice.tell(ruling.told, "" if plain else _how_it_goes(voice, ruling), apart=True)
    _use_up(voice, act, ruling)
    thing = _leave_its_mark(voice, act, ruling)
    touched = filter(None, (scenery.thing_called(voice, name) for name in ruling.touches))
    found = [one for one in touched if (ruling.uncovers or HINTED in one.marks) and looking.turn_up(voice, one)]
    if not (found and ruling.is_a_test) and not _earns(voice, act, ruling, thing):
        voice.tell(_what_it_is_good_for(voice, ruling))


def _answer_a_search(voice: Voice, ruling: Ruling, sought: Named) -> None:
    """What lurks is never denied."""
    if ruling.family == "found":
        things.change(voice, things.fresh(voice, sought.name, sought.kind), NAMED)
        voice.tell(_line(voice, ruling, "found", words=voice.library.nouns.with_article(sought.said)))
    elif ruling.family == "unsure":
        voice.tell(_line(voice, ruling, "unsure", words=sought.said))
    else:
        voice.tell(_line(voice, ruling, "uneasy" if voice.stage.lurking else "unfound", words=sought.said))


def after_a_hit(voice: Voice, act: Act) -> bool:
    """Whether the move carried a deed, which has now been done."""
    if not act.answer("ruling"):
        return False
    ruling = Ruling.of(act)
    if act.move == "pay-attention" and ruling.thing:
        _answer_a_search(voice, ruling, ruling.thing)
    else:
        _carry_out(voice, act, ruling)
    return True


def after_a_miss(voice: Voice, act: Act) -> None:
    """What has become of the deed, before the GM's move says what else has gone wrong."""
    if act.answer("ruling"):
        ruling = Ruling.of(act)
        voice.tell(_line(voice, ruling, f"missed.{act.subject}", f"missed.{ruling.family}", "missed"))


def exact_the_cost(voice: Voice) -> None:
    """Of a move whose outcome says only that there is one."""
    voice.tell(voice.aside("ruling.cost.pressed" if voice.stage.threat else "ruling.cost"))
    if not voice.stage.threat:
        country.pass_time(voice)
