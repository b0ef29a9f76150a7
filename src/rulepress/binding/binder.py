"""From a Book to an Edition, in order: cut, prepare, name, embed, append."""

import posixpath
import re
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import median

from rulepress.binding.anchors import anchors_of, with_ids
from rulepress.binding.chapters import Prepared, prepare
from rulepress.binding.edition import Audience, Edition
from rulepress.binding.embeds import Embedder
from rulepress.binding.index import ChapterIndex
from rulepress.book.inlines import Inlines, Link
from rulepress.book.model import Book, Chapter, per_chapter
from rulepress.book.names import slug, unique, without_order_prefix
from rulepress.book.secrets import is_or_holds_own_secret, players_view
from rulepress.book.tables import Table
from rulepress.book.walk import all_inlines
from rulepress.diagnostics import Finding
from rulepress.read.words import translator
from rulepress.readings import read_table

_FEWEST_RUN_ON_NOTES = 20
_SHORT_NOTE_WORDS = 300
_LONGEST_RUN_ON_WORDS = 1_500
_LONGEST_SLUG_BYTES = 90
_SOURCE = re.compile(r"^editions/|\.(?:md|markdown|ya?ml)$", re.IGNORECASE)
_RESERVED_SLUGS = (
    "index",
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{p}{n}" for p in ("com", "lpt") for n in range(10)),
)


def bind(book: Book, audience: Audience) -> Edition:
    secret_tables = {
        table.place.file for table in book.tables.values() if is_or_holds_own_secret(table)
    }
    # The cut comes first, so that nothing after it can depend on a secret.
    if audience == "players":
        book = players_view(book)
    pieces = [piece for chapter in book.chapters for piece in prepare(chapter)]
    findings = [finding for piece in pieces for finding in piece.findings]
    language = book.settings.language or _main_language(pieces)
    chapters = _named_chapters(pieces, language)
    tables = {name: _read_data_table(table, findings) for name, table in book.tables.items()}
    embedder = Embedder(book, tables, ChapterIndex(chapters), findings)
    chapters = [embedder.expand(chapter) for chapter in chapters]
    edition = Edition(
        name=book.name,
        audience=audience,
        settings=replace(book.settings, language=language),
        files=book.files,
        chapters=tuple(chapters),
        data_tables={table.id: table for group in tables.values() for table in group},
        creatures=book.creatures,
        recipes=book.recipes,
        findings=tuple(dict.fromkeys(findings)),
    )
    return _with_appendix(_with_downloads(edition, secret_tables))


def with_chapters(edition: Edition, added: list[Chapter]) -> Edition:
    """The edition with chapters that Rulepress wrote at its end. Their slugs are suggestions."""
    taken = dict.fromkeys([*_RESERVED_SLUGS, *(chapter.slug for chapter in edition.chapters)], 0)
    named = (replace(c, slug=unique(c.slug, taken), blocks=with_ids(c.blocks)) for c in added)
    return replace(edition, chapters=(*edition.chapters, *named)) if added else edition


def _main_language(pieces: list[Prepared]) -> str:
    words: Counter[str] = Counter()
    for piece in pieces:
        words[piece.chapter.language or piece.guessed_language] += piece.words
    del words[""]
    # A book in many languages has no main one.
    return next((code for code, n in words.most_common(1) if n * 2 > words.total()), "en")


def _named_chapters(pieces: list[Prepared], language: str) -> list[Chapter]:
    lengths = defaultdict(list)
    for piece in pieces:
        lengths[piece.chapter.part].append(piece.words)
    many_notes = {
        part
        for part, words in lengths.items()
        if len(words) >= _FEWEST_RUN_ON_NOTES and median(words) < _SHORT_NOTE_WORDS
    }
    slugs = _slugs([piece.chapter for piece in pieces])
    chapters = []
    for chapter, words, _, guessed in pieces:
        run_on = chapter.part in many_notes and words < _LONGEST_RUN_ON_WORDS
        own = chapter.language or ("" if guessed == language.split("-")[0] else guessed)
        key = slugs[chapter], run_on, own
        known = _named_copies(chapter)
        if key not in known:
            known[key] = replace(chapter, slug=slugs[chapter], run_on=run_on, language=own)
        chapters.append(known[key])
    return chapters


@per_chapter
def _named_copies(_chapter: Chapter) -> dict[tuple[str, bool, str], Chapter]:
    """One copy serves both editions and later bindings, so work remembered on it is reused."""
    return {}


def _slugs(chapters: list[Chapter]) -> dict[Chapter, str]:
    """Public chapters choose first, so that a page has one name in both editions."""
    taken = dict.fromkeys(_RESERVED_SLUGS, 0)
    slugs = {}
    for group in ([c for c in chapters if not c.secret], [c for c in chapters if c.secret]):
        counts = Counter(map(_short_slug, group))
        for chapter in group:
            name = _short_slug(chapter)
            if counts[name] > 1 or name in taken:
                name = _trimmed(slug(" ".join((*chapter.part, name))))
            slugs[chapter] = unique(name, taken)
    return slugs


def _short_slug(chapter: Chapter) -> str:
    stem = without_order_prefix(posixpath.splitext(posixpath.basename(chapter.file))[0])
    by_title = "split-off" in chapter.hints or re.fullmatch(r"index|readme|\d*", slug(stem))
    return _trimmed(slug(chapter.title if by_title else stem)) or "chapter"


def _trimmed(name: str) -> str:
    return name.encode()[:_LONGEST_SLUG_BYTES].decode(errors="ignore").strip("-")


def _read_data_table(table: Table, findings: list[Finding]) -> tuple[Table, ...]:
    taken: dict[str, int] = {}
    return tuple(replace(t, id=unique(table.id, taken)) for t in read_table(table, findings))


def _with_downloads(edition: Edition, secret_tables: set[str]) -> Edition:
    """A download is copied as it is, so players get none that can hold secrets or comments."""
    downloads = []
    for download in edition.settings.downloads:
        file = edition.file(download.file) or download.file
        is_source = file in secret_tables or _SOURCE.search(file) or file not in edition.files.paths
        if edition.audience == "gm" or not is_source:
            downloads.append(replace(download, file=file))
    return replace(edition, settings=replace(edition.settings, downloads=tuple(downloads)))


def _with_appendix(edition: Edition) -> Edition:
    """A table that a printed table rolls on is printed too, so that readers can follow."""
    if not edition.data_tables:
        return edition
    printed = [table for chapter in edition.chapters for table in anchors_of(chapter).tables]
    needed: dict[str, Table] = {}
    for table in printed:
        shown = replace(
            table, rows=tuple(replace(r, cells=_printed(table, r.cells)) for r in table.rows)
        )
        for link in all_inlines([shown]):
            other = edition.table_for(link) if isinstance(link, Link) else None
            if other and other.id not in needed and edition.placement(other).chapter is None:
                needed[other.id] = other
                printed.append(other)
    title = translator("blocks", edition.settings.language)("Tables")
    appendix = Chapter("", title, tuple(needed.values()), slug="tables", role="appendix")
    return with_chapters(edition, [appendix] if needed else [])


def _printed(table: Table, cells: tuple[Inlines, ...]) -> tuple[Inlines, ...]:
    return tuple(cell for column, cell in zip(table.columns, cells, strict=True) if column.printed)
