import json

from support.books import run, write_book

SHEET = "d2,Thing\n1,{}\n2,Dust\n"
BOOK = {
    "book.yaml": "handouts: [guides, ordered]",
    "a.md": "![[placed]]",
    "recipes/guides.yaml": "fields: {gift: '[[rolled]]'}",
    "tables/placed.csv": SHEET.format("Jet"),
    "tables/ordered.csv": SHEET.format("Jet"),
    "tables/rolled.csv": SHEET.format("[[deeper]]"),
    "tables/deeper.csv": SHEET.format("[[wolf]]"),
    "creatures/wolf.yaml": "hd: 2",
    "tables/spare.csv": SHEET.format("Kraken [[under-spare]]"),
    "tables/under-spare.csv": SHEET.format("Siren"),
    "gm/creatures/lich.yaml": "hd: 9",
}


def test_data_that_nothing_uses_gets_a_note(tmp_path):
    result = run("check", write_book(tmp_path, BOOK), "--json")
    assert result.exit_code == 0
    assert {(f["code"], f["hint"]) for f in json.loads(result.stdout)} == {
        ("unused-file", f"Write ![[{name}]] where it belongs.")
        for name in ("spare", "under-spare", "lich")
    }


def test_it_is_printed_for_the_gm_alone(tmp_path):
    run("build", write_book(tmp_path / "book", BOOK), "--only", "site", "-o", tmp_path / "out")
    page = (tmp_path / "out/gm/unplaced.html").read_text(encoding="utf-8")
    assert all(word in page for word in ("Kraken", "Siren", "Lich"))
    assert "Wolf" not in page
    public = b"".join(p.read_bytes() for p in (tmp_path / "out/players").rglob("*") if p.is_file())
    assert b"Kraken" not in public
    assert b"Lich" not in public
