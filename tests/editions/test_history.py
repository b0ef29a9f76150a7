import json
import shutil
from pathlib import Path

import pytest

from rulepress.book.inlines import plain_text
from rulepress.book.walk import all_blocks, own_text
from rulepress.build.editions import open_editions
from rulepress.editions import errata
from rulepress.read.folder import BookReader
from support.books import EXAMPLES, run, write_book

FORMAT_1 = Path(__file__).parent / "format-1"


def text_of(chapters):
    blocks = all_blocks(block for chapter in chapters for block in chapter.blocks)
    return "\n".join(plain_text(content) for block in blocks for content in own_text(block))


def notes(folder, audience="players"):
    edition = getattr(open_editions(BookReader(folder)), audience)
    return [chapter for chapter in edition.chapters if chapter.role == "changes"]


def release(folder, version, text, *options):
    write_book(folder, {"rules.md": text})
    return run("release", version, "--book", folder, *options)


def test_release_sets_the_version_and_keeps_the_rest_of_book_yaml(tmp_path):
    write_book(tmp_path, {"book.yaml": b"# Ours\r\nVersion: 0.9  # soon\r\ntitle: T\r\n"})
    release(tmp_path, "1.10", "A rule.")
    assert (
        tmp_path / "book.yaml"
    ).read_bytes() == b'# Ours\r\nVersion: "1.10"  # soon\r\ntitle: T\r\n'


def test_an_edition_is_overwritten_only_with_amend(tmp_path):
    release(tmp_path, "1.0", "First rule.", "--note", "Hello.")
    refused = release(tmp_path, "1.0", "Second rule.")
    assert (refused.exit_code, "--amend" in refused.stderr) == (1, True)
    assert "First" in (tmp_path / "editions/1.0.json").read_text(encoding="utf-8")
    release(tmp_path, "1.0", "Second rule.", "--amend")
    record = json.loads((tmp_path / "editions/1.0.json").read_bytes())
    assert (record["players"][0]["rules"], record["note"], record["number"]) == (
        ["Second rule."],
        "Hello.",
        1,
    )


@pytest.mark.parametrize("version", ["../1", "a/b", "", "1:0", 'x"y'])
def test_a_version_must_be_able_to_name_a_file(tmp_path, version):
    assert release(tmp_path, version, "A rule.").exit_code == 1
    assert [path.name for path in tmp_path.iterdir()] == ["rules.md"]


def test_each_version_is_compared_with_the_one_before(tmp_path):
    release(tmp_path, "1.9", "A torch costs 1 coin.")
    assert notes(tmp_path) == []
    release(tmp_path, "1.10", "A torch costs 2 coin.")
    release(tmp_path, "2.0", "A torch costs 3 coin.", "--note", "Inflation. ||The duke did it.||")
    latest, earlier = notes(tmp_path)
    assert (latest.title, earlier.title) == ("What changed in 2.0", "What changed in 1.10")
    assert "2 → 3" in text_of([latest])
    assert "1 → 2" in text_of([earlier])
    assert "Inflation." in text_of([latest])
    assert "duke" not in text_of([latest])


def test_earlier_notes_drop_what_has_since_become_secret(tmp_path):
    base = "# Rules\n\nA torch costs 1 coin.\n\n"
    release(tmp_path, "1", base)
    release(tmp_path, "2", base + "Silver harms the duke.\n\n## Crypts\n\nDeep.")
    release(tmp_path, "3", base + "::: gm\nSilver harms the duke.\n\n## Crypts\n\nDeep.\n:::")
    assert "duke" in text_of(notes(tmp_path, "gm"))
    shown = text_of(notes(tmp_path))
    assert "duke" not in shown
    assert "Crypts" not in shown
    assert "removed: 2." in shown


def test_errata_hold_new_sections_in_full_and_no_unchanged_rule(tmp_path):
    release(tmp_path, "1", "# Rules\n\nOld rule.")
    release(tmp_path, "2", "# Rules\n\nOld rule.\n\n## Hats\n\nEveryone may wear a hat.")
    sheet = text_of(errata(open_editions(BookReader(tmp_path)).players).chapters)
    assert "Everyone may wear a hat." in sheet
    assert "Old rule" not in sheet


@pytest.mark.parametrize(
    "damage", ['{"format": 99}', '{"format": 1', '{"format": 1, "players": 3}']
)
def test_a_damaged_or_later_record_is_an_error(tmp_path, damage):
    write_book(tmp_path, {"a.md": "A", "editions/1.0.json": damage})
    (finding,) = json.loads(run("check", tmp_path, "--json").stdout)
    assert (finding["code"], finding["file"]) == ("bad-edition", "editions/1.0.json")


def test_a_book_recorded_in_format_1_still_opens_whole(tmp_path):
    """Never record this fixture again: it stands for the books that users have stored."""
    book = shutil.copytree(FORMAT_1, tmp_path / "book")
    for audience in ("gm", "players"):
        assert json.loads(run("changes", "--book", book, "--json", "--for", audience).stdout) == []
    table = book / "tables/lamps.csv"
    table.write_bytes(table.read_bytes().replace(b"Rushlight,1", b"Rushlight,2"))
    assert "Rushlight: cost 1 → 2" in run("changes", "--book", book).stdout


def test_the_necrocarcerus_notes_cover_the_authors_own_list():
    shown = text_of(notes(EXAMPLES / "necrocarcerus")).lower()
    topics = (
        "hirelings, note-taker, modifiers, prime attribute, hit points, social combat, spell failure, area, book,"
        " cleaning kit, coffee pot, food, lodging, poisons, servants, services, alignment, expertise, hats, nepenthe, obol"
    )
    assert [topic for topic in topics.split(", ") if topic not in shown] == []
    assert "heavy → medium" in shown
