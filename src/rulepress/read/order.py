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

_ORDER_KEYS = ("order", "nav-order", "weight", "sidebar-position")


class Placement(NamedTuple):
    source: ChapterFile
    part: tuple[str, ...]


def arrange(sources: Sequence[ChapterFile], settings: Settings) -> list[Placement]:
    """Ordered by `chapters` in book.yaml, else by front matter, else by name."""
    public = [source for source in sources if not source.chapter.secret]
    # Folders that hold the whole book, such as `docs/`, are not parts of it.
    levels = zip(*(_steps(source)[:-1] for source in public), strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    common = len(shared)
    # A page called `rules.md` or `rules/index.md` speaks for the folder `rules/`.
    heads = {_headed_folder(source): source for source in public}
    folders = {tuple(_steps(s)[:n]) for s in public for n in range(1, len(_steps(s)))}
    by_title = {source.front_matter.get("title"): source for source in public}

    def steps(source: ChapterFile) -> list[str]:
        own = _steps(source)
        is_beside = tuple(own) in folders and not source.chapter.secret
        return [*own, ""] if is_beside else own

    def parents(source: ChapterFile) -> list[ChapterFile]:
        """Jekyll pages in one folder that are nested by `parent`."""
        named = (
            by_title.get(source.front_matter.get(key, "")) for key in ("grand-parent", "parent")
        )
        return [p for p in named if p and steps(p)[:-1] == _steps(source)[:-1] and steps(p)[-1]]

    def position(source: ChapterFile) -> tuple[object, ...]:
        path = steps(source)
        file = source.chapter.file
        listed = (i for i, name in enumerate(settings.chapters) if matches(file, name, True))
        ranks = [
            _rank(path[n], heads.get(tuple(path[: n + 1])), True) for n in range(len(path) - 1)
        ]
        ranks += [_rank(_steps(parent)[-1], parent, False) for parent in parents(source)]
        return next(listed, math.inf), [*ranks, _rank(path[-1], source, False)], file

    def part(source: ChapterFile) -> tuple[str, ...]:
        names = steps(source)[:-1]
        names = names[common:] if names[:common] == shared else names
        named = [source.front_matter.get(key, "") for key in ("part", "section")]
        return tuple(map(_part_title, names)) or tuple(filter(None, named))[:1]

    ordered = sorted(sources, key=position)
    return [Placement(source, part(source)) for source in ordered if not source.is_empty]


def _steps(source: ChapterFile) -> list[str]:
    return source.chapter.file.rsplit(".", 1)[0].split("/")


def _headed_folder(source: ChapterFile) -> tuple[str, ...]:
    steps = _steps(source)
    return tuple(steps[:-1] if steps[-1].lower() in INDEX_NAMES else steps)


def _rank(name: str, page: ChapterFile | None, is_folder: bool) -> tuple[object, ...]:
    orders = (page.front_matter.get(key, "") for key in _ORDER_KEYS) if page else ()
    order = next((float(n) for n in orders if re.fullmatch(r"-?\d{1,9}(\.\d+)?", n)), math.inf)
    if not is_folder and (not name or name.lower() in INDEX_NAMES):
        order = -math.inf
    # Numbered files and folders interleave. Otherwise files lead, and GM folders come last.
    kind = 0 if name[:1].isdigit() else 3 if is_secret_marker(name) else 1 + is_folder
    return order, kind, natural_order(name)


def _part_title(folder: str) -> str:
    title = title_from_name(folder)
    return title.upper() if slug(title) in ("gm", "dm") else title
