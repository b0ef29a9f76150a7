"""A PDF that grows by whole tagged documents, and is saved the same way every time."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from xml.sax.saxutils import escape

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, String

from rulepress.cache import digest
from rulepress.pdf.parts import Metadata

PRODUCER = "Rulepress"
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq>{authors}</rdf:Seq></dc:creator>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class Volume:
    def __init__(self) -> None:
        self.pdf = Pdf.new()
        self._sources: list[Pdf] = []  # open until the save, which reads their streams
        self._pictures: dict[str, Object] = {}
        self._parents: list[object] = []
        self._root = self.pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self._document = self.pdf.make_indirect(Dictionary(S=Name.Document, P=self._root, K=[]))

    def open(self, data: bytes) -> Pdf:
        self._sources.append(Pdf.open(BytesIO(data), inherit_page_attributes=False))
        return self._sources[-1]

    def append(self, source: Pdf, count: int) -> list[Object]:
        """Add the first `count` pages of one of our PDFs, with their tags."""
        shift = len(self._parents) // 2
        pages = []
        for original in source.pages[:count]:
            pages.append(page := self.pdf.copy_foreign(original.obj))
            page.StructParents = int(page.StructParents) + shift
            for note in page.get("/Annots", Array()):
                note.StructParent = int(note.StructParent) + shift
        self._add_pages(pages)
        root = self.pdf.copy_foreign(source.Root.StructTreeRoot)
        for tag in root.K.K:
            tag.P = self._document
        self._document.K.extend(root.K.K)
        for key, parent in enumerate(list(root.ParentTree.Nums)[1::2], shift):
            self._parents += [key, parent]
        return pages

    def _add_pages(self, pages: list[Object]) -> None:
        for page in pages:
            self.pdf.pages.append(pikepdf.Page(page))

    def share_pictures(self, resources: Object) -> None:
        """Point at the first copy of each picture, so that later ones are not saved."""
        drawings = resources.get("/XObject", Dictionary())
        for name, drawing in sorted(drawings.items()):
            if drawing.Subtype == Name.Image:
                mask = drawing.SMask.read_raw_bytes() if "/SMask" in drawing else b""
                key = digest(
                    drawing.read_raw_bytes(), mask, f"{drawing.Width} {drawing.ColorSpace}"
                )
                drawings[name] = self._pictures.setdefault(key, drawing)
            elif "/Resources" in drawing:
                self.share_pictures(drawing.Resources)

    def name_destinations(self, destinations: Mapping[str, Object]) -> None:
        names = sorted((String(name) for name in destinations), key=bytes)
        pairs = [item for name in names for item in (name, destinations[str(name)])]
        if pairs:
            self.pdf.Root.Names = Dictionary(Dests=self.pdf.make_indirect(Dictionary(Names=pairs)))

    def outline(self, entries: Iterable[tuple[int, str, Object]]) -> None:
        """Bookmarks from each one's level, label and destination. All start folded."""
        with self.pdf.open_outline() as outline:
            open_levels = [(0, outline.root)]
            for level, label, destination in entries:
                while open_levels[-1][0] >= level:
                    open_levels.pop()
                item = pikepdf.OutlineItem(label, Array(destination))
                item.is_closed = True
                open_levels[-1][1].append(item)
                open_levels.append((level, item.children))

    def finish(self, metadata: Metadata) -> bytes:
        self._root.K = self._document
        self._root.ParentTree = self.pdf.make_indirect(Dictionary(Nums=self._parents))
        catalog = self.pdf.Root
        catalog.StructTreeRoot = self._root
        catalog.MarkInfo = Dictionary(Marked=True)
        catalog.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        catalog.Lang = metadata.language or "en"
        title, authors = _printable(metadata.title), [*map(_printable, metadata.authors)]
        creators = "".join(f"<rdf:li>{escape(author)}</rdf:li>" for author in authors)
        xmp = _XMP.format(title=escape(title), authors=creators).encode()
        catalog.Metadata = self.pdf.make_stream(xmp, Type=Name.Metadata, Subtype=Name.XML)
        facts = {"/Title": title, "/Author": ", ".join(authors), "/Subject": metadata.subject}
        for name, value in {**facts, "/Producer": PRODUCER}.items():
            if value:
                self.pdf.docinfo[name] = value
        return save(self.pdf)


def _printable(text: str) -> str:
    """XML cannot hold control characters at all."""
    return "".join(letter if letter >= " " else " " for letter in text)


def save(pdf: Pdf) -> bytes:
    output = BytesIO()
    pdf.save(
        output,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        deterministic_id=True,
        fix_metadata_version=False,
    )
    return output.getvalue()
