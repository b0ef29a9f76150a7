"""Saved web pages."""

import base64
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress import limits
from rulepress.diagnostics import Place
from rulepress.importing.pictures import Pictures
from rulepress.importing.web import read_page
from rulepress.render.markdown import to_markdown
from support.books import edition_of, write_book
from support.importing import imported, png

TEXT = "The ferry crosses twice a day, unless the river is high."


@pytest.mark.parametrize(
    "body",
    [
        f"<header><h1>Blog</h1></header><nav>Home</nav><article><h1>Ferries</h1><p>{TEXT}<div id=comments>Nice!</div></article><aside>Tags</aside>",
        f"<h1>Blog</h1><h3 class='post-title'>Ferries</h3><div class='post-body'>{TEXT}</div><div class=sidebar>Archive</div>",
        f"<div>Log in</div><h1>Ferries</h1><main><p id=x>{TEXT}</p><script>track()</script></main><footer>Legal</footer>",
        f"<title>Ferries</title><body class='dm-sans'><nav>Home</nav>{TEXT}<!-- draft --><footer>Legal</footer>",
    ],
)
def test_the_article_comes_without_the_site(tmp_path, body):
    assert imported(tmp_path, "a.html", body)[0] == f"# Ferries\n\n{TEXT}\n"


def test_a_teaser_is_not_taken_for_the_article(tmp_path):
    text, _ = imported(tmp_path, "a.html", f"<div>{TEXT * 3}</div><article>More</article>")
    assert TEXT in text


def test_tables_links_and_typed_lists(tmp_path):
    page = """<link rel=canonical href="https://example.org/rules/a"><table><tr><td>
        <h2 id=Fish_list>Fish</h2><table><tr><td>Fish<td>Cost<tr><td>Eel<td>2</table>
        <p>See <a href="b">boats</a>, <a href="#Fish_list">fish</a>, <a href="javascript:x()">this</a>.
        <p><span style="font-weight: bold">Roll a d2:</span><br>1. Sun<br>2. Rain</table>"""
    text, _ = imported(tmp_path, "a.htm", page)
    assert "| Fish | Cost |\n|---|---|\n| Eel | 2 |" in text
    assert "See [boats](https://example.org/rules/b), [fish](#fish-list), this." in text
    assert "**Roll a d2:**\n\n| d2 |  |\n|---|---|\n| 1 | Sun |\n| 2 | Rain |" in text
    assert not edition_of(tmp_path / "book").findings


def test_what_the_page_hides_stays_hidden(tmp_path):
    page = f"<p>{TEXT} <span hidden>hush1</span><div class=spoiler><article>hush2 {TEXT}</article></div><details><summary>GM only</summary>hush3</details>"
    text, _ = imported(tmp_path, "a.html", page)
    public = to_markdown(edition_of(tmp_path / "book", "players").chapters[0].blocks)
    assert (text.count("hush"), public) == (3, f"{TEXT}\n")


def test_pictures_come_only_from_the_saved_folder_or_the_page(tmp_path):
    outside = {"outside.png": png("blue"), "other/a.png": png("blue")}
    write_book(
        tmp_path, outside | {"My page-Dateien/a b": png(), "My page-Dateien/notes.png": "text"}
    )
    sources = [
        "./My%20page-Dateien/a%20b",
        "data:image/png;base64," + base64.b64encode(png("green")).decode(),
    ]
    sources += [*outside, "My page-Dateien/../outside.png", "My page-Dateien/notes.png", "data:,x"]
    sources += [
        tmp_path / "outside.png",
        (tmp_path / "outside.png").as_uri(),
        "https://example.invalid/a.png",
    ]
    page = "".join(f'<p><img src="{source}" alt="A map">' for source in sources)
    text, result = imported(tmp_path, "My page.html", page)
    saved = sorted((tmp_path / "book/my-page-pictures").iterdir())
    assert [path.read_bytes() for path in saved] == [png(), png("green")]
    assert (text.count("!["), text.count("A map")) == (2, len(sources))
    assert "[A map](https://example.invalid/a.png)" in text
    assert "is left out" in result.stderr


@pytest.mark.parametrize(
    ("link", "target"), [("a_files/a.png", "other/a.png"), ("a_files", "other")]
)
def test_a_link_out_of_the_saved_folder_is_not_followed(tmp_path, link, target):
    write_book(tmp_path, {"other/a.png": png()})
    (tmp_path / link).parent.mkdir(exist_ok=True)
    try:
        (tmp_path / link).symlink_to(tmp_path / target)
    except OSError:
        pytest.skip("this system makes no links")
    assert imported(tmp_path, "a.html", 'Text.<img src="a_files/a.png">')[0] == "# A\n\nText.\n"


def test_too_many_bytes_of_pictures_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 500)
    write_book(tmp_path, {"a_files/a.png": png()})
    assert (
        "error[limit]" in imported(tmp_path, "a.html", '<img src="a_files/a.png">' * 20)[1].stderr
    )


@pytest.mark.parametrize("page", ["<div>" * 100_000, "<blockquote>" * 60, "<font>" * 3000], ids=len)
def test_deep_nesting_is_refused(tmp_path, page):
    text, result = imported(tmp_path, "a.html", page + "Text.")
    assert text is None
    assert "error[limit]" in result.stderr


TAGS = [
    "p",
    "div",
    "b",
    "i",
    "table",
    "tr",
    "td",
    "th",
    "ul",
    "li",
    "h2",
    "br",
    "pre",
    "dl",
    "dt",
    "dd",
    "a href=#x",
    "span hidden",
]


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "/"]), st.sampled_from(TAGS), st.booleans()), max_size=20
    )
)
def test_no_page_loses_a_word(parts):
    page = "".join(
        f"<{end}{tag}>{f' word{n}x ' * has_word}" for n, (end, tag, has_word) in enumerate(parts)
    )
    text = to_markdown(read_page(page, Path("a.html"), Place(), Pictures("p", Place(), []), []))
    assert all(f"word{n}x" in text for n, part in enumerate(parts) if part[2])
