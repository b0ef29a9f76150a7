"""What a page is made of. Lengths are millimetres from the top left; type is in points."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

POINT = 25.4 / 72
PRINTER_MARGIN = 6.0

Face = Literal["text", "italic", "bold", "title", "sans", "sans-bold", "label"]
Colour = Literal["ink", "grey", "faint", "accent", "pale", "tint", "white"]
Align = Literal["left", "center", "right"]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Run(NamedTuple):
    text: str
    face: Face = "text"
    colour: Colour = "ink"


Line = tuple[Run, ...]


@dataclass(frozen=True, slots=True)
class Type:
    """Lines that are already broken to fit their box."""

    box: Rect
    lines: tuple[Line, ...]
    size: float
    align: Align = "left"
    heading: bool = False
    alone: bool = False  # in a fallback font, whose lines may be taller: each is placed by itself
    sideways: bool = False  # turned about the box's top left corner, to read upwards


@dataclass(frozen=True, slots=True)
class Shape:
    """A rectangle, or a line when it has no width or no height."""

    box: Rect
    stroke: Colour | None = None
    fill: Colour | None = None
    weight: float = 0.2
    radius: float = 0
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Art:
    """A bundled icon, or one of the book's pictures, centred in its box."""

    box: Rect
    name: str
    colour: Colour = "ink"


Mark = Type | Shape | Art


@dataclass
class Page:
    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
    upside_down: bool = False


def moved(marks: list[Mark], right: float, down: float) -> list[Mark]:
    return [
        replace(mark, box=Rect(mark.box.x + right, mark.box.y + down, *mark.box[2:]))
        for mark in marks
    ]
