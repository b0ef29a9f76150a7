"""Which die a column of keys is for. The first source that knows one decides."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulepress.book.names import slug
from rulepress.book.tables import Shape, Table
from rulepress.readings import vocabulary
from rulepress.readings.cells import holds_amounts, is_blank, label_of, text_of
from rulepress.readings.context import Context
from rulepress.readings.coverage import Coverage
from rulepress.readings.faces import Faces, die_spanning, faces_of
from rulepress.readings.keyed import KeyCell, extent, fits, is_open
from rulepress.readings.mentions import (
    Mention,
    die_label,
    has_letters,
    mentions,
    names_a_roll,
    says_nothing,
)

_FULL_STOP = re.compile(r"[.!?] |。")


@dataclass(frozen=True, slots=True)
class Choice:
    faces: Faces
    reason: str
    modifier: str | None = None
    name: str = ""  # a better one than the heading's
    shape: Shape | None = None


@dataclass(frozen=True, slots=True)
class Clues:
    table: Table
    cells: list[KeyCell]
    context: Context

    @property
    def label(self) -> str:
        return label_of(self.table)

    @property
    def label_allows_a_roll(self) -> bool:
        return says_nothing(self.label) or names_a_roll(self.label)


def texts_nearby(table: Table, context: Context) -> Iterator[tuple[str, str]]:
    """Where a die may be named, nearest first."""
    yield "the title", text_of(table.title)
    yield "the text above", context.prose
    yield "the heading", context.heading


def die_in_first_header(clues: Clues) -> Choice | None:
    """`d6` and `d6 rumours` are taken at their word; `Damage (d6)` only if the keys fit."""
    found = die_label(clues.label)
    if found is None:
        found = next((m for m in mentions(clues.label) if _suits(m, clues)), None)
    if found is None:
        return None
    modifier = _modifier(found, clues) if not fits(clues.cells, found.faces) else found.modifier
    return Choice(found.faces, "named in the header", modifier)


def _suits(mention: Mention, clues: Clues) -> bool:
    if vocabulary.SCALE.search(mention.before):
        return False
    is_roll = mention.modifier is not None or vocabulary.ROLL.search(mention.before)
    return bool(is_roll) or fits(clues.cells, mention.faces)


def _modifier(mention: Mention, clues: Clues) -> str | None:
    """The header's own, or else one that the text above adds to the same die."""
    same = [m for m in mentions(clues.context.prose) if m.faces == mention.faces]
    named = next((m.modifier for m in (mention, *same) if m.modifier is not None), None)
    low, high = extent(clues.cells)
    is_past_the_die = low < mention.faces.low or high > mention.faces.high
    is_added_to = clues.context.lists_modifiers or vocabulary.MODIFIED.search(clues.context.prose)
    return "" if named is None and is_past_the_die and is_added_to else named


def die_in_later_header(clues: Clues) -> Choice | None:
    if not clues.label_allows_a_roll:
        return None
    for index in range(1, len(clues.table.columns)):
        if clues.table.columns[index].secret:
            continue
        for found in mentions(label_of(clues.table, index)):
            if fits(clues.cells, found.faces):
                return Choice(found.faces, "named in the header")
    return None


def die_nearby(clues: Clues) -> Choice | None:
    """A die in the title, the text above or the heading, which the keys fit."""
    if not clues.label_allows_a_roll:
        return None
    for where, text in texts_nearby(clues.table, clues.context):
        is_about_rolling = where != "the text above" or vocabulary.ROLL.search(text)
        for found in reversed(mentions(text)):
            if fits(clues.cells, found.faces):
                if is_about_rolling or not holds_amounts(clues.table):
                    return Choice(found.faces, f"named in {where}", found.modifier)
            elif is_about_rolling and _is_modified(found, clues):
                return Choice(found.faces, f"named in {where}", _modifier(found, clues))
    return None


def die_despite_header(clues: Clues) -> Choice | None:
    """The keys' header is some other word. Only a title, or an order to roll, outweighs it."""
    if vocabulary.SCALE.search(clues.label):
        return None
    for where, text in texts_nearby(clues.table, clues.context):
        for found in reversed(mentions(text)):
            if where == "the text above" and not _is_last_order(found):
                continue
            if _may_be_title(found, clues) and fits(clues.cells, found.faces):
                return Choice(found.faces, f"named in {where}", found.modifier)
    return None


def _is_last_order(mention: Mention) -> bool:
    rest = mention.after.rstrip(".:!。 ")
    leads_here = not _FULL_STOP.search(rest) or vocabulary.TABLE.search(rest)
    sentence = _FULL_STOP.split(mention.before)[-1] + _FULL_STOP.split(rest)[0]
    return bool(leads_here and vocabulary.ROLL.search(sentence))


def _may_be_title(mention: Mention, clues: Clues) -> bool:
    """False for "d6 damage", and for bands of a score that was rolled on 3d6."""
    is_score = mention.faces.low > 2 and mention.faces.name not in ("d66", "d666")
    return not (is_score or mention.is_an_amount or holds_amounts(clues.table))


def _is_modified(mention: Mention, clues: Clues) -> bool:
    low, high = extent(clues.cells)
    meets_the_die = low <= mention.faces.high and high >= mention.faces.low
    return meets_the_die and _modifier(mention, clues) is not None


def die_called_for(clues: Clues) -> Choice | None:
    """After "Roll a d20:" the die is a d20 even if the rows are wrong, which is then reported."""
    if not clues.label_allows_a_roll:
        return None
    context = clues.context
    heading = context.heading if context.opens_section else ""
    title = text_of(clues.table.title)
    sources = {"the title": title, "the text above": context.sentence, "the heading": heading}
    for where, text in sources.items():
        found = mentions(text)
        if len(found) == 1 and is_called_for(found[0]):
            return Choice(found[0].faces, f"named in {where}", found[0].modifier)
    return None


def is_called_for(mention: Mention) -> bool:
    """True for "Roll a d6:", "roll d6 on this table" and "d6 rumours"; not "roll d6 damage"."""
    if mention.is_an_amount:
        return False
    if not has_letters(mention.before):
        return len(mention.after) < 40 and not mention.after.rstrip().endswith(".")
    ends_there = not has_letters(mention.after) or vocabulary.TABLE.search(mention.after)
    return bool(ends_there and vocabulary.ROLL.search(mention.before[-25:]))


def die_in_outer_heading(clues: Clues) -> Choice | None:
    if clues.label_allows_a_roll and not holds_amounts(clues.table):
        for _, heading in reversed(clues.context.headings[:-1]):
            for found in mentions(heading):
                if fits(clues.cells, found.faces):
                    return Choice(found.faces, f"named in the heading “{heading}”")
    return None


def die_from_roll_header(clues: Clues) -> Choice | None:
    """Under "Roll", the keys tell the die."""
    if not names_a_roll(clues.label) or is_open(clues.cells):
        return None
    low, high = extent(clues.cells)
    faces = die_spanning(low, high, rare=True)
    if faces is None and low == 1 and high == len(clues.cells) > 1:
        faces = faces_of(f"d{high}")
    reason = f"inferred from the keys {low}–{high} under “{clues.label}”"
    return Choice(faces, reason) if faces and (faces.low, faces.high) == (low, high) else None


def die_from_bare_keys(clues: Clues) -> Choice | None:
    """With no header to say otherwise, keys that are exactly a common die's are that die."""
    if not says_nothing(clues.label):
        return None
    context = clues.context
    names = f"{text_of(clues.table.title)} {context.heading}"
    subject = label_of(clues.table, 1)
    is_counted = vocabulary.SCALE.search(names) or vocabulary.SCALE.fullmatch(subject)
    is_looked_up = is_counted or vocabulary.LOOKED_UP.search(context.sentence)
    if is_looked_up and not vocabulary.ROLL.search(f"{names} {context.sentence}"):
        return None
    if mentions(names):
        return None  # they name a die, and the keys do not fit it
    return _inferred(clues)


def die_from_title_header(clues: Clues) -> Choice | None:
    """`OUT | OF ACTION` is a title, when the rules have said to roll on "Out of Action"."""
    if len(clues.table.columns) != 2 or vocabulary.SCALE.search(clues.label):
        return None
    title = f"{clues.label} {label_of(clues.table, 1)}"
    choice = _inferred(clues) if label_of(clues.table, 1) else None
    if choice is None:
        return None
    for paragraph in clues.context.paragraphs:
        text = text_of(paragraph.content)
        if vocabulary.ROLL.search(text) and _as_words(title) in _as_words(text):
            return Choice(choice.faces, choice.reason, name=title)
    return None


def _as_words(text: str) -> str:
    return f"-{slug(text.casefold())}-"


def _inferred(clues: Clues) -> Choice | None:
    low, high = extent(clues.cells)
    faces = die_spanning(low, high)
    if faces is None or is_open(clues.cells) or holds_amounts(clues.table):
        return None
    if is_blank(cell for row in clues.table.rows for cell in row.cells[1:]):
        return None  # lines to write on
    if len(clues.cells) < 2 or Coverage(clues.cells, faces, "").faults():
        return None
    return Choice(faces, f"inferred from the keys {low}–{high}")


SOURCES: tuple[Callable[[Clues], Choice | None], ...] = (
    die_in_first_header,
    die_in_later_header,
    die_nearby,
    die_despite_header,
    die_called_for,
    die_in_outer_heading,
    die_from_roll_header,
    die_from_bare_keys,
    die_from_title_header,
)


def choose_die(clues: Clues) -> Choice | None:
    return next((choice for source in SOURCES if (choice := source(clues))), None)
