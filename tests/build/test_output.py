import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rulepress.read.files import MANIFEST
from support.books import EXAMPLES, run, write_book
from support.outputs import built, tree

SITE = ("--only", "site")
# Ends the process with no clean-up, just before its nth change to the disk.
KILLED_BUILD = """
import os, sys
from rulepress.cli import main
left = int(sys.argv.pop(1))
def kill(event, arguments):
    global left
    if event in ("os.rename", "os.remove") and sys.argv[4] in str(arguments):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(kill)
main()
"""


@pytest.fixture
def book(tmp_path):
    return write_book(tmp_path / "book", {"a.md": "# A\n\nFirst.", "b.md": "# B\n\nSoon secret."})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def published(out):
    return {name: data for name, data in tree(out).items() if not name.startswith(".")}


def test_stale_files_go_and_the_users_own_stay(book, out):
    built(book, out, *SITE)
    own = {"players/CNAME": "rules.example", "players/.git/HEAD": "ref", "gm/mine.pdf": "x"}
    write_book(out, own)
    (book / "b.md").unlink()
    built(book, out, *SITE)
    assert not (out / "players/b.html").exists()
    assert all((out / name).read_text(encoding="utf-8") == text for name, text in own.items())


def test_a_file_that_no_build_wrote_is_not_overwritten(book, out):
    write_book(out, {"players/index.html": "Mine"})
    result = run("build", book, "-o", out, *SITE)
    assert (result.exit_code, published(out)) == (1, {"players/index.html": b"Mine"})


def test_a_manifest_cannot_name_files_outside_the_output(book, out):
    built(book, out, *SITE)
    manifest = json.loads((out / MANIFEST).read_bytes())
    for path in ("../book/a.md", "players/../../book/a.md", str(book / "a.md")):
        manifest["files"][path] = ["site", "", 0, ""]
    (out / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
    built(book, out, *SITE, "--no-cache")
    assert (book / "a.md").exists()


@pytest.mark.parametrize(
    ("source", "folder"),
    [("book", "book"), ("book", "book/gm"), ("book/gm", "book"), ("book", "book/tables")],
)
def test_an_output_folder_among_the_sources_is_refused(tmp_path, book, source, folder):
    write_book(book, {"gm/c.md": "C"})
    before = tree(book)
    result = run("build", tmp_path / source, "-o", tmp_path / folder, *SITE)
    assert (result.exit_code, "unsafe-output" in result.stderr, tree(book)) == (1, True, before)


def test_output_inside_the_book_is_not_read_back(book):
    built(book, book / "public", *SITE)
    assert "Up to date" in built(book, book / "public", *SITE).stderr


@pytest.mark.parametrize("changes_allowed", [0, 1, 2, 3, 4, 6, 9, 13])
def test_killed_at_any_point_files_are_whole_and_the_next_build_is_right(
    tmp_path, book, out, changes_allowed
):
    built(book, out, *SITE)
    old = published(out)
    write_book(book, {"a.md": "# A\n\nSecond.", "b.md": "---\ngm: true\n---\nSecret.", "c.md": "C"})
    built(book, tmp_path / "whole", *SITE)
    new = published(tmp_path / "whole")
    command = [sys.executable, "-c", KILLED_BUILD, changes_allowed, "build", book, "-o", out, *SITE]
    assert subprocess.run(list(map(str, command)), capture_output=True).returncode == 9
    left = published(out)
    assert all(data in (old.get(name), new.get(name)) for name, data in left.items())
    assert "players/b.html" not in left or left == old
    (book / "c.md").unlink()
    built(book, out, *SITE)
    built(book, tmp_path / "fresh", *SITE)
    assert tree(out) == tree(tmp_path / "fresh")


def test_a_full_disk_leaves_the_output_as_it_was(book, out, monkeypatch):
    built(book, out, *SITE)
    before = tree(out)
    write_book(book, {"a.md": "# A\n\nSecond."})

    def full(path, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))

    monkeypatch.setattr(Path, "write_bytes", full)
    result = run("build", book, "-o", out, *SITE)
    assert (result.exit_code, "Free some space" in result.stderr, tree(out)) == (1, True, before)


def test_a_pdf_held_open_gets_a_clear_message_before_anything_changes(book, out, monkeypatch):
    built(book, out)
    write_book(book, {"a.md": "# A\n\nSecond."})
    before, plain_open = tree(out), Path.open

    def as_on_windows(path, mode="r", *arguments, **options):
        if path.suffix == ".pdf" and "+" in mode:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return plain_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", as_on_windows)
    result = run("build", book, "-o", out)
    assert (result.exit_code, tree(out)) == (1, before)
    assert "book.pdf" in result.stderr
    assert "PDF viewer" in result.stderr


def start(*arguments, **options):
    command = [sys.executable, "-m", "rulepress", "build", *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **options)


def test_two_builds_at_once_give_what_one_does(tmp_path, book, out):
    builds = [start(book, "-o", out, "--no-cache") for _ in range(2)]
    said = [build.communicate(timeout=300)[1] for build in builds]
    assert [build.returncode for build in builds] == [0, 0], said
    built(book, tmp_path / "alone")
    assert published(out) == published(tmp_path / "alone")


@pytest.mark.skipif(os.name == "nt", reason="sends a signal to a process group")
def test_ctrl_c_ends_a_build_cleanly(tmp_path, out):
    cache = tmp_path / "cache"
    environment = os.environ | {"RULEPRESS_CACHE": str(cache)}
    build = start(EXAMPLES / "guild-dogs", "-o", out, env=environment, start_new_session=True)
    while build.poll() is None and not cache.exists():  # until the first part is laid out
        time.sleep(0.02)
    os.killpg(build.pid, signal.SIGINT)
    said = build.communicate(timeout=120)[1]
    assert (build.returncode, said.strip(), out.exists()) == (1, "Aborted!", False)
    with pytest.raises(ProcessLookupError):
        os.killpg(build.pid, 0)
