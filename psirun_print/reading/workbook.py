"""An .xlsx workbook as a table for each worksheet, with cells as the spreadsheet shows them."""

import datetime
import io
import re
import warnings as python_warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from psirun_print import limits
from psirun_print.limits import check_size
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.tables import IsColumn, Worksheet, WorksheetRow, make_table

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_TAGS_PER_VALUE = 6
_PADDED_CELLS = 20 * limits.VALUES  # the reader fills in the empty cells before each full one


def parse_workbook(data: bytes, file: str, is_column: IsColumn, warnings: list[Problem]) -> list[Worksheet]:
    import openpyxl

    try:
        uncalculated = _inspect(data, Place(file))
        with python_warnings.catch_warnings(
            action="ignore"
        ):  # about styles and extensions that we do not use
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            tables = []
            for sheet in book.worksheets:
                name = f"{file} [{sheet.title}]" if len(book.worksheets) > 1 else file
                if rows := list(_rows(sheet, name, warnings)):
                    tables.append(make_table(rows, is_column, Place(name)))
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever zip, zlib, XML and its own conversions raise
        raise refuse(
            "this workbook is damaged; open it and save it again, as .xlsx or CSV", Place(file)
        ) from None
    if uncalculated:
        message = (
            "some formulas have no saved result and are read as empty; open the workbook and save it again"
        )
        warnings.append(Problem(Place(file), message))
    return tables


def _inspect(data: bytes, place: Place) -> bool:
    """Refuse what is not a workbook or is over a limit. True if a formula was never calculated."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" not in names:
            raise refuse(f"this is {_other_archive(names)}", place)
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
            megabytes = limits.WORKBOOK_BYTES // 10**6
            raise refuse(f"this workbook unpacks to more than the limit of {megabytes} MB; split it", place)
        cells = tags = 0
        uncalculated = False
        for member in archive.infolist():
            with archive.open(member) as part:
                xml = part.read(member.file_size) if member.filename.endswith(".xml") else b""
            cells += xml.count(b"</c>")
            tags += xml.count(b"<") - xml.count(b"</")
            check_size(place, values=max(cells, tags // _TAGS_PER_VALUE))
            uncalculated = uncalculated or _UNCALCULATED.search(xml) is not None
    return uncalculated


def _other_archive(names: list[str]) -> str:
    if "content.xml" in names:
        return "an OpenDocument file; save it as .xlsx or CSV"
    if any(name.startswith("word/") for name in names):
        return "a Word document; save it as plain text, or copy its table into a spreadsheet"
    if any(name.endswith(".iwa") for name in names):
        return "a Numbers or Pages document; export it as .xlsx or CSV"
    return "a zip archive, not an .xlsx workbook; unpack it first"


def _rows(sheet: Any, name: str, warnings: list[Problem]) -> Iterator[WorksheetRow]:
    sheet.reset_dimensions()  # some programs declare a wrong size, which would cut rows off
    padded = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        padded += len(cells) + 10
        if padded > _PADDED_CELLS:
            raise refuse(
                "this worksheet's cells lie too far apart; delete its empty rows and columns", Place(name)
            )
        if not cells:
            continue
        place = Place(name, number)
        texts = ["" if cell.value is None else _shown(cell, place, warnings) for cell in cells]
        if any(texts):
            yield WorksheetRow(texts, place)


def _shown(cell: Any, place: Place, warnings: list[Problem]) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if cell.data_type == "e":
        warnings.append(Problem(place, f"cell {cell.coordinate} holds the error {value}; retype it as text"))
    if isinstance(value, str):
        return unescape(value).strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if cell.number_format.endswith("%"):
            return f"{value * 100:.12g}%"
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{value:.15g}".zfill(digits)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    message = f"the spreadsheet made cell {cell.coordinate} a date or a time, read as '{value}'"
    warnings.append(Problem(place, f"{message}; if you typed something else, format the cell as text"))
    return str(value)
