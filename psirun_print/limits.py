"""The largest inputs we take. Anything larger is refused before it is built."""

from psirun_print.problems import Place, refuse

TEXT_BYTES = 20_000_000
PDF_BYTES = 100_000_000
WORKBOOK_BYTES = 100_000_000  # once unpacked
PACK_BYTES = 100_000_000  # once unpacked
PACK_PIXELS = 64_000_000  # of all its pictures together
ARCHIVE_FILES = 5_000
NESTING = 50
VALUES = 1_000_000  # once YAML aliases are expanded
PDF_FIELDS = 200_000  # more than we print in one file; reading takes about 6 kB for each
RUNNERS = 20_000
CARDS = 20_000
TABLES = 100
PLAYERS = 20  # at one table

TOO_DEEP = f"this is nested deeper than the limit of {NESTING} levels; flatten it"


def check_size(place: Place, *, depth: int = 0, values: int = 0, letters: int = 0) -> None:
    """The limits on a document, which are the same for every format."""
    if depth > NESTING:
        raise refuse(TOO_DEEP, place)
    if values > VALUES:
        raise refuse(f"this file expands to more than the limit of {VALUES:,} values; split it", place)
    if letters > TEXT_BYTES:
        megabytes = TEXT_BYTES // 10**6
        raise refuse(f"this file expands to more than the limit of {megabytes} MB of text; split it", place)
