"""Puts finished PDFs one after another."""

from collections.abc import Sequence

from pikepdf import Array, Name, Object, Pdf

from rulepress.pdf.parts import Metadata
from rulepress.pdf.volume import Volume


def concatenate_pdfs(pdfs: Sequence[bytes], titles: Sequence[str], title: str) -> bytes:
    volume = Volume()
    sources = [volume.open(data) for data in pdfs]
    bookmarks = []
    for source, label in zip(sources, titles, strict=True):
        _link_directly(source)
        pages = volume.append(source, len(source.pages))
        for resources in {page.Resources.objgen: page.Resources for page in pages}.values():
            volume.share_pictures(resources)
        bookmarks.append((1, label, Array([pages[0], Name.Fit])))
    volume.outline(bookmarks)
    return volume.finish(Metadata(title, str(sources[0].Root.Lang)))


def _link_directly(source: Pdf) -> None:
    """Two documents may use one name for different places."""
    pairs = list(source.Root.Names.Dests.Names) if "/Names" in source.Root else []
    places: dict[bytes, Object] = dict(zip(map(bytes, pairs[::2]), pairs[1::2], strict=True))
    for page in source.pages:
        for note in page.obj.get("/Annots", Array()):
            if "/Dest" in note and not isinstance(note.Dest, Array):
                note.Dest = Array(places[bytes(note.Dest)])
