"""What every reader of data files does with its cells."""

from collections.abc import Sequence

from rulepress import limits
from rulepress.book.tables import Column, Row, Table
from rulepress.diagnostics import Finding, Place, Refusal, error
from rulepress.read.markdown import parse_inlines

Line = tuple[int, list[str]]  # a row's number in its file, and its cells


def refuse_past_limit(cells: int, place: Place) -> None:
    if cells > limits.TABLE_CELLS:
        message = f"This table spreads over more than {limits.TABLE_CELLS:,} cells."
        raise Refusal(error("limit", place, message, "Split it, or delete any far-off cells."))


def make_table(header: Line, body: Sequence[Line], file: str, findings: list[Finding]) -> Table:
    """Cells are Markdown. Short rows are filled out."""
    width = max(len(cells) for _, cells in (header, *body))
    refuse_past_limit(width * len(body), Place(file, header[0]))

    def row(line: int, cells: list[str]) -> Row:
        place = Place(file, line)
        parsed = (parse_inlines(cell, place, findings) if cell else () for cell in cells)
        return Row((*parsed, *[()] * (width - len(cells))), line)

    columns = tuple(Column(label) for label in row(*header).cells)
    return Table(columns, tuple(row(*line) for line in body), Place(file, header[0]))
