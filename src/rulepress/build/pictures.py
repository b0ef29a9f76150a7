"""Finds damaged and oversized pictures before anything is laid out."""

from rulepress.binding import Edition
from rulepress.book.inlines import Image
from rulepress.check.references import references
from rulepress.diagnostics import Finding, Refusal
from rulepress.render.pictures import scaled_picture

_THUMBNAIL_PIXELS = 8


def check_pictures(edition: Edition) -> list[Finding]:
    images = [node for node in references(edition) if isinstance(node, Image)]
    images += [Image(edition.settings.cover)] if edition.settings.cover else []
    findings: list[Finding] = []
    for path, image in {edition.picture(image): image for image in reversed(images)}.items():
        try:
            if path:
                scaled_picture(edition.files, path, _THUMBNAIL_PIXELS)
        except Refusal as refusal:
            file, line = image.place if image.place.file else (path or "", 0)
            for finding in refusal.findings:
                message = finding.message.replace("This picture", f"“{path}”")
                findings.append(finding._replace(file=file, line=line, message=message))
    return findings
