"""Dice named in a header, a heading or a sentence."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from rulepress import dice
from rulepress.readings import vocabulary
from rulepress.readings.faces import Faces, faces_of

_MODIFIER = re.compile(r"\s*(?:[+±]|[-−]\s?(?=[A-Z]{3}\b))\s*([^\d()\[\]:.,;]{0,30})")
_JOINS_A_CHOICE = re.compile(r"\s*(?:[/,]|or|oder|ou|o|или)\s*", re.IGNORECASE)
_TIMES = re.compile(r"(?<=[\d%])\s*[×x*]\s*(?=\d*[^\W\d]\d)")
_DIGIT_OR_FUDGE = re.compile(r"[\d%F]")
# Swedish 1T6 and Polish k6, which in running text would be too like a code, and a spaced `d 6`.
_OTHER_LETTER = re.compile(
    r"(^|\b\d|\((?=k))(?:[tk]|d |dé ?|dado )(?=(?:[468]|1[02]|20|66|100)\b)", re.IGNORECASE
)
# In games that have only the one kind of die.
_NO_SIDES = re.compile(r"(^|\(|[Rr]oll )([123])D(?=\s*(?:[+):]|\.?$))")
_LETTER = re.compile(r"[^\W\d]")
_MOST_DICE = 8


@dataclass(frozen=True, slots=True)
class Mention:
    faces: Faces
    before: str
    after: str
    modifier: str | None = None

    @property
    def leads(self) -> bool:
        """`d6`, `d6 rumours`, `Roll (d6)` or `dice: 1d6`, but not `Boathook (d6)`."""
        return not has_letters(vocabulary.DIE.sub("", vocabulary.ROLL.sub("", self.before)))

    @property
    def is_an_amount(self) -> bool:
        """True for "d6 damage" and "d4 rounds"."""
        after = self.after.lstrip()
        return bool(vocabulary.UNIT.match(after) or vocabulary.SCALE.match(after))

    @property
    def is_alone(self) -> bool:
        return self.leads and not has_letters(vocabulary.ROLL.sub("", self.after))


def has_letters(text: str) -> bool:
    return _LETTER.search(text) is not None


@lru_cache(maxsize=1 << 12)
def mentions(text: str) -> tuple[Mention, ...]:
    """`d4/d6` is a choice, and counts as its larger die; `d4 × d10` is two dice."""
    if not _DIGIT_OR_FUDGE.search(text):
        return ()
    text = _NO_SIDES.sub(r"\1\2d6", unicodedata.normalize("NFKC", text))
    text = _TIMES.sub(" ; ", _OTHER_LETTER.sub(r"\1d", text))
    found: list[Mention] = []
    last_end = 0
    for start, end, die in dice.find_dice(text):
        try:
            faces = faces_of(str(die))
        except dice.DiceError:
            continue
        modifier = _MODIFIER.match(text, end)
        after = text[modifier.end() if modifier else end :]
        mention = Mention(faces, text[:start], after, modifier[1].strip() if modifier else None)
        if found and _is_choice(found[-1], text[last_end:start], faces):
            first = found.pop()
            larger = max(first.faces, faces, key=lambda choice: choice.high)
            mention = Mention(larger, first.before, after, mention.modifier)
        found.append(mention)
        last_end = end
        if len(found) == _MOST_DICE:
            break
    return tuple(found)


def _is_choice(first: Mention, between: str, second: Faces) -> bool:
    return first.faces != second and _JOINS_A_CHOICE.fullmatch(between) is not None


def die_label(text: str) -> Mention | None:
    """The die that a header starts with, if it names just one."""
    found = mentions(text) if len(text) < 80 else ()
    return found[0] if len(found) == 1 and found[0].leads else None


def names_a_roll(label: str) -> bool:
    """True for a header such as "Roll", "Reaction roll" or "Wurf"."""
    is_roll = vocabulary.ROLL.search(label) or vocabulary.DIE.fullmatch(label)
    return bool(is_roll) and len(label) < 30 and not vocabulary.SCALE.search(label)


def says_nothing(label: str) -> bool:
    """True for a header such as "", "#" or "No."."""
    return not has_letters(label) or vocabulary.NUMBER.fullmatch(label.rstrip(".")) is not None
