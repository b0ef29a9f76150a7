"""Records a version, as the files to write into the book's folder."""

import re

from rulepress.binding import Edition
from rulepress.diagnostics import NOWHERE, Place, Refusal, error
from rulepress.editions.records import Record, read_records, record_bytes
from rulepress.editions.snapshot import snapshot
from rulepress.read.yaml import Mapping, line_of, load_yaml

_VERSION = re.compile(r"[^\W_](?:[\w.+ -]{0,38}\w)?")


def release(
    players: Edition, gm: Edition, version: str, date: str, note: str | None, amend: bool
) -> dict[str, bytes]:
    if not _VERSION.fullmatch(version):
        hint = "Use up to 40 letters, digits, dots and hyphens, such as 1.1 or spring-2027."
        raise Refusal(error("bad-version", NOWHERE, f"“{version}” cannot name a version.", hint))
    records = read_records(gm.files)
    same = next((r for r in records if r.version.casefold() == version.casefold()), None)
    if same and not amend:
        message = f"Version {same.version} is already recorded."
        raise Refusal(
            error(
                "edition-exists", Place(same.file), message, "Choose a new version, or add --amend."
            )
        )
    record = Record(
        version=version,
        number=same.number if same else max((r.number for r in records), default=0) + 1,
        date=date,
        note=note if note is not None else same.note if same else "",
        players=snapshot(players),
        gm=snapshot(gm),
    )
    settings_file = gm.settings.file or "book.yaml"
    settings = gm.files.read_text(settings_file) if gm.settings.file else ""
    return {
        same.file if same else f"editions/{version}.json": record_bytes(record),
        settings_file: _with_version(settings, version, settings_file).encode(),
    }


def _with_version(text: str, version: str, file: str) -> str:
    """Changes one line, so that the author's comments and layout stay."""
    newline = "\r\n" if "\r\n" in text else "\n"
    lines = text.replace("\r\n", "\n").rstrip("\n").split("\n") if text.strip() else []
    before = load_yaml(text, file)
    assert isinstance(before, Mapping)
    key = next((key for key in before if key.casefold() == "version"), None)
    if key is None:
        lines.append(f'version: "{version}"')
    else:
        value = r"""(:)[ \t]*(?:"[^"]*"|'[^']*'|[^#]*?)(?=\s+#|\s*$)"""
        lines[line_of(key) - 1] = re.sub(value, f': "{version}"', lines[line_of(key) - 1], count=1)
    changed = newline.join(lines) + newline
    try:
        if load_yaml(changed, file) == {**before, key or "version": version}:
            return changed
    except Refusal:
        pass
    hint = "Give each setting a line of its own, starting at the margin."
    raise Refusal(
        error("bad-setting", Place(file, before.line), "The version cannot be set here.", hint)
    )
