"""The page and the type scale, in points. The stylesheet and the ruler both read them here."""

from dataclasses import dataclass, replace
from functools import cached_property

from rulepress.book.settings import Settings
from rulepress.render.look import SANS, SERIF

MM = 72 / 25.4

HALF_SHEETS = {"a4": "a5", "letter": "digest", "a5": "a5", "digest": "digest"}
_PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (612.0, 792.0),
    "a5": (148 * MM, 210 * MM),
    "digest": (396.0, 612.0),
}


@dataclass(frozen=True, slots=True)
class Type:
    family: str
    size: float
    leading: float
    bold: bool = False
    italic: bool = False
    capitals: str = ""  # "small" or "all"
    before: float = 0  # space above a heading
    after: float = 0
    rule: float = 0  # the room that a heading's rule takes
    breadth: float = 1  # how much wider than `family` the book's own font runs

    def scaled(self, factor: float) -> "Type":
        return replace(self, size=self.size * factor, leading=self.leading * factor)


@dataclass(frozen=True, slots=True)
class Theme:
    text: Type
    table: Type  # also boxes, stat blocks and the contents
    headings: tuple[Type, ...]  # from the chapter's title down
    label_capitals: str = ""
    most_columns: int = 2


_THEMES = {
    "classic": Theme(
        Type(SERIF, 9.6, 12.5),
        Type(SANS, 9.8, 11.4),
        (
            Type(SERIF, 24, 28, capitals="small", before=22, after=12, rule=6),
            Type(SERIF, 13.5, 16, bold=True, before=13, after=4, rule=2),
            Type(SANS, 12, 13.5, bold=True, capitals="small", before=10, after=1.5),
            Type(SANS, 11, 12.5, bold=True, before=8, after=1),
            Type(SERIF, 9.6, 12.5, bold=True, italic=True, before=7),
        ),
        label_capitals="small",
    ),
    "zine": Theme(
        Type(SANS, 11, 13.2),
        Type(SANS, 10, 12),
        (
            Type(SANS, 36, 36, bold=True, capitals="all", before=26, after=12, rule=12),
            Type(SANS, 15, 16, bold=True, capitals="all", before=16, after=4, rule=6),
            Type(SANS, 12.5, 14, bold=True, before=11, after=2),
            Type(SANS, 10, 13, bold=True, capitals="all", before=9, after=1),
            Type(SANS, 11, 13, bold=True, italic=True, before=7),
        ),
        label_capitals="all",
    ),
    "large-print": Theme(
        Type(SANS, 17, 22),
        Type(SANS, 16, 20),
        (
            Type(SANS, 34, 38, bold=True, before=36, after=16, rule=8),
            Type(SANS, 25, 28, bold=True, before=22, after=6),
            Type(SANS, 20, 24, bold=True, before=17, after=4),
            Type(SANS, 17, 22, bold=True, before=14, after=2),
            Type(SANS, 17, 22, bold=True, italic=True, before=11),
        ),
        most_columns=1,
    ),
}


@dataclass(frozen=True)
class Design:
    theme: Theme
    width: float
    height: float
    top: float
    bottom: float
    side: float  # both sides alike; the join shifts each page away from the binding
    columns: int
    gutter: float = 19

    @cached_property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @cached_property
    def column_width(self) -> float:
        return (self.text_width - self.gutter * (self.columns - 1)) / self.columns

    @cached_property
    def column_height(self) -> float:
        """One line is kept in hand, for text that runs longer than it measured."""
        return self.height - self.top - self.bottom - self.theme.text.leading

    @cached_property
    def gap(self) -> float:
        """Between paragraphs, and inside boxes. Tables and boxes have more around them."""
        return self.theme.text.leading * 0.42

    @cached_property
    def wide_gap(self) -> float:
        return self.theme.text.leading * 0.75

    @cached_property
    def band_gap(self) -> float:
        """Under columns, before a block that crosses the page."""
        return self.theme.text.leading

    @cached_property
    def indent(self) -> float:
        return self.theme.text.size * 1.5

    @cached_property
    def cell_padding(self) -> tuple[float, float]:
        """Above and below, then left and right."""
        return self.theme.table.size * 0.11, self.theme.table.size * 0.36

    @cached_property
    def item_gap(self) -> float:
        return self.theme.text.leading * 0.15

    @cached_property
    def inset(self) -> float:
        """From a box's outer edge to its text."""
        return self.theme.text.size * 0.9

    @cached_property
    def icon(self) -> float:
        return self.theme.table.size * 2.8

    @cached_property
    def small(self) -> Type:
        return self.theme.table.scaled(0.97)

    @cached_property
    def box_title(self) -> Type:
        """Of a table too."""
        size = self.theme.table.size * 1.08
        return Type(SANS, size, size * 1.4, bold=True, capitals=self.theme.label_capitals)

    @cached_property
    def kicker(self) -> Type:
        return self.box_title.scaled(1.1)

    @cached_property
    def creature_name(self) -> Type:
        return replace(self.theme.table.scaled(1.3), bold=True)

    @cached_property
    def subtitle(self) -> Type:
        size = max(self.width * 0.031, self.theme.text.size * 1.25)
        return replace(self.theme.text, size=size, leading=size * 1.25)

    @cached_property
    def listings(self) -> dict[str, Type]:
        """By the kind of line."""
        text, table = self.theme.text, self.theme.table
        return {
            "part": replace(self.kicker, before=text.leading * 1.2, rule=1),
            "chapter": replace(text.scaled(1.12), bold=True, before=text.leading * 0.5, rule=0.3),
            "section": replace(table.scaled(1.04), leading=table.leading * 1.08, rule=0.3),
            "letter": replace(self.creature_name, before=self.gap),
            "term": self.small,
        }

    @cached_property
    def after_numbers(self) -> float:
        """More padding, so that figures set to the right do not touch the next column."""
        return self.theme.table.size * 0.7

    def heading(self, level: int) -> Type:
        return self.theme.headings[min(level, len(self.theme.headings)) - 1]

    def sheets(self, area: float) -> float:
        """Set text as a count of ordinary A4 pages, which is much the same on any paper."""
        return area / (self.theme.text.size * self.theme.text.leading) / 2700


def book_design(settings: Settings, paper: str, binding: float = 0) -> Design:
    theme = _THEMES[settings.theme]
    width, height = _PAPERS[paper]
    if HALF_SHEETS[paper] == paper:
        return Design(theme, width, height, 17 * MM, 14 * MM, 14 * MM + binding / 2, 1)
    side = (17 if theme.most_columns > 1 else 22) * MM + binding / 2
    return Design(theme, width, height, 20 * MM, 15 * MM, side, theme.most_columns)


def reference_design(settings: Settings) -> Design:
    """A full sheet on its side, as a GM's screen takes it."""
    theme = _THEMES[settings.theme]
    height, width = _PAPERS["a4" if HALF_SHEETS[settings.paper] == "a5" else "letter"]
    return Design(theme, width, height, 12 * MM, 9 * MM, 12 * MM, theme.most_columns + 1, 16)
