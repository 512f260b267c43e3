"""Deaths: another rabbit's or one's own, and the words that follow them."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.heirs import handing_over
from gm_assistant.narration.home_words import found, keys_found
from gm_assistant.narration.intents import Choose, Dies, HomeLife
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_exactly, find_player_rabbit
from gm_assistant.narration.recognisers.colour import mood_of
from gm_assistant.narration.recognisers.home import LONGEST, OUTRIGHT, OVER_A_QUESTION, is_at_hand, is_told
from gm_assistant.narration.speech import parties
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.moves.generations import cause_cue
from gm_assistant.text import fold
from gm_assistant.world import folk

_STORY = (NONE, "declare", "answer", "family", "chatter", "speak")
_TURNS_TO_ANSWER = 3
_MOSTLY = 0.6
_AN_ANSWER = 5  # words, where it might be only a deed: "I weep"
_CLAUSES = re.compile(r"[,;.]| (?:and|but) ")


def remembering(line: Line) -> Iterator[Claim]:
    """The answer to the one question that a death puts. After a turn or two, it must name them."""
    context, loss = line.context, line.context.stage.home.loss
    if not (is_at_hand(line) and loss and loss.question) or line.text.endswith("?"):
        return
    since = sum(turn.position > loss.turn for turn in islice(context.past(), _TURNS_TO_ANSWER))
    named = loss.rabbit in context.kin.names_in(line.text)
    if since >= _TURNS_TO_ANSWER or (since and not named and line.folded.partition(" ")[0] not in ("she", "he")):
        return
    if found("unsaid", line.folded):
        yield line.whole(HomeLife(Act("gm.remembered")), score=OUTRIGHT)
        return
    story = min((passage.chance(*_STORY) for passage in line.reading.passages), default=1.0)
    opens_so = found("remembering", line.folded) or context.kin.names_in(line.folded.partition(" ")[0]) == [loss.rabbit]
    elsewhere = gazetteer.threat_here(context.scene, line.text) or (context.kin.names_in(line.text) and not named)
    a_deed = line.folded.partition(" ")[0] in ("i", "we") and len(line.folded.split()) < _AN_ANSWER
    if (
        (opens_so or (story > _MOSTLY and not (elsewhere or a_deed)))
        and not mood_of(line)
        and line.chance("ask", "oracle") < _MOSTLY
    ):
        yield line.whole(HomeLife(Act("gm.remembered", words=line.text.strip('"“” '))), score=OUTRIGHT)


def _cause(context: Context, said: str) -> str:
    threat = gazetteer.threat_here(context.scene, said)
    name = threat.name if threat else gazetteer.threat_in(context.scene, said)
    plain = next(keys_found("causes", said), "")
    other = found("killed_by", said)
    return (plain or (other["cause"] if other else "")) if plain == "drowning" or not name else f"the {name}"


def dies(line: Line, rabbit: RabbitId) -> HomeLife:
    """The line is its epitaph, and may name its heir."""
    farewell, heir = handing_over(line.context, line.text)
    answers: Answers = {"fate": ("dies",), "cause": (_cause(line.context, line.folded),), **heir}
    return HomeLife(Act("retire", rabbit, words=farewell, answers=answers))


def dying(line: Line) -> Iterator[Claim]:
    """A player's rabbit. At a table only "I" can say so: the GM cannot kill a player's rabbit."""
    context = line.context
    if context.table.mode == "family" or len(line.text) > LONGEST or not context.table.sheets:
        return
    names = "|".join(re.escape(fold(context.name(one))) for one in context.table.sheets) * context.solo
    for sentence in line.sentences:
        said = fold(sentence[0])
        death = found("dying", said, names=names) if "?" not in sentence[0] else None
        if death is None or found("not_dying", said) or line.is_quoted_at(sentence.end() - 2):
            continue
        who = next(filter(None, death.groupdict().values()))
        if rabbit := find_player_rabbit(context, "i" if who == "im" else who):
            yield line.whole(dies(line, rabbit), score=OUTRIGHT)
            return


def wishing_it_over(line: Line) -> Iterator[Claim]:
    """A wish for the rabbit's end, or for another rabbit, is asked about. It is no epitaph."""
    context, me = line.context, line.context.me
    if not (is_at_hand(line) and me) or '"' in line.text or not listed("negations").isdisjoint(line.folded.split()):
        return
    name = context.name(me)
    if found("wishing_to_die", line.folded, names=re.escape(fold(name))):
        death = Act("retire", me, answers={"fate": ("dies",), "cause": (_cause(context, line.folded),)})
        yield line.whole(HomeLife(death, f"Is this the end of {name}?"), score=OVER_A_QUESTION)
    elif found("wishing_for_another", line.folded):
        yield line.whole(HomeLife(Act("retire", me), f"Retire {name}, and play another rabbit?"), score=OVER_A_QUESTION)


def resident_dying(line: Line) -> Iterator[Claim]:
    """By their role, or by name and with a cause. To be taken by a hunter that is not here may be no death."""
    context = line.context
    taken = found("resident_taken", line.folded) if not context.stage.threat else None
    if not (is_at_hand(line) and is_told(line) and (told := taken or found("resident_dies", line.folded))):
        return
    cause, named = _cause(context, line.folded), find_exactly(context, told["who"])
    rabbit = named or folk.holder_of(context.kin, parties.role_in(context, told["who"]) or told["who"])
    if not rabbit or rabbit in context.table.sheets or not context.kin.rabbit(rabbit).alive:
        return
    if taken and cause.startswith("the "):
        death = Act("gm.dies", targets=(rabbit,), subject=cause)
        yield line.whole(HomeLife(death, f"Is that the end of {context.name(rabbit)}?"), score=OUTRIGHT)
    elif not taken and (not named or (cause and len(line.sentences) == len(context.kin.names_in(line.text)) == 1)):
        yield line.whole(Dies(rabbit, cause, line.text), score=OUTRIGHT)


def _toll(context: Context, text: str, offered: Collection[RabbitId]) -> dict[RabbitId, str]:
    """Whoever is named and not spared, each with the cause that follows their name, or ends the list."""
    toll: dict[RabbitId, str] = {}
    for clause in _CLAUSES.split(text):
        role = parties.role_in(context, clause)
        named = context.kin.names_in(clause) or [*filter(None, [role and folk.holder_of(context.kin, role)])]
        if not found("spared", fold(clause)):
            toll |= {one: "" for one in named if one in offered}
            toll |= {one: _cause(context, fold(clause)) for one, cause in toll.items() if not cause}
    return toll


def taken_by_time(line: Line) -> Iterator[Claim]:
    """In any words, while Time Goes By asks who dies. Whoever is not named then is spared."""
    context, question = line.context, line.context.table.question
    if not (context.solo and question and question.key.startswith("taken-")) or {"?", '"'} & set(line.text):
        return
    toll = _toll(context, line.text, {one.key for one in (*question.options, *question.unlisted)})
    if toll and not found("to_the_living", line.folded):
        first, *others = toll
        causes = tuple(cause_cue(rabbit, cause) for rabbit, cause in toll.items() if cause)
        yield line.whole(Choose(question, (first,), causes, arguments=(*map(context.name, others), "nobody else")))
