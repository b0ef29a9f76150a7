"""Sites for tests to read, as bytes or in a browser."""

import io
import json

from PIL import Image

from rulepress.cache import Cache
from rulepress.site import make_site
from support.books import edition_of, write_book


def site_of(folder, files, audience="players", attachments=(), **options):
    """Write a book, and give its site as `{path: bytes}`."""
    edition = edition_of(write_book(folder, files), audience)
    return {p: make() for p, make in make_site(edition, attachments, Cache(), **options).items()}


def published(folder, files, audience="players", attachments=()):
    """Write a book and its site, and give the site's folder."""
    return write_book(folder / audience, site_of(folder / "book", files, audience, attachments))


def data_in(site, name):
    return json.loads(site[f"data/{name}.js"].partition(b"=")[2].rstrip(b";\n"))


def png(colour, size=(40, 20)):
    saved = io.BytesIO()
    Image.new("RGB", size, colour).save(saved, "PNG")
    return saved.getvalue()
