"""The icons and pictures that a handout shows, and the credit for them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rulepress.binding import Edition
from rulepress.book.inlines import Image
from rulepress.cache import digest
from rulepress.diagnostics import Refusal, stop_on_errors
from rulepress.render.icons import icon
from rulepress.render.panels import Panel
from rulepress.render.pictures import scaled_picture

_MOST_PIXELS = 1400  # about 300 to the inch on a whole-page sheet


class Gallery:
    def __init__(self, edition: Edition | None) -> None:
        self._edition = edition
        self._pictures: dict[str, tuple[str, bytes] | None] = {}

    def picture(self, name: str) -> tuple[str, bytes] | None:
        """The URL and bytes of one of the book's pictures."""
        if name not in self._pictures:
            self._pictures[name] = self._load(name)
        return self._pictures[name]

    def with_known_art(self, panel: Panel) -> Panel:
        """Art that is missing leaves no hole. `check` reports it."""
        front = panel.icon if icon(panel.icon) or self.picture(panel.icon) else ""
        is_under_icon = icon(panel.backdrop) and (icon(front) or not front)
        return replace(panel, icon=front, backdrop=panel.backdrop if is_under_icon else "")

    def _load(self, name: str) -> tuple[str, bytes] | None:
        path = self._edition and name and self._edition.picture(Image(name))
        if not (self._edition and path):
            return None
        try:
            picture = scaled_picture(self._edition.files, path, _MOST_PIXELS)
        except Refusal as refusal:
            stop_on_errors(refusal.findings)
            return None
        return f"pictures/{digest(picture.data)[:16]}{picture.suffix}", picture.data


def credit(panels: Iterable[Panel], say: Callable[[str], str]) -> str:
    icons = (icon(name) for panel in panels for name in (panel.icon, panel.backdrop))
    authors = ", ".join(sorted({found.author for found in icons if found}))
    return authors and f"{say('Icons')}: {authors} (game-icons.net, CC BY 3.0)"
