"""Dice that are named, and then used in some other way than adding them up."""

import re
from contextlib import suppress
from dataclasses import replace

from rulepress.dice import DiceError
from rulepress.readings import vocabulary
from rulepress.readings.choice import Choice, Clues
from rulepress.readings.coverage import Coverage
from rulepress.readings.faces import Faces, faces_of
from rulepress.readings.keyed import fits
from rulepress.readings.mentions import Mention, mentions


def as_used(choice: Choice, clues: Clues) -> Choice:
    """The first other use that the keys and the text bear out."""
    pool = _pool(choice.faces)
    if pool is None or choice.modifier is not None:
        return choice
    others = () if fits(clues.cells, choice.faces) else (as_digits, one_for_each_column)
    uses = (keeping_one, *others)
    return next((used for use in uses if (used := use(choice, clues, *pool))), choice)


def keeping_one(choice: Choice, clues: Clues, _count: int, sides: int) -> Choice | None:
    """The order "Roll 2d6 and use the lowest", unless it is given for some cases only."""
    for found in map(mentions, (clues.label, clues.context.sentence)):
        pool = _pool(found[0].faces) if len(found) == 1 and _is_the_order(found[0]) else None
        order = vocabulary.KEEP_ONE.fullmatch(found[0].after) if pool else None
        # Advantage is for one die, and a choice is among several.
        if pool and order and pool[1] == sides and (pool[0] == 1) == bool(order["edge"]):
            end = "lowest" if order["low"] or order["worse"] else "highest"
            with suppress(DiceError):
                faces = faces_of(f"{max(pool[0], 2)}d{sides} keep {end}")
                if fits(clues.cells, faces):
                    return Choice(faces, f"{choice.reason}, keeping the {end}")
    return None


def as_digits(choice: Choice, clues: Clues, count: int, sides: int) -> Choice | None:
    """`2d6` over 11 to 66, `2d10` over 01 to 00, or `d36` over 11 to 36."""
    tens, units = divmod(sides, 10)
    if count == 1 and 2 <= tens <= 8 and units in (4, 6, 8):
        name = f"d{tens}×10+d{units}"
    else:
        name = {(2, 6): "d66", (3, 6): "d666", (2, 10): "d100"}.get((count, sides), "")
    if not name or not _covers(clues, faces_of(name)):
        return None
    return Choice(faces_of(name), f"{choice.faces.name} {choice.reason}, read as digits")


def one_for_each_column(choice: Choice, clues: Clues, count: int, sides: int) -> Choice | None:
    """`2d20` over twenty rows of two columns."""
    results = [c for c in clues.table.columns[1:] if c.printed and not c.secret]
    if count == 1 or count != len(results) or not _covers(clues, faces_of(f"d{sides}")):
        return None
    return replace(choice, faces=faces_of(f"d{sides}"), shape="each-column")


def _is_the_order(mention: Mention) -> bool:
    """Nothing comes before the dice but "Roll" or "Roll a"."""
    verb, _, article = mention.before.strip().partition(" ")
    return mention.leads or bool(vocabulary.ROLL.fullmatch(verb) and len(article) <= 3)


def _pool(faces: Faces) -> tuple[int, int] | None:
    """How many dice, and their sides."""
    pool = re.fullmatch(r"(\d*)d(\d+)", faces.name)
    return (int(pool[1] or 1), int(pool[2])) if pool else None


def _covers(clues: Clues, faces: Faces) -> bool:
    return fits(clues.cells, faces) and not Coverage(clues.cells, faces, "").faults()
