import json

import pytest

from support.books import run, write_book
from support.tables import pipes


@pytest.fixture
def book(tmp_path):
    rules = "# Rules\n\n## Tides\n\n" + pipes("d6|Tide|Pace ; 1-4|**Ebb**|Slow ; 6|Flood|Fast")
    files = {
        "rules.md": rules,
        "tables/prices.csv": "Item,Cost\nOar,2\nNet,5\n",
        "tables/names.yaml": "gm: true\nrows: [Ann, Bo]",
    }
    return write_book(tmp_path, files)


def test_json(book):
    tables = {table["id"]: table for table in json.loads(run("tables", book, "--json").stdout)}
    assert tables["tides"] == {
        "id": "tides",
        "title": "Tides",
        "file": "rules.md",
        "line": 5,
        "die": "d6",
        "reason": "named in the header",
        "modifier": None,
        "fault": "No row covers 5 on the d6.",
        "rows": [
            {"low": 1, "high": 4, "cells": ["Ebb", "Slow"]},
            {"low": 6, "high": 6, "cells": ["Flood", "Fast"]},
        ],
    }
    assert (tables["names"]["die"], tables["prices"]["die"]) == ("d2", None)
    assert tables["prices"]["rows"][0] == {"low": None, "high": None, "cells": ["Oar", "2"]}


def test_the_listing_says_why(book):
    lines = [" ".join(line.split()) for line in run("tables", book).stdout.splitlines()]
    assert (
        "5 tides d6 2 rows named in the header; does not roll: No row covers 5 on the d6." in lines
    )
    assert lines[-1] == "3 tables, 2 with a die."


def test_data_files_are_listed_by_name(tmp_path):
    files = {f"tables/{name}.csv": "d2,A\n1-2,x\n" for name in ("t10", "t2", "ale")}
    write_book(tmp_path, {"a.md": "# A\n\n![[t10]]\n\n" + pipes("d2|Tide ; 1-2|Ebb"), **files})
    listed = json.loads(run("tables", tmp_path, "--json").stdout)
    assert [table["id"] for table in listed][1:] == ["ale", "t2", "t10"]
