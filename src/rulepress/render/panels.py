"""Where each field of a result goes on a handout: its name, its figures, its price and so on."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulepress import bundled
from rulepress.book.recipes import field_key
from rulepress.read.words import translator
from rulepress.render.typography import Typography
from rulepress.roll.batch import Batch, Item, Result, shown

# The keys of `print:` that name fields, each with the fields that it takes by default.
PLACES = {
    "title": "name, title",
    "subtitle": "type, kind, aliases",
    "flavour": "look, appearance, description",
    "stats": "",
    "text": "",
    "rule": "",
    "hit_points": "hit_points, hp",
    "tracks": "tracks",
    "price": "cost_per_day, total_cost, cost, price",
    "icon": "icon",
    "backdrop": "",
    "clue": "clue",
    "public": "",
    "hide": "",
}
_UNSEEN = ("icon", "backdrop", "tracks")  # these may read a hidden field, as they do not print it
_LONGEST_FIGURE = 14  # characters
_LONGEST_TITLE = 40
_MOST_TRACKS = 20


class Fact(NamedTuple):
    label: str
    value: str


class Price(NamedTuple):
    label: str
    amount: str  # with its unit
    working: str = ""  # "3 × 4 + 11 + 20"


@dataclass(frozen=True, slots=True)
class Panel:
    number: int
    title: str = ""
    subtitle: str = ""
    flavour: tuple[str, ...] = ()
    stats: tuple[Fact, ...] = ()
    text: tuple[Fact, ...] = ()
    tracks: tuple[int, ...] = ()  # the hit points of each creature
    price: Price | None = None
    icon: str = ""  # a bundled icon's name, or a picture in the book
    backdrop: str = ""
    clue: tuple[str, ...] = ()


def paths_in(listed: str) -> list[str]:
    """`Foe.Aliases, hit dice` gives `foe.aliases` and `hit_dice`."""
    paths = (path.strip() for path in listed.split(","))
    return [".".join(map(field_key, path.split(".", 1))) for path in paths if path]


def panels(batch: Batch, language: str = "en") -> list[Panel]:
    """A panel for each item, placed by the batch's options and the defaults of its kind."""
    placing = _Placing(batch, language)
    return [_ItemPlacer(placing, item).panel(number) for number, item in enumerate(batch.items, 1)]


class _Placing:
    """What is decided once for a batch, so that its panels are alike."""

    def __init__(self, batch: Batch, language: str) -> None:
        self.options = batch.options
        self.typography = Typography(language)
        self.say = translator("handouts", language)
        layout = batch.options.get("layout", batch.handout)
        self.has_clue_face = layout in ("cards", "encounters")
        kinds = [name for name in (layout, batch.handout) if name in bundled.generator_names()]
        defaults: list[Mapping[str, str]] = [*(bundled.generator(k).PLACES for k in kinds), PLACES]
        self.chosen = {key: paths_in(batch.options[key]) for key in PLACES if key in batch.options}
        named = {path for key, paths in self.chosen.items() if key != "public" for path in paths}
        self.defaults = {
            key: [p for d in defaults for p in paths_in(d.get(key, "")) if p not in named]
            for key in PLACES
        }
        self.longest: dict[str, int] = {}
        self.sentences = {
            field_key(name)
            for item in batch.items
            for name, result in item.fields.items()
            if result.text.endswith((".", "!", "?")) and result.text.count(" ") > 2
        }
        for item in batch.items:
            for name, result in item.fields.items():
                texts = {f"{field_key(name)}.{k}": cell.text for k, cell in result.columns.items()}
                for path, text in {field_key(name): result.text, **texts}.items():
                    self.longest[path] = max(self.longest.get(path, 0), len(text))

    def paths(self, key: str) -> list[str]:
        if key == "hide":
            return self.chosen.get(key, []) + self.defaults[key]
        return self.chosen.get(key, self.defaults[key])

    def set(self, text: str) -> str:
        self.typography.restart()
        return self.typography.set(text)


class _ItemPlacer:
    def __init__(self, placing: _Placing, item: Item) -> None:
        self.placing = placing
        self.fields = {field_key(name): result for name, result in item.fields.items()}
        self.item = item
        self.used = set(placing.paths("hide"))
        self.title_field = ""

    def panel(self, number: int) -> Panel:
        icon, backdrop = self._icon(), self._first("backdrop")
        clue = self._texts("clue") if self.placing.has_clue_face else ()
        tracks, price = self._tracks(), self._price()
        rules = self._rules()
        title, untitled = self._title()
        subtitle = " · ".join(self._texts("subtitle") or self._own("aliases"))
        flavour = (*untitled, *(self._texts("flavour") or self._own("description")))
        backdrop_name = backdrop.text if backdrop else ""
        face = Panel(number, title, subtitle, flavour, icon=icon, backdrop=backdrop_name, clue=clue)
        if self.placing.options.get("audience") == "players":
            self.used = set(self.placing.chosen.get("hide", ()))
            public = tuple(self._fact(result) for _, result in self._take("public"))
            return replace(face, text=public, price=price and price._replace(working=""))
        stats = [self._fact(result) for _, result in self._take("stats")]
        text = [self._fact(result) for _, result in self._take("text")]
        more_stats, more_text = self._rest({fact.value for fact in stats + text + rules})
        # A kind's own paragraphs, such as a foe's reaction, read best at the end.
        text = (
            rules + text + more_text if "text" in self.placing.chosen else rules + more_text + text
        )
        return replace(
            face, stats=(*stats, *more_stats), text=tuple(text), tracks=tracks, price=price
        )

    def _found(self, key: str) -> Iterator[tuple[str, Result]]:
        may_be_hidden = key in _UNSEEN or key in self.placing.chosen
        for path in self.placing.paths(key):
            result = None if path in self.used else self.item.find(path)
            if result and result.text and (may_be_hidden or not result.hidden):
                yield path, result

    def _take(self, key: str) -> Iterator[tuple[str, Result]]:
        for path, result in self._found(key):
            self.used.add(path)
            yield path, result

    def _first(self, key: str) -> Result | None:
        return next((result for _, result in self._take(key)), None)

    def _texts(self, key: str) -> tuple[str, ...]:
        return tuple(self._text(result) for _, result in self._take(key))

    def _text(self, result: Result) -> str:
        is_yes_or_no = isinstance(result.value, bool)
        return self.placing.say(result.text) if is_yes_or_no else self.placing.set(result.text)

    def _fact(self, result: Result) -> Fact:
        return Fact(self.placing.set(result.label), self._text(result))

    def _own(self, column: str) -> tuple[str, ...]:
        """A column of the row that gave the title."""
        path = f"{self.title_field}.{column}"
        is_named = any(path in paths for paths in self.placing.chosen.values())
        result = None if path in self.used or is_named else self.item.find(path)
        if result is None or not result.text:
            return ()
        self.used.add(path)
        return (self._text(result),)

    def _title(self) -> tuple[str, tuple[str, ...]]:
        """The title. A first field that is a sentence, or too long, is flavour instead."""
        if "title" in self.placing.chosen:
            self.title_field = next((path for path, _ in self._found("title")), "")
            return " ".join(self._texts("title")), ()
        self.title_field = next((path for path, _ in self._found("title")), "")
        if result := self._first("title"):
            return self._text(result), ()
        placed = {p for key in ("stats", "text", "flavour") for p in self.placing.paths(key)}
        for name, result in self.fields.items():
            is_free = name not in self.used and name not in placed and not result.hidden
            if is_free and isinstance(result.value, str) and result.value:
                self.used.add(name)
                self.title_field = name
                is_short = self.placing.longest[name] <= _LONGEST_TITLE
                is_short &= name not in self.placing.sentences
                return (self._text(result), ()) if is_short else ("", (self._text(result),))
        return "", ()

    def _icon(self) -> str:
        """A creature's own picture comes before its icon."""
        if "icon" in self.placing.chosen:
            named = self._first("icon")
            return named.text if named else ""
        named = self._first("icon")
        rows = [result.columns for result in self.fields.values()]
        pictures = [
            row["picture"] for row in rows if "picture" in row and not row["picture"].printed
        ]
        icons = [row["icon"] for row in rows if "icon" in row]
        return next((cell.text for cell in (*pictures, named, *icons) if cell and cell.text), "")

    def _tracks(self) -> tuple[int, ...]:
        copies = 1
        for path, result in self._found("tracks"):
            if result.text in map(str, range(1, _MOST_TRACKS + 1)):
                self.used.add(path)
                copies = int(result.text)
        for path, result in self._found("hit_points"):
            listed = result.value if isinstance(result.value, list) else [result.value]
            if all(re.fullmatch(r"[0-9]{1,9}", shown(points)) for points in listed):
                self.used.add(path)
                return tuple(int(shown(points)) for points in listed) * copies
        return ()

    def _price(self) -> Price | None:
        result = self._first("price")
        if result is None:
            return None
        unit = result.unit or self.placing.options.get("unit", "")
        working, _, total = result.working.rpartition(" = ")
        # A saved price may have been edited, and then its old working would be false.
        is_true = total == shown(result.value)
        amount = f"{shown(result.value)} {unit}".strip()
        return Price(result.label, self.placing.set(amount), working if is_true else "")

    def _rules(self) -> list[Fact]:
        rules = []
        for path, result in self._take("rule"):
            name, _, column = path.partition(".")
            row = self.fields[name]
            self.used.add(name)
            rules.append(Fact(self._text(row) if column else row.label, self._text(result)))
        return rules

    def _rest(self, shown_already: set[str]) -> tuple[list[Fact], list[Fact]]:
        """The figures and paragraphs of everything that no key names."""
        stats: list[Fact] = []
        text: list[Fact] = []
        shown_already |= {self._text(r) for r in self.fields.values() if not r.hidden}
        detailed = {
            path.partition(".")[0]
            for key in ("stats", "text")
            for path in self.placing.chosen.get(key, ())
        }
        for name, result in self.fields.items():
            is_title = name == self.title_field and name not in detailed
            if result.hidden or not result.text or (name in self.used and not is_title):
                continue
            columns = list(self._other_columns(name, result, shown_already))
            if is_title:
                for path, fact in columns:
                    (stats if self.placing.longest[path] <= _LONGEST_FIGURE else text).append(fact)
            elif columns:
                text.append(self._whole_row(result, [fact for _, fact in columns]))
            else:
                is_figure = self.placing.longest[name] <= _LONGEST_FIGURE
                (stats if is_figure else text).append(self._fact(result))
        return stats, text

    def _other_columns(
        self, name: str, result: Result, shown_already: set[str]
    ) -> Iterator[tuple[str, Fact]]:
        for key, cell in result.columns.items():
            fact = Fact(self.placing.set(cell.label), self.placing.set(cell.text))
            is_shown = key in self.fields and not self.fields[key].hidden
            is_shown |= len(cell.text) > _LONGEST_FIGURE and fact.value in shown_already
            is_shown |= f" {cell.text} " in f" {result.text} " or f"{name}.{key}" in self.used
            if cell.printed and cell.text and key != "roll" and not is_shown:
                yield f"{name}.{key}", fact

    def _whole_row(self, result: Result, columns: list[Fact]) -> Fact:
        label, value = self._fact(result)
        if len(columns) == 1 and len(columns[0].value) > _LONGEST_FIGURE:
            return Fact(label, f"{value} – {columns[0].value}")
        details = "; ".join(f"{column.label}: {column.value}" for column in columns)
        return Fact(label, f"{value} ({details})")
