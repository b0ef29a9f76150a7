"""Digests that tell whether an earlier build's output is still what the sources would give."""

import locale
import os
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from rulepress import bundled
from rulepress.build.options import BuildOptions
from rulepress.cache import digest
from rulepress.diagnostics import Refusal
from rulepress.read.files import BookFiles

# Some disks keep times too coarsely to show a quick edit, so text is compared by content.
_TEXT = (".md", ".markdown", ".txt", ".yaml", ".yml", ".csv", ".tsv", ".css", ".html", ".json")


def file_fingerprints(files: BookFiles) -> dict[str, str]:
    return {path: _file_fingerprint(files, path) for path in sorted(files.paths)}


def sources_fingerprint(fingerprints: dict[str, str], paths: Iterable[str]) -> str:
    return digest(*(f"{path} {fingerprints.get(path)}" for path in sorted(paths)))


def build_fingerprint(options: BuildOptions, fingerprints: dict[str, str]) -> str:
    """Covers the sources, the options, the locale, Rulepress itself and its libraries."""
    source = options.source.resolve()
    asked = options._replace(source=source, out=Path(), strict=False, cache=True)
    place = [
        *map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")),
        locale.setlocale(locale.LC_CTYPE),
    ]
    libraries = sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*-info"))
    circumstances = asked, place, libraries, (source / ".obsidian").is_dir()
    return digest(
        sources_fingerprint(fingerprints, fingerprints), repr(circumstances), *_our_files()
    )


def _file_fingerprint(files: BookFiles, path: str) -> str:
    try:
        return (
            digest(files.read_bytes(path))
            if path.lower().endswith(_TEXT)
            else str(files.stamp(path))
        )
    except Refusal:  # reading the book reports it, if the book uses the file
        return ""


def _our_files() -> Iterable[str]:
    for root in (bundled.PACKAGE, bundled.TEMPLATES, bundled.GENERATORS):
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - {"__pycache__", "_bundled"})
            for name in sorted(names):
                status = os.stat(f"{folder}/{name}")  # noqa: PTH116 (a Path costs more than the call)
                yield f"{name} {status.st_size} {status.st_mtime_ns}"
