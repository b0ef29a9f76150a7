"""The order of a price list by each of its columns, worked out here so that the script need not."""

import re
import unicodedata
from fractions import Fraction

from rulepress.book.names import natural_order

# What common coins and weights are worth in the smallest of their kind. Other units count as one.
_UNITS = {
    unit: worth
    for worth, units in {
        10: "sp pa sm ma см",
        16: "lb lbs",
        50: "ep pe em эм",
        100: "gp po gm mo зм",
        1000: "pp pm kg km пм кг",
    }.items()
    for unit in units.split()
}
_AMOUNT = re.compile(
    r"(?P<sign>[-−–]?)[+$£€¥~×x]? ?"
    r"(?:(?:(?P<whole>\d{1,9}) )?(?P<over>\d{1,9})[/⁄](?P<under>[1-9]\d{0,8})"
    r"|(?P<digits>[1-9]\d{0,2}(?:[.,'’ ]\d{3}(?!\d)){1,6}|\d{1,18})(?:[.,](?P<decimals>\d{1,9}))?)"
    r" ?(?P<unit>[^\W\d]*)"
)
_VULGAR_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_BLANK = frozenset({"", "-", "–", "—"})


def ranks(cells: list[str]) -> list[int]:
    """Each cell's place from 1, amounts before words. Equal cells share a place; a blank is 0."""
    keys = [None if cell.strip() in _BLANK else _sort_key(cell) for cell in cells]
    places = {key: place for place, key in enumerate(sorted(set(filter(None, keys))), 1)}
    return [places[key] if key else 0 for key in keys]


def _sort_key(cell: str) -> tuple[bool, Fraction, tuple[str | int, ...]]:
    decomposed = unicodedata.normalize("NFKD", _VULGAR_FRACTION.sub(" ", cell.strip().lower()))
    text = "".join(char for char in decomposed if not unicodedata.combining(char))
    amount = _AMOUNT.match(text)
    if amount is None:
        return True, Fraction(0), natural_order(text)
    if amount["over"]:
        value = int(amount["whole"] or 0) + Fraction(int(amount["over"]), int(amount["under"]))
    else:
        value = Fraction(re.sub(r"\D", "", amount["digits"]) + "." + (amount["decimals"] or "0"))
    value *= _UNITS.get(amount["unit"], 1) * (-1 if amount["sign"] else 1)
    return False, value, natural_order(text[amount.end() :])
