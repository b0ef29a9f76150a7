"""Files that `book.yaml` names."""

from rulepress import bundled
from rulepress.binding import Edition
from rulepress.diagnostics import Finding, Place, did_you_mean, note, warning
from rulepress.read.yaml import line_of

_ICONS = bundled.TEMPLATES / "icons"


def check_settings(gm: Edition, players: Edition) -> list[Finding]:
    settings = gm.settings
    named = [(download.file, download.place) for download in settings.downloads]
    icons = sorted(path.stem for path in _ICONS.glob("*.svg"))
    if settings.cover and settings.cover not in icons:
        named.append((settings.cover, Place(settings.file, line_of(settings.cover))))
    published = {download.file for download in players.settings.downloads}
    findings = []
    for name, place in named:
        if gm.file(name) is None and name == settings.cover and "." not in name:
            hint = f"{did_you_mean(name, icons)} The icons are the files in {_ICONS}."
            message = f"There is no picture or icon “{name}”."
            findings.append(warning("missing-file", place, message, hint.strip()))
        elif gm.file(name) is None:
            hint = did_you_mean(name, sorted(gm.files.paths), "Put the file in the book's folder.")
            findings.append(warning("missing-file", place, f"There is no file “{name}”.", hint))
        elif name not in published and not (name == settings.cover and players.file(name)):
            message = f"“{name}” may hold GM matter, so players do not get it."
            findings.append(
                note("secret-file", place, message, "Offer them a PDF or picture, outside gm/.")
            )
    return findings
