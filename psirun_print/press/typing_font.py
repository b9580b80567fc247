"""The keys by which form fields name the font that they are typed in.

pdfium (Chrome, Edge) types only Western European letters in an embedded font, and the rest in whatever it
finds. If the font's key is that of a dingbat font, it types every letter in it, but shows nothing for those
that the font lacks. So that key is for files where Polish, Greek or the like is expected, and nothing else.
"""

from psirun_print.lettering import Letterer

_KEY = "/Typed"
_EVERY_LETTER_KEY = "/Wingdings3"
_BEYOND_WESTERN = {
    *("az", "bs", "cs", "et", "hr", "hu", "lt", "lv", "pl", "ro", "sk", "sl", "tr", "vi"),
    *("el", "be", "bg", "kk", "mk", "ru", "sr", "uk"),
}


def typing_keys(letterer: Letterer, language: str) -> tuple[str, ...]:
    """All lead to the one font. pdfium heeds the first; by the standard, the last counts."""
    lettered = (char for font in letterer.plain_fonts.values() for char in font.advance_em if char.isalpha())
    expected = language[:2] in _BEYOND_WESTERN or not all(
        char.encode("cp1252", "ignore") for char in lettered
    )
    return (_EVERY_LETTER_KEY, _KEY) if expected and not letterer.shaper.glyphs.fonts else (_KEY,)
