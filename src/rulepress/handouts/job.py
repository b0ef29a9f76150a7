"""What a kind of handout is, and everything that printing one needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulepress.handouts.column import Column, fit
from rulepress.handouts.marks import Mark, Rect
from rulepress.handouts.ruler import Ruler
from rulepress.render.panels import Panel

_PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

Composer = Callable[[Column, Panel, "Job"], None]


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

    @property
    def paper(self) -> tuple[float, float]:
        return _PAPERS[self.options["paper"]]

    @property
    def for_players(self) -> bool:
        return self.options.get("audience") == "players"

    @property
    def note(self) -> str:
        return self.options.get("notice" if self.for_players else "note", "")

    def frames(self, face: Composer, panel: Panel, frame: Rect, body: float) -> list[list[Mark]]:
        """One frame of marks, or several when the smallest type is not enough."""
        continued = f"{panel.number} · {self.say('continued')}"
        return fit(lambda column: face(column, panel, self), self.ruler, frame, body, continued)
