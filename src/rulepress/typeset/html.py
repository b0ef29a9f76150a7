"""The print renderer: sized tables and pictures, and links that carry their page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from html import escape
from urllib.parse import quote

from markupsafe import Markup

from rulepress.binding import Edition, Target
from rulepress.book.blocks import Block, DefinitionList, Figure, Heading, ListBlock, ListItem
from rulepress.book.inlines import Image, Inlines, Link, Note
from rulepress.book.model import Chapter
from rulepress.book.tables import Table
from rulepress.read.words import translator
from rulepress.render.html import HtmlRenderer, class_attribute
from rulepress.typeset.design import Design
from rulepress.typeset.nodes import (
    Listing,
    NoteMark,
    RestOfItem,
    SetFigure,
    SetTable,
    SmallPrint,
    Term,
    Title,
)
from rulepress.typeset.pictures import Pictures, fitted
from rulepress.typeset.ruler import first_number, is_tight, list_indent

CHAPTER_START = ":start"
_SPACE_BEFORE_STYLE = re.compile(" (<em>|<strong>)")
_DEEPEST_BOOKMARK = 3  # the level of heading
_TALLEST_INLINE_PICTURE = 0.4  # of a column


@dataclass
class Job:
    """What the chapters of one PDF share."""

    edition: Edition
    design: Design
    pictures: Pictures
    printed: frozenset[str]  # the slugs of the chapters that links can reach
    zeros: str = "00"  # the room for a page number
    book_pages: Mapping[str, int] | None = None  # for a sheet whose links point into the book

    def inline_size(self, image: Image) -> tuple[float, float] | None:
        shown = self.pictures.shown(image)
        tallest = self.design.column_height * _TALLEST_INLINE_PICTURE
        return fitted(shown, self.design.column_width, tallest) if shown else None


def book_id(chapter: Chapter, anchor: str = "") -> str:
    return f"{chapter.slug}:{anchor or CHAPTER_START}"


class PrintRenderer(HtmlRenderer):
    """Keeps no count of what it has rendered, so a block may be rendered again."""

    def __init__(self, job: Job, chapter: Chapter, depth: int = 0) -> None:
        super().__init__(job.edition, chapter)
        self.job = job
        self.depth = depth  # how many parts hold its title
        self.print_word = translator("print", self.language)

    def inlines(self, content: Inlines) -> Markup:
        # When text that ends in a space just fills its line, WeasyPrint keeps only its first word.
        html = super().inlines(content)
        return html if len(content) < 2 else Markup(_SPACE_BEFORE_STYLE.sub(r"\1 ", str(html)))

    def anchor_id(self, anchor: str) -> str:
        return book_id(self.chapter, anchor)

    def href(self, target: Target) -> str | None:
        if target.chapter is None or target.chapter.slug not in self.job.printed:
            return None
        return _href(book_id(target.chapter, target.anchor))

    def book_link(self, link: Link, target: Target, href: str, label: Markup) -> str:
        assert target.chapter
        opening = f"({self.print_word('p.')}\u00a0"
        if self.job.book_pages is None:
            page = f'<span class="page" data-page>{opening}{self.job.zeros})</span>'
            return f'<a href="{href}">{label} {page}</a>'
        number = self.job.book_pages.get(book_id(target.chapter, target.anchor))
        return f'{label!s} <span class="page">{opening}{number})</span>' if number else label

    def picture_url(self, path: str) -> str | None:
        shown = self.job.pictures.at(path)
        return shown.url if shown else None

    def image(self, image: Image) -> str:
        size = self.job.inline_size(image)
        return self._sized_image(image, size[0]) if size else self.missing_image(image)

    def _sized_image(self, image: Image, width: float) -> str:
        plain = super().image(replace(image, width=None))
        return f'{plain[:-1]} style="width:{width:.1f}pt">'

    def note_mark(self, note: Note) -> str:
        if not isinstance(note, NoteMark):
            return ""
        href = _href(self.anchor_id(f"note:{note.number}"))
        return f'<sup class="note-mark"><a href="{href}">{note.number}</a></sup>'

    def block(self, block: Block) -> str:
        match block:
            case Listing():
                return self.listing(block)
            case SmallPrint():
                classes = class_attribute("small-print", "ruled" * block.ruled)
                return f"<p{classes}{self.id_attribute(block.id)}>{self.inlines(block.content)}</p>"
            case RestOfItem():
                return f'<div class="rest-of-item">{self.blocks(block.blocks)}</div>'
        return super().block(block)

    def heading(self, heading: Heading) -> str:
        content = self.inlines(heading.content)
        if isinstance(heading, Title):
            return self.template(
                "print/title.html",
                id=self.anchor_id(heading.id),
                title=content,
                kicker=heading.kicker,
                secret=heading.secret,
                parts=heading.parts_opened,
                level=self.depth + 1,
            )
        level = min(heading.level, 6)
        mark = f' class="level-{min(self.depth + level, 8)}"' if level <= _DEEPEST_BOOKMARK else ""
        return f"<h{level}{mark}{self.id_attribute(heading.id)}>{content}</h{level}>"

    def list_block(self, block: ListBlock) -> str:
        html = super().list_block(block)
        if not block.ordered:
            return html
        # WeasyPrint does not read `start`.
        first, indent = first_number(block), list_indent(block, self.job.design)
        return (
            f'<ol style="counter-reset:list-item {first - 1};padding-left:{indent:.1f}pt"{html[3:]}'
        )

    def list_item(self, item: ListItem) -> str:
        if is_tight(item.blocks) or item.checked is not None:
            return super().list_item(item)
        return f"<li>{self.blocks(item.blocks)}</li>"

    def definitions(self, block: DefinitionList) -> str:
        pairs = (
            f"<dt{self.id_attribute(item.id if isinstance(item, Term) else '')}>"
            f"{self.inlines(item.term)}</dt><dd>{self.blocks(item.blocks)}</dd>"
            for item in block.items
        )
        return f"<dl>{''.join(pairs)}</dl>"

    def figure(self, figure: Figure) -> str:
        if not isinstance(figure, SetFigure):
            return super().figure(figure)
        picture = Markup(self._sized_image(figure.image, figure.width))
        return self.template(
            "blocks/figure.html", picture=picture, caption=self.inlines(figure.caption)
        )

    def listing(self, line: Listing) -> str:
        words, zeros = self.inlines(line.content), self.job.zeros
        if line.kind == "term":
            links = (f'<a href="{_href(id_)}" data-page="left">{zeros}</a>' for id_ in line.places)
            return f'<p class="list-term">{words}\u00a0 {", ".join(links)}</p>'
        if not line.places:
            return f'<p class="list-{line.kind}">{words}</p>'
        page = f'<span class="list-page" data-page="right">{zeros}</span>'
        link = f'<a href="{_href(line.places[0])}">{words} {page}</a>'
        return f'<p class="list-{line.kind}">{link}</p>'

    def table(self, table: Table) -> str:
        assert isinstance(table, SetTable)
        title, id_ = self.inlines(table.title), self.id_attribute(table.id)
        if table.folds == 1:
            return self._length(table, table.span, title, id_, table.secret)
        lengths = [
            self._length(table, s, Markup(), Markup(), False) for s in table.lengths(table.span)
        ]
        lengths += [Markup()] * (table.folds - len(lengths))
        return self.template(
            "print/folded.html", id=id_, title=title, secret=table.secret, lengths=lengths
        )

    def _length(
        self, table: SetTable, span: range, title: Markup, id_: Markup, secret: bool
    ) -> Markup:
        shown = replace(table.shown, rows=table.shown.rows[span.start : span.stop])
        rows = [self.header_row(shown)] * shown.has_header + self.body_rows(shown)
        if rows:
            rows[0] = _with_widths(rows[0], table.grid.widths)
        tallest = max(table.grid.row_heights[span.start : span.stop], default=0)
        kinds = {
            f"size-{table.grid.scale * 100:.0f}": table.grid.scale < 1,
            "tall-rows": tallest > self.job.design.column_height / 3,
        }
        return self.template(
            "blocks/table.html",
            id=id_,
            title=title,
            secret=secret,
            kind=" ".join(name for name, applies in kinds.items() if applies),
            head=Markup(rows.pop(0) if shown.has_header else ""),
            body=Markup("".join(rows)),
        )


def _href(id_: str) -> str:
    return escape("#" + quote(id_, safe=":"))


def _with_widths(row: str, widths: tuple[float, ...]) -> str:
    """A fixed table takes its widths from its first row."""
    tag = "<th " if row.endswith("</th></tr>") else "<td"
    opening, *cells = row.split(tag)
    sized = (
        f'{tag.rstrip()} style="width:{width / sum(widths) * 99.99:.2f}%" {cell}'
        for width, cell in zip(widths, cells, strict=True)
    )
    return opening + "".join(sized)
