"""The cover, and the lines that say which book, version and edition this is."""

import io
from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from rulepress.binding import Edition
from rulepress.book.blocks import Block, Creature
from rulepress.book.inlines import Image, words
from rulepress.book.walk import all_blocks
from rulepress.read.words import translator
from rulepress.render.icons import icon
from rulepress.typeset.html import PrintRenderer
from rulepress.typeset.pictures import fitted
from rulepress.typeset.ruler import Ruler

_MOST_LETTERS_IN_A_QR_CODE = 1_000


def imprint(edition: Edition) -> list[str]:
    """The version and the edition, where there is something to say."""
    settings = edition.settings
    word = translator("print", settings.language)
    version = [f"{word('Version')} {settings.version}"] if settings.version else []
    return version + [word("GM’s edition")] * (edition.audience == "gm")


def icon_credit(authors: Iterable[str], language: str) -> str:
    names = ", ".join(sorted(set(authors)))
    return names and f"{translator('print', language)('Art')}: {names}, game-icons.net, CC BY 3.0"


def icon_authors(blocks: Iterable[Block]) -> list[str]:
    creatures = (b for b in all_blocks(blocks) if isinstance(b, Creature) and not b.picture)
    return [art.author for creature in creatures if (art := icon(creature.icon))]


def cover_html(renderer: PrintRenderer, ruler: Ruler, accent: str, contents: Markup) -> str:
    """`contents` is for a short book, whose few lines of contents stand on its cover."""
    job, settings = renderer.job, renderer.edition.settings
    design = job.design
    shown = job.pictures.shown(Image(settings.cover)) if settings.cover else None
    art = None if shown else icon(settings.cover)
    picture = None
    if shown:
        large = shown._replace(width=shown.width * 4, height=shown.height * 4)
        width, _ = fitted(
            large, design.text_width * 0.86, design.height * (0.2 if contents else 0.4)
        )
        picture = {"url": shown.url, "width": f"{width:.1f}pt"}
    return renderer.template(
        "print/cover.html",
        title=renderer.inlines(words(settings.title)),
        title_size=f"{_title_size(settings.title, ruler):.1f}pt",
        subtitle=renderer.inlines(words(settings.subtitle)),
        authors=settings.authors,
        imprint=imprint(renderer.edition),
        description=renderer.inlines(words(settings.description)),
        picture=picture,
        icon=art,
        accent=accent,
        credit=icon_credit([art.author] if art else [], settings.language),
        url=settings.url,
        qr_code=_qr_code(settings.url, renderer),
        contents=contents,
        print_word=renderer.print_word,
    )


def _title_size(title: str, ruler: Ruler) -> float:
    """As large as fits in three lines, with no word broken."""
    width = ruler.design.text_width * 0.84
    style = replace(ruler.design.heading(1), size=width / 6.5)
    while style.size > 12:
        run = ruler.gauge.measure(words(title), style)
        if run.longest_word() <= width and run.lines(width) * style.size <= width * 0.3:
            break
        style = style.scaled(0.95)
    return style.size


def _qr_code(url: str, renderer: PrintRenderer) -> str:
    if not url or len(url.encode()) > _MOST_LETTERS_IN_A_QR_CODE:
        return ""
    import segno

    picture = io.BytesIO()
    segno.make_qr(url).save(picture, kind="png", scale=12, border=0)
    return renderer.job.pictures.add(picture.getvalue(), ".png")
