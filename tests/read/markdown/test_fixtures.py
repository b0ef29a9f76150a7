"""Each case in fixtures/ is `@@ name`, Markdown, `@@`, then the tree and the findings."""

from pathlib import Path

import pytest

from support.markdown import parse, sketch


def cases():
    for path in sorted((Path(__file__).parent / "fixtures").glob("*.txt")):
        for case in ("\n" + path.read_text(encoding="utf-8")).split("\n@@ ")[1:]:
            name, _, rest = case.partition("\n")
            yield pytest.param(*rest.split("\n@@\n"), id=f"{path.stem}: {name}")


def outcome(text):
    document, findings = parse(text)
    reports = (f"! {found.severity} {found.code}, line {found.line}\n" for found in findings)
    return sketch(document.blocks) + "".join(reports)


@pytest.mark.parametrize(("text", "expected"), list(cases()))
def test_fixture_however_it_was_saved(text, expected):
    assert outcome(text + "\n") == expected
    assert outcome(text) == expected
    assert outcome("\ufeff" + text.replace("\n", "\r\n")) == expected
