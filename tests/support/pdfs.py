"""Small parts to lay out, and ways to read the PDFs that come of them."""

import io
import shutil
import subprocess
from functools import cache

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from rulepress.pdf import Metadata, Part, font_css, join

CSS = font_css(["Spectral", "Alegreya Sans"]) + (
    "@page { size: 300pt 400pt; margin: 30pt } body { margin: 0; font: 10pt/14pt Spectral }"
    ".page { break-before: page } [data-page] { white-space: nowrap }"
)
ABOUT = Metadata("Rules", "en")


def part(body, css="", assets=None, language="en", **more):
    html = f'<!doctype html><html lang="{language}"><title>Rules</title><body>{body}'
    return Part(html, CSS + css, assets or {}, **more)


@cache
def laid(body, css="", language="en"):
    """Laid out in this process, which is quicker than starting a worker."""
    return laid_here(part(body, css, language=language))


def laid_here(whole):
    from rulepress.pdf.layout import lay_out

    return lay_out(whole)


def joined(*bodies, css="", **options):
    return join([laid(body, css) for body in bodies], ABOUT, **options)


def numbered_pages(count):
    return "".join(f'<p class="page" id="p{n}">leaf{n}</p>' for n in range(1, count + 1))


def picture(colour="red"):
    file = io.BytesIO()
    Image.new("RGB", (20, 20), colour).save(file, "PNG")
    return file.getvalue()


def opened(pdf):
    return pikepdf.open(io.BytesIO(pdf))


def page_texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def box_of(pdf, page, words):
    """Left, bottom, right and top of the first place where a viewer's search finds `words`."""
    text = pypdfium2.PdfDocument(pdf)[page].get_textpage()
    start, count = text.search(words).get_next()
    boxes = [text.get_charbox(at, loose=True) for at in range(start, start + count)]
    left, bottom, right, top = zip(*boxes, strict=True)
    return min(left), min(bottom), max(right), max(top)


def pixels(pdf, page=0):
    return pypdfium2.PdfDocument(pdf)[page].render(scale=2).to_pil().convert("RGB")


def tag_tree(pdf):
    """Such as `H1 P(Link) L(LI(Lbl LBody))`."""

    def kids(tag):
        inside = tag.K if isinstance(tag.K, pikepdf.Array) else [tag.K]
        return " ".join(
            str(kid.S)[1:] + (f"({below})" if (below := kids(kid)) else "")
            for kid in inside
            if isinstance(kid, pikepdf.Dictionary) and "/S" in kid
        )

    with opened(pdf) as document:
        return kids(document.Root.StructTreeRoot.K)


def assert_accessible(folder, *pdfs):
    """Passes veraPDF's PDF/UA-1 check. Skips where that is not installed."""
    checker = shutil.which("verapdf") or shutil.which("verapdf", path="/opt/verapdf/bin")
    if not checker:
        pytest.skip("veraPDF is not installed")
    files = [folder / f"{number}.pdf" for number in range(len(pdfs))]
    for file, pdf in zip(files, pdfs, strict=True):
        file.write_bytes(pdf)
    command = [checker, "-f", "ua1", "--format", "text", "-v", *files]
    report = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    assert report.count("PASS ") == len(pdfs), report


def need_font_for(text):
    if laid(text).problems:
        pytest.skip(f"no font here has {text}")
