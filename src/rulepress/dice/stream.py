"""Random numbers that a seed gives again on any machine and any version of Python."""

import os
from hashlib import blake2b


class Stream:
    """The bits of BLAKE2b in counter mode, keyed by the parts of the seed. `7` is `"7"`."""

    __slots__ = ("_bits", "_blocks", "_left", "_parts")

    def __init__(self, *seed_parts: object) -> None:
        self._parts = seed_parts
        self._bits = self._left = self._blocks = 0

    def branch(self, *seed_parts: object) -> "Stream":
        """Another stream, which does not depend on how much of this one has been used."""
        return Stream(*self._parts, *seed_parts)

    def below(self, limit: int) -> int:
        """One of 0 to `limit - 1`, each as likely as the others."""
        if limit < 1:
            raise ValueError("there is nothing to choose from")
        width = (limit - 1).bit_length()
        while True:
            while self._left < width:
                self._refill()
            drawn = self._bits & ((1 << width) - 1)
            self._bits >>= width
            self._left -= width
            if drawn < limit:
                return drawn

    def _refill(self) -> None:
        key = "\0".join(map(str, (*self._parts, self._blocks))).encode("utf-8", "surrogatepass")
        self._bits |= int.from_bytes(blake2b(key).digest(), "little") << self._left
        self._left += 512
        self._blocks += 1


def new_seed() -> str:
    """Six digits, which are easy to read off a sheet and type again."""
    return str(100_000 + int.from_bytes(os.urandom(8)) % 900_000)
