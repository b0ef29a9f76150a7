import http.client
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.books import run, write_book
from support.browser import DESKTOP, PHONE, visit
from support.outputs import pdf_words, tree

RULES = "# Rules\n\n> [!gm]\n> The weir is rotten.\n\n" + "A rule of the road.\n\n" * 120
FILES = {
    "rules.md": RULES,
    "notes.txt": "Private",
    "recipes/crew.yaml": "title: Crew\ncount: 4\nfields:\n  badge: d1000000\n  pay: d6\n",
}
PATIENCE = 30_000
devices = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


@contextmanager
def previewing(book):
    command = [sys.executable, "-m", "rulepress", "serve", str(book), "--port", "0", "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            server.url = next(
                m[0] for line in server.stderr if (m := re.search(r"http://[\d.:]+", line))
            )
            yield server
        finally:
            server.kill()


@pytest.fixture
def book(tmp_path):
    return write_book(tmp_path / "marsh", FILES)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with previewing(write_book(tmp_path_factory.mktemp("preview") / "marsh", FILES)) as running:
        yield running


def get(server, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=120)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response.status, response.read()


@devices
def test_a_save_reloads_the_page_in_place_and_a_broken_one_keeps_it(book, device):
    with previewing(book) as server, visit(f"{server.url}/players/rules.html", device) as page:
        page.wait_for_selector("#preview-bar[data-live=yes]")
        page.evaluate("scrollTo({top: 900, behavior: 'instant'})")
        write_book(book, {"rules.md": RULES + "Eels bite."})
        expect(page.locator("main")).to_contain_text("Eels bite.", timeout=PATIENCE)
        page.wait_for_selector("#preview-bar[data-live=yes]")
        assert page.evaluate("scrollY") == pytest.approx(900, abs=2)

        write_book(book, {"book.yaml": "title: T\npaper: <img src=x>\n"})
        expect(page.locator("#preview-findings")).to_contain_text("book.yaml:2", timeout=PATIENCE)
        page.reload()
        expect(page.locator("main")).to_contain_text("Eels bite.")
        expect(page.locator("#preview-findings")).to_be_visible()
        write_book(book, {"book.yaml": "title: Mended\n"})
        expect(page).to_have_title("Rules · Mended", timeout=PATIENCE)
        expect(page.locator("#preview-findings")).to_be_hidden()


def test_a_book_that_starts_broken_appears_once_it_is_mended(book):
    write_book(book, {"book.yaml": "paper: a9"})
    with previewing(book) as server, visit(server.url, allow_errors=True) as page:
        expect(page.locator("#preview-findings")).to_contain_text("book.yaml:1")
        write_book(book, {"book.yaml": "title: Mended"})
        expect(page.locator("h1")).to_have_text("Mended", timeout=PATIENCE)


def test_switching_views_and_showing_the_pdf(server, tmp_path):
    with visit(f"{server.url}/players/rules.html") as page:
        expect(page.locator("main")).not_to_contain_text("rotten")
        page.click("#preview-bar >> text=GM")
        expect(page.locator("main")).to_contain_text("rotten")
        page.click("#preview-bar >> text=PDF")
        pane, text = page.locator("#preview-pdf iframe"), page.locator("main").bounding_box()
        assert text["x"] + text["width"] <= pane.bounding_box()["x"]
        (tmp_path / "shown.pdf").write_bytes(
            get(server, urlsplit(pane.get_attribute("src")).path)[1]
        )
    assert "rotten" in pdf_words(tmp_path / "shown.pdf")


@devices
def test_the_handouts_page_keeps_rerolls_and_downloads(server, tmp_path, device):
    with visit(f"{server.url}/_preview/handouts", device) as page:

        def after_clicking(selector):
            with page.expect_navigation():
                page.click(selector)
            return page.locator(".preview-results h2").all_inner_texts()

        page.fill("[name=seed]", "7")
        page.fill("[name=count]", "3")
        first = after_clicking("text=Show")
        second = after_clicking("button[name=reroll][value='2']")
        assert [a == b for a, b in zip(first, second, strict=True)] == [True, False, True]
        page.check("[name=keep][value='2']")
        third = after_clicking("text=Reroll all but the kept")
        assert [a == b for a, b in zip(second, third, strict=True)] == [False, True, False]
        assert Axe().run(page).violations_count == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.select_option("[name=paper]", "letter")
        with page.expect_download(timeout=120_000) as download:
            page.click("text=Download the PDF")
        download.value.save_as(tmp_path / "crew.pdf")
    assert all(badge in pdf_words(tmp_path / "crew.pdf") for badge in third)


@pytest.mark.parametrize(
    "query", ["count=99999999999", "count=x", "recipe=%3Cscript%3E&count=&seed=1&paper=a4"]
)
def test_a_bad_choice_gets_a_message(server, query):
    status, page = get(server, f"/_preview/handouts?{query}")
    assert (status, b"cannot be rolled" in page, b"<script>" in page) == (400, True, False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rules.example"},
        {"Origin": "http://rules.example"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "script"},
    ],
)
def test_other_hosts_and_origins_are_refused(server, headers):
    assert get(server, "/gm/rules.html")[0] == 200
    assert get(server, "/gm/rules.html", **headers)[0] == 403


@pytest.mark.parametrize(
    "path",
    [
        "/gm/rules.md",
        "/notes.txt",
        "/gm/notes.txt",
        "/gm/../notes.txt",
        "/gm/%2e%2e/notes.txt",
        "/gm/pictures/../../notes.txt",
        "/_preview/preview.html",
    ],
)
def test_nothing_but_the_built_book_is_served(server, path):
    status, body = get(server, path)
    assert (status in (307, 404), b"Private" in body) == (True, False)


def test_it_listens_on_loopback_only(server):
    listening = [c for c in psutil.Process(server.pid).net_connections() if c.status == "LISTEN"]
    assert [connection.laddr.ip for connection in listening] == ["127.0.0.1"]


def test_a_busy_port_gets_a_message(server, book):
    result = run("serve", book, "--port", urlsplit(server.url).port, "--no-open")
    assert (result.exit_code, "Choose another" in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_ctrl_c_stops_it_quietly_with_a_page_open_and_nothing_written(book):
    before = tree(book)
    with previewing(book) as server, visit(server.url, allow_errors=True) as page:
        page.wait_for_selector("#preview-bar[data-live=yes]")
        server.send_signal(signal.SIGINT)
        assert (server.wait(20), server.stderr.read(), tree(book)) == (0, "", before)
