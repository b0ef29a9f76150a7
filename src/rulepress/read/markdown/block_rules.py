"""Block rules for text: paragraphs, headings, code, definitions and footnotes."""

import re

from markdown_it import rules_block
from markdown_it.rules_block import StateBlock

from rulepress.read.markdown.attributes import BRACES, Attributes, read_attributes
from rulepress.read.markdown.comments import OPENER, SKIPPED_LINE
from rulepress.read.markdown.kinds import is_secret_class
from rulepress.read.markdown.lines import (
    parse_hanging,
    parse_indented,
    push,
    skip_comments,
    source_of,
    take,
    text_at,
    text_within,
)
from rulepress.read.markdown.tags import STARTS_WITH_BLOCK_TAG

_HEADING = re.compile(r"(#{1,6})(?:[ \t]+|$|(?<=##)(?=[^\W\d]))")
_UNDERLINE = re.compile(r"(?:=+|-+)[ \t]*")
_FOOTNOTE = re.compile(r"\[\^([^\[\]\s]{1,100})\]:[ \t]*")
_DEFINITION = re.compile(r":[ \t]+(?=\S)")
_PAIR = re.compile(
    r"([^`|{<\[\]:%\n]{1,100}(?::[*_]{1,3}|:(?= ))?)(?:[ \t]{1,40}::|::(?=[ \t]))(?!:)[ \t]*"
)
_BLOCK_ID = re.compile(r"\^([A-Za-z0-9][\w-]*)")
_PAGE_COMMAND = re.compile(
    r"\\(?:(?P<page>newpage|clearpage|cleardoublepage)|page(?:break(?:[nN]um)?)?|column(?:break)?)"
    r"[ \t]*(?:\{[^\n]*\})?"
)
_GENERATED = re.compile(r"(?i:\[TOC\])|\*\[[^\]]+\]:.*|(?P<snippet>--8<--.*)")
_NAMED_MARK = re.compile(
    r"(?:\[!|::+|\{\{|\{:?[ \t]*\.|!!!|\?\?\?|class=|<|```|~~~)[ \t\"'{.]*([\w-]+)"
)
_HIDING = re.compile(r"\|\|\w[^|\n]*\|\||%%[ \t]*\w|<!--")
_MARKUP = re.compile(r"\|[^|\n]*\w.*\n[ \t]*\|[ :]*--|> ?\[!\w|:::[ {.]*\w|\{\{\w")
_WRAPPER = re.compile(r"(?:</?\w[^<>]*>|:::[ {.]*\w.*|\{\{[^{}]+)[ \t]*$")


def may_hold_secret(text: str) -> bool:
    """For text that would otherwise be printed as code, markers and all."""
    names = (found[1] for found in _NAMED_MARK.finditer(text))
    return bool(_HIDING.search(text)) or any(map(is_secret_class, names))


def paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A paragraph, or a heading when it is underlined. Comments in it may span blocks."""
    text, line = take(state, start)
    lines, level = [text], 0
    old, state.parentType = state.parentType, "paragraph"
    while line < state.lineMax and not state.isEmpty(line) and not _ends_with_block_tag(lines[-1]):
        first, line = line, skip_comments(state, line)
        lines[-1] += SKIPPED_LINE * (line - first + state.isEmpty(line))
        if state.isEmpty(line):
            line += 1
            continue
        if _UNDERLINE.fullmatch(text_within(state, line, end)) and not state.is_code_block(line):
            level, line = 1 if text_at(state, line)[0] == "=" else 2, line + 1
            break
        if is_interrupted(state, line):
            break
        text, line = take(state, line)
        lines.append(text)
    state.parentType = old
    content = "\n".join(lines).rstrip(" \t" + SKIPPED_LINE)
    push(state, "heading" if level else "paragraph", start, line, content).markup = "#" * level
    return True


def is_interrupted(state: StateBlock, line: int) -> bool:
    if state.sCount[line] < 0:  # a quote's lazy line, which the quote has already judged
        return False
    indent = state.sCount[line]
    if state.is_code_block(line):
        text = text_at(state, line)
        if not (STARTS_WITH_BLOCK_TAG.match(text) or may_hold_secret(text)):
            return False
        state.sCount[line] = state.blkIndent
    rules = state.md.block.ruler.getRules("paragraph")
    found = any(rule(state, line, state.lineMax, True) for rule in rules)
    state.sCount[line] = indent
    return found


def _ends_with_block_tag(text: str) -> bool:
    return text.rstrip().endswith(">") and bool(STARTS_WITH_BLOCK_TAG.match(text, text.rfind("<")))


def html_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line that starts with a block's tag. What stands between tags is still Markdown."""
    text = text_at(state, start)
    if not STARTS_WITH_BLOCK_TAG.match(text):
        return False
    if silent:
        return True
    if text[:4].lower() != "<pre":
        return paragraph(state, start, end, silent)
    lines, line = [""], start
    while line < end and "</pre" not in lines[-1].lower():
        is_outside = state.sCount[line] < state.blkIndent and not state.isEmpty(line)
        if is_outside or (line > start and text_at(state, line)[:4].lower() == "<pre"):
            break
        indent = " " * max(state.sCount[line] - state.blkIndent, 0)
        text, line = take(state, line)
        lines.append(indent + text)
    text = "\n".join(lines[1:])
    if "</pre" not in lines[-1].lower() or may_hold_secret(text):
        return paragraph(state, start, end, silent)
    push(state, "html", start, line, text)
    return True


def comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Comments that start a line. Whatever follows them starts a block of its own."""
    position = state.bMarks[start] + state.tShift[start]
    if not OPENER.match(state.src, position):
        return False
    line = skip_comments(state, start)
    if state.isEmpty(line):
        state.line = line + 1
    elif line > start:
        state.line = line
    elif state.bMarks[line] + state.tShift[line] > position:
        return any(rule(state, line, end, False) for rule in state.md.block.ruler.getRules(""))
    return state.line > start


def heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = _HEADING.match(text_at(state, start))
    if match and not silent:
        text, after = take(state, start)
        text = text[match.end() :].rstrip(" \t")
        bare = text.rstrip("#")
        content = bare.rstrip(" \t") if bare[-1:] in " \t" else text
        push(state, "heading", start, after, content).markup = match[1]
    return bool(match)


def indented(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Indented code, unless it is markup that was indented for the eye, or would show a secret."""
    if not state.is_code_block(start):
        return False
    rules_block.code(state, start, end, False)
    code = state.tokens[-1].content
    before = state.tokens[-2] if len(state.tokens) > 1 else None
    is_wrapped = before and (before.type == "open" or _WRAPPER.match(before.content[-500:]))
    is_markup = STARTS_WITH_BLOCK_TAG.match(code.lstrip()) or _MARKUP.match(code.lstrip())
    if is_wrapped or is_markup or may_hold_secret(code):
        state.tokens.pop()
        filled = (line for line in range(start, state.line) if not state.isEmpty(line))
        indent = min(state.sCount[line] for line in filled)
        old, state.sCount[start] = state.sCount[start], indent
        state.level += 1
        parse_indented(state, start, end, indent)
        state.level -= 1
        state.sCount[start] = old
    return True


def footnote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = _FOOTNOTE.match(text_at(state, start))
    if match and not silent:
        _hang(state, start, end, "footnote", match)
    return bool(match)


def definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`: meaning`, under its term."""
    match = _DEFINITION.match(text_at(state, start))
    if not match or silent:
        return bool(match)
    if not state.tokens or state.tokens[-1].type not in ("paragraph", "definition_close"):
        return False
    if state.tokens[-1].type == "paragraph":
        state.tokens[-1].type = "term"
    _hang(state, start, end, "definition", match)
    return True


def pair(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Homebrewery's `Term :: meaning`, and Dataview's `key:: value`."""
    match = _PAIR.match(text_at(state, start))
    if match and not silent:
        push(state, "term", start, start, match[1].strip()).markup = "::"
        _hang(state, start, end, "definition", match)
    return bool(match)


def _hang(state: StateBlock, start: int, end: int, kind: str, marker: re.Match[str]) -> None:
    token = state.push(f"{kind}_open", "", 1)
    token.map, token.info = [start, start + 1], marker[marker.lastindex or 0]
    parse_hanging(state, start, end, marker.end())
    state.push(f"{kind}_close", "", -1)


def attribute_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`{: .wide}` or `^block-id`, alone on a line."""
    text = text_at(state, start).rstrip()
    attributes = None
    if block_id := _BLOCK_ID.fullmatch(text):
        attributes = Attributes(id=block_id[1])
    elif braces := BRACES.fullmatch(text):
        attributes = read_attributes(braces[1])
    if attributes is None:
        return False
    if silent:
        # A quote that goes on below must stay whole, for it may be a secret.
        return state.parentType != "blockquote" or not text_at(state, start + 1).startswith(">")
    token = push(state, "attributes", start, start + 1, text)
    token.meta["attributes"] = attributes
    return True


def page_command(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = _PAGE_COMMAND.fullmatch(text_at(state, start).rstrip())
    if match and not silent:
        # Homebrewery's breaks were placed for another layout, so the text flows past them.
        push(state, "break" if match["page"] else "nothing", start, start + 1, "page")
    return bool(match)


def generated(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """MkDocs' `[TOC]`, abbreviations and snippets."""
    match = _GENERATED.fullmatch(text_at(state, start).rstrip())
    if not match:
        return False
    what = "snippets" if match["snippet"] else "contents lists and abbreviations"
    source_of(state).leave_out(start, f"MkDocs' {what}", is_content=bool(match["snippet"]))
    state.line = take(state, start)[1]
    return True
