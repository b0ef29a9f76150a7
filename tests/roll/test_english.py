import pytest

from rulepress.roll.english import after_number, article, plural


@pytest.mark.parametrize("words", ["owl", "hour", "unseen foe", "8-legged cat", "Umber hulk"])
def test_an(words):
    assert article(words) == "an"


@pytest.mark.parametrize("words", ["wolf", "unicorn", "one-eyed cat", "ewe", "useful rope", ""])
def test_a(words):
    assert article(words) == "a"


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("Wolf", "Wolves"),
        ("harpy", "harpies"),
        ("leech", "leeches"),
        ("giant lizardman", "giant lizardmen"),
        ("human", "humans"),
        ("Suit of armour", "Suits of armour"),
        ("mouse", "mice"),
        ("zombie", "zombies"),
        ("axe", "axes"),
        ("sheep", "sheep"),
    ],
)
def test_plurals_both_ways(one, several):
    assert plural(one) == several
    assert after_number(1, f" {several}, asleep") == f" {one}, asleep"
    assert after_number(2, f" {several}") == f" {several}"


@pytest.mark.parametrize("text", [" glass eye", " gp in coins", " ships' worth", " cactus"])
def test_what_is_no_plural_stays(text):
    assert after_number(1, text) == text


def test_an_optional_s():
    assert [after_number(n, " dart(s) each") for n in (1, 2)] == [" dart each", " darts each"]
