"""The GM's side of a reply."""

from gm_assistant.rules.table import Table
from gm_assistant.text import capitalised, listing
from gm_assistant.views.layout import unbroken
from gm_assistant.world import events
from gm_assistant.world.stage import LAST_STEP, Menace, Stage, StageEvent, Thread


def threat_status(threat: Menace) -> str:
    distance = "upon you" if threat.distance == "upon" else threat.distance
    name = f"{threat.title} ({threat.name})" if threat.title else threat.name
    return f"{capitalised(name)}: {distance}, {threat.step}/{LAST_STEP}"


def scene_phrase(event: StageEvent, after_mechanics: bool) -> str:
    """A sentence or two for the reply. It starts a new line if it begins with a line break."""
    match event:
        case events.GmMove(effect="own"):
            return ""
        case events.GmMove():
            return f"\n{event.text}"
        case events.HandedBack():
            return unbroken("What do you do?")
        case events.Told():
            return "\n" * (event.apart or after_mechanics) + capitalised(event.text)
        case events.PanicPlayedOut():
            return f"\n{event.way.title()}. {event.text}"
        case events.OracleAnswered():
            return f"\nOracle, {event.odds}{' odds' if event.odds == 'even' else ''}: {event.text}"
        case events.ThreatMoved(announced=True) if event.threat.distance != "lurking":
            return unbroken(f"{threat_status(event.threat)}.")
        case events.ThreatGone(announced=True):
            return unbroken(f"{capitalised(event.title or event.name)}: gone.")
        case events.TimeSet(announced=True):
            return unbroken(f"It is {event.time}.")
        case events.RefugeLost():
            return unbroken("No refuge here.")
        case events.SettingChosen():
            return f"The setting is {event.setting}."
    return ""


def thread_text(thread: Thread) -> str:
    return f"{thread.told} It points to {thread.lead}." if thread.lead else thread.told


def scene_status(stage: Stage) -> list[str]:
    """Short items for the toolbar."""
    return [*map(threat_status, stage.seen), *filter(None, [stage.whereabouts])]


def scene_recap(stage: Stage, table: Table) -> list[str]:
    """Two lines at most, for resuming: the place and its threats, then loose ends."""
    if table.mode == "family":
        return []
    hidden = ", intent hidden" if table.mode == "table" else ""
    threats = [threat_status(threat) + ("" if threat.intent else hidden) for threat in stage.seen]
    where = " ".join(f"{part}." for part in (stage.whereabouts, *threats) if part)
    errand = stage.errand
    ends = [*(["getting home"] if errand and errand.phase == "won" else []), *stage.loose_ends]
    return [line for line in (where, f"Loose ends: {'; '.join(ends)}." if ends else "") if line]


def scene_changes(before: Stage, after: Stage) -> list[str]:
    """What undo or a correction changed, as short sentences."""
    was = {threat.name: threat_status(threat) for threat in before.seen}
    now = {threat.name: threat_status(threat) for threat in after.seen}
    changes = [after.whereabouts] if before.whereabouts != after.whereabouts else []
    changes += [status for name, status in now.items() if was.get(name) != status]
    changes += [f"{capitalised(name)}: gone" for name in was if name not in now]
    if topics := [topic for topic in after.banned if topic not in before.banned and not topic.startswith("#")]:
        changes.append(f"No more {listing(topics, 'or')}")
    return [unbroken(f"{change}.") for change in changes if change]
