import pytest

from rulepress.read.folder import read_book
from support.books import write_book


def read(tmp_path, text):
    book, findings = read_book(write_book(tmp_path, {"book.yaml": text, "a.md": "A"}))
    return book.settings, findings


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("Author: The table", "authors", ("The table",)),
        ("title: Room #3", "title", "Room #3"),
        ("language: no", "language", "no"),
        ("Lang: German", "language", "de"),
        ("language: pt_br", "language", "pt-BR"),
        ("paper: US Letter", "paper", "letter"),
        ("language: en-US", "paper", "letter"),
        ("theme: Large Print", "theme", "large-print"),
        ("accent: #8A1C1C", "accent", "#8a1c1c"),
        ("accent: teal", "accent", "#008080"),
        ("binding margin: 1,5 cm", "binding_margin", 15),
        ("url: example.org/rules", "url", "https://example.org/rules"),
    ],
)
def test_settings_as_people_type_them(tmp_path, text, name, value):
    settings, findings = read(tmp_path, text)
    assert (getattr(settings, name), findings) == (value, [])


@pytest.mark.parametrize(("place", "paper"), [("en_US.UTF-8", "letter"), ("de_DE.UTF-8", "a4")])
def test_paper_follows_the_locale(tmp_path, monkeypatch, place, paper):
    monkeypatch.setenv("LC_ALL", place)
    assert read(tmp_path, "")[0].paper == paper


def test_every_bad_setting_is_reported_with_its_line(tmp_path):
    text = "titel: X\npaper: a3\naccent: 'red;}'\nurl: 'javascript:alert(1)'\nbinding_margin: 3 cubits\n"
    _, findings = read(tmp_path, text)
    assert [(f.severity, f.line) for f in findings] == [
        ("warning", 1),
        *(("error", n) for n in (2, 3, 4, 5)),
    ]
    assert "“title”" in findings[0].hint
    assert "a4, letter, a5, digest" in findings[1].hint
