"""Litters in solo play, and naming the kits in any."""

from gm_assistant.content.library import BIRTHS, DEATH
from gm_assistant.gm import faces
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import heritage, traits
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.company import short_name
from gm_assistant.rules.creation import GIFT
from gm_assistant.rules.lineage import SEXES, Bonded, LitterBorn, Renamed, SexSet
from gm_assistant.rules.moves.generations import bear_the_due
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table_events import ChapterClosed, Remarked, TimePassed
from gm_assistant.text import counted, listing
from gm_assistant.world import residents

_FEWEST, _MOST = 2, 3  # in a resident's litter


def is_welcome(voice: Voice) -> bool:
    return voice.welcome([BIRTHS])


def to_residents(voice: Voice, doe: RabbitId, buck: RabbitId | None, size: int = 0) -> list[RabbitId]:
    play, kits = voice.play, list[RabbitId]()
    for _ in range(size or play.chance.randint(_FEWEST, _MOST)):
        kits.append(traits.add(voice, play.chance.choice(SEXES, "sex"), kits, kit=True))
    play.emit(litter := LitterBorn(play.mint(), tuple(kits), doe, buck))
    welcome(voice, litter)
    return kits


def _when_ready(voice: Voice, doe: RabbitId) -> str:
    panic = voice.play.table.sheets[doe].panic
    warning = f' Your {panic} Panic will count against it, so you might let "a few days pass" first.' * bool(panic)
    return f'Say "I give birth" when you are ready.{warning}'


def expect(voice: Voice, doe: RabbitId) -> None:
    own = doe in voice.play.table.sheets
    if partner := residents.mate_of(voice.warren, doe) if own else doe:
        voice.tell(voice.again(hearth.line(voice, "lives.expecting", partner), [BIRTHS]), apart=True)
    voice.advise(_when_ready(voice, doe) if own else 'The kits will come when "a few days pass" at home.')


def come_due(voice: Voice) -> None:
    bear_the_due(voice.play)
    for pregnancy in voice.warren.pregnancies():
        voice.advise(f"{voice.play.name(pregnancy.doe)} is near her time. {_when_ready(voice, pregnancy.doe)}")


def welcome(voice: Voice, litter: LitterBorn) -> None:
    """Once only. The kits take after their parents, and a player's are the player's to name."""
    play, parents = voice.play, [parent for parent in (litter.mother, litter.father) if parent]
    if litter.lost and any(parent in play.table.sheets for parent in parents) and voice.welcome([DEATH]):
        mate = next(filter(play.is_npc, parents), None)
        grief = hearth.line(voice, f"lives.stillborn.{'some' if litter.kits else 'all'}")
        voice.tell(
            voice.again(grief, [BIRTHS, DEATH]),
            hearth.line(voice, "lives.stillborn.mate", mate) if mate else "",
            apart=True,
        )
    if not (litter.kits and parents) or voice.warren.notes(litter.kits[0], GIFT):
        return
    news = f"{listing(map(play.name, parents))} had {counted(len(litter.kits), 'kit')}."
    hearth.spread(voice, voice.again(news, [BIRTHS]), parents)
    likeness, ties = heritage.hand_down(voice, litter.kits)
    own = any(parent in play.table.sheets for parent in parents)
    crowding = hearth.shift(voice, crowding=int(hearth.once_a_chapter(voice, "litter")))
    amid_other_news = any(isinstance(event, TimePassed | ChapterClosed) for event in play.events)
    voice.tell(*([] if litter.lost else [likeness, ties, crowding] if own else [] if amid_other_news else [likeness]))
    if len(parents) == len(SEXES) and not own and not any(residents.mate_of(voice.warren, one) for one in parents):
        play.emit(Bonded(parents[0], parents[1], "mate"), Bonded(parents[1], parents[0], "mate"))
    if own:
        hearth.change(voice, unnamed=litter.kits)


def by_the_nest(voice: Voice, act: Act) -> None:
    """The target is the other parent. The cue "grief" is for the kits that they have lost."""
    faces.turn_to(voice, mate := act.targets[0])
    grief = "grief" in act.cues
    said = voice.again(
        hearth.line(voice, f"lives.{'stillborn' if grief else 'newborn'}.shared"), [BIRTHS, *[DEATH] * grief]
    )
    Talker.of(voice, mate).says(said, plainly=True)


def ask_for_names(voice: Voice) -> None:
    many = len(voice.stage.home.unnamed) > 1
    voice.advise(f"What do you call {'them' if many else 'the kit'}? Give your own names, or play on and keep these.")


def _namesake(voice: Voice, kit: RabbitId) -> str:
    earlier = [one for one in voice.warren.named(voice.play.name(kit)) if not voice.warren.rabbit(one).alive]
    return hearth.line(voice, "lives.namesake", earlier[-1]) if earlier else ""


def name(voice: Voice, act: Act) -> None:
    """The targets are the kits, and the answer "names" has one for each. With none, they keep those that they have.

    A cue may be the sex that a single kit was spoken of as.
    """
    play, names = voice.play, act.answers.get("names", ())
    if len(names) > len(act.targets):
        raise Refused(f"That is {counted(len(names), 'name')} for {counted(len(act.targets), 'kit')}.")
    playing = {play.name(one) for one in play.table.sheets}
    if twice := [one for one in names if names.count(one) > 1 or one in playing]:
        raise Refused(f"There would be two called {twice[0]}. Choose another name.")
    play.emit(*(Renamed(kit, short_name(new)) for kit, new in zip(act.targets, names, strict=False)))
    if (sex := next((sex for sex in SEXES if sex in act.cues), None)) and not voice.warren.children(act.targets[0]):
        play.emit(SexSet(act.targets[0], sex))
    litter = voice.warren.litter(act.targets[0])
    kits = litter.kits if litter else act.targets
    called = f"The {'kits are' if len(kits) > 1 else 'kit is'} {listing(map(play.name, kits))}."
    if play.has_human_gm:
        play.emit(Remarked(called))
        return
    hearth.change(voice, unnamed=() if len(names) in (0, len(kits)) else voice.stage.home.unnamed)
    namesake = next(filter(None, (_namesake(voice, kit) for kit in act.targets[: len(names)])), "")
    voice.tell(called, namesake or hearth.line(voice, "lives.named", act.targets[0]), apart=True)
