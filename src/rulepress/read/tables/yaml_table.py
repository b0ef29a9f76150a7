"""Tables written as YAML: a list of rows, or settings with `rows`."""

from dataclasses import replace

from rulepress.book.keys import parse_key
from rulepress.book.names import slug
from rulepress.book.tables import HINTS, Table
from rulepress.diagnostics import Finding, Place, did_you_mean, warning
from rulepress.read.markdown import parse_inlines
from rulepress.read.secret_keys import is_secret_key, marked_secret
from rulepress.read.tables.yaml_rows import as_text, table_of_rows
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, load_yaml

_SETTINGS = {
    **dict.fromkeys(("title", "name"), "title"),
    **dict.fromkeys(("die", "dice", "roll"), "die"),
    **dict.fromkeys(("rows", "entries", "results", "items"), "rows"),
    **dict.fromkeys(("columns", "headers"), "columns"),
    "hints": "hints",
}


def read_yaml_tables(text: str, file: str, findings: list[Finding]) -> list[Table]:
    return _tables_in(load_yaml(text, file), "", file, findings)


def _tables_in(value: Value, name: str, file: str, findings: list[Finding]) -> list[Table]:
    """A file may hold several tables, under names of its own choice and at any depth."""
    if isinstance(value, Scalar) or not value:
        return []
    if isinstance(value, Sequence):
        if not all(map(_has_rows, value)):
            return [replace(table_of_rows(value, [], file, findings), name=name)]
        found = [t for item in value for t in _tables_in(item, name, file, findings)]
        return [
            replace(t, name=_title_in(item) or name) for t, item in zip(found, value, strict=False)
        ]
    if _has_rows(value) or any(parse_key(key) for key in value):
        table = _table(value, file, findings)
        secret = marked_secret(value, file, findings) or table.secret
        return [replace(table, name=name, secret=secret)]
    settings = Mapping({key: inner for key, inner in value.items() if isinstance(inner, Scalar)})
    secret = marked_secret(settings, file, findings)
    tables = []
    for key, inner in value.items():
        hidden = secret or is_secret_key(key)
        for table in _tables_in(inner, key, file, findings):
            tables.append(replace(table, secret=table.secret or hidden))
    return tables


def _has_rows(value: Value) -> bool:
    return isinstance(value, Mapping) and any(
        _SETTINGS.get(slug(key)) == "rows" and rows and not isinstance(rows, Scalar)
        for key, rows in value.items()
    )


def _title_in(value: Value) -> str:
    pairs = value.items() if isinstance(value, Mapping) else ()
    return next((as_text(v) for key, v in pairs if _SETTINGS.get(slug(key)) == "title"), "")


def _table(mapping: Mapping, file: str, findings: list[Finding]) -> Table:
    settings: dict[str, Value] = {}
    loose_rows = Mapping()
    for key, value in mapping.items():
        if setting := _SETTINGS.get(slug(key)):
            settings[setting] = value
        elif parse_key(key):
            loose_rows[key] = value
        elif not is_secret_key(key):
            hint = did_you_mean(key, _SETTINGS, "A table has title, die, gm, hints, columns, rows.")
            message = f"“{key}” is not a setting of a table, so it is not used."
            findings.append(warning("unknown-setting", Place(file, line_of(key)), message, hint))
    place = Place(file, mapping.line)
    labels = _listed(settings.get("columns", Sequence()))
    return replace(
        table_of_rows(settings.get("rows", loose_rows), labels, file, findings),
        place=place,
        title=parse_inlines(_title_in(mapping), place, findings),
        marker=as_text(settings.get("die", Scalar(""))),
        hints=_hints(settings.get("hints", Sequence()), file, findings),
    )


def _listed(value: Value) -> list[str]:
    if isinstance(value, Sequence):
        return [as_text(item) for item in value]
    return [word.strip() for word in as_text(value).split(",") if word.strip()]


def _hints(value: Value, file: str, findings: list[Finding]) -> frozenset[str]:
    hints = [slug(hint) for hint in _listed(value)]
    for hint in hints:
        if hint not in HINTS:
            mend = did_you_mean(hint, HINTS, f"The hints are {', '.join(HINTS)}.")
            place = Place(file, value.line)
            findings.append(warning("unknown-setting", place, f"“{hint}” is not a hint.", mend))
    return frozenset(hints).intersection(HINTS)
