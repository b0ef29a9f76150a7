"""Files to import, and what comes of them."""

import io
import zipfile

from PIL import Image

from support.books import run

SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


def imported(folder, name, content):
    """The chapter that a file becomes in `folder/book`, and the command's result."""
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    result = run("import", folder / name, "--book", folder / "book")
    chapters = sorted((folder / "book").glob("*.md"))
    return chapters[0].read_text("utf-8") if chapters else None, result


def png(colour="red"):
    saved = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(saved, "PNG")
    return saved.getvalue()


def docx(body, files=None, **parts):
    """A Word file. `parts` are the insides of styles, footnotes, numbering and comments."""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, inside in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            if f"word/{name}.xml" not in (files or {}):
                archive.writestr(f"word/{name}.xml", f"<w:{name} {SPACES}>{inside}</w:{name}>")
        for name, data in (files or {}).items():
            archive.writestr(name, data)
    return saved.getvalue()
