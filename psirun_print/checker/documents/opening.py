"""Opens a rules text of any format."""

import re
from collections.abc import Sequence
from pathlib import Path

from psirun_print import limits
from psirun_print.checker.documents.columns import type_page
from psirun_print.checker.documents.document import Document, Typist
from psirun_print.checker.documents.markup import read_markup
from psirun_print.checker.documents.pieces import Piece
from psirun_print.problems import Place, Problem, refuse
from psirun_print.reading.files import is_pdf, too_large
from psirun_print.reading.text import decode

Pages = Sequence[Sequence[str]]  # the lines of each page; a file that is not a PDF is one page

_HTML = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_SIDE_BY_SIDE = re.compile(r"^ {0,200}\d\b[^|\n]{3,200}\S {3,200}\d[-–]\d", re.MULTILINE)
_PIECE = re.compile(r"\S+(?: \S+)*+")
_LINES_A_PAGE = 100


def open_text(file: str, data: bytes, warnings: list[Problem]) -> tuple[Document, Pages]:
    path = Path(file)
    if is_pdf(data):
        from psirun_print.checker.documents.pdf import read_pdf

        return read_pdf(data, file, warnings)
    if len(data) > limits.TEXT_BYTES:
        raise too_large(path, limits.TEXT_BYTES)
    source = decode(data, file, warnings)
    lines = source.split("\n")
    is_html = path.suffix.lower() in (".html", ".htm", ".xhtml") or bool(_HTML.match(source))
    if not is_html and path.suffix.lower() not in (".md", ".markdown") and _SIDE_BY_SIDE.search(source):
        document = _read_fixed_width(lines, file)
    else:
        document = read_markup(source, file, is_html=is_html)
    if not document.text:
        raise refuse("this file has no text to check; make sure that it was saved", Place(file))
    return document, [lines]


def _read_fixed_width(lines: Sequence[str], file: str) -> Document:
    """Plain text with tables set side by side is read by position, as a PDF is."""
    typist, pieces = Typist(), list[Piece]()
    for number, line in enumerate(lines, 1):
        if len(pieces) > (_LINES_A_PAGE if not line.strip() else 5 * _LINES_A_PAGE) or "\f" in line:
            type_page(pieces, Place(file), typist)
            pieces = []
        for match in list(_PIECE.finditer(line))[:_LINES_A_PAGE]:
            if re.search(r"\w", match[0]):
                place = Place(file, number, match.start() + 1)
                pieces.append(Piece(match[0], match.start(), match.end(), number * 2.2, 2, place))
    type_page(pieces, Place(file), typist)
    return typist.finish()
