"""The two sites of a build, by their paths in the output folder, and the players' zip."""

import io
import zipfile
from collections.abc import Callable, Mapping

from rulepress.binding import Edition
from rulepress.build.editions import Editions
from rulepress.build.pdfs import file_stem
from rulepress.cache import Cache
from rulepress.site import Attachment, make_site


def site_files(
    editions: Editions, pdf_sizes: Mapping[str, int], cache: Cache
) -> dict[str, Callable[[], bytes]]:
    players_site = None if editions.has_gm_matter else "../players/"
    files: dict[str, Callable[[], bytes]] = {}
    for edition, other in ((editions.players, None), (editions.gm, players_site)):
        site = make_site(edition, attachments(edition, pdf_sizes), cache, players_site=other)
        files |= {f"{edition.audience}/{path}": make for path, make in site.items()}
    return files


def attachments(edition: Edition, pdf_sizes: Mapping[str, int]) -> list[Attachment]:
    stem, title = f"{edition.audience}/{file_stem(edition)}", edition.settings.title
    found = []
    for kind in ("book", "booklet", "reference", "errata"):
        path = f"{stem}.pdf" if kind == "book" else f"{stem}-{kind}.pdf"
        if path in pdf_sizes:
            found.append(Attachment(path.partition("/")[2], title, pdf_sizes[path], kind))
    for path, size in pdf_sizes.items():
        if path.startswith(f"{edition.audience}/handouts/"):
            name = path.rpartition("/")[2].removesuffix(".pdf")
            recipe = edition.recipes.get(name)
            label = recipe.title if recipe else name.replace("-", " ").capitalize()
            found.append(Attachment(path.partition("/")[2], label, size, "handout"))
    return found


def zipped(paths: list[str], read: Callable[[str], bytes]) -> bytes:
    """The players' folder with `index.html` at the top, as itch.io wants it. It holds no dates."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(path for path in paths if path.startswith("players/")):
            entry = zipfile.ZipInfo(path.removeprefix("players/"))
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, read(path), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
