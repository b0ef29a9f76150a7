"""A worker process: reads parts from standard input and answers each on standard output."""

import gc
import os
import signal
import sys
from queue import SimpleQueue
from threading import Thread
from typing import IO, Literal, TextIO

from rulepress.pdf.parts import Part, part_from_bytes
from rulepress.pdf.workers import DONE, FAILED, receive, send

# WeasyPrint sets up much of Pango on first use, which can be done before the book has been read.
_PRACTICE = Part('<html lang="en"><p style="width: 0; hyphens: auto">A rulebook', "")


def _take_over(stream: TextIO, mode: Literal["rb", "wb"]) -> IO[bytes]:
    """Keep a standard stream from the libraries: what they print is not a reply."""
    ours = os.fdopen(os.dup(stream.fileno()), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    return ours


def _listen(pipe: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """Runs beside the layout, so that a worker ends at once when its parent does."""
    try:
        while True:
            requests.put(receive(pipe))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C ends
    incoming, replies = _take_over(sys.stdin, "rb"), _take_over(sys.stdout, "wb")
    gc.disable()
    from rulepress.pdf.layout import lay_out

    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    lay_out(_PRACTICE)
    gc.freeze()
    send(replies, DONE)
    while True:
        part = part_from_bytes(requests.get())
        try:
            reply = DONE + lay_out(part).to_bytes()
        except Exception as fault:
            reply = FAILED + f"{type(fault).__name__}: {fault}".encode(errors="replace")
        send(replies, reply)
        gc.collect()


if __name__ == "__main__":
    main()
