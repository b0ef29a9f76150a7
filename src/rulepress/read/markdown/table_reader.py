"""A table's cells, read into the model."""

from dataclasses import replace

from rulepress.book.blocks import Secret
from rulepress.book.inlines import Inline, Inlines, SecretText, Text
from rulepress.book.tables import Column, Row, Table
from rulepress.read.markdown.table_rules import Grid
from rulepress.read.markdown.text_reader import read_cell
from rulepress.read.markdown.tree import Tree
from rulepress.read.secret_cells import mark_secret_cells


def read_table(tree: Tree, grid: Grid, title: Inlines) -> Table:
    place, width = tree.source.place(tree.line), len(grid.aligns)
    tree.source.check_table_size(width * len(grid.rows), place)
    header, body = grid.header, grid.rows
    columns = () if header else _inherited(tree, width)
    if not (header or columns) and len(body) > 1 and not "".join(body[0][1])[:1].isdigit():
        header, body = body[0][1], body[1:]
    labels = _padded([read_cell(tree, text) for text in header], width)
    columns = columns or tuple(map(Column, labels, grid.aligns))
    table = Table(columns, (), place, title=title)
    public_width, rows = None, list[Row]()
    for line, written in body:
        tree.line = line
        if len(written) > width and any(written[width:]):
            if public_width is None:
                public_width = _public_width(replace(table, rows=tuple(rows[:1])))
            cell_rows = _surplus(tree, written, width, public_width)
        else:
            cell_rows = [_cells(tree, written[:width], rows[-1].cells if rows else ())]
        rows += (Row(_padded(cells, width), tree.source.place(line).line) for cells in cell_rows)
    return replace(table, rows=tuple(rows))


def _padded(cells: list[Inlines], width: int) -> tuple[Inlines, ...]:
    return (*cells, *[()] * (width - len(cells)))


def _inherited(tree: Tree, width: int) -> tuple[Column, ...]:
    """Rows that were cut off from their table keep its header, for it may mark GM columns."""
    for frame in reversed(tree.frames):
        for block in reversed(frame.blocks[-20:]):
            if not isinstance(block, Secret):
                is_same = isinstance(block, Table) and len(block.columns) == width
                return block.columns if isinstance(block, Table) and is_same else ()
    return ()


def _cells(tree: Tree, written: list[str], above: tuple[Inlines, ...]) -> list[Inlines]:
    """Homebrewery's `^` joins a cell to the one above. A result repeats; a key does not."""
    cells = []
    for index, text in enumerate(written):
        if above and text in ("^", "^^"):
            cells.append(above[index] if index else ())
        else:
            cells.append(read_cell(tree, text.removesuffix(" ^") if above else text))
    return cells


def _public_width(table: Table) -> int:
    """How many columns come before the first hidden one; more than there are, if none is."""
    columns = mark_secret_cells(table, []).columns
    hidden = (index for index, column in enumerate(columns) if column.secret or not column.printed)
    return next(hidden, len(columns) + 1)


def _surplus(tree: Tree, written: list[str], width: int, public_width: int) -> list[list[Inlines]]:
    """Two rows typed on one line are parted. Other spare cells join the last column."""
    message = f"This row has {len(written)} cells, but the table has {width} columns."
    hint = "Start each row on a new line, and write \\| for a pipe inside a cell."
    tree.source.warn("table-surplus-cells", tree.line, message, hint)
    cells = [read_cell(tree, text) for text in written]
    if public_width <= width:  # whatever has slid out of a GM column is still the GM's
        cells[public_width:] = [(SecretText(c),) if c else () for c in cells[public_width:]]
    for step in (width + 1, width):
        starts = range(0, len(written), step)
        is_whole = (len(written) + step - width) % step == 0
        are_parted = step == width or not any(written[width::step])
        are_keyed = all(written[start][:1].isdigit() for start in starts)
        if width > 1 and is_whole and are_parted and (are_keyed or step > width):
            return [cells[start : start + width] for start in starts]
    if "" in written[width:-1]:  # `a ||b` may be a secret that was never closed
        start = written.index("", width)
        cells[start:] = [(SecretText(cell),) if cell else () for cell in cells[start:]]
    last: list[Inline] = []
    for cell in filter(None, cells[width - 1 :]):
        last += (Text(" "), *cell) if last else cell
    return [[*cells[: width - 1], tuple(last)]]
