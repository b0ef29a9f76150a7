"""Measuring text and breaking it into lines, so that what fits is known before it is laid out."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby

from rulepress.handouts.marks import POINT, Face, Line, Run
from rulepress.render.glyphs import font_glyphs
from rulepress.render.look import SANS, SERIF, Look, css_string

# The style sheet's extra space after each letter and each word, in ems.
_SPACING: dict[Face, tuple[float, float]] = {
    "sans": (0.015, 0.08),
    "sans-bold": (0, 0.08),
    "label": (0, 0.12),
}
_SLACK = 1.01  # kerning can widen a line a little
_MOST_EVEN_LINES = 8

# Chinese, Japanese, Thai and their neighbours put no spaces between words.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_NEVER_FIRST = "、。，．：；！？）」』】〉》ーゃゅょっャュョッะาำๆ)]!?,.:;"
_NEVER_LAST = "（「『【〈《เแโใไั([\u200d"
_IS_UNSPACED = re.compile(f"[{_UNSPACED}\U00020000-\U0003ffff]")
_WORD = re.compile(r"\n|[^ \n]+ *| +")
_BLANKS = re.compile(r"[ \t\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]+")


def _bundled_files(look: Look) -> dict[Face, str]:
    """The file of each face, unless the book has chosen a font of its own for it."""
    faces: dict[Face, tuple[str, str]] = {
        "text": (look.text_family, "Regular"),
        "italic": (look.text_family, "Italic"),
        "bold": (look.text_family, "Bold"),
        "title": (look.heading_family, "Bold"),
        "sans": (look.table_family, "Regular"),
        "sans-bold": (look.table_family, "Bold"),
        "label": (look.table_family, "Bold"),
    }
    return {
        face: f"{name.replace(' ', '')}-{style}"
        for face, (families, style) in faces.items()
        for name in (SERIF, SANS)
        if families.startswith(css_string(name))
    }


@cache
def _advances(file: str) -> Mapping[str, float]:
    names, advances = font_glyphs(file)
    widths = {letter: advances[name] for letter, name in names.items()}
    # Lining figures replace the default ones, and are about as wide as the widest of those.
    return widths | dict.fromkeys("123456789", widths["0"])


class Ruler:
    """Widths come from the bundled fonts.

    Any other character is taken to be an em wide and noted in `guessed`, until `learn` is told.
    """

    def __init__(self, look: Look) -> None:
        self.guessed: dict[tuple[Face, str], None] = {}
        self._files = _bundled_files(look)
        self._learnt: dict[tuple[Face, str], float] = {}
        self._words: dict[tuple[Face, str], float] = {}

    def learn(self, ems: Iterable[float]) -> None:
        """Take the true widths of the characters in `guessed`, in its order."""
        self._learnt.update(zip(self.guessed, ems, strict=True))
        self.guessed.clear()
        self._words.clear()

    def width(self, runs: Iterable[Run], size: float) -> float:
        return sum(self._ems(run.text, run.face) for run in runs) * size * POINT * _SLACK

    def is_bundled(self, runs: Iterable[Run]) -> bool:
        """Whether every character is in the bundled font of its face."""
        return all(
            run.face in self._files
            and _advances(self._files[run.face]).keys() >= {*run.text} - {"\n"}
            for run in runs
        )

    def widest_word(self, runs: Iterable[Run], size: float) -> float:
        return max((self.width(_trimmed(word), size) for word in _words(runs)), default=0)

    def wrap(self, runs: Iterable[Run], size: float, width: float) -> list[Line]:
        lines: list[list[Run]] = [[]]
        used = 0.0
        for word in _words(runs):
            if word[0].text == "\n":
                lines.append([])
                used = 0
                continue
            fits = self.width(_trimmed(word), size) <= width
            for piece in [word] if fits else _letters(word):
                if lines[-1] and used + self.width(_trimmed(piece), size) > width:
                    lines.append([])
                    used = 0
                if lines[-1] or _trimmed(piece):
                    lines[-1] += piece
                    used += self.width(piece, size)
        return [_joined(_trimmed(line)) for line in lines if line]

    def wrap_evenly(self, runs: list[Run], size: float, width: float) -> list[Line]:
        """As few lines as `wrap` gives, of about the same length: for centred text."""
        lines = self.wrap(runs, size, width)
        if 1 < len(lines) <= _MOST_EVEN_LINES:
            narrowest = max(self.widest_word(runs, size), self.width(runs, size) / len(lines))
            for step in range(4):
                trial = min(width, narrowest + (width - narrowest) * step / 4)
                if len(even := self.wrap(runs, size, trial)) == len(lines):
                    return even
        return lines

    def _ems(self, text: str, face: Face) -> float:
        if (face, text) not in self._words:
            letter, word = _SPACING.get(face, (0, 0))
            spacing = letter * len(text) + word * (text.count(" ") + text.count("\u00a0"))
            self._words[face, text] = spacing + sum(self._advance(char, face) for char in text)
        return self._words[face, text]

    def _advance(self, char: str, face: Face) -> float:
        if face in self._files:
            known = _advances(self._files[face])
            # Labels are spaced small capitals, which take no more room than capitals.
            shown = char.upper() if face == "label" else char
            if all(letter in known for letter in shown):
                return sum(known[letter] for letter in shown)
        if unicodedata.category(char) in ("Mn", "Me", "Cf"):
            return 0
        is_square = char.isalpha() and unicodedata.east_asian_width(char) == "W"
        if not is_square and (face, char) not in self._learnt:
            self.guessed[face, char] = None
        return self._learnt.get((face, char), 1.05 if face == "label" else 1)


def _words(runs: Iterable[Run]) -> Iterator[list[Run]]:
    """The stretches between the places where a line may break. A word can span runs."""
    word: list[Run] = []
    for run in runs:
        for spaced in _WORD.findall(_BLANKS.sub(" ", run.text)):
            for text in _clusters(spaced) if _IS_UNSPACED.search(spaced) else [spaced]:
                if word and _may_break(word[-1].text, text):
                    yield word
                    word = []
                word.append(Run(text, run.face, run.colour))
    if word:
        yield word


def _may_break(before: str, after: str) -> bool:
    if before[-1] in " \n" or after == "\n":
        return True
    if before[-1] in _NEVER_LAST or after[0] in _NEVER_FIRST + " ":
        return False
    return bool(_IS_UNSPACED.match(before[-1]) or _IS_UNSPACED.match(after))


def _clusters(text: str) -> list[str]:
    """Letters, each with its accents and joiners."""
    starts = [
        index
        for index, char in enumerate(text)
        if index == 0
        or not (unicodedata.category(char)[0] == "M" or "\u200d" in text[index - 1 : index + 1])
    ]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _letters(word: list[Run]) -> list[list[Run]]:
    return [[run._replace(text=letter)] for run in word for letter in _clusters(run.text)]


def _trimmed(runs: list[Run]) -> list[Run]:
    if not runs or not runs[-1].text.endswith(" "):
        return runs
    last = runs[-1]
    text = last.text.rstrip(" ")
    return [*runs[:-1], Run(text, last.face, last.colour)] if text else runs[:-1]


def _joined(runs: list[Run]) -> Line:
    alike = groupby(runs, key=lambda run: (run.face, run.colour))
    return tuple(Run("".join(run.text for run in group), *look) for look, group in alike)
