"""A batch as JSON, CSV or Markdown."""

import csv
import io
import json
import re

from rulepress.read.selection import OWN_OUTPUT
from rulepress.roll.batch import Batch, Plain, shown

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$&{}^]|%(?=%)|=(?==)")


def as_json(batch: Batch) -> str:
    items = ",\n    ".join(json.dumps(item.values, ensure_ascii=False) for item in batch.items)
    digits = re.fullmatch(r"0|[1-9][0-9]{0,14}", batch.seed)
    seed = batch.seed if digits else json.dumps(batch.seed, ensure_ascii=False)
    return f'{{\n  "seed": {seed},\n  "items": [\n    {items}\n  ]\n}}\n'


def as_csv(batch: Batch) -> str:
    """Excel needs the byte order mark to read it as UTF-8."""
    names, sheet = list(batch.labels), io.StringIO()
    # Quoting all text keeps a cell whole where the spreadsheet expects semicolons.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, names))
    for values in (item.values for item in batch.items):
        writer.writerow(_inert(values.get(name)) for name in names)
    return "\ufeff" + sheet.getvalue()


def _inert(value: Plain) -> str | int | float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = shown(value)
    if re.fullmatch(r"\+[0-9]{1,15}", text):
        return int(text)
    return f"'{text}" if re.match(r"[\t\r\n]|\s*[-=+@＝＋－＠]", text) else text


def as_markdown(batch: Batch) -> str:
    lines = [OWN_OUTPUT, "", f"# {_escaped(batch.title)}", ""]
    for number, item in enumerate(batch.items, 1):
        (_, title), *rest = item.lines() or [("", "")]
        lines += [f"## {number}. {_escaped(title)}", ""]
        lines += [f"- **{_escaped(label or '·')}:** {_escaped(text)}" for label, text in rest]
        lines += [""] * bool(rest)
    return "\n".join(
        [*lines, f"Seed {_escaped(batch.seed)}", "", f"    {_flat(batch.command)}", ""]
    )


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _flat(text))


def _flat(text: str) -> str:
    return " ".join(text.splitlines())
