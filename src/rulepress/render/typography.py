"""Quotes, dashes and fractions, as each language prints them."""

import re

# Opening and closing marks, for a quotation and for one inside it.
_ENGLISH = ("“", "”", "‘", "’")
_ANGLED = ("«", "»", "“", "”")
_QUOTES = {
    "fr": ("«\u00a0", "\u00a0»", "“", "”"),
    "pt-br": _ENGLISH,
    "de-ch": ("«", "»", "‹", "›"),
    "ja": ("「", "」", "『", "』"),
    **dict.fromkeys(("es", "pt", "it", "ca", "el", "no", "nb"), _ANGLED),
    **dict.fromkeys(("de", "cs", "sk", "sl", "bg"), ("„", "“", "‚", "‘")),
    **dict.fromkeys(("ru", "uk", "be"), ("«", "»", "„", "“")),
    **dict.fromkeys(("pl", "hu", "ro"), ("„", "”", "«", "»")),
    **dict.fromkeys(("sv", "fi"), ("”", "”", "’", "’")),
}
_SIGNS = {"---": "—", "--": "–", "...": "…"}
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾", "1/3": "⅓", "2/3": "⅔", "1/8": "⅛"}
_TYPED = re.compile(
    r"""["']|(?<!-)-{2,3}(?!-)|(?<!\.)\.{3}(?!\.)|(?<=[^\W\d] )-(?= [^\W\d])"""
    rf"|(?<![\w/.,:-])(?:{'|'.join(_FRACTIONS)})(?![\w/]|[.,]\d)"
)
_FRENCH_SPACE = re.compile(r" (?=[;:!?»])|(?<=«) ")
_ELISION = re.compile(r"\d\ds\b|(?:tis|twas|em|til|n)\b", re.IGNORECASE)
_BEFORE_OPENING = "([{-–—/\"'"


class Typography:
    """Sets the pieces of one run of text in turn, so that a quotation may span its styles."""

    def __init__(self, language: str) -> None:
        tag = language.lower()
        self._code = tag.split("-")[0]
        self._quotes = _QUOTES.get(tag) or _QUOTES.get(self._code, _ENGLISH)
        self.restart()

    def restart(self) -> None:
        self._last = " "
        self._open: set[str] = set()

    def passed(self, text: str) -> None:
        """Take note of text that is shown as typed."""
        self._last = text[-1:] or self._last

    def set(self, text: str) -> str:
        printed = _TYPED.sub(self._printed, text)
        self.passed(text)
        return _FRENCH_SPACE.sub("\u00a0", printed) if self._code == "fr" else printed

    def _printed(self, found: re.Match[str]) -> str:
        typed, text = found[0], found.string
        if typed == "-":
            return "—" if self._code in ("ru", "uk") else "–"
        if typed not in "\"'":
            return _SIGNS.get(typed) or _FRACTIONS[typed]
        before = text[found.start() - 1] if found.start() else self._last
        return self._quote(typed, before, text[found.end() : found.end() + 5])

    def _quote(self, typed: str, before: str, after: str) -> str:
        single = typed == "'"
        opening, closing = self._quotes[2:] if single else self._quotes[:2]
        starts_word = before.isspace() or before in _BEFORE_OPENING
        if single and after[:1].isalnum() and (not starts_word or _ELISION.match(after)):
            return "’"
        if typed in self._open and not (before.isspace() and after[:1].isalnum()):
            self._open.remove(typed)
            return closing
        if before.isdigit():
            return "′" if single else "″"  # feet and inches
        if single and not starts_word:
            return "’"
        if not starts_word and before.isascii() and not after[:1].isalnum():
            return closing  # of a quotation that began in an earlier paragraph
        self._open.add(typed)
        return opening
