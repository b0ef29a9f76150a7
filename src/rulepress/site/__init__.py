"""An edition as a static site that reads without scripts and works from any folder."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from rulepress.binding import Edition
from rulepress.binding.edition import PICTURE_SUFFIXES
from rulepress.cache import Cache
from rulepress.site.assets import Maker, data_script, fixed_assets, site_icon, style_sheet
from rulepress.site.downloads import Attachment
from rulepress.site.pages import Pages
from rulepress.site.search import search_index

__all__ = ["Attachment", "make_site"]


def make_site(
    edition: Edition,
    attachments: Sequence[Attachment],
    cache: Cache,
    *,
    players_site: str | None = None,
) -> Mapping[str, Maker]:
    """Each file's path, and a function that makes its bytes. Nothing is made until asked for.

    With `players_site`, the chapters are not made again: links to them lead to that folder.
    Listing the paths of a book that has pictures renders it, to learn which ones it shows.
    """
    return _Site(Pages(edition, attachments, cache, players_site or ""))


class _Site(Mapping[str, Maker]):
    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        edition = pages.edition
        files: dict[str, Maker] = {"index.html": pages.front}
        for node, recipe in pages.recipes:
            files[node.href] = partial(pages.recipe, node, recipe)
        if not pages.folder:
            for number, node in enumerate(pages.navigation.chapters):
                files[node.href] = partial(pages.chapter, number)
            for node in pages.navigation.parts:
                files[node.href] = partial(pages.part, node)
            files["data/search.js"] = self._search
        for file, path in pages.downloads.items():
            files[path] = partial(edition.files.read_bytes, file)
        files["data/rolls.js"] = self._rolls
        files["assets/site.css"] = lambda: style_sheet(edition.settings.language, pages.theme.css)
        files["assets/icon.svg"] = lambda: site_icon(edition.settings.cover, pages.theme.accent)
        self._known = files | fixed_assets()

    def __getitem__(self, path: str) -> Maker:
        if path in self._known:
            return self._known[path]
        if path in self._pages.pictures.data:  # a page that was just made shows it
            return partial(bytes, self._pages.pictures.data[path])
        if path.startswith(("pictures/", "assets/fonts/")):
            return partial(bytes, self._found[path])
        raise KeyError(path)

    def __iter__(self) -> Iterator[str]:
        return iter([*self._known, *sorted(self._found)])

    def __len__(self) -> int:
        return len(self._known) + len(self._found)

    @cached_property
    def _found(self) -> dict[str, bytes]:
        """The files that are published because a page or the theme turned out to use them."""
        if any(path.lower().endswith(PICTURE_SUFFIXES) for path in self._pages.edition.files.paths):
            self._pages.render_all()
        return self._pages.theme.fonts | self._pages.pictures.data

    def _search(self) -> bytes:
        nodes = self._pages.navigation.chapters
        pages = [(node.href, node.chapter) for node in nodes if node.chapter]
        return data_script("search", search_index(self._pages.edition, pages))

    def _rolls(self) -> bytes:
        self._pages.render_all()
        return data_script("rolls", self._pages.rolls.compiled())
