"""Turning a Word file, a saved web page or pasted text into a chapter that can be edited.

`word` and `web` give HTML to the Markdown package's reader. `recovery` finds the tables, lists
and headings that are only lines of text, in those two as in a pasted file.
"""

from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from rulepress import limits
from rulepress.book.blocks import Anchor, Block, Blocks, Heading
from rulepress.book.inlines import words
from rulepress.book.markers import marker_in_path
from rulepress.book.names import slug, title_from_name
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, rewrite
from rulepress.diagnostics import Finding, Place, Refusal, error, stop_on_errors
from rulepress.importing.pictures import Pictures
from rulepress.importing.recovery import read_text
from rulepress.importing.web import read_page
from rulepress.importing.word import read_word
from rulepress.read.chapters import read_chapter
from rulepress.read.files import BookFiles
from rulepress.read.selection import chapter_paths
from rulepress.readings import read_blocks
from rulepress.render.markdown import to_markdown

_WORD = (".docx", ".docm", ".dotx")
_PAGES = (".html", ".htm", ".xhtml")
_TEXT = (".txt", ".text", "")
_ADVICE = {
    ".doc .odt .rtf .wps .wpd": "Open it in Word or LibreOffice, and save it as .docx.",
    ".pages .gdoc": "Export or download it as a Word file (.docx).",
    ".pdf .epub": "Import the file that it was made from, or copy its text into a .txt file.",
    ".mht .mhtml .webarchive": "Save the page again as “Web page, complete”.",
    ".md .markdown": "Markdown needs no import: copy it into the book's folder.",
    ".csv .tsv .xlsx .ods": "A spreadsheet needs no import: copy it into the book's tables folder.",
    ".xls .numbers": "Save it as .xlsx or CSV, in the book's tables folder.",
    ".zip": "Unpack it, and import the page or the Word file inside.",
}
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Imported:
    chapter: Path
    pictures: tuple[Path, ...]
    tables: tuple[Table, ...]  # as the book will read them
    is_secret: bool


def import_file(file: Path, book: Path, findings: list[Finding]) -> Imported:
    """Write the file into the book, under a name that nothing there has."""
    place, name = Place(str(file.absolute())), _free_name(book, file.stem)
    pictures = Pictures(f"{name}-pictures", place, findings)
    blocks = _read(file, place, pictures, findings)
    if not blocks:
        raise Refusal(error("import-empty", place, "There is no text in this file."))
    text = to_markdown(_titled(blocks, title_from_name(file.stem)))
    if _is_secret(file, book):
        text = f"---\ngm: true\n---\n\n{text}"
    if len(data := text.encode(errors="replace")) > limits.TEXT_FILE_BYTES:
        message = f"The chapter would be larger than {limits.TEXT_FILE_BYTES // limits.MB} MB."
        raise Refusal(error("limit", place, message, "Split the file, and import each part."))
    found: list[Finding] = []
    chapter = read_chapter(text, f"{name}.md", Settings(), False, found).chapter
    stop_on_errors(f._replace(file=place.file, line=0) for f in found if f.code == "limit")
    read = all_blocks(read_blocks(chapter.blocks, chapter.title, found))
    tables = tuple(block for block in read if isinstance(block, Table))
    files = {book / path: picture for picture, path in pictures.paths.items()}
    _write_new(files | {book / chapter.file: data})
    findings += found
    return Imported(book / chapter.file, tuple(files), tables, chapter.secret)


def _read(file: Path, place: Place, pictures: Pictures, findings: list[Finding]) -> Blocks:
    suffix, files = file.suffix.lower(), BookFiles({place.file: str(file)})
    if not file.is_file():
        hint = "Name a .docx, .html or .txt file."
        raise Refusal(error("missing-file", Place(), f"“{file}” is not a file.", hint))
    if suffix in _WORD:
        return read_word(files.read_bytes(place.file), place, pictures, findings)
    if suffix in _PAGES:
        return read_page(files.read_text(place.file, findings), file, place, pictures, findings)
    if suffix in _TEXT:
        return read_text(files.read_text(place.file, findings))
    hints = (hint for suffixes, hint in _ADVICE.items() if suffix in suffixes.split())
    hint = next(hints, "Save it as a Word file (.docx), a web page (.html) or plain text (.txt).")
    raise Refusal(error("import-kind", place, f"A {suffix} file is not imported.", hint))


def _free_name(book: Path, stem: str) -> str:
    base = slug(stem)[:_LONGEST_NAME].rstrip("-") or "imported"
    if f"{base}.md" not in chapter_paths(frozenset({f"{base}.md", "rules.md"}), Settings(), []):
        base += "-chapter"  # a book does not print its readme
    # Names that differ only in case are one file on Windows and macOS.
    taken = {path.name.casefold() for path in book.iterdir()} if book.exists() else set()
    names = (f"{base}-{number}" if number > 1 else base for number in count(1))
    return next(n for n in names if taken.isdisjoint((f"{n}.md", f"{n}-pictures")))


def _is_secret(file: Path, book: Path) -> bool:
    """True for `GM notes.docx`, and for a file in the book's own `gm` folder."""
    path, root = file.resolve(), book.resolve()
    name = path.relative_to(root).as_posix() if path.is_relative_to(root) else file.name
    return bool(marker_in_path(name))


def _titled(blocks: Blocks, name: str) -> Blocks:
    """One first-level heading, at the top."""
    start = next((i for i, block in enumerate(blocks) if not isinstance(block, Anchor)), 0)
    first, title = blocks[start], Heading(1, words(name))
    levels = [block.level for block in all_blocks(blocks) if isinstance(block, Heading)]
    if isinstance(first, Heading) and first.level < min(levels[1:], default=3):
        title, levels = replace(first, level=1), levels[1:]
        blocks = (*blocks[:start], *blocks[start + 1 :])
    step = 2 - min(levels, default=2)

    def lowered(block: Block) -> list[Block]:
        return [
            replace(block, level=min(block.level + step, 6))
            if isinstance(block, Heading)
            else block
        ]

    return title, *rewrite(blocks, lowered)


def _write_new(files: dict[Path, bytes]) -> None:
    """All of them or none, and never over another file."""
    written: list[Path] = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except BaseException:
        for path in written:
            path.unlink()
        raise
