"""Works out which section, table, row or sentence of one version is which of the next."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Generic, Self, TypeVar

from rulepress.editions.snapshot import Grid, Section, Snapshot
from rulepress.editions.wording import terms

Item = TypeVar("Item")
_MOST_CANDIDATES = 12  # for each item, found through its rarest words, so matching stays linear
_RARE_WORDS = 8


class Pairing(Generic[Item]):
    """Pairs old items with new ones, by the surest test first. `pairs` maps new index to old."""

    def __init__(self, old: Sequence[Item], new: Sequence[Item]) -> None:
        self.old, self.new = old, new
        self.pairs: dict[int, int] = {}

    def unpaired_old(self) -> list[int]:
        paired = set(self.pairs.values())
        return [index for index in range(len(self.old)) if index not in paired]

    def unpaired_new(self) -> list[int]:
        return [index for index in range(len(self.new)) if index not in self.pairs]

    def by_key(self, key: Callable[[Item], Hashable]) -> Self:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in self.unpaired_old():
            waiting[key(self.old[index])].append(index)
        for index in self.unpaired_new():
            if (name := key(self.new[index])) and waiting.get(name):
                self.pairs[index] = waiting[name].popleft()
        return self

    def by_likeness(self, words: Callable[[Item], Sequence[Hashable]], least: float) -> Self:
        old = {index: Counter(words(self.old[index])) for index in self.unpaired_old()}
        holders = defaultdict(list)
        for index, bag in old.items():
            for word in bag:
                holders[word].append(index)
        scored = []
        for index in self.unpaired_new() if old else []:
            bag = Counter(words(self.new[index]))
            rarest = sorted((holders[word] for word in bag if word in holders), key=len)[
                :_RARE_WORDS
            ]
            votes = Counter(other for group in rarest for other in group[: 4 * _MOST_CANDIDATES])
            for other, _ in votes.most_common(_MOST_CANDIDATES):
                likeness = 2 * (bag & old[other]).total() / (bag.total() + old[other].total())
                scored += [(-likeness, index, other)] if likeness >= least else []
        for _, index, other in sorted(scored):
            if index not in self.pairs and other in old:
                self.pairs[index] = other
                del old[other]
        return self


class Match:
    """Two snapshots, paired. Sentences and tables are paired across sections, as they may move."""

    def __init__(self, old: Snapshot, new: Snapshot) -> None:
        self.sections = (
            Pairing(old, new)
            .by_key(lambda section: (_path(section), tuple(map(terms, section.rules))))
            .by_key(lambda section: ("path", _path(section)))
            .by_likeness(_section_words, 0.5)
            .by_key(lambda section: _path(section)[-2:] if len(section.path) > 1 else None)
        )
        self._pair_by_children()
        # An old section goes by the index of its successor, so that both sides share numbers.
        home = {was: now for now, was in self.sections.pairs.items()}
        homes = [home.get(index, -1 - index) for index in range(len(old))]
        self.rules = (
            Pairing(
                [(homes[i], rule) for i, section in enumerate(old) for rule in section.rules],
                [(i, rule) for i, section in enumerate(new) for rule in section.rules],
            )
            .by_key(lambda rule: (rule[0], terms(rule[1])))
            .by_key(lambda rule: terms(rule[1]) if len(terms(rule[1])) > 3 else None)
            .by_likeness(lambda rule: [(rule[0], term) for term in terms(rule[1])], 0.55)
            .by_key(lambda rule: (rule[0], terms(rule[1])[:4]))
        )
        self.grids = (
            Pairing(
                [(homes[i], grid) for i, section in enumerate(old) for grid in section.grids],
                [(i, grid) for i, section in enumerate(new) for grid in section.grids],
            )
            .by_key(lambda item: (item[0], tuple(_grid_words(item[1]))))
            .by_key(lambda item: tuple(_grid_words(item[1])))
            .by_key(
                lambda item: (
                    item[0],
                    item[1].kind,
                    terms(item[1].name),
                    *map(terms, item[1].columns),
                )
            )
            .by_key(lambda item: item[1].kind != "table" and (item[1].kind, terms(item[1].name)))
            .by_likeness(lambda item: _grid_words(item[1]), 0.5)
        )

    def _pair_by_children(self) -> None:
        """A renamed heading with no text of its own is known by the sections under it."""
        sections = self.sections
        old = {_path(sections.old[index]): index for index in sections.unpaired_old()}
        new = {_path(sections.new[index]): index for index in sections.unpaired_new()}
        for now, was in sorted(sections.pairs.items()):
            now_path, was_path = _path(sections.new[now])[:-1], _path(sections.old[was])[:-1]
            while now_path in new and was_path in old:
                sections.pairs[new.pop(now_path)] = old.pop(was_path)
                now_path, was_path = now_path[:-1], was_path[:-1]


def pair_columns(old: Grid, new: Grid) -> Pairing[int]:
    """Of column indexes; the old grid's are negative, counted from its end."""

    def column(index: int) -> list[str]:
        grid = old if index < 0 else new
        return [grid.columns[index], *(row[index] for row in grid.rows)]

    def key_position(index: int) -> Hashable:
        grid, position = (old, index + len(old.columns)) if index < 0 else (new, index)
        return (position,) if position < grid.keys or not grid.columns[index] else None

    return (
        Pairing(range(-len(old.columns), 0), range(len(new.columns)))
        .by_key(key_position)
        .by_key(lambda index: terms(column(index)[0]))
        .by_likeness(lambda index: [terms(cell) for cell in column(index)[1:]], 0.5)
    )


def pair_rows(
    old: Grid, new: Grid, columns: dict[int, int], by_name: bool = False
) -> Pairing[list[str]]:
    """Rows are cut down to the columns that both versions have, in the new order.

    With `by_name`, alike numbers do not make a row under a new name the same row.
    """
    shared = sorted(columns)
    keys = sum(index < new.keys for index in shared)
    return (
        Pairing(
            [[row[columns[i]] for i in shared] for row in old.rows],
            [[row[i] for i in shared] for row in new.rows],
        )
        .by_key(lambda row: tuple(map(terms, row)))
        .by_key(lambda row: tuple(map(terms, row[: keys + 1])))
        .by_key(lambda row: tuple(map(terms, row[keys : keys + 1])))
        .by_likeness(lambda row: _row_words(row[: keys + 1] if by_name else row, keys), 0.55)
    )


def _row_words(row: list[str], keys: int) -> list[Hashable]:
    # A key alone does not make a row the same, unless the row holds only numbers.
    words: list[Hashable] = [
        (i, term) for i, cell in enumerate(row) if i >= keys for term in terms(cell)
    ]
    is_numeric = all(any(map(str.isdigit, cell)) and len(terms(cell)) < 3 for cell in row[keys:])
    return words + [tuple(map(terms, row[:keys]))] * (2 * len(words) if keys and is_numeric else 0)


def _path(section: Section) -> tuple[tuple[str, ...], ...]:
    return tuple(map(terms, section.path))


def _grid_words(grid: Grid) -> list[str]:
    name = [] if grid.kind == "table" else list(terms(grid.name)) * 4
    return name + [term for row in grid.rows for cell in row for term in terms(cell)]


def _section_words(section: Section) -> list[str]:
    words = [term for rule in section.rules for term in terms(rule)]
    words += [word for grid in section.grids for word in _grid_words(grid)]
    # Any two long texts share most single words, so pairs of words are compared.
    words = [" ".join(pair) for pair in pairwise(["", *words])]
    # Sharing a title counts for much, but never for enough alone.
    title = [f"#{terms(section.path[-1])}"] if section.path else []
    return words + title * (len(words) // 3)
