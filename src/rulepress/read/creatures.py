"""Stat blocks for any game, from `creatures/*.yaml` and from `statblock` fences."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from rulepress.book.blocks import Creature, Trait
from rulepress.book.inlines import Image, Inlines, SecretText, Text
from rulepress.book.markers import marker_in_name, without_marked_words
from rulepress.book.model import Files
from rulepress.book.names import slug, title_from_name
from rulepress.diagnostics import Finding, Place, error
from rulepress.read.secret_keys import OTHER_TOOLS_FLAGS, is_secret_key, marked_secret
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, line_of, load_yaml, yes_or_no

_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_LONGEST_STAT = 28  # characters; a longer value reads better as a paragraph
_SUBTITLE_KEYS = ("subtitle", "aliases", "size", "type", "subtype", "alignment")
_PLUGIN_SETTINGS = {
    "layout",
    "columns",
    "columnwidth",
    "columnheight",
    "forcecolumns",
    "dice",
    "render",
    "bestiary",
}
_REPEATED_FIGURES = ("attack_bonus", "damage_dice", "damage_bonus")
_OWN_KEYS = {
    "name",
    "monster",
    "icon",
    "picture",
    "image",
    "description",
    *_SUBTITLE_KEYS,
    *_PLUGIN_SETTINGS,
}


def read_creatures(files: Files, path: str, findings: list[Finding]) -> list[Creature]:
    """A file holds one creature, whose id is the file's name, or a list of them."""
    value = load_yaml(files.read_text(path, findings), path)
    if isinstance(value, Sequence):
        listed = [read_creature(item, Place(path, item.line), findings) for item in value]
        return [replace(creature, id=slug(creature.name)) for creature in listed if creature]
    creature = read_creature(value, Place(path, 1), findings)
    if creature is None:
        return []
    stem = PurePosixPath(path).stem
    return [replace(creature, id=slug(stem), name=creature.name or title_from_name(stem))]


def read_creature(value: Value, place: Place, findings: list[Finding]) -> Creature | None:
    if not isinstance(value, Mapping):
        hint = "Write one value to a line, such as name: Goblin."
        findings.append(error("bad-creature", place, "This is not a stat block.", hint))
        return None
    reader = _TraitReader(place.file, findings)
    fields = {slug(key): item for key, item in value.items()}
    for key, item in value.items():
        if slug(key) not in _OWN_KEYS and not _is_flag(key, item):
            reader.read(key, item)
    written = _flat(fields.get("name") or fields.get("monster"))
    name = without_marked_words(written)
    about = ", ".join(filter(None, (_flat(fields.get(key)) for key in _SUBTITLE_KEYS)))
    subtitle = reader.text(Scalar(about, place.line))
    if name != written:  # a name is plain words, so the GM finds the whole of it below
        subtitle += (SecretText((Text(" "), *reader.text(Scalar(written, place.line)))),)
    is_named_secret = bool(marker_in_name(name) or (written and not name))
    picture = fields.get("picture") or fields.get("image")
    source = _flat(picture).lstrip("!").strip("[]")
    return Creature(
        name=name,
        place=place,
        subtitle=subtitle,
        stats=tuple(reader.stats),
        traits=tuple(reader.traits),
        description=reader.text(fields.get("description", Scalar(""))),
        picture=Image(source, name, place=Place(place.file, picture.line)) if picture else None,
        icon=_flat(fields.get("icon")),
        secret=marked_secret(value, place.file, findings) or is_named_secret,
    )


class _TraitReader:
    def __init__(self, file: str, findings: list[Finding]) -> None:
        self.file = file
        self.findings = findings
        self.stats: list[Trait] = []
        self.traits: list[Trait] = []

    def text(self, value: Value) -> Inlines:
        # The Markdown reader imports this module for its `statblock` fence.
        from rulepress.read.markdown import parse_inlines

        return parse_inlines(_flat(value), Place(self.file, line_of(value)), self.findings)

    def read(self, key: str, value: Value) -> None:
        name = slug(key)
        if name == "stats" and isinstance(value, Sequence) and len(value) == len(_ABILITIES):
            is_scores = all(isinstance(item, Scalar) for item in value)
            pairs = list(zip(_ABILITIES, value, strict=True)) if is_scores else _pairs(value)
            self.stats += self._traits(pairs)
        elif name == "stats":
            self.stats += self._traits(_pairs(value))
        elif name == "traits":
            self.traits += self._traits(_pairs(value))
        elif name.endswith("actions") or any(
            len(_flat(item)) > _LONGEST_STAT and label for label, item in _pairs(value)
        ):
            self.traits += self._traits(_pairs(value), _label(key))
        elif text := _flat(value):
            is_short = len(text) <= _LONGEST_STAT
            (self.stats if is_short else self.traits).extend(self._traits([(key, value)]))

    def _traits(self, pairs: list[tuple[str, Value]], group: str = "") -> list[Trait]:
        traits = []
        for label, value in pairs:
            content = self.text(value)
            if content:
                is_secret = _is_secret(label, value) or _is_secret(group, Scalar(""))
                shown = _label(label.replace("||", ""))
                traits.append(Trait(shown, (SecretText(content),) if is_secret else content, group))
        return traits


def _is_flag(key: str, value: Value) -> bool:
    is_answer = yes_or_no(value) is not None
    return is_secret_key(key) or (is_answer and key.lower() in OTHER_TOOLS_FLAGS)


def _is_secret(label: str, value: Value) -> bool:
    """A trait is marked in its label, by a tag at either end of its text, or by `gm: true`."""
    is_flagged = isinstance(value, Mapping) and marked_secret(_flags(value), "", [])
    is_tagged = marker_in_name(label) or marker_in_name(_flat(value)[:30] + _flat(value)[-30:])
    return bool(
        is_flagged or is_tagged or is_secret_key(label) or without_marked_words(label) != label
    )


def _flags(mapping: Mapping) -> Mapping:
    return Mapping(
        {k: v for k, v in mapping.items() if _is_flag(k, v) and yes_or_no(v) is not None}
    )


def _pairs(value: Value) -> list[tuple[str, Value]]:
    """Labelled values, from a mapping, or from a list of them or of `name` and `desc`."""
    if isinstance(value, Sequence):
        return [pair for item in value for pair in _pairs(item)]
    if isinstance(value, Scalar):
        return [("", value)]
    if "name" not in value or len(value) == 1:
        return list(value.items())
    # Beside `desc`, Fantasy Statblocks repeats its figures for its own dice roller.
    rest = Mapping({k: v for k, v in value.items() if k != "name" and k not in _REPEATED_FIGURES})
    rest.line = value.line
    return [(_flat(value["name"]), rest)]


def _flat(value: Value | None) -> str:
    if isinstance(value, Sequence):
        return _joined(map(_flat, value))
    if isinstance(value, Mapping):
        flags = _flags(value)
        return _joined(
            _labelled(label, item) for label, item in _pairs(value) if label not in flags
        )
    return str(value or "").strip()


def _labelled(label: str, value: Value) -> str:
    text = _flat(value)
    if text and label not in ("desc", "description", "text"):
        text = f"{_label(label)} {text}"
    return (
        f"||{text.replace('||', '')}||" if is_secret_key(label) or marker_in_name(label) else text
    )


def _joined(texts: Iterable[str]) -> str:
    """Parted by commas, which go inside a secret so that players see no trace of it."""
    joined = ""
    for text in filter(None, texts):
        comma = "" if not joined else " " if joined.endswith(".") else ", "
        joined += f"||{comma}{text[2:]}" if text.startswith("||") else comma + text
    return joined


def _label(key: str) -> str:
    label = str(key).replace("_", " ").rstrip(".").replace("skillsaves", "skills")
    if label in ("ac", "hp", "hd", "cr", "xp", "atk") or label.upper() in _ABILITIES:
        return label.upper()
    return label[:1].upper() + label[1:]
