from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from rulepress.cli.common import book_option, json_option, open_edition, print_json
from rulepress.cli.report import printable, say
from rulepress.diagnostics import NOWHERE, Refusal, error

if TYPE_CHECKING:
    from rulepress.binding import Audience
    from rulepress.book.inlines import Inlines
    from rulepress.editions.notes import Notes, Translate
    from rulepress.editions.records import Record

_STYLES: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "strike": {"fg": "red", "strikethrough": True},
}


@click.command("changes")
@book_option
@click.option("--since", metavar="VERSION", help="The default is the latest recorded version.")
@click.option(
    "--for",
    "audience",
    type=click.Choice(["gm", "players"], False),
    help="Whose notes. The default is the GM's, or with --markdown the players'.",
)
@click.option("--markdown", is_flag=True, help="Print Markdown to paste into a blog.")
@json_option
def command(
    book: str, since: str | None, audience: Audience | None, markdown: bool, as_json: bool
) -> None:
    """Show what has changed in the rules since a version that `rulepress release` recorded.

    The comparison is by meaning: rewrapping and reformatting are no change.
    """
    from rulepress.editions import notes_since
    from rulepress.editions.records import read_records
    from rulepress.read.words import translator

    edition = open_edition(book, audience or ("players" if markdown else "gm"))
    records = read_records(edition.files)
    notes = notes_since(edition, _record(records, since))
    if not (since or notes.changes or notes.removed) and len(records) > 1:
        say(f"To see what changed in {notes.since}, add: --since {records[-2].version}")
    word = translator("changes", edition.settings.language)
    if as_json:
        print_json(_as_data(notes, word))
    elif markdown:
        _print_markdown(notes, word)
    else:
        _print_for_terminal(notes, word)


def _record(records: list[Record], since: str | None) -> Record:
    if not records:
        message = "No version of this book is recorded, so there is nothing to compare it with."
        raise Refusal(
            error("no-edition", NOWHERE, message, "Record one with: rulepress release 1.0")
        )
    for record in reversed(records):
        if since is None or record.version.casefold() == since.casefold():
            return record
    hint = f"The recorded versions are {', '.join(record.version for record in records)}."
    raise Refusal(error("no-edition", NOWHERE, f"Version {since} is not recorded.", hint))


def _as_data(notes: Notes, word: Translate) -> list[dict[str, object]]:
    from dataclasses import asdict

    from rulepress.book.inlines import plain_text
    from rulepress.editions.notes import describe

    data = [asdict(c) | {"text": plain_text(describe(c, word))} for c in notes.changes]
    for change in data:
        del change["link"]
    return data + (
        [{"group": "removed", "kind": "count", "count": notes.removed}] if notes.removed else []
    )


def _print_markdown(notes: Notes, word: Translate) -> None:
    from rulepress.editions.notes import note_blocks
    from rulepress.read.selection import OWN_OUTPUT
    from rulepress.render.markdown import to_markdown

    click.echo(
        f"{OWN_OUTPUT}\n\n{to_markdown(tuple(note_blocks(notes.without_links(), word)))}", nl=False
    )


def _print_for_terminal(notes: Notes, word: Translate) -> None:
    from rulepress.book.blocks import Heading, Paragraph
    from rulepress.book.walk import all_blocks
    from rulepress.editions.notes import note_blocks

    bullet = ""
    for block in all_blocks(note_blocks(notes.without_links(), word)):
        if isinstance(block, Heading):
            click.secho(f"\n{_styled(block.content)}", bold=True, underline=True)
            bullet = "- "
        elif isinstance(block, Paragraph):
            click.echo(bullet + _styled(block.content))


def _styled(content: Inlines) -> str:
    from rulepress.book.inlines import Styled, plain_text

    pieces = []
    for node in content:
        text = printable(plain_text((node,)))
        style = node.style if isinstance(node, Styled) else ""
        # Brackets still tell the old words from the new when colour is off.
        pieces.append(
            click.style(f"[{text}]" if style == "strike" else text, **_STYLES.get(style, {}))
        )
    return "".join(pieces)
