"""A Word file, by way of mammoth's HTML."""

import gc
import re
import zipfile
import zlib
from typing import Any
from xml.parsers.expat import ExpatError

from rulepress.book.blocks import Blocks
from rulepress.book.inlines import Inline, Inlines, Link, Note, Styled
from rulepress.diagnostics import Finding, Place, Refusal, error, warning
from rulepress.importing.formatted import read_markup, tidied, with_nodes
from rulepress.importing.lines import TAB
from rulepress.importing.pictures import Pictures
from rulepress.importing.word_xml import HIDDEN_STYLE, prepared
from rulepress.read.markdown.flatten import as_inlines

_STYLE_MAP = "\n".join(
    [
        f"r.{HIDDEN_STYLE} => span.gm",
        "p[style-name='Title'] => h1:fresh",
        # One level down, to leave the first to the title.
        *(f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)),
        "p[style-name='Quote'] => blockquote > p:fresh",
        "p[style-name='Intense Quote'] => blockquote > p:fresh",
        "p[style-name='Block Text'] => blockquote > p:fresh",
        "p[style-name='Caption'] => p:fresh > em",
        "p[style-name='Table Caption'] => p:fresh > em",
        "p[style-name^='toc '] => !",  # a book makes its own contents
        "r[style-name='Emphasis'] => em",
    ]
)
_NOTE = re.compile(r'(?:<ol>)?<li id="((?:foot|end)note--?\d+)">')
_WAY_BACK = re.compile(r'<a href="#(?:foot|end)note-ref--?\d+">[^<]*</a>')
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ExpatError, SyntaxError, OSError, EOFError),
    *(ValueError, LookupError, AttributeError, TypeError, RuntimeError),
)


def read_word(data: bytes, place: Place, pictures: Pictures, findings: list[Finding]) -> Blocks:
    body, *parts = _NOTE.split(_html(data, place, pictures, findings).replace("\t", TAB))
    notes = {
        f"#{name}": as_inlines(read_markup(_WAY_BACK.sub("", markup), place, findings))
        for name, markup in zip(parts[::2], parts[1::2], strict=True)
    }

    def cite(node: Inline) -> Inlines:
        if isinstance(node, Link) and node.target in notes:
            return (Note(notes.pop(node.target)),)
        is_raised = isinstance(node, Styled) and all(isinstance(n, Note) for n in node.content)
        return node.content if isinstance(node, Styled) and is_raised else (node,)

    return tidied(with_nodes(read_markup(body, place, findings), cite))


def _html(data: bytes, place: Place, pictures: Pictures, findings: list[Finding]) -> str:
    import mammoth

    def picture(image: Any) -> dict[str, str]:
        name = image.alt_text or image.content_type or "untitled"
        try:
            with image.open() as file:
                return {"src": pictures.add(file.read(), name)}
        except (ValueError, KeyError):
            pictures.leave_out(name, "it is not inside the Word file")
            return {}

    gc.disable()  # collecting among mammoth's millions of nodes took most of a long file's time
    try:
        result = mammoth.convert_to_html(
            prepared(data, place, findings),
            style_map=_STYLE_MAP,
            convert_image=mammoth.images.img_element(picture),
            include_embedded_style_map=False,  # it could show comments
            external_file_access=False,
        )
    except _DAMAGE:
        message = "This is not a Word file that can be read: it is damaged, locked or too old."
        hint = "Open it in Word or LibreOffice, remove any password, and save it as .docx."
        raise Refusal(error("import-unreadable", place, message, hint)) from None
    finally:
        gc.enable()
    for remark in result.messages:
        if re.search(r"ignored: (?!\{|v:|office-word:|w:(?:perm|tblPrEx|ptab))", remark.message):
            hint = "Compare the chapter with the Word file."
            findings.append(warning("import-left-out", place, f"{remark.message}.", hint))
    return str(result.value)
