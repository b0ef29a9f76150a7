"""A book's two editions, read, bound and checked. Build, check and serve all start here."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from rulepress.binding import Edition, bind, with_gm_appendix
from rulepress.book.blocks import Creature, Secret
from rulepress.book.inlines import SecretText
from rulepress.book.model import Book
from rulepress.book.secrets import holds_secrets, players_view
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, all_inlines, word_count
from rulepress.check import check_book
from rulepress.check.unused import unused_data, unused_note
from rulepress.diagnostics import Finding, Refusal
from rulepress.read.folder import BookReader


@dataclass
class Editions:
    book: Book
    players: Edition
    gm: Edition
    findings: list[Finding]

    @cached_property
    def has_gm_matter(self) -> bool:
        """Whether the GM's edition prints anything that the players' does not."""
        return any(chapter.secret or holds_secrets(chapter) for chapter in self.gm.chapters) or (
            _shown(self.gm) != _shown(self.players)
        )

    def public_sources(self) -> list[str]:
        """The files that the players' edition may be made from."""
        book = self.book
        data = [*book.tables.values(), *book.creatures.values(), *book.recipes.values()]
        secret = {chapter.file for chapter in book.chapters if chapter.secret}
        places = [(item.place.file, item.secret) for item in data]  # type: ignore[attr-defined]
        secret |= {file for file, hidden in places if hidden} - {
            f for f, hidden in places if not hidden
        }
        return list(players_view(book).files.paths - secret)

    def withheld(self) -> dict[str, int]:
        """How much of each kind the players' edition goes without."""
        book, counts = self.book, Counter[str]()
        mixed = [c for c in book.chapters if not c.secret and holds_secrets(c)]
        hidden = [chapter for chapter in book.chapters if chapter.secret]
        blocks = [
            *(b for c in mixed for b in c.blocks),
            *book.tables.values(),
            *book.creatures.values(),
        ]
        counts["chapter"] = len(hidden)
        counts["passage"] = sum(isinstance(node, SecretText) for node in all_inlines(blocks))
        for block in all_blocks(blocks):
            counts["passage"] += isinstance(block, Secret)
            counts["creature"] += isinstance(block, Creature) and block.secret
            if isinstance(block, Table):
                counts["table"] += block.secret
                counts["row"] += sum(row.secret for row in block.rows)
                counts["column"] += sum(column.secret for column in block.columns)
        public = players_view(replace(book, chapters=tuple(mixed))).chapters
        all_words = sum(word_count(chapter.blocks) for chapter in mixed + hidden)
        counts["word"] = all_words - sum(word_count(chapter.blocks) for chapter in public)
        return dict(+counts)


def open_editions(reader: BookReader, paper: str | None = None) -> Editions:
    """Every finding is gathered, so that a broken book shows all its errors at once."""
    book, findings = reader.read()
    if paper:
        book = replace(book, settings=replace(book.settings, paper=paper))
    players, gm = bind(book, "players"), bind(book, "gm")
    findings += check_book(book, gm, players)
    if gm.settings.handouts or gm.recipes:
        from rulepress.handouts import check_orders

        findings += check_orders(gm)
    if any(path.startswith("editions/") for path in book.files.paths):
        from rulepress.editions import with_change_notes

        try:
            players, gm = with_change_notes(players), with_change_notes(gm)
        except Refusal as refusal:
            findings += refusal.findings
    if unused := unused_data(gm):
        findings += map(unused_note, unused)
        gm = with_gm_appendix(gm, unused)
    return Editions(book, players, gm, list(dict.fromkeys(findings)))


def _shown(edition: Edition) -> list[tuple[str, int]]:
    return [(chapter.title, len(chapter.blocks)) for chapter in edition.chapters]
