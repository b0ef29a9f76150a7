"""What a field or a formula can hold, and how one kind stands in for another."""

import re
from fractions import Fraction

from rulepress import limits
from rulepress.dice import find_dice
from rulepress.roll.batch import Plain, shown
from rulepress.roll.guarded import joined
from rulepress.roll.mistakes import Mistake
from rulepress.roll.rows import RolledRow

Number = int | Fraction
Value = Number | bool | str | RolledRow | None | list["Value"]

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|-?(?:0|[1-9][0-9]{0,10})\.[0-9]{0,3}[1-9]")
_NUMBER = re.compile(
    r"(?P<sign>[-−–+]?)(?:(?P<thousands>[1-9][0-9]{0,2}(?:[,'’\u00a0\u202f][0-9]{3}){1,4})(?![0-9])"
    r"|(?P<over>[0-9]{1,9})/(?P<under>[1-9][0-9]{0,8})|(?P<digits>[0-9]{1,15}(?:[.,][0-9]{1,9})?))"
)


def from_text(text: str) -> Number | str | None:
    """A number when it prints the same that way, so "+1" and "007" stay as they are."""
    if _PLAIN_NUMBER.fullmatch(text):
        return Fraction(text) if "." in text else int(text)
    return str(text) or None


def plain(value: Value) -> Plain:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, list):
        return [plain(item) for item in value]
    read = from_text(text_of(value)) if isinstance(value, str | RolledRow) else rounded(value, 4)
    return read if isinstance(read, int | str | None) else float(read)


def text_of(value: Value) -> str:
    if isinstance(value, RolledRow):
        return value.text
    if isinstance(value, list):
        return joined([text_of(item) for item in value], ", ")
    return value if isinstance(value, str) else shown(plain(value))


def first_number(text: str) -> Number | None:
    match = _NUMBER.search(text)
    if match is None:
        return None
    size: Number
    if match["over"]:
        size = Fraction(int(match["over"]), int(match["under"]))
    elif match["thousands"]:
        size = int(re.sub(r"\D", "", match["thousands"]))
    elif match["digits"].isdigit():
        size = int(match["digits"])
    else:
        size = Fraction(match["digits"].replace(",", "."))
    return bounded(size if match["sign"] in ("", "+") else -size)


def is_number(value: Value) -> bool:
    return isinstance(value, int | Fraction) or bool(_NUMBER.fullmatch(text_of(value).strip()))


def number_of(value: Value) -> Number:
    """Takes "+3", "1,000", "5 gp" and "50%". Empty is 0, as in a spreadsheet."""
    if isinstance(value, int | Fraction):
        return value + 0
    text = text_of(value).strip()
    if text in ("", "-", "–", "—"):
        return 0
    match = _NUMBER.match(text.lstrip("$£€"))
    if match and not re.search(r"[0-9]", match.string[match.end() :]):
        number = first_number(match[0]) or 0
        return bounded(Fraction(number, 100)) if text.endswith("%") else number
    hint = "& joins texts, VALUE(…) takes a number out of one, and field.roll is a row's number."
    if isinstance(value, list):
        hint = "SUM(…) adds up a list."
    elif any(find_dice(text)):
        hint = "ROLL(…) rolls the dice in a text."
    raise Mistake("bad-formula", f"“{text[:60]}” is not a number.", hint)


def whole_number(value: Value) -> int:
    return int(rounded(number_of(value), 0))


def is_true(value: Value) -> bool:
    if isinstance(value, str | RolledRow):
        return text_of(value).casefold() not in ("", "0", "no", "false")
    return bool(value)


def is_same(left: Value, right: Value) -> bool:
    if is_number(left) and is_number(right):
        return number_of(left) == number_of(right)
    return text_of(left).strip().casefold() == text_of(right).strip().casefold()


def rounded(number: Number, places: int) -> Number:
    """Halves go away from zero."""
    scale = Fraction(10) ** max(min(places, 15), -15)
    size = int(abs(number * scale) + Fraction(1, 2)) / scale
    return bounded(size if number >= 0 else -size)


def bounded(number: Number) -> Number:
    if not -limits.LARGEST_NUMBER <= number <= limits.LARGEST_NUMBER:
        raise too_large()
    if number.denominator == 1:
        return number.numerator
    return Fraction(number).limit_denominator(limits.LARGEST_NUMBER)


def too_large() -> Mistake:
    return Mistake("limit", f"A formula can reach {limits.LARGEST_NUMBER:,} at the most.")
