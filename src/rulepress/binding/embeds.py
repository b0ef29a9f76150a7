"""Puts the table, creature, recipe or section that an embed names in its place."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulepress import limits
from rulepress.binding.anchors import anchors_of, with_ids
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
        self._tables = tables
        self._index = index
        self._findings = findings
        self._blocks_left = 0

    def expand(self, chapter: Chapter) -> Chapter:
        if not anchors_of(chapter).has_embeds:
            return chapter
        self._blocks_left = limits.EMBEDDED_BLOCKS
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
                yield from self._counted(data, block)
            else:
                yield from self._passage(block, secret, trail, level)

        return rewrite(blocks, place)

    def _counted(self, blocks: Blocks, embed: Embed) -> Blocks:
        self._blocks_left -= 1 + sum(
            len(b.rows) if isinstance(b, Table) else 1 for b in all_blocks(blocks)
        )
        if self._blocks_left < 0:
            message = f"Embeds grow this chapter past {limits.EMBEDDED_BLOCKS:,} blocks and rows."
            raise Refusal(error("limit", embed.place, message, "Link instead of embedding."))
        return blocks

    def _data(self, embed: Embed) -> Blocks | None:
        name, _, field = embed.target.partition("#")
        key = data_name(name)
        if name.lower().endswith(".md"):
            return None
        example = _EXAMPLE.fullmatch(embed.option.strip()) or _EXAMPLE.fullmatch(field)
        recipe = self._book.recipes.get(key)
        if recipe and example:
            shown = "" if _EXAMPLE.fullmatch(field) else field
            return self._recipe_view(RecipeView(key, shown, example[1] or "1", embed.place))
        if tables := self._tables.get(slug(f"{key} {field}")):
            hints = _TABLE_HINTS & set(embed.option.lower().replace(",", " ").split())
            return tuple(replace(table, hints=table.hints | hints) for table in tables)
        if key in self._book.creatures and not field:
            return (self._book.creatures[key],)
        is_field = recipe and field_key(field) in (field_key(f.name) for f in recipe.fields)
        found = self._index.find(embed.target, embed.place.file, by_name=True) if recipe else None
        is_elsewhere = found and found.chapter and found.chapter.file != embed.place.file
        if recipe and (
            not found
            or (is_field and ("_" in field or not is_elsewhere))
            or not (field or is_elsewhere)
        ):
            return self._recipe_view(RecipeView(key, field, None, embed.place))
        sheets = [t for ts in self._tables.values() for t in ts if data_name(t.place.file) == key]
        return tuple(sheets) if sheets and not field else None

    def _recipe_view(self, view: RecipeView) -> Blocks:
        return (
            Secret((view,), place=view.place) if self._book.recipes[view.recipe].secret else view,
        )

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
        copy = _as_copy(self._counted(blocks, embed), level)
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
                return run[index + 1 : index + 2] if isinstance(block, Anchor) else (
                    block,
                ), in_secret
    raise AssertionError("a target's node is in its chapter")


def _as_copy(blocks: Blocks, level: int) -> Blocks:
    """Headings go below the one they are embedded under, and ids are given afresh."""

    def copy(block: Block) -> Iterator[Block]:
        if isinstance(block, Heading):
            yield replace(block, level=block.level + level, id="", hints=frozenset())
        elif not isinstance(block, Anchor):
            yield block

    return rewrite(blocks, copy)
