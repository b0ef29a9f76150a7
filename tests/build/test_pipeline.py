import zipfile

import pytest

from rulepress.build import steps
from rulepress.diagnostics import NOWHERE, warning
from support.books import run, write_book
from support.outputs import built, pdf_words, readable, tree

FILES = {
    "book.yaml": "title: Marsh\n",
    "10-rules.md": "# Rules\n\nPay your guide.\n\n![[guides]]\n\n> [!gm]\n> The weir is rotten.\n",
    "20-duke.md": "# The Duke\n\nHe sleeps in a zinc coffin.\n",
    "tables/guides.csv": "d2,Guide,Fee\n1-2,Reedcutter,4711\n",
    "recipes/crew.yaml": "title: Crew\nfields:\n  guide: '[[guides]]'\n  fee: = guide.fee\n",
}


@pytest.fixture
def book(tmp_path):
    return write_book(tmp_path / "marsh", FILES)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def hide_the_duke(book):
    write_book(book, {"20-duke.md": "---\ngm: true\n---\n" + FILES["20-duke.md"]})


def test_one_number_changes_in_the_pdf_the_site_and_the_handout(book, out):
    def shown():
        page = (out / "players/rules.html").read_text(encoding="utf-8")
        return [pdf_words(out / "players/marsh.pdf"), page, pdf_words(out / "gm/handouts/crew.pdf")]

    built(book, out)
    assert all("4711" in text for text in shown())
    write_book(book, {"tables/guides.csv": FILES["tables/guides.csv"].replace("4711", "5822")})
    built(book, out)
    assert all("5822" in text and "4711" not in text for text in shown())


def test_secrets_are_in_the_gm_edition_only_and_the_build_counts_them(book, out):
    said = built(book, out).stderr
    assert "rotten" in pdf_words(out / "gm/marsh-gm.pdf")
    assert "rotten" not in readable(out / "players")
    assert "Newly public: Rules, The Duke." in said
    assert "Withheld from players: 1 passage, 4 words." in said


def test_a_book_with_no_secrets_has_no_gm_pdf(tmp_path, out):
    built(write_book(tmp_path / "plain", {"a.md": "# A\n\nText."}), out)
    assert (out / "gm/index.html").exists()
    assert [path.name for path in out.rglob("*.pdf")] == ["plain.pdf"]


def test_a_book_of_nothing_but_secrets_builds(tmp_path, out):
    built(write_book(tmp_path / "plain", {"gm/a.md": "# Zinc\n\nText."}), out)
    assert "zinc" not in readable(out / "players")


@pytest.mark.parametrize(
    "options", [(), ("--only", "site"), ("--only", "pdf"), ("--only", "handouts")]
)
def test_a_chapter_made_secret_is_gone_after_any_build(book, out, options):
    built(book, out, "--zip", "--booklet")
    assert "zinc" in readable(out / "players")
    hide_the_duke(book)
    built(book, out, *options)
    assert "zinc" not in readable(out / "players")
    assert "duke" not in readable(out / "players")
    assert not list(out.glob("*.zip"))


def test_a_chapter_made_public_is_announced_once(book, out):
    hide_the_duke(book)
    built(book, out, "--only", "site")
    write_book(book, FILES)
    assert "Newly public: The Duke." in built(book, out, "--only", "site").stderr
    assert "Newly public" not in built(book, out, "--only", "site").stderr


def test_a_partial_build_keeps_a_pdf_that_is_up_to_date(book, out):
    built(book, out)
    before = tree(out / "players")
    built(book, out, "--only", "site")
    assert tree(out / "players") == before


def test_without_pango_the_site_builds_and_the_old_pdf_goes(book, out, monkeypatch):
    built(book, out)
    hide_the_duke(book)
    monkeypatch.setattr(
        steps, "pango_problem", lambda: warning("no-pango", NOWHERE, "No Pango.", "Install it.")
    )
    assert "Install it." in built(book, out).stderr
    assert (out / "players/index.html").exists()
    assert not (out / "players/marsh.pdf").exists()
    assert run("build", book, "-o", out, "--only", "pdf").exit_code == 1


def test_a_broken_book_gets_all_its_errors_and_the_output_is_untouched(book, out):
    built(book, out)
    before = tree(out)
    broken = {
        "book.yaml": "title: Marsh\npaper: a9\n",
        "tables/omens.yaml": "rows:\n  - Hit: 3: 4\n",
        "recipes/crew.yaml": "title: Crew\nfields:\n  level: d4\n  fee: = levle * 2\n",
    }
    result = run("build", write_book(book, broken), "-o", out)
    assert result.exit_code == 1
    assert all(place in result.stderr for place in ("book.yaml:2", "omens.yaml:2", "crew.yaml:4"))
    assert tree(out) == before


def test_strict_fails_on_a_warning_even_when_nothing_has_changed(book, out):
    write_book(book, {"30-more.md": "[[nowhere]]"})
    assert "broken-link" in built(book, out, "--only", "site").stderr
    assert "broken-link" in built(book, out, "--only", "site").stderr
    assert run("build", book, "-o", out, "--only", "site", "--strict").exit_code == 1


def test_a_build_with_nothing_to_do_says_so_but_mends_missing_output(book, out):
    built(book, out)
    before = tree(out)
    assert "Up to date" in built(book, out).stderr
    (out / "players/rules.html").write_bytes(b"")
    assert "Up to date" not in built(book, out).stderr
    assert tree(out) == before


def test_the_zip_is_the_players_folder(book, out):
    built(book, out, "--zip")
    with zipfile.ZipFile(out / "marsh-players.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == tree(out / "players")


def test_a_later_version_gains_notes_and_errata(book, out):
    run("release", "1.0", "--book", book)
    write_book(book, {"tables/guides.csv": FILES["tables/guides.csv"].replace("4711", "5822")})
    run("release", "1.1", "--book", book)
    built(book, out)
    for name in ("marsh.pdf", "marsh-errata.pdf"):
        assert "Reedcutter: fee 4711 → 5822" in pdf_words(out / "players" / name)
    assert "coffin" not in pdf_words(out / "players/marsh-errata.pdf")
    assert 'href="rules.html#guides"' in (out / "players/what-changed.html").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(
    "template",
    [
        "{{ body.__class__.__mro__ }}",
        "{% include '../../outside.txt' %}",
        "{{ 'x' * 10**12 }}",
        "{% if %}",
    ],
)
def test_a_books_template_cannot_run_code_or_read_outside(tmp_path, book, out, template):
    write_book(
        tmp_path, {"outside.txt": "Outside", "marsh/theme/blocks/secret.html": f"\n{template}"}
    )
    result = run("build", book, "-o", out, "--only", "site")
    assert (result.exit_code, "secret.html:2" in result.stderr) == (1, True)
    assert not (out / "players").exists()


def test_players_get_no_download_that_can_hold_a_secret(book, out):
    names = "[Map.txt, gm/key.txt, 10-rules.md, tables/plots.csv]"
    files = {"art/map.txt": "Fen", "gm/key.txt": "Zinc", "tables/plots.csv": "Plot,GM\nA,Zinc\n"}
    built(write_book(book, files | {"book.yaml": f"downloads: {names}"}), out, "--only", "site")
    assert list(tree(out / "players/downloads")) == ["map.txt"]
    assert len(tree(out / "gm/downloads")) == 4
