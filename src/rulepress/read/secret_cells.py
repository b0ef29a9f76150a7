"""Finds a table's GM-only rows and columns, and the columns that only recipes read."""

import re
from dataclasses import replace

from rulepress.book.inlines import Inlines, SecretText, Styled, Text, plain_text
from rulepress.book.keys import parse_key
from rulepress.book.markers import is_secret_marker, resembles_secret_marker
from rulepress.book.names import slug
from rulepress.book.tables import Column, Row, Table
from rulepress.diagnostics import Finding, Place, warning
from rulepress.read.data_columns import is_data_column
from rulepress.read.yaml import Scalar, yes_or_no

_TAG = re.compile(r"\s*[(\[{][!.]?([^()\[\]{}]{2,16})[)\]}]:?\s*")
_LEADING_TAG = re.compile(
    r"\s*(?:[(\[{][!.]?([^()\[\]{}]{2,16})[)\]}]:?|((?:GM|DM)[\w ]{0,6}):|([GD]M only) [-–—])\s*"
)
_HASH_TAG = re.compile(r" #((?:gm|dm|secret|spoiler|private)[\w-]{0,6})$", re.IGNORECASE)
_UNCLOSED_TAG = re.compile(r"\s*[(\[](?:gm|dm)\b[^)\]]*$", re.IGNORECASE)
_FOR_GM = re.compile(r"^(?:gm|dm|referee)s?-|-(?:gm|dm)-only$")
_EVERYDAY_WORDS = re.compile(r"(?:secret|spoiler|private)s?")


def mark_secret_cells(table: Table, findings: list[Finding]) -> Table:
    columns = [_marked_column(table, index, findings) for index in range(len(table.columns))]
    flags = [i for i, column in enumerate(columns) if column.secret and _is_flag_column(table, i)]
    for index in flags:
        columns[index] = replace(columns[index], printed=False)
    rows = [_marked_row(row, columns, flags, table.place.file, findings) for row in table.rows]
    for index in range(1, len(rows)):  # a row with no key of its own continues the one above
        if rows[index - 1].secret and rows[index].cells and not rows[index].cells[0]:
            rows[index] = replace(rows[index], secret=True)
    title = plain_text(table.title)
    secret = table.secret or any(is_secret_marker(tag) for tag in _TAG.findall(title))
    return replace(table, columns=tuple(columns), rows=tuple(rows), secret=secret)


def _marked_column(table: Table, index: int, findings: list[Finding]) -> Column:
    column = table.columns[index]
    label = _label(table, index)
    name = slug(label)
    if is_data_column(label, (row.cells[index] for row in table.rows)):
        return replace(column, printed=False)
    # In `| d6 | Secret |` the word names what the table is about.
    is_subject = len(table.columns) <= 2 and _EVERYDAY_WORDS.fullmatch(name) and label[0].isalpha()
    if is_secret_marker(label):
        return replace(column, secret=column.secret or not is_subject or _is_all_secret(column))
    for tag in _TAG.finditer(label):
        if _is_tag(tag[1], table.place, findings):
            return replace(
                column, label=_without(column.label, tag[0]) or column.label, secret=True
            )
    is_secret = _FOR_GM.search(name) or _is_all_secret(column)
    return replace(column, secret=True) if is_secret else column


def _is_all_secret(column: Column) -> bool:
    return bool(column.label) and all(isinstance(node, SecretText) for node in column.label)


def _label(table: Table, index: int) -> str:
    """Under an empty header, the first row is often the real one."""
    is_headless = table.rows and not any(column.label for column in table.columns)
    is_headless = is_headless and not parse_key(plain_text(table.rows[0].cells[0]))
    return plain_text(
        table.rows[0].cells[index] if is_headless else table.columns[index].label
    ).strip()


def _is_flag_column(table: Table, index: int) -> bool:
    """A column headed `gm` that holds yes and no marks rows, as `gm: true` does in YAML."""
    answers = [_answer(row.cells[index]) for row in table.rows if row.cells[index]]
    label = plain_text(table.columns[index].label)
    return is_secret_marker(label) and any(answer is not None for answer in answers)


def _answer(cell: Inlines) -> bool | None:
    text = plain_text(cell).strip()
    return False if text in ("", "-") else text == "✓" or yes_or_no(Scalar(text))


def _marked_row(
    row: Row, columns: list[Column], flags: list[int], file: str, findings: list[Finding]
) -> Row:
    if any(_answer(row.cells[index]) is not False for index in flags):
        row = replace(row, secret=True)
    for index, cell in enumerate(row.cells):
        text = plain_text(cell) if not columns[index].secret else ""
        tag = _row_tag(text, is_first=index == 0)
        place = Place(file, row.line)
        if tag and _is_tag(tag[tag.lastindex or 0], place, findings):
            cells = (*row.cells[:index], _without(cell, tag[0]), *row.cells[index + 1 :])
            row = replace(row, cells=cells, secret=True)
        elif _UNCLOSED_TAG.match(text):
            findings.append(_unclear(text.split()[0], place))
            row = replace(row, secret=True)
    return row


def _row_tag(text: str, is_first: bool) -> re.Match[str] | None:
    """What may be a marker: at the start of a cell, beside a key, or at the end."""
    is_key = is_first and text[:1].isdigit() and len(text) < 30
    if tag := _LEADING_TAG.match(text) or (_TAG.search(text) if is_key else None):
        return tag
    tags = list(_TAG.finditer(text[-30:])) if text.endswith((")", "]")) else []
    # `Door (GM)` is marked; `Door (secret)` describes a door.
    if tags and is_secret_marker(tags[-1][1]) and not _EVERYDAY_WORDS.fullmatch(slug(tags[-1][1])):
        return tags[-1]
    return _HASH_TAG.search(text)


def _is_tag(word: str, place: Place, findings: list[Finding]) -> bool:
    if resembles_secret_marker(word):
        findings.append(_unclear(word, place))
        return True
    return is_secret_marker(word)


def _unclear(word: str, place: Place) -> Finding:
    message = f"“{word}” looks like a GM marker, so what it marks stays hidden."
    return warning("unclear-secret", place, message, "Write (GM), or reword it.")


def _without(cell: Inlines, tag: str) -> Inlines:
    for index, node in enumerate(cell):
        if isinstance(node, Text) and tag.strip() in node.text:
            rest = node.text.replace(tag if tag in node.text else tag.strip(), "", 1)
            return (*cell[:index], *([Text(rest)] if rest else []), *cell[index + 1 :])
        if isinstance(node, Styled) and plain_text(node.content).strip() == tag.strip():
            return (*cell[:index], *cell[index + 1 :])
    return cell
