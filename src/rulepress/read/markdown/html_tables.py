"""`<table>`, as its rows and cells close."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from rulepress.book.blocks import Blocks, Paragraph, Secret
from rulepress.book.inlines import Inlines, SecretText, Text
from rulepress.book.tables import Column, Row, Table
from rulepress.read.markdown.attributes import NO_ATTRIBUTES
from rulepress.read.markdown.flatten import as_inlines
from rulepress.read.markdown.frames import Frame
from rulepress.read.markdown.source import Source
from rulepress.read.markdown.tags import Tag
from rulepress.read.markdown.tree import Tree

_WIDEST_SPAN = 100


class Cell(NamedTuple):
    content: Inlines
    is_header: bool = False
    secret: bool = False


@dataclass(slots=True)
class HtmlTable:
    """A table frame's `make`, which gathers the cells meanwhile."""

    source: Source
    title: Inlines = ()
    rows: list[Row] = field(default_factory=list)  # their cells are in `cells`
    cells: list[dict[int, Cell]] = field(default_factory=list)
    spanning: dict[int, tuple[int, Cell]] = field(default_factory=dict)  # by column: the last row
    column: int = 0
    width: int = 0

    @classmethod
    def shape(cls, tree: Tree, frame: Frame, tag: Tag) -> None:
        """Set what `frame` does when it closes. Outside any table, a cell is a mere wrapper."""
        if tag.name == "table":
            frame.make = cls(tree.source)
            return
        secret = frame.secret
        for outer in reversed(tree.frames):
            if isinstance(table := outer.make, cls):
                frame.attributes = NO_ATTRIBUTES
                if tag.name == "tr":
                    table.start_row(Row((), frame.place.line, secret))
                else:
                    frame.make = partial(table.take, tag, secret)
                return
            secret = secret or outer.secret

    def start_row(self, row: Row) -> None:
        index = len(self.rows)
        self.spanning = {at: held for at, held in self.spanning.items() if held[0] >= index}
        self.rows.append(row)
        self.cells.append({at: cell for at, (_, cell) in self.spanning.items()})
        self.column = 0

    def take(self, tag: Tag, secret: bool, frame: Frame, blocks: Blocks) -> Blocks:
        content = as_inlines(blocks)
        if secret and content and not frame.secret:
            content = (SecretText(content),)
        if tag.name == "caption":
            self.title += (Text(" "), *content) if self.title else content
            return ()
        if not self.rows:
            self.start_row(Row((), frame.place.line))
        cell, row = Cell(content, tag.name == "th", secret), self.cells[-1]
        for step in range(_span(tag, "colspan")):
            while self.column in row:
                self.column += 1
            row[self.column] = cell._replace(content=()) if step else cell
            # A result repeats down its span, so that each row reads whole. A key does not.
            below = row[self.column] if self.column else cell._replace(content=())
            self.spanning[self.column] = len(self.rows) + _span(tag, "rowspan") - 2, below
        self.width = max(self.width, self.column + 1)
        self.source.check_table_size(self.width * len(self.rows), frame.place)
        return ()

    def __call__(self, frame: Frame, stray: Blocks) -> Blocks:
        self.source.check_table_size(self.width * len(self.rows), frame.place)
        grid = [
            (row, [cells.get(at, Cell(())) for at in range(self.width)])
            for row, cells in zip(self.rows, self.cells, strict=True)
            if cells
        ]
        stray = tuple(block for block in stray if not isinstance(block, Secret) or block.blocks)
        if not grid:
            return (*stray, Paragraph(self.title, frame.place)) if self.title else stray
        columns = (Column(),) * self.width
        if all(cell.is_header or not cell.content for cell in grid[0][1]):
            columns = tuple(Column(cell.content, secret=cell.secret) for cell in grid.pop(0)[1])
        rows = tuple(replace(row, cells=tuple(c.content for c in cells)) for row, cells in grid)
        table = Table(columns, rows, frame.place, title=self.title)
        return (*stray, Secret((table,), place=frame.place) if frame.secret else table)


def _span(tag: Tag, name: str) -> int:
    typed = tag.values.get(name, "").strip()
    return min(max(int(typed), 1), _WIDEST_SPAN) if typed.isdecimal() and len(typed) < 9 else 1
