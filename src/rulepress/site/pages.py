"""The pages of one edition's site."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from textwrap import shorten
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from rulepress.binding import Edition
from rulepress.book.blocks import Blocks, Heading, ListBlock, Paragraph
from rulepress.book.inlines import Image, plain_text
from rulepress.book.model import Chapter
from rulepress.book.recipes import Recipe
from rulepress.cache import Cache
from rulepress.read.words import translator
from rulepress.render.icons import icon
from rulepress.render.templates import environment, render_template
from rulepress.site.downloads import Attachment, FileLink, download_paths, file_link
from rulepress.site.navigation import Navigation, Node, by_letter, runs
from rulepress.site.pictures import Pictures, Published
from rulepress.site.renderer import SiteRenderer, with_dice_buttons
from rulepress.site.rolls import Rolls
from rulepress.site.theme import Theme

SCRIPT_PHRASES = (
    "Cannot be rolled",
    "Could not load. Check your connection and try again.",
    "Nothing found",
    "These dice are too many to roll here.",
    "These tables roll on each other without end.",
)
_PDF_TITLES = {
    "booklet": "Booklet, to print and fold",
    "reference": "Quick reference",
    "errata": "The changes alone",
}
_RIGHT_TO_LEFT = frozenset({"ar", "fa", "he", "ur", "yi"})
_DESCRIPTION_LETTERS = 200
_NEWS_ITEMS = 5


class Body(NamedTuple):
    html: Markup
    outline: list[tuple[int, str, str]]
    icon_authors: set[str]


class Pages:
    """`folder` is where the chapters' pages are, when they belong to another site."""

    def __init__(
        self, edition: Edition, attachments: Sequence[Attachment], cache: Cache, folder: str
    ) -> None:
        self.edition = edition
        self.folder = folder
        self.navigation = Navigation(edition.chapters, folder)
        self.pictures = Pictures(edition.files, cache)
        self.rolls = Rolls(edition)
        self.downloads = download_paths(edition)
        self.word = translator("site", edition.settings.language)
        recipes = edition.recipes.values() if edition.audience == "gm" else ()
        self.recipes = self.navigation.add_recipes(self.word("Generators"), recipes)
        self._attachments = attachments
        self._bodies: dict[Chapter, Body] = {}
        self._recipe_pages: dict[Node, bytes] = {}

    def body(self, chapter: Chapter) -> Body:
        if chapter not in self._bodies:
            self._bodies[chapter] = self._render(chapter, chapter.blocks)
        return self._bodies[chapter]

    def render_all(self) -> None:
        """Afterwards `pictures` and `rolls` hold all that any page uses."""
        for chapter in () if self.folder else self.edition.chapters:
            self.body(chapter)
        for node, recipe in self.recipes:
            self.recipe(node, recipe)
        self.front()

    def chapter(self, number: int) -> bytes:
        nodes = self.navigation.chapters
        node = nodes[number]
        assert node.chapter is not None
        return self._page(
            "chapter",
            node,
            description=_description(node.chapter),
            chapter=node.chapter,
            body=self.body(node.chapter),
            before=nodes[number - 1] if number else None,
            after=nodes[number + 1] if number + 1 < len(nodes) else None,
        )

    def part(self, node: Node) -> bytes:
        return self._page("part", node, part=node, letters=by_letter(node.children))

    def recipe(self, node: Node, recipe: Recipe) -> bytes:
        if node not in self._recipe_pages:
            from rulepress.site.recipes import rolled_pool  # slow, and most books have no recipe

            pool = rolled_pool(self.edition, recipe, self.pictures)
            with_dice = partial(with_dice_buttons, self.rolls)
            self._recipe_pages[node] = self._page("recipe", node, pool=pool, with_dice=with_dice)
        return self._recipe_pages[node]

    def front(self) -> bytes:
        chapters = self.navigation.chapters
        changes = [node for node in chapters if node.chapter and node.chapter.role == "changes"]
        newest = changes[0].chapter if changes else None
        return self._page(
            "front",
            None,
            first=chapters[0] if chapters else None,
            nodes=self.navigation.root.children,
            cover_icon=icon(self.edition.settings.cover),
            cover_picture=self.cover,
            recipes=[node for node, _ in self.recipes],
            handouts=self._links("handout"),
            downloads=[*self._links("booklet", "reference", "errata"), *self._own_files()],
            changes=changes,
            news=self._render(newest, _excerpt(newest.blocks)).html if newest else "",
        )

    @cached_property
    def theme(self) -> Theme:
        return Theme(self.edition, self.pictures)

    @cached_property
    def cover(self) -> Published | None:
        cover = self.edition.settings.cover
        path = self.edition.picture(Image(cover)) if cover else None
        return self.pictures.publish(path) if path else None

    def _render(self, chapter: Chapter, blocks: Blocks) -> Body:
        renderer = SiteRenderer(self.edition, chapter, self.pictures, self.rolls, self.downloads)
        html = renderer.blocks(blocks) + renderer.notes()
        return Body(html, renderer.outline(), renderer.icon_authors)

    def _links(self, *kinds: str) -> list[FileLink]:
        return [
            file_link(path, self.word(_PDF_TITLES[kind]) if kind in _PDF_TITLES else title, size)
            for path, title, size, kind in self._attachments
            if kind in kinds
        ]

    def _own_files(self) -> list[FileLink]:
        titles = {download.file: download.title for download in self.edition.settings.downloads}
        return [
            file_link(path, titles[file], len(self.edition.files.read_bytes(file)))
            for file, path in self.downloads.items()
        ]

    def _page(self, kind: str, node: Node | None, **own: object) -> bytes:
        title = node.title if node else str(self._shared["book_title"])
        context = self._shared | {
            "title": title,
            "longest_word": max(
                map(len, re.findall(r"[^\s\u0e00-\U0002ffff-]+", title)), default=1
            ),
            "address": self._address(node.href if node else "index.html"),
            "parts": node.lineage[:-1] if node else [],
            "menu": self.navigation.menu(node, self.word("More…")),
        }
        html = render_template(environment(self.edition), f"site/{kind}.html", **context | own)
        return html.encode(errors="replace")

    @cached_property
    def _shared(self) -> dict[str, object]:
        settings = self.edition.settings
        block_word = translator("blocks", settings.language)
        cover = self.cover if settings.url else None
        return {
            "settings": settings,
            "book_title": settings.title or self.edition.name,
            "description": settings.description or settings.subtitle,
            "preview": cover and not cover.path.endswith(".svg") and self._address(cover.path),
            "for_gm": self.edition.audience == "gm",
            "right_to_left": settings.language.split("-")[0] in _RIGHT_TO_LEFT,
            "accent": self.theme.accent,
            "book_pdf": next(iter(self._links("book")), None),
            "chapters_folder": self.folder,
            "detailed": self.navigation.is_small,
            "runs": runs,
            "word": self.word,
            "gm_word": block_word("GM"),
            "gm_only": block_word("GM only"),
            "script_words": {phrase: self.word(phrase) for phrase in SCRIPT_PHRASES},
        }

    def _address(self, path: str) -> str:
        """The public URL of one of the players' files, when the book says where it is published."""
        url = self.edition.settings.url
        if not url or self.edition.audience == "gm":
            return ""
        return f"{url.removesuffix('index.html').rstrip('/')}/{quote(path)}"


def _description(chapter: Chapter) -> str:
    """The opening words, for link previews."""
    paragraphs = (plain_text(b.content) for b in chapter.blocks if isinstance(b, Paragraph))
    text = ""
    while len(text) < _DESCRIPTION_LETTERS // 2 and (more := next(paragraphs, None)) is not None:
        text = f"{text} {more[: 2 * _DESCRIPTION_LETTERS]}".strip()
    short = shorten(text, _DESCRIPTION_LETTERS, placeholder="…")
    return text[:_DESCRIPTION_LETTERS] if short == "…" else short  # a script without spaces


def _excerpt(blocks: Blocks) -> Blocks:
    """The opening words and the first few changes."""
    kept: Blocks = ()
    room = _NEWS_ITEMS
    for block in blocks:
        if room <= 0:
            break
        if isinstance(block, ListBlock):
            block = replace(block, items=block.items[:room])
            room -= len(block.items)
        kept += (replace(block, level=3) if isinstance(block, Heading) else block,)
    return kept
