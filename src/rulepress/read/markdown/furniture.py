"""Contents lists, page numbers and footers made for another layout. Rulepress makes its own."""

import re
from collections.abc import Iterable

from rulepress.book.blocks import Anchor, Blocks, Heading, ListBlock
from rulepress.book.inlines import plain_text
from rulepress.book.walk import word_count
from rulepress.read.markdown.frames import Frame
from rulepress.read.markdown.tree import Tree

_CLASSES = frozenset({"toc", "pagenumber", "footnote", "watermark", "logo"})
_LONGEST_FOOTER = 12  # words; a longer one is a blurb or a true footnote
_CONTENTS = re.compile(r"(?:table of )?contents|index|toc|on this page", re.IGNORECASE)


def is_furniture(classes: Iterable[str]) -> bool:
    return any(name.lower() in _CLASSES for name in classes)


def report_furniture(tree: Tree) -> None:
    tree.source.leave_out(tree.line, "Homebrewery's page numbers, footers and contents")


def furniture(tree: Tree, frame: Frame, blocks: Blocks) -> Blocks:
    """Left out, unless it was never closed and so holds the text that follows it."""
    is_footer = len(blocks) <= 1 and word_count(blocks) <= _LONGEST_FOOTER
    is_text = not is_footer or any(isinstance(block, ListBlock) for block in blocks)
    if not frame.was_closed or (is_text and "toc" not in frame.attributes.classes):
        return blocks
    report_furniture(tree)
    return ()


def drop_jekyll_contents(tree: Tree) -> None:
    """The list that `{:toc}` follows goes, with its heading or box. Their ids stay, for links."""
    top = tree.top
    del top.blocks[top.latest :]
    heading = top.blocks[-1] if top.blocks else None
    if isinstance(heading, Heading) and _CONTENTS.fullmatch(title := plain_text(heading.content)):
        top.blocks[-1] = Anchor(heading.id or title)
    if top.closer == "details" and all(isinstance(block, Anchor) for block in top.blocks):
        top.kind = ""
    tree.source.leave_out(tree.line, "Jekyll's contents lists")
