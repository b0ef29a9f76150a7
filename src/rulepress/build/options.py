"""What a build is asked for, and what it reports."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rulepress.diagnostics import Finding

Progress = Callable[[str, int, int], None]


class BuildOptions(NamedTuple):
    source: Path
    out: Path
    only: str | None = None  # pdf, site or handouts
    paper: str | None = None
    booklet: bool = False
    zip: bool = False
    strict: bool = False
    cache: bool = True

    def wants(self, kind: str) -> bool:
        return self.only in (None, kind)


class BuildReport(NamedTuple):
    findings: list[Finding]
    files: dict[str, int]  # the size of each output file, by its path in the output folder
    newly_public: list[str]  # the titles of chapters
    withheld: dict[str, int]  # how many chapters, passages, words and so on
    removed: list[str]  # out-of-date files that a partial build took from players/
    unchanged: bool = False
