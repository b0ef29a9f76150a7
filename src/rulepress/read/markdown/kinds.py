"""What the name of a callout, block or class means."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rulepress.book import tables
from rulepress.book.markers import is_secret_marker, resembles_secret_marker
from rulepress.book.names import slug

_CALLOUT_NAMES = {
    "note": "note info todo abstract summary tldr question help faq seealso see-also aside sidebar"
    " box details tab note-title new new-title",
    "tip": "tip hint important success check done highlight important-title",
    "warning": "warning caution attention failure fail missing danger error bug warning-title",
    "example": "example",
    "quote": "quote cite",
    "read-aloud": "read-aloud readaloud boxed-text descriptive",
    "statblock": "statblock stat-block monster",
}
CALLOUTS = {name: kind for kind, names in _CALLOUT_NAMES.items() for name in names.split()}
BREAKS = {
    "page-break": "page",
    "pagebreak": "page",
    "new-page": "page",
    "newpage": "page",
    "column-break": "column",
    "columnbreak": "column",
}
HINTS = frozenset({*tables.HINTS, "one-column"})

_INNOCENT = frozenset({*CALLOUTS, *HINTS, "md", "references", "ref"})
_GM_PREFIX = re.compile(r"(?:gm|dm)(?:-|$)|.*-(?:gm|dm)(?:-only)?$|(?:game|dungeon)-?master")
_LONGEST_MARKER = 40


@lru_cache(maxsize=1024)
def may_mark_secret(word: str) -> bool:
    """True for a marker, and for whatever is so like one that it must stay hidden."""
    name = slug(word[:_LONGEST_MARKER])
    if name in _INNOCENT:
        return False
    return is_secret_marker(name) or resembles_secret_marker(name)


def is_secret_class(name: str) -> bool:
    """As `may_mark_secret`, and also names such as `gm-box` or `secret-text`."""
    words = slug(name[:_LONGEST_MARKER])
    is_compound = _GM_PREFIX.match(words) or is_secret_marker(words.partition("-")[0])
    return bool(is_compound) or may_mark_secret(name)


def secret_class(names: Iterable[str]) -> str:
    """The name that hides what it is given to, a true marker before a doubtful one; else ""."""
    found = [name for name in names if is_secret_class(name)]
    return next(filter(is_secret_marker, found), found[0] if found else "")


def marker_in_title(title: str) -> str:
    """The marker in a title such as "GM only", "Spoiler: the vault" or "The vault (GM)"."""
    parts = re.split(r"[:()\[\]–—]| - ", title[:200])
    named = (re.sub(r"(?i)^for (?:the )?|(?:['’]s)? eyes\b", "", part.strip()) for part in parts)
    return next(filter(may_mark_secret, named), "")
