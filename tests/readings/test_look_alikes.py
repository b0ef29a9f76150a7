"""Tables that count, but are not rolled. They print as written, with no finding."""

import pytest

from support.tables import counting, only_table, pipes, texts

SCALES = [
    "Level",
    "Stufe",
    "Уровень",
    "Monster HD",
    "Stage",
    "Intensity",
    "Charges",
    "Face",
    "Taso",
]
LOOK_ALIKES = {
    **{name: ("", f"{name}|Effect ; {counting(6)}") for name in SCALES},
    "levels after a roll": ("Roll a d6 for hit points.", f"Level|Title ; {counting(6)}"),
    "levels under a hit die": ("", f"Hit dice (d8)|Title ; {counting(3)}"),
    "levels with no header": ("## Levels", f"| ; {counting(6)}"),
    "a die about something else": ("Roll d6 to go first. Then:", f"Seat|Who ; {counting(6)}"),
    "a die and a roll apart": ("It has d6 cells. Roll for luck.", f"Cell|Who ; {counting(6)}"),
    "a map key": ("", f"#|Room ; {counting(10)}"),
    "looked up": ("Find the row based on the damage taken.", f"| ; {counting(12)}"),
    "no such die": ("", f"| ; {counting(7)}"),
    "another die in the heading": ("## Sling (d8)", f"| ; {counting(4)}"),
    "score bands": ("", "Wits|Tongues ; 7 or less|1 ; 8-14|2 ; 15-18|3"),
    "scores rolled on 3d6": ("Roll 3d6 for each.", "Might|Build ; 3-8|Puny ; 9-18|Burly"),
    "abilities": ("", "STR|DEX|WIL ; 8 (-1)|12 (+1)|15 (+2)"),
    "prices": ("", "||| ; Pot|1|Axe|3 ; Cup|2|Bow|4"),
    "prices by count": ("", "| ; 1|5 gp ; 2|9 gp ; 3|12 gp ; 4|14 gp"),
    "kit": ("", " ; Gaff (d4) ; Cape ; Flask ; Twine"),
    "kit as a header": ("", "Gaff (d4) ; Cape ; Flask ; Twine ; Hat"),
    "dice as values": ("", "HD|Bite ; 1|d6 ; 2|d8 ; 3|2d6 ; 4|d12"),
    "dice as values, no header": ("", "| ; 1|d6 ; 2|d8 ; 3|2d6 ; 4|d12"),
    "dice as keys": ("", "Die|Uses ; d4|2 ; d6|5"),
    "matrix": ("", "|*1*|*2* ; 1|1|- ; 2|1|1 ; 3|2|1 ; 4|2|2"),
    "matrix by name": ("", "|1|2|3|4 ; Monk|Kick|Leap|Calm|Fly ; Bard|Hum|Sing|Mock|Soar"),
    "levels along the top": ("", "Level|1|2|3|4 ; Title|Page|Squire|Knight|Lord"),
    "targets": ("", "AC|7|6|5 ; 1d20|12|13|14"),
    "against a score": ("", "d20|Outcome ; 1-4|Close ; 5+|Clean ; > Skill|Miss"),
    "distances": ("", "CLOSE|AWAY ; 0 - 5m|5 - 30m"),
    "ranges in the body": ("", "Map|Lost|Found ; Fine|01-10|11-100 ; Poor|01-60|61-100"),
    "the ends of a die": ("", "d20|Effect ; 1|Fumble ; 20|Triumph"),
    "a column for each die": ("", "d4|d6|d8 ; 2|5|9"),
    "lines to write on": ("", "#|Item ; 1| ; 2| ; 3| ; 4|"),
    "successes": ("Roll a pool of d4.", f"Successes|Result ; {counting(4)}"),
    "steps in cells": ("", "| ; 1. Dig|3. Cook ; 2. Light|"),
    "a folded list of no die": ("", "||| ; 1|Ash|5|Elm ; 2|Box|6|Fir ; 3|Cob|7|Yew ; 4|Oak||"),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_a_look_alike_is_left_alone(name):
    above, short = LOOK_ALIKES[name]
    table = only_table(f"{above}\n\n{pipes(short)}")
    assert table.rolling is None
    assert texts(table) == [[c.strip("* ") for c in row.split("|")] for row in short.split(" ; ")]


def test_only_what_precedes_a_table_counts():
    assert only_table(pipes(f"IN THE|BOG ; {counting(4)}") + "\nRoll a d4.\n").rolling is None
