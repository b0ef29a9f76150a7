"""Finds, in one pass over a run of text, where each bracket and inline secret closes."""

import re
from collections import Counter

from rulepress.read.markdown.comments import CODE_SPAN

_EDGE = re.compile(
    rf"\\.|{CODE_SPAN}|(?P<opens>\[|\{{\{{|<span\b)|(?P<closes>\]|\}}\}}|</span\s*>)|\|\|(?!\|)",
    re.IGNORECASE | re.DOTALL,
)
_OPENED_BY = {"]": "[", "}": "{", "<": "<", "|": "|"}


def find_pairs(text: str) -> dict[int, tuple[int, int]]:
    """The start and end of each closer, by the start of its opener.

    A square bracket never pairs across the edge of a span, for that span may be a secret.
    """
    pairs: dict[int, tuple[int, int]] = {}
    stack: list[tuple[str, int]] = []
    counts: Counter[str] = Counter()
    for edge in _EDGE.finditer(text):
        mark = edge[0][0]
        if edge["opens"] or (mark == "|" and not counts[mark]):
            stack.append((mark, edge.start()))
            counts[mark] += 1
        elif counts[wanted := _OPENED_BY.get(mark, "")] and (mark != "]" or stack[-1][0] == "["):
            opened = ""
            while opened != wanted:
                opened, start = stack.pop()
                counts[opened] -= 1
            pairs[start] = edge.span()
    return pairs
