"""Threats: bringing them on, moving them about, and seeing them off."""

from collections.abc import Sequence

from msgspec.structs import replace

from gm_assistant.content.schema import Sense, Threat, Wording
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.rules.sheet_events import HeldSet
from gm_assistant.world.events import LooseEndSet, ThreatGone, ThreatMoved
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import DISTANCES, LAST_STEP, Distance, Menace, Stage, key_of
from gm_assistant.world.tale import tale_of

_KIND_WEIGHTS = {"predator": 4.0, "human": 2.0, "rival": 2.0, "weather": 1.5, "sickness": 0.7}
_CHANCE_OF_OLD_FOE = 0.4


def belongs(scene: Scene, entry: Threat) -> bool:
    return fits(entry.fits, scene.surroundings()) and scene.welcome(entry.topics, entry.harsh)


def named_by(scene: Scene, act: Act) -> Menace | None:
    """The threat that the act names, if it has shown itself."""
    threat = scene.on_stage(act.foe or act.subject)
    return threat if threat in scene.stage.seen else None


def called(scene: Scene, name: str) -> Menace:
    """The one here, or else a new one, not yet on stage. What has no entry is taken for a predator."""
    entry = scene.entry_called(name)
    new = Menace(name, entry.name, entry.kind) if entry else Menace(name, name, "predator")
    return scene.on_stage(name) or replace(new, title=scene.stage.prep.title_for(name, new.entry))


def could_come(scene: Scene) -> dict[str, Threat]:
    """What an adventure is about comes only when it says."""
    tale, entries = tale_of(scene), scene.library.threats.values()
    here = {threat.entry for threat in scene.stage.threats}
    here |= {entry.name for entry in entries if tale and not set(tale.adventure.topics).isdisjoint(entry.topics)}
    return {
        entry.name: entry
        for entry in scene.library.threats.values()
        if entry.name not in here and belongs(scene, entry) and not scene.stage.rules_out(entry.name, *entry.also)
    }


def haunt_key(place: str) -> str:
    return key_of(["haunt", place])


def haunting(stage: Stage, place: str) -> str:
    """The threat last met at a place, or else the one that it is said to have."""
    site, key = stage.country.get(place), haunt_key(place)
    return site.haunt if site and site.haunt else next((fact.twist for fact in stage.facts if fact.key == key), "")


def old_foe(voice: Voice) -> Menace | None:
    """Sometimes, what was met here before, or was warned of."""
    haunt = haunting(voice.stage, voice.stage.place_name)
    if voice.stage.lurking or voice.entry_called(haunt) not in could_come(voice).values():
        return None
    return called(voice, haunt) if voice.play.chance.fraction("old foe") < _CHANCE_OF_OLD_FOE else None


def next_to_come(voice: Voice) -> Menace | None:
    """What is lurking, or else whatever the deck gives."""
    if voice.stage.lurking:
        return voice.stage.lurking
    entries = could_come(voice)
    if not entries:
        return None
    entry = entries[voice.draw("threats", {card: _KIND_WEIGHTS[entry.kind] for card, entry in entries.items()})]
    return Menace(entry.name, entry.name, entry.kind)


def shifted(distance: Distance, nearer: int, limit: Distance = "close") -> Distance:
    """It comes no nearer than the limit, unless it is already."""
    here = DISTANCES.index(distance)
    return DISTANCES[max(1, min(here + nearer, max(here, DISTANCES.index(limit))))]


def furthest_step(voice: Voice) -> int:
    """Without a human GM, the last step is kept for the miss that fulfils the threat."""
    return LAST_STEP if voice.play.has_human_gm else LAST_STEP - 1


def advanced(threat: Menace, limit: Distance = "close", last: int = LAST_STEP - 1) -> Menace:
    distance = "near" if threat.distance == "lurking" else shifted(threat.distance, 1, limit)
    return replace(threat, distance=distance, step=max(threat.step, min(threat.step + 1, last)))


def step_wordings(scene: Scene, threat: Menace, step: int) -> Sequence[Wording]:
    wordings = scene.entry(threat).steps[step - 1]
    return wordings if isinstance(wordings, tuple) else [wordings]


def step_text(voice: Voice, threat: Menace, step: int) -> str:
    text = voice.say_of(threat, f"step {step}", step_wordings(voice, threat, step))
    return text or voice.word("{threat} comes on.", threat)


def sign_text(voice: Voice, threat: Menace, sense: Sense) -> str:
    signs = voice.entry(threat).signs.get(sense, ())
    return voice.say_of(threat, sense, signs) or voice.word("there is no mistaking {threat}.", threat)


def intent_text(voice: Voice, threat: Menace) -> str:
    prep = voice.stage.prep
    if want := prep.facet(prep.called(threat.title or f"the {threat.name}"), "want"):
        return want if want.startswith("to ") else f"to have {want}"
    return voice.say_of(threat, "intent", [voice.entry(threat).intent]) or "to have its way"


def step_on(voice: Voice, threat: Menace, *lead: str, limit: Distance = "close") -> None:
    """Its next step, short of the last, told as narration."""
    moved = advanced(threat, limit)
    if moved != threat:
        voice.tell(*lead, step_text(voice, threat, moved.step) if moved.step > threat.step else "")
        voice.play.emit(ThreatMoved(moved))


def draw_back(voice: Voice, threat: Menace, steps: int = 1) -> None:
    voice.play.emit(ThreatMoved(replace(threat, distance=shifted(threat.distance, -steps))))


def see_off(voice: Voice, threat: Menace, *, announced: bool = True) -> None:
    voice.play.emit(ThreatGone(threat.name, announced and threat.distance != "lurking", threat.title))
    sheets = voice.play.table.sheets
    voice.play.emit(*(HeldSet(rabbit, False) for rabbit in threat.holds if rabbit in sheets and sheets[rabbit].held))


def see_all_off(voice: Voice, *, announced: bool = True) -> None:
    for threat in voice.stage.threats:
        see_off(voice, threat, announced=announced)


def let_go(voice: Voice, threat: Menace, *, quietly: bool = False) -> None:
    """It goes of its own accord. Unless it is still lurking, that is told."""
    if not (quietly or threat.distance == "lurking" or voice.play.has_human_gm):
        voice.tell(voice.say_of(threat, "leaves", voice.entry(threat).leaves), apart=True)
    see_off(voice, threat, announced=not quietly)


def leave_behind(voice: Voice, *, spared: Sequence[Menace] = (), moving: bool = True) -> None:
    """All of them, as the rabbits go elsewhere or a story ends. Nothing is told of those that are `spared`."""
    for threat in voice.stage.threats:
        if moving and threat.is_animal and threat in voice.stage.seen and threat not in spared:
            voice.tell(voice.aside("left-behind", threat), apart=True)
            see_off(voice, threat, announced=False)
        else:
            let_go(voice, threat, quietly=threat in spared)


def shake_off(voice: Voice, threat: Menace, *lead: str) -> None:
    voice.tell(*lead, voice.say_of(threat, "leaves", voice.entry(threat).leaves))
    see_off(voice, threat)
    if threat.is_animal and threat.step > 1:
        voice.play.emit(LooseEndSet(f"the {threat.name}"))


def drop_misplaced(voice: Voice) -> None:
    """After a change of place or time: no owls underground, and no hawks at night."""
    for threat in voice.stage.threats:
        if not threat.holds and not fits(voice.entry(threat).fits, voice.surroundings()):
            let_go(voice, threat)


def must_be_free(voice: Voice) -> None:
    """The rabbits who act, or else all of them."""
    for sheet in voice.play.table.present:
        if sheet.held and (sheet.rabbit in voice.rabbits or not voice.rabbits):
            raise Refused(f"{voice.play.name(sheet.rabbit)} is held, and must Struggle free first.")


def loosen_grips(voice: Voice) -> None:
    """Brings threats into line with who is still held."""
    sheets, loosened = voice.play.table.sheets, []
    for threat in voice.stage.threats:
        holds = tuple(rabbit for rabbit in threat.holds if rabbit in sheets and sheets[rabbit].held)
        if holds != threat.holds:
            loosened.append(replace(threat, holds=holds, distance="upon" if holds else "close"))
    voice.play.emit(*map(ThreatMoved, loosened))
