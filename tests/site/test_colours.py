from hypothesis import given
from hypothesis import strategies as st

from rulepress.site.colours import on_dark, on_light


def contrast(*colours):
    def luminance(colour):
        channels = [c / 255 for c in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, colours))
    return lighter / darker


@given(st.binary(min_size=3, max_size=3))
def test_any_accent_reads_on_a_lit_row_in_light_and_dark(colour):
    assert contrast(on_light(f"#{colour.hex()}"), "#ffeeb0") >= 4.5
    assert contrast(on_dark(f"#{colour.hex()}"), "#443a16") >= 4.5


def test_a_dark_accent_is_kept_on_light_paper():
    assert on_light("#5b2a6e") == "#5b2a6e"
