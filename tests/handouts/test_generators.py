"""Hireling rosters, beast sheets and encounter decks, from the example books."""

import ctypes
import io
import re
from dataclasses import replace
from itertools import product

import pypdfium2.raw as raw
import pytest
from PIL import Image

from rulepress import handouts
from rulepress.book.inlines import plain_text
from rulepress.handouts.marks import Shape
from rulepress.handouts.printing import lay_out, plan_job
from rulepress.handouts.ruler import Ruler
from rulepress.render.icons import icon
from rulepress.render.look import book_look
from rulepress.render.panels import panels
from rulepress.roll.batch import Result
from rulepress.roll.generating import generate
from support.books import EXAMPLES, edition_of, run, write_book
from support.handouts import assert_tidy, sheets_of, squeezed


def boxes_in(sheet, frame):
    """How many tick boxes a frame holds: they are squares, drawn in groups."""
    sizes = [box.size for box in sheet.outlines() if frame.holds(box) and box.size[1] < 5]
    return sum(round(width / height) for width, height in sizes)


def test_a_roster_has_six_whole_hirelings_to_a_page(printed, guild_dogs):
    sheets = printed(guild_dogs, "hirelings", 7, seed="9")
    assert [len(sheet.frames()) for sheet in sheets] == [6, 1]
    items = generate(guild_dogs, "hirelings", 7, seed="9").items
    for item, frame in zip(items, sheets[0].frames(), strict=False):
        text = sheets[0].text_in(frame).replace("’", "'")
        for path in ("name", "look", "gear", "aspect", "aspect.rule", "damage", "morale"):
            assert squeezed(item.find(path).text.replace("’", "'")) in text
        assert squeezed(item.fields["cost_per_day"].working + " gp a day") in text
        copies = 2 if item.values["aspect"] == "Twins" else 1
        assert boxes_in(sheets[0], frame) == item.values["hit_points"] * copies + 5
    assert all("generate hirelings -n 7 --seed 9" in sheet.text for sheet in sheets)


def test_twins_have_two_tracks_and_a_golem_shows_its_surcharge(printed, guild_dogs):
    [twins] = printed(guild_dogs, "hirelings", 1, set="aspect=Twins; hit_points=48")
    [frame] = twins.frames()
    assert twins.text.count("HP 48") == 2 and boxes_in(twins, frame) == 2 * 48 + 5
    pins = "aspect=Golem; equipment_score=3; hit_dice=4; morale=11"
    assert "3 × 4 + 11 + 20 = 43 gp a day" in printed(guild_dogs, "hirelings", 1, set=pins)[0].text


def test_the_notice_has_the_price_and_no_other_figure(printed, guild_dogs):
    pins = "aspect=Golem; equipment_score=3; hit_dice=4; morale=11; look=Tall"
    [sheet] = printed(guild_dogs, "hirelings", 1, audience="players", set=pins, where="morale > 9")
    assert re.findall(r"\d+", sheet.text_in(sheet.frames()[0])) == ["1", "43"]
    assert "Seed 1" in sheet.text
    assert not re.search(r"morale|×|hit.dice|golem", sheet.text, re.IGNORECASE)


def test_a_roster_with_no_statistics_comes_from_the_same_kind(printed):
    edition = edition_of(EXAMPLES / "necrocarcerus")
    [sheet] = printed(edition, "hirelings")
    items = generate(edition, "hirelings").items
    for item, frame in zip(items, sheet.frames(), strict=True):
        for value in item.values.values():
            assert all(word in sheet.text_in(frame) for word in value.replace("'", "’").split())
        assert boxes_in(sheet, frame) == 0


def rows(edition, table):
    return range(1, len(edition.tables[table].rolling.entries) + 1)


def frames_needed(edition, batch, **options):
    """Lays the batch out by measure alone. Gives the number of frames that it takes."""
    options = {"layout": batch.handout, "heading": "", "paper": "letter", **options}
    ruler = Ruler(book_look(edition.settings, edition.files, []))
    pages = lay_out(plan_job(edition.settings, panels(batch), options, "", ruler))
    assert not ruler.guessed
    marks = [mark for page in pages for mark in page.marks]
    frames = [m for m in marks if isinstance(m, Shape) and m.stroke == "accent" and m.radius]
    return len(frames) or len(pages)


def confirm_in_print(edition, batch, press, faces, **options):
    """The wordiest items and a spread of the rest."""
    by_length = sorted(batch.items, key=lambda item: len(str(item.values)))
    chosen = (*by_length[-4:], *by_length[:: len(by_length) // 4][:4])
    options = {"paper": "letter", **options}
    sheets = sheets_of(handouts.print_batch(edition, replace(batch, items=chosen), press, options))
    assert sum(len(sheet.frames()) or 1 for sheet in sheets) == len(chosen) * faces
    text = squeezed("".join(sheet.text for sheet in sheets)).replace("’", "'")
    for item, name in product(chosen, ("emanation", "reaction")):
        assert squeezed(item.values[name]).replace("’", "'") in text
    for sheet in sheets:
        assert_tidy(sheet)


def with_hit_points(item, most):
    return replace(item, fields={**item.fields, "hit_points": Result(most, "Hit points")})


def names(edition, table):
    found = edition.find_table(table)
    return [plain_text(row.cells[found.rolling.key_columns]) for row in found.rows]


def test_every_aspect_fits_its_panel_with_the_most_hit_points(guild_dogs):
    batches = [
        generate(guild_dogs, "hirelings", 1, pins={"aspect": str(n), "equipment_score": "4"})
        for n in rows(guild_dogs, "hireling-aspects")
    ]
    items = tuple(with_hit_points(batch.items[0], 58) for batch in batches)
    assert len({item.values["aspect"] for item in items}) == 40
    batch = replace(batches[0], items=items)
    assert frames_needed(guild_dogs, batch, **batch.options) == 40


@pytest.fixture(scope="module")
def every_beast(guild_dogs):
    batches = [
        generate(guild_dogs, "beasts", 40, pins={"form": form})
        for form in names(guild_dogs, "beast-forms")
    ]
    rolled = (item for batch in batches for item in batch.items)
    items = tuple(with_hit_points(item, 8 * item.values["hit_dice"]) for item in rolled)
    assert len({(item.values["form"], item.values["aspect"]) for item in items}) == 1600
    return replace(batches[0], items=items)


@pytest.mark.parametrize("per_page", ["1", "4"])
def test_all_1600_beasts_fit_their_frames(guild_dogs, every_beast, press, per_page):
    assert frames_needed(guild_dogs, every_beast, per_page=per_page) == 1600
    confirm_in_print(guild_dogs, every_beast, press, 1, per_page=per_page)


def test_every_foe_emanation_and_reaction_fits_a_poker_card(guild_dogs, press):
    items = []
    for foe, sign, mood in product(rows(guild_dogs, "jungle-foes"), range(1, 5), range(1, 7)):
        pins = {"foe": str(foe), "emanation": str(sign), "reaction": str(mood)}
        batch = generate(guild_dogs, "jungle-encounters", 1, pins=pins)
        [item] = batch.items
        most = [8 * int(item.find("foe.hd").text)] * int(item.find("foe.appearing").text[1:])
        items.append(with_hit_points(item, most))
    assert len({(i.values["foe"], i.values["reaction"]) for i in items}) == 24
    batch = replace(batch, items=tuple(items))
    assert frames_needed(guild_dogs, batch) == 2 * 96
    confirm_in_print(guild_dogs, batch, press, 2)


def test_a_beast_is_its_form_in_black_over_its_aspect_larger_and_pale(printed, guild_dogs):
    [sheet] = printed(guild_dogs, "beasts", 1)
    [item] = generate(guild_dogs, "beasts", 1).items
    art = []
    for path in sheet.page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        if raw.FPDFPath_CountSegments(path) > 30 and (shade := fill_of(path)) is not None:
            art.append((shade, path.get_matrix().a))
    (pale, large), (dark, small) = art
    assert pale > 180 and dark < 30 and large > 1.3 * small
    for part in ("form.icon", "aspect.icon"):
        assert icon(item.find(part).text).author in sheet.text
    assert "game-icons.net, CC BY 3.0" in sheet.text


def fill_of(path):
    mode, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, mode, stroke)
    channels = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(path, *channels)
    return min(channel.value for channel in channels[:3]) if mode.value else None


def test_the_books_creatures_print_as_sheets_with_the_gms_pictures(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (3000, 1500), "teal").save(picture, "PNG")
    files = {
        "rules.md": "# Rules\n\n```statblock\nname: Rat\nhp: 2\nimage: lost.png\n```\n",
        "art/wolf.png": picture.getvalue(),
        "creatures/wolf.yaml": "picture: wolf.png\nhp: 11 (2d8+2)\ntraits: {Howl: Calls d4 more.}",
    }
    output = tmp_path / "out.pdf"
    result = run("generate", "creatures", "--book", write_book(tmp_path / "b", files), "-o", output)
    assert result.exit_code == 0, result.stderr
    wolf, rat = sheets_of(output.read_bytes())
    assert "Calls d4 more." in wolf.text and "HP 11" in wolf.text and "Rat" in rat.text
    [image] = wolf.page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = image.get_bounds()
    assert image.get_px_size() == (1400, 700)
    assert (right - left) / (top - bottom) == pytest.approx(2, abs=0.01)
    assert "game-icons" not in wolf.text
