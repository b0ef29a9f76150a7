"""The pictures that an import brings along."""

import io
import warnings
from dataclasses import dataclass, field

from rulepress import limits
from rulepress.diagnostics import Finding, Place, Refusal, error, warning
from rulepress.render.pictures import PICTURE_FORMATS
from rulepress.render.svg import safe_svg

_SUFFIXES = {"JPEG": "jpg", "MPO": "jpg"}


@dataclass
class Pictures:
    folder: str  # as the chapter names it
    place: Place
    findings: list[Finding]
    paths: dict[bytes, str] = field(default_factory=dict)
    bytes_seen: int = 0

    def add(self, data: bytes, name: str) -> str:
        """The path that the picture will have, or "" when it is not one that a book can show."""
        self.bytes_seen += len(data)
        if self.bytes_seen > limits.UNPACKED_BYTES:
            message = f"The pictures come to more than {limits.UNPACKED_BYTES // limits.MB} MB."
            raise Refusal(error("limit", self.place, message, "Import it in parts."))
        if data not in self.paths:
            if not (suffix := _suffix(data)):
                self.leave_out(name, "a book cannot show that kind of file")
                return ""
            self.paths[data] = f"{self.folder}/{len(self.paths) + 1}.{suffix}"
        return self.paths[data]

    def leave_out(self, name: str, reason: str) -> None:
        message = f"The picture “{name[:80]}” is left out: {reason}."
        hint = "Save it in the book as PNG or JPEG, and add ![](its-name.png) where it belongs."
        self.findings.append(warning("import-picture", self.place, message, hint))


def _suffix(data: bytes) -> str:
    from PIL import Image

    try:
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            safe_svg(data)
            return "svg"
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=PICTURE_FORMATS)
    except (OSError, ValueError, SyntaxError, RecursionError, Image.DecompressionBombError):
        return ""
    kind = picture.format or ""
    fits = picture.width * picture.height <= limits.PICTURE_PIXELS
    return _SUFFIXES.get(kind, kind.lower()) if fits else ""
