"""What the cast say when they are asked or pressed, and what the GM says when asked about their story."""

import zlib

from msgspec.structs import replace

from gm_assistant.content.adventure import HOME, WITH_YOU, Clue, Part, Passage, Source
from gm_assistant.gm import faces, gossip, meetings, offhand
from gm_assistant.gm.adventures import pointers, telling
from gm_assistant.gm.adventures.clues import aimed_at, introduce, is_here, is_holding_back, learn
from gm_assistant.gm.talkers import Talker, sort_of
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.effects import change_panic
from gm_assistant.world.events import GmMove
from gm_assistant.world.quest import (
    ABOUT,
    ANSWER,
    AT_LARGE,
    CAST,
    FOUND,
    GUESS,
    IN_HAND,
    OF_THEMSELVES,
    PRESSING,
    PROBING,
    SAID_ALL,
    STANCE,
    TOO_MUCH,
    Member,
    cued,
)
from gm_assistant.world.remarks import PLEDGE, Remark
from gm_assistant.world.tale import Tale, tale_of, tale_told

_OWN_WORDS = "said of the matter"


def talker_for(voice: Voice, member: Member) -> Talker | None:
    """They take the floor."""
    if member.animal:
        meetings.creature_comes(voice, member.animal)
        return Talker.creature(voice, member.animal)
    if rabbit := telling.rabbit_of(voice, member.id):
        faces.turn_to(voice, rabbit)
        return Talker.of(voice, rabbit)
    return None


def _say(talker: Talker, passage: Passage | None) -> bool:
    if text := telling.word(talker.voice, passage):
        talker.says(text, plainly=True)
    return bool(text)


def _confide(talker: Talker, clue: Clue, source: Source) -> None:
    _say(talker, source.text)
    learn(talker.voice, clue)


def press(voice: Voice, tale: Tale, act: Act) -> bool:
    """A hit at Speak Plainly gets what they were keeping back, or else what they would have told anyway."""
    member = aimed_at(voice, tale, act)
    bargaining = cued(act.cues, PLEDGE) and "confide" not in act.cues  # for something other than what they know
    held = [*tale.held_by(member, "press"), *tale.held_by(member, "ask") * (not bargaining)] if member else []
    if member and held and "come-along" not in act.cues and (talker := talker_for(voice, member)):
        _confide(talker, *held[0])
        return True
    return False


def stand_firm(voice: Voice, tale: Tale, act: Act) -> bool:
    """One who is pressed in vain for what they are keeping back answers in their own words, and shakes the rabbit."""
    member = aimed_at(voice, tale, replace(act, move=act.subject, subject=""))
    if not (member and act.subject == "speak-plainly" and PRESSING in act.cues):
        return False
    blame = (part for one in tale.subjects if one.sort == "blame" for part in tale.stance(one, member))
    written = tale.adventure.character(member.id)
    words = next(blame, written.guarded if written else None)
    if not (words and (talker := talker_for(voice, member))):
        return False
    _say(talker, words)
    voice.play.emit(GmMove(voice.say("adventure.stands-firm", npc=member.name), voice.rabbits, voice.topics(), "panic"))
    change_panic(voice.play, voice.rabbits[0], 1)
    return True


def _give(talker: Talker, tale: Tale, member: Member, clue: Clue, source: Source) -> bool:
    _confide(talker, clue, source)
    talker.first_time(f"{ABOUT}{clue.id}")
    more = any(other != clue for other, _ in tale.held_by(member, "ask"))
    talker.voice.tell(talker.voice.say("adventure.more", npc=member.name) if more else "")
    return True


def _put_off(talker: Talker, tale: Tale, member: Member | None) -> bool:
    """If they have something to hide."""
    voice, written = talker.voice, tale.adventure.character(member.id) if member else None
    if not (member and written and is_holding_back(voice, tale, member)):
        return False
    talker.first.clear()
    own = telling.word(voice, written.guarded) if talker.first_time("guarded") else ""
    talker.says(own or talker.line("adventure.guarded"), plainly=True)
    voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
    return True


def _own_words(talker: Talker, tale: Tale, member: Member | None) -> str:
    """What is on their mind, once. What a resident had to say at home is stale where the story has taken them."""
    written = tale.adventure.character(member.id) if member else None
    if not (member and written) or talker.recalls(_OWN_WORDS) == tale.text(written.says):
        return ""
    if written.starts_at == HOME and member.place not in (tale.home, WITH_YOU) and isinstance(written.says, str):
        return ""
    talker.notes(_OWN_WORDS, tale.text(written.says))
    return telling.word(talker.voice, written.says)


def _state(talker: Talker, key: str, text: str) -> bool:
    """What is said of them by name is left to the GM. Nothing is said twice as if it were new."""
    if talker.name in text and talker.rabbit:
        talker.first.clear()
        talker.voice.tell(talker.line("adventure.owns-to"), text, apart=True)
    else:
        again = not talker.first_time(key)
        talker.first.extend([*[talker.line("adventure.again")] * (again and not talker.first), text])
    return bool(text)


def _of_a_clue(talker: Talker, tale: Tale, member: Member | None, clue: Clue) -> bool:
    """They give it, guard it, go over it again, or say where it might be had."""
    held = [one for each, one in tale.held_by(member, "ask", "press") if each == clue] if member else []
    if member and (given := next((one for one in held if one.ask), None)):
        return _give(talker, tale, member, clue, given)
    if held:
        return _put_off(talker, tale, member)
    if clue not in tale.known:
        return False
    own = next((one.text for one in clue.sources if member and one.ask == member.id and tale.holds(one.when)), None)
    return _state(talker, f"{ABOUT}{clue.id}", telling.word(talker.voice, own or clue.fact))


def _has_spoken(talker: Talker, answered: bool) -> bool:
    if answered and talker.first:
        talker.says(plainly=True)
    return answered


def _key_of(line: Part) -> str:
    """A name for it that outlasts the turn."""
    return f"{STANCE}{zlib.crc32(line.text.encode()):x}"


def _stances(tale: Tale, member: Member | None, cues: tuple[str, ...]) -> list[tuple[str, Part]]:
    """The lines that are cued, each with its key."""
    found = []
    for subject, at in (map(int, cue.split(".")) for cue in cued(cues, STANCE)):
        lines = tale.lines_on(tale.subjects[subject], member) if subject < len(tale.subjects) else []
        found += [(_key_of(one), one) for one in lines[at : at + 1]]
    return found


def _take_a_stance(talker: Talker, tale: Tale, member: Member | None, cues: tuple[str, ...]) -> bool:
    """The first that they have not yet said."""
    lines = _stances(tale, member, cues)
    if not lines:
        return False
    if SAID_ALL in cues and all(talker.has_said(key) for key, _ in lines):
        talker.says(talker.line("adventure.said-all"), plainly=True)
        return True
    key, passage = next((one for one in lines if not talker.has_said(one[0])), lines[0])
    return _has_spoken(talker, _state(talker, key, telling.word(talker.voice, passage)))


def _hint_at_more(talker: Talker, tale: Tale, member: Member, remark: Remark) -> None:
    voice = talker.voice
    if PRESSING in remark.cues and is_holding_back(voice, tale, member):
        voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
    elif tale.held_by(member, "ask") and talker.first_time("more"):
        voice.tell(voice.say("adventure.more", npc=member.name))


def _to_the_point(talker: Talker, tale: Tale, member: Member | None, remark: Remark) -> bool:
    """Whatever is written that answers it."""
    voice = talker.voice
    passages = {f"{ANSWER}{n}": one.text for n, one in enumerate(tale.adventure.answers)}
    due = (cue for cue in remark.cues if cue in passages and (remark.manner == "ask" or not talker.has_said(cue)))
    answered = [_state(talker, cue, telling.word(voice, passages[cue])) for cue in due]
    for clue in filter(None, map(tale.adventure.clue, cued(remark.cues, ABOUT))):
        answered.append(_of_a_clue(talker, tale, member, clue))
    return _has_spoken(talker, any(answered))


def _seeks_advice(remark: Remark) -> bool:
    return remark.matter == "advice" or (remark.frame.subject == "me" and remark.frame.seeks in ("what", "place"))


def _in_passing(talker: Talker, remark: Remark) -> str:
    """An answer that gives nothing away, and that nothing to come can contradict."""
    frame = remark.frame
    if cued(remark.cues, ABOUT) and frame.seeks != "proposal":
        return offhand.declined(talker, remark)
    if remark.gist and sort_of(talker.voice, remark) == "mind":
        return offhand.by_its_sort(talker, remark)
    if (
        frame.subject in ("you", "yours")
        and frame.tense != "past"
        and frame.seeks not in ("why", "count")
        and GUESS not in remark.cues
    ):
        own = gossip.yes_or_no(talker, remark, remark.query) if remark.query and not remark.gist else ""
        return own or offhand.by_its_sort(talker, remark)
    if (frame.subject == "me" and frame.seeks == "whether" and remark.gist) or frame.seeks in (
        "proposal",
        "supposing",
        "view",
        "price",
        "tag",
        "denial",
    ):
        return offhand.by_its_sort(talker, remark)
    return offhand.declined(talker, remark)


def _at_large(talker: Talker, tale: Tale, member: Member | None, remark: Remark) -> bool:
    """A clue that is still to be had, or else their own view of the matter, or else where to try."""
    talker.first.extend([talker.line("besides.greet")] * (remark.manner == "greet" and bool(remark.form)))
    if member and (held := tale.held_by(member, "ask")):
        return _give(talker, tale, member, *held[0])
    if _seeks_advice(remark):
        talker.says(pointers.in_their_words(talker, tale) or talker.line("adventure.advice"), plainly=True)
    elif own := _own_words(talker, tale, member):
        talker.says(own, plainly=True)
    elif not _put_off(talker, tale, member):
        if remark.manner != "ask":
            return False
        lead = "" if talker.animal else pointers.in_their_words(talker, tale)
        talker.says(talker.line("adventure.no-more"), lead, plainly=True)
    return True


def _of_a_neighbour(talker: Talker, tale: Tale, member: Member | None, other: Member | None) -> bool:
    """Between two of the cast there is a story, which an opinion drawn at random might belie."""
    if not (member and other):
        return False
    shared = (clue for clue in reversed(tale.known) if {member, other} <= {*tale.named_in(*tale.parts(clue.fact))})
    if clue := next(shared, None):
        return _has_spoken(talker, _of_a_clue(talker, tale, member, clue))
    talker.says(talker.line("adventure.of-another", words=other.name), plainly=True)
    return True


def _of_their_part(talker: Talker, tale: Tale, member: Member, *, first: bool) -> str:
    """Something that they have not yet said of the matter at large, or of themselves, which may come `first`."""
    own = [one for one in tale.subjects if one.who == member.id]
    subjects = [*own, *tale.subjects[:1]] if first else [*tale.subjects[:1], *own]
    lines = (part for subject in subjects for part in tale.stance(subject, member))
    unsaid = next((part for part in lines if talker.first_time(_key_of(part))), None)
    return telling.word(talker.voice, unsaid) or _own_words(talker, tale, member) * first


def _fall_short(talker: Talker, tale: Tale, member: Member | None, remark: Remark) -> bool:
    """They answer as well as they can. A clue that was not asked for is only hinted at."""
    frame, held = remark.frame, tale.held_by(member, "ask") if member else []
    theirs = (frame.subject in ("you", "yours") or "you" in remark.cues) and (
        (frame.tense == "past" and frame.subject == "you") or frame.seeks in ("why", "means")
    )
    sought = cued(remark.cues, ABOUT)
    if (theirs or sought or sort_of(talker.voice, remark) == "accuse") and _put_off(talker, tale, member):
        return True
    if member and frame.seeks in PROBING and (own := _of_their_part(talker, tale, member, first=theirs)):
        talker.says(own, plainly=True)
        _hint_at_more(talker, tale, member, remark)
        return True
    if remark.manner != "ask" or (frame.subject == "you" and not (theirs or held or sought)):
        return False
    if remark.matter == "rabbit" and frame.seeks in ("about", "view", "nature") and not sought and talker.rabbit:
        return _of_a_neighbour(talker, tale, member, tale.member_who_is(remark.inquiry.rabbit))
    told = _in_passing(talker, remark)
    pointing = sought and not theirs
    talker.says(told, pointers.in_their_words(talker, tale, sought) if pointing else "", plainly=True)
    if member:
        _hint_at_more(talker, tale, member, remark)
    return True


def _hear_of(talker: Talker, tale: Tale, member: Member | None, clue: Clue) -> bool:
    """It is no news to one who could have told it, or whom it is about."""
    fact = tale.text(clue.fact)
    theirs = [one for one in clue.sources if one.means in ("ask", "press") and tale.member(one.of) == member]
    if any(one.press for one in theirs):
        talker.says(talker.line("adventure.found-out"), plainly=True)
    elif theirs or talker.name in fact or not talker.first_time(f"{FOUND}{clue.id}"):
        talker.says(talker.line("adventure.no-news"), pointers.in_their_words(talker, tale), plainly=True)
    else:
        talker.says(talker.line("adventure.news"), pointers.in_their_words(talker, tale), plainly=True)
    return True


def _answered(talker: Talker, tale: Tale, member: Member | None, remark: Remark) -> bool:
    if _take_a_stance(talker, tale, member, remark.cues):
        if member:
            _hint_at_more(talker, tale, member, remark)
        return True
    if remark.matter in ("secret", "honest") and _put_off(talker, tale, member):
        return True
    if _to_the_point(talker, tale, member, remark):
        return True
    if found := next(map(tale.adventure.clue, cued(remark.cues, FOUND)), None):
        return _hear_of(talker, tale, member, found)
    if TOO_MUCH in remark.cues:
        talker.says(talker.line("adventure.too-much"), _own_words(talker, tale, member), plainly=True)
        talker.voice.advise(pointers.pointer(talker.voice, tale))
        return True
    if remark.matter == "health":
        talker.says(talker.line("adventure.health"), _own_words(talker, tale, member), plainly=True)
        return True
    if remark.matter in OF_THEMSELVES:
        own = _own_words(talker, tale, member)
        named = own and remark.matter in ("name", "introduction")
        talker.first.extend(
            filter(None, [talker.line("name" if talker.rabbit else "name.creature") if named else "", own])
        )
        return _has_spoken(talker, bool(talker.first))
    if AT_LARGE in remark.cues and not cued(remark.cues, ABOUT):
        return _at_large(talker, tale, member, remark)
    return _fall_short(talker, tale, member, remark)


def answer(voice: Voice, tale: Tale, act: Act) -> bool:
    """Returns whether the remark was of the matter in hand, and has been answered."""
    remark, threat = Remark.of(act), voice.stage.threat
    member = next(map(tale.member, cued(remark.cues, CAST)), None)
    if IN_HAND not in remark.cues or (threat and threat.pressing):
        return False
    if member and not is_here(voice, member) and (member.animal or remark.to.rabbit is None):
        return False
    talker = talker_for(voice, member) if member and is_here(voice, member) else meetings.hearer(voice, remark)
    if talker is None:
        return True
    if member:
        introduce(voice, tale, member)
    if not _answered(talker, tale, member, remark):
        return False
    talker.first_time("greeted")
    faces.note_talk(voice, matter="errand")
    return True


def _how_it_stands(voice: Voice, tale: Tale) -> list[Passage | None]:
    if ending := next((one for one in tale.adventure.endings if one.id in tale.marks), None):
        return [ending.deed, ending.thread]
    here = tale.place(tale.beat.at) == voice.stage.place_name
    return [(tale.beat.scene if here else None) or tale.beat.text, tale.beat.task]


def wonder(voice: Voice, act: Act) -> None:
    """A question for the GM that is the adventure's to answer, and so is not left to chance.

    Once it is over, one who is asked is the act's target.
    """
    if (tale := tale_of(voice) or tale_told(voice)) is None:
        return
    if member := next(map(tale.member, cued(act.cues, CAST)), None):
        manner = "holding-back" if tale.held_by(member, "press") else "unreadable"
        voice.advise(voice.aside(f"adventure.{manner}", None, npc=member.name))
        return
    if act.targets and cued(act.cues, STANCE):
        faces.turn_to(voice, act.targets[0])
        _take_a_stance(Talker.of(voice, act.targets[0]), tale, tale.member_who_is(act.targets[0]), act.cues)
        return
    sought = cued(act.cues, ABOUT)
    written: list[Passage | None] = [
        one.text for n, one in enumerate(tale.adventure.answers) if f"{ANSWER}{n}" in act.cues
    ]
    written += [passage for _, passage in _stances(tale, None, act.cues)[:1]]
    if AT_LARGE in act.cues:
        written = _how_it_stands(voice, tale)
    told = " ".join(map(tale.text, (*written, *(clue.fact for clue in tale.known if clue.id in sought))))
    if told and act.targets:
        faces.turn_to(voice, act.targets[0])
        talker, member = Talker.of(voice, act.targets[0]), tale.member_who_is(act.targets[0])
        clue = next((one for one in tale.known if one.id in sought), None)
        _has_spoken(talker, _of_a_clue(talker, tale, member, clue) if clue else _state(talker, act.cues[0], told))
    elif told:
        voice.advise(told)
    elif voice.stage.quest:
        voice.advise(f"{voice.aside('adventure.unknown')} {pointers.pointer(voice, tale, sought)}")
    else:
        voice.advise(voice.aside("adventure.never-known"))
