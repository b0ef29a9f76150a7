"""Short ways to write tables and to say how they were read."""

from rulepress.book.inlines import plain_text
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks
from rulepress.read.files import decode
from rulepress.read.markdown import parse_document
from rulepress.read.tables import read_tables
from rulepress.readings import read_blocks, read_table


def pipes(short):
    """`d4|Pet ; 1-4|Newt` as a Markdown table. The first row is the header."""
    header, *rows = short.split(" ; ")
    rule = "|".join(["---"] * (header.count("|") + 1))
    return "".join(f"| {row.replace('|', ' | ')} |\n" for row in (header, rule, *rows))


def counting(count, row="{n}|Thing {letter}"):
    return " ; ".join(row.format(n=n, letter=chr(97 + n % 26)) for n in range(1, count + 1))


def read_markdown(text):
    """The blocks of a chapter once its tables are read, and the findings."""
    findings = []
    blocks = parse_document(text, "rules.md", Settings(), findings).blocks
    return read_blocks(blocks, "Rules", findings), findings


def tables_in(text):
    blocks, findings = read_markdown(text)
    return [block for block in all_blocks(blocks) if isinstance(block, Table)], findings


def only_table(text):
    (table,), findings = tables_in(text)
    assert findings == []
    return table


class OneFile:
    def __init__(self, content):
        self.content = content.encode() if isinstance(content, str) else content

    def read_bytes(self, _path):
        return self.content

    def read_text(self, path, findings):
        return decode(self.content, path, findings)


def read_file(path, content):
    """The tables of a data file once they are read, and the findings."""
    findings = []
    written = read_tables(OneFile(content), path, findings)
    return [table for each in written for table in read_table(each, findings)], findings


def texts(table):
    """The header, then the rows."""
    rows = [[column.label for column in table.columns], *(row.cells for row in table.rows)]
    return [[plain_text(cell) for cell in row] for row in rows]


def reading(table):
    """Such as `d4: 1–3 Newt; 4 Toad`, or None for a table that is not rolled."""
    rolling = table.rolling
    if rolling is None:
        return None

    def result(entry):
        cells = table.rows[entry.row].cells
        shown = cells[rolling.key_columns :] if entry.column is None else [cells[entry.column]]
        return f"{entry.label} {'/'.join(map(plain_text, shown))}".strip()

    return f"{rolling.die}: {'; '.join(map(result, rolling.entries))}"
