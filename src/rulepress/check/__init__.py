"""Finds the mistakes that show only once a whole book is bound."""

from rulepress.binding import Edition
from rulepress.book.inlines import Link
from rulepress.book.model import Book
from rulepress.check.ids import check_ids
from rulepress.check.references import check_links_to_secrets, check_references, references
from rulepress.check.settings import check_settings
from rulepress.diagnostics import Finding


def check_book(book: Book, gm: Edition, players: Edition) -> list[Finding]:
    of_gm = [*gm.findings, *check_references(gm)]
    return [
        *of_gm,
        *check_ids(book),
        *check_settings(gm, players),
        *check_links_to_secrets(gm, players, of_gm),
        *_check_rolls(gm),
    ]


def _check_rolls(gm: Edition) -> list[Finding]:
    has_wikilinks = any(isinstance(node, Link) and node.wiki for node in references(gm))
    if not (gm.recipes or gm.data_tables or has_wikilinks):
        return []  # which spares loading the roller
    from rulepress.check.recipes import check_recipes

    return check_recipes(gm)
