"""Builds the typed tree from openers, text and closers, however badly they pair.

Markdown's quotes and lists, `:::` and `{{` blocks and HTML tags all share one stack. Two rules
keep secrets safe: only a secret's own closer ends it, and a secret that is still open when the
thing around it ends hides the rest of the file.
"""

from rulepress import limits
from rulepress.book.blocks import Anchor, Block, Blocks, Figure, ListBlock, Paragraph, Secret
from rulepress.book.inlines import Image, Inline, Inlines, LineBreak, SecretText, Text, words
from rulepress.book.markers import is_secret_marker
from rulepress.book.tables import Table
from rulepress.read.markdown import frames
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, Attributes
from rulepress.read.markdown.frames import Frame, decorate
from rulepress.read.markdown.source import Source
from rulepress.read.markdown.spans import Span, joined, trimmed

_MOST_FRAMES = 5 * limits.NESTING  # wrappers that were never closed add no depth to the tree
_WRITTEN = ("||", "}}", "{% endif %}")


class Tree:
    def __init__(self, source: Source, line: int = 0, depth: int = 0) -> None:
        if depth > limits.NESTING:
            raise source.too_deep(line)
        self.source = source
        self.line = line  # the line being read, counted from 0
        self.depth = depth  # how many other trees hold this one
        self.frames = [Frame(source.place(line), frames.whole)]
        self.spans = [Span("", line=line)]
        self.pending: list[str] = []
        self.run_attributes = NO_ATTRIBUTES
        self.hides_rest = False

    @property
    def top(self) -> Frame:
        return self.frames[-1]

    @property
    def in_secret(self) -> bool:
        return any(frame.secret for frame in self.frames) or any(s.secret for s in self.spans)

    def is_secret(self, attributes: Attributes) -> bool:
        """Warns when the marker is misspelt."""
        name = attributes.secret if attributes.classes else ""
        if name and not is_secret_marker(name):
            self.source.doubt(self.line, name)
        return bool(name)

    def text(self, text: str) -> None:
        self.pending.append(text)

    def inline(self, *nodes: Inline) -> None:
        for node in nodes:
            if isinstance(node, Text):
                self.pending.append(node.text)
            else:
                self._flush()
                self.spans[-1].content.append(node)

    def end_line(self) -> None:
        """A line break, unless a `<br>` has just made one."""
        if "".join(self.pending[-2:]).strip() or self.spans[-1].content[-1:] != [LineBreak()]:
            self.inline(LineBreak())

    def take_element(self) -> Inline | None:
        """Remove and give the style, link or picture that was just added, if one was."""
        content = self.spans[-1].content
        is_element = content and not any(self.pending) and not isinstance(content[-1], LineBreak)
        return content.pop() if is_element else None

    def anchor(self, name: str) -> None:
        anchor: Block = Anchor(name)
        if name:
            is_secret = any(span.secret for span in self.spans)
            self.top.blocks.append(Secret((anchor,)) if is_secret else anchor)

    def open_span(self, span: Span) -> None:
        if len(self.spans) + self.depth > limits.NESTING:
            raise self.source.too_deep(self.line)
        self._flush()
        span.line = self.line
        self.spans.append(span)

    def close_span(self, closer: str) -> bool:
        """False when nothing in this run of text answers to the closer or bars it."""
        for index in range(len(self.spans) - 1, 0, -1):
            if self.spans[index].closer == closer:
                self._close_spans(index)
                return True
            if self.spans[index].secret:
                return True
        return False

    def take_run(self) -> tuple[Inlines, Attributes]:
        """The text so far, which must have no span open, and the attributes written in it."""
        self._flush()
        content, attributes = trimmed(joined(self.spans[0].content)), self.run_attributes
        self.spans[0].content, self.run_attributes = [], NO_ATTRIBUTES
        return content, attributes

    def end_run(self, *, ends_paragraph: bool = False) -> None:
        """Make a paragraph of the text so far. A span that was left open goes on as a block."""
        unclosed = self.spans[1:]
        if not (unclosed or self.pending or self.spans[0].content or ends_paragraph):
            self.spans[0].line = self.line
            return
        self._close_spans(1)
        content, attributes = self.take_run()
        place = self.source.place(self.spans[0].line)
        self.spans[0].line = self.line
        if len(content) == 1 and isinstance(image := content[0], Image):
            self.top.blocks.append(Figure(image, words(image.title)))
        elif content:
            self.top.blocks.append(Paragraph(content, place))
        if attributes is not NO_ATTRIBUTES:
            self.decorate_latest(attributes)
            self.run_attributes = NO_ATTRIBUTES if ends_paragraph else attributes
        for span in unclosed:
            is_awaited = span.closer in _WRITTEN or (span.closer == "span" and self.in_secret)
            if (span.secret or is_awaited) and not (span.closer == "||" and self.in_secret):
                start = self.source.place(span.line)
                self._push(Frame(start, closer=span.closer, secret=span.secret))

    def _flush(self) -> None:
        if self.pending:
            self.spans[-1].content += words("".join(self.pending).replace("\0", ""))
            self.pending.clear()

    def _close_spans(self, index: int) -> None:
        while len(self.spans) > index:
            self._flush()
            span = self.spans.pop()
            content = joined(span.content)
            content = span.make(content) if span.make else content
            self.inline(*((SecretText(content),) if span.secret else content))

    def begin_piece(self) -> None:
        """Call before each paragraph, list or other piece of source."""
        self._settle()
        self.top.latest = len(self.top.blocks)
        self.spans[0].line = self.line

    def _settle(self) -> None:
        top = self.top
        if top.waiting and not all(isinstance(b, Anchor) for b in top.blocks[top.latest :]):
            self.decorate_latest(top.waiting)
            top.waiting = None

    def decorate_latest(self, attributes: Attributes) -> None:
        top = self.top
        latest = tuple(top.blocks[top.latest :])
        if len(latest) == 1 and isinstance(latest[0], Secret) and not attributes.id:
            return
        top.blocks[top.latest :] = decorate(latest, attributes, self.source.place(self.line))
        if any(_depth(block) > limits.NESTING for block in top.blocks[top.latest :][:1]):
            raise self.source.too_deep(self.line)

    def add(self, *blocks: Block) -> None:
        self.end_run()
        self._append(blocks)

    def _append(self, blocks: Blocks) -> None:
        top = self.top
        if top.carried and blocks and isinstance(blocks[-1], Table | ListBlock):
            blocks, top.carried = decorate(blocks, top.carried, top.place), None
        top.blocks += blocks

    def open(self, frame: Frame) -> Frame:
        self.end_run()
        self._push(frame)
        return frame

    def _push(self, frame: Frame) -> None:
        self.frames.append(frame)
        if len(self.frames) + self.depth > limits.NESTING:
            adds_depth = (f.secret or f.kind or f.attributes.hints or f.make for f in self.frames)
            depth = sum(bool(adds) and adds is not frames.listed for adds in adds_depth)
            if depth + self.depth > limits.NESTING + 1 or len(self.frames) > _MOST_FRAMES:
                raise self.source.too_deep(self.line)

    def awaits(self, closer: str) -> bool:
        """True when a span's closer belongs to a span that went on as a block."""
        return closer in self.top.closed_secrets or any(f.closer == closer for f in self.frames)

    def close(self, closer: str) -> bool:
        """Obey a closer that the author wrote. False when it belongs to nothing."""
        self.end_run()
        leaves_quote = False
        for frame in reversed(self.frames):
            if _answers(frame, closer):
                if not (frame.secret and (leaves_quote or len(closer) < len(frame.closer))):
                    self.close_frame(frame)
                return True
            if frame.is_barrier:
                return False
            leaves_quote = leaves_quote or frame.make is frames.quote
        return self._extend_secret(closer)

    def _extend_secret(self, closer: str) -> bool:
        """A spare closer after a secret may be the one that was meant to end it."""
        top = self.top
        start = top.closed_secrets.get(closer)
        if start is None:
            return False
        if start < len(top.blocks):
            top.blocks[start:] = [Secret(tuple(top.blocks[start:]), place=top.place)]
            top.closed_secrets = {closer: len(top.blocks)}
            top.latest = min(top.latest, start)
            message = "This closes nothing, so all since the secret above it stays hidden."
            self.source.warn("unclear-secret", self.line, message, "Remove one of the closers.")
        return True

    def close_frame(self, frame: Frame) -> None:
        self.end_run()
        if not frame.is_open:
            return
        index = self.frames.index(frame)
        left_open = next((inner for inner in self.frames[index + 1 :] if inner.is_barrier), None)
        is_covered = any(outer.secret for outer in self.frames[: index + 1])
        frame.was_closed = True
        self._pop_to(index)
        if frame.secret and frame.closer:
            self.top.closed_secrets[frame.closer] = len(self.top.blocks)
        if left_open and not is_covered:
            self._report_unclosed(left_open)
            self.hide_rest()

    def _pop_to(self, index: int) -> None:
        while len(self.frames) > index:
            self._settle()
            frame = self.frames.pop()
            frame.is_open = False
            self._append(frame.finish())

    def hide_rest(self) -> None:
        self.end_run()
        if not self.hides_rest:
            self._pop_to(1)
            self.hides_rest = True
            self._push(Frame(self.source.place(self.line), frames.whole, secret=True))

    def _report_unclosed(self, frame: Frame) -> None:
        if frame.closer:
            is_mark = frame.closer in _WRITTEN or not frame.closer[0].isalpha()
            closer = frame.closer if is_mark else f"</{frame.closer}>"
            message = "This secret is not closed, so the rest of the file stays hidden."
            hint = f"End it with {closer} inside the list, quote or block where it starts."
            line = frame.place.line - self.source.first_line
            self.source.warn("unclosed-secret", line, message, hint)

    def finish(self) -> Blocks:
        self.end_run(ends_paragraph=True)
        if left_open := next((frame for frame in self.frames if frame.is_barrier), None):
            self._report_unclosed(left_open)
            self.hides_rest = True
        self._pop_to(1)
        self._settle()
        return self.top.finish()


def _answers(frame: Frame, closer: str) -> bool:
    if closer[0] in ":/;" and frame.closer[:1] == closer[0]:
        return len(closer) >= min(len(frame.closer), 3)
    return frame.closer == closer


def _depth(block: Block) -> int:
    depth = 0
    while inner := getattr(block, "blocks", None):
        depth, block = depth + 1, inner[-1]
    return depth
