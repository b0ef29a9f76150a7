"""Lines that are clearly headings."""

import re
from collections.abc import Iterator, Sequence

from rulepress.book.blocks import Block, Heading, Paragraph
from rulepress.book.inlines import Styled
from rulepress.importing.lines import Line, field_in
from rulepress.readings.cells import emphasised
from rulepress.readings.mentions import has_letters, mentions

Piece = Block | Line

_YEAR = r"(?:19|20)\d\d"
_WORD = r"[^\W\d_]{1,12}[.,]?"
_DAY_FIRST = rf"\d\d?(?:\.|st|nd|rd|th|er)? (?:de )?{_WORD} (?:de )?"
_MONTH_FIRST = rf"{_WORD} \d\d?(?:st|nd|rd|th)?, "
_DATE = re.compile(
    rf"(?:[^\W\d_][^\s\d]{{1,14}} ){{0,2}}(?:{_DAY_FIRST}|{_MONTH_FIRST}){_YEAR}(?: г\.)?"
    rf"|\d\d?[./]\d\d?[./]{_YEAR}|{_YEAR}[-/年년] ?\d\d?[-/月월] ?\d\d?[日일]?(?: ?\w曜日)?"
)
_MARKED = re.compile(r"\s*(#{1,6}) +(?=\S)")
_NOT_IN_A_HEADING = re.compile(
    r"[=\t|\ufffc]|://|www\.|^[-–—\"“«(]"
    r"|[,;.:：。…\"”»]$|[^\W\dA-Z]{3}[.!?]\s"  # the end of a sentence
)
_LONGEST = 70
_PROSE = 80


def with_typed_headings(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """In plain text. A line under a date is a post's title, and the post's headings go below it."""
    level, was_heading, date = 2, False, None
    for index, piece in enumerate(pieces):
        if not isinstance(piece, Line):
            yield piece
            was_heading = False
        elif date:
            level, was_heading = 3, True
            yield from (Heading(2, piece.content), Paragraph((Styled("em", date.content),)))
            date = None
        elif _dates_a_post(piece, pieces[index + 1 : index + 3]):
            date = piece
        elif marked := _MARKED.match(piece.raw):
            yield Heading(len(marked[1]), piece.cut([marked.end()])[1])
            was_heading = True
        elif not index and _could_head(piece) and _is_set_apart(pieces[1:2]):
            yield Heading(1, piece.content)
            was_heading = True
        else:
            above = None if was_heading or not index else pieces[index - 1]
            was_heading = _is_heading(above, piece, pieces[index + 1 : index + 2])
            yield Heading(level, piece.content) if was_heading else piece


def with_bold_headings(pieces: Sequence[Piece], level: int) -> Iterator[Piece]:
    """In formatted text, where a short line in bold over a paragraph is how many make one."""
    for index, piece in enumerate(pieces):
        below = pieces[index + 1] if index + 1 < len(pieces) else None
        is_over_text = isinstance(below, Line) and not emphasised(below.content)
        if isinstance(piece, Line) and is_over_text and piece.gap and _could_head(piece):
            is_bold = any(isinstance(n, Styled) and n.style == "strong" for n in piece.content)
            if is_bold and (content := emphasised(piece.content)):
                yield Heading(level, content)
                continue
        yield piece


def _dates_a_post(line: Line, below: Sequence[Piece]) -> bool:
    title = below[0] if len(below) == 2 else None
    if not isinstance(title, Line) or len(line.text) > 50 or not _DATE.fullmatch(line.text):
        return False
    is_title = len(title.text) <= 100 and not title.text.endswith((".", "。"))
    return is_title and has_letters(title.text) and not _DATE.fullmatch(title.text)


def _could_head(line: Line) -> bool:
    text = line.text
    if len(text) > _LONGEST or not has_letters(text) or _NOT_IN_A_HEADING.search(text):
        return False
    if line.is_sentence or _DATE.fullmatch(text) or (field_in(line) and re.search(r"\d", text)):
        return False
    return not text[0].islower() or bool(mentions(text[:5]))


def _is_set_apart(below: Sequence[Piece]) -> bool:
    return any(not isinstance(piece, Line) or piece.gap for piece in below)


def _is_heading(above: Piece | None, line: Line, below: Sequence[Piece]) -> bool:
    """After the end of something, and before a paragraph, a table or a stat line."""
    if not below or not _could_head(line):
        return False
    if isinstance(above, Line):
        is_ended = above.is_sentence or len(above.text) > 2 * _PROSE or not has_letters(above.text)
        is_parted = line.gap and not above.leads_in
        if not (is_ended or is_parted) or (_could_head(above) and line.gap <= above.gap):
            return False
    first = below[0]
    if not isinstance(first, Line):
        return True
    if first.text[0].islower() and not mentions(first.text[:5]):
        return False  # the line was only wrapped
    if line.is_amount or (field_in(line) and not first.gap):
        return False
    is_stat_line = not first.gap and first.text.count(":") > 1
    is_apart = bool(line.gap and first.gap) and (first.is_sentence or first.leads_in)
    return len(first.text) >= _PROSE or is_stat_line or is_apart
