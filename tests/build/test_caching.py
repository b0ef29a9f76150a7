"""A cached build gives the same bytes as a cold one."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from rulepress.cache import Cache, digest
from support.books import ROOT, write_book
from support.outputs import built, tree


def picture(shade):
    saved = io.BytesIO()
    Image.new("RGB", (40, 30), (shade, 0, 0)).save(saved, "PNG")
    return saved.getvalue()


def sources(n):
    return {
        "a.md": "# A\n\nSee [[B]].\n\n" + "A rule of the road. " * 150 * n,
        "b.md": f"# B\n\n![[gear]]\n\n![A map](map.png)\n\nRoom {n}.",
        "tables/gear.csv": f"Item,Cost\nAwl,{n}\n",
        "map.png": picture(n * 50),
        "theme/print.css": f"p {{ color: #00{n} }}",
        "book.yaml": f"title: T\naccent: '#{n}00'\n",
    }


def published(out):
    return tree(out / "players"), tree(out / "gm")


@settings(max_examples=2, phases=[Phase.generate])  # shrinking would take minutes
@given(st.permutations(list(sources(1))))
def test_whatever_is_edited(names):
    with tempfile.TemporaryDirectory() as scratch:
        book, warm, cold = (Path(scratch, name) for name in ("book", "warm", "cold"))
        built(write_book(book, sources(1)), warm)
        for name in names:
            before = published(warm)
            built(write_book(book, {name: sources(2)[name]}), warm)
            built(book, cold, "--no-cache")
            assert before != published(warm) == published(cold)


def test_when_rulepress_itself_is_edited(tmp_path):
    copy = tmp_path / "rulepress"
    for folder in ("src", "templates", "generators"):
        shutil.copytree(ROOT / folder, copy / folder)
    book = write_book(tmp_path / "book", {"a.md": "> [!note]\n> Mind the step."})

    def build(out, *options):
        command = [sys.executable, "-m", "rulepress", "build", book, "-o", tmp_path / out, *options]
        subprocess.run(
            command,
            env=os.environ | {"PYTHONPATH": str(copy / "src")},
            check=True,
            capture_output=True,
        )
        return published(tmp_path / out)

    before = build("warm")
    (copy / "templates/blocks/callout.html").write_text(
        "<div>Edited {{ body }}</div>", encoding="utf-8"
    )
    assert before != build("warm") == build("cold", "--no-cache")


def test_a_damaged_cache_is_rebuilt_silently(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    book = write_book(tmp_path / "book", sources(1))
    built(book, tmp_path / "first")
    entries = list((tmp_path / "cache").iterdir())
    for index, entry in enumerate(entries):
        entry.write_bytes(entry.read_bytes()[:-1] if index % 2 else b"")
    assert "warning" not in built(book, tmp_path / "second").stderr
    assert entries
    assert published(tmp_path / "first") == published(tmp_path / "second")


def test_the_cache_drops_what_was_used_longest_ago_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(write_book(tmp_path, {"mine.txt": "x" * 5000})))
    cache, keys = Cache(), [digest(str(n)) for n in range(4)]
    for age, key in enumerate(keys):
        cache.put(key, bytes(1000))
        os.utime(tmp_path / key, (age, age))
    cache.get(keys[0])
    cache.prune(most_bytes=2500)
    assert {path.name for path in tmp_path.iterdir()} == {keys[0], keys[3], "mine.txt"}
