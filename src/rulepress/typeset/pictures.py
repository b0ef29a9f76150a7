"""The book's pictures, each scaled for print once, and the size that each is shown at."""

from typing import NamedTuple

from rulepress.binding import Edition
from rulepress.book.inlines import Image
from rulepress.cache import Cache
from rulepress.render.pictures import Picture, remembered_picture

_MOST_PIXELS = 1600  # over 200 to the inch across a page
POINTS_IN_A_PIXEL = 0.75


class Shown(NamedTuple):
    url: str
    width: float  # in points, before it is fitted to the page
    height: float


class Pictures:
    def __init__(self, edition: Edition, cache: Cache) -> None:
        self._cache = cache
        self._edition = edition
        self._by_path: dict[str, Shown | None] = {}
        self.assets: dict[str, bytes] = {}

    def at(self, path: str) -> Shown | None:
        """None for a damaged picture, which `check` reports."""
        if path not in self._by_path:
            self._by_path[path] = self._load(path)
        return self._by_path[path]

    def shown(self, image: Image) -> Shown | None:
        path = self._edition.picture(image)
        found = self.at(path) if path else None
        if found and image.width:
            width = image.width * POINTS_IN_A_PIXEL
            return Shown(found.url, width, found.height * width / found.width)
        return found

    def add(self, picture: Picture) -> str:
        self.assets[picture.url] = picture.data
        return picture.url

    def _load(self, path: str) -> Shown | None:
        picture = remembered_picture(self._edition.files, path, _MOST_PIXELS, self._cache)
        if picture is None:
            return None
        width, height = (max(1, n) * POINTS_IN_A_PIXEL for n in (picture.width, picture.height))
        return Shown(self.add(picture), width, height)


def fitted(shown: Shown, width: float, height: float) -> tuple[float, float]:
    scale = min(1, width / shown.width, height / shown.height)
    return shown.width * scale, shown.height * scale
