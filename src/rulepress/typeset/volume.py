"""One PDF: the book on one paper, or its reference sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulepress.binding import Edition
from rulepress.book.inlines import plain_text, words
from rulepress.book.model import Chapter
from rulepress.diagnostics import Finding, Place, warning
from rulepress.pdf import LaidOut, Metadata, Press, join
from rulepress.render.look import Look
from rulepress.typeset import listings
from rulepress.typeset.chapters import Compositor
from rulepress.typeset.cover import cover_html, icon_authors, icon_credit, imprint, room_on_cover
from rulepress.typeset.design import Design
from rulepress.typeset.documents import Printer, Sent, collect
from rulepress.typeset.filling import Filler
from rulepress.typeset.furniture import furniture_html, heads_of, page_setups
from rulepress.typeset.html import Job, PrintRenderer
from rulepress.typeset.marks import for_print
from rulepress.typeset.nodes import Listing, SmallPrint, Title
from rulepress.typeset.pages import Item, Planner
from rulepress.typeset.parts import sheets
from rulepress.typeset.pictures import Pictures
from rulepress.typeset.reference import reference_blocks
from rulepress.typeset.ruler import Ruler
from rulepress.typeset.style import stylesheet
from rulepress.typeset.text import Gauge

# In sheets: see Design.sheets.
_WORTH_A_COVER = 1.6
_WORTH_AN_INDEX = 13
_FEWEST_TABLES_LISTED = 8
_CONTENTS_ON_THE_COVER = 0.5  # of the room there, at most
_NARROWEST_INDEX_COLUMN = 12  # in ems
_LONG_BOOK = 75  # pages; page references then keep room for three digits


class Volume:
    """`send_book` gives the press its work, and `bind` waits for it."""

    def __init__(
        self, edition: Edition, design: Design, look: Look, pictures: Pictures, press: Press
    ) -> None:
        self._edition = edition
        self._press = press
        self._look = look
        self._chapters = printed_chapters(edition)
        self._job = Job(edition, design, pictures, frozenset(c.slug for c in self._chapters))
        self._printer = Printer(self._job, stylesheet(edition, design, look), press)
        gauge = Gauge(edition, self._job.inline_size)
        if edition.settings.text_font:
            design = self._job.design = self._printer.with_real_breadth(design, gauge)
        self._ruler = Ruler(design, gauge)
        self._filler = Filler(self._ruler)
        self._compositor = Compositor(self._job, self._ruler)
        self._own = PrintRenderer(self._job, Chapter("", "", (), slug="@"))
        self._sent: list[Sent] = []
        self._covers = 0
        self._parts: list[LaidOut] = []

    def send_book(self, front_matter: bool) -> None:
        settings, design = self._edition.settings, self._job.design
        body = self._credited(self._compositor.book(self._chapters))
        length = sum(sheets(item, self._ruler) for item in body)
        if length > _LONG_BOOK * design.sheets(design.text_width * design.column_height):
            self._job.zeros = "000"
        wants_cover = length > _WORTH_A_COVER or settings.cover or settings.url
        if not (front_matter and wants_cover):
            body = self._with_masthead(body)
        self._sent = self._printer.send(body, self._filler)
        has_index = length > _WORTH_AN_INDEX if settings.index is None else settings.index
        back = self._send_back_matter(body) if front_matter and has_index else []
        front = (
            self._send_front_matter(body + back, bool(back)) if front_matter and wants_cover else []
        )
        self._heads = heads_of(front + body + back)
        self._furniture = self._press.submit(
            self._printer.part(furniture_html(self._edition, self._heads))
        )

    def missing_fonts(self) -> list[Finding]:
        settings = self._edition.settings
        hint = "Check its name, install it, or put its files in theme/fonts/."
        return [
            warning("missing-font", Place(settings.file), f"There is no font “{family}”.", hint)
            for family in filter(None, (settings.text_font, settings.heading_font))
            if self._printer.lacks_font(family)
        ]

    def bind(self, binding: float = 0) -> bytes:
        setups = page_setups(self.parts(), self._heads, self._job.design, binding, self._covers)
        return join(
            self.parts(), self._metadata(), pages=setups, furniture=self._furniture.result()
        )

    def parts(self) -> list[LaidOut]:
        self._parts = self._parts or collect(self._sent)
        return self._parts

    def page_numbers(self) -> dict[str, int]:
        numbers: dict[str, int] = {}
        first = 1
        for part in self.parts():
            numbers |= {
                id_: first + box.page for id_, box in part.anchors.items() if id_ not in numbers
            }
            first += part.pages
        return numbers

    def send_reference(self, book_pages: Mapping[str, int]) -> None:
        self._job.book_pages = book_pages
        items = []
        for chapter in self._chapters:
            blocks = for_print(reference_blocks(chapter), self._edition)
            items += self._compositor.items(blocks, PrintRenderer(self._job, chapter))
        kicker = " · ".join([self._edition.settings.title, *imprint(self._edition)])
        title = self._title("Quick reference", kicker)._replace(wide=False)
        flow = self._compositor.settled([title, *self._credited(items)])
        self._sent = self._printer.send(flow, self._filler)

    def bind_reference(self) -> bytes:
        metadata = self._metadata()
        title = f"{metadata.title}: {self._own.print_word('Quick reference')}"
        return join(self.parts(), metadata._replace(title=title))

    def _metadata(self) -> Metadata:
        settings = self._edition.settings
        return Metadata(settings.title, settings.language, settings.authors, settings.description)

    def _title(self, phrase: str, kicker: str = "") -> Item:
        title = Title(1, words(self._own.print_word(phrase)), id=phrase, kicker=kicker)
        return Item(title, self._own, True)

    def _credited(self, items: list[Item]) -> list[Item]:
        authors = icon_authors(item.block for item in items)
        credit = icon_credit(authors, self._edition.settings.language)
        line = (SmallPrint(words(credit), ruled=True),) if credit else ()
        return items + self._compositor.items(line, self._own)

    def _with_masthead(self, body: list[Item]) -> list[Item]:
        """A short document has no cover: its first page says what it is."""
        settings = self._edition.settings
        details = [settings.subtitle, *settings.authors, *imprint(self._edition)]
        if not body:
            body = [Item(Title(1, words(settings.title)), self._own, True)]
        first = body[0].block
        assert isinstance(first, Title)
        if plain_text(first.content).casefold() != settings.title.casefold():
            details.insert(0, settings.title)
        kicker = " · ".join(filter(None, [*details, first.kicker]))
        return [body[0]._replace(block=replace(first, kicker=kicker)), *body[1:]]

    def _send_front_matter(self, items: list[Item], has_index: bool) -> list[Item]:
        lines = listings.contents(items, has_index)
        height = self._ruler.stack(lines, self._ruler.page)
        design = self._job.design
        on_cover = height < _CONTENTS_ON_THE_COVER * room_on_cover(
            self._edition.settings, self._ruler
        )
        contents = lines if on_cover and len(lines) > 1 else []
        cover = self._press.submit(
            self._printer.part(cover_html(self._own, self._ruler, self._look.accent, contents))
        )
        self._covers = 1
        front = [] if on_cover else [self._title("Contents")]
        sent = [Sent([cover])]
        if front:
            front += [Item(line, self._own) for line in lines]
            # As few columns as keep it to one page.
            fillers = [self._in_columns(count) for count in range(1, design.columns + 2)]
            fitting = (
                f
                for f in fillers
                if height < 3 * design.height and len(Planner(f).plan(front)) == 1
            )
            sent += self._printer.send(front, next(fitting, self._filler))
        self._sent[:0] = sent
        return front

    def _send_back_matter(self, body: Sequence[Item]) -> list[Item]:
        tables = listings.table_list(body)
        lists: dict[str, list[Listing]] = {
            "Tables": tables if len(tables) >= _FEWEST_TABLES_LISTED else [],
            "Index": listings.index([page.items for sent in self._sent for page in sent.pages]),
        }
        items = []
        for phrase, lines in lists.items():
            if lines:
                items += [self._title(phrase), *(Item(line, self._own) for line in lines)]
        design = self._job.design
        columns = max(1, int(design.text_width / design.small.size / _NARROWEST_INDEX_COLUMN))
        self._sent += self._printer.send(items, self._in_columns(columns)) if items else []
        return items

    def _in_columns(self, count: int) -> Filler:
        design = self._job.design
        inset = design.text_width * 0.16 if count < design.columns else 0
        design = replace(design, columns=count, side=design.side + inset)
        return Filler(Ruler(design, self._ruler.gauge))


def printed_chapters(edition: Edition) -> list[Chapter]:
    """Only the latest changes are printed; the site keeps the earlier ones."""
    earlier = [chapter for chapter in edition.chapters if chapter.role == "changes"][1:]
    return [chapter for chapter in edition.chapters if chapter not in earlier]
