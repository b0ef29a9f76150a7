"""Findings: what is wrong with a book, where, and how to mend it."""

import errno
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"  # the output would be wrong or unsafe, so the build stops
    WARNING = "warning"
    NOTE = "note"


class Place(NamedTuple):
    file: str = ""  # relative to the book's folder, with forward slashes
    line: int = 0  # from 1; 0 when there is no line to show


NOWHERE = Place()


class Finding(NamedTuple):
    severity: Severity
    code: str
    file: str
    line: int
    message: str
    hint: str

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


def error(code: str, place: Place, message: str, hint: str = "") -> Finding:
    return Finding(Severity.ERROR, code, place.file, place.line, message, hint)


def warning(code: str, place: Place, message: str, hint: str = "") -> Finding:
    return Finding(Severity.WARNING, code, place.file, place.line, message, hint)


def note(code: str, place: Place, message: str, hint: str = "") -> Finding:
    return Finding(Severity.NOTE, code, place.file, place.line, message, hint)


class Refusal(Exception):
    """Work that cannot go on. The command line prints the findings and exits with 1."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(finding.message for finding in self.findings)


def stop_on_errors(findings: Iterable[Finding]) -> None:
    """Refuse, with every finding, if any of them is an error."""
    found = tuple(findings)
    if any(finding.severity is Severity.ERROR for finding in found):
        raise Refusal(*found)


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the closest known word."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.7)
    return f"Did you mean “{by_folded[close[0]]}”?" if close else otherwise


def file_problem(problem: OSError) -> Finding:
    """What the system refused, in words that say what to do."""
    name = problem.filename2 or problem.filename
    subject = f"“{name}”" if name else "A file"
    hint = "Check the path."
    if isinstance(problem, PermissionError):
        hint = "If a PDF viewer or another program has it open, close that and try again."
    elif problem.errno in (errno.ENOSPC, errno.EFBIG):
        hint = "Free some space on the disk and try again."
    message = f"{subject} cannot be written or read: {problem.strerror or problem}."
    return error("file-problem", NOWHERE, message, hint)
