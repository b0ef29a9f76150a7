"""`rulepress roll`: dice, or a table."""

import sys

import click

from rulepress import limits
from rulepress.cli.common import book_option, json_option, print_json
from rulepress.cli.rolling import one_line, seed_option, subject_argument, subject_of, table_options
from rulepress.dice import Dice, Stream, new_seed


@click.command("roll")
@subject_argument
@book_option
@click.option("-n", "count", default=1, type=click.IntRange(1), metavar="N", help="Roll N times.")
@seed_option
@click.option("--unique", is_flag=True, help="Give no row or total twice.")
@table_options
@json_option
def command(
    words: tuple[str, ...],
    book: str,
    count: int,
    seed: str | None,
    unique: bool,
    column: str | None,
    die: str | None,
    modifier: int,
    as_json: bool,
) -> None:
    """Roll dice, or roll on one of the book's tables.

    \b
      rulepress roll 2d6+1
      rulepress roll 4d6kh3 -n 6
      rulepress roll d20 with advantage
      rulepress roll weather --book my-rules

    `rulepress tables` lists the tables. Dice and tables named in a row are rolled too.
    """
    subject = subject_of(words, book, column, die, modifier)
    seed = new_seed() if seed is None else seed
    if isinstance(subject, Dice):
        thrown = _thrown(subject, count, seed, unique)
        results = [(total, str(total)) for total, _ in thrown]
        # A script gets the totals alone.
        is_seen = sys.stdout.isatty()
        lines = [f"{n}  = {how}" if is_seen and how != str(n) else str(n) for n, how in thrown]
    else:
        rolled = list(subject.rolls(count, seed, unique))
        results = [(roll.roll, roll.text) for roll in rolled]
        width = max(len(roll.label) for roll in rolled)
        lines = [f"{roll.label:>{width}}  {one_line(roll.text)}" for roll in rolled]
    if as_json:
        print_json([{"roll": roll, "text": text} for roll, text in results])
    else:
        click.echo("\n".join(lines))


def _thrown(dice: Dice, count: int, seed: str, unique: bool) -> list[tuple[int, str]]:
    if count * dice.thrown > limits.RESULTS:
        from rulepress.roll.single import afford

        afford(dice, count)
    if not unique:
        return [dice.throw(Stream(seed, number)) for number in range(1, count + 1)]
    from rulepress.roll.single import unique_totals

    return [(total, str(total)) for total in unique_totals(dice, count, seed)]
