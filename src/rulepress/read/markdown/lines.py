"""What every block rule needs of markdown-it's state."""

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from rulepress.read.markdown.comments import OPENER, Comments
from rulepress.read.markdown.source import Source


def source_of(state: StateBlock) -> Source:
    return comments_of(state).source


def comments_of(state: StateBlock) -> Comments:
    comments: Comments = state.env["comments"]
    return comments


def text_at(state: StateBlock, line: int) -> str:
    """The line, less its indent and the marks of the quotes and lists that hold it."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def text_within(state: StateBlock, line: int, end: int) -> str:
    """As `text_at`, but empty for a line outside the present block."""
    is_inside = line < end and state.sCount[line] >= state.blkIndent
    return text_at(state, line).rstrip() if is_inside else ""


def take(state: StateBlock, line: int) -> tuple[str, int]:
    """The line less its comments, and the number of the line after it and them."""
    text = text_at(state, line)
    if not OPENER.search(text):
        return text, line + 1
    text, skipped = comments_of(state).cut(state.bMarks[line] + state.tShift[line], line)
    return text, min(line + skipped + 1, len(state.bMarks) - 1)


def skip_comments(state: StateBlock, line: int) -> int:
    """Step over the comments that start a line. Gives the line on which the last one ends."""
    last = len(state.bMarks) - 2
    while opener := OPENER.match(state.src, state.bMarks[line] + state.tShift[line]):
        end = comments_of(state).end(opener, line)
        if end is None:
            break
        indent = state.sCount[line]
        line = min(line + state.src.count("\n", opener.start(), end), last)
        start = min(state.skipSpaces(end), state.eMarks[line])
        state.tShift[line], state.sCount[line] = start - state.bMarks[line], indent
    return line


def is_quoted(state: StateBlock, line: int) -> bool:
    return state.bsCount[line] > 0


def push(state: StateBlock, kind: str, line: int, after: int, content: str = "") -> Token:
    """Add a token for the lines from `line` up to `after`, and move on to `after`."""
    token = state.push(kind, "", 0)
    token.map, token.content, state.line = [line, after], content, after
    return token


def parse_hanging(state: StateBlock, line: int, end: int, marker_width: int) -> None:
    """Parse the rest of a line after its marker, and the indented lines below, as blocks."""
    old = state.tShift[line], state.sCount[line], state.blkIndent
    state.tShift[line] += marker_width
    state.sCount[line] = state.blkIndent = state.sCount[line] + 1
    state.md.block.tokenize(state, line, end)
    state.tShift[line], state.sCount[line], state.blkIndent = old


def parse_indented(state: StateBlock, line: int, end: int, indent: int) -> None:
    old, state.blkIndent = state.blkIndent, indent
    state.md.block.tokenize(state, line, end)
    state.blkIndent = old
