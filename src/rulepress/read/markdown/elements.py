"""What each HTML tag does to the tree. Nothing of a tag survives but its meaning."""

from dataclasses import replace
from functools import partial

from rulepress.book.blocks import Blocks, Break, CodeBlock, Figure, Heading, Paragraph, Secret
from rulepress.book.inlines import (
    Code,
    Image,
    Inlines,
    LineBreak,
    Link,
    SecretText,
    Style,
    Styled,
    Text,
    plain_text,
)
from rulepress.book.markers import is_secret_marker, without_marked_words
from rulepress.book.names import slug
from rulepress.book.secrets import public_text
from rulepress.read.markdown import frames
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, Attributes
from rulepress.read.markdown.flatten import as_inlines
from rulepress.read.markdown.frames import Frame
from rulepress.read.markdown.furniture import furniture, is_furniture
from rulepress.read.markdown.html_tables import HtmlTable
from rulepress.read.markdown.kinds import CALLOUTS, marker_in_title
from rulepress.read.markdown.link_rules import clean_target
from rulepress.read.markdown.spans import Span
from rulepress.read.markdown.tags import BLOCK_TAGS, CODE_TAGS, EMPTY_TAGS, STYLES, Tag
from rulepress.read.markdown.tree import Tree

_CLASS_STYLES: dict[str, Style] = {
    **{style: style for style in STYLES.values()},
    "smallcaps": "small-caps",
    "small-caps": "small-caps",
}
# For a tag whose closer may be left out: the tags that it ends, and where it stops looking.
_ENDS = {
    "li": ({"li"}, {"ul", "ol"}),
    "dt": ({"dt", "dd"}, {"dl"}),
    "dd": ({"dt", "dd"}, {"dl"}),
    "td": ({"td", "th"}, {"tr", "table"}),
    "th": ({"td", "th"}, {"tr", "table"}),
    "tr": ({"tr", "td", "th"}, {"table", "thead", "tbody", "tfoot"}),
    "tbody": ({"thead", "tbody", "tr", "td", "th"}, {"table"}),
    "tfoot": ({"thead", "tbody", "tr", "td", "th"}, {"table"}),
}


def styled(style: Style, content: Inlines) -> Inlines:
    return (Styled(style, content),) if content else ()


def span_for(tree: Tree, closer: str, attributes: Attributes) -> Span:
    style = next(
        (_CLASS_STYLES[name] for name in attributes.classes if name in _CLASS_STYLES), None
    )
    return Span(closer, partial(styled, style) if style else None, tree.is_secret(attributes))


def read_element(tree: Tree, tag: Tag) -> None:
    is_block = tag.name in BLOCK_TAGS
    if tag.name in EMPTY_TAGS:
        _empty(tree, tag)
    elif tag.closes:
        if is_block or (not tree.close_span(tag.name) and tree.awaits(tag.name)):
            tree.close(tag.name)
    elif is_block:
        _open_block(tree, tag)
    elif tag.is_empty and not tag.attributes.secret:
        tree.anchor(tag.attributes.id)
    else:
        _open_inline(tree, tag)


def _empty(tree: Tree, tag: Tag) -> None:
    if tag.name == "br":
        tree.inline(LineBreak())
    elif tag.name == "hr":
        tree.add(Break("rule"))
    elif tag.name == "img" and tag.values.get("src"):
        alt, title = (without_marked_words(tag.values.get(key, "")) for key in ("alt", "title"))
        source, place = clean_target(tag.values["src"]), tree.source.place(tree.line)
        image = Image(source, alt, title, tag.attributes.width, place)
        tree.inline(SecretText((image,)) if tree.is_secret(tag.attributes) else image)


def _open_inline(tree: Tree, tag: Tag) -> None:
    attributes, place = tag.attributes, tree.source.place(tree.line)
    span = span_for(tree, tag.name, attributes)
    if tag.name in STYLES:
        span.make = partial(styled, STYLES[tag.name])
    elif tag.name in CODE_TAGS:
        span.make = lambda content: tuple(
            Code(n.text) if isinstance(n, Text) else n for n in content
        )
    elif tag.name == "q":
        span.make = lambda content: (Text("“"), *content, Text("”"))
    elif tag.name == "a" and (target := clean_target(tag.values.get("href", ""))):
        span.make = lambda content: (Link(target, content, place),) if content else ()
    elif tag.name in ("video", "audio"):
        tree.source.leave_out(tree.line, "video and sound", is_content=True)
    if tag.name == "a" and not span.secret:
        tree.close_span("a")  # `<a name="x">` is often left open
    tree.open_span(span)
    tree.anchor(attributes.id)


def _open_block(tree: Tree, tag: Tag) -> None:
    tree.end_run()
    _end_implied(tree, tag.name)
    attributes, name = tag.attributes, tag.name
    frame = Frame(tree.source.place(tree.line), closer=name, secret=tree.is_secret(attributes))
    frame.attributes = attributes if tag.values else NO_ATTRIBUTES
    frame.yields = name in _ENDS or name == "thead"
    if name in ("div", "aside", "section", "blockquote", "details"):
        kinds = (CALLOUTS.get(slug(each), "") for each in attributes.classes)
        frame.kind = next(filter(None, kinds), "note" if name in ("aside", "details") else "")
    if name == "details":
        frame.folded = "open" not in tag.values
    if name in ("ul", "ol", "li"):
        _shape_list(tree, frame, tag)
    elif name in ("table", "caption", "tr", "td", "th"):
        HtmlTable.shape(tree, frame, tag)
    elif name == "summary":
        frame.make = partial(_summary, tree, tree.top)
    elif name == "div" and "cover-header" in attributes.classes:  # GM Binder's title
        frame.make = partial(_heading, 1, NO_ATTRIBUTES)
    elif name == "div" and is_furniture(attributes.classes) and not frame.secret:
        frame.make = partial(furniture, tree)
    elif name[0] == "h" and name[1:].isdigit():
        frame.make, frame.secret = partial(_heading, int(name[1]), attributes), False
        frame.attributes = NO_ATTRIBUTES
    else:
        frame.make = _MAKERS.get(name, frames.whole if frame.secret or frame.kind else None)
    tree.open(frame)


def _end_implied(tree: Tree, name: str) -> None:
    if tree.top.closer == "p" and not tree.top.secret:
        tree.close_frame(tree.top)
    ended, bounds = _ENDS.get(name, ((), ()))
    for frame in tree.frames[::-1] if ended else ():
        if frame.closer in bounds or frame.is_barrier:
            return
        if frame.closer in ended:
            tree.close_frame(frame)


def _shape_list(tree: Tree, frame: Frame, tag: Tag) -> None:
    typed = tag.values.get("start") or tag.values.get("value", "")
    number = int(typed) if typed.isdecimal() and len(typed) < 10 else None
    if tag.name != "li":
        frame.make = _list
        frame.number = None if tag.name == "ul" else 1 if number is None else number
        return
    frame.make, frame.attributes = frames.item, NO_ATTRIBUTES
    holder = next((f for f in reversed(tree.frames) if f.closer in ("ul", "ol")), None)
    if holder and holder.number is not None:
        frame.number = holder.number if number is None else number
        holder.number = frame.number + 1


def _list(frame: Frame, blocks: Blocks) -> Blocks:
    if frame.secret and isinstance(secret := blocks[0], Secret):
        return (replace(secret, blocks=frames.listed(frame, secret.blocks)),)
    return frames.listed(frame, blocks)


def _summary(tree: Tree, holder: Frame, frame: Frame, blocks: Blocks) -> Blocks:
    title = as_inlines(blocks)
    details = next((f for f in reversed(tree.frames) if f.closer == "details"), None)
    if details is None:
        return blocks
    marker = marker_in_title(plain_text(public_text(title)))
    if marker and not is_secret_marker(marker):
        tree.source.doubt(tree.line, marker)
    details.secret = details.secret or bool(marker) or frame.secret
    if details.title or holder is not details:
        return blocks
    details.title = () if is_secret_marker(plain_text(title)) else title
    return ()


def _heading(level: int, attributes: Attributes, frame: Frame, blocks: Blocks) -> Blocks:
    """A heading that was never closed takes only its first paragraph."""
    index = next((i for i, block in enumerate(blocks) if isinstance(block, Paragraph)), None)
    if index is None:
        return frames.decorate(blocks, attributes, frame.place)
    heading = Heading(level, as_inlines(blocks[index : index + 1]), frame.place)
    made = (*blocks[:index], heading)
    return (*frames.decorate(made, attributes, frame.place), *blocks[index + 1 :])


def _figure(frame: Frame, blocks: Blocks) -> Blocks:
    match blocks:
        case (Figure() as figure, Paragraph() as words) | (
            Paragraph() as words,
            Figure() as figure,
        ):
            return (replace(figure, caption=words.content),)
    return blocks


def _preformatted(frame: Frame, blocks: Blocks) -> Blocks:
    content = as_inlines(blocks)
    if not frame.was_closed or public_text(content) != content:
        return blocks
    lines = ("\n" if isinstance(node, LineBreak) else plain_text((node,)) for node in content)
    return (CodeBlock("".join(lines).replace("\xa0", " ")),) if content else ()


_MAKERS = {
    "blockquote": frames.quote,
    "dd": frames.meaning,
    "dt": lambda frame, blocks: (frames.term(as_inlines(blocks)),),
    "figure": _figure,
    "pre": _preformatted,
}
