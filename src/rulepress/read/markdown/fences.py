"""Code fences, which other tools also use for secrets, callouts, creatures and queries."""

import re
from collections.abc import Callable

from markdown_it.token import Token

from rulepress.book.blocks import Blocks, CodeBlock, Secret
from rulepress.book.markers import is_secret_marker
from rulepress.diagnostics import Refusal, warning
from rulepress.read.markdown.attributes import Attributes
from rulepress.read.markdown.block_rules import may_hold_secret
from rulepress.read.markdown.box_rules import Box
from rulepress.read.markdown.boxes import box_frame
from rulepress.read.markdown.kinds import is_secret_class
from rulepress.read.markdown.tree import Tree
from rulepress.read.yaml import load_yaml

_QUERIES = frozenset(
    [
        "dataview",
        "dataviewjs",
        "query",
        "tasks",
        "base",
        "leaflet",
        "button",
        "meta-bind",
        "mermaid",
    ]
)
_PLUGIN_OPTIONS = re.compile(r"(?:(?:title|collapse|icon|color):.*\n)*")


def read_fence(tree: Tree, token: Token, read_markdown: Callable[[str, int], Blocks]) -> None:
    """`read_markdown` is given some text and the line on which it starts."""
    names = re.findall(r"[\w=+#-]+", token.info[:200])
    language, text = names[0].lower() if names else "", token.content
    is_marked = is_secret_class(language) or any(map(is_secret_marker, names[1:]))
    if is_marked or language.startswith("ad-"):
        options = _PLUGIN_OPTIONS.match(text if language.startswith("ad-") else "")
        assert options
        title = re.search(r"^title:(.*)", options[0], re.MULTILINE)
        classes = tuple(name.removeprefix("ad-") for name in names)
        line = tree.line + 1 + options[0].count("\n")
        frame = tree.open(
            box_frame(tree, Box(Attributes(classes=classes), title[1] if title else ""))
        )
        if _is_unclosed(token) and frame.secret:
            frame.closer = token.markup
        tree.add(*read_markdown(text[options.end() :], line))
        if not frame.closer:
            tree.close_frame(frame)
    elif _is_unclosed(token) and may_hold_secret(text):
        message = "This code fence is not closed, and GM matter follows, so the rest stays hidden."
        tree.source.warn("unclosed-secret", tree.line, message, f"End it with {token.markup}.")
        if not tree.in_secret:
            tree.hide_rest()
        tree.add(*read_markdown(text, tree.line + 1))
    elif language == "statblock":
        tree.add(*_creature(tree, text))
    elif language in _QUERIES:
        tree.source.leave_out(tree.line, f"{language} blocks", is_content=True)
    elif language.startswith("=") or (language == "css" and _opens_file(tree)):
        tree.source.leave_out(tree.line, f"{language.lstrip('=')} blocks")
    else:
        tree.add(CodeBlock(text.removesuffix("\n"), language))


def _opens_file(tree: Tree) -> bool:
    return len(tree.frames) == 1 and all(isinstance(b, Secret) for b in tree.top.blocks[:20])


def _is_unclosed(token: Token) -> bool:
    """Also true when it is closed only by the end of a later fence."""
    assert token.map
    lines = len(token.content.removesuffix("\n").split("\n")) if token.content else 0
    holds_opener = re.search(rf"^{token.markup}++[ {{.]*\w", token.content, re.MULTILINE)
    return token.map[1] - token.map[0] < lines + 2 or bool(holds_opener)


def _creature(tree: Tree, text: str) -> Blocks:
    # Creatures read their own text with this package, so the import cannot stand at the top.
    from rulepress.read.creatures import read_creature

    source, place = tree.source, tree.source.place(tree.line)
    try:
        creature = read_creature(
            load_yaml(text, source.file, place.line + 1), place, source.findings
        )
    except Refusal as refusal:
        first = refusal.findings[0]
        message = f"{first.message} It may be secret, so this stat block stays hidden."
        source.findings.append(
            warning(first.code, place._replace(line=first.line), message, first.hint)
        )
        creature = None
    return (creature or Secret((CodeBlock(text.removesuffix("\n")),), place=place),)
