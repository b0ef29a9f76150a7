"""The rows of a YAML table, in each of the ways that people write them."""

import re
from collections.abc import Iterator

from rulepress.book.keys import parse_key
from rulepress.book.names import slug
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding, Place
from rulepress.read.tables.cells import make_table, refuse_past_limit
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of

_ROLL = re.compile(r"roll|range|key|dic?e|\d*d(?:\d+|%)", re.IGNORECASE)
_RESULT = "Result"
_Fields = dict[str | int, str]  # by column name, or by position


def as_text(value: Value) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{key}: {as_text(inner)}" for key, inner in value.items())
    if isinstance(value, Sequence):
        return "; ".join(map(as_text, value))
    return value.strip()


def table_of_rows(rows: Value, labels: list[str], file: str, findings: list[Finding]) -> Table:
    found = list(_rows(rows))
    names = list(dict.fromkeys(name for _, fields in found for name in fields))
    names.sort(key=lambda name: not (isinstance(name, str) and _ROLL.fullmatch(name)))
    refuse_past_limit(len(names) * len(found), Place(file, rows.line))
    body = [(line, [fields.get(name, "") for name in names]) for line, fields in found]
    header = [_label(name) for name in names]
    if header in ([_RESULT], ["Text"]):
        header = [""]
    # `columns` may leave out the key's column.
    skipped = int(len(labels) == len(header) - 1 and header[0] == "Roll")
    header[skipped : skipped + len(labels)] = labels
    return make_table((rows.line, header), body, file, findings)


def _label(name: str | int) -> str:
    if isinstance(name, int):
        return ""
    if name.startswith("_") or not name.islower() or any(map(str.isdigit, name)):
        return name
    return name.replace("_", " ").capitalize()


def _rows(rows: Value) -> Iterator[tuple[int, _Fields]]:
    if isinstance(rows, Mapping):
        for key, value in rows.items():
            yield line_of(key), {"roll" if parse_key(key) else -1: key} | _fields(value)
        return
    for item in rows if isinstance(rows, Sequence) else [rows]:
        if isinstance(item, Mapping) and item and all(parse_key(key) for key in item):
            yield from _rows(item)
        elif isinstance(item, Mapping) and len(item) == 1 and _is_a_sentence(item, rows):
            yield item.line, {_RESULT: as_text(item)}
        else:
            yield item.line, _fields(item)


def _is_a_sentence(item: Mapping, rows: Value) -> bool:
    """`- Ambush: two wolves` is a mapping to YAML, and a line of text to its author."""
    (name,) = item
    if _ROLL.fullmatch(name) or slug(name) in ("text", "result", "name"):
        return False
    assert isinstance(rows, Sequence)
    return not any(isinstance(r, Mapping) and r is not item and name in r for r in rows[:3])


def _fields(value: Value) -> _Fields:
    if isinstance(value, Scalar):
        return {_RESULT: as_text(value)}
    if isinstance(value, Sequence):
        return {index: as_text(cell) for index, cell in enumerate(value)}
    fields: _Fields = {_one_spelling(name): as_text(cell) for name, cell in value.items()}
    if parse_key(fields.get("min", "")) and "roll" not in fields:
        low, high = fields.pop("min"), fields.pop("max", "")
        fields["roll"] = f"{low}–{high}" if high and high != low else low
    return fields


def _one_spelling(name: str) -> str:
    folded = name.lower()
    if folded in ("text", "result"):
        return _RESULT
    return folded if folded in ("roll", "min", "max") else name
