"""Taking speech apart: whom it calls on, and its own words, whether they are quoted or reported."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from gm_assistant.narration.context import Context
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import intents, phrasing, spelt_out
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import MOST_OF_A_KIND, Line
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.vocatives import call_in
from gm_assistant.text import fold, straighten

_AFTER_WHOM = re.compile(
    r"(?i)[,:.]|(?:^| )(?:about|whether|if|wh(?:at|o|y|ere|en|ich|om|ose)s?|how|that|to|for)\b"
    r"|(?:^| )(?:i|we|s?he|there)\b| (?:an?|his|my|(?:her|their) name)\b"
)
_BEFORE_SPEAKING = r"(?:(?:go|come)(?: over| up)?(?: and| to)? |(?:lie|fib|nod|shrug|turn(?: to(?: \w+){1,2})?) and )"
_AND_SAYS = r"(?i)(?<= )and (?:then )?(?:ask|warn|promise)s? (?=\w)"
_MOST_SENTENCES = 6
_IN_APPOSITION = re.compile(r"(?i), (?:(?:my|our|the|an?)(?: [\w'-]+){1,3},|who )")
_QUOTE = re.compile(r'"([^"]*)"?')
_SINGLE_QUOTE = re.compile(r"(?<![^\s:])'([A-Z].*?[.,!?])'(?!\w)")
_SENTENCE = re.compile(r'[^.!?,"\s][^.!?"]*[.!?]*')


class Utterance(NamedTuple):
    passage: Passage
    words: str
    gist: Extent  # the part of the line that says it, less any name that is called
    whom: str = ""
    form: str = ""  # "quoted", "called" or "reported", if that shows that it is speech
    reported: bool = False
    manner: str = ""  # as far as its verb shows


def double_quoted(text: str) -> str:
    """With plain double quotes for any other sort."""
    text = straighten(text)
    return text if '"' in text else _SINGLE_QUOTE.sub(r'"\1"', text)


def spoken_in(text: str) -> str:
    """What is in quotes, if anything is."""
    return " ".join(_QUOTE.findall(double_quoted(text))) or text


def unsaid_in(text: str, speech: Iterable[Utterance]) -> str:
    """The narration around some speech."""
    text = _QUOTE.sub(". ", double_quoted(text))
    for said in (one for one in speech if one.words and one.form != "quoted"):
        text = text.replace(said.words if said.reported else said.passage.words, " ")
    return text


def _respelt(words: str) -> str:
    spelt = intents("inquiries")["spelt"] | intents("speech")["spelt"]
    words = re.sub(r"(?i)\b(we)['’]re\b", r"\1 are", words)  # folded, it would ask
    words = re.sub(r"(?i), (?:do|did) you know(?: that)?\?$", ".", words)
    if found := re.search(phrasing("speech", "phrases", "wanting_to_know").pattern, words, re.IGNORECASE):
        words = f"{words[found.end() :].strip(' .!?')}?"
    return re.sub(r"(?<![\w'’])\w+(?:'d)?(?![\w'’])", lambda word: spelt.get(word[0], word[0]), words)


def _spelt_in_full(words: str) -> str:
    """Folded, "she'll" and "she'd" would be other words."""
    words = re.sub(r"(?i)\b(s?he)'d(?= (?:been|gone|seen|\w+ed)\b)", r"\1 had", straighten(words))
    return re.sub(r"(?i)\b(s?he)'d\b", r"\1 would", re.sub(r"(?i)\b(s?he)'ll\b", r"\1 will", words))


def _whom(passage: Passage) -> str:
    """A topic is sometimes tagged as the hearer."""
    slots = (slot for slot in passage.slots if slot.role == "whom")
    hearers = (slot for slot in slots if not passage.words[: slot.start - passage.start].endswith("about "))
    return next((slot.words for slot in hearers), "")


@lru_cache(maxsize=4)
def _reports(playing: tuple[str, ...]) -> list[tuple[str, re.Pattern[str]]]:
    subjects = "|".join(["i", "we", *map(re.escape, playing)])
    opening = (
        spelt_out(r"(?:(?:$lead_ins|and|then) )*(?:[^,]*? aside,? (?:and|to) )?")
        + rf"(?:(?:{subjects}) )?{_BEFORE_SPEAKING}?(?:\w+ly )?"
    )
    verbs = intents("speech")["verbs"].items()
    return [(manner, re.compile(rf"(?i){opening}(?:{'|'.join(each)}) (?P<rest>\S.*)")) for manner, each in verbs]


def _is_a_beast_here(context: Context, words: str) -> bool:
    return parties.animal_named(context, words) in context.stage.talk.creatures


def reported(context: Context, passage: Passage) -> Utterance | None:
    """Such as "I ask the mouse about the farm"."""
    for manner, report in _reports(tuple(map(context.name, context.table.sheets))):
        if found := report.match(passage.words.strip(' ,"')):
            rest = found["rest"]
            split = _AFTER_WHOM.search(rest)
            until_topic = rest[: split.start() if split else None]
            first = rest.split()[0]
            by_name = first if parties.rabbit_named(context, first) or fold(first) in listed("pronouns") else ""
            opening = " ".join(rest.split()[: 1 + (fold(first) in listed("determiners"))])
            by_name = by_name or opening * bool(_is_a_beast_here(context, opening) and rest != opening)
            tagged = _whom(passage) if _whom(passage) in until_topic else ""
            candidates = (by_name if len(until_topic.split()) > 1 else "", tagged, until_topic)
            whom = next((one for one in candidates if one and one in rest and parties.party_in(context, one)), "")
            if fold(first) in ("me", "us", "you", "myself"):
                return None
            plainly = whom or not until_topic or parties.has("everyone", until_topic)
            named = parties.is_a_form_of_address(until_topic) or (
                manner in ("greet", "farewell") and len(until_topic.split()) < 4
            )
            whom = whom or tagged or until_topic * named
            words = (rest.partition(whom)[2] if whom else rest).strip(" ,:.")
            words = re.sub(r"^(?:as|very|\w+ly)\b[^,]*, ", "", words)  # the manner of saying it
            words = _spelt_in_full(words)
            if parties.has("suggesting", passage.words):
                words = re.sub(r"(?i)^(?:that )?we (?:should )?", "we should ", words)
            if manner == "promise" and not whom:
                words = re.sub(r"(?i)^to ", "I will ", words)
            form = "reported" if plainly or parties.is_a_form_of_address(whom) else ""
            return Utterance(passage, words, passage, whom, form, True, manner)
    return None


def _sentences(line: Line, start: int, end: int) -> Iterator[Passage]:
    """Each with the chances of the passage that most of it lies in."""
    text, read = double_quoted(line.text), line.reading.passages
    for found in _SENTENCE.finditer(text, start, end) if read else ():
        extent = Extent(*found.span())
        slots = tuple(slot for passage in read for slot in passage.slots if slot.overlaps(extent))
        within = line.main_passage_in(extent)
        yield replace(within, start=extent.start, end=extent.end, words=found[0], slots=slots)


def _direct(context: Context, passage: Passage, form: str = "") -> Utterance:
    if (call := call_in(context, passage)) is None:
        return Utterance(passage, _respelt(passage.words), passage, form=form)
    before, after = passage.words[: call.start], passage.words[call.end :]
    gist = Extent(passage.start, passage.end)
    if fold(after) and (not fold(before) or parties.has("before_a_name", before)):
        words, gist = after.lstrip(" ,:"), Extent(passage.end - len(after.lstrip(" ,:")), passage.end)
    else:
        words = before.rstrip(", ") + after
        gist = (
            Extent(passage.start, passage.start + len(before.rstrip(", ")))
            if fold(before) and not fold(after)
            else gist
        )
    return Utterance(passage, _respelt(words), gist, call.whom, form or "called")


def _runs_on(context: Context, passage: Passage, rest: str) -> bool:
    """Reported speech takes in what follows its "that", its "to" or its colon, however like news that sounds."""
    said = reported(context, passage)
    if not fold(rest) or passage.words[-1] in ".!?" or parties.has("rolling", rest):
        return False
    if parties.has("a_plan", passage.words) or (said and said.form and ":" in passage.words + rest[:1]):
        return True
    if said and said.form and said.words.startswith("to "):
        return not parties.has("and_i", rest) and "then" not in fold(rest).split()
    unfinished = fold(said.words) in ("", "that") if said and said.form else fold(passage.words).endswith(" ask")
    return unfinished and not fold(rest).startswith(("and ", "then "))


def _clauses(line: Line) -> Iterator[Passage]:
    taken = 0
    for passage in line.reading.passages:
        if passage.start < taken or not fold(passage.words):
            continue
        rest = re.split(r"[.!?;]", line.text[passage.end :])[0]
        taken = passage.end + len(rest) * _runs_on(line.context, passage, rest)
        words = line.text[passage.start : taken]
        more = re.search(_AND_SAYS, words) if reported(line.context, passage) else None
        cuts = (passage.start, *([passage.start + more.start()] if more else []), taken)
        yield from (replace(passage, start=a, end=b, words=line.text[a:b].strip()) for a, b in pairwise(cuts))


def opens_with_a_call(context: Context, sentence: Passage) -> bool:
    """By name, on somebody who can hear. "Tansy, my sister, is lame" and "Tansy, Pip and I go" call nobody."""
    call = call_in(context, sentence)
    opens = call and (not call.start or parties.has("before_a_name", sentence.words[: call.start]))
    rest = sentence.words[call.end :] if call and opens else ""
    party = parties.party_in(context, call.whom) if call and rest.startswith(",") else None
    hears = party and (
        parties.is_at_hand(context, party) or (party.sort == "threat" and parties.is_here(context, party))
    )
    return bool(hears and not (parties.has("no_call", rest) or _IN_APPOSITION.match(rest)))


def _as_one(line: Line, sentence: Passage) -> Passage | None:
    """ "Can you fly ahead and look?" and "Pip, count the men" are each one request, however the reader parts them."""
    context, call = line.context, call_in(line.context, sentence)
    said = sentence.words[call.end :] if call and fold(sentence.words[call.end :]) else sentence.words
    parts = line.passages_in(sentence)
    deedless = all(part.chance("speak", "ask", "chatter", "declare", "speaker", NONE) > 0.5 for part in parts)
    asked = parties.has("put_to_you", said) and (call or parties.is_in_talk(context))
    told = call and not call.start and said.startswith(",") and not deedless and not parties.has("ourselves", said)
    hearer = parties.party_in(context, call.whom) if call and told else None
    bidden = hearer and parties.is_here(context, hearer) and hearer.sort != "threat"
    parted = [part.start for part in parts] != [sentence.start]
    whole = not parties.has("and_i", sentence.words) and (bidden or (len(parts) > 1 and (asked or (call and deedless))))
    if not (whole or (parted and opens_with_a_call(context, sentence))):
        return None
    plea = max(part.chance("speak-plainly") for part in parts)
    return replace(
        sentence, chances={"speak.order" if bidden and not asked else "speak.tell": 1 - plea, "speak-plainly": plea}
    )


def _is_narrated(context: Context, clause: Passage, whom: str) -> bool:
    return (
        parties.has("narrating", clause.words)
        and bool(parties.party_in(context, whom))
        and not call_in(context, clause)
    )


def _is_only_an_object(line: Line, clause: Passage) -> bool:
    """A name that the reader has cut off from its verb calls nobody."""
    before = line.text[: clause.start].rstrip()
    named = len(clause.words.split()) == 1 and line.context.kin.names_in(clause.words)
    return bool(named) and before[-1:].isalpha() and not (parties.has("you", before) or parties.has("hailing", before))


def _unquoted(line: Line) -> Iterator[Utterance]:
    sentences = islice(_sentences(line, 0, len(line.text)), _MOST_SENTENCES)
    requests = [request for sentence in sentences if (request := _as_one(line, sentence))]
    yield from (_direct(line.context, request) for request in requests)
    for clause in (one for one in _clauses(line) if not any(map(one.overlaps, requests))):
        if said := reported(line.context, clause):
            yield said
        elif parties.has("praying", clause.words):
            yield Utterance(clause, clause.words, clause, "heaven", "reported")
        elif parties.has("speaking", clause.words):
            yield Utterance(clause, clause.words, clause, form="reported")
        elif (whom := _whom(clause)) and _is_narrated(line.context, clause, whom):
            yield Utterance(clause, clause.words.partition(whom)[2].strip(" ,:."), clause, whom, reported=True)
        elif fold(line.text[: clause.start]) in ("i", "we"):
            continue  # cut off from its subject, a deed would read as an order
        elif not (line.is_only_a_subject(clause) or _is_only_an_object(line, clause)):
            yield from (_direct(line.context, one) for one in _sentences(line, clause.start, clause.end))


def _quoted(line: Line, quotes: list[re.Match[str]]) -> Iterator[Utterance]:
    """With any "I tell her" that goes with them."""
    edges = [0, *(edge for quote in quotes for edge in quote.span()), len(line.text)]
    for quote in quotes:
        yield from (_direct(line.context, one, "quoted") for one in _sentences(line, *quote.span(1)))
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for clause in line.passages_in(Extent(start, end)):
            outside = islice(_sentences(line, max(start, clause.start), min(end, clause.end)), MOST_OF_A_KIND)
            yield from filter(None, (reported(line.context, one) for one in outside))


def _is_an_npcs(line: Line) -> bool:
    """The player may tell what somebody else says."""
    frame = fold(_QUOTE.sub(" ", double_quoted(line.text)))
    speakers = (found["before"] or found["after"] for found in phrasing("speech", "phrases", "says").finditer(frame))
    named = (rabbit for speaker in speakers for rabbit in line.context.kin.names_in(speaker))
    return any(rabbit not in line.context.table.sheets for rabbit in named) and not parties.has("i_say", frame)


def utterances_in(line: Line) -> list[Utterance]:
    """Whatever in the line may be speech. A player who uses quotes says nothing outside them."""
    if not line.of_speech:
        line.of_speech[None] = _found_in(line)
    return list(line.of_speech[None])


def _found_in(line: Line) -> list[Utterance]:
    quotes = list(islice(_QUOTE.finditer(double_quoted(line.text)), MOST_OF_A_KIND))
    if quotes and _is_an_npcs(line):
        return []
    return list(islice(_quoted(line, quotes) if quotes else _unquoted(line), MOST_OF_A_KIND))
