"""From a description to a new rabbit."""

import dataclasses
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gm_assistant.narration import intents as i
from gm_assistant.narration import talk
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import word_asked
from gm_assistant.narration.intents import Choose, Colour, Declare, Intent, NewRabbit, Trouble
from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.move_settings import CHARACTER_SETTINGS, character_settings
from gm_assistant.narration.naming import find_exactly, find_rabbit
from gm_assistant.narration.newcomer import looks_like_a_rabbit, read_newcomer
from gm_assistant.narration.prep import wording
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers.colour import mood_of
from gm_assistant.narration.recognisers.family import BEFORE_PLAY, before_play
from gm_assistant.narration.statements import says, statements_of
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.voices import own_words
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.creation import MODE_QUESTION, READY_MADE
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.lineage import RabbitAdded, SexSet
from gm_assistant.text import fold, straighten

_SETTINGS = (*STATS, *CHARACTER_SETTINGS, "name", "sex", "littermate", "gifts", "flaws")
_NAME = r"[A-Z]\w*(?: [A-Z]\w*)*"
_BARE = re.compile(
    rf"(?:\w+(?: \w+)?(?:[,:]| -) |{_NAME} )?(?i:(?:an?|the) (?:[\w-]+,? ){{0,4}}(?:doe|buck))\b"
    rf"(?: (?:called|named) (?:{_NAME}|\w+))?(?P<more>[^.!]*)"
)
_WITHOUT_AN_ARTICLE = re.compile(r"^(\w+(?: \w+)?,) (?!(?:an?|the) )(?=(?:\w+ )?(?:doe|buck)\b)")
_AMID_STORY = re.compile(r"\b[A-Z][a-z]+, an? (?:[\w-]+,? ){0,4}(?:doe|buck|rabbit)\b")
_KIT_OF = re.compile(
    r"(?:,| and| am|'m) (\w+)'s (?:\w+ )?(?:son|daughter|kit)\b(?!')|\b(?:son|daughter|kit) of (\w+)\b(?!')"
)
_SURELY = 0.8
_PLAYING = i.Look | i.Handle | i.Go | i.Wait | i.MakeMove | i.Doubt
_TALKING = i.Speak | i.Ask | i.Consult | i.Colour | i.Chatter | i.Declare


def new_rabbit(context: Context, answers: Answers, description: str) -> Intent:
    answers = {"move" if key == "moves" else key: values for key, values in answers.items()}
    if unknown := [key for key in answers if key not in _SETTINGS]:
        return Trouble(f"A rabbit has no '{unknown[0]}'. Try: /new Sorrel doe strong=+1 swift=+2 move=squirmy")
    answers = character_settings(context, answers)
    littermates = {name: find_rabbit(context, name) for name in answers.pop("littermate", ())}
    if missing := [name for name, rabbit in littermates.items() if rabbit is None]:
        return Trouble(f"There is no rabbit called {missing[0]} to be a littermate.")
    moves = intents("fiction")["suggests"]
    suggested = tuple(move for move in moves if phrasing("fiction", "suggests", move).search(fold(description)))
    targets = tuple(filter(None, littermates.values()))
    act = Act("new", targets=targets, cues=suggested[:1], answers={"name": (READY_MADE,), **answers})
    return NewRabbit(act, description if re.search(r"\b(?:with|move|takes?|has)\b", fold(description)) else "")


def _likelihood(line: Line, answers: Answers, description: str) -> float:
    """A sex, or a name with capitals and nothing else, can hardly be anything but a rabbit."""
    words = line.text.strip(".!").split()
    if "sex" in answers and not line.context.kin.names_in(description):
        return 1.2
    if all(word[0].isupper() for word in words) and len(words) <= 2 and not line.chance("chatter", "speak") > 0.9:
        return 1.0
    return max(
        line.chance("command.new"),
        0.8 if len(answers) > 1 or len(words) == 1 else 1 - line.chance("declare", "chatter"),
    )


def _with_an_article(text: str) -> str:
    return _WITHOUT_AN_ARTICLE.sub(r"\1 a ", text)


def _backstory(line: Line, name: str) -> Declare:
    """All that the description says, the first sentence without its introduction."""
    text = re.sub(
        rf"^.*?\b{re.escape(name)}\b(?: is|[\s,:-])*", "", _with_an_article(line.text), count=1, flags=re.IGNORECASE
    )
    text = re.sub(r"^(?:and )?i(?:'?m| am) ", "", straighten(text), flags=re.IGNORECASE)
    first, *rest = re.split(r"(?<=[.!?])\s+", text, maxsplit=1)
    told = [f"{name} is {first}"] * bool(fold(first) and "=" not in first) + rest
    statements = list(statements_of(line.context, " ".join(told), newcomer=name))
    for at, one in enumerate(statements[: len(told) - len(rest)]):
        statements[at] = replace(one, fact=replace(one.fact, facets=(*one.fact.facets, "looks")))
    return Declare("newcomer", line.text, tuple(statements))


def _as_a_kit(line: Line, intent: Intent) -> Intent:
    """Of a rabbit in the records, if the description says so."""
    told = _KIT_OF.search(straighten(line.text))
    parent = find_exactly(line.context, told[1] or told[2]) if told else None
    if not (parent and isinstance(intent, NewRabbit)):
        return intent
    return dataclasses.replace(intent, act=replace(intent.act, answers={**intent.act.answers, "parent": (parent,)}))


def _start_solo(context: Context) -> list[Intent]:
    """A newcomer who passes over the first question wants to play."""
    question = context.table.open_question(MODE_QUESTION.key, None)
    return [Choose(question, ("solo",))] if question else []


def setting_asked_for(line: Line) -> Iterator[Claim]:
    """As in "let's play in the winter", before anybody has a rabbit."""
    context = line.context
    if context.solo and not context.table.sheets and says("choosing_a_setting", line.text):
        named = [one for one in context.scene.library.settings if {*one.split()} & {*line.folded.split()}]
        if len(named) == 1 and not (_AMID_STORY.search(line.text) or {"table", "tree"} & {*line.folded.split()}):
            yield line.whole(*_start_solo(context), i.Command("setting", named[0]), Colour(mood="start"))


def greeted(line: Line) -> Iterator[Claim]:
    """Before anybody has a rabbit, a greeting needs no model and is nobody's name."""
    context = line.context
    if context.solo and not context.table.sheets:
        starting, mood = _start_solo(context), mood_of(line)
        if mood in ("greeting", "start"):
            yield line.whole(*starting, Colour(mood=mood))
        elif says("any_rabbit", line.text):
            yield line.whole(*starting, new_rabbit(context, {}, ""))
        elif context.table.question and (word := word_asked(context, line.text)):
            yield line.whole(i.Ask("word", topic=word), i.Remind())


def _is_offered(line: Line, text: str) -> bool:
    """As the player's own. "Hazel is a buck" and "A buck named Comfrey joined" only tell of the warren."""
    if says("a_pet", text):  # a keeper may be starting a pedigree
        return says("a_greeting", line.text) or bool({"gifts", "flaws"} & set(read_newcomer(text)[0]))
    if says("introduction", text) or (says("a_greeting", line.text) and says("a_description", text)):
        return True
    bare = _BARE.match(text)
    if not bare or says("a_telling", bare[0]):
        return False
    more = bare["more"].strip(" ,;:-")
    return not more or says("describes_further", more) or bool({"gifts", "flaws"} & set(read_newcomer(f"X, {more}")[0]))


def _is_a_deed(line: Line) -> bool:
    """As "x me" and "go north" are, which would otherwise do for names."""
    return line.text.islower() and len(line.text.split()) == 2 and line.chance("look", "go", "handle") > _SURELY


def _is_only_a_name(line: Line, text: str) -> bool:
    """At a table, where most of what follows a death is talk."""
    name = fold(text.partition(",")[0])
    players = {fold(sheet.player) for sheet in line.context.table.sheets.values()} | {
        fold(player) for player in line.context.table.vacancies
    }
    return text.partition(",")[0].istitle() and name not in players and not has("a_reaction", name)


def _another(line: Line, text: str, answers: Answers, description: str) -> Iterator[Claim]:
    """Before the story starts, a second rabbit joins the first; or takes its place, if that was a mistake."""
    context, last = line.context, next(line.context.past(), None)
    if not {"name", "sex"} <= set(answers) or context.kin.named(answers["name"][0]):
        return
    if talk.objects(line.text) and last and any(isinstance(event, RabbitAdded) for event in last.events):
        yield Claim((i.Command("undo"),), Extent(0, len(line.text)), BEFORE_PLAY + 0.3, "pattern", rest=text)
    else:
        yield line.whole(new_rabbit(context, answers, description), score=BEFORE_PLAY + 0.3)


def described(line: Line) -> Iterator[Claim]:
    context = line.context
    question = next((question for question in context.table.questions if question.kind == "newcomer"), None)
    before_the_story = context.solo and not (context.table.sheets and context.stage.place)
    if not (question or before_the_story) or "=" in line.text[:1] or not any(map(str.isalpha, line.text)):
        return
    said = own_words(line.script, line.text, context.table.vacancies)
    said = wording.without("lead", said) if line.script.text else said
    text = re.sub(phrasing("fiction", "phrases", "hello").pattern, "", said, flags=re.IGNORECASE).lstrip(",.! ")
    text = _with_an_article(text)
    if not says("introduction", text) and (line.text.endswith("?") or says("asking_aloud", text) or _is_a_deed(line)):
        return
    if not says("introduction", text) and any(one.key == "epitaph" for one in context.table.questions):
        return  # "As the doe who..." is how the last one is remembered
    answers, description = read_newcomer(text.rstrip("?"))
    if not (question or _is_offered(line, text)) and before_play(line):
        return
    introduced = says("introduction", text) or ("sex" in answers and says("a_description", text))
    if context.table.sheets and not question:
        yield from _another(line, text, answers, description) if introduced else ()
        return
    if line.script.text and not (introduced or "sex" in answers or _is_only_a_name(line, text)):
        return
    if not (introduced or {"name", "sex"} & set(answers)) and fold(text).startswith("i "):
        return
    if looks_like_a_rabbit(answers) and (question or introduced or line.chance("command.new") > 0.5):
        player = {key: values for key, values in question.act.answers.items() if key == "player"} if question else {}
        backstory = _backstory(line, answers["name"][0]) if context.solo and "name" in answers else None
        sure = 1.2 if question else BEFORE_PLAY + 0.2
        yield line.whole(
            *_start_solo(context),
            _as_a_kit(line, new_rabbit(context, player | answers, description)),
            *[backstory] if backstory and backstory.statements else [],
            score=sure if introduced else _likelihood(line, answers, description),
        )


def described_again(line: Line) -> Iterator[Claim]:
    """An heir who has just been taken up, and is now said to be of the other sex."""
    context, question = line.context, line.context.table.question
    if not (context.solo and question and question.act.move == "new.move" and says("introduction", line.text)):
        return
    answers, rabbit = read_newcomer(line.text)[0], question.act.actor
    same = rabbit and rabbit in context.kin.named(next(iter(answers.get("name", ())), ""))
    if rabbit and same and answers.get("sex") not in (None, (context.kin.rabbit(rabbit).sex,)):
        yield line.whole(NewRabbit(Act("new.sex", rabbit, answers={"sex": answers["sex"]})))


def _only_brings_somebody_on(intent: Intent) -> bool:
    """Story that the model of notes finds a rabbit in, and no kin."""
    from gm_assistant.narration.notes.reading import FromNotes

    notes = intent.outcome if isinstance(intent, i.Kinship) and isinstance(intent.outcome, FromNotes) else None
    return bool(notes and notes.events and all(isinstance(event, RabbitAdded | SexSet) for event in notes.events))


def welcomed(found: Sequence[Intent], line: Line) -> Sequence[Intent]:
    """Whoever sets off without a rabbit is given one. Whoever only talks is asked for one."""
    context = line.context
    if not context.solo or context.table.sheets:
        return found
    story = all(isinstance(one, _PLAYING | _TALKING) for one in found)
    if (named := _AMID_STORY.search(line.text)) and (story or all(map(_only_brings_somebody_on, found))):
        return [*_start_solo(context), new_rabbit(context, *read_newcomer(named[0]))]
    if not story:
        return found
    asked = any(question.kind == "newcomer" for question in context.table.questions)
    playing = _PLAYING if says("of_oneself", line.text) else i.Look | i.Handle | i.Go
    if any(isinstance(one, playing) for one in found) or (asked and mood_of(line) == "assent"):
        return [*_start_solo(context), new_rabbit(context, {}, "")]
    return [*_start_solo(context), Colour(mood="start" if asked else "greeting")]
