"""What the cast say when they are asked, or pressed."""

from gm_assistant.content.adventure import Character, Clue, Passage, Source
from gm_assistant.gm import faces, gossip, meetings, offhand
from gm_assistant.gm.adventures import pointers, telling
from gm_assistant.gm.adventures.clues import aimed_at, introduce, is_here, is_holding_back, learn
from gm_assistant.gm.talkers import Talker, once_a_scene, sort_of
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world.quest import ABOUT, AT_LARGE, CAST, GUESS, IN_HAND, OWN_WORDS, TOPIC, Member, cued
from gm_assistant.world.remarks import Remark
from gm_assistant.world.tale import Tale

_OF_FACT = (
    "about",
    "what",
    "who",
    "identity",
    "place",
    "why",
    "event",
    "means",
    "sense",
    "looks",
    "",
)  # what a clue could be the answer to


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
    held = [*tale.held_by(member, "press"), *tale.held_by(member, "ask")] if member else []
    if member and held and (talker := talker_for(voice, member)):
        _confide(talker, *held[0])
        return True
    return False


def _give(talker: Talker, tale: Tale, member: Member, clue: Clue, source: Source) -> bool:
    _confide(talker, clue, source)
    talker.first_time(f"{ABOUT}{clue.id}")
    more = any(other != clue for other, _ in tale.held_by(member, "ask"))
    talker.voice.tell(talker.voice.say("adventure.more", npc=member.name) if more else "")
    return True


def _put_off(talker: Talker, tale: Tale, member: Member, written: Character) -> bool:
    """If they have something to hide."""
    voice = talker.voice
    if not is_holding_back(voice, tale, member):
        return False
    own = telling.word(voice, written.guarded) if talker.first_time("guarded") else ""
    talker.says(own or talker.line("adventure.guarded"), plainly=True)
    voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
    return True


def _has_own_words(talker: Talker, tale: Tale, written: Character) -> bool:
    """True once a scene."""
    says = tale.text(written.says)
    return bool(says) and talker.first_time(says[:40])


def _to_the_point(talker: Talker, tale: Tale, member: Member, written: Character, remark: Remark) -> bool:
    """The first thing that is written for them, of those that the remark is cued to."""
    held = {f"{ABOUT}{clue.id}": (clue, source) for clue, source in tale.held_by(member, "press", "ask")[::-1]}
    topics = {f"{TOPIC}{n}": topic.text for n, topic in enumerate(written.talk)}
    for cue in remark.cues:
        if cue in topics and (talker.first_time(cue) or remark.frame.seeks == "about"):
            return _say(talker, topics[cue])
        if remark.manner == "ask" and cue in held:
            given = held[cue][1].means == "ask"
            return _give(talker, tale, member, *held[cue]) if given else _put_off(talker, tale, member, written)
        if remark.manner == "ask" and cue == OWN_WORDS and _has_own_words(talker, tale, written):
            return _say(talker, written.says)
    return False


def _retell(talker: Talker, tale: Tale, member: Member, remark: Remark) -> bool:
    """Their own account of a clue that has been found."""
    known = (clue for clue in map(tale.adventure.clue, cued(remark.cues, ABOUT)) if clue and clue in tale.known)
    own = ((clue.id, one) for clue in known for one in clue.sources if one.ask == member.id and tale.holds(one.when))
    key, source = next(own, ("", None))
    if not (source and remark.frame.seeks in _OF_FACT and talker.first_time(f"retold {key}")):
        return False
    talker.first.extend([] if talker.first_time(f"{ABOUT}{key}") else [talker.line("adventure.again")])
    return _say(talker, source.text)


def _recall(talker: Talker, tale: Tale, remark: Remark) -> bool:
    """A clue that has been found, if it is asked after. One that is about them is told by the GM."""
    told = (clue for clue in map(tale.adventure.clue, cued(remark.cues, ABOUT)) if clue and clue in tale.known)
    facts = [tale.text(clue.fact) for clue in told]
    fact = next((one for one in facts if talker.name in one and remark.frame.subject == "you"), "".join(facts[:1]))
    if not (fact and remark.frame.seeks in (*_OF_FACT, "whether", "tag") and talker.first_time(fact[:40])):
        return False
    if remark.frame.subject == "you" and remark.frame.tense and talker.name not in fact:
        return False
    if GUESS in remark.cues and remark.frame.subject != "you" and talker.name in fact:
        return False  # to own to it would seem to answer a guess about another
    if talker.name in fact:
        talker.voice.tell(talker.line("adventure.owns-to"), fact, apart=True)
    else:
        talker.says(talker.line("adventure.known"), fact, plainly=True)
    return True


def _seeks_advice(remark: Remark) -> bool:
    return remark.matter == "advice" or (remark.frame.subject == "me" and remark.frame.seeks in ("what", "place"))


def _in_passing(talker: Talker, remark: Remark) -> str:
    """An answer that gives nothing away, and that nothing to come can contradict."""
    if remark.query and remark.form != "tag?" and GUESS not in remark.cues and not remark.gist:
        return gossip.yes_or_no(talker, remark, remark.query) or offhand.by_its_sort(talker, remark)
    personal = remark.frame.subject == "you" and remark.gist and sort_of(talker.voice, remark) != "witness"
    hedged = offhand.hedged(talker, remark) if remark.manner == "ask" and not personal else ""
    return hedged or offhand.by_its_sort(talker, remark)


def _at_large(talker: Talker, tale: Tale, member: Member, written: Character, remark: Remark) -> bool:
    """A clue that is still to be had, or else what is known of the topic, or else their own view of the matter."""
    frame, topical = remark.frame, remark.frame.seeks == "about" and bool(remark.frame.terms)
    talker.first.extend([talker.line("besides.greet")] * (remark.manner == "greet" and bool(remark.form)))
    if held := tale.held_by(member, "ask"):
        return _give(talker, tale, member, *held[0])
    if topical and (_retell(talker, tale, member, remark) or _recall(talker, tale, remark)):
        return True
    if _seeks_advice(remark):
        return False
    if _has_own_words(talker, tale, written):
        talker.first.extend([talker.line("adventure.little", words=talker.echo(remark))] if topical else [])
        return _say(talker, written.says)
    return frame.subject != "me" and _put_off(talker, tale, member, written)


def _as_one_of_the_cast(talker: Talker, tale: Tale, member: Member, written: Character, remark: Remark) -> bool:
    if remark.matter == "health":
        says = telling.word(talker.voice, written.says) if _has_own_words(talker, tale, written) else ""
        talker.says(talker.line("adventure.health"), says, plainly=True)
        return True
    if remark.matter in ("secret", "honest") and _put_off(talker, tale, member, written):
        return True
    if _to_the_point(talker, tale, member, written, remark):
        return True
    frame, held = remark.frame, tale.held_by(member, "ask")
    if AT_LARGE in remark.cues:
        return _at_large(talker, tale, member, written, remark)
    probing = frame.subject == "you" and frame.seeks and (frame.tense == "past" or frame.seeks in ("why", "means"))
    probing = (
        probing or sort_of(talker.voice, remark) == "accuse" or (not held and frame.seeks in ("why", "who", "event"))
    )
    if probing and _put_off(talker, tale, member, written):
        return True
    aside = remark.manner != "ask" or (frame.subject == "you" and frame.seeks not in (*_OF_FACT, "whether"))
    if aside and not any(clue.id in cued(remark.cues, ABOUT) for clue, _ in held):
        return False
    if not held:
        theirs = frame.subject == "you" and frame.tense == "past" and frame.seeks in _OF_FACT
        return theirs and _has_own_words(talker, tale, written) and _say(talker, written.says)
    may_answer = frame.seeks in _OF_FACT and frame.subject != "you" and remark.manner == "ask"
    own = () if may_answer else (_in_passing(talker, remark),)
    talker.first.extend(
        [*own, talker.line("adventure.besides" if own else "adventure.so-far", words=talker.echo(remark))]
    )
    return _give(talker, tale, member, *held[0])


def _fall_short(talker: Talker, tale: Tale, remark: Remark) -> None:
    """With a word on where to try, now and then."""
    at_large = AT_LARGE in remark.cues
    lead = not talker.animal and (at_large or (remark.frame.subject != "you" and once_a_scene(talker.voice, "pointed")))
    blank = "adventure.advice" if _seeks_advice(remark) else "adventure.no-more"
    told = talker.line(blank) if at_large else _in_passing(talker, remark)
    talker.says(told, pointers.in_their_words(talker, tale) if lead else "", plainly=True)


def answer(voice: Voice, tale: Tale, act: Act) -> bool:
    """Returns whether the remark was of the matter in hand, and has been answered."""
    remark, threat = Remark.of(act), voice.stage.threat
    member = next(map(tale.member, cued(remark.cues, CAST)), None)
    if IN_HAND not in remark.cues or (threat and threat.pressing) or (member and not is_here(voice, member)):
        return False
    talker = talker_for(voice, member) if member else meetings.hearer(voice, remark)
    if talker is None:
        return member is None
    written = tale.adventure.character(member.id) if member else None
    if member:
        introduce(voice, tale, member)
    if not (member and written and _as_one_of_the_cast(talker, tale, member, written, remark)):
        if remark.manner != "ask":
            return False
        if not ((member and _retell(talker, tale, member, remark)) or _recall(talker, tale, remark)):
            _fall_short(talker, tale, remark)
    talker.first_time("greeted")
    faces.note_talk(voice, matter="errand")
    return True
