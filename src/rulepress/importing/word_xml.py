"""A Word file, made ready for mammoth, which would show hidden text and drop some that shows."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, XMLParser, tostring

from rulepress import limits
from rulepress.book.markers import is_secret_marker
from rulepress.diagnostics import Finding, Place, Refusal, error, note

HIDDEN_STYLE = "RulepressHidden"

_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_WRAPPERS = ("fldSimple", "dir", "bdo")
_OFF = ("0", "false", "off")
_LEFT_OUT = {"commentReference": "Comments", "delText": "Tracked deletions"}
_STYLE_OF = {"p": "{*}pPr/{*}pStyle", "r": "{*}rPr/{*}rStyle", "tbl": "{*}tblPr/{*}tblStyle"}


class _NoDoctype(TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        raise ValueError("Word writes none, and its entities could multiply")


def prepared(data: bytes, place: Place, findings: list[Finding]) -> io.BytesIO:
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as out:
        members = archive.infolist()
        _refuse_past(limits.UNPACKED_BYTES, sum(member.file_size for member in members), place)
        if any(member.compress_type not in _PACKINGS for member in members) or archive.testzip():
            raise zipfile.BadZipFile  # its sizes may be false
        files = {member.filename: archive.read(member) for member in members}
        xml = {n: part for n, part in files.items() if n.lower().endswith((".xml", ".rels"))}
        _refuse_past(limits.TEXT_FILE_BYTES, sum(map(len, xml.values())), place)
        roots = {name: _parsed(part) for name, part in xml.items() if part.strip()}
        styles = [s for root in roots.values() for s in root.iterfind("{*}style")]
        hidden = _hidden_styles(styles)
        for name, root in roots.items():
            if _name(root) in ("document", "footnotes", "endnotes"):
                findings += _left_out(root, place)
                _mend(root, hidden)
                files[name] = tostring(root, "utf-8")
        if not any(_name(root) == "document" for root in roots.values()):
            raise ValueError("no document")
        for name, part in files.items():
            out.writestr(name, part)
    return copy


def _refuse_past(most: int, size: int, place: Place) -> None:
    if size > most:
        message = f"This Word file unpacks to more than {most // limits.MB} MB."
        raise Refusal(error("limit", place, message, "Split it, and import each part."))


def _parsed(part: bytes) -> Element:
    parser = XMLParser(target=_NoDoctype())
    parser.feed(part)
    root: Element = parser.close()
    return root


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(element: Element | None, attribute: str = "val") -> str:
    pairs = () if element is None else element.attrib.items()
    return next((value for key, value in pairs if key.endswith(f"}}{attribute}")), "")


def _vanishes(element: Element) -> bool | None:
    flag = element.find("{*}rPr/{*}vanish")
    return None if flag is None else _value(flag) not in _OFF


def _hidden_styles(styles: list[Element]) -> set[str]:
    """Those that hide their text or are named for the GM, and those based on them."""
    heirs: dict[str, list[str]] = {}
    hidden = []
    for style in styles:
        name = _value(style, "styleId")
        if _vanishes(style) or is_secret_marker(_value(style.find("{*}name"))):
            hidden.append(name)
        elif _vanishes(style) is None:
            heirs.setdefault(_value(style.find("{*}basedOn")), []).append(name)
    for name in hidden:
        hidden += heirs.pop(name, []) if name else []
    return set(hidden) - {""}


def _left_out(root: Element, place: Place) -> Iterator[Finding]:
    for name, what in _LEFT_OUT.items():
        if root.find(f".//{{*}}{name}") is not None:
            yield note("import-left-out", place, f"{what} in the Word file are left out.")


def _mend(root: Element, hidden_styles: set[str]) -> None:
    space = root.tag.removesuffix(_name(root))
    _number_empty_cells(root, space)
    cited: set[tuple[str, str]] = set()
    waiting = [(root, False)]
    while waiting:
        element, is_hidden = waiting.pop()
        name = _name(element)
        if name in _WRAPPERS:
            element.tag = f"{space}smartTag"
        elif name in ("oMathPara", "oMath"):
            name = _as_run(element, space)
        elif name in ("footnoteReference", "endnoteReference"):
            # Word cites a note once. Each further mention would be another copy of it.
            if (citation := (name, _value(element, "id"))) in cited:
                element.tag = f"{space}proofErr"
            cited.add(citation)
        if name in _STYLE_OF:
            is_hidden = is_hidden or _value(element.find(_STYLE_OF[name])) in hidden_styles
        if name == "r" and (is_hidden := is_hidden or bool(_vanishes(element))):
            _hide(element, space)
        waiting += ((child, is_hidden) for child in reversed(element))


def _hide(run: Element, space: str) -> None:
    if (properties := run.find("{*}rPr")) is None:
        properties = SubElement(run, f"{space}rPr")
    properties.insert(0, Element(f"{space}rStyle", {f"{space}val": HIDDEN_STYLE}))


def _as_run(equation: Element, space: str) -> str:
    """An equation's characters, in the order typed."""
    text = _linear(equation)
    is_hidden = equation.find(".//{*}vanish") is not None
    equation.clear()
    equation.tag = f"{space}r"
    SubElement(equation, f"{space}t").text = text
    if is_hidden:
        _hide(equation, space)
    return "r"


def _linear(part: Element) -> str:
    name = _name(part)
    inner = (part.text or "") if name == "t" else "".join(map(_linear, part))
    grouped = inner if len(inner) < 2 or inner.isalnum() else f"({inner})"
    if name in ("del", "moveFrom") or not inner:
        return ""
    shapes = {"num": f"{grouped}/", "den": grouped, "sup": f"^{grouped}", "sub": f"_{grouped}"}
    return (shapes | {"d": f"({inner})", "rad": f"√{grouped}"}).get(name, inner)


def _number_empty_cells(root: Element, space: str) -> None:
    """A dice table's keys are often automatic numbers, in cells with no text."""
    for table in root.iter(f"{space}tbl"):
        counts: Counter[str] = Counter()
        for paragraph in table.iterfind("{*}tr/{*}tc/{*}p"):
            properties = paragraph.find("{*}pPr")
            numbering = None if properties is None else properties.find("{*}numPr")
            if properties is None or numbering is None or len(paragraph.findall("{*}r/{*}t")):
                continue
            if (series := _value(numbering.find("{*}numId"))) != "0":
                counts[series] += 1
                properties.clear()
                run = SubElement(paragraph, f"{space}r")
                SubElement(run, f"{space}t").text = str(counts[series])
