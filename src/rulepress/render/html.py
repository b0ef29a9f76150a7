"""Blocks and running text as HTML. Print and site subclass the renderer and override its hooks."""

from collections.abc import Iterable
from html import escape

from markupsafe import Markup

from rulepress.binding import Edition, Target, is_url
from rulepress.book.blocks import (
    Anchor,
    Block,
    Break,
    Callout,
    CodeBlock,
    Creature,
    DefinitionList,
    Figure,
    Heading,
    ListBlock,
    ListItem,
    Paragraph,
    Quote,
    RecipeView,
    Region,
    Secret,
)
from rulepress.book.inlines import (
    Code,
    Image,
    Inline,
    Inlines,
    LineBreak,
    Link,
    Note,
    SecretText,
    Styled,
    Text,
    words,
)
from rulepress.book.model import Chapter
from rulepress.book.tables import Table
from rulepress.read.words import translator
from rulepress.render.icons import icon
from rulepress.render.tables import ShownTable, shown_table
from rulepress.render.templates import environment, render_template
from rulepress.render.typography import Typography

_TAGS = {"strike": "s", "underline": "u"}


class HtmlRenderer:
    """Renders one chapter. Methods that return `str` return HTML, already escaped."""

    def __init__(self, edition: Edition, chapter: Chapter) -> None:
        self.edition = edition
        self.chapter = chapter
        self.language = chapter.language or edition.settings.language
        self.word = translator("blocks", self.language)
        self.icon_authors: set[str] = set()  # of the icons shown so far, for the credits
        self._notes: list[Note] = []
        self._notes_shown = 0
        self._typography = Typography(self.language)
        self._inline_depth = 0

    def blocks(self, blocks: Iterable[Block]) -> Markup:
        return Markup("\n".join(map(self.block, blocks)))

    def inlines(self, content: Inlines) -> Markup:
        if not self._inline_depth:
            self._typography.restart()
        self._inline_depth += 1
        html = "".join(map(self.inline, content))
        self._inline_depth -= 1
        return Markup(html)

    def notes(self) -> Markup:
        """The footnotes cited since the last call."""
        shown = []
        while self._notes_shown < len(self._notes):  # a note may cite another
            note = self._notes[self._notes_shown]
            number = self._notes_shown = self._notes_shown + 1
            shown.append((number, self.anchor_id(f"note:{number}"), self.inlines(note.content)))
        return self.template("blocks/notes.html", notes=shown) if shown else Markup()

    def template(self, name: str, /, **context: object) -> Markup:
        return render_template(environment(self.edition), name, word=self.word, **context)

    # Hooks that say where things are.

    def anchor_id(self, anchor: str) -> str:
        """The HTML id of one of this chapter's anchors."""
        return anchor

    def href(self, target: Target) -> str | None:
        """The URL of a place in the book; None leaves the link as plain words."""
        return f"{target.chapter.slug}.html#{target.anchor}" if target.chapter else None

    def picture_url(self, path: str) -> str | None:
        """The URL of one of the book's pictures; None leaves its alternative text."""
        return None

    # Running text.

    def inline(self, node: Inline) -> str:
        match node:
            case Text():
                return self.text(self._typography.set(node.text))
            case Styled(style="small-caps"):
                return f'<span class="small-caps">{self.inlines(node.content)}</span>'
            case Styled():
                tag = _TAGS.get(node.style, node.style)
                return f"<{tag}>{self.inlines(node.content)}</{tag}>"
            case Link():
                return self.link(node)
            case Code():
                self._typography.passed(node.text)
                return f"<code>{escape(node.text)}</code>"
            case LineBreak():
                self._typography.passed(" ")
                return "<br>"
            case Image():
                return self.image(node)
            case Note():
                return self.note_mark(node)
            case SecretText():
                mark = f'<b class="gm-mark">{escape(self.word("GM"))}</b>'
                return f'<span class="secret-text">{mark} {self.inlines(node.content)}</span>'

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def link(self, link: Link) -> str:
        label = self.inlines(self.edition.link_text(link))
        if is_url(link.target):
            return f'<a class="external" href="{escape(link.target)}">{label}</a>'
        target = self.edition.resolve(link)
        href = self.href(target) if target else None
        return self.book_link(link, target, href, label) if target and href else label

    def book_link(self, link: Link, target: Target, href: str, label: Markup) -> str:
        return f'<a href="{escape(href)}">{label}</a>'

    def image(self, image: Image) -> str:
        path = self.edition.picture(image)
        url = self.picture_url(path) if path else None
        if url is None:
            return self.missing_image(image)
        width = f' width="{image.width}"' if image.width else ""
        alt = image.alt or image.title or self.word("Picture")
        return f'<img src="{escape(url)}" alt="{escape(alt)}"{width}>'

    def missing_image(self, image: Image) -> str:
        if is_url(image.source):
            label = self.text(image.alt or self.word("Picture"))
            return f'<a class="external" href="{escape(image.source)}">{label}</a>'
        return f'<i class="missing-picture">{self.text(image.alt)}</i>' if image.alt else ""

    def note_mark(self, note: Note) -> str:
        self._notes.append(note)
        number = len(self._notes)
        href = escape(self.anchor_id(f"note:{number}"))
        return f'<sup class="note-mark"><a href="#{href}">{number}</a></sup>'

    # Blocks.

    def block(self, block: Block) -> str:  # noqa: C901 (one case for each kind of block)
        match block:
            case Paragraph():
                return f"<p{self.id_attribute(block.id)}>{self.inlines(block.content)}</p>"
            case Heading():
                return self.heading(block)
            case ListBlock():
                return self.list_block(block)
            case Table():
                return self.table(block)
            case DefinitionList():
                return self.definitions(block)
            case Quote():
                return f"<blockquote>{self.blocks(block.blocks)}</blockquote>"
            case Callout():
                return self.callout(block)
            case Secret():
                title, body = self.inlines(block.title), self.blocks(block.blocks)
                return self.template("blocks/secret.html", title=title, body=body)
            case Region():
                return f'<div class="{block.kind}">{self.blocks(block.blocks)}</div>'
            case Break():
                return "<hr>" if block.kind == "rule" else f'<div class="{block.kind}-break"></div>'
            case CodeBlock():
                return f"<pre><code>{escape(block.text)}</code></pre>"
            case Figure():
                return self.figure(block)
            case Anchor():
                return f'<div class="anchor"{self.id_attribute(block.id)}></div>'
            case Creature():
                return self.creature(block)
            case RecipeView():
                from rulepress.roll.views import recipe_view

                return self.blocks(recipe_view(self.edition, block))
        raise AssertionError("binding leaves no Embed")

    def id_attribute(self, anchor: str) -> Markup:
        return Markup(f' id="{escape(self.anchor_id(anchor))}"' if anchor else "")

    def heading(self, heading: Heading) -> str:
        tag = f"h{heading.level}"
        return f"<{tag}{self.id_attribute(heading.id)}>{self.inlines(heading.content)}</{tag}>"

    def list_block(self, block: ListBlock) -> str:
        tag = "ol" if block.ordered else "ul"
        first = block.items[0].number if block.items else None
        start = f' start="{first}"' if block.ordered and first not in (None, 1) else ""
        items = "".join(map(self.list_item, block.items))
        return f"<{tag}{self.id_attribute(block.id)}{start}>{items}</{tag}>"

    def list_item(self, item: ListItem) -> str:
        match item.blocks:
            case (Paragraph(id="") as first, *rest):
                body = self.inlines(first.content) + self.blocks(rest)
            case _:
                body = self.blocks(item.blocks)
        if item.checked is None:
            return f"<li>{body}</li>"
        return f'<li class="task{" done" if item.checked else ""}">{body}</li>'

    def definitions(self, block: DefinitionList) -> str:
        pairs = (
            f"<dt>{self.inlines(item.term)}</dt><dd>{self.blocks(item.blocks)}</dd>"
            for item in block.items
        )
        return f"<dl>{''.join(pairs)}</dl>"

    def callout(self, callout: Callout) -> str:
        title, body = self.inlines(callout.title), self.blocks(callout.blocks)
        return self.template("blocks/callout.html", kind=callout.kind, title=title, body=body)

    def figure(self, figure: Figure) -> str:
        picture, caption = Markup(self.image(figure.image)), self.inlines(figure.caption)
        if not picture and not caption:
            return ""
        return self.template("blocks/figure.html", picture=picture, caption=caption)

    def shown_table(self, table: Table) -> ShownTable:
        withheld = self.word("Ask the GM") if self.edition.audience == "players" else None
        wants_odds = self.edition.settings.odds or "odds" in table.hints
        return shown_table(table, withheld, self.word("Odds") if wants_odds else None)

    def table(self, table: Table) -> str:
        return self.table_html(self.shown_table(table))

    def table_html(self, shown: ShownTable, name: str = "blocks/table.html", **more: object) -> str:
        """`more` is for a template that extends the plain one."""
        return self.template(
            name,
            id=self.id_attribute(shown.table.id),
            title=self.inlines(shown.table.title),
            secret=shown.table.secret,
            head=Markup(self.header_row(shown) if shown.has_header else ""),
            body=Markup("\n".join(self.body_rows(shown))),
            **more,
        )

    def header_row(self, shown: ShownTable) -> str:
        cells = (
            f'<th scope="col"{class_attribute(column.style, "secret" * column.secret)}>'
            f"{self.inlines(column.label)}</th>"
            for column in shown.columns
        )
        return f"<tr>{''.join(cells)}</tr>"

    def body_rows(self, shown: ShownTable) -> list[str]:
        openings = [f"<td{class_attribute(c.style, 'secret' * c.secret)}>" for c in shown.columns]
        rows = []
        for row in shown.rows:
            pairs = zip(openings, row.cells, strict=True)
            cells = "".join(f"{opening}{self.inlines(cell)}</td>" for opening, cell in pairs)
            rows.append(f"<tr{class_attribute('secret' * row.secret)}>{cells}</tr>")
        return rows

    def creature(self, creature: Creature) -> str:
        art = None if creature.picture else icon(creature.icon) if creature.icon else None
        if art:
            self.icon_authors.add(art.author)
        return self.template(
            "blocks/creature.html",
            id=self.id_attribute(creature.id),
            name=self.inlines(words(creature.name)),
            secret=creature.secret,
            icon=art,
            picture=Markup(self.image(creature.picture) if creature.picture else ""),
            subtitle=self.inlines(creature.subtitle),
            stats=[(stat.label, self.inlines(stat.content)) for stat in creature.stats],
            traits=[(t.group, t.label, self.inlines(t.content)) for t in creature.traits],
            description=self.inlines(creature.description),
        )


def class_attribute(*names: str) -> str:
    joined = " ".join(filter(None, names))
    return f' class="{joined}"' if joined else ""
