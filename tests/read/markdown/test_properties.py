import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.inlines import plain_text
from rulepress.book.settings import Settings
from rulepress.book.walk import all_blocks, own_text
from rulepress.diagnostics import Place
from rulepress.read.markdown import parse_inlines
from rulepress.read.markdown.html import read_html
from support.books import shared_book
from support.markdown import for_players, parse

WORD = re.compile(r"[^\W\d_]{2,}")
TAGS = "div p ul li table tr td th caption details summary h2 dt dd pre figure"
# Marks that shape text. None hides or removes any.
SHAPES = [
    *["\n", "\n", "\n\n", " ", "    ", "\t", "> ", "- ", "1. ", "# ", "---", "===", ": ", " :: "],
    *["*", "**", "_", "`", "~~", "==", "[", "]", "(", ")", "![[a]]", "[[a]]", "&", " | ", "\n| "],
    *["\n|-|-|\n", "\n--- ---\n", "\n+--+--+\n", "\n::: note\n", "\n::: wide\n", "\n:::\n"],
    *["\n{{note\n", "\n}}\n", "\n> [!tip] ", "\n!!! note\n", "\n```\n", "\n{: .wide}\n", "[^1]"],
    *["\n[^1]: ", "\nTable: ", "<br>", "<b>", "</b>", "<hr>", "<a href='a'>", "</a>"],
    *(f"<{slash}{name}>" for name in TAGS.split() for slash in ("", "/")),
]
HIDING = [
    *["||", "|", "%%", "<!--", "-->", "{{gm ", "}}", "{.gm}", "[!gm]", "::: gm", ":::", "```gm"],
    *[
        "<div class=gm>",
        "<span class=gm>",
        "</span>",
        "!!! gm",
        "<script>",
        "</script>",
        "{% if gm %}",
    ],
    *["{", "}", "<", ">", "\\", "^", "^[", "\0", "\r", "\u2028", "[a]: b", "[a]", "#gm", "www.a"],
]


def soup(marks, size=25):
    return st.lists(st.sampled_from(marks) | st.just("WORD"), max_size=size).map("".join)


def numbered(text):
    pieces = text.split("WORD")
    return "".join(f"{piece} w{n}w " for n, piece in enumerate(pieces[:-1])) + pieces[-1]


@settings(max_examples=400)
@given(soup(SHAPES + HIDING * 2, 40) | st.text())
def test_nothing_crashes_or_leaves_our_own_marks_behind(text):
    document, findings = parse(text)
    assert not re.search(r"\\x00|Citation|Footnote|LinkDef|SecretNoteMark", repr(document.blocks))
    assert all(1 <= found.line <= len(text.splitlines()) + 1 for found in findings)
    assert isinstance(parse_inlines(text, Place("a.csv", 1), []), tuple)
    assert isinstance(read_html(text, Place("a.html", 1), Settings(), []), tuple)


@settings(max_examples=400)
@given(soup(SHAPES).map(numbered))
def test_no_word_is_lost(text):
    # A fence's first line names its language, and `[a]: b` defines a link.
    printed = re.sub(r"```.*|\[[^\]^]*\]:.*\n?.*", "", text)
    assert set(re.findall(r"w\d+w", printed)) <= set(re.findall(r"w\d+w", repr(parse(text)[0])))


def quoted(text):
    return "> [!gm]\n" + "".join(f"> {line}\n" for line in f"x\n{text}".split("\n"))


def indented(text):
    return "!!! gm\n" + "".join(f"    {line}\n" for line in f"x\n{text}".split("\n"))


def without(*marks):
    return [shape for shape in SHAPES + HIDING if not any(mark in shape for mark in marks)]


# What a secret may hold: anything but its own closer, or an opener that would take that closer.
COMMENTS = ("%%", "<!--", "script", "\r")
OPENERS = (*COMMENTS, "`", "~", "gm", "|", "<pre")
SECRETS = [
    (quoted, without(*COMMENTS)),
    (indented, without(*COMMENTS)),
    ("::: gm\nx\n{}\n\n:::\n".format, without(*OPENERS, ":")),
    ("<div class=gm>\n\nx {}\n\n</div>\n".format, without(*OPENERS, "div", ":::")),
    ("~~~~~~~~gm\nx\n{}\n~~~~~~~~\n".format, without("~")),
    ("*a* ||x {} x|| b*\n".format, without(*OPENERS, "\n", " :: ", "}}", "</span>")),
]


@pytest.mark.parametrize(("wrap", "marks"), SECRETS, ids=range(len(SECRETS)))
@given(data=st.data())
def test_what_a_secret_holds_never_changes_what_players_see(wrap, marks, data):
    # Code prints what it holds. An open table or a citation would reach into the secret for it.
    reaching = ("`", "~", "<pre", "<table", "[^1]")
    around = soup([shape for shape in SHAPES if not any(mark in shape for mark in reaching)], 8)
    before, after = data.draw(around), data.draw(around)
    held = data.draw(soup(marks)).replace("WORD", " HIDDEN ")

    def seen(secret):
        return for_players(
            parse(f"Top [a]\n\n{before}\n\n# b\n\n{wrap(secret)}\n# c\n\n{after}")[0]
        )

    assert seen(held) == seen("")


@settings(max_examples=300)
@given(soup(SHAPES + HIDING), st.sampled_from([wrap for wrap, _ in SECRETS]), soup(SHAPES + HIDING))
def test_nothing_around_a_secret_publishes_it(before, wrap, after):
    before = re.sub("[`~]", "", before)  # a closed code fence may show markers, as our manual does
    document, _ = parse(f"{before}\n\n{wrap('HIDDEN')}\n{after}")
    assert "HIDDEN" not in for_players(document)


@pytest.mark.parametrize("name", ["mausritter", "cairn", "black-hack", "srd5e"])
def test_real_books_lose_no_word(name):
    unprinted = re.compile(r"\A---\n.*?\n---|<!--.*?-->|</?[a-z][^<>]*>|^:::\w+|&\w+;", re.S | re.M)
    targets = re.compile(r"\]\([^()\n]*\)|^\[.*\]: http.*|TOC$|Table of contents$|\{:.*\}", re.M)
    for path in sorted(shared_book(name).rglob("*.md")):
        text = path.read_text(encoding="utf-8")
        document, _ = parse(text)
        written = Counter(WORD.findall(targets.sub(" ", unprinted.sub(" ", text))))
        missing = written - Counter(WORD.findall(for_players(document)))
        # The sketch names each style, which can part or join the letters of a word.
        shown = "".join(plain_text(run) for b in all_blocks(document.blocks) for run in own_text(b))
        assert not [word for word in missing if word not in shown], path
