"""Promises that the player's rabbit makes, which are threads until they are kept."""

from collections.abc import Sequence

from gm_assistant.content.filling import word_asked_in
from gm_assistant.gm import hits, threads
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.quest import OF_THE_TALE, Member, cued
from gm_assistant.world.remarks import PLEDGE
from gm_assistant.world.stage import Thread


def promise(voice: Voice, whom: str, rabbit: RabbitId | None, pledge: str, terms: tuple[str, ...]) -> None:
    sheets = voice.play.table.sheets
    who = voice.play.name(voice.rabbits[0]) if len(sheets) > 1 and voice.rabbits else "You"
    text = f"{who} promised {whom} {pledge}."
    threads.open_thread(voice, Thread(text, "promise", rabbit, terms))
    voice.tell(f"A thread: {text}", apart=True)


def give_your_word(voice: Voice, act: Act, *, demanded: bool, by_the_story: Sequence[Member] | None = None) -> None:
    """A plea has been granted, on what was promised in it or on the word that they `demanded`.

    A demand that an adventure makes is that of whoever it names `by_the_story`, and of nobody else who is by.
    """
    if demanded and by_the_story is not None:
        for member in by_the_story[:1] if (asked := word_asked_in(act.words)) else ():
            promise(voice, member.name, member.rabbit, asked, (OF_THE_TALE,))
        return
    rabbit = party if isinstance(party := hits.other_party(voice, act), str) else None
    whom = voice.play.name(rabbit) if rabbit else f"the {act.subject or voice.stage.talk.listener}"
    asked = word_asked_in(act.words) if demanded else ""
    pledge = asked or "".join(cued(act.cues, PLEDGE))
    if pledge and (rabbit or act.subject or voice.stage.talk.listener):
        promise(voice, whom, rabbit, pledge, (OF_THE_TALE,) * bool(voice.stage.quest))
