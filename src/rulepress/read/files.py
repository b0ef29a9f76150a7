"""The one door to a book's files. Nothing outside the folder is listed, so none of it is read."""

import os
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Self

from rulepress import limits
from rulepress.book.markers import marker_in_path
from rulepress.diagnostics import Finding, Place, Refusal, error, warning

MANIFEST = ".rulepress-manifest.json"
VAULT_SETTINGS = ".obsidian/app.json"
VAULT_FOLDERS = {  # where Obsidian names the folders of its templates and diary
    ".obsidian/templates.json": "folder",
    ".obsidian/daily-notes.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}

# What editors and spreadsheets save. Rarer encodings would win the guess on a short file.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii"),
    *(f"cp{page}" for page in (874, 932, 949, 1250, 1251, 1252, 1253, 1254, 1255, 1256)),
    *("gb18030", "big5", "euc-jp"),
)
_WESTERN = "Windows-1252"
_SURE = 0.1  # chardet's wrong guesses on short tables all have less confidence
_TOOL_FOLDERS = {"node_modules", "__pycache__", "__MACOSX", "_site", "_includes", "_layouts"}
_SIGNS_OF_OUTPUT = {MANIFEST, "pyvenv.cfg"}
_LONE_FILE_DEPTH = 2  # a lone Markdown file may lie in a home folder, which is too large to list


def decode(data: bytes, file: str = "", findings: list[Finding] | None = None) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
    encoding = found["encoding"]
    if encoding is None:
        raise UnicodeError("not text")
    text = data.decode(encoding)
    if findings is not None and found["confidence"] < _SURE and encoding != _WESTERN:
        findings += _doubts(text, file, encoding)
    return text


def _doubts(text: str, file: str, encoding: str) -> list[Finding]:
    """A few accents cannot tell the Windows encodings apart: “naïve” and “naďve” are one file."""
    for number, line in enumerate(text.splitlines(), 1):
        for word in line.replace(",", " ").replace(";", " ").split():
            western = word.encode(encoding).decode(_WESTERN, errors="replace")
            if western != word:
                message = (
                    f"This file is not UTF-8, so “{word[:40]}” is a guess, from {encoding}. "
                    f"It could also be “{western[:40]}”."
                )
                hint = "Save it as UTF-8. In Excel, that is “CSV UTF-8” or a workbook."
                return [warning("unclear-encoding", Place(file, number), message, hint)]
    return []


class BookFiles:
    def __init__(self, on_disk: Mapping[str, str]) -> None:
        # Private, which also hides it from a book's templates.
        self._on_disk = on_disk
        self._paths = frozenset(on_disk)

    @property
    def paths(self) -> frozenset[str]:
        return self._paths

    def only(self, paths: frozenset[str]) -> Self:
        return type(self)({path: self._on_disk[path] for path in paths & self._paths})

    def stamp(self, path: str) -> tuple[int, ...]:
        """Changes whenever the file does, and is cheap to get for a large one."""
        try:
            status = Path(self._on_disk[path]).stat()
        except OSError:
            return ()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino

    def read_bytes(self, path: str, most_bytes: int = limits.OTHER_FILE_BYTES) -> bytes:
        if path not in self._paths:
            raise Refusal(error("missing-file", Place(path), "This file is not in the book."))
        file = Path(self._on_disk[path])
        try:
            if file.stat().st_size <= most_bytes:
                return file.read_bytes()
        except OSError as problem:
            message = f"This file cannot be read: {problem.strerror}."
            hint = "Close any program that has it open, and check its permissions."
            raise Refusal(error("unreadable-file", Place(path), message, hint)) from None
        message = f"This file is larger than {most_bytes // limits.MB} MB."
        raise Refusal(error("limit", Place(path), message, "Split it, or make it smaller."))

    def read_text(self, path: str, findings: list[Finding] | None = None) -> str:
        try:
            return decode(self.read_bytes(path, limits.TEXT_FILE_BYTES), path, findings)
        except UnicodeError:
            message = "This is not plain text: it holds control characters or mixes encodings."
            raise Refusal(error("not-text", Place(path, 1), message, "Save it as UTF-8.")) from None


def is_ignored(path: str) -> bool:
    """Hidden files, editors' lock and backup files, and the folders of tools."""
    names = path.split("/")
    return names[0] == "output" or any(
        name.startswith((".", "~$")) or name.endswith("~") or name in _TOOL_FOLDERS
        for name in names
    )


def book_name(source: Path) -> str:
    resolved = source.resolve()
    return (resolved.stem if resolved.is_file() else resolved.name) or "book"


def list_files(source: Path, findings: list[Finding]) -> BookFiles:
    """The files of a book folder, or those near a lone Markdown file."""
    lone = source.is_file()
    if not source.exists():
        hint = "Name a folder of Markdown, or start one with: rulepress new FOLDER"
        raise Refusal(error("no-book", Place(), f"“{source}” does not exist.", hint))
    if not source.is_dir() and source.suffix.lower() not in (".md", ".markdown", ".txt"):
        hint = "Name the book's folder. For a Word file or a web page, use: rulepress import FILE"
        raise Refusal(error("no-book", Place(), f"“{source}” is not Markdown.", hint))
    root = (source.parent if lone else source).resolve()
    on_disk = {source.name: str(source)} if lone else {}
    for path, entry in _walk(root, _LONE_FILE_DEPTH if lone else limits.NESTING):
        if len(on_disk) == limits.FILES_IN_A_BOOK:
            if lone:
                break
            message = f"This folder holds more than {limits.FILES_IN_A_BOOK:,} files."
            raise Refusal(error("limit", Place(), message, "Name the folder of the book alone."))
        if entry.is_file(follow_symlinks=False) or _is_safe_link(root, path, Path(entry.path)):
            on_disk[path] = entry.path
        elif not lone:
            message = "This is left out: it is a link out of its folder, or not an ordinary file."
            findings.append(warning("outside-book", Place(path), message, "Copy the file here."))
    for path in (VAULT_SETTINGS, *VAULT_FOLDERS):
        if _is_safe_link(root, path, root / path):
            on_disk[path] = str(root / path)
    return BookFiles(on_disk)


def _walk(root: Path, most_depth: int) -> Iterator[tuple[str, os.DirEntry[str]]]:
    folders = [("", root)]
    for prefix, folder in folders:
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as problem:
            if most_depth == _LONE_FILE_DEPTH:
                continue
            message = f"This folder cannot be read: {problem.strerror}."
            raise Refusal(error("unreadable-file", Place(prefix), message)) from None
        if prefix and any(entry.name in _SIGNS_OF_OUTPUT for entry in entries):
            continue
        for entry in entries:
            # macOS stores accents in names decomposed; links are typed composed.
            name = unicodedata.normalize("NFC", entry.name.encode(errors="replace").decode())
            path = prefix + name
            if is_ignored(path):
                continue
            # A Windows junction is a folder that resolves elsewhere.
            if (
                not entry.is_dir(follow_symlinks=False)
                or Path(entry.path).resolve().parent != folder
            ):
                yield path, entry
            elif prefix.count("/") < most_depth:
                folders.append((path + "/", Path(entry.path)))
            elif most_depth != _LONE_FILE_DEPTH:
                message = f"Folders nest more than {most_depth} deep here."
                raise Refusal(error("limit", Place(path), message, "Move these files higher."))


def _is_safe_link(root: Path, path: str, link: Path) -> bool:
    target = Path(os.path.realpath(link))
    if not target.is_relative_to(root) or not target.is_file():
        return False
    real = target.relative_to(root).as_posix()
    hidden = real != path and "/." in f"/{real}"
    return not hidden and bool(marker_in_path(path) or not marker_in_path(real))
