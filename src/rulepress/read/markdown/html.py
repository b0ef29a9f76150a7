"""A page or fragment of HTML, with no Markdown in it, as blocks."""

import html
import re

from rulepress.book.blocks import Blocks
from rulepress.book.inlines import LineBreak
from rulepress.book.settings import Settings
from rulepress.diagnostics import Finding, Place, Refusal
from rulepress.read.markdown.comments import OPENER, Comments
from rulepress.read.markdown.elements import read_element
from rulepress.read.markdown.source import Source
from rulepress.read.markdown.tags import TAG, read_tag
from rulepress.read.markdown.tree import Tree

_UNPRINTED = re.compile(r"<title\b[^<>]*>[^<]*</title>|<[!?][^<>]*>", re.IGNORECASE)
_WHITE_SPACE = re.compile(r"[ \t\r\n\f]+")


def read_html(markup: str, place: Place, settings: Settings, findings: list[Finding]) -> Blocks:
    tree = Tree(Source(place.file, settings, findings, place.line or 1))
    try:
        feed_html(tree, markup)
        return tree.finish()
    except Refusal as refusal:
        findings += refusal.findings
        return ()


def feed_html(tree: Tree, markup: str) -> None:
    comments, position = Comments(markup, tree.source), 0
    while position < len(markup):
        end = _markup_end(tree, comments, position) if markup[position] == "<" else None
        if end is None:
            end = markup.find("<", position + 1)
            end = len(markup) if end < 0 else end
            _text(tree, html.unescape(markup[position:end]))
        tree.line += markup.count("\n", position, end) + markup.count("\0", position, end)
        position = end


def _markup_end(tree: Tree, comments: Comments, position: int) -> int | None:
    opener = OPENER.match(comments.text, position)
    if opener and (end := comments.end(opener, tree.line)):
        return end
    if unprinted := _UNPRINTED.match(comments.text, position):
        return unprinted.end()
    tag = TAG.match(comments.text, position)
    if tag:
        read_element(tree, read_tag(tag))
    return tag.end() if tag else None


def _text(tree: Tree, text: str) -> None:
    if not any(frame.closer == "pre" for frame in tree.frames):
        tree.text(_WHITE_SPACE.sub(" ", text))
        return
    for index, line in enumerate(text.expandtabs(4).split("\n")):
        tree.inline(*([LineBreak()] if index else []))
        tree.text(line.replace(" ", "\xa0"))
