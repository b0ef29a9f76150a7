"""The steps of binding that need the whole edition: downloads, dead embeds and appendices."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulepress.binding.anchors import anchors_of, references_of, with_ids
from rulepress.binding.edition import Edition
from rulepress.binding.index import is_url
from rulepress.book.blocks import Block, Creature, Figure
from rulepress.book.inlines import Image, Inlines, Link
from rulepress.book.markers import marker_in_path
from rulepress.book.model import Chapter
from rulepress.book.names import unique
from rulepress.book.secrets import public_text
from rulepress.book.tables import Table
from rulepress.book.walk import all_inlines, rewrite, with_text
from rulepress.diagnostics import warning
from rulepress.read.words import translator

_SOURCE = re.compile(r"^editions/|\.(?:md|markdown|ya?ml)$", re.IGNORECASE)
RESERVED_SLUGS = (
    "index",
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{p}{n}" for p in ("com", "lpt") for n in range(10)),
)


def finished(edition: Edition, secret_tables: set[str]) -> Edition:
    edition = _with_downloads(edition, secret_tables)
    return _with_appendix(
        _without_dead_embeds(edition) if edition.audience == "players" else edition
    )


def with_chapters(edition: Edition, added: list[Chapter]) -> Edition:
    """The edition with chapters that Rulepress wrote at its end. Their slugs are suggestions."""
    taken = dict.fromkeys([*RESERVED_SLUGS, *(chapter.slug for chapter in edition.chapters)], 0)
    named = (replace(c, slug=unique(c.slug, taken), blocks=with_ids(c.blocks)) for c in added)
    return replace(edition, chapters=(*edition.chapters, *named)) if added else edition


def with_gm_appendix(edition: Edition, unused: Sequence[Table | Creature]) -> Edition:
    """The GM's edition, with the data that would otherwise be printed nowhere."""
    title = translator("blocks", edition.settings.language)("Unplaced tables and creatures")
    appendix = Chapter("", title, tuple(unused), slug="unplaced", secret=True, role="appendix")
    chapters = with_chapters(edition, [appendix]).chapters
    return replace(edition, chapters=tuple(sorted(chapters, key=lambda c: c.role == "changes")))


def _with_downloads(edition: Edition, secret_tables: set[str]) -> Edition:
    """A download is copied as it is, so players get none that can hold secrets or comments."""
    downloads = []
    for download in edition.settings.downloads:
        file = edition.file(download.file) or download.file
        is_source = file in secret_tables or _SOURCE.search(file) or file not in edition.files.paths
        if edition.audience == "gm" or not is_source:
            downloads.append(replace(download, file=file))
    return replace(edition, settings=replace(edition.settings, downloads=tuple(downloads)))


def _without_dead_embeds(edition: Edition) -> Edition:
    """Embeds that stand as links, and pictures' labels, would name the secrets that they show."""
    nodes = (node for chapter in edition.chapters for node in references_of(chapter))
    dead = dict.fromkeys(node for node in nodes if _is_dead_embed(edition, node))
    if not dead:
        return edition

    def cut(block: Block) -> list[Block]:
        if isinstance(block, Figure) and block.image in dead:
            return []
        return [with_text(block, lambda text: public_text(text, dead.__contains__))]

    chapters = tuple(replace(c, blocks=rewrite(c.blocks, cut)) for c in edition.chapters)
    found = (warning("broken-embed", node.place, "This embeds nothing.") for node in dead)
    return replace(edition, chapters=chapters, findings=(*edition.findings, *found))


def _is_dead_embed(edition: Edition, node: Link | Image) -> bool:
    if isinstance(node, Image):
        return bool(marker_in_path(node.source)) and not (
            is_url(node.source) or edition.picture(node)
        )
    if not node.embeds or edition.resolve(node):
        return False
    file = edition.file(node.target, node.place.file)
    return all(download.file != file for download in edition.settings.downloads)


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
