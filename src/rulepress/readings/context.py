"""What the text before a table says about it."""

import re
from dataclasses import dataclass

from rulepress.book.blocks import Heading, Paragraph
from rulepress.book.inlines import Text
from rulepress.book.secrets import public_text
from rulepress.book.tables import Table
from rulepress.readings.cells import text_of

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|(?<=。)(?=.)")
_PARAGRAPHS_KEPT = 30
_TABLES_KEPT = 3
_MOST_KINDS = 20
_CHARACTERS_READ = 600


@dataclass(frozen=True, slots=True)
class Context:
    headings: tuple[tuple[int, str], ...] = ()  # the level and text of each, outermost first
    paragraphs: tuple[Paragraph, ...] = ()  # the last few, under any heading
    above: Paragraph | None = None  # the one directly above
    results: tuple[frozenset[str], ...] = ()  # of the last few dice tables
    opens_section: bool = True  # no table or list has come since the heading
    lists_modifiers: bool = False  # a block beside the table says what is added to the roll
    in_file: bool = False  # the table has a data file of its own

    @property
    def heading(self) -> str:
        return self.headings[-1][1] if self.headings else ""

    @property
    def prose(self) -> str:
        return text_of(self.above.content)[-_CHARACTERS_READ:] if self.above else ""

    @property
    def sentence(self) -> str:
        return _SENTENCE_END.split(self.prose)[-1]

    def under(self, heading: Heading) -> "Context":
        outer = tuple(pair for pair in self.headings if pair[0] < heading.level)
        text = text_of(heading.content)[:_CHARACTERS_READ]
        return Context((*outer, (heading.level, text)), self.paragraphs, None, self.results)

    def after(self, paragraph: Paragraph) -> "Context":
        content = paragraph.content
        if not content or (not isinstance(content[0], Text) and not public_text(content)):
            return self
        kept = (*self.paragraphs[1 - _PARAGRAPHS_KEPT :], paragraph)
        return Context(self.headings, kept, paragraph, self.results, self.opens_section)

    def after_table(self, table: Table) -> "Context":
        if table.secret:
            return self
        results = self.results
        if table.rolling and len(table.columns) == 2 and len(table.rows) <= _MOST_KINDS:
            public = (row for row in table.rows if not row.secret)
            kinds = frozenset(text_of(row.cells[1]).casefold() for row in public)
            results = (*results[1 - _TABLES_KEPT :], kinds)
        return Context(self.headings, self.paragraphs, None, results, opens_section=False)

    def after_other_matter(self) -> "Context":
        return Context(self.headings, self.paragraphs, None, self.results, opens_section=False)
