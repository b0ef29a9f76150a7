"""The book's faces, ready cut by script so that a browser fetches only what a page uses.

Cutting takes seconds, so the files are committed. To cut them again from the font packages:
`python -m rulepress.site.cut_fonts`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.bundled import TEMPLATES

FOLDER = TEMPLATES / "site" / "fonts"
FAMILIES = {"Spectral": "Spectral", "AlegreyaSans": "Alegreya Sans"}
STYLES = ("Regular", "Italic", "Bold", "BoldItalic")
# The Latin and the Cyrillic files both hold these, so that a Russian page needs no Latin file.
_BASIC = "20-7E A0 AB B7 BB D7 2010-2015 2018-201E 2020-2022 2026 2032-2033 2039-203A 2212"
RANGES = {
    "european": "100-151 154-17F 218-21B",
    "rare": "18F-217 22A-331 460-48F 492-52F 1E00-1EFF",
    "signs": "2030 2044 2070-20AB 20AD-2211 2213-2265 25A0-2713",
    "greek": "370-3FF 1F00-1FFF",
    "cyrillic": "400-45F 490-491 2116",
    "latin": "A1-AA AC-B6 B8-BA BC-D6 D8-FF 152-153 20AC",
}
_WRITTEN_IN_CYRILLIC = frozenset({"be", "bg", "kk", "mk", "ru", "sr", "uk"})


class Cut(NamedTuple):
    family: str
    style: str
    script: str

    @property
    def file(self) -> str:
        return f"{self.family}-{self.style}-{self.script}.woff2"

    def unicodes(self, with_basic: bool) -> str:
        spans = f"{_BASIC * with_basic} {RANGES[self.script]}".split()
        return ",".join(f"U+{span}" for span in spans)


def cuts() -> Iterator[Cut]:
    for family in FAMILIES:
        for style in STYLES:
            for script in RANGES:
                if (family, script) != ("Spectral", "greek"):  # it has no Greek
                    yield Cut(family, style, script)


def bundled_font_css(language: str) -> str:
    main = "cyrillic" if language.split("-")[0] in _WRITTEN_IN_CYRILLIC else "latin"
    return "".join(
        f'@font-face{{font-family:"{FAMILIES[cut.family]}";src:url(fonts/{cut.file});'
        + "font-weight:700;" * ("Bold" in cut.style)
        + "font-style:italic;" * ("Italic" in cut.style)
        + f"font-display:swap;unicode-range:{cut.unicodes(cut.script == main)}}}\n"
        for cut in cuts()
    )
