"""What the readers of .xlsx and .ods both fill: a worksheet's cells, within the limits of a workbook."""

from bisect import bisect_right
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct, field

from psirun_print import limits
from psirun_print.limits import check_size
from psirun_print.problems import Place, refuse

Cell = tuple[int, int]  # row and column, from 1
MOST_COLUMNS = 16_384  # as in Excel
_EMPTY_CELLS = 20 * limits.VALUES  # a row is a list, with a place for each empty cell before a full one


class Placed(NamedTuple):
    """A picture, and the cell that it is anchored to. Its column is 0 if it is anchored to the page."""

    part: str  # its file in the workbook
    row: int
    column: int
    middle_pt: float = 0  # below that row's top


class Tab(Struct, dict=True):
    """One worksheet as its file has it."""

    title: str
    hidden: bool = False
    texts: dict[Cell, str] = {}  # of the cells that are not empty
    doubts: dict[Cell, Literal["date", "error"]] = {}
    uncalculated: bool = False  # a formula in it has no saved result
    hidden_rows: set[int] = set()
    hidden_columns: set[int] = set()
    merges: list[tuple[range, range]] = []  # rows and columns
    pictures: list[Placed] = []
    fetching: list[Cell] = []  # those with a formula such as =IMAGE(address)
    heights_pt: dict[int, float] = field(default_factory=lambda: {1: 15})  # each holds from its row on

    def height_pt(self, row: int) -> float:
        return self.heights_pt[self._height_changes[bisect_right(self._height_changes, row) - 1]]

    @cached_property
    def _height_changes(self) -> list[int]:
        return sorted(self.heights_pt)


class Budget(Struct):
    """What a whole workbook has unfolded to so far."""

    place: Place
    values: int = 0
    letters: int = 0
    empty: int = 0

    def spend(self, text: str = "", *, times: int = 1) -> None:
        self.values += times
        self.letters += times * len(text)
        check_size(self.place, values=self.values, letters=self.letters)

    def skip(self, cells: int) -> None:
        self.empty += cells
        if self.empty > _EMPTY_CELLS:
            message = "this workbook's cells lie too far apart; delete its empty rows and columns"
            raise refuse(message, self.place)
