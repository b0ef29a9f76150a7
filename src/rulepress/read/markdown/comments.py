"""Comments, scripts and styles: text that no rule may see, however many blocks it crosses."""

import re
from dataclasses import dataclass, field

from rulepress.read.markdown.kinds import is_secret_class
from rulepress.read.markdown.source import Source

CODE_SPAN = r"(?<!`)(?P<ticks>`{1,4})(?!`).+?(?<!`)(?P=ticks)(?!`)"
SKIPPED_LINE = "\0"  # stands for a line end inside a comment, so that later lines count right

_ELEMENTS = "script|style|svg|template|noscript|head|iframe|object|canvas|select|textarea"
_OPENERS = (
    r"(?P<percent>%%)|(?P<html><!(?:--|[–—]))|(?P<liquid>\{%-? *comment *-?%\})"
    r"|(?P<critic>\{>>)"
    rf"|(?P<kramdown>\{{::comment\}})|<(?P<element>(?i:{_ELEMENTS}))(?=[\s>])"
)
OPENER = re.compile(_OPENERS)
_OPENER_OUTSIDE_CODE = re.compile(rf"\\.|{CODE_SPAN}|{_OPENERS}")
_CLOSERS = {
    "percent": re.compile("%%"),
    "html": re.compile(r"--!?>|[–—]>"),
    "liquid": re.compile(r"\{%-? *endcomment *-?%\}"),
    "critic": re.compile(r"<<\}"),
    "kramdown": re.compile(r"\{:/(?:comment)?\}"),
} | {name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in _ELEMENTS.split("|")}
_BLOCK_EDGE = re.compile(
    r"^[ \t>]*(?:(?::::+|\{\{|<div class=)[ \t{.\"']*(?P<name>[\w-]+)|:::|\}\}|</div>)",
    re.MULTILINE,
)
_QUOTE_NEXT = re.compile(r"[ \t]*>.*(?:%%|-->)[ \t]*+\n?.|.*\n[ \t]*>")  # it goes on past the end
_QUOTE_EDGE = re.compile(r"^[ \t>]*>[ \t]*\[!(?P<name>[\w -]+)|^[ \t]*\n", re.MULTILINE)


@dataclass(slots=True)
class Comments:
    text: str
    source: Source
    _unclosed: set[str] = field(default_factory=set)

    def end(self, opener: re.Match[str], line: int) -> int | None:
        """Where the comment ends. None for a lone `<style>`, which is a word in brackets."""
        kind = (opener["element"] or opener.lastgroup or "").lower()
        start = opener.end() - 2 if kind == "html" else opener.end()
        closer = None if kind in self._unclosed else _CLOSERS[kind].search(self.text, start)
        if opener["element"]:
            if not closer:
                self._unclosed.add(kind)
                return None
            is_content = kind in ("svg", "iframe", "object")
            self.source.leave_out(line, f"<{kind}> elements", is_content=is_content)
        if closer and not self._splits_secret(opener.start(), closer.end()):
            return closer.end()
        problem = "cuts across GM matter" if closer else "is never closed"
        message = f"This comment {problem}, so the rest of the file is left out."
        self.source.warn("unclosed-comment", line, message, "Close it where it should end.")
        return len(self.text)

    def cut(self, start: int, line: int) -> tuple[str, int]:
        """The text from `start` to the end of its line, less comments, and the lines they add."""
        kept, skipped = [], 0
        position, line_end = start, self._line_end(start)
        while found := _OPENER_OUTSIDE_CODE.search(self.text, position, line_end):
            position = found.end()
            is_opener = found.lastgroup not in (None, "ticks")
            if is_opener and (end := self.end(found, line + skipped)):
                crossed = self.text.count("\n", position, end)
                kept += [self.text[start : found.start()], SKIPPED_LINE * crossed]
                start, position, skipped = end, end, skipped + crossed
                line_end = self._line_end(end) if end > line_end else line_end
        return "".join(kept) + self.text[start:line_end], skipped

    def _splits_secret(self, start: int, end: int) -> bool:
        """True when a comment would part the rest of a secret from its opening line."""
        lines = self.text[start:end].partition("\n")[2]
        if lines and _QUOTE_NEXT.match(self.text, self.text.rfind("\n", start, end) + 1):
            is_quoted = ">" in self.text[self.text.rfind("\n", 0, start) + 1 : start][:40]
            leaves_quote = is_quoted and "\n\n" in f"\n{lines}"
            if leaves_quote or _left_open(_QUOTE_EDGE, lines, closes_all=True):
                return True
        return _left_open(_BLOCK_EDGE, lines, closes_all=False)

    def _line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end


def without_comments(text: str, source: Source) -> str:
    """For text with no blocks to find, such as a spreadsheet's cell."""
    if not OPENER.search(text):
        return text
    comments, lines, line = Comments(text, source), [], 0
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    while line < len(starts):
        kept, skipped = comments.cut(starts[line], line)
        lines.append(kept)
        line += skipped + 1
    return "\n".join(lines)


def _left_open(edges: re.Pattern[str], text: str, *, closes_all: bool) -> bool:
    """True when the text opens a secret and does not close it."""
    names: list[str] = []
    for edge in edges.finditer(text):
        if edge["name"]:
            names.append(edge["name"])
        else:
            del names[0 if closes_all else -1 :]
    return any(map(is_secret_class, names))
