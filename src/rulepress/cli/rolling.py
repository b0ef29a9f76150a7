"""What `roll`, `odds` and `generate` share. It stays quick to import."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import click

from rulepress.cli.common import open_edition
from rulepress.dice import Dice, DiceError, DiceLimitError, parse

if TYPE_CHECKING:
    from rulepress.diagnostics import Refusal
    from rulepress.roll.single import TableAsked

Command = TypeVar("Command", bound=Callable[..., None])

subject_argument = click.argument("words", nargs=-1, required=True, metavar="DICE|TABLE")
seed_option = click.option(
    "--seed", metavar="S", help="Any number or word. The same seed gives the same results."
)


def table_options(command: Command) -> Command:
    options = (
        click.option("--modifier", default=0, metavar="N", help="Add this to a table's roll."),
        click.option("--die", metavar="DICE", help="Roll a table with other dice."),
        click.option("--column", metavar="NAME", help="Take only this column of a table."),
    )
    for option in options:
        command = option(command)
    return command


def subject_of(
    words: tuple[str, ...], book: str, column: str | None, die: str | None, modifier: int
) -> Dice | TableAsked:
    """The book is read only when the words are not dice."""
    text = " ".join(words)
    try:
        dice = parse(text)
    except DiceError as problem:
        if isinstance(problem, DiceLimitError):
            raise dice_refusal(problem) from None
        not_dice = problem
    else:
        if column or die or modifier:
            raise click.UsageError("--column, --die and --modifier are for tables.")
        return dice
    from rulepress.diagnostics import Refusal
    from rulepress.roll.single import TableAsked
    from rulepress.roll.tables import Throw

    try:
        throw = Throw(parse(die) if die else None, modifier)
    except DiceError as problem:
        raise dice_refusal(problem) from None
    try:
        return TableAsked(open_edition(book), text, column, throw)
    except Refusal as refused:
        is_missing = refused.findings[-1].code in ("no-book", "unknown-table")
        if is_missing and re.match(r"(?i)[\d(]*d[\d%]+(?![- ][a-z]{3})|\d+d?$", text):
            raise dice_refusal(not_dice) from None
        raise


def dice_refusal(problem: DiceError) -> Refusal:
    from rulepress.diagnostics import NOWHERE
    from rulepress.roll.mistakes import refusal

    return refusal(problem, NOWHERE)


def one_line(text: str) -> str:
    """A book's text must not be able to drive the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
