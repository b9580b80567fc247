"""Tells what kind of source a file is from its contents, and reads it. The file's name only breaks ties."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec import Struct

from psirun_print.problems import InputError, Problem, refuse
from psirun_print.reading.copied_sheets import read_copied
from psirun_print.reading.files import File, is_pdf
from psirun_print.reading.names import fold_key
from psirun_print.reading.pdf_form import FilledCopy, read_form
from psirun_print.reading.spreadsheets.csv_table import parse_csv, sniff
from psirun_print.reading.spreadsheets.tables import IsColumn, Worksheet
from psirun_print.reading.spreadsheets.text_list import has_table, parse_list, parse_tables
from psirun_print.reading.spreadsheets.workbook import parse_workbook
from psirun_print.reading.text import text_of, unfenced
from psirun_print.reading.trees.json_tree import parse_json
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.yaml_tree import parse_yaml

_JSON = re.compile(r'(?:\s*+(?://.*+|/\*.*+))*+\s*+(\{|\[\s*["\[{\]])')
_KEY = re.compile(r"^[ \t]{0,8}[\"']?(\w[\w -]{0,30})[\"']? ?:", re.MULTILINE)
_INNER_KEY = re.compile(r"^[ \t-]{1,20}\{?(\w{1,30}):", re.MULTILINE)
_COMMENT = re.compile(r"^ *# .*", re.MULTILINE)
_CELLS = re.compile(r"(?!\s*(?:\W|\d+[.)])\t)[^\t]+\t\s*\S")  # a tab, and not one after a bullet
_NESTED = re.compile(r"^\w[\w -]{0,30}: *\n[ \t-]|^- +\w{1,30}: .*\n +\w{1,30}:", re.MULTILINE)


class KeyedText(Struct, frozen=True):
    """YAML or JSON."""

    root: Node
    comments: bool = False


class Spreadsheet(Struct, frozen=True):
    tables: list[Worksheet]


class TextList(Struct, frozen=True):
    entries: list[Node]


class FilledPdf(Struct, frozen=True):
    """One of our fillable PDFs."""

    copies: list[FilledCopy]


Contents = KeyedText | Spreadsheet | TextList | FilledPdf


def read_contents(
    file: File,
    keys: Collection[str],
    is_column: IsColumn,
    warnings: list[Problem],
    bare_keys: Sequence[str] = ("name",),
) -> Contents:
    """`keys` are the folded keys that a document may have at its top; `bare_keys` as for `parse_yaml`."""
    if is_pdf(file.data):
        return FilledPdf(read_form(file, warnings))
    if file.data.startswith(b"PK\x03\x04"):
        return Spreadsheet(parse_workbook(file, is_column, warnings))
    text = unfenced(text_of(file, warnings))
    if not text.strip():
        raise refuse("this file is empty; check that it was saved", file.place)
    if re.match(r"\s*<(!doctype|html|\?xml|svg)", text, re.IGNORECASE):
        raise refuse("this is a web page or XML; download the file itself, as YAML, CSV or .xlsx", file.place)
    if _JSON.match(text):
        return KeyedText(_json_or_flow(text, file, warnings))
    start = text[:50_000]
    named_yaml, named_table = file.suffix in (".yaml", ".yml"), file.suffix in (".csv", ".tsv")
    columns, header_index, _ = sniff(
        _COMMENT.sub("", text) if named_yaml and "#" in text else text, is_column
    )
    found_keys = [fold_key(key) for key in _KEY.findall(start)]
    is_document = named_yaml or any(key in keys for key in found_keys)
    # `My places:` above some bullets is a list as it comes from a chat.
    has_columns = any(is_column(fold_key(key)) for key in _INNER_KEY.findall(start))
    nested = _NESTED.search(start) is not None and (is_document or has_columns)
    nested |= named_yaml and has_columns
    # A saved game stays one, whatever was pasted into its notes.
    if not is_document and (copied := read_copied(text, file.name, warnings)):
        return KeyedText(copied)
    if not (nested or named_yaml) and has_table(start):
        return Spreadsheet(parse_tables(text, file.name, is_column, warnings))
    if columns > 1 and (header_index == 0 or named_table or not nested):
        return Spreadsheet([parse_csv(text, file.name, is_column)])
    # In a plain list, `Title: a subtitle` is one more line.
    lines = [line for line in start.split("\n") if line.strip()[:1] not in ("", "#", "-", "%")]
    keyed = any(key in keys for key in found_keys) and 2 * len(found_keys) > len(lines)
    if nested or keyed or (named_yaml and found_keys):
        root = parse_yaml(text, file.name, warnings, bare_keys)
        return KeyedText(root, _has_comments(text, root))
    if named_table:
        return Spreadsheet([parse_csv(text, file.name, is_column)])
    return _listed(text, file.name, is_column, warnings, is_headed=bool(columns) and header_index == 0)


def _listed(
    text: str, file: str, is_column: IsColumn, warnings: list[Problem], *, is_headed: bool
) -> Spreadsheet | TextList:
    """Lines that were typed, or copied from a chat or from a spreadsheet's cells."""
    lines = [line for line in text[:50_000].split("\n") if line.strip()]
    if 2 * sum(bool(_CELLS.match(line)) for line in lines) >= max(1, len(lines)):
        return Spreadsheet([parse_csv(text, file, is_column, "\t")])
    entries = parse_list(text, file, is_column, warnings)
    if is_headed and entries and entries[0].value == lines[0].strip():  # and not a heading over bullets
        return Spreadsheet([parse_csv(text, file, is_column)])
    return TextList(entries)


def _json_or_flow(text: str, file: File, warnings: list[Problem]) -> Node:
    """YAML may be written in braces too."""
    try:
        return parse_json(text, file.name)
    except InputError as error:
        if file.suffix != ".json" and "not valid JSON" in str(error):
            with suppress(InputError):
                return parse_yaml(text, file.name, warnings)
        raise


def _has_comments(text: str, root: Node) -> bool:
    return "#" in text and text.count("#") > sum((str(leaf.value)).count("#") for _, leaf in root.leaves())
