"""Reads `book.yaml`."""

import locale
import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from rulepress import limits
from rulepress.book.markers import without_marked_words
from rulepress.book.model import Files
from rulepress.book.names import slug, title_from_name
from rulepress.book.settings import PAPERS, THEMES, Download, HandoutOrder, Settings
from rulepress.diagnostics import Finding, Place, did_you_mean, error, warning
from rulepress.read.secret_keys import is_secret_key, marked_secret
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, load_yaml, yes_or_no

_SYNONYMS = {"author": "authors", "lang": "language", "font": "text_font"}
_LETTER_REGIONS = re.compile(
    r"[-_](?:US|CA|MX|PH|PR|CL|CO|VE|CR|GT|NI|PA|SV|United States|Canada|Mexico)\b", re.IGNORECASE
)
_MILLIMETRES = {"mm": 1, "": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}
_WIDEST_BINDING = 25
_LANGUAGE_NAMES = {
    "en": "english",
    "de": "german deutsch",
    "fr": "french français",
    "es": "spanish español",
    "pt": "portuguese português",
    "ru": "russian русский",
    "it": "italian italiano",
}


class _BadValue(ValueError):
    """Its text says what the value must be."""


def settings_file(files: Files) -> str | None:
    return min(
        (path for path in files.paths if path.lower() in ("book.yaml", "book.yml")), default=None
    )


def read_settings(files: Files, defaults: Settings, findings: list[Finding]) -> Settings:
    """`language` stays empty when the book names none, for binding to work out."""
    file = settings_file(files) or ""
    listed = load_yaml(files.read_text(file, findings), file) if file else Mapping()
    if not isinstance(listed, Mapping):
        hint = "Write one setting to a line, with a space after the colon: title: House Rules."
        findings.append(
            error("bad-setting", Place(file, listed.line), "These are not settings.", hint)
        )
        listed = Mapping()
    chosen: dict[str, Any] = {"file": file, "secret": marked_secret(listed, file, findings)}
    for key, value in listed.items():
        place = Place(file, line_of(key))
        name = slug(key).replace("-", "_")
        name = _SYNONYMS.get(name, name)
        if name not in _READERS:
            findings += [] if is_secret_key(key) else [_unknown(key, place)]
        elif name in chosen:
            findings.append(
                error("duplicate-key", place, f"“{key}” is given twice.", "Remove one.")
            )
        elif value != "":
            try:
                chosen[name] = _READERS[name](value, file)
            except _BadValue as expected:
                findings.append(
                    error("bad-setting", place, f"“{key}” cannot be read.", str(expected))
                )
    chosen.setdefault("paper", _local_paper(chosen.get("language", "")))
    return replace(defaults, **chosen)


def _unknown(key: str, place: Place) -> Finding:
    hint = did_you_mean(key, _READERS, f"The settings are {', '.join(_READERS)}.")
    # Going on without a misspelt `exclude` would publish what it names.
    report = error if did_you_mean(key, ("include", "exclude")) else warning
    return report("unknown-setting", place, f"“{key}” is not a setting.", hint)


def _local_paper(language: str) -> str:
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")))
    region = language if "-" in language else next(variables, locale.setlocale(locale.LC_CTYPE))
    return "letter" if _LETTER_REGIONS.search(region) else "a4"


def _text(value: Value, _file: str = "") -> str:
    if not isinstance(value, Scalar):
        raise _BadValue("Give it one line of text, in quotes if it starts with [ or {.")
    return " ".join(value.split())


def _public_text(value: Value, _file: str) -> str:
    return without_marked_words(_text(value))


def _text_with_line(value: Value, _file: str) -> str:
    return Scalar(_text(value), value.line)


def _items(value: Value) -> list[Value]:
    return list(value) if isinstance(value, Sequence) else [value]


def _texts(value: Value, _file: str) -> tuple[str, ...]:
    if not all(isinstance(item, Scalar) for item in _items(value)):
        raise _BadValue("Give a list, each item on its own line after a dash.")
    return tuple(_text_with_line(item, _file) for item in _items(value) if item)


def _choice(known: tuple[str, ...]) -> Callable[[Value, str], str]:
    def read(value: Value, _file: str) -> str:
        name = slug(_text(value)).removeprefix("us-")
        if name not in known:
            raise _BadValue(f"Choose one of {', '.join(known)}.")
        return name

    return read


def _switch(value: Value, _file: str) -> bool:
    answer = yes_or_no(value)
    if answer is None:
        raise _BadValue("Write true or false.")
    return answer


def language_tag(text: str) -> str:
    """`pt_br` gives "pt-BR" and `German` "de"; what is not a language gives ""."""
    name = text.strip().lower().replace("_", "-")
    name = next((code for code, names in _LANGUAGE_NAMES.items() if name in names.split()), name)
    if not re.fullmatch(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,2}", name):
        return ""
    return re.sub(r"-[a-z]{2}$", lambda region: region[0].upper(), name)


def _language(value: Value, _file: str) -> str:
    if tag := language_tag(_text(value)):
        return tag
    raise _BadValue("Give a language code, such as en, de or pt-BR.")


def _url(value: Value, _file: str) -> str:
    url = _text(value)
    url = url if ":" in url else f"https://{url}"
    if not re.fullmatch(r"https?://[^\s<>\"]{3,500}", url, re.IGNORECASE):
        raise _BadValue("Give the site's address, starting with https://.")
    return url


def _colour(value: Value, _file: str) -> str:
    from tinycss2.color3 import RGBA, parse_color

    text = _text(value)
    colour = parse_color(text) or parse_color(f"#{text}")
    if not isinstance(colour, RGBA):
        raise _BadValue('Give a colour such as "#8a1c1c" or teal.')
    return "#" + "".join(f"{round(min(max(part, 0), 1) * 255):02x}" for part in colour[:3])


def _binding_margin(value: Value, _file: str) -> float:
    length = re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?) ?(mm|cm|in|pt|)", _text(value).lower())
    if length:
        millimetres = float(length[1].replace(",", ".")) * _MILLIMETRES[length[2]]
        if millimetres <= _WIDEST_BINDING:
            return millimetres
    raise _BadValue(f"Give a length of at most {_WIDEST_BINDING} mm, such as 10mm or 0.5in.")


def _entry(item: Value, main_key: str) -> dict[str, str]:
    if isinstance(item, Scalar):
        return {main_key: _text(item)}
    entry = {slug(k): _joined(v) for k, v in item.items()} if isinstance(item, Mapping) else {}
    if not entry.get(main_key):
        raise _BadValue(f"The item on line {item.line} needs “{main_key}:”.")
    return entry


def _joined(value: Value) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{key}={_joined(item)}" for key, item in value.items())
    return ", ".join(map(_text, _items(value)))


def _handouts(value: Value, file: str) -> tuple[HandoutOrder, ...]:
    orders: dict[str, HandoutOrder] = {}
    for item in _items(value):
        entry = _entry(item, "recipe")
        recipe, count, seed = entry.pop("recipe"), entry.pop("count", ""), entry.pop("seed", "1")
        name = slug(entry.pop("name", recipe).removesuffix(".pdf"))[:80] or "handout"
        if count and not (
            re.fullmatch(r"\d{1,9}", count) and 0 < int(count) <= limits.PRINTED_RESULTS
        ):
            raise _BadValue(
                f"On line {item.line}, give a count from 1 to {limits.PRINTED_RESULTS:,}."
            )
        if name in orders:
            raise _BadValue(
                f"Two handouts are called “{name}”: give the one on line {item.line} a name."
            )
        place = Place(file, item.line)
        orders[name] = HandoutOrder(recipe, name, int(count) if count else None, seed, entry, place)
    return tuple(orders.values())


def _downloads(value: Value, file: str) -> tuple[Download, ...]:
    downloads = []
    for item in _items(value):
        entry = _entry(item, "file")
        path = PurePosixPath(entry["file"].replace("\\", "/"))
        title = entry.get("title") or title_from_name(path.stem)
        downloads.append(Download(str(path), title, Place(file, item.line)))
    return tuple(downloads)


_READERS: dict[str, Callable[[Value, str], object]] = {
    "title": _public_text,
    "subtitle": _public_text,
    "description": _public_text,
    "version": _text,
    "authors": _texts,
    "language": _language,
    "url": _url,
    "paper": _choice(PAPERS),
    "binding_margin": _binding_margin,
    "theme": _choice(THEMES),
    "accent": _colour,
    "text_font": _text,
    "heading_font": _text,
    "cover": _text_with_line,
    "odds": _switch,
    "index": _switch,
    "chapters": _texts,
    "include": _texts,
    "exclude": _texts,
    "public_callouts": lambda value, file: frozenset(map(slug, _texts(value, file))),
    "line_breaks": _switch,
    "handouts": _handouts,
    "downloads": _downloads,
}
