"""Starts worker processes and talks to them. `worker_main` is the other end."""

import os
import subprocess
import sys
from contextlib import suppress
from typing import IO

from rulepress.diagnostics import NOWHERE, Finding, Place, Refusal, error
from rulepress.pdf import pango
from rulepress.pdf.parts import LENGTH_BYTES, pack

MOST_WORKERS = 4  # each holds about 120 MB while it lays out a long chapter
_MEMORY_FOR_A_WORKER = 1_000_000_000  # of the machine's whole memory, most of which is not ours

# The first byte of a reply.
DONE, FAILED = b"+", b"-"


def pango_problem() -> Finding | None:
    """An error with the command that installs Pango, if it is missing."""
    if pango.is_installed():
        return None
    return error(
        "pango-missing",
        NOWHERE,
        "PDFs need the Pango text library, which is not installed.",
        "Install it with: " + ", then: ".join(pango.install_commands()),
    )


def worker_limit() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limit = min(cores or 1, MOST_WORKERS)
    if sys.platform != "win32":
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        limit = min(limit, memory // _MEMORY_FOR_A_WORKER)
    return max(limit, 1)


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(pack([message]))
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """The next message. Raises EOFError once the other end is gone."""
    header = pipe.read(LENGTH_BYTES)
    message = pipe.read(int.from_bytes(header))
    if len(header) < LENGTH_BYTES or len(message) < int.from_bytes(header):
        raise EOFError
    return message


class Worker:
    """A fresh Python on every system, so it never imports the caller's script again."""

    def __init__(self, scratch_folder: str) -> None:
        self._process = subprocess.Popen(
            # -P keeps the current folder, which may be a stranger's book, off the import path.
            [sys.executable, "-P", "-m", "rulepress.pdf.worker_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Pango and Fontconfig write there directly
            env={
                **os.environ,
                **pango.loader_environment(),
                "TMPDIR": scratch_folder,
                "PYTHONHASHSEED": "0",
            },
        )

    def wait_until_ready(self) -> None:
        """If the process dies instead, `lay_out` says so."""
        assert self._process.stdout is not None
        with suppress(OSError, EOFError):
            receive(self._process.stdout)

    def lay_out(self, request: bytes, place: Place) -> bytes:
        assert self._process.stdin is not None and self._process.stdout is not None
        try:
            send(self._process.stdin, request)
            reply = receive(self._process.stdout)
        except (OSError, EOFError):
            raise Refusal(pango_problem() or self._death(place)) from None
        if reply.startswith(FAILED):
            message = f"These pages could not be laid out ({reply[1:].decode()})."
            hint = "Look for an unusual picture or table here, or a rule in the theme's CSS."
            raise Refusal(error("layout-failed", place, message, hint))
        return reply[1:]

    def _death(self, place: Place) -> Finding:
        self.kill()
        return error(
            "worker-died",
            place,
            f"The process that lays out pages stopped (status {self._process.returncode}).",
            "The computer may be short of memory. Close other programs and build again.",
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            assert pipe is not None
            with suppress(OSError):
                pipe.close()
