"""Lists that were typed as plain lines, or run together in one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rulepress import dice
from rulepress.book.blocks import Block, ListBlock, ListItem, Paragraph
from rulepress.book.inlines import Inlines, LineBreak, words
from rulepress.book.keys import Key, parse_key
from rulepress.importing.lines import Found, Line, follows, starts_count, table_of
from rulepress.readings.faces import Faces
from rulepress.readings.mentions import has_letters, mentions

_KEY = r"(?P<key>\d{1,3}(?:\s?[-–—]\s?\d{1,3}|\+)?)"
_NUMBERED = re.compile(rf"\s*\(?{_KEY}(?P<mark>[.:]\s|[)）．、]|\s[-–—=]\s|\s)\s*(?=\S)")
# Each way of marking items in a line, the least doubtful first.
_RUN_TOGETHER = [
    re.compile(rf"(?<![^\s:：,;、。]){marker}\s*+(?=\S)")
    for marker in (
        rf"[(（]{_KEY}[)）]",
        rf"{_KEY}[)）]",
        rf"{_KEY}(?:\.\s|．)",
        rf"{_KEY}(?::\s|：)",
        rf"{_KEY}\s?[-–—=]\s",
    )
]
_BARE_NUMBERS = re.compile(rf"(?<=[,;.:)] ){_KEY} (?=[^\W\d])")  # only after a die
_BULLET = re.compile(r"\s*(?:[•◦▪■●○‣・\uf0b7]|[-*–·]\s)\s*(?=\S)")
_LONGEST_TITLE = 60
_PUNCTUATION = " \t\xa0,:：;-–—(（)）"


def run_together(lines: Sequence[Line], start: int) -> Found | None:
    """`Omens, d4: 1) A crow 2) A bell 3) Frost 4) Smoke`."""
    line = lines[start]
    for pattern in (*_RUN_TOGETHER, _BARE_NUMBERS):
        marks = _counting(list(pattern.finditer(line.raw)))
        if len(marks) < 2:
            continue
        intro, *pieces = line.cut([edge for mark in marks for edge in mark.span()])
        lead, keys = Line(intro, line.gap), [mark["key"] for mark in marks]
        items = [_without_comma(Line(item)) for item in pieces[1::2]]
        above = lead if lead.text or not start else lines[start - 1]
        die = _die_for(above, keys)
        is_set_off = (not lead.text or lead.leads_in) and not lines[start].is_sentence
        is_clear = die or (is_set_off and len(keys) > 2 and pattern is not _BARE_NUMBERS)
        if not is_clear or not all(Line(item).text for item in items):
            continue
        title = _title(lead) if die else None
        made = _listed(die, keys, items, title or ())
        return Found([lead, made] if title is None and lead.text else [made], start + 1)
    return None


def _counting(marks: list[re.Match[str]]) -> list[re.Match[str]]:
    """The marks that count upwards. None when one comes twice, for either may be the true one."""
    kept: list[re.Match[str]] = []
    for mark in marks:
        key = parse_key(mark["key"])
        if follows(key, parse_key(kept[-1]["key"])) if kept else starts_count(key):
            kept.append(mark)
    counts = Counter(mark["key"] for mark in marks)
    return kept if all(counts[mark["key"]] == 1 for mark in kept) else []


def _without_comma(item: Line) -> Inlines:
    return item.cut([len(item.raw.rstrip(" \xa0,;、"))])[0]


def _title(lead: Line) -> Inlines | None:
    """ "Omens" from "Omens (d4):". None when the die is part of a sentence."""
    found = list(dice.find_dice(lead.raw[:_LONGEST_TITLE]))
    if len(found) != 1 or len(lead.text) > _LONGEST_TITLE:
        return None
    start, end, _ = found[0]
    before, after = lead.raw[:start].rstrip(_PUNCTUATION), lead.raw[end:].strip(_PUNCTUATION)
    if not before and after and not {"(", ")"} & set(after):
        first = lead.raw.index(after, end)
        return lead.cut([first, first + len(after)])[1]
    is_set_off = bool(lead.raw[len(before) : start].strip()) or not before
    if after or not is_set_off or before.count("(") != before.count(")"):
        return None
    return lead.cut([len(before)])[0]


def numbered_lines(lines: Sequence[Line], start: int) -> Found | None:
    """`1) A crow` or `1-2 Fog`, each on a line of its own."""
    marks = _numbered(lines, start, 1)
    if len(marks) < 2:
        return None
    end, keys = start + len(marks), [mark["key"] for mark in marks]
    die = _die_for(lines[start - 1], keys) if start else ""
    is_marked = marks[0]["mark"].strip() or "\t" in marks[0]["mark"]
    if not die and not is_marked:  # "1 torch", "2 ropes"
        return Found(lines[start:end], end)
    items = [lines[start + index].cut([mark.end()])[1] for index, mark in enumerate(marks)]
    return Found([_listed(die, keys, items)], end)


def numbered_pairs(lines: Sequence[Line], start: int) -> Found | None:
    """Under a die, `1. Horns` and a line that describes them."""
    has_die = start and mentions(lines[start - 1].text[-_LONGEST_TITLE:])
    marks = _numbered(lines, start, 2) if has_die else []
    end, keys = start + 2 * len(marks), [mark["key"] for mark in marks]
    if len(marks) < 2 or end > len(lines) or any(line.gap for line in lines[start + 1 : end : 2]):
        return None
    names = (line.cut([m.end()])[1] for line, m in zip(lines[start:end:2], marks, strict=True))
    texts = zip(names, lines[start + 1 : end : 2], strict=True)
    items = [(*name, LineBreak(), *text.content) for name, text in texts]
    die = _die_for(lines[start - 1], keys)
    return Found([_listed(die, keys, items)], end) if die else None


def _numbered(lines: Sequence[Line], start: int, step: int) -> list[re.Match[str]]:
    marks: list[re.Match[str]] = []
    key: Key | None = None
    for at in range(start, len(lines), step):
        mark = _NUMBERED.match(lines[at].raw)
        before, key = key, parse_key(mark["key"]) if mark else None
        if not mark or not (follows(key, before) if marks else starts_count(key)):
            break
        if marks and mark["mark"].strip() != marks[0]["mark"].strip():
            break
        marks.append(mark)
    return marks


def bulleted_lines(lines: Sequence[Line], start: int) -> Found | None:
    items: list[ListItem] = []
    for at in range(start, len(lines)):
        bullet = _BULLET.match(lines[at].raw)
        # A dash after a blank line is speech, in many languages.
        if not bullet or (items and lines[at].gap and bullet[0].strip() == "–"):
            break
        items.append(ListItem((Paragraph(lines[at].cut([bullet.end()])[1]),)))
    return Found([ListBlock(tuple(items))], start + len(items)) if len(items) > 1 else None


def _die_for(above: Line, keys: list[str]) -> str:
    """The die that the line names last, as typed, if these are its faces."""
    text = above.text[-_LONGEST_TITLE:]
    named = mentions(text)
    first, last = parse_key(keys[0]), parse_key(keys[-1])
    if not named or not first or not last or not _spans(named[-1].faces, first, last):
        return ""
    if named[-1].is_an_amount and has_letters(named[-1].after):
        return ""
    typed = [text[start:end] for start, end, _ in dice.find_dice(text)]
    return typed[-1] if typed else named[-1].faces.name


def _spans(faces: Faces, first: Key, last: Key) -> bool:
    return first[0][0] == faces.low and last[-1][1] in (faces.high, 0, None)


def _listed(die: str, keys: list[str], items: list[Inlines], title: Inlines = ()) -> Block:
    if not die and all(key.isdecimal() and key == str(int(key)) for key in keys):
        entries = (ListItem((Paragraph(i),), int(k)) for k, i in zip(keys, items, strict=True))
        return ListBlock(tuple(entries), ordered=True)
    rows = [(words(key), item) for key, item in zip(keys, items, strict=True)]
    return replace(table_of([words(die)], rows), title=title)
