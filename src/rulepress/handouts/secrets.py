"""Keeps the GM-only parts of a batch off the faces that players read."""

from dataclasses import replace

from rulepress.render.panels import Panel, panels
from rulepress.roll.batch import Batch


def guarded_panels(batch: Batch, language: str) -> list[Panel]:
    """A notice loses its secrets. A clue's move to the GM's face."""
    if batch.options.get("audience") == "players":
        return panels(batch.for_players(), language)
    whole = panels(batch, language)
    if not any(panel.clue for panel in whole):
        return whole
    return [
        replace(
            panel,
            clue=seen.clue,
            flavour=(*panel.flavour, *(clue for clue in panel.clue if clue not in seen.clue)),
        )
        for panel, seen in zip(whole, panels(batch.for_players(), language), strict=True)
    ]
