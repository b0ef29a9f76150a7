import os
import shutil
import subprocess

import pytest

from rulepress.book.settings import PAPERS, THEMES
from rulepress.cache import Cache
from rulepress.pdf import Press
from support.audit import audit
from support.books import EXAMPLES, edition_of, run, shared_book, write_book
from support.printing import Printed, print_book, with_settings
from support.prose import mixed_book, prose

NAMES = ("necrocarcerus", "guild-dogs")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", NAMES)
def test_an_example_passes_the_audit(press, name, paper, theme):
    edition = with_settings(edition_of(EXAMPLES / name), paper=paper, theme=theme)
    assert audit(print_book(edition, press)[""], edition) == []


@pytest.mark.parametrize("audience", ["players", "gm"])
@pytest.mark.parametrize("name", NAMES)
def test_an_example_is_small_and_prints_with_no_finding(name, audience):
    edition = edition_of(EXAMPLES / name, audience)
    with Press(Cache()) as press:
        pdf = print_book(edition, press)[""]
        assert press.findings == []
    assert len(pdf) < 350_000
    assert audit(pdf, edition) == []


def test_the_examples_and_a_mixed_book_are_pdf_ua(press, tmp_path):
    verapdf = shutil.which("verapdf")
    if not verapdf and not os.environ.get("CI"):
        pytest.skip("veraPDF is not installed")
    folders = [EXAMPLES / name for name in NAMES] + [write_book(tmp_path / "mixed", mixed_book(1))]
    for folder in folders:
        for audience in ("players", "gm"):
            edition = with_settings(
                edition_of(folder, audience), index=True, url="https://example.org"
            )
            for ending, pdf in print_book(edition, press).items():
                (tmp_path / f"{folder.name}-{audience}{ending}.pdf").write_bytes(pdf)
    files = sorted(tmp_path.glob("*.pdf"))
    command = [verapdf, "--flavour", "ua1", "--format", "text", "--verbose", *files]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert report.count("PASS ") == len(files), report


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_book_passes_the_audit(printed, seed):
    settings = f"paper: {PAPERS[seed % 4]}\ntheme: {THEMES[seed % 3]}\n"
    assert printed(mixed_book(seed) | {"book.yaml": settings}).pages


@pytest.mark.parametrize("css", ["html { font-size: 11pt }", "h2 { break-before: page }"])
def test_a_generated_book_with_its_own_css_passes_the_audit(printed, css):
    assert printed(mixed_book(20) | {"theme/print.css": css, "book.yaml": "paper: a4"}).pages


@pytest.mark.parametrize(
    "theme",
    [
        {"theme/print.css": "html { font: 8pt/10pt Spectral }"},
        {"theme/print.css": "html { font: 12pt/15pt Spectral }"},
        {"book.yaml": "paper: a4\ntext_font: Alegreya Sans"},
    ],
)
def test_pages_stay_full_in_other_type(printed, theme):
    book = printed({"a.md": prose(80), "book.yaml": "paper: a4"} | theme)
    lowest = [max(w.bottom for w in page.words if w.bottom < 800) for page in book.pages[1:-1]]
    assert min(lowest) > 680


def test_mausritter_is_compact_and_legible(press):
    edition = with_settings(edition_of(shared_book("mausritter"), "players"), paper="a4")
    pdf = print_book(edition, press)[""]
    book = Printed(pdf)
    assert audit(pdf, edition) == []
    assert len(book.pages) <= 32
    for word in ("resilience", "Beetleherd"):  # in the text, and in a table
        assert next(page for page in book.pages if word in page.text).type_size(word) >= 9.5


def test_a_font_that_is_not_installed_is_reported(tmp_path):
    write_book(
        tmp_path, {"a.md": "A.", "book.yaml": "text_font: Alegreya Sans\nheading_font: Garamnod"}
    )
    said = run("build", tmp_path, "-o", tmp_path / "out", "--only", "pdf").stderr
    assert ("“Garamnod”" in said, "Alegreya" in said) == (True, False)


def test_cairn_passes_the_audit(press):
    edition = edition_of(shared_book("cairn"), "players")
    assert audit(print_book(edition, press)[""], edition) == []


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        ("em { display: none }", "is lost"),
        ("em::after { content: ' twice' }", "more times"),
        ("em { position: relative; left: -40pt }", "outside the margins"),
        ("em { position: relative; top: 12pt }", "overlaps"),
        ("h2 { break-after: page }", "stranded"),
        (".folio { display: none }", "wrong folio"),
    ],
)
def test_the_audit_finds_a_fault(press, tmp_path, css, fault):
    text = f"# Rules\n\n*Lantern* {prose(9)}## Light\n\n{prose(9, 1)}"
    files = {"rules.md": text, "book.yaml": "paper: a5", "theme/print.css": css}
    edition = edition_of(write_book(tmp_path, files))
    assert any(fault in found for found in audit(print_book(edition, press)[""], edition))
