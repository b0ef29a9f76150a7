"""Running text measured in lines, and cut between columns."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rulepress.binding import Edition
from rulepress.book.inlines import (
    Code,
    Image,
    Inline,
    Inlines,
    LineBreak,
    Link,
    Note,
    SecretText,
    Styled,
    Text,
    plain_text,
)
from rulepress.typeset.design import Type
from rulepress.typeset.metrics import WORD, face

_BREAK = (-1.0, 0.0)
CODE_LETTER = 0.61  # in ems, as are the next four
_PAGE_REFERENCE = 3.4
_NOTE_MARK = 0.8
_GM_MARK = 3.2
_BORROWED_LINE = 0.2  # another font's baseline makes a line this much taller
_SENTENCE_END = re.compile(r"[.!?…][\"'”’»)]* +(?=[^a-z])|[。！？]")


@dataclass(slots=True)
class Run:
    """Measured text: each word's width in ems, without and with the space after it."""

    size: float
    words: list[tuple[float, float]] = field(default_factory=list)
    pictures: list[tuple[float, float]] = field(default_factory=list)
    borrowed: int = 0  # letters from another font
    joins: bool = False  # whether the next word sticks to the last

    def add(self, ink: float, advance: float, joins: bool) -> None:
        if self.joins:
            before = self.words.pop()[1]
            ink, advance = before + ink, before + advance
        self.words.append((ink, advance))
        self.joins = joins

    def longest_word(self) -> float:
        return max(self.words, default=(0, 0))[0] * self.size

    def natural_width(self) -> float:
        widest = line = 0.0
        for ink, advance in self.words:
            widest = max(widest, line + ink)
            line = 0 if ink < 0 else line + advance
        return max(widest * self.size, max(self.pictures, default=(0, 0))[0])

    def lines(self, width: float) -> int:
        room, used, count = max(width / self.size, 1), 0.0, 1
        for ink, advance in self.words:
            if ink < 0 or (used and used + ink > room):
                count, used = count + 1, 0
            if ink > room:
                count += int(ink / room * 1.1)
            used += advance
        return count if self.words else 0

    def height(self, width: float, leading: float) -> float:
        pictures = sum(high * min(1, width / wide) + 2 for wide, high in self.pictures)
        lines = self.lines(width)
        return lines * leading + min(lines, self.borrowed) * _BORROWED_LINE * self.size + pictures


class Gauge:
    def __init__(
        self, edition: Edition, picture_size: Callable[[Image], tuple[float, float] | None]
    ) -> None:
        self._edition = edition
        self._picture_size = picture_size

    def measure(self, content: Inlines, style: Type) -> Run:
        run = Run(style.size * style.breadth)
        self._add(run, content, style)
        return run

    def _add(self, run: Run, content: Inlines, style: Type) -> None:
        for node in content:
            match node:
                case Text():
                    _add_text(run, node.text, style)
                case Styled():
                    bold = style.bold or node.style in ("strong", "small-caps")
                    italic = style.italic or node.style == "em"
                    self._add(
                        run, node.content, Type(style.family, 0, 0, bold, italic, style.capitals)
                    )
                case Link():
                    self._add(run, self._edition.link_text(node), style)
                    if self._edition.resolve(node):
                        run.joins = False
                        run.add(_PAGE_REFERENCE, _PAGE_REFERENCE, True)
                case Code():
                    for word in WORD.findall(node.text):
                        width = len(word) * CODE_LETTER * 0.88
                        run.add(width, width, not word.endswith(" "))
                case LineBreak():
                    run.words.append(_BREAK)
                    run.joins = False
                case Note():
                    run.add(_NOTE_MARK, _NOTE_MARK, True)
                case SecretText():
                    run.add(_GM_MARK, _GM_MARK, False)
                    self._add(run, node.content, style)
                case Image():
                    if size := self._picture_size(node):
                        run.pictures.append(size)
                        run.add(size[0] / run.size, size[0] / run.size, False)
                    else:
                        _add_text(run, node.alt, style)


def _add_text(run: Run, text: str, style: Type) -> None:
    font = face(style.family, style.bold, style.italic, style.capitals)
    found = WORD.findall(text)
    run.borrowed += font.lacks(text)
    for word in found:
        advance = font.width(word)
        if run.joins:
            run.add(advance - font.space * (word[-1] == " "), advance, False)
        else:
            run.words.append((advance - font.space if word[-1] == " " else advance, advance))
    if found:
        run.joins = text[-1] != " " and text[-1] < "\u0e00"


def sentence_ends(content: Inlines) -> list[int]:
    """Offsets into the plain text, as `cut` takes them. A line break ends a sentence too."""
    ends = {found.end() for found in _SENTENCE_END.finditer(plain_text(content))}
    offset = 0
    for node in content:
        offset += len(plain_text((node,)))
        if isinstance(node, LineBreak):
            ends.add(offset)
    return sorted(ends - {offset})


def word_ends(content: Inlines) -> list[int]:
    return [found.end() for found in WORD.finditer(plain_text(content))][:-1]


def cut(content: Inlines, offset: int) -> tuple[Inlines, Inlines]:
    """The text before and after an offset. Links and code stay whole, and notes with their word."""
    for index, node in enumerate(content):
        length = len(plain_text((node,)))
        if offset < length:
            head, tail = _cut_node(node, offset)
            before = content[:index] + head
            if before and isinstance(before[-1], LineBreak):
                before = before[:-1]
            return before, tail + content[index + 1 :]
        offset -= length
    return content, ()


def _cut_node(node: Inline, offset: int) -> tuple[Inlines, Inlines]:
    if offset and isinstance(node, Text):
        return (Text(node.text[:offset]),), (Text(node.text[offset:]),)
    if offset and isinstance(node, Styled | SecretText):
        head, tail = cut(node.content, offset)
        return (replace(node, content=head),), (replace(node, content=tail),)
    return (), (node,)
