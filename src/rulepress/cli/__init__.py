"""The command line. Each command is a module, imported only when it is used."""

import atexit
import gc
import sys
from importlib import import_module
from typing import Any

import click

# Summaries are here so that `--help` imports no command.
_COMMANDS = {
    "new": "Start a book.",
    "build": "Make the PDFs, the sites and the handouts.",
    "check": "Find mistakes in tables, links, recipes and settings.",
    "serve": "Preview the book in a browser while you write.",
    "tables": "List the book's tables, and why each has its die.",
    "roll": "Roll dice, or roll on a table.",
    "odds": "Show the exact odds of dice or of a table's rows.",
    "generate": "Roll a recipe: hirelings, beasts, encounters or your own.",
    "prep": "Roll every handout afresh, into one packet for game night.",
    "release": "Record this version of the book.",
    "changes": "Show what changed since a recorded version.",
    "import": "Turn a Word file, a web page or pasted text into sources.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            from rulepress.diagnostics import did_you_mean

            if not ctx.resilient_parsing:
                ctx.fail(f"No such command “{cmd_name}”. {did_you_mean(cmd_name, _COMMANDS)}")
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"rulepress.cli.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as problem:
            from rulepress.cli.report import report_failure

            if not report_failure(problem):
                raise
            ctx.exit(1)


@click.group("rulepress", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulepress")
def commands() -> None:
    """Turn a folder of house rules into a PDF, a site and printable handouts.

    \b
    Start here:
      rulepress new my-rules
      rulepress build my-rules
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe would otherwise get a code page that lacks most of a book's letters.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    # A book is millions of small objects with no cycles, which collections would only walk.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # and so would the collections that Python makes as it exits
    commands(prog_name="rulepress")
