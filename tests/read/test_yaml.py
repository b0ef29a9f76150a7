import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.diagnostics import Refusal
from rulepress.read.yaml import load_yaml


def test_values_stay_as_typed():
    text = "a: no\nb: 08\nc: 1.10\nd: [[link]]\ne: Room #3\nf: x # a comment\n"
    assert list(load_yaml(text, "f").values()) == ["no", "08", "1.10", "[[link]]", "Room #3", "x"]


def test_merges_yield_to_a_mappings_own_keys():
    assert load_yaml("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", "f")["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: Hit: 3\n", 2, "quotes"),
        ("a: 1\nb: *bold*\n", 2, "quotes"),
        ("a: 1\na: 2\n", 2, "rename"),
        ("a:\n\tb: 1\n", 2, "tabs"),
        ("a:\n  b:\n  \tc: 1\n", 3, "tabs"),
    ],
)
def test_a_mistake_has_its_line_and_mend(text, line, words):
    with pytest.raises(Refusal) as refusal:
        load_yaml(text, "f")
    (finding,) = refusal.value.findings
    assert finding.line == line
    assert words in finding.hint


MULTIPLYING = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    "text", [MULTIPLYING, "[" * 500 + "]" * 500, "a: &a [*a]"], ids=["aliases", "deep", "loop"]
)
def test_what_would_explode_is_refused(text):
    with pytest.raises(Refusal) as refusal:
        load_yaml(text, "f")
    assert refusal.value.findings[0].code == "limit"


@given(st.text("ab:-[]{}&*#'\"\n\r\t <!|>%\x00\x85", max_size=40))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        assert isinstance(load_yaml(text, "f"), str | list | dict)
    except Refusal as refusal:
        assert refusal.findings[0].line > 0
