"""Each marker in each place, through the command: no file under players/ may hold the word."""

import pytest

from support.books import edition_of, run, write_book

MARKERS = [
    "||@||",
    "{{gm @}}",
    "[@]{.gm}",
    "<span class=gm>@</span>",
    "%%@%%",
    "<!-- @ -->",
    "{>>@<<}",
    "[spoiler]@[/spoiler]",
]
PLACES = {
    "book.yaml": "title: 'Fen @'\ndescription: 'Wet @'",
    "title.md": "# Title @\n\n## Heading @\n\nOpen.",
    "front.md": "---\ntitle: 'Front @'\npart: 'Part @'\n---\nOpen.",
    "links.md": "[[title|label @]] [label @](title.md) ![alt @](no.png) `dice: d6 @`",
    "notes.md": "Open.[^1] Too.^[Note @]\n\n[^1]: Note @",
    "boxes.md": "> [!note] Box @\n> Open.\n\nTerm @\n: Open.\n\n- Item @",
    "table.md": "Table: Title @\n\n| d2 | Head @ x |\n|-|-|\n| 1 | Cell @ x |\n| 2 | Open |",
    "data.md": "![[sheet]]\n\n![[beast]]",
    "tables/sheet.csv": "d2,Head @\n1,Cell @\n2,Open",
    "creatures/beast.yaml": "name: 'Beast @'\nstats: {'Label @': 1, HD: '1 @'}",
}
MARKED = {
    "headings.md": "Open.\n\n## GM Notes\nKraken\n## Truth (GM)\nKraken\n## ||Kraken||\nKraken",
    "asides.md": "Open.\n\n**GM Note:** Kraken\n\n> DM only: Kraken\n\nA >!Kraken!< [gm:: Kraken]",
    "titled.md": "Open.\n\n**Loot (GM)**\n\n| d2 | Loot |\n|-|-|\n| 1 | Kraken |\n| 2 | Kraken |",
    "cells.md": "|d4|A|\n|-|-|\n|1|Kraken #gm|\n|2|GM only - Kraken|\n|3-4|a ||Kraken|",
    "embeds.md": "**![[kraken]]** <img src=no.png alt=||Kraken||>\n\n|A|\n|-|\n|![[kraken]]|",
    "paths.md": "See [[gm/kraken/Duke]].\n\n![Kraken](gm/map.svg 'Kraken') ||Kraken||",
    "gm/map.svg": "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>",
    "kraken-lair.md": "![[kraken]]",
    "gm/kraken.md": "Kraken",
    "data.md": "![[beast]]\n\n![[draft]]\n\n![[npc]]\n\n![[npc|example]]",
    "creatures/draft.yaml": "name: Kraken\ndraft: true",
    "creatures/beast.yaml": """
        Weakness (GM): Kraken
        tactics: {open: Charge, gm: Kraken}
        traits:
          - {name: Kraken, desc: Kraken, gm: true}
          - {name: Bite, desc: (GM) Kraken}
    """,
    "recipes/npc.yaml": """
        title: Folk ||Kraken||
        fields: {age: d6, secret: Kraken, kin: "Eel ||Kraken||"}
    """,
}


def files_that_tell(tmp_path, files, audience):
    out = tmp_path / "out"
    if not out.exists():
        book = write_book(tmp_path / "book", files)
        assert run("build", book, "--only", "site", "-o", out).exit_code == 0
    paths = (path for path in (out / audience).rglob("*") if path.is_file())
    return {p.name for p in paths if b"kraken" in (p.name.encode() + p.read_bytes()).lower()}


@pytest.mark.parametrize("marker", MARKERS)
def test_inline_markers_work_in_every_place(tmp_path, marker):
    files = {
        name: text.replace("@", marker.replace("@", "Kraken")) for name, text in PLACES.items()
    }
    assert files_that_tell(tmp_path, files, "players") == set()
    assert "Open" in (tmp_path / "out/players/table.html").read_text(encoding="utf-8")


def test_what_is_labelled_as_the_gms_is_in_the_gms_edition_alone(tmp_path):
    assert files_that_tell(tmp_path, MARKED, "players") == set()
    pages = {name.replace(".md", ".html") for name in MARKED if "/" not in name}
    assert files_that_tell(tmp_path, MARKED, "gm") >= pages


@pytest.mark.parametrize(
    "text", ["## The Game Master (GM)\nx", "## Secrets\nx", "## Door (secret)\nx", "**GM:** x"]
)
def test_words_about_the_gm_are_public(tmp_path, text):
    write_book(tmp_path, {"a.md": text})
    assert (
        edition_of(tmp_path, "players").chapters[0].blocks
        == edition_of(tmp_path).chapters[0].blocks
    )


@pytest.mark.parametrize("item", ["||Kraken||", "Kraken {.gm}"])
@pytest.mark.parametrize("marks", [("1.", "2.", "3.", "4."), ("-",) * 4])
def test_a_secret_item_is_a_secret_row_if_the_list_is_rolled_and_else_is_gone(
    tmp_path, item, marks
):
    items = "\n".join(map(" ".join, zip(marks, ("Cod", item, "Dab", "Eel"), strict=True)))
    write_book(tmp_path, {"a.md": f"## Fish (d4)\n\n{items}\n\n## Steps\n\n{items}"})
    edition = edition_of(tmp_path, "players")
    _, table, _, steps = edition.chapters[0].blocks
    assert [row.secret for row in table.rows] == [False, True, False, False]
    assert (table.rolling.die, table.rolling.fault, edition.findings) == ("d4", "", ())
    assert len(steps.items) == 3
