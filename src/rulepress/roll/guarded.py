"""Rolled text that remembers which of its words players may read."""

import re
from collections.abc import Callable
from typing import Any, Self, TypeVar

Made = TypeVar("Made")


class Guarded(str):
    """The GM's whole text. Any string method gives plain text, so change it with `guarding`."""

    public: str

    def __new__(cls, text: str, public: str = "") -> Self:
        guarded = super().__new__(cls, text)
        guarded.public = public
        return guarded


def public_part(text: str) -> str | None:
    """None when players may read it all."""
    if not isinstance(text, Guarded):
        return None
    return re.sub(r" (?=[,.;:!?)])", "", " ".join(text.public.split())).strip(",; ")


def guarding(make: Callable[..., Made], *texts: Any) -> Made | Guarded:
    """What `make` gives, made a second time without the secrets if there are any."""
    whole = make(*texts)
    if not isinstance(whole, str) or Guarded not in map(type, texts):
        return whole
    return Guarded(whole, str(make(*(t.public if type(t) is Guarded else t for t in texts))))


def joined(texts: list[str], separator: str = "") -> str:
    return guarding(lambda *pieces: separator.join(pieces), *texts)
