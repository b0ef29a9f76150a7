"""The book's faces, ready cut by script so that a browser fetches only what a page uses.

Cutting takes seconds, so the files are committed. To cut them again from the font packages:
`python -m rulepress.site.fonts`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.bundled import TEMPLATES, font_file

FOLDER = TEMPLATES / "site" / "fonts"
FAMILIES = {"Spectral": "Spectral", "AlegreyaSans": "Alegreya Sans"}
STYLES = ("Regular", "Italic", "Bold", "BoldItalic")
RANGES = {
    "latin": "20-7E A0-FF 152-153 2010-2015 2018-201E 2020-2022 2026 2032-2033 2039-203A 20AC 2212",
    "extended": "100-151 154-36F 1E00-1EFF 2030 2044 2070-20AB 20AD-2211 2213-27FF",
    "cyrillic": "400-52F",
    "greek": "370-3FF 1F00-1FFF",
}
FEATURES = ("kern", "liga", "ccmp", "locl", "mark", "mkmk", "lnum", "tnum")
_WITH_SMALL_CAPITALS = (("Spectral", "Regular"), ("AlegreyaSans", "Bold"))  # the headings' faces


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


def cut_fonts() -> None:
    from fontTools import subset

    for cut in cuts():
        source = font_file(f"{cut.family}-{cut.style}")
        small_capitals = ("smcp",) if cut[:2] in _WITH_SMALL_CAPITALS else ()
        subset.main(
            [
                str(source),
                f"--unicodes={cut.unicodes}",
                f"--layout-features={','.join(FEATURES + small_capitals)}",
                "--no-hinting",
                "--flavor=woff2",
                f"--output-file={FOLDER / cut.file}",
            ]
        )
        licence = (source.parents[1] / "LICENSE").read_bytes()
        (FOLDER / f"{cut.family}-OFL.txt").write_bytes(licence)


if __name__ == "__main__":
    cut_fonts()
