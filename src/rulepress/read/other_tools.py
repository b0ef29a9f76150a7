"""Default settings from the configuration that Obsidian, MkDocs or Jekyll left in the folder."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulepress.book.model import Files
from rulepress.book.settings import Settings
from rulepress.read.files import VAULT_FOLDERS, VAULT_SETTINGS
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, load_yaml, yes_or_no


def is_vault(source: Path) -> bool:
    return (source / ".obsidian").is_dir()


def default_settings(source: Path, files: Files) -> Settings:
    settings = Settings(language="")
    if is_vault(source):
        settings = _with_vault(settings, files)
    if mkdocs := _configuration(files, "mkdocs.yml"):
        settings = _with_mkdocs(settings, mkdocs)
    if jekyll := _configuration(files, "_config.yml"):
        settings = _with_jekyll(settings, jekyll, files)
    return settings


def _with_vault(settings: Settings, files: Files) -> Settings:
    folders = (_vault_setting(files, path, key) for path, key in VAULT_FOLDERS.items())
    return replace(
        settings,
        line_breaks=not _vault_setting(files, VAULT_SETTINGS, "strictLineBreaks"),
        unbuilt=tuple(name for name in folders if isinstance(name, str) and name.strip("/")),
    )


def _vault_setting(files: Files, path: str, key: str) -> object:
    try:
        return json.loads(files.read_text(path))[key] if path in files.paths else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _with_mkdocs(settings: Settings, mkdocs: Mapping) -> Settings:
    docs = _text(mkdocs, "docs_dir").strip("./") or "docs"
    unbuilt = _text(mkdocs, "exclude_docs").split() + _text(mkdocs, "draft_docs").split()
    outline = {f"{docs}/{page}": titles for page, titles in _leaves(mkdocs.get("nav"))}
    return replace(
        settings,
        title=_text(mkdocs, "site_name"),
        description=_text(mkdocs, "site_description"),
        include=(docs,),
        unbuilt=(*settings.unbuilt, *(f"**/{pattern.lstrip('/')}" for pattern in unbuilt)),
        chapters=tuple(outline),
        outline=outline,
    )


def _with_jekyll(settings: Settings, jekyll: Mapping, files: Files) -> Settings:
    """Of the folders that start with `_`, Jekyll publishes posts and collections with output."""
    collections = _mapping(jekyll, "collections")
    output = (f"_{name}" for name in collections if _says(collections, name, "output"))
    published = {"_posts", *output, *(name for name, _ in _leaves(jekyll.get("include")))}
    underscored = {path.split("/")[0] for path in files.paths if path[0] == "_"}
    defaults = jekyll.get("defaults")
    unpublished = (
        _text(_mapping(default, "scope"), "path")
        for default in (defaults if isinstance(defaults, Sequence) else ())
        if _says(default, "values", "published") is False
    )
    excluded = (name for name, _ in _leaves(jekyll.get("exclude")))
    unbuilt = ("vendor", *sorted(underscored - published), *filter(None, unpublished), *excluded)
    return replace(
        settings,
        title=_text(jekyll, "title"),
        description=_text(jekyll, "description"),
        unbuilt=(*settings.unbuilt, *unbuilt),
    )


def _configuration(files: Files, name: str) -> Mapping | None:
    value = load_yaml(files.read_text(name), name) if name in files.paths else None
    return value if isinstance(value, Mapping) else None


def _text(mapping: Mapping, key: str) -> str:
    value = mapping.get(key)
    return value.strip() if isinstance(value, Scalar) else ""


def _mapping(holder: Value, key: str) -> Mapping:
    value = holder.get(key) if isinstance(holder, Mapping) else None
    return value if isinstance(value, Mapping) else Mapping()


def _says(holder: Value, key: str, flag: str) -> bool | None:
    return yes_or_no(_mapping(holder, key).get(flag, Scalar("")))


def _leaves(
    value: Value | None, above: tuple[str, ...] = ()
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each text, with the keys that lead to it. An item of a list has an empty key of its own."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _leaves(item, (*above, str(key)))
    elif isinstance(value, Sequence):
        for item in value:
            yield from _leaves(item, (*above, "") if isinstance(item, Scalar) else above)
    elif value:
        yield str(value), above
