"""The warren as CSV, one rabbit a row, such that importing it gives the same records."""

import csv
import io
from collections import Counter

from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren import details
from gm_assistant.warren import gedcom_terms as terms
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.sheets.cells import FORMULA_MARKS
from gm_assistant.warren.sheets.columns import HEADINGS

_ALWAYS = ("name", "sex", "mother", "father", "mates", "status", "born", "note", "id")
_COLUMNS = {details.DEATH_DATE: "died"}


def to_csv(warren: Warren) -> str:
    """It opens with a byte order mark, without which Excel garbles accents. Unused columns are left out."""
    keys = _keys(warren)
    litters = {litter.id: f"L{number}" for number, litter in enumerate(warren.litters(), 1)}
    rows = [_row(warren, rabbit, keys, litters) for rabbit in warren.everyone()]
    columns = [name for name in HEADINGS if name in _ALWAYS or any(row.get(name) for row in rows)]
    written = io.StringIO()
    writer = csv.writer(written, lineterminator="\n")
    writer.writerow(HEADINGS[name] for name in columns)
    writer.writerows([_guarded(row.get(name, "")) for name in columns] for row in rows)
    return f"\ufeff{written.getvalue()}"


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell and cell[0] in FORMULA_MARKS else cell


def _keys(warren: Warren) -> dict[RabbitId, str]:
    """What each is called in the rows of its kin: its name, with a number if it has a namesake."""
    keys: dict[RabbitId, str] = {}
    taken: set[str] = set()
    counts: Counter[str] = Counter()
    for rabbit in warren.everyone():
        key = name = warren.name(rabbit).replace(";", ",")
        while key.casefold() in taken or (key == name and len(warren.named(warren.name(rabbit))) > 1):
            counts[fold(name)] += 1
            key = f"{name} #{counts[fold(name)]}"
        keys[rabbit] = key
        taken.add(key.casefold())
    return keys


def _row(warren: Warren, rabbit: RabbitId, keys: dict[RabbitId, str], litters: dict[str, str]) -> dict[str, str]:
    record, life, litter = warren.rabbit(rabbit), warren.life(rabbit), warren.litter(rabbit)
    mates = [tie for tie in warren.ties(rabbit) if tie.kind == "mate"]
    ties = [tie for tie in warren.ties(rabbit) if tie.kind in terms.TIES and tie.own]
    ties.sort(
        key=lambda tie: (tie.kind, keys[tie.other] * (tie.kind != "best-friend"))
    )  # the latest best friend counts
    lost = (each for each in warren.litters(rabbit) if not each.kits)
    return {
        "name": record.name,
        "id": keys[rabbit],
        "sex": record.sex or "",
        "mother": keys.get(warren.mother(rabbit) or "", ""),
        "father": keys.get(warren.father(rabbit) or "", ""),
        "parents": "; ".join(keys[one] for one in warren.parents(rabbit) if not warren.rabbit(one).sex),
        "litter": litters[litter.id] if litter else "",
        "litter number": str(litter.number or "") if litter else "",
        "kits lost": str(litter.lost or "") if litter else "",
        "litters lost": "\n".join(f"{litters[each.id]}: {each.lost}" for each in lost),
        "mates": "; ".join(keys[tie.other] for tie in mates if not tie.ended),
        "former mates": "; ".join(keys[tie.other] for tie in mates if tie.ended),
        "status": "alive" if record.alive else "dead",
        "cause": life.cause,
        "killer": keys.get(life.killer or "", ""),
        "origin": life.origin,
        "aliases": "; ".join(warren.aliases(rabbit)),
        "ties": "; ".join(f"{terms.FORMER * bool(tie.ended)}{tie.kind}: {keys[tie.other]}" for tie in ties),
        "standing": "; ".join(terms.standings(record, life)),
        **{topic: "\n".join(warren.notes(rabbit, topic)) for topic in terms.NOTED_FACTS.values()},
        **{_COLUMNS.get(topic, topic): details.noted(warren, rabbit, topic) for topic in details.DETAILS},
    }
