"""Blocks that exist only in print. Each extends a block of the model, so the walkers take it."""

from dataclasses import dataclass

from rulepress.book.blocks import Creature, Definition, Figure, Heading, Paragraph, Quote
from rulepress.book.inlines import Note
from rulepress.book.tables import Table
from rulepress.render.tables import ShownTable


@dataclass(frozen=True, kw_only=True)
class Title(Heading):
    """What opens a chapter."""

    kicker: str = ""  # a line above it: its part, or the book's version and authors
    secret: bool = False
    parts_opened: tuple[str, ...] = ()
    is_long: bool = False  # its chapter is, so it would rather start a page


@dataclass(frozen=True, kw_only=True)
class Term(Definition):
    id: str  # for the index


@dataclass(frozen=True, kw_only=True)
class NoteMark(Note):
    number: int


@dataclass(frozen=True, kw_only=True)
class SmallPrint(Paragraph):
    """A note at a chapter's end, or a credit."""

    ruled: bool = False


@dataclass(frozen=True, kw_only=True)
class Listing(Paragraph):
    """A line of the contents, of the list of tables or of the index."""

    kind: str  # part, chapter, section, letter or term
    places: tuple[str, ...] = ()  # the ids whose pages it gives


@dataclass(frozen=True)
class RestOfItem(Quote):
    """The end of a list item or a definition that began in an earlier column."""


@dataclass(frozen=True)
class RestOfCreature(Creature):
    """The traits that did not fit under the stat block's name."""


@dataclass(frozen=True, kw_only=True)
class SetFigure(Figure):
    width: float
    height: float
    wide: bool


@dataclass(frozen=True, slots=True)
class Grid:
    """The widths chosen for a table's columns, and the heights that follow from them."""

    widths: tuple[float, ...]
    scale: float  # of the type: less than 1 for a very wide table
    head_height: float
    row_heights: tuple[float, ...]
    fits: bool  # False when words would have to be broken
    cramped: bool


@dataclass(frozen=True, kw_only=True)
class SetTable(Table):
    """Some rows of a table, ready to print. `columns` and `rows` are empty: see `shown`."""

    shown: ShownTable
    grid: Grid
    span: range  # of shown.rows
    folds: int = 1  # how many lengths of it stand side by side
    wide: bool = False

    @property
    def may_widen(self) -> bool:
        return len(self.span) == len(self.shown.rows) and "narrow" not in self.shown.table.hints

    def lengths(self, span: range) -> list[range]:
        step = max(1, -(-len(span) // self.folds))
        return [span[at : at + step] for at in range(0, len(span) or 1, step)]
