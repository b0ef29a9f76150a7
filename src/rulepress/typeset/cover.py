"""The cover, and the lines that say which book, version and edition this is."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulepress.binding import Edition
from rulepress.book.blocks import Block, Creature
from rulepress.book.inlines import Image, words
from rulepress.book.settings import Settings
from rulepress.book.walk import all_blocks
from rulepress.read.words import translator
from rulepress.render.icons import icon
from rulepress.render.pictures import Picture
from rulepress.typeset.design import Type
from rulepress.typeset.html import PrintRenderer
from rulepress.typeset.nodes import Listing
from rulepress.typeset.pictures import fitted
from rulepress.typeset.ruler import Ruler

_MOST_BYTES_IN_A_QR_CODE = 1_000
_TITLE_WIDTH = 0.84  # of the text's
_QR_CODE = 60  # points
_SMALLEST_ART = 24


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


def cover_html(
    renderer: PrintRenderer, ruler: Ruler, accent: str, contents: Sequence[Listing]
) -> str:
    """`contents` is for a short book, whose few lines of contents stand on its cover."""
    job, settings = renderer.job, renderer.edition.settings
    design = job.design
    shown = job.pictures.shown(Image(settings.cover)) if settings.cover else None
    art = None if shown else icon(settings.cover)
    title, room = _title_type(settings.title, ruler), room_on_cover(settings, ruler)
    description = words(settings.description)
    if contents:
        room -= ruler.stack(contents, ruler.page) + 3 * design.kicker.leading
    elif description:
        needed = ruler.text(description, design.text_width * 0.6, design.theme.text.scaled(1.2))
        needed += design.width * 0.06
        description, room = (description, room - needed) if needed < room / 2 else ((), room)
    tallest = design.height * (0.45 if shown else 0.31 if art else 0.17)
    width = height = max(0, min(tallest, room * 0.85))
    if shown:
        enlarged = shown._replace(width=shown.width * 4, height=shown.height * 4)
        width, height = fitted(enlarged, design.text_width * 0.86, height)
    return renderer.template(
        "print/cover.html",
        space_above=f"{design.width * 0.04 + max(0, room - height) * 0.42:.1f}pt",
        title=renderer.inlines(words(settings.title)),
        title_size=f"{title.size:.1f}pt",
        subtitle=renderer.inlines(words(settings.subtitle)),
        authors=settings.authors,
        imprint=imprint(renderer.edition),
        description=renderer.inlines(description),
        art_size=f"width: {width:.1f}pt; height: {height:.1f}pt" if height > _SMALLEST_ART else "",
        picture=shown.url if shown else "",
        icon=art,
        accent=accent,
        credit=icon_credit([art.author] if art else [], settings.language),
        url=settings.url,
        qr_code=_qr_code(settings.url, renderer),
        contents=renderer.blocks(contents),
        print_word=renderer.print_word,
    )


def room_on_cover(settings: Settings, ruler: Ruler) -> float:
    """The height that is left for the art and for a description or the contents."""
    design = ruler.design
    width, small = design.text_width * _TITLE_WIDTH, design.kicker.scaled(1.15)
    texts = (
        (" · ".join(settings.authors), small),
        (settings.title, _title_type(settings.title, ruler)),
        (settings.subtitle, design.subtitle),
        (settings.url, design.small),
    )
    taken = sum(ruler.text(words(text), width, style) for text, style in texts)
    foot = 2 * small.leading + _QR_CODE * bool(settings.url)
    return design.column_height - taken - foot - design.width * 0.27  # the spaces between them


def _title_type(title: str, ruler: Ruler) -> Type:
    """As large as fits with no word broken, and in few lines."""
    width = ruler.design.text_width * _TITLE_WIDTH
    style = replace(ruler.design.heading(1), size=width / 5.5, leading=width / 5.5 * 1.05)
    while style.size > 12:
        run = ruler.gauge.measure(words(title), style)
        if run.longest_word() <= width and run.lines(width) * style.size <= width * 0.34:
            break
        style = style.scaled(0.95)
    return style


def _qr_code(url: str, renderer: PrintRenderer) -> str:
    if not url or len(url.encode()) > _MOST_BYTES_IN_A_QR_CODE:
        return ""
    import segno

    code, saved = segno.make_qr(url), io.BytesIO()
    code.save(saved, kind="png", scale=12, border=0)
    side = int(code.symbol_size(scale=12, border=0)[0])
    return renderer.job.pictures.add(Picture(saved.getvalue(), ".png", side, side))
