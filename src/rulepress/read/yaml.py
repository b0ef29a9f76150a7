"""YAML as typed: every value is a string that knows its line, so `no` and `1.10` survive."""

import re
from typing import Self

import yaml

from rulepress import limits
from rulepress.diagnostics import Place, Refusal, error


class Scalar(str):
    line: int

    def __new__(cls, text: str, line: int = 0) -> Self:
        scalar = super().__new__(cls, text)
        scalar.line = line
        return scalar


class Sequence(list["Value"]):
    line = 0


class Mapping(dict[str, "Value"]):
    """Its keys are Scalars too."""

    line = 0


Value = Scalar | Sequence | Mapping

_QUOTE_HINT = 'Put the value in quotes if it holds ": " or " #", or starts with [, {, *, & or !.'
_HINTS_BY_START = {"\t": "Indent with spaces, not tabs.", "`": "Remove the lines of backticks."}
_YES = frozenset({"true", "yes", "y", "on", "1", "x"})
_NO = frozenset({"false", "no", "n", "off", "0"})
_LAYOUT_SPACE = re.compile(r"^[ \xa0-]+|:\xa0", re.MULTILINE)
_TEXT_AS_COMMENT = re.compile(r" #\d| +#(?:[0-9a-fA-F]{3}){1,2}\s*$")


def line_of(key_or_value: str | Value) -> int:
    return getattr(key_or_value, "line", 0)


def yes_or_no(value: Value) -> bool | None:
    """None when the value is neither."""
    word = value.strip().casefold() if isinstance(value, str) else ""
    return True if word in _YES else False if word in _NO else None


def load_yaml(text: str, file: str, first_line: int = 1) -> Value:
    """Read one document; an empty one is an empty Mapping. Raises Refusal, with the line."""
    if "\xa0" in text:  # pasted from a web page
        text = _LAYOUT_SPACE.sub(lambda found: found[0].replace("\xa0", " "), text)
    try:
        _check_depth(text, Place(file, first_line))
        root = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as problem:
        raise _unreadable(problem, text, file, first_line) from None
    except (yaml.YAMLError, UnicodeError):
        message = "This YAML holds a control character."
        raise Refusal(error("bad-yaml", Place(file, first_line), message, "Remove it.")) from None
    return Mapping() if root is None else _Builder(text, file, first_line).value(root, 0)


def _unreadable(problem: yaml.MarkedYAMLError, text: str, file: str, first_line: int) -> Refusal:
    lines = text.splitlines() or [""]
    unclosed = problem.context_mark and "block" not in (problem.context or "")
    mark = problem.context_mark if unclosed else problem.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    hint = _HINTS_BY_START.get(lines[index].lstrip(" ")[:1], _QUOTE_HINT)
    message = f"This YAML cannot be read: {problem.problem}."
    return Refusal(error("bad-yaml", Place(file, index + first_line), message, hint))


def _too_deep(place: Place) -> Refusal:
    message = f"This YAML nests more than {limits.NESTING} deep, or holds itself."
    return Refusal(error("limit", place, message, "Flatten it."))


def _check_depth(text: str, place: Place) -> None:
    # The C composer recurses without a limit, so deep nesting would crash the process.
    depth = 0
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.NESTING:
            raise _too_deep(place)


class _Builder:
    def __init__(self, text: str, file: str, first_line: int) -> None:
        self.lines = text.split("\n")
        self.file = file
        self.first_line = first_line
        self.values = 0
        self.characters = 0

    def value(self, node: yaml.Node, depth: int) -> Value:
        line = node.start_mark.line + self.first_line
        self.values += 1
        if depth > limits.NESTING:
            raise _too_deep(Place(self.file, line))
        if self.values > limits.YAML_VALUES or self.characters > limits.TEXT_FILE_BYTES:
            message = f"This YAML expands past {limits.YAML_VALUES:,} values or the size of a file."
            raise Refusal(error("limit", Place(self.file, line), message, "Use fewer aliases."))
        if isinstance(node, yaml.ScalarNode):
            self.characters += len(node.value)
            return Scalar(self._scalar_text(node), line)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, line, depth)
        if link := self._wikilink(node):
            return Scalar(link, line)
        sequence = Sequence(self.value(item, depth + 1) for item in node.value)
        sequence.line = line
        return sequence

    def _scalar_text(self, node: yaml.ScalarNode) -> str:
        # YAML reads the end of `Room #3` and of `accent: #a00` as comments, which loses text.
        end = node.end_mark
        if not node.style and end.line < len(self.lines):
            source = self.lines[end.line]
            if _TEXT_AS_COMMENT.match(source, end.column):
                return str(node.value + source[end.column :]).strip()
        return str(node.value)

    def _wikilink(self, node: yaml.Node) -> str:
        # An unquoted `[[link]]` is a list in a list to YAML, and a link to its author.
        start, end = node.start_mark, node.end_mark
        if start.line != end.line or start.line >= len(self.lines):
            return ""
        source = self.lines[start.line][start.column : end.column]
        return source if re.fullmatch(r"\[\[[^\[\],]+\]\]", source) else ""

    def _mapping(self, node: yaml.MappingNode, line: int, depth: int) -> Mapping:
        mapping, merged = Mapping(), Mapping()
        mapping.line = line
        for key_node, value_node in node.value:
            key, value = self.value(key_node, depth + 1), self.value(value_node, depth + 1)
            place = Place(self.file, key.line)
            if not isinstance(key, Scalar):
                raise Refusal(error("bad-yaml", place, "A name must be plain text.", _QUOTE_HINT))
            if key in mapping:
                message = f"“{key}” is given twice."
                raise Refusal(error("duplicate-key", place, message, "Remove or rename one."))
            if key != "<<":
                mapping[key] = value
                continue
            for source in reversed(value) if isinstance(value, Sequence) else [value]:
                merged.update(source if isinstance(source, Mapping) else {})
        mapping.update({key: value for key, value in merged.items() if key not in mapping})
        return mapping
