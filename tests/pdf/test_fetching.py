"""A part can read its own assets and nothing else."""

import base64
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pikepdf
import pytest

from rulepress.pdf import join
from support.pdfs import ABOUT, laid_here, opened, page_texts, part, picture, pixels

RED = (255, 0, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">{}</svg>'


def ways_to_ask(url):
    image = SVG.format(f'<image href="{url}" width="20" height="20"/>')
    return [
        part(f'<img src="{url}" alt="">'),
        part(f'<object data="{url}"></object>'),
        part(image),
        part('<img src="a.svg" alt="">', assets={"a.svg": image.encode()}),
        part(f'<p style="background: url({url})">x'),
        part("<p>x", f"p {{ background: url({url}) }}"),
        part(f'<link rel="stylesheet" href="{url}">'),
        part(f"<style>@import url({url});</style>"),
        part("<p>x", f"@font-face {{ font-family: X; src: url({url}) }}"),
    ]


def shows_red(result):
    colours = pixels(join([result], ABOUT)).getcolors(100_000)
    return any(colour == RED for _, colour in colours)


def assert_refused(url):
    for asking in ways_to_ask(url):
        result = laid_here(asking)
        assert ("refused-url", url) in result.problems, asking.html
        assert not shows_red(result)


def test_files_are_refused(tmp_path):
    (tmp_path / "secret.png").write_bytes(picture())
    assert_refused((tmp_path / "secret.png").as_uri())


def test_the_network_is_refused():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            assert_refused(f"http://127.0.0.1:{server.server_port}/a.png")
        finally:
            server.shutdown()
    assert asked == []


def test_a_bundled_fonts_url_cannot_name_another_file():
    assert_refused("bundled-font:../files/Spectral-Regular")


def test_nothing_is_attached(tmp_path):
    (tmp_path / "secret.txt").write_text("the butler", encoding="utf-8")
    urls = ((tmp_path / "secret.txt").as_uri(), "own.txt", "data:,the%20butler")
    body = "".join(
        f'<{tag} rel="attachment" href="{url}">x' for url in urls for tag in ("link", "a")
    )
    result = laid_here(part(body, assets={"own.txt": b"the butler"}))
    assert b"butler" not in result.pdf
    with opened(join([result], ABOUT)) as document:
        assert not document.attachments
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        assert not any(b"butler" in stream.read_bytes() for stream in streams)


def test_an_svg_cannot_import_a_style_sheet_or_an_entity(tmp_path):
    (tmp_path / "red.css").write_text("rect { fill: red }", encoding="utf-8")
    url = (tmp_path / "red.css").as_uri()
    importing = SVG.format(f'<style>@import "{url}";</style><rect width="20" height="20"/>')
    entity = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{url}">]>' + SVG.format("<text y='9'>&x;</text>")
    for drawing in (importing, entity):
        result = laid_here(part('<img src="a.svg" alt="">', assets={"a.svg": drawing.encode()}))
        assert result.problems == [("bad-picture", "a.svg")]
        assert not shows_red(result)
        assert page_texts(join([result], ABOUT)) == [""]


@pytest.mark.parametrize("name", ["art/red.png", "art/röd räv.png", "red%20fox.png"])
def test_assets_are_served(name):
    result = laid_here(part(f'<img src="{name}" alt="">', assets={name: picture()}))
    assert shows_red(result)
    assert result.problems == []


def test_data_urls_are_served():
    url = "data:image/png;base64," + base64.b64encode(picture()).decode()
    assert shows_red(laid_here(part(f'<img src="{url}" alt="">')))
