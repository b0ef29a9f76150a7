"""The one table model, for Markdown, HTML, CSV, workbooks and YAML."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rulepress.book.inlines import Inlines
from rulepress.diagnostics import NOWHERE, Place

Align = Literal["", "left", "center", "right"]
HINTS = ("wide", "narrow", "odds", "grid", "each-column", "pick-column", "reference")
Shape = Literal["row", "each-column", "pick-column", "grid"]


@dataclass(frozen=True, slots=True)
class Column:
    label: Inlines = ()
    align: Align = ""
    secret: bool = False
    printed: bool = True  # False for data that only recipes read, such as effects and icons


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[Inlines, ...]  # one for each column, keys included
    line: int = 0
    secret: bool = False  # in the players' edition its key stays and its other cells are empty


@dataclass(frozen=True, slots=True)
class Entry:
    """One result of a roll. With several dice (a grid), `low` and `high` count the entries."""

    low: int
    high: int
    label: str  # the roll as shown: "3–5", or "2, 7" for two dice
    row: int  # index into Table.rows
    chance: Fraction  # with no modifier
    column: int | None = None  # in a grid, the index of the one cell that is the result
    faces: tuple[tuple[int, int], ...] = ()  # with several dice, the low and high of each


@dataclass(frozen=True, slots=True)
class Rolling:
    """How a table is rolled."""

    dice: tuple[str, ...]  # canonical notation: ("2d6",), or ("d4", "d10") for a grid
    entries: tuple[Entry, ...]
    reason: str  # why these dice were chosen
    shape: Shape = "row"
    key_columns: int = 1  # leading columns that hold keys; 0 for a plain table, rolled on request
    modifier: str | None = None  # "Wind" for `d6+Wind`, "" for `d4+`
    fault: str = ""  # why the table refuses to roll, such as a gap

    @property
    def die(self) -> str:
        return "×".join(self.dice)


@dataclass(frozen=True, slots=True)
class Table:
    """Readers give the cells as written. Binding unfolds them and fills `id` and `rolling`."""

    columns: tuple[Column, ...]  # every label is empty when the table has no header
    rows: tuple[Row, ...]
    place: Place = NOWHERE
    id: str = ""  # its anchor, unique in its chapter; a data file's name
    title: Inlines = ()  # a caption to print; a table under a heading often has none
    name: str = ""  # plain words for lists and messages: the title, or else the nearest heading
    marker: str = ""  # the author's explicit die, or "none"; it overrides every reading
    hints: frozenset[str] = frozenset()  # some of HINTS
    secret: bool = False
    rolling: Rolling | None = None

    @property
    def own_rolling(self) -> Rolling | None:
        """A row can be drawn from a price list, but only a list of one column is meant for that."""
        rolling = self.rolling
        is_list = sum(column.printed for column in self.columns) == 1
        return rolling if rolling and (rolling.key_columns or rolling.fault or is_list) else None
