"""A style or link that is still being filled, and the tidying of its text when it closes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from rulepress.book.inlines import Inline, Inlines, LineBreak, Text, words

_SPACES = re.compile(r"  +")


@dataclass(slots=True)
class Span:
    """A style, link or inline secret that is still being filled."""

    closer: str
    make: Callable[[Inlines], Inlines] | None = None
    secret: bool = False
    line: int = 0
    content: list[Inline] = field(default_factory=list)


def joined(content: list[Inline]) -> Inlines:
    """With neighbouring texts as one, and no doubled space where a comment or tag stood."""
    nodes: list[Inline] = []
    for is_text, group in groupby(content, lambda node: isinstance(node, Text)):
        if is_text:
            text = "".join(node.text for node in group if isinstance(node, Text))
            nodes.append(Text(_SPACES.sub(" ", text) if "  " in text else text))
        else:
            nodes += group
    return tuple(nodes)


def trimmed(content: Inlines) -> Inlines:
    """Less the spaces and line breaks at either end, and the spaces beside a line break."""
    kept: list[Inline] = []
    for index, node in enumerate(content):
        if isinstance(node, Text):
            text = node.text.lstrip(" \t") if not kept or kept[-1] == LineBreak() else node.text
            is_last = index + 1 == len(content) or content[index + 1] == LineBreak()
            kept += words(text.rstrip(" \t") if is_last else text)
        elif kept or not isinstance(node, LineBreak):
            kept.append(node)
    while kept and isinstance(kept[-1], LineBreak):
        kept.pop()
    return tuple(kept)
