"""Markdown that is written from the model reads back with the same text and secrets."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.blocks import (
    Callout,
    CodeBlock,
    Heading,
    ListBlock,
    ListItem,
    Paragraph,
    Quote,
    Secret,
)
from rulepress.book.inlines import (
    Code,
    LineBreak,
    Link,
    Note,
    SecretText,
    Styled,
    Text,
    plain_text,
    words,
)
from rulepress.book.settings import Settings
from rulepress.book.tables import Column, Row, Table
from rulepress.book.walk import own_text, sibling_runs
from rulepress.read.markdown import parse_document
from rulepress.render.markdown import to_markdown

PIECES = [
    *"\\`*_|{}[]()<>&#^!~=%:;/+-.?$\"' \n\xa0a1é火",
    *[
        "%%",
        "||",
        "<b>",
        "</span>",
        ":::",
        "[[",
        "]]",
        "[!gm]",
        "{.gm}",
        "{{",
        "}}",
        "<!--",
        "&amp;",
    ],
    *["gm: true", "#gm", "(gm)", "1. ", "---", "Table: ", " :: ", "\\newpage", "https://a.b/c"],
    *["www.a.b", "oar", " oar ", "dice: d6", "!!! note", "[^1]", " [oar] ", "**", "~~", "=="],
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)
leaves = st.one_of(texts.map(Text), texts.map(Text), texts.map(Code), st.just(LineBreak()))


def holders(inner):
    content = st.lists(inner, min_size=1, max_size=3).map(tuple)
    styles = st.sampled_from(["em", "strong", "strike", "mark", "sup", "small-caps"])
    return st.one_of(
        st.builds(Styled, styles, content),
        st.builds(SecretText, content),
        st.builds(Note, content),
        st.builds(Link, st.just("https://example.org/a_(b)"), texts.map(words)),
    )


inlines = st.lists(st.recursive(leaves, holders, max_leaves=4), min_size=1, max_size=4).map(tuple)
# A heading that says "(GM)", or is all secret, hides its section however it is written.
titles = inlines.filter(lambda c: "gm" not in plain_text(c)).map(lambda c: (Text("A "), *c))
rows = st.lists(st.builds(Row, st.tuples(inlines, inlines), secret=st.booleans()), max_size=2)
columns = st.builds(Column, inlines, secret=st.booleans())
simple_blocks = st.one_of(
    st.builds(Paragraph, inlines),
    st.builds(Paragraph, texts.map(words)),
    st.builds(Heading, st.integers(1, 6), titles),
    st.builds(Table, st.tuples(columns, columns), rows.map(tuple), title=st.just(()) | inlines),
    st.builds(CodeBlock, texts),
)


def boxes(inner):
    content = st.lists(inner, min_size=1, max_size=2).map(tuple)
    items = st.lists(st.builds(ListItem, content), min_size=1, max_size=2).map(tuple)
    return st.one_of(
        st.builds(Quote, content),
        st.builds(Secret, content, inlines),
        st.builds(Callout, st.just("note"), content),
        st.builds(ListBlock, items, st.booleans()),
    )


def marked(content, secret):
    for node in content:
        if isinstance(node, Text | Code):
            yield from ((char, secret) for char in node.text if not char.isspace())
        elif hasattr(node, "content"):
            yield from marked(node.content, secret or isinstance(node, SecretText))


def characters(blocks):
    """Every character that shows, and whether it is secret."""
    found = []
    for run, secret in sibling_runs(blocks):
        for block in run:
            if isinstance(block, Table):
                found += marked(block.title, secret)
                for row in (Row(tuple(c.label for c in block.columns)), *block.rows):
                    for cell, column in zip(row.cells, block.columns, strict=True):
                        found += marked(cell, secret or row.secret or column.secret)
                continue
            for content in [words(block.text)] if isinstance(block, CodeBlock) else own_text(block):
                found += marked(content, secret or isinstance(block, Secret))
    return found


def read(text):
    document = parse_document(text, "a.md", Settings(), [])
    assert not document.secret
    return document.blocks


@settings(max_examples=200)
@given(st.lists(st.recursive(simple_blocks, boxes, max_leaves=3), min_size=1, max_size=3))
def test_text_and_secrets_survive_the_round_trip(blocks):
    written = to_markdown(tuple(blocks))
    got, wanted = characters(read(written)), characters(blocks)
    if re.search(r"(?m)^[> \d.)+-]*(?:\*\*|_|<[bi]>).*[(!]gm", written):
        # A bold title that says "(GM)" hides its table or list, however it is written.
        wanted = [(char, a or b) for (char, a), (_, b) in zip(wanted, got, strict=True)]
    assert got == wanted, written


@pytest.mark.parametrize(
    "source",
    [
        "# Oars {#oars}\n\nRow **hard**, or _drift_ ~~far~~ with `rope`.^[Or swim.]\n",
        "Roll 2*3 + 1d6 < 5 & add 50% [rounded] to snake_case: see <https://example.org/a_b> now.\n",
        "One<br>\nTwo, ||three|| and [[Gear|oars]] or [a map](art/old%20map.png).\n",
        "3. Row\n   - Far\n4. Bail\n\n   - [x] Fast\n\n1) Again\n",
        "> [!gm] The weir\n> It gives way.\n\n> [!tip]- Hint\n> Look up.\n",
        "Table: Fish\n\n| d2 | Fish |\n|:-:|---|\n| 1 | Eel |\n| 2 | Pike |\n{#fish roll=d2 .odds}\n",
        "Oar\n: A stick.\n\n::: wide\n\n![[fish|odds]]\n\n:::\n\n***\n\n::: page-break\n:::\n",
        '![A map](map.png "The fen")\n\n<figure>\n\n![](a.png)\n\nThe **fen**\n\n</figure>\n',
    ],
)
def test_tidy_markdown_is_written_as_it_was_typed(source):
    assert to_markdown(read(source)) == source


def test_a_secret_creature_stays_secret():
    written = to_markdown(read("```statblock\nname: Heron\ngm: true\nstats: {HD: 3}\n```\n"))
    assert characters(read(written)) == [(char, True) for char in "HeronHD3"]
