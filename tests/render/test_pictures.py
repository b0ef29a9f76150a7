import io
import json

from PIL import Image

from rulepress.render.pictures import scaled_picture
from support.books import edition_of, run, write_book


def saved(picture, kind, **options):
    data = io.BytesIO()
    picture.save(data, kind, **options)
    return data.getvalue()


def scaled(tmp_path, name, data):
    return scaled_picture(
        edition_of(write_book(tmp_path, {"a.md": "A", name: data})).files, name, 100
    )


def test_a_photo_is_turned_upright_scaled_and_stripped(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "The lich's lair"
    picture = scaled(
        tmp_path, "a.jpg", saved(Image.new("RGB", (800, 400)), "JPEG", exif=exif, comment="lich")
    )
    assert (Image.open(io.BytesIO(picture.data)).size, picture.width, picture.height) == (
        (50, 100),
        400,
        800,
    )
    assert b"lich" not in picture.data


def test_an_svg_keeps_only_what_is_drawn(tmp_path):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20" onload="bad()"><script>bad()</script>
    <image href="file:///bad"/><style>@import "bad.css";</style><rect fill="url(bad.svg#a)" width="9"/>
    <g style="display:none"><text>bad</text></g><!-- bad --><text>Gate</text></svg>"""
    picture = scaled(tmp_path, "a.svg", svg)
    assert b"bad" not in picture.data
    assert (b"Gate" in picture.data, picture.width, picture.height) == (True, 40, 20)


def test_a_damaged_picture_is_a_warning_and_a_vast_one_an_error(tmp_path):
    vast = saved(Image.new("1", (11_000, 10_000)), "PNG")
    write_book(
        tmp_path, {"a.md": "![](a.png)\n\n![](b.png)", "a.png": b"no picture", "b.png": vast}
    )
    findings = json.loads(run("check", tmp_path, "--json").stdout)
    assert [(f["severity"], f["code"], f["line"]) for f in findings] == [
        ("warning", "bad-picture", 1),
        ("error", "limit", 3),
    ]
