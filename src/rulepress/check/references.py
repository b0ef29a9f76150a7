"""Links and pictures that lead nowhere, or to what players may not see."""

from collections.abc import Iterator

from rulepress.binding import Edition, is_url
from rulepress.binding.anchors import anchors_of, references_of, title_of
from rulepress.book.blocks import Creature
from rulepress.book.inlines import Image, Link
from rulepress.book.tables import Table
from rulepress.book.walk import all_inlines
from rulepress.diagnostics import Finding, did_you_mean, note, warning

_MOST_SUGGESTIONS = 25  # each compares a name with every other


def references(edition: Edition) -> Iterator[Link | Image]:
    """The links and pictures in the edition's chapters."""
    return (node for chapter in edition.chapters for node in references_of(chapter))


def check_references(edition: Edition) -> list[Finding]:
    findings: list[Finding] = []
    printed = dict.fromkeys(references(edition))
    data = all_inlines([*edition.data_tables.values(), *edition.creatures.values()])
    for node in printed | dict.fromkeys(n for n in data if isinstance(n, Link | Image)):
        suggests = len(findings) < _MOST_SUGGESTIONS
        if isinstance(node, Image):
            findings += _check_picture(edition, node, suggests)
        elif not is_url(node.target):
            findings += _check_link(edition, node, node in printed, suggests)
    return findings


def check_links_to_secrets(gm: Edition, players: Edition, of_gm: list[Finding]) -> list[Finding]:
    """`of_gm` is what is already known of the GM's edition."""
    findings = []
    mend = "That is safe. If players should have it, make it public."
    for node in references(players):
        if isinstance(node, Image) and gm.picture(node) and not players.picture(node):
            message = "This picture is GM matter, so the players' edition leaves it out."
            findings.append(note("secret-picture", node.place, message, mend))
        elif (
            isinstance(node, Link)
            and not _leads_somewhere(players, node)
            and _leads_somewhere(gm, node)
        ):
            message = "This links to GM matter. Players see its words, with no link."
            findings.append(
                note("secret-link", node.place, message, "Mind that the words tell nothing.")
            )
    known = {(finding.file, finding.line) for finding in of_gm}
    for finding in players.findings:
        if (finding.file, finding.line) in known:
            continue
        if finding.code in ("broken-embed", "reference-loop"):
            message = "This embeds GM matter, so the players' edition leaves it out."
            findings.append(note("secret-embed", finding.place, message, mend))
        else:
            findings.append(finding._replace(message=f"In the players' edition: {finding.message}"))
    return findings


def _leads_somewhere(edition: Edition, link: Link) -> bool:
    target = edition.resolve(link)
    return target is not None and target.chapter is not None


def _check_picture(edition: Edition, image: Image, suggests: bool) -> list[Finding]:
    if is_url(image.source):
        message = "A build fetches nothing from the network, so this picture becomes a link."
        return [note("remote-picture", image.place, message, "Save it in the book's folder.")]
    if edition.picture(image):
        return []
    if edition.file(image.source, image.place.file):
        message, hint = f"“{image.source}” is not a picture.", "Use PNG, JPEG, WebP, GIF or SVG."
    elif image.source.startswith("data:"):
        message = "This picture is written into the text, as Google Docs does, so it is left out."
        hint = "Save it as a file, or download the document for Word and use rulepress import."
    else:
        message = f"There is no picture “{image.source[:100]}” in the book."
        known = sorted(edition.files.paths) if suggests else []
        hint = did_you_mean(image.source[:100], known, "Put it in the book's folder.")
    return [warning("missing-picture", image.place, message, hint)]


def _check_link(edition: Edition, link: Link, is_printed: bool, suggests: bool) -> list[Finding]:
    target = edition.resolve(link)
    if target and not target.chapter and is_printed and isinstance(target.node, Table | Creature):
        message = f"No chapter prints “{link.target}”, so this link is plain words."
        return [note("unprinted-link", link.place, message, f"Print it with ![[{link.target}]].")]
    if target or edition.table_for(link):
        return []
    if file := edition.file(link.target, link.place.file):
        if any(edition.file(download.file) == file for download in edition.settings.downloads):
            return []
        message = f"“{file}” is not published, so readers cannot open it."
        hint = "List it under chapters or downloads in book.yaml."
        return [note("unpublished-file", link.place, message, hint)]
    name, _, fragment = link.target.partition("#")
    page = edition.resolve(Link(name, (), link.place, link.wiki)) if fragment else None
    if page and page.chapter:
        message = f"“{page.chapter.title}” has no heading or id “{fragment}”."
        nodes = anchors_of(page.chapter).ordered if suggests else []
        hint = did_you_mean(fragment, (title_of(node) or node.id for node in nodes))
    else:
        message = f"The link to “{link.target[:100]}” leads nowhere."
        stem = name.rpartition("/")[2].removesuffix(".md")[:100]
        hint = did_you_mean(stem, edition.names()) if suggests else ""
    return [warning("broken-link", link.place, message, hint or "Mend the link, or remove it.")]
