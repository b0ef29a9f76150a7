"""The changes between two snapshots, by meaning."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulepress.editions.matching import Match, pair_columns, pair_rows
from rulepress.editions.snapshot import Grid, Section, Snapshot
from rulepress.editions.wording import changes_numbers, is_small_rewording, terms

GROUPS = ("numbers", "changed", "added", "removed", "moved", "reworded")


@dataclass(frozen=True)
class Change:
    group: str  # one of GROUPS
    kind: str  # section, rule, table, creature, recipe, column, row or cell
    section: tuple[str, ...]
    subject: str = ""  # the table, creature or recipe
    row: str = ""
    column: str = ""
    old: str = ""
    new: str = ""
    link: str = ""


def compare(old: Snapshot, new: Snapshot) -> list[Change]:
    """Changes of numbers come first, and small rewordings last."""
    match = Match(old, new)
    changes = [*_section_changes(match), *_rule_changes(match), *_grid_changes(match)]
    order = {tuple(section.path): index for index, section in enumerate(new)}
    return sorted(
        dict.fromkeys(changes),
        key=lambda c: (GROUPS.index(c.group), order.get(c.section, len(order))),
    )


def _at(section: Section, group: str, kind: str, **details: str) -> Change:
    return Change(group, kind, tuple(section.path), **{"link": section.link, **details})


def _group(old: str, new: str) -> str:
    if changes_numbers(old, new):
        return "numbers"
    return "reworded" if is_small_rewording(old, new) else "changed"


def _section_changes(match: Match) -> Iterator[Change]:
    sections = match.sections
    for index in sections.unpaired_new():
        yield _at(sections.new[index], "added", "section")
    for index in sections.unpaired_old():
        yield _at(sections.old[index], "removed", "section", link="")
    pairs = [
        (sections.old[was], sections.new[now], was) for now, was in sorted(sections.pairs.items())
    ]
    new_paths = {(): (), **{tuple(old.path): tuple(new.path) for old, new, _ in pairs}}
    siblings = defaultdict(list)
    for old, new, was in pairs:
        if not old.path or not new.path:
            continue
        if terms(old.path[-1]) != terms(new.path[-1]):
            yield _at(new, "moved", "section", old=old.path[-1], new=new.path[-1])
        if (
            new_paths.get(tuple(old.path[:-1])) == tuple(new.path[:-1])
            or old.path[:-1] == new.path[:-1]
        ):
            siblings[tuple(new.path[:-1])].append((was, new))
        else:
            yield _at(new, "moved", "section", old=" › ".join(old.path[:-1]))
    for group in siblings.values():
        in_order = _longest_rising([was for was, _ in group])
        yield from (_at(new, "moved", "section") for was, new in group if was not in in_order)


def _longest_rising(numbers: list[int]) -> set[int]:
    """The most sections that can be said to have stayed put."""
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    kept: set[int] = set()
    last = ends[-1] if ends else None
    while last is not None:
        kept.add(last)
        last = previous[last]
    return kept


def _rule_changes(match: Match) -> Iterator[Change]:
    rules, sections = match.rules, match.sections
    for index, (home, rule) in enumerate(rules.new):
        if index in rules.pairs:
            before = rules.old[rules.pairs[index]][1]
            if terms(before) != terms(rule):
                yield _at(sections.new[home], _group(before, rule), "rule", old=before, new=rule)
        elif home in sections.pairs:
            yield _at(sections.new[home], "added", "rule", new=rule)
    for index in rules.unpaired_old():
        home, rule = rules.old[index]
        if home >= 0:
            yield _at(sections.new[home], "removed", "rule", old=rule)


def _grid_changes(match: Match) -> Iterator[Change]:
    grids, sections = match.grids, match.sections
    for index, (home, grid) in enumerate(grids.new):
        place = _at(sections.new[home], "added", grid.kind, subject=grid.name, link=grid.link)
        if index in grids.pairs:
            yield from _changes_within(grids.old[grids.pairs[index]][1], grid, place)
        elif home in sections.pairs:
            yield place
    for index in grids.unpaired_old():
        home, grid = grids.old[index]
        if home >= 0:
            yield _at(sections.new[home], "removed", grid.kind, subject=grid.name)


def _changes_within(old: Grid, new: Grid, place: Change) -> Iterator[Change]:
    def cell(before: str, after: str, row: str = "", column: str = "") -> Change:
        changed = replace(place, group=_group(before, after), kind="cell", row=row, column=column)
        return replace(changed, old=before, new=after)

    if old.die != new.die and old.die and new.die:
        yield cell(old.die, new.die)
    if new.kind != "table" and terms(old.name) != terms(new.name):
        yield replace(place, group="moved", old=old.name, new=new.name)
    columns = pair_columns(old, new)
    for index in columns.unpaired_new():
        yield replace(place, kind="column", new=new.columns[index])
    for index in columns.unpaired_old():
        yield replace(place, group="removed", kind="column", old=old.columns[index])
    for now, was in sorted(columns.pairs.items()):
        if now >= new.keys and terms(old.columns[was]) != terms(new.columns[now]):
            yield cell(old.columns[was], new.columns[now])
    rows = pair_rows(old, new, columns.pairs)
    for index in rows.unpaired_new():
        yield replace(place, kind="row", new=_row_text(new, index))
    for index in rows.unpaired_old():
        yield replace(place, group="removed", kind="row", old=_row_text(old, index))
    for now, was in sorted(rows.pairs.items()):
        for index, before, after in zip(
            sorted(columns.pairs), rows.old[was], rows.new[now], strict=True
        ):
            if terms(before) != terms(after):
                yield cell(before, after, row=_row_name(new, now, index), column=new.columns[index])


def _row_name(grid: Grid, index: int, changed_column: int) -> str:
    """A row goes by its first text, or by its roll when that text is what changed."""
    row = grid.rows[index]
    if changed_column == grid.keys or grid.keys >= len(row):
        return ", ".join(row[: grid.keys])
    name = row[grid.keys]
    return f"{grid.columns[grid.keys]} {name}".strip() if name[:1].isdigit() else name


def _row_text(grid: Grid, index: int) -> str:
    row = grid.rows[index]
    name = " ".join(row[: grid.keys + 1])
    rest = zip(grid.columns[grid.keys + 1 :], row[grid.keys + 1 :], strict=True)
    details = "; ".join(f"{label} {value}".strip() for label, value in rest if value)
    return f"{name} ({details})" if details else name
