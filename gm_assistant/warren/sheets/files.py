"""From a spreadsheet file to its rows."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from gm_assistant.errors import GmAssistantError
from gm_assistant.warren import dates
from gm_assistant.warren.files import MAX_MEGABYTES, read_bytes, read_text
from gm_assistant.warren.sheets.columns import MAX_COLUMNS, MAX_ROWS, Row, fields_in
from gm_assistant.warren.sheets.outlines import outline_rows
from gm_assistant.warren.sheets.tables import rows_in

MAX_UNPACKED_MEGABYTES = 2 * MAX_MEGABYTES
_MOST_CELLS = 5_000_000
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as .xlsx or .csv, and import that."
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})"')


def read_rows(path: Path, encoding: str | None = None) -> list[Row]:
    data = read_bytes(path)
    if not data.strip():
        raise GmAssistantError(f"{path} is empty.")
    if data.startswith(_OLD_OFFICE):
        raise GmAssistantError(f"{path} is in Excel's old format, or has a password. {_SAVE_AS}")
    if data.startswith(b"PK"):
        rows = _workbook(path, data) if zipfile.is_zipfile(io.BytesIO(data)) or b"\0" in data else None
        if rows is not None:
            return _headed(path, rows)
    text = read_text(path, encoding)
    return _headed(path, rows_in(text) or rows_in(text, least=1) or outline_rows(text.splitlines()) or [])


def _headed(path: Path, rows: list[Row]) -> list[Row]:
    if not any(fields_in(row.cells, least=1) for row in rows):
        example = "Name, Sex, Mother, Father"
        raise GmAssistantError(
            f"{path} has no row of headings with a Name column. Add one at the top, as in: {example}"
        )
    return rows


def _workbook(path: Path, data: bytes) -> list[Row]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names, size = archive.namelist(), sum(member.file_size for member in archive.infolist())
        if size > MAX_UNPACKED_MEGABYTES * 2**20:
            raise GmAssistantError(f"{path} unpacks to more than the {MAX_UNPACKED_MEGABYTES} MB that can be imported.")
        if not any(name.startswith("xl/") for name in names):
            raise GmAssistantError(f"{path} is not an Excel workbook. {_SAVE_AS}")
        with warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            return list(_rows(path, sheets))
    except GmAssistantError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML and Excel readers
        raise GmAssistantError(f"{path} is a damaged workbook. Open it, save it again, and import that.") from error


def _rows(path: Path, sheets: list[Any]) -> Iterator[Row]:
    """A row with no cells parts one sheet from the next."""
    rows = cells = 0
    for sheet in sheets:
        sheet.reset_dimensions()
        merged, carried = _merged_down(sheet), dict[int, tuple[str, int]]()
        yield Row(f'sheet "{sheet.title}"', ())
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) + 1
            texts = [_text(value) for value in values] if values.count(None) < len(values) else []
            rows += bool(texts)
            if rows > 2 * MAX_ROWS or cells > _MOST_CELLS:
                raise GmAssistantError(
                    f"{path} has more than the {MAX_ROWS:,} rows or {_MOST_CELLS:,} cells that can be imported."
                )
            for at, text in enumerate(texts[:MAX_COLUMNS]):
                if (at, number) in merged:
                    carried[at] = text, merged[at, number]
                elif at in carried and number <= carried[at][1]:
                    texts[at] = text or carried[at][0]
            if texts:
                yield Row(f"row {number}" + f' of "{sheet.title}"' * (len(sheets) > 1), texts)


def _merged_down(sheet: Any) -> dict[tuple[int, int], int]:
    """Where one cell, such as a dam's, stands beside several rows: its column and first row, and its last."""
    from openpyxl.utils import column_index_from_string

    with sheet._get_source() as source:  # a sheet that is read row by row does not list them
        found = _MERGED_DOWN.findall(source.read())
    return {(column_index_from_string(column.decode()) - 1, int(first)): int(last) for column, first, last in found}


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case date():
            return dates.spelt(value)
        case float() if value.is_integer():
            return str(int(value))
    return str(value)
