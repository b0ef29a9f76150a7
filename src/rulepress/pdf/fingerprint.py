"""Everything besides a part itself that decides how it is laid out, as one cache key."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rulepress.bundled import font_file
from rulepress.cache import digest
from rulepress.pdf import pango

_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "tinycss2",
    "tinyhtml5",
    "cssselect2",
    "pyphen",
    "fontTools",
    "PIL",
)
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/etc/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "~/.config/fontconfig",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "~/Library/Fonts",
    "C:/Windows/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
)


@cache
def engine_fingerprint() -> str:
    """A library is known by when it was installed: reading its version is 30 times as slow."""
    ours = (path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    specs = (find_spec(name) for name in _LIBRARIES)
    installed = [Path(spec.origin) for spec in specs if spec and spec.origin]
    installed += [font_file("Spectral-Regular"), font_file("AlegreyaSans-Regular")]
    return digest(*ours, *map(_stamp, installed), pango.versions())


def system_fonts_fingerprint() -> str:
    """Changes when a font is installed, as the hint for a missing letter asks."""
    roots = (os.path.expanduser(root) for root in _FONT_FOLDERS)  # noqa: PTH111 (never raises)
    folders = sorted(folder for root in roots for folder, _, _ in os.walk(root))
    return digest(*(_stamp(Path(folder)) for folder in folders))


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"
