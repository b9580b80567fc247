"""Every option, declared once. Its flag, its key in an order and its control in the app follow from this."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from psirun_print import limits
from psirun_print.card_size import CARD_SIZES, STOCK_CARD
from psirun_print.paper import MARGIN_MM, PAPERS
from psirun_print.problems import bad_value, suggest, try_each

if TYPE_CHECKING:
    from msgspec import Struct

Request = TypeVar("Request", bound="Struct")


class Option(NamedTuple):
    name: str
    type: type  # of a value: str, int, float, or bool for a flag
    commands: str  # also `order` for a key at an order's top, and `table` for one that a table may have
    label: str  # with the pack's own terms for {runner} and {trail}
    help: str = ""
    default: Any = None
    bounds: tuple[float, float] | None = None
    choices: Mapping[str, str] = {}  # in the app's words, by value. "" is the option left out.
    or_own: bool = False  # a value that is none of the choices is read by the code that uses it
    many: bool = False  # it may be repeated
    metavar: str = ""  # if its type or its choices do not tell
    file: str = ""  # the kind of file that it names: a font or a list
    needs: str = ""  # it applies only to a pack that has this; see `Game.abilities`
    in_view: str = ""  # the commands whose screen in the app does not fold it away; an order follows kit
    fronts: str = "cli python app"

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    @property
    def usual(self) -> Any:
        return False if self.type is bool else self.default

    @property
    def described(self) -> str:
        """For `--help` and for a schema."""
        words = [f"{self.label}.", self.help, f"Default: {self.default}." if self.default else ""]
        return " ".join(filter(None, words)).format(runner="Runner", trail="Trail")

    def checked(self, value: Any) -> Any:
        if self.bounds:
            check_within(self.name, value, *self.bounds)
        if self.choices and not self.or_own and (value := str(value).strip().casefold()) not in self.choices:
            raise bad_value(self.name, f"cannot be '{value}'; {suggest(value, filter(None, self.choices))}")
        return value


def check_within(option: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise bad_value(option, f"is {value:,.12g}; use {least:,} to {most:,}")


PRINTING = "kit sheet fill trail deck"
_TERMINAL, _NOT_THE_APP = "cli", "cli python"
_PAPERS = {key: paper.name for key, paper in PAPERS.items()}
_FORMATS = {"pdf": "PDF, to print", "png": "Pictures, for an online table", "html": "Web page, for phones"}
_CARDS = {key: size.name for key, size in CARD_SIZES.items()}
_CARD_SIZES = f"{'|'.join(CARD_SIZES)}|70x120mm"
_BACKS = {"long": "Two-sided, long edge", "short": "Two-sided, short edge", "fold": "To fold and glue"}
_CODE_PAGES = {
    "": "Unicode or Western European",
    "mac-roman": "An old Mac's",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
}

# In the order of `--help` and of the app's forms. A name has two records where it has two meanings.
# fmt: off
OPTIONS = [
    Option("game", str, f"{PRINTING} convert new schema order table", "Game",
           "A stock game, or your own pack.", metavar="NAME|FOLDER", in_view="kit sheet"),
    Option("game", str, "check", "Game",
           "A stock game, your own pack, or none to hold a text against itself.", metavar="NAME|FOLDER"),
    Option("lang", str, f"{PRINTING} convert order table", "Language", metavar="CODE", in_view=PRINTING),
    Option("lang", str, "check", "Language", "By default the text's own, or all of the pack's.",
           metavar="CODE"),
    # How much to print.
    Option("tables", int, "kit", "Tables", default=1, bounds=(1, limits.TABLES), in_view="kit"),
    Option("players", int, "kit order table", "Players at each", "Besides the GM.", 5,
           (1, limits.PLAYERS), in_view="kit"),
    Option("copies", int, "sheet", "Copies of each", default=1, bounds=(1, limits.RUNNERS), in_view="sheet"),
    Option("blank", int, "trail", "Blank cards", "With nothing else, a deck has 20.",
           bounds=(0, limits.CARDS), in_view="trail"),
    Option("prompts", int, "trail", "Ready-made locales", "Dealt at random.", bounds=(0, limits.CARDS),
           in_view="trail"),
    Option("prompts_from", str, "trail", "Your own list of locales", "One on each line, or a spreadsheet.",
           file="list"),
    Option("stock_prompts", int, "trail", "Ready-made locales", "Dealt at random, beside your own list.", 0,
           (0, limits.CARDS)),
    Option("seed", int, "trail", "Shuffle number", "Another number deals other locales.", 1),
    Option("since", int, "trail", "Only after card", "For a game already under way.",
           bounds=(0, limits.CARDS)),
    Option("changed_since", str, "fill", "Only what has changed", "Since this earlier save.", metavar="OLD",
           in_view="fill"),
    Option("piece", str, "fill", "Only these pieces", "Such as runners, recap or map.", many=True,
           metavar="NAME"),
    Option("only", str, "fill", "Only these {runner}s", "By name, or by player.", many=True,
           metavar="NAME"),
    # What to print on.
    Option("paper", str, "kit sheet fill order", "Paper", choices=_PAPERS, in_view=PRINTING),
    Option("paper", str, "trail deck", "Paper", choices={**_PAPERS, "card": "The cards themselves"},
           in_view="trail deck"),
    Option("cards", int, "kit order table", "Blank {trail} cards", "For each table.", 0, (0, limits.CARDS),
           needs="trail"),
    Option("card", str, "kit trail order table", "Card size", default=STOCK_CARD, or_own=True, needs="trail",
           choices=_CARDS, metavar=_CARD_SIZES, in_view="trail"),
    Option("title", str, "deck", "The deck's title", "On the cards' backs.", metavar="WORDS", in_view="deck"),
    Option("keep_going", bool, "trail deck", "Keep going", "A list's bad cell only gets a warning.",
           fronts=_NOT_THE_APP),
    Option("card", str, "deck", "Card size", default=STOCK_CARD, or_own=True, choices=_CARDS,
           metavar=_CARD_SIZES, in_view="deck"),
    Option("landscape", bool, "deck", "Turn the cards on their side", in_view="deck"),
    Option("grid", bool, "deck", "For Tabletop Simulator",
           "The faces as one picture, and the backs as another."),
    Option("backs", str, "trail deck", "Backs",
           "For the edge that your printer flips on, or to fold and glue.",
           choices={"": "None", **_BACKS}, in_view="trail deck"),
    Option("format", str, "kit sheet fill", "Kind of file", choices=_FORMATS, in_view="fill"),
    Option("format", str, "trail deck", "Kind of file",
           choices={it: _FORMATS[it] for it in ("pdf", "png")}),
    # What else goes in.
    Option("convention", bool, "kit sheet order table", "For a convention",
           "The short game, and in a kit a sign and name tents.", in_view="kit"),
    Option("pregens", bool, "kit sheet order table", "Ready-made characters", "For latecomers.",
           needs="pregens", in_view="kit sheet"),
    Option("refill", bool, "kit order table", "Refill", "Only what a game uses up."),
    Option("questions", int, "kit sheet order table", "Questions each", "Slots on each {runner}'s sheet.",
           needs="questions"),
    Option("map", bool, "trail", "The map", "In place of a game's cards.", in_view="trail"),
    Option("trail", bool, "fill", "The {trail}'s map and cards", needs="trail", in_view="fill"),
    Option("fillable", bool, "kit sheet fill", "Fillable", "Players can type into the PDF, and send it back.",
           in_view="fill"),
    Option("each", bool, "fill", "A file for each {runner}", "To send out.", in_view="fill"),
    Option("gm", bool, "fill", "The GM's secrets", "On a page of their own. Not for players' eyes.",
           needs="secrets", in_view="fill"),
    Option("next_session", bool, "fill convert", "As healed for next time",
           "Leaves off harm that lasts a scene or a session.", needs="healing"),
    Option("next_run", bool, "fill convert", "As cleared for the next Run",
           "Leaves off Load, Gear, what is spent and what is shrugged off.", needs="runs"),
    Option("clear", str, "fill convert", "For the next Run, also clear",
           choices={"stress": "Stress", "harm": "Harm"}, or_own=True, many=True, needs="runs"),
    Option("keepsake", bool, "fill", "The keepsake", "A finished game, as a book to keep.",
           needs="keepsake", in_view="fill"),
    Option("booklet", bool, "fill", "As a booklet", "The keepsake, or the pieces you name, to fold.",
           in_view="fill"),
    Option("booklet", bool, "sheet", "As a booklet", "Half-size pages, to fold and staple.", in_view="sheet"),
    Option("large_print", bool, PRINTING, "Large print", "Everything at 16 pt or more.",
           in_view="trail deck"),
    Option("large_print", int, "order table", "Large print", "For how many players; true is all.", 0,
           in_view="kit"),
    # For the printer.
    Option("flip", str, "sheet fill", "A booklet is turned on the", default="short",
           choices={"short": "Short edge", "long": "Long edge"}),
    Option("fronts_first", bool, "sheet fill trail deck", "Turn the stack by hand",
           "All the fronts, then all the backs, for a one-sided printer."),
    Option("back_offset", str, "trail deck", "Move the backs", "Right and up in mm, such as 1,-0.5.",
           metavar="X,Y"),
    Option("bleed", float, "trail deck", "Bleed, in mm", "Most print shops ask for 3.", 0, (0, 10)),
    Option("margin", float, f"{PRINTING} order", "Margin, in mm", "If the edges come out cut off.", MARGIN_MM,
           (0, 17)),
    Option("dpi", int, PRINTING, "Sharpness of pictures", "In dots per inch.", 150, (36, 600)),
    Option("font", str, PRINTING, "A font for other alphabets", "For letters that ours lack.", many=True,
           file="font"),
    Option("encoding", str, "kit fill trail deck convert check", "Alphabet of a text file",
           "Only if accents come out wrong.", choices=_CODE_PAGES, or_own=True,
           metavar="mac-roman|cp1250|..."),
    # Checking.
    Option("against", str, "check", "A translation", "Its tables must agree with the text's.",
           metavar="FILE"),
    Option("list", bool, "check", "Show each table that was read, and why any was skipped"),
    Option("format", str, "check", "How to write the findings", default="text", fronts=_TERMINAL,
           choices={"text": "", "json": "", "github": ""}),
    Option("strict", bool, "check", "Exit with 1 on warnings too", fronts=_TERMINAL),
    # Files and the terminal.
    Option("output", str, PRINTING, "The file, or a folder", "By default in output/.", metavar="PATH",
           fronts=_NOT_THE_APP),
    Option("output", str, "convert schema", "The file to write", "By default, JSON on standard output.",
           metavar="PATH", fronts=_NOT_THE_APP),
    Option("in_place", bool, "convert", "Update the first source, keeping its comments and a backup"),
    Option("example", bool, "new", "Start from a whole game in mid-play, not an empty one"),
    Option("force", bool, f"{PRINTING} convert new schema",
           "Replace a saved game, or a PDF that has been typed into", fronts=_NOT_THE_APP),
    Option("open", bool, PRINTING, "Open the result when it is done", fronts=_TERMINAL),
    Option("watch", bool, PRINTING, "Do it again whenever an input is saved", "Ctrl+C stops.",
           fronts=_TERMINAL),
    Option("quiet", bool, f"{PRINTING} convert new", "Say nothing but warnings and errors", fronts=_TERMINAL),
    Option("port", int, "app", "The port", "By default the one it had last time, or any that is free."),
    Option("no_open", bool, "app", "Do not start a browser", fronts=_TERMINAL),
]
# fmt: on


def options_of(command: str, front: str = "cli") -> dict[str, Option]:
    return {it.name: it for it in OPTIONS if command in it.commands.split() and front in it.fronts.split()}


def default(name: str) -> Any:
    return next(it.usual for it in OPTIONS if it.name == name)


class Asked(dict[str, Any]):
    """The options that a printing job was given, checked. One that is not among them reads as its default."""

    HOOKS = ("progress", "receive")  # keywords by which a front follows a job

    def __init__(self, command: str, keywords: Mapping[str, Any]) -> None:
        self.command, known = command, options_of(command, "python")
        # Every printing function has always taken `fillable`, though cards have nothing to type into.
        for name in keywords.keys() - {*known, *self.HOOKS, "fillable"}:
            raise TypeError(f"unexpected keyword argument '{name}'")
        given = [name for name, value in keywords.items() if value not in (None, "", ())]
        values = try_each(lambda it: known[it].checked(keywords[it]) if it in known else keywords[it], given)
        super().__init__(zip(given, values, strict=True))

    @classmethod
    def in_call(cls, command: str, parameters: Mapping[str, Any]) -> "Asked":
        """From the `locals()` with which a job's function starts: its own keywords, and its `**options`."""
        own = {name: parameters[name] for name in options_of(command) if name in parameters}
        return cls(command, {**own, **parameters["options"]})

    def __missing__(self, name: str) -> Any:
        return None if name in self.HOOKS else default(name)

    def into(self, request: type[Request], **settled: Any) -> Request:
        """A `Struct` whose fields are named for options."""
        wanted = options_of(self.command).keys() & request.__struct_fields__
        return request(**{name: self[name] for name in wanted} | settled)


def names_in(given: str | Sequence[str] | None) -> list[str]:
    """The values of an option that may be repeated, or have commas between them."""
    texts = [given] if isinstance(given, str) else given or ()
    return [name.strip().casefold() for text in texts for name in text.split(",")]
