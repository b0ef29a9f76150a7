"""Finds what a link, an embed or a picture names, in the spellings of the tools GMs use."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from rulepress.binding.anchors import Anchored, anchors_of, loose_name, title_of
from rulepress.book.blocks import Heading
from rulepress.book.model import Chapter
from rulepress.book.names import bare_name, slug
from rulepress.book.recipes import Recipe

Key = TypeVar("Key")
_URL = re.compile(r"(?:https?://|mailto:|tel:)\S", re.IGNORECASE)
_PAGE_ENDING = re.compile(r"(?:/(?:index|readme))?(?:\.(?:md|markdown|html?))?/?$", re.IGNORECASE)
_BREW_PAGE = re.compile(r"^p(?:age-)?\d+-")  # Homebrewery puts the page before a heading's id
_DATA_ENDING = re.compile(r"\.(?:csv|tsv|xlsx|ods|ya?ml)$", re.IGNORECASE)


class Target(NamedTuple):
    chapter: Chapter | None  # None for data that no chapter prints
    anchor: str  # empty for the top of the chapter
    title: str
    node: Anchored | Recipe | None = None


def is_url(target: str) -> bool:
    """Only these kinds of address ever become links."""
    return _URL.match(target) is not None


def data_name(name: str) -> str:
    """The id that `tables/Light Sources.csv` stands for."""
    return slug(_DATA_ENDING.sub("", name.rpartition("/")[2]))


def first_originals(targets: Iterable[tuple[Key, Target]]) -> dict[Key, Target]:
    """The first target of each key, but an embedded copy only where there is no original."""
    originals: dict[Key, Target] = {}
    copies: dict[Key, Target] = {}
    for key, target in targets:
        place = getattr(target.node, "place", None)
        is_copy = place and target.chapter and place.file != target.chapter.file
        (copies if is_copy else originals).setdefault(key, target)
    return copies | originals


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").strip().casefold()


def _page_key(path: str) -> str:
    return _PAGE_ENDING.sub("", "/" + _folded(path).lstrip("/"), count=1)


def _endings(path: str) -> Iterator[str]:
    steps = path.strip("/").split("/")
    return ("/".join(steps[start:]) for start in range(len(steps)))


def _beside(near: str, path: str) -> str:
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(near), path.replace("\\", "/")))


class FileIndex:
    """Pictures and other files: beside the asking file, from the root, or by name anywhere."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._by_ending: dict[str, str] = {}
        for path in sorted(paths, key=lambda path: (path.count("/"), path)):
            for key in ("/" + _folded(path), *_endings(_folded(path))):
                self._by_ending.setdefault(key, path)

    def find(self, name: str, near: str) -> str | None:
        wanted = _folded(name)
        # A site's absolute path may start with a prefix that is no folder of the book.
        looser = _endings(wanted) if wanted.startswith("/") else [wanted.removeprefix("./")]
        keys = (_beside(_folded(near), wanted), "/" + wanted, *looser)
        return next(filter(None, map(self._by_ending.get, keys)), None)


class ChapterIndex:
    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self._chapters = chapters
        self._by_file: dict[str, list[Chapter]] = defaultdict(list)
        for chapter in chapters:
            self._by_file[chapter.file].append(chapter)

    def find(self, target: str, near: str, by_name: bool) -> Target | None:
        """`by_name` is for wikilinks, which may also name a chapter's title or alias."""
        name, _, fragment = target.partition("#")
        if by_name and fragment and (whole := self._chapters_named(target, near, by_name)):
            return Target(whole[0], "", whole[0].title)  # a file's own name may hold a #
        named = (
            self._chapters_named(name, near, by_name) if name.strip() else self._by_file.get(near)
        )
        if not named:
            return None
        return self._within(named, fragment) if fragment else Target(named[0], "", named[0].title)

    def find_anywhere(self, name: str, near: str) -> Target | None:
        """A heading, table or creature of this name: in the asking file, or else in any."""
        found = self._within(self._by_file.get(near, []), name)
        return found or self._anchors.get(slug(name)) or self._anchors.get(loose_name(name))

    def names(self) -> set[str]:
        return {chapter.title for chapter in self._chapters}

    def _chapters_named(self, name: str, near: str, by_name: bool) -> list[Chapter] | None:
        name = name.partition("?")[0] if not by_name else name
        key = _page_key(name)
        keys = [_page_key(_beside(near, name)), key, key.lstrip("/")]
        if name.startswith("/"):
            keys += _endings(key)
        elif name.endswith("/"):  # MkDocs serves each page as a folder
            keys.append(_page_key(_beside(_page_key(near) + "/", name)))
        file = next((self._files[key] for key in keys if key in self._files), None)
        if file is not None:
            return self._by_file[file]
        may_be_alias = by_name or "/" not in name.strip("/") or name.startswith("/")
        spellings = (slug(key), slug(key.rpartition("/")[2]) if name.startswith("/") else "")
        chapter = next(filter(None, map(self._aliases.get, spellings)), None)
        if chapter is None or not may_be_alias:
            return None
        return [chapter] if "split-off" in chapter.hints else self._by_file[chapter.file]

    def _within(self, chapters: list[Chapter], fragment: str) -> Target | None:
        *outer, name = [step for step in fragment.split("#") if step] or [""]
        for chapter in self._likely(chapters, name):
            anchors = anchors_of(chapter)
            node = anchors.by_name.get(slug(name)) or anchors.by_name.get(loose_name(name))
            if node and outer:
                node = _under(anchors.ordered, outer[-1], name) or node
            if node:
                return Target(chapter, node.id, title_of(node), node)
            if loose_name(name) in (loose_name(chapter.title), "top", ""):
                return Target(chapter, "", chapter.title)
        page = _BREW_PAGE.match(fragment)
        return self._within(chapters, fragment[page.end() :][:200]) if page else None

    def _likely(self, chapters: list[Chapter], name: str) -> list[Chapter]:
        """Spares a search through every chapter of a long file that was split."""
        if len(chapters) < 2:
            return chapters
        found = self._anchors.get(slug(name)) or self._anchors.get(loose_name(name))
        titled = self._aliases.get(slug(name))
        likely = [titled, found.chapter if found else None, chapters[0]]
        return [chapter for chapter in likely if chapter and chapter.file == chapters[0].file]

    @cached_property
    def _files(self) -> dict[str, str]:
        files: dict[str, str] = {}
        for file in sorted(filter(None, self._by_file), key=lambda file: file.count("/")):
            for key in (_page_key(file), *_endings(_page_key(file))):
                files.setdefault(key, file)
        return files

    @cached_property
    def _aliases(self) -> dict[str, Chapter]:
        stems = [(posixpath.splitext(posixpath.basename(c.file))[0], c) for c in self._chapters]
        names = [
            *((name, c) for stem, c in stems for name in (stem, bare_name(stem))),
            *((name, c) for c in self._chapters for name in (c.title, *c.aliases)),
        ]
        return {slug(name): chapter for name, chapter in reversed(names) if slug(name)}

    @cached_property
    def _anchors(self) -> dict[str, Target]:
        return first_originals(
            (name, Target(chapter, node.id, title_of(node), node))
            for chapter in self._chapters
            for name, node in anchors_of(chapter).by_name.items()
        )


def _under(nodes: list[Anchored], outer: str, name: str) -> Anchored | None:
    """For `Note#Outer#Name`, the first heading of that name after the outer one."""
    headings = (node for node in nodes if isinstance(node, Heading))
    next((h for h in headings if loose_name(title_of(h)) == loose_name(outer)), None)
    return next((h for h in headings if loose_name(title_of(h)) == loose_name(name)), None)
