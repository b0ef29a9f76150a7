"""Faults in how a handout is asked for, found without rolling it."""

import re
from collections.abc import Iterator, Mapping

from rulepress.binding import Edition
from rulepress.book.inlines import Image, plain_text
from rulepress.book.recipes import Recipe, field_key
from rulepress.diagnostics import Finding, Place, did_you_mean, warning
from rulepress.handouts.options import option_faults, tidied
from rulepress.render.icons import icon, icon_authors
from rulepress.render.panels import PLACES, paths_in

_COLUMNS_OF_ANY_CREATURE = {"roll", "aliases", "description", "icon", "picture"}


def print_faults(
    options: Mapping[str, str],
    place: Place,
    edition: Edition | None = None,
    recipe: Recipe | None = None,
) -> list[Finding]:
    """With a recipe, the fields that the options name are checked too."""
    options = tidied(options)
    findings = option_faults(options, tuple(PLACES), place)
    paths = [path for key in PLACES for path in paths_in(options.get(key, ""))]
    if edition and recipe and paths:
        fields = {field_key(field.name) for field in recipe.fields}
        effects = " ".join(text for _, text in _cells(edition, "effects"))
        added = set(map(field_key, re.findall(r"\bnew\s+([^:;]+):", effects, re.IGNORECASE)))
        for path in paths:
            name, _, column = path.partition(".")
            if name not in fields | added:
                findings.append(_unknown("field", name, fields, place))
            elif column and column not in (columns := _columns(edition)):
                findings.append(_unknown("column", column, columns, place))
    return findings


def recipe_faults(edition: Edition, recipe: Recipe) -> Iterator[Finding]:
    for key, value in {"handout": recipe.handout, **recipe.options}.items():
        place = recipe.place._replace(line=recipe.option_lines.get(key, recipe.place.line))
        yield from print_faults(
            {"layout" if key == "handout" else key: value}, place, edition, recipe
        )


def _unknown(what: str, name: str, known: set[str], place: Place) -> Finding:
    hint = did_you_mean(name, sorted(known), f"The {what}s are: {', '.join(sorted(known)[:40])}.")
    return warning("unknown-field", place, f"There is no {what} called “{name}” to print.", hint)


def _columns(edition: Edition) -> set[str]:
    headers = (plain_text(c.label) for table in edition.tables.values() for c in table.columns)
    traits = (t.label for c in edition.creatures.values() for t in (*c.stats, *c.traits))
    return {*map(field_key, headers), *map(field_key, traits), *_COLUMNS_OF_ANY_CREATURE} - {""}


def _cells(edition: Edition, header: str) -> Iterator[tuple[Place, str]]:
    for table in edition.tables.values():
        for index, column in enumerate(table.columns):
            if field_key(plain_text(column.label)) == header:
                for row in table.rows:
                    yield Place(table.place.file, row.line), plain_text(row.cells[index]).strip()


def icon_faults(edition: Edition) -> list[Finding]:
    """Only a book with recipes prints its `icon` columns."""
    return [
        warning(
            "unknown-icon",
            place,
            f"“{name}” is neither a bundled icon nor a picture in the book.",
            did_you_mean(name, icon_authors(), "Give the name of a picture, such as wolf.png."),
        )
        for place, name in (_cells(edition, "icon") if edition.recipes else ())
        if name and not icon(name) and not edition.picture(Image(name))
    ]
