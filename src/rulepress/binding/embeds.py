"""Puts the table, creature, recipe or section that an embed names in its place."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulepress import limits
from rulepress.binding.anchors import Anchored, anchors_of, with_ids
from rulepress.binding.index import ChapterIndex, Target, data_name
from rulepress.book.blocks import (
    Anchor,
    Block,
    Blocks,
    Creature,
    Embed,
    Heading,
    RecipeView,
    Secret,
)
from rulepress.book.inlines import words
from rulepress.book.model import Book, Chapter
from rulepress.book.names import slug
from rulepress.book.recipes import field_key
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, rewrite, section, sibling_runs
from rulepress.diagnostics import Finding, Refusal, did_you_mean, error, warning

_EXAMPLE = re.compile(r"example(?:\s+(\S+))?", re.IGNORECASE)
_TABLE_HINTS = frozenset({"wide", "narrow", "odds", "grid", "reference"})


class Embedder:
    def __init__(
        self,
        book: Book,
        tables: Mapping[str, tuple[Table, ...]],
        index: ChapterIndex,
        findings: list[Finding],
    ) -> None:
        self._book = book
        sheets = defaultdict(list)  # a workbook's name stands for all its sheets
        for table in (table for group in tables.values() for table in group):
            sheets[data_name(table.place.file)].append(table)
        self._tables: Mapping[str, Sequence[Table]] = {**sheets, **tables}
        self._index = index
        self._findings = findings
        self._blocks_left = 0
        self._own_ids: set[str] = set()

    def expand(self, chapter: Chapter) -> Chapter:
        if not anchors_of(chapter).has_embeds:
            return chapter
        self._blocks_left = limits.EMBEDDED_BLOCKS
        self._own_ids = {node.id for node in anchors_of(chapter).ordered}
        try:
            blocks = self._expanded(chapter.blocks, chapter.secret, ((chapter.file, ""),), 1)
        except Refusal as refusal:
            self._findings += refusal.findings
            blocks = rewrite(chapter.blocks, lambda b: () if isinstance(b, Embed) else (b,))
        return replace(chapter, blocks=with_ids(blocks))

    def _expanded(
        self, blocks: Blocks, secret: bool, trail: tuple[tuple[str, str], ...], level: int
    ) -> Blocks:
        def place(block: Block) -> Iterator[Block]:
            nonlocal level
            if isinstance(block, Heading):
                level = block.level
            if not isinstance(block, Embed):
                yield block
            elif (data := self._data(block)) is not None:
                yield from self._copy(data, block, level)
            else:
                yield from self._passage(block, secret, trail, level)

        return rewrite(blocks, place)

    def _copy(self, blocks: Blocks, embed: Embed, level: int) -> Blocks:
        """Headings go below the one they are embedded under. No id is taken from the chapter."""
        self._blocks_left -= 1 + sum(
            len(b.rows) if isinstance(b, Table) else 1 for b in all_blocks(blocks)
        )
        if self._blocks_left < 0:
            message = f"Embeds grow this chapter past {limits.EMBEDDED_BLOCKS:,} blocks and rows."
            raise Refusal(error("limit", embed.place, message, "Link instead of embedding."))

        def copy(block: Block) -> Iterator[Block]:
            if isinstance(block, Heading):
                yield replace(block, level=block.level + level, id="", hints=frozenset())
            elif isinstance(block, Anchor):
                return
            elif isinstance(block, Anchored) and block.id in self._own_ids:
                yield replace(block, id="")
            else:
                yield block

        return rewrite(blocks, copy)

    def _data(self, embed: Embed) -> Blocks | None:
        """What a file in `tables/`, `creatures/` or `recipes/` gives, if the embed names one."""
        name, _, field = embed.target.partition("#")
        key = data_name(name)
        if name.lower().endswith(".md"):
            return None
        view = self._recipe_view(embed, key, field)
        if not view or view.seed is None:  # only a recipe has examples
            if tables := self._tables.get(slug(f"{key} {field}")):
                hints = _TABLE_HINTS & set(embed.option.lower().replace(",", " ").split())
                return tuple(replace(table, hints=table.hints | hints) for table in tables)
            if key in self._book.creatures and not field:
                return (self._book.creatures[key],)
        if view and self._book.recipes[key].secret:
            return (Secret((view,), place=view.place),)
        return (view,) if view else None

    def _recipe_view(self, embed: Embed, key: str, field: str) -> RecipeView | None:
        recipe = self._book.recipes.get(key)
        if recipe is None:
            return None
        if example := _EXAMPLE.fullmatch(field):
            return RecipeView(key, "", example[1] or "1", embed.place)
        if example := _EXAMPLE.fullmatch(embed.option.strip()):
            return RecipeView(key, field, example[1] or "1", embed.place)
        # A recipe often shares its name with a chapter, and a field with a heading there.
        note = self._index.find(embed.target, embed.place.file, by_name=True)
        is_here = note and note.chapter and note.chapter.file == embed.place.file
        is_field = not field or field_key(field) in (field_key(f.name) for f in recipe.fields)
        means_recipe = not note or (is_field and (is_here or "_" in field))
        return RecipeView(key, field, None, embed.place) if means_recipe else None

    def _passage(
        self, embed: Embed, secret: bool, trail: tuple[tuple[str, str], ...], level: int
    ) -> Blocks:
        target = self._index.find(embed.target, embed.place.file, by_name=True)
        target = target or self._table_or_creature(embed)
        if target is None or target.chapter is None:
            known = {
                *self._index.names(),
                *self._tables,
                *self._book.creatures,
                *self._book.recipes,
            }
            hint = did_you_mean(
                embed.target, sorted(known), "Name a table, creature, note or heading."
            )
            message = f"There is nothing called “{embed.target}” to embed."
            self._findings.append(warning("broken-embed", embed.place, message, hint))
            return ()
        step = target.chapter.file, target.anchor
        if step in trail:
            message = f"“{embed.target}” ends up embedding itself, so it is left out here."
            self._findings.append(warning("reference-loop", embed.place, message, "Use a link."))
            return ()
        if len(trail) > limits.EMBED_DEPTH:
            message = f"Embeds nest more than {limits.EMBED_DEPTH} deep here."
            raise Refusal(error("limit", embed.place, message, "Link instead of embedding."))
        blocks, is_secret = _passage_of(target)
        copy = self._copy(blocks, embed, level)
        copy = self._expanded(copy, secret or is_secret, (*trail, step), level)
        return (Secret(copy, place=embed.place),) if is_secret and not secret else copy

    def _table_or_creature(self, embed: Embed) -> Target | None:
        found = self._index.find_anywhere(embed.target, embed.place.file)
        return found if found and isinstance(found.node, Table | Creature) else None


def _passage_of(target: Target) -> tuple[Blocks, bool]:
    """The blocks that a target stands for, and whether they lie in GM matter."""
    chapter = target.chapter
    assert chapter is not None
    if target.node is None:
        return (Heading(1, words(chapter.title)), *chapter.blocks), chapter.secret
    for run, in_secret in sibling_runs(chapter.blocks, chapter.secret):
        for index, block in enumerate(run):
            if block is target.node:
                if isinstance(block, Heading):
                    return section(run, index), in_secret
                start = index + isinstance(block, Anchor)  # it stands before what it names
                return run[start : start + 1], in_secret
    raise AssertionError("a target's node is in its chapter")
