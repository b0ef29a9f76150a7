"""`rulepress odds`: exact odds, with a bar chart."""

import shutil
from collections.abc import Sequence
from fractions import Fraction

import click

from rulepress.cli.common import book_option, json_option, print_json
from rulepress.cli.rolling import (
    dice_refusal,
    one_line,
    subject_argument,
    subject_of,
    table_options,
)
from rulepress.dice import Dice, DiceError

_BAR = 30  # characters, for the likeliest outcome
_LONGEST_FRACTION = 13
_EIGHTHS = " ▏▎▍▌▋▊▉"


@click.command("odds")
@subject_argument
@book_option
@table_options
@json_option
def command(
    words: tuple[str, ...],
    book: str,
    column: str | None,
    die: str | None,
    modifier: int,
    as_json: bool,
) -> None:
    """Show the exact odds of dice, or of each row of a table.

    \b
      rulepress odds 4d6kh3
      rulepress odds reactions --modifier 1 --book my-rules
    """
    subject = subject_of(words, book, column, die, modifier)
    if isinstance(subject, Dice):
        _dice_odds(subject, as_json)
    elif as_json:
        rows = subject.odds()
        print_json([_record(text, chance) | {"roll": label} for label, text, chance in rows])
    else:
        _chart(subject.table.title, subject.odds())


def _dice_odds(dice: Dice, as_json: bool) -> None:
    try:
        odds = dice.odds()
    except DiceError as problem:
        raise dice_refusal(problem) from None
    if as_json:
        print_json([_record(total, chance) for total, chance in odds.items()])
        return
    weights = dice.weights()
    mean = Fraction(sum(total * ways for total, ways in weights.items()), sum(weights.values()))
    title = f"{dice}: {dice.low} to {dice.high}, {round(float(mean), 2):.15g} on average"
    _chart(title, [(str(total), "", chance) for total, chance in odds.items()])


def _record(outcome: int | str, chance: Fraction) -> dict[str, int | str]:
    return {"outcome": outcome, "probability": f"{chance.numerator}/{chance.denominator}"}


def _chart(title: str, rows: Sequence[tuple[str, str, Fraction]]) -> None:
    likeliest = max(chance for *_, chance in rows)
    label_width = max(len(label) for label, *_ in rows)
    fraction_width = max(len(str(chance)) for *_, chance in rows)
    bar_width = _BAR // 2 if any(text for _, text, _ in rows) else _BAR
    room = shutil.get_terminal_size((1000, 0)).columns - 1
    lines = [one_line(title), ""]
    for label, text, chance in rows:
        whole, part = divmod(round(chance / likeliest * bar_width * 8), 8)
        bar = ("█" * whole + _EIGHTHS[part]).rstrip()
        percent = "<0.01%" if 0 < chance < 0.00005 else f"{float(chance):.2%}"
        exact = f"{chance!s:>{fraction_width}}  " * (fraction_width <= _LONGEST_FRACTION)
        line = f"{label:>{label_width}}  {percent:>7}  {exact}{bar:<{bar_width}}  {one_line(text)}"
        line = line.rstrip()
        lines.append(line if len(line) <= room else line[: room - 1] + "…")
    click.echo("\n".join(lines))
