"""The fields and comments of any PDF, wherever a viewer has left their values."""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from psirun_print import limits
from psirun_print.fields import unix_lines
from psirun_print.problems import InputError, Problem, refuse
from psirun_print.reading.files import File

_NOT_COMMENTS = ("/Widget", "/Link", "/Popup")


class FormField(NamedTuple):
    name: str  # in full
    value: str | bool
    page: int


class Annotations(NamedTuple):
    fields: list[FormField]  # in page order
    comments: list[tuple[int, str]]  # page and text
    scanned: bool


class LockedError(InputError):
    """A PDF that opens only with its password."""


def read_annotations(file: File) -> Annotations:
    place = file.place
    damaged = "this PDF is damaged or cut short; ask for it to be saved and sent again"
    try:
        if len(file.data) > limits.PDF_BYTES:
            limit = f"{limits.PDF_BYTES // 1_000_000} MB"
            raise refuse(f"this PDF is larger than the limit of {limit}; use the sheets alone", place)
        with Pdf.open(BytesIO(file.data), inherit_page_attributes=False) as pdf:
            contents = _read(pdf)
            # qpdf mends what it can, but a mended file may have lost fields or their newest values.
            if pdf.get_warnings() and not file.data[-1024:].rstrip(b"\0 \t\r\n").endswith(b"%%EOF"):
                raise refuse(damaged, place)
            return contents
    except pikepdf.PasswordError:
        message = "this PDF is encrypted; open it with its password and save a copy without one"
        raise LockedError(Problem(place, message)) from None
    except (pikepdf.PdfError, RuntimeError, ValueError, TypeError):
        raise refuse(damaged, place) from None


def _read(pdf: Pdf) -> Annotations:
    widgets, comments = [], []
    for number, page in enumerate(pdf.pages, 1):
        for note in _dictionaries(page.obj.get("/Annots")):
            kind = str(note.get("/Subtype"))
            if kind == "/Widget":
                widgets.append((number, note))
            elif kind not in _NOT_COMMENTS:
                comments.append((number, " ".join(_text(note.get("/Contents")).split())))
    # The pages come first, as some viewers drop the form's own list of fields or leave a stale one.
    # Others keep a value only there.
    listed = {_name(chain): chain for chain in map(_lineage, _listed(pdf, {w.objgen for _, w in widgets}))}
    fields = []
    for number, widget in widgets:
        chain = _lineage(widget)
        name = _name(chain)
        fields.append(FormField(name, _value(chain + listed.get(name, [])), number))
    return Annotations(fields, comments, scanned=not fields and _is_scan(pdf))


def _dictionaries(array: Object | None) -> list[Object]:
    return [item for item in array if isinstance(item, Dictionary)] if isinstance(array, Array) else []


def _listed(pdf: Pdf, seen: set[tuple[int, int]]) -> Iterator[Object]:
    """The fields in the form's list, but for those already seen."""
    form = pdf.Root.get("/AcroForm")
    waiting = _dictionaries(form.get("/Fields")) if isinstance(form, Dictionary) else []
    while waiting:
        node = waiting.pop()
        if not node.is_indirect or node.objgen not in seen:
            seen.add(node.objgen)
            waiting += _dictionaries(node.get("/Kids"))
            yield node


def _lineage(node: Object) -> list[Object]:
    """A field, then those it inherits from."""
    chain = [node]
    while len(chain) < limits.NESTING and isinstance(parent := chain[-1].get("/Parent"), Dictionary):
        chain.append(parent)
    return chain


def _name(chain: list[Object]) -> str:
    parts = (_text(node.get("/T")) for node in reversed(chain))
    return ".".join(filter(None, parts))


def _value(chain: list[Object]) -> str | bool:
    def inherited(key: str) -> Object | None:
        return next((node[key] for node in chain if key in node), None)

    value, state = inherited("/V"), inherited("/AS")
    if inherited("/FT") == Name.Btn or isinstance(value, Name):
        # The state is what the person saw; some viewers change it alone, and some write it as text.
        return _text(value if state is None else state).lstrip("/") not in ("", "Off")
    return unix_lines(_text(value))


def _text(value: Object | None) -> str:
    if isinstance(value, Stream):
        value = String(value.read_bytes())
    return str(value).rstrip("\0") if isinstance(value, String | Name) else ""


def _is_scan(pdf: Pdf) -> bool:
    """Whether the first page is pictures with no text."""
    resources = pdf.pages[0].obj.get("/Resources") if pdf.pages else None
    if not isinstance(resources, Dictionary) or resources.get("/Font"):
        return False
    drawn = resources.get("/XObject", Dictionary()).values()
    return any(isinstance(item, Stream) and item.get("/Subtype") == Name.Image for item in drawn)
