"""Casting an adventure for a human GM, and turning it into prep."""

from gm_assistant.content.adventure import Adventure, Character
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.lineage import SEXES
from gm_assistant.world import folk
from gm_assistant.world.evening import Evening, Player


def _holder(voice: Voice, one: Character) -> Player | None:
    """The GM's own chief plays the chief."""
    play, prep = voice.play, voice.stage.prep
    own = (
        subject.rabbit
        for subject in prep.shown("rabbit")
        if one.role and prep.facet(subject, "role").lower() == one.role
    )
    for rabbit in (*own, folk.holder_of(play.kin, one.role) if one.role else None):
        if rabbit and play.is_npc(rabbit) and one.sex in (None, play.kin.rabbit(rabbit).sex):
            return Player(play.name(rabbit), play.kin.rabbit(rabbit).sex or play.chance.choice(SEXES))
    return None


def cast(voice: Voice, adventure: Adventure, truth: str = "") -> Evening:
    play, players = voice.play, dict[str, Player]()
    taken = {subject.text for subject in voice.stage.prep.subjects}
    names = (name for name in play.fresh_names(2 * len(adventure.cast)) if name not in taken)
    for one in adventure.cast:
        if one.animal:
            players[one.id] = Player(f"the {one.animal}", one.sex)
        elif not one.same_as:
            holder = _holder(voice, one) if one.is_resident else None
            free = holder if holder and all(holder.name != other.name for other in players.values()) else None
            players[one.id] = free or Player(next(names, one.id.title()), one.sex or play.chance.choice(SEXES))
    truth = truth or play.chance.choice([each.id for each in adventure.truths])
    return Evening(adventure, truth, players, voice.stage.home.name or "the warren", play.table.gentle)
