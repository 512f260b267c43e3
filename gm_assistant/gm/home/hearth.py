"""What every part of home life needs: its lines, and changing its state."""

from collections.abc import Sequence

from msgspec.structs import replace

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import capitalised
from gm_assistant.world import residents
from gm_assistant.world.events import HomeSet
from gm_assistant.world.home import FORTUNES, MOST_FORTUNE, Tiding

_PRONOUNS = {"doe": ("she", "her", "her"), "buck": ("he", "him", "his")}
_MOST_TIDINGS = 5
_SHIFTS = {"food": ("less food", "more food"), "safety": ("less safe", "safer"), "crowding": ("more room", "less room")}


def blanks_for(voice: Voice, npc: RabbitId | None, other: RabbitId | None = None) -> dict[str, str]:
    """{they}, {them} and {their} are of {npc}. {you} is a name, for what rabbits say."""
    name, chief = voice.play.name, residents.chief(voice)
    me = next(iter((*voice.rabbits, *voice.play.table.sheets)), None)
    blanks = {"chief": name(chief) if chief else "the chief", "you": name(me) if me else "friend"}
    if npc:
        pronouns = _PRONOUNS.get(voice.warren.rabbit(npc).sex or "", (name(npc), "them", "their"))
        blanks |= {"npc": name(npc), **dict(zip(("they", "them", "their"), pronouns, strict=True))}
    return blanks | ({"other": name(other)} if other else {})


def line(voice: Voice, table: str, npc: RabbitId | None = None, other: RabbitId | None = None, **blanks: str) -> str:
    """All the tables whose names begin alike share a deck, so that they do not crowd others off the stage."""
    drawn = voice.pick(table.partition(".")[0], voice.library.table(table))
    return voice.word(drawn, None, **blanks_for(voice, npc, other) | blanks)


def change(voice: Voice, **changes: object) -> None:
    if (home := replace(voice.stage.home, **changes)) != voice.stage.home:
        voice.play.emit(HomeSet(home))


def shift(voice: Voice, food: int = 0, safety: int = 0, crowding: int = 0) -> str:
    """Changes the warren's fortunes. Returns how those that moved now stand, in words."""
    before = voice.stage.home
    after = before.fortunes_changed(food, safety, crowding)
    voice.play.emit(*[HomeSet(after)] * (after != before))
    moved = {one: by > 0 for one in FORTUNES if (by := getattr(after, one) - getattr(before, one))}
    levels = {one: getattr(after, one) for one in moved}
    # Where it is still on the far side of the middle, how it stands would seem to deny how it has moved.
    shown = (
        one for one, level in levels.items() if 2 * level == MOST_FORTUNE or (2 * level > MOST_FORTUNE) == moved[one]
    )
    told = " ".join(line(voice, f"home.{fortune}.{levels[fortune]}") for fortune in shown)
    plainly = capitalised(", ".join(_SHIFTS[fortune][up] for fortune, up in moved.items()))
    return f"{told} ({plainly}.)".strip() * bool(moved)


def once_a_chapter(voice: Voice, what: str) -> bool:
    fresh = what not in voice.stage.home.done
    change(voice, done=(*voice.stage.home.done, *[what] * fresh))
    return fresh


def spread(voice: Voice, text: str, rabbits: Sequence[RabbitId] = ()) -> str:
    """Residents will talk of it."""
    tiding = Tiding(text, tuple(rabbits), voice.pending_topics)
    change(voice, tidings=(*voice.stage.home.tidings, *[tiding] * bool(text))[-_MOST_TIDINGS:])
    return text


def any_of(voice: Voice, rabbits: Sequence[RabbitId], what: str) -> RabbitId | None:
    return voice.play.chance.choice(rabbits, what) if rabbits else None
