"""Changing only GM matter leaves every byte in players/ the same."""

import io
import tempfile
from itertools import cycle
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from support.books import run, write_book
from support.outputs import built, readable, tree

# Each § is filled with secret words. The fragments use every marker and every route to the reader.
FRAGMENTS = [
    "Open words, with [[Weir]], [[plot]], [[plot#Lair|a label]] and [[hoard]].",
    "## Weir\n\nA rule about eels.",
    "> [!gm] §\n> §\n>\n> ## Weir\n> ![§](trap.png)",
    "::: Secrets\n## §\n\n§[^a]\n\n[^a]: §\n:::",
    "A ||§|| b {{gm §}} c [§]{.gm}.",
    "%% § %%\n\n<!-- § -->",
    "> [!secert]\n> §",
    "> [!lore]\n> §",
    "- An item\n- ||§||\n\n  > [!DM only]\n  > §",
    "![[plot]]\n\n![[plot#Lair]]\n\n![[hoard]]\n\n![[lich]]\n\n![the map](map.png)",
    "| d4 | Rumour | Truth (GM) |\n|-|-|-|\n| 1-2 | Eels | § |\n| 3 | [[hoard]] | § |\n| 4 | (GM) § | § |",
    "![[gear]]\n\n![[otter]]",
    '<div class="gm">\n\n§\n\n</div>',
    "> [!gm]\n> ![[unused]]\n>\n> | d2 | § |\n> |-|-|\n> | 1 | § |",
]
SECRET_FILES = {
    "gm/plot.md": "# §\n\n§\n\n## Lair\n\n§",
    "15-private.md": "---\npublish: false\ntitle: §\n---\n§",
    "tables/hoard.yaml": "gm: true\ntitle: §\nrows:\n  - §\n  - §\n",
    "tables/unused.csv": "d2,§\n1,§\n2,§\n",
    "tables/gear.csv": "Item,Cost,GM notes\nAwl,1,§\n(GM) §,9,§\n",
    "creatures/lich.yaml": "name: §\ngm: true\ndescription: §\n",
    "creatures/otter.yaml": "name: Otter\ndescription: Sleek. ||§||\n",
    "gm/recipes/plots.yaml": "title: §\nfields:\n  plot: §\n",
}
secrets = st.lists(st.text("xyzéж", min_size=1, max_size=9), min_size=1, max_size=30).map(
    lambda words: " ".join(f"qq{word}" for word in words)
)
fillings = st.lists(secrets, min_size=1, max_size=4)
chapters = st.lists(
    st.lists(st.sampled_from(FRAGMENTS), min_size=2, max_size=8), min_size=1, max_size=3
)


def picture(seed):
    saved = io.BytesIO()
    Image.new("RGB", (20 + len(seed), 20), "red").save(saved, "PNG")
    return saved.getvalue()


def write_filled(folder, layout, filling):
    words = cycle(filling)
    files = {
        f"{n}0-part.md": f"# Part {n}\n\nOpen.\n\n" + "\n\n".join(f)
        for n, f in enumerate(layout, 1)
    }
    files |= SECRET_FILES | {f"gm/{n}.md": "§" for n in range(len(filling))}
    filled = {n: "".join(next(words) if c == "§" else c for c in text) for n, text in files.items()}
    return write_book(
        folder, filled | {"trap.png": picture(filling[0]), "gm/map.png": picture(filling[-1])}
    )


def players_files(layout, past, present, *options):
    with tempfile.TemporaryDirectory() as name:
        book, out = Path(name, "book"), Path(name, "out")
        assert run("release", "1.0", "--book", write_filled(book, layout[:1], past)).exit_code == 0
        write_book(
            write_filled(book, layout, present),
            {"book.yaml": "version: 1.1\nindex: true\nhandouts: []"},
        )
        built(book, out, *options)
        assert "qq" not in readable(out / "players")
        assert "qq" in readable(out / "gm")
        return tree(out / "players")


@settings(max_examples=25, phases=[Phase.generate])  # shrinking would take minutes
@given(chapters, fillings, fillings)
def test_the_site(layout, one, other):
    assert players_files(layout, one, one, "--only", "site") == players_files(
        layout, one[::-1], other, "--only", "site"
    )


@settings(max_examples=3, phases=[Phase.generate])  # shrinking would take minutes
@given(st.permutations(FRAGMENTS), fillings, fillings)
def test_a_whole_build_with_every_kind_of_secret(fragments, one, other):
    layout = [fragments[:7], fragments[7:]]
    assert players_files(layout, one, one) == players_files(layout, other, [*other, "qqx more"])
