"""How one of the cast gives a clue, guards it, or says it again."""

from gm_assistant.content.adventure import HOME, WITH_YOU, Clue, Passage, Source
from gm_assistant.gm import faces, meetings
from gm_assistant.gm.adventures import telling
from gm_assistant.gm.adventures.clues import is_holding_back, learn
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.world.quest import (
    ABOUT,
    PRESSING,
    Member,
)
from gm_assistant.world.remarks import Remark
from gm_assistant.world.tale import Tale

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


def say(talker: Talker, passage: Passage | None) -> bool:
    if text := telling.word(talker.voice, passage):
        talker.says(text, plainly=True)
    return bool(text)


def confide(talker: Talker, clue: Clue, source: Source) -> None:
    say(talker, source.text)
    learn(talker.voice, clue)


def give(talker: Talker, tale: Tale, member: Member, clue: Clue, source: Source) -> bool:
    confide(talker, clue, source)
    talker.first_time(f"{ABOUT}{clue.id}")
    more = any(other != clue for other, _ in tale.held_by(member, "ask"))
    talker.voice.tell(talker.voice.say("adventure.more", npc=member.name) if more else "")
    return True


def put_off(talker: Talker, tale: Tale, member: Member | None) -> bool:
    """If they have something to hide."""
    voice, written = talker.voice, tale.adventure.character(member.id) if member else None
    if not (member and written and is_holding_back(voice, tale, member)):
        return False
    talker.first.clear()
    own = telling.word(voice, written.guarded) if talker.first_time("guarded") else ""
    talker.says(own or talker.line("adventure.guarded"), plainly=True)
    voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
    return True


def own_words(talker: Talker, tale: Tale, member: Member | None) -> str:
    """What is on their mind, once. What a resident had to say at home is stale where the story has taken them."""
    written = tale.adventure.character(member.id) if member else None
    if not (member and written) or talker.recalls(_OWN_WORDS) == tale.text(written.says):
        return ""
    sent_off = written.starts_at == HOME and member.place not in (tale.home, WITH_YOU)
    if (sent_off or tale.is_out_of_place(member, talker.voice.stage.place_name)) and isinstance(written.says, str):
        return ""
    talker.notes(_OWN_WORDS, tale.text(written.says))
    return telling.word(talker.voice, written.says)


def state(talker: Talker, key: str, text: str) -> bool:
    """What is said of them by name is left to the GM. Nothing is said twice as if it were new."""
    if talker.name in text and talker.rabbit:
        talker.first.clear()
        talker.voice.tell(talker.line("adventure.owns-to"), text, apart=True)
    else:
        again = not talker.first_time(key)
        talker.first.extend([*[talker.line("adventure.again")] * (again and not talker.first), text])
    return bool(text)


def of_a_clue(talker: Talker, tale: Tale, member: Member | None, clue: Clue) -> bool:
    """They give it, guard it, go over it again, or say where it might be had."""
    held = [one for each, one in tale.held_by(member, "ask", "press") if each == clue] if member else []
    if member and (given := next((one for one in held if one.ask), None)):
        return give(talker, tale, member, clue, given)
    if held:
        return put_off(talker, tale, member)
    if clue not in tale.known:
        return False
    spoken = (one for one in clue.sources if one.means in ("ask", "press") and tale.member(one.of) == member)
    own = next((one.text for one in spoken if tale.holds(one.when)), None)
    return state(talker, f"{ABOUT}{clue.id}", telling.word(talker.voice, own or clue.fact))


def has_spoken(talker: Talker, answered: bool) -> bool:
    if answered and talker.first:
        talker.says(plainly=True)
    return answered


def hint_at_more(talker: Talker, tale: Tale, member: Member, remark: Remark) -> None:
    voice = talker.voice
    if PRESSING in remark.cues and is_holding_back(voice, tale, member):
        voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
    elif tale.held_by(member, "ask") and talker.first_time("more"):
        voice.tell(voice.say("adventure.more", npc=member.name))
