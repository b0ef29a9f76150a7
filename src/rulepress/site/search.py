"""The search index: every section, table row and creature, and the words in each."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from rulepress.binding import Edition
from rulepress.book.blocks import Block, CodeBlock, Creature, Heading, RecipeView
from rulepress.book.inlines import Inlines, Note, plain_text
from rulepress.book.model import Chapter
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, nested_inlines, own_text
from rulepress.render.tables import ShownTable, shown_table

# The script is given these patterns, so that it reads a query as we read the book.
# Thai, Lao, Burmese, Khmer, Korean, Japanese and Chinese: a query may lie anywhere in a run.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1100-\u11ff\u1780-\u17ff\u3005\u3041-\u30fa\u30fc-\u9fff"
    "\uf900-\ufaff\U00020000-\U0002ffff"
)
_SPACED = (
    "0-9a-z\u00df-\u00f6\u00f8-\u02af\u0370-\u060b\u0620-\u0963\u0966-\u0dff\u0f00-\u0fff"
    "\u10a0-\u10ff\u1200-\u177f\u1800-\u1fff"
)
_WORD = re.compile(f"[{_SPACED}]+|[{UNSPACED}]+")
_ACCENT = re.compile("[\u00ad\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u200b-\u200d]")
_PLAIN_LETTERS = {
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ς": "σ",
}  # fmt: skip
_ODD_LETTER = re.compile(f"[{''.join(_PLAIN_LETTERS)}]")
_LONGEST_NAME = 40  # a longer first cell is a sentence, and no title for its row
_IN_TITLE = 3  # a word's strength in an entry; 0 to 2 say how often the text has it


class Kind(IntEnum):
    ROW = 0
    SECTION = 1
    CHAPTER = 2


@dataclass(slots=True)
class Entry:
    kind: Kind
    anchor: str
    title: str
    within: str = ""  # the table or section that holds it
    text: list[str] = field(default_factory=list)


def search_index(edition: Edition, pages: Iterable[tuple[str, Chapter]]) -> dict[str, object]:
    listed: list[list[str]] = []
    entries: list[list[object]] = []
    postings: defaultdict[str, list[int]] = defaultdict(list)
    for href, chapter in pages:
        for entry in _entries(edition, chapter):
            text = _run_together(entry.text)
            strengths = {word: min(n // 2, 2) for word, n in Counter(_words(text)).items()}
            strengths.update(dict.fromkeys(_words(entry.title), _IN_TITLE))
            for word, strength in strengths.items():
                postings[word].append(len(entries) * 4 + strength)
            entries.append([len(listed), entry.kind, entry.anchor, entry.title, entry.within, text])
        listed.append([href, chapter.title, *chapter.part[-1:]])
    terms = sorted(postings)
    return {
        "word": _WORD.pattern,
        "accent": _ACCENT.pattern,
        "unspaced": f"[{UNSPACED}]",
        "letters": _PLAIN_LETTERS,
        "pages": listed,
        "entries": entries,
        "terms": terms,
        # Each number is the step from the one before, which keeps the file small.
        "postings": [[b - a for a, b in pairwise([0, *postings[term]])] for term in terms],
    }


def _run_together(passages: list[str]) -> str:
    tidy = [text for passage in passages if (text := " ".join(passage.split()))]
    return "".join(t + (" " if t[-1] in ".:!?。" else " · ") for t in tidy).rstrip(" ·")


def _words(text: str) -> list[str]:
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).lower())
    return _WORD.findall(_ODD_LETTER.sub(lambda letter: _PLAIN_LETTERS[letter[0]], bare))


def _entries(edition: Edition, chapter: Chapter) -> list[Entry]:
    section = Entry(Kind.CHAPTER, "", chapter.title)
    entries = [section]
    above: list[tuple[int, str]] = []
    for block in _printed_blocks(edition, chapter):
        if isinstance(block, Heading):
            above = [(level, title) for level, title in above if level < block.level]
            within = above[-1][1] if above else ""
            section = Entry(Kind.SECTION, block.id, plain_text(block.content), within)
            above.append((block.level, section.title))
            entries.append(section)
        elif isinstance(block, Table):
            withheld = "" if edition.audience == "players" else None
            entries.extend(_table_entries(shown_table(block, withheld, None), section))
        elif isinstance(block, Creature):
            entries.append(Entry(Kind.SECTION, block.id, block.name, text=_creature_text(block)))
        elif isinstance(block, CodeBlock):
            section.text.append(block.text)
        else:
            section.text.extend(map(_with_notes, own_text(block)))
    return entries


def _printed_blocks(edition: Edition, chapter: Chapter) -> Iterator[Block]:
    for block in all_blocks(chapter.blocks):
        if isinstance(block, RecipeView):
            from rulepress.roll.views import recipe_view

            yield from all_blocks(recipe_view(edition, block))
        else:
            yield block


def _table_entries(shown: ShownTable, section: Entry) -> Iterator[Entry]:
    table = shown.table
    labels = [_with_notes(column.label) for column in shown.columns]
    title = plain_text(table.title)
    if title and title != section.title:
        yield Entry(Kind.SECTION, table.id, title, text=labels)
    else:
        section.text.extend(labels)
    keys = table.rolling.key_columns if table.rolling else 0
    for number, row in enumerate(shown.rows, 1):
        pairs = zip(labels[keys:], map(_with_notes, row.cells[keys:]), strict=True)
        cells = [(label, cell) for label, cell in pairs if cell]
        if cells:
            name = cells.pop(0)[1] if len(cells[0][1]) <= _LONGEST_NAME else ""
            # A figure means little without its column's heading.
            text = [f"{label} {cell}" if len(cell) < 12 else cell for label, cell in cells]
            anchor = f"{table.id}/{number}" if table.id else section.anchor
            yield Entry(Kind.ROW, anchor, name, table.name or section.title, text)


def _creature_text(creature: Creature) -> list[str]:
    traits = [f"{t.label} {_with_notes(t.content)}" for t in creature.stats + creature.traits]
    return [_with_notes(creature.subtitle), *traits, _with_notes(creature.description)]


def _with_notes(content: Inlines) -> str:
    notes = (node.content for node in nested_inlines(content) if isinstance(node, Note))
    return " ".join(map(plain_text, (content, *notes)))
