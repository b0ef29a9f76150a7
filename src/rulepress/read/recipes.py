"""A recipe's YAML. What its dice, formulas and names mean is the business of `roll`."""

from pathlib import PurePosixPath

from rulepress import limits
from rulepress.book.model import Files
from rulepress.book.names import slug, title_from_name
from rulepress.book.recipes import Field, Recipe, field_key, label_for
from rulepress.diagnostics import Finding, Place, did_you_mean, error
from rulepress.read.secret_keys import is_secret_key, marked_secret
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, load_yaml, yes_or_no

_RECIPE_KEYS = ("title", "count", "handout", "print", "fields")
_FIELD_KEYS = (
    *("roll", "table", "label", "unit", "signed", "hidden", "when", "count", "unique", "deal"),
    *("column", "row", "die", "modifier", "as_written", "effects"),
)


def read_recipe(files: Files, path: str, findings: list[Finding]) -> Recipe | None:
    return _RecipeReader(path, findings).recipe(load_yaml(files.read_text(path, findings), path))


class _RecipeReader:
    def __init__(self, file: str, findings: list[Finding]) -> None:
        self.file = file
        self.findings = findings

    def recipe(self, root: Value) -> Recipe | None:
        root = root if isinstance(root, Mapping) else Mapping()
        keys = {field_key(key): value for key, value in root.items()}
        others = {k: v for k, v in root.items() if field_key(k) not in _RECIPE_KEYS}
        others = {k: v for k, v in others.items() if not is_secret_key(k)}
        if "fields" in keys:
            self._unknown(list(others), _RECIPE_KEYS, "A recipe")
        written = keys.get("fields", others)
        if not written or not isinstance(written, dict):
            hint = "Under fields:, write one to a line, such as morale: 3d6."
            self._fault(Scalar("", 1), "This recipe has no fields.", hint)
            return None
        stem = PurePosixPath(self.file).stem
        options = self._options(keys.get("print"))
        return Recipe(
            id=slug(stem),
            title=self._text(keys.get("title")) or title_from_name(stem),
            place=Place(self.file, 1),
            secret=marked_secret(root, self.file, self.findings),
            handout=self._text(keys.get("handout")).lower() or "roster",
            count=self._count(keys.get("count")),
            fields=self._fields(written),
            options={str(key): ", ".join(self._list(value)) for key, value in options.items()},
            option_lines={
                "handout": line_of(keys.get("handout", "")),
                **{str(key): line_of(key) for key in options},
            },
        )

    def _options(self, value: Value | None) -> Mapping:
        if value and not isinstance(value, Mapping):
            self._fault(value, "print: takes names and values.", "Write, say, title: name.")
        return value if isinstance(value, Mapping) else Mapping()

    def _count(self, value: Value | None) -> int:
        text = self._text(value) or "6"
        if text.isdecimal() and len(text) < 10 and 1 <= int(text) <= limits.RESULTS:
            return int(text)
        hint = f"Give a whole number from 1 to {limits.RESULTS:,}."
        self._fault(value or "", f"The count cannot be “{text}”.", hint)
        return 1

    def _fields(self, written: dict[str, Value]) -> tuple[Field, ...]:
        if len(written) > limits.FIELDS_IN_A_RECIPE:
            message = f"A recipe can have {limits.FIELDS_IN_A_RECIPE} fields at the most."
            self.findings.append(error("limit", Place(self.file, 1), message, "Split it."))
            return ()
        fields: dict[str, Field] = {}
        for name, value in written.items():
            if not field_key(name) or field_key(name) in fields:
                self._fault(name, f"The field “{name}” needs a name of its own.", "Rename it.")
            else:
                fields[field_key(name)] = self._field(name, value)
        return tuple(fields.values())

    def _field(self, name: str, value: Value) -> Field:
        keys: dict[str, Value] = {"roll": value}
        if isinstance(value, Mapping) and _is_cut_at_a_comma(value):
            message = f"In “{name}”, a comma inside {{ }} cuts a value short."
            self._fault(name, message, "Put the value in quotes, or give each key its own line.")
            keys = {}
        elif isinstance(value, Mapping) and not _is_placeholder(value):
            self._unknown(list(value), _FIELD_KEYS, "A field")
            keys = {field_key(key): item for key, item in value.items()}
        roll = keys.get("roll")
        table = self._text(keys.get("table")).removeprefix("[[").removesuffix("]]")
        if table and roll:
            self._fault(name, f"“{name}” has both a roll and a table.", "Keep one of them.")
        choices = self._list(roll) if isinstance(roll, Sequence) else ()
        return Field(
            name=str(name),
            place=Place(self.file, line_of(roll or keys.get("table") or name)),
            roll=f"[[{table}]]" if table else "" if choices else self._text(roll),
            choices=choices,
            label=self._text(keys["label"]) if "label" in keys else label_for(name),
            unit=self._text(keys.get("unit")),
            signed=self._flag(keys.get("signed"), False),
            hidden=self._flag(keys.get("hidden"), False),
            when=self._text(keys.get("when")),
            count=self._text(keys.get("count")),
            unique=self._flag(keys.get("unique"), False),
            deal=self._flag(keys.get("deal"), False),
            column=self._text(keys.get("column")),
            row=self._text(keys.get("row")),
            die=self._text(keys.get("die")),
            modifier=self._text(keys.get("modifier")),
            as_written=self._as_written(keys.get("as_written")),
            effects=self._flag(keys.get("effects"), True),
        )

    def _as_written(self, value: Value | None) -> frozenset[str]:
        answer = False if value is None else yes_or_no(value)
        if answer is not None:
            return frozenset({"*"} if answer else ())
        return frozenset(field_key(n) for names in self._list(value) for n in names.split(","))

    def _flag(self, value: Value | None, default: bool) -> bool:
        answer = default if value is None else yes_or_no(value)
        if answer is None:
            self._fault(value or "", "This is neither true nor false.", "Write true or false.")
        return bool(answer)

    def _list(self, value: Value | None) -> tuple[str, ...]:
        return tuple(map(self._text, value if isinstance(value, Sequence) else [value]))

    def _text(self, value: Value | None) -> str:
        if isinstance(value, Mapping) and _is_placeholder(value):
            return f"{{{next(iter(value))}}}"
        if value and not isinstance(value, str):
            hint = "Put text in quotes. For choices with their own odds, write a table."
            self._fault(value, "One value belongs here, not several.", hint)
        return str(value).strip() if isinstance(value, str) else ""

    def _unknown(self, keys: list[str], known: tuple[str, ...], owner: str) -> None:
        for key in keys:
            if field_key(key) not in known:
                hint = f"It takes: {', '.join(known)}."
                self._fault(key, f"{owner} has no “{key}”.", did_you_mean(key, known, hint))

    def _fault(self, at: str | Value, message: str, hint: str) -> None:
        self.findings.append(error("bad-recipe", Place(self.file, line_of(at)), message, hint))


def _is_placeholder(mapping: Mapping) -> bool:
    """An unquoted `{field}` is a mapping to YAML, and text to its author."""
    return list(mapping.values()) == [""] and field_key(next(iter(mapping))) not in _FIELD_KEYS


def _is_cut_at_a_comma(mapping: Mapping) -> bool:
    """In `{roll: = MAX(a, b)}`, YAML takes `b)` for a key with no value."""
    later = list(mapping.items())[1:]
    return any(value == "" and field_key(key) not in _FIELD_KEYS for key, value in later)
