"""Which readings of a line give way to a ruling.

A written answer is for the plain verb on the very thing that was named. Anything richer is ruled on in the player's
own words, so that a reading that is unsure comes out general, and never as some other deed.
"""

from gm_assistant.content.nouns import core_of
from gm_assistant.narration import gazetteer, statements, things
from gm_assistant.narration import intents as i
from gm_assistant.narration.lexicon import phrasing, stem
from gm_assistant.narration.rulings.grammar import has
from gm_assistant.narration.rulings.making import aim_of
from gm_assistant.narration.rulings.parts import PRONOUNS, Told, is_done_together, somebody
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.remarks import ORDERS
from gm_assistant.narration.thing_deeds import traits_of
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.quest import WAY
from gm_assistant.world.rulings import BEYOND, BODILY
from gm_assistant.world.tale import tale_of

_UNWRITTEN = ("deed", "shared-deed")  # moods of a deed that no saying tells
_UNREAD = (*_UNWRITTEN, "narration", "unfollowed", "musing")
_OF_PLANS = ("organising", "nobody-to-lead", "proposal", "plan", "contingency")
_AS_IT_IS = "climb enter eat drink roll follow jump cross leave approach seek rest".split()  # noqa: SIM905
_ANSWERED_FREELY = ("telltale", "alarm", "way", "beneath", "depth", "flow", "fit", "feel")  # purposes
_HEEDING = ("listen", "sniff", "smell", "watch", "dig", "sneak", "run", "hide", "creep")
_NERVE = ("sneak", "bolt", "resist-panic")
_LIKELY = 0.5


def _is_plain(told: Told, handle: i.Handle) -> bool:
    """Whether its written answer is to just what the line says."""
    named, steps, nouns = handle.thing, told.steps, told.context.scene.library.nouns
    giving = next((step for step in steps if step.family == "give"), None)
    if handle.sought or (handle.verb in ("give", "lend", "show") and giving):
        return not (giving and handle.verb == "give" and has("several", giving.taker or giving.where[1]))
    if handle.verb == "approach" and steps[-1].verb in ("jump", "leap"):
        return False
    guessed = not steps[-1].family and not phrasing("things", "verbs", handle.verb).search(told.line.folded)
    if steps[-1].family in ("shake", "stop") or (steps[-1].verb, handle.verb) == ("lick", "touch"):
        return bool(named and named.absent)
    if has("refraining", steps[-1].words) and handle.verb != "leave":
        return False
    if steps[-1].verb in ("stand", "stay", "wait", "pause", "stop") and handle.verb in ("climb", "cross", "enter"):
        return bool(named and "high" in traits_of(told.context, named) and named.kind not in ("slope", "ground"))
    if handle.whom and not named and steps[-1].family in BODILY:
        return False
    if named and not told.work and steps[-1].family not in BODILY:
        return not guessed or handle.verb in ("eat", "drink", "take", "enter", "climb") or told.is_spoken(steps[-1])
    if named and somebody(told.context, named.said) and not steps[-1].thing.lower().startswith("the "):
        return False
    own = [step for step in steps if phrasing("things", "verbs", handle.verb).match(step.words.lower())]
    if handle.verb in _AS_IT_IS:
        return bool(own) and (own[-1] is steps[-1] or steps[-1] not in told.work)
    if handle.verb == "take" and handle.whom and steps[-1].where[0] == "from":
        return True
    step = steps[0]
    if len(steps) > 1 or not own or step.purpose or (step.places and handle.verb != "wear"):
        return False
    if named is None:
        return not step.thing or bool(handle.threat)
    said = nouns.singular("".join(core_of(things.name_in(step.thing))[-1:]))
    same = fold(step.thing) in PRONOUNS or said in map(nouns.singular, core_of(named.name)) or named.absent
    return same and step.particle in ("", "up", "over", "down", "at", "on", "out", "open", "through")


def _is_borne_out(told: Told, act: Act) -> bool:
    """Whether a line that is all work on things is the move that was heard in it."""
    line, context, last = told.line, told.context, told.steps[-1]
    if line.chance("dice") > _LIKELY or act.dice or any(cue.startswith(WAY) for cue in act.cues):
        return True
    if made := next((one for one in context.table.innovations if one.slug == act.move), None):
        verb = stem(fold(made.trigger).partition(" ")[0])
        return verb in {step.verb for step in told.steps} or fold(made.name) in line.folded
    match act.move:
        case "innovate":
            return has("novel", line.text)
        case "pay-attention":
            return last.verb != "measure" and aim_of(context, last.purpose, last.family)[0] not in _ANSWERED_FREELY
        case "sneak" | "bolt" | "resist-panic":
            meant = last.verb != "hide" and statements.says(
                "nerve" if act.move == "resist-panic" else "stealth", line.text
            )
            return (context.stage.threat is not None or meant) and last.family not in BEYOND
        case "speak-plainly" | "relax":
            return last.family == "give" or '"' in line.text
        case "dig":
            return last.family in ("open", "make", "mark") or "dig" in line.folded
    return True


def _is_needless(told: Told, act: Act, *, doubted: bool = False) -> bool:
    """With nothing to fear or to win, going softly is no Sneak, a race is no Bolt, and a doubt is not worth asking."""
    line, context = told.line, told.context
    if line.chance("dice") > _LIKELY or context.stage.threat:
        return False
    if act.move == "relax" and '"' in line.text and not statements.says("resting", line.text):
        return not any(sheet.panic for sheet in context.table.present)
    if act.move == "struggle":
        return not statements.says("a_grip", line.text)
    tale, here = tale_of(context.scene), context.stage.place_name
    at_stake = tale and any(way.move == act.move and tale.place_of(way) == here for way in tale.open_ways)
    if (context.stage.lurking and not doubted) or at_stake or at_the_goal(context.scene) or act.to:
        return False
    if act.move in _NERVE:
        named = any(one in context.scene.company for one in context.kin.names_in(line.text))
        named = named or bool(parties.animal_named(context, line.text) in context.stage.talk.creatures)
        among_friends = context.stage.at_home or '"' in line.text or named or has("minding_others", line.text)
        return (doubted or among_friends) and not has(act.move, line.text)
    return doubted and act.move in ("relax", "pay-attention", "innovate")


def is_hereabouts(told: Told) -> bool:
    """Going that is no journey."""
    stage, said = told.context.stage, told.steps[-1].words
    if (tale := tale_of(told.context.scene)) and tale.beat.shut_in and has("going_up", said):
        return False
    if any(has("a_few_hops", step.words) for step in told.steps):
        return not stage.threat
    staying = has("hereabouts", said) or (stage.at_home and has("about_the_warren", said))
    return staying and not (stage.threat or gazetteer.place_in(told.context.scene, told.line.text, elsewhere=True))


def _is_no_place(told: Told, place: str) -> bool:
    """It goes about this place, or to a thing here that only shares a word with another."""
    context, said = told.context, told.line.folded
    if place == context.stage.place_name:
        return any(step.where[0] in ("across", "along", "round", "around", "about", "through") for step in told.steps)
    outright = gazetteer.bare(place) in said or has("homeward", said)
    named = (told.meant(words).here for step in told.steps for words in (step.thing, step.where[1]))
    tale = tale_of(context.scene)
    return not outright and tale is not None and any(map(tale.prop, named)) and len(told.line.sentences) == 1


def gives_way(told: Told, intent: i.Intent) -> bool:
    line, context, last = told.line, told.context, told.steps[-1]
    whole = told.is_all_work and len(line.sentences) == 1
    match intent:
        case i.Go() | i.Ask("ways") | i.Handle("approach") | i.Doubt() if is_hereabouts(told):
            return True
        case i.Declare() if is_done_together(line):
            return True
        case i.Handle():
            return not _is_plain(told, intent)
        case i.Colour(sort="deed", rabbit=None, tried=False) if has("of_another", last.rest) and last.family in BODILY:
            return True
        case i.Colour(mood=mood) if mood in _OF_PLANS or not told.work:
            return mood in _UNWRITTEN or (mood == "musing" and has("refraining", last.words))
        case i.Colour(mood=mood, sort=sort, tried=tried):
            terse = len(told.steps) == 1 and not (last.purpose or last.places) and last.family != "fetch"
            return not tried and (mood in _UNREAD or sort != "deed" or not terse)
        case i.Scheme(saying):
            return bool(told.work) or (saying == "groundwork" and not context.stage.threat)
        case i.MakeMove(act, preface=""):
            return _is_needless(told, act) or (told.is_all_work and not _is_borne_out(told, act))
        case i.Doubt(question):
            act = Act(question.default or next((one.key for one in question.options), ""))
            unlikely = told.is_all_work and not (act.move and _is_borne_out(told, act))
            return unlikely or _is_needless(
                told, act, doubted=not things.has("studying", told.steps[0].verb) and told.steps[0].verb not in _HEEDING
            )
        case i.Go("") | i.Ask("ways") if last.verb == "follow":
            meant = told.meant(last.thing)
            staying = set(context.scene.company) - set(context.stage.talk.along)
            return bool(
                meant.here or (meant.party and (meant.party.rabbit in staying or meant.party.sort == "creature"))
            )
        case i.Go(place) if place and _is_no_place(told, place):
            return True
        case i.Go(place):
            return told.is_all_work and not (place and gazetteer.place_in(context.scene, line.text, elsewhere=True))
        case i.Speak(remark) if remark.to.rabbit and (remark.manner in ("greet", "court") or remark.matter in ORDERS):
            return False
        case i.Consult() | i.Ask("") if told.work and (tale := tale_of(context.scene)):
            return whole or bool(tale.given_by(told.meant(told.work[-1].thing).here, "look", "search"))
        case i.Speak():
            return whole and '"' not in line.text and told.work[-1].family != "give"
    if isinstance(intent, i.Kinship) and not told.doing.subject:
        return False
    return whole and isinstance(intent, i.Declare | i.Look | i.Ask | i.Wait | i.Consult | i.Kinship)
