"""What a recipe gives: plain records that print whole without the book."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rulepress.book.recipes import field_key

Plain = int | float | bool | str | None | list["Plain"]


def shown(value: Plain) -> str:
    """A value as it is printed."""
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


@dataclass(frozen=True, slots=True)
class Cell:
    """A column of a rolled row, or a stat or trait of the creature that the row links to."""

    label: str
    text: str
    printed: bool = True  # False for `icon`, `_anything` and a creature's `picture`
    public: str | None = None  # what players may read, when that is not all of it


@dataclass(frozen=True, slots=True)
class Result:
    """One field of one item."""

    value: Plain
    label: str
    unit: str = ""
    hidden: bool = False  # a working field: `print:` may name it, and nothing else shows it
    working: str = ""  # "3 × 4 + 11 + 20 = 43", for a formula that does arithmetic
    columns: Mapping[str, Cell] = field(default_factory=dict)  # by `field_key`, less `effects`
    inputs: tuple[str, ...] = ()  # the fields that the working quotes
    signed: bool = False  # prints 3 as +3
    public: str | None = None  # what players may read, when that is not all of it

    def for_players(self) -> "Result":
        columns = {
            key: cell if cell.public is None else Cell(cell.label, cell.public, cell.printed)
            for key, cell in self.columns.items()
            if cell.public != ""
        }
        value = self.value if self.public is None else self.public or None
        return replace(self, value=value, columns=columns, working="", inputs=(), public=None)

    @property
    def text(self) -> str:
        """The value with its unit."""
        value = shown(self.value)
        if self.signed and isinstance(self.value, int | float) and self.value >= 0:
            value = f"+{value}"
        return f"{value} {self.unit}" if value and self.unit else value

    @property
    def worked(self) -> str:
        """The text, after its working if it has any."""
        return f"{self.working.rpartition('=')[0]}= {self.text}" if self.working else self.text


@dataclass(frozen=True, slots=True)
class Item:
    fields: Mapping[str, Result]  # by name, in the recipe's order, then those that effects add
    rerolls: int = 0
    dealt: tuple[tuple[str, str], ...] = ()  # the deck and the card of each dealt row

    @property
    def values(self) -> dict[str, Plain]:
        return {name: result.value for name, result in self.fields.items() if not result.hidden}

    def lines(self) -> list[tuple[str, str]]:
        """A label and a text for each field, and for each column of a row that no field shows."""
        results = [result for result in self.fields.values() if not result.hidden]
        shown_already = "\n".join(result.text for result in results)
        keys = {field_key(name) for name in (*self.fields, *(r.label for r in results))}
        lines = []
        for result in results:
            lines.append((result.label, result.worked))
            for key, cell in result.columns.items():
                is_new = key not in keys and (len(cell.text) < 4 or cell.text not in shown_already)
                if cell.printed and is_new and cell.text != shown(result.value):
                    lines.append((cell.label, cell.text))
        return [(label, text) for label, text in lines if text]

    def find(self, path: str) -> Result | None:
        """A field, or with `foe.aliases` a column of its row, however the name is spelt."""
        name, _, column = path.partition(".")
        result = next((r for n, r in self.fields.items() if field_key(n) == field_key(name)), None)
        if result is None or not column:
            return result
        cell = result.columns.get(field_key(column))
        return Result(cell.text, cell.label) if cell else None


@dataclass(frozen=True, slots=True)
class Batch:
    recipe: str  # the id of the recipe or table
    title: str
    seed: str
    items: tuple[Item, ...]
    handout: str = "roster"
    options: Mapping[str, str] = field(default_factory=dict)  # the recipe's `print:`
    pins: Mapping[str, str] = field(default_factory=dict)
    where: tuple[str, ...] = ()
    book: str = ""  # `--book`, when the user gave it
    saved_as: str = ""  # the file that the items were read from, which may have been edited
    rerolls: tuple[int, ...] = ()  # since the items were first rolled, or read

    def for_players(self) -> "Batch":
        """Less its GM-only words, rows and columns, and the workings that may quote them."""
        items = (
            Item({name: result.for_players() for name, result in item.fields.items()})
            for item in self.items
        )
        return replace(self, items=tuple(items))

    @property
    def labels(self) -> dict[str, str]:
        """The label of every field that some item shows, by name."""
        fields = (pair for item in self.items for pair in item.fields.items())
        return {name: result.label for name, result in fields if not result.hidden}

    @property
    def command(self) -> str:
        """The command that makes these items again."""
        words = ["rulepress", "generate", self.saved_as or self.recipe]
        if self.book:
            words += ["--book", self.book]
        words += ["-n", str(len(self.items)), *([] if self.saved_as else ["--seed", self.seed])]
        words += [word for pin in self.pins.items() for word in ("--set", "=".join(pin))]
        words += [word for test in self.where for word in ("--where", test)]
        words += [word for number in self.rerolls for word in ("--reroll", str(number))]
        return " ".join(map(quoted, words))


def quoted(word: str) -> str:
    """One word of a command, safe to paste into a shell."""
    if re.fullmatch(r"[\w=./:+-]+", word):
        return word
    # Double quotes mean the same to sh, PowerShell and cmd, so long as nothing in them expands.
    return shlex.quote(word) if re.search(r'["$`\\!%“”„\n]', word) else f'"{word}"'
