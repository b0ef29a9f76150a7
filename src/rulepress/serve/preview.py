"""The last good version of the book, and what is wrong with the latest save."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock

from rulepress.build import sites
from rulepress.build.editions import Editions, open_editions
from rulepress.build.pdfs import PdfJob, book_jobs, handout_jobs
from rulepress.diagnostics import Finding, Refusal, Severity, file_problem, stop_on_errors
from rulepress.pdf import Press, pango_problem
from rulepress.read.folder import BookReader
from rulepress.site import make_site

Site = Mapping[str, Callable[[], bytes]]


@dataclass
class _Version:
    """One good save. Its pages and PDFs are made when they are first asked for."""

    editions: Editions
    press: Press
    sites: dict[str, Site] = field(default_factory=dict)
    pdfs: dict[str, bytes] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def pdf_jobs(self) -> dict[str, PdfJob]:
        editions = self.editions
        return book_jobs(editions, False, self.press, self.findings, both=True) | (
            handout_jobs(editions.gm, self.press)
        )

    def site(self, audience: str) -> Site:
        if audience not in self.sites:
            edition = self.editions.players if audience == "players" else self.editions.gm
            attached = sites.attachments(edition, dict.fromkeys(self.pdf_jobs, 0))
            self.sites[audience] = make_site(edition, attached, self.press.cache)
        return self.sites[audience]


class Preview:
    def __init__(self, source: Path, press: Press) -> None:
        self.source = source
        self.press = press
        self.revision = 0  # counts good saves; a page reloads when it is behind
        self._reader = BookReader(source)
        self._version: _Version | None = None
        self._findings: list[Finding] = []
        self._last_good: dict[str, bytes] = {}
        self._rendering = Lock()  # a site remembers what it has rendered, so one page at a time

    @property
    def editions(self) -> Editions | None:
        return self._version.editions if self._version else None

    @property
    def findings(self) -> list[Finding]:
        """Errors first."""
        found = dict.fromkeys(self._findings + (self._version.findings if self._version else []))
        return sorted(found, key=lambda finding: list(Severity).index(finding.severity))

    def refresh(self) -> None:
        try:
            editions = open_editions(self._reader)
            stop_on_errors(editions.findings)
        except Refusal as refusal:
            self._findings = list(refusal.findings)
        except OSError as problem:  # a folder may vanish in the middle of a save
            self._findings = [file_problem(problem)]
        else:
            self._findings, self._version = editions.findings, _Version(editions, self.press)
            self.revision += 1

    def file(self, audience: str, path: str) -> bytes | None:
        """A file of the built book. When it cannot be made now, the last that could be."""
        version, key = self._version, f"{audience}/{path}"
        if version is None:
            return None
        try:
            if key in version.pdf_jobs:
                data = self._pdf(version, key)
            else:
                with self._rendering:
                    make = version.site(audience).get(path)
                    if make is None:
                        return None
                    data = make()
            self._last_good[key] = data
        except Refusal as refusal:
            version.findings += refusal.findings
        return self._last_good.get(key)

    def _pdf(self, version: _Version, key: str) -> bytes:
        if problem := pango_problem():
            raise Refusal(problem)
        if key not in version.pdfs:
            version.pdfs |= version.pdf_jobs[key]()
        return version.pdfs[key]
