"""The true spelling of shaped lines, for search, copying and screen readers."""

import re
import unicodedata
from collections.abc import Sequence

from pikepdf import Object

# WeasyPrint sets the text matrix once for each line.
_LINE = re.compile(rb"(?<= Tm\n).*?(?=^ET$|^[-\d. ]+ Tm$)", re.DOTALL | re.MULTILINE)


def spell_out(contents: Object, lines: Sequence[str]) -> None:
    """Attach its text to each line whose glyphs do not spell it, as in Hindi, Thai or emoji."""
    operators = contents.read_bytes()
    if not any(map(_needs_spelling, lines)) or len(_LINE.findall(operators)) != len(lines):
        return
    waiting = iter(lines)

    def spelt(shown: re.Match[bytes]) -> bytes:
        if not _needs_spelling(text := next(waiting)):
            return shown[0]
        return b"/Span<</ActualText<feff%b>>>BDC\n%bEMC\n" % (
            text.encode("utf-16-be").hex().encode(),
            shown[0],
        )

    contents.write(_LINE.sub(spelt, operators))


def _needs_spelling(text: str) -> bool:
    # Viewers turn right-to-left glyphs back into reading order, and would turn a spelling round too.
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return False
    return any(unicodedata.category(char) in ("Mn", "Mc", "So") for char in text)
