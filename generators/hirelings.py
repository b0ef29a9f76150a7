"""Rosters of people for hire: the GM's, with tracks to tick, and the notice for players."""

from rulepress.handouts import faces
from rulepress.handouts.column import Column
from rulepress.handouts.job import Job, Kind
from rulepress.render.panels import Panel

PLACES = {
    "rule": "aspect.rule",
    "text": "gear, equipment, demand",
    "public": "gear, equipment, demand",
}


def hireling(column: Column, panel: Panel, job: Job) -> None:
    levels = int(job.options.get("levels", 0))
    faces.entry(column, panel, job, [(job.say("Level"), levels)] if levels else [])


KIND = Kind(hireling, per_page=6)
