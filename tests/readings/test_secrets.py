"""Both editions must read a table alike, though one of them lacks its secrets."""

import pytest

from support.books import edition_of, write_book
from support.tables import counting, pipes, reading, texts


def table_for(audience, folder, text):
    edition = edition_of(write_book(folder, {"rules.md": f"# Rules\n\n{text}"}), audience)
    assert [f for f in edition.findings if f.code.startswith("table-")] == []
    (table,) = edition.tables.values()
    return table


@pytest.mark.parametrize(
    ("short", "players"),
    [
        ("d4|Fish ; 1-3|Cod ; 4|(GM) Kraken", "d4: 1–3 Cod; 4"),
        ("d4|Fish ; 1-3|Cod ; 4|(GM) Big ; |Kraken", "d4: 1–3 Cod; 4"),
        ("d4|Fish|d4|Fish ; 1|(GM) Kraken|3|Eel ; 2|Dab|4|Gar", "d4: 1; 2 Dab; 3; 4 Gar"),
        ("||| ; 1|Cod|3|Eel ; 2|Dab|4|(GM) Kraken", "d4: 1 Cod; 2; 3 Eel; 4"),
        ("d2|d2|Fish ; 1|-|Cod ; 2|1|Dab ; 2|2|(GM) Kraken", "d2×d2: 1 Cod; 2, 1 Dab; 2, 2"),
        ("d2|d2|Fish ; 1|-|Cod ; 2|1|Dab ; |2|(GM) Kraken", "d2×d2: 1 Cod; 2, 1 Dab; 2, 2"),
        ("d2|d2|Fish ; 1|-|(GM) Kraken ; 2|1|Dab ; 2|2|Gar", "d2×d2: 1; 2, 1 Dab; 2, 2 Gar"),
        (
            "||| ; 1|Cod|4|Gar ; 2|(GM) Kraken|5|Ide ; 3|(GM) Kraken|6|Koi",
            "d6: 1 Cod; 2; 3; 4 Gar; 5; 6",
        ),
    ],
)
def test_a_secret_row_keeps_its_place(tmp_path, short, players):
    public, whole = (table_for(who, tmp_path, pipes(short)) for who in ("players", "gm"))
    assert reading(public) == players
    assert "Kraken" in reading(whole)
    assert [row.secret for row in public.rows] == [row.secret for row in whole.rows]


def test_a_secret_continuation_is_cut_from_a_public_row(tmp_path):
    text = pipes("d4|Fish ; 1-3|Cod ; |(GM) poisoned ; 4|Dab")
    assert reading(table_for("players", tmp_path, text)) == "d4: 1–3 Cod; 4 Dab"
    assert "poisoned" in reading(table_for("gm", tmp_path, text))


@pytest.mark.parametrize("audience", ["players", "gm"])
@pytest.mark.parametrize(
    ("above", "die"),
    [
        ("> [!gm]\n> Roll a d4.", None),
        ("It is deep. ||Roll a d4.||", None),
        ("Roll a d4.\n\n> [!gm]\n> ## Truth\n> It is a bog.", "d4"),
    ],
)
def test_secrets_are_no_context(tmp_path, audience, above, die):
    table = table_for(audience, tmp_path, f"{above}\n\n" + pipes(f"IN THE|BOG ; {counting(4)}"))
    assert (table.rolling and table.rolling.die, table.name) == (die, "Rules")


@pytest.mark.parametrize(
    ("die", "rows"),
    [("d4", [["1", "Cod"], ["2", ""], ["3", ""], ["4", "Dab"]]), ("none", [["Cod"], ["Dab"]])],
)
def test_rows_with_no_keys_are_numbered_alike_in_both_editions(tmp_path, die, rows):
    fish = f"die: {die}\nrows: [Cod, (GM) Kraken, (GM) Siren, Dab]"
    write_book(tmp_path, {"a.md": "![[fish]]", "tables/fish.yaml": fish})
    assert texts(edition_of(tmp_path, "players").tables["fish"])[1:] == rows
