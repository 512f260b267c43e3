"""What a GM at a table tells of their own prep, and asks to have back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from msgspec.structs import replace

from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.intents import Kinship, Prepare
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.line import TAKEN_AS_READ, Claim, Line
from gm_assistant.narration.naming import find_move
from gm_assistant.narration.prep import asking, jottings, names, subjects, wording
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers.family import read_family, read_once
from gm_assistant.narration.table.voices import announced, own_words
from gm_assistant.world.prep import Jotting, Sort

_LASTING = ("declare.fact", "declare.backstory", "declare.prep", "declare.name")
_STILL = (*_LASTING, NONE, "chatter", "family", "speaker", "speak", "ask", "oracle", "look", "answer", "command")
_LABELLED = 2.4  # a score
_DESCRIBED = 2.2
_UNDER_THE_FAMILY = 1.06  # above any move, and below the family records
_A_TIE = 0.93  # just under the family grammar's own reading
_MOST_SENTENCES = 40
_BAREST = 4  # words, which leave room for nothing that the family records have not echoed


@dataclass(frozen=True)
class _Sentence:
    """As it was written, with the chances of what the encoder heard in it."""

    text: str
    extent: Extent
    lasting: float
    chatter: float
    of_kin: float
    eventful: float


def _sentences(line: Line) -> list[_Sentence]:
    read, written = wording.sentences(line.text), wording.sentences(line.written or line.text)
    found = []
    for heard, said in list(zip(read, written if len(written) == len(read) else read, strict=True))[:_MOST_SENTENCES]:
        extent = Extent(*heard.span())
        weighed = [(passage, passage.shared_with(extent)) for passage in line.passages_in(extent)]
        size = sum(weight for _, weight in weighed) or 1
        lasting, chatter, of_kin, still = (
            sum(passage.chance(*kinds) * weight for passage, weight in weighed) / size
            for kinds in (_LASTING, ("chatter",), ("family",), _STILL)
        )
        found.append(_Sentence(wording.tidied(said[0]), extent, lasting, chatter, of_kin, 1 - still))
    return [sentence for sentence in found if sentence.text]


def _is_listening(line: Line) -> bool:
    question = line.context.table.question
    return line.context.table.mode == "table" and not (question and question.act.move == "welcome")


def _of_the_story(line: Line, text: str) -> bool:
    context = line.context
    said = f" {line.folded} "
    known = any(f" {names.forms(one.text)[-1]} " in said for one in context.stage.prep.subjects)
    return bool(known or context.kin.names_in(text) or wording.find("of_rabbits", text))


def _is_of_the_room(line: Line, sentence: _Sentence, *, beyond: float) -> bool:
    """Talk between people, unless it has something of the story in it."""
    if wording.find("of_the_room", sentence.text):
        return sentence.chatter > 0.2 or not _of_the_story(line, sentence.text)
    return sentence.chatter > (0.97 if _of_the_story(line, sentence.text) else beyond)


def _span(run: Sequence[_Sentence]) -> Extent:
    return Extent(run[0].extent.start, run[-1].extent.end)


def _labelled(line: Line, said: Sequence[_Sentence]) -> Claim | None:
    """From the label on, until the GM turns back to the table."""
    context, whole = line.context, " ".join(one.text for one in said)
    if wording.find("hush", whole) and (told := jottings.read(context, whole, "fact")):
        return line.whole(Prepare(tuple(told)), score=_LABELLED)
    if (kept := wording.find("keep_that", whole)) and len(whole[: kept.start()].split()) > 2:
        hint: Sort = "next" if wording.find("for_next_time", kept[0]) else "note"
        if not any(_is_of_the_room(line, one, beyond=0.9) for one in said[:1]):
            return line.whole(Prepare(tuple(jottings.read(context, whole[: kept.start()], hint))), score=_LABELLED)
    for at, first in enumerate(said):
        later = said[at + 1 :]
        ends = (n for n, one in enumerate(later) if _turns_to_the_table(line, one))
        run = [first, *later[: next(ends, len(later))]]
        text = " ".join(one.text for one in run)
        label = jottings.label_on(text)
        if label is None or (label.doubtful and _is_doubtful(line, first, label)):
            continue
        doubt = 0.5 if wording.find("of_the_room", label.body) else 1.0 if ":" in first.text else 0.85
        if first.chatter > doubt and not (_of_the_story(line, label.body) or wording.find("reminding", text)):
            continue
        return Claim((Prepare(tuple(jottings.read(context, text))),), _span(run), _LABELLED, "pattern")
    return None


def _turns_to_the_table(line: Line, sentence: _Sentence) -> bool:
    called = any(slot.role == "call" for passage in line.passages_in(sentence.extent) for slot in passage.slots)
    narrated = sentence.eventful > 0.8 and re.match(r"(?:you|i|we)\b", wording.without("lead", sentence.text), re.I)
    return bool(called or narrated) or _is_of_the_room(line, sentence, beyond=0.9)


def _is_doubtful(line: Line, sentence: _Sentence, label: jottings.Label) -> bool:
    of_play = line.chance("ask.rules", "dice", "mend") > 0.5 or re.search(r"\b(?:you|your|rolls?)\b", label.body, re.I)
    if label.sort == "question":
        of_play = of_play or re.search(r"\b(?:i|my|me)\b", label.body.partition(" ")[2], re.I)
    head = sentence.text.partition(":")[0]
    set_aside = wording.find("setting_aside", head) and (sentence.eventful > 0.5 or wording.find("kin", head))
    reminding = wording.find("reminding", sentence.text) and not wording.find("of_the_room", sentence.text)
    return bool(of_play or set_aside) or (not reminding and _is_of_the_room(line, sentence, beyond=0.5))


def _is_before_play(line: Line) -> bool:
    """Until there is a scene or a move, whatever a GM says of a subject is prep, unless it is small talk."""
    context = line.context
    if wording.find("small_talk", line.text):
        return False
    return not (context.stage.place or context.stage.threats or any(one.last_acted for one in context.table.present))


def _is_only_play(line: Line, text: str, found: subjects.Found | None) -> bool:
    """Pointing out somebody who is known already tells nothing of them, nor does what the players think of them."""
    known = bool(found and (found.subject.number or found.subject.rabbit))
    if known and found and found.named and wording.find("pointing_back", text):
        return True
    speaking = {voice.rabbit for voice in announced(line.script)}
    of_anothers = known and found and speaking and found.subject.rabbit not in speaking
    return bool(of_anothers or wording.find("an_opinion", text))


def _evidence(line: Line, sentence: _Sentence, whole: str, follows: bool) -> int:
    """2 if it plainly describes something, 1 if it is only worth keeping, and otherwise 0."""
    context, text = line.context, wording.without("idle_tail", wording.without("lead", sentence.text))
    if len(text.split()) < 2 or asking.is_a_request(text) or text.startswith('"') or any(asking.amended(context, text)):
        return 0
    if wording.find("confiding", text) and _of_the_story(line, text):
        return 1 if wording.find("to_the_players", text) else 2
    if any(throws_in(text)) or find_move(context.book, wording.without("lead", text).partition(" ")[2].rstrip(".")):
        return 0  # "That's Help, 4 and 5"
    if sentence.of_kin > 0.7 and not wording.find("more_than_kin", whole):
        return 0
    found, calm = subjects.subject_of(context, text, whole), sentence.eventful < 0.5
    named = bool(found and found.named and found.subject.sort != "thing")
    if _is_only_play(line, text, found):
        return 0
    a_custom = jottings.sort_by_cue(text) == "custom"
    if _is_of_the_room(line, sentence, beyond=0.9 if a_custom else 0.8 if follows else 0.55 if named else 0.35):
        return 0
    if wording.find("a_list_of_places", text) or (a_custom and (calm or re.match(r"(?:it|that|this)\b", text, re.I))):
        return 2
    if found and found.subject.rabbit in context.table.sheets:
        abiding = wording.find("abiding", found.said_of_it)
        acting = line.reading.moves or found.said_of_it.startswith((" wants", ",", ":"))
        if sentence.lasting > (0.8 if acting else 0.5) or (abiding and sentence.eventful < 0.3 and not acting):
            return 2
        return int(not acting and _is_worth_keeping(line, sentence, text))
    if found and named:
        return 2
    if (
        found
        and found.subject.sort != "place"
        and calm
        and _is_before_play(line)
        and not wording.find("to_the_players", text)
    ):
        return 2
    if found and wording.find("describing", found.said_of_it):
        its_own = found.subject.sort == "rabbit" or found.subject.number or found.subject.sort == "warren"
        abiding = wording.find("abiding", found.said_of_it)
        if abiding and (sentence.eventful < 0.9 if its_own else calm and sentence.lasting > sentence.chatter):
            return 2
    pronoun = wording.find("pronoun", text)
    topic = names.last_told_of(context)
    if pronoun and (follows or (topic and (topic.sort != "rabbit" or not pronoun[0].lower().startswith("it")))):
        abiding = wording.find("abiding", text[pronoun.end() :])
        if (abiding and sentence.eventful < 0.9) or sentence.lasting > 0.5 or (follows and calm):
            return 2
    if sentence.lasting > 0.5:
        return 2 if found or wording.find("a_habit", text) else 1
    habitual = calm or text.lower().startswith("when")
    if habitual and not found and wording.find("a_habit", text) and "warren" in text:
        return 2
    return int(
        (calm and follows and not wording.find("to_the_players", text)) or _is_worth_keeping(line, sentence, text)
    )


def _is_worth_keeping(line: Line, sentence: _Sentence, text: str) -> bool:
    """Something said to be so, that may be asked about later."""
    stating = wording.find("a_state", text) or _is_before_play(line)
    stated = stating and not wording.find("to_the_players", text) and len(text.split()) > 4
    return bool(stated) and sentence.eventful < 0.5 and sentence.chatter < 0.3 and not line.context.table.question


def _hint(line: Line, text: str) -> Sort | None:
    """For what has no subject, and no label."""
    first = wording.without("lead", text)
    found = subjects.subject_of(line.context, wording.sentences(first)[0][0], text) if first else None
    if jottings.sort_by_cue(text) == "question" and not (found and found.named):
        return "question"
    if line.chance("declare.prep") > 0.5 and not (found and found.named):
        return "note" if not found or wording.find("for_next_time", text) else None
    return "custom" if not found and wording.find("a_habit", first) else None


def _described(line: Line, said: Sequence[_Sentence]) -> Iterator[Claim]:
    """It is kept whatever else the line does. What plainly describes is no move, journey or threat."""
    context, whole = line.context, " ".join(one.text for one in said)
    levels: list[int] = []
    for sentence in said:
        levels.append(_evidence(line, sentence, whole, follows=2 in levels))
    busy = context.overheard or line.reading.moves or any(one.eventful > 0.5 for one in said)
    if not any(levels) or (busy and 2 not in levels and not wording.find("confiding", whole)):
        return
    may_be_family = 2 in levels or "?" in whole
    of_family = read_once(line, line.text, strict=bool(context.table.sheets)) if may_be_family else None
    if getattr(of_family, "answer", None):
        return
    first = next(at for at, level in enumerate(levels) if level)
    found = subjects.subject_of(context, wording.without("lead", said[first].text), whole)
    opening = wording.without("lead", said[first].text)
    introduced = wording.find("pointing_back", opening) or (found and found.named and wording.find("pronoun", opening))
    kept = [one for at, one in enumerate(said) if levels[at] or (introduced and at == first - 1)]
    text = " ".join(one.text for one in kept)
    hint = _hint(line, text)
    told = tuple(jottings.read(context, text, hint))
    quietly = 2 not in levels and not hint and not any(one.has_secrets for one in told)
    if quietly:
        told = (Jotting(notes=(jottings.note("fact", text),)),)
    recorded = getattr(of_family, "events", ()) and not getattr(of_family, "passed_over", ())  # "Ash is a buck"
    quietly = quietly or bool(recorded and len(whole.split()) <= _BAREST)
    # It comes last, so that it finds any rabbit whom the family records have just added.
    yield Claim((Prepare(told, quietly),), Extent(len(line.text), len(line.text) + 1), 1.0, "pattern")
    entering = re.search(r"\b(?:you|your)\b", whole, re.I) and any(one.subject and one.subject.animal for one in told)
    of_kin = wording.find("kin", text) or line.chance("family") > 0.5 or recorded
    shared = ("rabbit", "warren") if recorded else ("rabbit",)
    yielding = of_kin and all(one.subject.sort in shared for one in told if one.subject)
    for sentence, level in zip(said, levels, strict=True):
        if level == 2 and not (sentence.eventful > 0.5 and entering) and not _also_happens(line, sentence):
            yield Claim((Prepare(),), sentence.extent, _UNDER_THE_FAMILY if yielding else _DESCRIBED, "pattern")
    yield from _ties(line, told, _span(kept)) if yielding else ()


def _ties(line: Line, told: Sequence[Jotting], extent: Extent) -> Iterator[Claim]:
    """ "She is Hemlock's sister" is for the family records too, even amid words that they cannot follow."""
    context = line.context
    for subject, note in ((one.subject, note) for one in told for note in one.notes if one.subject and not note.secret):
        tie = wording.find("a_tie", note.text)
        if tie and not subject.secret and len(others := context.kin.names_in(tie["other"])) == 1:
            words = f"{subject.text} is {context.name(others[0])}'s {tie['tie']}."
            outcome = read_family(context, words, strict=True)
            events = getattr(outcome, "events", ())
            if outcome and events:
                yield Claim((Kinship(outcome, words),), extent, _A_TIE, "family grammar")
                return


def _also_happens(line: Line, sentence: _Sentence) -> bool:
    """As in "you come to a hollow called the Dip", or "a fox called Rusty steps out"."""
    text = wording.without("lead", sentence.text)
    return sentence.eventful > 0.5 and bool(re.match(r"(?:you|an?|we|i|out|suddenly)\b", text, re.IGNORECASE))


def _promoted(line: Line, said: Sequence[_Sentence]) -> Claim | None:
    """ "She makes Hob captain of the guard"."""
    for sentence in said:
        found = wording.find("promoting", sentence.text)
        subject = names.subject_called(line.context, found["who"]) if found and "?" not in sentence.text else None
        if found and subject and subject.rabbit and not wording.find("confiding", sentence.text):
            note = jottings.note("fact", f"{subject.text} is now {found['post']}", told_of=True)
            note = replace(note, facets={**note.facets, "rise": found["post"]})
            return Claim((Prepare((Jotting(subject, (note,)),)),), sentence.extent, _DESCRIBED, "pattern")
    return None


def told(line: Line) -> Iterator[Claim]:
    if not _is_listening(line) or not (said := _sentences(line)):
        return
    question = line.context.table.question
    if claim := _labelled(line, said):
        yield claim
        said = [one for one in said if one.extent.end <= claim.extent.start]
    if not claim and not wording.find("hush", line.text) and (claim := _promoted(line, said)):
        yield claim
        said = [one for one in said if one.extent != claim.extent]
    if said and not (question and question.kind == "text") and line.chance("mend.undo") < 0.5:
        yield from _described(line, said)


def asked(line: Line) -> Iterator[Claim]:
    context = line.context
    for sentence in _sentences(line)[-2:] if _is_listening(line) else ():
        for amend in chain(asking.amended(context, sentence.text), asking.settled(context, sentence.text)):
            yield Claim((amend,), sentence.extent, _LABELLED + 0.1, "pattern")
            return
        recall, score = next((each for each in asking.recalled(context, sentence.text) if each[1]), (None, 0.0))
        guessed = score <= asking.PERHAPS and announced(line.script)  # a player is asking the GM
        if recall and not guessed and (score == asking.SURE or not _is_of_the_room(line, sentence, beyond=0.8)):
            yield Claim((recall,), sentence.extent, score + 0.25 * (score == asking.SURE), "pattern")


def which_beast(line: Line) -> Iterator[Claim]:
    """Of two foxes with names, "the fox" is now the one that the line names."""
    prep = line.context.stage.prep
    for beast in names.beasts_in(line.context, line.written)[:1] if line.written != line.text else ():
        if not beast.secret and prep.title_for(beast.animal, beast.threat) != beast.text:
            yield Claim((Prepare((Jotting(beast),), quietly=True, forward=True),), TAKEN_AS_READ, 1.0, "pattern")


def plainly_asked(line: Line) -> Iterator[Claim]:
    """A whole line that asks for something that the prep holds. It needs no model."""
    context = line.context
    if _is_listening(line) and context.stage.prep.count and len(wording.sentences(line.text)) == 1:
        said = own_words(line.script, line.text)
        look_up, score = next((each for each in asking.recalled(context, said) if each[1]), (None, 0.0))
        if look_up and score == asking.SURE and not jottings.label_on(line.text):
            yield line.whole(look_up)
