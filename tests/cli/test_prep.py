import re
from datetime import date

import pypdfium2 as pdfium

from support.books import run, write_book
from support.handouts import sheets_of

BOOK = {
    "rules.md": "# Rules\n\nText.",
    "recipes/guards.yaml": "fields:\n  name: Guard {d1000000}\n  morale: 3d6\n",
    "book.yaml": """
        handouts:
          - {recipe: guards, name: roster, seed: 4}
          - {recipe: guards, name: notice, seed: 4, audience: players}
          - {recipe: guards, name: night-shift, seed: 5, layout: cards}
        """,
}


def prep(folder, *options):
    result = run("prep", write_book(folder / "book", BOOK), "-o", folder / "out", *options)
    assert result.exit_code == 0, result.stderr
    return (folder / result.stdout.strip()).read_bytes()


def guards(packet):
    return [re.findall(r"Guard \d+", sheet.text) for sheet in sheets_of(packet)]


def test_a_packet_has_every_handout_under_a_bookmark(tmp_path):
    packet = prep(tmp_path)
    marks = pdfium.PdfDocument(packet).get_toc()
    assert [(mark.get_title(), mark.get_dest().get_index()) for mark in marks] == [
        ("Roster", 0),
        ("Notice", 1),
        ("Night shift", 2),
    ]
    roster, notice, night_shift = guards(packet)
    assert len(roster) == 6 and roster == notice != night_shift


def test_packets_are_fresh_and_kept_unless_the_seed_is_given(tmp_path):
    first, second = prep(tmp_path), prep(tmp_path)
    assert guards(first) != guards(second)
    seed = re.search(r"Seed (\S+)", sheets_of(first)[0].text)[1]
    assert prep(tmp_path, "--seed", seed) == first
    today = date.today().isoformat()
    kept = {path.name: path.read_bytes() for path in (tmp_path / "out/gm/packets").iterdir()}
    assert kept == {f"{today}.pdf": first, f"{today}-2.pdf": second, f"{today}-3.pdf": first}


def test_a_book_with_no_handouts_says_how_to_add_one(tmp_path):
    result = run("prep", write_book(tmp_path, {"rules.md": "# Rules"}), "-o", tmp_path / "out")
    assert result.exit_code == 1 and "recipes/" in result.stderr
    assert not (tmp_path / "out").exists()
