import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import psutil
import pytest

from rulepress.bundled import font_file
from rulepress.cache import Cache
from rulepress.diagnostics import Place, Refusal
from rulepress.pdf import Press, join, workers
from rulepress.pdf import press as press_module
from support.pdfs import ABOUT, laid_here, opened, page_texts, part, picture

ENDLESS = "<p>The ogre waits.</p>" * 30_000
TESTS = str(Path(__file__).parents[1])


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    return Cache()


@pytest.fixture(scope="module")
def press():
    with Press(Cache(enabled=False)) as running:
        yield running


def children():
    return set(psutil.Process().children(recursive=True))


def script(body):
    header = "import sys; from support.pdfs import *; from rulepress.pdf import *\n"
    header += f"from rulepress.cache import Cache\n{body}"
    return [sys.executable, "-c", f"import sys; sys.path.append({TESTS!r})\n{header}"]


def test_a_document_of_one_part(press, capfd):
    laid_out = press.submit(part("<h1>Hirelings</h1>")).result()
    pdf = join([laid_out], ABOUT._replace(title="Rules", language="fr"))
    assert page_texts(pdf) == ["Hirelings"]
    document = opened(pdf)
    assert (document.docinfo.Title, document.Root.Lang) == ("Rules", "fr")
    assert capfd.readouterr() == ("", "")


def test_identical_parts_are_laid_out_once_from_any_thread(press):
    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(press.submit, [part("twin") for _ in range(8)]))
    assert len(set(results)) == 1
    assert results[0].result().pages == 1


def test_the_largest_part_starts_first_and_progress_counts_up(monkeypatch):
    monkeypatch.setattr(press_module, "worker_limit", lambda: 1)
    finished, reports = [], []
    with Press(Cache(enabled=False), lambda _, *counts: reports.append(counts)) as alone:
        results = alone.submit_all(part("word " * size) for size in (1, 50, 9))
        for result in results:
            result.add_done_callback(finished.append)
        wait(results)
    assert finished == [results[1], results[2], results[0]]
    assert reports == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_a_part_does_not_depend_on_what_its_worker_did_before(press):
    body = '<p style="font-family: Own, Spectral; hyphens: auto">first <b>office</b><ol><li>a</ol>'
    own_font = {"own.ttf": font_file("AlegreyaSans-Black").read_bytes()}
    for earlier in (
        part(
            "<style>@font-face {font-family: Own; src: url(own.ttf)}</style>" + body, "", own_font
        ),
        part("<style>@counter-style decimal {system: cyclic; symbols: x}</style>" + body),
        part(f'<div style="font-size: 31pt; font-variant: small-caps">{body}</div>', language="de"),
    ):
        press.submit(earlier).result()
    with Press(Cache(enabled=False)) as fresh:
        expected = fresh.submit(part(body)).result().to_bytes()
    assert press.submit(part(body)).result().to_bytes() == expected


def test_a_style_sheet_is_read_again_when_its_font_changes():
    css = "@font-face { font-family: Own; src: url(own.ttf) } p { font-family: Own }"
    thin, black = (
        laid_here(part("<p>a", css, {"own.ttf": font_file(f"AlegreyaSans-{name}").read_bytes()}))
        for name in ("Thin", "Black")
    )
    assert [*thin.fonts.values()] != [*black.fonts.values()]


def test_the_cache_gives_the_same_bytes_and_findings_without_a_worker(cache):
    def build(colour="red"):
        body = '<img src="a.png" alt="A"><img src="gone.png" alt=""><img src="b.png" alt="">'
        assets = {"a.png": picture(colour), "b.png": b"not a picture"}
        faulty = part(body + "\U0010fffd", "p { colour: red }", assets, place=Place("art.md", 1))
        before = children()
        with Press(cache) as press:
            results = press.submit_all([faulty, part("<h1>Two</h1>")])
            pdf = join([result.result() for result in results], ABOUT)
            return pdf, press.findings, len(children() - before)

    cold, findings, started = build()
    assert started == 1
    assert sorted((found.code, found.file) for found in findings) == [
        (code, "art.md") for code in ("bad-picture", "ignored-css", "missing-glyph", "refused-url")
    ]
    assert any("U+10FFFD" in found.message for found in findings)
    assert build() == (cold, findings, 0)
    assert build("blue")[0] != cold
    for entry in cache.folder.iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])
    assert build() == (cold, findings, 1)


def test_a_change_to_the_engine_empties_the_cache(cache, monkeypatch):
    for version in ("old", "new"):
        monkeypatch.setattr(press_module, "engine_fingerprint", lambda version=version: version)
        with Press(cache) as press:
            press.submit(part("x")).result()
    assert len(list(cache.folder.iterdir())) == 2


def test_the_calling_process_never_imports_weasyprint_nor_a_worker_the_book(cache, tmp_path):
    (tmp_path / "pydyf.py").write_text("open('ran', 'w')", encoding="utf-8")
    command = script(
        "with Press(Cache()) as p: join([p.submit(part('x')).result()], ABOUT)\nprint(*sys.modules)"
    )
    command.insert(1, "-P")
    run = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path)
    assert "pikepdf" in run.stdout.split()
    assert "weasyprint" not in run.stdout.split()
    assert not (tmp_path / "ran").exists()


def test_a_dead_worker_is_a_refusal_and_the_press_goes_on():
    before = children()
    with Press(Cache(enabled=False)) as press:
        result = press.submit(part(ENDLESS, place=Place("ogres.md")))
        while not result.running():
            wait([result], timeout=0.01)
        wait([result], timeout=0.1)
        for worker in children() - before:
            worker.kill()
        with pytest.raises(Refusal) as refusal:
            result.result()
        assert [(f.code, f.file) for f in refusal.value.findings] == [("worker-died", "ogres.md")]
        assert press.submit(part("x")).result().pages == 1


def test_a_fault_in_the_layout_is_a_refusal(press):
    with pytest.raises(Refusal, match="could not be laid out"):
        press.submit(part("<div>" * 3000)).result()
    assert press.submit(part("after")).result().pages == 1


def test_a_long_lived_press_keeps_neither_failures_nor_all_its_results(press, monkeypatch):
    failed = press.submit(part("<div>" * 3001))
    assert failed.exception()
    assert press.submit(part("<div>" * 3001)) is not failed
    monkeypatch.setattr(press_module, "_RESULTS_KEPT", 1)
    first = press.submit(part("first"))
    wait([first, press.submit(part("second"))])
    assert press.submit(part("first")) is not first


def test_leaving_ends_the_workers_and_frees_whoever_waits():
    before = children()
    with Press(Cache(enabled=False)) as press:
        results = press.submit_all(part(ENDLESS + str(number)) for number in range(6))
        assert 1 <= len(children() - before) <= workers.MOST_WORKERS
    assert not children() - before
    assert not wait(results, timeout=0).not_done


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_no_worker_outlives_its_parent(ending, tmp_path):
    body = (
        "try:\n"
        "    with Press(Cache(False)) as press:\n"
        "        press.submit(part('x')).result()\n"
        "        endless = press.submit(part('<p>The ogre waits.' * 30_000))\n"
        "        print(flush=True)\n"
        "        endless.result()\n"
        "except KeyboardInterrupt: sys.exit(130)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(script(body), **pipes, env=environment, start_new_session=True) as parent:
        parent.stdout.readline()
        started = psutil.Process(parent.pid).children(recursive=True)
        if ending == "ctrl-c":
            os.killpg(parent.pid, signal.SIGINT)
        else:
            parent.kill()
        assert parent.communicate(timeout=20)[1] == b""
    _, left = psutil.wait_procs(started, timeout=3)
    assert started
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)
    if ending == "ctrl-c":
        assert parent.returncode == 130
        assert not list(tmp_path.iterdir())


def test_workers_are_capped_by_memory(monkeypatch):
    small = {"SC_PHYS_PAGES": 300_000, "SC_PAGE_SIZE": 4096}
    monkeypatch.setattr(os, "sysconf", small.get, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    assert workers.worker_limit() == 1
