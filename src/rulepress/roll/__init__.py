"""Rolls tables and recipes into plain records."""

from rulepress.dice import new_seed
from rulepress.roll.batch import Batch, Cell, Item, Plain, Result, shown
from rulepress.roll.generating import carry_on, generate

__all__ = ["Batch", "Cell", "Item", "Plain", "Result", "carry_on", "generate", "new_seed", "shown"]
