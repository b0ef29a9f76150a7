"""The geometry of decks, read from real PDFs."""

import re

import pytest

from support.books import edition_of, write_book
from support.handouts import Box, assert_tidy

SIZES = {"poker": (63, 88), "tarot": (70, 120), "index": (76.2, 127)}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    rows = "".join(f"{n},Foe{n}x,Sign{n}x\n" for n in range(1, 61))
    files = {
        "rules.md": "# Rules\n\nText.",
        "book.yaml": "paper: a4",
        "tables/foes.csv": "d60,Foe,Sign\n" + rows,
        "recipes/deck.yaml": """
            handout: encounters
            fields:
              foe: {table: foes, deal: true}
              emanation: = foe.sign
              hit_points: 2d8
            print: {hide: foe.sign}
            """,
    }
    return edition_of(write_book(tmp_path_factory.mktemp("deck"), files))


def cut_lines(sheet, size):
    return [box for box in sheet.outlines() if box.size == pytest.approx(size, abs=0.2)]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("card", SIZES)
@pytest.mark.parametrize("sides", ["fold", "long-edge"])
def test_cards_are_true_to_size_and_inside_the_margins(printed, book, card, paper, sides):
    sheets = printed(book, "deck", 9, card=card, paper=paper, sides=sides)
    width, height = SIZES[card]
    size = (2 * width, height) if sides == "fold" else (width, height)
    assert sum(len(cut_lines(sheet, size)) for sheet in sheets) == 9
    for sheet in sheets:
        assert sorted((sheet.width, sheet.height)) == pytest.approx(PAPERS[paper], abs=0.05)
        assert_tidy(sheet)
    for sheet in sheets if sides == "fold" else sheets[1::2]:
        assert f"--paper {paper} --card {card} --sides {sides}" in sheet.text
    if (card, sides) == ("poker", "long-edge"):
        assert len(sheets) == 2


def turned_over(box, sheet, sides):
    if sides == "long-edge":
        return Box(sheet.width - box.right, box.top, sheet.width - box.left, box.bottom)
    return Box(box.left, sheet.height - box.bottom, box.right, sheet.height - box.top)


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize("count", [1, 3, 10, 54])
def test_each_back_is_behind_its_front(printed, book, count, sides):
    sheets = printed(book, "deck", count, sides=sides)
    foes = set()
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        assert len(front.frames()) == len(back.frames())
        for card in cut_lines(front, SIZES["poker"]):
            behind = turned_over(card, front, sides)
            [frame] = [frame for frame in back.frames() if behind.holds(frame)]
            assert frame.centre == pytest.approx(behind.centre, abs=0.2)
            foe = re.search(r"Sign(\d+)x", front.text_in(card))[1]
            assert f"Foe{foe}x" in back.text_in(behind)
            foes.add(foe)
        assert "Foe" not in front.text
    assert len(foes) == count


def test_a_folded_card_has_the_clue_beside_its_foe(printed, book):
    [sheet] = printed(book, "deck", 3)
    for number, card in enumerate(cut_lines(sheet, (126, 88)), 1):
        clue = sheet.text_in(card._replace(right=card.centre[0]))
        foe = re.fullmatch(rf"{number}Sign(\d+)x", clue)[1]
        assert f"Foe{foe}x" in sheet.text_in(card._replace(left=card.centre[0]))


@pytest.mark.parametrize(("sides", "sign"), [("long-edge", 1), ("short-edge", -1)])
def test_drift_moves_only_the_backs_as_they_are_read(printed, book, sides, sign):
    plain, drifted = (printed(book, "deck", 1, sides=sides, drift=d) for d in ("0", "1.5, -2mm"))
    assert drifted[0].frames() == plain[0].frames()
    x, y = plain[1].frames()[0].centre
    assert drifted[1].frames()[0].centre == pytest.approx((x + 1.5 * sign, y - 2 * sign), abs=0.02)


def test_the_calibration_sheet_keeps_fronts_on_odd_pages(printed, book):
    sheets = printed(book, "deck", 1, sides="long-edge", calibration="yes", paper="letter")
    assert ["Calibration" in sheet.text for sheet in sheets] == [True, True, False, False]
    assert "-4.5" in sheets[1].text and "Sign" in sheets[2].text
    for sheet in sheets:
        assert_tidy(sheet)


def test_players_get_the_clues_alone(printed, book):
    [sheet] = printed(book, "deck", 9, audience="players")
    assert sheet.text.count("Sign") == 9 and "Foe" not in sheet.text


def test_two_sided_cards_with_no_clue_have_the_decks_name_behind(printed, book):
    front, back = printed(book, "foes", 2, layout="cards", sides="long-edge", heading="Rumours")
    assert front.text == "Rumours Rules Rumours Rules"
    assert back.text.count("Sign") >= 2
