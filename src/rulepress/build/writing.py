"""Writes a file whole or not at all."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes, staging: Path | None = None) -> None:
    """`staging` is a folder on the same disk that is cleared after a crash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = (staging or path.parent) / f".rulepress-{os.getpid()}.tmp"
    try:
        staged.write_bytes(data)
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
