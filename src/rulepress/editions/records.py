"""Released versions, as files in `editions/`. docs/editions.md describes the format."""

import json
import re
from dataclasses import dataclass
from typing import Any

from rulepress.binding import Audience
from rulepress.book.model import Files
from rulepress.book.names import natural_order
from rulepress.diagnostics import Place, Refusal, error
from rulepress.editions.snapshot import Grid, Section, Snapshot

FORMAT = 1
_RECORD = re.compile(r"editions/[^/]+\.json")
_RESTORE = "Restore it from a backup, or delete it to do without its change notes."


@dataclass(frozen=True)
class Record:
    version: str
    number: int  # releases are counted from 1, as versions need not sort
    date: str
    note: str
    players: Snapshot
    gm: Snapshot
    file: str = ""

    def view(self, audience: Audience) -> Snapshot:
        return self.players if audience == "players" else self.gm


def read_records(files: Files) -> list[Record]:
    """Oldest first. Raises Refusal for a record that is damaged or from a later Rulepress."""
    records = [_read_record(files, path) for path in files.paths if _RECORD.fullmatch(path)]
    return sorted(records, key=lambda record: (record.number, natural_order(record.file)))


def _read_record(files: Files, path: str) -> Record:
    try:
        saved = json.loads(files.read_bytes(path))
        if saved["format"] > FORMAT:
            message = "This edition was recorded by a later Rulepress."
            raise Refusal(error("bad-edition", Place(path, 2), message, "Upgrade Rulepress."))
        players = [_section(section) for section in saved["players"]]
        gm = [_section(section) for section in saved["gm"]]
        version, date, note = _texts([saved["version"], saved["date"], saved["note"]])
        return Record(version, int(saved["number"]), date, note, players, gm, path)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as problem:
        place = Place(path, getattr(problem, "lineno", 1))
        raise Refusal(
            error("bad-edition", place, "This edition's record is damaged.", _RESTORE)
        ) from None


def _section(saved: dict[str, Any]) -> Section:
    grids = [_grid(grid) for grid in saved.get("tables", [])]
    return Section(_texts(saved["section"]), _texts(saved.get("rules", [])), grids)


def _grid(saved: dict[str, Any]) -> Grid:
    columns, rows, keys = (
        _texts(saved["columns"]),
        list(map(_texts, saved["rows"])),
        int(saved["keys"]),
    )
    if any(len(row) != len(columns) for row in rows) or saved["kind"] not in (
        "table",
        "creature",
        "recipe",
    ):
        raise ValueError("not a table")
    kind, name, die = _texts([saved["kind"], saved["name"], saved["die"]])
    return Grid(kind, name, columns, rows, die, keys)


def _texts(values: Any) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise TypeError("not a list of texts")
    return values


def record_bytes(record: Record) -> bytes:
    saved = {
        "format": FORMAT,
        "version": record.version,
        "number": record.number,
        "date": record.date,
        "note": record.note,
        "players": list(map(_saved_section, record.players)),
        "gm": list(map(_saved_section, record.gm)),
    }
    return (_diffable(saved, "") + "\n").encode()


def _saved_section(section: Section) -> dict[str, object]:
    tables = [
        {
            "kind": g.kind,
            "name": g.name,
            "die": g.die,
            "keys": g.keys,
            "columns": tuple(g.columns),
            "rows": list(map(tuple, g.rows)),
        }
        for g in section.grids
    ]
    contents = {"rules": section.rules, "tables": tables}
    return {"section": tuple(section.path)} | {
        key: value for key, value in contents.items() if value
    }


def _diffable(value: object, indent: str) -> str:
    """JSON with a sentence or a row to a line: lists are spread out, and tuples are not."""
    inner = indent + " "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {_diffable(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(inner + _diffable(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
