"""Inline rules for what plugins, themes and forums add to Markdown."""

import re

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_inline import StateInline

from rulepress.book.markers import is_secret_marker
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, SECRET, Attributes
from rulepress.read.markdown.inline_rules import emit, run_of

ICON = re.compile(r":(?:material|fontawesome|octicons|simple|fa[srb]?|df|ei|gi)[-_][\w-]{1,60}:")
_FORUM_SPOILER = re.compile(r">!(?P<text>[^\s\[].{0,2000}?)!<", re.DOTALL)
_BB_CODE = re.compile(r"\[(/?)(\w{2,10})(?:=[^\[\]]{0,100})?\]")
_FIELD = re.compile(r"[\[(]([\w -]{1,40}):: ")
_SUPERSCRIPT = re.compile(r"\^(\w{1,12})\^(?![\w^])")
_TEMPLATER = re.compile(r"<%.{0,2000}?%>", re.DOTALL)
_VARIABLE = re.compile(r"\$\[([\w -]{1,40})\](?:\(([^()\n]{0,200})\))?")


def forum_spoiler(state: StateInline, silent: bool) -> bool:
    """Reddit's `>!words!<` and BBCode's `[spoiler]words[/spoiler]`."""
    if match := _FORUM_SPOILER.match(state.src, state.pos):
        return emit(state, "span", match.end(), match["text"], attributes=SECRET)
    tag = _BB_CODE.match(state.src, state.pos)
    if not tag or not is_secret_marker(tag[2]) or "[/" not in state.src:
        return False
    return emit(state, "span_close" if tag[1] else "span_open", tag.end(), "[/]", attributes=SECRET)


def field(state: StateInline, silent: bool) -> bool:
    """Dataview's `[name:: value]`, and `(name:: value)`, which shows the value alone."""
    match = _FIELD.match(state.src, state.pos)
    if not match:
        return False
    is_named = match[0][0] == "["
    bracket = run_of(state).pairs.get(state.pos, (-1, -1))[0]
    close = bracket if is_named else state.src.find(")", match.end(), match.end() + 500)
    if close < 0:
        return False
    text = f"{match[1]}: " * is_named + state.src[match.end() : close]
    attributes = SECRET if is_secret_marker(match[1]) else NO_ATTRIBUTES
    return emit(state, "span", close + 1, text, attributes=attributes)


def superscript(state: StateInline, silent: bool) -> bool:
    match = _SUPERSCRIPT.match(state.src, state.pos)
    raised = Attributes(classes=("sup",))
    return bool(match and emit(state, "span", match.end(), match[1], attributes=raised))


def icon(state: StateInline, silent: bool) -> bool:
    match = ICON.match(state.src, state.pos)
    what = "other tools' icons, such as :fas_dragon:"
    return bool(match and emit(state, "left_out", match.end(), what, is_content=False))


def templater(state: StateInline, silent: bool) -> bool:
    match = _TEMPLATER.match(state.src, state.pos)
    what = "Templater's commands"
    return bool(match and emit(state, "left_out", match.end(), what, is_content=True))


def variable(state: StateInline, silent: bool) -> bool:
    """Homebrewery's `$[name](value)`, and `$[name]` where a line `[name]: value` defines it."""
    match = _VARIABLE.match(state.src, state.pos)
    if not match:
        return False
    defined = run_of(state).source.references.get(normalizeReference(match[1]), ("", ""))
    value = match[2] or defined[0]
    return bool(value) and emit(state, "text", match.end(), value)
