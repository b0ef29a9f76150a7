"""The rows of a YAML table, in each of the ways that people write them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulepress.book.keys import parse_key
from rulepress.book.markers import is_secret_marker
from rulepress.book.names import slug
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding, Place
from rulepress.read.secret_keys import OTHER_TOOLS_FLAGS, is_secret_key, marked_secret
from rulepress.read.tables.cells import make_table, refuse_past_limit
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, yes_or_no

_ROLL = re.compile(r"roll|range|key|dic?e|\d*d(?:\d+|%)", re.IGNORECASE)
_KEYED = re.compile(r"(\d{1,4}(?:[-–]\d{1,4}|\+)?): (.*)", re.DOTALL)  # a whole row in quotes
_RESULT = "Result"
_Fields = dict[str | int, str]  # by column name, or by position


def as_text(value: Value) -> str:
    if isinstance(value, Mapping):
        return "; ".join(_pair(key, as_text(inner)) for key, inner in value.items())
    if isinstance(value, Sequence):
        return "; ".join(map(as_text, value))
    return value.strip()


def _pair(key: str, text: str) -> str:
    return f"||{key}: {text.replace('||', '')}||" if is_secret_marker(key) else f"{key}: {text}"


def table_of_rows(rows: Value, labels: list[str], file: str, findings: list[Finding]) -> Table:
    rows, flags = _without_flags(rows)
    found = list(_rows(rows))
    for line, fields in found:
        _unify_flags(fields, Place(file, line), findings)
    names = list(dict.fromkeys(name for _, fields in found for name in fields))
    names.sort(key=lambda name: not (isinstance(name, str) and _ROLL.fullmatch(name)))
    refuse_past_limit(len(names) * len(found), Place(file, rows.line))
    body = [(line, [fields.get(name, "") for name in names]) for line, fields in found]
    header = [_label(name) for name in names]
    if header == [_RESULT]:
        header = [""]
    # `columns` may leave out the key's column.
    skipped = int(len(labels) == len(header) - 1 and header[0] == "Roll")
    for index, label in enumerate(labels[: len(header) - skipped], skipped):
        header[index] = header[index] if is_secret_marker(header[index]) else label
    table = make_table((rows.line, header), body, file, findings)
    return replace(table, secret=marked_secret(flags, file, findings))


def _is_flag(key: str | int, value: Value | str) -> bool:
    is_answer = isinstance(value, str) and yes_or_no(Scalar(value)) is not None
    is_marker = isinstance(key, str) and (is_secret_key(key) or key.lower() in OTHER_TOOLS_FLAGS)
    return is_answer and is_marker


def _without_flags(rows: Value) -> tuple[Value, Mapping]:
    """A `gm: true` that was indented among the rows still speaks for the table."""
    if isinstance(rows, Scalar):
        return rows, Mapping()
    flags = Mapping()
    kept: Mapping | Sequence
    if isinstance(rows, Mapping):
        flags.update({key: value for key, value in rows.items() if _is_flag(key, value)})
        kept = Mapping({key: value for key, value in rows.items() if key not in flags})
    else:
        kept = Sequence()
        for row in rows:
            if isinstance(row, Mapping) and row and all(_is_flag(*pair) for pair in row.items()):
                flags.update(row)
            else:
                kept.append(row)
    kept.line = rows.line
    return kept, flags


def _unify_flags(fields: _Fields, place: Place, findings: list[Finding]) -> None:
    """`secret: yes` on one row and `gm: true` on another are one column of flags."""
    for name in [name for name, text in fields.items() if _is_flag(name, text)]:
        flag = Mapping({Scalar(str(name), place.line): Scalar(fields.pop(name))})
        if marked_secret(flag, place.file, findings):
            fields["gm"] = "true"


def _label(name: str | int) -> str:
    if isinstance(name, int):
        return ""
    if name.startswith(("_", "effects")) or not name.islower() or any(map(str.isdigit, name)):
        return name
    return name.replace("_", " ").capitalize()


def _rows(rows: Value) -> Iterator[tuple[int, _Fields]]:
    if isinstance(rows, Mapping):
        for key, value in rows.items():
            yield line_of(key), {"roll" if parse_key(key) else -1: key} | _fields(value)
        return
    items = rows if isinstance(rows, Sequence) else [rows]
    keyed = [found for i in items if isinstance(i, Scalar) and (found := _KEYED.fullmatch(i))]
    if len(keyed) == len(items):
        for item, found in zip(items, keyed, strict=True):
            yield item.line, {"roll": found[1], _RESULT: found[2]}
        return
    for item in items:
        if isinstance(item, Mapping) and item and all(parse_key(key) for key in item):
            yield from _rows(item)
        elif isinstance(item, Mapping) and len(item) == 1 and _is_a_sentence(item, rows):
            yield item.line, {_RESULT: as_text(item)}
        else:
            yield item.line, _fields(item)


def _is_a_sentence(item: Mapping, rows: Value) -> bool:
    """`- Ambush: two wolves` is a mapping to YAML, and a line of text to its author."""
    (name,) = item
    if is_secret_marker(name):
        return True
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
