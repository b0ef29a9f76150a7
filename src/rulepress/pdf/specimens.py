"""Sets all ten digits in each font of a part's page references, so that its subsets hold them."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from rulepress.pdf.content import Run, text_runs

_DIGITS = "0123456789"
_KEYWORD_PROPERTIES = (
    "font_weight",
    "font_style",
    "font_stretch",
    "font_variant_caps",
    "font_variant_numeric",
    "font_variant_position",
)

Specimens = dict[tuple[str, int], list[int]]  # a font and its zero, to its ten digits


def specimen_html(styles: Iterable[Mapping[str, Any]]) -> str:
    """A line of digits for each distinct font among these computed styles."""
    rules = dict.fromkeys(map(_font_declarations, styles))
    return "".join(f'<div style="{escape(rule)}">{_DIGITS}</div>' for rule in rules)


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


def read_specimens(runs: Iterable[Run]) -> Specimens:
    return {
        (text.font, text.glyphs[0][0]): [glyph for glyph, _ in text.glyphs]
        for run in runs
        for text in text_runs(run.lines)
        if len(text.glyphs) == len(_DIGITS)
    }
