"""A web page that a browser saved. Nothing is fetched, and only its own folder is read."""

import base64
import re
from collections import Counter
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, unquote_to_bytes, urljoin
from xml.etree.ElementTree import Element, tostring

from rulepress import limits
from rulepress.binding import is_url
from rulepress.book.blocks import Blocks, Heading
from rulepress.book.inlines import words
from rulepress.diagnostics import Finding, Place, Refusal, error
from rulepress.importing.article import articles, remove
from rulepress.importing.formatted import read_markup, tidied
from rulepress.importing.pictures import Pictures

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9-]{0,30})")
_NEED_NO_CLOSER = re.compile(
    r"p|li|dt|dd|tr|td|th|tbody|thead|tfoot|option|br|hr|img|input|meta|link|source|col|wbr|"
    r"area|path|circle|rect|use|stop|line|polygon|param|track|a|font"
)
_DEEPEST = 10 * limits.NESTING  # sites wrap their text in far more layers than it has
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")
_STYLED = {
    "b": re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)"),
    "i": re.compile(r"font-style\s*:\s*italic"),
}


def read_page(
    markup: str, file: Path, place: Place, pictures: Pictures, findings: list[Finding]
) -> Blocks:
    import tinyhtml5

    message = f"This page's tags nest more than {_DEEPEST} deep."
    too_deep = Refusal(error("limit", place, message, "Copy its text into a .txt file instead."))
    if _depth(markup) > _DEEPEST:
        raise too_deep
    page = tinyhtml5.parse(markup, namespace_html_elements=False)
    title, address = " ".join(page.findtext("head/title", "").split()), _address(page, markup)
    try:
        parts = articles(page)
        for part in parts:
            _simplify(part, address)
            for image in list(part.iter("img")):
                _bring(image, file, pictures)
        html = "".join(tostring(part, "unicode", method="html") for part in parts)
    except RecursionError:
        raise too_deep from None
    blocks = tidied(read_markup(html, place, findings))
    has_title = any(isinstance(block, Heading) and block.level == 1 for block in blocks)
    return blocks if has_title or not (title and blocks) else (Heading(1, words(title)), *blocks)


def _depth(markup: str) -> int:
    """Roughly. The parser's time grows with the square of it."""
    opened: Counter[str] = Counter()
    depth = deepest = 0
    for tag in _TAG.finditer(re.sub(r"<[^<>]*/>", "", markup)):
        name = tag[2].lower()
        if not _NEED_NO_CLOSER.fullmatch(name) and (opened[name] or not tag[1]):
            step = -1 if tag[1] else 1
            opened[name] += step
            depth += step
            deepest = max(deepest, depth)
    return deepest


def _address(page: Element, markup: str) -> str:
    links = (link.get("href", "") for link in page.iterfind("head/link[@rel='canonical']"))
    saved_from = _SAVED_FROM.search(markup)
    return next(links, saved_from[1] if saved_from else "")


def _simplify(part: Element, address: str) -> None:
    part.tail = None
    remove(part, lambda e: e.tag == "img" and {e.get("width"), e.get("height")} <= {"0", "1"})
    for element in part.iter():
        style = element.get("style", "")
        if element.tag in ("html", "body"):
            element.attrib.clear()
        elif element.tag == "table" and _is_layout(element):
            _unwrap_table(element)
        elif element.tag == "a":
            _relink(element, address)
        elif element.tag == "span":
            element.tag = next((tag for tag, s in _STYLED.items() if s.search(style)), "span")
        elif element.tag == "b" and re.search(r"font-weight\s*:\s*normal", style):
            element.tag = "span"


def _is_layout(table: Element) -> bool:
    """True for a table that places a picture, a column of text or other tables."""
    cells = table.findall("*/tr/td")
    holds_more = any(table.find(f".//{tag}") is not None for tag in ("table", "h1", "h2"))
    frames_picture = len(cells) <= 2 and table.find(".//img") is not None
    return holds_more or frames_picture or table.get("role") == "presentation"


def _unwrap_table(table: Element) -> None:
    for element in (table, *table, *table.findall("*/tr"), *table.findall("*/tr/*")):
        element.tag = "div"


def _relink(link: Element, address: str) -> None:
    """A link to another page of the site keeps working; one around a picture is dropped."""
    target = link.attrib.pop("href", "").strip()
    if not target or not "".join(link.itertext()).strip():
        return
    if address and target.startswith(f"{address}#"):
        target = target.removeprefix(address)
    try:
        target = target if target[0] == "#" else urljoin(address, target)
    except ValueError:
        return
    if target.startswith("#") or is_url(target):
        link.set("href", target)


def _bring(image: Element, page: Path, pictures: Pictures) -> None:
    """Point a picture at its copy. One that has none leaves its words behind, or a link."""
    source, name = image.get("src", "").strip(), image.get("alt", "").strip()
    path = ""
    if source[:5].lower() == "data:":
        path = pictures.add(_embedded(source), name or "embedded")
    elif file := _saved_file(page, source):
        path = pictures.add(file.read_bytes(), file.name)
    elif source:
        pictures.leave_out(source, "it is not in the folder that was saved with the page")
    if path:
        image.set("src", path)
        return
    image.tag, image.text = "span", name
    if is_url(source):
        image.tag, image.text = "a", name or PurePosixPath(source).name[:40] or source
        image.set("href", source)


def _embedded(source: str) -> bytes:
    kind, _, text = source.partition(",")
    data = unquote_to_bytes(text)
    try:
        return base64.b64decode(data + b"==") if kind.lower().endswith(";base64") else data
    except ValueError:
        return b""


def _saved_file(page: Path, source: str) -> Path | None:
    """Browsers name the folder after the page, in the user's language: `Rules_files`."""
    steps = PurePosixPath(unquote(re.split("[?#]", source)[0])).parts
    names = rf"{re.escape(page.stem)}[-_. ]\w+|images"  # Google Docs uses `images`
    if len(steps) < 2 or not re.fullmatch(names, steps[0]):
        return None
    folder = page.parent.resolve() / steps[0]
    try:
        file = folder.joinpath(*steps[1:]).resolve()
        is_inside = file.is_relative_to(folder) and file.is_file()
        return file if is_inside and file.stat().st_size <= limits.OTHER_FILE_BYTES else None
    except (OSError, ValueError, RuntimeError):
        return None
