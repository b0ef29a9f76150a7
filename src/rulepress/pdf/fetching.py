"""The only door through which a layout reads anything."""

from collections.abc import Mapping
from mimetypes import MimeTypes
from urllib.parse import unquote, urldefrag
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulepress.bundled import font_file
from rulepress.pdf.parts import BUNDLED_FACES, FONT_SCHEME

# Relative URLs need a base whose scheme Python knows how to join. No such host can exist.
BASE_URL = "https://book.invalid/"
_TYPES = MimeTypes()  # Python's own table, the same on every system


def short_url(url: str) -> str:
    """A URL as its author wrote it."""
    return url[:30] + "…" if url.startswith("data:") else unquote(url.removeprefix(BASE_URL))


class AssetFetcher(URLFetcher):  # type: ignore[misc]
    """Serves a part's assets, `data:` URLs and the bundled fonts. It opens no file or socket
    that a URL names, and keeps a record, because WeasyPrint hides some refusals."""

    def __init__(self, assets: Mapping[str, bytes]) -> None:
        super().__init__(allowed_protocols=())
        self.assets = assets
        self.asked: dict[str, bytes | None] = {}  # None for what was refused

    def find(self, url: str) -> bytes | None:
        name = urldefrag(url).url.removeprefix(BASE_URL)
        return self.assets.get(name, self.assets.get(unquote(name)))

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url[:5].lower() == "data:":
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response, response.headers)
        if (face := url.removeprefix(FONT_SCHEME)) in BUNDLED_FACES:
            return URLFetcherResponse(url, font_file(face).read_bytes())
        data = self.asked[url] = self.find(url)
        if data is None:
            raise ValueError("not an asset of this part")
        kind = _TYPES.guess_type(url)[0] or "application/octet-stream"
        # The response's URL is never `file:`, or WeasyPrint would read that path again itself.
        return URLFetcherResponse(
            BASE_URL + url.removeprefix(BASE_URL), data, {"Content-Type": kind}
        )
