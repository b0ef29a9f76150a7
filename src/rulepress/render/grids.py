"""A table with two key columns, turned so that one key runs across and the other down."""

from rulepress.book.inlines import Inlines, LineBreak, SecretText, Styled, plain_text, words
from rulepress.render.tables import ShownColumn, ShownRow, ShownTable

_MOST_ACROSS = 12


def as_grid(shown: ShownTable, marks_secrets: bool) -> ShownTable:
    """The table as it is, unless each pair of keys has one row. The first key goes across."""
    results = [i for i, c in enumerate(shown.columns) if i > 1 and c.source is not None]
    cells: dict[tuple[str, str], Inlines] = {}
    first = ""
    for row in shown.rows if results else ():
        first = plain_text(row.cells[0]).strip() or first  # often written once for its rows
        texts = [(row.cells[i], shown.columns[i].secret) for i in results if row.cells[i]]
        cell = _joined(texts, len(results) > 1)
        hidden = row.secret and marks_secrets
        cells[first, plain_text(row.cells[1]).strip()] = (SecretText(cell),) if hidden else cell
    across = list(dict.fromkeys(key for key, _ in cells))
    down = list(dict.fromkeys(key for _, key in cells))
    is_full = len(across) * len(down) <= 2 * len(cells)
    if len(cells) != len(shown.rows) or not 1 < len(across) <= _MOST_ACROSS or not is_full:
        return shown
    label = plain_text(shown.columns[0].label)
    heads = [ShownColumn(words(f"{label}: {key}".lstrip(": ")), "", False, None) for key in across]
    rows = (
        ShownRow((words(key), *(cells.get((head, key), ()) for head in across)), False, None)
        for key in down
    )
    corner = ShownColumn(shown.columns[1].label, "key", False, None)
    return ShownTable(shown.table, (corner, *heads), tuple(rows))


def _joined(texts: list[tuple[Inlines, bool]], first_is_bold: bool) -> Inlines:
    cell: Inlines = ()
    for text, secret in texts:
        content = (SecretText(text),) if secret else text
        if cell:
            cell += (LineBreak(), *content)
        else:
            cell = (Styled("strong", content),) if first_is_bold else content
    return cell
