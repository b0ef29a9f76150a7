"""The work of binding that needs one chapter alone, remembered for as long as the chapter lives."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rulepress.binding.anchors import title_of, with_ids
from rulepress.binding.language import guess_language
from rulepress.book.blocks import Anchor, Blocks, Heading
from rulepress.book.inlines import Image, Note, SecretText
from rulepress.book.model import Chapter, per_chapter
from rulepress.book.secrets import without_withheld_items
from rulepress.book.walk import word_count
from rulepress.diagnostics import Finding
from rulepress.readings import read_blocks

_WORDS_WORTH_CHAPTERS = 2_000


class Prepared(NamedTuple):
    chapter: Chapter  # its tables read and its ids given
    words: int
    findings: tuple[Finding, ...]
    guessed_language: str


@per_chapter
def prepare(chapter: Chapter) -> list[Prepared]:
    """One chapter, or several when the file is the whole of a long book."""
    pieces = _split(chapter) if "whole-book" in chapter.hints else [chapter]
    return [_prepare_piece(piece) for piece in pieces]


def _prepare_piece(chapter: Chapter) -> Prepared:
    findings: list[Finding] = []
    blocks = with_ids(without_withheld_items(read_blocks(chapter.blocks, chapter.title, findings)))
    language = guess_language(blocks)
    return Prepared(replace(chapter, blocks=blocks), word_count(blocks), tuple(findings), language)


def _split(chapter: Chapter) -> list[Chapter]:
    blocks = chapter.blocks
    levels = Counter(block.level for block in blocks if isinstance(block, Heading))
    level = min(levels, default=0)
    if level != 1 and (levels[level] < 3 or word_count(blocks) < _WORDS_WORTH_CHAPTERS):
        return [chapter]
    starts = [i for i, block in enumerate(blocks) if _can_be_title(block, level)]
    pieces = [replace(chapter, blocks=blocks[: starts[0]] if starts else blocks)]
    for start, end in pairwise([*starts, len(blocks)]):
        heading = blocks[start]
        assert isinstance(heading, Heading)
        anchor: Blocks = (Anchor(heading.id),) if heading.id else ()
        hints = chapter.hints | heading.hints | {"split-off"}
        body = anchor + blocks[start + 1 : end]
        pieces.append(
            replace(chapter, title=title_of(heading), blocks=body, aliases=(), hints=hints)
        )
    return pieces


def _can_be_title(block: object, level: int) -> bool:
    return (
        isinstance(block, Heading)
        and block.level == level
        and bool(title_of(block).strip())
        and not any(isinstance(node, SecretText | Note | Image) for node in block.content)
    )
