"""Draws each bullet or number just before its item.

WeasyPrint draws them after all else on the page, and most viewers copy text as it is drawn.
"""

from collections.abc import Iterator

from rulepress.pdf.content import Run
from rulepress.pdf.tags import Kid, Tag

_OPEN, _CLOSE = Run(None, [b"q"]), Run(None, [b"Q"])


def with_labels_in_place(tags: list[Tag], runs: list[Run]) -> list[Run]:
    drawn = {run.mark for run in runs}
    leads_to: dict[int | None, int] = {}
    waiting: list[int] = []
    for mark, is_label in _marks([*tags]):
        if is_label:
            waiting.append(mark)
        elif mark in drawn:
            leads_to |= dict.fromkeys(waiting, mark)
            waiting = []
    if not leads_to:
        return runs
    before: dict[int | None, list[Run]] = {}
    colour: list[bytes] = []  # WeasyPrint leaves a colour out when it is the last one that it set
    kept: list[Run] = []
    for run in runs:
        own = [line for line in run.lines if line.endswith(b" rg")][-1:]
        if run.mark in leads_to:
            label = Run(run.mark, colour + run.lines)
            before.setdefault(leads_to[run.mark], []).extend([_OPEN, label, _CLOSE])
        kept.append(Run(None, own) if run.mark in leads_to else run)
        colour = own or colour
    return [placed for run in kept for placed in (*before.pop(run.mark, ()), run)]


def _marks(kids: list[Kid], is_label: bool = False) -> Iterator[tuple[int, bool]]:
    for kid in kids:
        if isinstance(kid, int):
            yield kid, is_label
        else:
            yield from _marks(kid.kids, is_label or kid.role == "Lbl")
