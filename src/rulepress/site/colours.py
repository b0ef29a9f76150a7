"""The book's accent, adjusted until text in it is easy to read on light and on dark paper."""

from colorsys import hls_to_rgb, rgb_to_hls

_Rgb = tuple[float, float, float]
# Bounds that leave a contrast above 4.5 on every tint that the style sheet puts behind text.
_BRIGHTEST_ON_LIGHT = 0.125
_DARKEST_ON_DARK = 0.4


def on_light(accent: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*_parse(accent))
    while _luminance(colour := hls_to_rgb(hue, lightness, saturation)) > _BRIGHTEST_ON_LIGHT:
        lightness -= 0.01
    return _written(colour)


def on_dark(accent: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*_parse(accent))
    while _luminance(colour := hls_to_rgb(hue, lightness, min(saturation, 0.7))) < _DARKEST_ON_DARK:
        lightness += 0.01
    return _written(colour)


def _parse(colour: str) -> _Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def _written(colour: _Rgb) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


def _luminance(colour: _Rgb) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
