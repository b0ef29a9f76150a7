"""An edition's "What changed" chapters, and its errata."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rulepress.binding import Edition, with_chapters
from rulepress.book.blocks import Block, Blocks, Creature, Heading
from rulepress.book.inlines import Inlines, Link, words
from rulepress.book.model import Chapter
from rulepress.book.names import slug
from rulepress.book.secrets import public_text
from rulepress.book.tables import Table
from rulepress.book.walk import sibling_runs
from rulepress.diagnostics import Place
from rulepress.editions.changes import Change, compare
from rulepress.editions.notes import Notes, note_blocks
from rulepress.editions.records import Record, read_records
from rulepress.editions.redaction import survivors
from rulepress.editions.snapshot import Snapshot, snapshot
from rulepress.read.markdown import parse_inlines
from rulepress.read.words import translator


def notes_since(edition: Edition, record: Record) -> Notes:
    """From a recorded version to the book as it is now."""
    this = _history(edition)[1]
    noted = this if this and this.version != record.version else None
    return _notes(edition, record, snapshot(edition), edition.settings.version, noted)


def with_change_notes(edition: Edition) -> Edition:
    """Adds notes on this version, and for the site alone notes on each earlier one."""
    earlier, this = _history(edition)
    if not earlier:
        return edition
    word = translator("changes", edition.settings.language)
    now = snapshot(edition)
    latest = _notes(edition, earlier[-1], now, edition.settings.version, this)
    title = (
        word("What changed in {}").format(latest.version)
        if latest.version
        else word("What changed")
    )
    chapters = [
        Chapter("", title, tuple(note_blocks(latest, word)), "what-changed", role="changes")
    ]
    for before, record in reversed(list(pairwise(earlier))):
        notes = _notes(edition, before, _as_known_now(edition, record, now), record.version, record)
        chapters.append(
            Chapter(
                "",
                word("What changed in {}").format(record.version),
                tuple(note_blocks(notes, word)),
                f"what-changed-{slug(record.version)}",
                role="changes",
            )
        )
    return with_chapters(edition, chapters)


def errata(edition: Edition) -> Edition:
    """The latest notes, and the whole of what is new, so that players need not reprint."""
    notes = next(chapter for chapter in edition.chapters if chapter.role == "changes")
    word = translator("changes", edition.settings.language)
    changes = notes_since(edition, _history(edition)[0][-1]).changes
    added = (c for c in changes if c.group == "added" and c.kind not in ("rule", "row") and c.link)
    new_matter = tuple(
        block
        for change in {c.link: c for c in added}.values()
        for block in _in_full(edition, change)
    )
    chapters = [replace(notes, role="text")]
    chapters += (
        [Chapter("", word("The new rules in full"), new_matter, "new")] if new_matter else []
    )
    return with_chapters(replace(edition, chapters=()), chapters)


def _history(edition: Edition) -> tuple[list[Record], Record | None]:
    """The records from before this version, and this version's own."""
    records = read_records(edition.files)
    for index, record in enumerate(records):
        if record.version == edition.settings.version:
            return records[:index], record
    return records, None


def _notes(
    edition: Edition, since: Record, new: Snapshot, version: str, record: Record | None
) -> Notes:
    old, removed = since.view(edition.audience), 0
    if edition.audience == "players":
        old, removed = survivors(old, new)
    return Notes(since.version, version, compare(old, new), removed, _note(edition, record))


def _as_known_now(edition: Edition, record: Record, now: Snapshot) -> Snapshot:
    """Old notes may quote only what players can still read today."""
    return survivors(record.players, now)[0] if edition.audience == "players" else record.gm


def _note(edition: Edition, record: Record | None) -> Inlines:
    note = parse_inlines(record.note, Place(record.file), []) if record else ()
    return public_text(note) if edition.audience == "players" else note


def _in_full(edition: Edition, change: Change) -> Iterator[Block]:
    target = edition.resolve(Link(change.link, ()))
    if target is None or target.chapter is None:
        return
    if isinstance(target.node, Table | Creature):
        yield from (Heading(2, words(change.section[-1])), target.node)
        return
    blocks = target.chapter.blocks
    for run, _ in sibling_runs(blocks) if target.node else []:
        blocks = next((run[i + 1 :] for i, block in enumerate(run) if block is target.node), blocks)
    if own := _before_any_heading(blocks):
        yield from (Heading(2, words(change.section[-1])), *own)


def _before_any_heading(blocks: Blocks) -> Blocks:
    end = next((i for i, block in enumerate(blocks) if isinstance(block, Heading)), len(blocks))
    return blocks[:end]
