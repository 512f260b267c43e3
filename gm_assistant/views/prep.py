"""The GM's prep, given back. Nothing here shows a secret but `secrets_text`."""

from collections import Counter
from collections.abc import Sequence

from gm_assistant.content.filling import touches_on
from gm_assistant.rules.lineage import Kin
from gm_assistant.text import capitalised, listing
from gm_assistant.views.layout import shorten
from gm_assistant.views.scene import thread_text
from gm_assistant.world import folk
from gm_assistant.world.prep import SUBJECTS, TRAITS, Entry, Prep, Sort
from gm_assistant.world.stage import Stage

PAGE = 20
_IN_A_RECAP = 4  # of each sort
_IN_A_PORTRAIT = 16
_GIST = 150  # characters

# What one is called, and several.
NOUNS: dict[Sort, tuple[str, str]] = {
    "warren": ("warren", "warrens"),
    "rabbit": ("rabbit", "rabbits"),
    "animal": ("animal", "animals"),
    "place": ("place", "places"),
    "thing": ("thing", "things"),
    "custom": ("custom", "customs"),
    "question": ("open question", "open questions"),
    "clue": ("clue", "clues"),
    "next": ("note for next time", "notes for next time"),
    "note": ("note", "notes"),
    "fact": ("fact", "facts"),
}
_HOW_TO_ADD: dict[str, str] = {
    "rabbit": "NPC: Sedge, a captain who wants a promotion",
    "animal": "The fox is called Old Redtooth",
    "place": "Place: the mill, where the rats are",
    "custom": "Custom: the eldest doe eats first",
    "question": "Open question: who set the snares?",
    "clue": "Clue: blue paint on the pegs",
    "next": "Next time: open on the flood",
}
TRAIT_LINES = {"manner": "One {}.", "want": "Wants {}.", "fear": "Fears {}."}


def name_of(subject: Entry, kin: Kin) -> str:
    return kin.rabbit(subject.rabbit).name if subject.rabbit and subject.rabbit in kin else subject.text


def heading(subject: Entry, kin: Kin) -> str:
    name = name_of(subject, kin)
    dead = subject.rabbit and subject.rabbit in kin and not kin.rabbit(subject.rabbit).alive
    aside = "dead" if dead else subject.animal if subject.animal not in name.lower() else ""
    return capitalised(f"{name} ({aside})" if aside else name)


def _headed(title: str, text: str) -> str:
    """Unless its first sentence says as much."""
    opening = text.partition(". ")[0].lower()
    said = all(part.rstrip(")") in opening for part in title.lower().split(" ("))
    return text if said else f"{title}: {text}".rstrip(": ")


def tally(entries: Sequence[Entry]) -> str:
    """Such as "3 rabbits, 1 custom and 2 secrets"."""
    counts = Counter(entry.sort for entry in entries if not (entry.secret or entry.about))
    parts = [f"{counts[sort]:,} {nouns[counts[sort] > 1]}" for sort, nouns in NOUNS.items() if counts[sort]]
    secrets = sum(entry.secret for entry in entries)
    details = sum(bool(entry.about) and not entry.secret for entry in entries)
    more = ((details, "detail"), (secrets, "secret"))
    return listing([*parts, *(f"{count:,} {noun}{'s' * (count > 1)}" for count, noun in more if count)])


def kept_text(kept: Sequence[Entry], before: Prep, now: Prep, kin: Kin) -> str:
    """It says what the words were taken for, so that a mistake shows at once."""
    parts: dict[str, None] = {}
    for entry in kept:
        subject = entry if entry.sort in SUBJECTS else now.numbered(entry.about) if entry.about else None
        old = before.numbered(subject.number) if subject else None
        if entry.secret:
            parts["a secret"] = None
        elif subject is None:
            noun = NOUNS[entry.sort][0]
            parts[f"{'an' if noun[0] == 'o' else 'a'} {noun} ({entry.number})"] = None
        elif "rise" in entry.facets:
            parts.pop(name_of(subject, kin), None)
            parts[entry.text.rstrip(".")] = None
        elif old and old.text == subject.text:
            parts[f"more on {name_of(subject, kin)}"] = None
        else:
            what = {
                "animal": f"the {subject.animal}" * bool(subject.animal),
                "warren": "the warren",
                "place": "a place",
            }
            sort = what.get(subject.sort, "")
            parts[name_of(subject, kin) + f", {sort}" * (sort not in ("", subject.text))] = None
    return f"Kept: {'; '.join(parts) if len(parts) <= 4 else tally(kept)}." if parts else "That is kept already."


def _drawn(subject: Entry, kin: Kin, facets: Sequence[str]) -> list[str]:
    known = subject.rabbit if subject.rabbit and subject.rabbit in kin else None
    traits = ((facet, folk.latest(kin, known, facet)) for facet in facets if known and facet in TRAITS)
    return [TRAIT_LINES[facet].format(trait) for facet, trait in traits if trait]


def portrait(prep: Prep, subject: Entry, kin: Kin, facet: str = "") -> str:
    """What was drawn from our tables is told only where the GM has said nothing."""
    told = prep.told_of(subject) if subject.number else []
    name = name_of(subject, kin)
    hidden = subject.number and any(facet in one.facets for one in prep.told_of(subject, secret=True))
    if facet == "secret" or (hidden and not any(facet in one.facets for one in told)):
        return f"Secrets are shown only by /prep secrets {name}"
    if facet:
        given = [one.text for one in told if facet in one.facets] or _drawn(subject, kin, [facet])
        if given:
            return _headed(heading(subject, kin), " ".join(given[-_IN_A_PORTRAIT:]))
        offer = f' "Give {name} a {facet}" draws one.' * (facet in TRAITS and subject.sort == "rabbit")
        return f"{portrait(prep, subject, kin) * bool(told)} You have not told me {name}'s {facet}.{offer}".strip()
    said = [one.text for one in told[:_IN_A_PORTRAIT]] or _drawn(subject, kin, TRAITS)
    said += [f"(/prep {name} has {len(told) - _IN_A_PORTRAIT} more.)"] * (len(told) > _IN_A_PORTRAIT)
    title = heading(subject, kin)
    if not said and subject.number and prep.told_of(subject, secret=True):
        return f"{title}. The rest is secret."
    if not said:
        return f"{title}{', the warren' * (subject.sort == 'warren')}. You have told me no more."
    return _headed(title, " ".join(said))


def line_for(prep: Prep, entry: Entry, kin: Kin) -> str:
    """One entry, with the name of whatever it is told of."""
    if entry.sort in SUBJECTS:
        first = next((one.text for one in prep.told_of(entry)), "")
        return shorten(_headed(heading(entry, kin), first), _GIST)
    subject = prep.numbered(entry.about) if entry.about else None
    name = name_of(subject, kin) if subject else ""
    return entry.text if name.lower() in entry.text.lower() else f"{capitalised(name)}: {entry.text}"


def numbered(
    prep: Prep, entries: Sequence[Entry], kin: Kin, page: int = 1, command: str = "", *, named: bool = True
) -> list[str]:
    """Page 1 has the latest."""
    end = max(0, len(entries) - PAGE * (page - 1))
    lines = [
        f"{entry.number} {line_for(prep, entry, kin) if named else entry.text}"
        for entry in entries[max(0, end - PAGE) : end]
    ]
    return lines + [f"For {end - PAGE:,} earlier: /prep {command} page {page + 1}"] * (end > PAGE and bool(command))


def listed(stage: Stage, sort: Sort, kin: Kin, page: int = 1) -> str:
    prep = stage.prep
    sorts: tuple[Sort, ...] = ("note", "next") if sort == "note" else (sort,)
    entries = prep.shown(*sorts)
    if sort == "note":
        noted = [one for one in prep.notes if one.sort == "note" and one.about and not one.secret]
        entries = sorted([*entries, *noted], key=lambda one: one.number) or prep.shown("fact")
    lines = numbered(prep, entries, kin, page, NOUNS[sort][1].removeprefix("open ").replace("notes for ", ""))
    if sort == "custom" and page == 1:
        own = {entry.text for entry in entries}
        lines += (capitalised(custom) for custom in stage.home.customs if custom not in own)
    if sort == "question" and page == 1:
        lines += (*map(thread_text, stage.threads), *(f"{capitalised(end)}." for end in stage.loose_ends))
    if not lines:
        example = _HOW_TO_ADD.get(sort, "Note: Wick owes a favour")
        return f'No {NOUNS[sort][1]} {"yet" if page == 1 else "so far back"}. Tell me one, as in "{example}".'
    return "\n".join([f"{capitalised(NOUNS[sort][1])}:", *lines])


def names_by_sort(entries: Sequence[Entry], kin: Kin) -> list[str]:
    lines = []
    for sort in SUBJECTS:
        if names := list({name_of(one, kin): None for one in entries if one.sort == sort and not one.secret}):
            more = [f"{len(names) - PAGE} more"] * (len(names) > PAGE)
            lines.append(f"{capitalised(NOUNS[sort][len(names) > 1])}: {listing([*names[-PAGE:], *more])}.")
    return lines


def overview(prep: Prep, kin: Kin) -> str:
    if not prep.entries:
        return (
            "No prep yet. Tell me your rabbits, places, predators, customs, questions and notes in plain words, or "
            "after /prep. /prep NOTES.md reads a file, and /prep evening makes an evening from an adventure."
        )
    lines = [f"Your prep: {tally(prep.entries)}.", *names_by_sort(prep.subjects, kin)]
    return "\n".join([*lines, "/prep NAME shows one. So do /prep customs, questions, notes and secrets."])


def secrets_text(prep: Prep, secrets: Sequence[Entry], kin: Kin, page: int = 1) -> str:
    return "\n".join(numbered(prep, secrets, kin, page, "secrets"))


def for_the_recap(stage: Stage, chapter: int) -> list[str]:
    """The open questions, and the notes of this chapter and the last."""
    lines = []
    headings: dict[Sort, str] = {"question": "Open questions", "note": "Your notes", "next": "You planned"}
    for sort, title in headings.items():
        kept = [
            one.text
            for one in stage.prep.notes
            if one.sort == sort and not one.secret and (sort == "question" or one.chapter >= chapter - 1)
        ]
        latest = [shorten(text, 2 * _GIST) for text in kept[-_IN_A_RECAP:] if not touches_on(text, stage.banned)]
        more = f" ({len(kept) - len(latest)} more in /prep.)" * (len(kept) > len(latest))
        lines += [f"{title}: {' '.join(latest)}{more}"] * bool(latest)
    return lines
