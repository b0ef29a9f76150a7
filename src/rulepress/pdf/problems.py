"""Words for what went wrong in a layout. Parts keep only a code and a subject."""

from collections import defaultdict
from collections.abc import Iterable

from rulepress.diagnostics import Finding, Place, warning

MISSING_GLYPH = "missing-glyph"
BAD_PICTURE = "bad-picture"
BAD_FONT = "bad-font"
REFUSED_URL = "refused-url"
IGNORED_CSS = "ignored-css"
NO_PAGE_NUMBER = "no-page-number"

_MOST_GLYPHS_SHOWN = 8
_WORDING = {
    MISSING_GLYPH: (
        "No font on this computer has {}, so the PDF shows an empty box there.",
        "Install a font that has it (the Noto fonts cover most scripts), or use another character.",
    ),
    BAD_PICTURE: (
        "The picture “{}” could not be drawn in the PDF.",
        "Save it again as PNG, JPEG or plain SVG.",
    ),
    BAD_FONT: (
        "The font “{}” could not be loaded, so the PDF uses another.",
        "Put it in the book's theme folder as a TTF, OTF or WOFF file.",
    ),
    REFUSED_URL: (
        "“{}” is not a file of this book, so it is left out of the PDF.",
        "A build reads only the book's own folder. Copy the file there and use that name.",
    ),
    IGNORED_CSS: (
        "Some CSS has no effect in the PDF: {}",
        "Mend or remove that rule in the theme's CSS.",
    ),
    NO_PAGE_NUMBER: (
        "The page number of “{}” could not be filled in.",
        "In the theme's CSS, give links a paler colour in place of opacity or a ::first-line font.",
    ),
}


def findings_of(problems: Iterable[tuple[Place, str, str]]) -> list[Finding]:
    """One finding for each subject, at its first place; a place's missing glyphs share one."""
    first_places: dict[tuple[str, str], Place] = {}
    for place, code, subject in sorted(problems):
        first_places.setdefault((code, subject), place)
    glyphs = defaultdict(list)
    findings = []
    for (code, subject), place in first_places.items():
        if code == MISSING_GLYPH:
            glyphs[place].append(subject)
        else:
            findings.append(_finding(code, place, subject))
    findings += [_finding(MISSING_GLYPH, place, _listed(found)) for place, found in glyphs.items()]
    return findings


def _finding(code: str, place: Place, subject: str) -> Finding:
    message, hint = _WORDING[code]
    return warning(code, place, message.format(subject), hint)


def _listed(characters: list[str]) -> str:
    shown = ", ".join(
        f"“{character}” (U+{ord(character):04X})"
        if character.isprintable()
        else f"U+{ord(character):04X}"
        for character in characters[:_MOST_GLYPHS_SHOWN]
    )
    more = len(characters) - _MOST_GLYPHS_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown
