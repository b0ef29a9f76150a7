"""Markdown, in the dialects that GMs write, read into the typed tree.

`parser` sets markdown-it up with the `*_rules` modules. The `*_reader` modules feed its tokens to
`tree`, which pairs openers with closers and hides whatever is in doubt.
"""

from dataclasses import dataclass

from rulepress.book.blocks import Blocks, Paragraph
from rulepress.book.inlines import Inlines, words
from rulepress.book.settings import Settings
from rulepress.book.walk import rewrite
from rulepress.diagnostics import Finding, Place, Refusal, warning
from rulepress.read import yaml
from rulepress.read.markdown.block_reader import BlockReader, link_definitions
from rulepress.read.markdown.comments import OPENER, without_comments
from rulepress.read.markdown.definitions import (
    Footnotes,
    LinkDefinition,
    SecretNoteMark,
    public_blocks,
    warn_of_secret_targets,
    with_secrets_of,
)
from rulepress.read.markdown.front_matter import read_front_matter
from rulepress.read.markdown.parser import MARKUP, block_tokens
from rulepress.read.markdown.source import Source
from rulepress.read.markdown.text_reader import read_cell
from rulepress.read.markdown.tree import Tree

_CELL_SETTINGS = Settings()


@dataclass(frozen=True, slots=True)
class Document:
    front_matter: yaml.Mapping
    blocks: Blocks  # with their level-1 headings
    secret: bool = False
    published: bool | None = None  # the value of `publish`


def parse_document(text: str, file: str, settings: Settings, findings: list[Finding]) -> Document:
    """Never raises: input past a limit gives an error finding and no blocks."""
    text = _normalised(text)
    found: list[Finding] = []
    front = read_front_matter(text, file, found)
    source = Source(file, settings, found, first_line=1 + text.count("\n", 0, front.end))
    try:
        blocks, marked = _read_body(text[front.end :], source)
    except Refusal as refusal:
        found += refusal.findings
        blocks, marked = (), 0
    if marked and not front.secret:
        message = "This line marks the whole file as GM matter, so it stays hidden."
        hint = "Write gm: true in the front matter, or put only the secret part in > [!gm]."
        found.append(warning("unclear-secret", Place(file, marked), message, hint))
    findings += sorted(dict.fromkeys(found), key=lambda finding: finding.line)
    return Document(front.fields, blocks, front.secret or bool(marked), front.published)


def parse_inlines(text: str, place: Place, findings: list[Finding]) -> Inlines:
    """A spreadsheet's cell or a YAML value."""
    if not MARKUP.search(text) and "%%" not in text:
        return words(text.strip())
    source = Source(place.file, _CELL_SETTINGS, findings, place.line)
    try:
        content = read_cell(Tree(source), without_comments(_normalised(text), source).strip())
    except Refusal as refusal:
        findings += refusal.findings
        return ()
    return (
        Footnotes((Paragraph(content),), source, False).cite(content)
        if source.has_notes
        else content
    )


def _normalised(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\0", "\ufffd")


def _read_body(text: str, source: Source) -> tuple[Blocks, int]:
    """The blocks, and the line of any tag or field among them that marks the file as secret."""
    tokens = block_tokens(text, source)
    source.references = _by_label(link_definitions(tokens))
    blocks = BlockReader(text, tokens, source).read()
    if not source.has_notes:
        return blocks, 0
    public = list(public_blocks(blocks))
    shown = _by_label([block for block in public if isinstance(block, LinkDefinition)])
    if shown != source.references:
        # A link that is defined in a secret works only in secrets.
        hidden = source.references.keys() - shown.keys()
        source.references = shown
        blocks = with_secrets_of(BlockReader(text, tokens, source).read(), blocks)
        warn_of_secret_targets(blocks, hidden, source)
    marked = next((block.line for block in public if isinstance(block, SecretNoteMark)), 0)
    footnotes = Footnotes(blocks, source, has_comments=bool(OPENER.search(text)))
    return rewrite(blocks, footnotes.settle), marked


def _by_label(definitions: list[LinkDefinition]) -> dict[str, tuple[str, str]]:
    return {found.label: (found.target, found.title) for found in reversed(definitions)}
