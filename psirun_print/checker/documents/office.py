"""A Word or OpenDocument text, as a Document with one line for each paragraph or row of a table."""

import html
import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import mammoth
import odfdo

from psirun_print import limits
from psirun_print.checker.documents.document import Document
from psirun_print.checker.documents.markup import read_markup
from psirun_print.problems import InputError, Place, refuse
from psirun_print.reading.files import File

_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name^='toc'] => !"
_TAGS = {"p": "p", "list": "ul", "list-item": "li", "table": "table", "table-row": "tr", "table-cell": "td"}
_SPACES = {"s": " ", "tab": "\t", "line-break": "<br>"}
_NOT_READ = ("tracked-changes", "note", "annotation", "table-of-content", "title", "desc", "binary-data")
_NUMBERED = "//text:list-style[text:list-level-style-number[@text:level=1 and @style:num-format='1']]"


def read_office(file: File) -> Document:
    try:
        source = _as_html(file)
    except InputError:
        raise
    except Exception:  # the libraries raise whatever a damaged part happens to cause
        raise refuse("this document is damaged or locked; save it again, unlocked", file.place) from None
    document = read_markup(source, file.name, "office")
    starts = [line.start() for line in re.finditer("(?m)^", document.text)]
    places = [Place(file.name, number + 1, 1) for number in range(len(starts))]
    return replace(document, offsets=starts, places=places, links={})


def _as_html(file: File) -> str:
    with ZipFile(BytesIO(file.data)) as archive:  # which never unpacks more than an entry declares
        if sum(entry.file_size for entry in archive.infolist()) > (most := limits.WORKBOOK_BYTES):
            raise refuse(f"this unpacks to more than the limit of {most // 10**6} MB; split it", file.place)
        parts = {name: archive.read(name) for name in archive.namelist()}
    markup = b"".join(part for part in parts.values() if b"<" in part[:8])
    letters = len(re.sub(rb"<[^<>]*>", b"", markup))
    values = markup.count(b"<") - markup.count(b"</") + markup.count(b"=")  # elements and attributes
    limits.check_size(file.place, values=values, letters=letters)
    if any(name.startswith("word/") for name in parts):
        options = {"style_map": _STYLES, "include_embedded_style_map": False, "convert_image": lambda _: []}
        return str(mammoth.convert_to_html(BytesIO(file.data), **options).value)
    if b"opendocument.text" not in parts.get("mimetype", b""):
        raise refuse("this archive or office file is no text; save the text as .docx or .odt", file.place)
    document = odfdo.Document(BytesIO(file.data))
    styles = (style for part in (document.content, document.styles) for style in part.get_elements(_NUMBERED))
    return _html(document.body, {style.attributes["style:name"] for style in styles})


def _html(element: odfdo.Element, numbered: set[str]) -> str:
    name, given = element.tag.partition(":")[2], element.attributes
    if name in _NOT_READ:
        return ""
    tag = f"h{given.get('text:outline-level', '1')[0]}" if name == "h" else _TAGS.get(name, "a")
    tag = "ol" if tag == "ul" and given.get("text:style-name") in numbered else tag
    spans = (given.get(f"table:number-{way}-spanned", 1) for way in ("columns", "rows"))
    inner = "".join(_html(child, numbered) + html.escape(child.tail or "") for child in element.children)
    opening = "<td colspan={} rowspan={}>".format(*spans) if tag == "td" else f"<{tag}>"
    return _SPACES.get(name) or f"{opening}{html.escape(element.text or '')}{inner}</{tag}>"
