"""Whether every face of a die leads to exactly one row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulepress.book.keys import is_date
from rulepress.diagnostics import Finding, Place, warning
from rulepress.readings.faces import Faces, die_spanning
from rulepress.readings.keyed import Band, KeyCell, bands, extent


@dataclass(frozen=True, slots=True)
class Coverage:
    cells: Sequence[KeyCell]
    faces: Faces
    file: str
    modified: bool = False  # a modifier can take the roll past the die's own faces
    where: str = ""  # with two dice, which roll of the first this is about

    def faults(self) -> list[Finding]:
        found = bands(self.cells, self.faces)
        if unread := list(self._bad_keys(found)):
            return unread
        ordered = sorted(found, key=lambda band: (band.low, band.cell.index))
        faults = [*self._gaps(ordered), *self._overlaps(ordered), *self._unreachable(ordered)]
        return sorted(faults, key=lambda finding: finding.line)

    def _bad_keys(self, found: list[Band]) -> Iterator[Finding]:
        backwards = {band.cell.index: band for band in found if band.low > band.high}
        for cell in self.cells:
            if band := backwards.get(cell.index):
                hint = f"Write the lower number first: {band.high}-{band.low}."
                yield self._fault("table-key", cell, f"The key “{cell.text}” runs backwards.", hint)
            elif is_date(cell.text):
                message = f"The key “{cell.text}” is a date: a spreadsheet made it from a range."
                yield self._fault("table-date", cell, message, "Type the range again, such as 1-2.")
            elif cell.key is None:
                message = f"“{cell.text}” is not a roll." if cell.text else "This row has no key."
                yield self._fault("table-key", cell, message, "Write a key such as 3, 3-5 or 6+.")

    def _gaps(self, ordered: list[Band]) -> Iterator[Finding]:
        reached = ordered[0].low - 1 if self.modified else self.faces.low - 1
        for band in ordered:
            yield from self._gap(reached + 1, band.low - 1, band.cell, "")
            reached = max(reached, band.high)
        if not self.modified and reached < self.faces.high:
            yield from self._gap(reached + 1, self.faces.high, ordered[-1].cell, self._better_die())

    def _gap(self, low: int, high: int, cell: KeyCell, hint: str) -> Iterator[Finding]:
        if low > high:
            return
        # A modifier on a d66 moves it by tens, so 67 is no more to be had than 17.
        is_unbroken = len(self.faces.outcomes) == self.faces.high - self.faces.low + 1
        beyond = self.modified and is_unbroken and not self.faces.low <= low <= self.faces.high
        if missing := range(low, high + 1) if beyond else self.faces.within(low, high):
            rolls = self._shown(missing[0], missing[-1])
            message = f"No row covers {rolls} on the {self.faces.name}{self.where}."
            mend = hint or f"Add a row for {rolls}, or widen the key next to it."
            yield self._fault("table-gap", cell, message, mend)

    def _overlaps(self, ordered: list[Band]) -> Iterator[Finding]:
        furthest = ordered[0]
        for band in ordered[1:]:
            if band.low <= furthest.high:
                rolls = self._shown(band.low, min(band.high, furthest.high))
                message = (
                    f"Two rows cover {rolls} on the {self.faces.name}{self.where}: "
                    f"“{furthest.cell.text}” and “{band.cell.text}”."
                )
                yield self._fault("table-overlap", band.cell, message, "Change one of the keys.")
            furthest = max(furthest, band, key=lambda other: other.high)

    def _unreachable(self, ordered: list[Band]) -> Iterator[Finding]:
        runs: list[Band] = []
        for part in () if self.modified else filter(None, map(self._out_of_reach, ordered)):
            if runs and runs[-1].high + 1 == part.low:
                runs[-1] = Band(runs[-1].low, part.high, runs[-1].cell)
            else:
                runs.append(part)
        name = self.faces.name
        better = self._better_die() if runs else ""
        hint = better or f"Change the key, or write {name}+ if a modifier is added."
        for run in runs:
            message = f"{name} cannot roll {self._shown(run.low, run.high)}."
            yield self._fault("table-unreachable", run.cell, message, hint)

    def _out_of_reach(self, band: Band) -> Band | None:
        if not self.faces.within(band.low, band.high):
            return band
        if band.high > self.faces.high:
            return Band(self.faces.high + 1, band.high, band.cell)
        return Band(band.low, self.faces.low - 1, band.cell) if band.low < self.faces.low else None

    def _better_die(self) -> str:
        better = die_spanning(*extent(self.cells), rare=True)
        if better is None or better.name == self.faces.name or self.where:
            return ""
        return f"The rows fit {better.name}: change {self.faces.name} to {better.name}."

    def _shown(self, low: int, high: int) -> str:
        width = 2 if self.cells[0].text.startswith("01") else 1
        return f"{low:0{width}}" if low == high else f"{low:0{width}}–{high:0{width}}"

    def _fault(self, code: str, cell: KeyCell, message: str, hint: str) -> Finding:
        return warning(code, Place(self.file, cell.line), message, hint)
