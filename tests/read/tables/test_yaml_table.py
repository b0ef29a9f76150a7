import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from support.books import edition_of, write_book
from support.tables import read_file, reading, texts


def only(content):
    (table,), findings = read_file("tables/news.yaml", content)
    assert findings == []
    return table


@pytest.mark.parametrize(
    "content",
    [
        "die: d4\nrows: {1-2: Calm, 3-4: Riot}",
        "rows:\n  - 1-2: Calm\n  - 3-4: Riot",
        "1-2: Calm\n3-4: Riot",
        "Die: d4\nRows: [Calm, Riot]",
        "rows:\n  - {text: Calm, roll: 1-2}\n  - {roll: 3-4, text: Riot}",
        "- {d4: 1-2, news: Calm}\n- {d4: 3-4, news: Riot}",
        "name: News\nrows:\n  - {min: 1, max: 2, text: Calm}\n  - {min: 3, max: 4, text: Riot}",
        "rows:\n  - &a {min: 1, max: 2, text: Calm}\n  - {<<: *a, min: 3, max: 4, text: Riot}",
        "town:\n  news:\n    rows: {1-2: Calm, 3-4: Riot}",
        "columns: [d4, News]\nrows: [[1-2, Calm], [3-4, Riot]]",
        "die: d4\nrows:\n  - '1-2: Calm'\n  - '3-4: Riot'",
    ],
)
def test_ways_to_write_rows(content):
    table = only(content)
    assert (table.id, reading(table)) == ("news", "d4: 1–2 Calm; 3–4 Riot")


def test_values_stay_as_typed():
    table = only("- no\n- 08\n- 1.10\n- '-'\n- Room #3\n- Ambush: two wolves\n- [[pies]]")
    values = ["no", "08", "1.10", "-", "Room #3", "Ambush: two wolves", "pies"]
    assert [row[0] for row in texts(table)[1:]] == values
    assert (table.rolling.die, table.rolling.key_columns) == ("d7", 0)


def test_lists_and_mappings_in_a_cell_become_text():
    table = only("- {name: Giant, effects: {hit_points: +10, cost: 2}, also_called: [Ogre, Ettin]}")
    assert texts(table) == [
        ["Name", "effects", "Also called"],
        ["Giant", "hit_points: +10; cost: 2", "Ogre; Ettin"],
    ]


@pytest.mark.parametrize(
    "rows",
    [
        "[Ash, Box, Cob, Elm]",
        "{'1, 1': Ash, '1, 2': Box, '2, 1': Cob, '2, 2': Elm}",
        "[[1, 1, Ash], [1, 2, Box], [2, 1, Cob], [2, 2, Elm]]",
    ],
)
def test_two_dice(rows):
    table = only(f"title: Trees\ndie: d2 × d2\nhints: [grid]\nrows: {rows}")
    assert reading(table) == "d2×d2: 1, 1 Ash; 1, 2 Box; 2, 1 Cob; 2, 2 Elm"
    assert (table.name, table.hints, table.rolling.key_columns) == ("Trees", {"grid"}, 2)


def test_a_file_may_hold_several_tables():
    tables, _ = read_file("town.yaml", "inns: [Swan, Bell]\ngm: {plots: [Coup]}\nshops: [Mill]")
    assert [(t.id, t.secret) for t in tables] == [
        ("town-inns", False),
        ("town-plots", True),
        ("town-shops", False),
    ]


def test_die_none_is_never_rolled():
    assert only("die: none\nrows: [Calm, Riot]").rolling is None


@pytest.mark.parametrize(
    ("line", "secret", "codes"),
    [
        ("gm: true", True, []),
        ("Private: yes", True, []),
        ("gm: false", False, []),
        ("gm: ture", True, ["unclear-secret"]),
        ("secert: true", True, ["unclear-secret"]),
        ("titel: News", False, ["unknown-setting"]),
        ("hints: [wdie]", False, ["unknown-setting"]),
        ("die: d3", False, ["table-die"]),
        ("die: six", False, ["table-die"]),
    ],
)
def test_settings(line, secret, codes):
    (table,), findings = read_file("news.yaml", f"{line}\nrows: [Calm, Riot]")
    assert (table.secret, [finding.code for finding in findings]) == (secret, codes)


def test_a_marker_among_the_rows_hides_the_table():
    assert only("rows:\n  - gm: true\n  - Calm\n  - Riot").secret


@pytest.mark.parametrize(
    "row",
    [
        "{text: Coup, gm: true}",
        "{text: Coup, secert: yes}",
        "{text: Coup, hidden: true}",
        "{text: Coup, publish: false}",
        "gm: Coup",
        "{text: Riot, gm notes: Coup}",
        "{text: Riot, more: {size: big, secret: Coup}}",
    ],
)
def test_secrets_in_a_row_do_not_reach_players(tmp_path, row):
    write_book(tmp_path, {"a.md": "![[news]]", "tables/news.yaml": f"- text: Calm\n- {row}"})
    players, gm = (
        str(texts(edition_of(tmp_path, who).tables["news"])) for who in ("players", "gm")
    )
    assert ("Calm" in players, "Coup" in players, "Coup" in gm) == (True, False, True)


names = st.sampled_from(["rows", "die", "roll", "min", "max", "1", "2-4", "text", "columns", "d4"])
values = st.recursive(
    names | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(names, inner, max_size=4),
    max_leaves=12,
)


@given(values)
def test_any_yaml_gives_a_table_or_a_finding(value):
    tables, findings = read_file("any.yaml", yaml.safe_dump(value))
    assert tables or findings
