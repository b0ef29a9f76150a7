"""A batch as YAML that can be edited, rerolled and printed again without its tables."""

from typing import Any, TypeVar

import yaml

from rulepress import limits
from rulepress.book.recipes import field_key, label_for
from rulepress.diagnostics import NOWHERE, Place, Refusal, error
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, load_yaml, yes_or_no
from rulepress.roll.batch import Batch, Cell, Item, Plain, Result, shown
from rulepress.roll.values import plain

FORMAT_KEY, FORMAT = "rulepress_results", 1
_DETAILS = "_details"
_NOTE = """\
# Results rolled by Rulepress. Edit the values under `items`, then print them or reroll one:
#   rulepress generate THIS-FILE --reroll 2 -o results.pdf
"""
_CONSTANTS: dict[str, Plain] = {"null": None, "~": None, "true": True, "false": False}
_EMPTY: dict[type, Value] = {Mapping: Mapping(), Sequence: Sequence(), Scalar: Scalar("")}

Kind = TypeVar("Kind", Mapping, Sequence, Scalar)


def as_yaml(batch: Batch) -> str:
    fields: dict[str, dict[str, Any]] = {}
    for name, result in (pair for item in batch.items for pair in item.fields.items()):
        flags = {"unit": result.unit, "hidden": result.hidden, "signed": result.signed}
        field = fields.setdefault(name, {"label": result.label, **_given(flags)})
        for key, cell in result.columns.items():
            field.setdefault("columns" if cell.printed else "unprinted", {})[key] = cell.label
    how = {"book": batch.book, "set": dict(batch.pins), "where": list(batch.where)}
    data = {
        FORMAT_KEY: FORMAT,
        "recipe": batch.recipe,
        "title": batch.title,
        "seed": batch.seed,
        "handout": batch.handout,
        **_given({"print": dict(batch.options), **how}),
        "items": [_saved_item(item) for item in batch.items],
        "fields": fields,
    }
    _refuse_past(limits.YAML_VALUES, _count(data), batch)
    dumped = yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=-1)
    _refuse_past(limits.TEXT_FILE_BYTES, len((_NOTE + dumped).encode("utf-8", "replace")), batch)
    return _NOTE + dumped


def _count(value: object) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_count, value.values()))
    return 1 + sum(map(_count, value)) if isinstance(value, list) else 1


def _refuse_past(limit: int, size: int, batch: Batch) -> None:
    if size > limit:
        count = len(batch.items)
        message = f"{count:,} of these results make more YAML than can be read back."
        hint = f"Save fewer than {count * limit // size:,}, or write .json or .csv."
        raise Refusal(error("limit", NOWHERE, message, hint))


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _saved_item(item: Item) -> dict[str, Any]:
    values = {name: result.value for name, result in item.fields.items()}
    by_key = {field_key(name): value for name, value in values.items()}
    columns = {
        # The column that gave the value is left null, so that it follows an edit.
        name: {k: None if c.text == shown(r.value) else c.text for k, c in r.columns.items()}
        for name, r in item.fields.items()
    }
    workings = {
        name: {"text": r.working, "from": {key: shown(by_key.get(key)) for key in r.inputs}}
        for name, r in item.fields.items()
        if r.working
    }
    public = {name: r.public for name, r in item.fields.items()} | {
        f"{name}.{key}": cell.public
        for name, r in item.fields.items()
        for key, cell in r.columns.items()
    }
    details = {
        "for_players": {path: text for path, text in public.items() if text is not None},
        "columns": _given(columns),
        "working": workings,
        "rerolls": item.rerolls,
        "dealt": [{deck: card} for deck, card in item.dealt],
    }
    return values | _given({_DETAILS: _given(details)})


def read_saved(text: str, file: str) -> Batch | None:
    """None for YAML that is not saved results. Raises Refusal."""
    root = load_yaml(text, file)
    if not isinstance(root, Mapping) or FORMAT_KEY not in root:
        return None
    return _SavedReader(root, file).batch()


class _SavedReader:
    def __init__(self, root: Mapping, file: str) -> None:
        self.root, self.file = root, file
        self.fields = self._at(root, "fields", Mapping)

    def batch(self) -> Batch:
        root = self.root
        if root[FORMAT_KEY] != str(FORMAT):
            message = "These results were saved by another version of Rulepress."
            raise self._fault(root[FORMAT_KEY], message, "Update Rulepress.")
        items = [self._as(item, Mapping) for item in self._at(root, "items", Sequence)]
        if not items:
            raise self._fault(root, "This file has no items.", "List them under items:")
        return Batch(
            recipe=self._text(root, "recipe"),
            title=self._text(root, "title"),
            seed=self._text(root, "seed"),
            items=tuple(map(self._item, items)),
            handout=self._text(root, "handout") or "roster",
            options=self._texts(root, "print"),
            pins=self._texts(root, "set"),
            where=tuple(str(self._as(test, Scalar)) for test in self._at(root, "where", Sequence)),
            book=self._text(root, "book"),
            saved_as=self.file,
        )

    def _item(self, item: Mapping) -> Item:
        details = self._at(item, _DETAILS, Mapping)
        values = {str(name): self._value(v) for name, v in item.items() if name != _DETAILS}
        cards = (self._as(card, Mapping) for card in self._at(details, "dealt", Sequence))
        rerolls = self._text(details, "rerolls")
        return Item(
            {name: self._result(name, values, details) for name in values},
            int(rerolls[:9]) if rerolls.isdecimal() else 0,
            tuple((str(deck), self._text(card, deck)) for card in cards for deck in card),
        )

    def _result(self, name: str, values: dict[str, Plain], details: Mapping) -> Result:
        field, text = self._at(self.fields, name, Mapping), shown(values[name])
        labels, unprinted = self._texts(field, "columns"), self._texts(field, "unprinted")
        public = self._texts(details, "for_players")
        columns = {
            key: Cell(
                (unprinted | labels).get(key, label_for(key)),
                text if cell == "null" else cell,
                printed=key in labels or key not in unprinted,
                public=public.get(f"{name}.{key}"),
            )
            for key, cell in self._texts(self._at(details, "columns", Mapping), name).items()
        }
        working = self._at(self._at(details, "working", Mapping), name, Mapping)
        inputs = self._texts(working, "from")
        now = {field_key(other): shown(value) for other, value in values.items() if inputs}
        still_holds = self._text(working, "text").endswith(f"= {text}") and all(
            now.get(key, "") == then for key, then in inputs.items()
        )
        return Result(
            value=values[name],
            label=self._text(field, "label") if "label" in field else label_for(name),
            unit=self._text(field, "unit"),
            hidden=bool(yes_or_no(self._at(field, "hidden", Scalar))),
            working=self._text(working, "text") if still_holds else "",
            columns=columns,
            inputs=tuple(inputs) if still_holds else (),
            signed=bool(yes_or_no(self._at(field, "signed", Scalar))),
            public=public.get(name),
        )

    def _value(self, value: Value) -> Plain:
        if isinstance(value, Sequence):
            return [self._value(item) for item in value]
        text = str(self._as(value, Scalar))
        return _CONSTANTS[text] if text in _CONSTANTS else plain(text)

    def _text(self, mapping: Mapping, key: str) -> str:
        return str(self._at(mapping, key, Scalar))

    def _texts(self, mapping: Mapping, key: str) -> dict[str, str]:
        inner = self._at(mapping, key, Mapping)
        return {str(name): self._text(inner, name) for name in inner}

    def _at(self, mapping: Mapping, key: str, kind: type[Kind]) -> Kind:
        return self._as(mapping.get(key) or _EMPTY[kind], kind)

    def _as(self, value: Value, kind: type[Kind]) -> Kind:
        if isinstance(value, kind):
            return value
        wanted = {Mapping: "Names and values belong", Sequence: "A list belongs"}
        message = f"{wanted.get(kind, 'One value belongs')} here."
        raise self._fault(value, message, "Check the indentation, and put text in quotes.")

    def _fault(self, at: Value, message: str, hint: str) -> Refusal:
        return Refusal(error("bad-results", Place(self.file, line_of(at)), message, hint))
