"""One Chromium for the whole run, and visits that fail on any console error or outside request."""

import atexit
import os
import shutil
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 850}}

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@cache
def find_browser():
    """The browser, started on first use; None when there is none to start."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    named = os.environ.get("RULEPRESS_BROWSER")
    paths = [named] if named else filter(None, map(shutil.which, ("chromium", "chromium-browser")))
    ways = [{"executable_path": path} for path in paths]
    if not named:
        ways += [{"channel": "chrome"}, {"channel": "msedge"}, {}]
    for way in ways:
        try:
            launched = playwright.chromium.launch(args=_QUIET, **way)
        except Error:
            continue
        atexit.register(launched.close)
        return launched
    return None


def browser():
    if find_browser() is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no browser: set RULEPRESS_BROWSER, or run `python -m playwright install chromium`")
    return find_browser()


@contextmanager
def visit(url, device=DESKTOP, *, allow_errors=False, **options):
    """A fresh page at the URL. `page.requested` lists its requests; `options` go to the context."""
    context = browser().new_context(**device, **options)
    try:
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.requested, problems = [], []
        page.on("request", lambda request: page.requested.append(request.url))
        page.on("pageerror", lambda fault: problems.append(str(fault)))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.goto(url)
        yield page
        assert allow_errors or not problems, problems
        home = ("", urlsplit(url).netloc)
        # Chromium's PDF viewer loads its own parts from chrome: addresses.
        requested = [asked for asked in page.requested if not asked.startswith("chrome")]
        outside = [asked for asked in requested if urlsplit(asked).netloc not in home]
        assert not outside, outside
    finally:
        context.close()


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_arguments):
        pass


@contextmanager
def serving(folder):
    """Serve a folder on loopback, and give its URL with a closing slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
