"""Dice notation, exact odds and seeded rolls. Quick to import: `rulepress roll 2d6` needs it."""

from rulepress.dice.notation import DIE_PATTERN, find_dice, parse
from rulepress.dice.stream import Stream, new_seed
from rulepress.dice.terms import DIGIT_DICE, Dice, DiceError, DiceLimitError

__all__ = [
    "DIE_PATTERN",
    "DIGIT_DICE",
    "Dice",
    "DiceError",
    "DiceLimitError",
    "Stream",
    "find_dice",
    "new_seed",
    "parse",
]
