"""Files that the front page offers: the build's PDFs, and the book's own."""

import posixpath
from typing import Literal, NamedTuple
from urllib.parse import quote

from rulepress.binding import Edition
from rulepress.book.names import slug, unique


class Attachment(NamedTuple):
    """A PDF that the build writes beside the site."""

    path: str
    title: str
    size: int  # bytes; 0 when it is not made yet
    kind: Literal["book", "booklet", "reference", "errata", "handout"]


class FileLink(NamedTuple):
    href: str
    title: str
    kind: str
    size: str


def download_paths(edition: Edition) -> dict[str, str]:
    """Where each of the book's downloads is published, by its path in the book."""
    taken: dict[str, int] = {}
    paths = {}
    for download in edition.settings.downloads:
        if download.file in edition.files.paths and download.file not in paths:
            stem, suffix = posixpath.splitext(posixpath.basename(download.file))
            name = unique(slug(stem)[:60] or "file", taken)
            paths[download.file] = f"downloads/{name}.{slug(suffix)}".removesuffix(".")
    return paths


def file_link(path: str, title: str, size: int) -> FileLink:
    kind = posixpath.splitext(path)[1][1:].upper()
    shown = f"{size / 1e6:.1f} MB" if size >= 999_500 else f"{max(1, round(size / 1000))} KB"
    return FileLink(quote(path), title, kind, shown if size else "")
