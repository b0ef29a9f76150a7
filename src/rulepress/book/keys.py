"""The keys of a dice table as people type them: `3`, `01–05`, `6+`, `4, 5`, `3 or less`."""

import re
import unicodedata
from functools import lru_cache

Span = tuple[int | None, int | None]  # None is an open end
Key = tuple[Span, ...]

_LONGEST = 60
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−ー〜~", "-") | dict.fromkeys("\u200b\u2060\xad"))
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_NUMBER = r"([-+]?\d{1,7})"
_TO = r"-{1,3}|\.{2,3}|to|bis|[aà]|al|até|tot|до|至|到|から"
_FROM = re.compile(rf"^(?:from|von|de|da|от|від|od) (?=\d+ (?:{_TO}) )")
_FOOTNOTE = re.compile(r"(?<=\d) ?[¹²³⁴⁵⁶⁷⁸⁹*†‡!]+$")
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:{_TO}) ?(\d{{1,7}})| ?(?:{_TO}) {_NUMBER})?")
_LIST = re.compile(r" ?(?:[,;/&、]|\b(?:or|and|oder|und|ou|et|o|y|e|или|lub)\b) ?")
_OR = r"(?:or|and|&|oder|und|ou|et|o|y|e|of|или|и|lub|i|eller) "
_LESS = "less|lower|below|under|fewer|weniger|moins|menos|meno|minder|меньше|менее|ниже|mniej"
_MORE = "more|higher|above|over|up|greater|better|mehr|höher|plus|más|mais|più|meer|więcej"
_AT_MOST = re.compile(
    rf"(?:<=|=<|≤|⩽|up to|bis|до) ?{_NUMBER}|{_NUMBER} ?(?:{_OR}(?:{_LESS})|以下|이하)"
)
_AT_LEAST = re.compile(
    rf"(?:>=|=>|≥|⩾|ab) ?{_NUMBER}"
    rf"|{_NUMBER} ?(?:\+|{_OR}(?:{_MORE}|больше|более|выше)|以上|이상|ขึ้นไป)"
)
_BEYOND = re.compile(rf"([<>]) ?{_NUMBER}")

_MONTH = (
    "(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[iyg]|ju[nli]|giu|lug|aug|ago|ao[uû]|se[pt]"
    r"|o[ckut]t|nov|d[eéi][czs]|янв|фев|мар|апр|ма[йя]|ию[нл]|авг|сен|окт|ноя|дек)[^\W\d]?\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./ ] ?{_MONTH}(?:[-./ ]\d{{2,4}})?|{_MONTH}[-./ ]\d\d?|\d\d?月\d\d?日"
    r"|(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)(?:[ T][\d:]+)?",
    re.IGNORECASE,
)


def tidy_key(text: str) -> str:
    """One spelling for the many dashes, widths and spaces."""
    text = _FOOTNOTE.sub("", text).translate(_PIPS)
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


@lru_cache(maxsize=1 << 12)
def parse_key(text: str) -> Key | None:
    """The spans as typed, even if backwards; `00` is 0 until a die gives it a meaning."""
    if len(text) > _LONGEST or is_date(text):
        return None
    key = tidy_key(_open_ends(text)).rstrip(".:)%").lstrip("([").rstrip("]")
    key = _FROM.sub("", key).removeprefix("natural ").removeprefix("nat ")
    if span := _span(key):
        return (span,)
    spans = [_span(part) for part in _LIST.split(key) if part]
    found = tuple(span for span in spans if span)
    return found if found and len(found) == len(spans) else None


def _open_ends(text: str) -> str:
    """`13～` and `～6`. Before a number, a plain `~` is as likely to mean "about"."""
    return re.sub(r"^[～〜]", "<=", re.sub(r"(?<=\d)[~～〜]$", "+", text))


def _span(key: str) -> Span | None:
    if found := _RANGE.fullmatch(key):
        return int(found[1]), int(found[2] or found[3] or found[1])
    if found := _AT_MOST.fullmatch(key):
        return None, int(found[1] or found[2])
    if found := _AT_LEAST.fullmatch(key):
        return int(found[1] or found[2]), None
    if found := _BEYOND.fullmatch(key):
        return (None, int(found[2]) - 1) if found[1] == "<" else (int(found[2]) + 1, None)
    return None


def is_date(text: str) -> bool:
    """True for what a spreadsheet makes of `1-2`: `02-Jan`, `1/2/2024` and the like."""
    return _DATE.fullmatch(text) is not None
