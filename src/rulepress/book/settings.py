"""What `book.yaml` can say."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulepress.diagnostics import NOWHERE, Place

PAPERS = ("a4", "letter", "a5", "digest")
THEMES = ("classic", "zine", "large-print")


@dataclass(frozen=True, slots=True)
class HandoutOrder:
    """One PDF that every build puts in `gm/handouts/`."""

    recipe: str  # a recipe, a table, or "creatures"
    name: str  # the file's name, less `.pdf`
    count: int | None = None
    seed: str = "1"
    options: Mapping[str, str] = field(default_factory=dict)  # the entry's other keys
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Download:
    file: str
    title: str
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Settings:
    file: str = ""  # where these were read from
    secret: bool = False  # the whole book is the GM's
    title: str = ""
    subtitle: str = ""
    description: str = ""
    version: str = ""
    authors: tuple[str, ...] = ()
    language: str = "en"
    url: str = ""
    paper: str = "a4"
    binding_margin: float = 0  # millimetres
    theme: str = "classic"
    accent: str = ""  # `#rrggbb`, or empty for the theme's own
    text_font: str = ""  # a family's name: installed, or in `theme/fonts/`
    heading_font: str = ""
    cover: str = ""  # a picture in the book, or the name of a bundled icon
    odds: bool = False  # show the odds of every table whose rows are not equally likely
    index: bool | None = None  # None leaves it to the book's length
    chapters: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    unbuilt: tuple[str, ...] = ()  # what another tool does not publish, such as its templates
    # By path, the sections that hold a page in another tool's navigation, and then its title.
    outline: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    public_callouts: frozenset[str] = frozenset()
    line_breaks: bool = False  # a single newline is a line break, as in Obsidian
    handouts: tuple[HandoutOrder, ...] | None = None  # None prints each recipe once
    downloads: tuple[Download, ...] = ()
