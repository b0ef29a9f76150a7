import pytest

from rulepress.render.typography import Typography


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        (
            "en",
            "\"It's a 'trap',\" the dwarves' cook said.",
            "“It’s a ‘trap’,” the dwarves’ cook said.",
        ),
        (
            "en",
            'A 10\' pole, a 6" nail, "room 12", the \'80s',
            "A 10′ pole, a 6″ nail, “room 12”, the ’80s",
        ),
        ("en", "Wait -- no --- go... now - please", "Wait – no — go… now – please"),
        ("en", "1/2 speed on 1/2/2020, 11/2, d4/2, 1/20", "½ speed on 1/2/2020, 11/2, d4/2, 1/20"),
        ("en", "HD 2 - 1, d6-1, -----", "HD 2 - 1, d6-1, -----"),
        ("de", "\"Geht's 'gut'?\"", "„Geht’s ‚gut‘?“"),
        ("fr", '"L\'eau" : oui !', "«\xa0L’eau\xa0»\xa0: oui\xa0!"),
        ("es", '"Hola"', "«Hola»"),
        ("pt-BR", '"Olá"', "“Olá”"),
        ("ru", '"Меч" - это оружие, он - нет', "«Меч» - это оружие, он — нет"),
        ("ja", 'これは"剣"です', "これは「剣」です"),
    ],
)
def test_marks_follow_the_language(language, typed, printed):
    assert Typography(language).set(typed) == printed


def test_a_quotation_spans_styles():
    typography = Typography("en")
    assert [typography.set(piece) for piece in ('Say "', "friend", '" now')] == [
        "Say “",
        "friend",
        "” now",
    ]
