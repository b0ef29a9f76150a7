"""The record, in the output folder, of the files that builds wrote there."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from rulepress.build.writing import write_whole
from rulepress.diagnostics import Finding, Severity
from rulepress.read.files import MANIFEST

_FORMAT = 1
# A build deletes what the manifest lists, so a listed path must not be able to leave the folder.
_OUR_PATH = re.compile(r"(?:players|gm)(?:/(?!\.\.?(?:/|$))[^/\\:]+)+|[^/\\:]+\.zip")


class Written(NamedTuple):
    kind: str  # pdf, site, handouts or zip
    checksum: str
    size: int
    sources: str  # the fingerprint of the public sources that it was made from


class Manifest(NamedTuple):
    files: dict[str, Written]
    public_chapters: list[str]  # their source files
    fingerprint: str = ""  # of everything that the last finished build depended on
    findings: tuple[Finding, ...] = ()
    withheld: tuple[tuple[str, int], ...] = ()


def read_manifest(out: Path) -> Manifest:
    """An empty one when it is missing or damaged: nothing there is then known to be ours."""
    try:
        saved = json.loads((out / MANIFEST).read_bytes())
        return Manifest(
            files={p: Written(*w) for p, w in saved["files"].items() if _OUR_PATH.fullmatch(p)},
            public_chapters=list(saved["public_chapters"]),
            fingerprint=saved["fingerprint"],
            findings=tuple(Finding(Severity(first), *rest) for first, *rest in saved["findings"]),
            withheld=tuple((name, int(count)) for name, count in saved["withheld"]),
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return Manifest({}, [])


def write_manifest(out: Path, manifest: Manifest, staging: Path) -> None:
    saved = {"format": _FORMAT, **manifest._asdict()}
    write_whole(out / MANIFEST, json.dumps(saved).encode(), staging)
