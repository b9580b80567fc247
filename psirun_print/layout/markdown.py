"""The Markdown of a pack's own pages, as HTML that suits paper."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from msgspec import Struct

from psirun_print.layout.wide_tables import Cell, table_html
from psirun_print.packs.models.placing import Placing

# No raw HTML, and no code by indentation: what would start either stays as it was typed.
_INLINE = "emphasis strikethrough backticks escape image link autolink newline"
_BLOCKS = "list heading blockquote table hr fence"
_STAR_IN_A_WORD = re.compile(r"(?<=[^\W_])\*(?=[^\W_])")  # Psi*Run
_PICTURE = re.compile(r"(!\[[^\[\]]*\]\()([^()<>\n]+)\)(?:\{([^{}<>\n]*)\})?")  # its name may have spaces
_TICK = re.compile(r"\[([ xX]?)\]\s+")
_SIGN = re.compile(r"(?m)^((?: *(?:>|[-+*]|\d+[.)]) )* *)(?=>[\d=])")  # >6 is a hit
# Markdown would draw the next line into a quote or a point. A line that is only wrapped still runs on.
_QUOTE_END = re.compile(r"(?m)^ *>.*  \n(?= *[^\s>])")
_POINT_END = re.compile(r"(?m)^ *(?:[-+*]|\d+[.)]) .*  \n(?!(?:[-+*]|\d+[.)]) |\s)")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"", "\u202f\xa0")  # what typesetting did to an address or to code
_GAP_MM = 4  # between a picture and its text
_MOST_BESIDE = 70  # hundredths of the room


class _Parser(MarkdownIt):
    """An address is only ever words to print, or a name to look up among the pack's files."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


_PARSER = _Parser("zero").enable(f"{_INLINE} {_BLOCKS}".split())


class Markdown(Struct, frozen=True):
    picture: Callable[[str, Placing], tuple[str, Placing]]
    tick: Callable[[str], str] | None
    room_mm: float
    close_mm: float
    on_screen: bool

    def rendered(self, text: str) -> Markup:
        """A ValueError is told to the user."""
        source = _STAR_IN_A_WORD.sub(r"\\*", _PICTURE.sub(r"\1<\2|\3>)", text))
        # A lone line that starts like a list or a heading, as "1. Roll" does, is just a line.
        has_blocks = self.tick is not None and ("\n" in text or text == "---" or bool(_TICK.match(text, 2)))
        if has_blocks:
            source = _POINT_END.sub(r"\g<0>\n", _QUOTE_END.sub(r"\g<0>\n", _SIGN.sub(r"\1\\", source)))
        tokens = _PARSER.parse(source) if has_blocks else _PARSER.parseInline(source)
        if self.tick and not has_blocks:
            tokens = [Token("paragraph_open", "p", 1), *tokens, Token("paragraph_close", "p", -1)]
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                token.attrSet("class", f"level-{min(int(token.tag[1]), 4)}")
            if token.type in ("heading_open", "heading_close"):
                token.tag = "h3"  # below the sheet's title and the section's heading
            elif token.type == "ordered_list_open":
                token.attrSet("style", f"counter-reset: point {int(token.attrs.pop('start', 1)) - 1}")
            elif token.type == "fence":
                token.content, token.info = _as_typed(token.content), ""
            elif self.tick and token.type == "list_item_open":
                _tick_box(tokens[index : index + 3], self.tick)
            elif token.children:
                token.children = list(self._inline(token.children))
        # All wording takes stars for bold, even where Markdown would not, as in `**Note:**this`.
        return Markup(
            re.sub(r"\*\*([^<>]+?)\*\*", r"<strong>\1</strong>", self._blocks(tokens, self.room_mm))
        )

    def _inline(self, tokens: Sequence[Token]) -> Iterator[Token]:
        within: list[Token] = []
        pictures = sum(token.type == "image" for token in tokens)
        for index, token in enumerate(tokens):
            opened = within.pop() if token.nesting < 0 else token
            within += [token] * (token.nesting > 0)
            if token.type == "image":
                yield self._image(token, pictures)
            elif token.type == "code_inline":
                yield _html(Markup("<code>{}</code>").format(_as_typed(token.content)))
            elif token.tag == "a":
                words = takewhile(lambda it: it.tag != "a", reversed(tokens[:index]))
                yield self._link(
                    token, str(opened.attrs["href"]), "".join(it.content for it in [*words][::-1])
                )
            elif (
                token.type == "text" and {"em", "strong"} <= {it.tag for it in within} and not self.on_screen
            ):
                # No pack has a face that is both, so each word of the bold one leans.
                yield _html(re.sub(r"\S+", r'<span class="leaning">\g<0></span>', str(escape(token.content))))
            else:
                yield token

    def _image(self, token: Token, in_a_row: int) -> Token:
        name, bar, typed = str(token.attrs["src"]).rpartition("|")
        address, placing = self.picture(name if bar else typed, asked := Placing.parse(typed * bool(bar)))
        token.attrSet("src", address)
        if in_a_row > 1:
            share = asked.percent_of(self.room_mm or 200) or 100 / min(in_a_row, 4)
            token.attrs |= {"class": "in-a-row", "style": f"width: {share - 2:.1f}%"}
        elif placing.width:
            token.attrSet("style", f"width: {placing.percent_of(self.room_mm or 200):.1f}%")
            token.meta["placing"] = placing
        return token

    def _link(self, token: Token, address: str, words: str) -> Token:
        """Paper cannot be clicked, so it has the address after the words."""
        address = address.translate(_STRAIGHT)
        if self.on_screen and re.match(r"(?i)https?://|mailto:", address):
            return _html(
                Markup('<a href="{}" rel="noreferrer">').format(address) if token.nesting > 0 else "</a>"
            )
        if token.nesting > 0:
            return _html('<span class="link">')
        short = re.sub(r"(?i)^(https?://|mailto:)|/$", "", address)
        if short in words.translate(_STRAIGHT) or address.startswith("#"):
            return _html("</span>")
        return _html(Markup('</span> <span class="address">({})</span>').format(short))

    def _blocks(self, tokens: list[Token], room_mm: float) -> str:
        html, index = [], 0
        while index < len(tokens):
            rest = tokens[index:]
            if rest[0].type == "table_open":
                taken = 1 + next(n for n, it in enumerate(rest) if it.type == "table_close")
                inset_mm = 8 * rest[0].level  # in a list or a frame
                html.append(
                    table_html(_cells(rest[:taken]), self.close_mm and (room_mm - inset_mm) / self.close_mm)
                )
            elif (picture := _picture_beside(rest)) and (taken := _text_beside(rest, picture)):
                html.append(self._beside(picture, rest[:taken], room_mm))
            else:
                taken = 1
                html.append(_rendered(rest[0]))
            index += taken
        return "".join(html)

    def _beside(self, picture: Token, tokens: list[Token], room_mm: float) -> str:
        placing, first = picture.meta["placing"], tokens[1].children or []
        first.remove(picture)
        del picture.attrs["style"]
        share = min(placing.percent_of(room_mm or 200), _MOST_BESIDE)
        text = self._blocks(
            tokens if _has_words(first) else tokens[3:], room_mm * (1 - share / 100) - _GAP_MM
        )
        art = f'<div class="art" style="width: {share:.1f}%">{_rendered(picture)}</div>'
        cells = [art, f'<div class="words">{text}</div>'][:: 1 if placing.side == "left" else -1]
        return f'<div class="beside {placing.side}">{"".join(cells)}</div>'


def _picture_beside(tokens: Sequence[Token]) -> Token | None:
    """The picture that stands beside the paragraph with which these start."""
    if tokens[0].type != "paragraph_open" or tokens[0].level:
        return None
    return next((it for it in tokens[1].children or () if getattr(it.meta.get("placing"), "side", "")), None)


def _text_beside(tokens: Sequence[Token], picture: Token) -> int:
    """How many tokens go beside it: all up to a heading, a rule or another such picture, if any words do."""
    has_words = _has_words([it for it in tokens[1].children or () if it is not picture])
    for index in range(3, len(tokens)):
        is_heading = tokens[index].type == "heading_open" and (has_words or index > 3)
        if not tokens[index].level and (
            is_heading or tokens[index].type == "hr" or _picture_beside(tokens[index:])
        ):
            return index * (has_words or index > 3)
    return len(tokens) * (has_words or len(tokens) > 3)


def _has_words(tokens: Sequence[Token]) -> bool:
    return any(token.content.strip() for token in tokens)


def _cells(tokens: list[Token]) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for index, token in enumerate(tokens):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            html, style = _rendered(token), tokens[index - 1].attrs.get("style")
            rows[-1].append(Cell(html, Markup(html).striptags(), f' style="{style}"' * bool(style)))
    return rows


def _rendered(token: Token) -> str:
    return str(_PARSER.renderer.render([token], _PARSER.options, {}))


def _html(html: str) -> Token:
    return Token("html_inline", "", 0, content=str(html))


def _as_typed(code: str) -> str:
    return re.sub(r"(?<=[^\W_])\\(?=\*[^\W_])|\\(?=>[\d=])", "", code).translate(_STRAIGHT)


def _tick_box(item: Sequence[Token], tick: Callable[[str], str]) -> None:
    """Turn the `[ ]` that starts a list's item into a box."""
    words = item[-1].children
    if words and item[1].type == "paragraph_open" and (mark := _TICK.match(words[0].content)):
        words[0].content = words[0].content[mark.end() :]
        label = "".join(word.content for word in words)
        words.insert(0, _html('<span class="ticked">×</span>' if mark[1].strip() else tick(label)))
        item[0].attrSet("class", "tick")
