"""A chapter as the site shows it, with a record of what its page can roll."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from html import escape
from urllib.parse import quote

from markupsafe import Markup

from rulepress.binding import Edition, Target
from rulepress.book.blocks import Callout, Heading
from rulepress.book.inlines import Image, Link, plain_text
from rulepress.book.model import Chapter
from rulepress.book.tables import Table
from rulepress.dice import find_dice
from rulepress.read.words import translator
from rulepress.render.html import HtmlRenderer, class_attribute
from rulepress.render.tables import ShownTable
from rulepress.site.pictures import Pictures
from rulepress.site.rolls import Rolls, can_roll
from rulepress.site.tables import TableLayout, table_layout

_EMPTY_HEADER = re.compile(r'<th scope="col"([^>]*)></th>')
_MOST_IN_OUTLINE = 60  # past this, only the main headings are listed


class SiteRenderer(HtmlRenderer):
    """`downloads` gives the URL of each book file that is offered for download."""

    def __init__(
        self,
        edition: Edition,
        chapter: Chapter,
        pictures: Pictures,
        rolls: Rolls,
        downloads: Mapping[str, str],
    ) -> None:
        super().__init__(edition, chapter)
        self._pictures = pictures
        self._rolls = rolls
        self._downloads = downloads
        self._say = translator("site", edition.settings.language)
        self._headings: list[Heading] = []
        self._no_buttons = False

    def outline(self) -> list[tuple[int, str, str]]:
        """The depth, anchor and words of the headings rendered so far."""
        listed = [(h.level - 2, h.id, plain_text(h.content)) for h in self._headings if h.level < 4]
        depths = 2 if len(listed) <= _MOST_IN_OUTLINE else 1
        return [heading for heading in listed if heading[0] < depths and heading[2].strip()]

    def href(self, target: Target) -> str | None:
        if target.chapter is None:
            return None
        return f"{target.chapter.slug}.html" + (f"#{target.anchor}" if target.anchor else "")

    def text(self, text: str) -> str:
        return super().text(text) if self._no_buttons else with_dice_buttons(self._rolls, text)

    @contextmanager
    def _without_buttons(self) -> Iterator[None]:
        """For the words of a link, a heading or a header, which are tapped for other reasons."""
        before, self._no_buttons = self._no_buttons, True
        yield
        self._no_buttons = before

    def link(self, link: Link) -> str:
        table = self.edition.table_for(link) if link.draws and not self._no_buttons else None
        file = self.edition.file(link.target, link.place.file) if self._downloads else None
        with self._without_buttons():
            if table and table.rolling and self.edition.placement(table).chapter:
                label = self.inlines(self.edition.link_text(link))
                return _button("phrase", self._rolls.add_phrase((link,)), label)
            if file and file in self._downloads:
                href = quote(self._downloads[file])
                return f'<a href="{href}" download>{self.inlines(link.content)}</a>'
            return super().link(link)

    def image(self, image: Image) -> str:
        path = self.edition.picture(image)
        picture = self._pictures.publish(path) if path else None
        if picture is None:
            with self._without_buttons():
                return self.missing_image(image)
        # With both sides known, the text does not jump when a picture arrives.
        width = image.width or picture.width
        height = max(1, round(width * picture.height / max(picture.width, 1)))
        alt = escape(image.alt or image.title or self.word("Picture"))
        size = f'width="{width}" height="{height}"'
        return f'<img src="{picture.path}" alt="{alt}" {size} loading="lazy">'

    def heading(self, heading: Heading) -> str:
        self._headings.append(heading)
        with self._without_buttons():
            content = self.inlines(heading.content)
        tag = f"h{heading.level}"
        return (
            f"<{tag}{self.id_attribute(heading.id)}>{content}{self._permalink(heading.id)}</{tag}>"
        )

    def callout(self, callout: Callout) -> str:
        if callout.folded is None:
            return super().callout(callout)
        with self._without_buttons():
            title = self.inlines(callout.title)
        body, kind, folded = self.blocks(callout.blocks), callout.kind, callout.folded
        return self.template("site/folded.html", kind=kind, title=title, body=body, folded=folded)

    def _permalink(self, anchor: str) -> Markup:
        link = Markup('<a class="permalink" href="#{}" aria-label="{}"></a>')
        return link.format(anchor, self._say("Link to this")) if anchor else Markup()

    def table(self, table: Table) -> str:
        shown = self.shown_table(table)
        layout = table_layout(shown)
        with self._without_buttons():
            title = self.inlines(table.title)
            head = self.header_row(shown) if shown.has_header else ""
        return self.template(
            "site/table.html",
            say=self._say,
            id=self.id_attribute(table.id),
            permalink=self._permalink(table.id),
            name=table.name,
            title=title,
            secret=table.secret,
            style=layout.style,
            head=Markup(_EMPTY_HEADER.sub(r"<td\1></td>", head)),
            body=Markup("\n".join(self._rows(shown, layout))),
            key=self._rolls.add_table(table, self.chapter) if table.own_rolling else "",
            rolling=table.rolling,
            choices=layout.choices,
            ranks=json.dumps(layout.ranks, separators=(",", ":")) if layout.ranks else "",
            filtered=layout.filtered,
        )

    def _rows(self, shown: ShownTable, layout: TableLayout) -> list[str]:
        openings = [
            f"<td{class_attribute(column.style, 'secret' * column.secret, size)}"
            + (f' data-label="{escape(label)}">' if label else ">")
            for column, size, label in zip(shown.columns, layout.sizes, layout.labels, strict=True)
        ]
        rows = []
        for row, is_divider in zip(shown.rows, layout.dividers, strict=True):
            pairs = zip(openings, row.cells, strict=True)
            cells = "".join(f"{opening}{self.inlines(cell)}</td>" for opening, cell in pairs)
            style = class_attribute("secret" * row.secret, "divider" * is_divider)
            rows.append(f"<tr{style}>{cells}</tr>")
        return rows


def with_dice_buttons(rolls: Rolls, text: str) -> Markup:
    html, done = [], 0
    for start, end, dice in find_dice(text):
        if can_roll(dice):
            button = _button("dice", rolls.add_dice(dice), escape(text[start:end]))
            html += [escape(text[done:start], quote=False), button]
            done = end
    return Markup("".join(html) + escape(text[done:], quote=False))


def _button(kind: str, name: str, label: str) -> str:
    return f'<button type="button" class="dice" data-{kind}="{escape(name)}">{label}</button>'
