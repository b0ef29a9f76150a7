"""Changes, written out as blocks that the PDF, the site and the terminal all show."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from rulepress.book.blocks import Block, Heading, ListBlock, ListItem, Paragraph
from rulepress.book.inlines import Inline, Inlines, Link, Styled, Text, words
from rulepress.editions.changes import Change
from rulepress.editions.wording import spans, terms

Translate = Callable[[str], str]
_GROUP_TITLES = {
    "numbers": "Changed numbers",
    "changed": "Changed rules",
    "added": "New",
    "removed": "Removed",
    "moved": "Renamed or moved",
    "reworded": "Small rewordings",
}
_LONGEST_WHOLE_VALUE = 6  # words; a longer cell shows only the words that changed


@dataclass(frozen=True)
class Notes:
    since: str
    version: str
    changes: list[Change]
    removed: int = 0  # in the players' notes, things that are counted but not named
    note: Inlines = ()

    def without_links(self) -> "Notes":
        return replace(self, changes=[replace(change, link="") for change in self.changes])


def note_blocks(notes: Notes, word: Translate) -> Iterator[Block]:
    has_any = notes.changes or notes.removed
    opening = "Changes since version {}." if has_any else "No rule has changed since version {}."
    yield Paragraph(words(word(opening).format(notes.since)))
    if notes.note:
        yield Paragraph(notes.note)
    for group, title in _GROUP_TITLES.items():
        changes = _joined(_outermost([c for c in notes.changes if c.group == group]))
        lines = [describe(change, word) for change in changes]
        if group == "removed" and notes.removed:
            counted = word("Sections, rules or rows removed: {}.").format(notes.removed)
            lines.append(words(counted))
        if lines:
            yield Heading(2, words(word(title)))
            yield ListBlock(tuple(ListItem((Paragraph(line),)) for line in lines))


def _outermost(changes: list[Change]) -> list[Change]:
    """A section that came or went speaks for the sections inside it."""
    whole = {c.section for c in changes if c.kind == "section" and c.group in ("added", "removed")}
    return [c for c in changes if c.kind != "section" or c.section[:-1] not in whole]


def _joined(changes: list[Change]) -> Iterator[Change]:
    """Sentences or rows that came or went together make one line."""
    for (kind, _, _, whole), run in groupby(changes, _run_key):
        first, *rest = run
        if whole and kind in ("rule", "row", "column"):
            join = (" " if kind == "rule" else ", ").join
            olds, news = (
                join(filter(None, texts))
                for texts in zip(*((c.old, c.new) for c in (first, *rest)), strict=True)
            )
            yield replace(first, old=olds, new=news)
        else:
            yield from (first, *rest)


def _run_key(change: Change) -> tuple[str, tuple[str, ...], str, bool]:
    return change.kind, change.section, change.subject, change.group in ("added", "removed")


def describe(change: Change, word: Translate) -> Inlines:
    place = change.subject or " › ".join(change.section[-3 if change.kind == "section" else -2 :])
    name: Inlines = (Styled("strong", words(place)),)
    linked = (Link(change.link, name),) if change.link else name
    detail = _detail(change, word)
    return (*linked, Text(" — "), *detail) if detail else linked


def _detail(change: Change, word: Translate) -> Inlines:
    if change.group == "moved" and change.new:
        return words(word("was called “{}”").format(change.old))
    if change.group == "moved":
        return words(word("moved from {}").format(change.old) if change.old else word("moved"))
    if change.kind == "cell":
        column = change.column.lower() if change.column[1:].islower() else change.column
        label = f"{change.row}: {column}" if change.row else column
        start = words(f"{label.strip()} ".lstrip())
        if max(len(terms(change.old)), len(terms(change.new))) > _LONGEST_WHOLE_VALUE:
            return (*start, *_marked(change.old, change.new))
        return (*start, Text(f"{change.old or '–'} → "), Styled("strong", words(change.new or "–")))
    if change.old and change.new:
        return _marked(change.old, change.new)
    if change.kind == "column":
        return words(f"{word('column')} {change.old or change.new}")
    if change.kind in ("table", "creature", "recipe"):
        return words(word(f"a {change.kind}"))
    return words(change.old or change.new)


def _marked(old: str, new: str) -> Inlines:
    """The new text, with old words struck out and new ones in bold."""
    marked: list[Inline] = []
    for span in spans(old, new):
        if not span.changed:
            marked.append(Text(span.new))
            continue
        before, after = span.old.strip(" .,;:"), span.new.rstrip(" .,;:")
        gap = " " if marked and not _ends_with_space(marked[-1]) else ""
        marked += [*words(gap), Styled("strike", words(before))] if before else []
        marked += words(
            " → " if before and after else " " if before and span.old.endswith(" ") else ""
        )
        marked += [Styled("strong", words(after)), *words(span.new[len(after) :])] if after else []
    return tuple(marked)


def _ends_with_space(node: Inline) -> bool:
    return isinstance(node, Text) and node.text.endswith(" ")
