"""Which of a folder's files are chapters, tables, creatures and recipes."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from rulepress.book.names import natural_order
from rulepress.book.settings import Settings
from rulepress.diagnostics import Finding, Place, did_you_mean, error, note, warning
from rulepress.read.yaml import line_of

MARKDOWN_SUFFIXES = (".md", ".markdown")
# Markdown that Rulepress writes starts with this line, so that it is never taken for a chapter.
OWN_OUTPUT = "<!-- Written by Rulepress: not a chapter. -->"

_HOUSEKEEPING = re.compile(
    r"(?:(?i:readme|change-?log|licen[cs]e|contributing|code[-_]of[-_]conduct|404)"
    r"|SECURITY|SUPPORT|AUTHORS|AGENTS|CLAUDE|TODO|NOTICE|COPYING|CHANGES|SUMMARY)\.\w+"
)


def matches(path: str, pattern: str, anywhere: bool = False) -> bool:
    """Whether a pattern names the file or a folder that holds it. Case and `.md` do not matter."""
    wanted = pattern.replace("\\", "/").removeprefix("./").strip("/").casefold()
    wanted = wanted.removeprefix("**/").removesuffix("/**")
    steps = path.casefold().split("/")
    starts = range(len(steps)) if anywhere or pattern.startswith("**") else [0]
    names = ["/".join(steps[i:j]) for i in starts for j in range(i + 1, len(steps) + 1)]
    names += [name.removesuffix(".md") for name in names if name.endswith(".md")]
    return any(name == wanted or fnmatchcase(name, wanted) for name in names)


def not_excluded(
    paths: frozenset[str], settings: Settings, findings: list[Finding]
) -> frozenset[str]:
    kept = set(paths)
    for pattern in settings.exclude:
        named = {path for path in paths if matches(path, pattern, anywhere=True)}
        kept -= named
        if not named:
            findings += _names_nothing("exclude", pattern, paths, settings)
    return frozenset(kept)


def is_included(path: str, settings: Settings) -> bool:
    return not settings.include or any(matches(path, pattern) for pattern in settings.include)


def chapter_paths(paths: frozenset[str], settings: Settings, findings: list[Finding]) -> list[str]:
    markdown = [
        path
        for path in sorted(paths, key=lambda path: (natural_order(path), path))
        if path.lower().endswith(MARKDOWN_SUFFIXES)
        and not path.startswith("theme/")
        and not path.endswith(".excalidraw.md")
    ]
    for key, patterns in (("include", settings.include), ("chapters", settings.chapters)):
        for pattern in patterns:
            if line_of(pattern) and not any(
                matches(p, pattern, key == "chapters") for p in markdown
            ):
                findings += _names_nothing(key, pattern, paths, settings)
    included = [path for path in markdown if is_included(path, settings)]
    listed = [pattern for pattern in settings.chapters + settings.include if line_of(pattern)]
    reasons = {path: _why_left_out(path, settings, listed) for path in included}
    if all(map(_HOUSEKEEPING.fullmatch, included)):
        return included
    hint = "To print it, list it under chapters in book.yaml."
    first_paths = {reason: path for path, reason in reversed(reasons.items()) if reason}
    findings += [
        note("not-a-chapter", Place(path), reason, hint)
        for reason, path in reversed(first_paths.items())
    ]
    return [path for path in included if not reasons[path]]


def _why_left_out(path: str, settings: Settings, listed: list[str]) -> str:
    """Empty for a chapter. What book.yaml lists by name is always one."""
    if _HOUSEKEEPING.fullmatch(path):
        is_listed = any("*" not in p and matches(path, p) for p in listed)
        return "" if is_listed else f"“{path}” is a housekeeping file, so it is not a chapter."
    unbuilt = _unbuilt(path, settings)
    if not unbuilt or any(matches(path, p) and matches(p, unbuilt) for p in listed):
        return ""
    return f"Another tool's settings set “{unbuilt}” apart, so it is not in the book."


def _unbuilt(path: str, settings: Settings) -> str:
    return next((pattern for pattern in settings.unbuilt if matches(path, pattern)), "")


def data_paths(
    paths: Iterable[str], folder: str, suffixes: Iterable[str], settings: Settings
) -> list[str]:
    """The files in any folder of this name, such as `tables/` and `gm/tables/`."""
    endings = tuple(suffixes)
    return sorted(
        path
        for path in paths
        if path.lower().endswith(endings)
        and folder in (folders := path.lower().split("/")[:-1])
        and (folder in folders[:1] or _is_book_folder(path, settings))
    )


def _is_book_folder(path: str, settings: Settings) -> bool:
    return path.lower().startswith("gm/") or (
        is_included(path, settings) and not _unbuilt(path, settings)
    )


def _names_nothing(
    key: str, pattern: str, paths: frozenset[str], settings: Settings
) -> list[Finding]:
    names = {
        name for path in paths for name in (path, path.removesuffix(".md"), *path.split("/")[:-1])
    }
    close = did_you_mean(pattern, sorted(names))
    # A misspelt exclusion would publish what it was meant to keep out.
    report = error if key == "exclude" and close and "*" not in pattern else warning
    message = f"“{pattern}”, under {key}, names no file of the book."
    place = Place(settings.file, line_of(pattern))
    return [report("unknown-file", place, message, close or "Mend or remove it.")]
