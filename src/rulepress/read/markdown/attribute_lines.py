"""Which block a line of attributes belongs to. A secret hides every block that it may mean."""

from markdown_it.token import Token

from rulepress import limits
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, Attributes
from rulepress.read.markdown.cursor import Cursor
from rulepress.read.markdown.furniture import drop_jekyll_contents
from rulepress.read.markdown.tree import Tree

STARTS_ROWS = ("table", "caption", "ordered_list_open", "bullet_list_open")
_ENDS_ROWS = ("table", "caption", "ordered_list_close", "bullet_list_close")


def read_attribute_line(tree: Tree, cursor: Cursor, token: Token) -> None:
    attributes, before = token.meta["attributes"], cursor.type_at(-1)
    if all(cursor.type_at(-step) == "attributes" for step in range(1, limits.NESTING + 1)):
        raise tree.source.too_deep(tree.line)
    if attributes.classes == ("toc",) and before.endswith("list_close"):
        drop_jekyll_contents(tree)
        return
    is_secret = tree.is_secret(attributes)
    above, below = _owners(tree, cursor, token, is_secret)
    if above and before == "heading":
        give_heading(tree, attributes)
    elif above:
        tree.decorate_latest(attributes)
    elif is_secret and before in ("list_item_open", "callout") and len(tree.frames) > 1:
        tree.top.secret = True
    if below:
        tree.begin_piece()
        tree.top.waiting = (tree.top.waiting or NO_ATTRIBUTES) | attributes


def give_heading(tree: Tree, attributes: Attributes) -> None:
    """What only a table can use goes on to the section's first table or list."""
    hints = tuple(sorted(attributes.hints - {"reference", "one-column"}))
    if hints or attributes.roll:
        tree.top.carried = Attributes("", hints, attributes.roll)
    if attributes is not NO_ATTRIBUTES:
        tree.decorate_latest(attributes)


def _owners(tree: Tree, cursor: Cursor, token: Token, is_secret: bool) -> tuple[bool, bool]:
    """Whether the line is for the block above it, and whether for the block below."""
    attributes, before = token.meta["attributes"], cursor.type_at(-1)
    has_above = tree.top.latest < len(tree.top.blocks)
    touches_above = has_above and not cursor.is_blank(tree.line - 1)
    touches_below = not cursor.is_blank(tree.line + 1)
    heads_rows = cursor.type_at(1) in STARTS_ROWS
    if token.content[0] == "^":
        return has_above, False
    if touches_above != touches_below:
        return touches_above, touches_below
    if is_secret:
        if not touches_above:
            tree.source.doubt(tree.line, token.content)
        return has_above, not (touches_above and before == "heading")
    if touches_above:
        is_for_heading = before == "heading" and not attributes.roll and not attributes.hints
        above = before in _ENDS_ROWS or not heads_rows or is_for_heading
        above = above or (before == "heading" and attributes.hints == {"reference"})
    else:
        above = has_above and before in _ENDS_ROWS and not heads_rows
    return above, not above
