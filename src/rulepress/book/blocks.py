"""The blocks that chapters are made of."""

from dataclasses import dataclass
from typing import Literal

from rulepress.book.inlines import Image, Inlines
from rulepress.book.tables import Table
from rulepress.diagnostics import NOWHERE, Place


@dataclass(frozen=True, slots=True)
class Heading:
    level: int  # in a bound chapter, 2 to 6: the chapter's title is the only level 1
    content: Inlines
    place: Place = NOWHERE
    id: str = ""  # the author's own, until binding gives every heading one, unique in its chapter
    hints: frozenset[str] = frozenset()  # reference: its section goes on the quick-reference sheet


@dataclass(frozen=True, slots=True)
class Paragraph:
    content: Inlines
    place: Place = NOWHERE
    id: str = ""  # Obsidian's `^block-id`, less the caret


@dataclass(frozen=True, slots=True)
class ListItem:
    blocks: "Blocks"
    number: int | None = None  # as typed, so that a duplicate can be seen
    checked: bool | None = None  # None unless it is a task
    line: int = 0
    withheld: bool = False  # cut for players; it keeps its place in case the list is rolled


@dataclass(frozen=True, slots=True)
class ListBlock:
    items: tuple[ListItem, ...]
    ordered: bool = False
    place: Place = NOWHERE
    id: str = ""
    marker: str = ""  # as Table.marker: the author's die for a list to roll on, or "none"


@dataclass(frozen=True, slots=True)
class Definition:
    term: Inlines
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class DefinitionList:
    items: tuple[Definition, ...]


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class Callout:
    kind: str  # note, tip, warning, example, quote, read-aloud, statblock, or one the book lists
    blocks: "Blocks"
    title: Inlines = ()
    folded: bool | None = None  # None when it does not fold
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Secret:
    """Matter for the GM alone."""

    blocks: "Blocks"
    title: Inlines = ()
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Region:
    """Blocks that the author wants across the page, in one column, or on the reference sheet."""

    kind: Literal["wide", "one-column", "reference"]
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class Break:
    kind: Literal["rule", "column", "page"]


@dataclass(frozen=True, slots=True)
class CodeBlock:
    text: str
    language: str = ""


@dataclass(frozen=True, slots=True)
class Figure:
    """A picture alone in its paragraph."""

    image: Image
    caption: Inlines = ()


@dataclass(frozen=True, slots=True)
class Anchor:
    """A link target with nothing to print, such as `<a name="x">` or a callout's block id."""

    id: str


@dataclass(frozen=True, slots=True)
class Trait:
    label: str
    content: Inlines
    group: str = ""  # "Actions", say


@dataclass(frozen=True, slots=True)
class Creature:
    """A stat block for any game, from `creatures/` or a `statblock` fence."""

    name: str
    place: Place = NOWHERE
    id: str = ""
    subtitle: Inlines = ()  # aliases, or size and kind
    stats: tuple[Trait, ...] = ()  # short values, set in a row: HD 2, AC +1
    traits: tuple[Trait, ...] = ()  # longer ones, a paragraph each
    description: Inlines = ()
    picture: Image | None = None
    icon: str = ""  # the name of a bundled icon
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Embed:
    """`![[target|option]]`. Binding puts what it names in its place."""

    target: str
    option: str = ""
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class RecipeView:
    """A bound `![[recipe#field]]`, which prints a formula, or `![[recipe|example 7]]`."""

    recipe: str
    field: str = ""  # empty for every field
    seed: str | None = None  # set for a worked example
    place: Place = NOWHERE


Block = (
    Heading
    | Paragraph
    | ListBlock
    | DefinitionList
    | Quote
    | Callout
    | Secret
    | Region
    | Break
    | CodeBlock
    | Figure
    | Anchor
    | Table
    | Creature
    | Embed
    | RecipeView
)
Blocks = tuple[Block, ...]
