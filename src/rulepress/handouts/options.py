"""The options of a handout. The command line imports this early, so it stays light."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rulepress.diagnostics import Finding, Place, did_you_mean, error

MOST_DRIFT = 5  # millimetres; more would push the backs' ink into the printer's margin
MOST_LEVELS = 30
_MILLIMETRES = r"([-+]?\d{1,3}(?:\.\d+)?|[-+]?\.\d+)\s*(?:mm)?"
_DRIFT = re.compile(rf"{_MILLIMETRES}(?:\s*[,; ]\s*{_MILLIMETRES})?")
_NEXT_PAIR = re.compile(r";\s*(?=[\w -]+=)")
_SYNONYMS = {"true": "yes", "on": "yes", "false": "no", "off": "no", "player": "players"}


class Option(NamedTuple):
    values: tuple[str, ...]  # empty for free text
    help: str


OPTIONS = {
    "layout": Option(
        ("roster", "sheets", "cards", "hirelings", "beasts", "encounters"),
        "Print as this kind of handout.",
    ),
    "audience": Option(("gm", "players"), "“players” makes a notice to show at the table."),
    "per_page": Option(("1", "2", "4", "6", "8"), "Panels on a page of a roster or of sheets."),
    "card": Option(("poker", "tarot", "index"), "The size of a card."),
    "sides": Option(
        ("fold", "long-edge", "short-edge"),
        "A card's two faces side by side, or on both sides of the paper.",
    ),
    "drift": Option((), "Millimetres to move the backs right and down, such as 1.5,-0.5."),
    "calibration": Option(("no", "yes"), "Add a sheet that measures a printer's drift."),
    "paper": Option(("a4", "letter"), "The paper; the book's by default."),
    "print": Option((), "Keys of a recipe's print: mapping, such as “heading=Tonight; hide=look”."),
}
WORDING = ("heading", "note", "notice", "unit", "levels")


def pairs_in(text: str) -> dict[str, str]:
    """`a=1; b=2, 3` as a mapping."""
    pairs = (pair.partition("=") for pair in _NEXT_PAIR.split(text) if pair.strip())
    return {key.strip(): value.strip() for key, _, value in pairs}


def tidied(options: Mapping[str, str]) -> dict[str, str]:
    """`Per-page: 4` is `per_page: 4`, and `sides: Long edge` is `sides: long-edge`."""
    tidy: dict[str, str] = {}
    for typed, value in options.items():
        key = re.sub(r"[- ]", "_", typed.lower()).replace("flavor", "flavour")
        if key in OPTIONS and OPTIONS[key].values:
            value = re.sub(r"[_ ]", "-", value.strip().lower())
            value = _SYNONYMS.get(value, value)
        tidy |= tidied(pairs_in(value)) if key == "print" else {key: value}
    return tidy


def overridden(own: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """A recipe's options under those asked for, with what these imply: `card` asks for cards."""
    chosen = {**own, **given}
    for_cards = not given.keys().isdisjoint(("card", "sides", "drift", "calibration"))
    is_deck = chosen["layout"] in ("cards", "encounters")
    if "layout" not in given and for_cards and not is_deck:
        chosen["layout"] = "cards"
    elif "layout" not in given and "per_page" in given and is_deck:
        chosen["layout"] = "roster"
    if "drift" in chosen or chosen.get("calibration") == "yes":
        chosen.setdefault("sides", "long-edge")
    return chosen


def drift_of(text: str) -> tuple[float, float] | None:
    match = _DRIFT.fullmatch(text.strip().replace("−", "-"))
    if match is None:
        return None
    right, down = (float(number or 0) for number in match.groups())
    return (right, down) if max(abs(right), abs(down)) <= MOST_DRIFT else None


def option_faults(options: Mapping[str, str], places: tuple[str, ...], at: Place) -> list[Finding]:
    """What is wrong with tidied options. `places` are the keys that name fields."""
    known = (*OPTIONS, *places, *WORDING)
    faults = []
    for key, value in options.items():
        if key not in known:
            hint = f"{did_you_mean(key, known)} The options are: {', '.join(known)}."
            faults.append(
                error("unknown-option", at, f"Handouts have no option “{key}”.", hint.strip())
            )
        elif hint := _better_value(key, value):
            faults.append(error("bad-option", at, f"“{key}” cannot be “{value}”.", hint))
    return faults


def _better_value(key: str, value: str) -> str:
    if key == "drift" and drift_of(value) is None:
        return f"Give millimetres right and down, each at most {MOST_DRIFT}, such as 1.5,-0.5."
    if key == "levels" and value not in map(str, range(MOST_LEVELS + 1)):
        return f"Give a whole number up to {MOST_LEVELS}."
    allowed = OPTIONS[key].values if key in OPTIONS else ()
    if allowed and value not in allowed:
        return f"{did_you_mean(value, allowed)} It can be: {', '.join(allowed)}.".strip()
    return ""
