"""markdown-it, set up with one rule for each construct.

Rules are looked up by the character that starts them, since trying every rule on every line and
at every mark is most of the cost of parsing.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulepress import limits
from rulepress.read.markdown import (
    block_rules,
    box_rules,
    inline_rules,
    link_rules,
    plugin_rules,
    table_rules,
)
from rulepress.read.markdown.comments import Comments
from rulepress.read.markdown.lines import source_of, text_at
from rulepress.read.markdown.source import Source


class BlockRule(NamedTuple):
    starts: str  # the characters that its first line may start with
    parse: Callable[[StateBlock, int, int, bool], bool]
    ends: tuple[str, ...] = ()  # what it may follow with no blank line between


_PARAGRAPH = ("paragraph", "reference")
_QUOTE = (*_PARAGRAPH, "blockquote")
_BLOCK_RULES = (
    BlockRule("%<{", block_rules.comment),
    BlockRule("`~", rules_block.fence, _QUOTE),
    BlockRule(">", rules_block.blockquote, _QUOTE),
    BlockRule("!?=", box_rules.admonition, _QUOTE),
    BlockRule("[({!*_GDRSgdrs", box_rules.callout, _PARAGRAPH),
    BlockRule(":/;", box_rules.fenced_block, _QUOTE),
    BlockRule("{}", box_rules.brew_block, _QUOTE),
    BlockRule("{^", block_rules.attribute_line, _QUOTE),
    BlockRule(":Tt", table_rules.caption, _PARAGRAPH),
    BlockRule("+", table_rules.grid_table),
    BlockRule("*-_", rules_block.hr, (*_QUOTE, "list")),
    BlockRule("*-+0123456789", rules_block.list_block, _QUOTE),
    BlockRule("[", block_rules.footnote, _PARAGRAPH),
    BlockRule("[*-", block_rules.generated),
    BlockRule("[", rules_block.reference),
    BlockRule(":", block_rules.definition, _PARAGRAPH),
    BlockRule("<", block_rules.html_line, _QUOTE),
    BlockRule("#", block_rules.heading, _QUOTE),
    BlockRule("\\", block_rules.page_command, _PARAGRAPH),
)
_BLOCK_RULES_BY_START = {
    start: [rule for rule in _BLOCK_RULES if start in rule.starts]
    for start in "".join(rule.starts for rule in _BLOCK_RULES)
}

_INLINE_RULES: dict[str, tuple[inline_rules.Rule, ...]] = {
    "\n": (rules_inline.newline,),
    "\\": (inline_rules.latex, rules_inline.escape),
    "`": (rules_inline.backtick,),
    "*": (inline_rules.stars,),
    "_": (rules_inline.emphasis.tokenize,),
    "~": (inline_rules.doubled,),
    "=": (inline_rules.doubled,),
    "|": (inline_rules.bars,),
    "{": (
        inline_rules.brew_span,
        inline_rules.liquid,
        inline_rules.attribute_suffix,
        inline_rules.stray_marker,
    ),
    "}": (inline_rules.brew_closer,),
    "[": (
        link_rules.wikilink,
        link_rules.citation,
        inline_rules.stray_marker,
        plugin_rules.forum_spoiler,
        plugin_rules.field,
        link_rules.bracketed,
    ),
    "!": (link_rules.wikilink, link_rules.bracketed),
    "^": (link_rules.inline_note, plugin_rules.superscript),
    ">": (plugin_rules.forum_spoiler,),
    "(": (plugin_rules.field,),
    "$": (plugin_rules.variable,),
    "<": (link_rules.autolink, plugin_rules.templater, inline_rules.tag),
    "&": (rules_inline.entity,),
    ":": (inline_rules.stray_marker, plugin_rules.icon),
    "h": (link_rules.bare_url,),
    "w": (link_rules.bare_url,),
}
MARKUP = re.compile(
    r"[\n\\`*_|{}\[<&^]|~~|==|!\[|\$\[|>!|:::(?!:)|https?://|www\."
    rf"|\([\w -]{{1,40}}:: |{plugin_rules.ICON.pattern}"
)


def _block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    text = text_at(state, start)
    rules = _BLOCK_RULES_BY_START.get(text[:1], ())
    if silent:
        return not state.is_code_block(start) and _interrupts(state, start, end, text)
    if state.level > 2 * limits.NESTING:  # a list and its item are a level each
        raise source_of(state).too_deep(start)
    if state.tokens and state.tokens[-1].type == "blockquote_open":
        _adopt_lazy_lines(state, start, end)
    return (
        (
            "|" in text
            and text[0] not in "%<[{:"
            and table_rules.pipe_table(state, start, end, False)
        )
        or any(rule.parse(state, start, end, False) for rule in rules)
        or ("|" in text and table_rules.pipe_table(state, start, end, False))
        or ("  " in text and table_rules.simple_table(state, start, end, False))
        or ("::" in text and block_rules.pair(state, start, end, False))
        or block_rules.paragraph(state, start, end, False)
    )


def _interrupts(state: StateBlock, start: int, end: int, text: str) -> bool:
    parent = state.parentType
    for rule in _BLOCK_RULES_BY_START.get(text[:1], ()):
        if parent in rule.ends and rule.parse(state, start, end, True):
            return True
    return parent in _PARAGRAPH and (
        ("|" in text and table_rules.pipe_table(state, start, end, True))
        or ("::" in text and block_rules.pair(state, start, end, True))
    )


def _adopt_lazy_lines(state: StateBlock, start: int, end: int) -> None:
    """Keep a line that lacks its `>` in the quote, even after a callout's title or a table."""
    for line in range(start, end):
        state.sCount[line] = max(state.sCount[line], 0)


def _inline(state: StateInline, silent: bool) -> bool:
    mark = MARKUP.search(state.src, state.pos)
    start = mark.start() if mark else state.posMax
    if start > state.pos:
        state.append_pending(state.src[state.pos : start])
        state.pos = start
        return True
    return any(rule(state, silent) for rule in _INLINE_RULES[state.src[start]])


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # binding judges every target, and a file's name must stay as typed

    def validateLink(self, url: str) -> bool:
        return True


def _markdown() -> MarkdownIt:
    # Past maxNesting markdown-it drops text in silence, so our own limit must come first.
    markdown = _Markdown("zero", {"maxNesting": 10 * limits.NESTING, "inline_definitions": True})
    markdown.block.ruler.at("code", block_rules.indented)
    markdown.block.ruler.at("paragraph", _block, {"alt": [*_QUOTE, "list"]})
    markdown.block.ruler.enableOnly(["code", "paragraph"])
    markdown.inline.ruler.at("text", _inline)
    markdown.inline.ruler.enableOnly(["text"])
    markdown.inline.ruler2.at("strikethrough", inline_rules.style_doubled)
    markdown.inline.ruler2.enableOnly(["balance_pairs", "strikethrough", "emphasis"])
    return markdown


_MARKDOWN = _markdown()


def block_tokens(text: str, source: Source) -> list[Token]:
    tokens: list[Token] = []
    env: dict[str, Any] = {"comments": Comments(text, source)}
    _MARKDOWN.block.parse(text, _MARKDOWN, env, tokens)
    return tokens


def inline_tokens(text: str, source: Source) -> list[Token]:
    return _MARKDOWN.inline.parse(text, _MARKDOWN, {"run": inline_rules.Run(text, source)}, [])
