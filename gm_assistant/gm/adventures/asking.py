"""What the cast say when they are spoken to."""

from gm_assistant.content.adventure import Clue
from gm_assistant.gm import faces, meetings, offhand, surmises
from gm_assistant.gm.adventures import pointers, telling
from gm_assistant.gm.adventures.clues import introduce, is_here
from gm_assistant.gm.adventures.confiding import (
    give,
    has_spoken,
    hint_at_more,
    of_a_clue,
    own_words,
    put_off,
    state,
    talker_for,
)
from gm_assistant.gm.adventures.stances import of_their_part, take_a_stance
from gm_assistant.gm.talkers import Talker, sort_of
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world.quest import (
    ABOUT,
    ANSWER,
    AT_LARGE,
    CAST,
    FOUND,
    GUESS,
    IN_HAND,
    OF_THEMSELVES,
    PROBING,
    TOO_MUCH,
    Member,
    cued,
)
from gm_assistant.world.remarks import Remark
from gm_assistant.world.tale import Tale


def _to_the_point(talker: Talker, tale: Tale, member: Member | None, remark: Remark) -> bool:
    """Whatever is written that answers it."""
    voice = talker.voice
    passages = {f"{ANSWER}{n}": one.text for n, one in enumerate(tale.adventure.answers)}
    due = (cue for cue in remark.cues if cue in passages and (remark.manner == "ask" or not talker.has_said(cue)))
    answered = [state(talker, cue, telling.word(voice, passages[cue])) for cue in due]
    for clue in filter(None, map(tale.adventure.clue, cued(remark.cues, ABOUT))):
        answered.append(of_a_clue(talker, tale, member, clue))
    return has_spoken(talker, any(answered))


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
        own = surmises.yes_or_no(talker, remark, remark.query) if remark.query and not remark.gist else ""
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
        return give(talker, tale, member, *held[0])
    if _seeks_advice(remark):
        talker.says(pointers.in_their_words(talker, tale) or talker.line("adventure.advice"), plainly=True)
    elif own := own_words(talker, tale, member):
        talker.says(own, plainly=True)
    elif not put_off(talker, tale, member):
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
        return has_spoken(talker, of_a_clue(talker, tale, member, clue))
    talker.says(talker.line("adventure.of-another", words=other.name), plainly=True)
    return True


def _fall_short(talker: Talker, tale: Tale, member: Member | None, remark: Remark) -> bool:
    """They answer as well as they can. A clue that was not asked for is only hinted at."""
    frame, held = remark.frame, tale.held_by(member, "ask") if member else []
    theirs = (frame.subject in ("you", "yours") or "you" in remark.cues) and (
        (frame.tense == "past" and frame.subject == "you") or frame.seeks in ("why", "means")
    )
    sought = cued(remark.cues, ABOUT)
    if (theirs or sought or frame.seeks == "who" or sort_of(talker.voice, remark) == "accuse") and put_off(
        talker, tale, member
    ):
        return True
    if member and frame.seeks in PROBING and (own := of_their_part(talker, tale, member, first=theirs)):
        talker.says(own, plainly=True)
        hint_at_more(talker, tale, member, remark)
        return True
    if remark.manner != "ask" or (frame.subject == "you" and not (theirs or held or sought)):
        return False
    if remark.matter == "rabbit" and frame.seeks in ("about", "view", "nature") and not sought and talker.rabbit:
        return _of_a_neighbour(talker, tale, member, tale.member_who_is(remark.inquiry.rabbit))
    told = _in_passing(talker, remark)
    pointing = sought and not theirs
    talker.says(told, pointers.in_their_words(talker, tale, sought) if pointing else "", plainly=True)
    if member:
        hint_at_more(talker, tale, member, remark)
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
    if take_a_stance(talker, tale, member, remark.cues):
        if member:
            hint_at_more(talker, tale, member, remark)
        return True
    if remark.matter in ("secret", "honest") and put_off(talker, tale, member):
        return True
    if _to_the_point(talker, tale, member, remark):
        return True
    if found := next(map(tale.adventure.clue, cued(remark.cues, FOUND)), None):
        return _hear_of(talker, tale, member, found)
    if TOO_MUCH in remark.cues:
        talker.says(talker.line("adventure.too-much"), own_words(talker, tale, member), plainly=True)
        talker.voice.advise(pointers.pointer(talker.voice, tale))
        return True
    if remark.matter == "health":
        talker.says(talker.line("adventure.health"), own_words(talker, tale, member), plainly=True)
        return True
    if remark.matter in OF_THEMSELVES:
        own = own_words(talker, tale, member)
        named = own and remark.matter in ("name", "introduction")
        talker.first.extend(
            filter(None, [talker.line("name" if talker.rabbit else "name.creature") if named else "", own])
        )
        return has_spoken(talker, bool(talker.first))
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
