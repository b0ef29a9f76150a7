"""The words that mark matter as the GM's alone."""

import re
from difflib import get_close_matches
from functools import lru_cache

from rulepress.book.names import slug, without_order_prefix

_WORDS = ("gm", "dm", "referee", "secret", "spoiler", "private")
_MARKER = re.compile(rf"(?:{'|'.join(_WORDS)})s?(?:-?(?:only|notes?))?")
_SPELLINGS = [word + end for word in _WORDS for end in ("", "s", "-only", "-notes")]
_SLIPS = frozenset({"mg", "md", "gn", "gmm", "ggm", "dmm", "g-m", "d-m", "gamemaster"})
_OTHER_WORDS = re.compile(
    r"(?:pirate|primate|privateer|reference|refer|secrete|secretary|spoil|spoiled)s?|(?:my-)?notes?"
)


def is_secret_marker(word: str) -> bool:
    """True for `gm`, `Secrets`, `DM only`, `referee_notes` and the like."""
    return _MARKER.fullmatch(slug(word)) is not None


@lru_cache(maxsize=4096)
def resembles_secret_marker(word: str) -> bool:
    """True for what may be a marker, misspelt. Such matter stays hidden, with a warning."""
    name = slug(word)
    if is_secret_marker(name) or _OTHER_WORDS.fullmatch(name):
        return False
    return name in _SLIPS or bool(get_close_matches(name, _SPELLINGS, n=1, cutoff=0.8))


def in_secret_folder(path: str) -> bool:
    return any(is_secret_marker(without_order_prefix(name)) for name in path.split("/")[:-1])
