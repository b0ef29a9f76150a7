"""Arranges pages on sheets that are printed on both sides, stacked, folded and stapled."""

from io import BytesIO

from pikepdf import Dictionary, Name, Pdf, Rectangle

from rulepress.pdf.volume import save


def impose(data: bytes, sheet: tuple[float, float] | None) -> bytes:
    source, output = Pdf.open(BytesIO(data)), Pdf.new()
    pages = list(source.pages)
    first = Rectangle(pages[0].mediabox)
    width, height = sheet or (2 * first.width, first.height)
    last = len(pages) + -len(pages) % 4 - 1
    for side in range((last + 1) // 2):
        spread = (side, last - side) if side % 2 else (last - side, side)
        paper = output.add_blank_page(page_size=(width, height))
        paper.Resources, content = Dictionary(XObject=Dictionary()), b""
        for half, index in enumerate(spread):
            if index < len(pages):
                name = Name(f"/Page{index + 1}")
                drawing = output.copy_foreign(pages[index].as_form_xobject())
                paper.Resources.XObject[name] = drawing
                room = Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                content += paper.calc_form_xobject_placement(
                    drawing,
                    name,
                    room,
                    invert_transformations=True,
                    allow_shrink=True,
                    allow_expand=True,
                )
        paper.Contents = output.make_stream(content)
    output.trailer.Info = output.copy_foreign(source.docinfo)
    output.Root.ViewerPreferences = Dictionary(
        DisplayDocTitle=True, Duplex=Name.DuplexFlipShortEdge
    )
    return save(output)
