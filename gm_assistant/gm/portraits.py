"""Putting NPCs into words: who is here, where the others are, and what is known of each."""

from gm_assistant.content.adventure import GONE
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import capitalised, listing
from gm_assistant.world import folk
from gm_assistant.world.whereabouts import is_about, is_lost, known_to_be_at, place_of


def present(voice: Voice) -> list[str]:
    """Everybody here who is not a player's, by name or as they are seen."""
    stage, an = voice.stage, voice.library.nouns.with_article
    stranger = [an(stage.talk.looks or "stranger")] * stage.stranger
    return [
        *map(voice.play.name, voice.company),
        *stranger,
        *(creature_name(voice, one) for one in stage.talk.creatures),
    ]


def creature_name(voice: Voice, animal: str) -> str:
    return voice.stage.talk.names.get(animal, f"the {animal}")


def companions(voice: Voice) -> str:
    """Who has come along, as a sentence."""
    talk = voice.stage.talk
    names = [voice.play.name(one) for one in voice.company if one in talk.along]
    names += [creature_name(voice, one) for one in talk.tagging_along]
    return f"{capitalised(listing(names))} {'is' if len(names) == 1 else 'are'} with you." if names else ""


def roll_call(voice: Voice) -> str:
    posts = voice.stage.posts.items()
    waiting = [whereabouts(voice, one) for one, post in posts if post.waiting and voice.play.is_npc(one)]
    return " ".join([companions(voice) or "Nobody is travelling with you.", *(waiting[-3:] or ["Nobody is missing."])])


def whereabouts(voice: Voice, rabbit: RabbitId) -> str:
    kin, name = voice.play.kin, voice.play.name(rabbit)
    if rabbit in voice.company or not kin.rabbit(rabbit).alive:
        return f"{name} is {'here with you' if kin.rabbit(rabbit).alive else 'dead'}."
    if place := known_to_be_at(kin, voice.stage, rabbit):
        return f"{name} is at {place}."
    if is_lost(voice.stage, rabbit):
        return f"{name} has not been found yet."
    if voice.stage.at_home and is_about(kin, voice.stage, rabbit):
        return f"{name} is about the warren, and would come if called."
    place = place_of(voice.stage, rabbit) or voice.setting.home.name * (not kin.rabbit(rabbit).outsider)
    if place == voice.setting.home.name and not kin.rabbit(rabbit).outsider:
        return f"{name} is back at {place}."
    place *= place != GONE
    if not place and kin.rabbit(rabbit).outsider and folk.latest(kin, rabbit, "role") == "wanderer":
        return f"{name} has left the warren, and did not say where to look."
    return f"{name} was last seen at {place}." if place else f"{name} is not here, and did not say where to look."


def portrait(voice: Voice, rabbit: RabbitId) -> str:
    """What the players know of a rabbit. It changes nothing."""
    play, kin, name = voice.play, voice.play.kin, voice.play.name(rabbit)
    if not kin.rabbit(rabbit).alive:
        return f"{name} is dead."
    looks, role, manner, fear = (folk.latest(kin, rabbit, topic) for topic in ("looks", "role", "manner", "fear"))
    here = rabbit in voice.company or rabbit in play.table.sheets
    at_home = voice.stage.at_home and not kin.rabbit(rabbit).outsider
    sort = voice.library.nouns.with_article(looks or kin.rabbit(rabbit).sex or "rabbit")
    if role:
        sort += f", the {role}" if voice.library.folk.role(role).sole else f", {voice.library.nouns.with_article(role)}"
    standing, want = folk.regard(kin, rabbit), folk.want_of(kin, rabbit)
    more = [
        "is here" if here else "is about the warren" if at_home else "is not here",
        f"wants {want}" if want else "",
        f"is afraid of {fear}" if fear else "",
        "bears you a grudge" if standing < 0 else "thinks well of you" if standing else "",
    ]
    return f"{name} is {sort}{f', {manner}' if manner else ''}. {name} {listing(filter(None, more))}."
