"""Attributes in braces, as Pandoc, Jekyll, MkDocs and Homebrewery write them."""

import re
from dataclasses import dataclass

from rulepress.book.markers import is_secret_marker
from rulepress.book.names import slug
from rulepress.read.markdown.kinds import HINTS, secret_class

BRACES = re.compile(r"\{([^{}\n]{1,500})\}")
_ITEM = re.compile(
    r"""[\s,]*(?:
        \.(?P<class>[^\W\d][\w-]*) | \#(?P<id>\w(?:[^\s,.{}]|,(?=-)|\.(?![^\W\d]))*)
      | (?P<key>[\w-]+)\s*(?P<sign>[=:])\s*(?P<value>"[^"]*"|'[^']*'|[^\s,]+)
      | (?P<word>[\w-]+))""",
    re.VERBOSE,
)
_CSS = re.compile(
    r"(?:--|margin|padding|font|text|background|border|max|min|mix|z|line|column)(?:-[\w-]+)?"
    r"|width|height|color|position|top|left|right|bottom|float|opacity|display|transform|filter"
)
_PIXELS = re.compile(r"(\d{1,5})(?:px)?")


@dataclass(frozen=True, slots=True)
class Attributes:
    id: str = ""
    classes: tuple[str, ...] = ()
    roll: str = ""
    width: int | None = None
    title: str = ""

    @property
    def hints(self) -> frozenset[str]:
        return HINTS.intersection(map(slug, self.classes))

    @property
    def secret(self) -> str:
        """The class that makes it GM matter, if any does."""
        return secret_class(self.classes)

    def __or__(self, other: "Attributes") -> "Attributes":
        if other is NO_ATTRIBUTES:
            return self
        classes = tuple(dict.fromkeys(self.classes + other.classes))
        # A secret class sorts first, so that the cap can never drop it.
        classes = tuple(sorted(classes, key=lambda name: not secret_class([name])))[:20]
        roll, width = other.roll or self.roll, other.width or self.width
        return Attributes(other.id or self.id, classes, roll, width, other.title or self.title)


NO_ATTRIBUTES = Attributes()
SECRET = Attributes(classes=("gm",))


def pixels(text: str) -> int | None:
    match = _PIXELS.fullmatch(text.strip())
    return (int(match[1]) or None) if match else None


def read_attributes(text: str, *, surely: bool = False) -> Attributes | None:
    """Read what stands between the braces. None for prose, such as `{name}` or `{1, 2}`."""
    surely = surely or text.startswith(":")
    text, position = text.lstrip(":").strip(), 0
    classes: list[str] = []
    values: dict[str, str] = {}
    is_prose, is_syntax = False, text == "-"
    while item := _ITEM.match(text, position):
        position = item.end()
        if item["class"]:
            classes.append(item["class"])
        elif item["id"]:
            values["id"] = item["id"]
        elif item["word"]:
            classes.append(item["word"])
            is_known = is_secret_marker(item["word"]) or item["word"] in HINTS
            is_syntax, is_prose = is_syntax or is_known, is_prose or not is_known
            continue
        else:
            key = item["key"].lower()
            values[key] = item["value"].strip("\"'")
            if item["sign"] == ":" and key != "roll" and not _CSS.fullmatch(key):
                is_prose = True
                continue
            classes += [key] if is_secret_marker(key) and values[key] != "false" else []
        is_syntax, surely = True, surely or not item["sign"] or item["sign"] == ":"
    classes += values.get("class", "").split()
    is_whole = position == len(text)
    if not (surely and (is_whole or secret_class(classes))) and not (
        is_whole and is_syntax and (not is_prose or text == "-")
    ):
        return None
    roll = values.get("roll", "yes" if "roll" in classes else "")
    width = pixels(values.get("width", ""))
    return Attributes(values.get("id", ""), tuple(classes), roll, width, values.get("title", ""))
