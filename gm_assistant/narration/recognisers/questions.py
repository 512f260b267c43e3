"""Questions for the GM. At a table they are the human GM's to answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gm_assistant.narration import gazetteer, statements
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import (
    ALSO_TOLD,
    OPEN_ENDED,
    facet_of,
    inquiry_of,
    is_of_the_errand,
    lore_asked,
    terms_of,
    word_asked,
)
from gm_assistant.narration.intents import Ask, Consult, Intent
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.names import closest_name
from gm_assistant.narration.queries import clauses_asking, consulting, is_yes_or_no, named_odds, take_odds
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers.attention import holder_in
from gm_assistant.narration.recognisers.fiction import handed_over
from gm_assistant.narration.restating import alternatives
from gm_assistant.text import fold
from gm_assistant.world.inquiries import Inquiry, in_force
from gm_assistant.world.queries import verdict_on

_ALSO_YES_OR_NO = ("ask.danger", "ask.truth", "ask.flee", "ask.find", "ask.still", "ask.who-knows")
_IF_NAMED = 1.5  # added to the score of words that are put to the oracle by name, or with odds
_ODDS = ("very unlikely", "unlikely", "likely", "very likely")
_OF_NOTHING = ("here", "next", "time", "goal", "recap", "ways", "rules")  # sorts of question that have no such subject
_OF_ONESELF = ("here", "ways", "goal", "still", "who-knows")
_UNMISTAKABLE = ("owed", "leader", "name")
_OUTRIGHT = 0.6
_OF_THE_SCENE = ("goal", "recap", "time", "here", "company")


def consult_on(line: Line, passage: Passage) -> Consult:
    """Odds that are named outrank those that are learned from other words."""
    sentences = re.split(r"(?<=[.!])\s+", passage.words)
    question, odds = take_odds(passage.words)
    if len(sentences) > 1 and sentences[-1].endswith("?") and not odds:
        question, odds = sentences[-1], named_odds(" ".join(sentences[:-1]))
    said = " ".join(slot.words for slot in passage.slots if slot.role == "odds")
    for slot in passage.slots if not odds else ():
        question = question.replace(slot.words, "") if slot.role == "odds" else question
    learned = passage.detail("oracle").replace("-", " ")
    named = odds or named_odds(said) or closest_name(said, _ODDS) or ""
    # "Next to no chance" names nothing, and "very, very likely indeed" is more than the word that it names.
    stronger = not odds and learned.endswith(f" {named}")
    return consulting(
        line.context, question.strip(" ,.()[]") or passage.words, learned if stronger else named or learned
    )


def _with_its_odds(line: Line, passage: Passage) -> Passage:
    """With any odds that are named just before or after it."""
    for other in line.reading.passages:
        beside = (
            not other.overlaps(passage)
            and not line.text[min(other.end, passage.end) : max(other.start, passage.start)].strip()
        )
        if beside and named_odds(other.words) and not fold(take_odds(other.words)[0]):
            start, end = min(other.start, passage.start), max(other.end, passage.end)
            passage = replace(passage, start=start, end=end, words=line.text[start:end])
    return passage


def _each_question(passage: Passage) -> list[Passage]:
    asked = list(re.finditer(r"[^?\s][^?]*\?", passage.words))
    if len(asked) < 2 or asked[-1].end() < len(passage.words) or not all(is_yes_or_no(one[0]) for one in asked):
        return [passage]
    return [
        replace(passage, start=passage.start + one.start(), end=passage.start + one.end(), words=one[0])
        for one in asked
    ]


def _whole_sentences(line: Line, passages: Iterable[Passage]) -> list[Passage]:
    """Two that nothing parts are one question, unless each asks its own."""
    whole: list[Passage] = []
    for passage in passages:
        last = whole[-1] if whole else passage
        adjoins = last is not passage and not line.text[last.end : passage.start].strip()
        if adjoins and last.words[-1] not in ".!?" and not (is_yes_or_no(last.words) and is_yes_or_no(passage.words)):
            surer = max(last, passage, key=lambda one: one.chance("oracle") - one.chance("oracle.even"))
            words, slots = line.text[last.start : passage.end], (*last.slots, *passage.slots)
            whole[-1] = replace(surer, start=last.start, end=passage.end, words=words, slots=slots)
        else:
            whole += _each_question(passage)
    return whole


def _is_rhetorical(line: Line, passage: Passage) -> bool:
    """It only takes up what was said, on the way to something else: "A fox? Then I run"."""
    after = line.text[passage.end :]
    return passage.words.endswith("?") and not is_yes_or_no(passage.words) and bool(fold(take_odds(after)[0]))


def for_the_oracle(line: Line) -> Iterator[Claim]:
    """Beside one plain question, other words that sound like the oracle's are only weighing its odds."""
    found = line.passages("oracle", *_ALSO_YES_OR_NO) if line.context.solo else ()
    passages = [_with_its_odds(line, passage) for passage in _whole_sentences(line, (passage for passage, _ in found))]
    asked = list(dict.fromkeys(p.words for p in passages if "?" in p.words or is_yes_or_no(p.words)))
    weighing = [p for p in passages if p.words not in asked] if len(asked) == 1 else [] if asked else passages[1:]
    for passage in (p for p in passages if p not in weighing and not _is_rhetorical(line, p)):
        consult = consult_on(line, passage)
        others = (named_odds(p.words) or p.detail("oracle").replace("-", " ") for p in weighing)
        lead_in = re.split(r"[.!?]", line.text[: passage.start].rstrip(".!? "))[-2:] if len(asked) == 1 else []
        weighed = next(filter(None, map(named_odds, reversed(lead_in))), "")
        odds = next((odds for odds in (consult.odds, *others, weighed) if odds not in ("even", "")), "even")
        chance = passage.chance("oracle", *_ALSO_YES_OR_NO * is_yes_or_no(passage.words))
        with_odds = named_odds(line.text) and chance > _OUTRIGHT and not gazetteer.says("you", passage.words)
        named = "oracle" in line.folded.split() or (with_odds and not line.is_quoted_at(passage.start))
        yield claim_on(passage, chance + 0.01 + _IF_NAMED * bool(named), replace(consult, odds=odds))


def _sort_of(context: Context, words: str, heard: str, inquiry: Inquiry) -> str:
    """The sort of question that was `heard`, unless its facet or its subject says better."""
    errand, facet = context.stage.errand, inquiry.facet
    sought = errand and errand.unfinished and is_of_the_errand(context, words)
    asks_after_it = heard in ("", "find", "ways", "wish") and facet in ("what", "about", "distance", "want")
    if sought and (facet == "where" or asks_after_it):
        return "goal"
    if facet in _OF_THE_SCENE:
        return facet
    if heard == "carrying" and not (gazetteer.says("of_oneself", words) or inquiry.rabbit or inquiry.threat):
        return "here" if inquiry.facet == "which" else heard
    if heard == "sway" and inquiry.thing and not (inquiry.rabbit or inquiry.threat or context.scene.face):
        return "advice"
    if facet == "method" and heard != "rules" and not (inquiry.place or context.kin.names_in(words)):
        return "advice"
    # A recap that is meant is known by its meaning or its words, and so is a question about what somebody wants.
    of_the_story = heard in ("rules", "sheet") and facet and not statements.says("of_the_rules", words)
    if heard == "recap" or of_the_story or (heard == "wish" and facet != "want"):
        return ""
    if facet == "distance" and inquiry.thing and not inquiry.place:
        return ""
    if heard == "ways" and gazetteer.place_in(context.scene, words):
        return heard
    of_another = inquiry.terms or gazetteer.says("it", words)
    if heard in _OF_ONESELF and of_another and facet and not gazetteer.says("of_oneself", words):
        return ""
    somebody = inquiry.rabbit and "self" not in inquiry.sorts
    particular = facet != "about" and (somebody or inquiry.threat or (inquiry.thing and not inquiry.place))
    overruled = (
        facet not in OPEN_ENDED or (facet == "want" and inquiry.subject) or (heard in _OF_NOTHING and particular)
    )
    return "" if overruled else heard


def _asking(line: Line, passage: Passage, heard: str) -> Ask:
    context = line.context
    scene, topic = context.scene, passage.slot("topic", "to", "who")
    inquiry = inquiry_of(context, passage.words, topic, line.text[: passage.start])
    about, place = _sort_of(context, passage.words, heard, inquiry), gazetteer.place_in(scene, passage.words)
    rabbit = next(iter(context.kin.names_in(passage.words)), None)
    threat = gazetteer.threat_in(scene, passage.words)
    handed = handed_over(context)
    again = handed is not None and handed.key == inquiry.key
    return Ask(
        about,
        place.name if place else "",
        threat,
        rabbit,
        gazetteer.bare(topic),
        inquiry,
        holder_in(line, passage),
        again,
    )


def _first_question(line: Line, passage: Passage) -> Passage:
    """Without any "and is it…?" that the reader has run on into it."""
    within = [one for one in clauses_asking(line) if passage.start < one.end < passage.end and facet_of(one.words)[0]]
    return replace(passage, end=within[0].end, words=line.text[passage.start : within[0].end]) if within else passage


def open_ones(line: Line) -> Iterator[Claim]:
    """One that is about nothing known gives way to a guess beside it: "who is in there? is it a mole?"."""
    guessed = any(is_yes_or_no(one.words) for one in clauses_asking(line))
    for claim in _open_ones(line):
        ask = claim.intents[0]
        about = ask.inquiry if isinstance(ask, Ask) and not ask.about else None
        vague = about and about.facet in OPEN_ENDED and not (about.thing or about.rabbit or about.threat or about.place)
        if not (guessed and vague):
            yield claim


def _open_ones(line: Line) -> Iterator[Claim]:
    """A sentence in the shape of a question may be one, whatever the reader makes of it."""
    if not line.context.solo:
        return
    read: dict[str, Ask] = {}
    for whole, chance in line.passages("ask"):
        passage = _first_question(line, whole)
        ask = read[passage.words] = _asking(line, passage, passage.detail("ask"))
        # A command answers these better, if it can.
        unmeant = passage.detail("ask") == "recap" and ask.about != "recap"
        yield claim_on(passage, min(chance, 0.5) if ask.about in ("sheet", "rules") else chance + 0.05 * unmeant, ask)
    for sentence in clauses_asking(line) if '"' not in line.text else ():
        facet, words = facet_of(sentence.words)[0], sentence.words
        if facet and (words.endswith("?") or (facet not in ALSO_TOLD and not words.endswith((".", "!")))):
            score = 1.15 if facet in _UNMISTAKABLE else 0.31 if facet in OPEN_ENDED else 0.55
            score += 0.7 * line.chance("chatter") * words.endswith("?")  # alone, there is nobody else to ask
            score = max(score, _OUTRIGHT * gazetteer.says("surely_asked", words))
            yield claim_on(sentence, score, read.get(words) or _asking(line, sentence, ""))


def _not_for_chance(context: Context, consult: Consult) -> Ask | None:
    """What the player's own rabbit thinks is theirs to say, and the country is as dangerous as it is known to be."""
    words, query = consult.words, consult.query
    if named_odds(words) or consult.odds != "even" or verdict_on(in_force(context.stage), query.terms, query.opposed):
        return None
    if gazetteer.says("own_mind", words) and context.me:
        return Ask("", inquiry=Inquiry("mind", query.terms, context.name(context.me), sorts=("self",)))
    place = gazetteer.place_in(context.scene, words) if gazetteer.says("how_safe", words) else None
    return Ask("going", inquiry=Inquiry(place=place.name)) if place and place != context.scene.place else None


def completed(found: Sequence[Intent], line: Line) -> list[Intent]:
    context, by_name = line.context, "oracle" in line.folded.split()
    if by_name or not context.in_a_solo_scene:
        return list(found)
    return [(_not_for_chance(context, one) if isinstance(one, Consult) else None) or one for one in found]


def plainly_put(line: Line) -> Iterator[Claim]:
    """What a word means, either-or, and any yes-or-no question that the reader has missed."""
    context, stage = line.context, line.context.stage
    if not context.in_a_solo_scene or '"' in line.text:
        return
    alone = not (stage.face or stage.stranger or stage.talk.creatures)
    to_the_gm = 1 - line.chance("family", "answer", "mend", *["speak"] * (not alone))
    for sentence in clauses_asking(line):
        words = sentence.words
        if word := lore_asked(context, words) or word_asked(context, words):
            guess = is_yes_or_no(line.text[sentence.end :])  # "what is a mink? is it big?"
            yield claim_on(replace(sentence, end=len(line.text)) if guess else sentence, 1.4, Ask("word", topic=word))
        elif word := word_asked(context, words, "of_a_kind"):
            yield claim_on(sentence, 1.05 * to_the_gm, Ask("word", topic=word))
        elif gazetteer.says("either_or", words) and (options := alternatives(context, words)):
            inquiry = Inquiry("either", terms_of(" ".join(options)), options=options)
            yield claim_on(sentence, 0.3 + 0.85 * to_the_gm, Ask("", inquiry=inquiry))
        elif is_yes_or_no(words) and (words.endswith("?") or gazetteer.says("inverted", words)):
            astray = line.chance("speak", "chatter") * alone * (not gazetteer.says("you", words))
            # The reader does not know a creature's name, and takes it for a word of the rules.
            astray += line.chance("ask.rules") * any(name in words.title() for name in stage.talk.names.values()) * 1.5
            consult = consult_on(line, sentence)
            astray = max(astray, consult.query.topic in ("companion", "clear") and not gazetteer.says("you", words))
            yield claim_on(sentence, 0.43 + 0.6 * astray, consult)
        elif words.endswith("?") and len(line.sentences) == 1 and not facet_of(words)[0]:
            yield claim_on(sentence, 0.3, _asking(line, sentence, ""))
