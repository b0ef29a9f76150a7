"""Which row of a sheet is its header, below any titles."""

import re

from rulepress import dice
from rulepress.book.keys import is_date, parse_key
from rulepress.book.markers import is_secret_marker
from rulepress.read.tables.cells import Line

_MOST_TITLES = 3
_SUBJECT = re.compile(r"(?:secret|spoiler)s?", re.IGNORECASE)


def _filled(line: Line) -> int:
    return sum(map(bool, line[1]))


def header_index(lines: list[Line]) -> int:
    """Rows of one cell above the first fuller row are titles, as is any row above a die."""
    first_full = next((i for i, line in enumerate(lines) if _filled(line) > 1), None)
    if first_full is None:
        return _header_index_of_list(lines)
    if first_full and is_a_row(lines[first_full], lines[first_full + 1 :]):
        above = lines[first_full - 1][1]
        key_column = next(i for i, cell in enumerate(lines[first_full][1]) if cell)
        return first_full - (_is_die("".join(above)) or not any(above[: key_column + 1]))
    firsts = [next(filter(None, cells)) for _, cells in lines[first_full : first_full + 3]]
    has_two_headers = len(firsts) == 3 and _is_die(firsts[1]) and parse_key(firsts[2])
    return first_full + bool(
        has_two_headers and not _is_die(firsts[0]) and not parse_key(firsts[0])
    )


def _header_index_of_list(lines: list[Line]) -> int:
    """In one column, titles are comments, "GM only", or phrases with a lone gap below them."""
    texts = ["".join(cells) for _, cells in lines]
    ends = [line + text.count("\n") for (line, _), text in zip(lines, texts, strict=True)]
    gaps = [i for i in range(1, len(lines)) if lines[i][0] > ends[i - 1] + 1]
    if len(gaps) == 1 and gaps[0] <= _MOST_TITLES and len(lines) > gaps[0] + 1:
        fewest = min(len(text.split()) for text in texts[: gaps[0]])
        if fewest > len(texts[gaps[0]].split()):
            return gaps[0]
    return next((i for i, text in enumerate(texts[:-1]) if not _is_title_of_list(text)), 0)


def _is_title_of_list(text: str) -> bool:
    return text.startswith("# ") or (is_secret_marker(text) and not _SUBJECT.fullmatch(text))


def _is_die(text: str) -> bool:
    return any(end - start == len(text) for start, end, _ in dice.find_dice(text))


def is_a_row(first: Line, rest: list[Line]) -> bool:
    """True when the sheet has no header, and starts at once with a key."""
    keys = [next(filter(None, cells)) for _, cells in (first, *rest[:1])]
    column = next(i for i, cell in enumerate(first[1]) if cell)
    if any(any(cells[:column]) for _, cells in rest[:1]):
        return False  # the header of a grid, with nothing in its corner
    return all(parse_key(key) or is_date(key) for key in keys)
