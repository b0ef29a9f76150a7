"""Released versions of a book, and what changed between them."""

from rulepress.editions.history import errata, notes_since, with_change_notes

__all__ = ["errata", "notes_since", "with_change_notes"]
