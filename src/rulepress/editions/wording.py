"""Compares two pieces of text word by word, ignoring how they are punctuated or set."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

ELISION = "…"

# A grouped number, a decimal, one ideograph or kana, a word, or a sign that changes a sum.
_TOKEN = re.compile(
    r"\d{1,3}(?:[,'’ ]\d{3})+(?!\d)|\d+[.,]\d+|[\u3040-\u30ff\u4e00-\u9fff]|\w+(?:['’]\w+)?"
    r"|[-−–](?=\s?\d)|(?<=\s)[-−](?=\s)|[+×*/÷^%=<>≤≥…$£€✓✗]|^[-–—]$"
)
_GROUPED = re.compile(r"\d{1,3}(?:[,' ]\d{3})+")
_SAME_SIGNS = str.maketrans({"’": "'", "−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "⁄": "/"})
_NUMBER_WORDS = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|half|once|twice|double|triple"
)
_FILLER = re.compile(
    r"a|an|the|that|which|this|these|its?|is|are|be|will|of|to|in|on|at|for|by|as|so|then|also"
    r"|just|simply|very|really|you|your|they|their|them|der|die|das|den|dem|eine?|les?|la|une?|el|los|las|os?"
)
_LONGEST_OLD_VALUE = 3  # words
_MOST_WORDS_TO_DIFF = 2_000


class Span(NamedTuple):
    old: str
    new: str
    changed: bool


@lru_cache(maxsize=1 << 17)
def terms(text: str) -> tuple[str, ...]:
    """The words that carry the meaning. Texts with the same terms say the same."""
    return tuple(_term(token) for token in _TOKEN.findall(text))


def _term(token: str) -> str:
    term = unicodedata.normalize("NFKC", token).casefold().translate(_SAME_SIGNS)
    return (
        re.sub(r"\D", "", term)
        if _GROUPED.fullmatch(term)
        else term.removeprefix("1")
        if re.match(r"1d\d", term)
        else term
    )


def spans(old: str, new: str) -> Iterator[Span]:
    """Both texts in step, cut where they start or stop agreeing."""
    old_cuts, new_cuts = _cuts(old), _cuts(new)
    if max(len(old_cuts), len(new_cuts)) > _MOST_WORDS_TO_DIFF:
        yield Span(old, new, terms(old) != terms(new))
        return
    matcher = SequenceMatcher(None, terms(old), terms(new), autojunk=False)
    for kind, i, j, k, m in matcher.get_opcodes():
        yield Span(old[old_cuts[i] : old_cuts[j]], new[new_cuts[k] : new_cuts[m]], kind != "equal")


def _cuts(text: str) -> list[int]:
    starts = [token.start() for token in _TOKEN.finditer(text)]
    return [0, *starts[1:], len(text)]


def surviving(old: str, new: str) -> str:
    """The old text, less what was taken out of it: only a short value that was replaced stays."""
    if terms(old) == terms(new):
        return old
    pieces = []
    for span in spans(old, new):
        is_value = terms(span.new) and len(terms(span.old)) <= _LONGEST_OLD_VALUE
        pieces.append(span.old if not span.changed or is_value or not span.old else f"{ELISION} ")
    return "".join(pieces).strip()


def changes_numbers(old: str, new: str) -> bool:
    return _numbers(old) != _numbers(new)


def _numbers(text: str) -> list[str]:
    found = [t for t in terms(text) if any(map(str.isnumeric, t)) or _NUMBER_WORDS.fullmatch(t)]
    signs = [t for t in terms(text) if t in ("+", "-", "*", "/", "^")] if found else []
    return sorted(found + signs)


def is_small_rewording(old: str, new: str) -> bool:
    """True when only filler words or spelling changed."""
    changed = (span for span in spans(old, new) if span.changed)
    return all(_is_respelling(_weighty(span.old), _weighty(span.new)) for span in changed)


def _weighty(text: str) -> str:
    return "".join(term for term in terms(text) if not _FILLER.fullmatch(term))


def _is_respelling(old: str, new: str) -> bool:
    # The same start rules out "advantage" to "disadvantage"; the length rules out "can't".
    alike = old[:2] == new[:2] and abs(len(old) - len(new)) < 2
    return alike and SequenceMatcher(None, old, new).ratio() > 0.8
