"""Which of an adventure's subjects a sentence is about: by its own words, or else by what was said before it."""

import re
from enum import Enum
from functools import lru_cache
from itertools import islice

from gm_assistant.content.adventure import Subject
from gm_assistant.narration.inquiries import SEXED
from gm_assistant.narration.lexicon import stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import Saying, is_a_charge, telling
from gm_assistant.narration.ways import roots, says
from gm_assistant.text import fold
from gm_assistant.world.events import Told
from gm_assistant.world.quest import Member
from gm_assistant.world.tale import Tale

_AS_NOUNS = {"does": "does", "ground": "ground", "leaves": "leaf"}  # which would be stemmed as verbs
_HAVING = (" you have", " you have any", " you get any")  # before what is the hearer's, and not another's
_FIRST_FEW = 2
_LATELY = 3  # turns


class By(float, Enum):
    """How a subject is found, as a measure of how surely it is meant."""

    A_CHARGE = 1.6
    A_PHRASE = 1.2
    A_WORD = 1.0
    THEIR_STATE = 0.9  # a word for their feelings, or for something of theirs
    A_NAME = 0.8
    THE_REST_OF_THE_LINE = 0.7
    THEMSELVES = 0.65
    LIKENESS = 0.62  # to questions that name it
    THE_LAST_ANSWER = 0.6
    THE_LAST_QUESTION = 0.55
    A_MENTION = 0.25  # in the last reply
    THE_MATTER = 0.05  # at large, for want of anything better
    THEIR_PART = 0.03
    NOTHING = 0.0


Meant = dict[int, By]  # by the number of the subject


@lru_cache(maxsize=4_096)
def _stems(text: str) -> str:
    words = fold(re.sub(r"['’]s\b", "", text)).split()
    return f" {' '.join(_AS_NOUNS.get(word) or stem(word) for word in words)} "


@lru_cache(maxsize=2_048)
def _only_asks(word: str) -> bool:
    return " " not in word and parties.has("open", word)


def naming(tale: Tale, subject: Subject) -> list[str]:
    """The name of the one that it is about, and "chief" if they are."""
    if not subject.who:
        return []
    written = tale.adventure.character(subject.who)
    return [*roots(tale.member(subject.who).name)[-1:], *["chief"] * bool(written and written.role == "chief")]


def mention(tale: Tale, subject: Subject, words: str) -> By:
    said = _stems(words)
    if phrases := [_stems(one) for one in subject.about if _stems(one) in said and not _only_asks(one)]:
        return By.A_PHRASE if any(" " in one.strip() for one in phrases) else By.A_WORD
    return By.A_NAME if any(f" {name} " in said for name in naming(tale, subject)) else By.NOTHING


def is_theirs(tale: Tale, subject: Subject, member: Member | None) -> bool:
    return bool(member and subject.who and tale.member(subject.who).id == member.id)


def lately(line: Line) -> list[tuple[str, str]]:
    """The last few lines, each with its reply, latest first."""
    turns = islice(line.context.past(), _LATELY)
    return [(one.line, " ".join(event.text for event in one.events if isinstance(event, Told))) for one in turns]


def is_in(text: str, told: str) -> bool:
    """An attribution may part its first sentence from the rest."""
    return fold(re.split(r"[.!?] ", text)[-1]) in fold(told)


def _sex_in(words: str) -> str | None:
    return next((SEXED[word] for word in fold(words).split() if word in SEXED), None)


def _of_themselves(tale: Tale, subject: Subject, said: Saying) -> By:
    if mention(tale, subject, said.words) >= By.A_WORD:
        return By.A_WORD if said.is_of_them else By.THEIR_STATE
    elsewhere = says("this_business", said.words) or _sex_in(said.words)
    probing = said.is_personal and said.frame.seeks == "why" and not elsewhere
    return By.THEMSELVES if probing or says("of_yourself", said.words) else By.NOTHING


def _named(tale: Tale, subject: Subject, member: Member | None, said: Saying) -> By:
    words = said.words
    if subject.sort == "blame":
        if member and says("their_whereabouts", words):
            return By.THEMSELVES
        doing = said.is_personal and said.frame.seeks in ("whether", "tag", "denial", "why", "")
        return (
            By.A_CHARGE if member and (is_a_charge(words) or (doing and mention(tale, subject, words))) else By.NOTHING
        )
    if subject.sort == "feelings":
        return By.THEIR_STATE if member and says("feeling", words) else By.NOTHING
    if is_theirs(tale, subject, member):
        return _of_themselves(tale, subject, said)
    if subject is tale.matter and says("the_whole_matter", words):
        return By.A_NAME
    if subject.who and says("their_own", words) and mention(tale, subject, words) >= By.A_WORD:
        return By.NOTHING
    owning = (*_HAVING, *[" your"] * (not (member and tale.stance(subject, member))))
    if subject.who and any(f"{own}{_stems(one)}" in _stems(words) for one in subject.about for own in owning):
        return By.NOTHING
    return mention(tale, subject, words)


def named_by(line: Line, tale: Tale, member: Member | None, said: Saying) -> Meant:
    """By the sentence itself, in which any name for a thing that is here stands for its full name."""
    here = (prop for prop in tale.props if tale.place(prop.at) == line.context.stage.place_name)
    things = (prop.name for prop in here if any(_stems(name) in _stems(said.words) for name in prop.also))
    names = _mentioned(tale, None, " , ".join(things), By.A_NAME)
    elsewhere = member and tale.is_out_of_place(member, line.context.stage.place_name)
    subjects = ((n, one) for n, one in enumerate(tale.subjects) if not (elsewhere and one.sort == "feelings"))
    return names | {n: by for n, one in subjects if (by := _named(tale, one, member, said))}


def _mentioned(tale: Tale, member: Member | None, words: str, by: By) -> Meant:
    """The hearer's own name is only there to hail them."""
    least = ((n, one, By.A_WORD if is_theirs(tale, one, member) else By.A_NAME) for n, one in enumerate(tale.subjects))
    return {n: by for n, one, enough in least if not one.sort and mention(tale, one, words) >= enough}


def _for_a_pronoun(tale: Tale, member: Member | None, meant: Meant, sex: str | None) -> Meant:
    """A "he" or a "she" is one of the cast who fits, or else whoever the other subjects are about."""
    if sex is None:
        return meant
    people = {n: subject for n in meant if (subject := tale.subjects[n]).who}
    fitting = (
        n
        for n, one in people.items()
        if not is_theirs(tale, one, member) and tale.member(one.who or "").sex in (sex, None)
    )
    others = {n: by for n, by in meant.items() if n not in people or is_theirs(tale, people[n], member)}
    likeliest = max(fitting, key=lambda n: (meant[n], -n), default=None)
    return others if likeliest is None else {likeliest: max(meant[likeliest], By.THE_LAST_QUESTION)}


def _of_a_turn(tale: Tale, member: Member | None, asked: str, told: str) -> Meant:
    answered = (
        n
        for n, one in enumerate(tale.subjects)
        if any(is_in(tale.text(part), told) for part in tale.lines_on(one, member))
    )
    return {
        **_mentioned(tale, member, " ".join(re.findall(r'"([^"]*)"', told)) or told, By.A_MENTION),
        **_mentioned(tale, member, asked, By.THE_LAST_QUESTION),
        **{n: By.THE_LAST_ANSWER for n in answered if not tale.subjects[n].sort},
    }


def _the_stranger(tale: Tale, member: Member | None, sex: str) -> Meant:
    """A "she" who needs no naming is the one that it is all about, who comes among the first subjects."""
    for n, one in enumerate(tale.subjects[:_FIRST_FEW]):
        written = tale.adventure.character(one.who or "")
        if written and not (written.is_resident or is_theirs(tale, one, member)) and tale.member(written.id).sex == sex:
            return {n: By.THE_LAST_QUESTION}
    return {}


def _as_before(line: Line, tale: Tale, member: Member | None, said: Saying) -> Meant:
    """Those of the rest of the line, or else of the last turns, if it goes on from them."""
    sex, rest = _sex_in(said.words), f"{line.text[: said.extent.start]} {line.text[said.extent.end :]}"
    beside = _mentioned(tale, member, rest, By.THE_REST_OF_THE_LINE)
    if member and says("feeling", rest):
        beside |= {n: By.THE_REST_OF_THE_LINE for n, one in enumerate(tale.subjects) if one.sort == "feelings"}
    if beside := _for_a_pronoun(tale, member, beside, sex):
        return beside
    turns, pronoun = lately(line), says("going_back", said.words)
    echoed = turns and telling(said.words) & telling(turns[0][1]) & line.context.scene.library.nouns.known.keys()
    if not (pronoun or echoed or said.is_of_their_past or says("asking_on", said.words)):
        return {}
    each = (
        _for_a_pronoun(tale, member, _of_a_turn(tale, member, *turn), sex) for turn in turns[: None if pronoun else 1]
    )
    found = next(filter(None, each), {})
    asked = turns[0][0] if turns else ""
    in_mind = (n for n, by in found.items() if by == By.THE_LAST_ANSWER or mention(tale, tale.subjects[n], asked))
    if sex and not any(tale.subjects[n].who for n in in_mind):
        return _the_stranger(tale, member, sex) or found
    return found


def guessed(line: Line, tale: Tale, member: Member | None, said: Saying, like: str) -> Meant:
    """For a question that names none, given questions that are `like` it. The first is the matter at large."""
    if says("seeking_advice", said.words):
        return {}
    recent, last_resorts = _as_before(line, tale, member, said), {}
    if member and tale.matter and (said.is_of_their_past if recent else says("going_back", said.words)):
        blame = (n for n, one in enumerate(tale.subjects) if one.sort == "blame" and recent)
        last_resorts = {**dict.fromkeys(blame, By.THEIR_PART), 0: By.THE_MATTER}
    task = tale.text(tale.beat.task) * says("this_business", said.words)
    in_hand = _mentioned(tale, member, task, By.THE_LAST_ANSWER)
    alike = _mentioned(tale, member, like * bool(member and telling(said.words)), By.LIKENESS)
    by_likeness = {n: by for n, by in alike.items() if not tale.subjects[n].who or n in recent or not n}
    return {**last_resorts, **recent, **in_hand, **{n: max(by, recent.get(n, by)) for n, by in by_likeness.items()}}
