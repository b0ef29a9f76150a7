"""Finding the tables, lists and headings in lines of text. What is in doubt stays as it was."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rulepress.book.blocks import Block, Blocks, Heading, Paragraph
from rulepress.book.inlines import Inline, Inlines, LineBreak, Text, words
from rulepress.book.tables import Table
from rulepress.book.walk import with_children
from rulepress.importing.captions import introduced
from rulepress.importing.flattened import (
    amounts_table,
    keyed_table,
    keyed_table_with_blanks,
    records_table,
)
from rulepress.importing.headings import Piece, with_bold_headings, with_typed_headings
from rulepress.importing.lines import Found, Line, split_lines
from rulepress.importing.lists import bulleted_lines, numbered_lines, numbered_pairs, run_together
from rulepress.importing.separated import separated_table

# The first that answers for a line has it.
_FINDERS = (
    separated_table,
    keyed_table_with_blanks,
    keyed_table,
    amounts_table,
    run_together,
    numbered_lines,
    numbered_pairs,
    bulleted_lines,
    records_table,
)
_WRAPPED = range(45, 121)  # the length of a line that a program broke
_INVISIBLE = re.compile("[\ufeff\u200b]")


def read_text(text: str) -> Blocks:
    lines = _lines((words(line), 0) for line in _INVISIBLE.sub("", text).splitlines())
    return tuple(_as_blocks(with_typed_headings(_recovered(lines))))


def recover(blocks: Blocks) -> Blocks:
    """The same for the paragraphs of a Word file or a web page."""
    recovered: list[Block] = []
    level = 1
    for is_text, group in groupby(blocks, lambda block: isinstance(block, Paragraph)):
        run = list(group)
        if is_text:
            pieces = _recovered(_lines(_lines_of(run)))
            recovered += _as_blocks(with_bold_headings(pieces, min(level + 1, 6)), may_join=False)
        else:
            level = next((b.level for b in reversed(run) if isinstance(b, Heading)), level)
            recovered += (with_children(block, recover) for block in run)
    return tuple(recovered)


def _lines_of(paragraphs: list[Block]) -> Iterator[tuple[Inlines, int]]:
    for paragraph in paragraphs:
        assert isinstance(paragraph, Paragraph)
        for index, line in enumerate(split_lines(paragraph.content)):
            yield line, index == 0


def _lines(contents: Iterable[tuple[Inlines, int]]) -> list[Line]:
    lines, gap = [], 0
    for content, space_above in contents:
        line = Line(content, gap + space_above)
        gap = 0 if line.text else gap + 1
        lines += [line] if line.text else []
    return lines


def _recovered(lines: Sequence[Line]) -> list[Piece]:
    pieces: list[Piece] = []
    at = 0
    while at < len(lines):
        answers = (find(lines, at) for find in _FINDERS)
        found = next(filter(None, answers), Found([lines[at]], at + 1))
        for piece in found.pieces:
            if isinstance(piece, Table) and pieces and isinstance(pieces[-1], Line):
                piece = introduced(piece, pieces[-1])
            pieces.append(piece)
        at = found.end
    return pieces


def _as_blocks(pieces: Iterable[Piece], may_join: bool = True) -> Iterator[Block]:
    content: list[Inline] = []
    above = None
    for piece in pieces:
        if above and not (isinstance(piece, Line) and _goes_on(above, piece)):
            yield Paragraph(tuple(content))
            content, above = [], None
        if not isinstance(piece, Line):
            yield piece
            continue
        if above:
            content.append(Text(" ") if may_join and _was_wrapped(above, piece) else LineBreak())
        content += piece.content
        above = piece
    if content:
        yield Paragraph(tuple(content))


def _goes_on(above: Line, line: Line) -> bool:
    """Some sites paste their paragraphs with no blank line between."""
    is_long = min(len(above.text), len(line.text)) > _WRAPPED.stop
    return not line.gap and not (is_long and above.is_sentence)


def _was_wrapped(above: Line, line: Line) -> bool:
    is_open = not above.is_sentence and not above.leads_in
    return is_open and len(above.text) in _WRAPPED and line.text[0].islower()
