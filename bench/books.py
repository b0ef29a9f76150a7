"""The sources that are timed: real books, and generated ones that grow tenfold."""

import random
import shutil
from pathlib import Path

_WORDS = (
    "the a of and to torch rope armour guide marsh roll save damage round turn spell coin "
    "hireling morale encounter lantern travels carries strikes within against unless every"
)


def writable_copy(source: Path, copy: Path) -> Path:
    for file in source.rglob("*.md"):
        target = copy / file.relative_to(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    return copy


def hundred_pages(srd: Path, copy: Path) -> Path:
    for part in ("Classes", "Equipment", "Gameplay", "Gamemastering"):
        writable_copy(srd / part, copy / part)
    return copy


def edit_median_chapter(book: Path, seed: int) -> Path:
    """Adds about a page near its top, so that every later page moves."""
    chapters = sorted(book.rglob("*.md"), key=lambda file: (file.stat().st_size, file))
    chapter = chapters[len(chapters) // 2]
    title, _, rest = chapter.read_text(encoding="utf-8").partition("\n")
    chapter.write_text(f"{title}\n\nEdit{seed}. {prose(seed, 12)}\n{rest}", encoding="utf-8")
    return chapter


def prose(seed: int, paragraphs: int) -> str:
    chance, words = random.Random(seed), _WORDS.split()
    return "".join(
        " ".join(chance.choices(words, k=60)).capitalize() + ".\n\n" for _ in range(paragraphs)
    )


def generated(kind: str, scale: int, folder: Path) -> Path:
    def chapter(n: int) -> str:
        sections = (f"## Rule {n}-{s}\n\n{prose(n * 9 + s, 4)}" for s in range(6))
        return f"# Chapter {n}\n\n" + "".join(sections)

    chapters = {f"{n}.md": chapter(n) for n in range(6 * scale)}
    rows = "".join(f"| {n} | Trinket {n} | {n % 97} |\n" for n in range(1, 500 * scale + 1))
    links = (
        f"## Rule {n}\n\nSee [[Rule {n * 7 % (200 * scale)}]].\n\n" for n in range(200 * scale)
    )
    files = {
        "pages": chapters,
        "pages in one file": {"all.md": "".join(chapters.values())},
        "rows": {"a.md": f"| d{500 * scale} | Find | Worth |\n|-|-|-|\n{rows}"},
        "links": {"a.md": "".join(links)},
    }[kind]
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
