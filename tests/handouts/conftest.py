import pytest

from rulepress import handouts
from rulepress.book.settings import HandoutOrder
from rulepress.cache import Cache
from rulepress.pdf import Press
from support.books import EXAMPLES, edition_of
from support.handouts import sheets_of


@pytest.fixture(scope="module")
def press():
    with Press(Cache()) as running:
        yield running


@pytest.fixture(scope="module")
def printed(press):
    """A function that prints a recipe or table, and gives its pages."""

    def print_order(edition, recipe, count=None, seed="1", **options):
        order = HandoutOrder(recipe, recipe, count, seed, options)
        return sheets_of(handouts.make_handout(edition, order, press))

    return print_order


@pytest.fixture(scope="module")
def guild_dogs():
    return edition_of(EXAMPLES / "guild-dogs")
