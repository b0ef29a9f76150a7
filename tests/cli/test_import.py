"""`rulepress import`: where it writes, and what it says."""

import pytest

from rulepress import limits
from support.books import edition_of, run, write_book
from support.importing import imported

TEXT = "Flüsse\n\nDie Fähre fährt täglich, außer bei Hochwasser.\n\nFische, W4: 1) Äsche 2) Hecht 3) Döbel 4) Stör\n"


def test_it_says_what_it_wrote_and_found(tmp_path):
    text, result = imported(tmp_path, "Meine Flüsse.TXT", TEXT)
    assert text.startswith("# Flüsse\n\nDie Fähre")
    assert str(tmp_path / "book" / "meine-flüsse.md") in result.stdout
    assert result.stdout.split()[-6:] == ["line", "7", "d4", "4", "rows", "Fische"]


def test_the_book_is_the_current_folder_and_nothing_is_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(
        write_book(tmp_path, {"a.txt": TEXT, "A.md": "Mine", "a-2-pictures/1.png": "Mine"})
    )
    assert "Wrote a-3.md" in run("import", "a.txt").stdout
    assert (tmp_path / "A.md").read_text("utf-8") == "Mine"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding(tmp_path, encoding):
    assert (
        "| 4 | Stör |"
        in imported(tmp_path, "a.txt", TEXT.replace("\n", "\r\n").encode(encoding))[0]
    )


@pytest.mark.parametrize("name", ["gm/plot.txt", "GM notes.txt"])
def test_the_gms_files_stay_the_gms(tmp_path, name):
    write_book(tmp_path, {name: TEXT, "open.md": "Open."})
    assert "for the GM alone" in run("import", tmp_path / name, "--book", tmp_path).stdout
    assert [chapter.file for chapter in edition_of(tmp_path, "players").chapters] == ["open.md"]


def test_a_readme_becomes_a_chapter(tmp_path):
    write_book(tmp_path, {"book/z.md": "Other."})
    imported(tmp_path, "README.txt", TEXT)
    assert len(edition_of(tmp_path / "book").chapters) == 2


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("a.doc", "x", "save it as .docx"),
        ("a.odt", "x", "save it as .docx"),
        ("a.pdf", "x", "copy its text"),
        ("a.csv", "x", "tables folder"),
        ("a.md", "x", "needs no import"),
        ("a.png", "x", "plain text (.txt)"),
        ("a.txt", " \n", "no text"),
        ("a.txt", bytes(range(256)) * 4, "not plain text"),
    ],
)
def test_other_files_get_advice_and_nothing_is_written(tmp_path, name, content, advice):
    _, result = imported(tmp_path, name, content)
    assert result.exit_code == 1
    assert advice in result.stderr
    assert not (tmp_path / "book").exists()


def test_a_missing_file_and_a_book_that_is_a_file(tmp_path):
    assert "is not a file" in run("import", tmp_path / "a.txt").stderr
    write_book(tmp_path, {"a.txt": TEXT})
    assert run("import", tmp_path / "a.txt", "--book", tmp_path / "a.txt").exit_code == 1


@pytest.mark.parametrize(
    ("limit", "text"),
    [("TEXT_FILE_BYTES", "a" * 200), ("TEXT_FILE_BYTES", "*" * 90), ("TABLE_CELLS", "a\tb\n" * 60)],
)
def test_limits(tmp_path, monkeypatch, limit, text):
    monkeypatch.setattr(limits, limit, 100)
    chapter, result = imported(tmp_path, "a.txt", text)
    assert chapter is None
    assert "error[limit]" in result.stderr
