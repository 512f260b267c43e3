"""Questions that are known by their meaning, as the sayings of the sets `questions` and `whethers`."""

from collections.abc import Iterator

from msgspec.structs import replace

from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.inquiries import OPEN_ENDED, facet_of, inquiry_of, is_of_the_errand, terms_of, threat_meant
from gm_assistant.narration.intents import Ask
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.queries import asked_after, clauses_asking, is_yes_or_no, named_odds, take_odds
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers.attention import holder_in
from gm_assistant.narration.sayings.likeness import ASKED_ALIKE, MUCH_ALIKE, Likeness
from gm_assistant.narration.sayings.nearest_question import nearest
from gm_assistant.text import fold
from gm_assistant.world.inquiries import Inquiry, fresh_sign
from gm_assistant.world.things import Named

_ASKED = 0.3  # the least chance of being a question
_TERSE = 7  # words
_PLAINLY_WORDED = ("time", "here", "company", "recap", "weather", "wind", "season", "owed")
_OF_ITS_DOINGS = ("why", "how", "which")
_SAID_ONCE = ("route", "safer", "progress")
_SURE = 1.32  # the score, before any doubt
_FOR_HOLD = ("danger", "still", "flee", "threat.intent", "threat.weakness", "who-knows")


def _is_idle(line: Line, sentence: Passage) -> bool:
    """It is nothing that is done or said in the story: "any hints"."""
    return bool(terms_of(sentence.words)) and all(
        passage.chance(NONE, "ask", "oracle", "chatter", "command") > _ASKED for passage in line.passages_in(sentence)
    )


def questions_in(line: Line) -> list[Passage]:
    """What the reader takes for questions to the GM, and any other sentence in the shape of one."""
    heard = [passage for passage, chance in line.unquoted("ask", "oracle") if chance >= _ASKED]
    found = []
    for whole in clauses_asking(line):
        within = [passage for passage in heard if passage.overlaps(whole)]
        shaped = "?" in line.text[whole.end - 1 :] or len(line.text.split()) <= _TERSE
        opens = facet_of(whole.words)[0] or is_yes_or_no(whole.words)
        parts = [part for part in within if facet_of(part.words)[0] or is_yes_or_no(part.words)]
        if len(parts) > 1 or (parts and not opens):
            found += parts
        elif (within and len(whole.words) > 2) or (
            (opens or _is_idle(line, whole)) and shaped and '"' not in line.text
        ):
            found.append(whole)
    return found


def _among(question: Passage) -> str:
    return "whethers" if is_yes_or_no(question.words) else "questions"


def _is_of_the_omen(line: Line, words: str) -> bool:
    sign, asked = fresh_sign(line.context.scene), set(terms_of(words))
    return sign is not None and 2 * len(asked.intersection(terms_of(sign.note))) >= max(len(asked) - 1, 1)


def _by_its_words(line: Line, words: str) -> str:
    """The saying that its facet and its subject settle, whatever animal or errand it names."""
    context, (facet, subject) = line.context, facet_of(words)
    if " or " in words and len(gazetteer.places_in(context.scene, words)) > 1:
        return "other-way" if is_yes_or_no(words) else "safer"
    if is_yes_or_no(words):
        return "done" * (gazetteer.says("achieved", words) and is_of_the_errand(context, words))
    if facet in intents("inquiries")["of_an_omen"] and _is_of_the_omen(line, words):
        return "sign"
    if facet == "progress" or (facet == "method" and is_of_the_errand(context, words)):
        return "progress"
    of_a_threat = gazetteer.threat_in(context.scene, subject) or fold(subject) in ("it", "its")
    return intents("inquiries")["of_a_threat"].get(facet, "") if of_a_threat and threat_meant(context, subject) else ""


def likeness_of(line: Line, question: Passage) -> Likeness:
    """A question with a subject and a facet of its own needs to be very near."""
    if take_odds(question.words)[1] or any(
        named_odds(slot.words) for one in line.passages_in(question) for slot in one.slots if slot.role == "odds"
    ):
        return Likeness()
    if name := _by_its_words(line, question.words):
        return Likeness(name, line.context.scene.library.sayings[_among(question)][name].means, 1.0)
    if is_yes_or_no(question.words):
        like = nearest(line, "whethers", question)
        if like.means in ("is.food", "is.drink") and things.has("any_of_it", question.words):
            return like._replace(means=like.means.replace("is.", "having."))
        particular = like.means.partition(".")[0] in ("is", "use", "flee") and asked_after(line.context, question.words)
        return Likeness() if like.means == "none" or particular else like
    facet, subject = facet_of(question.words)
    like = Likeness() if facet in _PLAINLY_WORDED else nearest(line, "questions", question)
    if not like.name and facet in _OF_ITS_DOINGS and gazetteer.says("it", question.words) and line.context.stage.threat:
        return Likeness("threat-why" if facet == "why" else "threat-doing", "threat", ASKED_ALIKE)
    own = facet not in OPEN_ENDED and subject and not like.means.startswith(("threat", "route", "sign"))
    unasked = not facet and not question.words.endswith("?") and line.chance("ask") < _ASKED
    return Likeness() if like.means == "none" or ((own or unasked) and like.cosine < MUCH_ALIKE) else like


def _about(line: Line, question: Passage, means: str) -> Inquiry | None:
    """What it asks about, or nothing if that is not what the saying is about."""
    context, words = line.context, question.words
    inquiry = inquiry_of(context, words, before=line.text[: question.start])
    named = [rabbit for rabbit in context.kin.names_in(words) if rabbit not in context.table.sheets]
    if means.startswith("threat"):
        threat = threat_meant(context, words)
        settled = context.scene.on_stage(threat) or not is_yes_or_no(words) or means == "threat.senses"
        return replace(inquiry, threat=threat) if threat and settled and not named else None
    if means == "facet.regard":
        return Inquiry(rabbit=named[0]) if named else None
    if named and means not in ("", "lore", "advice"):
        return None
    place = gazetteer.place_in(context.scene, words)
    thing = things.thing_in(context, words)
    if not thing and means.startswith("is."):
        noun = things.noun_in(context, words) or "it" * gazetteer.says("it", words)
        thing = things.thing_meant(context, noun) if noun else None
    if means == "sign":
        another = (thing or things.noun_in(context, words)) and not _is_of_the_omen(line, words)
        sign = None if another else fresh_sign(context.scene)
        sign = (
            None if sign and inquiry.thing and inquiry.thing.name != sign.name and gazetteer.says("it", words) else sign
        )
        return replace(inquiry, facet="maker", thing=Named.of(sign)) if sign else None
    options = gazetteer.places_in(context.scene, words) if means == "safer" else ()
    return replace(inquiry, place=place.name if place else "", thing=thing, options=options)


def asked(line: Line) -> Iterator[Claim]:
    context = line.context
    if not context.in_a_solo_scene:
        return
    stage = context.stage
    heard = stage.face or stage.stranger or stage.talk.creatures or stage.threat
    asks: dict[str, Ask] = {}
    for question in questions_in(line):
        like = likeness_of(line, question)
        if like.name and (inquiry := _about(line, question, like.means)):
            rivals = ("family", "mend", *["ask.rules"] * (like.cosine < MUCH_ALIKE), *["speak"] * bool(heard))
            doubt = max((p.chance(*rivals) for p in line.passages_in(question)), default=0.0)
            ask = Ask(
                like.means,
                inquiry=replace(inquiry, saying=(_among(question), like.name)),
                holder=holder_in(line, question),
            )
            ask = asks.setdefault(like.means if like.means in _SAID_ONCE else like.name, ask)
            # One of Pay Attention's own questions is left to whoever has hold to spend on it.
            doubt += 0.5 * bool(ask.holder and like.means in _FOR_HOLD)
            yield claim_on(question, _SURE - doubt * (0.6 if like.cosine >= MUCH_ALIKE else 1), ask)
