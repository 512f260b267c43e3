"""The player's own fiction: what they declare, what they answer when asked, and whatever is left over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_assistant.narration import gazetteer, retelling, statements
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import ALSO_TOLD, facet_of, inquiry_of
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import stem, words
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.recognisers import ideas
from gm_assistant.narration.recognisers.answers import may_have_tried
from gm_assistant.narration.recognisers.colour import KEPT, chief_saying, colour_of, is_far_fetched, mood_of, remark_in
from gm_assistant.narration.recognisers.speech import going_on_talking
from gm_assistant.narration.sayings.likeness import CLOSE_FITTING, FAINTLY, SURELY, Likeness
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import tone_of
from gm_assistant.narration.spelling import is_noise
from gm_assistant.world.inquiries import HandedOver, Inquiry
from gm_assistant.world.statements import Statement

_LASTING = ("declare.fact", "declare.backstory", "declare.prep", "declare.name")
_SHORTEST_STATEMENT = 3  # words
_SOLID = ("threat", "state")
_OPENERS = ("the", "a", "an", "some", "it", "its", "there", "theres", "you")  # of a sentence about the world


def handed_over(context: Context) -> Inquiry | None:
    """The question that the last reply put to the player."""
    return next((event.inquiry for event in context.last_events if isinstance(event, HandedOver)), None)


def declared(line: Line) -> Iterator[Claim]:
    if not line.context.solo:
        return
    for passage, chance in line.passages(*_LASTING):
        # Alone, there is nobody else to chat to about one's rabbit.
        chance += passage.chance("chatter") * retelling.is_of_my_rabbit(passage.words)
        yield claim_on(passage, chance, i.Declare(passage.detail("declare"), passage.words))
    telling = not (line.text.endswith("?") or facet_of(line.text)[0] or '"' in line.text) and line.context.table.sheets
    kind = statements.thread_in(line.text) if telling else None
    if kind or (telling and line.context.stage.threads and statements.says("settled", line.text)):
        # Said to somebody, it is theirs to answer. A promise here is one that was made before.
        overheard = line.chance("speak") * bool(line.context.scene.face and kind != "promise")
        yield line.whole(i.Declare("backstory", line.text), score=1 - 0.6 * overheard)


def _brought_on(line: Line) -> list[i.Intent]:
    """Whoever an answer puts in the scene: "a hedgehog, and he is asleep there now"."""
    said = line.folded.split() if statements.says("present", line.text) else []
    starts = (at for at, word in enumerate(said) if word in ("a", "an"))
    for phrase in (" ".join(said[start : start + length]) for start in starts for length in (2, 3, 4)):
        if gazetteer.says("a_rabbit", phrase):
            return [i.ComesOrGoes(parties.stranger(phrase), True)]
        if (party := parties.party_in(line.context, phrase)) and party.sort == "creature":
            return [i.ComesOrGoes(party, True)]
    return []


def answered(line: Line) -> Iterator[Claim]:
    inquiry = handed_over(line.context) if line.context.solo else None
    if inquiry is None or line.text.endswith("?") or facet_of(line.text)[0] not in ("", "when"):
        return
    if statements.says("shrug", line.text):
        yield line.whole(i.Ask("", inquiry=inquiry, insist=True))
    elif not mood_of(line) and chief_saying(line, CLOSE_FITTING).means not in ("remark", "lost", "deed"):
        story = min(
            (p.chance(NONE, *_LASTING, "answer", "family", "chatter") for p in line.reading.passages), default=1
        )
        declare = i.Declare("answer", line.text, (statements.answering(line.context, line.text, inquiry),))
        score = 0.3 + 0.9 * story if statements.says("of_oneself", line.folded.partition(" ")[0]) else 0.6 + 0.6 * story
        yield line.whole(declare, *_brought_on(line), score=score)


def going_on(line: Line) -> Iterator[Claim]:
    """The way out is the way that was come in by, or the only one."""
    context, stage = line.context, line.context.stage
    if not context.in_a_solo_scene:
        return
    if line.is_quoted_at(1) and parties.is_in_talk(context):
        return
    if statements.says("going_on", line.text):
        yield line.whole(i.Go())
    elif statements.says("going_out", line.text) and "indoors" in context.scene.surroundings():
        ways = [place.name for place in context.scene.setting.neighbours(stage.place_name)]
        yield line.whole(i.Go(stage.came_from if stage.came_from in ways or not ways else ways[0]))


def pleasantry(line: Line) -> Iterator[Claim]:
    """With nobody by to thank, it is the GM who is thanked."""
    context = line.context
    if context.solo and mood_of(line) == "thanks" and parties.whoever(context).sort in ("anyone", "threat"):
        yield from [line.whole(i.Colour(mood="thanks"))] * (not context.kin.names_in(line.text))


def _is_a_sentence(line: Line) -> bool:
    """Rather than an order or a fragment: "rain falls softly", but not "count the steps"."""
    opening = line.folded.split()[:3]
    inflected = any(stem(word) != word for word in opening) and opening[1] not in words("determiners")
    return not statements.says("an_order", line.text) and (inflected or statements.says("a_verb", line.text))


def _is_news(statement: Statement) -> bool:
    """Whether it needs an answer of its own, however like a saying it may be."""
    named = statement.person or "name" in statement.fact.facets or statement.sort == "thing"
    return bool(named or statement.thread or statement.settles or statement.doubt not in (None, "known"))


def _reaction(line: Line) -> str:
    """A guess, a resolve or a cry, by its grammar."""
    sorts = ("theory", *["unease"] * (not ideas.deed_in(line)), "intention", "needing")
    if sort := next((sort for sort in sorts if statements.says(sort, line.text)), ""):
        return sort
    tone = tone_of(line.text) if statements.says("a_verdict", line.text) else ""
    return f"verdict-{tone}" * bool(tone)


def _fallback(line: Line, own: bool, sentence: bool) -> str:
    if statements.says("a_remark", line.text):
        return "remark"
    if line.text.endswith("?") or statements.says("an_order", line.text):
        return "unfollowed"
    return "musing" if own else "narration" if sentence else "unfollowed"


def _asking_or_going(line: Line) -> i.Intent | None:
    """A last sentence that the reader passed over, though it is plainly a question, or a start on the way."""
    last = line.sentences[-1] if line.sentences else None
    if (
        last
        and statements.says("setting_off", last[0])
        and "?" not in last[0]
        and not line.is_quoted_at(last.end() - 2)
    ):
        return i.Go(hour=gazetteer.hour_in(last[0]))
    facet = facet_of(last[0])[0] if last and not last[0].endswith((".", "!")) else ""
    if not (last and facet) or (facet in ALSO_TOLD and not gazetteer.says("surely_asked", last[0])):
        return None
    inquiry = inquiry_of(line.context, last[0], before=line.text[: last.start()])
    return None if chief_saying(line, CLOSE_FITTING).name else i.Ask("", inquiry=inquiry)


def _left_over(line: Line, chatter: bool) -> i.Intent:
    """What is told of somebody or something known is taken up. What is felt, done or remarked is only answered."""
    context, said, tried = line.context, line.folded.split(), may_have_tried(line)
    tried = tried and not (statements.says("a_deed", line.text) and chief_saying(line, SURELY).means == "deed")
    if tried or mood_of(line) or not context.in_a_solo_scene:
        return i.Colour(tried, mood_of(line), "remark")
    if plainer := _asking_or_going(line):
        return plainer
    noise, question = is_noise(said), context.table.question
    choosing = question is not None and question.kind == "choice" and not question.act.move.startswith("gm.")
    saying = chief_saying(line, CLOSE_FITTING if noise or choosing else SURELY if "?" in line.text else FAINTLY)
    if (remark := remark_in(line)) and saying.cosine < CLOSE_FITTING and not statements.says("kin_named", line.text):
        return i.Colour(mood=remark)
    if noise or (saying.means in ("remark", "lost") and saying.cosine >= CLOSE_FITTING):
        return colour_of(line, saying) if saying.name else i.Colour(mood="noise")
    if saying.cosine < CLOSE_FITTING and not choosing and (plan := ideas.plan_in(line)):
        return plan
    opening = context.kin.names_in(" ".join(said[:2])) if said and said[0] not in words("biddings") else []
    own = statements.says("of_oneself", line.text) or bool(opening and opening[0] in context.table.sheets)
    of_oneself = own and (statements.says("a_trait", line.text) or statements.says("my_kin", line.text))
    long_enough = len(said) >= _SHORTEST_STATEMENT
    told = statements.statements_of(context, line.text, own=of_oneself) if long_enough else ()
    sentence = long_enough and bool(said[0] in _OPENERS or opening or _is_a_sentence(line))
    reflective = statements.says("to_somebody", line.text) or (own and told and told[0].sort in ("", "scene"))
    of_the_known = sentence and not reflective and any(one.fact.subject and one.sort != "self" for one in told[:1])
    telling = told and not (chatter or choosing) and (of_oneself or of_the_known)
    mourned = any(not context.kin.rabbit(rabbit).alive for rabbit in context.kin.names_in(line.text))
    if mourned and not (saying.name or choosing or any(map(_is_news, told))):
        return i.Colour(mood="the-dead", statements=told if telling else ())
    telling = telling and not statements.says("unease", line.text)
    unclaimed = not (
        any(_is_news(one) or one.sort in _SOLID for one in told) or of_oneself or saying.cosine >= SURELY or choosing
    )
    if unclaimed and not ideas.deed_in(line) and (speech := going_on_talking(line)):
        return speech
    if any(map(_is_news, told)) or (telling and (saying.cosine < SURELY or told[0].sort in _SOLID)):
        return i.Declare("scene", line.text, tuple(map(statements.in_passing, told)))
    reaction = _reaction(line) if "?" not in line.text and '"' not in line.text else ""
    deed = ideas.deed_in(line) if not (reaction or chatter or line.text.endswith("?")) else ""
    if deed and (not saying.name or (saying.means == "deed" and is_far_fetched(line, saying, deed))):
        return ideas.as_its_own(line, deed)
    if saying.name and not (saying.cosine < SURELY and (reaction or saying.means in ("remark", "lost"))):
        return colour_of(line, saying, tuple(one for one in told if saying.means != "scene" or not one.fact.lasting))
    mood = reaction or ("chatter" if chatter else _fallback(line, own, sentence))
    tried = choosing and mood != "narration" and bool(question and context.position - question.turn < 3)
    return replace(colour_of(line, Likeness(mood)), tried=tried)


def _beside_kinship(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """What is told of a family is story too, whether or not the records can hold it."""
    context, outcomes = line.context, [one.outcome for one in found if isinstance(one, i.Kinship) and not one.settles]
    asking = line.text.endswith("?") or facet_of(line.text)[0] or gazetteer.says("yes_or_no", line.text)
    if not context.in_a_solo_scene or len(outcomes) < len(found) or asking:
        return list(found)
    told = statements.statements_of(context, line.text)
    recorded = any(getattr(outcome, "events", ()) for outcome in outcomes)
    if any("leader" in one.fact.facets for one in told) or (
        told and not recorded and statements.says("far_kin", line.text)
    ):
        return [i.Declare("fact", line.text, told)]
    return [*found, *[i.Declare("kin", line.text, told)] * bool(told and recorded)]


def _asked_once(found: Sequence[i.Intent]) -> list[i.Intent]:
    """Two questions of one sort get one answer, and one that is about nothing gives way to any other."""
    sorts = {one.about: one for one in found if isinstance(one, i.Ask) and one.about and one.about != "word"}

    def stands(one: i.Intent) -> bool:
        if not isinstance(one, i.Ask) or one.about == "word":
            return True
        return sorts[one.about] is one if one.about else not sorts or bool(one.inquiry and one.inquiry.subject)

    return list(filter(stands, found))


def _is_more_chat(found: Sequence[i.Intent], line: Line) -> bool:
    """A remark or a liking, which the GM would take if nobody had just been spoken to."""
    remarking = all(isinstance(one, i.Chatter) for one in found) and statements.says("a_remark", line.text)
    idle = remarking or (parties.has("a_liking", line.text) and len(line.sentences) == 1)
    return idle and line.context.in_a_solo_scene and not statements.says("of_the_rules", line.text)


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """A line's declarations as one, read whole. A line of which nothing else was made is colour."""
    context, found = line.context, _asked_once(found)
    telling = all(isinstance(one, i.Declare | i.Kinship | i.NameIs) for one in found)
    if (telling or not found) and context.in_a_solo_scene and statements.says("at_a_loss", line.text):
        return [i.Ask("next")]
    if telling and context.in_a_solo_scene and statements.says("a_guess", line.text):
        return [i.Colour(mood="theory")]
    if telling and context.in_a_solo_scene and remark_in(line) == "own-life":
        return [i.Colour(mood="own-life")]
    if context.in_a_solo_scene and remark_in(line) == "farewell" and '"' not in line.text:
        return [i.Colour(mood="farewell")]
    if _is_more_chat(found, line) and (speech := going_on_talking(line)):
        return [speech]
    if not found or (context.solo and not context.overheard and all(isinstance(one, i.Chatter) for one in found)):
        return [_left_over(line, chatter=bool(found))]
    found = ideas.completed(found, line) if context.in_a_solo_scene else found
    declarations = [one for one in found if isinstance(one, i.Declare) and not one.statements]
    if not declarations:
        return _beside_kinship(found, line)
    said = line.text if len(declarations) == len(found) else ". ".join(one.words.rstrip(". ") for one in declarations)
    told = statements.statements_of(context, said, own=declarations[0].sort == "backstory")
    plain = len(declarations) == len(found) and not any(_is_news(one) or one.doubt for one in told)
    if plain and context.in_a_solo_scene and (plan := ideas.plan_in(line)):
        return [plan]
    if plain and context.stage.place and remark_in(line):
        return [i.Colour(mood=remark_in(line))]
    if plain and context.stage.place and (saying := chief_saying(line, SURELY)).means in KEPT:
        return [colour_of(line, saying, told)]
    whole = replace(declarations[0], words=said, statements=told)
    return [whole if one is declarations[0] else one for one in found if one not in declarations[1:]]
