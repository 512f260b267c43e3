"""The story so far, and where it has got to."""

from gm_assistant.game.glance import glance_at
from gm_assistant.game.turn import Turn
from gm_assistant.gm import plain_sight, portraits
from gm_assistant.text import listing
from gm_assistant.views import recap
from gm_assistant.views.prep import for_the_recap


def _where_things_stand(turn: Turn) -> str:
    voice, stage = turn.voice, turn.world.stage
    errand, company = stage.errand, listing(portraits.present(voice))
    told = any(deed.kind == "set-out" and deed.chapter == turn.world.table.chapter for deed in stage.deeds)
    sentences = [
        voice.aside(f"recap.{errand.phase}", None, words=errand.goal) if errand and not told else "",
        f"Now it is {stage.time}, and you are at {stage.place_name}{f' with {company}' * bool(company)}.",
        *(plain_sight.how_far(voice, threat) for threat in stage.seen[:1]),
    ]
    return " ".join(filter(None, sentences))


def story_so_far(turn: Turn, *, only_lately: bool = False) -> str:
    world = turn.world
    story = [recap.last_time(world)] if only_lately else recap.whole_story(world)
    if world.table.mode == "solo" and world.stage.place:
        parts = [*story, _where_things_stand(turn), recap.still_open(world, world.stage.loose_ends)]
    else:
        parts = [*story, recap.still_open(world), glance_at(world).recap]
    return "\n".join(filter(None, [*parts, *for_the_recap(world.stage, world.table.chapter)]))
