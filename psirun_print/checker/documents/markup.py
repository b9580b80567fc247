"""Markdown, HTML, plain text and any mix of them, as a Document.

Markdown and HTML parsers report lines at best, and a finding needs its column. So this scans the source
itself, and knows only as much markup as tells words, cells, blocks and headings apart.
"""

import html
import re
import unicodedata

from psirun_print.checker.documents.document import Document, Typist
from psirun_print.problems import Place

_TOKEN = re.compile(
    r"""(?P<words>[^\s<&\\*_`|\[\]~!│\u00ad\u200b]+(?:[ ][^\s<&\\*_`|\[\]~!│\u00ad\u200b]+){0,200})
    |(?P<hidden><!--|<(?:script|style|title)\b)
    |(?P<tag></?(?P<name>[a-z][a-z0-9:]{0,20})(?:\s[^<>]{0,2000})?(?:/?>|$))
    |(?P<entity>&\#?\w{1,30};)
    |\\(?P<escaped>[^\w\s])
    |(?P<image>!\[[^\[\]]{0,300}\]\([^()]{0,500}\))
    |\[(?=[^\[\]]{0,300}\]\()|\]\((?P<link>[^()]{0,500})\)
    |(?P<joiner>(?<=[^\W_])[*_](?=[^\W_]))
    |(?P<bar>[|│])|(?P<space>\s+|(?<=[^\W_])\*\*+(?=[^\W_]))
    |[*_`]+|~~|[\u00ad\u200b]|\\$
    |(?P<other>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKER = re.compile(
    r"[\s>]*+(?:(?P<hashes>#{1,6})\s|(?P<bullet>[-*+•◦▪‣·–—])\s|(?P<step>(?=\d{1,3}[.)]\s)))?"
)
_RULE = re.compile(r"[-=_*:+|~`\s─-╿]+|\s*```\w+\s*")
_CELL_BREAK = re.compile(r"[|│\t]|\S {3}")
_UNDERLINE = re.compile(r"===+|---+")
_ID = re.compile(r"""\b(?:id|name)=["']?([^\s"'>]+)""")
_HREF = re.compile(r"""\bhref=["']?#([^\s"'>]+)""")
_BLOCK_TAG = re.compile(
    r"p|div|li|[uod]l|d[td]|h[1-6]|table|tr|caption|section|article|header|footer|aside|blockquote|pre|hr"
    r"|summary|details|figcaption|legend"
)


def read_markup(source: str, file: str, *, is_html: bool = False) -> Document:
    scanner = _Scanner(file, is_html)
    for number, line in enumerate(source.split("\n"), 1):
        scanner.read_line(line, number)
    return scanner.typist.finish(scanner.links, scanner.anchors)


def _parts_cells(space: re.Match[str]) -> bool:
    """Tabs and wide gaps do, unless the line has bars for that."""
    is_wide = "\t" in space[0] or (space[0].startswith("   ") and space.start() > 0)
    return is_wide and not re.search("[|│]", space.string[:200])


class _Scanner:
    def __init__(self, file: str, is_html: bool) -> None:
        self.typist = Typist()
        self.links: dict[Place, str] = {}
        self.anchors: list[str] = []
        self._file = file
        self._is_html = is_html
        self._hidden_until: re.Pattern[str] | None = None
        self._cells = 0  # opened so far in this row of an HTML table
        self._cell_has_text = self._block_is_due = self._row_is_broken = False

    def read_line(self, line: str, number: int) -> None:
        if self._is_html or self._cells or self._hidden_until:
            self._read_inline(line, 0, number, cells=False)
            self.typist.new_line() if not self._cells else self.typist.space()
        elif not line.strip() or _RULE.fullmatch(line):
            if _UNDERLINE.fullmatch(line.strip()) and self.typist.in_block and not self.typist.bullet:
                self.typist.level = 1 if "=" in line else 2
            self.typist.end_block()
            self.typist.group += not line.strip()
        else:
            self._read_text_line(line.rstrip(), number)

    def _read_text_line(self, line: str, number: int) -> None:
        marker = _MARKER.match(line)
        assert marker  # every part of it is optional
        start = marker.end() + line.startswith(("|", "│"), marker.end())
        self._row_is_broken = False
        is_row = bool(_CELL_BREAK.search(line, marker.end()))
        if marker.lastgroup or is_row:
            self.typist.end_block()
            self.typist.level = len(marker["hashes"] or "")
            self.typist.bullet = bool(marker["bullet"])
        self._read_inline(line.rstrip("# ") if marker["hashes"] else line, start, number, cells=True)
        if (marker["hashes"] or is_row) and not self._cells:
            self.typist.end_block()
        self.typist.new_line()

    def _read_inline(self, line: str, at: int, number: int, *, cells: bool) -> None:
        while at < len(line):
            if self._hidden_until:
                if not (end := self._hidden_until.search(line, at)):
                    return
                at, self._hidden_until = end.end(), None
            elif token := _TOKEN.match(line, at):
                self._read_token(token, Place(self._file, number, at + 1), cells)
                at = token.end()

    def _read_token(self, token: re.Match[str], place: Place, cells: bool) -> None:
        match token.lastgroup:
            case "bar" if cells and self._row_is_broken:
                self.typist.end_block()
            case "bar" if cells:
                self.typist.new_cell()
            case "space" if cells and _parts_cells(token):
                for _ in range(token[0].count("\t") or 1):
                    self.typist.new_cell()
            case "space" | "image":
                self.typist.space()
            case "hidden":
                ending = "-->" if token[0] == "<!--" else f"</{token[0][1:]}>"
                self._hidden_until = re.compile(ending, re.IGNORECASE)
            case "tag":
                self._read_tag(token[0], token["name"].lower(), place)
            case "link" if token["link"].startswith("#"):
                self.links[place] = token["link"][1:]
            case "entity":
                self._type(html.unescape(token[0]), place)
            case "words" | "escaped" | "joiner" | "bar" | "other":
                self._type(unicodedata.normalize("NFC", token[token.lastgroup]), place)

    def _type(self, words: str, place: Place) -> None:
        if not words.strip():
            self.typist.space()
            return
        if self._block_is_due:
            self.typist.end_block()
            self._block_is_due, self._row_is_broken = False, True
        self.typist.type(words, place)
        self._cell_has_text = True

    def _read_tag(self, tag: str, name: str, place: Place) -> None:
        opens = tag[1] != "/"
        self.anchors += _ID.findall(tag)
        if link := _HREF.search(tag):
            self.links[place] = link[1]
        if not tag.endswith(">"):
            self._hidden_until = re.compile(">")
        if name == "br":
            self.typist.new_line()
            self._row_is_broken = True
        elif name in ("td", "th") and opens:
            self._open_cell()
        elif self._cells and name not in ("tr", "table") and _BLOCK_TAG.fullmatch(name):
            # One paragraph in a cell is just the cell. Several make it a panel of a page's layout.
            self._block_is_due = self._cell_has_text
        elif _BLOCK_TAG.fullmatch(name):
            self.typist.end_block()
            self._cells, self._block_is_due, self._row_is_broken = 0, False, False
            if name[1:].isdigit():
                self.typist.level = int(name[1]) if opens else 0
            self.typist.bullet = name == "li" and opens
            self.typist.group += name == "table"
        elif name == "span" and not opens and self._is_html:
            self.typist.space()  # style sheets often set spans apart as cells

    def _open_cell(self) -> None:
        if self._row_is_broken:
            self.typist.end_block()
        elif self._cells:
            self.typist.new_cell()
        self._cells += 1
        self._cell_has_text = self._block_is_due = False
