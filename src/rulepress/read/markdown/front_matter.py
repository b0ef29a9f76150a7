"""Front matter, and whether it makes the file secret. What cannot be read is secret."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from rulepress.book.names import slug
from rulepress.diagnostics import Finding, Place, Refusal, warning
from rulepress.read.markdown.kinds import may_mark_secret
from rulepress.read.markdown.line_marks import is_secret_tag
from rulepress.read.secret_keys import marked_secret
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, load_yaml, yes_or_no

_OPENER = re.compile(
    r"(?s:\s|%%.*?%%|<!--.*?-->)*+"
    r"(?P<mark>-{2,}+|[–—][–—-]*+|\+{3}|`{3,}+metadata)(?:ya?ml)?[ \t]*\n"
)
_CLOSERS = {
    "+": re.compile(r"^\+{3}[ \t]*$", re.MULTILINE),
    "`": re.compile(r"^`{3,}[ \t]*$", re.MULTILINE),
    "-": re.compile(r"^(?:-{3,}|\.{3})[ \t]*$", re.MULTILINE),
}
_FIELD = re.compile(r"(?:#.*\n)*+[ \t]*[\"'\w][\w\"' -]{0,30}[:=]|\s*+[\w-]+:\s|\s*\{\s*\"?\w+\"?:")
_NAMED_LINE = re.compile(r"^[ \t]*([\w-]+)[ \t]*(?:[:=]|[ \t](?:true|yes|false)\b|$)", re.MULTILINE)
_TOML_FIELD = re.compile(r"^([\w-]+)[ \t]*=", re.MULTILINE)
_DATE = re.compile(r"\d{4}\b")
_HIDING_KEYS = ("draft", "hidden", "unpublished")
_SHOWING_KEYS = ("publish", "published", "dg-publish", "public")
_LABEL_KEYS = ("tag", "tags", "cssclass", "cssclasses", "visibility", "audience", "access")
_MEND = "Start and end it with ---, and write each line as name: value."


class FrontMatter(NamedTuple):
    fields: Mapping
    end: int = 0  # where the text starts
    secret: bool = False
    published: bool | None = None


def read_front_matter(text: str, file: str, findings: list[Finding]) -> FrontMatter:
    opener = _OPENER.match(text)
    if not opener:
        return FrontMatter(Mapping())
    closer = _CLOSERS.get(opener["mark"][0], _CLOSERS["-"]).search(text, opener.end())
    written = text[opener.end() : closer.start() if closer else len(text)]
    place = Place(file, text.count("\n", 0, opener.end()))
    if closer and not written.strip():
        return FrontMatter(Mapping(), closer.end())
    if opener["mark"][0] != "`" and not _is_front_matter(written, bool(closer)):
        return FrontMatter(Mapping())  # a rule across the top of the page
    if opener["mark"] == "+++":
        written = _TOML_FIELD.sub(r"\1: ", written)
    problem, hint = "is never closed", _MEND
    try:
        fields = load_yaml(written, file, place.line + 1) if closer else None
        if closer and isinstance(fields, Mapping):
            secret = _is_secret(fields, file, findings)
            return FrontMatter(fields, closer.end(), secret, _published(fields))
        problem = "is not a list of names and values" if closer else problem
    except Refusal as refusal:
        first = refusal.findings[0]
        problem, hint = "cannot be read", f"{first.message} {first.hint}"
        place = Place(file, first.line)
    message = f"This front matter {problem}, so the whole file stays hidden."
    findings.append(warning("bad-front-matter", place, message, hint))
    return FrontMatter(Mapping(), secret=True)


def _is_front_matter(written: str, is_closed: bool) -> bool:
    if _FIELD.match(written):
        return True
    lines = written if is_closed else written.strip().partition("\n\n")[0]
    names = (found[1].lower() for found in _NAMED_LINE.finditer(lines[:2000]))
    return any(may_mark_secret(name) or name in _HIDING_KEYS + _SHOWING_KEYS for name in names)


def _published(fields: Mapping) -> bool | None:
    values = (value for key, value in fields.items() if slug(key) in ("publish", "dg-publish"))
    return next(map(yes_or_no, values), None)


def _is_secret(fields: Mapping, file: str, findings: list[Finding]) -> bool:
    asked = Mapping({key: value for key, value in fields.items() if may_mark_secret(key)})
    verdicts = [marked_secret(asked, file, findings)]
    for key, value in fields.items():
        if isinstance(value, Mapping):  # as in `extra:` or `params:`
            flags = Mapping({k: v for k, v in value.items() if yes_or_no(v) is not None})
            verdicts.append(_is_secret(flags, file, findings))
        elif doubt := _hides(slug(key), value):
            verdicts.append(True)
            if isinstance(doubt, str):
                message = f"“{doubt}” may mean that this file is secret, so it stays hidden."
                hint = "Write gm: true to hide the file, or correct this line."
                findings.append(warning("unclear-secret", Place(file, line_of(key)), message, hint))
    return any(verdicts)


def _hides(key: str, value: Value) -> bool | str:
    """Whether a field hides the file, or else the doubtful words that make it stay hidden."""
    answer = yes_or_no(value)
    if key in _LABEL_KEYS:
        labels = _labels(value)
        slips = (label for label in labels if may_mark_secret(label))
        return any(map(is_secret_tag, labels)) or next(slips, False)
    known = next(iter(get_close_matches(key, _HIDING_KEYS + _SHOWING_KEYS, 1, 0.8)), "")
    if not known or answer is (known in _SHOWING_KEYS):
        return False
    if answer is not None:
        return known == key or f"{key}: {value}"
    is_answer = isinstance(value, Scalar) and value and not _DATE.match(value) and " " not in value
    return f"{key}: {value}" if known == key and is_answer else False


def _labels(value: Value) -> list[str]:
    items = value if isinstance(value, Sequence) else [value]
    texts = [item for item in items if isinstance(item, Scalar)]
    return [label for text in texts for label in re.split(r"[\s,#]+", text) if label]
