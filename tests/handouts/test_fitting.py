"""No text is clipped or lost, however long it is and whatever its script."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress import bundled, handouts
from rulepress.book.settings import Settings
from rulepress.handouts.marks import Run
from rulepress.handouts.ruler import Ruler
from rulepress.read.files import BookFiles
from rulepress.render.look import book_look
from rulepress.roll.batch import Batch, Item, Result
from support.books import edition_of, write_book
from support.handouts import assert_tidy, sheets_of, squeezed
from support.pdfs import need_font_for

LAYOUTS = handouts.OPTIONS["layout"].values


def print_one(press, fields, edition=None, title="Things", seed="1", **options):
    item = Item({name: Result(value, name.title()) for name, value in fields.items()})
    batch = Batch("things", title, seed, (item,))
    sheets = sheets_of(handouts.print_batch(edition, batch, press, options))
    for sheet in sheets:
        assert_tidy(sheet)
    return sheets


def numbered(letter, count):
    return " ".join(f"{letter}{number}z" for number in range(count))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_long_text_in_every_place_continues_and_loses_no_word(press, layout):
    lengths = {"name": 120, "type": 150, "look": 300, "story": 1500, "clue": 400, "cost": 60}
    fields = {name: numbered(name[0] + name[-1], count) for name, count in lengths.items()}
    sheets = print_one(press, {**fields, "hp": [30] * 40, "number": 7}, layout=layout)
    text = " ".join(sheet.text for sheet in sheets)
    assert Counter(re.findall(r"[a-z]{2}\d+z", text)) == Counter(" ".join(fields.values()).split())
    assert text.count("HP 30") == 40
    assert "continued" in text.lower()


def test_text_shrinks_before_it_continues(press):
    sizes = []
    for count in (10, 110):
        [sheet] = print_one(press, {"name": "A", "story": "sing " * count}, layout="cards")
        [frame] = sheet.frames()
        sizes += {round(x.size, 1) for x in sheet.letters_in(frame) if x.text == "g"}
    assert sizes[0] > sizes[1] >= 7


@pytest.mark.parametrize(
    "text",
    [
        "Índice Őř ½ 10’000 ",
        "W",
        "Чудовище щёлкает жвалами ",
        "Η σφίγγα ρωτά ",
        "洞窟の奥から、低いうなり声が聞こえる。",
        "동굴 깊은 곳에서 울음소리가 들린다 ",
        "เสียงคำรามดังมาจากในถ้ำ",
        "⟹⨌ ",
        "<b>&amp;{{1}} ",
    ],
)
def test_any_script_stays_inside_its_card(press, text):
    need_font_for(text)
    fields = {"name": text * 3, "story": text * (900 // len(text))}
    sheets = print_one(press, fields, layout="cards")
    found = Counter("".join(s.text_in(frame) for s in sheets for frame in s.frames()))
    assert not Counter(squeezed("".join(fields.values()).replace("ำ", ""))) - found


def test_accents_and_fractions_are_printed_as_typed(press):
    words = "Índice Őř ½ 10’000"
    earlier = press.findings
    [sheet] = print_one(press, {"name": words, "clue": words}, layout="cards")
    assert sheet.text.count(words) == 2
    assert press.findings == earlier


@pytest.mark.parametrize("layout", ["roster", "cards"])
def test_a_long_heading_note_and_seed_get_pages_of_their_own(press, layout):
    note, seed = numbered("n", 700), numbered("s", 300)
    sheets = print_one(press, {"name": "Ash"}, seed=seed, note=note, layout=layout)
    text = " ".join(sheet.text for sheet in sheets)
    assert set(re.findall(r"\b[ns]\d+z", text)) == {*note.split(), *seed.split()}


def test_the_books_own_font_is_measured_and_used(press, tmp_path):
    from fontTools.ttLib import TTFont

    font = TTFont(bundled.font_file("Spectral-Regular"))
    font["hmtx"].metrics = {g: (w * 2, b) for g, (w, b) in font["hmtx"].metrics.items()}
    for record in font["name"].names:
        record.string = "Broad" if record.nameID in (1, 4, 6, 16) else record.string
    write_book(tmp_path, {"a.md": "# A", "book.yaml": "text_font: Broad", "theme/fonts/b.ttf": b""})
    font.save(tmp_path / "theme/fonts/b.ttf")
    fields = {"name": "Ash", "story": "mmm " * 30}
    [sheet] = print_one(press, fields, edition_of(tmp_path), layout="cards")
    letters = [letter for letter in sheet.letters_in(sheet.frames()[0]) if letter.text == "m"]
    assert len(letters) == 90
    assert letters[1].box.left - letters[0].box.left > 1.7 * letters[0].box.size[0]


@given(st.lists(st.text("aW é\u0301\n漢。ก้", max_size=40), max_size=4), st.integers(10, 60))
def test_wrapping_keeps_every_letter_and_no_line_is_too_wide(texts, width):
    ruler = Ruler(book_look(Settings(), BookFiles({}), []))
    lines = ruler.wrap([Run(text) for text in texts], 10, width)
    assert squeezed("".join(run.text for line in lines for run in line)) == squeezed("".join(texts))
    assert all(ruler.width(line, 10) <= width + 1e-6 for line in lines)
