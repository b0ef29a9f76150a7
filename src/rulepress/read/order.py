"""Puts chapters in order and in parts. Only public chapters decide where others go."""

import math
import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from rulepress.book.markers import is_secret_marker
from rulepress.book.names import natural_order, slug, title_from_name
from rulepress.book.settings import Settings
from rulepress.read.chapters import INDEX_NAMES, ChapterFile
from rulepress.read.selection import matches

Steps = tuple[str, ...]  # a page's folders, then its name: "" for the page that opens its folder

_ORDER_KEYS = ("order", "nav-order", "weight", "sidebar-position")
_HOME = (("Home",), ("home",))
_CONTAINERS = ("docs", "pages", "content")  # where site tools keep pages; they are no parts


class Placement(NamedTuple):
    source: ChapterFile
    part: tuple[str, ...]


class _Rank(NamedTuple):
    order: float
    kind: int
    name: tuple[str | int, ...]


def arrange(sources: Sequence[ChapterFile], settings: Settings) -> list[Placement]:
    """Ordered by `chapters` in book.yaml, else by front matter, else by name."""
    pages = _Pages([source for source in sources if not source.chapter.secret])

    def position(source: ChapterFile) -> tuple[float, list[_Rank], str]:
        file = source.chapter.file
        listed = (i for i, name in enumerate(settings.chapters) if matches(file, name, True))
        return next(listed, math.inf), pages.ranks(source), file

    def part(source: ChapterFile) -> tuple[str, ...]:
        if titles := settings.outline.get(source.chapter.file):
            return titles[:-1]
        named = filter(None, map(source.front_matter.get, ("part", "section")))
        return tuple(map(_part_title, pages.parts(source))) or tuple(named)[:1]

    return [Placement(s, part(s)) for s in sorted(sources, key=position) if not s.is_empty]


class _Pages:
    def __init__(self, public: list[ChapterFile]) -> None:
        paths = [_path(source) for source in public]
        self._folders = {path[:n] for path in paths for n in range(1, len(path))}
        self._by_steps = {self._steps(source): source for source in public}
        self._by_title = {source.front_matter.get("title"): source for source in public}
        levels = map(set, zip(*(steps[:-1] for steps in self._by_steps), strict=False))
        self._shared = tuple(names.pop() for names in takewhile(lambda n: len(n) == 1, levels))

    def parts(self, source: ChapterFile) -> Steps:
        """Its folders, less those that hold the whole book."""
        folders, count = self._steps(source)[:-1], len(self._shared)
        return folders[count:] if folders[:count] == self._shared else folders

    def ranks(self, source: ChapterFile) -> list[_Rank]:
        *folders, name = steps = self._steps(source)
        heads = (self._by_steps.get((*steps[: n + 1], "")) for n in range(len(folders)))
        return [
            *(
                _rank(folder, head, is_folder=True)
                for folder, head in zip(folders, heads, strict=True)
            ),
            *(_rank(self._steps(parent)[-1], parent) for parent in self._parents(source)),
            _rank(name, source),
        ]

    def _steps(self, source: ChapterFile) -> Steps:
        """`rules.md`, `rules/index.md` and `rules/rules.md` each open the folder `rules/`."""
        path = _path(source)
        if path in self._folders and not source.chapter.secret:
            return (*path, "")
        opens = path[-1].lower() in INDEX_NAMES or path[-1:] == path[-2:-1]
        return (*path[:-1], "") if opens or path in _HOME else path

    def _parents(self, source: ChapterFile) -> list[ChapterFile]:
        """Jekyll pages in one folder that are nested by `parent`."""
        titles = (source.front_matter.get(key, "") for key in ("grand-parent", "parent"))
        folders = self._steps(source)[:-1]
        parents = filter(None, map(self._by_title.get, titles))
        return [p for p in parents if (steps := self._steps(p))[:-1] == folders and steps[-1]]


def _path(source: ChapterFile) -> Steps:
    first, *rest = source.chapter.file.rsplit(".", 1)[0].split("/")
    return tuple(rest) if rest and first.lstrip("_") in _CONTAINERS else (first, *rest)


def _rank(name: str, page: ChapterFile | None, *, is_folder: bool = False) -> _Rank:
    orders = (page.front_matter.get(key, "") for key in _ORDER_KEYS) if page else ()
    order = next((float(n) for n in orders if re.fullmatch(r"-?\d{1,9}(\.\d+)?", n)), math.inf)
    # Numbered files and folders interleave. Otherwise files lead, and GM folders come last.
    kind = 0 if name[:1].isdigit() else 3 if is_secret_marker(name) else 1 + is_folder
    return _Rank(order if name else -math.inf, kind, natural_order(name))


def _part_title(folder: str) -> str:
    title = title_from_name(folder)
    return title.upper() if slug(title) in ("gm", "dm") else title
