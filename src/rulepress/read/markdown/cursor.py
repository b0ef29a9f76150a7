"""A place among the block tokens, for the constructs that depend on their neighbours."""

from dataclasses import dataclass, field

from markdown_it.token import Token


@dataclass(slots=True)
class Cursor:
    tokens: list[Token]
    lines: list[str]
    index: int = 0
    captions: set[int] = field(default_factory=set)  # those that a table has taken

    def type_at(self, step: int) -> str:
        index = self.index + step
        return self.tokens[index].type if 0 <= index < len(self.tokens) else ""

    def is_blank(self, line: int) -> bool:
        return not (0 <= line < len(self.lines) and self.lines[line].strip(" \t>"))

    def has_sibling(self) -> bool:
        return bool(self.type_at(1)) and self.tokens[self.index + 1].nesting >= 0

    def take_caption(self) -> Token | None:
        """A table's caption: the one above, or else the one below unless it heads the next."""
        for way in (-1, 1):
            step = self._past_attributes(way)
            if self.type_at(step) != "caption" or self.index + step in self.captions:
                continue
            caption = self.tokens[self.index + step]
            assert caption.map
            if way < 0 or not (self.is_blank(caption.map[0] - 1) and self._heads_next(step)):
                self.captions.add(self.index + step)
                return caption
        return None

    def _heads_next(self, step: int) -> bool:
        """Where tables and captions alternate, a table at the end shows that captions lead."""
        if self.index - 1 in self.captions and self.type_at(step + 2) == "caption":
            return False  # the table above had its caption below it too
        last = "caption"
        while (kind := self.type_at(step := step + 1)) in ("table", "caption", "attributes"):
            if kind == last != "attributes":
                break
            last = last if kind == "attributes" else kind
        return last == "table"

    def is_spare_caption(self) -> bool:
        return self.index not in self.captions and self.type_at(self._past_attributes(1)) != "table"

    def _past_attributes(self, way: int) -> int:
        return way * (1 + (self.type_at(way) == "attributes"))
