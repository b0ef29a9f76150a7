"""The pictures that pages show. One is published only because a page asked for it."""

from typing import NamedTuple

from rulepress.book.model import Files
from rulepress.cache import Cache
from rulepress.render.pictures import remembered_picture

_MOST_PIXELS = 1600


class Published(NamedTuple):
    path: str
    width: int
    height: int


class Pictures:
    def __init__(self, files: Files, cache: Cache) -> None:
        self.data: dict[str, bytes] = {}  # by published path
        self._files = files
        self._cache = cache
        self._published: dict[str, Published | None] = {}

    def publish(self, path: str) -> Published | None:
        """None for a damaged picture, which `check` reports."""
        if path not in self._published:
            picture = remembered_picture(self._files, path, _MOST_PIXELS, self._cache)
            self._published[path] = None
            if picture:
                self.data[picture.url] = picture.data
                self._published[path] = Published(picture.url, picture.width, picture.height)
        return self._published[path]
