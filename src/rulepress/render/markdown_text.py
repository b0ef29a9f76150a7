"""Running text as Markdown, with a backslash wherever the reader would see markup."""

import re
from collections.abc import Iterator
from itertools import groupby
from urllib.parse import quote

from rulepress.book.inlines import (
    Code,
    Image,
    Inline,
    Inlines,
    LineBreak,
    Link,
    Note,
    SecretText,
    Styled,
    Text,
    plain_text,
    words,
)
from rulepress.read.markdown.line_marks import SECRET_FIELD

_MARKS = {"strong": "**", "em": "_", "strike": "~~", "mark": "=="}
_TAGS = {"strong": "b", "em": "i", "strike": "s", "underline": "u"}
_SPACES = re.compile(r"[\x00-\x20\x7f\x85\u2028\u2029]+")
_SPECIAL = re.compile(
    r"(?P<harmless>(?<= )\[[^\W_](?:[^\W_]|[ ,.'’-]){0,60}\](?=[ ,.;])"
    r"|(?<= )\*(?= )|(?<=[0-9])\*(?=[0-9])|(?<=[^\W_])_(?=[^\W_]))"
    r"|[\\`*_|{\[\]^]|<(?![ =])|&(?=#?\w{1,40};)|(?<!\S)#(?!\d)|(?:^|(?<=^ )|(?<=>))!"
    r"|(?P<twin>[~=%:}])(?=(?P=twin))|(?<=~)~|(?<==)=|(?<=%)%|(?<=:):|(?<=\})\}"
)
_URL = re.compile(r"(?:https?(?=://)|www(?=\.))(?=(\S{0,2000}))")
_STARTS_A_BLOCK = re.compile(
    r"(?:\d{1,9}(?=[.)](?:\s|$))|[Tt]able(?=:\s)|[*_]{1,6}(?=\(\w{2,10}\)))"
    r"|(?=[>:;/}]|!(?!\[)|[-+](?![^\W_])|\?\?\?|=(?:$|\s*\|)|\* "
    r"|\(\s*(?:[!¡！]|\w[\w -]{0,20}!?\)))"
)
_PLAIN_CODE = re.compile(r"(?!dice)\w(?:[\w .,()+/-]*[\w)])?")
_UNSAFE_IN_TARGET = re.compile(r"[\s<>()\[\]{}|\\`\"^]|%(?=%)|(?<=:):|&(?=#?\w+;)")
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:|//")


def paragraph_text(content: Inlines) -> str:
    """With each line of the text on a line of its own."""
    lines: list[list[Inline]] = [[]]
    for node in _tidy(content):
        if isinstance(node, LineBreak):
            lines.append([])
        else:
            lines[-1].append(node)
    written = "\n".join(_as_own_line(_run(tuple(line), False).strip()) for line in lines)
    return written.strip("\n").replace("\n", "<br>\n")


def line_text(content: Inlines, in_cell: bool = False) -> str:
    """For a heading, a title or a cell."""
    text = _run(tuple(_tidy(content)), in_cell).strip()
    # A table's reader takes the backslash off `\|` before it looks for `||`.
    return text.replace("\\|\\|", "&#124;&#124;") if in_cell else _without_field(text)


def _as_own_line(text: str) -> str:
    found = _STARTS_A_BLOCK.match(text)
    return f"{found[0]}\\{text[found.end() :]}" if found else _without_field(text)


def _without_field(text: str) -> str:
    return re.sub("[:=]", r"\\\g<0>", text) if SECRET_FIELD.match(text) else text


def _tidy(content: Inlines, within: frozenset[str] = frozenset()) -> Iterator[Inline]:
    """Neighbours of one kind joined, no style inside itself, and spaces outside the styles."""
    for is_text, group in groupby(_spaced(content, within), lambda n: isinstance(n, Text)):
        nodes = tuple(group)
        yield from words(_SPACES.sub(" ", plain_text(nodes))) if is_text else nodes


def _spaced(content: Inlines, within: frozenset[str]) -> Iterator[Inline]:
    for kind, nodes in groupby(content, _kind):
        if not kind:
            yield from nodes
            continue
        joined = tuple(n for o in nodes if isinstance(o, Styled | SecretText) for n in o.content)
        inner = list(_tidy(joined, within | {kind}))
        if kind in within or not inner:
            yield from inner
        elif kind == "secret":
            yield SecretText(tuple(inner))
        else:
            before, after = _take_edge(inner, 0), _take_edge(inner, -1)
            styled = [Styled(kind, tuple(inner))] if inner else []  # type: ignore[arg-type]
            yield from (*before, *styled, *after)


def _kind(node: Inline) -> str:
    return node.style if isinstance(node, Styled) else "secret" * isinstance(node, SecretText)


def _take_edge(nodes: list[Inline], end: int) -> Inlines:
    if not nodes or not isinstance(edge := nodes[end], Text) or not edge.text[end].isspace():
        return ()
    rest = edge.text.rstrip() if end else edge.text.lstrip()
    nodes[end : end + 1 or None] = words(rest)
    return words(edge.text[len(rest) :] if end else edge.text[: len(edge.text) - len(rest)])


def _run(content: Inlines, in_cell: bool, is_inner: bool = False) -> str:
    parts: list[str] = []
    for index, node in enumerate(content):
        before = parts[-1][-1:] if parts else ""
        following = content[index + 1] if index + 1 < len(content) else None
        if isinstance(node, Text):
            # `![` starts a picture, and `$[` a variable in Homebrewery.
            joins = isinstance(following, Link | Image) and node.text[-1] in "!$"
            text = _escaped(node.text[: -1 if joins else None], bool(following) or is_inner)
            text += f"\\{node.text[-1]}" * joins
            parts.append("\\" * (before == "]" and text[0] in "(:") + text)
        else:
            after = following.text[0] if isinstance(following, Text) else "x" * bool(following)
            stands_free = before in ' ("“' and after in " .,;:!?)”\"'’"
            parts.append(_element(node, in_cell, stands_free))
    return "".join(parts)


def _escaped(text: str, is_open_ended: bool) -> str:
    text = _SPECIAL.sub(lambda found: found["harmless"] or f"\\{found[0]}", text)

    def url(found: re.Match[str]) -> str:
        """The reader links an address as it stands, with any markup that touches it."""
        touches = "\\" in found[1] or (is_open_ended and found.end(1) == len(text))
        return found[0] + "\\" * (touches or len(found[1]) == 2000)

    return _URL.sub(url, text)


def _element(node: Inline, in_cell: bool, stands_free: bool) -> str:
    match node:
        case Code():
            if stands_free and _PLAIN_CODE.fullmatch(node.text):
                return f"`{node.text}`"
            return f"<code>{_inner(words(node.text), in_cell)}</code>"
        case Styled():
            return _styled(node.style, _run(node.content, in_cell, True), stands_free)
        case SecretText():
            inner = _run(node.content, in_cell, True)
            has_bars = stands_free and not in_cell and "|" not in inner and inner == inner.strip()
            return f"||{inner}||" if has_bars else f'<span class="gm">{inner}</span>'
        case Note():
            return f"^[{_inner(node.content, in_cell)}]"
        case Link():
            return _link(node, in_cell)
        case Image():
            size = f"{{width={node.width}}}" if node.width else ""
            title = _inner(words(node.title), in_cell).replace("\\", "\\\\").replace('"', '\\"')
            target = _target(node.source) + (f' "{title}"' if title else "")
            return f"![{_inner(words(node.alt), in_cell)}]({target}){size}"
    return "<br>"


def _inner(content: Inlines, in_cell: bool) -> str:
    return _run(tuple(_tidy(content)), in_cell, True)


def _styled(style: str, inner: str, stands_free: bool) -> str:
    mark = _MARKS.get(style)
    if mark and stands_free and inner == inner.strip() and mark[0] not in (inner[0], inner[-1]):
        return mark + inner + mark
    if style == "small-caps":
        return f'<span class="small-caps">{inner}</span>'
    tag = _TAGS.get(style, style)
    return f"<{tag}>{inner}</{tag}>"


def _link(link: Link, in_cell: bool) -> str:
    label = _inner(link.content, in_cell)
    if link.wiki and not link.labelled:
        column = f"\\|{link.column}" if in_cell else f"|{link.column}"
        roll = f"`dice: {link.draws}[[{link.target}]]{column if link.column else ''}`"
        return roll if link.draws else f"[[{link.target}]]"
    if link.wiki and not re.search(r"[\[\]|]", label):
        return f"[[{link.target}|{label}]]"
    if link.content == words(_target(link.target)) and re.match("https?://", link.target):
        return f"<{link.target}>"
    return f"[{label}]({_target(link.target)})" if label.strip() else label


def _target(target: str) -> str:
    target = target if _SCHEME.match(target) else target.replace("%", "%25")
    return _UNSAFE_IN_TARGET.sub(lambda found: quote(found[0], safe=""), target)
