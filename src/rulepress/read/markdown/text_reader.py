"""Reads a run of Markdown text into the tree."""

import re
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from markdown_it.token import Token

from rulepress.book.blocks import Anchor, Embed
from rulepress.book.inlines import (
    Code,
    Image,
    Inline,
    Inlines,
    LineBreak,
    Link,
    Note,
    SecretText,
    Style,
    bare_link,
    plain_text,
    words,
)
from rulepress.book.markers import without_marked_words
from rulepress.book.secrets import public_text
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, Attributes
from rulepress.read.markdown.definitions import Citation
from rulepress.read.markdown.elements import read_element, span_for, styled
from rulepress.read.markdown.flatten import as_inlines, embed_as_link
from rulepress.read.markdown.furniture import is_furniture, report_furniture
from rulepress.read.markdown.parser import MARKUP, inline_tokens
from rulepress.read.markdown.spans import Span
from rulepress.read.markdown.tree import Tree

_STYLES: dict[str, Style] = {f"{s}_open": s for s in ("em", "strong", "strike", "mark")}
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|bmp|avif|tiff?)(?:#.*)?$", re.IGNORECASE)
_ATTACHMENT = re.compile(r"\.(?:pdf|mp[34]|m4a|wav|ogg|flac|webm|mov)(?:#.*)?$", re.IGNORECASE)
_DRAWING = re.compile(r"\.(?:canvas|excalidraw|base)(?:\.md)?(?:#.*)?$")
_LAYOUT = re.compile(
    r"\|(?: ?(?:left|right|cent(?:er|re)|cover|banner|[hw]-?(?:small|med|full)))+(?=\||$)"
)
_SIZE = re.compile(r"\| *(\d{1,5})(?:x\d+)? *$")
_DICE_CODE = re.compile(r"dice(?:[+-]|-mod)?:\s*(.+)")
_DICE_LINK = re.compile(r"([^\[\]]*)\[\[([^\[\]|^]*)\^?([^\[\]|]*)\]\]\s*(?:\|(.*))?")
_DICE_FLAGS = re.compile(r"nodice|(?:no)?render|(?:no)?form|avg|none|xy|round|floor|ceil|text\(.*")
_QUERY = re.compile(r"\$= ?\S|= ?(?:this\.|\[\[|\w+\()")


def read_text(tree: Tree, text: str, *, is_heading: bool = False) -> None:
    """Add text to the tree's present run. It starts on the tree's present line."""
    if not MARKUP.search(text):
        tree.text(text)
        return
    counted = 0
    for token in inline_tokens(text, tree.source):
        kind = token.type
        if kind in ("text", "text_special"):
            tree.text(token.content)
        elif token.map:  # one of our own, which may need its line
            start = token.map[0]
            tree.line += text.count("\n", counted, start) + text.count("\0", counted, start)
            counted = start
            is_suffix = is_heading and token.map[1] == len(text)
            _read_token(tree, token, is_suffix)
        elif kind in _STYLES:
            tree.open_span(Span(kind.removesuffix("open"), partial(styled, _STYLES[kind])))
        elif kind.endswith("_close"):
            tree.close_span(kind.removesuffix("close"))
        elif kind == "code_inline":
            tree.inline(*_code(tree, token.content.replace("\0", "")))
        elif kind == "hardbreak" or tree.source.settings.line_breaks:
            tree.end_line()
        else:
            tree.text(" ")


def read_apart(tree: Tree, text: str, *, is_heading: bool = False) -> tuple[Inlines, Tree]:
    """Text whose openers and closers touch nothing around it, and the tree that read it.

    That tree holds the attributes written in the text, and says if a secret was left open.
    """
    apart = Tree(tree.source, tree.line, tree.depth + len(tree.spans))
    read_text(apart, text, is_heading=is_heading)
    attributes, apart.run_attributes = apart.run_attributes, NO_ATTRIBUTES
    if len(apart.frames) == len(apart.spans) == 1 and not apart.top.blocks:
        content = apart.take_run()[0]
    else:
        blocks = apart.finish()
        content = as_inlines(blocks)
        for block in blocks:
            tree.anchor(block.id if isinstance(block, Anchor) and is_heading else "")
    apart.run_attributes = attributes
    return content, apart


def read_cell(tree: Tree, text: str) -> Inlines:
    """A cell, a title or a caption. A secret left open in it hides the block that holds it."""
    if not MARKUP.search(text):
        return words(text.replace("\0", ""))
    content, apart = read_apart(tree, text)
    if apart.hides_rest and not tree.in_secret:
        tree.hide_rest()
    return (SecretText(content),) if content and apart.run_attributes.secret else content


def _inner(tree: Tree, text: str, *, is_secret: bool = False) -> Inlines:
    """What a link, span or note holds."""
    if not MARKUP.search(text):
        return words(text.replace("\0", ""))
    content, apart = read_apart(tree, text)
    if apart.hides_rest and not is_secret:
        tree.open_span(Span("", secret=True))
    # The spaces at its edges part it from its neighbours.
    edges = [words(" " * edge.isspace()) for edge in (text[:1], text[-1:])]
    content = (*edges[0], *content, *edges[1])
    return (SecretText(content),) if apart.run_attributes.secret else content


def _read_token(tree: Tree, token: Token, is_suffix: bool) -> None:
    meta, content = token.meta, token.content
    match token.type:
        case "tag":
            read_element(tree, meta["tag"])
        case "span":
            _span(tree, content, meta["attributes"])
        case "span_open":
            tree.open_span(span_for(tree, content, meta["attributes"]))
        case "span_close":
            is_markup = tree.close_span(content) or (tree.awaits(content) and tree.close(content))
            tree.text("" if is_markup or content != "}}" else content)
        case "attributes":
            _attributes(tree, meta["attributes"], is_suffix or "is_for_block" in meta)
        case "embed":
            _embed(tree, meta["target"], content)
        case "slip":
            tree.source.doubt(tree.line, content)
        case "left_out":
            tree.source.leave_out(tree.line, content, is_content=meta["is_content"])
        case _:
            tree.inline(*_node(tree, token))


def _node(tree: Tree, token: Token) -> Inlines:
    target, text, place = token.meta.get("target", ""), token.content, tree.source.place(tree.line)
    match token.type:
        case "wikilink":
            label = _inner(tree, text) if text else ()
            return (Link(target, label, place, wiki=True) if label else bare_link(target, place),)
        case "link":
            label = _without_links(_inner(tree, text))
            return (Link(target, label or words(target), place),) if target else label
        case "url":
            return (Link(target, words(text), place),)
        case "image":
            return (_image(tree, target, text, token.meta["title"]),)
        case "note":
            return (Note(_inner(tree, text)),)
        case "citation":
            tree.source.has_notes = True
            return (Citation((), text.casefold(), tree.line + tree.source.first_line),)
        case "hardbreak":
            return (LineBreak(),)
    return ()


def _without_links(content: Inlines) -> Inlines:
    return tuple(inner for n in content for inner in (n.content if isinstance(n, Link) else (n,)))


def _span(tree: Tree, text: str, attributes: Attributes) -> None:
    span = span_for(tree, "", attributes)
    if is_furniture(attributes.classes):
        report_furniture(tree)
        return
    content = _inner(tree, text, is_secret=span.secret)
    content = span.make(content) if span.make else content
    tree.inline(*((SecretText(content),) if span.secret else content))
    tree.anchor("" if span.secret else attributes.id)


def _attributes(tree: Tree, attributes: Attributes, is_for_block: bool) -> None:
    is_secret = tree.is_secret(attributes)
    is_for_text = is_for_block or attributes.roll or attributes.hints
    element = None if is_for_text else tree.take_element()
    if element is None:
        tree.run_attributes |= attributes
        return
    if isinstance(element, Image) and attributes.width:
        element = replace(element, width=attributes.width)
    tree.inline(SecretText((element,)) if is_secret else element)
    tree.anchor("" if is_secret else attributes.id)


def _image(tree: Tree, source: str, label: str, title: str = "") -> Inline:
    """The label is the words for those who cannot see it, with Obsidian's `|100` for a width."""
    size = _SIZE.search(label)
    label, width = (label[: size.start()], int(size[1])) if size else (label, None)
    texts = (label.removeprefix("|"), title)
    alt, title = (plain_text(public_text(_inner(tree, text))).strip() for text in texts)
    return Image(source, alt, title, width or None, tree.source.place(tree.line))


def _embed(tree: Tree, target: str, option: str) -> None:
    embed = Embed(target, option, tree.source.place(tree.line))
    if _PICTURE.search(target):
        tree.inline(_image(tree, target.partition("#")[0], _LAYOUT.sub("", f"|{option}")))
    elif _DRAWING.search(target):
        tree.source.leave_out(tree.line, "canvases, drawings and bases", is_content=True)
    elif len(tree.spans) > 1 or tree.depth or _ATTACHMENT.search(target):
        tree.inline(embed_as_link(embed))
    else:
        tree.add(embed)


def _code(tree: Tree, code: str) -> Inlines:
    """Inline code, which Obsidian's plugins use for dice and queries."""
    if roll := _DICE_CODE.fullmatch(code.strip()):
        return _dice(tree, roll[1])
    if code.replace(" ", "") == "=this.file.name":
        return words(PurePosixPath(tree.source.file).stem)
    if _QUERY.match(code):
        tree.source.leave_out(tree.line, "Dataview queries", is_content=True)
        return ()
    return (Code(code),)


def _dice(tree: Tree, formula: str) -> Inlines:
    link = _DICE_LINK.fullmatch(formula)
    if not link:
        return words(without_marked_words(formula).partition("|")[0].strip())
    draws, note, block_id, options = (part.strip() for part in link.groups(""))
    target = f"{note.removesuffix('#')}#^{block_id}" if block_id else note
    columns = [name for name in options.split("|") if not _DICE_FLAGS.fullmatch(name)]
    place, column = tree.source.place(tree.line), "".join(columns[:1])
    return (replace(bare_link(target, place), draws=draws or "1", column=column),)
