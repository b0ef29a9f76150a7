"""A recipe: named fields that together make one hireling, beast or encounter."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulepress.book.names import slug
from rulepress.diagnostics import NOWHERE, Place


def field_key(name: str) -> str:
    """How formulas spell a field or a column: `Hit Dice` is `hit_dice`."""
    return slug(name).replace("-", "_")


def label_for(name: str) -> str:
    label = name.replace("_", " ").strip()
    return label[:1].upper() + label[1:]


@dataclass(frozen=True, slots=True)
class Field:
    """A field as written. `roll.rules` reads the dice, formulas and text in it."""

    name: str
    place: Place = NOWHERE
    roll: str = ""  # dice, `[[table]]`, `= formula` or text; empty until an effect gives it
    choices: tuple[str, ...] = ()  # a list to pick from, in place of `roll`
    label: str = ""
    unit: str = ""
    signed: bool = False
    hidden: bool = False
    when: str = ""  # a test; the field is empty when it fails
    count: str = ""  # makes the field a list
    unique: bool = False
    deal: bool = False
    column: str = ""
    row: str = ""  # looks a row up, in place of rolling
    die: str = ""
    modifier: str = ""
    as_written: frozenset[str] = frozenset()  # keys of columns whose dice stay; "*" for all
    effects: bool = True


@dataclass(frozen=True, slots=True)
class Recipe:
    id: str
    title: str
    place: Place
    secret: bool = False
    handout: str = "roster"  # the layout, or the generator module, that prints it
    count: int = 6
    fields: tuple[Field, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)  # `print:`, lists joined by ", "
    option_lines: Mapping[str, int] = field(default_factory=dict)  # also the line of "handout"
