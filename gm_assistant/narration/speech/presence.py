"""Who is here to be spoken to, and which of them a form of address is for."""

from gm_assistant.narration.context import Context
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.parties import has
from gm_assistant.rules.lineage import Sex
from gm_assistant.world import folk, residents
from gm_assistant.world.events import ThreatMoved
from gm_assistant.world.remarks import Party


def present(context: Context) -> list[Party]:
    """All who could answer, whoever has the floor first."""
    stage = context.stage
    rabbits = (Party("rabbit", one) for one in context.scene.company)
    beasts = (Party("creature", name=one) for one in (*stage.talk.creatures, *parties.beasts_of_the_cast(context)))
    threats = (Party("threat", name=one.name) for one in stage.seen if one.is_animal)
    everyone = (parties.whoever(context), *[Party("stranger")] * stage.stranger, *rabbits, *beasts, *threats)
    return [one for one in dict.fromkeys(everyone) if one.sort != "anyone"]


def is_a_companion(context: Context, party: Party) -> bool:
    """One of the player's own warren or party, who would not be called "stranger"."""
    talk = context.stage.talk
    if party.rabbit:
        return party.rabbit in talk.along or not context.kin.rabbit(party.rabbit).outsider
    return party.sort == "parent" or party.name in talk.tagging_along


def is_a_hunter(context: Context, party: Party) -> bool:
    threat = context.scene.on_stage(party.name) if party.sort == "threat" else None
    return threat is not None and threat.kind != "rival"


def _sex_of(context: Context, party: Party) -> Sex | None:
    if party.rabbit:
        return context.kin.rabbit(party.rabbit).sex
    return context.stage.talk.sex if party.sort == "stranger" else parties.sex_in(party.name)


def _has_just_come(context: Context, party: Party) -> bool:
    moved = (event.threat for event in context.last_events if isinstance(event, ThreatMoved))
    return any(threat.name == party.name and threat.step <= 1 for threat in moved)


def _fit(context: Context, party: Party, words: str, *, in_talk: bool) -> int:
    """A rabbit's sex may never have been told, so a wrong one does not take the floor from them."""
    kin, rabbit = context.kin, party.rabbit
    sex = "doe" if has("to_a_doe", words) else "buck" if has("to_a_buck", words) else None
    age = residents.stage_of_life(kin, rabbit) if rabbit else ""
    young = kin.rabbit(rabbit).kit if rabbit else party.sort == "stranger" and context.stage.talk.kit
    holds_the_floor = in_talk and party == parties.whoever(context)
    mistaken = sex and _sex_of(context, party) not in (sex, None) and not has("teasing", words)
    return (
        2 * holds_the_floor
        - (3 if has("respectful", words) else 1) * bool(mistaken)
        + 2 * bool(sex and _sex_of(context, party) == sex and has("to_a_stranger", words))
        + 3 * (has("to_a_stranger", words) and not is_a_companion(context, party))
        + 3 * (has("respectful", words) and not (rabbit in context.stage.talk.along or is_a_hunter(context, party)))
        + 3 * (has("to_the_young", words) and young)
        - 3 * bool(has("to_the_young", words) and rabbit and (folk.is_chief(kin, rabbit) or age in ("greying", "old")))
        + (has("to_the_old", words) and age in ("greying", "old"))
        + (has("respectful", words) and (not rabbit or folk.is_chief(kin, rabbit)))
        + (has("to_a_dear", words) and bool(rabbit and context.me) and rabbit in kin.mates(context.me or ""))
        - is_a_hunter(context, party)
        + 8 * (has("respectful", words) and party.sort == "threat" and _has_just_come(context, party))
    )


def addressed_as(context: Context, words: str, among: list[Party]) -> Party | None:
    """Whichever of them "madam", "stranger" or "little one" fits best."""
    in_talk = parties.is_in_talk(context)
    return max(among, key=lambda one: _fit(context, one, words, in_talk=in_talk), default=None)
