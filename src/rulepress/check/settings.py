"""Files that `book.yaml` names."""

from rulepress import bundled
from rulepress.binding import Edition
from rulepress.diagnostics import Finding, Place, did_you_mean, note, warning
from rulepress.read.yaml import line_of


def check_settings(gm: Edition, players: Edition) -> list[Finding]:
    settings = gm.settings
    named = [(download.file, download.place) for download in settings.downloads]
    icons = (path.stem for path in (bundled.TEMPLATES / "icons").glob("*.svg"))
    if settings.cover and settings.cover not in icons:
        named.append((settings.cover, Place(settings.file, line_of(settings.cover))))
    findings = []
    for name, place in named:
        if gm.file(name) is None:
            hint = did_you_mean(name, sorted(gm.files.paths), "Put the file in the book's folder.")
            findings.append(warning("missing-file", place, f"There is no file “{name}”.", hint))
        elif players.file(name) is None:
            message = f"“{name}” is GM matter, so the players' edition goes without it."
            findings.append(note("secret-file", place, message, "Move it, if players may see it."))
    return findings
