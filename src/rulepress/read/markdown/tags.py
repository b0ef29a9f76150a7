"""The HTML tags that are read. Any other, such as `<name>`, is a word in brackets."""

import html
import re
from typing import NamedTuple

from rulepress.book.inlines import Style
from rulepress.book.markers import is_secret_marker
from rulepress.read.markdown.attributes import Attributes, pixels
from rulepress.read.markdown.kinds import secret_class

STYLES: dict[str, Style] = {
    **dict.fromkeys(("em", "i", "cite", "dfn", "var"), "em"),
    **dict.fromkeys(("strong", "b"), "strong"),
    **dict.fromkeys(("s", "del", "strike"), "strike"),
    **dict.fromkeys(("u", "ins"), "underline"),
    "mark": "mark",
    "sub": "sub",
    "sup": "sup",
}
CODE_TAGS = frozenset({"code", "kbd", "tt", "samp"})
EMPTY_TAGS = frozenset(
    [
        "br",
        "hr",
        "img",
        "wbr",
        "col",
        "input",
        "link",
        "meta",
        "source",
        "track",
        "embed",
        "area",
        "base",
    ]
)
_BLOCK_NAMES = (
    "address article aside blockquote body caption center colgroup dd details div dl dt fieldset"
    " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html li main nav ol p pre"
    " section summary table tbody td tfoot th thead tr ul"
)
BLOCK_TAGS = frozenset(_BLOCK_NAMES.split())
_OTHER_TAGS = frozenset(
    [
        "a",
        "span",
        "font",
        "small",
        "big",
        "abbr",
        "q",
        "nobr",
        "picture",
        "ruby",
        "rt",
        "rp",
        "bdi",
        "bdo",
    ]
)
_KNOWN = BLOCK_TAGS | EMPTY_TAGS | CODE_TAGS | _OTHER_TAGS | STYLES.keys()
# Each is also an everyday word, so a lone `<source>` or `<form>` is left as a placeholder.
_WORDS = frozenset(["address", "area", "base", "form", "input", "link", "source", "track"])
_FLAGS = frozenset({"hidden", "markdown", "border", "class", "style", "href", "name", "id"})

TAG = re.compile(
    r"<(/?)([A-Za-z][\w:-]{0,40})"
    r"""((?:[\s/](?:=\s*"[^"]{0,1000000}+"|=\s*'(?:!<|[^'<])*+'|[^<>])*+)?)>"""
)
STARTS_WITH_BLOCK_TAG = re.compile(rf"</?(?:{'|'.join(BLOCK_TAGS - _WORDS)})(?:[\s/>]|$)", re.I)
_ATTRIBUTE = re.compile(r"""([^\s="'/]++)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


class Tag(NamedTuple):
    name: str
    closes: bool
    values: dict[str, str]
    is_empty: bool  # written `<x/>`

    @property
    def attributes(self) -> Attributes:
        values = self.values
        classes = values.get("class", "").split()
        named = (self.name, *(key.removeprefix("data-") for key in values))
        classes += filter(is_secret_marker, named)
        classes += ["gm"] if "hidden" in values or _UNSEEN.search(values.get("style", "")) else []
        anchor = values.get("id") or (values.get("name", "") if self.name == "a" else "")
        roll = values.get("roll") or values.get("data-roll", "")
        return Attributes(anchor, tuple(classes), roll, pixels(values.get("width", "")))


def read_tag(match: re.Match[str]) -> Tag:
    values: dict[str, str] = {}
    for found in _ATTRIBUTE.finditer(match[3]):
        key, value = found[1].lower(), html.unescape(found[2] or found[3] or found[4] or "")
        values[key] = f"{values[key]} {value}" if key in values else value
    if "class" in values and not re.search(r"""(?i)class\s*=\s*["'][^"']*["']""", match[3]):
        values["class"] += " " + " ".join(values)  # unquoted, or in curly quotes
    return Tag(match[2].lower(), bool(match[1]), values, match[3].endswith("/"))


def is_markup(tag: Tag, closed: frozenset[str]) -> bool:
    """False for a placeholder. `closed` names the tags that the text closes somewhere."""
    if tag.closes or tag.name in closed or any(tag.values.values()):
        return True
    if tag.name in _KNOWN and tag.name not in _WORDS:
        is_plain = tag.name in EMPTY_TAGS or tag.values.keys() <= _FLAGS
        return is_plain or tag.name in BLOCK_TAGS - {"table"} or bool(secret_class(tag.values))
    return is_secret_marker(" ".join([tag.name, *tag.values]))


def closed_tags(text: str) -> frozenset[str]:
    return frozenset(name.lower() for name in re.findall(r"</([\w:-]+)", text))
