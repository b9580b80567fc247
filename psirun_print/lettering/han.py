"""Whose Han characters a text has. One character is drawn differently in China, Taiwan, Japan and Korea."""

import re
from collections import Counter
from collections.abc import Iterable

# Not compiled here: such wide ranges are slow to compile, and most runs never meet them.
_HAN = "[\u3400-\u9fff]"
_TELLTALES = {"ja": "[\u3041-\u30fa]", "ko": "[\uac00-\ud7a3]"}
_NATIONAL_SETS = {"zh-CN": "gb2312", "zh-TW": "big5", "ja": "euc_jp"}
_LONGEST_COMPOUND = 6  # Japanese goes no further without a kana
_RARE_KANJI = 0xD0  # the first byte, in EUC-JP, of those beyond the 2,965 in common use


class HanLanguages:
    """A text that could be in several of them follows the texts that came with it and before it."""

    def __init__(self) -> None:
        self._votes = Counter[str]()

    def hear(self, texts: Iterable[object]) -> bool:
        """Whether any of them may have such characters."""
        eastern = [it for it in texts if isinstance(it, str) and not it.isascii() and max(it) > "\u3040"]
        for text in eastern:
            self._votes.update(_possible(text))
        return bool(eastern)

    def of(self, text: str, usual: str) -> str:
        """`usual` is the pack's language, which only kana or hangul overrule if it is one of these."""
        if usual[:2] in ("zh", "ja", "ko") and not any(re.search(it, text) for it in _TELLTALES.values()):
            return usual
        return max(_possible(text), key=self._votes.__getitem__, default=usual)


def _possible(text: str) -> list[str]:
    """The likeliest first: those whose national character set lacks the fewest of its characters."""
    if told := [language for language, letters in _TELLTALES.items() if re.search(letters, text)]:
        return told[:1]
    if not (han := "".join(set(re.findall(_HAN, text)))):
        return []
    held = {language: han.encode(name, "ignore") for language, name in _NATIONAL_SETS.items()}
    counts = {language: len(data.decode(_NATIONAL_SETS[language])) for language, data in held.items()}
    best = [language for language, count in counts.items() if count == max(counts.values())]
    is_everyday = all(
        len(code := char.encode("euc_jp", "ignore")) == 2 and code[0] < _RARE_KANJI for char in han
    )
    is_japanese = is_everyday and len(han) <= _LONGEST_COMPOUND
    return sorted(best, key=lambda language: (language == "ja") != is_japanese) + ["ko"] * ("zh-TW" in best)
