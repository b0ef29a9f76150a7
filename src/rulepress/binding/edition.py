"""A book bound for one audience. It is all that a renderer ever sees."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rulepress.binding.anchors import anchors_of, loose_name
from rulepress.binding.index import (
    ChapterIndex,
    FileIndex,
    Target,
    data_name,
    first_originals,
    is_url,
)
from rulepress.book.blocks import Creature, Heading
from rulepress.book.inlines import Image, Inlines, Link, plain_text, words
from rulepress.book.model import Chapter, Files
from rulepress.book.names import slug, unique
from rulepress.book.recipes import Recipe
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding, Place

Audience = Literal["players", "gm"]
_FILE_OPTIONS = re.compile(r"\?|#(?:page=|only-(?:light|dark)$)")
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".webp",
    ".bmp",
    ".avif",
    ".tif",
    ".tiff",
    ".svg",
)


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    audience: Audience
    settings: Settings
    files: Files
    chapters: tuple[Chapter, ...]
    data_tables: Mapping[str, Table]  # from files. Publish only those that a chapter places.
    creatures: Mapping[str, Creature]
    recipes: Mapping[str, Recipe]
    findings: tuple[Finding, ...] = ()

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        """Every table once, by its name in the book: its id, or `chapter/id` when that is taken."""
        tables: dict[str, Table] = {}
        taken = dict.fromkeys(self.data_tables, 0)
        data = {_identity(table): name for name, table in self.data_tables.items()}
        seen = set()
        for chapter in self.chapters:
            for table in anchors_of(chapter).tables:
                if (identity := _identity(table)) in data:
                    tables[data[identity]] = self.data_tables[data[identity]]
                elif identity not in seen:
                    seen.add(identity)
                    short = table.id.removesuffix("-table")
                    tables[
                        unique(f"{chapter.slug}/{short}" if short in taken else short, taken)
                    ] = table
        return tables | dict(self.data_tables)

    def resolve(self, link: Link) -> Target | None:
        """None for a URL, a dead link, or a link to what this edition does not hold."""
        if is_url(link.target):
            return None
        if link.target.startswith("chapter:"):
            return self._own_link(link.target.removeprefix("chapter:"))
        if found := self._index.find(link.target, link.place.file, link.wiki):
            return found
        data = self._data(link.target)
        if link.wiki and not (data and data.chapter):
            return self._index.find_anywhere(link.target, link.place.file) or data
        return data

    def link_text(self, link: Link) -> Inlines:
        """A bare `[[light-sources]]` shows the title of what it names, if that is printed."""
        target = None if link.labelled else self.resolve(link)
        if not (target and target.chapter and target.title):
            return link.content
        typed = plain_text(link.content)
        names = (target.title, *(() if target.node else target.chapter.aliases))
        reads_well = loose_name(typed) in map(loose_name, names) and not {*"-›"} & {*typed}
        return link.content if reads_well else words(target.title)

    def find_table(self, name: str, near: str = "") -> Table | None:
        """By its name in the book, its title, the heading over it, or `Note#^id`."""
        table = self.tables.get(name) or self.data_tables.get(data_name(name.replace("#", " ")))
        if table:
            return table
        spelt = name.replace("^", "#^", 1) if "#" not in name else name
        for target in (self._index.find_anywhere(name, near), self._index.find(spelt, near, True)):
            if target and (table := _table_at(target)):
                return table
        return self._tables_by_title.get(loose_name(name))

    def table_for(self, link: Link) -> Table | None:
        """The table that a cell's link rolls on. A link to a chapter or a section only links."""
        table = self.find_table(link.target, link.place.file) if link.wiki else None
        target = self.resolve(link) if table and not link.draws else None
        if table is None or target is None or isinstance(target.node, Table):
            return table
        names_table = target.node is not None or data_name(link.target) in self.data_tables
        return table if names_table and table.rolling else None

    def picture(self, image: Image) -> str | None:
        path = self.file(image.source, image.place.file)
        return path if path and path.lower().endswith(PICTURE_SUFFIXES) else None

    def file(self, name: str, near: str = "") -> str | None:
        return None if is_url(name) else self._files.find(_FILE_OPTIONS.split(name)[0], near)

    def placement(self, node: Table | Creature) -> Target:
        """Where a table or creature is written, or else first printed."""
        return self._placements.get(_identity(node)) or Target(None, "", node.name, node)

    def names(self) -> list[str]:
        """What links can name, for suggestions."""
        return sorted({*self._index.names(), *self.tables, *self.creatures, *self.recipes})

    def _own_link(self, target: str) -> Target | None:
        """`slug#id`, as Rulepress itself writes."""
        name, _, anchor = target.partition("#")
        chapter = self._by_slug.get(name)
        if chapter is None:
            return None
        node = anchors_of(chapter).by_name.get(anchor)
        return Target(chapter, node.id if node else "", chapter.title, node)

    def _data(self, target: str) -> Target | None:
        name = data_name(target.replace("#", " "))
        if node := self.data_tables.get(name) or self.creatures.get(name):
            return self.placement(node)
        recipe = self.recipes.get(data_name(target.partition("#")[0]))
        return Target(None, "", recipe.title, recipe) if recipe else None

    @cached_property
    def _index(self) -> ChapterIndex:
        return ChapterIndex(self.chapters)

    @cached_property
    def _files(self) -> FileIndex:
        return FileIndex(self.files.paths)

    @cached_property
    def _by_slug(self) -> dict[str, Chapter]:
        return {chapter.slug: chapter for chapter in self.chapters}

    @cached_property
    def _tables_by_title(self) -> dict[str, Table]:
        return {loose_name(t.name): t for t in reversed(list(self.tables.values())) if slug(t.name)}

    @cached_property
    def _placements(self) -> dict[tuple[Place, int, str], Target]:
        placed = (
            (_identity(node), Target(chapter, node.id, node.name, node))
            for chapter in self.chapters
            for node in anchors_of(chapter).ordered
            if isinstance(node, Table | Creature)
        )
        return first_originals(placed)


def _identity(node: Table | Creature) -> tuple[Place, int, str]:
    """The same for a table and its embedded copies, whose ids and hints may differ."""
    first_line = node.rows[0].line if isinstance(node, Table) and node.rows else 0
    label = plain_text(node.columns[-1].label) if isinstance(node, Table) and node.columns else ""
    return node.place, first_line, f"{node.name}\n{label}"


def _table_at(target: Target) -> Table | None:
    """The table itself, or the only or first rollable one under a heading or in a note."""
    if isinstance(target.node, Table):
        return target.node
    if target.chapter is None or not isinstance(target.node, Heading | None):
        return None
    nodes = iter(anchors_of(target.chapter).ordered)
    if target.node:
        next(node for node in nodes if node is target.node)
    tables = []
    for node in nodes:
        if isinstance(node, Heading) and target.node:
            break
        if isinstance(node, Table):
            tables.append(node)
    return next((table for table in tables if table.rolling), tables[0] if tables else None)
