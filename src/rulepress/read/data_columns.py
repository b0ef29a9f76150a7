"""The columns that recipes read and no book prints."""

import re
from collections.abc import Iterable

from rulepress.book.inlines import Inlines, plain_text
from rulepress.book.names import slug

_EFFECT = re.compile(r"\s*(?:new\s+\w+\s*:|\w+(?:(?:, ?| )\w+){0,11}\s*(?:[-+−–:=]|[-+]=))\s*\S")
_SURE_EFFECT = re.compile(r"(?:new \w+: .+|\w+(?:, ?\w+)*(?: ?[-+−] ?\d+|: ?\d*d\d+))\s*(?:;|$)")


def is_data_column(label: str, cells: Iterable[Inlines]) -> bool:
    if slug(label) == "effects":
        return _are_effects(label, [text for cell in cells if (text := plain_text(cell).strip())])
    return slug(label) == "icon" or re.match(r"_[^\W_]", label) is not None


def _are_effects(label: str, texts: list[str]) -> bool:
    """A spell list may have a column of prose headed "Effects" too, which must print."""
    if label.islower():
        return sum(bool(_EFFECT.match(text)) for text in texts) * 2 >= len(texts)
    # "STR + 2" is written for readers; an effect names a field, in lower case.
    return all(
        t[0].islower() and _EFFECT.match(t) and ("_" in t or _SURE_EFFECT.match(t)) for t in texts
    )
