"""Cuts the site's WOFF2 files from the font packages. A maintainer runs it; no build does."""

from fontTools import subset

from rulepress.bundled import font_file
from rulepress.site.fonts import FOLDER, cuts

_FEATURES = ("kern", "liga", "ccmp", "locl", "mark", "mkmk", "lnum", "tnum")
_WITH_SMALL_CAPITALS = (("Spectral", "Regular"), ("AlegreyaSans", "Bold"))  # the headings' faces


def cut_fonts() -> None:
    for cut in cuts():
        source = font_file(f"{cut.family}-{cut.style}")
        small_capitals = ("smcp",) if cut[:2] in _WITH_SMALL_CAPITALS else ()
        subset.main(
            [
                str(source),
                f"--unicodes={cut.unicodes(cut.script in ('latin', 'cyrillic'))}",
                f"--layout-features={','.join(_FEATURES + small_capitals)}",
                "--no-hinting",
                "--flavor=woff2",
                f"--output-file={FOLDER / cut.file}",
            ]
        )
        licence = (source.parents[1] / "LICENSE").read_bytes()
        (FOLDER / f"{cut.family}-OFL.txt").write_bytes(licence)


if __name__ == "__main__":
    cut_fonts()
