"""What a kind of handout is, and everything that printing one needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from rulepress.handouts.column import Column, fit, height_of
from rulepress.handouts.marks import Mark, Rect
from rulepress.handouts.ruler import Ruler
from rulepress.render.panels import Panel

_PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

Composer = Callable[[Column, Panel, "Job"], None]


_T = TypeVar("_T")


def in_groups(things: Iterable[_T], size: int) -> Iterator[list[_T]]:
    rest = iter(things)
    while group := list(islice(rest, size)):
        yield group


class Kind(NamedTuple):
    face: Composer
    per_page: int = 0  # 0 for cards
    clue_face: Composer | None = None  # cards only


@dataclass(frozen=True)
class Job:
    kind: Kind
    panels: Sequence[Panel]
    options: Mapping[str, str]  # tidied and checked, with `heading` and `paper` filled
    book_title: str
    small_print: tuple[str, ...]  # the seed and command, and the credit for the art
    say: Callable[[str], str]
    ruler: Ruler
    type_scale: float  # the theme's

    @property
    def paper(self) -> tuple[float, float]:
        return _PAPERS[self.options["paper"]]

    @property
    def for_players(self) -> bool:
        return self.options.get("audience") == "players"

    @property
    def note(self) -> str:
        return self.options.get("notice" if self.for_players else "note", "")

    def height(self, face: Composer, panel: Panel, frame: Rect, body: float) -> float:
        column = Column(self.ruler, frame.width, frame.height, body, body)
        face(column, panel, self)
        return height_of(column.strips)

    def body_size(self, face: Composer, frame: Rect, usual: float) -> float:
        """Larger type than usual, when every frame would otherwise be mostly empty."""
        usual *= self.type_scale
        for size in (usual * 1.2, usual * 1.1):
            if all(self.height(face, p, frame, size) < frame.height * 0.88 for p in self.panels):
                return size
        return usual

    def frames(self, face: Composer, panel: Panel, frame: Rect, body: float) -> list[list[Mark]]:
        """One frame of marks, or several when the smallest type is not enough."""
        continued = f"{panel.number} · {self.say('continued')}"
        return fit(lambda column: face(column, panel, self), self.ruler, frame, body, continued)
