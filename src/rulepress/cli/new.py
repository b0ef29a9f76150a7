import shlex
import shutil
from pathlib import Path

import click

from rulepress import bundled
from rulepress.cli.report import say
from rulepress.diagnostics import NOWHERE, Refusal, error


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--example",
    type=click.Choice(
        sorted(book.parent.name for book in bundled.EXAMPLES.glob("*/book.yaml")), False
    ),
    help="Copy a complete example book instead.",
)
def command(folder: Path, example: str | None) -> None:
    """Start a book in DIR, with one table, one secret and one recipe to learn from."""
    if folder.exists() and (folder.is_file() or any(folder.glob("[!.]*"))):
        hint = "Choose a new folder. One that already holds Markdown can be built as it is."
        raise Refusal(error("not-empty", NOWHERE, f"“{folder}” is not empty.", hint))
    source = bundled.EXAMPLES / example if example else bundled.TEMPLATES / "starter"
    for file in source.rglob("[!.]*.*"):
        copy = folder / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)  # not copytree, which would keep an install's read-only modes
    name = str(folder) if shlex.quote(folder.as_posix()) == folder.as_posix() else f'"{folder}"'
    say(f"Started a book in {folder}. Next:\n  rulepress build {name}\n  rulepress serve {name}")
