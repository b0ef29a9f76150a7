import tinycss2

from rulepress.render.look import book_look, css_string
from support.books import edition_of, write_book


def look_of(folder, accent):
    edition = edition_of(write_book(folder, {"a.md": "Text.", "book.yaml": f'accent: "{accent}"'}))
    return book_look(edition.settings, edition.files, [])


def test_a_dark_accent_is_kept_and_a_pale_one_is_darkened(tmp_path):
    assert look_of(tmp_path, "#5b2a6e").accent == "#5b2a6e"
    red, green, blue = bytes.fromhex(look_of(tmp_path, "#ffff00").accent[1:])
    assert red == green < 128 and blue == 0


def test_any_text_is_one_css_string():
    text = 'a"; } </style>\n\\ é'
    (token,) = tinycss2.parse_component_value_list(css_string(text))
    assert token.value == text and "<" not in css_string(text)
