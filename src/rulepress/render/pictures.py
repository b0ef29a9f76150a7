"""A book's pictures, made fit to publish: upright, no larger than needed, with no metadata."""

import io
import json
import warnings
from functools import cache
from typing import NamedTuple

from rulepress import limits
from rulepress.book.model import Files
from rulepress.bundled import PACKAGE
from rulepress.cache import Cache, digest
from rulepress.diagnostics import Place, Refusal, error, stop_on_errors, warning
from rulepress.render.svg import safe_svg

PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "AVIF", "TIFF")


class Picture(NamedTuple):
    data: bytes
    suffix: str  # ".png", ".jpg" or ".svg"
    width: int  # of the original, in pixels
    height: int

    @property
    def url(self) -> str:
        """Named by its content: a file's own name may give something away."""
        return f"pictures/{digest(self.data)[:16]}{self.suffix}"


def scaled_picture(files: Files, path: str, most_pixels: int) -> Picture:
    """The picture, with its longer side at most `most_pixels`.

    Raises Refusal: with a warning for a damaged file, with an error for one past the limit.
    """
    data = files.read_bytes(path)
    try:
        if path.lower().endswith(".svg"):
            svg, width, height = safe_svg(data)
            return Picture(svg, ".svg", width, height)
        return _scaled_raster(data, path, most_pixels)
    except (OSError, ValueError, SyntaxError, EOFError, RecursionError):
        hint = "Save it again as PNG, JPEG or SVG."
        raise Refusal(
            warning("bad-picture", Place(path), "This picture cannot be read.", hint)
        ) from None


def remembered_picture(files: Files, path: str, most_pixels: int, store: Cache) -> Picture | None:
    """As `scaled_picture`, through the cache. None for a damaged file, which `check` reports."""

    def make() -> bytes:
        picture = scaled_picture(files, path, most_pixels)
        return json.dumps(picture[1:]).encode() + b"\n" + picture.data

    try:
        key = digest(_maker(), str(most_pixels), path, files.read_bytes(path))
        facts, _, data = store.remember(key, make).partition(b"\n")
    except Refusal as refusal:
        stop_on_errors(refusal.findings)
        return None
    return Picture(data, *json.loads(facts))


@cache
def _maker() -> str:
    """Changes with the code that scales pictures."""
    from PIL import __version__

    sources = (PACKAGE / "render" / name for name in ("pictures.py", "svg.py"))
    return digest(__version__, *(source.read_bytes() for source in sources))


def _scaled_raster(data: bytes, path: str, most_pixels: int) -> Picture:
    from PIL import Image, ImageOps

    message = f"This picture has more than {limits.PICTURE_PIXELS // limits.MB} million pixels."
    too_large = Refusal(error("limit", Place(path), message, "Scale it down."))
    try:
        with warnings.catch_warnings(action="ignore"):
            original = Image.open(io.BytesIO(data), formats=PICTURE_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    longer_side = max(original.size)
    if original.width * original.height > limits.PICTURE_PIXELS:
        raise too_large
    is_photo = original.format in ("JPEG", "MPO", "WEBP", "AVIF")
    original.draft(None, (most_pixels, most_pixels))
    picture = ImageOps.exif_transpose(original)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((most_pixels, most_pixels))
    picture.info.clear()
    scale = longer_side / max(picture.size)
    is_photo = picture.mode == "RGB" and (is_photo or picture.getcolors(1 << 15) is None)
    saved = io.BytesIO()
    picture.save(saved, "JPEG" if is_photo else "PNG", quality=85)
    suffix = ".jpg" if is_photo else ".png"
    return Picture(
        saved.getvalue(), suffix, round(picture.width * scale), round(picture.height * scale)
    )
