"""The safe write: stage, record, delete what is stale, then replace each file.

Killed at any point, every file is whole and every file of ours is in the manifest, so the next
build repairs the rest. A file that no build wrote is never deleted or overwritten.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rulepress.book.model import Files
from rulepress.build.manifest import Manifest, Written, write_manifest
from rulepress.build.options import Progress
from rulepress.diagnostics import NOWHERE, Refusal, error

_STAGING = ".rulepress-staging"
_LOCK = ".rulepress-lock"
_OUR_FOLDERS = ("players", "gm")


class OutputFile(NamedTuple):
    kind: str
    make: Callable[[], bytes]


def refuse_to_cover_sources(source: Path, files: Files, out: Path) -> None:
    book, folder = source.resolve(), out.resolve()
    inside = f"{folder.relative_to(book).as_posix()}/" if folder.is_relative_to(book) else None
    if (
        folder == book
        or any(book.is_relative_to((folder / name).resolve()) for name in _OUR_FOLDERS)
        or (
            inside
            and any(
                path.startswith(inside)
                and "." in path[len(inside) :]
                and not path.startswith(f"{inside}gm/packets/")
                for path in files.paths
            )
        )
        or (
            inside
            and inside.split("/")[0].lower()
            in ("tables", "creatures", "recipes", "theme", "editions")
        )
    ):
        message = f"The output folder “{out}” would mix with the book's sources."
        raise Refusal(error("unsafe-output", NOWHERE, message, "Choose an empty folder with -o."))


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """A second build of the same folder waits here for the first."""
    from filelock import FileLock

    out.mkdir(parents=True, exist_ok=True)
    with FileLock(out / _LOCK):
        yield


def is_intact(out: Path, path: str, written: Written) -> bool:
    try:
        return _checksum((out / path).read_bytes()) == written.checksum
    except OSError:
        return False


class Staging:
    """New files, kept aside until `commit`. Leaving the `with` block discards what remains."""

    def __init__(self, out: Path, before: Manifest) -> None:
        self.files: dict[str, Written] = {}
        self._out = out
        self._before = before
        self._folder = out / _STAGING
        self._staged: dict[str, Path] = {}

    def __enter__(self) -> "Staging":
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        return self

    def __exit__(self, *exception: object) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def add(self, files: Mapping[str, OutputFile], sources: str, progress: Progress) -> None:
        for done, (path, file) in enumerate(files.items(), 1):
            data = file.make()
            written = self.files[path] = Written(file.kind, _checksum(data), len(data), sources)
            if path not in self._before.files or not is_intact(self._out, path, written):
                staged = self._staged[path] = self._folder / str(len(self._staged))
                staged.write_bytes(data)
            progress("Writing files", done, len(files))

    def read(self, path: str) -> bytes:
        return self._staged.get(path, self._out / path).read_bytes()

    def commit(self, after: Manifest) -> None:
        stale = [path for path in self._before.files if path not in after.files]
        self._check_the_way(stale)
        unsettled = {path: self.files[path]._replace(sources="") for path in self._staged}
        write_manifest(
            self._out,
            Manifest(self._before.files | unsettled, self._before.public_chapters),
            self._folder,
        )
        for path in stale:
            self._delete(self._out / path)
        for folder in {(self._out / path).parent for path in self._staged}:
            folder.mkdir(parents=True, exist_ok=True)
        for path, staged in self._staged.items():
            staged.replace(self._out / path)
        write_manifest(self._out, after, self._folder)

    def _check_the_way(self, stale: list[str]) -> None:
        ours = {path.casefold() for path in self._before.files}
        for path in (*stale, *self._staged):
            file = self._out / path
            if (
                path.casefold() not in ours
                and file.exists()
                and not is_intact(self._out, path, self.files[path])
            ):
                message = f"“{file}” is in the way, and there is no record that a build wrote it."
                hint = "Move it, delete the output folder, or choose another with -o."
                raise Refusal(error("unsafe-output", NOWHERE, message, hint))
            if path.endswith(".pdf") and file.exists():
                # Windows refuses this while a viewer has the PDF open; nothing has changed yet.
                file.open("r+b").close()

    def _delete(self, file: Path) -> None:
        file.unlink(missing_ok=True)
        with suppress(OSError):  # a folder's name can tell a secret too
            for folder in file.relative_to(self._out).parents[:-2]:
                (self._out / folder).rmdir()


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
