import json

import pytest

from support.books import run, shared_book, write_book


def check(folder):
    result = run("check", folder, "--json")
    return result.exit_code, json.loads(result.stdout)


def test_each_dead_end_is_reported_with_its_line_and_a_suggestion(tmp_path):
    text = "[[Combt]]\n\n[x](combat.md#dodgeing)\n\n![[lihgt]]\n\n![map](mpa.png)\n\na ^x\n\nb ^x\n"
    files = {
        "a.md": text,
        "combat.md": "## Dodging",
        "tables/light.csv": "a,b\nc,d\n",
        "map.png": b"",
    }
    status, findings = check(write_book(tmp_path, files))
    assert status == 1
    assert [(f["code"], f["line"], f["hint"]) for f in findings if f["file"] == "a.md"] == [
        ("broken-link", 1, "Did you mean “Combat”?"),
        ("broken-link", 3, "Did you mean “Dodging”?"),
        ("broken-embed", 5, "Did you mean “light”?"),
        ("missing-picture", 7, "Did you mean “map.png”?"),
        ("duplicate-id", 11, "Rename one."),
    ]


def test_links_and_embeds_of_secrets_are_only_notes(tmp_path):
    status, findings = check(
        write_book(tmp_path, {"a.md": "[[plot]]\n\n![[plot]]", "gm/plot.md": "P"})
    )
    assert (status, [(f["severity"], f["code"]) for f in findings]) == (
        0,
        [("note", "secret-link"), ("note", "secret-embed")],
    )


def test_findings_show_their_source_and_many_of_a_kind_are_summarised(tmp_path):
    write_book(
        tmp_path,
        {"a.md": "".join(f"See [[gone {n}]] [d6] \x1b[2J.{' Words.' * 30}\n\n" for n in range(9))},
    )
    shown = run("check", tmp_path).stderr
    assert "a.md:3\n    3 | See [[gone 1]] [d6]" in shown
    assert "4 more of [broken-link]" in shown
    assert "\x1b" not in shown
    assert "gone 8" in run("check", tmp_path, "--all").stderr


@pytest.mark.parametrize("name", ["mausritter", "black-hack"])
def test_real_books_have_no_errors(name):
    assert [f for f in check(shared_book(name))[1] if f["severity"] == "error"] == []
