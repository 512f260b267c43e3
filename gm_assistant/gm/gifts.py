"""What comes of giving somebody a thing."""

from collections.abc import Collection

from gm_assistant.gm import meetings, wishes
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.remarks import Party, Remark


def _whoever(voice: Voice) -> Party:
    talk = voice.stage.talk
    if talk.listener or (talk.creatures and not voice.face and not voice.stage.stranger):
        return Party("creature", name=talk.listener or talk.creatures[0])
    return Party("rabbit", voice.face) if voice.face else Party()


def receive(voice: Voice, whom: Party | RabbitId | None, thing: str, properties: Collection[str] = ()) -> bool:
    """Tells how an NPC takes a thing ("carrot"), and returns whether they keep it. With no `whom`, whoever is here."""
    party = whom if isinstance(whom, Party) else Party("rabbit", whom) if whom else _whoever(voice)
    if party.sort == "anyone" and not (voice.stage.stranger or voice.stage.at_home):
        voice.tell("There is nobody here to take it.")
        return False
    if (talker := meetings.hearer(voice, Remark("give", party))) is None:
        return False
    wish, food = wishes.wish_of(voice, talker.rabbit), "food" in properties
    named = wish and "gift" in wish.met_by and voice.library.nouns.noun_in(thing) in (wish.about or wish.text.split())
    if talker.rabbit and wish and (named or (food and "food" in wish.met_by)):
        wishes.grant(voice, talker.rabbit)
        return True
    foul = "dangerous" in properties or ("smelly" in properties and not food)
    talker.says(talker.line("gift.foul" if foul else "gift.food" if food else "gift", thing=f"the {thing}"))
    if not foul:
        talker.feels("favour", "brought them a present")
    return not foul
