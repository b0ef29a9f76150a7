import pytest

from rulepress.cache import Cache
from rulepress.pdf import Press
from support.audit import audit
from support.books import edition_of, write_book
from support.printing import Printed, print_book


@pytest.fixture(scope="package")
def press():
    with Press(Cache()) as shared:
        yield shared


@pytest.fixture
def printed(tmp_path, press):
    """Writes a book, prints it, and returns the pages once they have passed the audit."""

    def make(files, audience="gm", **options):
        files = {"rules.md": files} if isinstance(files, str) else files
        edition = edition_of(write_book(tmp_path / "book", files), audience)
        pdf = print_book(edition, press, **options)[""]
        assert audit(pdf, edition) == []
        return Printed(pdf)

    return make
