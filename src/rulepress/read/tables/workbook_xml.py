"""Small questions about the XML inside a workbook, whatever its namespaces."""

import re
from xml.etree.ElementTree import Element

_REFERENCE = re.compile(r"([A-Z]{1,7})(\d{1,10})")


def name_of(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def attribute(element: Element, name: str, default: str = "") -> str:
    return next((value for key, value in element.items() if name_of(key) == name), default)


def count(element: Element, name: str) -> int:
    return int(attribute(element, name, "1"))


def position(reference: str) -> tuple[int, int] | None:
    """`C7` is row 7 and column 3."""
    found = _REFERENCE.fullmatch(reference.upper())
    if found is None:
        return None
    letters = enumerate(reversed(found[1]))
    return int(found[2]), sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in letters)
