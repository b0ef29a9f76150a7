"""An edition as a printed book.

Blocks are sized from font metrics (`chapters`, `tables`, `ruler`), divided into parts (`parts`),
dealt out to pages and columns (`pages`, `filling`), and sent to the press as HTML (`documents`).
"""

from rulepress import pdf
from rulepress.binding import Edition
from rulepress.diagnostics import Finding
from rulepress.render.look import book_look
from rulepress.typeset.design import HALF_SHEETS, MM, Design, book_design, reference_design
from rulepress.typeset.pictures import Pictures
from rulepress.typeset.reference import reference_blocks
from rulepress.typeset.volume import Volume, printed_chapters


def make_book(
    edition: Edition,
    press: pdf.Press,
    findings: list[Finding],
    *,
    booklet: bool = False,
    front_matter: bool = True,
) -> dict[str, bytes]:
    """PDFs by the ending of their file names: "" for the book, "-booklet" and "-reference"."""
    settings = edition.settings
    look, pictures = book_look(settings, edition.files, findings), Pictures(edition, press.cache)

    def volume(design: Design) -> Volume:
        return Volume(edition, design, look, pictures, press)

    binding = settings.binding_margin * MM
    book = volume(book_design(settings, settings.paper, binding))
    book.send_book(front_matter)
    folded = volume(book_design(settings, HALF_SHEETS[settings.paper])) if booklet else None
    if folded:
        folded.send_book(front_matter)
    pdf.prepare_to_join()
    has_reference = front_matter and any(map(reference_blocks, printed_chapters(edition)))
    sheet = volume(reference_design(settings)) if has_reference else None
    if sheet:
        sheet.send_reference(book.page_numbers())
    findings += book.missing_fonts()
    made = {"": book.bind(binding)}
    if folded:
        across = reference_design(settings)
        made["-booklet"] = pdf.booklet(folded.bind(), (across.width, across.height))
    if sheet:
        made["-reference"] = sheet.bind_reference()
    return made
