"""The lines that recovery looks at, and what can be told from one line alone."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rulepress.book.blocks import Block
from rulepress.book.inlines import Inline, Inlines, LineBreak, Styled, Text, plain_text, words
from rulepress.book.keys import Key, parse_key
from rulepress.book.secrets import public_text
from rulepress.book.tables import Column, Row, Table
from rulepress.readings.mentions import has_letters

TAB = "\x1f"  # stands for a tab in HTML, whose reader would make a space of it

_OPAQUE = "\ufffc"  # a picture, a footnote or a secret, which recovery moves whole
_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’»)]*$")
_AMOUNT = re.compile(r"[-+−–±~<>×x$£€¥₽]?\s?(?:[dwкд]?\d|[¼½¾])", re.IGNORECASE)
_FIELD = re.compile(r"\s*+([^\d:：.\ufffc][^:：\ufffc]{0,39})(?::\s|：)(?=\s*+\S)")
_LONGEST_LABEL = 50


@dataclass(frozen=True)
class Line:
    content: Inlines
    gap: int = 0  # the blank lines above it

    @cached_property
    def raw(self) -> str:
        """Offsets into this are what `cut` takes."""
        return "".join(map(_raw, self.content)).replace(TAB, "\t")

    @cached_property
    def text(self) -> str:
        return self.raw.strip()

    @cached_property
    def key(self) -> Key | None:
        return parse_key(self.text)

    @cached_property
    def is_amount(self) -> bool:
        """`50`, `8H`, `1d4 turns`, `$5`."""
        is_short = len(self.text) <= 20 and len(self.text.split()) <= 3
        return is_short and bool(_AMOUNT.match(self.text))

    @cached_property
    def is_sentence(self) -> bool:
        """An abbreviation such as "Wt." is not one."""
        text = self.text
        is_worded = len(text) > 12 or text.endswith(("。", "！", "？"))
        return is_worded and bool(_SENTENCE_END.search(text[-6:])) and not _is_abbreviated(text)

    @property
    def leads_in(self) -> bool:
        return self.text.endswith((":", "："))

    @cached_property
    def is_short(self) -> bool:
        return len(self.text) <= _LONGEST_LABEL and not self.is_sentence

    @cached_property
    def is_label(self) -> bool:
        """Could head a column."""
        is_worded = has_letters(self.text) or self.text in ("#", "%", "$", "€", "£", "№")
        return self.is_short and is_worded and not self.is_amount and "\t" not in self.text

    def cut(self, offsets: Sequence[int]) -> list[Inlines]:
        """The pieces between ascending offsets."""
        pieces = _cut(self.content, 0, offsets)
        return [tuple(pieces.get(index, ())) for index in range(len(offsets) + 1)]


class Found(NamedTuple):
    """What a finder makes of the lines from where it was asked to `end`."""

    pieces: Sequence[Block | Line]
    end: int


def table_of(header: Sequence[Inlines], rows: Sequence[Sequence[Inlines]]) -> Table:
    width = max(len(header), *map(len, rows))
    labels, *body = ((*cells, *[()] * (width - len(cells))) for cells in (header, *rows))
    return Table(tuple(map(Column, labels)), tuple(map(Row, body)))


def field_in(line: Line) -> re.Match[str] | None:
    """The start of `Label: value`, with the label as its group."""
    return _FIELD.match(line.raw)


def follows(key: Key | None, before: Key | None) -> bool:
    """True for 4–5 after 3, for `00` after 99, and for 21 after the 16 of a d66."""
    if not key or not before or (high := before[-1][1]) is None or (low := key[0][0]) is None:
        return False
    is_last_face = low == 0 and high in (9, 99)
    return low == high + 1 or is_last_face or (high > 10 and high % 10 == 6 and low == high + 5)


def starts_count(key: Key | None) -> bool:
    return key is not None and key[0][0] in (None, 0, 1, 2, 3, 11)


def split_lines(content: Inlines) -> Iterator[Inlines]:
    line: list[Inline] = []
    for node in content:
        if isinstance(node, LineBreak):
            yield tuple(line)
            line = []
        elif isinstance(node, Styled):
            for index, part in enumerate(split_lines(node.content)):
                if index:
                    yield tuple(line)
                    line = []
                line += [replace(node, content=part)] if part else []
        else:
            line.append(node)
    yield tuple(line)


def _is_abbreviated(text: str) -> bool:
    last = text[-8:].split()[-1]
    return len(text) < 20 and len(last) <= 4 and last.istitle() and last.endswith(".")


def _raw(node: Inline) -> str:
    if isinstance(node, Styled):
        return "".join(map(_raw, node.content))
    if isinstance(node, Text):
        return node.text
    # Only letters show through, so that no marker or separator is ever found inside a link.
    return re.sub(r"[\W\d_]+", _OPAQUE, plain_text(public_text((node,)))) or _OPAQUE


def _cut(content: Inlines, position: int, offsets: Sequence[int]) -> dict[int, list[Inline]]:
    pieces: dict[int, list[Inline]] = {}
    for node in content:
        end, index = position + len(_raw(node)), bisect_right(offsets, position)
        if isinstance(node, Text):
            start = position
            for stop in (*offsets[index : bisect_right(offsets, end)], end):
                pieces.setdefault(index, []).extend(
                    words(node.text[start - position : stop - position])
                )
                start, index = stop, index + 1
        elif isinstance(node, Styled):
            for at, inner in _cut(node.content, position, offsets).items():
                pieces.setdefault(at, []).extend([Styled(node.style, tuple(inner))] * bool(inner))
        else:
            pieces.setdefault(index, []).append(node)
        position = end
    return pieces
