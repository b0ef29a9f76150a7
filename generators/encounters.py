"""Encounter decks: a clue for the players on one face, and the foe for the GM on the other."""

from rulepress.handouts import faces, parts
from rulepress.handouts.column import Column, Strip
from rulepress.handouts.job import Job, Kind
from rulepress.handouts.marks import Rect, Run, Shape
from rulepress.render.panels import Panel

PLACES = {
    "title": "foe",
    "subtitle": "foe.aliases, aliases",
    "icon": "foe.icon, icon",
    "clue": "emanation, clue",
    "text": "abilities, reaction",
    "hide": "foe.description",
}


def clue_face(column: Column, panel: Panel, job: Job) -> None:
    """Nothing here may depend on the foe: every clue face has the same dress."""
    column.add(column.lines([Run(str(panel.number), "sans-bold", "accent")], 22, align="center"))
    column.spare_room()
    column.add([_ornament(column)])
    parts.flavour(column, panel.clue, "center", 1.5)
    column.add([_ornament(column)], 0.7)
    column.spare_room()
    column.add([Strip(7)])  # balances the number


def _ornament(column: Column) -> Strip:
    middle, arm = column.width / 2, column.width / 5
    rules = [Rect(middle - 2.5 - arm, 1.5, arm, 0), Rect(middle + 2.5, 1.5, arm, 0)]
    dot = Shape(Rect(middle - 0.7, 0.8, 1.4, 1.4), fill="accent", radius=0.7)
    return Strip(3, [dot, *(Shape(rule, "accent", weight=0.25) for rule in rules)])


KIND = Kind(faces.entry, clue_face=clue_face)
