"""Drawing names for new rabbits."""

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.lineage import RabbitAdded
from gm_assistant.rules.play import Play

_BYNAMES = ("Little", "Young", "Dun", "Grey", "Tall", "Brown", "Quiet", "Second")


def fresh_names(play: Play, count: int) -> list[str]:
    """Names that this turn gave before, those never used, those that only the dead have, then bynames."""
    names = Voice(play).library.names
    names = [name for name in play.chance.stream.sample(names, len(names)) if name not in play.moment.spoken_for]
    given = (event.name for event in play.moment.before if isinstance(event, RabbitAdded))

    def in_use(name: str) -> bool:
        return any(play.kin.rabbit(rabbit).alive for rabbit in play.kin.named(name))

    fresh: dict[str, None] = {}
    for candidates in (
        (name for name in given if not in_use(name)),
        (name for name in names if not play.kin.named(name)),
        (name for name in names if not in_use(name)),
        (longer for byname in _BYNAMES for name in names if not in_use(longer := f"{byname} {name}")),
        iter(Voice(play).library.names),
    ):
        while len(fresh) < count and (name := next(candidates, None)):
            fresh[name] = None
    return list(fresh)
