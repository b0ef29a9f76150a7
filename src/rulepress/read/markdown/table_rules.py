"""Block rules for tables: with pipes, and Pandoc's simple and grid tables."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from markdown_it.rules_block import StateBlock

from rulepress.book.tables import Align
from rulepress.read.markdown.block_rules import is_interrupted
from rulepress.read.markdown.comments import CODE_SPAN
from rulepress.read.markdown.lines import (
    push,
    skip_comments,
    source_of,
    take,
    text_at,
    text_within,
)

_DIVIDER = re.compile(r"[|+]?(?: *+:?[-–—]++(?:\d+%-*+)?:? *+(?:[|+]|$))++")
_WIKILINK = r"\[\[[^\[\]\n]*+\]\]"
_PIPE = re.compile(rf"\\.|{CODE_SPAN}|{_WIKILINK}|(?P<pipe>\|)")
_PIPE_OUTSIDE_LINKS = re.compile(rf"\\.|{_WIKILINK}|(?P<pipe>\|)")
_PIPE_OUTSIDE_SECRETS = re.compile(
    rf"\\.|{CODE_SPAN}|{_WIKILINK}|\|\|(?=[^|]*[^|\s])(?:{_WIKILINK}|[^|])++\|\|"
    r"|(?<= )\|\|(?=[^|\s])|(?P<pipe>\|)"  # a secret that was never closed
)
# Spaced outside and tight inside, these bars are not the edges of empty cells.
_TIGHT_SECRET = re.compile(r" \|\|[^|\s][^|]*+(?<! )\|\|")
_ROW = re.compile(r"\|(?!\|).*\|")
_DASHES = re.compile(r"-{2,}(?: +-{2,})+")
_GRID_LINE = re.compile(r"\+(?:[-=:]{2,}\+)+")
_CAPTION = re.compile(r"(?:Table|table)?:[ \t]+(?=\S)")
_ALIGNS: dict[tuple[bool, bool], Align] = {
    (False, False): "",
    (True, False): "left",
    (False, True): "right",
    (True, True): "center",
}


@dataclass(slots=True)
class Grid:
    """A table's cells, still as Markdown."""

    header: list[str]  # empty when no line of dashes says which row it is
    aligns: list[Align]  # one for each column
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # each with its line


def split_row(text: str, width: int = 0) -> list[str]:
    """The cells of a row. Knowing the `width` settles what its doubtful pipes mean."""
    text = text.strip(" \t\0")
    cells = _split(text, _PIPE)
    if width and "||" in text and (width < len(cells) or _TIGHT_SECRET.search(text)):
        with_secrets = _split(text, _PIPE_OUTSIDE_SECRETS)
        if len(with_secrets) < len(cells):
            return with_secrets
    if len(cells) < width and "`" in text:
        return _split(text, _PIPE_OUTSIDE_LINKS)
    return cells


def _split(text: str, pattern: re.Pattern[str]) -> list[str]:
    if pattern is _PIPE and "\\" not in text and "`" not in text and "[[" not in text:
        cells = text.split("|")
    else:
        pipes = [found.start() for found in pattern.finditer(text) if found["pipe"]]
        edges = pairwise([-1, *pipes, len(text)])
        cells = [text[left + 1 : right].replace("\\|", "|") for left, right in edges]
    return [cell.strip() for cell in cells[not cells[0] : len(cells) - (not cells[-1])]]


def _is_divider(text: str) -> bool:
    return ("|" in text or "-+-" in text) and bool(_DIVIDER.fullmatch(text.replace("\t", " ")))


def starts_table(state: StateBlock, line: int, end: int) -> bool:
    text = text_within(state, line, end)
    if "|" not in text:
        return False
    below = text_within(state, line + 1, end)
    if _is_divider(below):
        return not re.match(r">|#+ +[^| ]|(?:(?:[-*+]|\d+[.)]) +)++[|>]", text)
    return bool(_ROW.match(text) and _ROW.match(below) and re.search(r"\w", text + below))


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table with pipes. One that other tools would print as raw pipes is mended and reported."""
    text = text_at(state, start).rstrip()
    is_lone_row = not silent and _ROW.match(text) and text.count("|") > 2 and text[-1] == "|"
    if not (starts_table(state, start, end) or (is_lone_row and re.search(r"\w", text))):
        return False
    if silent:
        return True
    lines, after = _row_lines(state, start, end)
    divider = next((index for index, (_, row) in enumerate(lines[:4]) if _is_divider(row)), None)
    if divider is None:
        rows = [(line, split_row(row, 1)) for line, row in lines if not _is_divider(row)]
        grid = Grid([], [""] * max(len(cells) for _, cells in rows), rows)
        message = "This table has no line of dashes under its header."
        hint = "Add |---|---| as its second line, with one part for each column."
        source_of(state).warn("table-malformed", start, message, hint)
    else:
        grid = _headed_grid(state, lines, divider)
    push(state, "table", start, after).meta["grid"] = grid
    return True


def _row_lines(state: StateBlock, start: int, end: int) -> tuple[list[tuple[int, str]], int]:
    text, line = take(state, start)
    lines = [(start, text.strip())]
    while line < end and state.sCount[line] >= state.blkIndent:
        if state.isEmpty(line):
            if not _goes_on(state, line + 1, end, lines[0][1]):
                break
            message = "A blank line cuts this table in two."
            source_of(state).warn("table-malformed", line, message, "Remove the blank line.")
        line = skip_comments(state, line)
        text = text_at(state, line)
        if not text:
            line += 1
        elif text[0] == "|" or _is_divider(text.rstrip()) or _is_bare_row(state, line, lines[0][1]):
            text, after = take(state, line)
            lines.append((line, text.strip()))
            line = after
        else:
            break
    return lines, line


def _is_bare_row(state: StateBlock, line: int, header: str) -> bool:
    """True for a row with no pipe at its start."""
    text = text_at(state, line)
    if len(split_row(text)) < 2 or re.match(r">|#+ +[^| ]|:::|\{\{|\[!|\[\^\S+:", text):
        return False
    return header[:1] != "|" or not is_interrupted(state, line)


def _goes_on(state: StateBlock, line: int, end: int, header: str) -> bool:
    """True when rows with no header of their own follow a blank line."""
    text = text_within(state, line, end)
    if not _ROW.match(text) or len(split_row(text)) != len(split_row(header[:5000])):
        return False
    below = [text_within(state, line + step, end) for step in (1, 2)]
    return not _is_divider(below[0]) and not (below[0] and _is_divider(below[1]))


def _headed_grid(state: StateBlock, lines: list[tuple[int, str]], divider: int) -> Grid:
    parts = [part.strip() for part in re.split(r"[|+]", lines[divider][1]) if part.strip()]
    headers = [split_row(text.replace(" ^|", " |"), len(parts)) for _, text in lines[:divider]]
    header = [" ".join(filter(None, cells)) for cells in zip_longest(*headers, fillvalue="")]
    while len(header) > len(parts) and not header[-1]:
        header.pop()
    if any(header) and len(header) != len(parts):
        message = f"This table has {len(header)} headers, but dashes for {len(parts)} columns."
        hint = "Give the line of dashes one part for each column."
        source_of(state).warn("table-malformed", lines[divider][0], message, hint)
    aligns = [_ALIGNS[part[0] == ":", part[-1] == ":"] for part in parts]
    width = len(header) if any(header) else len(parts)
    body = [row for row in lines[divider + 1 :] if "---" not in row[1] or not _is_divider(row[1])]
    rows = [(line, split_row(text, width)) for line, text in body]
    for (line, text), (_, cells) in zip(body, rows, strict=True):
        secret = _TIGHT_SECRET.search(text)
        if secret and len(cells) < width == len(split_row(text)):  # as empty cells, it would fit
            source_of(state).doubt(line, secret[0].strip())
    return Grid(header if any(header) else [""] * width, (aligns + [""] * width)[:width], rows)


def simple_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Pandoc's table whose columns are set out by runs of dashes under the header."""
    dashes = text_within(state, start + 1, end)
    if not _DASHES.fullmatch(dashes) or not text_within(state, start + 2, end):
        return False
    edges = [state.sCount[start + 1] + run.start() for run in re.finditer("-+", dashes)][1:]
    rows, line = [], start
    while text_within(state, line, end) and (line < start + 2 or not _ends_rows(state, line)):
        text, after = take(state, line)
        if text.strip("- "):
            rows.append((line, _cut_at(" " * state.sCount[line] + text.expandtabs(4), edges)))
        line = after
    if not rows:
        return False
    grid = Grid(rows[0][1], [""] * (len(edges) + 1), rows[1:])
    push(state, "table", start, line).meta["grid"] = grid
    return True


def _ends_rows(state: StateBlock, line: int) -> bool:
    text = text_at(state, line)
    return not text[0].isdigit() and text[0] != "-" and is_interrupted(state, line)


def _cut_at(text: str, edges: list[int]) -> list[str]:
    """Cut a line into columns, and never through a word."""
    cuts = [0]
    for edge in edges:
        if edge >= len(text):
            break
        before = text.rfind(" ", cuts[-1] + 1, edge + 1)
        cuts.append(before if before >= 0 else (text + " ").find(" ", max(edge, cuts[-1])))
    return [text[left:right].strip() for left, right in pairwise([*cuts, len(text)])]


def grid_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Pandoc's table drawn with `+---+`, whose cells may run over several lines."""
    is_ruled = _GRID_LINE.fullmatch(text_at(state, start).rstrip())
    if not is_ruled or not text_within(state, start + 1, end).startswith("|"):
        return False
    groups: list[tuple[int, list[list[str]]]] = []
    line, has_header = start, False
    while (text := text_within(state, line, end)).startswith("|") or _GRID_LINE.fullmatch(text):
        text, after = take(state, line)
        if text[0] == "+":
            has_header = has_header or ("=" in text and len(groups) == 1)
            groups.append((after, []))
        else:
            groups[-1][1].append(split_row(text, 1))
        line = after
    rows = [
        (first, [" ".join(filter(None, cell)) for cell in zip_longest(*parts, fillvalue="")])
        for first, parts in groups
        if parts
    ]
    width = max(len(cells) for _, cells in rows)
    grid = Grid(rows[0][1] if has_header else [""] * width, [""] * width, rows[has_header:])
    push(state, "table", start, line).meta["grid"] = grid
    return True


def _is_definition(state: StateBlock, line: int) -> bool:
    """True directly under a term, and in a list of definitions that is under way."""
    recent = [token.type for token in state.tokens[-2:]]
    touches = recent[-1:] in (["paragraph"], ["definition_close"]) and not state.isEmpty(line - 1)
    return touches or recent == ["definition_close", "paragraph"]


def caption(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`Table: Title` or `: Title`, next to a table."""
    match = _CAPTION.match(text_at(state, start))
    if not match:
        return False
    below = state.skipEmptyLines(start + 1)
    is_above = starts_table(state, below, end) or bool(
        _DASHES.fullmatch(text_within(state, below + 1, end))
        or _GRID_LINE.fullmatch(text_within(state, below, end))
    )
    if silent:
        return is_above
    recent = [token.type for token in state.tokens[-2:] if token.type != "attributes"]
    if match[0][0] == ":" and _is_definition(state, start):
        return False
    if not is_above and recent[-1:] != ["table"]:
        return False
    text, after = take(state, start)
    push(state, "caption", start, after, text[match.end() :].strip())
    return True
