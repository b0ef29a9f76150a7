"""Default settings from the configuration that Obsidian, MkDocs or Jekyll left in the folder."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulepress.book.model import Files
from rulepress.book.settings import Settings
from rulepress.read.files import VAULT_SETTINGS
from rulepress.read.yaml import Mapping, Scalar, Sequence, Value, load_yaml


def is_vault(source: Path) -> bool:
    return (source / ".obsidian").is_dir()


def default_settings(source: Path, files: Files) -> Settings:
    settings = Settings(language="")
    if is_vault(source):
        chosen = files.read_text(VAULT_SETTINGS) if VAULT_SETTINGS in files.paths else ""
        strict = re.search(r'"strictLineBreaks"\s*:\s*true', chosen)
        settings = replace(settings, line_breaks=not strict)
    if mkdocs := _configuration(files, "mkdocs.yml"):
        docs = _text(mkdocs, "docs_dir").strip("./") or "docs"
        unbuilt = _text(mkdocs, "exclude_docs").split() + _text(mkdocs, "draft_docs").split()
        settings = replace(
            settings,
            title=_text(mkdocs, "site_name"),
            description=_text(mkdocs, "site_description"),
            include=(docs,),
            exclude=tuple(unbuilt),
            chapters=tuple(f"{docs}/{page}" for page in _leaves(mkdocs.get("nav"))),
        )
    if jekyll := _configuration(files, "_config.yml"):
        settings = replace(
            settings,
            title=_text(jekyll, "title"),
            description=_text(jekyll, "description"),
            exclude=("_drafts", "vendor", *_leaves(jekyll.get("exclude"))),
        )
    return settings


def _configuration(files: Files, name: str) -> Mapping | None:
    value = load_yaml(files.read_text(name), name) if name in files.paths else None
    return value if isinstance(value, Mapping) else None


def _text(mapping: Mapping, key: str) -> str:
    value = mapping.get(key)
    return value.strip() if isinstance(value, Scalar) else ""


def _leaves(value: Value | None) -> Iterator[str]:
    if isinstance(value, Mapping | Sequence):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(item)
    elif value:
        yield str(value)
