"""`rulepress generate`: a recipe's results, to read, keep or print."""

import shutil
from pathlib import Path

import click

from rulepress.cli.common import book_option, json_option
from rulepress.cli.rolling import Command, one_line, seed_option
from rulepress.handouts.options import OPTIONS

_SUFFIXES = (".pdf", ".yaml", ".yml", ".md", ".csv", ".json")


def _print_options(command: Command) -> Command:
    for name, option in reversed(OPTIONS.items()):
        flag = f"--{name.replace('_', '-')}"
        metavar = "|".join(option.values) or "TEXT"
        command = click.option(flag, name, metavar=metavar, help=f"PDF: {option.help}")(command)
    return command


def _pins(_context: click.Context, _option: object, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pin for pin in given):
        raise click.BadParameter("write FIELD=VALUE, such as hit_dice=2.")
    return {name.strip(): value for name, _, value in (pin.partition("=") for pin in given)}


def _output(_context: click.Context, _option: object, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in _SUFFIXES:
        raise click.BadParameter(f"the name must end in one of {', '.join(_SUFFIXES)}")
    return path


@click.command("generate")
@click.argument("recipe")
@book_option
@click.option("-n", "count", type=click.IntRange(1), metavar="N", help="How many to make.")
@seed_option
@click.option(
    "--set",
    "pins",
    multiple=True,
    callback=_pins,
    metavar="FIELD=VALUE",
    help="Pin a field; the rest follows from it.",
)
@click.option("--where", multiple=True, metavar="TEST", help="Roll each until it passes a test.")
@click.option(
    "--reroll",
    "rerolls",
    multiple=True,
    type=click.IntRange(1),
    metavar="K",
    help="Replace item K and keep the rest.",
)
@click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_output,
    metavar="FILE",
    help="Write a .pdf, .yaml, .md, .csv or .json file.",
)
@json_option
@_print_options
def command(
    recipe: str,
    book: str,
    count: int | None,
    seed: str | None,
    pins: dict[str, str],
    where: tuple[str, ...],
    rerolls: tuple[int, ...],
    out: Path | None,
    as_json: bool,
    **print_flags: str | None,
) -> None:
    """Roll a recipe: hirelings, beasts, encounters or your own.

    RECIPE is a file in the book's recipes/, any table, or results saved as YAML. --set, --where and
    --reroll can each be given several times.

    \b
      rulepress generate hirelings --seed 7 --where "hit_dice <= 2"
      rulepress generate hirelings --seed 7 -o tonight.yaml
      rulepress generate tonight.yaml --reroll 3 -o tonight.pdf
    """
    from rulepress.build.writing import write_whole
    from rulepress.cli.generating import Job
    from rulepress.cli.listing import listing
    from rulepress.cli.report import counted, say
    from rulepress.roll.exports import as_json as json_text

    options = {name: value for name, value in print_flags.items() if value is not None}
    is_pdf = out is not None and out.suffix.lower() == ".pdf"
    if options and not is_pdf:
        flag = next(iter(options)).replace("_", "-")
        raise click.UsageError(f"--{flag} is for printing: add -o FILE.pdf")
    job = Job(recipe, book, count, seed, pins, where, rerolls)
    if out:
        job.spare_sources(out)
        write_whole(out, job.pdf(options) if is_pdf else job.file(out.suffix.lower()))
    if job.is_creatures and is_pdf:
        say(f"Wrote {out}.")
        return
    batch = job.batch
    if as_json:
        click.echo(json_text(batch), nl=False)
    elif not out:
        click.echo(listing(batch, shutil.get_terminal_size((100, 0)).columns - 1))
    if out:
        say(f"Wrote {counted(len(batch.items), 'result')} to {out}, from seed {batch.seed}.")
    elif not as_json:
        click.echo(f"\nThe same again: {one_line(batch.command)}")
