"""A book's colour and faces, and its `theme/site.css`, which may reach only the book's files."""

import posixpath
from typing import Any
from urllib.parse import unquote

from rulepress import limits
from rulepress.binding import Edition
from rulepress.binding.edition import PICTURE_SUFFIXES
from rulepress.cache import digest
from rulepress.diagnostics import Place, Refusal, error
from rulepress.read.words import translator
from rulepress.render.look import Look, book_look, css_string
from rulepress.site import colours
from rulepress.site.pictures import Pictures

_SITE_CSS = "theme/site.css"
_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
# Functions that take a URL as a plain string.
_URL_FUNCTIONS = frozenset({"url", "src", "image", "image-set", "-webkit-image-set"})
_NOTHING = "data:,"


class Theme:
    def __init__(self, edition: Edition, pictures: Pictures) -> None:
        self._edition = edition
        self._pictures = pictures
        look = book_look(edition.settings, edition.files, [])  # `check` reports a bad font
        self.accent = colours.on_light(look.accent)
        self.fonts = {f"assets/{url}": data for url, data in look.assets.items()}
        self.css = look.font_faces + self._variables(look) + self._site_css()

    def _variables(self, look: Look) -> str:
        settings = self._edition.settings
        variables = {
            "accent-light": self.accent,
            "accent-dark": colours.on_dark(look.accent),
            "text-font": look.text_family,
            "title-font": look.heading_family,
            "heading-font": look.heading_family if settings.heading_font else "var(--sans)",
            "gm-word": css_string(translator("blocks", settings.language)("GM")),
        }
        return (
            f":root {{ {' '.join(f'--{name}: {value};' for name, value in variables.items())} }}\n"
        )

    def _site_css(self) -> str:
        if _SITE_CSS not in self._edition.files.paths:
            return ""
        import tinycss2

        text = self._edition.files.read_text(_SITE_CSS)
        return str(
            tinycss2.serialize(self._confined(tinycss2.parse_component_value_list(text, True)))
        )

    def _confined(self, tokens: list[Any], depth: int = 0, are_urls: bool = False) -> list[Any]:
        """`are_urls` says that strings among the tokens name files."""
        from tinycss2 import parse_one_component_value

        if tokens and depth > limits.NESTING:
            message = f"Brackets can nest {limits.NESTING} deep at the most."
            place = Place(_SITE_CSS, tokens[0].source_line)
            raise Refusal(error("limit", place, message, "Close the brackets above this line."))
        kept = []
        importing = False
        for token in tokens:
            if importing or (token.type == "at-keyword" and token.lower_value == "import"):
                importing = token != ";" and token.type != "{} block"
                continue
            if token.type == "url":
                token = parse_one_component_value(f"url({css_string(self._url(token.value))})")
            elif token.type == "string" and are_urls:
                token = parse_one_component_value(css_string(self._url(token.value)))
            elif token.type == "function":
                takes_urls = token.lower_name in _URL_FUNCTIONS
                token.arguments = self._confined(token.arguments, depth + 1, takes_urls)
            elif token.type.endswith(" block"):
                token.content = self._confined(token.content, depth + 1)
            if token.type != "error":
                kept.append(token)
        return kept

    def _url(self, url: str) -> str:
        """As seen from `assets/site.css`."""
        if url.startswith(("#", "data:")):
            return url
        name = unquote(url.partition("#")[0].partition("?")[0])
        path = posixpath.normpath(posixpath.join("theme", name)).lstrip("/")
        if path not in self._edition.files.paths:
            return _NOTHING
        if path.lower().endswith(_FONT_SUFFIXES):
            return self._font_url(path)
        picture = self._pictures.publish(path) if path.lower().endswith(PICTURE_SUFFIXES) else None
        return f"../{picture.path}" if picture else _NOTHING

    def _font_url(self, path: str) -> str:
        data = self._edition.files.read_bytes(path)
        url = f"fonts/{digest(data)[:16]}{posixpath.splitext(path)[1].lower()}"
        self.fonts[f"assets/{url}"] = data
        return url
