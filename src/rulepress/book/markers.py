"""The words that mark matter as the GM's alone."""

import re
from difflib import get_close_matches
from functools import lru_cache

from rulepress.book.names import bare_name, slug

_WORDS = ("gm", "dm", "referee", "secret", "spoiler", "private")
_MARKER = re.compile(rf"(?:{'|'.join(_WORDS)})s?(?:-?(?:only|notes?))?")
_SPELLINGS = [word + end for word in _WORDS for end in ("", "s", "-only", "-notes")]
_SLIPS = frozenset({"mg", "md", "gn", "gmm", "ggm", "dmm", "g-m", "d-m", "gamemaster"})
_OTHER_WORDS = re.compile(
    r"(?:pirate|primate|privateer|reference|refer|secrete|secretary|sect|spoil|spoiled|spoiling)s?"
    r"|(?:my-|map-|game-)?notes?"
)
_TAG = re.compile(r"[(\[]([^()\[\]]{2,20})[)\]]")
_SPELT_OUT = re.compile(r"(?i)(?:master|moderator|referee|warden|keeper|narrator|judge)s?\W*$")
_EVERYDAY_WORDS = re.compile(r"(?:secret|private)s?")
_FOR_GM = re.compile(r"(?:gm|dm)s?(?:-|$)|(?:.*-)?(?:gm|dm)s?-(?:eyes-)?only$")
_MARKED_WORDS = re.compile(
    r"\|\|.*?(?:\|\||$)|%%.*?(?:%%|$)|<!--.*?(?:-->|$)|\[[^\[\]]*\]\{[:. ][^{}]*\}"
    r"|>!.*?(?:!<|$)|\{>>.*?(?:<<\}|$)"
    rf"|(?:\{{\{{ ?|<|\[(?=\w+\].{{0,2000}}\[/)|<\w+ class=\W?)(?:{'|'.join(_WORDS)})s?\b.*",
    re.IGNORECASE | re.DOTALL,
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


def marker_in_name(name: str) -> str:
    """The words by which a heading, label or file's name says that it is the GM's, or "".

    "GM notes" and "The truth (GM)" do. "Secrets", "Door (secret)" and "Game Master (GM)" name
    a subject.
    """
    name = name.strip()[-200:]
    if is_secret_marker(name) and slug(name).endswith(("only", "note", "notes")):
        return name
    for tag in _TAG.finditer(name):
        is_subject = _EVERYDAY_WORDS.fullmatch(slug(tag[1])) or (
            len(tag[1]) <= 3 and _SPELT_OUT.search(name, 0, tag.start())
        )
        if is_secret_marker(tag[1]) and not is_subject:
            return tag[0]
    return ""


def marker_in_path(path: str) -> str:
    """The name, of a folder or of the file itself, that makes a file the GM's, or ""."""
    *folders, file = path.split("/")
    stem = bare_name(file.rsplit(".", 1)[0])
    return next(filter(_is_gm_folder, map(bare_name, folders)), "") or marker_in_name(stem)


@lru_cache(maxsize=4096)
def _is_gm_folder(name: str) -> bool:
    is_misspelt = resembles_secret_marker(name) and name.lower() != "md"
    is_marked = is_secret_marker(name) or _FOR_GM.match(slug(name)) or marker_in_name(name)
    return bool(is_marked or is_misspelt)


def without_marked_words(text: str) -> str:
    """For plain text, where no Markdown is read: less its inline secrets and comments."""
    kept = _MARKED_WORDS.sub("", text)
    return text if kept == text else " ".join(kept.split())
