"""Small questions about a table's cells, which several readings ask."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulepress.book.inlines import Inlines, Styled, Text, plain_text, words
from rulepress.book.keys import Key, parse_key
from rulepress.book.secrets import public_text
from rulepress.book.tables import Row, Table

_AMOUNT = re.compile(r"[^\w]*(?:\d*[^\W\d]?\d[^a-zA-Z]{0,12}(?:[^\W\d]{1,3}\.?)?)?")
_TYPED_KEY = re.compile(r"(\d{1,4}(?: ?[-–—‒] ?\d{1,4}|\+)?)(?:[.:)] | [-–—] )\s*")
_AFTER_KEY = re.compile(r"\s*(?:[.:)]|[-–—] )?\s*")


def text_of(cell: Inlines) -> str:
    """Its public words, so that both editions read a table alike."""
    if len(cell) == 1 and isinstance(cell[0], Text):
        return cell[0].text.strip()
    return plain_text(public_text(cell)).strip()


def key_of(cell: Inlines) -> Key | None:
    return parse_key(text_of(cell))


def leading_key(text: Inlines) -> tuple[str, Inlines] | None:
    """`1-2: Fog` or `**1-2** Fog`."""
    match text:
        case (Text(first), *rest) if found := _TYPED_KEY.match(first):
            return found[1], (*words(first[found.end() :]), *rest)
        case (Styled(content=(Text(key),)), Text(second), *rest) if parse_key(key):
            return key.rstrip(".:) "), (*words(_AFTER_KEY.sub("", second, count=1)), *rest)
    return None


def label_of(table: Table, index: int = 0) -> str:
    return text_of(table.columns[index].label)


def is_blank(cells: Iterable[Inlines]) -> bool:
    return all(isinstance(node, Text) and not node.text.strip() for cell in cells for node in cell)


def has_header(table: Table) -> bool:
    return not is_blank(column.label for column in table.columns)


def emphasised(content: Inlines) -> Inlines | None:
    """What is inside, if all of it is bold or italic."""
    nodes = [node for node in content if not (isinstance(node, Text) and not node.text.strip(" :"))]
    if len(nodes) != 1 or not isinstance(nodes[0], Styled):
        return None
    inner = nodes[0].content
    return (emphasised(inner) or inner) if nodes[0].style in ("strong", "em") else None


def holds_amounts(table: Table, key_columns: int = 1) -> bool:
    """True when the results are numbers, prices or dice, as in a table of levels."""
    shown = [i for i, c in enumerate(table.columns) if i >= key_columns and not c.secret]
    texts = [text_of(row.cells[i]) for row in table.rows if not row.secret for i in shown]
    texts = [text for text in texts if text]
    amounts = sum(len(text) < 30 and _AMOUNT.fullmatch(text) is not None for text in texts)
    return amounts * 4 > len(texts) * 3


def first_number(key: Key) -> int:
    low, high = key[0]
    return low if low is not None else high or 0


def last_number(key: Key) -> int:
    low, high = key[-1]
    return high if high is not None else low or 0


def only_columns(table: Table, indexes: Sequence[int]) -> Table:
    rows = (replace(row, cells=tuple(row.cells[i] for i in indexes)) for row in table.rows)
    return replace(table, columns=tuple(table.columns[i] for i in indexes), rows=tuple(rows))


def filled_rows(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(row for row in rows if row.secret or not is_blank(row.cells))


def joined(cells: Iterable[Inlines], between: str) -> Inlines:
    return tuple(node for cell in cells if cell for node in (Text(between), *cell))[1:]
