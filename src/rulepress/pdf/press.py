"""The queue of parts, in front of the cache and the workers."""

import heapq
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from tempfile import TemporaryDirectory
from threading import Condition, Thread
from typing import Self

from rulepress.cache import Cache, digest
from rulepress.diagnostics import Finding, Place
from rulepress.pdf.fingerprint import engine_fingerprint, system_fonts_fingerprint
from rulepress.pdf.parts import LaidOut, Part, part_to_bytes
from rulepress.pdf.problems import findings_of
from rulepress.pdf.workers import Worker, worker_limit

# A worker lays out about this much HTML in the time that another takes to start.
_WORTH_A_WORKER = 20_000
_RESULTS_KEPT = (
    400  # in memory, for a press that lasts as long as a preview; the cache has the rest
)


@dataclass(order=True)
class _Job:
    priority: int  # the largest first, so that no long part starts last
    key: str
    request: bytes = field(compare=False)
    place: Place = field(compare=False)
    result: Future[LaidOut] = field(compare=False)


class Press:
    """Lays out parts in worker processes, each distinct part once. Any thread may call it.

    Use it in a `with` block: leaving ends the workers at once and cancels what is unfinished.
    `progress` is called with a label, the parts done and the parts asked for.
    """

    def __init__(
        self, cache: Cache, progress: Callable[[str, int, int], None] | None = None
    ) -> None:
        self.cache = cache
        self._progress = progress
        self._changed = Condition()  # guards all that follows
        self._results: dict[str, Future[LaidOut]] = {}
        self._places: dict[str, set[Place]] = {}
        self._problems: dict[str, list[tuple[str, str]]] = {}
        self._queue: list[_Job] = []
        self._backlog = 0  # characters of HTML, waiting or being laid out
        self._workers: list[Worker] = []
        self._threads: list[Thread] = []
        self._scratch: TemporaryDirectory[str] | None = None
        self._asked = self._done = 0
        self._warming = False
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            for job in self._queue:
                job.result.cancel()
                job.result.set_running_or_notify_cancel()
            self._queue.clear()
        for worker in self._workers:
            worker.kill()
        for thread in self._threads:
            thread.join()
        for worker in self._workers:
            worker.close()
        if self._scratch:
            self._scratch.cleanup()

    def warm(self) -> None:
        """Let workers import WeasyPrint now, on the cores that the caller is not using.

        The last one starts when another is ready and has nothing to do.
        """
        with self._changed:
            self._warming = True
            self._hire(max(worker_limit() - 1, 1))

    def submit(self, part: Part) -> Future[LaidOut]:
        """The future raises a Refusal if the part cannot be laid out."""
        return self.submit_all([part])[0]

    def submit_all(self, parts: Iterable[Part]) -> list[Future[LaidOut]]:
        """Like `submit` for each, but no worker chooses before it can see them all."""
        parts = list(parts)
        with self._changed:
            if self._closed:
                raise RuntimeError("The press is closed.")
            self._forget_oldest()
            results = [self._enqueue(part) for part in parts]
            if self._queue:
                unfinished = self._asked - self._done
                self._hire(min(1 + self._backlog // _WORTH_A_WORKER, unfinished, worker_limit()))
                self._changed.notify_all()
                self._report()
        return results

    @property
    def findings(self) -> list[Finding]:
        """What went wrong in the parts finished so far, whether or not they were cached."""
        with self._changed:
            return findings_of(
                (place, code, subject)
                for key, problems in self._problems.items()
                for code, subject in problems
                for place in self._places[key]
            )

    @cached_property
    def _fingerprint(self) -> str:
        return engine_fingerprint() + system_fonts_fingerprint()

    def _enqueue(self, part: Part) -> Future[LaidOut]:
        request = part_to_bytes(part)
        key = digest("part", self._fingerprint, request)
        self._places.setdefault(key, set()).add(part.place)
        if key not in self._results:
            result = self._results[key] = Future()
            self._asked += 1
            if (cached := self.cache.get(key)) is not None:
                result.set_result(LaidOut.from_bytes(cached))
                self._problems[key] = result.result().problems
                self._done += 1
            else:
                heapq.heappush(self._queue, _Job(-len(part.html), key, request, part.place, result))
                self._backlog += len(part.html)
        return self._results[key]

    def _forget_oldest(self) -> None:
        for key in list(islice(self._results, max(len(self._results) - _RESULTS_KEPT, 0))):
            if self._results[key].done():
                del self._results[key]

    def _hire(self, count: int) -> None:
        while len(self._threads) < count:
            thread = Thread(target=self._work, args=(self._start_worker(),), daemon=True)
            thread.start()
            self._threads.append(thread)

    def _start_worker(self) -> Worker:
        if self._scratch is None:
            self._scratch = TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True)
        self._workers.append(Worker(self._scratch.name))
        return self._workers[-1]

    def _work(self, worker: Worker) -> None:
        worker.wait_until_ready()
        with self._changed:
            if self._warming and not self._closed and not self._queue:
                self._hire(worker_limit())
        while job := self._next_job():
            try:
                worker = self._replacing_if_dead(worker)
                data = worker.lay_out(job.request, job.place)
                self.cache.put(job.key, data)
                outcome: LaidOut | Exception = LaidOut.from_bytes(data)
            except Exception as fault:
                outcome = fault
            self._settle(job, outcome)

    def _settle(self, job: _Job, outcome: LaidOut | Exception) -> None:
        try:
            with self._changed:
                if isinstance(outcome, Exception):
                    del self._results[job.key]  # so that asking again tries again
                else:
                    self._problems[job.key] = outcome.problems
                self._backlog += job.priority
                self._done += 1
                self._report()
        finally:  # last, so that whoever waits finds the counts right
            if isinstance(outcome, Exception):
                job.result.set_exception(outcome)
            else:
                job.result.set_result(outcome)

    def _replacing_if_dead(self, worker: Worker) -> Worker:
        with self._changed:
            if worker.alive or self._closed:
                return worker
            worker = self._start_worker()
        worker.wait_until_ready()
        return worker

    def _next_job(self) -> _Job | None:
        with self._changed:
            while not self._closed:
                if not self._queue:
                    self._changed.wait()
                elif (job := heapq.heappop(self._queue)).result.set_running_or_notify_cancel():
                    return job
        return None

    def _report(self) -> None:
        if self._progress and not self._closed:
            self._progress("Laying out pages", self._done, self._asked)
