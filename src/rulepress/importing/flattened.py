"""Tables that pasting has flattened to one cell a line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulepress.book.inlines import Inlines
from rulepress.importing.lines import Found, Line, field_in, follows, starts_count, table_of
from rulepress.readings.mentions import die_label, has_letters, names_a_roll

_WIDTHS = range(2, 14)
_MOST_MISSES = 3  # cells such as "free" in a column of prices
_MOST_FIELDS = 8
_LONGEST_FIELD = 300


def keyed_table(lines: Sequence[Line], start: int) -> Found | None:
    """Every row starts with the next key: 1, 2, 3–4. A grid has keys for a header too."""
    shapes = [
        (_count_rows(lines, start + labels, width), -width, labels)
        for width in _WIDTHS
        for labels in (width, width - 1, 0)
        if _heads_keys(lines, start, labels, width)
    ]
    count, negative_width, labels = max(shapes, default=(0, 0, 0))
    width, first = -negative_width, start + labels
    is_named = labels == width > 0 and _names_die(lines[start])
    if count < (2 if is_named else 3):
        return None
    end = first + count * width
    rows = [lines[at : at + width] for at in range(first, end, width)]
    strays = [cell for cell, above in zip(rows[-1], rows[-2], strict=False) if not above.key]
    below = (*strays, *lines[end : end + width + 1])
    goes_on = any(follows(line.key, rows[-1][0].key) for line in below)
    earlier = lines[max(start - 2 * width, 0) : start] if not starts_count(rows[0][0].key) else ()
    began_earlier = any(follows(rows[0][0].key, line.key) for line in earlier)
    gap = lines[first + 1].gap
    is_cut_short = end < len(lines) and lines[end].gap == gap and bool(lines[end].key)
    if began_earlier or goes_on or is_cut_short or not _is_whole(rows, gap):
        # A cell is missing or in two lines, so all of it stays as it was pasted.
        return Found(lines[start : end - width + 1], end - width + 1)
    header: list[Inlines] = [()] * (width - labels)
    return _table(header + [line.content for line in lines[start:first]], rows, end)


def keyed_table_with_blanks(lines: Sequence[Line], start: int) -> Found | None:
    """Under a die, an empty line may be an empty cell. It is, if the keys then fall into step."""
    if not _names_die(lines[start]):
        return None
    cells, sources = [Line(lines[start].content)], [start]
    key, since_key = None, 0
    for at in range(start + 1, len(lines)):
        line = lines[at]
        is_next = follows(line.key, key) if key else starts_count(line.key)
        key, since_key = (line.key, 0) if is_next else (key, since_key + line.gap + 1)
        if max(since_key, line.gap) > 2 * _WIDTHS.stop:
            break
        cells += [Line(())] * line.gap + [Line(line.content)]
        sources += [at - 1] * line.gap + [at]
    found = keyed_table(cells, 0)
    if not found or not _is_table(found):
        return None
    return Found(found.pieces, sources[found.end - 1] + 1)


def _is_table(found: Found | None) -> bool:
    return found is not None and not isinstance(found.pieces[0], Line)


def _names_die(line: Line) -> bool:
    return len(line.text) < 30 and bool(die_label(line.text) or names_a_roll(line.text))


def _heads_keys(lines: Sequence[Line], start: int, labels: int, width: int) -> bool:
    first = start + labels
    if first + width >= len(lines) or not follows(lines[first + width].key, lines[first].key):
        return False
    header = lines[start:first]
    if not header:
        is_worded = has_letters(lines[first + 1].text) and not lines[first + 1].key
        return is_worded and starts_count(lines[first].key) and _opens(lines, start)
    if any(line.gap != lines[first + 1].gap for line in lines[start + 1 : first]):
        return False
    across = header[1 - width :]
    if width > 2 and starts_count(across[0].key) and starts_count(lines[first].key):
        counts = all(follows(b.key, a.key) for a, b in pairwise(across))
        return counts and (labels < width or header[0].is_label or header[0].is_amount)
    if labels < width:
        return False
    is_named = _names_die(header[0])
    is_worded = all(line.is_label or die_label(line.text) for line in header)
    # "The weather:" over "Result" is a sentence and half a header.
    return is_worded and (is_named or header[0].leads_in == header[-1].leads_in)


def _count_rows(lines: Sequence[Line], first: int, width: int) -> int:
    at = first + width
    while at < len(lines) and follows(lines[at].key, lines[at - width].key):
        at += width
    return (at - first) // width


def _is_whole(rows: list[Sequence[Line]], gap: int) -> bool:
    """False when the last row is short, or has run on into the text below."""
    *body, last = rows
    if len(last) < len(body[0]) or any(line.gap != gap for row in rows for line in row[1:]):
        return False
    longest = max(len(row[-1].text) for row in body)
    return len(last[-1].text) <= 4 * longest + 60


def amounts_table(lines: Sequence[Line], start: int) -> Found | None:
    """With no keys, a column of numbers gives the width: Sword, 10, Axe, 5.

    One line too many is a title above the table or a heading below it, and the two readings put
    every cell in another column. Unless one is plainly better, the text stays as it is.
    """
    if not (lines[start].is_label and _opens(lines, start)):
        return None
    if _is_table(keyed_table(lines, start + 1)):  # this line is its title
        return None
    readings = [(at, rows) for at in (start, start + 1) if (rows := _headed_amounts(lines, at))]
    for is_likely in (_starts_with_names, _names_differ):
        readings = [reading for reading in readings if is_likely(reading[1])] or readings
    if len(readings) != 1:
        return None
    at, (header, *rows) = readings[0]
    found = _table([line.content for line in header], rows, at + len(header) * (len(rows) + 1))
    return Found([*lines[start:at], *found.pieces], found.end)


def _starts_with_names(rows: list[Sequence[Line]]) -> bool:
    return not rows[1][0].is_amount


def _names_differ(rows: list[Sequence[Line]]) -> bool:
    return len({row[0].text for row in rows if has_letters(row[0].text)}) == len(rows)


def _headed_amounts(lines: Sequence[Line], start: int) -> list[Sequence[Line]]:
    """The header and the rows."""
    for width in _WIDTHS:
        header = lines[start : start + width]
        if start + 3 * width > len(lines) or not (header[0].is_label and header[-1].is_label):
            break
        if header[-1].gap != header[1].gap or header[-1].leads_in != header[0].leads_in:
            break
        if rows := _rows_of_amounts(lines, start + width, width):
            return [header, *rows]
    return []


def _rows_of_amounts(lines: Sequence[Line], first: int, width: int) -> list[Sequence[Line]]:
    """None unless they end where the run of short lines does, or at a heading."""
    gap, at = lines[first - 1].gap, first
    misses = {column: 0 for column in range(width) if lines[first + column].is_amount}
    rows: list[Sequence[Line]] = []
    while at < len(lines) and lines[at].gap == gap and _starts_row(lines[at]):
        row = lines[at : at + width]
        has_amount = any(cell.is_amount for cell in row)
        if len(row) > 1 and not has_amount and not row[1].is_short:
            break
        if len(row) < width or any(line.gap != gap for line in row):
            return []
        misses = {c: n + (not row[c].is_amount) for c, n in misses.items() if n <= _MOST_MISSES}
        if not misses:
            return []
        rows.append(row)
        at += width
    is_steady = any(4 * missed <= len(rows) for missed in misses.values())
    is_enough = len(rows) >= (3 if width == 2 else 2)
    return rows if is_steady and is_enough and _is_whole(rows, gap) else []


def _starts_row(line: Line) -> bool:
    return line.is_short and not line.leads_in


def _opens(lines: Sequence[Line], at: int) -> bool:
    """True when what stands above is surely not a cell of the same table."""
    if at <= 0 or at + 1 == len(lines) or lines[at].gap > lines[at + 1].gap:
        return True
    above = lines[at - 1]
    return above.leads_in or not above.is_short or bool(die_label(above.text))


def records_table(lines: Sequence[Line], start: int) -> Found | None:
    """Names, each over the same `Label: value` lines."""
    leads = lines[start : start + 2]
    has_header = len(leads) == 2 and all(line.leads_in and line.is_label for line in leads)
    at = first = start + 2 * (has_header and not leads[1].gap)
    labels = _labels_under(lines, at)
    if not 2 <= len(labels) <= _MOST_FIELDS:
        return None
    while _labels_under(lines, at) == labels:
        at += len(labels) + 1
    records = [lines[name : name + len(labels) + 1] for name in range(first, at, len(labels) + 1)]
    if len(records) < 3:
        return None
    rows = [[name.content, *(_field(line)[1] for line in fields)] for name, *fields in records]
    header = [leads[0].content if first > start else (), *(_field(f)[0] for f in records[0][1:])]
    title = leads[1].content if first > start else ()
    return Found([replace(table_of(header, rows), title=title)], at)


def _labels_under(lines: Sequence[Line], name: int) -> list[str]:
    if name >= len(lines) or len(lines[name].text) > 50 or field_in(lines[name]):
        return []
    labels = []
    for line in lines[name + 1 : name + _MOST_FIELDS + 2]:
        found = field_in(line)
        if not found or line.gap != lines[name + 1].gap or len(line.text) > _LONGEST_FIELD:
            break
        labels.append(found[1].strip())
    return labels


def _field(line: Line) -> tuple[Inlines, Inlines]:
    found = field_in(line)
    assert found
    label, _, value = line.cut([found.end(1), found.end()])
    return label, value


def _table(header: list[Inlines], rows: list[Sequence[Line]], end: int) -> Found:
    return Found([table_of(header, [[line.content for line in row] for row in rows])], end)
