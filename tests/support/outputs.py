"""What a build wrote."""

import pypdfium2

from support.books import run

_BINARY = (".pdf", ".woff2", ".png", ".jpg", ".zip")


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def built(book, out, *options):
    result = run("build", book, "-o", out, *options)
    assert result.exit_code == 0, result.stderr
    return result


def pdf_words(path):
    document = pypdfium2.PdfDocument(path.read_bytes())
    return " ".join(
        word for page in document for word in page.get_textpage().get_text_range().split()
    )


def readable(folder):
    """Every name and text in the folder, its PDFs' too, in lower case."""
    files = tree(folder)
    texts = [*files, *(data.decode() for n, data in files.items() if not n.endswith(_BINARY))]
    return " ".join([*texts, *map(pdf_words, folder.rglob("*.pdf"))]).lower()
