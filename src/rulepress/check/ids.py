"""Ids that an author gave twice in one file, so that a link could mean either."""

from rulepress.book.blocks import Heading, ListBlock, Paragraph
from rulepress.book.model import Book, Chapter, per_chapter
from rulepress.book.names import slug
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks
from rulepress.diagnostics import Finding, warning


def check_ids(book: Book) -> list[Finding]:
    return [finding for chapter in book.chapters for finding in _duplicates(chapter)]


@per_chapter
def _duplicates(chapter: Chapter) -> list[Finding]:
    findings = []
    lines: dict[str, int] = {}
    for block in all_blocks(chapter.blocks):
        if isinstance(block, Heading | Paragraph | ListBlock | Table) and (name := slug(block.id)):
            if name in lines:
                message = f"The id “{block.id}” is already used on line {lines[name]}."
                findings.append(warning("duplicate-id", block.place, message, "Rename one."))
            lines.setdefault(name, block.place.line)
    return findings
