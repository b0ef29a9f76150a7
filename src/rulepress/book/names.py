"""How names are compared, ordered and turned into ids."""

import re
import unicodedata
from functools import lru_cache

_NUMBER = re.compile(r"(\d{1,18})")
_ORDER_PREFIX = re.compile(r"^(?:\d{1,3}[a-c]?(?:\.\d+)*+\s*[-_.)]\s*|0\d+\s+|[#_\s]+)(?=\S)")
_DATE_PREFIX = re.compile(r"^\d{4}-\d\d-\d\d-(?=\w)")  # of a Jekyll post
_NOTION_ID = re.compile(r" [0-9a-f]{32}$")


@lru_cache(maxsize=1 << 16)
def slug(text: str) -> str:
    """Lower-case letters and digits of any script, joined by hyphens. Names match by slug."""
    folded = unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", "")
    kept = (char if unicodedata.category(char)[0] in "LNM" else " " for char in folded)
    return "-".join("".join(kept).split())


def unique(name: str, taken: dict[str, int]) -> str:
    """`name`, or else `name-1`, `name-2` and so on, which `taken` then records."""
    candidate = name
    while candidate in taken:
        taken[name] += 1
        candidate = f"{name}-{taken[name]}"
    taken[candidate] = 0
    return candidate


def natural_order(name: str) -> tuple[str | int, ...]:
    """A sort key that puts 2 before 10."""
    pieces = _NUMBER.split(name.casefold())
    return tuple(int(piece) if index % 2 else piece for index, piece in enumerate(pieces))


def without_order_prefix(name: str) -> str:
    return _ORDER_PREFIX.sub("", name)


def bare_name(name: str) -> str:
    """A file's or folder's name, less what only orders it or tells it apart."""
    return without_order_prefix(_DATE_PREFIX.sub("", _NOTION_ID.sub("", name)))


def title_from_name(name: str) -> str:
    """`10-light_sources` gives "Light sources"."""
    title = bare_name(name).replace("_", " ")
    if " " not in title and title.islower():
        title = title.replace("-", " ")
    return title[:1].upper() + title[1:]
