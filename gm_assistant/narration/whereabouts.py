"""Where somebody or something is, so far as the player knows, for going there by its name."""

from gm_assistant.narration import things
from gm_assistant.narration.context import Context
from gm_assistant.narration.speech import parties
from gm_assistant.narration.ways import roots
from gm_assistant.world import whereabouts
from gm_assistant.world.tale import tale_of


def where_is(context: Context, words: str) -> str:
    """The place of somebody, or of a thing of the story or one that was left, if that is not here."""
    scene, tale, name = context.scene, tale_of(context.scene), things.name_in(words)
    said, party = {*roots(name)}, parties.party_in(context, name) if name else None
    if party and parties.is_here(context, party):
        return ""
    rabbit = party.rabbit if party else None
    for one in tale.quest.cast if tale else ():
        if (rabbit and one.rabbit == rabbit) or (one.animal and said >= {*roots(one.animal)}):
            return one.place if tale and scene.setting.place(one.place) and tale.is_known_of(one.place) else ""
    if rabbit and context.kin.rabbit(rabbit).alive:
        known = whereabouts.place_of(context.stage, rabbit)
        about = whereabouts.is_about(context.kin, context.stage, rabbit) and known in ("", context.stage.place_name)
        at_home = not context.kin.rabbit(rabbit).outsider and not whereabouts.waits_at(context.stage, rabbit)
        return "" if about else scene.setting.home.name if at_home else known
    if not said or party or things.thing_in(context, name):
        return ""
    seen = (prop for prop in tale.props if tale.is_known_of(tale.place(prop.at))) if tale else ()
    places = [(prop.name, tale.place(prop.at)) for prop in seen if tale]
    routes = scene.setting.routes_from(context.stage.place_name)
    places.sort(key=lambda each: len(routes.get(each[1], ())))
    places += [(thing.name, thing.place) for thing in reversed(context.stage.things) if thing.left or thing.marks]
    return next((place for called, place in places if said <= {*roots(called)} and roots(called)[-1] in said), "")
