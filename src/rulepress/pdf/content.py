"""A page's drawing operators as WeasyPrint writes them, one on a line, in marked runs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

_MARKS = re.compile(rb"^(?:/Artifact BMC|/\w+ <</MCID \d+>> BDC|EMC)\n", re.MULTILINE)
_FINE_DECIMALS = re.compile(rb"(\.\d\d\d)\d+")
_GLYPH = re.compile(r"<([0-9a-f]*)>|(-?[\d.]+(?:e-?\d+)?)")
_GROUP = re.compile(rb"/(x\d+) Do")


ARTIFACT = -1


class Run(NamedTuple):
    mark: int | None  # a marked-content id, ARTIFACT, or None for what lies between marks
    lines: list[bytes]


class Text(NamedTuple):
    line: int  # the operator's place in its run
    font: str
    size: float  # in CSS pixels
    glyphs: list[tuple[int, float]]  # each with the adjustment that follows it


def follow(pdf: Any, reference: bytes) -> Any:
    """The object of a `pydyf.PDF` that a reference names."""
    return pdf.objects[int(reference.split()[0])]


def read_runs(stream: Any, resources: Any, pdf: Any) -> list[Run]:
    """Split a `pydyf.Stream`. Marks do not nest in the result, as PDF/UA demands: an underline
    becomes part of its text, and a translucent group counts as the first thing marked in it."""
    runs = [Run(None, [])]
    depth = 0
    for line in _operators(stream):
        if isinstance(line, int):
            depth += 1
            if depth == 1:
                runs.append(Run(line, []))
        elif line == b"EMC":
            depth -= 1
            if depth == 0:
                runs.append(Run(None, []))
        elif line.endswith(b" Do") and (group := _GROUP.fullmatch(line)):
            mark = _unmark(follow(pdf, resources["XObject"][group[1].decode()]), pdf)
            if depth:
                runs[-1].lines.append(line)
            else:
                runs += [Run(mark, [line]), Run(None, [])]
        else:
            runs[-1].lines.append(line)
    return [run for run in runs if run.lines]


def _operators(stream: Any) -> Iterator[bytes | int]:
    """Lines, with the start of marked content as its id, or ARTIFACT."""
    for item in stream.stream:
        if isinstance(item, dict):
            yield item["MCID"]
        elif item == b"BMC":
            yield ARTIFACT
        elif not isinstance(item, bytes):
            if item not in ("/Span", "/Figure", "/Artifact"):
                yield str(item).encode()
        elif item.endswith(b"] TJ"):
            yield item.replace(b">0<", b"")
        elif item.endswith(b" Tm"):
            yield _FINE_DECIMALS.sub(rb"\1", item)
        elif item != b"BDC":
            yield item


def _unmark(group: Any, pdf: Any) -> int:
    """Remove the marks from a form XObject and those in it, and return the first id."""
    runs = read_runs(group, follow(pdf, group.extra["Resources"]), pdf)
    group.stream = [line for run in runs for line in run.lines]
    return next((run.mark for run in runs if run.mark not in (None, ARTIFACT)), ARTIFACT)


def text_runs(lines: Sequence[bytes]) -> Iterator[Text]:
    font, size = b"", b"0"
    for index, line in enumerate(lines):
        if line.endswith(b" Tf"):
            font, size, _ = line.split()
        elif line.endswith(b"] TJ"):
            glyphs: list[tuple[int, float]] = []
            for codes, adjustment in _GLYPH.findall(line.decode()):
                glyphs += [(int(codes[at : at + 4], 16), 0) for at in range(0, len(codes), 4)]
                if adjustment and glyphs:
                    glyphs[-1] = (glyphs[-1][0], glyphs[-1][1] + float(adjustment))
            yield Text(index, font[1:].decode(), float(size), glyphs)


def text_origin(lines: Sequence[bytes]) -> tuple[float, float] | None:
    """Where a run's text starts, on its baseline."""
    for line in lines:
        if line.endswith(b" Tm"):
            *_, x, y, _ = line.split()
            return float(x), float(y)
    return None


def write_runs(runs: Iterable[Run]) -> bytes:
    """Whole content, which leaves the graphics state as it found it."""
    lines = [b"q"]
    for mark, body in runs:
        if mark is None:
            lines += body
        else:
            start = b"/Artifact BMC" if mark == ARTIFACT else b"/Span <</MCID %d>> BDC" % mark
            lines += [start, *body, b"EMC"]
    return b"\n".join([*lines, b"Q\n"])


def without_marks(content: bytes) -> bytes:
    return _MARKS.sub(b"", content)
