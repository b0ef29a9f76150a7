"""From a Book to an Edition, in order: cut, prepare, name, embed, append."""

import posixpath
import re
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import median

from rulepress.binding.chapters import Prepared, prepare
from rulepress.binding.edition import Audience, Edition
from rulepress.binding.embeds import Embedder
from rulepress.binding.finishing import RESERVED_SLUGS, finished
from rulepress.binding.index import ChapterIndex
from rulepress.book.model import Book, Chapter, per_chapter
from rulepress.book.names import bare_name, slug, unique
from rulepress.book.secrets import is_or_holds_own_secret, players_view
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding
from rulepress.readings import read_table

_FEWEST_RUN_ON_NOTES = 20
_FEWEST_LOOSE_RUN_ON_NOTES = 50  # outside any part, fewer files are just short chapters
_SHORT_NOTE_WORDS = 300
_LONGEST_RUN_ON_WORDS = 1_500
_LONGEST_SLUG_BYTES = 90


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
    expanded = [(embedder.expand(chapter), chapter) for chapter in chapters]
    # A title over nothing but embedded secrets may itself tell too much.
    chapters = [new for new, old in expanded if new.blocks or not old.blocks or audience == "gm"]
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
    return finished(edition, secret_tables)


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
        if len(words) >= (_FEWEST_RUN_ON_NOTES if part else _FEWEST_LOOSE_RUN_ON_NOTES)
        and median(words) < _SHORT_NOTE_WORDS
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
    taken = dict.fromkeys(RESERVED_SLUGS, 0)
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
    stem = bare_name(posixpath.splitext(posixpath.basename(chapter.file))[0])
    by_title = "split-off" in chapter.hints or re.fullmatch(r"index|readme|\d*", slug(stem))
    return _trimmed(slug(chapter.title if by_title else stem)) or "chapter"


def _trimmed(name: str) -> str:
    return name.encode()[:_LONGEST_SLUG_BYTES].decode(errors="ignore").strip("-")


def _read_data_table(table: Table, findings: list[Finding]) -> tuple[Table, ...]:
    taken: dict[str, int] = {}
    return tuple(replace(t, id=unique(table.id, taken)) for t in read_table(table, findings))
