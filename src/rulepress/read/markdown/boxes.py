"""Decides what a callout or block is. When in doubt, it is secret."""

from dataclasses import replace
from functools import partial

from rulepress.book.inlines import Inlines, plain_text, words
from rulepress.book.markers import is_secret_marker
from rulepress.book.names import slug
from rulepress.book.secrets import public_text
from rulepress.diagnostics import did_you_mean
from rulepress.read.markdown import frames
from rulepress.read.markdown.attributes import BRACES, read_attributes
from rulepress.read.markdown.box_rules import Box
from rulepress.read.markdown.frames import Frame
from rulepress.read.markdown.furniture import furniture, is_furniture
from rulepress.read.markdown.kinds import CALLOUTS, HINTS, marker_in_title
from rulepress.read.markdown.text_reader import read_apart, read_cell
from rulepress.read.markdown.tree import Tree

_UNTITLED = frozenset({"box", "aside", "sidebar", "descriptive", "boxed-text", "monster", "tab"})
_LAYOUT = HINTS | {"center", "centre", "columns", "column"}


def box_frame(tree: Tree, box: Box, *, is_callout: bool = False) -> Frame:
    """`is_callout` is set when it must be a box, and cannot be a mere wrapper."""
    listed = {slug(name) for name in tree.source.settings.public_callouts}
    classes = [c for c in box.attributes.classes if slug(c) not in listed or is_secret_marker(c)]
    attributes = replace(box.attributes, classes=tuple(classes))
    names = [slug(name) for name in box.attributes.classes]
    name = next((name for name in names if name in CALLOUTS or name in listed), "")
    frame = Frame(tree.source.place(tree.line), attributes=attributes, folded=box.folded)
    if box.slip and attributes.secret:
        tree.source.doubt(tree.line, box.slip)
    frame.secret = bool(attributes.secret) if box.slip else tree.is_secret(attributes)
    if not frame.secret and box.is_typed and names and not (name or names[0] in _LAYOUT):
        _report_unknown(tree, box.attributes.classes[0][:40])
        frame.secret = True
    title = box.title.strip()
    frame.title = read_apart(tree, title)[0] if frame.secret else read_cell(tree, title)
    if not frame.secret and (marker := _marker_in(title, frame.title)):
        tree.source.doubt(tree.line, marker)
        frame.secret = True
    frame.kind = CALLOUTS.get(name, name) or ("note" if is_callout or frame.title else "")
    if not (frame.title or frame.secret or name in ("", frame.kind, *_UNTITLED)):
        is_own_word = frame.kind in ("note", "tip", "warning") and not name.endswith("title")
        frame.title = words(name.capitalize()) if is_own_word else ()
    frame.make = frames.whole if frame.secret or frame.kind else None
    if not box.is_typed and not frame.secret and is_furniture(names):
        frame.make = partial(furniture, tree)
    return frame


def _marker_in(written: str, title: Inlines) -> str:
    braces = BRACES.search(written)
    attributes = read_attributes(braces[1]) if braces and braces.end() == len(written) else None
    is_suffix = attributes and braces and written[braces.start() - 1 : braces.start()] != "]"
    suffix = attributes.secret if attributes and is_suffix else ""
    return suffix or marker_in_title(plain_text(public_text(title)))


def _report_unknown(tree: Tree, name: str) -> None:
    message = f"“{name}” is not a kind of callout that Rulepress knows, so this one stays hidden."
    listing = f"If players may read it, add “public_callouts: [{name}]” to book.yaml."
    hint = f"{did_you_mean(name, CALLOUTS)} {listing}".strip()
    tree.source.warn("unknown-callout", tree.line, message, hint)
