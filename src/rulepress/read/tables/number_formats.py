"""A number as Excel shows it: `50%`, `$1.50`, `12 gp`, `+1` or `1 1/2`."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

# The formats that a workbook names only by number.
BUILT_IN = {
    **{"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"},
    **{"12": "# ?/?", "13": "# ??/??", "37": "#,##0", "38": "#,##0", "39": "#,##0.00"},
}
_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<number>(?i:general)|[#0] \?+/[?\d]+|[#0?][#0?,]*(?:\.[#0?]+)?)|(?P<other>.)"
)
_LONGEST_FORMAT = 255


def formatted(value: float, code: str) -> str:
    """A format that is not understood leaves the plain number."""
    sections = code[:_LONGEST_FORMAT].split(";")
    has_own_sign = value < 0 and len(sections) > 1
    parts = list(_PART.finditer(sections[has_own_sign]))
    signs = "".join(part["other"] or "" for part in parts)
    is_understood = sum(bool(part["number"]) for part in parts) == 1 and "E" not in signs
    if not is_understood or not abs(value) < 1e15 or re.search(r"\[[<>=]", code):
        return plain_number(value)
    size = Decimal(plain_number(abs(value))) * (100 if "%" in signs else 1)
    texts = (
        _digits(size, part["number"]) if part["number"] else "".join(filter(None, part.groups()))
        for part in parts
    )
    return "-" * (value < 0 and not has_own_sign) + "".join(texts).strip()


def plain_number(value: float) -> str:
    return f"{value:.15g}"  # the digits that a spreadsheet shows


def _digits(size: Decimal, pattern: str) -> str:
    if "/" in pattern:
        whole, part = divmod(Fraction(size).limit_denominator(99), 1)
        return " ".join(str(number) for number in (whole, part) if number) or "0"
    if pattern.isalpha():
        return plain_number(float(size))
    units, _, decimals = pattern.partition(".")
    places = min(len(decimals), 9)
    rounded = size.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    before, _, after = f"{rounded:{',' * (',' in units)}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(units.count("0")) + (f".{after}" if after else "")
