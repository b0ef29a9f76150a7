"""Finds the mistakes that show only once a whole book is bound."""

from rulepress.binding import Edition
from rulepress.book.model import Book
from rulepress.check.ids import check_ids
from rulepress.check.recipes import check_recipes
from rulepress.check.references import check_links_to_secrets, check_references
from rulepress.check.settings import check_settings
from rulepress.diagnostics import Finding


def check_book(book: Book, gm: Edition, players: Edition) -> list[Finding]:
    return [
        *gm.findings,
        *check_ids(book),
        *check_settings(gm, players),
        *check_references(gm),
        *check_links_to_secrets(gm, players),
        *check_recipes(gm),
    ]
