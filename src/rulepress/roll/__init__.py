"""Rolls tables and recipes into plain records."""

from rulepress.roll.batch import Batch, Cell, Item, Plain, Result, shown

__all__ = ["Batch", "Cell", "Item", "Plain", "Result", "shown"]
