"""The PDFs of a build, by their paths in the output folder. Nothing here writes."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from rulepress import handouts
from rulepress.binding import Edition
from rulepress.book.settings import HandoutOrder
from rulepress.build.editions import Editions
from rulepress.diagnostics import Finding, Refusal, Severity
from rulepress.pdf import Press

PdfJob = Callable[[], dict[str, bytes]]
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_MOST_THREADS = 8


def file_stem(edition: Edition) -> str:
    name = _UNSAFE_IN_NAMES.sub("-", edition.name).lstrip(".") or "book"
    return name if edition.audience == "players" else f"{name}-gm"


def book_jobs(
    editions: Editions, booklet: bool, press: Press, findings: list[Finding], both: bool
) -> dict[str, PdfJob]:
    """Each job by the path of its main PDF. It may make others too, such as the booklet."""

    def typeset(edition: Edition, stem: str, **options: bool) -> dict[str, bytes]:
        from rulepress.typeset import make_book

        made = make_book(edition, press, findings, **options)
        return {f"{stem}{ending}.pdf": pdf for ending, pdf in made.items()}

    def typeset_errata(edition: Edition, stem: str) -> dict[str, bytes]:
        from rulepress.editions import errata

        return typeset(errata(edition), stem, front_matter=False)

    jobs: dict[str, PdfJob] = {}
    for edition in (editions.players, editions.gm) if both else (editions.players,):
        stem = f"{edition.audience}/{file_stem(edition)}"
        jobs[f"{stem}.pdf"] = partial(typeset, edition, stem, booklet=booklet)
        if any(chapter.role == "changes" for chapter in edition.chapters):
            jobs[f"{stem}-errata.pdf"] = partial(typeset_errata, edition, f"{stem}-errata")
    return jobs


def handout_jobs(gm: Edition, press: Press) -> dict[str, PdfJob]:
    def handout(path: str, order: HandoutOrder) -> dict[str, bytes]:
        return {path: handouts.make_handout(gm, order, press)}

    has_any = gm.recipes or gm.settings.handouts  # spares most books a slow import
    orders = {f"gm/handouts/{o.name}.pdf": o for o in (handouts.orders(gm) if has_any else ())}
    return {path: partial(handout, path, order) for path, order in orders.items()}


def run_jobs(jobs: Iterable[PdfJob], findings: list[Finding]) -> dict[str, bytes]:
    """Threads keep the press's workers fed. One job's refusal does not hide another's."""
    pdfs: dict[str, bytes] = {}
    threads = ThreadPoolExecutor(_MOST_THREADS)
    try:
        for result in [threads.submit(job) for job in jobs]:
            try:
                pdfs |= result.result()
            except Refusal as refusal:
                findings += (f._replace(severity=Severity.ERROR) for f in refusal.findings)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    return pdfs
