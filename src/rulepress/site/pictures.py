"""The pictures that pages show. One is published only because a page asked for it."""

import json
from functools import cache
from typing import NamedTuple

from rulepress.book.model import Files
from rulepress.bundled import PACKAGE
from rulepress.cache import Cache, digest
from rulepress.diagnostics import Refusal, stop_on_errors
from rulepress.render.pictures import Picture, scaled_picture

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
            try:
                picture = self._scaled(path)
            except Refusal as refusal:
                stop_on_errors(refusal.findings)
                self._published[path] = None
            else:
                # Named by its content: a file's own name may give something away.
                name = f"pictures/{digest(picture.data)[:16]}{picture.suffix}"
                self.data[name] = picture.data
                self._published[path] = Published(name, picture.width, picture.height)
        return self._published[path]

    def _scaled(self, path: str) -> Picture:
        def make() -> bytes:
            picture = scaled_picture(self._files, path, _MOST_PIXELS)
            return json.dumps(picture[1:]).encode() + b"\n" + picture.data

        key = digest(_maker(), str(_MOST_PIXELS), path, self._files.read_bytes(path))
        facts, _, data = self._cache.remember(key, make).partition(b"\n")
        return Picture(data, *json.loads(facts))


@cache
def _maker() -> str:
    """Changes with the code that scales pictures."""
    from importlib.metadata import version

    sources = (PACKAGE / "render" / name for name in ("pictures.py", "svg.py"))
    return digest(version("pillow"), *(source.read_bytes() for source in sources))
