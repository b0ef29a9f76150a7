"""What an edition says, less its formatting: sentences and rows, under their headings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from rulepress.binding import Edition
from rulepress.book.blocks import (
    Block,
    Callout,
    CodeBlock,
    Creature,
    DefinitionList,
    Figure,
    Heading,
    Paragraph,
    RecipeView,
    Secret,
)
from rulepress.book.inlines import Code, Inlines, LineBreak, Link, Note, SecretText, Styled, Text
from rulepress.book.model import Chapter
from rulepress.book.recipes import Field, Recipe
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, nested_inlines, own_text

_SENTENCE_END = re.compile(
    r"(?<=[^\W\d][.!?…])\s+|(?<=[\d)\"”’»][.!?…])\s+(?=\D)|(?<=[.!?…][\"”’»)])\s+|(?<=[。！？])"
)
_FIELD_RULES = ("when", "count", "column", "row", "die", "modifier")


@dataclass
class Grid:
    """A table, or a creature or recipe as rows of a label and a value."""

    kind: str  # table, creature or recipe
    name: str
    columns: list[str]
    rows: list[list[str]]
    die: str = ""
    keys: int = 0  # how many leading columns hold the roll
    link: str = field(default="", compare=False)  # where it is in the book today; never recorded


@dataclass
class Section:
    path: list[str]  # its chapter's title, then the headings down to its own
    rules: list[str] = field(default_factory=list)  # one sentence each
    grids: list[Grid] = field(default_factory=list)
    link: str = field(default="", compare=False)


Snapshot = list[Section]


def snapshot(edition: Edition) -> Snapshot:
    # The GM's appendix of unused data is no place in the book: that data is recorded below.
    kept = tuple(c for c in edition.chapters if not (c.role == "appendix" and c.secret))
    edition = replace(edition, chapters=kept) if kept != edition.chapters else edition
    reader = _Reader(edition)
    written = (chapter for chapter in edition.chapters if chapter.role != "changes")
    sections = [section for chapter in written for section in reader.sections(chapter)]
    if edition.audience == "gm":
        data: list[Table | Creature] = [*edition.data_tables.values(), *edition.creatures.values()]
        grids = [reader.grid(item, "") for item in data if not edition.placement(item).chapter]
        grids += [_recipe_grid(recipe) for recipe in edition.recipes.values()]
        sections.append(Section([], grids=grids))
    return sections


class _Reader:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def sections(self, chapter: Chapter) -> list[Section]:
        page = f"chapter:{chapter.slug}#"
        sections = [Section([chapter.title], link=page)]
        for block in self._blocks(chapter):
            section = sections[-1]
            if isinstance(block, Heading):
                path = [*section.path[: block.level - 1], self.text(block.content)]
                sections.append(Section(path, link=page + block.id))
            elif isinstance(block, Table | Creature):
                section.grids.append(self.grid(block, page + block.id))
            else:
                section.rules += self._sentences(block)
        return sections

    def grid(self, item: Table | Creature, link: str) -> Grid:
        if isinstance(item, Creature):
            labelled = [(trait.label, trait.content) for trait in item.stats + item.traits]
            labelled += [("Subtitle", item.subtitle), ("Description", item.description)]
            rows = [[label, self.text(content)] for label, content in labelled if content]
            return Grid("creature", item.name, ["", ""], rows, link=link)
        is_gm = self.edition.audience == "gm"
        shown = [i for i, column in enumerate(item.columns) if column.printed or is_gm]
        columns = [self.text(item.columns[i].label) for i in shown]
        rows = [
            [self.text(row.cells[i]) for i in shown] for row in item.rows if is_gm or not row.secret
        ]
        keys = item.rolling.key_columns if item.rolling else 0
        die = item.rolling.die if item.rolling and keys else ""
        return Grid("table", item.name, columns, rows, die, keys, link)

    def text(self, content: Inlines) -> str:
        return " ".join("".join(self._pieces(content)).split())

    def _pieces(self, content: Inlines) -> Iterator[str]:
        for node in content:
            if isinstance(node, Text | Code):
                yield node.text
            elif isinstance(node, Link):
                yield from self._pieces(self.edition.link_text(node))
            elif isinstance(node, Styled | SecretText):
                yield from self._pieces(node.content)
            elif isinstance(node, LineBreak):
                yield " "

    def _sentences(self, block: Block) -> Iterable[str]:
        if isinstance(block, CodeBlock):
            return filter(None, map(str.strip, block.text.splitlines()))
        if isinstance(block, DefinitionList):
            return [f"{self.text(item.term)}:" for item in block.items]
        runs = [block.caption] if isinstance(block, Figure) else own_text(block)
        if isinstance(block, Paragraph | Callout | Secret):
            runs += [n.content for run in runs for n in nested_inlines(run) if isinstance(n, Note)]
        return [
            sentence for run in runs for sentence in _SENTENCE_END.split(self.text(run)) if sentence
        ]

    def _blocks(self, chapter: Chapter) -> Iterator[Block]:
        for block in all_blocks(chapter.blocks):
            if not isinstance(block, RecipeView):
                yield block
            # A worked example is no rule, and the GM's snapshot holds every recipe whole.
            elif block.seed is None and self.edition.audience == "players":
                from rulepress.roll.views import recipe_view

                yield from all_blocks(recipe_view(self.edition, block))


def _recipe_grid(recipe: Recipe) -> Grid:
    rows = [[item.name, _formula(item)] for item in recipe.fields]
    return Grid("recipe", recipe.title, ["", ""], rows)


def _formula(item: Field) -> str:
    rules = [f"{name}: {value}" for name in _FIELD_RULES if (value := getattr(item, name))]
    switches = [name for name in ("unique", "deal") if getattr(item, name)]
    roll = item.roll.removeprefix("=").strip() or ", ".join(item.choices)
    return "; ".join([roll, *rules, *switches])
