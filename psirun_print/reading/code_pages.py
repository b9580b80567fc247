"""Text that is not Unicode: Windows-1252 or Mac Roman, told apart by which one spells likelier words.

General detectors need more text than the few accents of a saved game, and do not say when they are unsure.
"""

import re

from psirun_print.problems import InputError, Place, Problem, refuse

_NAMES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœß"
_CAPITAL = "ÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÖØÚÜŒ"
_LETTER = f"[A-Za-z{_SMALL}{_CAPITAL}]"
_UNLIKELY = re.compile(
    "|".join(
        (
            f"[^\\x00-\\x7f{_SMALL}{_CAPITAL}‘’“”„«»–—…•·¿¡°ºª€£¥§©®™×½¼¾²µ\xa0]",
            f"(?<=[a-z{_SMALL}])[{_CAPITAL}]",  # porterÕs
            f"(?<=[A-Z])[{_CAPITAL}](?=[a-z])",  # LÈa
            f"(?<={_LETTER})[‘“”„«»•¿¡°€£¥§©®™×½¼¾²µ](?={_LETTER})",  # na•ve
            f"(?<={_LETTER})[‘„]|[£¥](?={_LETTER})",  # Zo‘
            f"(?<!{_LETTER})[ñóÑÐÈÇÊÂË](?!{_LETTER})",  # a dash or a quotation mark, misread
            r"(?<=\w)í(?=(?:s|t|d|m|ll|re|ve)\b)",  # porterís
            r"(?<=\b[cdjlmnstCDJLO])í(?=[aeiouhéA-Z])",  # líeau
            r"(?<=\w{3})(?<![qQ]u)’(?!(?:s|t|d|m|ll|re|ve)\b)(?=\w)",  # Mart’n
            r"ì(?=\w)|î\b|ø(?=[áí])",
            f"[{_SMALL}{_CAPITAL}](?=[{_SMALL}{_CAPITAL}]{{2}})",  # another alphabet, misread
        )
    )
)
_SAMPLE_WORDS = 2000


def decode_western(data: bytes, file: str, warnings: list[Problem] | None) -> str:
    """The likelier reading. Doubt is a warning, or an error when there is no list to put it in."""
    words: list[re.Match[bytes]] = []
    for word in re.finditer(rb"\S{1,60}", data):
        if not word[0].isascii():
            words.append(word)
            if len(words) == _SAMPLE_WORDS:
                break
    oddities = {
        encoding: [len(_UNLIKELY.findall(word[0].decode(encoding, "replace"))) for word in words]
        for encoding in _NAMES
    }
    best, other = sorted(_NAMES, key=lambda encoding: sum(oddities[encoding]))
    if sum(oddities[best]) == sum(oddities[other]) and b"\r" in data and b"\n" not in data:
        best, other = "mac_roman", "cp1252"
    text = data.decode(best, "replace")
    if not any(oddities[best]) and any(oddities[other]) and "\ufffd" not in text:
        return text

    worst = words[oddities[best].index(max(oddities[best]))]
    place = Place(file, len(data[: worst.start() + 1].splitlines()))
    cure = "save it as UTF-8 (in Excel: CSV UTF-8)"
    if "\ufffd" in text or sum(oddities[best]) > max(len(words), 2):
        raise refuse(f"this file's encoding is not UTF-8, Windows-1252 or Mac Roman; {cure}", place)
    guess = f"{_NAMES[best]} gives '{worst[0].decode(best)}'"
    if warnings is None:
        raise InputError(Problem(place, f"this file's encoding is unclear ({guess}); {cure}"))
    warnings.append(
        Problem(place, f"this file is not UTF-8, and reading it as {guess}; if that is wrong, {cure}")
    )
    return text
