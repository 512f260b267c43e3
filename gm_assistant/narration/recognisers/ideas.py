"""Deeds and plans of the player's own devising, which no saying tells. They are taken up in the player's words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from gm_assistant.narration import intents as i
from gm_assistant.narration import retelling, statements
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import phrasing, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers.colour import colour_of
from gm_assistant.narration.sayings.likeness import Likeness
from gm_assistant.narration.speech import parties
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.text import fold, straighten
from gm_assistant.world.events import ThreatGone, ThreatMoved
from gm_assistant.world.tale import tale_of

_UNNAMED = ("ruse", "precaution", "groundwork")  # schemes whose lines could be of any deed
_A_CLAUSE = re.compile(
    r"(?i)(?:^(?:(?:then|so|now|and|at last|for a \w+|after a \w+|\w+ly),? )*|, (?:so|and|then) )(?P<subject>i|we) "
)
_ABOUT_TO = re.compile(
    r"(?i)\b(?:i'?d like to|i'?m going to|i am going to|i'?m gonna|i wanna|i (?:try|attempt|proceed) to|let'?s) "
    r"(?!(?:be|go|say|die|get|miss|need|play|stop|start|do|try)\b)(?=\w+ \w+ \w+)"
)
_TERSE = 2  # terms
_LATELY = 2  # turns


def deed_in(line: Line) -> str:
    """The longest sentence that tells of one, from its subject on."""
    sentences = (_ABOUT_TO.sub("I ", straighten(one[0])) for one in line.sentences)
    starts = ((one, found.start("subject")) for one in sentences for found in _A_CLAUSE.finditer(one))
    deeds = (sentence[start:] for sentence, start in starts if statements.says("a_deed", sentence[start:]))
    return max(deeds, key=len, default="")


def _retold(context: Context, deed: str) -> str:
    said = retelling.said_back(context, deed) if len(context.table.sheets) == 1 else ""
    return retelling.as_a_sentence(said) if said else ""


def as_its_own(line: Line, deed: str) -> i.Intent:
    """If there is a design in it against some danger, it is a plan. Most others go on to get a ruling."""
    context, company, said = line.context, line.context.scene.company, _retold(line.context, deed)
    if statements.says("a_thought", deed):
        return i.Colour(mood="thought", words=said)
    if statements.says("organising", deed) and not context.stage.threat:
        heeded = company or context.stage.at_home
        return i.Colour(mood="organising" if heeded else "nobody-to-lead", words=said)
    if said and statements.says("a_purpose", deed) and (threat := context.stage.threat) and not threat.holds:
        return i.Scheme("ruse" if context.scene.entry(threat).finds_by else "precaution", context.me, said)
    shared = set(context.kin.names_in(deed)) & set(company) or (company and parties.sex_in(deed))
    mood = "shared-deed" if shared else "deed"
    return replace(colour_of(line, Likeness(mood, "deed")), words=said or "You do it.")


def _following(line: Line, opening: str, sentences: int = 3) -> str:
    """What follows that phrase in the last sentence to have it, said back."""
    for sentence in reversed(line.sentences[-sentences:]):
        if found := phrasing("fiction", "phrases", opening).search(folded := fold(sentence[0])):
            words = sentence[0].split()[-len(folded[found.end() :].split()) :]
            return retelling.said_back(line.context, " ".join(words).rstrip("?"))
    return ""


def _taken_up(line: Line, mood: str, words: str = "") -> i.Colour:
    return replace(colour_of(line, Likeness(mood)), words=words)


def plan_in(line: Line) -> i.Colour | None:
    """One that is laid out, and not yet acted on."""
    if proposed := _following(line, "a_proposal"):
        return _taken_up(line, "proposal", proposed)
    if any(statements.says("a_contingency", one[0]) for one in line.sentences) and "?" not in line.text:
        return _taken_up(line, "contingency")
    return _taken_up(line, "plan") if statements.says("a_plan", line.text) else None


def _has_just_worked(context: Context) -> bool:
    turns = islice(context.past(), _LATELY)
    tried = (
        turn
        for turn in turns
        if any(getattr(one, "move", "") in ("gm.scheme", "gm.handle", "gm.rule") for one in turn.inputs)
    )
    return any(isinstance(event, ForwardTaken | ThreatMoved | ThreatGone) for turn in tried for event in turn.events)


def _not_for_chance(line: Line, asked: str) -> i.Intent | None:
    """The oracle could give the lie to a plan or a clue, and has no business to forbid a deed."""
    if statements.says("could_i_tell", asked):
        return i.Colour(mood="at-a-glance")
    if statements.says("of_the_game", asked):
        return i.Colour(mood="of-the-game")
    if statements.says("which_stat", asked):
        return i.Colour(mood="which-stat")
    if statements.says("any_way", asked):
        return i.Ask("advice")
    if statements.says("did_it_work", asked) and _has_just_worked(line.context):
        return i.Colour(mood="it-worked")
    if statements.says("an_inference", asked) and tale_of(line.context.scene):
        return i.Colour(mood="theory")
    return _mooted(line) if fold(asked) in fold(line.sentences[-1][0]) else None


def _mooted(line: Line) -> i.Colour | None:
    deed = _following(line, "could_i", 1)
    return i.Colour(mood="mooted", words=deed) if deed else None


def _supposed(line: Line) -> i.Colour | None:
    """ "What if we dammed it?" proposes to dam it."""
    verb, _, rest = _following(line, "what_if", 1).partition(" ")
    plain = verb and (stem(verb) == verb or " and " not in rest)
    return _taken_up(line, "proposal", f"{stem(verb)} {rest}") if plain else None


def _is_another_deed(line: Line, saying: str) -> bool:
    """The saying's lines would tell of things that the line has no word of."""
    examples = line.context.scene.library.sayings["schemes"][saying].like
    terms = set(terms_of(deed_in(line)))
    return len(terms) > _TERSE and 2 * len(terms.intersection(terms_of(" ".join(examples)))) <= len(terms)


def _taken(intent: i.Intent, line: Line) -> i.Intent | None:
    last = line.sentences[-1][0]
    match intent:
        case i.Consult(odds="even" | "", words=asked) if "oracle" not in line.folded:
            return _not_for_chance(line, asked)
        case i.MakeMove(act) if last.endswith("?") and (act.move == "innovate" or fold(last).startswith("could")):
            return _mooted(line)
        case i.Ask(inquiry=inquiry) if inquiry and inquiry.facet == "supposing":
            return _supposed(line)
        case i.Wait(None) if statements.says("waiting_for", last) and not line.context.stage.threat:
            return i.Colour(mood="waited", words=said) if (said := _retold(line.context, last)) else None
        case i.Go() if statements.says("all_the_way", line.text):
            return replace(intent, through=True)
        case i.Scheme(saying, words="") if saying in _UNNAMED or _is_another_deed(line, saying):
            return replace(intent, words=_retold(line.context, deed_in(line)))
    return None


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    return [(_taken(one, line) if line.sentences else None) or one for one in found]
