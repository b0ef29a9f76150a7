"""A book and its chapters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Literal, Protocol, Self, TypeVar
from weakref import WeakKeyDictionary

from rulepress.book.blocks import Blocks, Creature
from rulepress.book.recipes import Recipe
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.diagnostics import Finding

Result = TypeVar("Result")


class Files(Protocol):
    """The one door to a book's files. Paths are relative, with forward slashes."""

    @property
    def paths(self) -> frozenset[str]:
        """Every file that may be read."""

    def read_bytes(self, path: str) -> bytes:
        """Raises Refusal for a path that is not in `paths`, or a file past the limits."""

    def read_text(self, path: str, findings: list[Finding] | None = None) -> str:
        """`findings` is told when the encoding is in doubt."""

    def only(self, paths: frozenset[str]) -> Self:
        """A narrower door."""


# Chapters compare by identity, so that work done on one can be remembered cheaply.
@dataclass(frozen=True, eq=False)
class Chapter:
    file: str  # empty for a chapter that Rulepress writes
    title: str
    blocks: Blocks  # less the title's heading
    slug: str = ""  # given by binding: unique in the edition, safe as a file name and in a URL
    part: tuple[str, ...] = ()  # the titles of the parts that hold it, outermost first
    aliases: tuple[str, ...] = ()  # other names and paths that links may use
    language: str = ""  # when it differs from the book's
    secret: bool = False
    run_on: bool = False  # one of many short notes: in print, a section under a shared title
    hints: frozenset[str] = frozenset()  # one-column, reference
    role: Literal["text", "appendix", "changes"] = "text"


def per_chapter(work: Callable[[Chapter], Result]) -> Callable[[Chapter], Result]:
    """Remembers a result for as long as its chapter lives. It must not hold that chapter."""
    results: WeakKeyDictionary[Chapter, Result] = WeakKeyDictionary()

    @wraps(work)
    def remembered(chapter: Chapter) -> Result:
        if chapter not in results:
            results[chapter] = work(chapter)
        return results[chapter]

    return remembered


@dataclass(frozen=True, eq=False)
class Book:
    name: str  # the folder's name, which names the PDF
    settings: Settings
    files: Files
    chapters: tuple[Chapter, ...]
    tables: Mapping[str, Table]  # from data files, by id
    creatures: Mapping[str, Creature]
    recipes: Mapping[str, Recipe]
