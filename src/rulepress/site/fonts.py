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
RANGES = {
    "latin": "20-7E A0-FF 152-153 2010-2015 2018-201E 2020-2022 2026 2032-2033 2039-203A 20AC 2212",
    "extended": "100-151 154-36F 1E00-1EFF",
    "signs": "2030 2044 2070-20AB 20AD-2211 2213-2265 25A0-2713",
    "cyrillic": "400-52F",
    "greek": "370-3FF 1F00-1FFF",
}


class Cut(NamedTuple):
    family: str
    style: str
    script: str

    @property
    def file(self) -> str:
        return f"{self.family}-{self.style}-{self.script}.woff2"

    @property
    def unicodes(self) -> str:
        return ",".join(f"U+{span}" for span in RANGES[self.script].split())


def cuts() -> Iterator[Cut]:
    for family in FAMILIES:
        for style in STYLES:
            for script in RANGES:
                if (family, script) != ("Spectral", "greek"):  # it has no Greek
                    yield Cut(family, style, script)


def bundled_font_css() -> str:
    return "".join(
        f'@font-face{{font-family:"{FAMILIES[cut.family]}";src:url(fonts/{cut.file});'
        + "font-weight:700;" * ("Bold" in cut.style)
        + "font-style:italic;" * ("Italic" in cut.style)
        + f"font-display:swap;unicode-range:{cut.unicodes}}}\n"
        for cut in cuts()
    )
