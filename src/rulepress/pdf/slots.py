"""Sets page numbers in the room that `cutting` left for them."""

import re
from collections.abc import Sequence

from rulepress.pdf.parts import Slot

# Comments that wait in a page's content: for the number, and for the start and end of the rest
# of its line, which is pulled up to it.
MARKER = b"%slot "
NUMBER, PULL, RELEASE = b"number", b"pull", b"release"
_MARKERS = re.compile(MARKER + rb"(\d+) (\w+)")


def marker(slot: int, purpose: bytes) -> bytes:
    return MARKER + b"%d %b" % (slot, purpose)


def fill_slots(content: bytes, slots: Sequence[Slot], numbers: Sequence[str]) -> bytes:
    def operators(found: re.Match[bytes]) -> bytes:
        slot, number = slots[int(found[1])], numbers[int(found[1])]
        if found[2] == NUMBER:
            return _text(slot, number).encode()
        distance = pull(slot, number)
        return b"1 0 0 1 %.2f 0 cm" % (-distance if found[2] == PULL else distance)

    return _MARKERS.sub(operators, content)


def pull(slot: Slot, number: str) -> float:
    """How far the rest of the line moves left, in CSS pixels."""
    return max(slot.room - _width(slot, number), 0) * slot.size / 1000


def _width(slot: Slot, number: str) -> float:
    return sum(slot.digits[int(digit)][1] for digit in number)


def _text(slot: Slot, number: str) -> str:
    before, after = slot.before, slot.after
    run, width = "".join(slot.digits[int(digit)][0] for digit in number), _width(slot, number)
    spare = slot.room - width
    if spare < 0:
        return f"[{before}] TJ {100 * slot.room / width:.1f} Tz [{run}] TJ 100 Tz [{after}] TJ"
    if not slot.align and slot.space:
        wider = f"{slot.space}{-spare / (before + after).count(slot.space):.0f} "
        return f"[{(before + run + after).replace(slot.space, wider)}] TJ"
    lead = spare * {"left": 0, "center": 0.5}.get(slot.align, 1)
    return f"[{-lead:.0f} {before}{run}{after}] TJ"
