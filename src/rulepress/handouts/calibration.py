"""A sheet that shows how far a printer's second side drifts from its first."""

from rulepress.handouts.column import Column, stacked
from rulepress.handouts.job import Job
from rulepress.handouts.marks import Mark, Page, Rect, Run, Shape, Type, moved
from rulepress.handouts.options import MOST_DRIFT

_ARM = 88  # of the cross, in millimetres
_STEPS = (
    "Print this sheet on both sides, at actual size, as you will print the cards.",
    "Hold it up to the light, with the side that has the numbers towards you.",
    "On each scale, find the tick that lies on the line from the other side.",
    "Give the two numbers as the drift, right and then down: --drift 1.5,-0.5",
)


def calibration_sheet(job: Job, turned: bool) -> list[Page]:
    """A cross on the front, and on the back two rows of ticks, each half a millimetre further."""
    x, y = job.paper[0] / 2, job.paper[1] / 2
    cross = [Rect(x - _ARM, y, 2 * _ARM, 0), Rect(x, y - _ARM, 0, 2 * _ARM)]
    front = [*_instructions(job), *(Shape(line, "ink", weight=0.3) for line in cross)]
    back = _instructions(job)
    for half in range(-2 * MOST_DRIFT, 2 * MOST_DRIFT + 1):
        drift = half / 2
        # Each scale keeps to one arm of the cross, so that the two do not meet.
        along = 14 + (half + 2 * MOST_DRIFT) * 3.6
        label = ((Run(f"{drift:g}", "sans-bold"),),)
        back += [
            Shape(Rect(x + drift, y + along - 1.5, 0, 3), "accent", weight=0.3),
            Type(Rect(x + MOST_DRIFT + 2, y + along - 1.5, 8, 3), label, 8, "right"),
            Shape(Rect(x - along - 1.5, y + drift, 3, 0), "accent", weight=0.3),
            Type(Rect(x - along - 1.5, y - MOST_DRIFT - 2, 8, 3), label, 8, sideways=True),
        ]
    for word, box in (
        ("right", Rect(x + MOST_DRIFT + 14, y + 46, 40, 5)),
        ("down", Rect(x - 60, y + MOST_DRIFT + 3, 40, 5)),
    ):
        back.append(Type(box, ((Run(job.say(word), "label", "accent"),),), 12))
    return [Page(*job.paper, front), Page(*job.paper, back, upside_down=turned)]


def _instructions(job: Job) -> list[Mark]:
    column = Column(job.ruler, job.paper[0] - 40, job.paper[1], 10.5, 10.5)
    column.add(column.lines([Run(job.say("Calibration"), "title", "accent")], 21, heading=True))
    for number, step in enumerate(_STEPS, 1):
        column.add(column.lines([Run(f"{number}. ", "bold"), Run(job.say(step))], 10.5), 0.15)
    return moved(stacked(column.strips), 20, 12)
