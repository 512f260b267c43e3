"""Looking at things, and doing something to them short of a move. At a table these are the GM's to answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gm_assistant.content.nouns import PLAIN, PORTION
from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Ask, Go, Handle, Intent, Look, Speak
from gm_assistant.narration.lexicon import intents, phrasing, spelt_out
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit, npc_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.schemes import with_the_attempt
from gm_assistant.narration.thing_deeds import PLACING, creature_meant, handling, looking, or_a_journey, traits_of
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world import scenery
from gm_assistant.world.remarks import Party, Remark
from gm_assistant.world.things import Named

_SURE = 1.1  # enough to outrank a move
_WHOLE_LINE = 0.89  # the score of a verb and a thing with nothing else in the line
_LIKELY = 0.55
_DOUBTFUL = 0.48
_FINER = {"eat": ("drink",), "look": ("search",)}  # verbs that a label does not tell apart
_TRYING = r"(?:(?:wanna|want to|try to|decide to|just|both|each|\w+ly) )*"
_PLAIN_VERBS = ("eat", "gnaw", "enter", "climb", "drop", "take", "push", "touch")
_SORTS = ("look", "handle")
_TERSE = 4  # words


def _verb_in(passage: Passage) -> str:
    label = passage.detail("handle")
    finer = _PLAIN_VERBS if label == "use" else _FINER.get(label, ())
    worded = (*intents("things")["sure"], *intents("things")["unlabelled"], *finer)
    said = phrasing("things", "phrases", "no_verb").sub("the", passage.words.lower())
    return next((verb for verb in worded if phrasing("things", "verbs", verb).search(said)), label)


def _antecedent(line: Line, passage: Passage) -> str:
    """What "it" is, if the line itself has said."""
    slots = (slot for other in line.reading.passages for slot in other.slots if slot.end <= passage.start)
    named = [slot.words for slot in slots if slot.role == "thing" and not things.has("pronoun", slot.words)]
    return named[-1] if named else things.subject_in(line.context, line.text[: passage.start])


def _heard(line: Line, passage: Passage, sort: str) -> Look | Handle:
    context = line.context
    actor = (find_player_rabbit(context, passage.rabbits[0]) if passage.rabbits else None) or context.me
    slot = next((slot for slot in passage.slots if slot.role == "thing"), None)
    words = slot.words if slot else things.object_of(passage.words, sort)
    words = words or things.lone_noun(context, line.text)
    if things.has("pronoun", words) or (not slot and things.has("refers", passage.words)):
        words = _antecedent(line, passage) or words or "it"
    # A clause is sometimes cut in two in the middle of its thing's name.
    clause = passage.words + re.split(r"[.,;:!?]|\b(?:and|then|but)\b", line.text[passage.end :])[0].rstrip()
    if sort == "look":
        aimed = not things.has("all_round", words) if words else things.has("up", passage.words)
        around = passage.detail("look") == "around" and not aimed
        return Look() if around or things.has("behind_me", passage.words) else looking(context, words, clause, actor)
    handle = handling(context, _verb_in(passage), words, clause, actor)
    return replace(handle, whom=npc_in(context, passage.slot("whom")) or handle.whom)


def _at_most(line: Line, clause: str, intent: Intent) -> float:
    """The most that its claim can score. In a full sentence, a doubtful verb or thing is better answered as colour."""
    named = intent.thing if isinstance(intent, Look | Handle) else None
    if not isinstance(intent, Look | Handle) or intent.sought or len(line.text.split()) <= (_TERSE if named else 2):
        return _SURE
    unheard_of = named is not None and named.absent and named.kind == PLAIN
    if isinstance(intent, Look):
        return 0.0 if unheard_of or (named and named.kind in ("light", "body")) else _SURE
    if named is None and intent.verb == "take" and intent.whom:
        return 0.0  # they are taken somewhere, and not picked up
    if named is None:
        grazing = intent.verb in ("eat", "drink") and not things.has("nothing", clause)
        return _DOUBTFUL if grazing or intent.threat or intent.whom else 0.0
    if unheard_of or ("vague" in traits_of(line.context, named) and intent.verb not in ("follow", "enter")):
        return 0.0
    has = traits_of(line.context, named)
    if intent.verb in PLACING and "portable" not in has:
        return 0.0
    if intent.verb in ("give", "lend") or phrasing("things", "verbs", intent.verb).search(clause.lower()):
        return _SURE
    return (
        0.0 if intent.verb == "use" or (intent.verb == "eat" and "diggable" in has and "food" not in has) else _DOUBTFUL
    )


def _learned(line: Line) -> Iterator[Claim]:
    """Words that name no thing are the tail of a clause that does."""
    sorts = _SORTS if line.context.solo else ()
    found = [
        (passage, chance, _heard(line, passage, sort)) for sort in sorts for passage, chance in line.passages(sort)
    ]
    named = [passage for passage, chance, intent in found if intent.thing and chance > _LIKELY]
    for passage, chance, intent in found:
        score = min(chance, _at_most(line, passage.words, intent))
        if isinstance(intent, Look):
            yield claim_on(passage, score, intent)
        elif intent.thing or intent.whom or (chance > _LIKELY and all(other == passage for other in named)):
            yield claim_on(passage, score, or_a_journey(line.context, intent))


def _order(context: Context, verb: str, words: str, clause: str, actor: RabbitId | None) -> Intent | None:
    """Only of a thing that is known, so that "push on" and "take cover" are left alone."""
    scene = context.scene
    wanted = next((one for one in ("food", "drink", "cover") if verb == "seek" and things.has(one, words)), "")
    if found := scenery.having(scene, wanted):
        return Handle(verb, Named.of(found), actor)
    named = things.thing_meant(context, words, actor)
    if verb in ("push", "touch", "gnaw") and words.lower() in ("him", "her") and scene.face and not scene.stage.threat:
        return handling(context, verb, words, clause, actor)
    look = looking(context, words, clause, actor) if verb == "look" else None
    if look and (look.creature or look.told or look.rabbit in scene.company):
        return look
    if verb == "wake" and (animal := creature_meant(context, words)):
        return Speak(Remark("greet", Party("creature", name=animal)), actor)
    if named is None or gazetteer.threat_here(scene, things.name_in(words)):
        return None
    thing = scenery.thing_called(scene, named.name, actor)
    traits = traits_of(context, named)
    if verb in ("look", "search"):
        return (
            (look or looking(context, words, clause, actor)) if thing or named.absent or named.kind != PLAIN else None
        )
    if verb == "follow" and (things.has("my_own", words) or gazetteer.place_in(scene, words, elsewhere=True)):
        return None  # it is only the way that they go
    if verb == "follow":
        fitting = (
            (named.absent and "alive" in traits)
            or bool(thing and thing.cause)
            or "trail" in traits
            or (bool(thing) and "alive" in traits)
        )
    elif verb in ("cross", "wake"):
        fitting = bool(thing) and ("alive" in traits) == (verb == "wake")
    elif verb == "uproot":
        fitting = {"food", "portable"} <= traits
    elif verb == "leave":
        fitting = bool(thing) and not (scene.place and gazetteer.is_called(scene.place, named.said))
    elif verb == "seek":
        fitting = named.kind not in (PLAIN, "rabbits") and not traits & {"vague", "dangerous"}
        fitting = fitting and not (context.kin.names_in(words) and not words.islower())
    else:
        fitting = bool(thing) or (named.kind not in (PLAIN, PORTION) and "vague" not in traits)
    meant = or_a_journey(context, handling(context, verb, words, clause, actor))
    return meant if fitting or isinstance(meant, Go) else None


def _carried(context: Context, taking: Intent, clause: str) -> tuple[Intent, ...]:
    """With the journey, if it is taken to another place. A prize that has been won is not picked up again."""
    errand, tail = context.stage.errand, phrasing("things", "phrases", "carried_to").search(fold(clause))
    place = gazetteer.place_in(context.scene, tail[0], elsewhere=True) if tail else None
    if place is None or (tail and things.is_a_thing_here(context, tail[0], place)):
        return (taking,)
    plain = replace(taking, verb="take", other="") if isinstance(taking, Handle) else taking
    return (Go(place.name),) if errand and errand.phase == "won" else (plain, Go(place.name))


def worded(line: Line) -> Iterator[Claim]:
    """A clause that is plainly a verb and a thing."""
    context, text = line.context, line.text.lower()
    if not context.in_a_solo_scene or len(text) != len(line.text) or '"' in text or "?" in text:
        return
    if things.has("carrying", text):
        yield line.whole(Ask("carrying"))
    if gazetteer.says("what_we_came_for", text):
        taking = Handle("take", None, context.me, sought=True, words=line.text)
        yield line.whole(taking, score=_LIKELY)
    playing = {context.name(rabbit).lower(): rabbit for rabbit in context.table.sheets}
    subjects = "|".join(map(re.escape, ("i", "we", *playing)))
    opening = spelt_out(rf"(?:^|[.!;,] |\b(?:and|then|so) )(?:$lead_ins,? )*(?:({subjects}) )?{_TRYING}(?=\w)")
    for start in islice(re.finditer(opening, text), MOST_OF_A_KIND):
        hits = (
            (verb, phrasing("things", "verbs", verb).match(text, start.end())) for verb in intents("things")["verbs"]
        )
        verb, hit = next(((verb, hit) for verb, hit in hits if hit and verb != "sense"), ("", None))
        if hit is None or (re.match(r"\w*[^\Ws]s\b", hit[0]) and start[1] not in playing):
            continue
        words = re.split(r"[.,;:!()]|\b(?:and|then|but|so)\b", line.text[hit.end() :])[0]
        extent = Extent(start.start(1) if start[1] else start.end(), hit.end() + len(words.rstrip()))
        actor, clause = playing.get(start[1], context.me), line.text[extent.start : extent.end]
        if things.has("pronoun", things.name_in(words)):
            words = things.subject_in(context, text[: extent.start]) or words
        intent = _order(context, verb, words.strip(), clause, actor)
        if intent and _at_most(line, clause, intent):
            why = phrasing("things", "phrases", "purpose").match(text, extent.end + 1)
            extent = Extent(extent.start, why.end()) if why and verb in intents("things")["sure"] else extent
            score = _WHOLE_LINE if start.start() == 0 and extent.end >= len(text.rstrip(".!")) else _LIKELY
            score = min(score, _DOUBTFUL + 0.3) if hit[0].startswith("search") else score  # that is rather a move
            if verb == "take" and score == _WHOLE_LINE and [one.move for one in line.reading.moves] == ["innovate"]:
                score = _SURE  # there is nothing new in picking a thing up
            yield Claim(
                _carried(context, intent, clause) if verb in ("take", "drag") else (intent,),
                extent,
                _SURE if verb in intents("things")["sure"] else score,
                "pattern",
            )


def entrusted(line: Line) -> Iterator[Claim]:
    """ "Tansy, carry this for me"."""
    context = line.context
    asked = phrasing("things", "phrases", "carry_this").match(line.folded) if context.in_a_solo_scene else None
    if asked and (whom := npc_in(context, asked["whom"])) in context.scene.company:
        lending = handling(context, "lend", asked["thing"], asked["thing"], context.me)
        yield from [line.whole(replace(lending, whom=whom))] * bool(lending.thing and not lending.thing.absent)


def heard(line: Line) -> list[Claim]:
    return with_the_attempt(line, [*_learned(line), *worded(line)])
