"""A folder, or one Markdown file, as a Book."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from rulepress.book.blocks import Creature, Embed
from rulepress.book.markers import is_secret_marker, marker_in_name, marker_in_path
from rulepress.book.model import Book, Chapter
from rulepress.book.names import slug, title_from_name
from rulepress.book.recipes import Recipe
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks
from rulepress.diagnostics import Finding, Place, Refusal, error, warning
from rulepress.read import selection
from rulepress.read.chapters import INDEX_NAMES, ChapterFile, read_chapter
from rulepress.read.creatures import read_creatures
from rulepress.read.files import BookFiles, book_name, list_files
from rulepress.read.order import arrange
from rulepress.read.other_tools import default_settings, is_vault
from rulepress.read.recipes import read_recipe
from rulepress.read.secret_cells import mark_secret_cells
from rulepress.read.settings import read_settings
from rulepress.read.tables import TABLE_SUFFIXES, read_tables

Item = TypeVar("Item")
Named = TypeVar("Named", Table, Creature, Recipe)
FileReader = Callable[[BookFiles, str, list[Finding]], list[Item]]
_YAML = (".yaml", ".yml")


def read_book(source: Path) -> tuple[Book, list[Finding]]:
    return BookReader(source).read()


class BookReader:
    """Reads a book, and on later calls parses again only the files that changed."""

    def __init__(self, source: Path) -> None:
        self.source = source
        self._parsed: dict[str, tuple[object, list[Any], list[Finding]]] = {}
        self._placed: dict[str, tuple[object, Chapter]] = {}

    def read(self) -> tuple[Book, list[Finding]]:
        """The book holds what could be read. Raises Refusal only when there is no book at all."""
        findings: list[Finding] = []
        files, settings = self._open(findings)
        lone = self.source.is_file()
        paths = (
            [self.source.name] if lone else selection.chapter_paths(files.paths, settings, findings)
        )
        if not paths and not any(path.startswith(("tables/", "recipes/")) for path in files.paths):
            hint = "A book is a folder with a .md file in it. Start one with: rulepress new FOLDER"
            raise Refusal(
                *findings, error("no-book", Place(), f"“{self.source}” holds no Markdown.", hint)
            )
        sources = self._chapter_files(files, paths, settings, findings)
        chapters = self._chapters(sources, settings)

        def read_all(paths: Iterable[str], read: FileReader[Named]) -> dict[str, Named]:
            items = [item for path in paths for item in self._parse(files, path, read, findings)]
            return _by_id(items, settings, findings)

        def within(folder: str, suffixes: Iterable[str]) -> list[str]:
            found = selection.data_paths(files.paths, folder, suffixes, settings)
            # The folders around a lone file may hold other books.
            return [p for p in found if not lone or p.lower().startswith((f"{folder}/", "gm/"))]

        table_paths = sorted(
            {*within("tables", TABLE_SUFFIXES), *_embedded_sheets(files, chapters)}
        )
        findings += _unclear_folders([*paths, *table_paths])
        name = book_name(self.source)
        book = Book(
            name=name,
            settings=_with_book_title(settings, sources, name),
            files=files,
            chapters=chapters,
            tables=read_all(table_paths, _read_table_file),
            creatures=read_all(within("creatures", _YAML), read_creatures),
            recipes=read_all(within("recipes", _YAML), _read_recipe_file),
        )
        return book, findings

    def _open(self, findings: list[Finding]) -> tuple[BookFiles, Settings]:
        lone = self.source.is_file()
        files = list_files(self.source, findings)
        configuration = files.only(frozenset()) if lone else files
        try:
            settings = read_settings(
                configuration, default_settings(self.source, configuration), findings
            )
        except Refusal as refusal:
            findings += refusal.findings
            settings = Settings()
        return files.only(selection.not_excluded(files.paths, settings, findings)), settings

    def _parse(
        self,
        files: BookFiles,
        path: str,
        read: FileReader[Item],
        findings: list[Finding],
        options: object = None,
    ) -> list[Item]:
        stamp = files.stamp(path), options
        if path not in self._parsed or self._parsed[path][0] != stamp:
            found: list[Finding] = []
            try:
                self._parsed[path] = stamp, read(files, path, found), found
            except Refusal as refusal:
                self._parsed[path] = None, [], [*found, *refusal.findings]
        _, items, found = self._parsed[path]
        findings += found
        return items

    def _chapter_files(
        self, files: BookFiles, paths: list[str], settings: Settings, findings: list[Finding]
    ) -> list[ChapterFile]:
        in_vault = is_vault(self.source)

        def read(files: BookFiles, path: str, found: list[Finding]) -> list[ChapterFile]:
            text = files.read_text(path, found)
            if text.startswith(selection.OWN_OUTPUT) and self.source.is_dir():
                return []
            source = read_chapter(text, path, settings, in_vault, found)
            return [] if "excalidraw-plugin" in source.front_matter else [source]

        options = (
            settings.line_breaks,
            settings.public_callouts,
            settings.secret,
            in_vault,
            settings.outline,
        )
        sources = [s for path in paths for s in self._parse(files, path, read, findings, options)]
        if not any(source.published for source in sources):
            return sources
        # Where some notes say `publish: true`, only those are public.
        return [
            s if s.published else replace(s, chapter=replace(s.chapter, secret=True))
            for s in sources
        ]

    def _chapters(self, sources: list[ChapterFile], settings: Settings) -> tuple[Chapter, ...]:
        is_whole_book = sum(not source.chapter.secret for source in sources) == 1
        chapters = []
        for source, part in arrange(sources, settings):
            chapter = source.chapter
            hints = chapter.hints | (
                {"whole-book"} if is_whole_book and not chapter.secret else set()
            )
            # An unchanged chapter stays the same object, which spares binding it again.
            state = id(source.front_matter), source.front_matter, chapter.secret, part, hints
            if chapter.file not in self._placed or self._placed[chapter.file][0] != state:
                self._placed[chapter.file] = state, replace(chapter, part=part, hints=hints)
            chapters.append(self._placed[chapter.file][1])
        return tuple(chapters)


def _unclear_folders(paths: list[str]) -> list[Finding]:
    named = {marker_in_path(path): path for path in reversed(paths)}
    hint = "Name the folder gm, or if players may read it, give it another name."
    return [
        warning(
            "unclear-secret",
            Place(path),
            f"The folder “{name}” looks like the GM's, so it stays hidden.",
            hint,
        )
        for name, path in reversed(named.items())
        if name and not is_secret_marker(name) and not marker_in_name(name)
    ]


def _read_table_file(files: BookFiles, path: str, findings: list[Finding]) -> list[Table]:
    return [mark_secret_cells(table, findings) for table in read_tables(files, path, findings)]


def _read_recipe_file(files: BookFiles, path: str, findings: list[Finding]) -> list[Recipe]:
    recipe = read_recipe(files, path, findings)
    return [recipe] if recipe else []


def _embedded_sheets(files: BookFiles, chapters: Iterable[Chapter]) -> list[str]:
    """Spreadsheets outside `tables/` are tables only when a chapter embeds them."""
    suffixes = tuple(suffix for suffix in TABLE_SUFFIXES if suffix not in _YAML)
    sheets = [path for path in files.paths if path.lower().endswith(suffixes)]
    if not sheets:
        return []
    blocks = (block for chapter in chapters for block in all_blocks(chapter.blocks))
    embedded = {
        slug(PurePosixPath(b.target.split("#")[0]).name) for b in blocks if isinstance(b, Embed)
    }
    names = {path: PurePosixPath(path) for path in sheets}
    return [path for path, name in names.items() if {slug(name.name), slug(name.stem)} & embedded]


def _by_id(items: list[Named], settings: Settings, findings: list[Finding]) -> dict[str, Named]:
    by_id: dict[str, Named] = {}
    for item in items:
        if item.id in by_id:
            message = f"“{item.id}” is also the name of {by_id[item.id].place.file}."
            findings.append(error("duplicate-id", item.place, message, "Rename or delete one."))
        is_secret = settings.secret or marker_in_path(item.place.file)
        by_id.setdefault(item.id, replace(item, secret=True) if is_secret else item)
    return by_id


def _with_book_title(settings: Settings, sources: list[ChapterFile], name: str) -> Settings:
    """With no title given, the book is named by its only or front page, or else its folder."""
    public = [source for source in sources if not source.chapter.secret]
    at_top = [source for source in public if "/" not in source.chapter.file]
    heads_all = len(at_top) == 1 and all(
        source.chapter.file.startswith(at_top[0].chapter.file.removesuffix(".md"))
        for source in public
    )
    fronts = (
        public
        if len(public) == 1
        else [s for s in at_top if heads_all or s.chapter.file.lower() == "index.md"]
    )
    front = fronts[0] if fronts else None
    found = (front.front_matter.get("title") or front.chapter.title) if front else ""
    is_telling = found and slug(found) not in (*INDEX_NAMES, "home")
    return replace(
        settings,
        title=settings.title or (found if is_telling else title_from_name(name)),
        description=settings.description
        or (front.front_matter.get("description", "") if front else ""),
    )
