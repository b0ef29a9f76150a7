import sys

import pytest

from rulepress import limits
from rulepress.book.inlines import Image, Link, plain_text
from rulepress.book.settings import Settings
from rulepress.book.walk import all_inlines
from rulepress.diagnostics import Place
from rulepress.read.markdown import parse_inlines
from rulepress.read.markdown.html import read_html
from support.markdown import parse, sketch, sketch_text


def test_links_pictures_and_rows_know_their_lines():
    text = """---
title: a
---
one [4](a)
`two` %% a
b %% *[[6]]*
![7](b.png)

> - x
>   ||y
>   [[11]]||

| a |
|-|
| [[15]] |

```gm
[[18]]
```
<p>
<img src="c.png" alt="21">
"""
    blocks = parse(text)[0].blocks
    nodes = [node for node in all_inlines(blocks) if isinstance(node, Link | Image)]
    named = [int(n.alt if isinstance(n, Image) else sketch_text(n.content)) for n in nodes]
    assert [node.place.line for node in nodes] == named == [4, 6, 7, 11, 15, 18, 21]
    assert (blocks[2].place.line, blocks[2].rows[0].line) == (13, 15)


def test_columns_keep_their_alignment():
    (table,) = parse("|a|b|c|d|\n|-|:-|:-:|-:|\n|1|2|3|4|")[0].blocks
    assert [column.align for column in table.columns] == ["", "left", "center", "right"]


def test_a_vault_breaks_lines_and_drops_trailing_tags():
    document, _ = parse("one<br>\ntwo #Rules\nthree #3", line_breaks=True)
    assert sketch(document.blocks) == "p: one⏎two⏎three #3\n"


@pytest.mark.parametrize(
    ("text", "published"),
    [
        ("---\ntitle: Rafts\npublish: true\n...\n", True),
        ('+++\ntitle = "Rafts"\n+++\n', None),
        ("```metadata\ntitle: Rafts\n```\n", None),
    ],
)
def test_front_matter(text, published):
    document, findings = parse(text + "Text")
    assert (document.front_matter["title"], document.published) == ("Rafts", published)
    assert (sketch(document.blocks), document.secret, findings) == ("p: Text\n", False, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" 1. plain - text ", "1. plain - text"),
        ("# *a* [[b]] ![[c]]", "# em(a) wiki(b → b) wiki(c → c)"),
        ("a ||b|| %% c\nd %% e<br>f", "a SecretText(b) e⏎f"),
        ("a ||b", "a SecretText(b)"),
        ("a {.gm}", "SecretText(a)"),
        ("<p>a</p><div class='gm'>b</div>", "aSecretText(⏎b)"),
    ],
)
def test_a_cell_is_running_text(text, expected):
    assert sketch_text(parse_inlines(text, Place("a.csv", 3), [])) == expected


def test_a_web_page_is_html_alone():
    page = """<!DOCTYPE html><html><head><title>a</title></head><body>
    <h1>Rafts &amp; oars</h1><!-- gone -->
    <p>*Not* Markdown, <o:p>but</o:p>
       <em>this</em> is 1 < 2.<script>gone()</script>
    <table><tr><td><p>1</p><td><p>a</p><p>b</p></table>"""
    assert sketch(read_html(page, Place("a.html", 1), Settings(), [])) == (
        "h1: Rafts & oars\np: *Not* Markdown, but em(this) is 1 < 2.\ntable\n  1 ¦ a⏎b\n"
    )


NESTS = [
    lambda n: "> " * n + "deep",
    lambda n: "- " * n + "deep",
    lambda n: "::: note\n" * n + "deep",
    lambda n: "<blockquote>" * n + "deep",
    lambda n: "<b>" * n + "deep",
    lambda n: "{{a " * n + "deep" + "}}" * n,
    lambda n: "[" * n + "deep" + "](a)" * n,
    lambda n: "deep\n" + "{.wide .reference}\n" * (n // 3),
]


@pytest.mark.parametrize("nest", NESTS, ids=range(len(NESTS)))
def test_deep_nesting_is_read_whole_or_refused(nest):
    document, findings = parse(nest(limits.NESTING - 1) + "\n\nlast")
    assert "deep" in sketch(document.blocks)
    assert "last" in sketch(document.blocks)
    assert not findings
    document, findings = parse(nest(2000))
    assert [(found.severity, found.code) for found in findings] == [("error", "limit")]
    assert document.blocks == ()


def test_fences_and_indents_cannot_nest_without_end():
    fences = "".join("`" * n + "gm\n" for n in range(300, 3, -1))
    stairs = "".join(" " * 4 * n + "||a||\n\n" for n in range(1, 100))
    for text in (fences, stairs):
        assert "limit" in [found.code for found in parse(text)[1]]


@pytest.mark.parametrize(
    "text",
    ["|a" * 20 + "|\n" + "|-" * 20 + "|\n" + "|1|\n" * 20, "<table>" + "<tr><td colspan=99>" * 9],
)
def test_a_table_past_the_limit_is_refused(text, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_CELLS", 100)
    assert [found.code for found in parse(text)[1]] == ["limit"]


def test_footnotes_cannot_multiply_a_file():
    text = "[^1]" * 3000 + "\n\n[^1]: " + "long " * 2000
    assert [found.code for found in parse(text)[1]] == ["limit"]


def steps(text):
    """Calls made while parsing: a measure of work that no clock can disturb."""
    count = 0

    def counter(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(counter)
    try:
        parse(text)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "unit",
    [
        *["[", "[a](", "![", "*a ", "%%", "<", "<a ", "<style ", "{{", "||", "`", "a[^1]"],
        *["> # a\nb\n", "> [!note]\n", "| a | b |\n\n", "<pre>||a||\n", ": a\n", "<td>a", "- a\n"],
    ],
)
def test_work_grows_in_step_with_the_text(unit):
    assert steps("a\n" + unit * 1200) <= 12 * steps("a\n" + unit * 120)


@pytest.mark.parametrize(
    ("layout", "titles"),
    [("-A-B-", ["", "A", "B"]), ("-A-B-C", ["A", "B", "C"]), ("A-B-", ["A", "B"])],
)
def test_captions_between_tables_go_the_way_that_the_run_does(layout, titles):
    pieces = ("| a | b |\n|-|-|\n| 1 | 2 |" if mark == "-" else f"Table: {mark}" for mark in layout)
    document, _ = parse("\n\n".join(pieces))
    assert [plain_text(table.title) for table in document.blocks] == titles
