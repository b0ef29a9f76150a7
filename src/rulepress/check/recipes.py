"""Mistakes in recipes, in the embeds that print them, and in tables that roll on each other."""

from collections import defaultdict
from collections.abc import Iterator

from rulepress import limits
from rulepress.binding import Edition
from rulepress.book.blocks import RecipeView
from rulepress.book.recipes import Recipe, field_key
from rulepress.book.walk import all_blocks
from rulepress.diagnostics import Finding, Refusal, Severity, warning
from rulepress.roll.faults import faults
from rulepress.roll.generating import generate
from rulepress.roll.mistakes import unknown
from rulepress.roll.plan import Plan
from rulepress.roll.shelf import Ready, Shelf

_TRIAL_ITEMS = 12
_TOO_OFTEN = 0.01  # rolls still going, on average, at the greatest depth allowed


def check_recipes(edition: Edition) -> list[Finding]:
    shelf = Shelf(edition)
    findings = [*_endless_tables(shelf), *_unknown_fields(edition)]
    for recipe in edition.recipes.values():
        findings += faults(Plan(recipe, shelf)) or _trial(edition, recipe)
        findings += _tables_left_as_text(edition, recipe)
    return findings


def _trial(edition: Edition, recipe: Recipe) -> list[Finding]:
    """Some mistakes, such as adding to text, show only when the dice fall that way."""
    try:
        generate(edition, recipe.id, _TRIAL_ITEMS)
    except Refusal as refused:
        return [finding._replace(severity=Severity.WARNING) for finding in refused.findings]
    return []


def _tables_left_as_text(edition: Edition, recipe: Recipe) -> Iterator[Finding]:
    keys = {field_key(field.name) for field in recipe.fields}
    for field in recipe.fields:
        text = field.roll or "|".join(field.choices)
        if text in edition.tables and text not in keys and not field.as_written:
            message = f"“{field.name}” gives the word “{text}”, and does not roll on that table."
            hint = f'Write [[{text}]] to roll on it, or = "{text}" to keep the word.'
            yield warning("table-as-text", field.place, message, hint)


def _unknown_fields(edition: Edition) -> Iterator[Finding]:
    for chapter in edition.chapters if edition.recipes else ():
        for view in all_blocks(chapter.blocks):
            if isinstance(view, RecipeView) and view.field and view.recipe in edition.recipes:
                keys = [field_key(field.name) for field in edition.recipes[view.recipe].fields]
                if field_key(view.field) not in keys:
                    finding = unknown("field", view.field, keys, view.recipe).at(view.place)
                    yield finding._replace(severity=Severity.WARNING)


def _endless_tables(shelf: Shelf) -> Iterator[Finding]:
    """A row that says "roll twice" is fine, so long as the rolls tend to die out."""
    leads = _leads(shelf)
    going = dict.fromkeys(leads, 1.0)
    for _ in range(limits.ROLL_DEPTH):
        going = {
            table: min(sum(rolls * going[other] for other, rolls in others.items()), 1e9)
            for table, others in leads.items()
        }
    reported: set[Ready] = set()
    for table in leads:
        if going[table] > _TOO_OFTEN and table not in reported:
            trail = [table]
            while trail[-1] not in reported and leads[trail[-1]]:
                reported.add(trail[-1])
                trail.append(max(leads[trail[-1]], key=going.__getitem__))
            if trail.count(trail[-1]) > 1 or not leads[trail[-1]]:
                yield _endless(trail[trail.index(trail[-1]) :] if leads[trail[-1]] else trail)


def _leads(shelf: Shelf) -> dict[Ready, dict[Ready, float]]:
    """How many rolls on each other table follow a roll on a table, on average."""
    leads: dict[Ready, dict[Ready, float]] = {}
    tables = list(shelf.tables)
    for table in tables:
        if table in leads or table.table.rolling is None:
            continue
        leads[table] = defaultdict(float)
        chances: dict[tuple[int, int | None], float] = defaultdict(float)
        for entry in table.table.rolling.entries if table.references else ():
            chances[entry.row, entry.column] += float(entry.chance)
        for row, column, (other, draws, _) in table.references:
            mean = draws if isinstance(draws, int) else (draws.low + draws.high) / 2
            leads[table][shelf.ready(other)] += mean * (chances[row, None] + chances[row, column])
            tables.append(shelf.ready(other))
    return leads


def _endless(trail: list[Ready]) -> Finding:
    first = trail[0]
    row = next(r for r, _, link in first.references if first.shelf.ready(link.table) is trail[1])
    path = " → ".join(table.title for table in trail[:6]) + (" → …" if len(trail) > 6 else "")
    message = f"Rolls on “{first.title}” tend to go on past {limits.ROLL_DEPTH} tables: {path}."
    hint = "Give it more rows that roll on nothing, or make the link an ordinary [link](…)."
    return warning("table-loop", first.place(row), message, hint)
