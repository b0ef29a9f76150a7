"""A recipe: named fields that together make one hireling, beast or encounter."""

from dataclasses import dataclass

from rulepress.diagnostics import Place


@dataclass(frozen=True, slots=True)
class Recipe:
    id: str
    title: str
    place: Place
    secret: bool = False
    handout: str = "roster"  # the layout, or the generator module, that prints it
    count: int = 6
