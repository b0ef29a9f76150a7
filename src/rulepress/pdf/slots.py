"""Page numbers: cuts the zeros out of a laid-out line, and later sets real digits in their room."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from rulepress.pdf.parts import FontUse, Slot

SLOT_ATTRIBUTE = "data-page"
SLOT_LINE = b"%page-number"  # stands in a page's content for each of its slots
DIGITS = "0123456789"

_KEYWORD_PROPERTIES = (
    "font_weight",
    "font_style",
    "font_stretch",
    "font_variant_caps",
    "font_variant_numeric",
    "font_variant_position",
)
_GLYPH = re.compile(r"<([0-9a-f]*)>|(-?[\d.]+(?:e-?\d+)?)")

Specimens = Mapping[tuple[str, int], Sequence[int]]  # a font and its zero, to its ten digits


def specimen_html(styles: Iterable[Mapping[str, Any]]) -> str:
    """All ten digits in each of these computed styles, so that the font subsets hold them."""
    rules = dict.fromkeys(map(_font_declarations, styles))
    return "".join(f'<div style="{escape(rule)}">{DIGITS}</div>' for rule in rules)


def _font_declarations(style: Mapping[str, Any]) -> str:
    def listed(name: str, separator: str) -> str:
        value = style[name]
        return separator.join(map(item, value)) if isinstance(value, tuple | list) else str(value)

    def item(value: str | tuple[str, float]) -> str:
        return value if isinstance(value, str) else f'"{value[0]}" {value[1]}'

    families = ("".join(f"\\{ord(letter):x} " for letter in name) for name in style["font_family"])
    values = {name: listed(name, " ") for name in _KEYWORD_PROPERTIES}
    values |= {
        name: listed(name, ",") for name in ("font_feature_settings", "font_variation_settings")
    }
    values["font_family"] = ",".join(f'"{name}"' for name in families)
    return ";".join(f"{name.replace('_', '-')}:{value}" for name, value in values.items())


def text_runs(lines: Sequence[bytes]) -> Iterable[tuple[int, str, list[tuple[int, float]]]]:
    """Each text operator's index, its font, and its glyphs, each with the adjustment after it."""
    font = ""
    for index, line in enumerate(lines):
        if line.endswith(b" Tf"):
            font = line.split()[0][1:].decode()
        elif line.endswith(b"] TJ"):
            glyphs: list[tuple[int, float]] = []
            for codes, adjustment in _GLYPH.findall(line.decode()):
                glyphs += [(int(codes[at : at + 4], 16), 0) for at in range(0, len(codes), 4)]
                if adjustment and glyphs:
                    glyphs[-1] = (glyphs[-1][0], glyphs[-1][1] + float(adjustment))
            yield index, font, glyphs


def cut_slot(
    lines: list[bytes], anchor: str, align: str, fonts: Mapping[str, FontUse], specimens: Specimens
) -> Slot | None:
    """Replace the run that holds the last zeros in `lines` with SLOT_LINE."""
    for index, font, glyphs in reversed(list(text_runs(lines))):
        zeros = [at for at, (glyph, _) in enumerate(glyphs) if (font, glyph) in specimens]
        if not zeros:
            continue
        start = end = zeros[-1] + 1
        while start - 1 in zeros:
            start -= 1
        _, widths, texts = fonts[font]
        zero, tracking = glyphs[start]
        lines[index] = SLOT_LINE
        return Slot(
            anchor,
            align,
            before=_array(glyphs[:start]),
            after=_array(glyphs[end:]),
            room=sum(widths[glyph] - adjustment for glyph, adjustment in glyphs[start:end]),
            space=next((f"<{glyph:04x}>" for glyph, _ in glyphs if texts[glyph] == " "), ""),
            digits=[
                (_array([(digit, tracking)]), widths[digit] - tracking)
                for digit in specimens[font, zero]
            ],
        )
    return None


def _array(glyphs: Iterable[tuple[int, float]]) -> str:
    return "".join(f"<{glyph:04x}>{f'{move:.0f}' if move else ''} " for glyph, move in glyphs)


def fill_slot(slot: Slot, number: str) -> bytes:
    """The text operators that print `number`, and end where the zeros' line did."""
    digits = [slot.digits[int(digit)] for digit in number]
    run, width = "".join(run for run, _ in digits), sum(width for _, width in digits)
    before, after, spare = slot.before, slot.after, slot.room - width
    spaces = (before + after).count(slot.space) if slot.space and not slot.align else 0
    if spare < 0:
        squeeze = 100 * slot.room / width
        return f"[{before}] TJ {squeeze:.1f} Tz [{run}] TJ 100 Tz [{after}] TJ".encode()
    if spaces:
        wider = f"{slot.space}{-spare / spaces:.0f} "
        return f"[{(before + run + after).replace(slot.space, wider)}] TJ".encode()
    lead = spare * {"left": 0, "center": 0.5}.get(slot.align, 1)
    return f"[{-lead:.0f} {before}{run}{after}{lead - spare:.0f}] TJ".encode()
