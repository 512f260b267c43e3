"""What the rabbits tell the warren on coming home, and what comes of it later."""

from msgspec.structs import replace

from gm_assistant.content.filling import spoken
from gm_assistant.gm import deeds, faces
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import prospects
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.world import residents
from gm_assistant.world.home import Report
from gm_assistant.world.tale import tale_of, tale_told

_CHANCE_OF_HARM = 0.6


def _answer(voice: Voice, report: Report, *tables: str, threat: str = "") -> None:
    """An adventure's ending may have its own answer to the truth."""
    tale = tale_told(voice)
    own: dict[str, str] = {report.outcome: tale.text(tale.ending.heard)} if tale and tale.ending else {}
    lines = (
        own.get(table) or hearth.line(voice, f"home.heard.{table}", report.listener, threat=f"the {threat}")
        for table in tables
    )
    said = " ".join(filter(None, lines))
    voice.tell(spoken(said, f"says {voice.play.name(report.listener)}") if said else "", apart=True)


def _is_false(report: Report, cues: tuple[str, ...]) -> bool:
    boasted = "success" in cues and report.outcome != "won"
    return "lie" in cues or boasted or ("safe" in cues and bool(report.threat))


def _warn(voice: Voice, report: Report, threat: str, teller: str, *first: str) -> None:
    """The warren is the safer for it only if it is of something that was really met."""
    real = bool(report.threat) and voice.entry_called(threat) == voice.entry_called(report.threat)
    _answer(voice, report, *first, "warning" if real else "hearsay" if threat else "unease", threat=threat)
    if real:
        hearth.change(voice, untold="")
        deeds.remember(voice, "home", f"{teller} warned {voice.stage.home.name} of the {threat}.")
        faces.remember(voice, report.listener, "favour", "gave fair warning")
        voice.tell(hearth.shift(voice, safety=int(hearth.once_a_chapter(voice, "warned"))))


def give(voice: Voice, act: Act) -> None:
    """The cues say what was told: "silence", "lie", "warning", "success", "safe" or "all". The subject is a threat."""
    report, cues = voice.stage.home.report, act.cues
    if report is None or not voice.play.is_npc(report.listener):
        raise Refused("Nobody is waiting for your news.")
    teller, listener = hearth.blanks_for(voice, None)["you"], voice.play.name(report.listener)
    hearth.change(voice, report=None, untold=report.threat or voice.stage.home.untold)
    fresh = hearth.once_a_chapter(voice, f"reported {report.outcome}")
    faces.turn_to(voice, report.listener)
    if "silence" in cues:
        _answer(voice, report, "silence")
    elif _is_false(report, cues):
        hearth.change(voice, lie=replace(report, teller=teller))
        deeds.remember(voice, "home", f"{teller} lied to {listener} about {report.matter}.")
        _answer(voice, report, "lie")
    elif "warning" in cues:
        _warn(voice, report, act.subject or report.threat, teller)
    elif "all" in cues and report.threat:
        _warn(voice, report, report.threat, teller, *[report.outcome] * (report.outcome != "unfinished"))
    else:
        learned = report.outcome == "unfinished" and (tale := tale_of(voice)) and tale.known
        _answer(voice, report, "progress" if learned else report.outcome)
        if fresh and report.outcome != "unfinished":
            faces.remember(voice, report.listener, "favour", "told the truth")
    if voice.stage.errand and not voice.stage.errand.unfinished:
        voice.advise(prospects.at_leisure(voice))


def confess(voice: Voice, act: Act) -> None:
    """A lie that is owned up to is never found out."""
    lie = voice.stage.home.lie
    if lie is None or not voice.play.is_npc(lie.listener):
        raise Refused("There is nothing to own up to.")
    hearth.change(voice, lie=None, untold="")
    faces.turn_to(voice, lie.listener)
    deeds.remember(voice, "home", f"{lie.teller} owned up to {voice.play.name(lie.listener)}.")
    _answer(voice, lie, "confession")


def let_lapse(voice: Voice) -> None:
    """To walk away from the question is to say nothing."""
    if report := voice.stage.home.report:
        hearth.change(voice, report=None, untold=report.threat or voice.stage.home.untold)


def come_home_to_roost(voice: Voice) -> str:
    """With time a lie is found out, and what nobody was warned of may do harm."""
    let_lapse(voice)
    lie, untold, told = voice.stage.home.lie, voice.stage.home.untold, []
    hearth.change(voice, lie=None, untold="")
    if lie and voice.play.is_npc(lie.listener):
        for deed in ("lied to them", "was found out"):
            faces.remember(Voice(voice.play, list(voice.play.table.sheets)), lie.listener, "grudge", deed)
        news = hearth.line(voice, "home.found-out", lie.listener, you=lie.teller, aim=lie.matter)
        told.append(hearth.spread(voice, news, [lie.listener]))
        deeds.remember(voice, "home", f"{lie.teller}'s lie about {lie.matter} was found out.")
    victim = hearth.any_of(voice, residents.at_home(voice), "unwarned") if untold else None
    if victim and voice.may_mention(untold) and (lie or voice.play.chance.fraction("unwarned") < _CHANCE_OF_HARM):
        news = hearth.line(voice, "home.unwarned", victim, threat=f"the {untold}")
        told += [hearth.spread(voice, news, [victim]), hearth.shift(voice, safety=-1)]
    return " ".join(filter(None, told))
