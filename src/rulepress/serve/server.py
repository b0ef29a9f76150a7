"""Runs the preview, and reads the book again whenever one of its files is saved."""

import asyncio
import errno
import gc
import socket
from collections.abc import Callable
from pathlib import Path
from types import FrameType

import uvicorn
from watchfiles import Change, awatch

from rulepress.cache import Cache
from rulepress.diagnostics import NOWHERE, Finding, Refusal, error
from rulepress.pdf import Press
from rulepress.read.files import is_ignored, list_files
from rulepress.serve.guard import OwnPagesOnly
from rulepress.serve.preview import Preview
from rulepress.serve.routes import Routes

USUAL_PORT = 8020
_QUIET_MILLISECONDS = 15  # an editor saves in several steps


def serve(
    source: Path,
    port: int | None,
    started: Callable[[str], None],
    refreshed: Callable[[list[Finding]], None],
) -> None:
    """Runs until it is interrupted. With no port given, a busy usual port gives way to any."""
    list_files(source, [])  # refuses what is no book, before a browser is opened on it
    cache = Cache()
    with _listening(port) as listener, Press(cache) as press:
        routes = Routes(Preview(source, press))
        try:
            asyncio.run(_run(listener, routes, started, refreshed))
        finally:
            cache.prune()


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as problem:
        if port is None:
            return _listening(0)
        reason = "is in use" if problem.errno == errno.EADDRINUSE else "is not allowed"
        raise Refusal(
            error("port", NOWHERE, f"Port {port} {reason}.", "Choose another, or leave --port out.")
        ) from None


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: asyncio.Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._stopping.set()
        super().handle_exit(sig, frame)


async def _run(
    listener: socket.socket,
    routes: Routes,
    started: Callable[[str], None],
    refreshed: Callable[[list[Finding]], None],
) -> None:
    preview, port, stopping = routes.preview, listener.getsockname()[1], routes.stopping
    app = OwnPagesOnly(routes.app(), port)
    server = _Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"), stopping)
    source = preview.source.resolve()
    root = source if source.is_dir() else source.parent

    def is_source(_change: Change, path: str) -> bool:
        return not Path(path).is_relative_to(root) or not is_ignored(
            Path(path).relative_to(root).as_posix()
        )

    async def follow_saves() -> None:
        saves = awatch(
            root,
            watch_filter=is_source,
            step=_QUIET_MILLISECONDS,
            stop_event=stopping,
            recursive=source.is_dir(),
            ignore_permission_denied=True,
        )
        async for _ in saves:
            await refresh()
        routes.announce()  # a waiting page would hold the server open

    async def refresh() -> None:
        async with reading:
            await asyncio.to_thread(preview.refresh)
        routes.announce()
        refreshed(preview.findings)

    reading = asyncio.Lock()
    # Watching starts first, so that a save during the first reading is not missed.
    watcher = asyncio.create_task(follow_saves())
    await refresh()
    gc.freeze()  # or collections would walk the whole of a large book
    started(f"http://127.0.0.1:{port}/")
    await asyncio.gather(watcher, server.serve([listener]))
