"""Reads markdown-it's block tokens into the tree."""

import re
from collections.abc import Callable
from dataclasses import replace

from markdown_it.token import Token

from rulepress.book.blocks import Blocks, Break, CodeBlock, Heading, Paragraph
from rulepress.book.inlines import Inlines, SecretText, plain_text
from rulepress.book.markers import is_secret_marker, marker_in_name
from rulepress.book.secrets import public_text
from rulepress.read.markdown import frames
from rulepress.read.markdown.attribute_lines import STARTS_ROWS, give_heading, read_attribute_line
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, SECRET, Attributes
from rulepress.read.markdown.boxes import box_frame
from rulepress.read.markdown.cursor import Cursor
from rulepress.read.markdown.definitions import Footnote, LinkDefinition, SecretNoteMark
from rulepress.read.markdown.fences import read_fence
from rulepress.read.markdown.frames import Frame
from rulepress.read.markdown.html import feed_html
from rulepress.read.markdown.kinds import marker_in_title
from rulepress.read.markdown.line_marks import SECRET_FIELD, split_marks
from rulepress.read.markdown.parser import block_tokens
from rulepress.read.markdown.source import Source
from rulepress.read.markdown.table_reader import read_table
from rulepress.read.markdown.text_reader import read_apart, read_text
from rulepress.read.markdown.tree import Tree

_TASK = re.compile(r"\[([ xX/>?!-])\](?:[ \t]+|$)")
_STYLED_LINE = re.compile(r"[*_]{1,3}[^*_\n]{1,100}[*_:]{1,4}")
_JOINS_LATEST = ("attributes", "close", "caption", "definition_open")


class BlockReader:
    """Reads its tokens once."""

    def __init__(self, text: str, tokens: list[Token], source: Source, depth: int = 0) -> None:
        self.source = source
        self.cursor = Cursor(tokens, text.split("\n"))
        self.tree = Tree(source, depth=depth)
        self.opened: list[Frame] = []  # the frames that Markdown's own layout will close
        self.loose: Frame | None = None  # a secret marked with nothing to say where it ends
        self.is_term_secret = False

    def read(self) -> Blocks:
        tree = self.tree
        for index, token in enumerate(self.cursor.tokens):
            self.cursor.index = index
            if token.nesting < 0:
                self._end(token)
                continue
            tree.line = token.map[0] if token.map else tree.line
            if self.loose is tree.top and tree.top.blocks and self.cursor.is_blank(tree.line - 1):
                tree.close_frame(tree.top)
            if token.type not in _JOINS_LATEST:
                tree.begin_piece()
            _READERS[token.type](self, token)
        return tree.finish()

    def _begin(self, make: Callable[[Frame, Blocks], Blocks]) -> Frame:
        self.opened.append(self.tree.open(Frame(self.source.place(self.tree.line), make)))
        return self.opened[-1]

    def _end(self, token: Token) -> None:
        frame = self.opened.pop()
        is_bare = frame.is_open and frame.secret and not frame.blocks and frame is self.tree.top
        is_apart = self.cursor.type_at(1) in ("heading", "attributes", "close", "hr")
        touches = not is_apart and not self.cursor.is_blank(self.tree.line + 1)
        is_marker_alone = token.type == "admonition_close" or (
            self.cursor.type_at(-1) == "callout" and (touches or not frame.title)
        )
        self.tree.close_frame(frame)
        if is_bare and is_marker_alone and self.cursor.has_sibling():
            message = "This GM marker holds nothing, so the text after it stays hidden."
            hint = "Start each line of a callout with >, or indent each line under !!!."
            self.source.warn("unclear-secret", self.tree.line, message, hint)
            self._hide_next(Frame(frame.place))

    def _hide_next(self, frame: Frame) -> None:
        frame.secret = frame.yields = True
        frame.make, self.loose = frames.whole, frame
        self.tree.open(frame)

    def paragraph(self, token: Token) -> None:
        tree, text = self.tree, token.content
        starts_item = tree.top.make is frames.item and self.cursor.type_at(-1) == "list_item_open"
        if starts_item and (task := _TASK.match(text)):
            tree.top.checked, text = task[1] in "xX", text[task.end() :]
        text, attributes = self._marks(text)
        read_text(tree, text)
        tree.run_attributes |= attributes
        if starts_item and tree.run_attributes.secret and tree.top.make is frames.item:
            tree.top.secret = True  # what is listed under a secret item is secret too
            tree.run_attributes = replace(tree.run_attributes, classes=())
        is_title = self.cursor.type_at(1) in STARTS_ROWS and _STYLED_LINE.fullmatch(text)
        hides_rows = is_title and marker_in_name(text)
        if hides_rows:
            tree.run_attributes |= SECRET
        tree.end_run(ends_paragraph=True)
        if hides_rows:
            tree.begin_piece()
            tree.top.waiting = SECRET

    def _marks(self, text: str) -> tuple[str, Attributes]:
        text, attributes, marks_file = split_marks(text, self.source.settings.line_breaks)
        if marks_file:
            self._mark_file()
        return text, attributes

    def _mark_file(self) -> None:
        self.source.has_notes = True
        self.tree.add(SecretNoteMark("", self.source.place(self.tree.line).line))

    def heading(self, token: Token) -> None:
        tree = self.tree
        content, attributes = self._titled(token)
        if not attributes.secret and self._says_secret(content):
            attributes |= SECRET
        if content or attributes.secret:
            tree.add(Heading(len(token.markup), content, self.source.place(tree.line)))
        tree.top.carried = None
        give_heading(tree, attributes)

    def _says_secret(self, title: Inlines) -> bool:
        """A title such as "GM only" or "Loot (GM)", or one that is itself a secret."""
        shown = public_text(title)
        words = plain_text(shown)
        marker = marker_in_title(words) if "only" in words.lower() else ""
        if marker := marker if marker.lower().endswith("only") else marker_in_name(words):
            self.source.doubt(self.tree.line, marker)
        return bool(marker or (title and not shown))

    def table(self, token: Token) -> None:
        tree, line = self.tree, self.tree.line
        caption = self.cursor.take_caption()
        title, attributes = self._titled(caption) if caption else ((), NO_ATTRIBUTES)
        tree.line = line
        tree.add(read_table(tree, token.meta["grid"], title))
        if attributes is not NO_ATTRIBUTES:
            tree.decorate_latest(attributes)

    def _titled(self, token: Token) -> tuple[Inlines, Attributes]:
        text, marks = self._marks(token.content)
        content, apart = read_apart(self.tree, text, is_heading=True)
        if apart.hides_rest and not self.tree.in_secret:
            self.tree.hide_rest()
        return content, apart.run_attributes | marks

    def caption(self, token: Token) -> None:
        if self.cursor.is_spare_caption():
            self.tree.begin_piece()
            self.paragraph(token)

    def quote(self, token: Token) -> None:
        blocks = self.tree.top.blocks
        follows_rule = (
            self.cursor.type_at(-1) == "hr"
            and "_" in self.cursor.tokens[self.cursor.index - 1].markup
        )
        is_monster = follows_rule and self.cursor.type_at(1) == "heading"  # as GM Binder writes one
        while is_monster and blocks[-1:] == [Break("rule")]:
            blocks.pop()
            self.tree.top.latest = len(blocks)
        self._begin(frames.quote).kind = "statblock" if is_monster else ""

    def callout(self, token: Token) -> None:
        tree, box = self.tree, token.meta["box"]
        is_first = self.cursor.type_at(-1) == "blockquote_open"
        frame, holder = box_frame(tree, box, is_callout=True), tree.top
        is_quote = holder.make is frames.quote and not holder.closer
        if frame.secret and not is_first and not box.slip and not tree.in_secret:
            self.source.doubt(tree.line, f"[!{box.attributes.classes[0][:40]}]")
        if is_quote and (is_first or (frame.secret and not holder.kind and not holder.secret)):
            holder.secret, holder.kind, holder.title = frame.secret, frame.kind, frame.title
            holder.folded, holder.attributes = frame.folded, frame.attributes
        elif any(outer.make is frames.quote for outer in tree.frames) or not frame.secret:
            self._rest_of_quote(frame)
        else:
            self._loose_marker(frame)

    def _rest_of_quote(self, frame: Frame) -> None:
        """A second marker in one quote starts a box that runs to the end of what holds it."""
        tree = self.tree
        if tree.top.yields and not tree.top.closer and not tree.top.secret:
            tree.close_frame(tree.top)
        if (tree.top.secret and not frame.secret) or not (tree.top.secret and tree.top.yields):
            frame.yields = not frame.secret or not tree.top.closer
            tree.open(frame)
        elif frame.title:
            tree.add(Paragraph(frame.title, frame.place))

    def _loose_marker(self, frame: Frame) -> None:
        """`[!gm]` with no `>`: it hides its list item, or else the text down to a blank line."""
        tree, content = self.tree, frame.title
        if tree.top.make is frames.item and not tree.top.blocks:
            tree.top.secret = True
        elif tree.top is not self.loose:
            self._hide_next(Frame(frame.place))
        tree.add(*([Paragraph(content, frame.place)] if content else []))

    def open(self, token: Token) -> None:
        frame = box_frame(self.tree, token.meta["box"])
        frame.closer = token.markup
        self.tree.open(frame)

    def admonition(self, token: Token) -> None:
        self.opened.append(self.tree.open(box_frame(self.tree, token.meta["box"], is_callout=True)))

    def list_item(self, token: Token) -> None:
        self._begin(frames.item).number = int(token.info) if token.info else None

    def term(self, token: Token) -> None:
        content, attributes = self._titled(token)
        is_field = token.markup == "::" and token.content.islower()
        self.is_term_secret = bool(attributes.secret) or (
            is_field and is_secret_marker(token.content)
        )
        if is_field and SECRET_FIELD.match(self.cursor.lines[self.tree.line]):
            self._mark_file()
        self.tree.add(frames.term((SecretText(content),) if self.is_term_secret else content))

    def meaning(self, token: Token) -> None:
        self._begin(frames.meaning).secret = self.is_term_secret

    def footnote(self, token: Token) -> None:
        self.source.has_notes = True
        label = token.info.casefold()
        self._begin(lambda frame, blocks: (Footnote(label, blocks, place=frame.place),))

    def link_definition(self, token: Token) -> None:
        self.source.has_notes = True
        self.tree.add(_link_definition(token))

    def fence(self, token: Token) -> None:
        read_fence(self.tree, token, self._read_fenced)

    def _read_fenced(self, text: str, line: int) -> Blocks:
        inner = replace(self.source, first_line=self.source.place(line).line)
        depth = self.tree.depth + len(self.tree.frames) + 4  # a fence costs more stack than a list
        blocks = BlockReader(text, block_tokens(text, inner), inner, depth).read()
        self.source.has_notes |= inner.has_notes
        return blocks

    def html(self, token: Token) -> None:
        feed_html(self.tree, token.content)
        self.tree.end_run(ends_paragraph=True)


def link_definitions(tokens: list[Token]) -> list[LinkDefinition]:
    return [_link_definition(token) for token in tokens if token.type == "definition"]


def _link_definition(token: Token) -> LinkDefinition:
    return LinkDefinition("", token.meta["id"], token.meta["url"], token.meta["title"])


_READERS: dict[str, Callable[[BlockReader, Token], object]] = {
    "paragraph": BlockReader.paragraph,
    "heading": BlockReader.heading,
    "attributes": lambda reader, token: read_attribute_line(reader.tree, reader.cursor, token),
    "table": BlockReader.table,
    "caption": BlockReader.caption,
    "blockquote_open": BlockReader.quote,
    "callout": BlockReader.callout,
    "admonition_open": BlockReader.admonition,
    "open": BlockReader.open,
    "close": lambda reader, token: reader.tree.close(token.markup),
    "bullet_list_open": lambda reader, token: reader._begin(frames.listed),
    "ordered_list_open": lambda reader, token: reader._begin(frames.listed),
    "list_item_open": BlockReader.list_item,
    "term": BlockReader.term,
    "definition_open": BlockReader.meaning,
    "footnote_open": BlockReader.footnote,
    "definition": BlockReader.link_definition,
    "fence": BlockReader.fence,
    "html": BlockReader.html,
    "code_block": lambda reader, token: reader.tree.add(CodeBlock(token.content.rstrip("\n"))),
    "hr": lambda reader, token: reader.tree.add(Break("rule")),
    "break": lambda reader, token: reader.tree.add(
        Break("page" if token.content == "page" else "column")
    ),
    "nothing": lambda reader, token: None,
}
