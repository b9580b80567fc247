"""The largest inputs we take. Anything larger is refused before it is built."""

TEXT_BYTES = 20_000_000
PDF_BYTES = 100_000_000
WORKBOOK_BYTES = 100_000_000  # once unpacked
NESTING = 50
VALUES = 1_000_000  # once YAML aliases are expanded
RUNNERS = 20_000
CARDS = 20_000
TABLES = 100
PLAYERS = 20  # at one table
