"""A rabbit's sheet, the toolbar, the recap, and what changed between two states of the table."""

from collections.abc import Mapping
from typing import Any

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.dice import Stat
from gm_assistant.rules.lineage import Kin
from gm_assistant.rules.sheet import Sheet
from gm_assistant.rules.table import Table
from gm_assistant.text import listing

_SHOWN_DETAILS = ("dull", "keen", "influence", "species", "bested")


def _conditions(sheet: Sheet) -> list[str]:
    flags = {"panicked": sheet.panicked, "held": sheet.held, "apart": sheet.apart, "presumed dead": sheet.presumed_dead}
    return [condition for condition, holds in flags.items() if holds]


def _forwards(sheet: Sheet) -> str:
    return ", ".join(f"{f.amount:+d}" + (f" ({f.site or f.scope})" if f.scope else "") for f in sheet.forwards)


def stat_line(stats: Mapping[Stat, int]) -> str:
    return ", ".join(f"{stat.title()} {score:+d}" for stat, score in stats.items())


def _holds(sheet: Sheet, book: Book) -> str:
    return ", ".join(f"{book.name(move)} {hold}" for move, hold in sheet.hold.items())


def sheet_answer(sheet: Sheet, table: Table, kin: Kin) -> dict[str, Any]:
    rabbit, bond = kin.rabbit(sheet.rabbit), kin.bond(sheet.rabbit)
    return {
        "name": rabbit.name,
        "sex": rabbit.sex,
        "player": sheet.player,
        "stats": sheet.stats,
        "panic": sheet.panic,
        "max_panic": sheet.max_panic,
        "forward": sheet.unscoped_forward,
        "scoped_forward": [{"amount": f.amount, "scope": f.scope} for f in sheet.forwards if f.scope],
        "moves": list(sheet.moves),
        "scars": list(sheet.scars),
        "hold": sheet.hold,
        "retire_hold": table.retire_hold.get(sheet.player, 0),
        "panicked": sheet.panicked,
        "held": sheet.held,
        "presumed_dead": sheet.presumed_dead,
        "pregnant": any(pregnancy.doe == sheet.rabbit for pregnancy in kin.pregnancies()),
        "bond": {"kind": bond.kind, "rabbit": kin.rabbit(bond.other).name} if bond else None,
    }


def sheet_details(sheet: Sheet, kin: Kin, book: Book) -> dict[str, str]:
    bond = kin.bond(sheet.rabbit)
    details = {
        "Moves": listing(map(book.name, sheet.usable_moves)),
        "Crossed off": listing(book.moves[move].name for move in sheet.scars),
        "Hold": _holds(sheet, book),
        "Forward": _forwards(sheet),
        **({book.name(bond.kind): kin.rabbit(bond.other).name} if bond else {}),
        **{detail.title(): sheet.details.get(detail) for detail in _SHOWN_DETAILS},
        "Boasts": "; ".join(sheet.boasts),
    }
    return {label: value for label, value in details.items() if value}


def sheet_text(sheet: Sheet, table: Table, kin: Kin, book: Book) -> str:
    facts = sheet_answer(sheet, table, kin)
    state = [f"Panic {sheet.panic}/{sheet.max_panic}", *_conditions(sheet), *["pregnant"] * facts["pregnant"]]
    extras = {**sheet_details(sheet, kin, book), "Retire hold": facts["retire_hold"]}
    heading = ", ".join(filter(None, [facts["name"], facts["sex"]]))
    details = " ".join(f"{label}: {value}." for label, value in extras.items() if value)
    return f"{heading}. {stat_line(sheet.stats)}. {', '.join(state)}.\n{details}".strip()


def panic_line(table: Table, kin: Kin) -> str:
    def entry(sheet: Sheet) -> str:
        conditions = f" ({', '.join(_conditions(sheet))})" if _conditions(sheet) else ""
        return f"{kin.rabbit(sheet.rabbit).name} {sheet.panic}/{sheet.max_panic}{conditions}"

    return f"Panic: {', '.join(map(entry, table.sheets.values()))}." if table.sheets else ""


def status_items(table: Table, kin: Kin) -> list[str]:
    """The speaker first."""

    def item(sheet: Sheet) -> str:
        name = kin.rabbit(sheet.rabbit).name
        panic = f"{sheet.panic}/{sheet.max_panic}"
        hold = [f"hold {sum(sheet.hold.values())}"] if sheet.hold else []
        forward = [f"forward {sum(f.amount for f in sheet.forwards):+d}"] if sheet.forwards else []
        lead = f"{name}: Panic {panic}" if sheet.rabbit == table.me else f"{name} {panic}"
        return ", ".join([lead, *hold, *forward, *_conditions(sheet)])

    sheets = sorted(table.sheets.values(), key=lambda sheet: sheet.rabbit != table.me)
    speaker = [] if table.me else [{"solo": "Solo", "table": "GM", "family": "Family tree"}[table.mode]]
    return [*speaker, *map(item, sheets)]


def _sheet_changes(old: Sheet, new: Sheet, book: Book) -> list[str]:
    changes = [f"Panic {new.panic}/{new.max_panic}"] if old.panic != new.panic else []
    changes += [f"{book.name(move)} restored" for move in old.scars if move not in new.scars]
    changes += [f"{book.name(move)} crossed off" for move in new.scars if move not in old.scars]
    changes += [f"without {book.name(move)}" for move in old.moves if move not in new.moves]
    changes += [f"has {book.name(move)}" for move in new.moves if move not in old.moves]
    changes += [condition for condition in _conditions(new) if condition not in _conditions(old)]
    changes += [f"not {condition}" for condition in _conditions(old) if condition not in _conditions(new)]
    if old.hold != new.hold:
        changes.append(f"hold {sum(new.hold.values())}")
    if old.forwards != new.forwards:
        changes.append(f"forward {_forwards(new)}" if new.forwards else "no forward left")
    return changes


def table_changes(before: Table, after: Table, names: Mapping[RabbitId, str], book: Book) -> list[str]:
    changes = [f"{names[rabbit]} is out of play." for rabbit in before.sheets if rabbit not in after.sheets]
    for rabbit, sheet in after.sheets.items():
        if rabbit not in before.sheets:
            changes.append(f"{names[rabbit]} is in play.")
        elif changed := _sheet_changes(before.sheets[rabbit], sheet, book):
            changes.append(f"{names[rabbit]}: {', '.join(changed)}.")
    return changes
