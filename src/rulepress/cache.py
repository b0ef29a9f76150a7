"""A bounded store in the user's cache folder, for work that is slow to repeat."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

MOST_BYTES = 500_000_000
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def digest(*parts: str | bytes) -> str:
    """A key that changes when any part does."""
    whole = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        whole.update(len(data).to_bytes(8))
        whole.update(data)
    return whole.hexdigest()


class Cache:
    """An entry that is missing, damaged or cannot be written only costs time."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self.folder = Path(os.environ.get("RULEPRESS_CACHE") or user_cache_path("rulepress", False))

    def get(self, key: str) -> bytes | None:
        if self.enabled:
            with suppress(OSError):
                stored = (self.folder / key).read_bytes()
                data = stored[_CHECKSUM_BYTES:]
                if stored[:_CHECKSUM_BYTES] == _checksum(key, data):
                    os.utime(self.folder / key)
                    return data
        return None

    def put(self, key: str, data: bytes) -> None:
        if self.enabled:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as staged:
                    staged.write(_checksum(key, data) + data)
                Path(staged.name).replace(self.folder / key)

    def remember(self, key: str, make: Callable[[], bytes]) -> bytes:
        data = self.get(key)
        if data is None:
            data = make()
            self.put(key, data)
        return data

    def prune(self, most_bytes: int = MOST_BYTES) -> None:
        """Drop the entries that were used longest ago, until the rest fit."""
        with suppress(OSError):
            ours = [*self.folder.glob("[0-9a-f]" * 64), *self.folder.glob("tmp" + "?" * 8)]
            entries = [(path.stat(), path) for path in ours] if self.enabled else []
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                most_bytes -= status.st_size
                if most_bytes < 0:
                    path.unlink()


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()
