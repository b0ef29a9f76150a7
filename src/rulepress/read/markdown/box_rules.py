"""Block rules for the lines that open and close callouts and blocks, secret or not.

A rule reports the line alone. The tree pairs openers with closers, so that a closer inside a
code fence counts for nothing, and a missing one is noticed.
"""

import re
from dataclasses import dataclass, replace

from markdown_it.rules_block import StateBlock

from rulepress.book.markers import is_secret_marker
from rulepress.book.names import slug
from rulepress.read.markdown.attributes import BRACES, Attributes, read_attributes
from rulepress.read.markdown.kinds import BREAKS, CALLOUTS, is_secret_class, may_mark_secret
from rulepress.read.markdown.lines import (
    is_quoted,
    parse_indented,
    push,
    take,
    text_at,
    text_within,
)

_CALLOUT = re.compile(r"\[!(?P<name>[^\[\]]{1,100})\](?![(\[])(?P<fold>[+-]?)")
_SLIPPED_CALLOUT = re.compile(
    r"(?:[\[({][ \t]*[!¡！]|![\[({]?)[ \t!]*(?P<name>[\w-]+(?: only| notes?)?)[ \t!]*[\])}]?[+-]?"
    r"(?![\w\])(\[-])|[\[(][ \t]*(?P<bare>\w[\w -]{0,20})!?[\])][+-]?(?![\](\[{])",
    re.IGNORECASE,
)
_WRAPPED_CALLOUT = re.compile(r"[*_\[]*\[!(?P<name>[^\[\]]{0,40})(?P<bare>)\]+[*_]*")
_LABELLED_ASIDE = re.compile(  # but `**GM:**` alone is a speaker in an example of play
    r"[*_]{0,3}(?P<name>(?:[gd]m|referee)(?:['’]?s)? (?:only|notes?)|spoilers?)(?P<bare>)"
    r"(?::[*_]{0,3}|[*_]{1,3}:)",
    re.IGNORECASE,
)
_REDDIT_SPOILER = re.compile(r"!(?P<name>)(?P<bare>)(?=[^!\[].*!<)")
_LINK_DEFINITION = re.compile(r"\[[^\]]*\]:[ \t]*\S*[./#]")
_FENCE = re.compile(r"(:+|/{3,}|;{3,})[ \t]*")
_NAME = re.compile(r"[\[.!\"']*([\w-]+(?: +(?:only|notes?)\b)?)[\]\"':|]*[ \t|]*", re.IGNORECASE)
_ADMONITION = re.compile(r"(!{2,}|\?{3,}\+?)[ \t]*(?=\w)|(={3}[+!]?) +(?=\")")
BREW_OPENER = re.compile(r"\{\{(?P<names>(?:\"[^\"\n{}]*\"|[^\s{}\"])*+)[ \t]*")
_BREW_CLOSER = re.compile(r"(?:\}\}[ \t]*){1,40}")


@dataclass(frozen=True, slots=True)
class Box:
    """What an opening line says."""

    attributes: Attributes  # its type is the first of the classes
    title: str = ""
    folded: bool | None = None
    slip: str = ""  # the marker as written, when it is not as it should be
    is_typed: bool = True  # a type that nobody knows is hidden; a mere class is not


def callout(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[!type] Title` in a quote, and anything like `[!gm]` anywhere."""
    match = _callout_marker(text_at(state, start), is_quoted(state, start))
    if not match or silent:
        # In wrapped prose, "the Game Master (GM)" may break before its bracket.
        return match is not None and not (match[0][0] == "(" and match["bare"])
    text, after = take(state, start)
    is_proper = match.re is _CALLOUT and is_quoted(state, start)
    names = re.split(r"[|,]", match["name"] or match["bare"] or "spoiler")
    fold = match[0][-1]
    title = text[match.end() :].lstrip(": \t").rstrip()
    box = Box(
        Attributes(classes=tuple(name.strip() for name in names)),
        title=title.removesuffix("!<") if match.re is _REDDIT_SPOILER else title,
        folded=fold == "-" if fold in "+-" else None,
        slip="" if is_proper else match[0].strip(),
    )
    push(state, "callout", start, after).meta["box"] = box
    return True


def _callout_marker(text: str, in_quote: bool) -> re.Match[str] | None:
    if match := _CALLOUT.match(text):
        return match if in_quote or is_secret_class(match["name"]) else None
    if in_quote and (match := _WRAPPED_CALLOUT.match(text) or _REDDIT_SPOILER.match(text)):
        return match
    if match := _LABELLED_ASIDE.match(text):
        return match
    match = _SLIPPED_CALLOUT.match(text)
    if not match or _LINK_DEFINITION.match(text):
        return None
    if match["bare"]:
        is_aside = text[0] == "(" and not re.match(r"(?i)[gd]m\b", match["bare"])
        is_like = may_mark_secret if in_quote else is_secret_marker
        return match if is_like(match["bare"]) and not is_aside else None
    is_callout = in_quote and text.startswith("[!")
    return match if is_callout or may_mark_secret(match["name"]) else None


def fenced_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`::: name Title`, or its closing `:::`. A line of colons alone is space in Homebrewery."""
    text = text_at(state, start).rstrip()
    match = _FENCE.match(text)
    if not match:
        return False
    mark, rest = match[1], text[match.end() :]
    is_proper = len(mark) > 2 and mark[0] != ";"
    if not is_proper and rest and not _is_slipped_opener(mark, rest):
        return False
    if silent:
        return True
    text, after = take(state, start)
    rest = text[match.end() :].strip(" \t\0").rstrip(mark[0]).rstrip()
    if not rest:
        push(state, "close", start, after).markup = mark
        return True
    box = _box(rest) if is_proper else replace(_box(rest), slip=text.strip()[:40])
    if kind := BREAKS.get(slug(box.attributes.classes[0]) if box.attributes.classes else ""):
        is_closed = text_within(state, after, end) == mark
        push(state, "break", start, after + is_closed, kind)
        return True
    token = push(state, "open", start, after)
    token.markup, token.meta["box"] = mark, box
    return True


def _is_slipped_opener(mark: str, rest: str) -> bool:
    if len(mark) == 1:  # else it is a definition or a caption
        return rest.lower() in ("gm", "dm")
    name = _NAME.match(rest.lstrip("{: "))
    return name is not None and may_mark_secret(name[1])


def _box(text: str) -> Box:
    """Read `name Title {attributes}`, of which any part may be missing."""
    attributes = Attributes()
    braces = BRACES.search(text)
    if braces and (found := read_attributes(braces[1], surely=braces.start() == 0)):
        attributes, text = found, (text[: braces.start()] + text[braces.end() :]).strip()
    name = _NAME.match(text) if not braces or braces.start() > 0 else None
    if name:
        text = text[name.end() :]
        attributes = replace(attributes, classes=(name[1], *attributes.classes))
    elif attributes == Attributes():
        attributes = Attributes(classes=(text[:40],))
    if quoted := re.fullmatch(r'([\w -]*)"(.*)"|()\[(.*)\]', text):
        classes = (*attributes.classes, *(quoted[1] or "").split())
        attributes, text = replace(attributes, classes=classes), quoted[2] or quoted[4] or ""
    return Box(attributes, text or attributes.title)


def admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """MkDocs' `!!! note "Title"`, `??? note` and `=== "Tab"`, over an indented body."""
    text = text_at(state, start)
    match = _ADMONITION.match(text)
    if not match:
        return False
    name = _NAME.match(text, match.end())
    kind, body = name[1] if name else "tab", state.skipEmptyLines(start + 1)
    has_body = body < end and state.sCount[body] > state.sCount[start]
    is_proper = len(match[1] or match[2]) > 2
    if not (is_secret_class(kind) or (is_proper and (has_body or slug(kind) in CALLOUTS))):
        return False
    if silent:
        return True
    text, after = take(state, start)
    box = _box(("tab " if match[2] else "") + text[match.end() :].rstrip(" \t!"))
    folded = "+" not in match[0] if match[0][0] == "?" else None
    token = state.push("admonition_open", "", 1)
    token.map, state.line = [start, after], after
    token.meta["box"] = replace(box, folded=folded, slip="" if is_proper else text[:40])
    parse_indented(state, after, end, state.sCount[start] + 1)
    state.push("admonition_close", "", -1)
    return True


def brew_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Homebrewery's `{{note` and `}}`, each alone on a line."""
    text = text_at(state, start).rstrip()
    is_slip = (
        text[0] == "{" and is_secret_marker(text[1:40]) and text[1:].replace("-", "").isalpha()
    )
    opener = BREW_OPENER.fullmatch("{" * is_slip + text.replace("{{ ", "{{", 1))
    if not opener and not _BREW_CLOSER.fullmatch(text):
        return False
    if silent:
        return True
    if opener:
        box = Box(brew_attributes(opener["names"]), slip=text * is_slip, is_typed=False)
        token = push(state, "open", start, start + 1)
        token.markup, token.meta["box"] = "}}", box
    for _ in range(text.count("}}")):
        push(state, "close", start, start + 1).markup = "}}"
    return True


def brew_attributes(names: str) -> Attributes:
    items = [item for item in names.split(",") if item and ":" not in item.rstrip(":")]
    ids = [item[1:] for item in items if item[0] == "#"]
    return Attributes(ids[0] if ids else "", tuple(item for item in items if item[0] != "#"))
