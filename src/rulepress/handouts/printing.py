"""Panels to a finished PDF."""

from collections.abc import Mapping, Sequence

from rulepress import bundled, limits
from rulepress.binding import Edition
from rulepress.book.settings import Settings
from rulepress.diagnostics import NOWHERE, Refusal, error
from rulepress.handouts import faces
from rulepress.handouts.art import Gallery, credit
from rulepress.handouts.cards import card_pages
from rulepress.handouts.job import Job, Kind
from rulepress.handouts.marks import Page
from rulepress.handouts.pages import panel_pages
from rulepress.handouts.painting import Painter
from rulepress.handouts.ruler import Ruler
from rulepress.pdf import Metadata, Press, join
from rulepress.read.files import BookFiles
from rulepress.read.words import translator
from rulepress.render.look import book_look
from rulepress.render.panels import Panel
from rulepress.render.typography import Typography

_TYPE_SCALES = {"zine": 1.1, "large-print": 1.4}
_PLAIN_KINDS = {
    "roster": Kind(faces.entry, per_page=6),
    "sheets": Kind(faces.sheet, per_page=1),
    "cards": Kind(faces.card),
}


def print_panels(
    edition: Edition | None,
    panels: Sequence[Panel],
    options: Mapping[str, str],
    provenance: str,
    press: Press,
) -> bytes:
    """`options` are checked, and hold `layout`, `heading` and `paper`."""
    settings = edition.settings if edition else Settings()
    gallery = Gallery(edition)
    look = book_look(settings, edition.files if edition else BookFiles({}), [])
    painter = Painter(edition, look, gallery)
    panels = [gallery.with_known_art(panel) for panel in panels]
    job = plan_job(settings, panels, options, provenance, Ruler(look))
    pages = lay_out(job)
    if job.ruler.guessed:
        job.ruler.learn(painter.measure(list(job.ruler.guessed), press))
        pages = lay_out(job)
    title = job.options["heading"]
    results = press.submit_all(painter.parts(pages, title))
    metadata = Metadata(title, settings.language, settings.authors)
    return join([result.result() for result in results], metadata)


def plan_job(
    settings: Settings,
    panels: Sequence[Panel],
    options: Mapping[str, str],
    provenance: str,
    ruler: Ruler,
) -> Job:
    layout = options["layout"]
    if layout == "cards" and any(panel.clue for panel in panels):
        layout = "encounters"
    kind: Kind = _PLAIN_KINDS.get(layout) or bundled.generator(layout).KIND
    say = translator("handouts", settings.language)
    worded = {
        key: Typography(settings.language).set(options[key])
        for key in ("heading", "note", "notice")
        if key in options
    }
    is_clues_only = kind.clue_face and options.get("audience") == "players"
    small_print = (provenance, "" if is_clues_only else credit(panels, say))
    return Job(
        kind,
        panels,
        options={**options, **worded},
        book_title=Typography(settings.language).set(settings.title),
        small_print=tuple(filter(None, small_print)),
        say=say,
        ruler=ruler,
        type_scale=_TYPE_SCALES.get(settings.theme, 1),
    )


def lay_out(job: Job) -> list[Page]:
    pages = []
    for page in panel_pages(job) if job.kind.per_page else card_pages(job):
        pages.append(page)
        if len(pages) > limits.PRINTED_PAGES:
            message = f"This handout would take more than {limits.PRINTED_PAGES:,} pages."
            raise Refusal(error("limit", NOWHERE, message, "Ask for fewer, or shorten the text."))
    return pages
