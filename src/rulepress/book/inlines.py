"""Running text. No node holds markup: HTML in a source is read into these nodes too."""

from dataclasses import dataclass
from typing import Literal

from rulepress.diagnostics import NOWHERE, Place

Style = Literal["em", "strong", "strike", "mark", "underline", "sub", "sup", "small-caps"]


@dataclass(frozen=True, slots=True)
class Text:
    text: str  # as typed, with straight quotes; a soft line break is a space


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


@dataclass(frozen=True, slots=True)
class Styled:
    style: Style
    content: "Inlines"


@dataclass(frozen=True, slots=True)
class Link:
    """A link as written. `Edition.resolve` finds what it points to."""

    target: str  # percent-decoded unless a URL: `gear.md#oars`, `Note#Heading`, `Note#^id`
    content: "Inlines"  # the link's own words; for a bare `[[Note]]`, see `bare_link`
    place: Place = NOWHERE
    wiki: bool = False  # `[[…]]`, which in a table's cell rolls on the table it names
    labelled: bool = True  # False for a bare `[[Note]]`, which may show its target's title
    draws: str = ""  # Dice Roller's `dice: 1d4+1[[Note^id]]` gives "1d4+1"; "1" when none is named
    column: str = ""  # Dice Roller's `|Header`
    embeds: bool = False  # an embed where only words fit; players lose it if it leads nowhere


@dataclass(frozen=True, slots=True)
class Image:
    source: str  # percent-decoded unless a URL; `Edition.picture` finds the file
    alt: str = ""
    title: str = ""
    width: int | None = None  # CSS pixels, when the author gave a size
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class Note:
    """A footnote, held where it is cited, so that cutting a secret cuts its notes."""

    content: "Inlines"  # paragraphs are parted by LineBreak


@dataclass(frozen=True, slots=True)
class SecretText:
    content: "Inlines"


Inline = Text | Code | LineBreak | Styled | Link | Image | Note | SecretText
Inlines = tuple[Inline, ...]


def plain_text(content: Inlines) -> str:
    """The words alone, less footnotes and pictures."""
    parts = []
    for node in content:
        if isinstance(node, Text | Code):
            parts.append(node.text)
        elif isinstance(node, Styled | Link | SecretText):
            parts.append(plain_text(node.content))
        elif isinstance(node, LineBreak):
            parts.append(" ")
    return "".join(parts)


def bare_link(target: str, place: Place) -> Link:
    """`[[Folder/Note#Heading]]` reads "Note › Heading": its folders may be the GM's business."""
    path, *steps = target.split("#")
    names = [name for name in (path.rpartition("/")[2], *steps) if name and name[0] != "^"]
    return Link(target, words(" › ".join(names) or target), place, wiki=True, labelled=False)


def words(text: str) -> Inlines:
    return (Text(text),) if text else ()
