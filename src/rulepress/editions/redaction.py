"""Cuts from an old players' snapshot all that is gone from a later one: it may now be secret."""

from dataclasses import replace

from rulepress.editions.matching import Match, pair_columns, pair_rows
from rulepress.editions.snapshot import Grid, Section, Snapshot
from rulepress.editions.wording import surviving, terms


def survivors(old: Snapshot, later: Snapshot) -> tuple[Snapshot, int]:
    """What is left of `old`, linked as in `later`, and how many things were removed."""
    match = Match(old, later)
    successor = {was: now for now, was in match.sections.pairs.items()}
    kept: dict[int, Section] = {}
    titles: dict[tuple[str, ...], list[str]] = {}
    for was, now in sorted(successor.items()):
        path, link = old[was].path, later[now].link
        title = [surviving(path[-1], later[now].path[-1])] if path and later[now].path else []
        titles[tuple(path)] = [*titles.get(tuple(path[:-1]), later[now].path[:-1]), *title]
        kept[now] = Section(titles[tuple(path)], link=link)

    def section_for(old_home: int, new_home: int) -> Section:
        if old_home >= 0:
            return kept[old_home]
        return kept.setdefault(new_home, replace(later[new_home], rules=[], grids=[]))

    removed = len(old) - len(successor)
    removed += sum(match.rules.old[index][0] >= 0 for index in match.rules.unpaired_old())
    removed += sum(match.grids.old[index][0] >= 0 for index in match.grids.unpaired_old())
    for now, was in sorted(match.rules.pairs.items()):
        (old_home, before), (new_home, after) = match.rules.old[was], match.rules.new[now]
        section_for(old_home, new_home).rules.append(surviving(before, after))
    for now, was in sorted(match.grids.pairs.items()):
        (old_home, old_grid), (new_home, new_grid) = match.grids.old[was], match.grids.new[now]
        if old_grid.kind != "table" and terms(old_grid.name) != terms(new_grid.name):
            removed += 1  # a creature with alike numbers may be a stand-in for one now secret
            continue
        grid, lost = _surviving_grid(old_grid, new_grid)
        section_for(old_home, new_home).grids.append(grid)
        removed += lost
    return list(kept.values()), removed


def _surviving_grid(old: Grid, later: Grid) -> tuple[Grid, int]:
    columns = pair_columns(old, later).pairs
    rows = pair_rows(old, later, columns, by_name=True)
    grid = replace(
        later,
        die=old.die,
        keys=sum(now < later.keys for now in columns),
        columns=[
            surviving(old.columns[was], later.columns[now]) for now, was in sorted(columns.items())
        ],
        rows=[
            list(map(surviving, rows.old[was], rows.new[now]))
            for now, was in sorted(rows.pairs.items())
        ],
    )
    return grid, len(old.columns) - len(columns) + len(old.rows) - len(rows.pairs)
