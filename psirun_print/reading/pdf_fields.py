"""The fields and comments of any PDF, wherever a viewer has left their values."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from threading import Lock
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from psirun_print import limits
from psirun_print.fields import unix_lines
from psirun_print.problems import InputError, Problem, refuse
from psirun_print.reading.files import File

_NOT_COMMENTS = ("/Widget", "/Link", "/Popup")
_QPDF_LIMITS = Lock()


class FormField(NamedTuple):
    name: str  # in full
    value: str | bool
    page: int


class Annotations(NamedTuple):
    fields: list[FormField]  # in page order
    comments: list[tuple[int, str]]  # page and text
    scanned: bool


class OpaqueError(InputError):
    """A PDF that may well hold someone's typing, but that we cannot look inside."""


class _TooLargeError(Exception):
    pass


def read_annotations(file: File) -> Annotations:
    damaged = "this PDF is damaged or cut short; ask for it to be saved and sent again"
    try:
        if len(file.data) > limits.PDF_BYTES:
            raise _TooLargeError
        with _bounded(), Pdf.open(BytesIO(file.data), inherit_page_attributes=False) as pdf:
            annotations = _read(pdf)
            complaints = pdf.get_warnings()
        if any("limit" in str(complaint) for complaint in complaints):
            raise _TooLargeError
        # qpdf mends what it can, but a mended file may have lost fields or their newest values.
        if complaints and not file.data[-1024:].rstrip(b"\0 \t\r\n").endswith(b"%%EOF"):
            raise refuse(damaged, file.place)
        return annotations
    except pikepdf.PasswordError:
        message = "this PDF is encrypted; open it with its password and save a copy without one"
        raise OpaqueError(Problem(file.place, message)) from None
    except (_TooLargeError, MemoryError):
        whole, part = limits.PDF_BYTES // 10**6, limits.TEXT_BYTES // 10**6
        message = f"this PDF unpacks to more than the limit of {whole} MB, {part} MB in one field"
        cure = f"or {limits.PDF_FIELDS:,} fields; use the sheets alone, with only what was typed"
        raise OpaqueError(Problem(file.place, f"{message} {cure}")) from None
    except (pikepdf.PdfError, RuntimeError, ValueError, TypeError, zlib.error):
        raise refuse(damaged, file.place) from None


@contextmanager
def _bounded() -> Iterator[None]:
    """qpdf unpacks streams of objects by itself. Its limits are the whole process's, and new in pikepdf."""
    set_limits: Callable[..., dict[str, int]] = getattr(pikepdf.settings, "set_qpdf_limits", lambda **_: {})
    most = dict.fromkeys(("flate_max_memory", "png_max_memory", "run_length_max_memory"), limits.TEXT_BYTES)
    with _QPDF_LIMITS:
        before = set_limits(**most)
        try:
            yield
        finally:
            set_limits(**before)


def _read(pdf: Pdf) -> Annotations:
    widgets: list[tuple[int, Object]] = []
    comments, fields, letters = [], [], 0

    def counted(text: str) -> str:
        nonlocal letters
        letters += len(text)
        if letters > limits.PDF_BYTES or len(text) > limits.TEXT_BYTES:
            raise _TooLargeError
        return text

    for number, page in enumerate(pdf.pages, 1):
        for note in _dictionaries(page.obj.get("/Annots")):
            kind = str(note.get("/Subtype"))
            if kind == "/Widget":
                widgets.append((number, note))
            elif kind not in _NOT_COMMENTS:
                comments.append((number, " ".join(counted(_text(note.get("/Contents")))[:1000].split())))
        if len(widgets) + len(comments) > limits.PDF_FIELDS:
            raise _TooLargeError
    # The pages come first, as some viewers drop the form's own list of fields or leave a stale one.
    # Others keep a value only there. In joined files, a name does not say whose value that is.
    unplaced = map(_lineage, _listed(pdf, {widget.objgen for _, widget in widgets}))
    listed = {counted(_name(chain)): chain for chain in unplaced}
    names = [counted(_name(_lineage(widget))) for _, widget in widgets]
    times = Counter(names)
    for (number, widget), name in zip(widgets, names, strict=True):
        value = _value(_lineage(widget) + (listed.get(name, []) if times[name] == 1 else []))
        fields.append(FormField(name, counted(value) if isinstance(value, str) else value, number))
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
        value = String(_unpacked(value))
    return str(value).rstrip("\0") if isinstance(value, String | Name) else ""


def _unpacked(stream: Object) -> bytes:
    """qpdf would unpack it whole. Viewers pack a long text with Flate, or not at all."""
    data, filters = stream.read_raw_bytes(), stream.get("/Filter")
    for name in filters if isinstance(filters, Array) else [filters] * (filters is not None):
        if name != Name.FlateDecode:
            raise ValueError(name)
        if len(data := zlib.decompressobj().decompress(data, limits.TEXT_BYTES + 1)) > limits.TEXT_BYTES:
            raise _TooLargeError
    return data


def _is_scan(pdf: Pdf) -> bool:
    """Whether the first page is pictures with no text."""
    resources = pdf.pages[0].obj.get("/Resources") if pdf.pages else None
    if not isinstance(resources, Dictionary) or resources.get("/Font"):
        return False
    drawn = resources.get("/XObject", Dictionary()).items()
    return any(isinstance(item, Stream) and item.get("/Subtype") == Name.Image for _, item in drawn)
