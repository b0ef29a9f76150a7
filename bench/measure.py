"""Runs a command, and measures its time and the peak memory of all its processes together."""

import os
import subprocess
import time
from contextlib import suppress
from statistics import median
from threading import Event, Thread
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command, folder=None, **variables) -> Cost:
    finished, peaks = Event(), [0]
    started = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)),
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )

    def watch():
        while not finished.wait(0.2):
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                peaks.append(sum(p.memory_info().rss for p in (parent, *parent.children(True))))

    Thread(target=watch, daemon=True).start()
    complaints = process.communicate()[1]
    seconds = time.perf_counter() - started
    finished.set()
    if process.returncode:
        raise RuntimeError(f"{command} failed:\n{complaints.decode(errors='replace')[-2000:]}")
    return Cost(seconds, max(peaks) / 1e6)


def side_by_side(runs, *contestants) -> list[Cost]:
    """Takes turns, so that a busy moment hits all alike. Gives the median time of each."""
    rounds = [[contestant() for contestant in contestants] for _ in range(runs)]
    return [
        Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*rounds, strict=True)
    ]
