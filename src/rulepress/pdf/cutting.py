"""Cuts the zeros of page references out of a page's drawing, for `slots` to fill at the join."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulepress.pdf.content import Run, Text, text_origin, text_runs
from rulepress.pdf.parts import FontUse, Slot
from rulepress.pdf.slots import NUMBER, PULL, RELEASE, marker
from rulepress.pdf.specimens import Specimens

SLOT_ATTRIBUTE = "data-page"
_SAME_LINE = 0.6  # of the type size: a superscript is nearer the baseline, the next line further


class Reference(NamedTuple):
    anchor: str
    align: str
    closes_up: bool
    marks: Sequence[int]  # of its text


def closes_up(box: Any) -> bool:
    """Whether the line may end sooner: it is ragged, and no underline would be left too long."""
    style = box.style
    return (
        box.element.get(SLOT_ATTRIBUTE) in ("", "left")
        and style["text_align_all"] in ("start", "left")
        and style["direction"] == "ltr"
        and style["text_decoration_line"] == "none"
    )


class SlotCutter:
    """Works on one page. `paragraphs` gives the tag that holds each mark; `links`, the marks of
    each of the page's links."""

    def __init__(
        self,
        runs: list[Run],
        paragraphs: Mapping[int, object],
        links: Sequence[Sequence[int]],
        fonts: Mapping[str, FontUse],
        specimens: Specimens,
    ) -> None:
        self.slots: list[Slot] = []
        self._runs = runs
        self._positions = {run.mark: position for position, run in enumerate(runs)}
        self._paragraphs = {self._positions.get(mark): tag for mark, tag in paragraphs.items()}
        self._links = {
            self._positions.get(mark): (link, mark == marks[0])
            for link, marks in enumerate(links)
            for mark in marks
        }
        self._fonts = fonts
        self._specimens = specimens

    def cut(self, reference: Reference) -> bool:
        """False if its text has no zeros that can be replaced."""
        marks = (mark for mark in reversed(reference.marks) if mark in self._positions)
        for position in (self._positions[mark] for mark in marks):
            lines = self._runs[position].lines
            for text in reversed(list(text_runs(lines))):
                if slot := self._slot(reference, text):
                    lines[text.line] = marker(len(self.slots), NUMBER)
                    self.slots.append(
                        self._close_up(slot, position) if reference.closes_up else slot
                    )
                    return True
        return False

    def _slot(self, reference: Reference, text: Text) -> Slot | None:
        glyphs = text.glyphs
        zeros = [
            at for at, (glyph, _) in enumerate(glyphs) if (text.font, glyph) in self._specimens
        ]
        if not zeros:
            return None
        start = end = zeros[-1] + 1
        while start - 1 in zeros:
            start -= 1
        _, widths, texts = self._fonts[text.font]
        zero, tracking = glyphs[start]
        return Slot(
            reference.anchor,
            reference.align,
            before=_array(glyphs[:start]),
            after=_array(glyphs[end:]),
            room=sum(widths[glyph] - adjustment for glyph, adjustment in glyphs[start:end]),
            space=next((f"<{glyph:04x}>" for glyph, _ in glyphs if texts[glyph] == " "), ""),
            digits=[
                (_array([(digit, tracking)]), widths[digit] - tracking)
                for digit in self._specimens[text.font, zero]
            ],
            size=text.size,
        )

    def _close_up(self, slot: Slot, position: int) -> Slot:
        rest = list(self._rest_of_line(position, slot.size))
        if rest:
            self._runs[position].lines.append(marker(len(self.slots), PULL))
            self._runs[rest[-1]].lines.append(marker(len(self.slots), RELEASE))
        links = [self._links[at] for at in rest if at in self._links]
        own = [self._links[position][0]] if position in self._links else []
        return slot._replace(
            align="left",
            link_starts=[link for link, starts_here in links if starts_here],
            link_ends=sorted({*own, *(link for link, _ in links)}),
        )

    def _rest_of_line(self, start: int, size: float) -> Iterator[int]:
        """The runs of text that follow on the line, outside any saved graphics state."""
        x, baseline = text_origin(self._runs[start].lines) or (0, 0)
        depth = 0
        for position in range(start + 1, len(self._runs)):
            lines = self._runs[position].lines
            if depth == 0 and (origin := text_origin(lines)):
                same_line = origin[0] > x and abs(origin[1] - baseline) < _SAME_LINE * size
                if not same_line or self._paragraphs.get(position) is not self._paragraphs.get(
                    start
                ):
                    return
                x = origin[0]
                yield position
            for line in lines:
                depth += (line == b"q") - (line == b"Q")
                if depth < 0:
                    return


def _array(glyphs: Iterable[tuple[int, float]]) -> str:
    return "".join(f"<{glyph:04x}>{f'{move:.0f}' if move else ''} " for glyph, move in glyphs)
