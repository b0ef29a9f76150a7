"""From the HTML of a Word file or a web page to the blocks that an author would have typed."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Callout,
    Heading,
    ListBlock,
    Paragraph,
    Secret,
)
from rulepress.book.inlines import Inline, Inlines, Link, SecretText, Styled
from rulepress.book.names import slug
from rulepress.book.secrets import public_text
from rulepress.book.settings import Settings
from rulepress.book.tables import Column, Table
from rulepress.book.walk import all_blocks, all_inlines, rewrite, with_text
from rulepress.diagnostics import Finding, Place, Severity, stop_on_errors
from rulepress.importing.lines import Line
from rulepress.importing.recovery import recover
from rulepress.importing.separated import has_labels_first
from rulepress.read.markdown.html import read_html
from rulepress.readings.cells import emphasised, has_header
from rulepress.readings.tidy import header_in_first_row


def read_markup(markup: str, place: Place, findings: list[Finding]) -> Blocks:
    found: list[Finding] = []
    blocks = read_html(markup, place, Settings(), found)
    # The lines are those of our own HTML, which the user never sees.
    found = [finding._replace(line=0) for finding in found if finding.severity != Severity.NOTE]
    stop_on_errors(found)
    findings += found
    return blocks


def with_nodes(blocks: Blocks, change: Callable[[Inline], Inlines]) -> Blocks:
    """Replace each piece of running text, innermost first."""

    def descend(content: Inlines) -> Inlines:
        inner = (
            replace(n, content=descend(n.content))
            if isinstance(n, Styled | Link | SecretText)
            else n
            for n in content
        )
        return tuple(new for node in inner for new in change(node))

    return rewrite(blocks, lambda block: [with_text(block, descend)])


def tidied(blocks: Blocks) -> Blocks:
    blocks = rewrite(_with_live_anchors(with_nodes(blocks, _hidden_link)), _tidy_block)
    return recover(blocks)


def _hidden_link(node: Inline) -> Inlines:
    """Where a hidden link leads is hidden too."""
    is_hidden = isinstance(node, Link) and not Line(public_text(node.content)).text
    return (SecretText((node,)),) if is_hidden and public_text((node,)) != (node,) else (node,)


def _with_live_anchors(blocks: Blocks) -> Blocks:
    """Programs leave ids everywhere. Only those that are linked to are kept."""
    named = {getattr(block, "id", "") for block in all_blocks(blocks)}
    links = (node.target for node in all_inlines(blocks) if isinstance(node, Link))
    live = {target[1:] for target in links if target[:1] == "#" and slug(target)} & named

    def link(node: Inline) -> Inlines:
        if not isinstance(node, Link) or node.target[:1] != "#":
            return (node,)
        is_live = node.target[1:] in live
        return (replace(node, target=f"#{slug(node.target)}"),) if is_live else node.content

    def anchor(block: Block) -> Iterator[Block]:
        if isinstance(block, Anchor):
            yield from [Anchor(slug(block.id))] if block.id in live else []
        elif isinstance(block, Heading | Paragraph | ListBlock | Table) and block.id:
            yield from (*anchor(Anchor(block.id)), replace(block, id=""))
        else:
            yield block

    return rewrite(with_nodes(blocks, link), anchor)


def _tidy_block(block: Block) -> Iterator[Block]:
    if isinstance(block, Table):
        yield _tidy_table(block)
    elif isinstance(block, Paragraph | Heading):
        if isinstance(block, Heading):
            block = replace(block, content=emphasised(block.content) or block.content)
        match block.content:
            case (SecretText(content),):
                yield Secret((replace(block, content=content),))
            case _:
                yield block
    else:
        yield block


def _tidy_table(table: Table) -> Block:
    """A box drawn as a table is a callout; a title and a header typed as rows go in their place."""
    if has_header(table) or any(row.secret for row in table.rows[:2]):
        return table
    if len(table.columns) == len(table.rows) == 1:
        return Callout("note", (Paragraph(table.rows[0].cells[0]),), table.title)
    if len(table.rows) > 2 and len(table.columns) > 1 and not table.title:
        title, *rest = table.rows[0].cells
        if not any(rest) and Line(title).is_label:
            table = replace(table, title=emphasised(title) or title, rows=table.rows[1:])
    table = header_in_first_row(table)
    rows = [[Line(cell) for cell in row.cells] for row in table.rows[:4]]
    if has_header(table) or not rows or table.rows[0].secret or not has_labels_first(rows):
        return table
    labels = (Column(emphasised(cell) or cell) for cell in table.rows[0].cells)
    return replace(table, columns=tuple(labels), rows=table.rows[1:])
