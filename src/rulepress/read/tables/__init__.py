"""Tables from data files: CSV, TSV, workbooks and YAML."""

from dataclasses import replace
from pathlib import PurePosixPath

from rulepress.book.inlines import plain_text, words
from rulepress.book.model import Files
from rulepress.book.names import slug, title_from_name
from rulepress.book.secrets import public_text
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding, Place, Refusal, warning
from rulepress.read.tables.delimited import read_delimited
from rulepress.read.tables.sheet import table_of
from rulepress.read.tables.yaml_table import read_yaml_tables

_DELIMITED = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".ods")
TABLE_SUFFIXES = frozenset({*_DELIMITED, *_WORKBOOKS, ".yaml", ".yml"})


def read_tables(files: Files, path: str, findings: list[Finding]) -> list[Table]:
    """The tables of one file, as written. What cannot be read is a finding."""
    try:
        tables = _read(files, path, findings)
    except Refusal as refusal:
        findings.extend(refusal.findings)
        return []
    if not tables:
        hint = "Give it a header and some rows, or remove it."
        findings.append(warning("empty-table", Place(path), "This file holds no table.", hint))
    # Hidden sheets are not counted, so that adding one does not rename the public table.
    alone = sum(not table.secret for table in tables) == 1
    stem = PurePosixPath(path).stem
    return [_named(t, stem, len(tables) == 1 or (alone and not t.secret)) for t in tables]


def _read(files: Files, path: str, findings: list[Finding]) -> list[Table]:
    suffix = PurePosixPath(path).suffix.lower()
    if suffix in _WORKBOOKS:
        from rulepress.read.tables.workbook import read_workbook

        sheets = read_workbook(files.read_bytes(path), path, findings)
    elif suffix in _DELIMITED:
        sheets = [read_delimited(files.read_text(path, findings), path, findings)]
    else:
        return read_yaml_tables(files.read_text(path, findings), path, findings)
    return [table for sheet in sheets if (table := table_of(sheet, findings))]


def _named(table: Table, stem: str, alone: bool) -> Table:
    """Until now, `name` is that of the table's sheet or YAML key."""
    own = "" if alone else table.name
    name = plain_text(public_text(table.title)) or title_from_name(own or stem)
    title = table.title or words(name)
    return replace(table, id=slug(f"{stem} {own}") or "table", title=title, name=name)
