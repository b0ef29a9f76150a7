"""HTML parts to one PDF. Knows nothing of books; docs/pdf-engine.md gives the reasons.

A `Press` lays out each `Part` in a worker process, or finds it in the cache; `join` binds the
results. Importing this package loads neither WeasyPrint nor pikepdf.
"""

from collections.abc import Sequence
from importlib import import_module

from rulepress.pdf.parts import Anchor, LaidOut, Metadata, PageSetup, Part, font_css
from rulepress.pdf.press import Press
from rulepress.pdf.workers import pango_problem

__all__ = [
    "Anchor",
    "LaidOut",
    "Metadata",
    "PageSetup",
    "Part",
    "Press",
    "booklet",
    "concatenate",
    "font_css",
    "join",
    "pango_problem",
    "prepare_to_join",
]


def prepare_to_join() -> None:
    """Import pikepdf now, for a caller who would only be waiting for the workers."""
    import_module("rulepress.pdf.joining")


def join(
    parts: Sequence[LaidOut],
    metadata: Metadata,
    *,
    pages: Sequence[PageSetup] = (),
    furniture: LaidOut | None = None,
) -> bytes:
    """One tagged PDF of the parts, in order, with links, bookmarks and page references filled.

    `pages` is empty, or has an entry for every page. `furniture` is a part with one page for each
    distinct running head, in which `<a href="#folio" data-page="right">000</a>` is the folio.
    """
    from rulepress.pdf.joining import join_parts

    return join_parts(parts, metadata, pages, furniture)


def booklet(pdf: bytes, sheet: tuple[float, float] | None = None) -> bytes:
    """Two pages a side, in the order for folding, padded with blanks to a multiple of four.

    `sheet` is the paper's width and height in points, lying on its side. By default it is two
    pages wide. Pages are scaled to fit.
    """
    from rulepress.pdf.imposing import impose

    return impose(pdf, sheet)


def concatenate(pdfs: Sequence[bytes], titles: Sequence[str], title: str = "") -> bytes:
    """Finished PDFs of ours, one after another, still tagged, with a bookmark for each."""
    from rulepress.pdf.concatenating import concatenate_pdfs

    return concatenate_pdfs(pdfs, titles, title or ", ".join(titles))
